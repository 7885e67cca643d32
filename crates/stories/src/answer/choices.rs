//! The part of an answer that tells of someone's choice.

use kinstead_sim::{Entry, Particular, PersonId, Seq, Span, Topic};

use super::Teller;
use crate::explanation::Choice;
use crate::news::topic;
use crate::particulars::{Record, is_a_post_taken};
use crate::relation::near_kin_term;
use crate::templates::word_entry;
use crate::{Prose, paragraph, timing};

/// No more facts than this are added to the reasons for one choice.
const MOST_DETAILS: usize = 2;

impl Teller<'_> {
    pub(super) fn tell_choice(&mut self, seq: Seq, choice: Choice) -> Option<Seq> {
        let kinds = self.world.content().kinds;
        // A chance that came someone's way is told as well as why they took it.
        let opening =
            choice.occasion().filter(|it| self.world.log()[*it].kind == kinds.saw_an_opening);
        if !choice.is_refusal() && self.tell_resolve_kept(seq, choice).is_some() {
            self.add(seq, opening.and_then(|it| self.own_words(it)));
            return None;
        }
        // What someone did alone to fulfil a wish has been told, and so has the wish.
        if self.has_told(seq) && choice.entry.people.len() == 1 {
            return None;
        }
        let is_a_parting = [kinds.divorced, kinds.broke_up].contains(&choice.entry.kind);
        let offer = choice.occasion().filter(|it| {
            !is_a_parting
                && self.world.goal_in(choice.entry).is_none()
                && Choice::of(self.world, *it).is_some_and(|it| it.chooser() != choice.chooser())
        });
        // An offer that was taken up is told first, as it came first.
        let accepted = offer
            .filter(|_| !choice.is_refusal())
            .and_then(|it| Some((it, Choice::of(self.world, it)?)));
        if let Some((offer, made)) = accepted {
            self.tell_choice(offer, made);
            self.last = seq;
        }
        let mut summary = choice.summary();
        let name = summary.0.iter_mut().find(|it| it.link.is_some());
        if let Some(name) = name.filter(|_| !self.named.contains(&choice.chooser())) {
            *name = Prose::default().person(self.world, choice.chooser()).0.remove(0);
        }
        let summary =
            match accepted.filter(|(_, it)| choice.entry.minute - it.entry.minute > Span::MONTH) {
                Some(_) => Prose::new(format!("In {}, ", timing::month_of(choice.entry.minute)))
                    .then(summary),
                None => self.dated(seq, summary),
            };
        self.say(seq, summary);
        let asked = &self.world.log()[self.asked];
        if choice.entry.people.iter().all(|it| asked.people.contains(it)) {
            self.tell_kinship(choice.chooser(), &choice.entry.people[1..]);
        }
        let is_at_hand = asked.minute - choice.entry.minute < Span::MONTH;
        self.sentences
            .extend(choice.narrowness().filter(|_| is_at_hand).map(|it| it.citing([seq])));
        // A goal that only brought the question up has nothing to do with how it was answered.
        let occasion = choice
            .occasion()
            .filter(|it| offer.is_none() && self.world.goal_in(&self.world.log()[*it]).is_none());
        let is_a_goal = self.world.goal_in(choice.entry).is_some();
        let ground = choice.main_ground().or(occasion.filter(|_| !is_a_goal));
        let own = self.own_words(seq).filter(|_| !is_a_goal);
        self.tell_grounds(seq, choice, ground, own);
        opening.filter(|_| accepted.is_none())
    }

    /// Gives the facts behind a choice's reasons, its `own` words, and where its `ground` began.
    fn tell_grounds(&mut self, seq: Seq, choice: Choice, ground: Option<Seq>, own: Option<Prose>) {
        let after_summary = self.sentences.len();
        if let Some(ground) = ground.filter(|it| !self.has_told(*it)) {
            self.tell_root(choice, ground);
        }
        let is_news = |it: &Prose| self.is_news_to_say(seq, it);
        let details = choice
            .details(is_news)
            .into_iter()
            .filter(|(_, cites)| !cites.iter().any(|it| self.has_told(*it)));
        let mut details = Vec::from_iter(details.map(|(it, _)| it));
        details.dedup();
        details.retain(|it| self.sentences.iter().all(|said| said.prose != *it));
        details.truncate(MOST_DETAILS);
        let details = details.into_iter().chain(own).map(|it| it.citing([seq]));
        self.sentences.splice(after_summary..after_summary, details);
    }

    /// Says when and why someone took up a goal.
    pub(super) fn tell_wish(&mut self, formed: Seq) -> Option<()> {
        let world = self.world;
        let goal = Choice::of(world, formed).filter(|it| world.goal_in(it.entry).is_some())?;
        if !self.has_told(formed) {
            let when = Prose::new(format!("In {}, ", timing::month_of(goal.entry.minute)));
            self.say(formed, when.then(goal.summary()));
            self.tell_kinship(goal.chooser(), &goal.entry.people[1..]);
            self.tell_grounds(formed, goal, goal.main_ground(), None);
        }
        Some(())
    }

    /// Tells a goal that was reached from its beginning, and returns what fulfilled it.
    pub(super) fn tell_wish_come_true(&mut self, entry: &Entry) -> Option<Seq> {
        let (world, log) = (self.world, self.world.log());
        let is_the_wish = |it: &&Seq| world.goal_in(&log[**it]).is_some();
        let formed = entry.causes.iter().find(is_the_wish);
        self.tell_wish(*formed.filter(|_| entry.kind == world.content().kinds.reached_goal)?)?;
        self.last = self.asked;
        let fulfilment = *entry.causes.last().filter(|it| log[**it].minute == entry.minute)?;
        let their = world.people()[entry.people[0]].sex.choose("Her", "His");
        let when = timing::month_of(entry.minute);
        let opening = Prose::new(format!("{their} wish came true in {when}, when "));
        let told = word_entry(world, fulfilment, None, &self.named).into_clause();
        let wage = Record::of(world, fulfilment).particular(Particular::Offer);
        let wage =
            wage.filter(|_| log[fulfilment].sum.is_none() && is_a_post_taken(world, fulfilment));
        let wage = wage.map(|it| Prose::new(", on ").then(it).text(" a month")).unwrap_or_default();
        self.say(fulfilment, opening.then(told).then(wage).text("."));
        Some(fulfilment)
    }

    /// That someone did a thing because they meant to says nothing, so this tells why they meant to.
    fn tell_resolve_kept(&mut self, seq: Seq, choice: Choice) -> Option<()> {
        let (world, formed) = (self.world, choice.sole_ground()?);
        let was_told = self.has_told(formed);
        self.tell_wish(formed)?;
        let goal = Choice::of(world, formed)?;
        let when = Prose::new(format!("In {}, ", timing::month_of(choice.entry.minute)));
        let wait = choice.entry.minute - world.log()[formed].minute;
        // Nothing but themselves stands between anyone and a change of habit, or the road out of town.
        let is_up_to_them = topic(world, choice.entry) == Topic::Health
            || topic(world, choice.entry) == Topic::Home && choice.entry.place.is_none();
        let was_put_off = wait >= Span::YEAR && is_up_to_them;
        let when = match was_put_off {
            true => when.text(format!("after {} of putting it off, ", timing::describe_span(wait))),
            false => when,
        };
        let told = when.given_name(world, choice.chooser());
        let told = match goal.words().to_string() == choice.words().to_string() {
            true => told.text(" kept that resolve"),
            false if was_put_off => told.text(" at last chose to ").then(choice.words()),
            false => told.text(" chose, true to that resolve, to ").then(choice.words()),
        };
        if !was_told || choice.entry.minute + Span::MONTH < world.log()[self.asked].minute {
            self.say(seq, told.text("."));
        } else if was_put_off && topic(world, choice.entry) == Topic::Health {
            let span = timing::describe_span(wait);
            let told = format!(
                " had put it off for {span}: an old habit is not often reconsidered, even by those who mean to change it."
            );
            let told = Prose::default().given_name(world, choice.chooser()).text(told);
            self.add(seq, Some(told));
        }
        let besides = choice.reasons_besides(goal).filter(|_| wait >= Span::YEAR);
        self.add(
            seq,
            besides.map(|it| Prose::new("By then it also counted that ").then(it).text(".")),
        );
        self.add(seq, self.own_words(seq));
        Some(())
    }

    /// Says what some people who have just been named are to someone, if they are near kin by blood.
    pub(super) fn tell_kinship(&mut self, person: PersonId, others: &[PersonId]) {
        let (world, people) = (self.world, self.world.people());
        let said = paragraph(&self.sentences);
        let is_new = |it: &&PersonId| {
            !self.related.contains(&[**it, person]) && !self.related.contains(&[person, **it])
        };
        let others = Vec::from_iter(others.iter().filter(is_new).copied());
        self.related.extend(others.iter().map(|it| [person, *it]));
        let terms = Vec::from_iter(others.iter().filter_map(|&other| {
            let term = near_kin_term(world, person, other)?;
            (!said.contains(&format!(" {term}"))).then_some((other, term))
        }));
        let their = people[person].sex.choose("her", "his");
        let ties = Vec::from_iter(terms.chunk_by(|(_, a), (_, b)| a == b).map(|alike| {
            let names = alike.iter().map(|(it, _)| Prose::default().given_name(world, *it));
            Prose::list(names).text(match alike {
                [(_, term)] => format!(" was {their} {term}"),
                _ => format!(" were {their} {}s", alike[0].1),
            })
        }));
        if let Some(last) = self.sentences.last_mut().filter(|_| !ties.is_empty()) {
            last.prose =
                std::mem::take(&mut last.prose).text(" (").then(Prose::list(ties)).text(".)");
        }
    }
}
