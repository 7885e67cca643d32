//! Where people's journeys meet the roads and the weather.

use kinstead_daily_life::{Journey, Mode, Sky};
use kinstead_foundation::{BuildingId, Key, Minute, PersonId, Seed, Span};
use kinstead_world_grid::{Access, Going, Map, Way, Weather};

use crate::{Content, World};

/// The time of day at which each day's newcomers set out for the town.
const NEWCOMERS_SET_OUT: Span = Span(10 * 60);

#[derive(Clone, Copy)]
pub(super) struct Roads<'a> {
    pub(super) content: &'a Content,
    pub(super) map: &'a Map,
    pub(super) seed: Seed,
}

/// None for a small child or the taxi's passenger, who go unseen with someone else.
pub(crate) fn way_of(mode: Mode) -> Option<Way> {
    Some(match mode {
        Mode::Walk => Way::Walking,
        Mode::Cycle => Way::Cycling,
        Mode::Scoot => Way::Scooter,
        Mode::Drive => Way::Car,
        Mode::Bus => Way::Bus,
        Mode::Train => Way::Train,
        Mode::Taken | Mode::Taxi => return None,
    })
}

fn mode_of(way: Way) -> Mode {
    [Mode::Walk, Mode::Cycle, Mode::Scoot, Mode::Drive, Mode::Bus, Mode::Train][way as usize]
}

impl Roads<'_> {
    pub(super) fn outdoors(self, now: Minute) -> (Sky, Going) {
        let Content { travel, climate, .. } = self.content;
        let weather = climate.weather(self.seed, now);
        let going = Going {
            rush: travel.rush(now),
            is_fair: weather == Weather::Fair,
            slowing: climate.slowing(weather),
        };
        ([Sky::Fair, Sky::Rain, Sky::Snow, Sky::Fog][weather as usize], going)
    }

    pub(super) fn journey(
        self,
        ends: [BuildingId; 2],
        motor: Option<Mode>,
        going: Going,
    ) -> Option<Journey> {
        let (way, takes) =
            self.content.travel.journey(self.map, ends, motor.and_then(way_of), going)?;
        Some(Journey { mode: mode_of(way), takes })
    }

    /// Those with nothing to drive take the train, or get a lift if there is none.
    pub(super) fn way_out_of_town(self, door: Option<BuildingId>, motor: Option<Mode>) -> Journey {
        let by_train = door
            .filter(|_| motor.is_none())
            .and_then(|it| self.content.travel.by_train(self.map, it));
        let by_road = Journey {
            mode: motor.unwrap_or(Mode::Drive),
            takes: self.content.careers.way_out_of_town(),
        };
        by_train.map_or(by_road, |takes| Journey { mode: Mode::Train, takes })
    }
}

impl World {
    pub fn weather(&self) -> Weather {
        self.weather_at(self.now())
    }

    pub fn weather_at(&self, when: Minute) -> Weather {
        self.content.climate.weather(self.seed(), when)
    }

    pub(super) fn roads(&self) -> Roads<'_> {
        Roads { content: &self.content, map: &self.map, seed: self.seed() }
    }

    /// What someone has to drive.
    pub(super) fn motor(&self, person: PersonId) -> Option<Mode> {
        let motor = self.content.travel.motor(self.people[person].key.and(Key(self.seed().0)));
        motor.filter(|_| self.people[person].is_adult(self.now())).map(mode_of)
    }

    /// How someone would get from home to a building in the rush hour.
    pub(super) fn journey(&self, person: PersonId, to: BuildingId) -> Option<Journey> {
        self.roads().journey(
            [self.households.home_of(person)?, to],
            self.motor(person),
            Going::RUSH_HOUR,
        )
    }

    /// Whether someone could go out of town and back each day, to work or to study.
    pub fn can_commute_out(&self, person: PersonId) -> bool {
        self.map.access(self.households.home_of(person)) == Access::Open
    }

    pub(super) fn way_out_of_town(&self, person: PersonId) -> Option<Journey> {
        let home = self.households.home_of(person);
        self.can_commute_out(person).then(|| self.roads().way_out_of_town(home, self.motor(person)))
    }

    /// The journey home of one of the day's newcomers. Those whom the player brings, and babies,
    /// are there at once.
    pub(super) fn way_in(&self, person: PersonId) -> Option<Journey> {
        let home = self.households.home_of(person)?;
        let is_newcomer = self.is_time_for_newcomers() && self.people[person].born < self.now();
        is_newcomer.then(|| self.roads().way_out_of_town(Some(home), None))
    }

    pub(crate) fn is_time_for_newcomers(&self) -> bool {
        self.now().within(Span::DAY) == NEWCOMERS_SET_OUT
    }

    pub(crate) fn next_newcomers(&self) -> Minute {
        (self.now() - NEWCOMERS_SET_OUT).next(Span::DAY) + NEWCOMERS_SET_OUT
    }

    /// Tells the roads who drives to work over them.
    pub(crate) fn count_commuters(&mut self) {
        let drive = |worker| {
            let ends = [self.households.home_of(worker)?, self.workplace(worker)?];
            self.motor(worker)?;
            matches!(self.commute(worker)?.mode, Mode::Drive | Mode::Scoot).then_some(ends)
        };
        let commutes: Vec<_> = self.workforce.workers().filter_map(drive).collect();
        let chance = self.dice(Key(0), "commuters").key();
        self.map.count_loads(&commutes, chance);
    }

    /// After a road is taken up, those on a journey that no road can finish give it up.
    pub(super) fn turn_back_the_cut_off(&mut self) {
        self.days.cut_off(self.households.residents(), |[from, to]| self.map.are_joined(from, to));
    }
}
