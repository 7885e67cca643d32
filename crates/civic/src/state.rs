//! How one town's civic affairs stand, and how to read them.
//!
//! What is public here is what the town hall knows. Only [`Civic::incident`] and [`Civic::felt`]
//! tell of hidden faults, for the rules and for what people go through.

mod cascades;
mod cover;
mod discovery;
mod finance;
mod office;
mod onsets;
mod outages;
mod outcomes;
mod readings;
mod responses;
mod scenarios;
mod settings;
mod standing;
mod survey;

use std::collections::{BTreeMap, VecDeque};

use kinstead_foundation::{
    Cents, Dice, DistrictId, IdVec, IncidentId, Key, Minute, Seed, Seq, Span,
};
use kinstead_records::Persist;

use self::finance::Books;
pub use self::finance::{Instalment, Loan, MonthlyAccount};
pub use self::onsets::Onset;
use self::onsets::Relapse;
pub use self::outages::Outage;
pub use self::outcomes::IncidentOutcome;
pub use self::readings::GaugeReading;
pub use self::responses::RemedyOffer;
pub use self::settings::Setting;
use self::settings::Settings;
pub use self::standing::Experience;
use self::standing::PendingEffect;
use crate::{
    CivicContent, District, Domain, Figure, Incident, NotedSite, Service, ServiceNetwork, Spot,
    Term,
};

#[derive(Clone, Debug, Persist)]
pub struct Civic {
    network: ServiceNetwork,
    districts: IdVec<DistrictId, District>,
    incidents: IdVec<IncidentId, Incident>,
    /// The incidents that have not ended, oldest first.
    open: Vec<IncidentId>,
    relapses: Vec<Relapse>,
    /// What all of the open incidents come to at each site.
    felt: BTreeMap<Spot, Outage>,
    /// What the open incidents that have been found come to at each site.
    known: BTreeMap<Spot, Outage>,
    /// The town's gauges, in the order of [`Figure`]. The one for trust holds only the difference
    /// from the mean of the districts' trust.
    gauges: [f32; Figure::TOWN_GAUGES],
    pending: Vec<PendingEffect>,
    readings: VecDeque<GaugeReading>,
    /// When a known incident was last open.
    troubled: Minute,
    settings: Settings,
    books: Books,
    /// The present term, or else the last one.
    term: Option<Term>,
    /// What each district's people have lately lived through.
    experience: IdVec<DistrictId, Experience>,
    /// What the harm of each open fire is multiplied by, for the time that its crew took.
    blazes: BTreeMap<IncidentId, f32>,
    noted_sites: Vec<NotedSite>,
    /// The headlines that a scenario has given to districts.
    local_headlines: BTreeMap<DistrictId, Vec<String>>,
}

/// The content, seed, time and treasury that each step of an hour is given.
#[derive(Clone, Copy, Debug)]
pub struct CivicContext<'a> {
    pub content: &'a CivicContent,
    pub seed: Seed,
    pub now: Minute,
    pub treasury: Cents,
    /// The day of the election that ends the term, unless the term has a length of its own.
    pub term_ends: Option<Minute>,
}

/// Why the town hall cannot do something.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CivicRefusal {
    #[error("no incident is known there")]
    NoIncident,
    #[error("that is no help with {}", .0.label())]
    Unsuited(Domain),
    #[error("that is no answer to such a thing")]
    Unfitting,
    #[error("that has been done already")]
    AlreadyDone,
    #[error("it has reached nobody yet")]
    NobodyReached,
    #[error("a repair is under way")]
    UnderRepair,
    #[error("it costs {price}, and with its overdraft the treasury can find {funds}")]
    TooDear { price: Cents, funds: Cents },
    #[error("the last loan from them is not yet repaid")]
    AlreadyBorrowed,
    #[error("they will not lend to a town hall with such {}", .0.label())]
    NotCreditworthy(Figure),
    #[error("nobody lives here to vote")]
    NoVoters,
    #[error("you are mayor already")]
    InOffice,
    #[error("you are not mayor")]
    NotInOffice,
    #[error("the town is in no state to hold an election")]
    Ungovernable,
    #[error("it is too early in the term")]
    TooEarly,
    #[error("a scenario's terms are fixed until it ends")]
    TermsAreFixed,
}

/// The district, incident and price that a figure is read for, if it needs any.
#[derive(Clone, Copy, Debug, Default)]
struct Scope {
    district: Option<DistrictId>,
    incident: Option<IncidentId>,
    price: Cents,
}

impl CivicContext<'_> {
    fn dice(self, about: Key, purpose: Key) -> Dice {
        self.seed.dice(about, purpose, self.now.count(Span::HOUR))
    }
}

impl Civic {
    pub fn new(content: &CivicContent, now: Minute) -> Self {
        let mut gauges = [0.0; Figure::TOWN_GAUGES];
        for (name, gauge) in &content.rules.gauges {
            gauges[name.0 as usize] = gauge.rests_at.0;
        }
        Self {
            network: ServiceNetwork::default(),
            districts: IdVec::default(),
            incidents: IdVec::default(),
            open: Vec::new(),
            relapses: Vec::new(),
            felt: BTreeMap::new(),
            known: BTreeMap::new(),
            gauges,
            pending: Vec::new(),
            readings: VecDeque::new(),
            troubled: now,
            settings: Settings::usual(content),
            books: Books::default(),
            term: None,
            experience: IdVec::default(),
            blazes: BTreeMap::new(),
            noted_sites: Vec::new(),
            local_headlines: BTreeMap::new(),
        }
    }

    pub fn network(&self) -> &ServiceNetwork {
        &self.network
    }

    pub fn districts(&self) -> &IdVec<DistrictId, District> {
        &self.districts
    }

    pub fn rename_district(&mut self, district: DistrictId, name: String) {
        self.districts[district].name = name;
    }

    pub fn incident(&self, id: IncidentId) -> &Incident {
        &self.incidents[id]
    }

    /// Every incident that was ever found, oldest first.
    pub fn found_incidents(
        &self,
    ) -> impl DoubleEndedIterator<Item = (IncidentId, &Incident)> + Clone {
        self.incidents.iter().filter(|(_, it)| it.found.is_some())
    }

    /// The incidents that have been found and have not ended, oldest first.
    pub fn known_open_incidents(
        &self,
    ) -> impl DoubleEndedIterator<Item = (IncidentId, &Incident)> + Clone {
        self.all_open().filter(|(_, it)| it.found.is_some())
    }

    pub fn known_at(&self, spot: Spot) -> Option<IncidentId> {
        self.known_open_incidents().find(|(_, it)| it.at == spot).map(|(id, _)| id)
    }

    /// The incident whose beginning an entry records, found or not.
    pub fn begun_by(&self, entry: Seq) -> Option<IncidentId> {
        self.incidents.binary_search_by_key(&entry, |it| it.began.entry)
    }

    /// Whether an entry is the beginning of something that nobody has found.
    pub fn is_hidden(&self, entry: Seq) -> bool {
        self.all_open().any(|(_, it)| it.found.is_none() && it.began.entry == entry)
    }

    /// Reads a figure that concerns the whole town.
    pub fn read_figure(&self, hour: CivicContext, figure: Figure) -> f32 {
        self.figure(hour, Scope::default(), figure)
    }

    fn all_open(&self) -> impl DoubleEndedIterator<Item = (IncidentId, &Incident)> + Clone {
        self.open.iter().map(|id| (*id, &self.incidents[*id]))
    }

    fn scope_of(&self, id: IncidentId) -> Scope {
        Scope {
            district: Some(self.incidents[id].district),
            incident: Some(id),
            price: Cents::ZERO,
        }
    }

    /// Reads a figure. One that needs a district or an incident is 0 if none is given.
    fn figure(&self, hour: CivicContext, scope: Scope, figure: Figure) -> f32 {
        use Figure::*;
        let district =
            |of: fn(&District) -> f32| scope.district.map_or(0.0, |it| of(&self.districts[it]));
        let incident =
            |of: fn(&Incident) -> f32| scope.incident.map_or(0.0, |it| of(&self.incidents[it]));
        let days_since = |minute: Minute| (hour.now - minute).0 as f32 / Span::DAY.0 as f32;
        let in_office = || self.present_term().map_or(0.0, |term| days_since(term.began.minute));
        match figure {
            Trust => self.trust(),
            Pressure | Stability | Legitimacy | Health | Crime | Underfunding | ThinStocks
            | SoleSupplier | SplitAuthority | Inequality | Spin => self.gauges[figure as usize],
            LocalTrust | TrustElsewhere => district(|it| it.trust),
            Infrastructure => district(|it| it.infrastructure),
            Wealth => district(|it| it.wealth),
            Density => district(|it| it.density),
            Budget => hour.treasury.as_dollars() as f32,
            Residents => self.residents() as f32,
            Month => f32::from(hour.now.date().month + 1),
            QuietDays => days_since(self.troubled),
            Neglected => self.neglected(hour, scope.district) as f32,
            DistrictsDown => 100.0 * self.share_of_districts_down(),
            PoliceCover => 100.0 * self.cover(Service::Police),
            CareCover => 100.0 * self.cover(Service::Care),
            WaterCover => 100.0 * self.cover(Service::Water),
            DaysInOffice => in_office(),
            DaysLeft => match hour.term_ends {
                Some(election) => -days_since(election),
                None => f32::from(self.setting(Setting::Term)) - in_office(),
            },
            Relapses => incident(|it| it.relapses.into()),
            Reached => incident(|it| it.reached as f32),
            TimesThePrice => hour.treasury.0 as f32 / scope.price.0.max(1) as f32,
        }
    }

    /// A gauge of the town, scaled to run from 0 to 1.
    fn gauge_share(&self, gauge: Figure) -> f32 {
        self.gauges[gauge as usize] / 100.0
    }

    fn residents(&self) -> u32 {
        self.districts.iter().map(|(_, it)| it.residents).sum()
    }

    fn neglected(&self, hour: CivicContext, district: Option<DistrictId>) -> usize {
        let there = self
            .known_open_incidents()
            .filter(|(_, it)| district.is_none_or(|id| it.district == id));
        there.filter(|(_, it)| it.is_neglected(hour.content, hour.now)).count()
    }
}
