//! What a floor's furniture comes to in everyday life, and who sleeps in which bed.

use kinstead_foundation::{Cents, ObjectId, PersonId};

use crate::action_set::ActionSet;
use crate::profile::{BABY_UNTIL, Profile};
use crate::{Cell, DailyContent, FloorPlan, HomeLevel, Pose};

#[derive(Clone, Debug)]
pub struct FurnitureEffects {
    /// What can be done there without a bed of one's own.
    pub(crate) offers: ActionSet,
    pub(crate) comfort: f32,
    /// The pieces that only so many can use at once.
    pub(crate) fittings: Vec<ObjectId>,
    /// The pieces that a night can be spent on.
    beds: Vec<Bed>,
}

#[derive(Clone, Copy, Debug)]
struct Bed {
    kind: ObjectId,
    cell: Cell,
    places: u8,
    /// Whether its sleepers lie side by side, and not one above the other.
    is_shared: bool,
    /// Whether it is a bed, and not a sofa or the like.
    is_proper: bool,
}

impl DailyContent {
    /// Works out what the furniture on some levels offers. With none, the site is open ground.
    pub fn furniture_effects<'a>(
        &self,
        levels: impl IntoIterator<Item = (HomeLevel, &'a FloorPlan), IntoIter: Clone>,
    ) -> FurnitureEffects {
        let tables = &self.tables;
        let levels = levels.into_iter();
        let worth: Cents =
            levels.clone().map(|(_, plan)| self.interiors.furniture_value(plan)).sum();
        let mut effects = FurnitureEffects {
            offers: tables.unfurnished,
            comfort: self.rules.mood.comfort.at(worth.as_dollars() as f32),
            fittings: Vec::new(),
            beds: Vec::new(),
        };
        let items = levels.flat_map(|(level, plan)| plan.items().iter().map(move |it| (level, it)));
        for (level, item) in items.filter(|(_, it)| it.is_reachable) {
            let object = &self.interiors.objects[item.kind];
            let uses = tables.by_object[item.kind];
            let is_proper = object.rest == Some(Pose::Lie);
            let is_slept_on = !(uses & tables.nights).is_empty();
            if is_slept_on {
                let width = object.size.map_or(1, |[across, _]| across as u8);
                effects.beds.push(Bed {
                    kind: item.kind,
                    cell: item.corner.on(level),
                    places: if is_proper { object.fits.unwrap_or(width) } else { 1 },
                    is_shared: is_proper && width > 1,
                    is_proper,
                });
            } else if object.fits.is_some() {
                effects.fittings.push(item.kind);
            }
            effects.offers =
                effects.offers | (uses - tables.nights).when(!is_proper || !is_slept_on);
        }
        effects
    }
}

impl FurnitureEffects {
    /// What can be done there by anyone who comes in, on whichever bed is free.
    pub(crate) fn offers_to_all(&self, content: &DailyContent) -> ActionSet {
        self.beds.iter().fold(self.offers, |all, bed| all | content.tables.by_object[bed.kind])
    }

    /// Gives each of a household what the house offers them, with a bed if there is one to be had.
    /// The `members` are oldest first.
    ///
    /// A couple share a double bed, and so may two children, but no other two. Babies and then the
    /// oldest choose first, from beds before sofas. A baby with no cot sleeps beside a grown-up.
    pub(crate) fn furnish(&self, content: &DailyContent, members: &mut [(PersonId, Profile)]) {
        let mut sleepers = Vec::<(usize, usize)>::new();
        let is_baby = |member: &usize| members[*member].1.age < BABY_UNTIL;
        let has_partner_here =
            |it: usize| members.iter().any(|(person, _)| Some(*person) == members[it].1.partner);
        let mut order = Vec::from_iter(0..members.len());
        order.sort_by_key(|it| (!has_partner_here(*it), is_baby(it)));
        for member in order {
            let profile = &members[member].1;
            let cost = |index: usize| {
                let bed = self.beds[index];
                let mut others = sleepers.iter().filter(|(_, it)| *it == index);
                let others_count = others.clone().count();
                let other = others.next().map(|(it, _)| &members[*it]);
                let has_room = others_count < bed.places.into();
                let rank = match other {
                    Some((person, _)) if bed.is_shared && profile.partner == Some(*person) => 0,
                    None if bed.is_shared && has_partner_here(member) => 1,
                    None if bed.is_shared && profile.is_adult => 2,
                    None if bed.is_proper && !bed.is_shared => 3,
                    None if bed.is_shared => 4,
                    Some(_) if bed.is_proper && !bed.is_shared && has_room => 4,
                    Some(_) if bed.is_shared && is_baby(&member) => 5,
                    Some((_, it)) if bed.is_proper && has_room && !it.is_adult => {
                        (!profile.is_adult).then_some(5)?
                    }
                    None => 6,
                    Some(_) => return None,
                };
                let nights = content.tables.by_object[bed.kind] & content.tables.nights;
                // A cot suits fewer than a bed does, so a baby takes it and leaves the bed.
                let breadth = nights.len();
                (!(nights & profile.able).is_empty()).then_some((rank, breadth, index))
            };
            sleepers.extend((0..self.beds.len()).filter_map(cost).min().map(|it| (member, it.2)));
        }
        members.iter_mut().for_each(|(_, profile)| profile.at_home = self.offers);
        for (member, bed) in sleepers {
            let profile = &mut members[member].1;
            profile.bed = Some(self.beds[bed].cell);
            profile.at_home = profile.at_home | content.tables.by_object[self.beds[bed].kind];
        }
    }
}
