//! The systems, each on a few staged people.

mod bodies;
mod business;
mod daily_life;
mod decisions;
mod family;
mod gatherings;
mod goals;
mod hardship;
mod housing;
mod ownership;
mod snapshots;
mod stage;
mod work;
