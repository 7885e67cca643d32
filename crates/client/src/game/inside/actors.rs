//! Acting out what the people in one place are doing. The walk across the floor is fitted to the
//! time that life allows for it.

use glam::Vec2;
use kinstead_sim::{Activity, Interior, Minute, Motive, PersonId, Plan, Pose, Span, World};

use super::cell_at;
use super::stations::{Station, Stations};
use crate::art::{self, Stance};

/// Metres in a game minute, and the most of an activity that is spent getting to it.
const PACE: f32 = 4.5;
const SHARE_WALKED: f32 = 0.45;
/// Radians of a limb's swing, for each metre walked and for each game minute at rest.
const STRIDE: f32 = 5.0;
const FIDGET: f32 = 14.0;
/// People at work move on to something else this often.
const SPELL: Span = Span(25);

#[derive(Default)]
pub(crate) struct Actors {
    cast: Vec<Actor>,
    /// The minute that the cast was last called.
    called: Option<Minute>,
    /// How many more are there than there is floor to show them on.
    pub(crate) unseen: usize,
}

pub(crate) struct Actor {
    pub(crate) person: PersonId,
    /// In metres, as of this frame.
    pub(crate) at: Vec2,
    pub(crate) heading: Vec2,
    pub(crate) stance: Stance,
    /// What they are acting out: when the activity began, and which spell of it this is. None for
    /// someone on their way out of the door.
    scene: Option<(Minute, i64)>,
    station: Station,
    route: Vec<Vec2>,
    sets_off: Minute,
    /// In game minutes.
    takes: f32,
}

impl Actors {
    pub(crate) fn iter(&self) -> impl Iterator<Item = &Actor> {
        self.cast.iter()
    }

    pub(crate) fn of(&self, person: PersonId) -> Option<&Actor> {
        self.iter().find(|actor| actor.person == person)
    }

    /// Has a new place found for anyone whose seat has gone, or who stands where something now
    /// does.
    pub(super) fn make_way(&mut self, before: &Plan, after: &Plan) {
        let under = |plan: &Plan, actor: &Actor| {
            plan.item_at(cell_at(actor.station.at)).map(|it| (it.kind, it.corner, it.facing))
        };
        self.cast.retain(|actor| under(before, actor) == under(after, actor));
        self.called = None;
    }

    pub(super) fn follow(
        &mut self,
        world: &World,
        interior: Interior,
        plan: &Plan,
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
    }

    /// Gives everyone who has begun something new a place to do it.
    fn call(&mut self, world: &World, interior: Interior, plan: &Plan, is_watched: bool) {
        let now = world.now();
        let present =
            world.occupant(interior).into_iter().flat_map(|place| world.days().present(place));
        let mut present: Vec<(PersonId, Activity)> =
            present.filter_map(|it| Some((it, world.activity(it)?))).collect();
        // Whoever goes up to someone needs to know where that someone is.
        present.sort_by_key(|(_, activity)| activity.with.is_some());
        let scene_of = |person: PersonId, activity: &Activity| {
            let roams = activity.motive == Motive::Duty
                && world.content().daily.actions[activity.action].pose != Pose::Sit;
            Some((
                activity.departs,
                if roams { (now + Span(person.0.into())).count(SPELL) } else { 0 },
            ))
        };
        let (before, door) = (std::mem::take(&mut self.cast), Station::at_the_door(plan));
        let (mut stations, mut changing) = (Stations::new(world, plan), Vec::new());
        for actor in before {
            match present.iter().find(|(person, _)| *person == actor.person) {
                Some((person, activity)) if actor.scene == scene_of(*person, activity) => {
                    stations.hold(actor.person, actor.station);
                    self.cast.push(actor);
                }
                Some(_) => changing.push(actor),
                None if !is_watched => {}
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
            let Some(station) =
                stations.find(person, &activity, scene.map_or(0, |(_, spell)| spell))
            else {
                self.unseen += 1;
                continue;
            };
            let earlier =
                changing.iter().find(|it| it.person == person).map(|it| it.last_stood(plan));
            let from = if is_watched { earlier.unwrap_or(door) } else { station };
            self.cast.push(Actor::new(
                person,
                scene,
                plan,
                [from, station],
                (now, (activity.ends - now).0 as f32 * SHARE_WALKED),
            ));
        }
    }
}

impl Actor {
    fn new(
        person: PersonId,
        scene: Option<(Minute, i64)>,
        plan: &Plan,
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
        }
    }

    /// Where they are now, as somewhere to set off from.
    fn last_stood(&self, plan: &Plan) -> Station {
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
        let (behind, ahead) = (point(walked - 0.3), point(walked + 0.3));
        self.at = behind.midpoint(ahead);
        self.heading = (ahead - behind).normalize_or(self.heading);
        self.stance =
            Stance { pose: None, rests_at: 0.0, phase: walked * STRIDE, is_asleep: false };
    }
}

fn length(route: &[Vec2]) -> f32 {
    route.windows(2).map(|leg| leg[0].distance(leg[1])).sum()
}
