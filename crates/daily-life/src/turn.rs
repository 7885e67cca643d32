//! One person's turn: the end of one activity, and the beginning of the next.

mod brain;
mod company;
mod duties;
mod finishing;
mod meeting;
mod minding;
mod obeying;
mod setting_out;

use kinstead_foundation::{ActionId, Key, Minute, PersonId, Slot, Span};

use crate::site::Site;
use crate::{Activity, Days, Failure, Hearth, Life, Motive, Order, Place, Repertoire, TownHooks};

/// How long an attempt lasts that comes to nothing.
const A_MOMENT: Span = Span(3);
/// How long someone with nothing to do waits before they think again.
const A_WHILE: Span = Span(40);

pub(crate) struct Turn<'a> {
    days: &'a mut Days,
    repertoire: &'a Repertoire,
    town: &'a mut dyn TownHooks,
    person: PersonId,
    /// Of their life, and of their hearth.
    slot: Slot,
    hearth: Slot,
    now: Minute,
    /// The one draw of the turn.
    chance: Key,
}

/// What someone means to do.
#[derive(Clone, Copy, Debug)]
struct Intent {
    order: Order,
    motive: Motive,
    /// It must be over by then.
    by: Minute,
}

impl<'a> Turn<'a> {
    pub(crate) fn new(
        days: &'a mut Days,
        repertoire: &'a Repertoire,
        town: &'a mut dyn TownHooks,
        person: PersonId,
    ) -> Self {
        let slot = days.lives.slot_of(person).expect("only the living take turns");
        let (now, profile) = (days.now, &days.lives[slot].profile);
        let hearth = days.hearths.slot_of(profile.household).expect("everyone has a hearth");
        Self { chance: profile.key.with(now.0), days, repertoire, town, person, slot, hearth, now }
    }

    pub(crate) fn take(mut self) {
        self.finish();
        self.close_duty();
        if self.life().has_orders {
            self.obey();
        } else if !self.attend() && !self.mind_children() && !self.call_for_food() {
            self.choose(None);
        }
    }

    /// Stops whatever they are doing, and sends them home. Someone on the way there turns back.
    pub(crate) fn uproot(mut self) {
        self.finish();
        let (now, activity) = (self.now, &mut self.life_mut().activity);
        activity.building = activity.from.filter(|_| now < activity.arrives).or(activity.building);
        self.begin(self.passing_the_time(self.life().home(), now + A_MOMENT));
    }

    /// Spends a moment where they are, on something that came to nothing.
    fn fail(&mut self, Intent { order, motive, .. }: Intent, failure: Failure) {
        let stay = self.staying_put(order.action, motive);
        self.begin(Activity {
            ends: self.now + A_MOMENT,
            with: order.with,
            failure: Some(failure),
            ..stay
        });
    }

    /// Going somewhere, or staying there, until `until` or for a minute after arriving.
    fn passing_the_time(&self, place: Place, until: Minute) -> Activity {
        let action = self.repertoire.known.pass_the_time;
        let going = self
            .going(place, action, Motive::Default)
            .unwrap_or_else(|_| self.staying_put(action, Motive::Default));
        Activity {
            ends: until.min(going.arrives + A_WHILE).max(going.arrives + Span::MINUTE),
            ..going
        }
    }

    fn life(&self) -> &Life {
        &self.days.lives[self.slot]
    }

    fn life_mut(&mut self) -> &mut Life {
        &mut self.days.lives[self.slot]
    }

    fn site(&self, place: Place) -> Option<&Site> {
        if place == self.life().home() { Some(&self.hearth().site) } else { self.days.site(place) }
    }

    fn hearth(&self) -> &Hearth {
        &self.days.hearths[self.hearth]
    }
}

impl Intent {
    fn new(action: ActionId, with: Option<PersonId>, motive: Motive, by: Minute) -> Self {
        Self { order: Order { action, with, item: None }, motive, by }
    }
}
