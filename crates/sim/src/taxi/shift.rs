//! One shift, step by step: the street, the taxi on it, and its passengers.

use kinstead_civic::Service;
use kinstead_economy::RideIncidents;
use kinstead_economy::{Account, Sign, SignKind};
use kinstead_foundation::{BuildingId, BusinessId, Cents, Minute, PersonId, Span};
use kinstead_street::taxi::{
    Controls, Taxi, TaxiEvent, TaxiRoute, TaxiStop, TaxiSurroundings, damage_from,
};
use kinstead_street::{Mover, MoverPurpose, STEPS_PER_MINUTE, Street};
use kinstead_world_grid::{Map, Tile};

use super::{Hail, Payment, Replay, Ride, ShiftEnding, ShiftSummary};
use crate::{Command, TaxiAction, Traffic, World};

/// Those who set out so long before a shift begins are still at their kerbs.
const LATELY: Span = Span(4);

#[derive(Clone, Debug)]
pub struct TaxiShift {
    traffic: Traffic,
    taxi: Taxi,
    hails: Vec<Hail>,
    ride: Option<Ride>,
    /// The way to the passenger's door, or else to whoever is hailing nearest.
    bound: Option<(TaxiRoute, TaxiStop)>,
    /// One for each sponsored fare that has yet to be offered.
    sponsors: Vec<BusinessId>,
    /// The buildings whose screens have yet to be watched.
    screens: Vec<BuildingId>,
    summary: ShiftSummary,
    /// A snapshot of the town as the shift began.
    start: World,
    /// The controls of each step so far.
    inputs: Vec<u8>,
    everyone_dodges: bool,
}

/// Something that the driver should be told of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShiftEvent {
    Mishap(TaxiEvent),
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

impl TaxiShift {
    pub(crate) const LENGTH: Span = Span(120);
    pub const STEPS: usize = Self::LENGTH.0 as usize * STEPS_PER_MINUTE as usize;
    /// For how many seconds the taxi must stand at a screen.
    pub const WATCHING: f32 = 6.0;

    /// A town that is refused is not changed.
    pub fn begin(world: &mut World, everyone_dodges: bool) -> Result<Self, NoRoad> {
        let start = world.clone();
        let map = world.map();
        let middle = map.middle();
        let first = world.hails(middle, world.now() - LATELY);
        let first = Vec::from_iter(first.into_iter().take(world.content.taxi.most_hails()));
        let mut traffic = Traffic::without(world, first.iter().map(|it| it.person).collect());
        let taxi = Taxi::parked_near(
            map,
            &mut traffic.street,
            first.first().map_or(middle, |it| it.from.tile()),
        )
        .ok_or(NoRoad)?;
        _ = world.execute(&Command::Taxi(TaxiAction::Begin));

        let mut shift = Self {
            sponsors: world.signs().of(SignKind::Fare).filter_map(Sign::tenant).collect(),
            screens: world.signs().of(SignKind::Screen).filter_map(|it| it.at).collect(),
            hails: Vec::new(),
            ride: None,
            bound: None,
            summary: ShiftSummary::default(),
            traffic,
            taxi,
            start,
            inputs: Vec::new(),
            everyone_dodges,
        };
        first.into_iter().for_each(|hail| shift.offer(world, hail));
        shift.navigate(world);
        Ok(shift)
    }

    /// Advances by 1/30 s, and the world by a minute whenever that completes one. It does nothing
    /// once the shift is over.
    pub fn step(&mut self, world: &mut World, controls: Controls) -> Vec<ShiftEvent> {
        if self.is_over() {
            return Vec::new();
        }
        self.inputs.push(controls.into());
        let is_minute_over = self.traffic.step_street(world);
        let town = Surroundings { world, everyone_dodges: self.everyone_dodges };
        let mishaps = self.taxi.step(&mut self.traffic.street, &town, controls);
        let mut beats = Vec::from_iter(mishaps.iter().copied().map(ShiftEvent::Mishap));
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
            self.end(world, ShiftEnding::Wrecked);
        } else if self.inputs.len() >= Self::STEPS {
            self.end(world, ShiftEnding::TimeUp);
        }
        beats
    }

    /// Ends it now, unless it is over already.
    pub fn end_early(&mut self, world: &mut World) {
        if !self.is_over() {
            self.end(world, ShiftEnding::KnockedOff);
        }
    }

    pub fn is_over(&self) -> bool {
        self.summary.ending.is_some()
    }

    pub fn ends(&self) -> Minute {
        self.start.now() + Self::LENGTH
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

    pub fn destination(&self) -> Option<(&TaxiRoute, TaxiStop)> {
        self.bound.as_ref().map(|(course, stop)| (course, *stop))
    }

    /// Where the taxi would be paid for standing.
    pub fn screens<'a>(&'a self, map: &'a Map) -> impl Iterator<Item = TaxiStop> {
        self.screens.iter().map(|it| TaxiStop::outside(map, *it))
    }

    pub fn summary(&self) -> &ShiftSummary {
        &self.summary
    }

    /// The town as the shift began.
    pub fn start(&self) -> &World {
        &self.start
    }

    /// The replay of the shift so far. It hashes the whole town, which takes longer than a frame.
    pub fn replay(&self) -> Replay {
        Replay {
            score: self.summary.score(),
            inputs: self.inputs.clone(),
            everyone_dodges: self.everyone_dodges,
            town: self.start.name().into(),
            seed: self.start.seed(),
            minute: self.start.now(),
            acts: self.start.journal().len(),
            hash: self.start.hash(),
            rules: self.start.content.fingerprint,
        }
    }

    /// Everyone in view, as they stand `between` the last step and this one, from 0 to 1.
    pub fn movers(&self, between: f32) -> impl Iterator<Item = Mover> {
        let waiting = self.hails.iter().map(|it| it.from.waiting(MoverPurpose::Person(it.person)));
        let town = self.street().movers(between).chain(waiting);
        town.map(move |it| self.taxi.with_dodge(it, between)).chain(self.taxi.movers(between))
    }

    fn suffer(&mut self, world: &mut World, mishap: TaxiEvent) -> Vec<ShiftEvent> {
        match mishap {
            TaxiEvent::Crash { severity } if damage_from(severity) > 0.0 => {
                self.summary.crashes += 1;
                if let Some(ride) = &mut self.ride {
                    ride.frights.crashes += 1;
                }
            }
            TaxiEvent::Struck { person, at, is_fatal } => {
                if let Some(ride) = &mut self.ride {
                    ride.frights.saw_someone_hit = true;
                }
                self.traffic.withheld.insert(person);
                takings(world, TaxiAction::Strike { who: world.person_ref(person), at, is_fatal });
                if is_fatal { &mut self.summary.killed } else { &mut self.summary.injured }
                    .push(person);
            }
            TaxiEvent::Arrested { stars } => {
                let fine = -takings(world, TaxiAction::Arrest { stars });
                self.summary.fines += fine;
                return [ShiftEvent::Fined(fine)]
                    .into_iter()
                    .chain(self.lose_passenger(world))
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }

    fn carry(&mut self, world: &mut World) -> Option<ShiftEvent> {
        self.ride.as_mut()?.steps += 1;
        let ride @ Ride { hail, .. } = self.ride?;
        let car = self.taxi.car(1.0);
        if self.taxi.is_wrecked()
            || ride.minutes() > hail.hire.minutes_until_giving_up
            || !world.is_riding(hail.person)
        {
            return self.lose_passenger(world);
        }
        self.ride
            .take_if(|_| car.is_standing() && TaxiStop::outside(world.map(), hail.to).holds(car))?;

        let fare = hail.hire.fare;
        let tip = world.content.taxi.tip(hail.hire, ride.minutes(), ride.frights);
        let backer = hail.sponsor.filter(|it| world.businesses()[*it].closed.is_none());
        let sponsor = backer.map(|it| world.map()[world.businesses()[it].building].tile);
        let taken = takings(
            world,
            TaxiAction::Alight { who: world.person_ref(hail.person), fare, tip, sponsor },
        );
        let own = if backer.is_some() { taken - fare } else { taken };
        let payment = Payment {
            person: hail.person,
            fare: own.min(fare),
            tip: own - own.min(fare),
            sponsor: backer.map(|it| (it, fare)),
            was_late: ride.minutes_left() < 0.0,
        };
        self.summary.payments.push(payment);
        Some(ShiftEvent::Paid(payment))
    }

    fn pick_up(&mut self, world: &mut World) -> Option<ShiftEvent> {
        let car = Some(self.taxi.car(1.0)).filter(|it| it.is_standing() && self.is_for_hire())?;
        let hail = self.hails.remove(self.hails.iter().position(|it| it.from.holds(car))?);
        self.traffic.withheld.remove(&hail.person);
        world.execute(&Command::Taxi(TaxiAction::Board(world.person_ref(hail.person)))).ok()?;
        self.ride = Some(Ride { hail, frights: RideIncidents::default(), steps: 0 });
        Some(ShiftEvent::Boarded(hail.person))
    }

    fn lose_passenger(&mut self, world: &mut World) -> Option<ShiftEvent> {
        let person = self.ride.take()?.hail.person;
        takings(world, TaxiAction::Abandon(world.person_ref(person)));
        self.summary.lost.push(person);
        Some(ShiftEvent::GotOut(person))
    }

    fn watch(&mut self, world: &mut World) -> Option<ShiftEvent> {
        let car =
            Some(self.taxi.car(1.0)).filter(|_| self.taxi.seconds_standing() >= Self::WATCHING)?;
        let watched = self.screens(world.map()).position(|it| it.holds(car))?;
        let pay = takings(world, TaxiAction::Watch(world.map()[self.screens.remove(watched)].tile));
        self.summary.from_screens += pay;
        Some(ShiftEvent::Watched(pay))
    }

    /// Nobody gets into a wreck, or into a car that the police are after.
    fn is_for_hire(&self) -> bool {
        self.ride.is_none() && !self.taxi.is_wrecked() && self.taxi.stars() == 0
    }

    fn look_out_for_hails(&mut self, world: &World) {
        let has_given_up =
            |it: &mut Hail| it.until <= world.now() || !world.daily_life().may_ride(it.person);
        for hail in self.hails.extract_if(.., has_given_up) {
            self.traffic.withheld.remove(&hail.person);
            self.sponsors.extend(hail.sponsor);
        }
        // They are looked for where the taxi will next be free.
        let near = self.ride.map_or(self.taxi.tile(), |it| world.map()[it.hail.to].doorstep());
        let is_indoors = |it: &Hail| {
            self.street().passage(MoverPurpose::Person(it.person)).is_none()
                && !self.traffic.withheld.contains(&it.person)
        };
        let next = world.hails(near, world.now()).into_iter().find(is_indoors);
        if let Some(hail) = next
            && self.hails.len() < world.content.taxi.most_hails()
        {
            self.offer(world, hail);
        }
        self.traffic.sync(world);
    }

    fn offer(&mut self, world: &World, hail: Hail) {
        let backer = self.sponsors.iter().position(|it| world.would_sponsor(*it, hail));
        self.hails.push(Hail { sponsor: backer.map(|it| self.sponsors.remove(it)), ..hail });
        self.traffic.withheld.insert(hail.person);
    }

    fn navigate(&mut self, world: &World) {
        let car = self.taxi.car(1.0);
        let here = self.taxi.tile();
        if self.summary.trail.last() != Some(&here) {
            self.summary.trail.push(here);
        }
        // Whoever is being driven to is not dropped for someone who comes out a little nearer.
        let waiting = || self.hails.iter().map(|it| it.from);
        let chosen = self.bound.as_ref().and_then(|(_, stop)| waiting().find(|it| it == stop));
        let course_to =
            |stop: TaxiStop| TaxiRoute::find(world.map(), (car.position, car.heading), stop.tile());
        let nearest =
            || waiting().min_by_key(|it| course_to(*it).map_or(u32::MAX, |it| it.effort()));
        let goal = self
            .ride
            .map(|it| TaxiStop::outside(world.map(), it.hail.to))
            .or(chosen)
            .or_else(nearest);
        let is_on_course = self.bound.as_mut().is_some_and(|(course, stop)| {
            Some(*stop) == goal && course.track_position(car.position)
        });
        if !is_on_course {
            self.bound = goal.and_then(|stop| Some((course_to(stop)?, stop)));
        }
    }

    fn end(&mut self, world: &mut World, ending: ShiftEnding) {
        self.lose_passenger(world);
        takings(world, TaxiAction::End);
        self.summary.ending = Some(ending);
    }
}

/// Carries out an action, and returns what it brought the taxi. One that is refused brings nothing.
fn takings(world: &mut World, action: TaxiAction) -> Cents {
    let before = world.ledger().balance(Account::Taxi);
    _ = world.execute(&Command::Taxi(action));
    world.ledger().balance(Account::Taxi) - before
}

impl TaxiSurroundings for Surroundings<'_> {
    fn map(&self) -> &Map {
        self.world.map()
    }

    /// The street may lag, and still show someone who has died or left.
    fn is_spared(&self, person: PersonId) -> bool {
        let world = self.world;
        self.everyone_dodges
            || !world.households().is_resident(person)
            || !world.people().is_of_age(person, world.now())
            || world.daily_life().has_a_child_along(person)
    }

    fn hospital(&self, near: Tile) -> Option<BuildingId> {
        let open = self
            .world
            .civic()
            .providers(&self.world.content.civic, Service::Care)
            .filter(|it| it.staff > 0)
            .filter_map(|it| it.building);
        open.min_by_key(|it| self.world.map()[*it].tile.steps_to(near))
    }
}
