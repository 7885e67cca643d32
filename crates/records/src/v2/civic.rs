//! The town hall.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Civic {
    pub network: Network,
    pub districts: Vec<District>,
    pub incidents: Vec<Incident>,
    pub open: Vec<IncidentId>,
    pub relapses: Vec<Relapse>,
    pub felt: Unordered<([i16; 2], Outage)>,
    pub known: Unordered<([i16; 2], Outage)>,
    /// Of the first twelve [`Figure`]s.
    pub gauges: [f32; 12],
    pub pending: Vec<Pending>,
    pub readings: Vec<Reading>,
    pub troubled: Minute,
    pub settings: Settings,
    pub books: TownBooks,
    pub term: Option<Term>,
    /// Of each district, in order. Those beyond its end have had none.
    pub experience: Vec<Experience>,
    /// What the harm of each open fire was multiplied by.
    pub blazes: Unordered<(IncidentId, f32)>,
    pub noted_sites: Vec<NotedSite>,
    pub local_headlines: Unordered<(DistrictId, Vec<String>)>,
}

#[derive(Serialize, Deserialize)]
pub struct Experience {
    pub points: f32,
    pub homeless: u32,
}

/// A building that a scenario has singled out.
#[derive(Serialize, Deserialize)]
pub struct NotedSite {
    pub building: BuildingId,
    pub needs: Vec<(Service, Reliance)>,
    pub headlines: Vec<String>,
}

/// All but the loans are of this month so far.
#[derive(Serialize, Deserialize)]
pub struct TownBooks {
    pub dues: Cents,
    pub tolls: Cents,
    pub inspections: Cents,
    pub fine: Cents,
    pub tax_withheld: f32,
    pub loans: Vec<Loan>,
}
