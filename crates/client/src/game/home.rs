//! The Home seat: whose household is being played, and what the player has in hand there.

use glam::Vec2;
use kinstead_sim::{
    Cell, Command, Edge, Edit, Facing, Floor, HouseholdId, Item, ObjectId, Partition, PersonId,
    Plan, World,
};

use super::inside::{Inside, Target, cell_at};
use crate::art;

#[derive(Clone, Debug)]
pub(crate) struct HomeSeat {
    /// Who gets the orders.
    pub(crate) person: PersonId,
    pub(crate) mode: HomeMode,
    pub(crate) in_hand: Option<HomeTool>,
    /// The way that a piece of furniture in hand faces.
    pub(crate) facing: Facing,
    /// The point of the floor under the pointer, in metres, and the furniture there.
    pub(crate) pointed: Option<(Vec2, Option<Item>)>,
    /// Where the wall being dragged out began.
    pub(crate) stroke_from: Option<Vec2>,
    /// What was clicked to open the menu of actions, and where on the screen.
    pub(crate) menu: Option<(Target, Vec2)>,
    /// Which room of the catalogue is open.
    pub(crate) shelf: usize,
    /// For when the person dies or leaves.
    household: HouseholdId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HomeMode {
    Live,
    Buy,
    Build,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HomeTool {
    New(ObjectId),
    /// Something that has been picked up, to be put down again.
    Moving(Item),
    Sell,
    /// With none, it knocks down.
    Partition(Option<Partition>),
    Floor(Floor),
    Paint(u8),
}

impl HomeSeat {
    pub(super) fn new(world: &World, person: PersonId) -> Option<Self> {
        let household = world.households().id_of(person)?;
        Some(Self {
            person,
            mode: HomeMode::Live,
            in_hand: None,
            facing: Facing::Front,
            pointed: None,
            stroke_from: None,
            menu: None,
            shelf: 0,
            household,
        })
    }

    /// Stays with the person when they move, and with their household when they are gone.
    pub(super) fn kept_up(self, world: &World) -> Option<Self> {
        match world.households().id_of(self.person) {
            Some(household) => Some(Self { household, ..self }),
            None => Self::new(world, world.households().get(self.household)?.members[0]),
        }
    }

    pub(crate) fn enter(&mut self, mode: HomeMode) {
        let in_hand =
            (mode == HomeMode::Build).then_some(HomeTool::Partition(Some(Partition::Wall)));
        (self.mode, self.in_hand, self.menu, self.stroke_from) = (mode, in_hand, None, None);
    }

    /// The piece of furniture in hand, where it would be put down.
    pub(crate) fn held(&self, world: &World) -> Option<Item> {
        let (HomeTool::New(kind) | HomeTool::Moving(Item { kind, .. })) = self.in_hand? else {
            return None;
        };
        let item = Item::new(
            kind,
            world.content().daily.furnishings.objects[kind].size?,
            Cell::CORNER,
            self.facing,
        );
        Some(Item {
            corner: cell_at(self.pointed?.0 - art::metres(item.extent) / 2.0 + 0.5),
            ..item
        })
    }

    /// What a click, or the end of the stroke, would do now.
    pub(crate) fn edit(&self, world: &World, inside: &Inside) -> Option<Edit> {
        let (point, item) = self.pointed?;
        let room = Some(cell_at(point)).filter(|cell| inside.plan.floor().contains(*cell));
        Some(match self.in_hand? {
            HomeTool::New(kind) => {
                let object = world.content().daily.furnishings.names.name(kind).into();
                Edit::Buy { object, at: self.held(world)?.corner, facing: self.facing }
            }
            HomeTool::Moving(from) => {
                Edit::Move { from: from.corner, to: self.held(world)?.corner, facing: self.facing }
            }
            HomeTool::Sell => Edit::Sell { at: item?.corner },
            HomeTool::Partition(partition) => {
                let is_drawn_out = matches!(partition, None | Some(Partition::Wall));
                let on_floor = |point: Vec2| point.clamp(Vec2::ZERO, art::metres(inside.plan.size));
                let (from, length) = match self.stroke_from.filter(|_| is_drawn_out) {
                    None if partition != Some(Partition::Wall) => {
                        wall_near(&inside.plan, point).map_or(line(point, point), |it| (it, 1))
                    }
                    None => line(point, point),
                    Some(from) => line(on_floor(from), on_floor(point)),
                };
                Edit::Build { from, length, partition }
            }
            HomeTool::Floor(floor) => Edit::Lay { room: room?, floor },
            HomeTool::Paint(paint) => Edit::Paint { room: room?, paint },
        })
    }

    pub(crate) fn command(&self, world: &World, edit: Edit) -> Command {
        Command::Remodel { who: world.who(self.person), edit }
    }
}

/// The nearest length of wall to a point, within a step or so.
fn wall_near(plan: &Plan, point: Vec2) -> Option<Edge> {
    let apart = |edge: &Edge| {
        point.distance(art::middle_of_cell(edge.cell) + art::metres(edge.side.step()) / 2.0)
    };
    let edges = plan.floor().iter().flat_map(|cell| Facing::ALL.map(|side| cell.edge(side)));
    edges
        .filter(|it| plan.partition(*it).is_some() && apart(it) < 1.0)
        .min_by(|a, b| apart(a).total_cmp(&apart(b)))
}

/// The edges between the corners nearest two points, along the longer way; or if those are one
/// corner, the edge nearest the second point.
fn line(from: Vec2, to: Vec2) -> (Edge, u8) {
    let (start, span) = (from.round(), to.round() - from.round());
    let off = (to - to.round()).abs();
    let (corner, runs_across, length) = match span.abs() {
        Vec2::ZERO if off.x > off.y => (Vec2::new(to.x, to.y.round()), true, 1.0),
        Vec2::ZERO => (Vec2::new(to.x.round(), to.y), false, 1.0),
        far if far.x >= far.y => (start + Vec2::X * span.x.min(0.0), true, far.x),
        far => (start + Vec2::Y * span.y.min(0.0), false, far.y),
    };
    (cell_at(corner).edge(if runs_across { Facing::Back } else { Facing::Left }), length as u8)
}
