//! Gatherings in places that have no inside, such as a park or a cemetery.

use glam::Vec2;
use kinstead_render::art::{self, METRE, Mesh, Stance};
use kinstead_sim::{Gathering, GatheringStage, Interior, Location, PersonId};
use kinstead_stories::Appearance;

use super::Game;
use crate::scene::person_style;

/// From further off than this, in tiles, nobody could be made out.
const SEEN_FROM: f32 = 14.0;
/// The camera comes this near to a gathering that it follows someone to.
pub(super) const ATTENDED_FROM: f32 = 2.4;
/// Guests stand this far apart in a horseshoe, and this far from their hosts at least, in metres.
const SPACING: f32 = 0.75;
const NEAREST: f32 = 1.7;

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
                is_open_air.then(|| (it, art::middle(world.map()[building].tile)))
            },
        )
    }
}
