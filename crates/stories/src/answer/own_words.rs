//! What each kind of entry says for itself, when someone asks why.

use kinstead_sim::civic::IncidentSource;
use kinstead_sim::{About, Effect, Fact, Origin, Seq, Template};

use super::Teller;
use crate::explanation::Choice;
use crate::particulars::Record;
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, timing};

impl Teller<'_> {
    pub(super) fn own_words(&self, seq: Seq) -> Option<Prose> {
        let (world, log) = (self.world, self.world.log());
        let entry = &log[seq];
        let content = world.content();
        let fill = |text: &Template| {
            Record::of(world, seq).fill([text], &self.named).map(Prose::capitalised)
        };
        match entry.about {
            _ if entry.subject().is_some() && !world.happened_in_town(entry) => None,
            _ if entry.kind == content.kinds.arrived
                && entry.follows_from(world.info().founded) =>
            {
                Some(Prose::new(
                    "That was the day the town was founded, when every home in it was offered to settlers.",
                ))
            }
            Some(About::Rank(_)) if entry.minute == log[world.info().founded].minute => {
                Some(Prose::new(
                    "That was the day the town was founded, when its first firms all took on staff at once, and the jobs went to the settlers who were fit for them.",
                ))
            }
            // A firm's trouble cites its own opening only if it has never made a profit.
            _ if entry.kind == content.kinds.business_opened
                && seq != self.effect
                && log[self.effect].people.is_empty()
                && log[self.effect].place == entry.place =>
            {
                Some(Prose::new("It had never once made a profit."))
            }
            Some(About::Threat(_)) if let Some(id) = world.civic().begun_by(seq) => {
                let IncidentSource::Relapse(earlier) = world.civic().incident(id).source else {
                    return None;
                };
                let gap = entry.minute - world.civic().incident(earlier).began.minute;
                Some(Prose::new(format!(
                    "The same had happened there {} before, and what was done about it then had not held.",
                    timing::describe_span(gap)
                )))
            }
            Some(About::CauseOfDeath(cause)) => {
                let causes = &content.events.causes_of_death;
                let is_sudden = causes.behind(log, entry).is_none();
                if is_sudden && let Some(illness) = self.ailment_at_death(seq) {
                    return Some(illness);
                }
                fill(causes.get(cause)?.without_warning.as_ref().filter(|_| is_sudden)?)
            }
            Some(About::Goal(_)) if entry.kind == content.kinds.reached_goal => {
                let cues = &world.goal_in(entry)?.reached;
                let is_unmarked = entry.causes.iter().all(|it| log[*it].minute < entry.minute);
                let come_to_pass = cues
                    .iter()
                    .filter(|_| is_unmarked)
                    .find_map(|it| Record::of(world, seq).fill(&it.text, &self.named));
                let opening =
                    format!("By {} the wish had come true: ", timing::month_of(entry.minute));
                Some(Prose::new(opening).then(come_to_pass?).text("."))
            }
            Some(About::Goal(_)) => {
                let context = TemplateContext {
                    already_named: &self.named,
                    ..TemplateContext::of(world, entry)
                };
                let reason = why_given_up(&context)?;
                let opening = context
                    .name(entry.subject()?)
                    .text(" gave up hoping to ")
                    .then(context.fill([world.goal_in(entry)?.text()])?)
                    .text(", because ");
                Some(opening.then(reason).text("."))
            }
            _ => {
                let mut wordings =
                    content.events.kinds[entry.kind].why.iter().filter_map(fill).peekable();
                let first = wordings.peek().cloned().filter(|_| Choice::of(world, seq).is_none());
                wordings.find(|it| self.is_news_to_say(seq, it)).or(first)
            }
        }
    }

    /// A death that was far likelier for someone's lying ill did not come out of the blue.
    fn ailment_at_death(&self, death: Seq) -> Option<Prose> {
        const FAR_LIKELIER: u16 = 30;
        let (world, log) = (self.world, self.world.log());
        let Origin::Chance(odds) = &log[death].origin else { return None };
        let state = odds.weights.iter().find_map(|it| match it.fact {
            Fact::State(state) if it.tenths >= FAR_LIKELIER => Some(state),
            _ => None,
        })?;
        let begins_it = |it: &Seq| {
            let mut effects = world.content().events.kinds[log[*it].kind].effects.iter();
            *it < death
                && effects.any(|it| matches!(it, Effect::Start(begun, _) if *begun == state))
        };
        let began = log.of(log[death].subject()?).iter().copied().rfind(begins_it)?;
        let is_at_once = |it: &Seq| log[*it].minute == log[began].minute;
        let onset = self.main_cause(began).filter(is_at_once).unwrap_or(began);
        let opening =
            format!("That was not the whole of it: in {} ", timing::month_of(log[onset].minute));
        let told = word_entry(world, onset, None, &self.named).into_clause();
        Some(Prose::new(opening).then(told).text(". There had been no recovery."))
    }
}

/// Why a goal was given up, as what follows "because".
pub(crate) fn why_given_up(context: &TemplateContext) -> Option<Prose> {
    let (world, entry) = (context.world, context.entry);
    let goal = world.goal_in(entry)?;
    let pursued = entry.minute - world.log()[*entry.context.first()?].minute;
    let other = entry.people.get(1).copied();
    let is_before = |it: Option<_>| it.is_some_and(|it| it <= entry.minute);
    let blow = entry.causes.last().map(|it| world.log()[*it].kind);
    if let Some(cue) =
        goal.lost.iter().find(|cue| blow.is_some() && cue.upon.iter().any(|it| it.entry() == blow))
    {
        context.fill(&cue.text)
    } else if let Some(dead) = other.filter(|it| is_before(world.people()[*it].died)) {
        Some(context.name(dead).text(" had died"))
    } else if let Some(gone) =
        other.filter(|it| is_before(world.households().stay(*it).and_then(|it| it.left)))
    {
        Some(context.name(gone).text(" had left town"))
    } else if goal.patience.is_some_and(|it| pursued >= it) {
        Some(Prose::new(format!("nothing had come of it in {}", timing::describe_span(pursued))))
    } else {
        context.fill(&goal.lost.iter().find(|it| it.upon.is_empty())?.text)
    }
}
