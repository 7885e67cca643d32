//! Who founds a business, and who takes it over.

use kinstead_careers::Opening;
use kinstead_economy::{Account, Purpose};
use kinstead_events::Entry;
use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, PersonId, Seq};

use crate::World;

/// A search for a founder asks up to so many people, and weighs up to so many who could do it.
const ASKED: usize = 600;
const WEIGHED: usize = 24;

/// A business that has lost its owner, or hired without one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ownerless {
    business: BusinessId,
    former: Option<PersonId>,
    cause: Seq,
}

impl World {
    /// The open business that someone owns.
    pub fn business_of(&self, person: PersonId) -> Option<BusinessId> {
        let business = self.workforce.employer(person)?;
        (self.businesses[business].owner == Some(person)
            && self.businesses[business].closed.is_none())
        .then_some(business)
    }

    /// The keenest of a few residents who could do a trade's first job, and could get to the lot.
    pub(crate) fn find_founder(&self, trade: BlueprintId, lot: BuildingId) -> Option<PersonId> {
        let (careers, blueprint) = (&self.content.careers, &self.content.trades.all[trade]);
        let (job, _) = blueprint.sells.and(blueprint.positions(1).first())?;
        let chance = self.dice(self.map[lot].key(), "founder").key();
        let asked = self
            .indexes
            .residents
            .aged(self.content.terms.founding_ages(), self.now(), chance)
            .take(ASKED);
        let able = asked.filter_map(|person| {
            let rank = careers.ranks_open_to(*job, &self.records.of(person).abilities).next()?;
            self.is_free_to_own(person, lot).then_some((person, careers.ranks[rank].step))
        });
        let keenness = |(person, step): &(PersonId, usize)| {
            let (traits, is_idle) =
                (self.people[*person].traits, self.workforce.post(*person).is_none());
            (*step > 0, self.content.terms.keenness([traits.daring, traits.ambition], is_idle))
        };
        able.take(WEIGHED).max_by_key(keenness).map(|(person, _)| person)
    }

    /// Puts a founder into the first job of their new business, with their stake in its till.
    pub(super) fn install_founder(&mut self, id: BusinessId, founder: PersonId, cause: Seq) {
        if let Some(opening) = self.vacancy_for(founder, id) {
            self.take_job(founder, opening, cause);
            self.make_owner(id, founder);
            let stake = self.content.terms.stake(self.ledger.savings(&[founder]));
            self.ledger.transfer(
                Account::Person(founder),
                Account::Business(id),
                stake,
                Purpose::Capital,
            );
        }
    }

    /// Leaves the choice of an owner until the tick settles, when it is known who is still here.
    pub(super) fn want_owner(
        &mut self,
        business: BusinessId,
        former: Option<PersonId>,
        cause: Seq,
    ) {
        self.pending.ownerless.push_back(Ownerless { business, former, cause });
    }

    /// A business passes to its owner's child or spouse if one can work there, and otherwise to its
    /// most senior worker. With nobody to take it on, it closes.
    pub(super) fn hand_over(&mut self, Ownerless { business: id, former, cause }: Ownerless) {
        let (business, kinds) = (&self.businesses[id], self.content.kinds);
        if business.owner.is_some()
            || business.closed.is_some()
            || self.blueprint(id).sells.is_none()
        {
            return;
        }
        let heir = former.and_then(|former| self.find_heir(id, former));
        let senior = || self.workforce.by_seniority(&self.content.careers, id).first().copied();
        let Some(owner) = heir.or_else(senior) else {
            if former.is_some() {
                self.businesses[id].owner = former;
                self.close_business(id, cause);
            }
            return;
        };

        let opening = self.vacancy_for(owner, id).filter(|_| !self.works_at(owner, id));
        let kind = if heir.is_some() { kinds.inherited_business } else { kinds.took_over };
        let cast: Vec<PersonId> = [owner].into_iter().chain(former).collect();
        let entry = self.chronicle(id, Entry::new(self.now(), kind, &cast).because([cause]));
        if let Some(opening) = opening {
            self.take_job(owner, opening, entry);
        }
        self.make_owner(id, owner);
    }

    fn find_heir(&self, id: BusinessId, former: PersonId) -> Option<PersonId> {
        self.people.successors(former).find(|heir| {
            self.is_free_to_own(*heir, self.businesses[id].building)
                && (self.works_at(*heir, id) || self.vacancy_for(*heir, id).is_some())
        })
    }

    fn works_at(&self, person: PersonId, business: BusinessId) -> bool {
        self.workforce.employer(person) == Some(business)
    }

    fn make_owner(&mut self, id: BusinessId, owner: PersonId) {
        let business = &mut self.businesses[id];
        (business.owner, business.founder) = (Some(owner), business.founder.or(Some(owner)));
    }

    fn is_free_to_own(&self, person: PersonId, premises: BuildingId) -> bool {
        self.households.home_of(person).is_some()
            && i64::from(self.people[person].age(self.now()))
                < self.content.terms.founding_ages().end
            && self.is_in_labour_force(person)
            && self.business_of(person).is_none()
            && self.distance_from_home(person, premises).is_some()
    }

    /// The first of a business's vacancies that someone could fill.
    fn vacancy_for(&self, person: PersonId, business: BusinessId) -> Option<Opening> {
        let abilities = &self.records.of(person).abilities;
        let mut positions = self.workforce.positions(business).iter();
        positions.find_map(|it| {
            self.workforce.opening_at(&self.content.careers, business, it.job, abilities)
        })
    }
}
