//! People in places that have no inside, such as a park or a cemetery.

use glam::Vec2;
use kinstead_render::art::{self, METRE, Mesh, Stance};
use kinstead_sim::{Gathering, GatheringStage, Interior, Location, PersonId};
use kinstead_stories::Appearance;

use super::Game;
use crate::scene::person_style;

/// From further off than this, in tiles, nobody could be made out.
const SEEN_FROM: f32 = 14.0;
/// The camera comes this near to a gathering that it follows someone to.
const ATTENDED_FROM: f32 = 2.4;
/// It looks on from so many radians round from the gate, past the sign there and whatever stands in the middle.
const FROM_THE_SIDE: f32 = 1.25;
/// Guests stand this far apart in a horseshoe, and this far from their hosts at least, in metres.
const SPACING: f32 = 0.75;
const NEAREST: f32 = 1.3;
/// They stand this far in front of the middle of the lot, in tiles, clear of whatever is built at its back.
const TOWARD_THE_GATE: f32 = 0.29;

/// A stroller goes round at so many tiles from the middle, by so many radians a minute.
const PATH_RADIUS: f32 = 0.4;
const STROLLING_PACE: f32 = 0.1;

impl Game {
    pub(super) fn show_open_air_gatherings(&self, mesh: &mut Mesh) {
        let world = self.world();
        if self.camera.goal.distance > SEEN_FROM || self.is_fast_forwarding() {
            return;
        }
        // The horseshoe opens toward the camera.
        let front = Vec2::new(self.camera.goal.bearing.sin(), self.camera.goal.bearing.cos());
        for (gathering, middle) in self.open_air_gatherings() {
            let is_there = |it: &PersonId| {
                world.activity(*it).is_some_and(|it| it.is_in(gathering.location, world.now()))
            };
            let present = Vec::from_iter(gathering.coming().filter(is_there));
            let hosts = gathering.hosts().count().min(present.len());
            let guests = (present.len() - hosts) as f32;
            let radius = (guests * SPACING / 4.5).max(NEAREST);
            for (place, person) in present.into_iter().enumerate() {
                let (at, heading) = match place.checked_sub(hosts) {
                    None => {
                        let aside =
                            front.perp() * SPACING * (place as f32 - (hosts - 1) as f32 / 2.0);
                        (aside, (front - aside * 2.0).normalize())
                    }
                    Some(guest) => {
                        let angle = (guest as f32 - (guests - 1.0) / 2.0) * SPACING / radius;
                        let outward = Vec2::from_angle(angle).rotate(-front);
                        (outward * radius, -outward)
                    }
                };
                let stance = Stance {
                    pose: Some(world.content().daily.actions[gathering.action].pose),
                    rests_at: 0.0,
                    phase: (world.now().time_of_day() as f32 + person.0 as f32) * 2.0,
                    is_asleep: false,
                };
                mesh.stand_facing(middle + at * METRE, heading);
                art::doll(mesh, person_style(Appearance::close_up(world, person)), stance);
            }
        }
    }

    /// Each walks round the park that is nearest to their home.
    pub(super) fn show_strollers(&self, mesh: &mut Mesh) {
        let world = self.world();
        if self.camera.goal.distance > SEEN_FROM || self.is_fast_forwarding() {
            return;
        }
        for life in world.daily_life().residents() {
            let action = &world.content().daily.actions[life.activity.action];
            let Some(home) = life.activity.building.filter(|_| action.is_in_the_park) else {
                continue;
            };
            let Some(park) = world.land().nearest_park(world.map()[home].tile) else { continue };
            let angle = life.person.0 as f32
                + (world.now() - life.activity.arrives).0 as f32 * STROLLING_PACE;
            let outward = Vec2::from_angle(angle);
            let stance =
                Stance { pose: Some(action.pose), rests_at: 0.0, phase: angle, is_asleep: false };
            mesh.stand_facing(art::middle(park) + outward * PATH_RADIUS, outward.perp());
            art::doll(mesh, person_style(Appearance::close_up(world, life.person)), stance);
        }
    }

    /// Closes in on the gathering that someone is at.
    pub(super) fn attend(&mut self, person: PersonId) {
        self.watch(person);
        let Some(lot) = self.world().activity(person).and_then(|it| it.building) else { return };
        let gate = art::toward(self.world().map()[lot].facing);
        self.camera.goal.distance = ATTENDED_FROM;
        self.camera.goal.bearing = self.nearest_turn(gate.x.atan2(gate.y) + FROM_THE_SIDE);
    }

    pub(super) fn is_at_open_air_gathering(&self, person: PersonId) -> bool {
        self.open_air_gatherings().any(|(it, _)| it.coming().any(|it| it == person))
    }

    /// Those that are going on, each with where its hosts stand.
    fn open_air_gatherings(&self) -> impl Iterator<Item = (&Gathering, Vec2)> {
        let world = self.world();
        let held = world.daily_life().gatherings().iter();
        held.filter(|it| it.stage == GatheringStage::Held && it.is_on(world.now())).filter_map(
            |it| {
                let Location::Business(business) = it.location else { return None };
                let building = world.businesses()[business].building;
                let is_open_air = world.floor_plan(Interior { building, dwelling: 0 }).is_none();
                let lot = &world.map()[building];
                is_open_air.then(|| {
                    (it, art::middle(lot.tile) + art::toward(lot.facing) * TOWARD_THE_GATE)
                })
            },
        )
    }
}
