//! Finding people a dwelling, and finding dwellings people.

use kinstead_foundation::{BuildingId, Cents, Dice, Key, PersonId, Seq};

use super::Destination;
use crate::World;

/// How many homes someone looks at, however large the town.
const VIEWINGS: usize = 8;

impl World {
    /// The empty dwelling, of a few, that is nearest to someone's work or else to their present
    /// home, among those that they can bear the rent of. If they can bear none, the cheapest.
    pub(super) fn find_dwelling(&self, person: PersonId) -> Option<BuildingId> {
        let near = self.workplace(person).or(self.households.home_of(person));
        let bearable = self
            .content
            .terms
            .bearable_rent(self.household_income(&self.custody().with_family(person)));
        self.viewings(person).min_by_key(|home| {
            let tiles = near.and_then(|near| self.map.road_distance(near, *home));
            (tiles.is_none(), self.rent(*home).max(bearable), tiles)
        })
    }

    /// An empty dwelling that would save someone's household enough rent to be worth the move.
    pub(super) fn find_cheaper_dwelling(&self, person: PersonId) -> Option<BuildingId> {
        let present = self.households.home_of(person)?;
        let reachable =
            self.viewings(person).filter(|home| self.map.road_distance(present, *home).is_some());
        let cheapest = reachable.min_by_key(|home| self.rent(*home))?;
        self.content
            .terms
            .is_worth_moving(self.rent(present), self.rent(cheapest))
            .then_some(cheapest)
    }

    fn viewings(&self, person: PersonId) -> impl Iterator<Item = BuildingId> {
        let chance = self.dice(self.people[person].key, "house hunting").key();
        self.homes_to_let(chance).take(VIEWINGS)
    }

    /// Those with an empty dwelling that anyone could get to, beginning at one picked by `chance`.
    pub(super) fn homes_to_let(&self, chance: Key) -> impl Iterator<Item = BuildingId> {
        self.indexes.to_let.round_from(chance).filter(|home| !self.map.is_cut_off(*home))
    }

    /// An empty dwelling that would at least halve someone's way to work.
    pub(super) fn find_dwelling_nearer_work(&self, person: PersonId) -> Option<BuildingId> {
        let to_work = |home| self.map.road_distance(self.workplace(person)?, home);
        let (present, found) = (self.households.home_of(person)?, self.find_dwelling(person)?);
        (to_work(found)? * 2 <= to_work(present)?).then_some(found)
    }

    /// Sends people who cannot stay where they are to an empty dwelling, to kin, or onto the
    /// street.
    pub(super) fn turn_out(&mut self, party: &[PersonId], cause: Seq) {
        let dwelling = self.find_dwelling(party[0]).map(Destination::Dwelling);
        let present = self.households.home_of(party[0]);
        let host = || {
            self.custody()
                .host(party, |home| self.map[home].demolished.is_none() && Some(home) != present)
        };
        let to = dwelling.or_else(|| host().map(Destination::With));
        self.relocate(party, to.unwrap_or(Destination::Homeless), [cause]);
    }

    /// Finds the homeless a roof, longest waiting first. The evicted must show that they can pay,
    /// unless the town has `just_built` the home.
    pub(crate) fn rehouse_the_homeless(&mut self, just_built: Option<(BuildingId, Seq)>) {
        let homeless = self.households.iter().filter(|(_, household)| household.home.is_none());
        let mut waiting: Vec<_> =
            homeless.map(|(_, it)| (it.since, it.key, it.members[0], it.cause)).collect();
        waiting.sort_unstable();
        for (_, _, member, lost_home) in waiting {
            let party = self.custody().with_household(member);
            let (to, causes) = match just_built {
                Some((home, built)) => (
                    self.has_empty_dwelling(home).then_some(Destination::Dwelling(home)),
                    vec![built],
                ),
                // No landlord takes back a tenant on the day of the eviction.
                None if self.log[lost_home].minute == self.now() => continue,
                None => (
                    self.way_back(&party, lost_home),
                    self.hirings_since(&party, lost_home).collect(),
                ),
            };
            if let Some(to) = to {
                self.relocate(&party, to, causes.into_iter().chain([lost_home]));
                self.census.this_month.rehousings += 1;
            }
        }
    }

    /// An empty dwelling if there is one, and otherwise a spare room: with kin, who ask nothing, or
    /// with strangers, who want a lodger with an income.
    fn way_back(&self, party: &[PersonId], lost_home: Seq) -> Option<Destination> {
        let can_pay = |rent| {
            let (income, savings) = (self.household_income(party), self.ledger.savings(party));
            self.content.terms.can_pay_rent(rent, self.cost_of_needs(party), income, savings)
        };
        let is_trusted = |home: &BuildingId| {
            self.log[lost_home].kind != self.content.kinds.evicted || can_pay(self.rent(*home))
        };
        let mut dice = self.dice(self.people[party[0]].key, "spare room");
        let (is_room_offered, chance) = (self.content.terms.is_room_offered(&mut dice), dice.key());
        let stranger = || {
            self.custody()
                .landlord(party, &self.indexes.residents, chance)
                .filter(|_| can_pay(Cents::ZERO))
        };
        let room = || {
            self.custody()
                .host(party, |_| true)
                .or_else(stranger)
                .filter(|_| is_room_offered)
                .map(Destination::With)
        };
        self.find_dwelling(party[0]).filter(is_trusted).map(Destination::Dwelling).or_else(room)
    }

    /// Brings the day's households from elsewhere.
    pub(crate) fn welcome_newcomers(&mut self) {
        let (tally, mut dice) = (self.census.latest(), self.dice(Key(0), "newcomers"));
        let households = self.content.demography.arrivals(
            tally.empty_dwellings(),
            tally.dwellings,
            tally.unemployment(),
            &mut dice,
        );
        for _ in 0..households {
            let Some(home) = self.homes_to_let(dice.key()).next() else { return };
            self.bring_household(home, &mut dice, None);
        }
    }

    pub(super) fn bring_household(
        &mut self,
        home: BuildingId,
        dice: &mut Dice,
        cause: Option<Seq>,
    ) {
        let party = self.draw_household(dice).or_else(|| {
            let nature = self.content.nature(self.town.seed);
            self.elsewhere.add_incomers(&mut self.people, nature, 1, self.town.now);
            self.draw_household(dice)
        });
        if let Some(party) = party {
            self.relocate(&party, Destination::Dwelling(home), cause);
        }
    }

    fn draw_household(&self, dice: &mut Dice) -> Option<Vec<PersonId>> {
        let (people, demography) = (&self.people, &self.content.demography);
        let is_resident = |person| self.households.is_resident(person);
        self.elsewhere.draw_household(people, demography, self.now(), dice, is_resident, |_| true)
    }

    /// Everyone in the same building or in one within a tile of it.
    pub(super) fn neighbours(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let home = self.households.home_of(person).map(|home| self.map[home].tile);
        let around =
            home.into_iter().flat_map(|tile| tile.offset([-1, -1]).area_to(tile.offset([1, 1])));
        around
            .filter_map(|tile| self.map.building_at(tile))
            .flat_map(|it| self.households.residents_of(it))
    }
}
