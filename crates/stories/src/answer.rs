//! What a friend would say if asked why something happened.

mod background;
mod chain;
mod chance;
mod choices;
mod own_words;
mod pronouns;
mod roots;

use kinstead_sim::{
    About, Effect, Entry, Fact, Newsworthiness, Odds, OddsBasis, Origin, PersonId, Seq, Span,
    Template, TemplatePiece, Topic, World,
};

pub(crate) use self::own_words::why_given_up;
use crate::causes::upshot;
use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::news::{is_backstage, news_level, topic};
use crate::particulars::{is_a_post_taken, shared_traits};
use crate::templates::{TemplateContext, word_entry};
use crate::{Link, Prose, Sentence, paragraph, timing};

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
    has_gone_back: bool,
    has_told_an_age: bool,
    named: Vec<PersonId>,
    /// The pairs whose kinship has been told.
    related: Vec<[PersonId; 2]>,
    sentences: Vec<Sentence>,
}

/// Says in a few sentences what happened, and why. It ends at someone's choice, at the player, or at chance.
pub fn answer(world: &World, seq: Seq) -> Prose {
    write_out(world, answer_sentences(world, seq, true))
}

/// The same, for a reader who has just been told what happened.
pub(crate) fn answer_beneath_entry(world: &World, seq: Seq) -> Prose {
    write_out(world, answer_sentences(world, seq, false))
}

fn write_out(world: &World, sentences: Vec<Sentence>) -> Prose {
    let sentences = sentences.into_iter().map(|it| it.prose);
    let mut prose = sentences.reduce(|all, next| all.text(" ").then(next)).unwrap_or_default();
    disambiguate_names(world, None, [&mut prose]);
    pronouns::use_for_repeats(world, prose)
}

fn answer_sentences(world: &World, seq: Seq, says_what: bool) -> Vec<Sentence> {
    let entry = &world.log()[seq];
    let mut teller = Teller {
        world,
        asked: seq,
        last: seq,
        effect: seq,
        has_dragged_on: false,
        has_gone_back: false,
        has_told_an_age: false,
        named: entry.people.to_vec(),
        related: Vec::new(),
        sentences: Vec::new(),
    };
    if world.civic().is_hidden(seq) || entry.causes.iter().any(|it| world.civic().is_hidden(*it)) {
        teller.say(seq, Prose::new(NOT_YET_KNOWN));
        return teller.sentences;
    }
    let mut next = teller.tell_wish_come_true(entry).or_else(|| teller.tell(seq));
    // What an entry says for itself, such as what the dead had been to a mourner, is only a preamble.
    let enough = ENOUGH + if Choice::of(world, seq).is_none() { teller.sentences.len() } else { 0 };
    // How a wish came true is not told by what came before the wish.
    let is_a_wish = |it: &&Seq| world.goal_in(&world.log()[**it]).is_some();
    let wish = entry.causes.iter().filter(is_a_wish).max();
    let wish = wish.filter(|_| entry.kind == world.content().kinds.reached_goal);
    for _ in 0..FURTHEST {
        // A firm's losses or a turn for the worse say little until it is said what brought them on.
        let is_a_stage = |it: &Entry| match topic(world, it) {
            Topic::Business => it.subject().is_none() && it.place == world.log()[teller.last].place,
            Topic::Civic => it.subject().is_none(),
            topic => {
                topic == Topic::Health && world.log()[teller.last].minute - it.minute < Span::YEAR
            }
        };
        let has_room = |it: &Seq| {
            let cause = &world.log()[*it];
            let is_a_motive =
                cause.deliberation().is_some() && world.civic().begun_by(teller.effect).is_some();
            let is_needed = is_a_stage(cause)
                || is_a_motive
                || upshot(world, cause, &world.log()[teller.effect]).is_some();
            teller.sentences.len() < enough + 3 * usize::from(is_needed)
        };
        let Some(cause) = next.filter(|it| wish < Some(it)).filter(has_room) else { break };
        next = teller.tell(cause);
        teller.effect = cause;
    }
    teller.tell_background(entry);
    if teller.sentences.is_empty() {
        teller.say(seq, Prose::new("The records give no reason for it."));
    }
    if says_what && !teller.opens_with_it() {
        let when = Prose::new(format!("In {}, ", timing::month_of(entry.minute)));
        let what = word_entry(world, seq, None, &entry.people).into_clause();
        teller.sentences.insert(0, when.then(what).text(".").citing([seq]));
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
        let upshot = upshot(world, entry, &log[self.effect]).map(|it| Prose::new(it).citing([seq]));
        if self.only_raised_the_odds(self.effect, seq) && world.goal_in(entry).is_none() {
            self.tell_factor(seq);
            return None;
        }
        if entry.kind == world.content().kinds.arrived
            && topic(world, &log[self.effect]) == Topic::Work
            && let Some(worker) = log[self.effect].subject()
        {
            let them = world.people()[worker].sex.choose("her", "him");
            let told = format!(
                " had just come to town, and took the best of the jobs that were open to {them}."
            );
            self.say(seq, Prose::default().given_name(world, worker).text(told));
            return None;
        }
        // A death that came of an attack needs no more than that.
        if self.is_an_attack(entry) && topic(world, &log[self.asked]) == Topic::Death {
            self.tell_entry(seq);
            return None;
        }
        if upshot.is_some() || self.is_a_digression(entry) {
            self.tell_entry(seq);
            self.tell_parting_behind(seq);
            if let Some((asked, other)) = log[self.asked].subject().zip(entry.subject()) {
                self.tell_kinship(asked, &[other]);
            }
            self.sentences.extend(upshot);
            return None;
        }
        if let Some(choice) = Choice::of(world, seq) {
            if self.has_told(seq) && world.goal_in(entry).is_some() {
                return None;
            }
            if world.civic().begun_by(self.effect).is_some() {
                let culprit = Prose::default().person(world, choice.chooser());
                self.add(self.effect, Some(culprit.text(" was behind it.")));
            }
            return self.tell_choice(seq, choice);
        }
        let cause = self.main_cause(seq);
        // A loss that came of being shut is not put down to anything else.
        let was_shut = cause.is_some_and(|it| log[it].kind == world.content().kinds.business_shut);
        let own = self.own_words(seq).filter(|_| !was_shut);
        if !is_asked && let Some(next) = self.pass_over(entry, cause, own.is_some()) {
            return Some(next);
        }
        // A move is told by the choice that was made of it.
        let is_as_chosen = entry.kind == world.content().kinds.moved
            && cause
                .is_some_and(|it| log[it].deliberation().is_some() && log[it].place == entry.place);
        let is_plumbing =
            is_as_chosen || is_backstage(world, entry) && entry.origin == Origin::Rule;
        if !is_asked && !is_plumbing && !self.is_told_otherwise(seq, own.is_some()) {
            self.tell_entry(seq);
        }
        let has_own_words = own.is_some();
        self.add(seq, own);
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
        let is_of_a_habit = |odds: &Odds| {
            topic(world, entry) == Topic::Health
                && odds.weights.iter().any(|it| it.is_decisive && matches!(it.fact, Fact::State(_)))
        };
        match &entry.origin {
            Origin::Player if is_asked => self.say(seq, Prose::new("That was your doing.")),
            Origin::Chance(odds) if is_of_an_illness => self.tell_complications(seq, odds),
            Origin::Chance(odds)
                if odds.basis != OddsBasis::Once && (is_recent || is_of_a_habit(odds)) =>
            {
                self.tell_chance(seq, odds, cause.is_none() && !has_own_words)
            }
            _ => {}
        }
        let kinds = world.content().kinds;
        let is_turned_out = [kinds.moved, kinds.lost_home].contains(&entry.kind)
            && cause.is_some_and(|it| world.civic().begun_by(it).is_some());
        if is_turned_out {
            self.add(seq, Some(Prose::new("Their old home had been left unfit to live in.")));
        }
        if is_asked {
            self.tell_parting_behind(seq);
        }
        // A birth off the map cites only its parents' union, which explains nothing.
        if is_a_birth && !world.happened_in_town(entry) {
            self.tell_birth_elsewhere(seq);
            return None;
        }
        let effects = &world.content().events.kinds[entry.kind].effects;
        if effects.iter().any(|it| matches!(it, Effect::Conceive(_)))
            && !world.happened_in_town(entry)
        {
            self.tell_conception_elsewhere(seq);
            return None;
        }
        // Trouble that came back has said so, and what is left to tell is who was behind it.
        if has_own_words && world.civic().begun_by(seq).is_some() {
            return cause.filter(|it| log[*it].deliberation().is_some());
        }
        cause.filter(|it| !has_own_words || log[*it].kind != world.content().kinds.arrived)
    }

    /// Says so if a move came of a couple's parting.
    fn tell_parting_behind(&mut self, seq: Seq) {
        let (world, log, kinds) = (self.world, self.world.log(), self.world.content().kinds);
        let is_a_parting = |it: &Seq| [kinds.divorced, kinds.broke_up].contains(&log[*it].kind);
        if log[seq].kind == kinds.moved
            && let Some(parting) = self.main_cause(seq).filter(is_a_parting)
        {
            let couple =
                log[parting].people.iter().map(|it| Prose::default().given_name(world, *it));
            let told = Prose::list(couple).text(" had parted, and could not go on sharing a home.");
            self.add(seq, Some(told));
        }
    }

    /// Whether the answer begins with the choice that the entry is or came straight out of, with its goal, or with its two friends.
    fn opens_with_it(&self) -> bool {
        let (world, log) = (self.world, self.world.log());
        let (asked, first) = (&log[self.asked], &log[self.sentences[0].cited_entries[0]]);
        let is_the_choice = first.deliberation().is_some()
            && asked.minute - first.minute < Span::DAY * 4
            && asked.kind != world.content().kinds.moved
            && !is_a_post_taken(world, self.asked)
            && first.people.iter().any(|it| asked.subject() == Some(*it));
        is_the_choice
            || topic(world, asked) == Topic::Friends && std::ptr::eq(asked, first)
            || asked.deliberation().is_some()
            || world.goal_in(asked).is_some()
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
        let (world, log) = (self.world, self.world.log());
        if self.has_told(seq) {
            return;
        }
        let told = word_entry(world, seq, None, &self.named);
        let is_trouble = |it: Seq| world.civic().begun_by(it).is_some();
        let is_an_illness = |it: Seq| topic(world, &log[it]) == Topic::Health;
        let lead_in = match self.date_of(seq) {
            _ if self.crisis_behind(&log[self.effect]) == Some(seq) => {
                format!("It had come to a head in {}, when ", timing::month_of(log[seq].minute))
            }
            _ if is_trouble(seq) && is_trouble(self.effect) => {
                let context = TemplateContext::of(world, &log[seq]);
                let pieces = [
                    TemplatePiece::Text("It was set off by ".into()),
                    TemplatePiece::Threat,
                    TemplatePiece::Text(" at ".into()),
                    TemplatePiece::Place,
                    TemplatePiece::Text(".".into()),
                ];
                return self.say(seq, context.fill([&Template(pieces.into())]).unwrap_or(told));
            }
            Some(date) if std::mem::take(&mut self.has_dragged_on) => {
                format!("Its troubles went back to {date}: ")
            }
            Some(date)
                if is_an_illness(seq)
                    && is_an_illness(self.effect)
                    && !self.is_an_attack(&log[seq]) =>
            {
                let is_a_turn = self.main_cause(seq).is_some_and(|it| {
                    is_an_illness(it)
                        && log[it].deliberation().is_none()
                        && log[seq].minute - log[it].minute < Span::MONTH
                });
                match is_a_turn {
                    true => format!("In {date}, "),
                    false => format!("It had begun in {date}, when "),
                }
            }
            Some(date) if date == timing::month_of(log[self.last].minute) => {
                "Earlier that month, ".into()
            }
            Some(date) if std::mem::replace(&mut self.has_gone_back, true) => {
                format!("Before that, in {date}, ")
            }
            Some(date) => format!("Back in {date}, "),
            None if self.is_an_attack(&log[seq]) && !self.sentences.is_empty() => {
                "Just before, ".into()
            }
            None if is_an_illness(seq)
                && is_an_illness(self.effect)
                && log[seq].minute < log[self.effect].minute =>
            {
                "It had begun when ".into()
            }
            None => return self.say(seq, told),
        };
        let told = Prose::new(lead_in).then(told.into_clause()).text(".");
        self.say(seq, told);
    }

    /// Says when something was, unless that was about the time of the last thing told.
    fn dated(&self, seq: Seq, told: Prose) -> Prose {
        match self.date_of(seq) {
            Some(date) => Prose::new(format!("In {date}, ")).then(told.into_clause()).text("."),
            None => told,
        }
    }

    /// "March 2031", or only the year if it was long before the last thing told.
    fn date_of(&self, seq: Seq) -> Option<String> {
        let log = self.world.log();
        let date = log[seq].minute.date();
        match log[self.last].minute - log[seq].minute {
            gap if gap < Span::DAY * 4 => None,
            gap if gap < Span::YEAR * 2 => Some(timing::month_of(log[seq].minute)),
            _ => Some(date.year.to_string()),
        }
    }

    /// Whether some words say more than a place or a likeness that has been given already.
    fn is_news_to_say(&self, seq: Seq, words: &Prose) -> bool {
        let said = paragraph(&self.sentences);
        let places = words
            .0
            .iter()
            .filter(|it| matches!(it.link, Some(Link::Business(_) | Link::Building(_))));
        let shared = shared_traits(self.world, &self.world.log()[seq])
            .filter(|it| words.to_string().contains(it));
        !places.map(|it| it.text.clone()).chain(shared).any(|it| said.contains(&it))
    }

    fn has_told(&self, seq: Seq) -> bool {
        self.sentences.iter().any(|it| it.cited_entries.contains(&seq))
    }

    /// Says more of an entry, without going back to its time.
    fn add(&mut self, seq: Seq, more: Option<Prose>) {
        self.named.extend(more.iter().flat_map(Prose::people));
        self.sentences.extend(more.map(|it| it.citing([seq])));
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
