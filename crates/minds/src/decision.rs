//! A question that comes up in a life, with its options.

use kinstead_foundation::data::{Count, DataError, Names, Number, Word};
use kinstead_foundation::{Key, KindId, Span};
use serde::Deserialize;

use crate::content::Scope;
use crate::{Candidate, MindContent, Situation, Terms};

/// The most points that whim adds to an option, or takes off it.
const WHIM: f32 = 4.0;

#[derive(Clone, Debug)]
pub struct Decision<Text> {
    pub key: Key,
    pub id: String,
    /// What heads it when it is put to the player.
    pub title: String,
    /// Whether a life may turn on it, so that the player is asked even when the answer seems plain.
    pub is_a_turning_point: bool,
    /// How long after it comes up it is settled.
    pub takes: Span,
    /// The first is to leave things as they are, and has no points.
    pub options: Vec<DecisionOption<Text>>,
}

#[derive(Clone, Debug)]
pub struct DecisionOption<Text> {
    /// What happens if it is taken. Leaving things as they are has one only as a refusal.
    pub event: Option<KindId>,
    /// What follows "chose to".
    pub text: Text,
    /// The same with no job, course or place named, for when there is none to be had.
    pub in_general: Option<Text>,
    /// What a player is told that it may lead to.
    pub outlook: Option<Text>,
    /// The points that its reasons must make up before it is worth doing.
    pub threshold: f32,
    /// The places of its considerations, each with its points at full strength.
    pub considerations: Vec<(usize, f32)>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawDecision {
    pub(crate) id: Word,
    title: Option<Word>,
    #[serde(default)]
    turning_point: bool,
    minutes: Option<Count<1, 43_200>>,
    otherwise: Word,
    refusal: Option<Word>,
    options: Vec<RawOption>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawOption {
    /// That of its event.
    id: Word,
    text: Word,
    in_general: Option<Word>,
    outlook: Option<Word>,
    threshold: Number<-1000, 1000>,
    #[serde(rename = "for")]
    in_favour: Vec<Word>,
    #[serde(default)]
    against: Vec<Word>,
}

impl<T: Terms> MindContent<T> {
    /// Gives an option its points. The `chance` decides its whim.
    pub fn appraise(
        &self,
        option: &DecisionOption<T::Text>,
        situation: &impl Situation<T::Fact>,
        chance: Key,
    ) -> Candidate {
        let points = self.points(&option.considerations, situation);
        let whim = WHIM * (2.0 * chance.fraction() - 1.0);
        // Nobody takes an offer that nothing speaks for, or refuses one that nothing speaks against.
        let whim = match option.threshold {
            threshold if threshold.abs() >= WHIM => whim,
            threshold if points.iter().all(|(_, it)| *it < 0.0) => whim.min(threshold),
            threshold if points.iter().all(|(_, it)| *it > 0.0) => whim.max(threshold),
            _ => whim,
        };
        Candidate { threshold: option.threshold, whim, points }
    }

    pub(crate) fn points(
        &self,
        at_full_strength: &[(usize, f32)],
        situation: &impl Situation<T::Fact>,
    ) -> Vec<(usize, f32)> {
        let weights = at_full_strength.iter().map(|&(place, points)| {
            (place, points * self.considerations[place].strength(situation))
        });
        // What would be told as no points at all counts for none.
        weights.filter(|(_, points)| points.abs() >= 0.5).collect()
    }
}

/// Reads a consideration and its points, as in `in_love 20`.
pub(crate) fn weight_in(
    text: &str,
    find: impl Fn(&str) -> Result<usize, String>,
) -> Result<(usize, f32), String> {
    let (name, points) = text.trim().split_once(char::is_whitespace).unwrap_or((text, ""));
    let points = points.trim().parse().ok().filter(|it| (1.0..=1000.0).contains(it));
    let points = points
        .ok_or("write a consideration and its points, from 1 to 1,000, as in `in_love 20`")?;
    Ok((find(name)?, points))
}

impl<Text> DecisionOption<Text> {
    /// Leaving things as they are.
    pub(crate) fn first(refusal: Option<KindId>, text: Text) -> Self {
        Self {
            event: refusal,
            text,
            in_general: None,
            outlook: None,
            threshold: 0.0,
            considerations: Vec::new(),
        }
    }

    /// Reads the considerations that are for an option and those that are against it. A mistake in them
    /// as a whole is reported at the option's `id`.
    pub(crate) fn compile<T: Terms<Text = Text>>(
        scope: &Scope<T>,
        names: &Names<usize>,
        (id, event, text): (&Word, KindId, Text),
        threshold: f32,
        [in_favour, against]: [&[Word]; 2],
    ) -> Result<Self, DataError> {
        let weights = |words, field, sign: f32| {
            scope.read_all(words, field, |text| {
                weight_in(text, |name| names.find(name)).map(|(it, points)| (it, sign * points))
            })
        };
        let considerations =
            [weights(in_favour, "for", 1.0)?, weights(against, "against", -1.0)?].concat();
        let is_repeated =
            |at: usize| considerations[..at].iter().any(|it| it.0 == considerations[at].0);
        if (0..considerations.len()).any(is_repeated) {
            Err(scope.file.error(id, "for", "it has one consideration twice"))
        } else if considerations.iter().map(|it| it.1.max(0.0)).sum::<f32>() <= threshold {
            Err(scope.file.error(id, "threshold", "all that is `for` it would not come to that"))
        } else {
            Ok(Self {
                event: Some(event),
                text,
                in_general: None,
                outlook: None,
                threshold,
                considerations,
            })
        }
    }
}

impl RawDecision {
    /// The events that earlier decisions have `offered` are not to be had again.
    pub(crate) fn compile<T: Terms>(
        &self,
        scope: &Scope<T>,
        considerations: &Names<usize>,
        offered: &mut Vec<KindId>,
    ) -> Result<Decision<T::Text>, DataError> {
        let mut event = |word, field| {
            scope.read(word, field, |name| {
                let kind = scope.vocabulary.kind(name)?;
                let is_taken = offered.contains(&kind);
                offered.push(kind);
                if is_taken { Err(format!("`{name}` is an option already")) } else { Ok(kind) }
            })
        };
        let refusal = self.refusal.as_ref().map(|it| event(it, "refusal")).transpose()?;
        let mut options =
            vec![DecisionOption::first(refusal, scope.text(&self.otherwise, "otherwise")?)];
        for RawOption { id, text, in_general, outlook, threshold, in_favour, against } in
            &self.options
        {
            let option = (id, event(id, "options")?, scope.text(text, "text")?);
            let in_general =
                in_general.as_ref().map(|it| scope.text(it, "in_general")).transpose()?;
            options.push(DecisionOption {
                in_general,
                outlook: outlook.as_ref().map(|it| scope.text(it, "outlook")).transpose()?,
                ..DecisionOption::compile(
                    scope,
                    considerations,
                    option,
                    threshold.0,
                    [in_favour, against],
                )?
            });
        }
        let title = self.title.as_ref().map_or("A choice", |it| it.value.trim()).into();
        let takes = self.minutes.map_or(Span::DAY, |it| Span(it.0 as i64));
        Ok(Decision {
            key: Key::of(scope.id),
            id: scope.id.into(),
            title,
            is_a_turning_point: self.turning_point,
            takes,
            options,
        })
    }
}
