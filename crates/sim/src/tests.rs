//! The systems, each on a few staged people.

mod business;
mod daily_life;
mod decisions;
mod family;
mod gatherings;
mod housing;
mod snapshots;
mod stage;
mod work;
