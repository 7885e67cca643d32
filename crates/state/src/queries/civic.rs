//! What the town hall's districts and incidents mean for buildings and people.

use std::collections::BTreeSet;

use kinstead_civic::{CivicContext, Incident, Outage, Spot};
use kinstead_content::Content;
use kinstead_economy::Account;
use kinstead_events::{About, Entry, Origin, Place};
use kinstead_foundation::{
    BuildingId, BusinessId, DistrictId, HouseholdId, IncidentId, KindId, PersonId, Seq,
};
use kinstead_politics::Mode;
use kinstead_world_grid::Tile;

use crate::State;

pub fn tile_to_site(tile: Tile) -> Spot {
    [tile.x, tile.y]
}

pub fn site_to_tile([x, y]: Spot) -> Tile {
    Tile::new(x, y)
}

impl State {
    /// What [`civic`](Self::civic) must be told to answer about the present.
    pub fn civic_context(&self) -> CivicContext<'_> {
        self.civic_context_with(&self.content)
    }

    /// A [`civic_context`](Self::civic_context) that borrows only `content`, so that the town can
    /// be changed meanwhile.
    pub fn civic_context_with<'a>(&self, content: &'a Content) -> CivicContext<'a> {
        let treasury = self.ledger.balance(Account::Treasury);
        let is_elected = self.civic.has_usual_term(&content.civic) && !self.is_in_a_scenario();
        let term_ends = self.politics.election_day.filter(|_| is_elected);
        CivicContext {
            content: &content.civic,
            seed: self.luck(),
            now: self.now(),
            treasury,
            term_ends,
        }
    }

    pub fn district_of(&self, building: BuildingId) -> Option<DistrictId> {
        self.civic.district_at(tile_to_site(self.map[building].tile))
    }

    /// The homeless belong where they lost their home or, failing that, to the oldest district.
    pub fn district_of_household(&self, id: HouseholdId) -> Option<DistrictId> {
        let household = &self.households[id];
        match (household.home, self.log[household.cause].place) {
            (Some(home), _) | (None, Some(Place::Building(home))) => self.district_of(home),
            _ => self.civic.districts().ids().next(),
        }
    }

    /// Whether the player is serving the term that a scenario began with, which they neither stood for nor won.
    pub fn is_in_a_scenario(&self) -> bool {
        let began = self.civic.present_term().map(|it| &self.log[it.began.entry]);
        began.is_some_and(|it| it.origin == Origin::Rule && it.causes.is_empty())
            && self.politics.mode != Mode::Career
    }

    /// What those in a building are going through, whether or not the town hall knows.
    pub fn outage_in(&self, building: BuildingId) -> Outage {
        self.civic.actual_outage(tile_to_site(self.map[building].tile))
    }

    /// Whether a business has stopped, for an incident or for want of power. Open ground needs none.
    pub fn is_shut(&self, business: BusinessId) -> bool {
        let building = self.businesses[business].building;
        self.outage_in(building).shut.is_some()
            || self.is_dark(building) && self.blueprint(business).needs_staff()
    }

    /// Where an incident is said to be. A plant has no name, so there it is the district.
    pub fn incident_place(&self, incident: &Incident) -> Place {
        let building = incident.building.map(Place::Building);
        incident
            .business
            .map(Place::Business)
            .or(building)
            .unwrap_or(Place::District(incident.district))
    }

    /// An entry about an incident, with no cause yet.
    pub fn incident_entry(&self, id: IncidentId, kind: KindId) -> Entry {
        let incident = self.civic.incident(id);
        Entry::new(self.now(), kind, &[])
            .at(self.incident_place(incident))
            .about(About::Threat(incident.threat))
    }

    /// Everyone whom an incident has struck, left without something or made ill, each once, in the
    /// order in which it did.
    pub fn people_harmed_by(&self, incident: &Incident) -> Vec<PersonId> {
        // The culprit is named in some of the entries, and is no victim.
        let mut seen = BTreeSet::from_iter(self.log[incident.began.entry].subject());
        let people =
            self.harm_entries(incident).flat_map(|seq| self.log[seq].people.iter().copied());
        people.filter(|person| seen.insert(*person)).collect()
    }

    /// The entries about people that an incident directly caused.
    pub fn harm_entries(&self, incident: &Incident) -> impl Iterator<Item = Seq> {
        let began = incident.began.entry;
        let ended = incident.ended.map(|it| it.entry);
        let kinds = self.content.kinds;
        let during = self
            .log
            .since(began)
            .take_while(move |(seq, _)| ended.is_none_or(|ended| *seq < ended));
        let is_harm = move |entry: &Entry| {
            entry.causes.contains(&began)
                && !entry.people.is_empty()
                && ![kinds.incident_began, kinds.was_behind_it, kinds.crew_arrived]
                    .contains(&entry.kind)
        };
        during.filter(move |(_, entry)| is_harm(entry)).map(|(seq, _)| seq)
    }
}
