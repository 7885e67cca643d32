//! Which meetings two people may have, whether the one who is asked agrees, and what comes of it.

use kinstead_foundation::{ActionId, Key, Minute};

use crate::action::{Meeting, MeetingTarget};
use crate::action_set::ActionSet;
use crate::engagement::Outcome;
use crate::household::House;
use crate::mood::{MoodEffect, mood};
use crate::profile::{Profile, SOCIABILITY, TEMPER};
use crate::{
    ActionFailure, Belonging, DailyContent, Engagement, Feeling, MeetingPlace, Motive,
    ResidentState, TownQueries,
};

/// Someone who might go up to another, and that other.
#[derive(Clone, Copy)]
pub(crate) struct Pair<'a> {
    pub(crate) content: &'a DailyContent,
    pub(crate) asker: &'a ResidentState,
    pub(crate) other: &'a ResidentState,
    pub(crate) now: Minute,
}

impl Pair<'_> {
    /// Whether they could have a meeting.
    pub(crate) fn check(
        self,
        town: &dyn TownQueries,
        action: ActionId,
    ) -> Result<(), ActionFailure> {
        if self.allowed(town, ActionSet::only(action)).is_empty() {
            return Err(ActionFailure::WrongRelationship);
        }
        self.to_hand_over(action).map(|_| ())
    }

    /// Returns those of the `meetings` that they could have.
    pub(crate) fn possible(self, town: &dyn TownQueries, meetings: ActionSet) -> ActionSet {
        self.asker.feelings.prefetch();
        self.other.feelings.prefetch();
        let mut fit = self.allowed(town, meetings);
        (fit & self.content.tables.handovers).for_each(|action| {
            fit = fit - ActionSet::only(action).when(self.to_hand_over(action).is_err());
        });
        fit
    }

    /// Asks the other, who lives in `their_house`, to a meeting that is [possible](Self::possible).
    /// Returns each one's side of it, given the asker's as it would be but for the answer.
    pub(crate) fn ask(
        self,
        their_house: &House,
        asked: Engagement,
        chance: Key,
    ) -> (Engagement, Option<Engagement>) {
        let asks = self.content.actions[asked.action].meeting.and_then(|it| it.asks);
        if asks.is_some_and(|asks| !self.consents(their_house, asks, chance)) {
            return (Engagement { outcome: Outcome::Refused, ..asked }, None);
        }
        let thing = self.to_hand_over(asked.action).ok().flatten();
        let [own, theirs] = self.rapport().map(|rapport| Outcome::Met { rapport, thing });
        let theirs = Engagement {
            sets_out: asked.begins,
            motive: Motive::Asked,
            journey: None,
            with: Some(self.asker.person),
            outcome: theirs,
            ..asked
        };
        (Engagement { outcome: own, ..asked }, Some(theirs))
    }

    /// The same two people, with the same chance and in the same state, always give the same answer.
    pub(crate) fn consents(self, their_house: &House, asks: f32, chance: Key) -> bool {
        let Self { content, asker, other, now } = self;
        let Feeling { warmth, spark, .. } = other.feelings.toward(content, asker.person, now);
        let mood = mood(content, other, other.wants(content, now), their_house, now);
        let rules = &content.rules.feelings;
        let willing = warmth
            + spark
            + rules.sway_of_mood.0 * (mood - content.rules.mood.usual.0)
            + rules.sway_of_sociability.0 * f32::from(other.profile.trait_offsets[SOCIABILITY]);
        chance.and(other.profile.key).fraction() < rules.consent.at(willing - asks)
    }

    /// The warmth that each of the two would come to, if they met often enough. It goes by their natures, and
    /// by some luck that they share and some that is each one's own.
    pub(crate) fn rapport(self) -> [f32; 2] {
        let rules = &self.content.rules.feelings;
        let [a, b]: [&Profile; 2] = [&self.asker.profile, &self.other.profile];
        let shared = Key(a.key.0 ^ b.key.0).with(0);
        let are_close = a.household == b.household || a.partner == Some(self.other.person);
        let gaps =
            a.trait_offsets.iter().zip(b.trait_offsets).map(|(a, b)| f32::from(a.abs_diff(b)));
        let likeness = 100.0 - gaps.sum::<f32>() / 4.0;
        let usual = rules.usual.0
            + rules.pull_of_likeness.0 * (likeness - rules.usual_likeness.0)
            + rules.spread.0 * luck(shared)
            + rules.at_home.0 * f32::from(are_close)
            - rules.friction_of_temper.0
                * (f32::from(a.trait_offsets[TEMPER]) + f32::from(b.trait_offsets[TEMPER]));
        [a, b].map(|own| {
            (usual + rules.spread.0 / rules.shared_luck_over_own.0 * luck(shared.and(own.key)))
                .clamp(-100.0, 100.0)
        })
    }

    /// Returns those of the `meetings` that their relationship allows. Feelings and kinship are slow
    /// to look up, so each is read only if some meeting depends on it.
    fn allowed(self, town: &dyn TownQueries, meetings: ActionSet) -> ActionSet {
        let Self { content, asker, other, now } = self;
        let rules = &content.rules.feelings;
        let with = |company| meetings & content.tables.with(company);
        let mut fit = with(MeetingTarget::Anyone).when(!other.is_small() | asker.is_small())
            | with(MeetingTarget::Partner).when(asker.profile.partner == Some(other.person))
            | with(MeetingTarget::Child).when(!other.profile.is_adult)
            | with(MeetingTarget::Ward)
                .when(other.is_small() & (other.household() == asker.household()));
        let by_feeling = with(MeetingTarget::Liked) | with(MeetingTarget::Disliked);
        if !other.is_small() & !by_feeling.is_empty() {
            let warmth = asker.feelings.toward(content, other.person, now).warmth;
            fit = fit
                | with(MeetingTarget::Liked).when(warmth >= rules.liked_from.0)
                | with(MeetingTarget::Disliked).when(warmth <= rules.disliked_from.0);
        }
        let eligible = with(MeetingTarget::Eligible);
        if !eligible.is_empty() & is_free_to_court(asker) & is_free_to_court(other) {
            fit = fit | eligible.when(town.may_flirt([asker.person, other.person], now));
        }
        fit
    }

    fn to_hand_over(self, action: ActionId) -> Result<Option<Belonging>, ActionFailure> {
        let Self { content, asker, other, .. } = self;
        let how = content.actions[action].meeting.and_then(|meeting| meeting.hands);
        how.map(|how| {
            let is_of_use = |kind| other.profile.has_use_for(content, kind);
            let to = (other.person, &other.belongings);
            let thing = asker.belongings.offer(content, how, asker.person, to, is_of_use);
            thing.filter(|_| !asker.has_promised()).ok_or(ActionFailure::NothingToHand)
        })
        .transpose()
    }
}

impl ResidentState {
    /// Does to someone what their side of a meeting does, as it begins `at` some place.
    pub(crate) fn meet(
        &mut self,
        content: &DailyContent,
        engagement: &Engagement,
        at: Option<MeetingPlace>,
    ) {
        let Engagement { action, motive, begins: now, with: Some(other), .. } = *engagement else {
            return;
        };
        let action = &content.actions[action];
        match (engagement.outcome, action.meeting.zip(action.warming)) {
            (Outcome::Met { rapport, thing }, Some((Meeting { hands, .. }, warming))) => {
                self.feelings.change(content, other, (at, now), |it| warming.apply(it, rapport));
                if let Some((how, thing)) = hands.zip(thing) {
                    match motive {
                        Motive::Asked => self.belongings.receive(how, self.person, thing),
                        _ => self.belongings.give(how, other, thing),
                    }
                    self.refresh_equipment(content);
                }
            }
            // A refusal to their face stings, and cools what they feel for the other.
            (Outcome::Refused, _) => {
                let rules = &content.rules.feelings;
                self.mood_effect = MoodEffect::snub(content, now);
                self.feelings.change(content, other, (at, now), |feeling| {
                    feeling.warmth -= (100.0 + feeling.warmth) * rules.chill_of_a_snub.0;
                    feeling.spark *= rules.spark_after_a_snub.0;
                });
            }
            _ => {}
        }
    }
}

fn is_free_to_court(resident: &ResidentState) -> bool {
    resident.profile.is_adult & resident.profile.partner.is_none()
}

/// Returns a bell-shaped number from -3 to 3, made from three bytes of a key, which is cheaper than
/// rolling dice.
fn luck(key: Key) -> f32 {
    (key.0 as u8 as f32 + (key.0 >> 8) as u8 as f32 + (key.0 >> 16) as u8 as f32) / 127.5 - 3.0
}
