//! What a friend would add to an answer, though it is no cause.

use std::cmp::Ordering;

use kinstead_sim::{About, Effect, Entry, Particular, PersonId, Seq, Span, Topic, Union, World};

use super::{ENOUGH, Teller, choice_behind, is_a_diploma};
use crate::explanation::Choice;
use crate::grammar::{ordinal, spell_number};
use crate::mind::attempts_at;
use crate::news::{is_a_souring, is_backstage, topic};
use crate::particulars::{Record, is_a_post_taken, shared_traits};
use crate::templates::word_entry;
use crate::{Prose, timing};

impl Teller<'_> {
    pub(super) fn tell_background(&mut self, entry: &Entry) {
        self.tell_aside(entry);
        self.tell_idleness(entry);
        self.tell_arrears(entry);
        self.tell_studies(entry);
        self.tell_last_try(entry);
        self.tell_what_prompted(entry);
        self.tell_what_it_ended(entry);
        self.tell_falling_out(entry);
        self.tell_souring(entry);
        self.tell_time_together(entry);
        self.tell_company(entry);
    }

    /// Says that whoever had lost a job was still without one, when their household fell short.
    fn tell_idleness(&mut self, entry: &Entry) {
        let (world, log, kinds) = (self.world, self.world.log(), self.world.content().kinds);
        if ![kinds.fell_behind, kinds.evicted].contains(&entry.kind) {
            return;
        }
        let is_still_so = |left: &Seq| {
            let last_change = Record::before(world, &log[*left], self.asked).last_change_of_work();
            topic(world, &log[*left]) == Topic::Work
                && last_change == Some(*left)
                && entry.minute - log[*left].minute > Span::YEAR
        };
        let mut told = self.sentences.iter().map(|it| it.cited_entries[0]);
        if let Some(left) = told.find(|it| is_still_so(it) && !is_a_post_taken(world, *it)) {
            let told = Prose::default()
                .given_name(world, log[left].people[0])
                .text(" had had no wage since.");
            self.add(left, Some(told));
        }
    }

    /// Says how a household had come by the debt that it paid off, and by any money since.
    fn tell_arrears(&mut self, entry: &Entry) {
        let is_paid = entry.kind == self.world.content().kinds.caught_up;
        let Some(&debt) = entry.context.first().filter(|_| is_paid) else { return };
        let log = self.world.log();
        let is_a_windfall = |it: &Seq| {
            let (it, is_between) = (&log[*it], (debt..self.asked).contains(it));
            let mut effects = self.world.content().events.kinds[it.kind].effects.iter();
            let is_sent = effects.any(|it| matches!(it, Effect::Send(..)));
            let receiver = it.people.get(usize::from(is_sent));
            is_between
                && (is_sent || it.kind == self.world.content().kinds.inherited)
                && receiver.is_some_and(|it| entry.people.contains(it))
        };
        let windfall = entry.people.iter().flat_map(|it| log.of(*it)).copied().rfind(is_a_windfall);
        let opening =
            format!("The debt went back to {}, when ", timing::month_of(log[debt].minute));
        let told = word_entry(self.world, debt, None, &self.named).into_clause();
        let since = std::mem::take(&mut self.sentences);
        self.say(debt, Prose::new(opening).then(told).text("."));
        self.add(debt, self.own_words(debt));
        if let Some(windfall) = windfall {
            let told = word_entry(self.world, windfall, None, &self.named).into_clause();
            self.say(windfall, Prose::new("Then ").then(told).text("."));
        }
        self.sentences.extend(since);
    }

    fn tell_aside(&mut self, entry: &Entry) {
        let aside = &self.world.content().events.kinds[entry.kind].aside;
        let told = Record::of(self.world, self.asked).fill(aside, &self.named);
        self.sentences.extend(told.map(|it| it.capitalised().citing([self.asked])));
    }

    /// Lives off the map have no reasons, so this says what is known of the parents.
    pub(super) fn tell_birth_elsewhere(&mut self, seq: Seq) {
        let (people, entry) = (self.world.people(), &self.world.log()[seq]);
        let &[baby, mother, father] = &entry.people[..] else { return };
        let union = people
            .unions_of(mother)
            .rfind(|it| it.other(mother) == father && it.began <= entry.minute);
        let standing = union.map(|it| match it.married.filter(|it| *it <= entry.minute) {
            Some(married) => format!(" had been married since {}, and", married.date().year),
            None => format!(" had been together since {}, and", it.began.date().year),
        });
        let elder = people
            .children(mother)
            .iter()
            .filter(|it| people[**it].born < people[baby].born)
            .count();
        let couple =
            Prose::list([mother, father].map(|it| Prose::default().given_name(self.world, it)));
        let told = couple.text(standing.unwrap_or_default()).text(format!(
            " had made their home away from town. She was {}, and this was her {} child.",
            people[mother].age(entry.minute),
            ordinal(elder as u16 + 1),
        ));
        self.say(seq, told.text(" ").text(wish_for_a_child(self.world, mother, elder)));
    }

    /// The same for a baby who was on the way before its mother came to town.
    pub(super) fn tell_conception_elsewhere(&mut self, seq: Seq) {
        let (people, entry) = (self.world.people(), &self.world.log()[seq]);
        let mother = entry.people[0];
        let elder = people.children(mother).iter().filter(|it| people[**it].born <= entry.minute);
        let elder = elder.count();
        let told = format!(
            " was {}, and it would be her {} child. {}",
            people[mother].age(entry.minute),
            ordinal(elder as u16 + 1),
            wish_for_a_child(self.world, mother, elder),
        );
        self.add(seq, Some(Prose::default().given_name(self.world, mother).text(told)));
    }

    /// Says what someone had done about a goal that came to nothing.
    fn tell_last_try(&mut self, entry: &Entry) {
        let world = self.world;
        let is_lapsed = entry.kind == world.content().kinds.gave_up_goal && entry.causes.is_empty();
        let Some(&formed) = entry.context.first().filter(|_| is_lapsed) else { return };
        let their = world.people()[entry.people[0]].sex.choose("Her", "His");
        let obstacle = world.goal_in(entry).zip(entry.count).and_then(|(goal, place)| {
            Record::of(world, self.asked)
                .fill(&goal.in_vain.get(usize::from(place))?.text, &self.named)
        });
        self.sentences.extend(obstacle.map(|it| it.capitalised().citing([self.asked])));
        let got_a_job = |attempt: &Seq| {
            let later = world.log().of(entry.people[0]).iter().skip_while(|it| *it <= attempt);
            let by = world.log()[*attempt].minute + Span::DAY * 4;
            later
                .take_while(|it| world.log()[**it].minute <= by)
                .any(|it| is_a_post_taken(world, *it))
        };
        let last = attempts_at(world, formed).filter(|it| *it < self.asked).last();
        if let Some(last) = last.filter(|it| !got_a_job(it)) {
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
            let mut later =
                world.log().of(entry.people[0]).iter().copied().skip_while(|it| *it <= last);
            let answers_it = |it: &Seq| world.log()[*it].causes.contains(&last);
            let reply = later.find(answers_it).and_then(|it| Choice::of(world, it));
            self.add(last, reply.filter(|it| it.is_refusal()).map(Choice::summary));
        }
        self.tell_wish(formed);
    }

    /// Says what put a goal in mind.
    fn tell_what_prompted(&mut self, entry: &Entry) {
        let world = self.world;
        if entry.kind != world.content().kinds.formed_goal {
            return;
        }
        let after_summary =
            1 + usize::from(Choice::of(world, self.asked).and_then(Choice::narrowness).is_some());
        let is_fresh = |it: &&Seq| entry.minute - world.log()[**it].minute <= Span::DAY * 2;
        let mut own =
            world.log().of(entry.people[0]).iter().filter(|it| **it < self.asked).filter(is_fresh);
        if let Some(&arrival) =
            own.find(|it| world.log()[**it].kind == world.content().kinds.arrived)
        {
            let name = Prose::default().given_name(world, entry.people[0]);
            let told = name.text(" had only just come to town, and was taking stock.");
            return self.sentences.insert(after_summary, told.citing([arrival]));
        }
        if let Some(&occasion) = entry.causes.iter().rfind(is_fresh) {
            if !self.has_told(occasion) {
                let told = match Choice::of(world, occasion) {
                    Some(choice) => choice.summary(),
                    None => word_entry(world, occasion, None, &self.named),
                };
                let opening = Prose::new("The day before, ");
                self.sentences.insert(
                    after_summary,
                    opening.then(told.into_clause()).text(".").citing([occasion]),
                );
            }
            return;
        }
        let person = &world.people()[entry.people[0]];
        let age = person.age(entry.minute);
        if age > person.age(entry.minute - Span::DAY * 2) {
            let (them, their) = person.sex.choose(("her", "her"), ("him", "his"));
            let told =
                format!("The thought came to {them} on {their} {} birthday.", ordinal(age as u16));
            self.sentences.retain(|it| !it.prose.to_string().ends_with(&format!(" was {age}.")));
            self.sentences.insert(1, Prose::new(told).citing([self.asked]));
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
        let has_a_story = !entry.causes.is_empty() && topic(world, entry) != Topic::Love;
        if let Some(&earlier) =
            entry.context.iter().rfind(is_undone).filter(|it| !has_a_story && !self.has_told(**it))
        {
            // Lying ill is told by the attack or the fever that it came of.
            let is_a_sequel = topic(world, &log[earlier]) == Topic::Health
                && log[earlier].deliberation().is_none();
            let is_at_once = |it: &Seq| {
                topic(world, &log[*it]) == Topic::Health
                    && log[earlier].minute - log[*it].minute < Span::MONTH
            };
            let sequels =
                std::iter::successors(Some(earlier), |it| self.main_cause(*it).filter(is_at_once));
            let onset = sequels.last();
            let earlier = onset.filter(|_| is_a_sequel).unwrap_or(earlier);
            if !is_backstage(world, &log[earlier]) {
                let told = Choice::of(world, earlier)
                    .map_or_else(|| word_entry(world, earlier, None, &self.named), Choice::summary);
                let when = timing::month_of(log[earlier].minute);
                let opening = match is_a_sequel {
                    true => format!("It had begun in {when}, when "),
                    false => format!("Back in {when}, "),
                };
                self.say(earlier, Prose::new(opening).then(told.into_clause()).text("."));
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
        let earlier =
            log.of(subject).iter().rev().skip_while(|it| log[**it].minute >= entry.minute);
        let last_change = earlier.filter(|it| log[**it].people.contains(&other)).find_map(|seq| {
            world.content().events.kinds[log[*seq].kind].effects.iter().find_map(|it| match it {
                Effect::FallOutWith(_) => Some(Some(*seq)),
                Effect::Forget(_) | Effect::Befriend(_) => Some(None),
                _ => None,
            })
        });
        if let Some(quarrel) = last_change.flatten().filter(|it| !self.has_told(*it))
            && (world.goal_in(entry).is_some() || topic(world, entry) == Topic::Friends)
        {
            let told = Choice::of(world, quarrel)
                .map_or_else(|| word_entry(world, quarrel, None, &self.named), Choice::summary);
            let told = Prose::new(format!("Back in {}, ", timing::month_of(log[quarrel].minute)))
                .then(told);
            self.say(quarrel, told);
        }
    }

    /// Says when and why a marriage had gone wrong, if that was long before the divorce.
    fn tell_souring(&mut self, entry: &Entry) {
        let (world, log) = (self.world, self.world.log());
        if entry.kind != world.content().kinds.divorced {
            return;
        }
        let is_long_past = |it: &Seq| entry.minute - log[*it].minute > Span::YEAR * 2;
        let souring = entry.causes.iter().copied().find(|it| is_a_souring(world, &log[*it]));
        if let Some(souring) = souring.filter(|it| is_long_past(it) && !self.has_told(*it))
            && let Some(choice) = Choice::of(world, souring)
        {
            let since = timing::month_of(log[souring].minute);
            let opening =
                Prose::new(format!("Things had been bad between them since {since}, when "));
            self.say(souring, opening.then(choice.summary()));
            if let Some(ground) = choice.main_ground() {
                self.tell_root(choice, ground);
            }
        }
    }

    /// Says how far a couple had come, and what they had in common, when they took a step together.
    fn tell_time_together(&mut self, asked: &Entry) {
        let (world, log) = (self.world, self.world.log());
        let fulfilment =
            asked.causes.last().filter(|_| asked.kind == world.content().kinds.reached_goal);
        if fulfilment.is_some_and(|it| topic(world, &log[*it]) != Topic::Love) {
            return;
        }
        let told = Vec::from_iter(self.sentences.iter().flat_map(|it| &it.cited_entries).copied());
        let is_a_step = |it: &&Entry| {
            it.people.len() == 2
                && asked.minute - it.minute < Span::MONTH
                && (topic(world, it) == Topic::Love || it.kind == world.content().kinds.formed_goal)
        };
        let mut entries = [asked].into_iter().chain(told.iter().map(|it| &log[*it]));
        let Some(step) = entries.find(is_a_step).filter(|_| self.sentences.len() <= 2 * ENOUGH)
        else {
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
        let since = timing::month_of(union.began);
        let parted = Record::before(world, step, self.asked).particular(Particular::Parted);
        let is_the_reunion = |it: &Seq| {
            let entry = &log[*it];
            let effects = &world.content().events.kinds[entry.kind].effects;
            entry.minute == union.began
                && world.happened_in_town(entry)
                && effects.iter().any(|it| matches!(it, Effect::Court(_)))
        };
        let reunion = log.of(subject).iter().copied().rfind(is_the_reunion);
        if let Some((parted, reunion)) = parted.zip(reunion) {
            let opening = couple.text(" had already been ").then(parted).text(".");
            return self.tell_reunion(opening, [subject, other], reunion);
        }
        // Off the map, a couple may first be heard of at their wedding.
        let is_from_the_wedding = union.married.is_some_and(|it| it - union.began < Span::MONTH);
        let standing = if is_from_the_wedding { "married" } else { "a couple" };
        let mut history = couple.text(format!(" had been {standing} since {since}"));
        // Warmth goes by how alike two people are, so that is why they are fond of each other.
        let is_fond =
            told.iter().any(|it| Choice::of(world, *it).is_some_and(Choice::rests_on_fondness));
        if let Some(shared) = shared_traits(world, step).filter(|_| is_fond) {
            history = history.text(format!(", and got on the better for being {shared}"));
        }
        self.sentences.push(history.text(".").citing([union.cause]));
    }

    /// That a couple had parted and found each other again comes before all else, with the reasons for both.
    fn tell_reunion(&mut self, opening: Prose, [subject, other]: [PersonId; 2], reunion: Seq) {
        let (world, log, kinds) = (self.world, self.world.log(), self.world.content().kinds);
        let is_their_parting = |it: &&Seq| {
            **it < reunion
                && [kinds.divorced, kinds.broke_up].contains(&log[**it].kind)
                && log[**it].people.contains(&other)
        };
        let why =
            |seq: Seq| Some(Choice::of(world, choice_behind(world, seq, subject)?)?.summary());
        let parting = log.of(subject).iter().rfind(is_their_parting).copied();
        let parting =
            parting.and_then(|it| Some(Prose::new("Back then, ").then(why(it)?).citing([it])));
        let when = timing::month_of(log[reunion].minute);
        let again = Prose::new(format!("They had got back together in {when}"));
        let again = match why(reunion) {
            Some(why) => again.text(", when ").then(why),
            None => again.text("."),
        };
        let story = [Some(opening.citing([reunion])), parting, Some(again.citing([reunion]))];
        if let Some(first) = self.sentences.first_mut() {
            let when = timing::month_of(log[first.cited_entries[0]].minute);
            if first.prose.0[0].link.is_some() {
                first.prose =
                    Prose::new(format!("In {when}, ")).then(std::mem::take(&mut first.prose));
            }
        }
        self.sentences.splice(..0, story.into_iter().flatten());
    }

    /// Says who those were who came to town or left it with someone.
    fn tell_company(&mut self, entry: &Entry) {
        let (world, people, kinds) = (self.world, self.world.people(), self.world.content().kinds);
        let told =
            self.sentences.iter().flat_map(|it| &it.cited_entries).map(|it| &world.log()[*it]);
        let mut entries = [entry].into_iter().chain(told);
        let leaving = entries.find(|it| it.kind == kinds.left_town);
        let journey = leaving.or(Some(entry).filter(|it| it.kind == kinds.arrived));
        let Some([leader, company @ ..]) = journey.map(|it| &it.people[..]) else { return };
        let (them, their) = people[*leader].sex.choose(("her", "her"), ("him", "his"));
        let named = company.iter().map(|&it| {
            // A couple who have parted since were a couple then.
            let is_then = |union: &&Union| {
                union.other(*leader) == it
                    && union.began <= entry.minute
                    && union.ended.is_none_or(|(end, _)| end > entry.minute)
            };
            let tie = match (people.unions_of(*leader).find(is_then), people.kinship(*leader, it)) {
                (Some(union), _) if union.married.is_some_and(|it| it <= entry.minute) => {
                    people[it].sex.choose("wife", "husband").into()
                }
                (None, Some(tie)) => tie.term(people[it].sex),
                _ => "partner".into(),
            };
            Prose::new(format!("{their} {tie} ")).given_name(world, it)
        });
        if !company.is_empty() && entry.people.contains(leader) {
            let verb = if leaving.is_some() { "took" } else { "brought" };
            let told =
                Prose::default().given_name(world, *leader).text(format!(" {verb} with {them} "));
            self.sentences.push(told.then(Prose::list(named)).text(".").citing([self.asked]));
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
            let told = format!(
                "The post called for skills that {their} course in {title} had taught, back in {year}."
            );
            self.sentences.push(Prose::new(told).citing([diploma]));
        }
    }
}

/// Births off the map go by how many more children the mother wishes for.
fn wish_for_a_child(world: &World, mother: PersonId, elder: usize) -> String {
    let wished = usize::from(world.people()[mother].children_wished);
    match wished.cmp(&(elder + 1)) {
        Ordering::Less => "That was more than she had once planned on.".into(),
        Ordering::Equal => "That was just the family that she had always hoped for.".into(),
        Ordering::Greater => format!("She had always hoped for {}.", spell_number(wished)),
    }
}
