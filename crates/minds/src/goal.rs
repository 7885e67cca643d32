//! What someone can set their heart on, and how that ends.

use kinstead_foundation::data::{DataError, Names, Number, Share, Word};
use kinstead_foundation::{Key, Span, StateId};
use serde::Deserialize;

use crate::content::Scope;
use crate::{Conditions, Decision, DecisionOption, Terms};

/// Nobody pursues more goals than this at once.
pub const MOST_GOALS: usize = 3;

/// Having a goal is a state, so conditions, factors and considerations read it like any other, and
/// cite the entry that formed it.
#[derive(Clone, Debug)]
pub struct Goal<T: Terms> {
    pub state: StateId,
    /// How to find whom it concerns, if it concerns anyone.
    pub toward: Option<T::Search>,
    /// When it may come to mind, and the chance that it then does.
    pub occasion: Cue<T>,
    pub chance: f32,
    /// Whether it is kept from those who have only just come to town.
    pub is_for_the_settled: bool,
    /// Whether to take it up, which is its second option.
    pub decision: Decision<T::Text>,
    pub reached: Vec<Cue<T>>,
    pub lost: Vec<Cue<T>>,
    /// How long it is pursued before it is given up.
    pub patience: Option<Span>,
    /// What may have stood in the way. The first that holds is recorded when it is given up on a birthday.
    pub in_vain: Vec<Cue<T>>,
}

/// Something that happens while some conditions hold. One with no triggers is looked at on birthdays.
#[derive(Clone, Debug)]
pub struct Cue<T: Terms> {
    pub upon: Vec<T::Trigger>,
    pub when: Conditions<T::Fact>,
    /// What had come to pass. For one that loses a goal, it follows "gave up because".
    pub text: Option<T::Text>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawGoal {
    pub(crate) id: Word,
    text: Word,
    toward: Option<Word>,
    occasion: RawCue,
    chance: Option<Share>,
    #[serde(default)]
    settled: bool,
    threshold: Number<0, 1000>,
    #[serde(rename = "for")]
    in_favour: Vec<Word>,
    #[serde(default)]
    against: Vec<Word>,
    reached: Vec<RawCue>,
    #[serde(default)]
    lost: Vec<RawCue>,
    years: Option<Number<1, 100>>,
    #[serde(default)]
    in_vain: Vec<RawCue>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCue {
    #[serde(default)]
    upon: Vec<Word>,
    #[serde(default)]
    answers: Vec<Word>,
    #[serde(default)]
    when: Vec<Word>,
    text: Option<Word>,
}

impl<T: Terms> Goal<T> {
    /// What follows "wants to".
    pub fn text(&self) -> &T::Text {
        &self.decision.options[1].text
    }
}

impl RawGoal {
    pub(crate) fn compile<T: Terms>(
        &self,
        scope: &Scope<T>,
        considerations: &Names<usize>,
    ) -> Result<Goal<T>, DataError> {
        if self.reached.is_empty() {
            return Err(scope.file.error(&self.id, "reached", "there must be a way to reach it"));
        }
        let words = scope.vocabulary;
        let cues =
            |raw: &[RawCue]| raw.iter().map(|it| it.compile(scope)).collect::<Result<_, _>>();
        let formed = scope.read(&self.id, "id", |_| words.kind("formed_goal"))?;
        let option = (&self.id, formed, scope.text(&self.text, "text")?);
        let options = vec![
            DecisionOption::first(
                None,
                scope.read(&self.id, "id", |_| words.text("let the thought go"))?,
            ),
            DecisionOption::compile(
                scope,
                considerations,
                option,
                self.threshold.0,
                [&self.in_favour, &self.against],
            )?,
        ];
        Ok(Goal {
            state: scope.read(&self.id, "id", |it| words.state(it))?,
            toward: self
                .toward
                .as_ref()
                .map(|it| scope.read(it, "toward", |it| words.search(it)))
                .transpose()?,
            occasion: self.occasion.compile(scope)?,
            is_for_the_settled: self.settled,
            chance: self.chance.map_or(1.0, |it| it.0),
            decision: Decision {
                key: Key::of(scope.id),
                id: scope.id.into(),
                title: "Something to aim for".into(),
                is_a_turning_point: false,
                takes: Span::DAY,
                options,
            },
            in_vain: cues(&self.in_vain)?,
            reached: cues(&self.reached)?,
            lost: cues(&self.lost)?,
            patience: self.years.map(|it| Span((Span::YEAR.0 as f32 * it.0) as i64)),
        })
    }
}

impl RawCue {
    fn compile<T: Terms>(&self, scope: &Scope<T>) -> Result<Cue<T>, DataError> {
        let mut upon = scope.read_all(&self.upon, "upon", |it| scope.vocabulary.trigger(it))?;
        upon.extend(scope.read_all(&self.answers, "answers", |it| scope.vocabulary.offer(it))?);
        let text = self.text.as_ref().map(|it| scope.text(it, "text")).transpose()?;
        Ok(Cue { upon, when: scope.conditions(&self.when)?, text })
    }
}
