//! Which cause an answer goes on to, and which it passes over or stops at.

use kinstead_sim::{About, Effect, Entry, Fact, Newsworthiness, Origin, Seq, Span, Topic};

use super::{Teller, is_a_diploma};
use crate::causes::{is_of_others, known_causes};
use crate::news::{is_backstage, topic};

impl Teller<'_> {
    /// The latest cause, which is the one that set it off. The founding of the town explains nothing.
    pub(super) fn main_cause(&self, seq: Seq) -> Option<Seq> {
        let is_of_a_job = matches!(self.world.log()[seq].about, Some(About::Rank(_)));
        let is_told_apart = |it: Seq| is_of_a_job && is_a_diploma(self.world, it);
        // That someone was behind an incident is told by what had brought them to it.
        let (log, entry) = (self.world.log(), &self.world.log()[seq]);
        let is_their_own = |it: &Seq| {
            self.world.civic().begun_by(*it).is_some()
                && entry.subject().is_some()
                && log[*it].people == entry.people
        };
        let causes =
            known_causes(self.world, seq).filter(|it| entry.causes.len() == 1 || !is_their_own(it));
        let causes = causes.filter(|it| *it != self.world.info().founded && !is_told_apart(*it));
        // A crime is told by its culprit's motive, whatever else let it happen.
        let is_trouble = self.world.civic().begun_by(seq).is_some();
        causes.max_by_key(|it| {
            (
                is_trouble && log[*it].deliberation().is_some(),
                !self.only_raised_the_odds(seq, *it),
                *it,
            )
        })
    }

    /// The entry to go on to, in place of one that adds nothing.
    pub(super) fn pass_over(
        &mut self,
        entry: &Entry,
        cause: Option<Seq>,
        has_own_words: bool,
    ) -> Option<Seq> {
        let Some(cause) = cause else {
            // A recovery is told by what it was from.
            return entry
                .context
                .last()
                .copied()
                .filter(|_| topic(self.world, entry) == Topic::Health);
        };
        let is_the_last_straw = self.effect == self.asked
            && self.world.log()[self.asked].kind == self.world.content().kinds.gave_up_goal;
        let has_begun =
            !self.sentences.is_empty() && !is_the_last_straw || entry.subject().is_none();
        let carries_on = has_begun
            && !self.is_an_attack(entry)
            && self.only_carries_on(entry, cause, has_own_words);
        self.has_dragged_on |= carries_on && entry.subject().is_none();
        carries_on.then_some(cause)
    }

    /// A trouble that has dragged on, or an illness that has run its course, is told from its beginning.
    fn only_carries_on(&self, entry: &Entry, cause: Seq, has_own_words: bool) -> bool {
        let earlier = &self.world.log()[cause];
        let has_factors = matches!(&entry.origin, Origin::Chance(odds) if odds.weights.iter().any(|it| it.is_decisive));
        let is_illness =
            |it: &Entry| topic(self.world, it) == Topic::Health && it.subject() == entry.subject();
        match entry.subject() {
            None => (earlier.kind, earlier.about) == (entry.kind, entry.about),
            Some(_) => {
                is_illness(entry)
                    && is_illness(earlier)
                    && (!has_own_words || !is_backstage(self.world, entry))
                    && !has_factors
                    && !is_backstage(self.world, earlier)
            }
        }
    }

    /// The attack or the stroke that had laid someone low, if that is why their illness ended as it did.
    pub(super) fn crisis_behind(&self, entry: &Entry) -> Option<Seq> {
        let log = self.world.log();
        let is_of_health = |it: &Entry| topic(self.world, it) == Topic::Health;
        let [_, .., latest] = entry.causes[..] else { return None };
        let is_a_crisis = is_of_health(entry)
            && is_of_health(&log[latest])
            && entry.minute - log[latest].minute < Span::YEAR
            && log[latest].origin == Origin::Rule;
        log[latest].causes.last().copied().filter(|_| is_a_crisis)
    }

    /// An attack changes nothing by itself, but is what laid someone low.
    pub(super) fn is_an_attack(&self, entry: &Entry) -> bool {
        let kind = &self.world.content().events.kinds[entry.kind];
        kind.topic == Topic::Health
            && kind.news >= Newsworthiness::Notable
            && kind.effects.is_empty()
            && matches!(entry.origin, Origin::Chance(_))
    }

    /// Why someone else changed their job or their home is their story, and so is the illness of
    /// someone who left a legacy. Why someone took a job does not say how a debt was paid.
    pub(super) fn is_a_digression(&self, entry: &Entry) -> bool {
        let asked = &self.world.log()[self.asked];
        match topic(self.world, entry) {
            Topic::Work | Topic::Home => {
                is_of_others(entry, asked) || asked.kind == self.world.content().kinds.caught_up
            }
            Topic::Death => !matches!(topic(self.world, asked), Topic::Death | Topic::Health),
            // Why someone fell ill does not say why they got better.
            Topic::Health => {
                let effects = |it: &Entry| &self.world.content().events.kinds[it.kind].effects[..];
                matches!((effects(entry), effects(asked)), ([Effect::Start(begun, _)], [Effect::End(ended, _)]) if begun == ended)
            }
            _ => false,
        }
    }

    /// Whether a cause is only what gave one of an entry's factors its value, as smoking is of a stroke.
    pub(super) fn only_raised_the_odds(&self, effect: Seq, cause: Seq) -> bool {
        let log = self.world.log();
        let Origin::Chance(odds) = &log[effect].origin else { return false };
        let effects = &self.world.content().events.kinds[log[cause].kind].effects;
        let starts =
            |state| effects.iter().any(|it| matches!(it, Effect::Start(it, _) if *it == state));
        let illness = self.world.content().events.causes_of_death.behind(log, &log[effect]);
        effect != cause
            && (illness.is_none() || topic(self.world, &log[effect]) != Topic::Death)
            && odds.weights.iter().filter(|it| it.is_decisive).any(|it| match it.fact {
                Fact::State(state) => starts(state),
                Fact::Commute => {
                    matches!(topic(self.world, &log[cause]), Topic::Work | Topic::Home)
                }
                _ => false,
            })
    }
}
