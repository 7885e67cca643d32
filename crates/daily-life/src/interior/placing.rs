//! Filling the rooms of a floor with what they ask for.

use kinstead_foundation::{Dice, ObjectId};

use super::drafting::Room;
use super::object::Stands;
use super::{Cell, Cells, Facing, FloorPlan, InteriorContent, NeighbourhoodWealth, PlacedObject};

/// The tags of what a seat may face.
const TABLES: [&str; 2] = ["table", "desk"];
/// How awkward it is to stand in front of something else, to have something in front, and for a
/// seat to face no table. Being a wall nearer or further than an object likes counts for 1.
const IN_THE_WAY: usize = 4;
const HEMMED_IN: usize = 3;
const WITHOUT_A_TABLE: usize = 8;

/// The most cells that a layout of 0.1.0 had each way. It must stay so, whatever is added: stock plans are drawn by it.
const LARGEST_STOCK: i8 = 11;

impl InteriorContent {
    /// Returns how many of the rooms' needs there was no space for. Needs come first in every room,
    /// so that no ornament stands in the way of one.
    pub(super) fn furnish(
        &self,
        plan: &mut FloorPlan,
        rooms: &[Room],
        wealth: NeighbourhoodWealth,
        dice: &mut Dice,
    ) -> usize {
        let mut unmet = 0;
        for (room, cells) in rooms.iter().copied() {
            for choices in &self.rooms[room].needs {
                unmet += usize::from(!self.supply(plan, cells, choices, wealth, dice));
            }
        }
        for (room, cells) in rooms.iter().copied() {
            for choices in &self.rooms[room].may_have {
                if dice.chance(self.extra_furniture.chance(wealth)) {
                    self.supply(plan, cells, choices, wealth, dice);
                }
            }
        }
        unmet
    }

    /// Puts one of some kinds of object into a room, if any that suits the quarter will fit. It is
    /// the same kind as the room has already, so that chairs match.
    fn supply(
        &self,
        plan: &mut FloorPlan,
        room: Cells,
        choices: &[ObjectId],
        wealth: NeighbourhoodWealth,
        dice: &mut Dice,
    ) -> bool {
        let mut kinds = choices.to_vec();
        kinds.retain(|it| self.objects[*it].quarters.contains(&wealth));
        self.fit_in(plan, room, kinds, dice)
    }

    pub(super) fn fit_in(
        &self,
        plan: &mut FloorPlan,
        room: Cells,
        mut kinds: Vec<ObjectId>,
        dice: &mut Dice,
    ) -> bool {
        let is_there =
            |kind| plan.items().iter().any(|it| it.kind == kind && room.contains(it.corner));
        let chance = dice.key();
        kinds.sort_by_key(|kind| (!is_there(*kind), self.objects[*kind].key.and(chance)));
        let free = room - plan.taken() - plan.doorways();
        // Saves name a stock plan by its draws, so these must not change: a spot that overhangs the floor
        // takes one too, if it does so only beyond the largest stock size. It is then refused.
        let drawn_for = Cells::rectangle(Cell::CORNER, plan.size.map(|it| it.max(LARGEST_STOCK)));
        let fronts = self.fronts(plan);
        kinds.into_iter().any(|kind| {
            let size = self.objects[kind].size.unwrap_or_default();
            let anywhere = free
                .iter()
                .flat_map(|at| Facing::ALL.map(|it| PlacedObject::new(kind, size, at, it)));
            let rank = |item: PlacedObject| {
                let in_the_way = IN_THE_WAY * usize::from(fronts.overlaps(item.cells()));
                Some((in_the_way + self.awkwardness(plan, [room, free], item)?, dice.key(), item))
            };
            let mut spots: Vec<_> = anywhere
                .filter(|it| (it.cells() & drawn_for) | free == free)
                .filter_map(rank)
                .collect();
            spots.sort_unstable_by_key(|(awkwardness, chance, _)| (*awkwardness, *chance));
            spots.into_iter().any(|(.., item)| self.try_spot(plan, item))
        })
    }

    /// Puts an object in, unless it would cut off a door or some other object.
    fn try_spot(&self, plan: &mut FloorPlan, item: PlacedObject) -> bool {
        if self.put(plan, item.kind, item.corner, item.facing).is_err() {
            return false;
        }
        plan.recompute();
        let fits = plan.walkable() | plan.doorways() == plan.walkable()
            && plan.items().iter().all(|it| it.is_reachable);
        if !fits {
            plan.items.pop();
            plan.recompute();
        }
        fits
    }

    /// The cells in front of whatever has its back to a wall, which should stay clear.
    fn fronts(&self, plan: &FloorPlan) -> Cells {
        let backed = plan.items().iter().filter(|it| self.objects[it.kind].stands == Stands::Wall);
        backed.flat_map(|it| it.side(it.facing)).map(|edge| edge.reversed().cell).collect()
    }

    /// How ill a spot suits an object, from 0; none if it will not do at all.
    fn awkwardness(
        &self,
        plan: &FloorPlan,
        [room, free]: [Cells; 2],
        item: PlacedObject,
    ) -> Option<usize> {
        let beyond = |side| item.side(side).map(|edge| edge.reversed().cell);
        let is_walled = Facing::ALL.map(|side| beyond(side).all(|cell| !room.contains(cell)));
        let walls = is_walled.into_iter().filter(|it| *it).count();
        Some(match self.objects[item.kind].stands {
            _ if is_walled[item.facing as usize] => return None,
            Stands::Wall if !is_walled[item.facing.opposite() as usize] => return None,
            Stands::Wall => {
                HEMMED_IN * usize::from(beyond(item.facing).any(|it| !free.contains(it)))
                    + usize::from(walls == 1)
            }
            Stands::Middle => walls,
            Stands::AtTable => {
                let is_table =
                    |it: PlacedObject| TABLES.contains(&self.objects[it.kind].tag.as_str());
                let mut ahead = beyond(item.facing).filter_map(|cell| plan.item_at(cell));
                if ahead.any(is_table) { 0 } else { WITHOUT_A_TABLE - walls }
            }
        })
    }
}
