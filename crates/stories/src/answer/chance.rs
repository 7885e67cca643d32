//! The part of an answer that tells of luck, and of what loaded the dice.

use kinstead_sim::{About, Entry, Fact, Odds, OddsWeight, PersonId, Role, Seq, Topic, World};

use super::Teller;
use crate::grammar::spell_number;
use crate::news::topic;
use crate::odds::{TELLING, decisive_circumstances, describe_weight, raising_circumstances};
use crate::templates::TemplateContext;
use crate::{Prose, counted};

/// From this age, an age that raised the odds is told as growing old.
const OLD: i32 = 50;

impl Teller<'_> {
    /// Names what else a death of an illness would not have come without.
    pub(super) fn tell_complications(&mut self, seq: Seq, odds: &Odds) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let decisive = odds.weights.iter().filter(|it| it.is_decisive && it.tenths >= TELLING);
        let factors =
            Vec::from_iter(decisive.map(|it| Prose::new(describe_weight(world, entry, it))));
        if factors.len() > 1 {
            let told = Prose::new("No one thing did it, but ").then(Prose::list(factors));
            self.say(seq, told.text(" together."));
        }
    }

    /// Names what loaded the dice. With nothing decisive and nothing else to say, it gives the odds.
    pub(super) fn tell_chance(&mut self, seq: Seq, odds: &Odds, is_unexplained: bool) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let said = match entry.subject().filter(|_| world.civic().begun_by(seq).is_none()) {
            None => Vec::from_iter(odds_of_trouble(world, seq, odds, is_unexplained)),
            Some(person) if !world.happened_in_town(entry) => {
                let news = match entry.about {
                    Some(About::CauseOfDeath(_)) => {
                        format!(", and no more is known of it. {}", length_of_life(world, entry))
                    }
                    _ => ", and it is all the news that came".into(),
                };
                let name = Prose::default().given_name(world, person);
                vec![name.text(format!(" lived away from town{news}."))]
            }
            Some(person) => self.risks_run(seq, person, odds, is_unexplained),
        };
        let said = said.into_iter().reduce(|all, next| all.text(" ").then(next));
        if let Some(said) = said.filter(|said| self.sentences.iter().all(|it| it.prose != *said)) {
            self.say(seq, said);
        }
    }

    fn risks_run(
        &mut self,
        seq: Seq,
        person: PersonId,
        odds: &Odds,
        is_unexplained: bool,
    ) -> Vec<Prose> {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let (they, them) = world.people()[person].sex.choose(("she", "her"), ("he", "him"));
        let is_a_death = matches!(entry.about, Some(About::CauseOfDeath(_)));
        let is_a_harm = is_a_death || topic(world, entry) == Topic::Health;
        let raising = odds.weights.iter().filter(|it| it.tenths > 10);
        let risks = raising.clone().filter(|it| !matches!(it.fact, Fact::Age | Fact::Female));
        // Of an illness, even a slight risk is worth knowing.
        let telling = risks
            .clone()
            .filter(|it| it.tenths >= TELLING || is_a_harm && (is_unexplained || it.is_decisive));
        let (decisive, others): (Vec<_>, Vec<_>) =
            telling.partition(|it| it.is_decisive && it.tenths >= TELLING);
        let list = |it: &[&OddsWeight]| Prose::list(it.iter().map(|it| own_risk(world, entry, it)));
        let is_down_to_luck = is_unexplained && decisive.is_empty();

        let mut said = Vec::new();
        if is_down_to_luck && risks.count() == 0 {
            let context =
                TemplateContext { already_named: &self.named, ..TemplateContext::of(world, entry) };
            said.extend(context.fill(&world.content().events.kinds[entry.kind].luck));
        }
        let age = raising.filter(|it| it.fact == Fact::Age).find(|it| it.tenths >= TELLING);
        if let Some(age) = age.map(|it| it.value).filter(|it| is_a_harm && *it >= OLD)
            && !std::mem::replace(&mut self.has_told_an_age, true)
        {
            let who = match self.sentences.is_empty() && said.is_empty() {
                true => Prose::default().given_name(world, person),
                false => Prose::new(they),
            };
            said.push(who.text(format!(" was {age}, and the risk grows with age.")));
        }
        if !decisive.is_empty() {
            let opening = match is_a_death {
                true => format!("{they} might have lived, but for "),
                false if seq == self.asked => "What tipped it was ".into(),
                false => "What had brought that on was ".into(),
            };
            said.push(Prose::new(opening).then(list(&decisive)).text("."));
        } else if !others.is_empty() && (is_a_harm || is_unexplained || seq == self.asked) {
            said.push(list(&others).text(" made it likelier."));
        }
        if is_down_to_luck {
            let what = if said.is_empty() && age.is_none() {
                "Nothing in particular brought it on"
            } else {
                "The rest was chance"
            };
            let one_in = one_in(odds);
            said.push(Prose::new(format!(
                "{what}: the odds of that, for someone like {them}, were about 1 in {one_in} a year."
            )));
        }
        said.into_iter().map(Prose::capitalised).collect()
    }
}

/// "her being a smoker", or "smoke at home".
fn own_risk(world: &World, entry: &Entry, weight: &OddsWeight) -> Prose {
    let words = describe_weight(world, entry, weight);
    let is_a_trait =
        matches!(weight.fact, Fact::Sociability | Fact::Temper | Fact::Daring | Fact::Spirits);
    let is_a_state = ["being ", "having ", "not "].iter().any(|it| words.starts_with(it));
    if weight.role != Role::SUBJECT || !is_a_trait && !is_a_state {
        return Prose::new(words);
    }
    let their = world.people()[entry.people[0]].sex.choose("her", "his");
    let bare = words.strip_prefix("a ").or(words.strip_prefix("an ")).unwrap_or(&words);
    Prose::new(format!("{their} {bare}"))
}

/// What made an incident likelier, or else how common its kind is.
fn odds_of_trouble(world: &World, seq: Seq, odds: &Odds, is_unexplained: bool) -> Option<Prose> {
    let list = |it: Vec<String>| Prose::list(it.into_iter().map(Prose::new)).capitalised();
    let decisive = Vec::from_iter(decisive_circumstances(world, seq).take(2));
    if !decisive.is_empty() {
        return Some(list(decisive).text(" had made that likelier, and the rest was luck."));
    }
    let once = counted(one_in(odds), "year", "years");
    let luck = Prose::new(format!("A district has trouble of that kind about once in {once}"));
    is_unexplained.then(|| match Vec::from_iter(raising_circumstances(world, seq).take(2)) {
        none if none.is_empty() => luck.text(", and this was bad luck."),
        some => luck.text(". ").then(list(some)).text(" had made it likelier."),
    })
}

fn one_in(odds: &Odds) -> usize {
    (1.0 / (odds.per_hundred_thousand as f32 / 1e5)).round().max(2.0) as usize
}

/// Holds the age at which someone died against the life table.
fn length_of_life(world: &World, death: &Entry) -> String {
    let person = &world.people()[death.people[0]];
    let (age, folk) = (person.age(death.minute), person.sex.choose("women", "men"));
    let survival = |year| 1.0 - world.content().demography.mortality(person.sex, year);
    let (they, their) = person.sex.choose(("She", "her"), ("He", "his"));
    let in_ten = |share: f32| spell_number((10.0 * share).round() as usize);
    match (0..age).map(survival).product::<f32>() {
        ..0.05 => format!(
            "{they} had outlived nearly everyone born with {}",
            person.sex.choose("her", "him")
        ),
        0.45..0.55 => format!(
            "At {age}, {} had had about the usual span of life",
            person.sex.choose("she", "he")
        ),
        living @ ..0.45 => format!(
            "It was a long life: of every ten {folk}, only {} will see {age}",
            in_ten(living)
        ),
        living @ ..0.8 => format!(
            "At {age} {their} generation had begun to go: {} {folk} in ten die sooner",
            in_ten(1.0 - living)
        ),
        living @ ..0.95 => {
            format!("It was an early death: {} {folk} in ten live past {age}", in_ten(living))
        }
        _ => format!("It was a rare death: hardly any {folk} die as young as {age}"),
    }
}
