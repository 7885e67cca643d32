//! A town for tests, which stands in for the simulation that drives this crate.
//!
//! It has two districts of 100 residents, each in one house. The poor west has the waterworks, a
//! bakery, an office and the plant. The rich east has only its house.

use kinstead_foundation::{
    BuildingId, BusinessId, Cents, DistrictId, IncidentId, Minute, Seed, Seq, Span,
};

use super::content::content_with;
use crate::{
    Civic, CivicContent, CivicContext, CivicRefusal, Figure, IncidentOutcome, IncidentSource,
    LoggedAt, Onset, RemedyOffer, Site, Spot,
};

pub(super) const WEST_HOUSE: Spot = [0, 0];
pub(super) const WATERWORKS: Spot = [1, 0];
pub(super) const BAKERY: Spot = [2, 0];
pub(super) const OFFICE: Spot = [3, 0];
pub(super) const PLANT: Spot = [4, 0];
pub(super) const EAST_HOUSE: Spot = [100, 0];

pub(super) struct StagedTown {
    /// It is leaked, so that an [`CivicContext`] does not borrow the town.
    pub(super) content: &'static CivicContent,
    pub(super) civic: Civic,
    pub(super) now: Minute,
    pub(super) treasury: Cents,
    /// Everything that has come of an incident so far, oldest first.
    pub(super) outcomes: Vec<IncidentOutcome>,
    sites: Vec<Site>,
    entries: u32,
}

impl StagedTown {
    pub(super) fn new() -> Self {
        Self::with(&[])
    }

    /// A town whose content has the first text of each pair replaced with the second.
    pub(super) fn with(changes: &[(&str, &str)]) -> Self {
        let content = &*Box::leak(Box::new(content_with(changes).unwrap()));
        let site = |at: Spot, kind: &str| {
            let building = (kind != "plant").then_some(BuildingId(at[0] as u32));
            Site::new(at, content.site_names.find(kind).unwrap(), building)
        };
        let house = |at, dollars| {
            let income = Cents::dollars(dollars);
            Site { residents: 100, adults: 100, income, ..site(at, "house") }
        };
        let business =
            |at, kind| Site { business: Some(business_at(at)), staff: 2, ..site(at, kind) };
        let sites = vec![
            house(WEST_HOUSE, 100_000),
            business(WATERWORKS, "waterworks"),
            business(BAKERY, "bakery"),
            business(OFFICE, "office"),
            site(PLANT, "plant"),
            house(EAST_HOUSE, 300_000),
        ];
        let mut town = Self {
            content,
            civic: Civic::new(content, Minute(0)),
            now: Minute(0),
            treasury: Cents::dollars(10_000),
            outcomes: Vec::new(),
            sites,
            entries: 0,
        };
        town.survey();
        town
    }

    pub(super) fn hour(&self) -> CivicContext<'static> {
        CivicContext {
            content: self.content,
            seed: Seed(0),
            now: self.now,
            treasury: self.treasury,
            term_ends: None,
        }
    }

    pub(super) fn next_entry(&mut self) -> Seq {
        self.entries += 1;
        Seq(self.entries)
    }

    pub(super) fn district(&self, at: Spot) -> DistrictId {
        self.civic.district_at(at).unwrap()
    }

    pub(super) fn read(&self, figure: Figure) -> f32 {
        self.civic.read_figure(self.hour(), figure)
    }

    pub(super) fn local_trust(&self, at: Spot) -> f32 {
        self.civic.districts()[self.district(at)].trust
    }

    /// An onset that has come by chance, and has not yet begun.
    pub(super) fn onset(&self, threat: &str, at: Spot) -> Onset {
        Onset::new(self.content.threat_names.find(threat).unwrap(), at, IncidentSource::Chance, 1.0)
    }

    /// Begins an incident now. It is hidden until an hour has passed, at the least.
    pub(super) fn force(&mut self, threat: &str, at: Spot) -> IncidentId {
        let id = self.begin(self.onset(threat, at)).expect("the threat can strike there");
        self.civic.update_outages(self.content);
        id
    }

    /// Begins an incident now, and finds it at once.
    pub(super) fn force_known(&mut self, threat: &str, at: Spot) -> IncidentId {
        let id = self.force(threat, at);
        self.find(id);
        self.civic.update_outages(self.content);
        id
    }

    pub(super) fn order(
        &mut self,
        id: IncidentId,
        remedy: &str,
    ) -> Result<RemedyOffer, CivicRefusal> {
        let remedy = self.content.remedy_names.find(remedy).unwrap();
        let offer = self.civic.check_remedy(self.hour(), id, remedy)?;
        let entry = self.next_entry();
        self.civic.order_remedy(self.hour(), id, offer, entry);
        Ok(offer)
    }

    pub(super) fn take_office(&mut self) {
        let entry = self.next_entry();
        self.civic.take_office(self.hour(), entry);
    }

    pub(super) fn demolish(&mut self, at: Spot) {
        self.sites.retain(|site| site.at != at);
        self.survey();
    }

    pub(super) fn pass_days(&mut self, days: u32) {
        self.pass_hours(24 * days);
    }

    pub(super) fn pass_hours(&mut self, hours: u32) {
        for _ in 0..hours {
            self.now = self.now + Span::HOUR;
            self.run_hour();
        }
    }

    /// The steps of an hour, in the simulation's order. The council orders nothing.
    fn run_hour(&mut self) {
        let hour = self.hour();
        for onset in self.civic.onsets(hour) {
            self.begin(onset);
        }
        self.find_what_is_due();
        for onset in self.civic.cascades(hour) {
            self.begin(onset);
        }
        self.find_what_is_due();
        for (id, outcome) in self.civic.finish_remedies(hour) {
            self.outcomes.push(outcome);
            if matches!(outcome, IncidentOutcome::Repaired(_) | IncidentOutcome::Passed) {
                let entry = self.next_entry();
                self.civic.end_incident(hour, id, entry);
            }
        }
        self.civic.update_outages(self.content);
        self.civic.apply_effects(hour);
        for id in self.civic.newly_newsworthy(hour) {
            let entry = self.next_entry();
            self.civic.mark_in_the_news(id, LoggedAt { minute: hour.now, entry });
        }
        if let Some(notice) = self.civic.update_endings(hour) {
            let entry = self.next_entry();
            self.civic.leave_office(hour, notice, entry);
        }
    }

    fn begin(&mut self, onset: Onset) -> Option<IncidentId> {
        self.civic.site_of(self.hour(), &onset)?;
        let entry = self.next_entry();
        Some(self.civic.begin_incident(self.hour(), onset, entry))
    }

    fn find_what_is_due(&mut self) {
        for id in self.civic.due_discoveries(self.hour()) {
            self.find(id);
        }
    }

    fn find(&mut self, id: IncidentId) {
        let entry = self.next_entry();
        self.civic.mark_found(self.hour(), id, entry);
    }

    fn survey(&mut self) {
        let by_road = |from: BuildingId, to: BuildingId| Some(from.0.abs_diff(to.0));
        let street = |_| "Mill".to_owned();
        self.civic.update_sites(self.hour(), self.sites.clone(), by_road, |_| Vec::new(), street);
        self.civic.update_outages(self.content);
    }
}

pub(super) fn business_at([x, _]: Spot) -> BusinessId {
    BusinessId(x as u32)
}
