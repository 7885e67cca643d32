//! Taking a household's own furniture from one home to the next.

use kinstead_foundation::{Dice, Key, ObjectId};

use super::{FloorPlan, InteriorContent};

impl FloorPlan {
    /// Takes out whatever it has over and above the `stock` that it was let with, and returns that.
    pub fn take_bought(&mut self, content: &InteriorContent, stock: &Self) -> Vec<ObjectId> {
        let mut let_with = Vec::from_iter(stock.items.iter().map(|it| it.kind));
        let mut bought = Vec::new();
        self.items.retain(|item| {
            if content.objects[item.kind].is_stairs() {
                return true;
            }
            let own = let_with.iter().position(|it| *it == item.kind);
            bought.extend(own.is_none().then_some(item.kind));
            own.map(|at| let_with.swap_remove(at)).is_some()
        });
        self.recompute();
        bought
    }
}

impl InteriorContent {
    /// Puts each piece in place of one of its sort that the home was let with, or else wherever it fits,
    /// in a room that is meant for it if there is one. Returns those that there is no room for.
    pub fn move_in(&self, plan: &mut FloorPlan, furniture: &[ObjectId]) -> Vec<ObjectId> {
        let mut dice = Dice::new(Key::of("removal"));
        let mut let_with = plan.items.len();
        let mut left_over = Vec::new();
        for kind in furniture.iter().copied() {
            let replaced = (0..let_with).find_map(|at| {
                let old = plan.items[at];
                let is_alike =
                    old.kind != kind && self.objects[old.kind].tag == self.objects[kind].tag;
                let room = plan.room_at(old.corner).filter(|_| is_alike)?;
                let mut trial = plan.clone();
                trial.items.remove(at);
                trial.recompute();
                self.fit_in(&mut trial, room, vec![kind], &mut dice).then_some(trial)
            });
            if let Some(replaced) = replaced {
                (*plan, let_with) = (replaced, let_with - 1);
                continue;
            }
            let mut rooms = plan.rooms().to_vec();
            rooms.sort_by_key(|room| {
                let meant = self.kind_of_room(plan, *room).map(|it| &self.rooms[it]);
                let wanted = meant.into_iter().flat_map(|it| it.needs.iter().chain(&it.may_have));
                (!wanted.flatten().any(|it| *it == kind), std::cmp::Reverse(room.count()))
            });
            if !rooms.into_iter().any(|room| self.fit_in(plan, room, vec![kind], &mut dice)) {
                left_over.push(kind);
            }
        }
        left_over
    }
}
