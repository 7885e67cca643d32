//! Drawing up a floor from a layout: its rooms, walls, doors and windows.

use kinstead_foundation::{Dice, Key, RoomId};

use super::layout::{Layout, VARIANTS};
use super::{
    Cell, Cells, Edge, Facing, FloorPlan, InteriorContent, NeighbourhoodWealth, PAINTS, Partition,
    Surface,
};

/// One in this many lengths of outside wall is a window.
const WINDOW_SPACING: i8 = 3;
/// A floor is drawn afresh, up to this many times, until each room has all that it needs.
const DRAFTS: usize = 30;

/// A room as a layout means it.
pub(super) type Room = (RoomId, Cells);

impl InteriorContent {
    /// The furnished floor that `key` picks for a kind of building; none if it has no layout.
    pub fn plan(
        &self,
        building: &str,
        wealth: NeighbourhoodWealth,
        key: Key,
    ) -> Option<&FloorPlan> {
        let layouts = self.layouts_for.get(building)?;
        let layout = &self.layouts[layouts[(key.0 >> 32) as usize % layouts.len()]];
        let variant = wealth as usize * VARIANTS + key.0 as u32 as usize % VARIANTS;
        let mut dice = Dice::new(layout.key.with(variant as i64));
        Some(layout.stock[variant].get_or_init(|| self.best_draft(layout, wealth, &mut dice)))
    }

    pub(super) fn best_draft(
        &self,
        layout: &Layout,
        wealth: NeighbourhoodWealth,
        dice: &mut Dice,
    ) -> FloorPlan {
        let mut attempt = || {
            let (mut plan, rooms) = self.draft(layout, dice);
            (self.furnish(&mut plan, &rooms, wealth, dice), plan)
        };
        let (mut fewest_unmet, mut best) = attempt();
        for _ in 1..DRAFTS {
            if fewest_unmet == 0 {
                break;
            }
            let (unmet, plan) = attempt();
            if unmet < fewest_unmet {
                fewest_unmet = unmet;
                best = plan;
            }
        }
        best
    }

    fn draft(&self, layout: &Layout, dice: &mut Dice) -> (FloorPlan, Vec<Room>) {
        let mut rooms = Vec::new();
        divide(Cell::CORNER, layout.size, &layout.rooms, dice, &mut rooms);
        let (_, front_room) = rooms[0];
        let [_, depth] = layout.size;
        let on_street: Vec<Cell> = front_room.iter().filter(|it| it.z == depth - 1).collect();
        let kinds = rooms.iter().map(|(kind, _)| *kind).collect();
        let mut plan = FloorPlan::new(layout.size, *dice.pick(&on_street), kinds);
        for (kind, room) in rooms.iter().copied() {
            // The last paint is dark, and only a player chooses it.
            let floor = self.rooms[kind].floor;
            let paint = dice.below(PAINTS.len() - 1) as u8;
            plan.resurface(room, |surface| *surface = Surface { floor, paint });
            for edge in boundary(room) {
                let is_window = !plan.floor().contains(edge.reversed().cell)
                    && (edge.cell.x + edge.cell.z) % WINDOW_SPACING == 1;
                plan.set_partition(
                    edge,
                    Some(if is_window { Partition::Window } else { Partition::Wall }),
                );
            }
        }
        plan.set_partition(plan.entrance.edge(Facing::Front), Some(Partition::Door));
        self.join_rooms(&mut plan, &rooms, dice);
        (plan, rooms)
    }

    /// Opens a door into each room from one that can be reached already: from a private room only
    /// if there is no other way, and near a corner, where it takes least wall.
    fn join_rooms(&self, plan: &mut FloorPlan, rooms: &[Room], dice: &mut Dice) {
        loop {
            plan.recompute();
            let unreached = plan.floor() - plan.walkable();
            let is_private = |cell| {
                rooms.iter().any(|(kind, it)| it.contains(cell) && self.rooms[*kind].private)
            };
            let walls = |cell: Cell| {
                Facing::ALL.into_iter().filter_map(|it| plan.partition(cell.edge(it))).count()
            };
            let onward =
                boundary(plan.walkable()).filter(|it| unreached.contains(it.reversed().cell));
            let door = onward
                .min_by_key(|it| (is_private(it.cell), walls(it.reversed().cell) < 2, dice.key()));
            let Some(door) = door else { return };
            plan.set_partition(door, Some(Partition::Door));
        }
    }
}

fn boundary(cells: Cells) -> impl Iterator<Item = Edge> {
    let edges = cells.iter().flat_map(|cell| Facing::ALL.map(|side| cell.edge(side)));
    edges.filter(move |edge| !cells.contains(edge.reversed().cell))
}

/// Cuts a rectangle across its longer side, again and again, until each room has its share. The
/// first room always keeps some of the front.
fn divide(
    corner: Cell,
    size: [i8; 2],
    rooms: &[(RoomId, f32)],
    dice: &mut Dice,
    divided: &mut Vec<Room>,
) {
    let axis = usize::from(size[1] > size[0] || size[1] == size[0] && dice.chance(0.5));
    if rooms.len() == 1 || size[axis] == 1 {
        return divided.push((rooms[0].0, corner.spanning(size).collect()));
    }
    let total = |rooms: &[(RoomId, f32)]| rooms.iter().map(|(_, share)| share).sum::<f32>();
    let share = |count: usize| total(&rooms[..count]) / total(rooms);
    let count = (1..rooms.len())
        .min_by(|a, b| (share(*a) - 0.5).abs().total_cmp(&(share(*b) - 0.5).abs()))
        .unwrap_or(1);
    let length = ((f32::from(size[axis]) * share(count) + dice.between(0.2, 0.8)) as i8)
        .clamp(1, size[axis] - 1);
    let mut first = size;
    let mut rest = size;
    first[axis] = length;
    rest[axis] = size[axis] - length;
    let beyond = |by: i8| {
        if axis == 0 {
            Cell { x: corner.x + by, ..corner }
        } else {
            Cell { z: corner.z + by, ..corner }
        }
    };
    let corners = if axis == 1 || dice.chance(0.5) {
        [beyond(rest[axis]), corner]
    } else {
        [corner, beyond(length)]
    };
    divide(corners[0], first, &rooms[..count], dice, divided);
    divide(corners[1], rest, &rooms[count..], dice, divided);
}
