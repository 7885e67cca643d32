//! Acting out what the people in one place are doing. The walk across the floor is fitted to the
//! time that life allows for it.

use glam::Vec2;
use kinstead_render::art::{self, Stance};
use kinstead_sim::{
    Activity, BABY_UNTIL, FloorPlan, HomeLevel, Interior, Minute, Motive, PersonId, Pose, Span,
    World,
};

use super::cell_at;
use super::stations::{Station, Stations};

/// Metres in a game minute, and the most of an activity that is spent getting to it.
const PACE: f32 = 4.5;
const SHARE_WALKED: f32 = 0.45;
/// Radians of a limb's swing, for each metre walked and for each game minute at rest.
const STRIDE: f32 = 5.0;
const FIDGET: f32 = 14.0;
/// People at work move on to something else this often.
const SPELL: Span = Span(25);
/// A younger baby is laid in its bed, and never put on the floor.
const SITS_UP_AT: Span = Span(6 * Span::MONTH.0);
/// How far in front of a grown-up a baby is held, and how high, in metres.
const IN_ARMS: [f32; 2] = [0.24, 0.85];

#[derive(Default)]
pub(crate) struct Actors {
    cast: Vec<Actor>,
    /// The minute when the actors were last given their places.
    called: Option<Minute>,
    /// How many more are there than there is floor to show them on.
    pub(crate) unseen: usize,
}

pub(crate) struct Actor {
    pub(crate) person: PersonId,
    /// Where they are in this frame, in metres.
    pub(crate) at: Vec2,
    pub(crate) heading: Vec2,
    pub(crate) stance: Stance,
    /// What they are acting out: when the activity began, and which spell of it this is. None for
    /// someone on their way out of the door.
    scene: Option<(Minute, i64)>,
    station: Station,
    route: Vec<Vec2>,
    sets_off: Minute,
    /// How long the walk takes, in game minutes.
    takes: f32,
    /// Whose arms a baby is in, and whether they put it down when they stop walking.
    carried_by: Option<(PersonId, bool)>,
}

impl Actors {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Actor> + Clone {
        self.cast.iter()
    }

    pub(crate) fn of(&self, person: PersonId) -> Option<&Actor> {
        self.iter().find(|actor| actor.person == person)
    }

    /// Has a new place found for anyone whose seat has gone, or who stands where something now
    /// does.
    pub(super) fn make_way(&mut self, before: &FloorPlan, after: &FloorPlan) {
        let under = |plan: &FloorPlan, actor: &Actor| {
            plan.item_at(cell_at(actor.station.at)).map(|it| (it.kind, it.corner, it.facing))
        };
        self.cast.retain(|actor| under(before, actor) == under(after, actor));
        self.called = None;
    }

    pub(super) fn follow(
        &mut self,
        world: &World,
        interior: Interior,
        plan: &FloorPlan,
        fraction: Option<f32>,
    ) {
        let now = world.now();
        let last = self.called.replace(now);
        if last != Some(now) {
            let is_watched = fraction.is_some() && last.is_some_and(|last| now - last < SPELL);
            self.call(world, interior, plan, is_watched);
        }
        for actor in &mut self.cast {
            actor.move_to((now - actor.sets_off).0 as f32 + fraction.unwrap_or(0.0));
        }
        self.cast.retain(|actor| actor.scene.is_some() || actor.stance.pose.is_none());
        for index in 0..self.cast.len() {
            let carrier = self.cast[index].carried_by.and_then(|(carrier, puts_down)| {
                self.of(carrier).filter(|it| !puts_down || it.stance.pose.is_none())
            });
            match carrier.map(|it| (it.at, it.heading)) {
                Some((at, heading)) => self.cast[index].be_held(at, heading),
                None => self.cast[index].carried_by = None,
            }
        }
    }

    /// Gives everyone who has begun something new a place to do it.
    fn call(&mut self, world: &World, interior: Interior, plan: &FloorPlan, is_watched: bool) {
        let now = world.now();
        let present = world
            .occupant(interior)
            .into_iter()
            .flat_map(|place| world.daily_life().people_at(place));
        let mut present: Vec<(PersonId, Activity)> =
            present.filter_map(|it| Some((it, world.activity(it)?))).collect();
        // People go upstairs only to sleep.
        present.retain(|(person, activity)| {
            let sleeps = world.content().daily.actions[activity.action].is_sleep;
            let bed =
                world.daily_life().resident(*person).and_then(kinstead_sim::ResidentState::bed);
            let is_at_home = world.interior_of(*person) == Some(interior.on(HomeLevel::Ground));
            let level = bed.filter(|_| sleeps && is_at_home).map(|it| it.with_level().0);
            level.unwrap_or_default() == interior.level()
        });
        // Whoever goes up to someone needs to know where that someone is.
        present
            .sort_by_key(|(person, activity)| (is_baby(world, *person), activity.with.is_some()));
        let scene_of = |person: PersonId, activity: &Activity| {
            let roams = activity.motive == Motive::Duty
                && world.content().daily.actions[activity.action].pose != Pose::Sit;
            Some((
                activity.departs,
                if roams { (now + Span(person.0.into())).count(SPELL) } else { 0 },
            ))
        };
        let before = std::mem::take(&mut self.cast);
        let door = Station::at_door(plan);
        let mut stations = Stations::new(world, plan, interior.level());
        let mut changing = Vec::new();
        for actor in before {
            match present.iter().find(|(person, _)| *person == actor.person) {
                Some((person, activity)) if actor.scene == scene_of(*person, activity) => {
                    stations.hold(actor.person, actor.station);
                    self.cast.push(actor);
                }
                Some(_) => changing.push(actor),
                None if !is_watched || is_baby(world, actor.person) => {}
                None if actor.scene.is_none() => self.cast.push(actor),
                None => self.cast.push(Actor::new(
                    actor.person,
                    None,
                    plan,
                    [actor.station, door],
                    (now, 1.0),
                )),
            }
        }
        self.unseen = 0;
        for (person, activity) in present {
            if self.of(person).is_some() {
                continue;
            }
            let scene = scene_of(person, &activity);
            let earlier = changing.iter().find(|it| it.person == person);
            let is_baby = is_baby(world, person);
            let (left_at, carried_by) = match is_baby {
                true => self.place_baby(world, &mut stations, (person, &activity), earlier),
                false => (None, None),
            };
            let spell = scene.map_or(0, |(_, spell)| spell);
            let Some(station) = left_at.or_else(|| stations.find(person, &activity, spell)) else {
                self.unseen += 1;
                continue;
            };
            let walks = is_watched && !is_baby;
            let from = if walks { earlier.map_or(door, |it| it.last_stood(plan)) } else { station };
            let time = (now, (activity.ends - now).0 as f32 * SHARE_WALKED);
            self.cast.push(Actor {
                carried_by,
                ..Actor::new(person, scene, plan, [from, station], time)
            });
        }
        self.face_each_other(world);
    }

    /// A baby stays where it was put down, until it is taken up or to bed. Returns its station, unless
    /// any will do, and who carries it.
    fn place_baby(
        &self,
        world: &World,
        stations: &mut Stations,
        (baby, activity): (PersonId, &Activity),
        earlier: Option<&Actor>,
    ) -> (Option<Station>, Option<(PersonId, bool)>) {
        let is_grown = |it: &PersonId| world.people()[*it].is_adult(world.now());
        if let Some(carrier) = activity.with.filter(is_grown) {
            return (None, Some((carrier, false)));
        } else if world.content().daily.actions[activity.action].is_sleep {
            return (stations.in_bed(baby), None);
        } else if world.now() - world.people()[baby].born < SITS_UP_AT
            && let Some(station) = stations.laid_down(baby)
        {
            return (Some(station), None);
        } else if let Some(Actor { station, carried_by: None, .. }) = earlier {
            return (
                Some(Station { stance: Stance { is_asleep: false, ..station.stance }, ..*station }),
                None,
            );
        }
        let last_held_by = earlier.and_then(|it| self.of(it.carried_by?.0));
        let carrier = last_held_by
            .or_else(|| self.iter().filter(|it| is_grown(&it.person)).max_by_key(|it| it.sets_off));
        let station = carrier.and_then(|it| stations.at_the_feet_of(baby, it.station));
        (station, carrier.map(|it| (it.person, true)))
    }

    /// Turns whoever is standing in a meeting towards the other.
    fn face_each_other(&mut self, world: &World) {
        for index in 0..self.cast.len() {
            let life = world.daily_life().resident(self.cast[index].person);
            let other = life.and_then(|it| self.of(it.counterpart(&world.content().daily)?));
            let theirs = other.filter(|it| it.carried_by.is_none()).map(|it| it.station.at);
            let own = &mut self.cast[index].station;
            if let Some(theirs) = theirs.filter(|_| own.stance.rests_at == 0.0) {
                own.heading = (theirs - own.at).normalize_or(own.heading);
            }
        }
    }
}

impl Actor {
    fn new(
        person: PersonId,
        scene: Option<(Minute, i64)>,
        plan: &FloorPlan,
        [from, to]: [Station; 2],
        (now, at_most): (Minute, f32),
    ) -> Self {
        let mut route = vec![from.at];
        route.extend(
            plan.path(from.stands_on, to.stands_on)
                .into_iter()
                .map(art::middle_of_cell)
                .filter(|_| from.at != to.at),
        );
        route.push(to.at);
        let takes = (length(&route) / PACE).min(at_most);
        Self {
            person,
            at: from.at,
            heading: to.heading,
            stance: to.stance,
            scene,
            station: to,
            route,
            sets_off: now,
            takes,
            carried_by: None,
        }
    }

    /// Lifts a baby into the arms of someone who is there, and facing that way.
    fn be_held(&mut self, at: Vec2, heading: Vec2) {
        let [ahead, rests_at] = IN_ARMS;
        (self.at, self.heading) = (at + heading * ahead, heading.perp());
        self.stance = Stance { pose: Some(Pose::Sit), rests_at, ..self.stance };
    }

    /// Where they are now, as somewhere to set off from.
    fn last_stood(&self, plan: &FloorPlan) -> Station {
        let is_on_the_way =
            self.stance.pose.is_none() && plan.walkable().contains(cell_at(self.at));
        if is_on_the_way {
            Station { at: self.at, stands_on: cell_at(self.at), ..self.station }
        } else {
            self.station
        }
    }

    fn move_to(&mut self, minutes: f32) {
        let phase = minutes * FIDGET + self.person.0 as f32;
        self.at = self.station.at;
        self.heading = self.station.heading;
        self.stance = Stance { phase, ..self.station.stance };
        if minutes >= self.takes {
            return;
        }
        let walked = length(&self.route) * minutes / self.takes;
        let point = |along: f32| {
            let mut left = along.max(0.0);
            let on_leg = self.route.windows(2).find_map(|leg| {
                left -= leg[0].distance(leg[1]);
                (left < 0.0).then(|| leg[1].move_towards(leg[0], -left))
            });
            on_leg.unwrap_or(self.station.at)
        };
        // Looking a little way ahead and behind rounds the corners.
        let behind = point(walked - 0.3);
        let ahead = point(walked + 0.3);
        self.at = behind.midpoint(ahead);
        self.heading = (ahead - behind).normalize_or(self.heading);
        self.stance =
            Stance { pose: None, rests_at: 0.0, phase: walked * STRIDE, is_asleep: false };
    }
}

fn is_baby(world: &World, person: PersonId) -> bool {
    world.people()[person].age(world.now()) < BABY_UNTIL.into()
}

fn length(route: &[Vec2]) -> f32 {
    route.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}
