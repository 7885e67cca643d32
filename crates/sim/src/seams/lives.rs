//! What events can know about people.

use kinstead_civic::{Figure, Outage, Service};
use kinstead_daily_life::Bond;
use kinstead_economy::{Account, rent_share};
use kinstead_events::{AgeTable, Binding, Fact, Held, Lives, Relation, Search};
use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq, StateId};
use kinstead_genealogy::Sex;
use kinstead_world_grid::Lack;

use crate::World;

impl Lives for World {
    fn seed(&self) -> Seed {
        self.town.seed
    }

    fn now(&self) -> Minute {
        self.town.now
    }

    fn key(&self, person: PersonId) -> Key {
        self.people[person].key
    }

    fn born(&self, person: PersonId) -> Minute {
        self.people[person].born
    }

    fn fact(&self, id: PersonId, fact: Fact) -> f32 {
        let (person, now) = (&self.people[id], self.now());
        let union = || self.people.union(id);
        let home = || self.households.home_of(id).map(|home| self.map[home].tile);
        let district = || self.district_of(self.households.home_of(id)?);
        match fact {
            Fact::State(state) => self.states.held(id, state).is_some().into(),
            Fact::Resident => self.households.is_resident(id).into(),
            Fact::Age => person.age(now) as f32,
            Fact::Female => (person.sex == Sex::Female).into(),
            Fact::Sociability => person.traits.sociability.into(),
            Fact::Ambition => person.traits.ambition.into(),
            Fact::Temper => person.traits.temper.into(),
            Fact::Daring => person.traits.daring.into(),
            Fact::Single => union().is_none().into(),
            Fact::Courting => union().is_some_and(|union| !union.is_marriage()).into(),
            Fact::Married => self.people.spouse(id).is_some().into(),
            Fact::Employed => self.workforce.post(id).is_some().into(),
            Fact::InLabourForce => self.is_in_labour_force(id).into(),
            Fact::Children => self.people.children(id).len() as f32,
            Fact::ChildrenWished => self.people.children_still_wished(id),
            Fact::YearsTogether => union().map_or(0.0, |union| (now - union.since()).years()),
            Fact::LivesWithPartner => union()
                .is_some_and(|union| self.households.live_together(id, union.other(id)))
                .into(),
            Fact::LivesWithParent => self.custody().lives_with_parent(id).into(),
            Fact::SharesHome => self.custody().shares_home(id).into(),
            Fact::Housed => self.households.home_of(id).is_some().into(),
            Fact::HouseholdSize => self.households.members_with(id).len() as f32,
            Fact::Friends => self.ties.with_bond(id, Bond::Friend).count() as f32,
            Fact::Rivals => self.ties.with_bond(id, Bond::Rival).count() as f32,
            Fact::Savings => self.ledger.balance(Account::Person(id)).as_dollars() as f32,
            Fact::YearsSinceJobChange => (now - self.last_change_of_work(id)).years().max(0.0),
            Fact::Commute => self.commute(id).map_or(0.0, |journey| journey.takes.0 as f32),
            Fact::Spirits => self.days.life(id).map_or(50.0, |life| life.spirits),
            Fact::DaysMissed => self.days.life(id).map_or(0, |life| life.days_missed).into(),
            Fact::Liked | Fact::Likes | Fact::Spark | Fact::Desired => 0.0,
            Fact::Smoke => home().map_or(0, |home| self.land().smoke(home).max(0)) as f32,
            Fact::Powered => {
                let is_connected =
                    home().and_then(|home| self.land().has_power(home)) == Some(true);
                (is_connected && self.outage_at_home(id).no_power.is_none()).into()
            }
            Fact::NoWater => self.outage_at_home(id).no_water.is_some().into(),
            Fact::Blackout => self.outage_at_home(id).no_power.is_some().into(),
            Fact::Policed => {
                let cover = district().map(|it| self.civic.cover_in(it, Service::Police));
                (cover.unwrap_or_else(|| self.civic.cover(Service::Police)) > 0.5).into()
            }
            Fact::Crime => self.civic.read(self.hour(), Figure::Crime),
            Fact::Health => self.civic.read(self.hour(), Figure::Health),
            Fact::LocalTrust => district().map_or_else(
                || self.civic.read(self.hour(), Figure::Trust),
                |it| self.civic.districts()[it].trust,
            ),
            Fact::LandValue => home().map_or(0, |home| self.land().value(home)) as f32,
            Fact::Tax => self.ledger.tax.into(),
            Fact::Thermostat => self.census.latest().thermostat,
            Fact::AtCollege => self.students.is_at_college(&self.content.careers, id).into(),
            Fact::Studying => self.students.of(id).is_some().into(),
            Fact::Graduate => self.records.of(id).degree(&self.content.careers).is_some().into(),
            Fact::Owner => self.business_of(id).is_some().into(),
            Fact::WorksOutOfTown => {
                self.workforce.post(id).is_some_and(|it| it.opening.business.is_none()).into()
            }
            Fact::MonthsInArrears => self
                .households
                .id_of(id)
                .and_then(|it| self.debt(it))
                .map_or(0, |it| it.months)
                .into(),
            Fact::RentShare => self.households.home_of(id).map_or(0.0, |home| {
                rent_share(self.rent(home), self.household_income(self.households.members_with(id)))
            }),
        }
    }

    fn feeling(&self, subject: PersonId, other: PersonId, fact: Fact) -> f32 {
        match fact {
            Fact::Liked => self.feeling([subject, other]).warmth,
            Fact::Likes => self.feeling([other, subject]).warmth,
            Fact::Desired => self.feeling([subject, other]).spark,
            _ => self.feeling([subject, other]).spark.min(self.feeling([other, subject]).spark),
        }
    }

    fn table(&self, person: PersonId, table: AgeTable) -> f32 {
        let (sex, age) = (self.people[person].sex, self.people[person].age(self.now()));
        match table {
            AgeTable::Mortality => self.content.demography.mortality(sex, age),
            AgeTable::Fertility => self.content.demography.fertility(sex, age),
        }
    }

    fn held(&self, person: PersonId, state: StateId) -> Option<Held> {
        self.states.held(person, state).copied()
    }

    fn source(&self, person: PersonId, fact: Fact) -> Option<Seq> {
        let household = || self.households.of(person);
        match fact {
            Fact::State(state) => self.states.held(person, state).map(|held| held.cause),
            Fact::Courting | Fact::Married => self.people.union(person).map(|union| union.cause),
            Fact::Employed => self.workforce.last_change(person).map(|(_, cause)| cause),
            Fact::AtCollege | Fact::Studying => self.students.of(person).map(|study| study.cause),
            Fact::MonthsInArrears => {
                self.debt(self.households.id_of(person)?).map(|debt| debt.cause)
            }
            Fact::Smoke => self.causes_of(Lack::CleanAir, self.map[household()?.home?].tile).pop(),
            Fact::NoWater => {
                Some(self.civic.incident(self.outage_at_home(person).no_water?).began.entry)
            }
            Fact::Blackout => {
                Some(self.civic.incident(self.outage_at_home(person).no_power?).began.entry)
            }
            Fact::Housed => household().filter(|it| it.home.is_none()).map(|it| it.cause),
            _ => None,
        }
    }

    fn bond(&self, a: PersonId, b: PersonId) -> Option<Seq> {
        let union = self.people.union(a).filter(|union| union.other(a) == b);
        union.map(|union| union.cause).or_else(|| self.ties.between(a, b).map(|tie| tie.cause))
    }

    fn offer(&self, subject: PersonId, binding: Binding, mut to: impl FnMut(PersonId)) {
        let offer = |person| {
            if self.households.is_resident(person) {
                to(person);
            }
        };
        match binding {
            Binding::Relation(relation) => self.offer_related(subject, relation, offer),
            Binding::Search(Search::Acquaintances) => {
                self.feelings(subject).map(|(other, _)| other).for_each(offer)
            }
            Binding::Search(Search::Suitors) => {
                let known = self.feelings(subject).map(|(other, _)| other);
                known
                    .filter(|other| self.people.are_a_match([subject, *other], self.now()))
                    .for_each(offer);
            }
            Binding::Trigger => {}
        }
    }

    fn are_strangers(&self, a: PersonId, b: PersonId) -> bool {
        self.bond(a, b).is_none()
            && !self.households.live_together(a, b)
            && !self.people.are_close_family(a, b)
    }
}

impl World {
    fn outage_at_home(&self, person: PersonId) -> Outage {
        self.households.home_of(person).map(|home| self.outage_in(home)).unwrap_or_default()
    }

    fn offer_related(&self, subject: PersonId, relation: Relation, offer: impl FnMut(PersonId)) {
        match relation {
            Relation::Partner => self.people.partner(subject).into_iter().for_each(offer),
            Relation::Parent => self.people[subject].parents().for_each(offer),
            Relation::Child => self.people.children(subject).iter().copied().for_each(offer),
            Relation::Sibling => self.people.siblings(subject).into_iter().for_each(offer),
            Relation::Friend => self.ties.with_bond(subject, Bond::Friend).for_each(offer),
            Relation::Rival => self.ties.with_bond(subject, Bond::Rival).for_each(offer),
            Relation::Colleague => self.colleagues(subject).for_each(offer),
            Relation::Neighbour => self.neighbours(subject).for_each(offer),
        }
    }
}
