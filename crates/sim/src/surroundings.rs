//! What daily life asks of the rest of the town during people's turns.

use kinstead_daily_life::{Bond, Journey, JourneyMode, Sky, Ties, TownQueries};
use kinstead_economy::Ledger;
use kinstead_foundation::{BuildingId, Cents, Key, Minute, PersonId};
use kinstead_genealogy::{Households, People};
use kinstead_housing::Dwellings;
use kinstead_state::{Router, State};
use kinstead_world_grid::{Access, RoadConditions};

/// The town around daily life, for no longer than the rest of one hour.
pub(crate) struct Surroundings<'a> {
    pub(crate) router: Router<'a>,
    pub(crate) people: &'a People,
    pub(crate) households: &'a Households,
    pub(crate) dwellings: &'a Dwellings,
    pub(crate) ties: &'a Ties,
    pub(crate) ledger: &'a Ledger,
    /// The weather, which changes only on the hour, and what it does to the roads.
    pub(crate) outdoors: (Sky, RoadConditions),
}

impl<'a> Surroundings<'a> {
    pub(crate) fn of(state: &'a State) -> Self {
        Self {
            router: state.router(),
            people: state.people(),
            households: state.households(),
            dwellings: state.dwellings(),
            ties: state.ties(),
            ledger: state.ledger(),
            outdoors: state.router().outdoors(state.now()),
        }
    }
}

impl TownQueries for Surroundings<'_> {
    fn journey(
        &self,
        ends: [BuildingId; 2],
        motor: Option<JourneyMode>,
        now: Minute,
    ) -> Option<Journey> {
        let rush = self.router.content.travel.rush(now);
        self.router.journey(ends, motor, RoadConditions { rush, ..self.outdoors.1 })
    }

    fn journey_out_of_town(&self, door: Option<BuildingId>, motor: Option<JourneyMode>) -> Journey {
        self.router.way_out_of_town(door, motor)
    }

    fn is_cut_off(&self, home: Option<BuildingId>) -> bool {
        self.router.map.access(home) == Access::CutOff
    }

    fn building_on_the_way(&self, ends: [BuildingId; 2], share: f32) -> BuildingId {
        self.router.map.building_on_the_way(ends, share)
    }

    fn sky(&self) -> Sky {
        self.outdoors.0
    }

    fn near_kin(&self, person: PersonId) -> Vec<PersonId> {
        let parents = self.people[person].parents();
        let own_and_parents = [person].into_iter().chain(self.people[person].parents());
        let children = own_and_parents.flat_map(|it| self.people.children(it).iter().copied());
        parents.chain(children).filter(|it| *it != person).collect()
    }

    fn friends(&self, person: PersonId) -> Vec<PersonId> {
        self.ties.with_bond(person, Bond::Friend).collect()
    }

    fn someone_near(&self, person: PersonId, chance: Key) -> Option<PersonId> {
        let [which, x, y, household, member, ..] = chance.0.to_be_bytes().map(usize::from);
        let among = |people: &[PersonId]| people.get(member % people.len().max(1)).copied();
        match which % 8 {
            0 => self.people[person].mother,
            1 => self.people[person].father,
            2 => among(self.people.children(person)),
            _ => {
                let reach = self.router.content.daily.town_life().neighbours_within.0 as i16;
                let step = [x, y].map(|it| it as i16 % (2 * reach + 1) - reach);
                let building = self.router.map.building_at(
                    self.router.map[self.households.home_of(person)?].tile.offset(step),
                )?;
                let living = self.dwellings.households_in(building);
                among(&self.households[*living.get(household % living.len().max(1))?].members)
            }
        }
    }

    fn may_flirt(&self, pair: [PersonId; 2], now: Minute) -> bool {
        self.people.are_a_match(pair, now)
    }

    fn savings(&self, people: &[PersonId]) -> Cents {
        self.ledger.savings(people)
    }
}
