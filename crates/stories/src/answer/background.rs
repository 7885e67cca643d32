//! What a friend would add to an answer, though it is no cause.

use kinstead_sim::{About, Entry, Seq, Span, Topic, Union};

use super::particulars::shared_traits;
use super::{ENOUGH, Teller, is_a_diploma};
use crate::explanation::Choice;
use crate::mind::attempts_at;
use crate::news::topic;
use crate::templates::word_entry;
use crate::{Prose, timing};

impl Teller<'_> {
    pub(super) fn tell_background(&mut self, entry: &Entry) {
        self.tell_studies(entry);
        self.tell_last_try(entry);
        self.tell_time_together(entry);
        self.tell_what_prompted(entry);
        self.tell_what_it_ended(entry);
    }

    /// Says what someone had done about a goal that came to nothing.
    fn tell_last_try(&mut self, entry: &Entry) {
        let world = self.world;
        let is_lapsed = entry.kind == world.content().kinds.gave_up_goal && entry.causes.is_empty();
        let Some(&formed) = entry.context.first().filter(|_| is_lapsed) else { return };
        let their = world.people()[entry.people[0]].sex.choose("Her", "His");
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
                    .text(format!(" had wanted it since {year}"))
                    .then(grounds.map(|it| Prose::new(", because ").then(it)).unwrap_or_default());
                self.say(formed, told.text(", but had never got as far as trying."));
            }
        }
    }

    /// Says what brought a choice up or two people together, where the reasons leave that out.
    fn tell_what_prompted(&mut self, entry: &Entry) {
        let world = self.world;
        let Some(choice) = Choice::of(world, self.asked).filter(|it| !it.is_refusal()) else {
            return;
        };
        let person = &world.people()[choice.chooser()];
        let age = person.age(entry.minute);
        let told = match entry.people[..] {
            _ if entry.kind == world.content().kinds.formed_goal => {
                let is_a_birthday = age > person.age(entry.minute - Span::DAY * 2);
                let they = person.sex.choose("she", "he");
                is_a_birthday.then(|| {
                    format!(
                        "It came to {} as {they} took stock, on turning {age}.",
                        person.sex.choose("her", "him")
                    )
                })
            }
            [_, _] if self.sentences.iter().any(|it| it.prose.to_string().contains("alike")) => {
                shared_traits(world, entry).map(|it| format!("Both were {it}."))
            }
            _ => None,
        };
        self.sentences.extend(told.map(|it| Prose::new(it).citing([self.asked])));
    }

    /// Recalls what had passed between two people, when their choice has no other story.
    fn tell_what_it_ended(&mut self, entry: &Entry) {
        let (world, log) = (self.world, self.world.log());
        let is_between_them = |it: &&Seq| {
            entry.people.len() == 2
                && entry.people.iter().all(|person| log[**it].people.contains(person))
        };
        if self.sentences.len() == 1
            && let Some(&earlier) = entry.context.iter().rfind(is_between_them)
        {
            let told = Choice::of(world, earlier)
                .map_or_else(|| word_entry(world, earlier, None, &self.named), Choice::summary);
            let told = self.dated(earlier, told);
            self.say(earlier, told);
        }
    }

    /// Says how far a couple had come, when they took a step together.
    fn tell_time_together(&mut self, entry: &Entry) {
        let (world, &[subject, other]) = (self.world, &entry.people[..]) else { return };
        let is_said = self.sentences.iter().any(|it| {
            it.prose.to_string().contains(" had been together")
                || it.prose.to_string().contains("been engaged")
        });
        let is_current =
            |it: &&Union| it.other(subject) == other && it.began + Span::MONTH <= entry.minute;
        if topic(world, entry) == Topic::Love
            && !is_said
            && self.sentences.len() < ENOUGH
            && let Some(union) = world.people().unions_of(subject).filter(is_current).last()
            && union.ended.is_none_or(|(it, _)| it >= entry.minute)
        {
            let span = timing::describe_span(entry.minute - union.began);
            let told = Prose::new(format!("By then they had been a couple for {span}."));
            self.sentences.push(told.citing([union.cause]));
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
