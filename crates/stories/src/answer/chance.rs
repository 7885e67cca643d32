//! The part of an answer that tells of luck, and of what loaded the dice.

use std::cmp::Reverse;

use kinstead_sim::{
    About, Entry, Fact, Newsworthiness, Odds, OddsWeight, Origin, Particular, PersonId, Role, Seq,
    Span, Topic, World,
};

use super::Teller;
use crate::grammar::spell_number;
use crate::news::{is_backstage, news_level, topic};
use crate::odds::{GRIEF, TELLING, decisive_circumstances, describe_weight, raising_circumstances};
use crate::particulars::Record;
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, counted, timing};

/// From this age, an age that raised the odds is told as growing old.
const OLD: i32 = 50;
/// A risk of fewer tenths than this is named only if it tipped the draw.
const SLIGHT: u16 = 12;

impl Teller<'_> {
    /// Names what else a death of an illness would not have come without.
    pub(super) fn tell_complications(&mut self, seq: Seq, odds: &Odds) {
        let world = self.world;
        let decisive = odds.weights.iter().filter(|it| it.is_decisive && it.tenths >= TELLING);
        let factors = Vec::from_iter(decisive.map(|it| own_risk(world, seq, it)));
        if factors.len() > 1 {
            self.say(
                seq,
                Prose::new("No one thing did it, but ")
                    .then(Prose::list(factors))
                    .text(" together."),
            );
        }
    }

    /// Says how someone had come by a risk that has just been named, unless that said it all.
    pub(super) fn tell_factor(&mut self, seq: Seq) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        if let Some(own) = self.own_words(seq).filter(|_| is_backstage(world, entry)) {
            self.say(seq, own);
        } else if topic(world, entry) != Topic::Death {
            let told = word_entry(world, seq, None, &self.named).into_clause();
            let opening = match world.log()[self.last].minute - entry.minute < Span::MONTH {
                true => "Shortly before, ".into(),
                false => format!("Back in {}, ", timing::month_of(entry.minute)),
            };
            self.say(seq, Prose::new(opening).then(told).text("."));
        }
    }

    /// Names what loaded the dice. With nothing decisive and nothing else to say, it gives the odds.
    pub(super) fn tell_chance(&mut self, seq: Seq, odds: &Odds, is_unexplained: bool) {
        let (world, entry) = (self.world, &self.world.log()[seq]);
        let said = match entry.subject().filter(|_| world.civic().begun_by(seq).is_none()) {
            None => Vec::from_iter(odds_of_trouble(world, seq, odds, is_unexplained)),
            Some(_) if entry.kind == world.content().kinds.born => Vec::new(),
            Some(person) if !world.happened_in_town(entry) => {
                Vec::from_iter(news_from_away(world, entry, person))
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
        let them = world.people()[person].sex.choose("her", "him");
        let is_a_death = matches!(entry.about, Some(About::CauseOfDeath(_)));
        let is_a_harm = is_a_death || topic(world, entry) == Topic::Health;
        let raising = odds.weights.iter().filter(|it| it.tenths > 10);
        // That two friends are alike, or that someone had been long in a job, is in the entry's own words.
        let risks = raising.filter(|it| {
            !matches!(it.fact, Fact::Age | Fact::Likeness | Fact::YearsSinceJobChange)
        });
        // Of an illness, even a slight risk is worth knowing.
        let mut telling = Vec::from_iter(risks.clone().filter(|it| {
            it.tenths >= TELLING
                || is_a_harm
                    && it.fact != Fact::Female
                    && (it.tenths >= SLIGHT && (is_unexplained || is_a_death) || it.is_decisive)
        }));
        telling.retain(
            |it| !matches!(it.fact, Fact::State(it) if world.content().minds.goal(it).is_some()),
        );
        telling.sort_by_key(|it| Reverse(it.tenths));
        // A risk that lay behind both an illness and its turn for the worse is told of the illness.
        let onset = self.main_cause(seq).map(|it| &world.log()[it].origin);
        if let Some(Origin::Chance(onset)) = onset.filter(|_| is_a_harm && !is_a_death) {
            telling.retain(|it| {
                !onset.weights.iter().any(|earlier| earlier.is_decisive && earlier.fact == it.fact)
            });
        }

        let mut said = Vec::new();
        let has_risks = risks.count() > 0;
        if is_unexplained && !has_risks {
            let context =
                TemplateContext { already_named: &self.named, ..TemplateContext::of(world, entry) };
            said.extend(context.fill(&world.content().events.kinds[entry.kind].luck));
        }
        let age = odds
            .weights
            .iter()
            .find(|it| it.fact == Fact::Age && (it.tenths >= TELLING || it.value >= 70));
        let age = age.map(|it| it.value).filter(|it| is_a_harm && *it >= OLD);
        let tells_age = age.is_some() && !std::mem::replace(&mut self.has_told_an_age, true);
        if let Some(age) = age.filter(|_| tells_age) {
            let name = Prose::default().given_name(world, person);
            let then = if world.log()[self.asked].minute - entry.minute > Span::MONTH {
                " at the time"
            } else {
                ""
            };
            said.push(name.text(format!(" was {age}{then}, and the risk grows with age.")));
        }
        if !telling.is_empty() {
            let times: f32 = telling.iter().map(|it| f32::from(it.tenths) / 10.0).product();
            let by = match times {
                ..1.5 => "a little likelier",
                ..1.8 => "about one and a half times as likely",
                ..2.5 => "about twice as likely",
                ..5.0 => "several times likelier",
                _ => "far likelier",
            };
            let list = Prose::list(telling.iter().map(|it| own_risk(world, seq, it)));
            let opening = if tells_age { "On top of that, " } else { "" };
            said.push(
                match (is_a_harm, seq == self.asked && telling.iter().all(|it| it.is_decisive)) {
                    (true, _) => Prose::new(opening).then(list).text(format!(" had made it {by}.")),
                    (false, true) => list.text(" had tipped the balance."),
                    (false, false) => list.text(" had played a part in that."),
                },
            );
        }
        let is_of_note = seq == self.asked || news_level(world, entry) >= Newsworthiness::Notable;
        if is_unexplained
            && is_of_note
            && telling.iter().all(|it| !it.is_decisive || it.tenths < TELLING)
        {
            let luck = match (has_risks, said.is_empty()) {
                (true, _) => "It was mostly bad luck.",
                (false, true) => "Nothing in particular brought it on: it was bad luck.",
                (false, false) => "It was bad luck.",
            };
            said.extend(age.is_none().then(|| Prose::new(luck)));
            // The odds of an illness would be taken for those of what came of it.
            let odds = format!(
                "Each year it befalls about 1 in {} like {them}, at {}.",
                one_in(odds),
                world.people()[person].age(entry.minute)
            );
            said.extend((seq == self.asked).then(|| Prose::new(odds)));
        }
        said.into_iter().map(Prose::capitalised).collect()
    }
}

/// "her being a smoker", "grief for her mother Ana" or "smoke at home".
fn own_risk(world: &World, seq: Seq, weight: &OddsWeight) -> Prose {
    let entry = &world.log()[seq];
    let words = describe_weight(world, entry, weight);
    let is_grief = matches!(weight.fact, Fact::State(it) if world.content().events.state_names.name(it) == GRIEF);
    let loss = || Record::of(world, seq).particular(Particular::Loss);
    if let Some(loss) = is_grief.then(loss).flatten() {
        return Prose::new(words).text(" for ").then(loss);
    }
    if weight.fact == Fact::Friends && weight.value < 2 {
        return Prose::default().given_name(world, entry.people[0]).text("'s want of friends");
    }
    if weight.fact == Fact::Female {
        return Prose::new("being a woman");
    }
    let is_a_trait =
        matches!(weight.fact, Fact::Sociability | Fact::Temper | Fact::Daring | Fact::Spirits);
    if weight.role != Role::SUBJECT || !is_a_trait {
        return Prose::new(words);
    }
    let bare = words.strip_prefix("a ").or(words.strip_prefix("an ")).unwrap_or(&words);
    match entry.people[..] {
        [only] => Prose::new(format!("{} {bare}", world.people()[only].sex.choose("her", "his"))),
        _ => Prose::default().given_name(world, entry.people[0]).text(format!("'s {bare}")),
    }
}

/// All that is known of a death off the map.
fn news_from_away(world: &World, entry: &Entry, person: PersonId) -> Option<Prose> {
    let Some(About::CauseOfDeath(_)) = entry.about else { return None };
    let left = world.households().stay(person).and_then(|it| it.left);
    let home = entry.place.and_then(|it| world.far_town(it));
    let told = Prose::default().given_name(world, person);
    let told = match (left.filter(|it| *it <= entry.minute), home) {
        (Some(left), _) => told.text(format!(" had left {} in {}", world.name(), left.date().year)),
        (None, Some(home)) => told.text(" had lived in ").place(world, home),
        (None, None) => told.text(format!(" had lived away from {}", world.name())),
    };
    Some(told.text(format!(". {}.", length_of_life(world, entry))))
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
        none if none.is_empty() => luck.text(", and this was mostly bad luck."),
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
    let they = person.sex.choose("She", "He");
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
            "It is no unusual thing to die at {age}: {} {folk} in ten die sooner",
            in_ten(1.0 - living)
        ),
        living @ ..0.95 => {
            format!(
                "It was bad luck to be taken so soon: {} {folk} in ten live past {age}",
                in_ten(living)
            )
        }
        ..0.99 => format!("It was hard luck: fewer than one in twenty {folk} die so young"),
        _ => format!("It was hard luck: fewer than one in a hundred {folk} die so young"),
    }
}
