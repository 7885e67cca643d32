//! What a friend would say if asked why something happened.

use kinstead_sim::civic::IncidentSource;
use kinstead_sim::{
    About, Entry, Fact, Kinship, Newsworthiness, Odds, OddsBasis, OddsWeight, Origin, PersonId,
    Role, Seq, Span, Template, Topic, World,
};

use crate::causes::known_causes;
use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::mind::attempts_at;
use crate::namesakes::disambiguate_names;
use crate::news::{is_backstage, news_level, topic};
use crate::odds::{decisive_circumstances, describe_weight};
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, Sentence, counted, timing};

/// No further cause is taken up once so many sentences have been said.
const ENOUGH: usize = 3;
/// Nor is one that is more than so many causes back.
const FURTHEST: usize = 8;
/// From this age, an age that made the difference is told as growing old.
const OLD: i32 = 50;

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
    let mut teller = Teller {
        world,
        asked: seq,
        last: seq,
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
        next = next.filter(|_| teller.sentences.len() < enough).and_then(|it| teller.tell(it));
    }
    teller.tell_studies(entry);
    teller.tell_last_try(entry);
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
        if let Some(choice) = Choice::of(self.world, seq) {
            return self.tell_choice(seq, choice);
        }
        let is_asked = seq == self.asked;
        let cause = self.main_cause(seq);
        let own = self.own_words(seq, cause.is_some());
        if !is_asked && cause.is_some_and(|it| self.only_carries_on(entry, it, own.is_some())) {
            return cause;
        }
        let speaks_for_itself = own.is_some()
            && entry.subject().is_some()
            && news_level(self.world, entry) < Newsworthiness::Notable
            && self.world.civic().begun_by(seq).is_none();
        let is_plumbing = is_backstage(self.world, entry) && entry.origin == Origin::Rule;
        if !is_asked && !speaks_for_itself && !is_plumbing {
            let told = self.dated(seq, word_entry(self.world, seq, None, &self.named));
            self.say(seq, told);
        }
        let has_own_words = own.is_some();
        self.named.extend(own.iter().flat_map(Prose::people));
        self.sentences.extend(own.map(|it| it.citing([seq])));
        // That someone was gravely ill adds nothing, once it has been said what they died of.
        let is_of_an_illness = matches!(entry.about, Some(About::CauseOfDeath(_)))
            && self
                .world
                .content()
                .events
                .causes_of_death
                .behind(self.world.log(), entry)
                .is_some();
        match &entry.origin {
            Origin::Player if is_asked => self.say(seq, Prose::new("That was your doing.")),
            Origin::Chance(odds)
                if odds.basis != OddsBasis::Once && (is_asked || !is_of_an_illness) =>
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
        // Why someone else changed jobs is their story.
        let asked = &self.world.log()[self.asked].people;
        let is_a_digression = topic(self.world, entry) == Topic::Work
            && entry.subject().is_some()
            && !asked.is_empty()
            && !entry.people.iter().any(|it| asked.contains(it));
        cause.filter(|it| {
            !is_a_digression
                && entry.kind != self.world.content().kinds.caught_up
                && (!has_own_words
                    || self.world.log()[*it].kind != self.world.content().kinds.arrived)
        })
    }

    /// Says what someone had done about a goal that came to nothing.
    fn tell_last_try(&mut self, entry: &Entry) {
        let world = self.world;
        let is_lapsed = entry.kind == world.content().kinds.gave_up_goal && entry.causes.is_empty();
        let Some(&formed) = entry.context.first().filter(|_| is_lapsed) else { return };
        let (they, their) =
            world.people()[entry.people[0]].sex.choose(("She", "Her"), ("He", "His"));
        match attempts_at(world, formed).filter(|it| *it < self.asked).last() {
            Some(last) => {
                let opening = format!(
                    "{their} last try had been in {}, when ",
                    world.log()[last].minute.date().year
                );
                self.say(
                    last,
                    Prose::new(opening)
                        .then(word_entry(world, last, None, &self.named).as_clause())
                        .text("."),
                );
            }
            None => self.say(
                formed,
                Prose::new(format!(
                    "{they} had wanted it since {}, but the right chance had never come.",
                    world.log()[formed].minute.date().year
                )),
            ),
        }
    }

    /// Names the course without which someone could not have had a job.
    fn tell_studies(&mut self, entry: &Entry) {
        let world = self.world;
        if let Some(&diploma) = entry
            .causes
            .iter()
            .rfind(|it| is_a_diploma(world, **it))
            .filter(|_| matches!(entry.about, Some(About::Rank(_))))
            && let Some(About::Course(course)) = world.log()[diploma].about
        {
            let their = world.people()[entry.people[0]].sex.choose("her", "his");
            let (title, year) = (
                &world.content().careers.courses[course].title,
                world.log()[diploma].minute.date().year,
            );
            let told =
                format!("The post called for {their} studies in {title}, finished in {year}.");
            self.sentences.push(Prose::new(told).citing([diploma]));
        }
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

    fn tell_choice(&mut self, seq: Seq, choice: Choice) -> Option<Seq> {
        let mut summary = choice.summary();
        if !self.named.contains(&choice.chooser()) {
            summary.0[0] = Prose::default().person(self.world, choice.chooser()).0.remove(0);
        }
        let summary = self.dated(seq, summary);
        self.say(seq, summary);
        if seq == self.asked {
            self.tell_kinship(choice.chooser(), &choice.entry.people[1..]);
        }
        let offer = choice.occasion().filter(|it| {
            Choice::of(self.world, *it).is_some_and(|it| it.chooser() != choice.chooser())
        });
        if offer.is_some() && !choice.is_refusal() {
            return offer;
        }
        // A goal that only brought the question up has nothing to do with how it was answered.
        let occasion = choice
            .occasion()
            .filter(|it| offer.is_none() && self.world.goal_in(&self.world.log()[*it]).is_none());
        if let Some(ground) = choice.main_ground().or(occasion) {
            self.tell_root(choice, ground);
        }
        // A chance that came someone's way is told as well as why they took it.
        let kinds = self.world.content().kinds;
        occasion.filter(|it| self.world.log()[*it].kind == kinds.saw_an_opening)
    }

    /// Says where a reason began: at the player's act if it leads to one, and otherwise at the furthest
    /// thing that befell someone.
    fn tell_root(&mut self, choice: Choice, ground: Seq) {
        let (world, log) = (self.world, self.world.log());
        let year = |seq: Seq| log[seq].minute.date().year;
        if let Some(goal) = Choice::of(world, ground)
            .filter(|it| it.entry.kind == world.content().kinds.formed_goal)
        {
            let they = world.people()[goal.chooser()].sex.choose("She", "He");
            let wanted = Prose::new(format!("{they} had wanted to "))
                .then(goal.words())
                .text(format!(" since {}", year(ground)));
            let grounds = goal
                .grounds(2, false)
                .filter(|_| !goal.shares_grounds_with(choice))
                .map(|it| Prose::new(", because ").then(it));
            if grounds.is_none() && log[self.last].minute - log[ground].minute < Span::YEAR {
                return;
            }
            return self.say(ground, wanted.then(grounds.unwrap_or_default()).text("."));
        }
        let step = |it: &Seq| {
            Choice::of(world, *it).map_or_else(|| self.main_cause(*it), Choice::main_ground)
        };
        let act = std::iter::successors(Some(ground), step)
            .take(FURTHEST)
            .find(|it| log[*it].origin == Origin::Player);
        // A quarrel is no root if something lay behind it.
        let is_own = |it: &Choice| {
            log[self.last].people.iter().all(|person| it.entry.people.contains(person))
                && choice.entry.people.len() > 1
        };
        let quarrels =
            choice.decisive_grounds().filter_map(|it| Choice::of(world, it)).filter(is_own);
        let behind = Vec::from_iter(quarrels.filter_map(Choice::main_ground));
        let weight = |it: &Seq| {
            (behind.iter().filter(|other| *other == it).count(), news_level(world, &log[*it]))
        };
        let deeper = behind.iter().copied().max_by_key(weight);
        let is_news = |it: &Seq| {
            let is_a_union = log[*it].subject().is_some_and(|person| {
                world.people().unions_of(person).any(|union| union.cause == *it)
            });
            log[*it].kind == world.content().kinds.gave_up_goal
                || !is_backstage(world, &log[*it])
                    && world.goal_in(&log[*it]).is_none()
                    && !is_a_union
        };
        let Some(root) = act.or(deeper.into_iter().chain([ground]).find(is_news)) else { return };
        // What passed between the two has just been given as the reason, so it needs only a date, or its own reasons.
        let are_the_same_two = log[root].people.len() == 2
            && choice.entry.people.len() == 2
            && log[root].people.iter().all(|it| choice.entry.people.contains(it));
        let before = match log[self.last].minute - log[root].minute {
            gap if gap < Span::DAY * 3 => "just before".into(),
            gap => format!("{} before", timing::describe_span(gap)),
        };
        let is_a_mood = log[root].people.len() == 1
            && world.content().events.kinds[log[root].kind].news == Newsworthiness::Passing;
        if root == ground && are_the_same_two && choice.is_remembered(root) {
            let told = match Choice::of(world, root) {
                Some(earlier) => self.dated(root, earlier.summary()),
                None if choice.entries_behind(root) > 1 => {
                    Prose::new(format!("It was not the first time, and the last was {before}."))
                }
                None => Prose::new(format!("That had happened only once, {before}.")),
            };
            self.say(root, told);
        } else if !world.civic().is_hidden(root) {
            let opening = match log[self.last].minute - log[root].minute {
                gap if gap < Span::MONTH => "Shortly before, ".into(),
                gap if gap < Span::YEAR => {
                    format!("It went back to {}, when ", log[root].minute.date().month_name())
                }
                _ => format!("It went back to {}, when ", year(root)),
            };
            self.say(
                root,
                Prose::new(opening)
                    .then(word_entry(world, root, None, &self.named).as_clause())
                    .text("."),
            );
            let own = self.own_words(root, false).filter(|_| root == ground && is_a_mood);
            if let Some(own) = own {
                self.sentences.push(own.citing([root]));
                if let Origin::Chance(odds) = &log[root].origin {
                    self.tell_chance(root, odds, false);
                }
            }
            let strangers =
                log[root].people.iter().copied().filter(|it| !choice.entry.people.contains(it));
            self.tell_kinship(choice.chooser(), &Vec::from_iter(strangers.take(2)));
        }
    }

    /// Says what some people who have just been named are to someone, if they are near kin by blood.
    fn tell_kinship(&mut self, person: PersonId, others: &[PersonId]) {
        let (world, people) = (self.world, self.world.people());
        let is_near = |it: &Kinship| {
            matches!(
                it,
                Kinship::Ancestor(_)
                    | Kinship::Descendant(_)
                    | Kinship::Sibling
                    | Kinship::HalfSibling
            )
        };
        let said = self.sentences.last().map(|it| it.prose.to_string()).unwrap_or_default();
        let ties = others.iter().filter_map(|&other| {
            let term = people.kinship(person, other).filter(is_near)?.term(people[other].sex);
            (!said.contains(&term)).then(|| {
                Prose::default()
                    .given_name(world, other)
                    .text(format!(" was {} {term}", people[person].sex.choose("her", "his")))
            })
        });
        let ties = Vec::from_iter(ties);
        if let Some(last) = self.sentences.last_mut().filter(|_| !ties.is_empty()) {
            last.prose =
                std::mem::take(&mut last.prose).text(" (").then(Prose::list(ties)).text(".)");
        }
    }

    /// Names the factors that made the difference. With none and nothing else to say, it gives the odds.
    fn tell_chance(&mut self, seq: Seq, odds: &Odds, is_unexplained: bool) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let list = |factors: Vec<String>| Prose::list(factors.into_iter().map(Prose::new));
        let weights = |test: fn(&OddsWeight) -> bool| {
            Vec::from_iter(odds.weights.iter().filter(|it| test(it)).map(|it| {
                let words = describe_weight(world, entry, it);
                let is_a_trait = matches!(
                    it.fact,
                    Fact::Sociability | Fact::Temper | Fact::Daring | Fact::Spirits
                );
                let is_theirs = it.role == Role::SUBJECT
                    && (is_a_trait
                        || ["being ", "having ", "not "].iter().any(|it| words.starts_with(it)));
                let words = words
                    .strip_prefix("a ")
                    .or(words.strip_prefix("an "))
                    .filter(|_| is_theirs)
                    .unwrap_or(&words);
                let whose = entry
                    .subject()
                    .filter(|_| is_theirs)
                    .map(|it| world.people()[it].sex.choose("her ", "his "));
                format!("{}{words}", whose.unwrap_or_default())
            }))
        };
        let mut decisive = weights(|it| it.is_decisive && it.fact != Fact::Age);
        decisive.extend(decisive_circumstances(world, seq));
        let age = odds
            .weights
            .iter()
            .find(|it| it.fact == Fact::Age && it.is_decisive)
            .map(|it| it.value);
        let person = entry.subject().filter(|_| world.civic().begun_by(seq).is_none());
        let (they, them) = person
            .map_or(("", ""), |it| world.people()[it].sex.choose(("she", "her"), ("he", "him")));
        let said = match (decisive.is_empty(), age, person) {
            (false, ..) => Prose::new("What tipped it was ").then(list(decisive)),
            (true, Some(age @ OLD..), _) if seq == self.asked && self.main_cause(seq).is_some() => {
                Prose::new(format!("Things are likelier to go that way at {age}"))
            }
            (true, Some(age @ OLD..), _) => {
                Prose::new(format!("The risk of that grows with age, and {they} was {age}"))
            }
            (true, Some(age), _) if is_unexplained => {
                Prose::new(format!("That is commonest at some times of life, and {they} was {age}"))
            }
            _ if !is_unexplained => match weights(|it| it.tenths >= 12 && it.fact != Fact::Age) {
                helps if helps.is_empty() || seq != self.asked => return,
                helps => list(helps).capitalised().text(" made it likelier"),
            },
            (.., Some(_)) if !world.happened_in_town(entry) => {
                Prose::new("That was away from town, and it is all the news that came")
            }
            (.., None) => Prose::new(format!(
                "It was bad luck, of a kind that a district has about once in {}",
                counted(one_in(odds), "year", "years")
            )),
            _ => {
                let luck = Prose::new(format!(
                    "Nothing in particular brought it on: it happens to about 1 in {} people like {them} each year",
                    one_in(odds)
                ));
                match weights(|it| it.tenths >= 15) {
                    risks if risks.is_empty() => luck,
                    risks => Prose::new(format!("It was bad luck, which comes to about 1 in {} people like {them} each year. ", one_in(odds)))
                        .then(list(risks).capitalised())
                        .text(" made it likelier"),
                }
            }
        };
        let said = said.text(".");
        if self.sentences.iter().all(|it| it.prose != said) {
            self.say(seq, said);
        }
    }

    /// What an entry's kind says for itself.
    fn own_words(&self, seq: Seq, has_cause: bool) -> Option<Prose> {
        let (world, log) = (self.world, self.world.log());
        let entry = &log[seq];
        let content = world.content();
        let since = |seq: &Seq| timing::describe_span(entry.minute - log[*seq].minute);
        let own = [entry.causes.first().map(since), tie_in(world, entry)]
            .map(|it| it.map(Prose::new).unwrap_or_default());
        let context = TemplateContext {
            already_named: &self.named,
            own_values: &own,
            ..TemplateContext::of(world, entry)
        };
        let fill = |text: &Template| context.fill([text]).map(Prose::capitalised);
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
                Some(Prose::new(format!("It had been {} in coming.", since(entry.causes.first()?))))
            }
            Some(About::Goal(_)) if !has_cause => {
                Some(why_given_up(&context)?.capitalised().text("."))
            }
            _ => content.events.kinds[entry.kind].why.iter().find_map(fill),
        }
    }

    /// The latest cause, which is the one that set it off. The founding of the town explains nothing.
    fn main_cause(&self, seq: Seq) -> Option<Seq> {
        let is_of_a_job = matches!(self.world.log()[seq].about, Some(About::Rank(_)));
        let is_told_apart = |it: Seq| is_of_a_job && is_a_diploma(self.world, it);
        known_causes(self.world, seq)
            .filter(|it| *it != self.world.info().founded && !is_told_apart(*it))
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
                    .then(told.as_clause())
                    .text(".")
            }
            _ => Prose::new(format!("In {}, ", date.year)).then(told.as_clause()).text("."),
        }
    }

    fn say(&mut self, seq: Seq, prose: Prose) {
        self.named.extend(prose.people());
        self.last = seq;
        self.sentences.push(prose.citing([seq]));
    }
}

/// What an entry's second person was to its subject: foster kin, a sweetheart, or else a friend.
fn tie_in(world: &World, entry: &Entry) -> Option<String> {
    let (people, &[subject, other, ..]) = (world.people(), &entry.people[..]) else { return None };
    let is_sweetheart =
        people.unions_of(subject).any(|it| it.other(subject) == other && !it.is_parted());
    let is_fostered =
        people.guardians(subject).contains(&other) || people.wards(subject).contains(&other);
    let kin =
        people.kinship(subject, other).filter(|_| is_fostered).map(|it| it.term(people[other].sex));
    Some(kin.unwrap_or_else(|| if is_sweetheart { "sweetheart" } else { "friend" }.into()))
}

fn is_a_diploma(world: &World, seq: Seq) -> bool {
    let kinds = world.content().kinds;
    [kinds.graduated, kinds.finished_course].contains(&world.log()[seq].kind)
}

fn one_in(odds: &Odds) -> usize {
    (1.0 / (odds.per_hundred_thousand as f32 / 1e5)).round().max(2.0) as usize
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
