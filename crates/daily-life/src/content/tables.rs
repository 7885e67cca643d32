//! Requirements and curves as tables, so that a choice interprets nothing.

use glam::Vec4;
use kinstead_foundation::{ActionId, Cents, IdVec, Minute, ObjectId, Span};
use strum::{EnumCount, VariantArray};

use super::{BuiltInActions, FactTest, MOST_COUNTERS};
use crate::action::{Frequency, MeetingTarget, Setting, Situation};
use crate::action_set::ActionSet;
use crate::routine::RoutineOptions;
use crate::rules::DailyRules;
use crate::{Action, ErrandTarget, InteriorContent, Need, Pose, Sky, Wants};

/// A power of two above every [`ScoringInputs::bound_for`], so that a look-up needs no bounds check.
pub(crate) const DESTINATIONS: usize = 64;
/// The length of one step of free time, in minutes.
const STEP: i64 = 10;
/// The number of steps of free time beyond which every action fits.
const STEPS: i64 = 24;
/// The bits of hunger, energy, hygiene and bladder.
const BODY: usize = 0b1111;
/// What an outing is allowed for getting there and back, before the way is known.
const ROUND_TRIP: i64 = 30;

#[derive(Clone, Debug)]
pub(crate) struct ActionTables {
    pub(crate) scoring: IdVec<ActionId, ScoringInputs>,
    pub(crate) by_hour: [ActionSet; 24],
    /// The actions that come to mind for each set of felt needs, indexed with a bit for each need.
    pub(crate) by_needs: [ActionSet; 64],
    /// The meetings that would see to each set of felt needs in whoever they are aimed at.
    pub(crate) by_needs_tended: [ActionSet; 64],
    /// The actions that each set of situations allows, indexed with a bit for each situation.
    pub(crate) by_situations: [ActionSet; 64],
    pub(crate) by_sky: [ActionSet; Sky::COUNT],
    by_free_time: [ActionSet; STEPS as usize + 1],
    /// The actions that can be done in each [`Setting`].
    by_setting: [ActionSet; Setting::COUNT],
    /// The actions of each [`Frequency`].
    pub(crate) by_often: [ActionSet; Frequency::COUNT],
    /// The meetings that are aimed at each [`MeetingTarget`].
    by_company: [ActionSet; MeetingTarget::COUNT],
    pub(crate) by_counter: Vec<ActionSet>,
    /// For each counter: the actions that need so much in its envelope, the most that any needs, and
    /// the belongings that it sells with their prices.
    pub(crate) prices: Vec<Vec<(ActionSet, Cents)>>,
    pub(crate) dearest: Vec<Cents>,
    pub(crate) on_sale: Vec<Vec<(ObjectId, Cents)>>,
    /// Each test that any action makes of someone, with the actions that make it.
    pub(crate) conditions: Vec<(FactTest, ActionSet)>,
    /// For each action, those that need the same furniture, if only so many can use that at once.
    pub(crate) rivals: IdVec<ActionId, ActionSet>,
    /// What each kind of furniture or belonging makes possible.
    pub(crate) by_object: IdVec<ObjectId, ActionSet>,
    /// What takes no furniture, and what takes no belonging.
    pub(crate) unfurnished: ActionSet,
    pub(crate) empty_handed: ActionSet,
    /// The meetings with whoever is there already.
    pub(crate) encounters: ActionSet,
    pub(crate) handovers: ActionSet,
    pub(crate) all: ActionSet,
    /// What someone may choose to do, and what they may be ordered to.
    pub(crate) chosen: ActionSet,
    pub(crate) ordered: ActionSet,
    /// The calls and gatherings, which are arranged on the hour.
    pub(crate) arranged: ActionSet,
    /// What someone would put down for company.
    pub(crate) pastimes: ActionSet,
    /// What takes food from the larder, or cooks it.
    pub(crate) meals: ActionSet,
    /// The ways to spend the night.
    pub(crate) nights: ActionSet,
    /// What someone at home can begin with nobody to ask and nothing to pay.
    pub(crate) simple: ActionSet,
    /// What only so many can do at once.
    pub(crate) limited: ActionSet,
    pub(crate) routines: RoutineOptions,
    /// The urgency of each need at each whole point of want.
    urgency: [[f32; 128]; Need::COUNT],
    pub(crate) felt_at: Wants,
    /// How each want rises in a minute on the move.
    pub(crate) drift: Wants,
    /// What each point of a want takes off the mood, once it hurts.
    pub(crate) hurts: Wants,
    /// The share of the way to the mood that spirits move in a minute.
    pub(crate) spirits_per_minute: f32,
}

/// All that scoring an action reads, in one line of the cache.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(crate) struct ScoringInputs {
    eases: Wants,
    pub(crate) suits: Vec4,
    pub(crate) appeal: f32,
    /// Where it is done if not on the spot: a counter, or one of the two below.
    pub(crate) bound_for: u8,
}

impl ScoringInputs {
    pub(crate) const HOME: usize = MOST_COUNTERS;
    pub(crate) const FRIENDS: usize = MOST_COUNTERS + 1;

    /// Cooking is scored by the meal that it `leads_to`.
    fn of(action: &Action, leads_to: &Action) -> Self {
        let bound_for = match action.counter {
            Some(counter) if action.is_at(Setting::Venue) => counter,
            _ if action.is_at(Setting::Friends) => Self::FRIENDS as u8,
            _ => Self::HOME as u8,
        };
        Self {
            eases: leads_to.eases,
            // A leaning runs to 50 either way.
            suits: Vec4::from(action.suits) / 50.0,
            appeal: action.appeal,
            bound_for,
        }
    }

    /// Returns, for each need, what the action would take off the want times that want's urgency.
    pub(crate) fn gains(&self, wants: Wants, urgency: Wants) -> Wants {
        self.eases.min(wants) * urgency
    }
}

impl ActionTables {
    pub(super) fn of(
        actions: &IdVec<ActionId, Action>,
        furnishings: &InteriorContent,
        rules: &DailyRules,
        (counters, built_in): (&[ErrandTarget], &BuiltInActions),
    ) -> Self {
        let those = |test: &dyn Fn(&Action) -> bool| {
            actions.ids().filter(|id| test(&actions[*id])).collect::<ActionSet>()
        };
        let has = |bits: usize, bit: usize| bits >> bit & 1 == 1;
        let leads_to = |it: &Action| it.serves.map(|meal| &actions[meal]);
        let is_wanted = |it: &Action, felt: usize| {
            let need = leads_to(it).unwrap_or(it).need_served();
            let serves = |needs| need.is_some_and(|need| has(needs, need as usize));
            // A want of the body drives out every whim that would not meet it.
            let is_driven_out =
                felt & BODY != 0 && it.often != Frequency::Always && !serves(felt & BODY);
            (it.appeal > 0.0 || serves(felt)) && !is_driven_out
        };
        let fits = |it: &Action, minutes| match it.is_outing() {
            // It is for another day.
            _ if it.is_gathering() => true,
            true => it.duration.0 + ROUND_TRIP <= minutes,
            // Anything else can be cut short by half, and a night's sleep by any amount.
            false => it.duration.0 <= 2 * minutes + STEP || it.is_only_if(Situation::Bedtime),
        };
        let needs = |need: Need| rules.needs.of(need);
        let purchases = |counter: usize| {
            let there = actions.iter().filter(move |(_, it)| it.counter == Some(counter as u8));
            there.filter_map(|(id, it)| Some((id, it.buys?)))
        };
        let is_limited = |it: &Action| {
            let limits = |kind: &ObjectId| {
                furnishings.objects[*kind].fits.is_some()
                    && furnishings.objects[*kind].rest != Some(Pose::Lie)
            };
            !it.uses.is_empty() && it.uses.iter().all(limits)
        };
        let compete = |a: &Action, b: &Action| {
            is_limited(a) && is_limited(b) && a.uses.iter().any(|it| b.uses.contains(it))
        };
        let is_for_a_ward =
            |it: &Action| it.meeting.is_some_and(|it| it.with == MeetingTarget::Ward);
        let is_arranged = |it: &Action| it.is_gathering() || it.is_at(Setting::Friends);
        // A gathering that has no appeal is held only for an event.
        let is_for_an_event = |it: &Action| it.is_gathering() && it.appeal == 0.0;
        let ordered = those(&|it| it.settings != 0 && !is_for_an_event(it));
        let mut conditions = Vec::new();
        for test in actions.iter().flat_map(|(_, it)| &it.tests) {
            if conditions.iter().all(|(known, _)| known != test) {
                conditions.push((*test, those(&|it| it.tests.contains(test))));
            }
        }
        let idling = ActionSet::from_iter([built_in.pass_the_time, built_in.tag_along]);
        Self {
            scoring: actions
                .iter()
                .map(|(_, it)| ScoringInputs::of(it, leads_to(it).unwrap_or(it)))
                .collect(),
            all: those(&|_| true),
            chosen: ordered - those(&is_for_a_ward),
            arranged: those(&is_arranged),
            pastimes: idling
                | those(&|it| {
                    let is_solitary = !it.is_meeting() && !it.is_gathering() && it.serves.is_none();
                    let is_pressing =
                        it.is_for_the_body() || it.is_sleep || it.eats || it.buys.is_some();
                    it.is_done_at_home() && is_solitary && !is_pressing
                }),
            meals: those(&|it| it.eats || it.serves.is_some()),
            nights: those(&Action::is_a_nights_sleep),
            simple: those(&|it| {
                let is_shared = it.is_meeting() || it.serves.is_some() || is_arranged(it);
                it.is_done_at_home()
                    && !it.is_outing()
                    && !it.is_in_the_park
                    && !is_shared
                    && it.buys.is_none()
            }),
            limited: those(&is_limited),
            routines: RoutineOptions::of(actions),
            rivals: actions.iter().map(|(_, own)| those(&|it| compete(own, it))).collect(),
            prices: (0..counters.len())
                .map(|at| {
                    let luxuries = purchases(at).filter(|(_, it)| !it.is_food());
                    luxuries.map(|(id, it)| (ActionSet::only(id), it.least)).collect()
                })
                .collect(),
            dearest: (0..counters.len())
                .map(|at| purchases(at).map(|(_, it)| it.least).max().unwrap_or_default())
                .collect(),
            on_sale: counters
                .iter()
                .map(|counter| {
                    let kinds =
                        furnishings.belongings.iter().map(|id| (*id, &furnishings.objects[*id]));
                    let sold = kinds.filter(|(_, it)| ErrandTarget::Good(it.sold_as) == *counter);
                    sold.map(|(id, it)| (id, it.price)).collect()
                })
                .collect(),
            by_needs_tended: std::array::from_fn(|felt| {
                those(&|it| {
                    it.eases_for_other.greatest().is_some_and(|need| has(felt, need as usize))
                })
            }),
            ordered,
            conditions,
            handovers: those(&|it| it.meeting.is_some_and(|it| it.hands.is_some())),
            by_hour: std::array::from_fn(|hour| {
                those(&|it| it.is_open_at(Minute(hour as i64 * 60)))
            }),
            by_needs: std::array::from_fn(|felt| those(&|it| is_wanted(it, felt))),
            by_situations: std::array::from_fn(|held| {
                those(&|it| usize::from(it.situations) & !held == 0)
            }),
            by_sky: std::array::from_fn(|sky| {
                those(&|it| it.skies == 0 || has(it.skies.into(), sky))
            }),
            by_free_time: std::array::from_fn(|steps| {
                those(&|it| steps as i64 == STEPS || fits(it, steps as i64 * STEP))
            }),
            by_setting: by_variant(|setting| those(&|it| it.is_at(setting))),
            by_often: by_variant(|often: Frequency| those(&|it| it.often == often)),
            by_company: by_variant(|with: MeetingTarget| {
                those(&|it| it.meeting.is_some_and(|it| it.with == with))
            }),
            by_counter: (0..counters.len() as u8)
                .map(|at| those(&|it| it.counter == Some(at)))
                .collect(),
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
            hurts: Wants::from_fn(|need| {
                needs(need).hurts.0 / (Wants::DESPERATE - rules.mood.wants_hurt_from.0)
            }),
            spirits_per_minute: 1.0 / (Span::DAY * rules.mood.days_remembered.0 as i64).0 as f32,
        }
    }

    pub(crate) fn at(&self, setting: Setting) -> ActionSet {
        self.by_setting[setting as usize]
    }

    pub(crate) fn with(&self, company: MeetingTarget) -> ActionSet {
        self.by_company[company as usize]
    }

    #[inline(always)]
    pub(crate) fn urgency_of(&self, wants: Wants) -> Wants {
        // Adding this leaves a want's whole points in the lowest bits, with no conversion to pay for.
        const ROUNDER: f32 = (1 << 23) as f32;
        Wants::from_fn(|need| {
            self.urgency[need as usize][(wants.of(need) + ROUNDER).to_bits() as usize % 128]
        })
    }

    /// Returns the actions that fit into `minutes` of free time.
    pub(crate) fn within(&self, minutes: i64) -> ActionSet {
        self.by_free_time[minutes.clamp(0, STEPS * STEP) as usize / STEP as usize]
    }
}

/// Makes a table with one set for each variant of an enum, in the order of its declaration.
fn by_variant<Variant: VariantArray + Copy, const COUNT: usize>(
    set_for: impl Fn(Variant) -> ActionSet,
) -> [ActionSet; COUNT] {
    std::array::from_fn(|index| set_for(Variant::VARIANTS[index]))
}
