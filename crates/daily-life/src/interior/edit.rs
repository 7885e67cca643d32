//! The changes that can be made to a floor, what they cost, and why some cannot.

use kinstead_foundation::{Cents, ObjectId};
use kinstead_records::Persist;

use super::{Cell, Cells, Edge, Facing, Floor, Furnishings, Item, PAINTS, Partition, Plan};

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Edit {
    /// `object` is its id in data, and `at` its back left corner.
    Buy {
        object: String,
        at: Cell,
        facing: Facing,
    },
    /// `from` is any cell that the object covers.
    Move {
        from: Cell,
        to: Cell,
        facing: Facing,
    },
    Sell {
        at: Cell,
    },
    /// So many lengths, going right from `from` along a front or back side and forward along any
    /// other. With no `partition`, it knocks down what is there.
    Build {
        from: Edge,
        length: u8,
        partition: Option<Partition>,
    },
    /// These two do the whole room that a cell is in.
    Lay {
        room: Cell,
        floor: Floor,
    },
    Paint {
        room: Cell,
        paint: u8,
    },
}

/// Why an edit cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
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
    #[error("it is like that already")]
    NoChange,
}

impl Edit {
    /// The edges that a [`Build`](Self::Build) runs along.
    pub fn edges(from: Edge, length: u8) -> impl Iterator<Item = Edge> {
        let along = if from.side.step()[0] == 0 { Facing::Right } else { Facing::Front };
        let next = move |edge: &Edge| Some(edge.cell.toward(along).edge(edge.side));
        std::iter::successors(Some(from), next).take(length.into())
    }
}

impl Furnishings {
    /// The floor as an edit would leave it, and the price, which is below nothing for a sale.
    pub fn edited(&self, before: &Plan, edit: &Edit) -> Result<(Plan, Cents), Misfit> {
        let (mut plan, prices) = (before.clone(), &self.prices);
        let room_at = |cell| before.room_at(cell).ok_or(Misfit::Outside);
        let price = match *edit {
            Edit::Buy { ref object, at, facing } => {
                let kind = self.names.find(object).map_err(Misfit::Unknown)?;
                self.put(&mut plan, kind, at, facing)?;
                self.objects[kind].price
            }
            Edit::Move { from, to, facing } => {
                let item = take(&mut plan, from)?;
                if (item.corner, item.facing) == (to, facing) {
                    return Err(Misfit::NoChange);
                }
                self.put(&mut plan, item.kind, to, facing)?;
                Cents::ZERO
            }
            Edit::Sell { at } => -self.resale_price(take(&mut plan, at)?.kind),
            Edit::Build { from, length, partition } => {
                let mut built = 0;
                for edge in Edit::edges(from, length) {
                    built += i64::from(self.build(&mut plan, edge, partition)?);
                }
                let each = [prices.wall, prices.window, prices.door];
                partition.map_or(Cents::ZERO, |it| each[it as usize].0 * built)
            }
            Edit::Lay { room, floor } => {
                plan.resurface(room_at(room)?, |surface| surface.floor = floor);
                prices.floor.0 * room_at(room)?.count() as i64
            }
            Edit::Paint { paint, .. } if usize::from(paint) >= PAINTS.len() => {
                return Err(Misfit::Unknown("there is no such paint".into()));
            }
            Edit::Paint { room, paint } => {
                plan.resurface(room_at(room)?, |surface| surface.paint = paint);
                prices.paint.0 * room_at(room)?.count() as i64
            }
        };
        plan.survey();
        if plan == *before { Err(Misfit::NoChange) } else { Ok((plan, price)) }
    }

    pub fn resale_price(&self, kind: ObjectId) -> Cents {
        self.objects[kind].price.scaled(self.prices.resale.0)
    }

    /// Adds an object, leaving the plan to be surveyed.
    pub(super) fn put(
        &self,
        plan: &mut Plan,
        kind: ObjectId,
        at: Cell,
        facing: Facing,
    ) -> Result<(), Misfit> {
        let object = &self.objects[kind];
        let size = object
            .size
            .ok_or_else(|| Misfit::Unknown(format!("the {} is not furniture", object.label)))?;
        let item = Item::new(kind, size, at, facing);
        let cells = item.cells() & plan.floor();
        let inner =
            |edge: Edge| cells.contains(edge.reversed().cell) && plan.partition(edge).is_some();
        if cells.count() != (size[0] * size[1]) as usize {
            return Err(Misfit::Outside);
        } else if cells.iter().flat_map(|cell| Facing::ALL.map(|side| cell.edge(side))).any(inner) {
            return Err(Misfit::AcrossAWall);
        } else if plan.doorways().overlaps(cells) {
            return Err(Misfit::InADoorway);
        }
        self.require_clear(plan, |other| other.overlaps(cells))?;
        plan.items.push(item);
        Ok(())
    }

    /// Returns whether it changed anything.
    fn build(&self, plan: &mut Plan, edge: Edge, to: Option<Partition>) -> Result<bool, Misfit> {
        let edge = if plan.floor().contains(edge.cell) { edge } else { edge.reversed() };
        let sides: Cells = Cells::from_iter([edge.cell, edge.reversed().cell]) & plan.floor();
        match (sides.count(), to) {
            (0, _) => return Err(Misfit::Outside),
            _ if edge == plan.entrance.edge(Facing::Front) => return Err(Misfit::FrontDoor),
            (1, None | Some(Partition::Door)) => return Err(Misfit::OutsideWall),
            (1, _) | (_, None) => {}
            (_, Some(Partition::Door | Partition::Window)) if plan.partition(edge).is_none() => {
                return Err(Misfit::NoWall);
            }
            (_, Some(Partition::Door)) => self.require_clear(plan, |item| item.overlaps(sides))?,
            _ => self.require_clear(plan, |item| item & sides == sides)?,
        }
        let is_new = plan.partition(edge) != to;
        plan.set_partition(edge, to);
        Ok(is_new)
    }

    fn require_clear(
        &self,
        plan: &Plan,
        is_in_the_way: impl Fn(Cells) -> bool,
    ) -> Result<(), Misfit> {
        let blocker = plan.items.iter().find(|item| is_in_the_way(item.cells()));
        blocker.map_or(Ok(()), |item| Err(Misfit::InTheWay(self.objects[item.kind].label.clone())))
    }
}

fn take(plan: &mut Plan, cell: Cell) -> Result<Item, Misfit> {
    let at = plan.items.iter().position(|item| item.cells().contains(cell));
    Ok(plan.items.remove(at.ok_or(Misfit::NothingThere)?))
}
