//! Everyone's everyday state, and what can be asked of it.

mod interruptions;
mod living;
mod orders;
mod rides;
mod roster;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use kinstead_foundation::{BusinessId, DenseMap, HouseholdId, Minute, PagedVec, PersonId};
use kinstead_records::Persist;

use self::interruptions::Interruption;
use self::orders::Directions;
pub use self::orders::{MOST_ORDERS, Order};
use crate::venues::Venues;
use crate::{
    Belonging, DailyContent, DailyStatistics, Duty, ErrandTarget, Feeling, Gathering,
    HouseholdState, Location, ResidentState,
};

/// The state of everyday life: every household's, with its members', and every venue's.
#[derive(Clone, Debug, Persist)]
#[persist(as = Days)]
pub struct DailyLife {
    /// Every turn up to this minute has been taken.
    pub(crate) now: Minute,
    #[persist(as = hearths)]
    pub(crate) households: DenseMap<HouseholdId, HouseholdState>,
    pub(crate) venues: Venues,
    /// Those who have orders, or are away from their duty because of one.
    pub(crate) directed: BTreeMap<PersonId, Directions>,
    /// Those that are planned, under way or lately over, in the order of their planning.
    pub(crate) gatherings: Vec<Gathering>,
    #[persist(as = usage)]
    pub(crate) statistics: DailyStatistics,
    #[persist(skip)]
    pub(crate) households_of: PagedVec<PersonId, Option<HouseholdId>, 4096>,
    /// Everyone who is somewhere other than their own home, by place and then age. No turn reads it,
    /// so it is listed only in a minute when someone asks.
    #[persist(skip)]
    visitors: OnceLock<Arc<[(Location, i32, PersonId)]>>,
    /// Who must stop what they are doing, and which venues have shut. Both are empty between ticks.
    #[persist(skip)]
    interrupted: BTreeMap<PersonId, Interruption>,
    #[persist(skip)]
    closed: Vec<BusinessId>,
}

impl DailyLife {
    pub fn new(now: Minute) -> Self {
        Self {
            now,
            households: Default::default(),
            venues: Default::default(),
            directed: Default::default(),
            gatherings: Default::default(),
            statistics: Default::default(),
            households_of: Default::default(),
            visitors: Default::default(),
            interrupted: Default::default(),
            closed: Default::default(),
        }
    }

    /// Renumbers the envelopes of a town that was stored when its content had these `counters`.
    pub fn renumber_counters(&mut self, content: &DailyContent, counters: &[ErrandTarget]) {
        for (_, household) in self.households.iter_mut() {
            household.follow_counters(counters, &content.counters);
        }
    }

    /// Works out who lives where and when each venue is staffed, after loading.
    pub fn rebuild_indexes(&mut self) {
        for (id, household) in self.households.iter() {
            for member in household.members() {
                *self.households_of.slot(member.person) = Some(id);
                if !self.directed.contains_key(&member.person) {
                    self.venues.add_to_rota(member.person, member.duty);
                }
            }
        }
    }

    pub fn now(&self) -> Minute {
        self.now
    }

    pub fn resident(&self, person: PersonId) -> Option<&ResidentState> {
        self.household_of(person)?.members().iter().find(|it| it.person == person)
    }

    pub fn knows(&self, person: PersonId) -> bool {
        self.households_of.get(person).is_some_and(Option::is_some)
    }

    /// Every resident, household by household.
    pub fn residents(&self) -> impl Iterator<Item = &ResidentState> {
        self.households.iter().flat_map(|(_, household)| household.members())
    }

    pub fn duty(&self, person: PersonId) -> Option<Duty> {
        self.resident(person)?.duty
    }

    pub fn household(&self, household: HouseholdId) -> Option<&HouseholdState> {
        self.households.get(household)
    }

    pub fn household_mut(&mut self, household: HouseholdId) -> Option<&mut HouseholdState> {
        self.households.get_mut(household)
    }

    pub fn statistics(&self) -> &DailyStatistics {
        &self.statistics
    }

    /// What the first of two people feels for the second, which is nothing for a stranger.
    pub fn feeling(&self, content: &DailyContent, [person, other]: [PersonId; 2]) -> Feeling {
        let resident = self.resident(person);
        resident.map(|it| it.feelings.toward(content, other, self.now)).unwrap_or_default()
    }

    /// What someone has with them, whoever owns it.
    pub fn held_by(&self, person: PersonId) -> &[Belonging] {
        self.resident(person).map_or(&[], |it| it.belongings.held())
    }

    /// What someone has lent, and to whom.
    pub fn lent_by(&self, owner: PersonId) -> Option<(Belonging, PersonId)> {
        let borrower = self.resident(owner)?.belongings.lent_to?;
        Some((*self.held_by(borrower).iter().find(|it| it.owner == owner)?, borrower))
    }

    /// Lists every thing in town, each with its holder.
    pub fn belongings(&self) -> impl Iterator<Item = (PersonId, &Belonging)> {
        self.residents().flat_map(|it| it.belongings.held().iter().map(|thing| (it.person, thing)))
    }

    /// Who has arrived at a place and not left it: those who live there, and then the others, each
    /// oldest first.
    pub fn people_at(&self, location: Location) -> impl Iterator<Item = PersonId> {
        let household = match location {
            Location::Home(household) => self.households.get(household),
            _ => None,
        };
        let at_home = household.into_iter().flat_map(HouseholdState::members);
        let at_home = at_home.filter(move |it| it.activity.is_in(location, self.now));
        let visitors = self.visitors.get_or_init(|| self.list_visitors());
        let visitors = &visitors[visitors.partition_point(|(at, ..)| *at < location)..];
        let visitors = visitors.iter().take_while(move |(at, ..)| *at == location);
        at_home.map(|it| it.person).chain(visitors.map(|(.., person)| *person))
    }

    /// Whether two people are in one place, awake and off duty.
    pub fn are_together(&self, content: &DailyContent, pair: [PersonId; 2]) -> bool {
        let [Some(a), Some(b)] = pair.map(|person| self.resident(person)) else { return false };
        let is_free = |resident: &ResidentState| {
            resident.activity.is_in(a.activity.location, self.now)
                && !resident.is_asleep(content, self.now)
                && self.now < resident.due.sets_out
        };
        a.activity.location != Location::Away && is_free(a) && is_free(b)
    }

    /// Whether a business would serve someone who came in now.
    pub fn is_serving(&self, business: BusinessId) -> bool {
        self.venues.is_serving(business, self.now)
    }

    /// The weekly hours of those who keep a business open. It is `None` for one that needs nobody.
    pub fn opening_hours(&self, business: BusinessId) -> Option<Vec<[Minute; 2]>> {
        self.venues.opening_hours(business, self.now)
    }

    pub(crate) fn household_of(&self, person: PersonId) -> Option<&HouseholdState> {
        self.households.get((*self.households_of.get(person)?)?)
    }

    pub(crate) fn resident_mut(&mut self, person: PersonId) -> Option<&mut ResidentState> {
        self.visitors.take();
        let household = self.households.get_mut((*self.households_of.get(person)?)?)?;
        household.members_mut().iter_mut().find(|it| it.person == person)
    }

    fn list_visitors(&self) -> Arc<[(Location, i32, PersonId)]> {
        let is_visiting = |it: &&ResidentState| {
            ![it.home(), Location::Away].contains(&it.activity.location)
                && it.activity.arrives <= self.now
        };
        let visitors = self.residents().filter(is_visiting);
        let mut listed =
            Vec::from_iter(visitors.map(|it| (it.activity.location, it.profile.born, it.person)));
        listed.sort_unstable();
        listed.into()
    }
}
