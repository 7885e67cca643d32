//! How someone feels, from 0 to 100, and why.

use kinstead_foundation::{ActionId, Minute, Span};
use kinstead_records::Persist;

use crate::needs::{least, most};
use crate::{Hearth, Life, Need, Repertoire, Wants};

/// A want begins to hurt here, and does its worst when desperate.
const HURTS_FROM: f32 = 55.0;
const GLOW_LASTS: Span = Span(6 * 60);
/// A cause that would round to no points at all is not listed.
const WORTH_NAMING: f32 = 0.5;

/// What is left of the last thing that pleased or stung.
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Glow {
    /// None for a snub.
    action: Option<ActionId>,
    by: f32,
    until: Minute,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MoodCause<'a> {
    pub label: &'a str,
    pub by: f32,
}

impl Glow {
    pub(crate) fn after(repertoire: &Repertoire, action: ActionId, now: Minute) -> Option<Self> {
        let by = repertoire.actions[action].leaves.as_ref()?.by.0;
        Some(Self { action: Some(action), by, until: now + GLOW_LASTS })
    }

    pub(crate) fn snub(repertoire: &Repertoire, now: Minute) -> Self {
        Self { action: None, by: repertoire.rules.mood.snubbed.0, until: now + GLOW_LASTS }
    }
}

/// Someone's mood, and everything that moves it from the usual, weightiest first.
pub fn mood_of<'a>(
    repertoire: &'a Repertoire,
    life: &Life,
    hearth: &Hearth,
    now: Minute,
) -> (f32, Vec<MoodCause<'a>>) {
    let (rules, wants) = (&repertoire.rules, life.wants(repertoire, now));
    let (pangs, cause) = (pangs(repertoire, wants), |label, by| MoodCause { label, by });
    let mut causes =
        Vec::from(Need::ALL.map(|need| cause(&rules.needs.of(need).feels, -pangs.of(need))));
    let held =
        rules.mood.causes.iter().enumerate().filter(|(bit, _)| life.profile.causes >> bit & 1 == 1);
    causes.extend(held.map(|(_, it)| cause(&it.label, it.by.0)));
    causes.push(cause("a well-furnished home", hearth.comfort));
    causes.extend(hearth.is_untidy().then_some(cause("an untidy home", rules.mood.untidy.0)));
    causes.extend(life.glow.filter(|glow| now < glow.until).map(|glow| {
        let left = glow.action.and_then(|action| repertoire.actions[action].leaves.as_ref());
        cause(left.map_or("a snub", |it| &it.label), glow.by)
    }));
    causes.retain(|cause| cause.by.abs() >= WORTH_NAMING);
    causes.sort_by(|a, b| b.by.abs().total_cmp(&a.by.abs()));
    (mood(repertoire, life, wants, hearth, now), causes)
}

pub(crate) fn mood(
    repertoire: &Repertoire,
    life: &Life,
    wants: Wants,
    hearth: &Hearth,
    now: Minute,
) -> f32 {
    let rules = &repertoire.rules.mood;
    let home = hearth.comfort + if hearth.is_untidy() { rules.untidy.0 } else { 0.0 };
    let glow = life.glow.filter(|glow| now < glow.until).map_or(0.0, |glow| glow.by);
    let sum = rules.usual.0 + life.profile.fortune + home + glow - pangs(repertoire, wants).total();
    least(most(sum, 0.0), 100.0)
}

fn pangs(repertoire: &Repertoire, wants: Wants) -> Wants {
    const PER_POINT: f32 = 1.0 / (Wants::DESPERATE - HURTS_FROM);
    wants
        .zip(repertoire.menus.hurts, |want, worst| most(want - HURTS_FROM, 0.0) * PER_POINT * worst)
}
