//! Looking into one home or workplace. It changes nothing that happens there.

mod actors;
mod stations;

use glam::Vec2;
use kinstead_render::Lens;
use kinstead_render::art::{self, METRE, Mesh};
use kinstead_sim::{Cell, FloorPlan, HomeLevel, Interior, PersonId, PlacedObject, Side, World};

use self::actors::Actors;
use crate::scene::person_style;

/// A click this far from the middle of someone, in metres, still finds them.
const REACH: f32 = 0.5;
/// Furniture is looked for from this height down, in so many steps.
const TALLEST: f32 = 1.6;
const HEIGHTS_TRIED: u8 = 16;

pub(crate) struct InteriorView {
    pub(crate) interior: Interior,
    pub(crate) plan: FloorPlan,
    /// Counts changes to the plan, so that its picture can tell when it is out of date.
    pub(crate) revision: u32,
    pub(crate) actors: Actors,
    /// The middle of the lot, and the way that its front faces.
    pub(super) origin: Vec2,
    facing: Side,
}

/// What is under the pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PickTarget {
    Person(PersonId),
    Item(PlacedObject),
    Floor(Cell),
}

impl InteriorView {
    /// Returns none for a building with no interior.
    pub(super) fn new(world: &World, interior: Interior) -> Option<Self> {
        let building = &world.map()[interior.building];
        let plan = world.floor_plan(interior)?.clone();
        Some(Self {
            interior,
            plan,
            revision: 0,
            actors: Actors::default(),
            origin: art::middle(building.tile),
            facing: building.facing,
        })
    }

    /// Follows the town, `fraction` of the way through its minute; with none, it is going too fast
    /// for anyone to be seen walking. There is nothing left to look at once the place is gone.
    pub(super) fn updated(mut self, world: &World, fraction: Option<f32>) -> Option<Self> {
        let Some(plan) = world.floor_plan(self.interior) else {
            // A storey that has been undone leaves the ground floor to look at.
            return Self::new(world, self.interior.on(HomeLevel::Ground));
        };
        if *plan != self.plan {
            self.actors.make_way(&self.plan, plan);
            self.plan = plan.clone();
            self.revision += 1;
        }
        self.actors.follow(world, self.interior, &self.plan, fraction);
        Some(self)
    }

    pub(super) fn ahead(&self) -> Vec2 {
        art::toward(self.facing)
    }

    /// Converts metres on the floor to a point of the map.
    pub(crate) fn to_map(&self, point: Vec2) -> Vec2 {
        self.origin + self.turned(art::on_floor(&self.plan, point))
    }

    /// The point of the floor, in metres, that is under the pointer at a height in metres.
    pub(crate) fn under(&self, lens: Lens, pointer: Vec2, height: f32) -> Vec2 {
        self.to_floor(lens.to_ground(pointer, height * METRE))
    }

    /// Whether a point of the map is within its walls.
    pub(super) fn encloses(&self, point: Vec2) -> bool {
        self.plan.floor().contains(cell_at(self.to_floor(point)))
    }

    fn to_floor(&self, point: Vec2) -> Vec2 {
        let from_origin = point - self.origin;
        let ahead = self.ahead();
        Vec2::new(-ahead.perp().dot(from_origin), ahead.dot(from_origin)) / METRE
            + art::metres(self.plan.size) / 2.0
    }

    pub(crate) fn target(&self, world: &World, lens: Lens, pointer: Vec2) -> Option<PickTarget> {
        let near = self.actors.iter().filter_map(|actor| {
            let heights = [0.35, 0.8]
                .map(|up| self.under(lens, pointer, actor.stance.height() * up).distance(actor.at));
            Some((heights[0].min(heights[1]), actor.person)).filter(|(apart, _)| *apart < REACH)
        });
        let person =
            near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, person)| PickTarget::Person(person));
        let floor = Some(cell_at(self.under(lens, pointer, 0.0)))
            .filter(|it| self.plan.floor().contains(*it));
        person
            .or_else(|| self.item_under(world, lens, pointer).map(PickTarget::Item))
            .or(floor.map(PickTarget::Floor))
    }

    pub(crate) fn item_under(
        &self,
        world: &World,
        lens: Lens,
        pointer: Vec2,
    ) -> Option<PlacedObject> {
        (0..=HEIGHTS_TRIED).rev().find_map(|step| {
            let height = TALLEST * f32::from(step) / f32::from(HEIGHTS_TRIED);
            let item = self.plan.item_at(cell_at(self.under(lens, pointer, height)))?;
            let parts = &world.content().daily.interiors.objects[item.kind].parts;
            parts.iter().any(|part| height <= part.bottom + part.size[2]).then_some(item)
        })
    }

    /// Makes a mesh take what is added to it as standing on this floor.
    pub(super) fn stand(&self, mesh: &mut Mesh) {
        mesh.stand_at(self.origin, self.facing);
    }

    pub(super) fn draw_people(&self, mesh: &mut Mesh, world: &World) {
        for actor in self.actors.iter() {
            mesh.stand_facing(self.to_map(actor.at), self.turned(actor.heading));
            art::doll(
                mesh,
                person_style(kinstead_stories::Appearance::close_up(world, actor.person)),
                actor.stance,
            );
        }
    }

    /// Converts a direction on the floor to one on the map.
    fn turned(&self, local: Vec2) -> Vec2 {
        -self.ahead().perp() * local.x + self.ahead() * local.y
    }
}

pub(crate) fn cell_at(point: Vec2) -> Cell {
    Cell { x: point.x.floor() as i8, z: point.y.floor() as i8 }
}
