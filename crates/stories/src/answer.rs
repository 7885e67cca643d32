//! What a friend would say if asked why something happened.

use kinstead_sim::{About, Entry, Fact, OddsBasis, Origin, PersonId, Seq, Span, Template, World};

use crate::causes::known_causes;
use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::news::is_backstage;
use crate::odds::{decisive_circumstances, describe_chance, describe_weight};
use crate::templates::{TemplateContext, word_entry};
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
    let mut teller = Teller { world, asked: seq, last: seq, named: entry.people.to_vec(), sentences: Vec::new() };
    if world.civic().is_hidden(seq) || entry.causes.iter().any(|it| world.civic().is_hidden(*it)) {
        teller.say(seq, Prose::new(NOT_YET_KNOWN));
        return teller.sentences;
    }
    let mut next = Some(seq);
    for _ in 0..FURTHEST {
        next = next.filter(|_| teller.sentences.len() < ENOUGH).and_then(|it| teller.tell(it));
    }
    if teller.sentences.is_empty() {
        teller.say(seq, Prose::new("The records give no reason for it."));
    }
    teller.sentences
}

/// The choice that an entry is, or that it came straight out of: `person`'s own if there is one, and
/// otherwise the nearest.
pub(crate) fn choice_behind(world: &World, seq: Seq, person: PersonId) -> Option<Seq> {
    const WITHIN: Span = Span(3 * Span::DAY.0);
    let log = world.log();
    let step = |it: &Seq| Choice::of(world, *it).map_or(log[*it].causes.last().copied(), Choice::occasion);
    let chain = std::iter::successors(Some(seq), step).take_while(|it| log[seq].minute - log[*it].minute <= WITHIN);
    let mut choices = chain.filter(|it| log[*it].deliberation().is_some() && log[*it].people.contains(&person));
    choices.clone().find(|it| log[*it].subject() == Some(person)).or_else(|| choices.next())
}

impl Teller<'_> {
    /// Tells one link of the chain, and returns the next.
    fn tell(&mut self, seq: Seq) -> Option<Seq> {
        let entry = &self.world.log()[seq];
        if let Some(choice) = Choice::of(self.world, seq) {
            return self.tell_choice(seq, choice);
        }
        let is_asked = seq == self.asked;
        let cause = self.main_cause(seq);
        let own = self.own_words(entry, cause.is_some());
        let is_plumbing = is_backstage(self.world, entry) && (own.is_some() || entry.origin == Origin::Rule);
        if !is_asked && !is_plumbing {
            let told = self.dated(seq, word_entry(self.world, seq, None, &self.named));
            self.say(seq, told);
        }
        let has_own_words = own.is_some();
        self.sentences.extend(own.map(|it| it.citing([seq])));
        match &entry.origin {
            Origin::Player if is_asked => self.say(seq, Prose::new("That was your doing.")),
            Origin::Chance(_) => self.tell_chance(seq, cause.is_none() && !has_own_words),
            _ => {}
        }
        cause
    }

    fn tell_choice(&mut self, seq: Seq, choice: Choice) -> Option<Seq> {
        let mut summary = choice.summary();
        if !self.named.contains(&choice.chooser()) {
            summary.0[0] = Prose::default().person(self.world, choice.chooser()).0.remove(0);
        }
        let summary = self.dated(seq, summary);
        self.say(seq, summary);
        let offer = choice.occasion().filter(|it| Choice::of(self.world, *it).is_some_and(|it| it.chooser() != choice.chooser()));
        if offer.is_some() && !choice.is_refusal() {
            return offer;
        }
        if let Some(ground) = choice.main_ground().or(choice.occasion().filter(|_| offer.is_none())) {
            self.tell_root(ground);
        }
        None
    }

    /// Says where a reason began: at the player's act if it leads to one, and otherwise at the furthest
    /// thing that befell someone.
    fn tell_root(&mut self, ground: Seq) {
        let (world, log) = (self.world, self.world.log());
        let year = |seq: Seq| log[seq].minute.date().year;
        if let Some(goal) = Choice::of(world, ground).filter(|it| it.entry.kind == world.content().kinds.formed_goal) {
            let they = world.people()[goal.chooser()].sex.choose("She", "He");
            let wanted = Prose::new(format!("{they} had wanted to ")).then(goal.words()).text(format!(" since {}", year(ground)));
            let grounds = goal.grounds(2, false).map(|it| Prose::new(", because ").then(it));
            return self.say(ground, wanted.then(grounds.unwrap_or_default()).text("."));
        }
        let step = |it: &Seq| Choice::of(world, *it).map_or_else(|| self.main_cause(*it), Choice::main_ground);
        let chain = Vec::from_iter(std::iter::successors(Some(ground), step).take(FURTHEST));
        let act = chain.iter().find(|it| log[**it].origin == Origin::Player);
        let people = &log[self.last].people;
        let theirs = chain.iter().take_while(|it| log[**it].people.iter().any(|it| people.contains(it)));
        let is_news = |it: &&Seq| !is_backstage(world, &log[**it]) && log[**it].kind != world.content().kinds.formed_goal;
        let Some(&root) = act.or(theirs.take(2).filter(is_news).last()) else { return };
        if !world.civic().is_hidden(root) {
            let opening = match log[self.last].minute - log[root].minute {
                gap if gap < Span::MONTH => "It came just after ".into(),
                gap if gap < Span::YEAR => format!("It went back to {}, when ", log[root].minute.date().month_name()),
                _ => format!("It went back to {}, when ", year(root)),
            };
            self.say(root, Prose::new(opening).then(word_entry(world, root, None, &self.named).as_clause()).text("."));
        }
    }

    /// Names the factors that made the difference. With none and nothing else to say, it gives the odds.
    fn tell_chance(&mut self, seq: Seq, is_unexplained: bool) {
        let entry = &self.world.log()[seq];
        let Origin::Chance(odds) = &entry.origin else { return };
        let decisive = odds.weights.iter().filter(|it| it.is_decisive);
        let (of_age, others): (Vec<_>, Vec<_>) = decisive.partition(|it| it.fact == Fact::Age && it.value >= 55);
        let mut factors = Vec::from_iter(others.into_iter().map(|it| describe_weight(self.world, entry, it)));
        factors.extend(of_age.first().map(|_| "age".to_owned()));
        factors.extend(decisive_circumstances(self.world, seq));
        if !factors.is_empty() {
            let factors = Prose::list(factors.into_iter().map(Prose::new));
            self.say(seq, Prose::new("What made the difference was ").then(factors).text("."));
        } else if is_unexplained && odds.basis != OddsBasis::Once {
            let is_away = entry.subject().is_some() && !self.world.happened_in_town(entry);
            self.say(seq, Prose::new(match is_away {
                true => "That was away from town, and no reason is on record.".into(),
                false => format!("Nothing brought it on but chance, which was {}.", describe_chance(odds)),
            }));
        }
    }

    /// What an entry's kind says for itself.
    fn own_words(&self, entry: &Entry, has_cause: bool) -> Option<Prose> {
        let (world, log) = (self.world, self.world.log());
        let content = world.content();
        let since = |seq: &Seq| timing::describe_span(entry.minute - log[*seq].minute);
        let span = [entry.causes.first().map(|it| Prose::new(since(it))).unwrap_or_default()];
        let context = TemplateContext { already_named: &self.named, own_values: &span, ..TemplateContext::of(world, entry) };
        let fill = |text: &Template| context.fill([text]).map(Prose::capitalised);
        match entry.about {
            _ if entry.subject().is_some() && !world.happened_in_town(entry) => None,
            Some(About::CauseOfDeath(cause)) => {
                let is_sudden = content.events.causes_of_death.behind(log, entry).is_none();
                fill(content.events.causes_of_death.get(cause)?.without_warning.as_ref().filter(|_| is_sudden)?)
            }
            Some(About::Goal(_)) if entry.kind == content.kinds.reached_goal => Some(Prose::new(format!("It had taken {}.", since(entry.causes.first()?)))),
            Some(About::Goal(_)) if !has_cause => Some(why_given_up(&context)?.capitalised().text(".")),
            _ => content.events.kinds[entry.kind].why.iter().find_map(fill),
        }
    }

    /// The latest cause, which is the one that set it off. The founding of the town explains nothing.
    fn main_cause(&self, seq: Seq) -> Option<Seq> {
        known_causes(self.world, seq).filter(|it| *it != self.world.info().founded).last()
    }

    /// Says when something was, unless that was about the time of the last thing told.
    fn dated(&self, seq: Seq, told: Prose) -> Prose {
        let log = self.world.log();
        let date = log[seq].minute.date();
        match log[self.last].minute - log[seq].minute {
            gap if gap < Span::DAY * 4 => told,
            gap if gap < Span::YEAR => Prose::new(format!("In {} {}, ", date.month_name(), date.year)).then(told.as_clause()).text("."),
            _ => Prose::new(format!("In {}, ", date.year)).then(told.as_clause()).text("."),
        }
    }

    fn say(&mut self, seq: Seq, prose: Prose) {
        self.named.extend(prose.people());
        self.last = seq;
        self.sentences.push(prose.citing([seq]));
    }
}

/// Why a goal was given up when no entry ended it, as what follows "because".
pub(crate) fn why_given_up(context: &TemplateContext) -> Option<Prose> {
    let (world, entry) = (context.world, context.entry);
    let goal = world.goal_in(entry)?;
    let pursued = entry.minute - world.log()[*entry.context.first()?].minute;
    let other = entry.people.get(1).copied();
    let is_before = |it: Option<_>| it.is_some_and(|it| it <= entry.minute);
    if let Some(dead) = other.filter(|it| is_before(world.people()[*it].died)) {
        Some(context.name(dead).text(" had died"))
    } else if let Some(gone) = other.filter(|it| is_before(world.households().stay(*it).and_then(|it| it.left))) {
        Some(context.name(gone).text(" had left town"))
    } else if goal.patience.is_some_and(|it| pursued >= it) {
        Some(Prose::new(format!("in {} it had come to nothing", timing::describe_span(pursued))))
    } else {
        context.fill(&goal.too_late)
    }
}
