//! What a friend would say if asked why something happened.

mod background;
mod chance;
mod choices;
mod particulars;

use kinstead_sim::civic::IncidentSource;
use kinstead_sim::{
    About, Entry, Newsworthiness, OddsBasis, Origin, PersonId, Seq, Span, Template, Topic, World,
};

use self::particulars::{experience, jobs_refused, shared_traits, tie_in};
use crate::causes::known_causes;
use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::news::{is_backstage, news_level, topic};
use crate::templates::{TemplateContext, is_in_own_firm, word_entry};
use crate::{Prose, Sentence, timing};

/// No further cause is taken up once so many sentences have been said.
const ENOUGH: usize = 3;
/// Nor is one that is more than so many causes back.
const FURTHEST: usize = 8;

/// Writes an answer, going back from cause to cause.
struct Teller<'a> {
    world: &'a World,
    asked: Seq,
    /// The entry that the last sentence was about.
    last: Seq,
    /// Whether later entries of the same trouble were passed over to come to this one.
    has_dragged_on: bool,
    named: Vec<PersonId>,
    sentences: Vec<Sentence>,
}

/// Says in a few sentences why an entry came about. It ends at someone's choice, at the player, or at chance.
pub fn answer(world: &World, seq: Seq) -> Prose {
    let sentences = answer_sentences(world, seq).into_iter().map(|it| it.prose);
    let mut prose = sentences.reduce(|all, next| all.text(" ").then(next)).unwrap_or_default();
    disambiguate_names(world, None, [&mut prose]);
    prose
}

pub(crate) fn answer_sentences(world: &World, seq: Seq) -> Vec<Sentence> {
    let entry = &world.log()[seq];
    let mut teller = Teller {
        world,
        asked: seq,
        last: seq,
        has_dragged_on: false,
        named: entry.people.to_vec(),
        sentences: Vec::new(),
    };
    if world.civic().is_hidden(seq) || entry.causes.iter().any(|it| world.civic().is_hidden(*it)) {
        teller.say(seq, Prose::new(NOT_YET_KNOWN));
        return teller.sentences;
    }
    let mut next = teller.tell(seq);
    // What an entry says for itself, such as what the dead had been to a mourner, is only a preamble.
    let enough =
        ENOUGH + if Choice::of(world, seq).is_none() { teller.sentences.len().min(1) } else { 0 };
    for _ in 0..FURTHEST {
        // A firm's losses or a turn for the worse say little until it is said what brought them on.
        let is_a_stage = |it: &Entry| match topic(world, it) {
            Topic::Business => it.subject().is_none() && it.place == entry.place,
            topic => {
                topic == Topic::Health && world.log()[teller.last].minute - it.minute < Span::MONTH
            }
        };
        let has_room = |it: &Seq| {
            teller.sentences.len() < enough + 2 * usize::from(is_a_stage(&world.log()[*it]))
        };
        next = next.filter(has_room).and_then(|it| teller.tell(it));
    }
    teller.tell_background(entry);
    if teller.sentences.is_empty() {
        teller.say(seq, Prose::new("The records give no reason for it."));
    }
    teller.sentences
}

/// The choice that an entry is, or that it came straight out of: `person`'s own if there is one, and
/// otherwise the nearest. A refusal is always its own.
pub(crate) fn choice_behind(world: &World, seq: Seq, person: PersonId) -> Option<Seq> {
    const WITHIN: Span = Span(3 * Span::DAY.0);
    if Choice::of(world, seq).is_some_and(Choice::is_refusal) {
        return Some(seq);
    }
    let log = world.log();
    let step =
        |it: &Seq| Choice::of(world, *it).map_or(log[*it].causes.last().copied(), Choice::occasion);
    let chain = std::iter::successors(Some(seq), step)
        .take_while(|it| log[seq].minute - log[*it].minute <= WITHIN);
    let mut choices =
        chain.filter(|it| log[*it].deliberation().is_some() && log[*it].people.contains(&person));
    choices.clone().find(|it| log[*it].subject() == Some(person)).or_else(|| choices.next())
}

impl Teller<'_> {
    /// Tells one link of the chain, and returns the next.
    fn tell(&mut self, seq: Seq) -> Option<Seq> {
        let entry = &self.world.log()[seq];
        let is_asked = seq == self.asked;
        // Why someone else changed jobs is their story.
        let asked = &self.world.log()[self.asked].people;
        let is_promoted = self.world.log()[self.asked].kind == self.world.content().kinds.promoted;
        let is_a_digression = (is_promoted || topic(self.world, entry) == Topic::Work)
            && entry.subject().is_some()
            && !asked.is_empty()
            && !entry.people.iter().any(|it| asked.contains(it));
        if let Some(choice) = Choice::of(self.world, seq).filter(|_| !is_a_digression) {
            return self.tell_choice(seq, choice);
        }
        let cause = self.main_cause(seq);
        let own = self.own_words(seq, cause.is_some());
        // A recovery is told by what it was from.
        if !is_asked
            && cause.is_none()
            && topic(self.world, entry) == Topic::Health
            && let Some(&illness) = entry.context.last()
        {
            return Some(illness);
        }
        let last = &self.world.log()[self.last];
        let has_begun = !self.sentences.is_empty() || entry.subject().is_none();
        if !is_asked
            && has_begun
            && cause.is_some_and(|it| self.only_carries_on(entry, it, own.is_some()))
        {
            self.has_dragged_on = entry.subject().is_none();
            return cause;
        }
        let speaks_for_itself = own.is_some()
            && !is_a_digression
            && (last.minute - entry.minute < Span::YEAR || is_backstage(self.world, entry))
            && entry.subject().is_some()
            && news_level(self.world, entry) < Newsworthiness::Notable
            && self.world.civic().begun_by(seq).is_none();
        let is_plumbing = is_backstage(self.world, entry) && entry.origin == Origin::Rule
            || self.world.log()[self.asked].kind == self.world.content().kinds.was_behind_it
                && entry.subject().is_none()
                && matches!(entry.about, Some(About::Threat(_)));
        // Someone who was caught in a fire has told of the fire.
        let is_told = self.last != self.asked
            && self.world.civic().begun_by(seq).is_some()
            && (last.minute, last.place) == (entry.minute, entry.place);
        if !is_asked && !speaks_for_itself && !is_plumbing && !is_told {
            let told = word_entry(self.world, seq, None, &self.named);
            let told = if std::mem::take(&mut self.has_dragged_on) {
                let date = entry.minute.date();
                let began = format!("The trouble began in {} {}: ", date.month_name(), date.year);
                Prose::new(began).then(told.into_clause()).text(".")
            } else {
                self.dated(seq, told)
            };
            self.say(seq, told);
        }
        if is_a_digression && is_promoted {
            self.say(seq, Prose::new("That left a place free on the staff."));
            return None;
        }
        let has_own_words = own.is_some();
        self.named.extend(own.iter().flat_map(Prose::people));
        self.sentences.extend(own.map(|it| it.citing([seq])));
        let kinds = self.world.content().kinds;
        if let Some(&person) = asked.first()
            && (is_asked && [kinds.inherited, kinds.fostered].contains(&entry.kind)
                || entry.kind == kinds.born && !entry.people.contains(&person))
        {
            self.tell_kinship(person, &entry.people[1..]);
        }
        // That someone was gravely ill adds nothing, once it has been said what they died of.
        let is_of_an_illness = matches!(entry.about, Some(About::CauseOfDeath(_)))
            && self
                .world
                .content()
                .events
                .causes_of_death
                .behind(self.world.log(), entry)
                .is_some();
        // "Being gravely ill" is better told by what made them so.
        if let Some(crisis) = self.crisis_behind(entry).filter(|_| !is_of_an_illness) {
            return Some(crisis);
        }
        match &entry.origin {
            Origin::Player if is_asked => self.say(seq, Prose::new("That was your doing.")),
            Origin::Chance(odds)
                if odds.basis != OddsBasis::Once && !is_of_an_illness && !is_plumbing =>
            {
                self.tell_chance(seq, odds, cause.is_none() && !has_own_words)
            }
            _ => {}
        }
        // A birth off the map cites only its parents' union, which explains nothing.
        if entry.kind == self.world.content().kinds.born && !self.world.happened_in_town(entry) {
            self.say(
                seq,
                Prose::new("The family lived away from town, and that is all the news that came."),
            );
            return None;
        }
        cause.filter(|it| {
            !is_a_digression
                && (!has_own_words
                    || self.world.log()[*it].kind != self.world.content().kinds.arrived)
        })
    }

    /// The attack or the stroke that had laid someone low, if that is why their illness ended as it did.
    fn crisis_behind(&self, entry: &Entry) -> Option<Seq> {
        let log = self.world.log();
        let is_of_health = |it: &Entry| topic(self.world, it) == Topic::Health;
        let [_, .., latest] = entry.causes[..] else { return None };
        let is_a_crisis = is_of_health(entry)
            && is_of_health(&log[latest])
            && is_backstage(self.world, &log[latest]);
        log[latest].causes.last().copied().filter(|_| is_a_crisis)
    }

    /// A trouble that has dragged on, or an illness that has run its course, is told from its beginning.
    fn only_carries_on(&self, entry: &Entry, cause: Seq, has_own_words: bool) -> bool {
        let earlier = &self.world.log()[cause];
        let has_factors = matches!(&entry.origin, Origin::Chance(odds) if odds.weights.iter().any(|it| it.is_decisive));
        let is_illness =
            |it: &Entry| topic(self.world, it) == Topic::Health && it.subject() == entry.subject();
        match entry.subject() {
            None => earlier.kind == entry.kind,
            Some(_) => {
                is_illness(entry)
                    && is_illness(earlier)
                    && (!has_own_words || !is_backstage(self.world, entry))
                    && !has_factors
                    && !is_backstage(self.world, earlier)
            }
        }
    }

    /// What an entry's kind says for itself.
    fn own_words(&self, seq: Seq, has_cause: bool) -> Option<Prose> {
        let (world, log) = (self.world, self.world.log());
        let entry = &log[seq];
        let content = world.content();
        let since = |seq: &Seq| timing::describe_span(entry.minute - log[*seq].minute);
        let span = entry.causes.first().map(since);
        let own = [
            span,
            tie_in(world, entry),
            shared_traits(world, entry),
            jobs_refused(world, seq),
            experience(world, seq),
        ]
        .map(|it| it.map(Prose::new).unwrap_or_default());
        let context = TemplateContext {
            already_named: &self.named,
            own_values: &own,
            ..TemplateContext::of(world, entry)
        };
        let fill = |text: &Template| context.fill([text]).map(Prose::capitalised);
        let is_own_doing = entry.kind == content.kinds.gave_up_goal
            && entry.causes.last().is_some_and(|it| log[*it].subject() == entry.subject());
        match entry.about {
            _ if entry.subject().is_some() && !world.happened_in_town(entry) => None,
            Some(About::Threat(_)) if let Some(id) = world.civic().begun_by(seq) => {
                match world.civic().incident(id).source {
                    IncidentSource::Relapse(_) => Some(Prose::new(
                        "It was old trouble come back, since what was done about it had not held.",
                    )),
                    _ => None,
                }
            }
            Some(About::CauseOfDeath(cause)) => {
                let is_sudden = content.events.causes_of_death.behind(log, entry).is_none();
                fill(
                    content
                        .events
                        .causes_of_death
                        .get(cause)?
                        .without_warning
                        .as_ref()
                        .filter(|_| is_sudden)?,
                )
            }
            Some(About::Goal(_)) if entry.kind == content.kinds.reached_goal => {
                let cues = &world.goal_in(entry)?.reached;
                let is_unmarked = entry.causes.iter().all(|it| log[*it].minute < entry.minute);
                let come_to_pass =
                    cues.iter().filter(|_| is_unmarked).find_map(|it| fill(it.text.as_ref()?));
                Some(come_to_pass?.text("."))
            }
            Some(About::Rank(_))
                if entry.kind == content.kinds.promoted && is_in_own_firm(world, seq) =>
            {
                let (their, they) =
                    world.people()[entry.people[0]].sex.choose(("her", "she"), ("his", "he"));
                Some(Prose::new(format!(
                    "It was {their} own business, and {they} had learnt enough of the work to fill that post {}.",
                    world.people()[entry.people[0]].sex.choose("herself", "himself")
                )))
            }
            Some(About::Goal(_)) if !has_cause || is_own_doing => {
                Some(why_given_up(&context)?.capitalised().text("."))
            }
            _ => content.events.kinds[entry.kind].why.iter().find_map(fill),
        }
    }

    /// The latest cause, which is the one that set it off. The founding of the town explains nothing.
    fn main_cause(&self, seq: Seq) -> Option<Seq> {
        let is_of_a_job = matches!(self.world.log()[seq].about, Some(About::Rank(_)));
        let is_told_apart = |it: Seq| is_of_a_job && is_a_diploma(self.world, it);
        let kinds = self.world.content().kinds;
        let is_the_debt = |it: Seq| {
            self.world.log()[seq].kind == kinds.caught_up
                && self.world.log()[it].kind == kinds.fell_behind
        };
        known_causes(self.world, seq)
            .filter(|it| {
                *it != self.world.info().founded && !is_told_apart(*it) && !is_the_debt(*it)
            })
            .last()
    }

    /// Says when something was, unless that was about the time of the last thing told.
    fn dated(&self, seq: Seq, told: Prose) -> Prose {
        let log = self.world.log();
        let date = log[seq].minute.date();
        match log[self.last].minute - log[seq].minute {
            gap if gap < Span::DAY * 4 => told,
            gap if gap < Span::YEAR => {
                Prose::new(format!("In {} {}, ", date.month_name(), date.year))
                    .then(told.into_clause())
                    .text(".")
            }
            _ => Prose::new(format!("In {}, ", date.year)).then(told.into_clause()).text("."),
        }
    }

    fn say(&mut self, seq: Seq, prose: Prose) {
        self.named.extend(prose.people());
        self.last = seq;
        self.sentences.push(prose.citing([seq]));
    }
}

fn is_a_diploma(world: &World, seq: Seq) -> bool {
    let kinds = world.content().kinds;
    [kinds.graduated, kinds.finished_course].contains(&world.log()[seq].kind)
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
