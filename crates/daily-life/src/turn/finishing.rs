//! Settling an activity, or as much of it as was done.

use kinstead_foundation::{Cents, Span};

use super::Turn;
use crate::mood::{Glow, mood};
use crate::{Action, Activity, Failure, Motive, Place, Recollection, Till, Wants};

/// Spirits follow the mood over about this long.
const MEMORY_OF_MOODS: Span = Span(14 * Span::DAY.0);
/// So many minutes of a pastime teach as much as a day's work.
const A_DAYS_PRACTICE: f32 = 480.0;
/// Something that is cut off before one part in so many has only eased wants, and used up its food.
const ENOUGH_TO_COUNT: i64 = 3;
/// With this much, any household could buy a day's food.
const MONEY_FOR_FOOD: Cents = Cents::dollars(30);

impl Turn<'_> {
    pub(super) fn finish(&mut self) {
        let (repertoire, now, activity) = (self.repertoire, self.now, self.life().activity);
        let action = &repertoire.actions[activity.action];
        let was_begun = activity.failure.is_none() && activity.arrives + Activity::THRESHOLD < now;
        let failure =
            if was_begun { self.take_effect(action, &activity).err() } else { activity.failure };

        let life = &mut self.days.lives[self.slot];
        life.activity.failure = failure;
        (life.wants, life.relief) = (life.wants(repertoire, now), Wants::default());
        let (hearth, lasted) = (&self.days.hearths[self.hearth], (now - activity.departs).0);
        let felt = mood(repertoire, life, life.wants, hearth, now);
        life.spirits += (felt - life.spirits) * lasted as f32 * (1.0 / MEMORY_OF_MOODS.0 as f32);
        if hearth.larder == 0 && self.town.savings(&hearth.adults) < MONEY_FOR_FOOD {
            life.short_on = Some(now.count(Span::DAY) as i32);
        }
        self.days.usage.survey(life, action, now);
        if was_begun || failure.is_some() {
            let began = activity.arrives.within(Span::DAY).0 as u16;
            life.diary.note(Recollection { action: activity.action, began, failure });
        }
    }

    /// Everything that an action does besides easing wants: all of it, or none.
    fn take_effect(&mut self, action: &Action, activity: &Activity) -> Result<(), Failure> {
        let (repertoire, now, person) = (self.repertoire, self.now, self.person);
        let life = &mut self.days.lives[self.slot];
        let hearth = &mut self.days.hearths[self.hearth];
        let savings = hearth.can_bear(action, activity.motive, self.town)?;

        hearth.larder -= u16::from(action.eats);
        let spent = (now - activity.arrives).0;
        if let Some(due) =
            life.due.as_mut().filter(|_| activity.motive == Motive::Duty && activity.with.is_none())
        {
            due.served += spent as i16;
        }
        if spent * ENOUGH_TO_COUNT < action.takes.0 {
            return Ok(());
        }
        hearth.make_mess(action.mess);
        *self.days.usage.done.slot(activity.action) += 1;
        life.glow = Glow::after(repertoire, activity.action, now).or(life.glow);
        if let Some(skill) = action.practises
            && life.profile.is_adult
            && self.chance.with(-1).fraction() * A_DAYS_PRACTICE < spent as f32
        {
            self.town.practise(person, skill);
        }
        if let Some(counter) = action.counter {
            self.patronise(action, counter.into(), activity.place, savings);
        }
        if action.clears_out {
            self.days.things.clear_out(person);
        }
        if action.clears_out
            || !action.carrying.is_empty()
                && self.days.things.wear(repertoire, person, &action.carrying)
        {
            self.days.re_equip(repertoire, person);
        }
        if let Some((meeting, host)) =
            action.meeting.zip(activity.with).filter(|_| action.is_outing())
        {
            self.end_visit(activity.action, meeting, host);
        }
        Ok(())
    }

    /// Counts a visit, pays for it, and takes home anything that it was enough to buy.
    fn patronise(&mut self, action: &Action, counter: usize, place: Place, savings: Cents) {
        let (repertoire, person) = (self.repertoire, self.person);
        let hearth = &mut self.days.hearths[self.hearth];
        let seller = match place {
            Place::Business(business) if action.is_outing() => {
                self.town.enter(business);
                Some(business)
            }
            _ => hearth.haunt(counter),
        };
        let Some(purchase) = action.buys else { return };
        let bill = hearth.buy(repertoire, purchase, counter, savings);
        self.town.pay(&hearth.adults, bill, Till { good: purchase.good, seller });
        let objects = &repertoire.furnishings.objects;
        let on_sale = repertoire.furnishings.belongings.iter().copied();
        let on_sale = on_sale
            .filter(|it| objects[*it].sold_as == purchase.good && objects[*it].price <= bill);
        if !purchase.is_food() && on_sale.clone().next().is_some() {
            self.days.things.acquire(repertoire, person, on_sale, self.chance);
            self.days.re_equip(repertoire, person);
        }
    }
}
