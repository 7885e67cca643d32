//! What goes wrong in a town, what the town hall does about it, and how it stands as a result.
//!
//! - A [`Site`] is a building or a plant. The [`ServiceNetwork`] says which gets each [`Service`] from
//!   which, and every site lies in a [`District`].
//! - A [`Threat`] is something that can go wrong, and an [`Incident`] is one that did. It is
//!   *hidden* until it is *found*, and *open* until it *ends*. One that is found and has no repair
//!   ordered is *neglected* after a day, and may *cascade* to what depends on its site.
//! - An [`Outage`] is what the open incidents come to at one site.
//! - A [`Remedy`] answers an incident. The council picks one by its [`Policy`], except during a
//!   [`Term`], when the player is mayor until an [`Ending`].
//! - A [`Figure`] is a number that data can test, and a *gauge* is a figure that an [`GaugeEffect`]
//!   moves.
//! - The [`CivicContent`] is all of that as data has it, and [`Civic`] is how one town's affairs stand.
//!
//! This crate knows nothing of individual people or of the log. Each step of the hour first says
//! what is due, and is then told the entry that recorded it.

mod content;
mod culprits;
mod district;
mod effect;
mod figure;
mod incident;
mod network;
mod remedy;
mod rules;
mod scenario;
mod service;
mod state;
mod term;
#[cfg(test)]
mod tests;
mod threat;

pub use content::{CivicContent, CivicIds, CivicVocabulary};
pub use culprits::Suspect;
pub use district::{District, DistrictClass};
pub use effect::{FigureCondition, GaugeEffect};
pub use figure::Figure;
pub use incident::{Incident, IncidentSource, LoggedAt, OddsFactor, OrderedRemedy};
pub use network::{NotedSite, ServiceLink, ServiceNetwork, Site, Spot};
pub use remedy::{Policy, Promise, Remedy, Risk};
pub use rules::{Inspection, Lender};
pub use scenario::Scenario;
pub use service::{Domain, Reliance, Service, SiteKind};
pub use state::{
    Civic, CivicContext, CivicRefusal, Experience, GaugeReading, IncidentOutcome, Instalment, Loan,
    MonthlyAccount, Onset, Outage, RemedyOffer, Setting,
};
pub use term::{Ending, Term, TermSnapshot};
pub use threat::{Threat, ThreatCategory, VictimGroup, Victims};
