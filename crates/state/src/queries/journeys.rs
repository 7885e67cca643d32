//! Where people's journeys meet the roads and the weather.

use kinstead_content::Content;
use kinstead_daily_life::{Journey, JourneyMode, Sky};
use kinstead_events::Motor;
use kinstead_foundation::{BuildingId, BusinessId, Minute, PersonId, Seed, Span};
use kinstead_world_grid::{Access, Map, RoadConditions, TravelMode, Weather};

use crate::State;

/// The roads and the weather, as someone who plans a journey meets them.
#[derive(Clone, Copy)]
pub struct Router<'a> {
    pub content: &'a Content,
    pub map: &'a Map,
    pub seed: Seed,
}

/// The way that a mode of travel uses the roads. There is none for a small child or the taxi's
/// passenger, who go unseen with someone else.
pub fn way_of(mode: JourneyMode) -> Option<TravelMode> {
    Some(match mode {
        JourneyMode::Walk => TravelMode::Walking,
        JourneyMode::Cycle => TravelMode::Cycling,
        JourneyMode::Scoot => TravelMode::Scooter,
        JourneyMode::Drive => TravelMode::Car,
        JourneyMode::Bus => TravelMode::Bus,
        JourneyMode::Train => TravelMode::Train,
        JourneyMode::Taken | JourneyMode::Taxi => return None,
    })
}

fn mode_of(way: TravelMode) -> JourneyMode {
    [
        JourneyMode::Walk,
        JourneyMode::Cycle,
        JourneyMode::Scoot,
        JourneyMode::Drive,
        JourneyMode::Bus,
        JourneyMode::Train,
    ][way as usize]
}

impl Router<'_> {
    pub fn outdoors(self, now: Minute) -> (Sky, RoadConditions) {
        let Content { travel, weather: climate, .. } = self.content;
        let weather = climate.weather(self.seed, now);
        let going = RoadConditions {
            rush: travel.rush(now),
            is_fair: weather == Weather::Fair,
            slowing: climate.driving_slowdown(weather),
        };
        ([Sky::Fair, Sky::Rain, Sky::Snow, Sky::Fog][weather as usize], going)
    }

    pub fn journey(
        self,
        ends: [BuildingId; 2],
        motor: Option<JourneyMode>,
        going: RoadConditions,
    ) -> Option<Journey> {
        let (way, takes) =
            self.content.travel.journey(self.map, ends, motor.and_then(way_of), going)?;
        Some(Journey { mode: mode_of(way), duration: takes })
    }

    /// Those with nothing to drive take the train, or get a lift if there is none.
    pub fn way_out_of_town(self, door: Option<BuildingId>, motor: Option<JourneyMode>) -> Journey {
        let by_train = door
            .filter(|_| motor.is_none())
            .and_then(|it| self.content.travel.by_train(self.map, it));
        let by_road = Journey {
            mode: motor.unwrap_or(JourneyMode::Drive),
            duration: self.content.careers.out_of_town_commute(),
        };
        by_train.map_or(by_road, |takes| Journey { mode: JourneyMode::Train, duration: takes })
    }
}

impl State {
    pub fn weather(&self) -> Weather {
        self.weather_at(self.now())
    }

    pub fn weather_at(&self, when: Minute) -> Weather {
        self.content.weather.weather(self.luck(), when)
    }

    pub fn router(&self) -> Router<'_> {
        Router { content: &self.content, map: &self.map, seed: self.seed() }
    }

    /// What someone has to drive.
    pub fn vehicle_of(&self, person: PersonId) -> Option<JourneyMode> {
        let motors = self
            .active_states
            .of(person)
            .iter()
            .filter_map(|it| self.content.events.states[it.state].vehicle);
        motors.min_by_key(|it| *it != Motor::Car).map(|it| match it {
            Motor::Car => JourneyMode::Drive,
            Motor::Scooter => JourneyMode::Scoot,
        })
    }

    /// How someone would get from home to a building in the rush hour.
    pub fn journey(&self, person: PersonId, to: BuildingId) -> Option<Journey> {
        let ends = [self.households.home_of(person)?, to];
        self.router().journey(ends, self.vehicle_of(person), RoadConditions::RUSH_HOUR)
    }

    /// Whether someone could go out of town and back each day, to work or to study.
    pub fn can_commute_out(&self, person: PersonId) -> bool {
        self.map.access(self.households.home_of(person)) == Access::Open
    }

    pub fn way_out_of_town(&self, person: PersonId) -> Option<Journey> {
        let home = self.households.home_of(person);
        self.can_commute_out(person)
            .then(|| self.router().way_out_of_town(home, self.vehicle_of(person)))
    }

    pub fn is_time_for_newcomers(&self) -> bool {
        self.now().within(Span::DAY) == self.content.demography.arrival_time()
    }

    /// Tiles of road from someone's home. To the homeless, all that is not cut off is equally near.
    pub fn distance_from_home(&self, person: PersonId, to: BuildingId) -> Option<u32> {
        match self.households.home_of(person) {
            Some(home) => self.map.road_distance(home, to),
            None => (!self.map.is_cut_off(to)).then_some(0),
        }
    }

    /// The business that is nearest to someone's home, of those that a road leads to.
    pub fn nearest_business(
        &self,
        person: PersonId,
        among: impl Iterator<Item = BusinessId>,
    ) -> Option<BusinessId> {
        let reachable = among.filter_map(|it| {
            Some((self.distance_from_home(person, self.businesses[it].building)?, it))
        });
        reachable.min().map(|(_, business)| business)
    }
}
