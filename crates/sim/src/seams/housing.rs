//! Finding people a dwelling, and finding dwellings people.

use kinstead_foundation::{BuildingId, Dice, Key, PersonId, Seq};
use kinstead_genealogy::{Nature, Party};

use super::Destination;
use crate::World;

/// How many homes someone looks at, however large the town.
const VIEWINGS: usize = 8;

impl World {
    /// The empty dwelling, of a few, that is nearest to someone's work or else to their present
    /// home.
    pub(super) fn find_dwelling(&self, person: PersonId) -> Option<BuildingId> {
        let near = self.workplace(person).or(self.households.home_of(person));
        let chance = self.dice(self.people[person].key, "house hunting").key();
        let viewed = self.indexes.to_let.round_from(chance).take(VIEWINGS);
        viewed.min_by_key(|home| {
            near.and_then(|near| self.map.road_distance(near, *home)).unwrap_or(u32::MAX)
        })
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
        let host = || self.custody().host(party, |home| self.map[home].demolished.is_none());
        let to = dwelling.or_else(|| host().map(Destination::With));
        self.relocate(party, to.unwrap_or(Destination::Homeless), [cause]);
    }

    /// The members of a household, adults first, so that an adult leads them.
    pub(super) fn whole_household(&self, member: PersonId) -> Party {
        let mut party = Party::from_slice(self.households.members_with(member));
        party.sort_by_key(|person| !self.people[*person].is_adult(self.now()));
        party
    }

    /// Gives empty dwellings to the homeless, longest waiting first.
    pub(crate) fn rehouse_the_homeless(&mut self, just_built: Option<(BuildingId, Seq)>) {
        let homeless = self.households.iter().filter(|(_, household)| household.home.is_none());
        let mut waiting: Vec<_> =
            homeless.map(|(_, it)| (it.since, it.key, it.members[0], it.cause)).collect();
        waiting.sort_unstable();
        for (_, _, member, lost_home) in waiting {
            let Some(dwelling) = self.find_dwelling(member) else { return };
            let built = just_built.filter(|(home, _)| *home == dwelling).map(|(_, built)| built);
            self.relocate(
                &self.whole_household(member),
                Destination::Dwelling(dwelling),
                built.into_iter().chain([lost_home]),
            );
        }
    }

    /// The day's households from elsewhere, drawn by empty homes and put off by unemployment.
    pub(crate) fn welcome_newcomers(&mut self) {
        let tally = self.census.latest();
        let yearly = self.content.demography.arrivals(
            tally.empty_dwellings(),
            tally.dwellings,
            tally.unemployment(),
        );
        let mut dice = self.dice(Key(0), "newcomers");
        for _ in 0..(yearly / 360.0 + dice.fraction()) as usize {
            let Some(home) = self.indexes.to_let.round_from(dice.key()).next() else { return };
            self.bring_household(home, &mut dice, None);
        }
    }

    pub(super) fn bring_household(
        &mut self,
        home: BuildingId,
        dice: &mut Dice,
        cause: Option<Seq>,
    ) {
        let party = self.draw_household(dice, |_| false, |_| true).or_else(|| {
            let nature = Nature { seed: self.town.seed, demography: &self.content.demography };
            self.elsewhere.add_incomers(&mut self.people, nature, 1, self.town.now);
            self.draw_household(dice, |_| false, |_| true)
        });
        if let Some(party) = party {
            self.relocate(&party, Destination::Dwelling(home), cause);
        }
    }

    /// A household from elsewhere, headed by someone `wanted` and without anyone who is `taken`.
    pub(crate) fn draw_household(
        &self,
        dice: &mut Dice,
        taken: impl Fn(PersonId) -> bool,
        wanted: impl Fn(PersonId) -> bool,
    ) -> Option<Vec<PersonId>> {
        let is_resident = |person| taken(person) || self.households.is_resident(person);
        self.elsewhere.draw_household(
            &self.people,
            &self.content.demography,
            self.now(),
            dice,
            is_resident,
            wanted,
        )
    }

    /// Everyone in the same building or in one within a tile of it.
    pub(super) fn neighbours(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let home = self.households.home_of(person).map(|home| self.map[home].tile);
        let around =
            home.into_iter().flat_map(|tile| tile.offset([-1, -1]).area_to(tile.offset([1, 1])));
        let households = around
            .filter_map(|tile| self.map.building_at(tile))
            .flat_map(|it| self.households.living_in(it));
        households.flat_map(|household| self.households[*household].members.iter().copied())
    }
}
