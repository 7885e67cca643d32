//! Settling a new town: its people first, and then businesses and a map that fit them.

use kinstead_careers::SCHOOL_AGES;
use kinstead_civic::Civic;
use kinstead_economy::{Account, Ground, Premises, Purpose, Settlers, deal_homes};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BlueprintId, BuildingId, Cents, Key, Minute, PersonId, Seq};
use kinstead_genealogy::Room;
use kinstead_world_grid::classic::{Tenant, Valley};
use kinstead_world_grid::{Brief, Siting, plan_town};

use crate::World;
use crate::founding::OPENING;
use crate::history::{FEWEST_ELSEWHERE, Possessions, Storied};
use crate::seams::{Destination, presence};

/// A business to open, with its size.
type Trade = (BlueprintId, u8);
type Plan = (Trade, BuildingId);

impl World {
    /// `build` is given the businesses and the number of dwellings that the settlers need, and
    /// returns a building for each business that there is room for.
    pub(crate) fn settle_town(
        &mut self,
        people: usize,
        storied: &Storied,
        build: impl FnOnce(&mut Self, &[Trade], usize) -> Vec<Option<BuildingId>>,
    ) {
        let founded =
            self.record(Entry::new(OPENING, self.content.kinds.town_founded, &[]).at(Place::Town));
        self.town.founded = founded;
        let treasury = self.content.terms.opening_treasury.0;
        self.ledger.transfer(Account::Outside, Account::Treasury, treasury, Purpose::Capital);
        // Events may read the census as people arrive, so there is a blank one until they all have.
        self.take_census();

        let households = self.draw_settlers(people, storied);
        let mut plans: Vec<Plan> = Vec::new();
        if !households.is_empty() {
            let (trades, settlers) =
                (self.trades_for(&households), households.iter().map(Vec::len).sum());
            let dwellings = self.content.demography.dwellings_for(settlers, households.len());
            let workplaces = build(self, &trades, dwellings);
            plans.extend(
                trades.into_iter().zip(workplaces).filter_map(|(trade, at)| Some((trade, at?))),
            );
        }
        self.move_in(&households, &plans, founded);
        for (person, possessions) in storied {
            self.take_up_past(*person, possessions);
        }
        self.begin_play();
    }

    fn move_in(&mut self, households: &[Vec<PersonId>], plans: &[Plan], founded: Seq) {
        self.map.buildings().ids().for_each(|building| self.index_home(building));
        self.deal_trades(households, plans);
        // Schools must be there for the children to find, and founders for the other businesses.
        let (private, public): (Vec<Plan>, _) = plans
            .iter()
            .partition(|((trade, _), _)| self.content.trades.all[*trade].sells.is_some());
        public.into_iter().for_each(|plan| self.establish(plan, founded));
        for (party, home) in households.iter().zip(self.first_homes(households)) {
            let to = home.map_or(Destination::Homeless, Destination::Dwelling);
            self.relocate(party, to, [founded]);
        }
        private.into_iter().for_each(|plan| self.establish(plan, founded));
        self.settle_one_by_one();
    }

    /// Takes stock of the town, and lives the night before its first morning.
    fn begin_play(&mut self) {
        self.elsewhere.target = self.elsewhere.living().max(FEWEST_ELSEWHERE);
        self.plan_year_elsewhere();
        (self.census, self.town.title) = (Default::default(), self.title());
        self.take_census();
        self.civic = Civic::new(&self.content.civic, OPENING);
        self.survey();
        self.take_reading();
        self.settle();
        self.count_commuters();
        self.tend_signs();
        self.refresh_everyday_life();
        self.live_until(OPENING);
        self.town.play_began = self.log.next_seq();
    }

    /// A settler keeps what they had. Anyone who stays behind goes on with a coarse life.
    fn take_up_past(&mut self, person: PersonId, Possessions { savings, things }: &Possessions) {
        if self.households.is_resident(person) {
            let account = Account::Person(person);
            let imagined = self.ledger.balance(account);
            self.ledger.transfer(account, Account::Outside, imagined, Purpose::Migration);
            self.ledger.transfer(Account::Outside, account, *savings, Purpose::Migration);
            self.days.unpack(&self.content.daily, person, things);
        } else {
            self.ties.forget(person);
            self.students.leave(person);
            self.coarsen(person);
        }
    }

    fn draw_settlers(&mut self, people: usize, storied: &Storied) -> Vec<Vec<PersonId>> {
        let room = Room { people, dwellings: self.map.dwellings() };
        let mut dice = self.dice(Key(0), "settlers");
        self.elsewhere.take_settlers(
            &self.people,
            &self.content.demography,
            self.town.now,
            &mut dice,
            room,
            |person| storied.contains_key(&person),
        )
    }

    fn trades_for(&self, households: &[Vec<PersonId>]) -> Vec<Trade> {
        let content = &self.content;
        let mut settlers = Settlers::default();
        for id in households.iter().flatten().copied() {
            let (age, is_adult) = (self.people[id].age(OPENING), self.people[id].is_adult(OPENING));
            let age_group = content.terms.age_group(age, is_adult);
            settlers.add(age_group, self.is_in_labour_force(id), SCHOOL_AGES.contains(&age));
        }
        let mut dice = self.dice(Key(0), "trades");
        settlers.businesses(&content.trades, &content.terms, (self.seed(), OPENING), &mut dice)
    }

    /// Lays out a town on wild land.
    pub(crate) fn build_for(
        &mut self,
        trades: &[Trade],
        dwellings: usize,
    ) -> Vec<Option<BuildingId>> {
        let premises = trades.iter().map(|(trade, _)| self.content.trades.all[*trade].premises);
        let brief = Brief {
            dwellings,
            workplaces: premises.map(|it| (siting(it), presence(it))).collect(),
            plant_capacity: self.content.town.zoning.plant_capacity(),
            built: Minute(0),
        };
        plan_town(&mut self.map, self.town.seed, &brief)
    }

    /// Puts the businesses into a board's premises, and builds beyond it for the public ones, the
    /// farms and those that are left over.
    pub(crate) fn move_into(
        &mut self,
        mut valley: Valley,
        trades: &[Trade],
    ) -> Vec<Option<BuildingId>> {
        let tenant = |(trade, size): &Trade| {
            let blueprint = &self.content.trades.all[*trade];
            Tenant {
                presence: presence(blueprint.premises),
                staff: blueprint.headcount(*size),
                takes_a_lot: blueprint.sells.is_some()
                    && blueprint.premises.ground() != Ground::Rural,
            }
        };
        let workplaces = valley.house(&Vec::from_iter(trades.iter().map(tenant)), Minute(0));
        valley.light(&self.content.town);
        self.map = valley.map;
        workplaces
    }

    /// Gives the adults who have no working past one in the jobs that the town will have.
    fn deal_trades(&mut self, households: &[Vec<PersonId>], plans: &[Plan]) {
        let positions = plans
            .iter()
            .flat_map(|((trade, size), _)| self.content.trades.all[*trade].positions(*size));
        let mut dice = self.dice(Key(0), "first trades");
        let mut jobs: Vec<_> =
            positions.flat_map(|(job, count)| std::iter::repeat_n(*job, *count)).collect();
        jobs.sort_by_cached_key(|_| dice.key());
        let mut adults: Vec<_> =
            households.iter().flat_map(|it| self.custody().adults(it)).collect();
        // The old come last, so that those who will work cover the jobs between them.
        adults.sort_by_key(|adult| {
            self.content.terms.age_group(self.people[*adult].age(OPENING), true)
        });
        for (adult, job) in adults.into_iter().zip(jobs.into_iter().cycle()) {
            self.imagine_past(adult, job);
        }
    }

    fn first_homes(&self, households: &[Vec<PersonId>]) -> Vec<Option<BuildingId>> {
        let buildings = self.map.buildings().iter();
        let dwellings = buildings.flat_map(|(id, it)| std::iter::repeat_n(id, it.dwellings()));
        let earnings = |person: &PersonId| {
            let wage = self.records.of(*person).earning_power(&self.content.careers);
            wage.filter(|_| self.is_in_labour_force(*person))
                .unwrap_or_else(|| self.benefits(*person))
        };
        let means: Vec<Cents> = households.iter().map(|it| it.iter().map(earnings).sum()).collect();
        let mut dice = self.dice(Key(0), "first homes");
        deal_homes(dwellings.collect(), |home| self.rent(home), &means, &mut dice)
    }

    /// Opens a business as a going concern, with a name and a reserve.
    fn establish(&mut self, ((trade, size), building): Plan, founded: Seq) {
        let mut key = self.map[building].key();
        // A business on a lot cannot outgrow it, to take on those whom unlucky neighbours lay off.
        if self.map.lot(self.map[building].tile).is_some() {
            key = self.content.terms.lucky_key(key, self.seed(), OPENING);
        }
        let founder = self.find_founder(trade, building);
        let id = self.open_business_as(key, (trade, size), building, founder, founded);
        let mut dice = self.dice(key, "run of profit");
        self.businesses[id].backdate(&mut dice);

        let till = Account::Business(id);
        let sum = self.content.terms.endowment(self.blueprint(id), size, self.ledger.balance(till));
        self.ledger.transfer(Account::Outside, till, sum, Purpose::Capital);
    }
}

fn siting(premises: Premises) -> Siting {
    match (premises, premises.ground()) {
        (Premises::Clinic | Premises::School | Premises::Park | Premises::Cemetery, _) => {
            Siting::Neighbourhood
        }
        (
            Premises::Waterworks | Premises::Substation | Premises::Relay | Premises::Firehouse,
            _,
        ) => Siting::Neighbourhood,
        (_, Ground::Town) => Siting::HighStreet,
        (_, Ground::Industrial) => Siting::Industrial,
        (_, Ground::Rural) => Siting::Rural,
    }
}
