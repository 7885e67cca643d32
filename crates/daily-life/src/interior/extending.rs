//! What only the owner of a house can do to it: move its outside walls, and add a storey or a garden.

use kinstead_foundation::{Cents, Dice, Key};
use kinstead_records::Persist;

use super::layout::Layout;
use super::{
    Cell, Cells, EditError, Facing, FloorPlan, InteriorContent, InteriorEdit, NeighbourhoodWealth,
    Partition, PlacedObject,
};

pub(super) const LEAST_ACROSS: i8 = 6;

/// A part of a house that has a plan of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub enum HomeLevel {
    #[default]
    Ground,
    Upstairs,
    Garden,
}

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Improvement {
    /// Moves one outside wall of the ground floor by a metre.
    MoveWall {
        side: Facing,
        is_outward: bool,
    },
    AddStorey,
    Edit {
        level: HomeLevel,
        edit: InteriorEdit,
    },
}

impl HomeLevel {
    pub const ALL: [Self; 3] = [Self::Ground, Self::Upstairs, Self::Garden];
    /// What the layouts of the last two are `for`.
    pub const LAYOUTS: [&str; 2] = ["upstairs", "garden"];
}

impl Cell {
    /// How far toward the street each level is counted from the last, where one cell must name any place in a home.
    const LEVELS_APART: i8 = 32;

    /// The cell that stands for this one of a level, among those of the whole home.
    pub fn on(self, level: HomeLevel) -> Self {
        Self { z: self.z + Self::LEVELS_APART * level as i8, ..self }
    }

    /// The inverse of [`on`](Self::on).
    pub fn with_level(self) -> (HomeLevel, Self) {
        let level =
            HomeLevel::ALL.get((self.z / Self::LEVELS_APART) as usize).copied().unwrap_or_default();
        (level, Self { z: self.z - Self::LEVELS_APART * level as i8, ..self })
    }
}

impl InteriorContent {
    /// The ground floor with one wall moved, and the price. Rooms along that wall grow or shrink with it.
    pub fn with_wall_moved(
        &self,
        old: &FloorPlan,
        upstairs: Option<&FloorPlan>,
        side: Facing,
        is_outward: bool,
    ) -> Result<(FloorPlan, Cents), EditError> {
        let axis = usize::from(side.step()[0] == 0);
        let gain = if is_outward { 1 } else { -1 };
        let (mut size, mut shift) = (old.size, [0, 0]);
        size[axis] += gain;
        shift[axis] = if side.step()[axis] < 0 { gain } else { 0 };
        if !(LEAST_ACROSS..=Cell::MOST_ACROSS).contains(&size[axis]) {
            return Err(EditError::BeyondThePlot);
        } else if upstairs.is_some_and(|it| size[axis] < it.size[axis]) {
            return Err(EditError::BearsTheStorey);
        }
        let mut plan = resized(old, size, shift);
        if !plan.floor().contains(plan.entrance) {
            return Err(EditError::FrontDoor);
        }
        let room = plan.floor() - Cells::from_iter([plan.entrance]);
        let is_displaced = |it: &&PlacedObject| {
            (it.cells() & room).count() < (it.extent[0] * it.extent[1]) as usize
        };
        if let Some(item) = plan.items.iter().find(is_displaced) {
            return Err(EditError::InTheWay(self.objects[item.kind].label.clone()));
        }
        plan.recompute();
        let rate = if is_outward { self.prices.extension.0 } else { self.prices.wall.0 };
        Ok((plan, rate * size[1 - axis].into()))
    }

    pub fn price_of_a_storey(&self, ground: &FloorPlan) -> Cents {
        self.prices.storey.0 * ground.floor().count() as i64
    }

    /// The ground floor with a staircase in it, and a furnished storey of its size.
    pub fn with_a_storey(
        &self,
        ground: &FloorPlan,
        wealth: NeighbourhoodWealth,
        key: Key,
    ) -> Result<[FloorPlan; 2], EditError> {
        let staircase = self.names.find("staircase").map_err(EditError::Unknown)?;
        let mut below = ground.clone();
        let mut dice = Dice::new(key);
        let mut rooms = ground.rooms().to_vec();
        rooms.sort_by_key(|it| (!it.contains(ground.entrance), std::cmp::Reverse(it.count())));
        if !rooms.into_iter().any(|room| self.fit_in(&mut below, room, vec![staircase], &mut dice))
        {
            return Err(EditError::NoRoomForStairs);
        }
        let layout = Layout {
            size: ground.size,
            stock: Vec::new(),
            ..self.layout_of(HomeLevel::Upstairs)?.clone()
        };
        let mut above = self.best_draft(&layout, wealth, &mut dice);
        above.set_partition(above.entrance.edge(Facing::Front), Some(Partition::Window));
        Ok([below, above])
    }

    /// A garden with nothing in it yet.
    pub fn bare_garden(&self) -> Option<&FloorPlan> {
        let layout = self.layout_of(HomeLevel::Garden).ok()?;
        Some(layout.stock[0].get_or_init(|| {
            let gate = Cell { x: layout.size[0] / 2, z: layout.size[1] - 1 };
            let mut plan =
                FloorPlan::new(layout.size, gate, layout.rooms.iter().map(|it| it.0).collect());
            plan.recompute();
            plan
        }))
    }

    fn layout_of(&self, level: HomeLevel) -> Result<&Layout, EditError> {
        let name = HomeLevel::LAYOUTS[level as usize - 1];
        let layouts = self
            .layouts_for
            .get(name)
            .ok_or_else(|| EditError::Unknown(format!("no layout is for `{name}`")))?;
        Ok(&self.layouts[layouts[0]])
    }
}

/// A plan of another size, in which everything lies further along by a `shift`.
fn resized(old: &FloorPlan, size: [i8; 2], shift: [i8; 2]) -> FloorPlan {
    let shifted =
        |cell: Cell, by: i8| Cell { x: cell.x + by * shift[0], z: cell.z + by * shift[1] };
    let nearest = |cell: Cell| Cell {
        x: cell.x.clamp(0, old.size[0] - 1),
        z: cell.z.clamp(0, old.size[1] - 1),
    };
    let entrance = Cell { z: size[1] - 1, ..shifted(old.entrance, 1) };
    let mut plan = FloorPlan::new(size, entrance, old.room_kinds.clone());
    for cell in plan.floor().iter() {
        let was = nearest(shifted(cell, -1));
        let is_new = was != shifted(cell, -1);
        plan.resurface(Cells::from_iter([cell]), |it| *it = old.surface(was));
        for side in Facing::ALL {
            let beyond = shifted(cell.toward(side), -1);
            let is_outside = !plan.floor().contains(cell.toward(side));
            let runs_on = nearest(beyond) != was;
            let partition = match (is_outside, runs_on) {
                // A wall that has come in keeps the windows that it had.
                (true, true) => old.partition(nearest(beyond).edge(side)),
                (true, false) => old.partition(was.edge(side)),
                (false, true) => old
                    .partition(was.edge(side))
                    .map(|it| if is_new { Partition::Wall } else { it }),
                (false, false) => None,
            };
            plan.set_partition(cell.edge(side), partition);
        }
    }
    plan.items
        .extend(old.items.iter().map(|it| PlacedObject { corner: shifted(it.corner, 1), ..*it }));
    plan
}
