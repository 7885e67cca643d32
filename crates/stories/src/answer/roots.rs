//! The part of an answer that tells where the reason for a choice began.

use kinstead_sim::{Fact, Newsworthiness, Origin, Seq, Span, Topic};

use super::{FURTHEST, LONG_AGO, Teller};
use crate::explanation::Choice;
use crate::mind::attempts_at;
use crate::news::{is_backstage, news_level, starts_state, topic};
use crate::particulars::is_a_post_taken;
use crate::templates::word_entry;
use crate::{Prose, timing};

/// A childhood is too far off to be the root of all that a quarrel led to.
const NEAR: Span = Span(10 * Span::YEAR.0);

/// The state that lowers the spirits of someone who has just left home.
const UPHEAVAL: &str = "unsettled";

impl Teller<'_> {
    /// Says where a reason began: at the player's act if it leads to one, and otherwise at the furthest
    /// thing that befell someone.
    pub(super) fn tell_root(&mut self, choice: Choice, ground: Seq) {
        let (world, log) = (self.world, self.world.log());
        let goal = Choice::of(world, ground);
        if let Some(goal) = goal.filter(|it| it.entry.kind == world.content().kinds.formed_goal) {
            return self.tell_goal_behind(choice, goal, ground);
        }
        let act = self.act_behind(ground);
        let mut roots = self.behind_the_quarrels(choice, ground).into_iter().chain([ground]);
        let Some(root) = act.or_else(|| roots.find(|it| self.is_news(choice, *it))) else { return };
        // The choice has just been told as the player's.
        if log[root].kind == world.content().kinds.overruled && root == ground {
            return;
        }
        // Lying gravely ill is told by the attack or the fever that it came of.
        let is_a_sequel =
            topic(world, &log[root]) == Topic::Health && log[root].origin == Origin::Rule;
        let (root, ground) = match self.main_cause(root).filter(|_| is_a_sequel) {
            Some(cause) if root == ground => (cause, cause),
            _ => (root, ground),
        };
        if self.has_told(root) {
            return;
        }
        let are_the_same_two = log[root].people.len() == 2
            && choice.entry.people.len() == 2
            && log[root].people.iter().all(|it| choice.entry.people.contains(it));
        let is_repeated = root == ground && are_the_same_two && choice.entries_behind(root) > 1;
        let is_a_choice = log[root].deliberation().is_some();
        if are_the_same_two && (is_a_choice || root == ground && choice.is_remembered(root)) {
            self.tell_what_passed_between(root, is_repeated);
        } else if !world.civic().is_hidden(root) {
            let opening = match self.time_since(root) {
                gap if gap < Span::MONTH => format!("In {}, ", timing::month_of(log[root].minute)),
                _ if act.is_none() && root != ground => {
                    format!(
                        "One thing that had not helped was that in {} ",
                        timing::month_of(log[root].minute)
                    )
                }
                _ => self.going_back_to(choice, root),
            };
            self.tell_origin(choice, root, opening, root == ground);
            if choice.rests_on(Fact::Spirits) && starts_state(world, &log[root], UPHEAVAL) {
                let told = "A first home of one's own is unsettling for a while, however much it was wanted.";
                self.add(root, Some(Prose::new(told)));
            }
        }
    }

    /// Says why someone had taken up a goal, unless their reasons have all been given for the choice itself.
    fn tell_goal_behind(&mut self, choice: Choice, goal: Choice, formed: Seq) {
        if !goal.has_only_the_grounds_of(choice) {
            let when = Prose::new(format!("Back in {}, ", timing::month_of(goal.entry.minute)));
            self.say(formed, when.then(goal.summary()));
            let wait = choice.entry.minute - goal.entry.minute;
            let is_a_first_ask = topic(self.world, choice.entry) == Topic::Love
                && choice.occasion().is_none()
                && choice.entry.people == goal.entry.people
                && attempts_at(self.world, formed)
                    .all(|it| self.world.log()[it].minute >= choice.entry.minute);
            let they = self.world.people()[choice.chooser()].sex.choose("She", "He");
            let told =
                format!("{they} had then put off asking for {}.", timing::describe_span(wait));
            self.add(formed, (is_a_first_ask && wait >= Span::YEAR * 2).then(|| Prose::new(told)));
        }
    }

    fn act_behind(&self, ground: Seq) -> Option<Seq> {
        let step = |it: &Seq| {
            Choice::of(self.world, *it).map_or_else(|| self.main_cause(*it), Choice::main_ground)
        };
        let mut chain = std::iter::successors(Some(ground), step).take(FURTHEST);
        chain.find(|it| self.world.log()[*it].origin == Origin::Player)
    }

    /// A quarrel is no root if something lay behind it. This is what lay behind most of them.
    fn behind_the_quarrels(&self, choice: Choice, ground: Seq) -> Option<Seq> {
        let (world, log) = (self.world, self.world.log());
        let quarrel = |seq: Seq| {
            Choice::of(world, seq).filter(|it| {
                !it.is_refusal()
                    && topic(world, choice.entry) == Topic::Love
                    && log[self.last].people.iter().all(|person| it.entry.people.contains(person))
            })
        };
        quarrel(ground)?;
        let grounds = choice.decisive_grounds().filter_map(|it| quarrel(it)?.main_ground());
        let is_a_trouble = |it: &Seq| {
            topic(world, &log[*it]) != Topic::Family
                && (news_level(world, &log[*it]) >= Newsworthiness::Routine
                    || log[*it].people.len() > 1)
        };
        let behind =
            Vec::from_iter(grounds.filter(|it| self.time_since(*it) <= NEAR).filter(is_a_trouble));
        behind.iter().copied().max_by_key(|it| {
            (behind.iter().filter(|other| *other == it).count(), news_level(world, &log[*it]))
        })
    }

    /// Whether an entry is something that happened, and not just how things stood.
    fn is_news(&self, choice: Choice, seq: Seq) -> bool {
        let (world, entry, kinds) =
            (self.world, &self.world.log()[seq], self.world.content().kinds);
        let is_a_union = entry
            .subject()
            .is_some_and(|it| world.people().unions_of(it).any(|union| union.cause == seq));
        entry.kind == kinds.gave_up_goal
            || !is_backstage(world, entry)
                && world.goal_in(entry).is_none()
                && !is_a_union
                && entry.kind != kinds.came_of_age
                && !is_a_post_taken(world, seq)
                && (entry.kind != kinds.inherited || entry.subject() == Some(choice.chooser()))
    }

    /// It has just been given as the reason, so it needs only a date, or its own reasons.
    fn tell_what_passed_between(&mut self, root: Seq, is_repeated: bool) {
        let told = match Choice::of(self.world, root) {
            Some(earlier) if self.time_since(root) < Span::DAY * 4 => {
                Prose::new("Just before, ").then(earlier.summary())
            }
            Some(earlier) => {
                let date = self.date_of(root).unwrap_or_default();
                Prose::new(format!("Back in {date}, ")).then(earlier.summary())
            }
            None => {
                let opening =
                    self.date_of(root).map_or("Just before, ".into(), |it| format!("In {it}, "));
                let told = word_entry(self.world, root, None, &self.named).into_clause();
                let told = Prose::new(opening).then(told).text(if is_repeated {
                    ", and not for the first time."
                } else {
                    "."
                });
                self.own_words(root).into_iter().fold(told, |told, own| told.text(" ").then(own))
            }
        };
        self.say(root, told);
    }

    fn tell_origin(&mut self, choice: Choice, root: Seq, opening: String, is_the_reason: bool) {
        let (world, entry) = (self.world, &self.world.log()[root]);
        let is_a_mood = entry.people.len() == 1
            && world.content().events.kinds[entry.kind].news == Newsworthiness::Passing;
        let own = self.own_words(root).filter(|_| is_the_reason && is_a_mood);
        // A mood has been given as the reason already.
        if let Some(own) = own {
            self.sentences.push(own.citing([root]));
            if let Origin::Chance(odds) = &entry.origin {
                self.tell_chance(root, odds, false);
            }
            return;
        }
        let told = word_entry(world, root, None, &self.named).into_clause();
        self.say(root, Prose::new(opening).then(told).text("."));
        if topic(world, entry) == Topic::Death {
            self.add(root, self.own_words(root));
        }
        let strangers = entry.people.iter().copied().filter(|it| !choice.entry.people.contains(it));
        let strangers = Vec::from_iter(strangers.take(2));
        self.tell_kinship(choice.chooser(), &strangers);
        let people = world.people();
        let mut unions = people.unions_of(choice.chooser()).filter(|it| it.began <= entry.minute);
        if let Some(union) = unions.rfind(|it| strangers.contains(&it.other(choice.chooser()))) {
            let other = union.other(choice.chooser());
            let is_married = union.married.is_some_and(|it| it <= entry.minute);
            let tie = if is_married {
                people[other].sex.choose("wife", "husband")
            } else {
                "partner at the time"
            };
            let their = people[choice.chooser()].sex.choose("her", "his");
            let told =
                Prose::new("(").given_name(world, other).text(format!(" was {their} {tie}.)"));
            self.add(
                root,
                Some(told).filter(|_| {
                    union.cause != root
                        && (topic(world, entry) != Topic::Death || entry.people.len() == 1)
                }),
            );
        }
        let is_of_money = choice.rests_on(Fact::RentShare) || choice.rests_on(Fact::MonthsSaved);
        if is_of_money
            && matches!(topic(world, entry), Topic::Home | Topic::Death)
            && !entry.people.contains(&choice.chooser())
        {
            self.say(root, Prose::new("That left the household with less coming in."));
        } else if let Some(sum) =
            entry.sum.filter(|_| is_of_money && topic(world, entry) == Topic::Health)
        {
            self.say(root, Prose::new(format!("The doctor's bill came to {sum}.")));
        }
    }

    fn going_back_to(&self, choice: Choice, root: Seq) -> String {
        let (chooser, then) =
            (&self.world.people()[choice.chooser()], self.world.log()[root].minute);
        let (they, year) = (chooser.sex.choose("she", "he"), then.date().year);
        match self.time_since(root) {
            gap if gap >= LONG_AGO && !chooser.is_adult(then) => {
                format!("Back in {year}, when {they} was {}, ", chooser.age(then))
            }
            gap if gap < Span::YEAR * 2 => format!("Back in {}, ", timing::month_of(then)),
            _ if choice.is_one_of_several(root) => {
                format!("Back in {year}, and not for the first time, ")
            }
            _ => format!("Back in {year}, "),
        }
    }

    /// From an entry to the one that was last told.
    fn time_since(&self, seq: Seq) -> Span {
        self.world.log()[self.last].minute - self.world.log()[seq].minute
    }
}
