//! Everything that changes a town, by subject.
//!
//! A *system* is one file under a subject: a [`system!`](crate::town::system) line that names the
//! sections that it changes, and functions over a [`Town`](crate::town::Town). It carries the
//! outcomes of rules, which belong to the crates below, to the sections and the log. It never names
//! another system; it queues a [`Consequence`](crate::consequence::Consequence).

pub(crate) mod business;
pub(crate) mod civic;
pub(crate) mod daily_life;
pub(crate) mod events;
pub(crate) mod family;
pub(crate) mod government;
pub(crate) mod housing;
pub(crate) mod minds;
pub(crate) mod money;
pub(crate) mod politics;
pub(crate) mod work;
