//! Starting a town: its past, its people, and then a map that fits them.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use kinstead_economy::{Account, Premises, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq, Span};
use kinstead_genealogy::Nature;
use kinstead_world_grid::{Brief, Map, Siting, plan_town, size_for};

use crate::history::{self, HistoryError};
use crate::seams::Destination;
use crate::world::Town;
use crate::{Content, Data, World};

/// A new town starts at seven on the first morning.
pub(crate) const OPENING: Minute = Minute(7 * 60);
/// Long enough for the youngest to have great-great-grandparents.
const YEARS_OF_ANCESTORS: i64 = 120;
/// Those from this age on are not counted on to work.
const PENSION_AGE: i32 = 65;
/// Bare land is as large as a town of this many people would get, and has as many waiting
/// elsewhere.
const ROOM_ON_BARE_LAND: usize = 2000;

/// What kind of town to start.
#[derive(Clone, Debug)]
pub struct Founding {
    pub seed: Seed,
    /// About how many residents, up to [`Founding::MOST_PEOPLE`]; 0 for bare land.
    pub people: usize,
    pub past: Past,
}

/// Where the people of a new town come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Past {
    /// The history that is built into the program.
    Shipped,
    /// A history in this folder.
    History(PathBuf),
    /// Families generated on the spot, who have ancestors but only the bare facts of a life.
    Pool,
}

#[derive(Debug)]
pub struct Founded {
    pub world: World,
    /// Why the history was not used, if one was asked for and a generated pool stood in.
    pub without_history: Option<HistoryError>,
}

impl Founding {
    pub const USUAL_PEOPLE: usize = 2000;
    pub const FEWEST_PEOPLE: usize = 10;
    pub const MOST_PEOPLE: usize = 100_000;
}

impl World {
    pub fn found(data: &Data, founding: &Founding) -> Founded {
        let (seed, people) = (founding.seed, founding.people.min(Founding::MOST_PEOPLE));
        let room = if people == 0 { ROOM_ON_BARE_LAND } else { people };
        let (window, without_history) = match history::window(data, &founding.past, seed, room) {
            Ok(window) => (window, None),
            Err(error) => (None, Some(error)),
        };
        let (mut world, storied) = window.unwrap_or_else(|| {
            (
                Self::with_ancestors(Arc::clone(&data.content), seed, history::living_for(room)),
                BTreeSet::new(),
            )
        });
        world.map = Map::wild(seed, size_for(room));
        world.settle_town(people, &storied);
        Founded { world, without_history }
    }

    /// A world with nobody and nothing in it.
    pub(crate) fn blank(content: Arc<Content>, seed: Seed, now: Minute) -> Self {
        let name = content.town.town_name(seed);
        Self {
            content,
            town: Town { seed, name, now, play_began: Seq(0), stranded: Default::default() },
            people: Default::default(),
            elsewhere: Default::default(),
            households: Default::default(),
            states: Default::default(),
            ties: Default::default(),
            log: Default::default(),
            map: Map::wild(seed, 0),
            businesses: Default::default(),
            workforce: Default::default(),
            ledger: Default::default(),
            census: Default::default(),
            journal: Vec::new(),
            schedule: Default::default(),
            indexes: Default::default(),
            pending: Default::default(),
        }
    }

    /// Lets founders live out generations elsewhere, until the opening morning.
    fn with_ancestors(content: Arc<Content>, seed: Seed, living: usize) -> Self {
        let mut world = Self::blank(content, seed, Minute(0) - Span::YEAR * YEARS_OF_ANCESTORS);
        let nature = Nature { seed, demography: &world.content.demography };
        world.elsewhere.target = living;
        world.elsewhere.add_founders(&mut world.people, nature, living, world.town.now);
        while world.now() < Minute(0) {
            let new_year = world.now().next(Span::YEAR);
            world.plan_year_elsewhere();
            while let Some(due) = world.elsewhere.next_due() {
                world.town.now = due;
                world.hear_from_elsewhere();
            }
            world.town.now = new_year;
            world.settle();
        }
        world.town.now = OPENING;
        world
    }

    fn settle_town(&mut self, people: usize, storied: &BTreeSet<PersonId>) {
        let founded =
            self.record(Entry::new(OPENING, self.content.kinds.town_founded, &[]).at(Place::Town));
        self.ledger.transfer(
            Account::Outside,
            Account::Treasury,
            self.content.terms.opening_treasury.0,
            Purpose::Capital,
        );
        // Events may read the census as people arrive, so there is a blank one until they all have.
        self.take_census();

        let households = self.choose_settlers(people, storied);
        if !households.is_empty() {
            self.build_for(&households, founded);
        }
        let mut dice = self.dice(Key(0), "first homes");
        for party in &households {
            let home = self.indexes.to_let.round_from(dice.key()).next();
            self.relocate(
                party,
                home.map_or(Destination::Homeless, Destination::Dwelling),
                Some(founded),
            );
            self.settle();
        }
        for person in storied.iter().copied() {
            if !self.households.is_resident(person) {
                self.ties.forget(person);
                self.coarsen(person);
            }
        }

        self.elsewhere.target = self.elsewhere.living().max(history::FEWEST_ELSEWHERE);
        self.plan_year_elsewhere();
        self.census = Default::default();
        self.take_census();
        self.settle();
        self.town.play_began = self.log.next_seq();
    }

    /// Draws households until there are enough people, those with a `storied` past first.
    fn choose_settlers(
        &mut self,
        people: usize,
        storied: &BTreeSet<PersonId>,
    ) -> Vec<Vec<PersonId>> {
        let mut dice = self.dice(Key(0), "settlers");
        let (mut households, mut taken) = (Vec::new(), BTreeSet::new());
        for anyone in [false, true] {
            // A last household may overshoot by a twentieth at most.
            let mut refused = 0;
            while taken.len() < people
                && refused < 100
                && let Some(party) = self.draw_household(
                    &mut dice,
                    |it| taken.contains(&it),
                    |it| anyone || storied.contains(&it),
                )
            {
                if taken.len() + party.len() > people + people / 20 {
                    refused += 1;
                    continue;
                }
                party.iter().for_each(|person| self.elsewhere.remove(*person, &self.people));
                taken.extend(party.iter().copied());
                households.push(party);
            }
        }
        households
    }

    fn build_for(&mut self, households: &[Vec<PersonId>], founded: Seq) {
        let content = Arc::clone(&self.content);
        let settlers = households.iter().flatten();
        let will_work = |it: &&PersonId| {
            self.is_in_labour_force(**it) && self.people[**it].age(OPENING) < PENSION_AGE
        };
        let positions = content.terms.positions_for(settlers.clone().filter(will_work).count());
        let trades = content.blueprints.for_a_town(positions, &mut self.dice(Key(0), "trades"));
        let brief = Brief {
            dwellings: content.demography.dwellings_for(settlers.count(), households.len()),
            workplaces: trades
                .iter()
                .map(|(trade, _)| siting(content.blueprints.all[*trade].premises))
                .collect(),
            built: Minute(0),
        };
        let workplaces = plan_town(&mut self.map, self.town.seed, &brief);
        for ((trade, size), building) in trades.into_iter().zip(workplaces) {
            if let Some(building) = building {
                self.open_business(trade, size, building, founded);
            }
        }
        self.map.buildings().ids().for_each(|building| self.index_home(building));
    }
}

fn siting(premises: Premises) -> Siting {
    match premises {
        Premises::Shop | Premises::Cafe | Premises::Inn | Premises::Office | Premises::Hall => {
            Siting::HighStreet
        }
        Premises::Clinic | Premises::School => Siting::Neighbourhood,
        Premises::Workshop | Premises::Warehouse => Siting::Industrial,
        Premises::Farm => Siting::Rural,
    }
}
