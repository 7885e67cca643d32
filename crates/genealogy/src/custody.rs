//! Who goes with whom when a household splits or joins another, and who takes a child in.

use kinstead_foundation::data::{AgeRange, Count};
use kinstead_foundation::{BuildingId, Key, Minute, PersonId};
use serde::Deserialize;
use smallvec::SmallVec;

use crate::{Cohorts, Demography, Households, People};

/// The `taking_in` figures of `data/demography.yaml`, which explains each.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TakingInRules {
    most_under_one_roof: Count<1, 30>,
    fostering_ages: AgeRange,
    most_fostered: Count<1, 30>,
    letting_ages: AgeRange,
    most_with_lodgers: Count<1, 30>,
    doors_tried: Count<0, 1000>,
}

/// People who move together, the one who leads them first.
pub type Party = SmallVec<[PersonId; 6]>;

/// The family graph and the households, read together.
#[derive(Clone, Copy, Debug)]
pub struct Custody<'a> {
    pub people: &'a People,
    pub households: &'a Households,
    pub demography: &'a Demography,
    pub now: Minute,
}

impl Custody<'_> {
    /// The members of someone's household, adults first, so that an adult leads them.
    pub fn with_household(self, member: PersonId) -> Party {
        let mut party = Party::from_slice(self.households.members_with(member));
        party.sort_by_key(|person| !self.is_adult(*person));
        party
    }

    /// An adult with the partner they live with, and the children in the care of either.
    pub fn with_family(self, adult: PersonId) -> Party {
        self.with_partner(adult).into_iter().flat_map(|it| self.with_wards(it)).collect()
    }

    /// An adult, with their partner if the two live together.
    pub fn with_partner(self, adult: PersonId) -> Party {
        let partner =
            self.people.partner(adult).filter(|it| self.households.live_together(adult, *it));
        [adult].into_iter().chain(partner).collect()
    }

    /// An adult with the children in their own care.
    pub fn with_wards(self, adult: PersonId) -> Party {
        let members = self.households.members_with(adult).iter().copied();
        let wards = members.filter(|id| !self.is_adult(*id) && self.carer(*id) == Some(adult));
        [adult].into_iter().chain(wards).collect()
    }

    /// The adult in a minor's household who answers for them: their nearest kin, or else its head.
    pub fn carer(self, minor: PersonId) -> Option<PersonId> {
        let members = self.households.members_with(minor);
        let at_home = |id| members.contains(&id) && self.is_adult(id);
        self.people
            .next_of_kin(minor, at_home)
            .or_else(|| members.iter().copied().find(|id| at_home(*id)))
    }

    /// Returns the adults `among` some people.
    pub fn adults(self, among: &[PersonId]) -> Party {
        among.iter().copied().filter(|it| self.is_adult(*it)).collect()
    }

    /// The grown members of someone's household, who pay its bills.
    pub fn adults_with(self, member: PersonId) -> Party {
        self.adults(self.households.members_with(member))
    }

    pub fn lives_with_parent(self, person: PersonId) -> bool {
        self.people[person].parents().any(|parent| self.households.live_together(person, parent))
    }

    /// Whether someone lives under another's roof or among equals, rather than in a home of their
    /// own.
    pub fn shares_home(self, person: PersonId) -> bool {
        let members = self.households.members_with(person);
        let partner = self.people.partner(person);
        let heads_it =
            members.first().is_some_and(|head| *head == person || Some(*head) == partner);
        let has_child = members.iter().any(|id| self.people.children(person).contains(id));
        let has_dependants = has_child || self.lives_with_parent(person);
        let is_company = |id: &PersonId| {
            let own = [Some(person), partner]
                .into_iter()
                .flatten()
                .any(|adult| adult == *id || self.people.children(adult).contains(id));
            self.is_adult(*id) && !own
        };
        members.iter().any(is_company) && !(heads_it && (has_dependants || partner.is_some()))
    }

    /// A couple who are to live together, the host first: whoever has a home of their own; failing
    /// that, any home; failing that, more children.
    pub fn host_and_guest(self, [a, b]: [PersonId; 2]) -> [PersonId; 2] {
        let claim = |it| {
            (
                self.has_own_home(it),
                self.households.home_of(it).is_some(),
                self.with_wards(it).len(),
            )
        };
        if claim(a) >= claim(b) { [a, b] } else { [b, a] }
    }

    pub fn has_own_home(self, person: PersonId) -> bool {
        self.households.home_of(person).is_some() && !self.shares_home(person)
    }

    /// Which of a parting couple moves out. Whoever has grown kin in the house stays; failing that,
    /// whoever has more of the children; failing that, whoever was there first.
    pub fn who_moves_out(self, [a, b]: [PersonId; 2]) -> PersonId {
        let members = self.households.members_with(a);
        let claim = |person: PersonId| {
            let elders = self.people[person].parents().chain(self.people.siblings(person));
            let has_kin =
                elders.into_iter().any(|kin| members.contains(&kin) && self.is_adult(kin));
            let seniority = members.iter().rev().position(|member| *member == person);
            (has_kin, self.with_wards(person).len(), seniority)
        };
        if claim(b) < claim(a) { b } else { a }
    }

    /// Whether a minor must move: nobody grown is at home, or a parent is in town but not at home.
    pub fn needs_guardian(self, person: PersonId) -> bool {
        let parent_in_town =
            || self.people[person].parents().any(|it| self.households.is_resident(it));
        !self.is_adult(person)
            && !self.lives_with_parent(person)
            && (self.carer(person).is_none() || parent_in_town())
    }

    /// Who takes a minor in: a parent, even one out of town; else their nearest grown kin in town
    /// who have room; else a married stranger with a home and room, picked by `chance`.
    pub fn find_guardian(
        self,
        minor: PersonId,
        residents: &Cohorts,
        chance: Key,
    ) -> Option<PersonId> {
        let rules = &self.demography.rates.taking_in;
        let mut parents =
            self.people[minor].parents().filter(|parent| self.people[*parent].is_alive());
        let in_town = |id| self.households.is_resident(id) && self.is_adult(id);
        let has_room = |id| self.households.members_with(id).len() < rules.most_under_one_roof.0;
        let fosters = |id: &PersonId| {
            let is_fostered =
                |it: &&PersonId| !self.is_adult(**it) && !self.lives_with_parent(**it);
            self.people.spouse(*id).is_some()
                && self.households.home_of(*id).is_some()
                && has_room(*id)
                && self.households.members_with(*id).iter().filter(is_fostered).count()
                    < rules.most_fostered.0
        };
        (self.people[minor].parents().find(|parent| in_town(*parent)))
            .or_else(|| parents.next())
            .or_else(|| self.people.next_of_kin(minor, |kin| in_town(kin) && has_room(kin)))
            .or_else(|| {
                residents.aged(rules.fostering_ages.years(), self.now, chance).find(fosters)
            })
    }

    /// The nearest grown kin of a party's leader with room for them all, in a home that `stands`
    /// and holds neither the leader nor a former partner of theirs.
    pub fn find_host(
        self,
        party: &[PersonId],
        stands: impl Fn(BuildingId) -> bool,
    ) -> Option<PersonId> {
        let rules = &self.demography.rates.taking_in;
        let person = party[0];
        let unwelcome =
            || self.people.unions_of(person).map(|union| union.other(person)).chain([person]);
        self.people.next_of_kin(person, |kin| {
            self.is_adult(kin)
                && self.households.home_of(kin).is_some_and(&stands)
                && self.households.members_with(kin).len() + party.len()
                    <= rules.most_under_one_roof.0
                && !unwelcome().any(|other| self.households.live_together(other, kin))
        })
    }

    /// Someone picked by `chance` with a home, no children in it, and a room to spare for a party.
    pub fn find_landlord(
        self,
        party: &[PersonId],
        residents: &Cohorts,
        chance: Key,
    ) -> Option<PersonId> {
        let rules = &self.demography.rates.taking_in;
        let was_partner = |other: &PersonId| {
            party
                .iter()
                .any(|it| self.people.unions_of(*it).any(|union| union.other(*it) == *other))
        };
        residents.aged(rules.letting_ages.years(), self.now, chance).take(rules.doors_tried.0).find(
            |stranger| {
                let household = self.households.members_with(*stranger);
                self.households.home_of(*stranger).is_some()
                    && household.len() <= 2
                    && household.len() + party.len() <= rules.most_with_lodgers.0
                    && household.iter().all(|it| self.is_adult(*it) && !was_partner(it))
            },
        )
    }

    fn is_adult(self, person: PersonId) -> bool {
        self.people.is_of_age(person, self.now)
    }
}
