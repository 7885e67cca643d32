//! Districts, incidents, loans and the term of office.

use serde::{Deserialize, Serialize};

use super::*;
use crate::Unordered;

#[derive(Serialize, Deserialize)]
pub struct Civic {
    pub network: Network,
    pub districts: Vec<District>,
    pub incidents: Vec<Incident>,
    /// Oldest first.
    pub open: Vec<IncidentId>,
    pub relapses: Vec<Relapse>,
    /// What the open incidents come to: all of them, and those that have been found.
    pub felt: Unordered<([i16; 2], Outage)>,
    pub known: Unordered<([i16; 2], Outage)>,
    /// Of the first twelve [`Figure`]s. Trust's place holds what sets it apart from the mean of the districts'.
    pub gauges: [f32; 12],
    pub pending: Vec<Pending>,
    pub readings: Vec<Reading>,
    /// When a known incident was last open.
    pub troubled: Minute,
    pub settings: Settings,
    pub books: TownBooks,
    /// The present one, or else the last.
    pub term: Option<Term>,
}

/// A building that is in use, or a plant.
#[derive(Serialize, Deserialize)]
pub struct Site {
    pub at: [i16; 2],
    pub kind: SiteKindId,
    /// None for a plant.
    pub building: Option<BuildingId>,
    pub business: Option<BusinessId>,
    pub staff: u16,
    pub residents: u16,
    pub adults: u16,
    /// What those who live there get in a month.
    pub income: Cents,
    pub district: DistrictId,
    pub links: Vec<Link>,
}

#[derive(Serialize, Deserialize)]
pub struct Link {
    pub provider: [i16; 2],
    pub service: Service,
    pub reliance: Reliance,
}

/// It is as of the last survey, which is taken monthly and after any building.
#[derive(Serialize, Deserialize)]
pub struct Network {
    /// In order of their spots.
    pub sites: Vec<Site>,
    /// How many residents each provider serves, with what, in each district.
    pub loads: Unordered<([i16; 2], ProvidersLoad)>,
}

pub type ProvidersLoad = Unordered<((Service, DistrictId), u32)>;

/// What one site gets from another.
#[derive(Serialize, Deserialize)]
pub enum Service {
    /// What a plant makes. It serves as power wherever no substation does.
    Generation,
    Power,
    Water,
    Lines,
    Freight,
    Care,
    Police,
    Fire,
    /// What a business buys from another.
    Supplies,
}

/// What it means to a site when a provider of its fails.
#[derive(Serialize, Deserialize)]
pub enum Reliance {
    /// It fails more often itself, and takes longer to repair. So it does with no provider at all.
    Strategic,
    /// It works more slowly.
    Operational,
    /// It stops, unless it is a provider itself, which runs on its reserves until a cascade.
    Critical,
}

/// Every tile that is nearer to its seat than to any other's.
#[derive(Serialize, Deserialize)]
pub struct District {
    pub name: String,
    pub seat: [i16; 2],
    pub residents: u32,
    /// From 0 to 100, as are `infrastructure` and `trust`.
    pub wealth: f32,
    /// In residents to the built hectare.
    pub density: f32,
    pub infrastructure: f32,
    pub trust: f32,
    /// These two are about 1 in a middling district.
    pub influence: f32,
    pub media: f32,
    pub class: Class,
    /// How strongly each of `Figure::STRESSORS` tells here.
    pub exposure: [f32; 5],
    /// The share of residents whom each of `Service::PUBLIC` is known to
    /// cover.
    pub cover: [f32; 7],
    /// Wealth, density, influence and media attention, where a scenario has set them.
    pub by_hand: [Option<f32>; 4],
}

#[derive(Serialize, Deserialize)]
pub enum Class {
    /// Inequality's victims.
    Poor,
    Middling,
    /// Those whom it favours.
    Rich,
}

/// A moment, with the entry that records it.
#[derive(Serialize, Deserialize)]
pub struct Dated {
    pub minute: Minute,
    pub entry: Seq,
}

#[derive(Serialize, Deserialize)]
pub struct Incident {
    pub threat: ThreatId,
    pub at: [i16; 2],
    pub building: Option<BuildingId>,
    pub business: Option<BusinessId>,
    pub district: DistrictId,
    pub source: IncidentSource,
    /// What made it more likely, the weightiest first.
    pub raised_by: Vec<(Weighed, f32)>,
    pub began: Dated,
    pub found: Option<Dated>,
    /// When the press took it up as neglected.
    pub in_the_news: Option<Dated>,
    pub ended: Option<Dated>,
    /// In the order in which they were ordered.
    pub responses: Vec<Response>,
    /// How many times the same fault had come before.
    pub relapses: u8,
    /// How many people it has struck, or left without something.
    pub reached: u32,
    pub key: Key,
    pub site: SiteKindId,
    /// With no inspections and the usual setting.
    pub hides_for: Span,
    /// The local trust that it has cost, less what remedies have won back.
    pub grievance: f32,
    pub cascades: u8,
}

#[derive(Serialize, Deserialize)]
pub enum IncidentSource {
    Chance,
    /// From the failure of something that its site depends on.
    Cascade(IncidentId),
    /// The same fault again, after a repair that did not hold.
    Relapse(IncidentId),
    /// A second site that relied on the same supplier.
    Twin(IncidentId),
    Scenario,
}

/// Something that weighs on the odds of an incident.
#[derive(Serialize, Deserialize)]
pub enum Weighed {
    Figure(Figure),
    /// Its site lacked something that it relies on strategically.
    Unbacked,
    Unstaffed,
    Unguarded,
}

/// One remedy that was ordered.
#[derive(Serialize, Deserialize)]
pub struct Response {
    pub remedy: RemedyId,
    pub ordered: Dated,
    pub price: Cents,
    pub finishes: Minute,
    /// These two say what is still to come of it.
    pub is_under_way: bool,
    pub promised_by: Option<Minute>,
}

/// A repair that will not hold.
#[derive(Serialize, Deserialize)]
pub struct Relapse {
    pub due: Minute,
    pub of: IncidentId,
    pub odds: f32,
}

/// Each thing that is wrong at a site, with the oldest incident that is to blame.
#[derive(Serialize, Deserialize)]
pub struct Outage {
    /// A business has stopped, or a home cannot be lived in.
    pub shut: Option<IncidentId>,
    pub slowed: Option<IncidentId>,
    pub no_water: Option<IncidentId>,
    pub no_power: Option<IncidentId>,
}

/// A move of a gauge that is yet to come.
#[derive(Serialize, Deserialize)]
pub struct Pending {
    pub due: Minute,
    pub gauge: Figure,
    pub by: f32,
    pub district: Option<DistrictId>,
    pub incident: Option<IncidentId>,
    pub manner: Manner,
}

#[derive(Serialize, Deserialize)]
pub enum Manner {
    /// It is taken back after so long, if at all, and may be averted by its incident's ending.
    Effect { lasts: Option<Span>, is_avertable: bool },
    /// The taking back, which is of just what was given.
    Reversal,
}

/// The town's standing at one moment.
#[derive(Serialize, Deserialize)]
pub struct Reading {
    pub minute: Minute,
    /// Those of `Figure::STANDING`.
    pub gauges: [f32; 6],
    pub budget: Cents,
}

/// Its value is in days for a term, and otherwise in per cent of the usual.
#[derive(Serialize, Deserialize)]
pub enum Setting {
    Term,
    /// How often incidents begin. At 0, none does.
    Rate,
    /// How long they stay hidden.
    Discovery,
    Cascade,
}

#[derive(Serialize, Deserialize)]
pub struct Settings {
    /// For each [`Setting`], in order.
    pub values: [u16; 4],
    /// These two are ids, and the usual ones stand in for any that the data lacks.
    pub policy: String,
    pub inspection: String,
}

#[derive(Serialize, Deserialize)]
pub struct TownBooks {
    /// Earned so far this month.
    pub dues: Cents,
    /// Likewise run up.
    pub inspections: Cents,
    pub loans: Vec<Loan>,
}

/// Its terms are its own, whatever becomes of its lender in the data.
#[derive(Serialize, Deserialize)]
pub struct Loan {
    pub lender: String,
    pub owed: Cents,
    pub months_left: u16,
    /// In per cent a year.
    pub interest: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Term {
    pub began: Dated,
    pub opening: Snapshot,
    /// The notice of its ending, when that was, and how things stood.
    pub closing: Option<(KindId, Dated, Snapshot)>,
    /// The endings whose tests pass, each since when.
    pub looming: Vec<(KindId, Minute)>,
}

#[derive(Serialize, Deserialize)]
pub struct Snapshot {
    pub town: Reading,
    /// Each district's trust and infrastructure.
    pub districts: Vec<[f32; 2]>,
}

/// Saves hold these by position, so new ones go at the end.
#[derive(Serialize, Deserialize)]
pub enum Figure {
    // The town's gauges, from 0 to 100.
    Trust,
    Pressure,
    Stability,
    Legitimacy,
    Health,
    Crime,
    Underfunding,
    ThinStocks,
    SoleSupplier,
    SplitAuthority,
    Inequality,
    Spin,

    // A district's gauges, likewise.
    LocalTrust,
    /// The local trust of some other district.
    TrustElsewhere,
    Infrastructure,

    /// The treasury, in dollars.
    Budget,
    Residents,
    /// From 1 for January.
    Month,
    /// Since a known incident was last open.
    QuietDays,
    /// How many incidents are neglected.
    Neglected,
    /// The percentage of districts in which over half of the buildings are known to be down.
    DistrictsDown,
    /// These three are percentages of residents.
    PoliceCover,
    CareCover,
    WaterCover,
    DaysInOffice,
    DaysLeft,

    /// Of a district, from 0 to 100.
    Wealth,
    /// In residents to the built hectare.
    Density,

    /// How many times the fault has come back.
    Relapses,
    /// How many people an incident has reached.
    Reached,
    /// How many times over the treasury could pay for a remedy.
    TimesThePrice,
}
