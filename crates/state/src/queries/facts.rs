//! What events can know about people.

use kinstead_careers::JobTerm;
use kinstead_civic::{Figure, Outage, Service};
use kinstead_daily_life::Bond;
use kinstead_economy::{Account, LotKind};
use kinstead_events::{
    ActiveState, AgeTable, Fact, PersonFacts, Relation, RoleBinding, RoleSearch,
};
use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq, Span, StateId};
use kinstead_genealogy::{Attraction, Sex};
use kinstead_government::{Department, Levy};
use kinstead_housing::rent_share;

use crate::State;

impl PersonFacts for State {
    fn seed(&self) -> Seed {
        self.luck()
    }

    fn now(&self) -> Minute {
        self.info.now
    }

    fn key(&self, person: PersonId) -> Key {
        self.people[person].key
    }

    fn born(&self, person: PersonId) -> Minute {
        self.people[person].born
    }

    fn fact(&self, id: PersonId, fact: Fact) -> f32 {
        let person = &self.people[id];
        let now = self.now();
        let union = || self.people.union(id);
        let home = || self.households.home_of(id).map(|home| self.map[home].tile);
        let district = || self.district_of(self.households.home_of(id)?);
        match fact {
            Fact::State(state) => self.active_states.get(id, state).is_some().into(),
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
            Fact::Commute => self.commute(id).map_or(0.0, |journey| journey.duration.0 as f32),
            Fact::Spirits => self.daily_life.resident(id).map_or(50.0, |life| life.spirits),
            Fact::DaysMissed => {
                self.daily_life.resident(id).map_or(0, |life| life.days_missed).into()
            }
            Fact::Liked
            | Fact::Likes
            | Fact::Spark
            | Fact::Desired
            | Fact::AgeGap
            | Fact::Likeness
            | Fact::BoundBy(_)
            | Fact::Fertility
            | Fact::Related
            | Fact::Tied
            | Fact::Housemate
            | Fact::SchooledAlike
            | Fact::CouldTakeOver
            | Fact::Befriended => 0.0,
            Fact::MonthsSaved => self.months_saved(id),
            Fact::Wage => self.wage_of(id).map_or(0.0, |it| it.as_dollars() as f32),
            Fact::JobTaste => {
                let post = self.workforce.post(id);
                post.and_then(|it| self.job_term(id, it.opening, JobTerm::Taste)).unwrap_or(50.0)
            }
            Fact::HeavyWork => {
                let post = self.workforce.post(id);
                post.is_some_and(|it| self.content.careers.jobs[it.opening.job].is_heavy).into()
            }
            Fact::CanHaveChildren => match self.people.partner(id) {
                Some(partner) => (self.people[partner].sex != person.sex).into(),
                None => (person.attraction != Attraction::SameSex).into(),
            },
            Fact::CanRise => self.next_rank(id).is_some_and(|it| it.places > 0).into(),
            Fact::ReadyToRise => self.next_rank(id).is_some_and(|it| it.lacking.is_empty()).into(),
            Fact::BusinessesInTown => self.businesses.open().count() as f32,
            Fact::KinInTown => {
                self.near_kin(id).filter(|it| self.households.is_resident(*it)).count() as f32
            }
            Fact::YoungestChild => {
                let children = self.people.children(id).iter().map(|it| &self.people[*it]);
                children.filter(|it| it.is_alive()).map(|it| it.age(now)).min().unwrap_or(200)
                    as f32
            }
            Fact::OwnChildrenWished => usize::from(person.children_wished)
                .saturating_sub(self.people.children(id).len())
                as f32,
            Fact::WorksLate => {
                let opening = self.workforce.post(id).map(|it| it.opening);
                let shift = opening.map(|it| self.content.careers.jobs[it.job].shift(it.turn));
                shift.is_some_and(|it| it.hours()[1] > Span::HOUR * 20).into()
            }
            Fact::Smoke => self.households.home_of(id).map_or(0.0, |it| self.smoke_at(it)),
            Fact::Powered => {
                let is_connected = self.households.home_of(id).is_some_and(|it| !self.is_dark(it));
                (is_connected && self.outage_at_home(id).no_power.is_none()).into()
            }
            Fact::NoWater => self.outage_at_home(id).no_water.is_some().into(),
            Fact::Blackout => self.outage_at_home(id).no_power.is_some().into(),
            Fact::Policed => {
                let cover = district().map(|it| self.civic.cover_in(it, Service::Police));
                (cover.unwrap_or_else(|| self.civic.cover(Service::Police)) > 0.5).into()
            }
            Fact::Crime => self.civic.read_figure(self.civic_context(), Figure::Crime),
            Fact::Health => self.civic.read_figure(self.civic_context(), Figure::Health),
            Fact::LocalTrust => district().map_or_else(
                || self.civic.read_figure(self.civic_context(), Figure::Trust),
                |it| self.civic.districts()[it].trust,
            ),
            Fact::LandValue => home().map_or(0, |home| self.land().value(home)) as f32,
            Fact::Tax => self.ledger.tax.into(),
            Fact::ShortOfSchooling => self.shortfall_for(Department::Schools, id),
            Fact::ShortOfDoctors => self.shortfall_for(Department::Health, id),
            Fact::ShortOfPolice => self.shortfall_for(Department::Police, id),
            Fact::ShortOfFireCover => self.shortfall_for(Department::Fire, id),
            Fact::BadWater => self.shortfall_for(Department::Water, id),
            Fact::BadRoads => self.shortfall_for(Department::Roads, id),
            Fact::IllServed => {
                let shortfalls = Department::ESSENTIAL.map(|it| self.shortfall_for(it, id));
                shortfalls.iter().sum::<f32>() / shortfalls.len() as f32
            }
            Fact::Policing => self.standard(Department::Police, self.households.home_of(id)),
            Fact::Parks => self.standard(Department::Parks, self.households.home_of(id)),
            Fact::TaxBurden => self.tax_burden(id),
            Fact::BusinessTax => self.government.rate(Levy::Business).into(),
            Fact::WaitingForADoctor => self.waiting_list.contains_key(&id).into(),
            Fact::OwnsWorks => {
                let ground = self.business_of(id).map(|it| self.blueprint(it).premises.ground());
                (ground == Some(LotKind::Industrial)).into()
            }
            Fact::MayStand => self.may_stand(id).into(),
            Fact::Thermostat => self.census.latest().thermostat,
            Fact::AtCollege => self.students.is_at_college(&self.content.careers, id).into(),
            Fact::Studying => self.students.of(id).is_some().into(),
            Fact::Graduate => self.careers.of(id).degree(&self.content.careers).is_some().into(),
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
            Fact::RentShare => self.households.id_of(id).map_or(0.0, |it| {
                rent_share(
                    self.housing_cost(it),
                    self.household_income(&self.households[it].members),
                )
            }),
            Fact::OwnsHome => self.own_home(id).is_some().into(),
            Fact::SpareHomes => self.spare_homes(id).count() as f32,
            Fact::Equity => self.own_home(id).map_or(100.0, |(it, _)| {
                (100.0 * self.equity_in(it).0 as f32 / self.price_of(it).0.max(1) as f32)
                    .max(-100.0)
            }),
            Fact::Worth => {
                let couple = Vec::from_iter(self.people.spouse(id).into_iter().chain([id]));
                self.worth_of(&couple).net().as_dollars() as f32
            }
            Fact::YearsInHome => self.households.of(id).map_or(0.0, |it| (now - it.since).years()),
            Fact::RoomEach => self.dwelling_of(id).map_or(0.0, |it| {
                (self.floor_area(it) / self.households.members_with(id).len()).min(200) as f32
            }),
            Fact::Standing => self.fortunes.of(id).standing(),
            Fact::Aptitude => self.people.aptitude(id, self.seed()),
            Fact::Marks if person.is_adult(now) => {
                self.careers.of(id).abilities.marks(&self.content.careers)
            }
            Fact::Marks => self.promise_of(id).points(),
            Fact::GraduateParents => {
                person.parents().filter(|it| self.fact(*it, Fact::Graduate) > 0.0).count() as f32
            }
            Fact::PartnerIncome => self
                .custody()
                .with_partner(id)
                .get(1)
                .map_or(0.0, |it| self.monthly_income(*it).as_dollars() as f32),
            Fact::PartTime => self.workforce.post(id).is_some_and(|it| it.pay.is_part_time).into(),
            Fact::HasWill => self.named_heir(id).is_some().into(),
            Fact::MonthsOfProfit
            | Fact::Margin
            | Fact::SellingOut
            | Fact::TradeSlack
            | Fact::Thriving
            | Fact::PostsUnfilled
            | Fact::PayPremium
            | Fact::TillMonths => self.business_fact(id, fact),
        }
    }

    fn feeling(&self, subject: PersonId, other: PersonId, fact: Fact) -> f32 {
        let [a, b] = [subject, other].map(|it| &self.people[it]);
        match fact {
            Fact::AgeGap => (a.born - b.born).years().abs(),
            Fact::Likeness => self.likeness([subject, other]),
            Fact::BoundBy(state) => self
                .active_states
                .get(subject, state)
                .is_some_and(|it| it.with == Some(other))
                .into(),
            Fact::Fertility => {
                let mut orders = [[subject, other], [other, subject]].into_iter();
                let parents = orders.find(|[mother, father]| {
                    self.people.may_conceive(*mother, *father, self.now())
                });
                parents.map_or(0.0, |[mother, _]| {
                    1000.0 * self.table_rate(mother, AgeTable::Fertility)
                })
            }
            Fact::SchooledAlike => {
                let went =
                    |it| self.fact(it, Fact::Graduate) + self.fact(it, Fact::AtCollege) > 0.0;
                (went(subject) == went(other)).into()
            }
            Fact::CouldTakeOver => {
                self.business_of(subject).is_some_and(|it| self.can_take_over(other, it)).into()
            }
            Fact::Related => self.people.are_close_family(subject, other).into(),
            Fact::Tied => self.cause_of_bond(subject, other).is_some().into(),
            Fact::Befriended => {
                self.ties.between(subject, other).is_some_and(|it| it.bond == Bond::Friend).into()
            }
            Fact::Housemate => self.households.live_together(subject, other).into(),
            Fact::Liked => self.feeling([subject, other]).warmth,
            Fact::Likes => self.feeling([other, subject]).warmth,
            Fact::Desired => self.feeling([subject, other]).spark,
            _ => self.feeling([subject, other]).spark.min(self.feeling([other, subject]).spark),
        }
    }

    fn table_rate(&self, person: PersonId, table: AgeTable) -> f32 {
        let sex = self.people[person].sex;
        let age = self.people[person].age(self.now());
        match table {
            AgeTable::Mortality => self.content.demography.mortality(sex, age),
            AgeTable::Fertility => self.content.demography.fertility(sex, age),
        }
    }

    fn active_state(&self, person: PersonId, state: StateId) -> Option<ActiveState> {
        self.active_states.get(person, state).copied()
    }

    fn causes_of_fact(&self, person: PersonId, fact: Fact) -> Vec<Seq> {
        match fact {
            Fact::Spirits => self.causes_of_spirits(person),
            Fact::Savings => self.causes_of_savings(person),
            Fact::MonthsSaved => self.causes_of_months_saved(person),
            Fact::RentShare => self.causes_of_rent_share(person),
            Fact::Equity => self.causes_of_equity(person),
            Fact::TaxBurden => self.causes_of_high_tax(),
            Fact::ShortOfSchooling => self.causes_of_shortfall(Department::Schools),
            Fact::ShortOfDoctors | Fact::WaitingForADoctor => {
                self.causes_of_shortfall(Department::Health)
            }
            Fact::ShortOfPolice => self.causes_of_shortfall(Department::Police),
            Fact::ShortOfFireCover => self.causes_of_shortfall(Department::Fire),
            Fact::BadWater => self.causes_of_shortfall(Department::Water),
            Fact::IllServed => {
                let lacking = Department::ESSENTIAL
                    .into_iter()
                    .filter(|it| self.shortfall_for(*it, person) > 0.0);
                lacking.flat_map(|it| self.causes_of_shortfall(it)).collect()
            }
            Fact::BadRoads => self.causes_of_shortfall(Department::Roads),
            Fact::Parks => self
                .households
                .home_of(person)
                .map(|it| self.causes_of_parks(it))
                .unwrap_or_default(),
            _ => Vec::from_iter(self.cause_of_fact(person, fact)),
        }
    }

    fn cause_of_bond(&self, a: PersonId, b: PersonId) -> Option<Seq> {
        let union = self.people.union(a).filter(|union| union.other(a) == b);
        union.map(|union| union.cause).or_else(|| self.ties.between(a, b).map(|tie| tie.cause))
    }

    fn for_each_candidate(
        &self,
        subject: PersonId,
        binding: RoleBinding,
        mut to: impl FnMut(PersonId),
    ) {
        let offer = |person| {
            if self.households.is_resident(person) {
                to(person);
            }
        };
        match binding {
            RoleBinding::Relation(relation) => self.offer_related(subject, relation, offer),
            RoleBinding::Search(RoleSearch::Acquaintances) => {
                self.feelings(subject).map(|(other, _)| other).for_each(offer)
            }
            RoleBinding::Search(RoleSearch::Suitors) => {
                let known = self.feelings(subject).map(|(other, _)| other);
                known
                    .filter(|other| self.people.are_a_match([subject, *other], self.now()))
                    .for_each(offer);
            }
            RoleBinding::Search(RoleSearch::Temptations) => {
                let known = self.feelings(subject).map(|(other, _)| other);
                let is_new = |other: &PersonId| self.people.partner(subject) != Some(*other);
                known
                    .filter(is_new)
                    .filter(|other| self.people.would_be_a_match([subject, *other], self.now()))
                    .for_each(offer);
            }
            RoleBinding::Search(RoleSearch::Remembered) => {
                self.memories(subject).into_iter().filter_map(|(it, _)| it.toward).for_each(offer)
            }
            RoleBinding::Search(RoleSearch::Concerns) => {
                self.active_states.of(subject).iter().filter_map(|it| it.with).for_each(offer)
            }
            RoleBinding::Trigger => {}
        }
    }

    fn are_strangers(&self, a: PersonId, b: PersonId) -> bool {
        self.cause_of_bond(a, b).is_none()
            && !self.households.live_together(a, b)
            && !self.people.are_close_family(a, b)
    }
}

impl State {
    /// How alike two people are by nature: 100, less the mean difference between their traits.
    pub fn likeness(&self, [a, b]: [PersonId; 2]) -> f32 {
        self.people[a].traits.likeness(self.people[b].traits)
    }

    fn months_saved(&self, person: PersonId) -> f32 {
        let rent = self.households.id_of(person).map(|it| self.housing_cost(it));
        let outlay =
            self.cost_of_needs(self.households.members_with(person)) + rent.unwrap_or_default();
        (self.household_savings(person).0 as f32 / outlay.0.max(1) as f32).min(200.0)
    }

    fn near_kin(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let children = self.people.children(person).iter().copied();
        self.people[person].parents().chain(children).chain(self.people.siblings(person))
    }

    pub(super) fn outage_at_home(&self, person: PersonId) -> Outage {
        self.households.home_of(person).map(|home| self.outage_in(home)).unwrap_or_default()
    }

    fn colleagues(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let staff =
            self.workforce.employer(person).into_iter().flat_map(|it| self.workforce.staff(it));
        staff.filter(move |it| *it != person)
    }

    /// Everyone in the same building or in one within a tile of it.
    fn neighbours(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let home = self.households.home_of(person).map(|home| self.map[home].tile);
        let around =
            home.into_iter().flat_map(|tile| tile.offset([-1, -1]).area_to(tile.offset([1, 1])));
        around.filter_map(|tile| self.map.building_at(tile)).flat_map(|it| self.residents_of(it))
    }

    fn offer_related(&self, subject: PersonId, relation: Relation, offer: impl FnMut(PersonId)) {
        match relation {
            Relation::Partner => self.people.partner(subject).into_iter().for_each(offer),
            Relation::Parent => self.people[subject].parents().for_each(offer),
            Relation::Child => self.people.children(subject).iter().copied().for_each(offer),
            Relation::Sibling => self.people.siblings(subject).into_iter().for_each(offer),
            Relation::Friend => self.ties.with_bond(subject, Bond::Friend).for_each(offer),
            Relation::Rival => self.ties.with_bond(subject, Bond::Rival).for_each(offer),
            Relation::Family => self
                .people
                .partner(subject)
                .into_iter()
                .chain(self.near_kin(subject))
                .for_each(offer),
            Relation::Close => self
                .near_kin(subject)
                .chain(self.ties.with_bond(subject, Bond::Friend))
                .for_each(offer),
            Relation::Colleague => self.colleagues(subject).for_each(offer),
            Relation::Officer => self
                .police_station_for(subject)
                .into_iter()
                .flat_map(|it| self.on_duty(it))
                .for_each(offer),
            Relation::Neighbour => self.neighbours(subject).for_each(offer),
        }
    }
}
