//! Requirements and curves as tables, so that a choice interprets nothing.

use kinstead_foundation::{ActionId, IdVec, ObjectId};

use super::MOST_COUNTERS;
use crate::action::{Company, Frequency, Setting, Situation};
use crate::action_set::ActionSet;
use crate::needs::least;
use crate::rules::Rules;
use crate::{Action, Furnishings, Need, Wants};

/// Free time is looked up in steps of so many minutes, up to so many steps.
const STEP: i64 = 10;
const STEPS: i64 = 24;
/// The bits of hunger, energy, hygiene and bladder.
const BODY: usize = 0b1111;
/// What an outing is allowed for getting there and back, before the way is known.
const ROUND_TRIP: i64 = 30;

#[derive(Clone, Debug)]
pub(crate) struct Menus {
    pub(crate) offers: IdVec<ActionId, Offer>,
    pub(crate) by_hour: [ActionSet; 24],
    /// By which needs are felt, a bit for each.
    pub(crate) by_needs: [ActionSet; 64],
    /// By which situations hold, likewise.
    pub(crate) by_situations: [ActionSet; 64],
    pub(crate) by_sky: [ActionSet; 4],
    by_free_time: Vec<ActionSet>,
    /// In the order of [`Setting`], [`Frequency`] and [`Company`].
    by_setting: [ActionSet; 5],
    pub(crate) by_often: [ActionSet; 5],
    by_company: [ActionSet; 7],
    pub(crate) by_counter: Vec<ActionSet>,
    /// What each kind of furniture or belonging makes possible.
    pub(crate) by_object: IdVec<ObjectId, ActionSet>,
    /// What takes no furniture, and what takes no belonging.
    pub(crate) unfurnished: ActionSet,
    pub(crate) empty_handed: ActionSet,
    /// The meetings with whoever is there already.
    pub(crate) encounters: ActionSet,
    pub(crate) handovers: ActionSet,
    /// For each need and each whole point of want.
    urgency: [[f32; 101]; 6],
    pub(crate) felt_at: Wants,
    /// How each want rises in a minute on the move.
    pub(crate) drift: Wants,
    pub(crate) hurts: Wants,
}

/// All that scoring an action reads, in one line of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct Offer {
    eases: Wants,
    pub(crate) suits: [f32; 4],
    pub(crate) appeal: f32,
    /// Where it is done if not on the spot: a counter, or one of the two below.
    pub(crate) bound_for: u8,
    /// The need that it eases most in whoever it is aimed at.
    pub(crate) tends: Option<Need>,
}

impl Offer {
    pub(crate) const HOME: usize = MOST_COUNTERS;
    pub(crate) const FRIENDS: usize = MOST_COUNTERS + 1;

    fn of(action: &Action) -> Self {
        let bound_for = match action.counter {
            Some(counter) if action.is_at(Setting::Venue) => counter,
            _ if action.is_at(Setting::Friends) => Self::FRIENDS as u8,
            _ => Self::HOME as u8,
        };
        Self {
            eases: action.eases,
            // A leaning runs to 50 either way.
            suits: action.suits.map(|it| it / 50.0),
            appeal: action.appeal,
            bound_for,
            tends: action.meeting.and_then(|it| it.theirs.greatest()),
        }
    }

    /// For each need, what it would take off the want times that want's urgency.
    pub(crate) fn gains(&self, wants: Wants, urgency: Wants) -> Wants {
        self.eases.zip(wants, least).zip(urgency, |eased, urgency| eased * urgency)
    }
}

impl Menus {
    pub(super) fn of(
        actions: &IdVec<ActionId, Action>,
        furnishings: &Furnishings,
        rules: &Rules,
        counters: usize,
    ) -> Self {
        use {Company::*, Setting::*};
        let those = |test: &dyn Fn(&Action) -> bool| {
            actions.ids().filter(|id| test(&actions[*id])).collect::<ActionSet>()
        };
        let has = |bits: usize, bit: usize| bits >> bit & 1 == 1;
        let is_wanted = |it: &Action, felt: usize| {
            let serves = |needs| it.serves().is_some_and(|need| has(needs, need as usize));
            // A want of the body drives out every whim that would not meet it.
            let is_driven_out =
                felt & BODY != 0 && it.often != Frequency::Always && !serves(felt & BODY);
            (it.appeal > 0.0 || serves(felt)) && !is_driven_out
        };
        let fits = |it: &Action, minutes| match it.is_outing() {
            true => it.takes.0 + ROUND_TRIP <= minutes,
            // Anything else can be cut short by half, and a night's sleep by any amount.
            false => it.takes.0 <= 2 * minutes + STEP || it.is_only_if(Situation::Bedtime),
        };
        let needs = |need: Need| rules.needs.of(need);
        Self {
            offers: actions.iter().map(|(_, action)| Offer::of(action)).collect(),
            handovers: those(&|it| it.meeting.is_some_and(|it| it.hands.is_some())),
            by_hour: std::array::from_fn(|hour| those(&|it| it.is_open_at(hour as u8))),
            by_needs: std::array::from_fn(|felt| those(&|it| is_wanted(it, felt))),
            by_situations: std::array::from_fn(|held| {
                those(&|it| usize::from(it.situations) & !held == 0)
            }),
            by_sky: std::array::from_fn(|sky| {
                those(&|it| it.skies == 0 || has(it.skies.into(), sky))
            }),
            by_free_time: (0..=STEPS)
                .map(|steps| those(&|it| steps == STEPS || fits(it, steps * STEP)))
                .collect(),
            by_setting: [Home, Work, Out, Venue, Friends]
                .map(|setting| those(&|it| it.is_at(setting))),
            by_often: [
                Frequency::Often,
                Frequency::Sometimes,
                Frequency::Rarely,
                Frequency::Seldom,
                Frequency::Always,
            ]
            .map(|often| those(&|it| it.often == often)),
            by_company: [Anyone, Liked, Disliked, Partner, Eligible, Child, Ward]
                .map(|with| those(&|it| it.meeting.is_some_and(|it| it.with == with))),
            by_counter: (0..counters as u8).map(|at| those(&|it| it.counter == Some(at))).collect(),
            by_object: furnishings
                .objects
                .ids()
                .map(|id| those(&|it| it.uses.contains(&id) || it.carrying.contains(&id)))
                .collect(),
            unfurnished: those(&|it| it.uses.is_empty()),
            empty_handed: those(&|it| it.carrying.is_empty()),
            encounters: those(&|it| it.is_meeting() && !it.is_outing()),
            urgency: Need::ALL
                .map(|need| std::array::from_fn(|want| needs(need).urgency.at(want as f32))),
            felt_at: Wants::from_fn(|need| needs(need).felt_at.0),
            drift: Wants::from_fn(|need| needs(need).per_hour.0 / 60.0),
            hurts: Wants::from_fn(|need| needs(need).hurts.0),
        }
    }

    pub(crate) fn at(&self, setting: Setting) -> ActionSet {
        self.by_setting[setting as usize]
    }

    pub(crate) fn with(&self, company: Company) -> ActionSet {
        self.by_company[company as usize]
    }

    pub(crate) fn urgency_of(&self, wants: Wants) -> Wants {
        Wants::from_fn(|need| {
            self.urgency[need as usize][usize::from((wants.of(need) as u8).min(100))]
        })
    }

    /// What there is time for in so many free minutes.
    pub(crate) fn within(&self, minutes: i64) -> ActionSet {
        self.by_free_time[(minutes / STEP).clamp(0, STEPS) as usize]
    }
}
