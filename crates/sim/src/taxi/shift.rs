//! One shift, step by step: the street, the taxi on it, and its passengers.

use kinstead_civic::Service;
use kinstead_economy::Frights;
use kinstead_economy::{Account, Medium, Sign};
use kinstead_foundation::{BuildingId, BusinessId, Cents, Minute, PersonId, Span};
use kinstead_street::taxi::{Controls, Course, Mishap, Stop, Taxi, Town, damage_from};
use kinstead_street::{Errand, Mover, STEPS_PER_MINUTE, Street};
use kinstead_world_grid::{Map, Tile};

use super::{Ending, Hail, Payment, Replay, Ride, Summary};
use crate::{Command, TaxiDeed, Traffic, World};

const MOST_HAILS: usize = 3;
/// Those who set out so long before a shift begins are still at their kerbs.
const LATELY: Span = Span(4);

#[derive(Clone, Debug)]
pub struct Shift {
    traffic: Traffic,
    taxi: Taxi,
    hails: Vec<Hail>,
    ride: Option<Ride>,
    /// The way to the passenger's door, or else to whoever is hailing nearest.
    bound: Option<(Course, Stop)>,
    /// One for each sponsored fare that has yet to be offered.
    sponsors: Vec<BusinessId>,
    /// The buildings whose screens have yet to be watched.
    screens: Vec<BuildingId>,
    summary: Summary,
    replay: Replay,
}

/// Something that the driver should be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Beat {
    Mishap(Mishap),
    Boarded(PersonId),
    Paid(Payment),
    GotOut(PersonId),
    Watched(Cents),
    Fined(Cents),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the town has no free stretch of straight road to start the taxi on")]
pub struct NoRoad;

struct Surroundings<'a> {
    world: &'a World,
    everyone_dodges: bool,
}

impl Shift {
    pub(crate) const LENGTH: Span = Span(120);
    pub const STEPS: usize = Self::LENGTH.0 as usize * STEPS_PER_MINUTE as usize;
    /// For how many seconds the taxi must stand at a screen.
    pub const WATCHING: f32 = 6.0;

    /// A town that is refused is not changed.
    pub fn begin(world: &mut World, everyone_dodges: bool) -> Result<Self, NoRoad> {
        let (replay, map) = (Replay::from(world, everyone_dodges), &world.map);
        let middle = map.middle();
        let first = world.hails(middle, world.now() - LATELY);
        let first = Vec::from_iter(first.into_iter().take(MOST_HAILS));
        let mut traffic = Traffic::without(world, first.iter().map(|it| it.person).collect());
        let taxi = Taxi::parked_near(
            map,
            &mut traffic.street,
            first.first().map_or(middle, |it| it.from.tile()),
        )
        .ok_or(NoRoad)?;
        _ = world.execute(&Command::Taxi(TaxiDeed::Begin));

        let mut shift = Self {
            sponsors: world.signs.of(Medium::Fare).filter_map(Sign::tenant).collect(),
            screens: world.signs.of(Medium::Screen).filter_map(|it| it.at).collect(),
            hails: Vec::new(),
            ride: None,
            bound: None,
            summary: Summary::default(),
            traffic,
            taxi,
            replay,
        };
        first.into_iter().for_each(|hail| shift.offer(world, hail));
        shift.navigate(world);
        Ok(shift)
    }

    /// Advances by 1/30 s, and the world by a minute whenever that completes one. It does nothing
    /// once the shift is over.
    pub fn step(&mut self, world: &mut World, controls: Controls) -> Vec<Beat> {
        if self.is_over() {
            return Vec::new();
        }
        self.replay.inputs.push(controls.into());
        let is_minute_over = self.traffic.step_alone(world);
        let town = Surroundings { world, everyone_dodges: self.replay.everyone_dodges };
        let mishaps = self.taxi.step(&mut self.traffic.street, &town, controls);
        let mut beats = Vec::from_iter(mishaps.iter().copied().map(Beat::Mishap));
        mishaps.into_iter().for_each(|mishap| beats.extend(self.suffer(world, mishap)));
        beats.extend(self.carry(world));
        beats.extend(self.pick_up(world));
        beats.extend(self.watch(world));
        if is_minute_over {
            world.advance(Span::MINUTE);
            self.look_out_for_hails(world);
        }
        self.navigate(world);
        if self.taxi.is_burnt_out() {
            self.end(world, Ending::Wrecked);
        } else if self.replay.inputs.len() >= Self::STEPS {
            self.end(world, Ending::TimeUp);
        }
        beats
    }

    /// Ends it now, unless it is over already.
    pub fn knock_off(&mut self, world: &mut World) {
        if !self.is_over() {
            self.end(world, Ending::KnockedOff);
        }
    }

    pub fn is_over(&self) -> bool {
        self.summary.ending.is_some()
    }

    pub fn ends(&self) -> Minute {
        self.replay.minute + Self::LENGTH
    }

    pub fn street(&self) -> &Street {
        &self.traffic.street
    }

    pub fn taxi(&self) -> &Taxi {
        &self.taxi
    }

    pub fn hails(&self) -> &[Hail] {
        &self.hails
    }

    pub fn ride(&self) -> Option<Ride> {
        self.ride
    }

    pub fn bound(&self) -> Option<(&Course, Stop)> {
        self.bound.as_ref().map(|(course, stop)| (course, *stop))
    }

    /// Where the taxi would be paid for standing.
    pub fn screens<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = Stop> {
        self.screens.iter().map(|it| Stop::outside(map, *it))
    }

    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    /// Of the shift so far.
    pub fn replay(&self) -> Replay {
        Replay { score: self.summary.score(), ..self.replay.clone() }
    }

    /// Everyone in view, as they stand `between` the last step and this one, from 0 to 1.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        let waiting = self.hails.iter().map(|it| it.from.waiting(Errand::Person(it.person)));
        let town = self.street().movers(between).chain(waiting);
        town.map(move |it| self.taxi.dodged(it, between)).chain(self.taxi.movers(between))
    }

    fn suffer(&mut self, world: &mut World, mishap: Mishap) -> Vec<Beat> {
        match mishap {
            Mishap::Crash { severity } if damage_from(severity) > 0.0 => {
                self.summary.crashes += 1;
                if let Some(ride) = &mut self.ride {
                    ride.frights.crashes += 1;
                }
            }
            Mishap::Struck { person, at, is_fatal } => {
                if let Some(ride) = &mut self.ride {
                    ride.frights.saw_someone_hit = true;
                }
                self.traffic.withheld.insert(person);
                takings(world, TaxiDeed::Strike { who: world.who(person), at, is_fatal });
                if is_fatal { &mut self.summary.killed } else { &mut self.summary.injured }
                    .push(person);
            }
            Mishap::Arrested { stars } => {
                let fine = -takings(world, TaxiDeed::Arrest { stars });
                self.summary.fines += fine;
                return [Beat::Fined(fine)].into_iter().chain(self.lose_passenger(world)).collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn carry(&mut self, world: &mut World) -> Option<Beat> {
        self.ride.as_mut()?.steps += 1;
        let (ride @ Ride { hail, .. }, car) = (self.ride?, self.taxi.car(1.0));
        if self.taxi.is_wrecked()
            || ride.minutes() > hail.hire.borne
            || !world.is_riding(hail.person)
        {
            return self.lose_passenger(world);
        }
        self.ride
            .take_if(|_| car.is_standing() && Stop::outside(&world.map, hail.to).holds(car))?;

        let (fare, tip) =
            (hail.hire.fare, world.content.tariff.tip(hail.hire, ride.minutes(), ride.frights));
        let backer = hail.sponsor.filter(|it| world.businesses[*it].closed.is_none());
        let sponsor = backer.map(|it| world.map[world.businesses[it].building].tile);
        let taken =
            takings(world, TaxiDeed::Alight { who: world.who(hail.person), fare, tip, sponsor });
        let own = if backer.is_some() { taken - fare } else { taken };
        let payment = Payment {
            person: hail.person,
            fare: own.min(fare),
            tip: own - own.min(fare),
            sponsor: backer.map(|it| (it, fare)),
            was_late: ride.minutes_left() < 0.0,
        };
        self.summary.payments.push(payment);
        Some(Beat::Paid(payment))
    }

    fn pick_up(&mut self, world: &mut World) -> Option<Beat> {
        let car = Some(self.taxi.car(1.0)).filter(|it| it.is_standing() && self.is_for_hire())?;
        let hail = self.hails.remove(self.hails.iter().position(|it| it.from.holds(car))?);
        self.traffic.withheld.remove(&hail.person);
        world.execute(&Command::Taxi(TaxiDeed::Board(world.who(hail.person)))).ok()?;
        self.ride = Some(Ride { hail, frights: Frights::default(), steps: 0 });
        Some(Beat::Boarded(hail.person))
    }

    fn lose_passenger(&mut self, world: &mut World) -> Option<Beat> {
        let person = self.ride.take()?.hail.person;
        takings(world, TaxiDeed::Abandon(world.who(person)));
        self.summary.lost.push(person);
        Some(Beat::GotOut(person))
    }

    fn watch(&mut self, world: &mut World) -> Option<Beat> {
        let car =
            Some(self.taxi.car(1.0)).filter(|_| self.taxi.seconds_standing() >= Self::WATCHING)?;
        let watched = self.screens(&world.map).position(|it| it.holds(car))?;
        let pay = takings(world, TaxiDeed::Watch(world.map[self.screens.remove(watched)].tile));
        self.summary.from_screens += pay;
        Some(Beat::Watched(pay))
    }

    /// Nobody gets into a wreck, or into a car that the police are after.
    fn is_for_hire(&self) -> bool {
        self.ride.is_none() && !self.taxi.is_wrecked() && self.taxi.stars() == 0
    }

    fn look_out_for_hails(&mut self, world: &World) {
        let has_given_up =
            |it: &mut Hail| it.until <= world.now() || !world.days.may_ride(it.person);
        for hail in self.hails.extract_if(.., has_given_up) {
            self.traffic.withheld.remove(&hail.person);
            self.sponsors.extend(hail.sponsor);
        }
        // They are looked for where the taxi will next be free.
        let near = self.ride.map_or(self.taxi.tile(), |it| world.map[it.hail.to].doorstep());
        let is_indoors = |it: &Hail| {
            self.street().passage(Errand::Person(it.person)).is_none()
                && !self.traffic.withheld.contains(&it.person)
        };
        let next = world.hails(near, world.now()).into_iter().find(is_indoors);
        if let Some(hail) = next
            && self.hails.len() < MOST_HAILS
        {
            self.offer(world, hail);
        }
        self.traffic.follow(world);
    }

    fn offer(&mut self, world: &World, hail: Hail) {
        let backer = self.sponsors.iter().position(|it| world.would_sponsor(*it, hail));
        self.hails.push(Hail { sponsor: backer.map(|it| self.sponsors.remove(it)), ..hail });
        self.traffic.withheld.insert(hail.person);
    }

    fn navigate(&mut self, world: &World) {
        let (car, here) = (self.taxi.car(1.0), self.taxi.tile());
        if self.summary.trail.last() != Some(&here) {
            self.summary.trail.push(here);
        }
        // Whoever is being driven to is not dropped for someone who comes out a little nearer.
        let waiting = || self.hails.iter().map(|it| it.from);
        let chosen = self.bound.as_ref().and_then(|(_, stop)| waiting().find(|it| it == stop));
        let course_to =
            |stop: Stop| Course::find(&world.map, (car.position, car.heading), stop.tile());
        let nearest =
            || waiting().min_by_key(|it| course_to(*it).map_or(u32::MAX, |it| it.effort()));
        let goal =
            self.ride.map(|it| Stop::outside(&world.map, it.hail.to)).or(chosen).or_else(nearest);
        let is_on_course = self
            .bound
            .as_mut()
            .is_some_and(|(course, stop)| Some(*stop) == goal && course.keep_up(car.position));
        if !is_on_course {
            self.bound = goal.and_then(|stop| Some((course_to(stop)?, stop)));
        }
    }

    fn end(&mut self, world: &mut World, ending: Ending) {
        self.lose_passenger(world);
        takings(world, TaxiDeed::End);
        self.summary.ending = Some(ending);
    }
}

/// Does a deed, and returns what it brought the taxi. One that is refused brings nothing.
fn takings(world: &mut World, deed: TaxiDeed) -> Cents {
    let before = world.ledger.balance(Account::Taxi);
    _ = world.execute(&Command::Taxi(deed));
    world.ledger.balance(Account::Taxi) - before
}

impl Town for Surroundings<'_> {
    fn map(&self) -> &Map {
        &self.world.map
    }

    /// The street may lag, and still show someone who has died or left.
    fn is_spared(&self, person: PersonId) -> bool {
        let World { people, households, days, .. } = self.world;
        self.everyone_dodges
            || !households.is_resident(person)
            || !people.is_of_age(person, self.world.now())
            || days.has_a_child_along(person)
    }

    fn hospital(&self, near: Tile) -> Option<BuildingId> {
        let World { civic, content, map, .. } = self.world;
        let open = civic
            .providers(&content.civic, Service::Care)
            .filter(|it| it.staff > 0)
            .filter_map(|it| it.building);
        open.min_by_key(|it| map[*it].tile.steps_to(near))
    }
}
