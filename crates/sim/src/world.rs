//! Everything that a town is, and how to read it.

use std::collections::BTreeMap;
use std::sync::Arc;

use kinstead_careers::{Records, Schools, Students, Workforce};
use kinstead_civic::Civic;
use kinstead_daily_life::{Days, Interiors, Ties};
use kinstead_economy::{Arrears, Businesses, Ledger, Markets, Signs};
use kinstead_events::{Entry, FarPlace, Log, Place, Schedule, State, States};
use kinstead_foundation::{Dice, Key, Minute, PersonId, Seed, Seq};
use kinstead_genealogy::{Custody, Elsewhere, Households, People};
use kinstead_records::Persist;
use kinstead_world_grid::{Map, Title};

use crate::census::Census;
use crate::checkpoints::Checkpoints;
use crate::rule_periods::RulePeriods;
use crate::seams::{Earthworks, HeldEstate, Indexes, Pending, Receipt, Signposts};
use crate::{Act, Content};

/// Everyday life begins the night before, so that the first morning is a real one.
const EVE: Minute = Minute(-4 * 60);

/// One town, its people and its past. A clone is an independent branch, and is cheap beside a save.
#[derive(Clone, Debug)]
pub struct World {
    pub(crate) content: Arc<Content>,

    // Saved, each as a section.
    pub(crate) town: Town,
    pub(crate) people: People,
    pub(crate) elsewhere: Elsewhere,
    pub(crate) households: Households,
    pub(crate) states: States,
    pub(crate) ties: Ties,
    pub(crate) days: Days,
    pub(crate) interiors: Interiors<Receipt>,
    pub(crate) log: Log,
    pub(crate) map: Map,
    pub(crate) businesses: Businesses,
    pub(crate) workforce: Workforce,
    pub(crate) records: Records,
    pub(crate) schools: Schools,
    pub(crate) students: Students,
    pub(crate) ledger: Ledger,
    pub(crate) markets: Markets,
    pub(crate) arrears: Arrears,
    pub(crate) signs: Signs,
    pub(crate) census: Census,
    pub(crate) civic: Civic,
    pub(crate) held_estates: Vec<HeldEstate>,

    // Saved too, but no part of what the town is.
    pub(crate) rule_periods: RulePeriods,
    pub(crate) journal: Vec<Act>,
    pub(crate) checkpoints: Checkpoints,

    // Derived from those, and rebuilt on loading.
    pub(crate) schedule: Schedule,
    pub(crate) indexes: Indexes,
    /// Empty except in the middle of a tick or a command.
    pub(crate) pending: Pending,
}

#[derive(Clone, Debug, Persist)]
pub(crate) struct Town {
    pub(crate) seed: Seed,
    pub(crate) name: String,
    pub(crate) now: Minute,
    /// The first of the entries that set the town up, and the first after them.
    pub(crate) founded: Seq,
    pub(crate) play_began: Seq,
    /// Workers who have lost their road to work this month, each with the entry that is to blame.
    pub(crate) stranded: BTreeMap<PersonId, Seq>,
    /// Events that are decided on, and wait for two people to meet. Oldest first.
    pub(crate) trysts: Vec<Entry>,
    pub(crate) works: Earthworks,
    pub(crate) signposts: Signposts,
    /// The highest that it has had.
    pub(crate) title: Title,
}

impl World {
    /// A world with nobody and nothing in it.
    pub(crate) fn blank(content: Arc<Content>, seed: Seed, now: Minute) -> Self {
        let name = content.town.town_name(seed);
        Self {
            civic: Civic::new(&content.civic, now),
            rule_periods: RulePeriods::new(&content, now),
            content,
            town: Town {
                seed,
                name,
                now,
                founded: Seq(0),
                play_began: Seq(0),
                stranded: Default::default(),
                trysts: Vec::new(),
                works: Default::default(),
                signposts: Default::default(),
                title: Default::default(),
            },
            days: Days::new(EVE),
            interiors: Default::default(),
            people: Default::default(),
            elsewhere: Default::default(),
            households: Default::default(),
            states: Default::default(),
            ties: Default::default(),
            log: Default::default(),
            map: Map::wild(seed, 0),
            businesses: Default::default(),
            workforce: Default::default(),
            records: Default::default(),
            schools: Default::default(),
            students: Default::default(),
            ledger: Default::default(),
            markets: Default::default(),
            arrears: Default::default(),
            signs: Default::default(),
            census: Default::default(),
            held_estates: Vec::new(),
            journal: Vec::new(),
            checkpoints: Default::default(),
            schedule: Default::default(),
            indexes: Default::default(),
            pending: Default::default(),
        }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn seed(&self) -> Seed {
        self.town.seed
    }

    pub fn name(&self) -> &str {
        &self.town.name
    }

    pub fn now(&self) -> Minute {
        self.town.now
    }

    pub fn people(&self) -> &People {
        &self.people
    }

    pub fn households(&self) -> &Households {
        &self.households
    }

    pub fn states(&self) -> &States {
        &self.states
    }

    pub fn ties(&self) -> &Ties {
        &self.ties
    }

    pub fn days(&self) -> &Days {
        &self.days
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn businesses(&self) -> &Businesses {
        &self.businesses
    }

    pub fn workforce(&self) -> &Workforce {
        &self.workforce
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn schools(&self) -> &Schools {
        &self.schools
    }

    pub fn students(&self) -> &Students {
        &self.students
    }

    pub fn markets(&self) -> &Markets {
        &self.markets
    }

    /// Whether any of the states that someone is in passes a test.
    pub fn is_in_state(&self, person: PersonId, test: impl Fn(&State) -> bool) -> bool {
        self.states.of(person).iter().any(|held| test(&self.content.catalogue.states[held.state]))
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// How many people are alive off the map.
    pub fn living_elsewhere(&self) -> usize {
        self.elsewhere.living()
    }

    /// The first log entry after those that set the town up.
    pub fn play_began(&self) -> Seq {
        self.town.play_began
    }

    /// Whether an entry is about the town, or about someone during their latest stay in it.
    pub fn happened_in_town(&self, entry: &Entry) -> bool {
        let Some(subject) = entry.subject() else {
            return !matches!(entry.place, Some(Place::Far(_)));
        };
        let Some(stay) = self.households.stay(subject) else { return false };
        if stay.arrived < entry.minute {
            return stay.left.is_none_or(|left| entry.minute <= left);
        }
        // Only the latest stay is kept, so any before it are read from the log.
        let kinds = &self.content.kinds;
        let is_coming_or_going = |it: &&Entry| {
            let is_own_birth = it.kind == kinds.born && it.subject() == Some(subject);
            (is_own_birth || it.kind == kinds.arrived || it.kind == kinds.left_town)
                && !matches!(it.place, None | Some(Place::Far(_)))
        };
        let latest_first = self.log.of(subject).iter().rev().map(|seq| &self.log[*seq]);
        let last_move = latest_first.skip_while(|it| *it != entry).find(is_coming_or_going);
        last_move.is_some_and(|it| it.kind != kinds.left_town || it.minute == entry.minute)
    }

    /// The far town that a place is, or is in or near.
    pub fn far_town(&self, place: Place) -> Option<Place> {
        let Place::Far(index) = place else { return None };
        Some(match self.log.far_place(index) {
            FarPlace::Town(_) => place,
            FarPlace::Within(town, _) | FarPlace::Near(town) => Place::Far(*town),
        })
    }

    pub fn place_name(&self, place: Place) -> String {
        match place {
            Place::Town => self.name().to_owned(),
            Place::Building(building) => self.address(building),
            Place::Business(business) => self.businesses[business].name.clone(),
            Place::District(district) => self.civic.districts()[district].name.clone(),
            Place::OutOfTown => "a firm out of town".to_owned(),
            Place::Far(index) => match self.log.far_place(index) {
                FarPlace::Town(name) | FarPlace::Within(_, name) => name.clone(),
                FarPlace::Near(town) => {
                    format!("a firm near {}", self.place_name(Place::Far(*town)))
                }
            },
        }
    }

    /// Where a resident lives: their home or, with none, the town.
    pub(crate) fn abode(&self, person: PersonId) -> Option<Place> {
        Some(self.households.of(person)?.home.map_or(Place::Town, Place::Building))
    }

    pub(crate) fn custody(&self) -> Custody<'_> {
        Custody { people: &self.people, households: &self.households, now: self.now() }
    }

    /// The dice for one purpose of one thing, this minute.
    pub(crate) fn dice(&self, about: Key, purpose: &str) -> Dice {
        self.seed().dice(about, Key::of(purpose), self.now().0)
    }
}
