//! Everyone's everyday state, and the passing of its minutes.

mod roll;

use std::collections::BTreeMap;

use kinstead_foundation::{BusinessId, DenseMap, HouseholdId, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::site::Site;
use crate::turn::Turn;
use crate::wheel::Wheel;
use crate::{
    Counter, Duty, Feelings, Hearth, Life, Order, Place, Repertoire, Things, TownHooks, Usage,
};

/// Memory is asked for this many turns before it is read, which is about as long as it takes to come.
const AHEAD: usize = 2;

/// All that changes in everyday life.
#[derive(Clone, Debug, Persist)]
pub struct Days {
    /// Every turn up to this minute has been taken.
    pub(crate) now: Minute,
    pub(crate) lives: DenseMap<PersonId, Life>,
    pub(crate) duties: DenseMap<PersonId, Duty>,
    pub(crate) hearths: DenseMap<HouseholdId, Hearth>,
    pub(crate) venues: DenseMap<BusinessId, Site>,
    pub(crate) orders: BTreeMap<PersonId, Vec<Order>>,
    pub feelings: Feelings,
    pub(crate) things: Things,
    pub(crate) usage: Usage,
    #[persist(skip)]
    pub(crate) wheel: Wheel,
    /// Those who must leave where they are. It is empty between ticks.
    #[persist(skip)]
    pub(crate) uprooted: Vec<PersonId>,
}

impl Days {
    pub fn new(now: Minute) -> Self {
        Self {
            now,
            lives: Default::default(),
            duties: Default::default(),
            hearths: Default::default(),
            venues: Default::default(),
            orders: Default::default(),
            feelings: Default::default(),
            things: Default::default(),
            usage: Default::default(),
            wheel: Default::default(),
            uprooted: Default::default(),
        }
    }

    /// For a town that was stored when its content had these `counters`.
    pub fn follow_counters(&mut self, repertoire: &Repertoire, counters: &[Counter]) {
        for (_, hearth) in self.hearths.iter_mut() {
            hearth.follow_counters(counters, &repertoire.counters);
        }
    }

    /// Works out whose turn is when, after loading.
    pub fn rewind(&mut self) {
        self.wheel = Wheel::default();
        self.lives.iter().for_each(|(person, life)| self.wheel.add(person, life.activity.ends));
    }

    /// Takes every turn up to and including the minute `until`.
    pub fn run(&mut self, repertoire: &Repertoire, town: &mut dyn TownHooks, until: Minute) {
        let mut due = Vec::new();
        while self.now < until && !self.lives.is_empty() {
            self.now = self.now + Span::MINUTE;
            self.wheel.take(self.now, &mut due);
            for step in 0..due.len() + 2 * AHEAD {
                let [far, near, next] =
                    [0, AHEAD, 2 * AHEAD].map(|lag| due.get(step.wrapping_sub(lag)).copied());
                if let Some(person) = far {
                    self.lives.prefetch(person, size_of::<Life>());
                }
                if let Some(person) = near {
                    self.prefetch_around(repertoire, person);
                }
                if let Some(person) = next
                    && self.lives.get(person).is_some_and(|life| life.activity.ends == self.now)
                {
                    Turn::new(self, repertoire, town, person).take();
                }
            }
        }
        self.now = until;
    }

    /// Asks for what someone's turn will read besides their life, which should be at hand by now.
    fn prefetch_around(&self, repertoire: &Repertoire, person: PersonId) {
        let Some(life) = self.lives.get(person) else { return };
        self.hearths.prefetch(life.household(), size_of::<Hearth>());
        self.duties.prefetch(person, size_of::<Duty>());
        self.feelings.prefetch(person);
        if !repertoire.actions[life.activity.action].carrying.is_empty() {
            self.things.prefetch(person);
        }
    }

    pub fn life(&self, person: PersonId) -> Option<&Life> {
        self.lives.get(person)
    }

    pub fn duty(&self, person: PersonId) -> Option<Duty> {
        self.duties.get(person).copied()
    }

    pub fn hearth(&self, household: HouseholdId) -> Option<&Hearth> {
        self.hearths.get(household)
    }

    pub fn hearth_mut(&mut self, household: HouseholdId) -> Option<&mut Hearth> {
        self.hearths.get_mut(household)
    }

    pub fn things(&self) -> &Things {
        &self.things
    }

    pub fn usage(&self) -> &Usage {
        &self.usage
    }

    /// Who has arrived at a place and not left it, oldest first.
    pub fn present(&self, place: Place) -> impl Iterator<Item = PersonId> {
        let listed = self.site(place).into_iter().flat_map(|site| &site.present);
        listed
            .map(|(_, person)| *person)
            .filter(move |it| self.lives[*it].activity.is_in(place, self.now))
    }

    /// Whether two people are in one place, awake and off duty.
    pub fn are_together(&self, repertoire: &Repertoire, pair: [PersonId; 2]) -> bool {
        let [Some(a), Some(b)] = pair.map(|person| self.life(person)) else { return false };
        let is_free = |life: &Life| {
            life.activity.is_in(a.activity.place, self.now)
                && !life.is_asleep(repertoire, self.now)
                && self.now < life.free_until()
        };
        a.activity.place != Place::Away && is_free(a) && is_free(b)
    }

    pub(crate) fn site(&self, place: Place) -> Option<&Site> {
        match place {
            Place::Home(household) => self.hearths.get(household).map(|hearth| &hearth.site),
            Place::Business(business) => self.venues.get(business),
            Place::Away => None,
        }
    }

    pub(crate) fn site_mut(&mut self, place: Place) -> Option<&mut Site> {
        match place {
            Place::Home(household) => {
                self.hearths.get_mut(household).map(|hearth| &mut hearth.site)
            }
            Place::Business(business) => self.venues.get_mut(business),
            Place::Away => None,
        }
    }
}
