//! The part of an answer that tells of luck, and of what loaded the dice.

use kinstead_sim::{About, Fact, Odds, OddsWeight, Role, Seq, Topic};

use super::Teller;
use crate::news::topic;
use crate::odds::{TELLING, decisive_circumstances, describe_weight, raising_circumstances};
use crate::templates::TemplateContext;
use crate::{Prose, counted};

/// From this age, an age that made the difference is told as growing old.
const OLD: i32 = 50;

impl Teller<'_> {
    /// Names the factors that made the difference. With none and nothing else to say, it gives the odds.
    pub(super) fn tell_chance(&mut self, seq: Seq, odds: &Odds, is_unexplained: bool) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let list = |factors: Vec<String>| Prose::list(factors.into_iter().map(Prose::new));
        let weights = |test: &dyn Fn(&OddsWeight) -> bool| {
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
                let words = if words == "being grieving" { "grief" } else { words };
                let whose = entry
                    .subject()
                    .filter(|_| is_theirs)
                    .map(|it| world.people()[it].sex.choose("her ", "his "));
                format!("{}{words}", whose.unwrap_or_default())
            }))
        };
        let mut decisive =
            weights(&|it| it.is_decisive && it.tenths >= TELLING && it.fact != Fact::Age);
        decisive.extend(decisive_circumstances(world, seq).take(2));
        let age = odds
            .weights
            .iter()
            .find(|it| it.fact == Fact::Age && it.is_decisive)
            .map(|it| it.value);
        let person = entry.subject().filter(|_| world.civic().begun_by(seq).is_none());
        let (they, them) = person
            .map_or(("", ""), |it| world.people()[it].sex.choose(("she", "her"), ("he", "him")));
        let is_a_death = matches!(entry.about, Some(About::CauseOfDeath(_)));
        // Of a death or a dismissal, even a slight risk is worth knowing.
        let least = if is_a_death || topic(world, entry) == Topic::Work { 12 } else { TELLING };
        let said = match (decisive.is_empty(), age, person) {
            (false, _, Some(_)) if is_a_death => {
                Prose::new(format!("{they} might have lived, but for "))
                    .capitalised()
                    .then(list(decisive))
            }
            (false, Some(age @ OLD..), _) => {
                list(decisive).capitalised().text(format!(" tipped it, and so did being {age}"))
            }
            (false, _, None) => {
                list(decisive).capitalised().text(" had made that likelier, and the rest was luck")
            }
            (false, ..) => Prose::new("What tipped it was ").then(list(decisive)),
            (true, Some(age @ OLD..), _) if seq == self.asked && self.main_cause(seq).is_some() => {
                Prose::new(format!("That is likelier with age, and {they} was {age}"))
            }
            (true, Some(age @ OLD..), Some(person)) if self.sentences.is_empty() => {
                let odds =
                    format!("it comes to about 1 in {} people like {them} each year", one_in(odds));
                Prose::default().given_name(world, person).text(format!(
                    " was {age}, and the risk grows with age: by then {odds}. The rest was bad luck"
                ))
            }
            (true, Some(age @ OLD..), _) => {
                Prose::new(format!("The risk of that grows with age, and {they} was {age}"))
            }
            (true, Some(age), _) if is_unexplained => {
                Prose::new(format!("That is commonest at some times of life, and {they} was {age}"))
            }
            _ if !is_unexplained => {
                match weights(&|it| it.tenths >= least && it.fact != Fact::Age) {
                    helps if helps.is_empty() || seq != self.asked && !is_a_death => return,
                    helps => list(helps).capitalised().text(" made it likelier"),
                }
            }
            (.., Some(_)) if !world.happened_in_town(entry) => {
                let name = Prose::default().given_name(world, entry.people[0]);
                name.text(match one_in(odds) {
                    _ if !is_a_death => " lived away from town, and it is all the news that came".into(),
                    rare @ 100.. => format!(" lived away from town. It was an early death, and sheer bad luck: only 1 in {rare} die at that age"),
                    common => format!(" had reached an age at which 1 in {common} die within the year, of one thing or another. It happened away from town"),
                })
            }
            (.., None) => {
                let once = counted(one_in(odds), "year", "years");
                let luck = format!("A district has trouble of that kind about once in {once}");
                match Vec::from_iter(raising_circumstances(world, seq).take(2)) {
                    none if none.is_empty() => Prose::new(luck + ", and this was bad luck"),
                    some => Prose::new(luck + ". ")
                        .then(list(some).capitalised())
                        .text(" had made it likelier"),
                }
            }
            _ => {
                let rate = format!("about 1 in {} people like {them} each year", one_in(odds));
                let context = TemplateContext {
                    already_named: &self.named,
                    ..TemplateContext::of(world, entry)
                };
                let luck = match context.fill(&world.content().events.kinds[entry.kind].luck) {
                    Some(own) => {
                        own.capitalised().text(format!(" It was bad luck, which comes to {rate}"))
                    }
                    None => Prose::new(format!(
                        "Nothing in particular brought it on: it happens to {rate}"
                    )),
                };
                match weights(&|it| it.tenths >= TELLING || it.is_decisive) {
                    risks if risks.is_empty() => luck,
                    risks => Prose::new(format!("It was bad luck, which comes to {rate}. "))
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
}

fn one_in(odds: &Odds) -> usize {
    (1.0 / (odds.per_hundred_thousand as f32 / 1e5)).round().max(2.0) as usize
}
