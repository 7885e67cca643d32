//! What a friend would say if asked why something happened.

mod background;
mod chance;
mod choices;
mod own_words;
mod particulars;
mod roots;

use kinstead_sim::{
    About, Entry, Newsworthiness, OddsBasis, Origin, PersonId, Place, Seq, Span, Topic, World,
};

pub(crate) use self::own_words::why_given_up;
pub(crate) use self::particulars::{contrast, shared_traits};
use crate::causes::known_causes;
use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::news::{is_backstage, news_level, topic};
use crate::templates::word_entry;
use crate::{Prose, Sentence};

/// No further cause is taken up once so many sentences have been said.
const ENOUGH: usize = 3;
/// Nor is one that is more than so many causes back.
const FURTHEST: usize = 8;
/// The odds of what is so long past are left out of an answer that has said enough.
const LONG_AGO: Span = Span(5 * Span::YEAR.0);

/// Writes an answer, going back from cause to cause.
struct Teller<'a> {
    world: &'a World,
    asked: Seq,
    /// The entry that the last sentence was about.
    last: Seq,
    /// The link of the chain before the one that is being told.
    effect: Seq,
    /// Whether later entries of the same trouble were passed over to come to this one.
    has_dragged_on: bool,
    has_told_an_age: bool,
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
        effect: seq,
        has_dragged_on: false,
        has_told_an_age: false,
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
                topic == Topic::Health && world.log()[teller.last].minute - it.minute < Span::YEAR
            }
        };
        let has_room = |it: &Seq| {
            let cause = &world.log()[*it];
            let is_needed = is_a_stage(cause) || teller.upshot_of(cause).is_some();
            teller.sentences.len() < enough + 3 * usize::from(is_needed)
        };
        let Some(cause) = next.filter(has_room) else { break };
        next = teller.tell(cause);
        teller.effect = cause;
    }
    teller.tell_background(entry);
    if teller.sentences.is_empty() {
        teller.say(seq, Prose::new("The records give no reason for it."));
    }
    teller.sentences
}

/// The choice that an entry is, or that it came straight out of: `person`'s own if there is one, and
/// otherwise the nearest, or else an earlier one of theirs that caused it. A refusal is always its own.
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
    let is_own = |it: &Seq| log[*it].subject() == Some(person) && log[*it].deliberation().is_some();
    let nearest = choices.clone().find(is_own).or_else(|| choices.next());
    nearest.or_else(|| log[seq].causes.iter().copied().rfind(is_own))
}

impl Teller<'_> {
    /// Tells one link of the chain, and returns the next.
    fn tell(&mut self, seq: Seq) -> Option<Seq> {
        let (world, log) = (self.world, self.world.log());
        let (entry, is_asked) = (&log[seq], seq == self.asked);
        let upshot = self.upshot_of(entry).map(|it| Prose::new(it).citing([seq]));
        if upshot.is_some() || self.is_a_digression(entry) {
            self.tell_entry(seq);
            if let Some((asked, other)) = log[self.asked].subject().zip(entry.subject()) {
                self.tell_kinship(asked, &[other]);
            }
            self.sentences.extend(upshot);
            return None;
        }
        if let Some(choice) = Choice::of(world, seq) {
            return self.tell_choice(seq, choice);
        }
        let cause = self.main_cause(seq);
        let own = self.own_words(seq);
        if !is_asked && let Some(next) = self.pass_over(entry, cause, own.is_some()) {
            return Some(next);
        }
        let is_plumbing = is_backstage(world, entry) && entry.origin == Origin::Rule;
        if !is_asked && !is_plumbing && !self.is_told_otherwise(seq, own.is_some()) {
            self.tell_entry(seq);
        }
        let has_own_words = own.is_some();
        self.named.extend(own.iter().flat_map(Prose::people));
        self.sentences.extend(own.map(|it| it.citing([seq])));
        let is_a_birth = entry.kind == world.content().kinds.born;
        if let Some(person) = log[self.asked].subject()
            && is_a_birth
            && !entry.people.contains(&person)
        {
            self.tell_kinship(person, &entry.people[1..]);
        }
        // That someone was gravely ill adds nothing, once it has been said what they died of.
        let is_of_an_illness = matches!(entry.about, Some(About::CauseOfDeath(_)))
            && world.content().events.causes_of_death.behind(log, entry).is_some();
        // "Being gravely ill" is better told by what made them so.
        if let Some(crisis) = self.crisis_behind(entry).filter(|_| !is_of_an_illness) {
            return Some(crisis);
        }
        let is_recent =
            log[self.asked].minute - entry.minute < LONG_AGO || self.sentences.len() < ENOUGH;
        match &entry.origin {
            Origin::Player if is_asked => self.say(seq, Prose::new("That was your doing.")),
            Origin::Chance(odds) if is_of_an_illness => self.tell_complications(seq, odds),
            Origin::Chance(odds) if odds.basis != OddsBasis::Once && is_recent => {
                self.tell_chance(seq, odds, cause.is_none() && !has_own_words)
            }
            _ => {}
        }
        // A birth off the map cites only its parents' union, which explains nothing.
        if is_a_birth && !world.happened_in_town(entry) {
            let told = "The family lived away from town, and that is all the news that came.";
            self.say(seq, Prose::new(told));
            return None;
        }
        cause.filter(|it| !has_own_words || log[*it].kind != world.content().kinds.arrived)
    }

    /// Why someone else changed their job or their home is their story.
    fn is_a_digression(&self, entry: &Entry) -> bool {
        matches!(topic(self.world, entry), Topic::Work | Topic::Home)
            && is_of_others(entry, &self.world.log()[self.asked])
    }

    /// What a cause meant for its effect, if it befell other people or another business.
    fn upshot_of(&self, cause: &Entry) -> Option<&str> {
        let effect = &self.world.log()[self.effect];
        let is_of_another_firm = effect.people.is_empty()
            && matches!(cause.place, Some(Place::Business(_)))
            && cause.place != effect.place;
        let upshot = self.world.content().events.kinds[effect.kind].upshot.as_deref();
        upshot.filter(|_| is_of_another_firm || is_of_others(cause, effect))
    }

    /// The entry to go on to, in place of one that adds nothing.
    fn pass_over(&mut self, entry: &Entry, cause: Option<Seq>, has_own_words: bool) -> Option<Seq> {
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
        let carries_on = has_begun && self.only_carries_on(entry, cause, has_own_words);
        self.has_dragged_on |= carries_on && entry.subject().is_none();
        carries_on.then_some(cause)
    }

    /// Whether an entry's own words or the last sentence say what it was.
    fn is_told_otherwise(&self, seq: Seq, has_own_words: bool) -> bool {
        let (world, entry, last) =
            (self.world, &self.world.log()[seq], &self.world.log()[self.last]);
        match world.civic().begun_by(seq) {
            // Someone who was caught in a fire has told of the fire.
            Some(_) => {
                self.last != self.asked && (last.minute, last.place) == (entry.minute, entry.place)
            }
            None => {
                has_own_words
                    && (last.minute - entry.minute < Span::YEAR || is_backstage(world, entry))
                    && entry.subject().is_some()
                    && news_level(world, entry) < Newsworthiness::Notable
            }
        }
    }

    fn tell_entry(&mut self, seq: Seq) {
        let told = word_entry(self.world, seq, None, &self.named);
        let told = if std::mem::take(&mut self.has_dragged_on) {
            let date = self.world.log()[seq].minute.date();
            let began =
                format!("Its latest troubles went back to {} {}: ", date.month_name(), date.year);
            Prose::new(began).then(told.into_clause()).text(".")
        } else {
            self.dated(seq, told)
        };
        self.say(seq, told);
    }

    /// The attack or the stroke that had laid someone low, if that is why their illness ended as it did.
    fn crisis_behind(&self, entry: &Entry) -> Option<Seq> {
        let log = self.world.log();
        let is_of_health = |it: &Entry| topic(self.world, it) == Topic::Health;
        let [_, .., latest] = entry.causes[..] else { return None };
        let is_a_crisis = is_of_health(entry)
            && is_of_health(&log[latest])
            && entry.minute - log[latest].minute < Span::YEAR
            && log[latest].origin == Origin::Rule;
        log[latest].causes.last().copied().filter(|_| is_a_crisis)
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

    /// The latest cause, which is the one that set it off. The founding of the town explains nothing.
    fn main_cause(&self, seq: Seq) -> Option<Seq> {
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
        causes.filter(|it| *it != self.world.info().founded && !is_told_apart(*it)).last()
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

fn is_of_others(cause: &Entry, effect: &Entry) -> bool {
    !cause.people.is_empty()
        && !effect.people.is_empty()
        && !cause.people.iter().any(|it| effect.people.contains(it))
}

fn is_a_diploma(world: &World, seq: Seq) -> bool {
    let kinds = world.content().kinds;
    [kinds.graduated, kinds.finished_course].contains(&world.log()[seq].kind)
}
