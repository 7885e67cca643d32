//! What incidents mean for the people and businesses that they reach.

use std::collections::BTreeSet;

use kinstead_civic::{Among, Hour, Incident, Outage};
use kinstead_daily_life::Place as Spot;
use kinstead_events::{Entry, Piece, Place, Role};
use kinstead_foundation::{BuildingId, BusinessId, DistrictId, IncidentId, PersonId, Seq};

use super::{spot_of, tile_of};
use crate::World;

/// A search for a culprit weighs so many people of these ages, from among so many.
const SUSPECTS: usize = 12;
const SUSPECTS_AGES: std::ops::Range<i64> = 18..60;
const SEARCHED: usize = 2000;
/// The homes within so many steps of a site are its neighbours.
const NEIGHBOURHOOD: i16 = 4;

impl World {
    /// Everyone whom an incident has struck, left without something or made ill, each once, in the
    /// order in which it did.
    pub fn reached_by(&self, incident: &Incident) -> Vec<PersonId> {
        // The culprit is named in some of the entries, and is no victim.
        let mut seen = BTreeSet::from_iter(self.log[incident.began.entry].subject());
        let people = self.harm_of(incident).flat_map(|seq| self.log[seq].people.iter().copied());
        people.filter(|person| seen.insert(*person)).collect()
    }

    /// The entries about people that an incident directly caused.
    pub fn harm_of(&self, incident: &Incident) -> impl Iterator<Item = Seq> {
        let (began, ended, kinds) =
            (incident.began.entry, incident.ended.map(|it| it.entry), self.content.kinds);
        let during = self
            .log
            .since(began)
            .take_while(move |(seq, _)| ended.is_none_or(|ended| *seq < ended));
        let is_harm = move |entry: &Entry| {
            entry.causes.contains(&began)
                && !entry.people.is_empty()
                && ![kinds.incident_began, kinds.was_behind_it].contains(&entry.kind)
        };
        during.filter(move |(_, entry)| is_harm(entry)).map(|(seq, _)| seq)
    }

    /// What those in a building are going through, whether or not the town hall knows.
    pub(super) fn outage_in(&self, building: BuildingId) -> Outage {
        self.civic.felt(spot_of(self.map[building].tile))
    }

    pub(super) fn is_shut(&self, business: BusinessId) -> bool {
        self.outage_in(self.businesses[business].building).shut.is_some()
    }

    pub(super) fn count_lost_work(&mut self) {
        for (business, share) in self.civic.losses(&self.content.civic) {
            self.businesses[business].lose_an_hour(share);
        }
    }

    /// Works out the outages afresh, and carries each change to those who live or work there.
    pub(crate) fn spread_outages(&mut self) {
        let changes = self.civic.reckon_outages(&self.content.civic).into_iter();
        let changes = Vec::from_iter(
            changes.filter_map(|(spot, was)| Some((self.map.building_at(tile_of(spot))?, was))),
        );
        changes.iter().for_each(|(building, _)| self.index_home(*building));

        let mut have_doors_changed = false;
        for (building, was) in changes {
            let is = self.outage_in(building);
            match self.open_in(building) {
                Some(business) if was.shut.is_some() != is.shut.is_some() => {
                    have_doors_changed = true;
                    if let Some(incident) = is.shut {
                        self.send_staff_home(business, incident);
                    }
                }
                Some(_) => {}
                None => self.change_at_home(building, [was, is]),
            }
        }
        if have_doors_changed {
            self.settle();
            self.refresh_everyday_life();
        }
    }

    /// The most reckless and hard-up of a few adults of a district.
    pub(super) fn find_culprit(&self, district: DistrictId) -> Option<PersonId> {
        let chance = self.dice(self.civic.districts()[district].key(), "culprit").key();
        let adults = self.indexes.residents.aged(SUSPECTS_AGES, self.now(), chance).take(SEARCHED);
        let is_local = |it: &PersonId| {
            self.households.home_of(*it).is_none_or(|home| self.district_of(home) == Some(district))
        };
        adults.filter(is_local).take(SUSPECTS).max_by_key(|person| {
            (self.workforce.post(*person).is_none(), self.people[*person].traits.recklessness())
        })
    }

    pub(super) fn strike_victims(&mut self, hour: Hour, id: IncidentId, culprit: Option<PersonId>) {
        let incident = self.civic.incident(id);
        let Some(victims) = hour.charter.threats[incident.threat].victims else { return };
        let mut struck = self.exposed(incident, victims.among);
        struck.retain(|it| {
            culprit.is_none_or(|culprit| !self.households.live_together(*it, culprit))
        });
        struck.truncate(self.civic.toll(hour, id));

        let entry = self.entry_about(id, victims.notice).because([incident.began.entry]);
        // Where a hidden fault lies is not for its victims' records to give away.
        let notice = &self.content.catalogue.kinds[victims.notice];
        let place = entry.place.filter(|_| notice.mentions(&Piece::Place));
        let culprit = culprit.filter(|_| notice.mentions(&Piece::Person(Role(1))));
        for victim in struck.iter().copied() {
            let cast = Vec::from_iter([victim].into_iter().chain(culprit));
            self.record(Entry { place, ..entry.clone() }.naming(&cast));
        }
        self.civic.count_reached(id, struck.len());
        self.answer_prompts();
    }

    /// The first to be struck first.
    fn exposed(&self, incident: &Incident, among: Among) -> Vec<PersonId> {
        let homes = incident.building.into_iter().flat_map(|it| self.households.living_in(it));
        let mut people: Vec<PersonId> = match among {
            Among::Occupants => {
                let places =
                    homes.map(|it| Spot::Home(*it)).chain(incident.business.map(Spot::Business));
                places.flat_map(|place| self.days.present(place)).collect()
            }
            Among::Keepers => {
                let owner = incident.business.and_then(|it| self.businesses[it].owner);
                homes
                    .flat_map(|it| self.custody().adults(&self.households[*it].members))
                    .chain(owner)
                    .collect()
            }
            Among::Customers => {
                let buys_there = |id| {
                    let haunt =
                        |counter| self.days.hearth(id).and_then(|hearth| hearth.haunt(counter));
                    (0..self.content.daily.counters.len())
                        .filter_map(haunt)
                        .any(|it| Some(it) == incident.business)
                };
                self.households
                    .iter()
                    .filter(|(id, _)| buys_there(*id))
                    .flat_map(|(_, it)| it.members.clone())
                    .collect()
            }
            Among::Neighbours => {
                let near = tile_of(incident.at)
                    .within(NEIGHBOURHOOD)
                    .filter_map(|it| self.map.building_at(it));
                near.flat_map(|home| self.households.residents_of(home)).collect()
            }
        };
        let chance = self.dice(tile_of(incident.at).key(), "victims").key();
        people.retain(|person| self.households.is_resident(*person));
        people.sort_by_cached_key(|person| self.people[*person].key.and(chance));
        people
    }

    fn send_staff_home(&mut self, business: BusinessId, id: IncidentId) {
        let staff = Vec::from_iter(self.workforce.staff(business));
        let entry = Entry::new(self.now(), self.content.kinds.business_shut, &staff);
        self.chronicle(business, entry.because([self.civic.incident(id).began.entry]));
        self.civic.count_reached(id, staff.len());
    }

    fn change_at_home(&mut self, home: BuildingId, [was, is]: [Outage; 2]) {
        let (kinds, residents) =
            (self.content.kinds, Vec::from_iter(self.households.residents_of(home)));
        residents.iter().for_each(|resident| self.stir(*resident));
        for (kind, was, is) in [
            (kinds.lost_water, was.no_water, is.no_water),
            (kinds.lost_power, was.no_power, is.no_power),
        ] {
            if let Some(id) = is.filter(|_| was.is_none() && !residents.is_empty()) {
                let entry = Entry::new(self.now(), kind, &residents).at(Place::Building(home));
                self.record_for_all(entry.because([self.civic.incident(id).began.entry]));
                self.civic.count_reached(id, residents.len());
            }
        }

        match (was.shut, is.shut) {
            (None, Some(id)) => {
                self.civic.count_reached(id, residents.len());
                while let Some(household) = self.households.living_in(home).last() {
                    let party =
                        self.custody().with_household(self.households[*household].members[0]);
                    self.turn_out(&party, self.civic.incident(id).began.entry);
                }
            }
            (Some(id), None) if let Some(ended) = self.civic.incident(id).ended => {
                self.rehouse_the_homeless(Some((home, ended.entry)));
            }
            _ => {}
        }
    }
}
