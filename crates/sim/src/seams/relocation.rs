//! The one routine by which anyone changes household, home or town.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Moment, Place};
use kinstead_foundation::{BuildingId, HouseholdId, PersonId, Seq, Span};
use kinstead_genealogy::Party;

use crate::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// Into this resident's household.
    With(PersonId),
    /// Into an empty dwelling in this building, as a household of their own.
    Dwelling(BuildingId),
    Homeless,
    Away,
}

impl World {
    /// Moves people who are all of one household, or all from elsewhere, and logs it.
    pub(crate) fn relocate(
        &mut self,
        party: &[PersonId],
        to: Destination,
        causes: impl IntoIterator<Item = Seq>,
    ) {
        let moved = self.log_move(party, to, causes);
        self.move_party(party, to, moved);
    }

    /// Carries out a move that is logged already.
    pub(super) fn move_party(&mut self, party: &[PersonId], to: Destination, moved: Seq) {
        let from = self.households.id_of(party[0]);
        let old_home = self.households.home_of(party[0]);
        let with_parents: Party =
            party.iter().copied().filter(|it| self.custody().lives_with_parent(*it)).collect();

        match self.household_at(party, to, moved) {
            Some(household) => {
                for person in party {
                    self.households.join(*person, household, self.now());
                    self.check_way_to_work(*person, moved);
                    self.find_seat(*person);
                }
            }
            None => self.depart(party, moved),
        }
        if let Destination::Dwelling(home) = to {
            self.index_home(home);
            if let Some(interior) = self.interior_of(party[0]) {
                self.make_fit_to_let(interior);
            }
        }
        for person in with_parents {
            if !self.custody().lives_with_parent(person) && self.people[person].is_adult(self.now())
            {
                self.announce(Moment::LeftParents, person, None, Some(moved));
            }
        }
        match from {
            Some(from) if self.people[party[0]].is_adult(self.now()) => {
                if self.households.id_of(party[0]) != Some(from) {
                    self.households.note_loss(from, moved);
                }
                self.mind_those_left(from, old_home, moved)
            }
            // A child moves alone only from `mind_those_left`, which sees to the others.
            Some(_) => old_home.into_iter().for_each(|home| self.index_home(home)),
            None => {
                party.iter().for_each(|person| self.enter_town_life(*person));
                self.reunite(party, moved);
            }
        }
    }

    /// A child who comes with other kin, or whose parent has just come, goes to live with the
    /// parent.
    fn reunite(&mut self, newcomers: &[PersonId], cause: Seq) {
        let children = newcomers.iter().flat_map(|it| self.people.children(*it));
        for person in newcomers.iter().chain(children).copied().collect::<Party>() {
            if let Some(household) = self.households.id_of(person) {
                self.mind_those_left(household, None, cause);
            }
        }
    }

    /// After a move or a death: lets the home if it has emptied, and finds guardians for children.
    pub(super) fn mind_those_left(
        &mut self,
        id: HouseholdId,
        home: Option<BuildingId>,
        cause: Seq,
    ) {
        if let Some(home) = home {
            self.index_home(home);
        }
        while let Some(household) = self.households.get(id)
            && let Some(child) =
                household.members.iter().copied().find(|it| self.custody().needs_guardian(*it))
        {
            // Keyed by the household, so that brothers and sisters go to the same strangers.
            let chance = self.dice(household.key, "foster family").key();
            let guardian = self.custody().guardian(child, &self.indexes.residents, chance);
            let in_town = guardian.filter(|guardian| self.households.is_resident(*guardian));
            self.relocate(&[child], in_town.map_or(Destination::Away, Destination::With), [cause]);
        }
        self.appoint_guardians(id, cause);
    }

    fn log_move(
        &mut self,
        party: &[PersonId],
        to: Destination,
        causes: impl IntoIterator<Item = Seq>,
    ) -> Seq {
        let (kinds, leader) = (self.content.kinds, party[0]);
        let old_home = self.households.home_of(leader);
        let new_home = match to {
            Destination::With(host) => self.households.home_of(host),
            Destination::Dwelling(home) => Some(home),
            Destination::Homeless | Destination::Away => None,
        };
        let entry = |kind, home: Option<BuildingId>| {
            Entry::new(self.now(), kind, party).at(home.map_or(Place::Town, Place::Building))
        };
        let entry = match to {
            _ if !self.households.is_resident(leader) => entry(kinds.arrived, new_home),
            Destination::Away => entry(kinds.left_town, old_home),
            Destination::With(guardian) if !self.people[leader].is_adult(self.now()) => {
                let entry = Entry::new(self.now(), kinds.taken_in, &[leader, guardian]);
                return self.entrust(entry.because(causes));
            }
            _ => match (old_home, new_home) {
                (None, None) => entry(kinds.stayed_homeless, None),
                (Some(_), None) => entry(kinds.lost_home, old_home),
                (None, Some(_)) => entry(kinds.rehoused, new_home),
                (Some(_), Some(_)) => entry(kinds.moved, new_home),
            },
        };
        self.record_for_all(entry.because(causes))
    }

    /// The household that the party ends up in. One that moves whole stays the same household.
    fn household_at(
        &mut self,
        party: &[PersonId],
        to: Destination,
        cause: Seq,
    ) -> Option<HouseholdId> {
        let home = match to {
            Destination::Away => return None,
            Destination::With(host) => return self.households.id_of(host),
            Destination::Dwelling(home) => Some(home),
            Destination::Homeless => None,
        };
        let (now, own) = (self.now(), self.households.id_of(party[0]));
        if let Some(whole) = own.filter(|own| self.households[*own].members.len() == party.len()) {
            self.households.set_home(whole, home, now, cause);
            return Some(whole);
        }
        Some(self.households.found(self.people[party[0]].key.with(now.0), home, now, cause))
    }

    fn enter_town_life(&mut self, id: PersonId) {
        let person = &self.people[id];
        let luck = self.dice(person.key, "savings").fraction();
        let savings = self
            .content
            .terms
            .savings_on_arrival((person.age(self.now()), person.is_adult(self.now())), luck);
        self.ledger.transfer(Account::Outside, Account::Person(id), savings, Purpose::Migration);
        self.elsewhere.remove(id, &self.people);
        self.indexes.residents.insert(id, person);
        self.census.this_month.arrivals += 1;
        self.bring_learning(id);
    }

    fn depart(&mut self, party: &[PersonId], cause: Seq) {
        for person in party.iter().copied() {
            if let Some(sweetheart) = self.people.partner(person).filter(|it| !party.contains(it)) {
                let entry = Entry::new(
                    self.now(),
                    self.content.kinds.parted_by_distance,
                    &[sweetheart, person],
                );
                self.record(entry.because([cause]));
                self.end_union([person, sweetheart]);
            }
            self.leave_town_life(person, cause);
            self.ledger.close(Account::Person(person), Account::Outside, Purpose::Migration);
            self.households.leave_town(person, self.now());
            self.elsewhere.insert(person, &self.people);
            self.coarsen(person);
            self.census.this_month.departures += 1;
        }
    }

    /// What leaving and dying have in common.
    pub(super) fn leave_town_life(&mut self, person: PersonId, cause: Seq) {
        self.leave_job(person, cause);
        self.workforce.forget(person);
        self.schools.discharge(&self.content.careers, &mut self.records, person, self.town.now);
        self.students.leave(person);
        self.ties.forget(person);
        self.leave_everyday_life(person, cause);
        self.indexes.residents.remove(&self.people[person]);
    }

    /// Keeps of someone's states only what a life elsewhere has room for.
    pub(crate) fn coarsen(&mut self, person: PersonId) {
        if let Some(pregnancy) = self.pregnancy(person)
            && let Some(father) = pregnancy.with
        {
            let due = (pregnancy.since + self.content.catalogue.gestation())
                .max(self.now())
                .next(Span::HOUR);
            self.elsewhere.expect_birth([person, father], due, &self.people);
        }
        self.states.end(person, |state| !self.content.catalogue.states[state].lasting);
    }
}
