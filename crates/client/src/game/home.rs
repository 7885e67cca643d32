//! The Home seat: whose household is being played, and what the player has in hand there.

use glam::Vec2;
use kinstead_render::art;
use kinstead_sim::{
    Cell, Command, Edge, Facing, FloorPlan, Flooring, HomeLevel, Improvement, InteriorEdit,
    ObjectId, Partition, PersonId, PlacedObject, World,
};

use super::inside::{InteriorView, PickTarget, cell_at};

#[derive(Clone, Debug)]
pub(crate) struct HomeSeat {
    /// Who gets the orders.
    pub(crate) person: PersonId,
    pub(crate) mode: HomeMode,
    pub(crate) in_hand: Option<HomeTool>,
    /// The way that a piece of furniture in hand faces.
    pub(crate) facing: Facing,
    /// The point of the floor under the pointer, in metres, and the furniture there.
    pub(crate) pointed: Option<(Vec2, Option<PlacedObject>)>,
    /// Where the wall being dragged out began.
    pub(crate) stroke_from: Option<Vec2>,
    /// What was clicked to open the menu of actions, and where on the screen.
    pub(crate) menu: Option<(PickTarget, Vec2)>,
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
    Moving(PlacedObject),
    Sell,
    /// Builds a partition, or with none knocks one down.
    Partition(Option<Partition>),
    Floor(Flooring),
    Paint(u8),
}

/// A change to what the player holds or points at in the Home seat.
#[derive(Clone, Copy, Debug)]
pub(crate) enum HomeIntent {
    Take(Option<HomeTool>),
    /// Turns the furniture in hand.
    Face(Facing),
    /// Points at a spot on the floor, in metres, and at the furniture there.
    Point(Option<(Vec2, Option<PlacedObject>)>),
    /// Begins to drag out a wall from a spot on the floor, or with none ends the drag.
    StrokeFrom(Option<Vec2>),
    /// Opens the menu of actions at a point of the screen, or with none closes it.
    Menu(Option<(PickTarget, Vec2)>),
}

impl HomeSeat {
    pub(super) fn new(world: &World, person: PersonId) -> Option<Self> {
        world.households().is_resident(person).then_some(Self {
            person,
            mode: HomeMode::Live,
            in_hand: None,
            facing: Facing::Front,
            pointed: None,
            stroke_from: None,
            menu: None,
        })
    }

    /// Stays with the person when they move, and with their household when they are gone.
    pub(super) fn updated(self, world: &World) -> Option<Self> {
        let played = world.minds().played?;
        if played == self.person { Some(self) } else { Self::new(world, played) }
    }

    pub(crate) fn apply(&mut self, intent: HomeIntent) {
        match intent {
            HomeIntent::Take(tool) => self.in_hand = tool,
            HomeIntent::Face(facing) => self.facing = facing,
            HomeIntent::Point(pointed) => self.pointed = pointed,
            HomeIntent::StrokeFrom(from) => self.stroke_from = from,
            HomeIntent::Menu(menu) => self.menu = menu,
        }
    }

    pub(crate) fn enter(&mut self, mode: HomeMode) {
        let in_hand =
            (mode == HomeMode::Build).then_some(HomeTool::Partition(Some(Partition::Wall)));
        self.mode = mode;
        self.in_hand = in_hand;
        self.menu = None;
        self.stroke_from = None;
    }

    /// The piece of furniture in hand, where it would be put down.
    pub(crate) fn held(&self, world: &World) -> Option<PlacedObject> {
        let (HomeTool::New(kind) | HomeTool::Moving(PlacedObject { kind, .. })) = self.in_hand?
        else {
            return None;
        };
        let item = PlacedObject::new(
            kind,
            world.content().daily.interiors.objects[kind].size?,
            Cell::CORNER,
            self.facing,
        );
        Some(PlacedObject {
            corner: cell_at(self.pointed?.0 - art::metres(item.extent) / 2.0 + 0.5),
            ..item
        })
    }

    /// What a click, or the end of the stroke, would do now.
    pub(crate) fn edit(&self, world: &World, inside: &InteriorView) -> Option<InteriorEdit> {
        let (point, item) = self.pointed?;
        let room = Some(cell_at(point)).filter(|cell| inside.plan.floor().contains(*cell));
        Some(match self.in_hand? {
            HomeTool::New(kind) => {
                let object = world.content().daily.interiors.names.name(kind).into();
                InteriorEdit::Buy { object, at: self.held(world)?.corner, facing: self.facing }
            }
            HomeTool::Moving(from) => InteriorEdit::Move {
                from: from.corner,
                to: self.held(world)?.corner,
                facing: self.facing,
            },
            HomeTool::Sell => InteriorEdit::Sell { at: item?.corner },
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
                InteriorEdit::Build { from, length, partition }
            }
            HomeTool::Floor(floor) => InteriorEdit::Lay { room: room?, floor },
            HomeTool::Paint(paint) => InteriorEdit::Paint { room: room?, paint },
        })
    }

    /// The command for an edit to the level that is open.
    pub(crate) fn command(
        &self,
        world: &World,
        inside: &InteriorView,
        edit: InteriorEdit,
    ) -> Command {
        let who = world.person_ref(self.person);
        match inside.interior.level() {
            HomeLevel::Ground => Command::Remodel { who, edit },
            level => Command::Improve { who, work: Improvement::Edit { level, edit } },
        }
    }
}

/// The nearest length of wall to a point, within a step or so.
fn wall_near(plan: &FloorPlan, point: Vec2) -> Option<Edge> {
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
    let start = from.round();
    let span = to.round() - from.round();
    let off = (to - to.round()).abs();
    let (corner, runs_across, length) = match span.abs() {
        Vec2::ZERO if off.x > off.y => (Vec2::new(to.x, to.y.round()), true, 1.0),
        Vec2::ZERO => (Vec2::new(to.x.round(), to.y), false, 1.0),
        far if far.x >= far.y => (start + Vec2::X * span.x.min(0.0), true, far.x),
        far => (start + Vec2::Y * span.y.min(0.0), false, far.y),
    };
    (cell_at(corner).edge(if runs_across { Facing::Back } else { Facing::Left }), length as u8)
}
