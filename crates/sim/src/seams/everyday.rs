//! What everyday life asks of the map and the ledger, and what can be read of it.

use std::cell::Cell;

use kinstead_careers::{Records, Schools, Workforce};
use kinstead_daily_life::{
    Activity, DutyKind, Feeling, Journey, MeetingPlace, Mode, MoodCause, Sky, Till, Town,
    TownHooks, Wants, mood_of,
};
use kinstead_economy::{Ledger, Markets};
use kinstead_events::Place;
use kinstead_foundation::{BuildingId, BusinessId, Cents, Key, Minute, PersonId, SkillId};
use kinstead_genealogy::{Households, People};
use kinstead_world_grid::{Access, Going, Map};

use super::journeys::Roads;
use crate::{Content, World};

/// How many tiles each way count as next door.
const NEIGHBOURHOOD: i16 = 2;

/// The town around everyday life. `Books` is the ledger, borrowed to read or to write.
pub(crate) struct Surroundings<'a, Books> {
    content: &'a Content,
    people: &'a People,
    roads: Roads<'a>,
    /// As of the minute that was last asked about, since many people take their turns in each.
    outdoors: Cell<Option<(Minute, Sky, Going)>>,
    households: &'a Households,
    map: &'a Map,
    books: Books,
}

pub(crate) struct Writable<'a> {
    ledger: &'a mut Ledger,
    markets: &'a mut Markets,
    records: &'a mut Records,
    workforce: &'a mut Workforce,
    schools: &'a mut Schools,
    duties: &'a mut [u32; 2],
}

impl World {
    /// What a resident is doing, or on the way to do.
    pub fn activity(&self, person: PersonId) -> Option<Activity> {
        Some(self.days.life(person)?.activity)
    }

    pub fn wants(&self, person: PersonId) -> Option<Wants> {
        Some(self.days.life(person)?.wants(&self.content.daily, self.now()))
    }

    /// From 0 to 100, with its causes.
    pub fn mood(&self, person: PersonId) -> Option<(f32, Vec<MoodCause<'_>>)> {
        let life = self.days.life(person)?;
        Some(mood_of(&self.content.daily, life, self.days.hearth(life.household())?, self.now()))
    }

    /// What the first of two people feels for the second.
    pub fn feeling(&self, pair: [PersonId; 2]) -> Feeling {
        self.days.feelings.toward(&self.content.daily, pair, self.now())
    }

    /// The residents whom someone has in mind.
    pub fn feelings(&self, person: PersonId) -> impl Iterator<Item = (PersonId, Feeling)> {
        let known = self.days.feelings.of(&self.content.daily, person, self.now());
        known.filter(|(other, _)| self.households.is_resident(*other))
    }

    /// None for those who knew each other before they came to town.
    pub fn first_met(&self, pair: [PersonId; 2]) -> Option<Place> {
        self.days.feelings.first_met(pair).map(|place| match place {
            MeetingPlace::Business(business) => Place::Business(business),
            MeetingPlace::Home(building) => Place::Building(building),
        })
    }

    /// Lets everyone take their turns up to a minute, and makes that minute the present.
    pub(crate) fn live_until(&mut self, until: Minute) {
        self.with_days(|days, content, town| days.run(&content.daily, town, until));
        self.town.now = until;
    }

    pub(super) fn with_days(
        &mut self,
        act: impl FnOnce(&mut kinstead_daily_life::Days, &Content, &mut Surroundings<Writable>),
    ) {
        let Self {
            content,
            people,
            households,
            map,
            ledger,
            markets,
            records,
            workforce,
            schools,
            census,
            days,
            town,
            ..
        } = self;
        let books = Writable {
            ledger,
            markets,
            records,
            workforce,
            schools,
            duties: &mut census.this_month.duties,
        };
        let roads = Roads { content, map, seed: town.seed };
        act(
            days,
            content,
            &mut Surroundings {
                roads,
                outdoors: Cell::default(),
                content,
                people,
                households,
                map,
                books,
            },
        );
    }

    pub(super) fn outlook(&self) -> Surroundings<'_, &Ledger> {
        let Self { content, people, households, map, ledger, .. } = self;
        Surroundings {
            roads: self.roads(),
            outdoors: Cell::default(),
            content,
            people,
            households,
            map,
            books: ledger,
        }
    }
}

impl<Books> Surroundings<'_, Books> {
    fn outdoors(&self, now: Minute) -> (Sky, Going) {
        if let Some((then, sky, going)) = self.outdoors.get()
            && then == now
        {
            return (sky, going);
        }
        let (sky, going) = self.roads.outdoors(now);
        self.outdoors.set(Some((now, sky, going)));
        (sky, going)
    }
}

impl std::borrow::Borrow<Ledger> for Writable<'_> {
    fn borrow(&self) -> &Ledger {
        self.ledger
    }
}

impl<Books: std::borrow::Borrow<Ledger>> Town for Surroundings<'_, Books> {
    fn journey(&self, ends: [BuildingId; 2], motor: Option<Mode>, now: Minute) -> Option<Journey> {
        self.roads.journey(ends, motor, self.outdoors(now).1)
    }

    fn way_out_of_town(&self, door: Option<BuildingId>, motor: Option<Mode>) -> Journey {
        self.roads.way_out_of_town(door, motor)
    }

    fn is_cut_off(&self, home: Option<BuildingId>) -> bool {
        self.map.access(home) == Access::CutOff
    }

    fn sky(&self, now: Minute) -> Sky {
        self.outdoors(now).0
    }

    fn someone_near(&self, person: PersonId, chance: Key) -> Option<PersonId> {
        let [which, x, y, household, member, ..] = chance.0.to_be_bytes().map(usize::from);
        let among = |people: &[PersonId]| people.get(member % people.len().max(1)).copied();
        match which % 8 {
            0 => self.people[person].mother,
            1 => self.people[person].father,
            2 => among(self.people.children(person)),
            _ => {
                let step = [x, y].map(|it| it as i16 % (2 * NEIGHBOURHOOD + 1) - NEIGHBOURHOOD);
                let building = self
                    .map
                    .building_at(self.map[self.households.home_of(person)?].tile.offset(step))?;
                let living = self.households.living_in(building);
                among(&self.households[*living.get(household % living.len().max(1))?].members)
            }
        }
    }

    fn may_flirt(&self, pair: [PersonId; 2], now: Minute) -> bool {
        self.people.are_a_match(pair, now)
    }

    fn savings(&self, people: &[PersonId]) -> Cents {
        self.books.borrow().savings(people)
    }
}

impl TownHooks for Surroundings<'_, Writable<'_>> {
    fn enter(&mut self, business: BusinessId) {
        self.books.markets.count_visit(business);
    }

    fn pay(&mut self, payers: &[PersonId], bill: Cents, Till { good, seller }: Till) {
        self.books.markets.sell(self.books.ledger, payers, (good, seller), bill);
    }

    fn practise(&mut self, person: PersonId, skill: SkillId) {
        self.books.records.dabble(&self.content.careers, person, skill);
    }

    fn close_duty(&mut self, person: PersonId, kind: DutyKind, attended: bool, learnt: bool) {
        match kind {
            DutyKind::Shift if learnt => self.books.workforce.credit_shift(person),
            DutyKind::School if !attended => self.books.schools.mark_absent(person),
            DutyKind::Nursery => return,
            _ => {}
        }
        self.books.duties[0] += 1;
        self.books.duties[1] += u32::from(attended);
    }
}
