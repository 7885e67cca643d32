//! The town hall's rules, tested on a town of six sites in which incidents are forced.

mod cascades;
mod content;
mod culprits;
mod discovery;
mod endings;
mod finance;
mod gauges;
mod onsets;
mod outages;
mod remedies;
mod staged_town;
