//! The changes that can be made to a floor, what they cost, and why some cannot.

use kinstead_foundation::{Cents, ObjectId};
use kinstead_records::Persist;

use super::{
    Cell, Cells, Edge, Facing, FloorPlan, Flooring, HomeLevel, InteriorContent, PAINTS, Partition,
    PlacedObject,
};

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Edit)]
pub enum InteriorEdit {
    /// Buys the `object` with this id in data, and puts its back left corner `at` a cell.
    Buy {
        object: String,
        at: Cell,
        facing: Facing,
    },
    /// Moves the object that covers the cell `from`.
    Move {
        from: Cell,
        to: Cell,
        facing: Facing,
    },
    Sell {
        at: Cell,
    },
    /// Builds along `length` edges, going right from `from` along a front or back side and forward
    /// along any other. With no `partition`, it knocks down what is there.
    Build {
        from: Edge,
        length: u8,
        partition: Option<Partition>,
    },
    /// Lays a floor in the whole room that a cell is in.
    Lay {
        room: Cell,
        floor: Flooring,
    },
    /// Paints the whole room that a cell is in.
    Paint {
        room: Cell,
        paint: u8,
    },
}

/// Why an edit cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EditError {
    #[error("{0}")]
    Unknown(String),
    #[error("it is outside the house")]
    Outside,
    #[error("a wall is in the way")]
    AcrossAWall,
    #[error("the {0} is in the way")]
    InTheWay(String),
    #[error("it would block a door")]
    InADoorway,
    #[error("there is nothing there")]
    NothingThere,
    #[error("an outside wall can only be wall or window")]
    OutsideWall,
    #[error("it needs a wall to go in")]
    NoWall,
    #[error("the front door must stay")]
    FrontDoor,
    #[error("it belongs in the garden")]
    BelongsOutdoors,
    #[error("it cannot go in the garden")]
    BelongsIndoors,
    #[error("the stairs come with the storey")]
    Stairs,
    #[error("there is no room downstairs for a staircase")]
    NoRoomForStairs,
    #[error(
        "a house can be from {} to {} metres each way",
        super::extending::LEAST_ACROSS,
        Cell::MOST_ACROSS
    )]
    BeyondThePlot,
    #[error("the storey above rests on that wall")]
    BearsTheStorey,
    #[error("it is like that already")]
    NoChange,
}

impl InteriorEdit {
    /// The edges that a [`Build`](Self::Build) runs along.
    pub fn edges(from: Edge, length: u8) -> impl Iterator<Item = Edge> {
        let along = if from.side.step()[0] == 0 { Facing::Right } else { Facing::Front };
        let next = move |edge: &Edge| Some(edge.cell.toward(along).edge(edge.side));
        std::iter::successors(Some(from), next).take(length.into())
    }
}

impl InteriorContent {
    /// The floor as an edit would leave it, and the price, which is below nothing for a sale.
    pub fn edited(
        &self,
        (before, level): (&FloorPlan, HomeLevel),
        edit: &InteriorEdit,
    ) -> Result<(FloorPlan, Cents), EditError> {
        self.check_level(before, level, edit)?;
        let mut plan = before.clone();
        let prices = &self.prices;
        let room_at = |cell| before.room_at(cell).ok_or(EditError::Outside);
        let price = match *edit {
            InteriorEdit::Buy { ref object, at, facing } => {
                let kind = self.names.find(object).map_err(EditError::Unknown)?;
                self.put(&mut plan, kind, at, facing)?;
                self.objects[kind].price
            }
            InteriorEdit::Move { from, to, facing } => {
                let item = take(&mut plan, from)?;
                if (item.corner, item.facing) == (to, facing) {
                    return Err(EditError::NoChange);
                }
                self.put(&mut plan, item.kind, to, facing)?;
                Cents::ZERO
            }
            InteriorEdit::Sell { at } => -self.resale_price(take(&mut plan, at)?.kind),
            InteriorEdit::Build { from, length, partition } => {
                let mut built = 0;
                for edge in InteriorEdit::edges(from, length) {
                    built += i64::from(self.build(&mut plan, edge, partition)?);
                }
                match partition {
                    Some(Partition::Wall) => prices.wall.0 * built,
                    Some(Partition::Window) => prices.window.0 * built,
                    Some(Partition::Door) => prices.door.0 * built,
                    None => Cents::ZERO,
                }
            }
            InteriorEdit::Lay { room, floor } => {
                plan.resurface(room_at(room)?, |surface| surface.floor = floor);
                prices.floor.0 * room_at(room)?.count() as i64
            }
            InteriorEdit::Paint { paint, .. } if usize::from(paint) >= PAINTS.len() => {
                return Err(EditError::Unknown("there is no such paint".into()));
            }
            InteriorEdit::Paint { room, paint } => {
                plan.resurface(room_at(room)?, |surface| surface.paint = paint);
                prices.paint.0 * room_at(room)?.count() as i64
            }
        };
        plan.recompute();
        if plan == *before { Err(EditError::NoChange) } else { Ok((plan, price)) }
    }

    fn check_level(
        &self,
        plan: &FloorPlan,
        level: HomeLevel,
        edit: &InteriorEdit,
    ) -> Result<(), EditError> {
        let is_garden = level == HomeLevel::Garden;
        let object = match edit {
            InteriorEdit::Buy { object, .. } => self.names.find(object).ok(),
            InteriorEdit::Sell { at } => plan.item_at(*at).map(|it| it.kind),
            InteriorEdit::Move { .. } => None,
            _ if is_garden => return Err(EditError::BelongsIndoors),
            _ => None,
        };
        match object.map(|it| &self.objects[it]) {
            Some(it) if it.is_stairs() => Err(EditError::Stairs),
            Some(it) if it.is_outdoors && !is_garden => Err(EditError::BelongsOutdoors),
            Some(it) if !it.is_outdoors && is_garden => Err(EditError::BelongsIndoors),
            _ => Ok(()),
        }
    }

    pub fn resale_price(&self, kind: ObjectId) -> Cents {
        self.objects[kind].price.scaled(self.prices.resale.0)
    }

    /// Adds an object. The caller must then recompute the plan.
    pub(super) fn put(
        &self,
        plan: &mut FloorPlan,
        kind: ObjectId,
        at: Cell,
        facing: Facing,
    ) -> Result<(), EditError> {
        let object = &self.objects[kind];
        let size = object
            .size
            .ok_or_else(|| EditError::Unknown(format!("the {} is not furniture", object.label)))?;
        let item = PlacedObject::new(kind, size, at, facing);
        let cells = item.cells() & plan.floor();
        let inner =
            |edge: Edge| cells.contains(edge.reversed().cell) && plan.partition(edge).is_some();
        if cells.count() != (size[0] * size[1]) as usize {
            return Err(EditError::Outside);
        } else if cells.iter().flat_map(|cell| Facing::ALL.map(|side| cell.edge(side))).any(inner) {
            return Err(EditError::AcrossAWall);
        } else if plan.doorways().overlaps(cells) {
            return Err(EditError::InADoorway);
        }
        self.require_clear(plan, |other| other.overlaps(cells))?;
        plan.items.push(item);
        Ok(())
    }

    /// Returns whether it changed anything.
    fn build(
        &self,
        plan: &mut FloorPlan,
        edge: Edge,
        to: Option<Partition>,
    ) -> Result<bool, EditError> {
        let edge = if plan.floor().contains(edge.cell) { edge } else { edge.reversed() };
        let sides: Cells = Cells::from_iter([edge.cell, edge.reversed().cell]) & plan.floor();
        match (sides.count(), to) {
            (0, _) => return Err(EditError::Outside),
            _ if edge == plan.entrance.edge(Facing::Front) => return Err(EditError::FrontDoor),
            (1, None | Some(Partition::Door)) => return Err(EditError::OutsideWall),
            (1, _) | (_, None) => {}
            (_, Some(Partition::Door | Partition::Window)) if plan.partition(edge).is_none() => {
                return Err(EditError::NoWall);
            }
            (_, Some(Partition::Door)) => self.require_clear(plan, |item| item.overlaps(sides))?,
            _ => self.require_clear(plan, |item| item & sides == sides)?,
        }
        let is_new = plan.partition(edge) != to;
        plan.set_partition(edge, to);
        Ok(is_new)
    }

    pub(super) fn require_clear(
        &self,
        plan: &FloorPlan,
        is_in_the_way: impl Fn(Cells) -> bool,
    ) -> Result<(), EditError> {
        let blocker = plan.items.iter().find(|item| is_in_the_way(item.cells()));
        blocker
            .map_or(Ok(()), |item| Err(EditError::InTheWay(self.objects[item.kind].label.clone())))
    }
}

fn take(plan: &mut FloorPlan, cell: Cell) -> Result<PlacedObject, EditError> {
    let at = plan.items.iter().position(|item| item.cells().contains(cell));
    Ok(plan.items.remove(at.ok_or(EditError::NothingThere)?))
}
