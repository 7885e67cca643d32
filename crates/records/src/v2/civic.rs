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
}

/// All but the loans are of this month so far.
#[derive(Serialize, Deserialize)]
pub struct TownBooks {
    pub dues: Cents,
    pub inspections: Cents,
    pub fine: Cents,
    pub tax_withheld: f32,
    pub loans: Vec<Loan>,
}
