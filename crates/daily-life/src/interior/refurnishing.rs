//! What a household would buy for its home, and what in it wears out.

use kinstead_foundation::{Cents, Dice, ObjectId};

use super::{FloorPlan, InteriorContent, PlacedObject};

impl InteriorContent {
    /// Something that one of a floor's rooms could have, and that is finer than any of its sort there.
    pub fn something_to_buy(
        &self,
        plan: &FloorPlan,
        budget: Cents,
        dice: &mut Dice,
    ) -> Option<ObjectId> {
        let price = |kind: ObjectId| self.objects[kind].price;
        let rooms = plan.room_kinds.iter().map(|it| &self.rooms[*it]);
        let wishes = rooms.flat_map(|it| it.needs.iter().chain(&it.may_have)).flat_map(|choices| {
            let finest = plan
                .items()
                .iter()
                .filter(|it| choices.contains(&it.kind))
                .map(|it| price(it.kind))
                .max();
            choices
                .iter()
                .copied()
                .filter(move |it| Some(price(*it)) > finest && price(*it) <= budget)
        });
        let chance = dice.key();
        wishes
            .filter(|it| !self.objects[*it].is_stairs())
            .min_by_key(|it| self.objects[*it].key.and(chance))
    }

    /// Puts in the cheapest of whatever a floor's rooms need and it lacks.
    pub fn make_complete(&self, plan: &mut FloorPlan) {
        let needs = plan.room_kinds.iter().flat_map(|it| &self.rooms[*it].needs);
        let unmet = needs.filter(|choices| {
            !plan.items().iter().any(|it| it.is_reachable && choices.contains(&it.kind))
        });
        let cheapest = |choices: &Vec<ObjectId>| {
            choices
                .iter()
                .copied()
                .min_by_key(|it| (self.objects[*it].price, self.objects[*it].key))
        };
        let lacking = Vec::from_iter(unmet.filter_map(cheapest));
        self.move_in(plan, &lacking);
    }

    /// A floor without one of its pieces, and what that was. One that the home cannot do without gives
    /// way to the cheapest that fits its place, and is kept going if it is the cheapest.
    pub fn with_one_worn_out(
        &self,
        plan: &FloorPlan,
        dice: &mut Dice,
    ) -> Option<(FloorPlan, ObjectId)> {
        let at = (!plan.items.is_empty()).then(|| dice.below(plan.items.len()))?;
        let mut after = plan.clone();
        let worn = after.items.remove(at);
        let object = Some(&self.objects[worn.kind]).filter(|it| !it.is_stairs())?;
        let needs = plan.room_kinds.iter().flat_map(|it| &self.rooms[*it].needs);
        if let Some(choices) = needs.into_iter().find(|it| it.contains(&worn.kind)) {
            let fits = |it: &&ObjectId| {
                self.objects[**it].size == object.size && self.objects[**it].price < object.price
            };
            let kind = *choices
                .iter()
                .filter(fits)
                .min_by_key(|it| (self.objects[**it].price, self.objects[**it].key))?;
            after.items.insert(at, PlacedObject { kind, ..worn });
        } else if object.rest.is_some_and(|it| it == crate::Pose::Lie) {
            // Somebody may have nowhere else to sleep.
            return None;
        }
        after.recompute();
        Some((after, worn.kind))
    }
}
