//! Settling a new town: its people first, and then businesses and a map that fit them.

use kinstead_careers::SCHOOL_AGES;
use kinstead_civic::Civic;
use kinstead_classic::{Tenant, Valley};
use kinstead_economy::{Account, LotKind, Premises, Purpose, SettlerCounts, assign_homes};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BlueprintId, BuildingId, Cents, Key, Minute, PersonId, Seq, Span};
use kinstead_genealogy::TownCapacity;
use kinstead_world_grid::{Siting, TownRequirements, plan_town};

use kinstead_state::Census;
use kinstead_state::history::{FEWEST_ELSEWHERE, Possessions, SettlerPossessions};

use super::OPENING;
use crate::World;
use crate::consequence::{Consequence, Destination, Movers};
use crate::systems::business::openings::{self, NewBusiness};
use crate::systems::civic::construction::presence;
use crate::systems::civic::{census, survey};
use crate::systems::daily_life::turns;
use crate::systems::family::{elsewhere, migration};
use crate::systems::housing::vacancies;
use crate::systems::work::schools;

/// A business to open, with its size.
type Trade = (BlueprintId, u8);
type Plan = (Trade, BuildingId);

impl World {
    /// `build` is given the businesses and the number of dwellings that the settlers need, and
    /// returns a building for each business that there is room for.
    pub(super) fn settle_town(
        &mut self,
        people: usize,
        belongings: &SettlerPossessions,
        build: impl FnOnce(&mut Self, &[Trade], usize) -> Vec<Option<BuildingId>>,
    ) {
        let entry = Entry::new(OPENING, self.content.kinds.town_founded, &[]).at(Place::Town);
        let founded = self.state.edit().log.append(entry);
        self.state.edit().info.founded = founded;
        let treasury = self.content.economy.opening_treasury.0;
        self.state.edit().ledger.transfer(
            Account::Outside,
            Account::Treasury,
            treasury,
            Purpose::Capital,
        );
        // Events may read the census as people arrive, so there is a blank one until they all have.
        self.run(census::take);

        let households = self.draw_settlers(people, belongings);
        let mut plans: Vec<Plan> = Vec::new();
        if !households.is_empty() {
            let trades = self.trades_for(&households);
            let settlers = households.iter().map(Vec::len).sum();
            let dwellings = self.content.demography.dwellings_for(settlers, households.len());
            let workplaces = build(self, &trades, dwellings);
            plans.extend(
                trades.into_iter().zip(workplaces).filter_map(|(trade, at)| Some((trade, at?))),
            );
        }
        self.move_in(&households, &plans, founded);
        for (person, possessions) in belongings {
            self.take_up_past(*person, possessions);
        }
        self.endow_settlers(&households, founded);
        self.begin_play();
    }

    fn move_in(&mut self, households: &[Vec<PersonId>], plans: &[Plan], founded: Seq) {
        self.run_each(self.map().buildings().ids(), vacancies::relist);
        self.deal_trades(households, plans);
        // Schools must be there for the children to find, and founders for the other businesses.
        let (private, public): (Vec<Plan>, _) = plans.iter().partition(|((trade, _), _)| {
            self.content.businesses.blueprints[*trade].sells.is_some()
        });
        public.into_iter().for_each(|plan| self.establish(plan, founded));
        for (party, home) in households.iter().zip(self.first_homes(households)) {
            let to = home.map_or(Destination::Homeless, Destination::Dwelling);
            self.dispatch(Consequence::moving(Movers::Party(party[..].into()), to, founded));
        }
        private.into_iter().for_each(|plan| self.establish(plan, founded));
        self.flush_one_by_one();
    }

    /// Takes stock of the town, and lives the night before its first morning.
    fn begin_play(&mut self) {
        self.state.edit().elsewhere.target = self.elsewhere().living().max(FEWEST_ELSEWHERE);
        self.run(elsewhere::plan_year);
        self.state.edit().info.title = self.title();
        **self.state.edit().civic = Civic::new(&self.content.civic, OPENING);
        self.run(survey::take);
        **self.state.edit().census = Census::default();
        self.run(census::take);
        self.run(survey::take_reading);
        // Settlers come with their minds made up about what they want.
        self.settle_decisions(OPENING + Span::DAY);
        self.flush();
        self.open_month();
        self.run(|town| turns::take_until(town, OPENING));
        self.state.edit().info.play_began = self.log().next_seq();
    }

    /// A settler keeps what they had. Anyone who stays behind goes on with a coarse life.
    fn take_up_past(&mut self, person: PersonId, Possessions { savings, things }: &Possessions) {
        if self.households().is_resident(person) {
            let account = Account::Person(person);
            let imagined = self.ledger().balance(account);
            self.state.edit().ledger.transfer(
                account,
                Account::Outside,
                imagined,
                Purpose::Migration,
            );
            self.state.edit().ledger.transfer(
                Account::Outside,
                account,
                *savings,
                Purpose::Migration,
            );
            self.state.edit().daily_life.set_belongings(&self.content.daily, person, things);
        } else {
            self.state.edit().ties.forget(person);
            self.state.edit().students.leave(person);
            self.run(|town| migration::keep_lasting_states(town, person));
        }
    }

    fn draw_settlers(
        &mut self,
        people: usize,
        belongings: &SettlerPossessions,
    ) -> Vec<Vec<PersonId>> {
        let room = TownCapacity { people, dwellings: self.map().dwellings() };
        let mut dice = self.dice(Key(0), "settlers");
        let edit = self.state.edit();
        edit.elsewhere.take_settlers(
            edit.people,
            &self.content.demography,
            OPENING,
            &mut dice,
            room,
            |person| belongings.contains_key(&person),
        )
    }

    fn trades_for(&self, households: &[Vec<PersonId>]) -> Vec<Trade> {
        let content = &self.content;
        let mut settlers = SettlerCounts::default();
        for id in households.iter().flatten().copied() {
            let age = self.people()[id].age(OPENING);
            let is_adult = self.people()[id].is_adult(OPENING);
            let age_group = content.economy.age_group(age, is_adult);
            settlers.add(age_group, self.is_in_labour_force(id), SCHOOL_AGES.contains(&age));
        }
        let mut dice = self.dice(Key(0), "trades");
        settlers.businesses(
            &content.businesses,
            &content.economy,
            (self.seed(), OPENING),
            &mut dice,
        )
    }

    /// Lays out a town on wild land.
    pub(super) fn build_for(
        &mut self,
        trades: &[Trade],
        dwellings: usize,
    ) -> Vec<Option<BuildingId>> {
        let premises =
            trades.iter().map(|(trade, _)| self.content.businesses.blueprints[*trade].premises);
        let brief = TownRequirements {
            dwellings,
            workplaces: premises.map(|it| (siting(it), presence(it))).collect(),
            plant_capacity: self.content.town.zoning.plant_capacity(),
            built: Minute(0),
        };
        let seed = self.seed();
        plan_town(self.state.edit().map, seed, &brief)
    }

    /// Puts the businesses into a board's premises, and builds beyond it for the public ones, the
    /// farms and those that are left over.
    pub(super) fn move_into(
        &mut self,
        mut valley: Valley,
        trades: &[Trade],
    ) -> Vec<Option<BuildingId>> {
        let tenant = |(trade, size): &Trade| {
            let blueprint = &self.content.businesses.blueprints[*trade];
            Tenant {
                presence: presence(blueprint.premises),
                staff: blueprint.headcount(*size),
                takes_a_lot: blueprint.sells.is_some()
                    && blueprint.premises.ground() != LotKind::Rural,
            }
        };
        let workplaces =
            valley.place_tenants(&Vec::from_iter(trades.iter().map(tenant)), Minute(0));
        valley.build_power_plants(&self.content.town);
        **self.state.edit().map = valley.map;
        workplaces
    }

    /// Gives the adults who have no working past one in the jobs that the town will have.
    fn deal_trades(&mut self, households: &[Vec<PersonId>], plans: &[Plan]) {
        let positions = plans.iter().flat_map(|((trade, size), _)| {
            self.content.businesses.blueprints[*trade].positions(*size)
        });
        let mut dice = self.dice(Key(0), "first trades");
        let mut jobs: Vec<_> =
            positions.flat_map(|(job, count)| std::iter::repeat_n(*job, *count)).collect();
        jobs.sort_by_cached_key(|_| dice.key());
        let mut adults: Vec<_> =
            households.iter().flat_map(|it| self.custody().adults(it)).collect();
        // The old come last, so that those who will work cover the jobs between them.
        adults.sort_by_key(|adult| {
            self.content.economy.age_group(self.people()[*adult].age(OPENING), true)
        });
        for (adult, job) in adults.into_iter().zip(jobs.into_iter().cycle()) {
            self.run(|town| schools::imagine_career(town, adult, job));
        }
    }

    fn first_homes(&self, households: &[Vec<PersonId>]) -> Vec<Option<BuildingId>> {
        let buildings = self.map().buildings().iter();
        let dwellings = buildings.flat_map(|(id, it)| std::iter::repeat_n(id, it.dwellings()));
        let earnings = |person: &PersonId| {
            let wage = self.careers().of(*person).earning_power(&self.content.careers);
            wage.filter(|_| self.is_in_labour_force(*person))
                .unwrap_or_else(|| self.benefits(*person))
        };
        let means: Vec<Cents> = households.iter().map(|it| it.iter().map(earnings).sum()).collect();
        let mut dice = self.dice(Key(0), "first homes");
        assign_homes(dwellings.collect(), |home| self.rent(home), &means, &mut dice)
    }

    /// Opens a business as a going concern, with a name and a reserve.
    fn establish(&mut self, ((trade, size), building): Plan, founded: Seq) {
        let mut key = self.map()[building].key();
        // A business on a lot cannot outgrow it, to take on those whom unlucky neighbours lay off.
        if self.map().lot(self.map()[building].tile).is_some() {
            key = self.content.economy.lucky_key(key, self.seed(), OPENING);
        }
        let founder = self.find_founder(trade, building);
        let new = NewBusiness { key, trade, size, building, founder };
        let id = self.run(|town| openings::open(town, new, founded, None));
        let mut dice = self.dice(key, "run of profit");
        self.state.edit().businesses[id].backdate(&mut dice);

        let till = Account::Business(id);
        let sum = self.content.economy.opening_capital(
            self.blueprint(id),
            size,
            self.ledger().balance(till),
        );
        self.state.edit().ledger.transfer(Account::Outside, till, sum, Purpose::Capital);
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
        (_, LotKind::Town) => Siting::HighStreet,
        (_, LotKind::Industrial) => Siting::Industrial,
        (_, LotKind::Rural) => Siting::Rural,
    }
}
