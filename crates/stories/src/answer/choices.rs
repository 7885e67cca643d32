//! The part of an answer that tells of someone's choice, and of where their reason began.

use kinstead_sim::{Kinship, Newsworthiness, Origin, PersonId, Seq, Span};

use super::particulars::is_a_post_taken;
use super::{FURTHEST, Teller};
use crate::explanation::Choice;
use crate::news::{is_backstage, news_level};
use crate::templates::word_entry;
use crate::{Prose, timing};

impl Teller<'_> {
    pub(super) fn tell_choice(&mut self, seq: Seq, choice: Choice) -> Option<Seq> {
        if let Some(told) = self.resolve_kept(choice) {
            let told = self.dated(seq, told);
            self.say(seq, told);
            self.sentences.last_mut()?.cited_entries.extend(choice.sole_ground());
            self.sentences.extend(self.own_words(seq, true).map(|it| it.citing([seq])));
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
        if !self.named.contains(&choice.chooser()) {
            summary.0[0] = Prose::default().person(self.world, choice.chooser()).0.remove(0);
        }
        let summary = self.dated(seq, summary);
        self.say(seq, summary);
        let own = self.own_words(seq, true).filter(|_| self.world.goal_in(choice.entry).is_none());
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
        let told = Prose::default()
            .given_name(world, choice.chooser())
            .text(format!(" had set out in {} to ", goal.entry.minute.date().year))
            .then(goal.words())
            .text(", because ")
            .then(goal.grounds(2, false)?)
            .text(format!(". Now {they} saw it through, and chose to "))
            .then(choice.words());
        Some(told.text("."))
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
            let wanted =
                Prose::new(format!("{they} had wanted to ")).then(goal.words()).text(format!(
                    " for {}",
                    timing::describe_span(log[self.last].minute - log[ground].minute)
                ));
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
            !it.is_refusal()
                && log[self.last].people.iter().all(|person| it.entry.people.contains(person))
                && choice.entry.people.len() > 1
        };
        let quarrels =
            choice.decisive_grounds().filter_map(|it| Choice::of(world, it)).filter(is_own);
        // A childhood is too far off to be the root of all that a quarrel led to.
        let is_near = |it: &Seq| year(self.last) - year(*it) <= 10;
        let behind = Vec::from_iter(quarrels.filter_map(Choice::main_ground).filter(is_near));
        let weight = |it: &Seq| {
            (behind.iter().filter(|other| *other == it).count(), news_level(world, &log[*it]))
        };
        let deeper = behind
            .iter()
            .copied()
            .max_by_key(weight)
            .filter(|_| Choice::of(world, ground).is_some_and(|it| is_own(&it)));
        let is_news = |it: &Seq| {
            let is_a_union = log[*it].subject().is_some_and(|person| {
                world.people().unions_of(person).any(|union| union.cause == *it)
            });
            log[*it].kind == world.content().kinds.gave_up_goal
                || !is_backstage(world, &log[*it])
                    && world.goal_in(&log[*it]).is_none()
                    && !is_a_union
                    && !is_a_post_taken(world, *it)
                    && (log[*it].kind != world.content().kinds.inherited
                        || log[*it].subject() == Some(choice.chooser()))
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
                Some(earlier) if log[self.last].minute - log[root].minute < Span::DAY * 4 => {
                    Prose::new("Just before, ").then(earlier.summary())
                }
                Some(earlier) => self.dated(root, earlier.summary()),
                None if choice.entries_behind(root) > 1 => {
                    Prose::new(format!("It was not the first time, and the last was {before}."))
                }
                None => Prose::new(format!("That had happened only once, {before}.")),
            };
            self.say(root, told);
        } else if !world.civic().is_hidden(root) {
            let opening = match log[self.last].minute - log[root].minute {
                _ if root == ground && choice.entries_behind(root) > 1 && are_the_same_two => {
                    format!("It had happened more than once. The last time, {before}, ")
                }
                gap if gap < Span::MONTH => "Shortly before, ".into(),
                _ if act.is_none() && root != ground => {
                    format!("It had not helped that in {}, ", year(root))
                }
                gap if gap < Span::YEAR => {
                    format!(
                        "It went back to {} {}, when ",
                        log[root].minute.date().month_name(),
                        year(root)
                    )
                }
                _ if world.people()[choice.chooser()].age(log[root].minute) < 18 => {
                    let their = world.people()[choice.chooser()].sex.choose("her", "his");
                    format!("It went back to {their} childhood: in {}, ", year(root))
                }
                _ => format!("It went back to {}, when ", year(root)),
            };
            let own = self.own_words(root, false).filter(|_| root == ground && is_a_mood);
            // A mood that has only just come on has been given as the reason already.
            if own.is_none() || log[self.last].minute - log[root].minute >= Span::MONTH {
                let told = word_entry(world, root, None, &self.named).into_clause();
                self.say(root, Prose::new(opening).then(told).text("."));
            }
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

    /// Says what some people who have just been named are to someone, if they are near kin by blood, or any kin to an heir.
    pub(super) fn tell_kinship(&mut self, person: PersonId, others: &[PersonId]) {
        let (world, people) = (self.world, self.world.people());
        let is_an_heir = world.log()[self.asked].kind == world.content().kinds.inherited;
        let is_near = |it: &Kinship| {
            is_an_heir
                || matches!(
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
