//! The part of an answer that tells of someone's choice.

use kinstead_sim::{Kinship, PersonId, Seq, Span};

use super::Teller;
use crate::Prose;
use crate::explanation::Choice;

impl Teller<'_> {
    pub(super) fn tell_choice(&mut self, seq: Seq, choice: Choice) -> Option<Seq> {
        if let Some(told) = self.resolve_kept(choice).filter(|_| !choice.is_refusal()) {
            self.say(seq, told);
            self.sentences.last_mut()?.cited_entries.extend(choice.sole_ground());
            self.sentences.extend(self.own_words(seq).map(|it| it.citing([seq])));
            return None;
        }
        let offer = choice.occasion().filter(|it| {
            Choice::of(self.world, *it).is_some_and(|it| it.chooser() != choice.chooser())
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
        let summary = self.dated(seq, summary);
        self.say(seq, summary);
        let own = self.own_words(seq).filter(|_| self.world.goal_in(choice.entry).is_none());
        self.sentences.extend(own.map(|it| it.citing([seq])));
        if seq == self.asked {
            self.tell_kinship(choice.chooser(), &choice.entry.people[1..]);
        }
        if accepted.is_some() {
            return None;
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

    /// That someone did a thing because they meant to says nothing, so this tells why they meant to.
    fn resolve_kept(&self, choice: Choice) -> Option<Prose> {
        let world = self.world;
        let is_a_goal = |it: &Choice| it.entry.kind == world.content().kinds.formed_goal;
        let goal = Choice::of(world, choice.sole_ground()?).filter(is_a_goal)?;
        let they = world.people()[choice.chooser()].sex.choose("she", "he");
        let when = match world.log()[self.last].minute - choice.entry.minute {
            gap if gap < Span::MONTH => "Now".into(),
            _ => format!("In {}", choice.entry.minute.date().year),
        };
        let told = Prose::default()
            .given_name(world, choice.chooser())
            .text(format!(" had set out in {} to ", goal.entry.minute.date().year))
            .then(goal.words())
            .text(", because ")
            .then(goal.grounds(2, false)?)
            .text(format!(". {when} {they} acted on it, and chose to "))
            .then(choice.words());
        Some(told.text("."))
    }

    /// Says what some people who have just been named are to someone, if they are near kin by blood.
    pub(super) fn tell_kinship(&mut self, person: PersonId, others: &[PersonId]) {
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
}
