//! What a friend would add to an answer, though it is no cause.

use kinstead_sim::{About, Effect, Entry, Seq, Span, Topic, Union};

use super::particulars::shared_traits;
use super::{ENOUGH, Teller, is_a_diploma};
use crate::explanation::Choice;
use crate::mind::attempts_at;
use crate::news::{is_backstage, topic};
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, timing};

impl Teller<'_> {
    pub(super) fn tell_background(&mut self, entry: &Entry) {
        self.tell_studies(entry);
        self.tell_last_try(entry);
        self.tell_time_together(entry);
        self.tell_what_prompted(entry);
        self.tell_what_it_ended(entry);
        self.tell_falling_out(entry);
        self.tell_wish(entry);
        self.tell_company(entry);
    }

    /// Says what someone had done about a goal that came to nothing.
    fn tell_last_try(&mut self, entry: &Entry) {
        let world = self.world;
        let is_lapsed = entry.kind == world.content().kinds.gave_up_goal && entry.causes.is_empty();
        let Some(&formed) = entry.context.first().filter(|_| is_lapsed) else { return };
        let their = world.people()[entry.people[0]].sex.choose("Her", "His");
        let context =
            TemplateContext { already_named: &self.named, ..TemplateContext::of(world, entry) };
        let goal = world.goal_in(entry);
        let obstacle = goal
            .zip(entry.count)
            .and_then(|(goal, place)| context.fill(&goal.in_vain.get(usize::from(place))?.text));
        self.sentences.extend(obstacle.map(|it| it.capitalised().citing([self.asked])));
        match attempts_at(world, formed).filter(|it| *it < self.asked).last() {
            Some(last) => {
                let opening = format!(
                    "{their} last try had been in {}, when ",
                    world.log()[last].minute.date().year
                );
                self.say(
                    last,
                    Prose::new(opening)
                        .then(word_entry(world, last, None, &self.named).into_clause())
                        .text("."),
                );
            }
            None => {
                let year = world.log()[formed].minute.date().year;
                let grounds = Choice::of(world, formed).and_then(|it| it.grounds(2, false));
                let told = Prose::default()
                    .given_name(world, entry.people[0])
                    .text(" had set out to ")
                    .then(Choice::of(world, formed).map(Choice::words).unwrap_or_default())
                    .text(format!(" in {year}"))
                    .then(grounds.map(|it| Prose::new(", because ").then(it)).unwrap_or_default());
                self.say(formed, told.text("."));
            }
        }
    }

    /// Says what put a goal in mind, if it was only a birthday.
    fn tell_what_prompted(&mut self, entry: &Entry) {
        let world = self.world;
        if entry.kind != world.content().kinds.formed_goal {
            return;
        }
        let person = &world.people()[entry.people[0]];
        let age = person.age(entry.minute);
        if age > person.age(entry.minute - Span::DAY * 2) {
            let (they, them) = person.sex.choose(("she", "her"), ("he", "him"));
            let told = format!("It came to {them} as {they} took stock, on turning {age}.");
            self.sentences.push(Prose::new(told).citing([self.asked]));
        }
    }

    /// Recalls the quarrel, the illness or the habit that something put an end to, when it has no other story.
    fn tell_what_it_ended(&mut self, entry: &Entry) {
        let (world, log) = (self.world, self.world.log());
        let effects = |it: &Entry| &world.content().events.kinds[it.kind].effects;
        let undoes = |ending: &Effect, beginning: &Effect| match (ending, beginning) {
            (Effect::End(ended, _), Effect::Start(begun, _)) => ended == begun,
            _ => matches!((ending, beginning), (Effect::Forget(_), Effect::FallOutWith(_))),
        };
        let is_undone = |it: &&Seq| {
            let mut beginnings = effects(&log[**it]).iter();
            beginnings.any(|it| effects(entry).iter().any(|ending| undoes(ending, it)))
        };
        let has_a_story = self.sentences.len() > 1 || !entry.causes.is_empty();
        if let Some(&earlier) = entry.context.iter().rfind(is_undone).filter(|_| !has_a_story) {
            // Lying ill is told by the attack or the fever that it came of.
            let is_a_sequel = topic(world, &log[earlier]) == Topic::Health
                && log[earlier].deliberation().is_none();
            let earlier = self.main_cause(earlier).filter(|_| is_a_sequel).unwrap_or(earlier);
            if !is_backstage(world, &log[earlier]) {
                let told = Choice::of(world, earlier)
                    .map_or_else(|| word_entry(world, earlier, None, &self.named), Choice::summary);
                let told = self.dated(earlier, told);
                self.say(earlier, told);
                self.sentences.rotate_right(usize::from(is_a_sequel));
            }
        }
    }

    /// Recalls how two people came to be at odds, when one of them sets out to end that or to get even.
    fn tell_falling_out(&mut self, entry: &Entry) {
        let (world, log, &[subject, other]) = (self.world, self.world.log(), &entry.people[..])
        else {
            return;
        };
        let earlier = log.of(subject).iter().rev().skip_while(|it| **it >= self.asked);
        let last_change = earlier.filter(|it| log[**it].people.contains(&other)).find_map(|seq| {
            world.content().events.kinds[log[*seq].kind].effects.iter().find_map(|it| match it {
                Effect::FallOutWith(_) => Some(Some(*seq)),
                Effect::Forget(_) | Effect::Befriend(_) => Some(None),
                _ => None,
            })
        });
        let is_untold = |seq: &Seq| self.sentences.iter().all(|it| !it.cited_entries.contains(seq));
        if let Some(quarrel) = last_change.flatten().filter(is_untold)
            && (world.goal_in(entry).is_some() || topic(world, entry) == Topic::Friends)
        {
            let told = Choice::of(world, quarrel)
                .map_or_else(|| word_entry(world, quarrel, None, &self.named), Choice::summary);
            self.last = self.asked;
            let told = self.dated(quarrel, told);
            self.say(quarrel, told);
        }
    }

    /// Says why someone had wanted what they got, unless how they got it has said so.
    fn tell_wish(&mut self, entry: &Entry) {
        let world = self.world;
        let kinds = world.content().kinds;
        let formed = entry.causes.iter().find(|it| world.log()[**it].kind == kinds.formed_goal);
        if let Some(&formed) = formed.filter(|_| entry.kind == kinds.reached_goal)
            && self.sentences.iter().all(|it| !it.cited_entries.contains(&formed))
            && let Some(wish) = Choice::of(world, formed)
        {
            self.last = self.asked;
            let told = self.dated(formed, wish.summary());
            self.say(formed, told);
        }
    }

    /// Says how far a couple had come, and what they had in common, when they took a step together.
    fn tell_time_together(&mut self, asked: &Entry) {
        let (world, log) = (self.world, self.world.log());
        let told = Vec::from_iter(self.sentences.iter().flat_map(|it| &it.cited_entries).copied());
        let is_a_step = |it: &&Entry| {
            it.people.len() == 2
                && asked.minute - it.minute < Span::MONTH
                && (topic(world, it) == Topic::Love || it.kind == world.content().kinds.formed_goal)
        };
        let mut entries = [asked].into_iter().chain(told.iter().map(|it| &log[*it]));
        let Some(step) = entries.find(is_a_step).filter(|_| self.sentences.len() <= ENOUGH) else {
            return;
        };
        let (subject, other) = (step.people[0], step.people[1]);
        let is_current = |it: &&Union| {
            it.other(subject) == other
                && it.began + Span::MONTH <= step.minute
                && it.ended.is_none_or(|(it, _)| it >= step.minute)
        };
        let Some(union) = world.people().unions_of(subject).rfind(is_current) else { return };
        let couple = Prose::list([subject, other].map(|it| Prose::default().given_name(world, it)));
        let span = timing::describe_span_closely(step.minute - union.began);
        let mut history =
            Prose::new("By then ").then(couple).text(format!(" had been a couple for {span}"));
        // Warmth goes by how alike two people are, so that is why they are fond of each other.
        let is_fond =
            told.iter().any(|it| Choice::of(world, *it).is_some_and(Choice::rests_on_fondness));
        if let Some(shared) = shared_traits(world, step).filter(|_| is_fond) {
            history = history.text(format!(", and were {shared}"));
        }
        self.sentences.push(history.text(".").citing([union.cause]));
    }

    /// Says who those were who left town with someone.
    fn tell_company(&mut self, entry: &Entry) {
        let (world, people) = (self.world, self.world.people());
        let told =
            self.sentences.iter().flat_map(|it| &it.cited_entries).map(|it| &world.log()[*it]);
        let mut entries = [entry].into_iter().chain(told);
        let leaving = entries.find(|it| it.kind == world.content().kinds.left_town);
        let Some([leader, company @ ..]) = leaving.map(|it| &it.people[..]) else { return };
        let their = people[*leader].sex.choose("her", "his");
        let named = company.iter().map(|&it| {
            let tie = people
                .kinship(*leader, it)
                .map_or("partner".into(), |tie| tie.term(people[it].sex));
            Prose::new(format!("{their} {tie} ")).given_name(world, it)
        });
        if !company.is_empty() && entry.people.contains(leader) {
            let told = Prose::default().given_name(world, *leader).text(" took with ");
            let told =
                told.text(people[*leader].sex.choose("her ", "him ")).then(Prose::list(named));
            self.sentences.push(told.text(".").citing([self.asked]));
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
}
