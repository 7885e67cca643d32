//! Filling the gaps that draw on someone's record, such as the post that they held at the time.

mod career;
mod natures;

use kinstead_sim::politics::Politician;
use kinstead_sim::{
    Effect, Entry, Particular, PersonId, Seq, Span, Template, TemplatePiece, Topic, World,
};

pub(crate) use self::career::is_a_post_taken;
pub(crate) use self::natures::{contrast, shared_traits};
use crate::grammar::spell_number;
use crate::news::topic;
use crate::templates::TemplateContext;
use crate::{Prose, counted, timing};

/// An entry, which need not be in the log, and all that had been logged before it.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    world: &'a World,
    entry: &'a Entry,
    before: Seq,
}

impl<'a> Record<'a> {
    pub(crate) fn of(world: &'a World, seq: Seq) -> Self {
        Self::before(world, &world.log()[seq], seq)
    }

    pub(crate) fn before(world: &'a World, entry: &'a Entry, before: Seq) -> Self {
        Self { world, entry, before }
    }

    /// Fills the first of some templates that the record has every particular for.
    pub(crate) fn fill<'t>(
        self,
        templates: impl IntoIterator<Item = &'t Template>,
        already_named: &[PersonId],
    ) -> Option<Prose> {
        templates.into_iter().find_map(|template| {
            let mut own = vec![Prose::default(); Particular::ALL.len()];
            for piece in &template.0 {
                if let TemplatePiece::Own(at) = *piece {
                    own[usize::from(at)] = self.particular(Particular::ALL[usize::from(at)])?;
                }
            }
            let context = TemplateContext::of(self.world, self.entry);
            TemplateContext { already_named, own_values: &own, ..context }.fill([template])
        })
    }

    pub(crate) fn particular(self, particular: Particular) -> Option<Prose> {
        let (world, entry) = (self.world, self.entry);
        let subject = || Some(&world.people()[entry.subject()?]);
        let is_past = |seq: &Seq, by: Span| entry.minute - world.log()[*seq].minute >= by;
        Some(Prose::new(match particular {
            Particular::Span => self.time_since(self.earliest_cause()?),
            Particular::Wait => {
                self.time_since(*entry.causes.first().filter(|it| is_past(it, Span::MONTH))?)
            }
            Particular::Since => self.time_since(*entry.context.last()?),
            Particular::Tie => self.tie()?,
            Particular::Kin => self.kin(*entry.people.get(1)?)?,
            Particular::Friendship => {
                self.time_since(self.start_of_friendship().filter(|it| is_past(it, Span::YEAR))?)
            }
            Particular::Together => self.time_together()?,
            Particular::Parted => self.former_union()?,
            Particular::Enemy => return self.enemy(),
            Particular::Shared => shared_traits(world, entry)?,
            Particular::Contrast => contrast(world, entry)?,
            Particular::Host => return self.host(),
            Particular::Third => return self.third(),
            Particular::Refusals => self.jobs_refused()?,
            Particular::Experience => self.experience()?,
            Particular::Service => self.length_of_service()?,
            Particular::Post => return self.post(self.present_post()?),
            Particular::Former => return self.post(self.former_post()?),
            Particular::LastPost => return self.post(self.last_post()?),
            Particular::Pay => self.pay()?,
            Particular::Offer => self.wage_in(entry)?,
            Particular::Idle => return self.start_of_idleness(),
            Particular::Loss => return self.last_loss(),
            Particular::Children => self.children()?,
            Particular::Wished => spell_number(subject()?.children_wished.into()),
            Particular::Cuts => self.cuts()?,
            Particular::Mayor => return Some(self.mayor(["you", ""])),
            Particular::Mayors => return Some(self.mayor(["your", "'s"])),
        }))
    }

    /// The earlier entries that name the subject, the latest first.
    fn earlier(self) -> impl Iterator<Item = (Seq, &'a Entry)> {
        let log = self.world.log();
        let all = self.entry.subject().map_or(&[][..], |it| log.of(it));
        all[..all.partition_point(|it| *it < self.before)].iter().rev().map(|it| (*it, &log[*it]))
    }

    /// Those of them whose subject they are.
    pub(crate) fn own_earlier(self) -> impl Iterator<Item = (Seq, &'a Entry)> {
        self.earlier().filter(move |(_, it)| it.subject() == self.entry.subject())
    }

    fn has_effect(self, entry: &Entry, test: fn(&Effect) -> bool) -> bool {
        self.world.content().events.kinds[entry.kind].effects.iter().any(test)
    }

    /// One on the same subject comes before any other, as an illness does before a grief that hastened it.
    fn earliest_cause(self) -> Option<Seq> {
        let is_apart =
            |it: &Seq| topic(self.world, &self.world.log()[*it]) != topic(self.world, self.entry);
        self.entry.causes.iter().copied().min_by_key(is_apart)
    }

    fn time_since(self, seq: Seq) -> String {
        timing::describe_span_closely(self.entry.minute - self.world.log()[seq].minute)
    }

    fn tie(self) -> Option<String> {
        let (people, &[subject, other, ..]) = (self.world.people(), &self.entry.people[..]) else {
            return None;
        };
        let is_sweetheart =
            people.unions_of(subject).any(|it| it.other(subject) == other && !it.is_parted());
        let is_fostered =
            people.guardians(subject).contains(&other) || people.wards(subject).contains(&other);
        let kin = self.kin(other).filter(|_| is_fostered);
        Some(kin.unwrap_or_else(|| if is_sweetheart { "sweetheart" } else { "friend" }.into()))
    }

    fn kin(self, other: PersonId) -> Option<String> {
        let people = self.world.people();
        Some(people.kinship(self.entry.subject()?, other)?.term(people[other].sex))
    }

    fn start_of_friendship(self) -> Option<Seq> {
        let other = self.entry.people.get(1)?;
        let changes_the_tie = |it: &Effect| {
            use Effect::*;
            matches!(it, Befriend(_) | FallOutWith(_) | Forget(_) | Court(_))
        };
        let mut together = self.earlier().filter(|(_, it)| it.people.contains(other));
        let (seq, last) = together.find(|(_, it)| self.has_effect(it, changes_the_tie))?;
        self.has_effect(last, |it| matches!(it, Effect::Befriend(_))).then_some(seq)
    }

    fn time_together(self) -> Option<String> {
        let (&[subject, other, ..], then) = (&self.entry.people[..], self.entry.minute) else {
            return None;
        };
        let mut unions = self.world.people().unions_of(subject);
        let union = unions.rfind(|it| it.other(subject) == other && it.began < then)?;
        Some(timing::describe_span_closely(then - union.began))
    }

    fn former_union(self) -> Option<String> {
        let &[subject, other, ..] = &self.entry.people[..] else { return None };
        let unions = self.world.people().unions_of(subject).filter(|it| it.other(subject) == other);
        let mut ended = unions.filter_map(|it| Some((it.is_marriage(), it.ended?.0)));
        let (were_married, end) = ended.rfind(|(_, end)| *end < self.entry.minute)?;
        Some(format!(
            "{} until {}",
            if were_married { "married" } else { "a couple" },
            end.date().year
        ))
    }

    fn enemy(self) -> Option<Prose> {
        let mut settled = Vec::new();
        for (_, entry) in self.earlier() {
            let other = entry.people.iter().copied().find(|it| Some(*it) != self.entry.subject());
            let is_here = |it: &PersonId| {
                let left = self.world.households().stay(*it).and_then(|it| it.left);
                left.or(self.world.people()[*it].died).is_none_or(|it| self.entry.minute < it)
            };
            if self.has_effect(entry, |it| matches!(it, Effect::Forget(_))) {
                settled.extend(other);
            } else if self.has_effect(entry, |it| matches!(it, Effect::FallOutWith(_)))
                && let Some(enemy) = other.filter(|it| is_here(it) && !settled.contains(it))
            {
                let year = entry.minute.date().year;
                return Some(
                    Prose::default().person(self.world, enemy).text(format!(" in {year}")),
                );
            }
        }
        None
    }

    fn host(self) -> Option<Prose> {
        let (world, log, kinds) = (self.world, self.world.log(), self.world.content().kinds);
        let place = self.entry.place?;
        let had_lived_there = |person: &&PersonId| {
            let earlier = log.of(**person).iter().take_while(|it| **it < self.before);
            earlier.map(|it| &log[*it]).any(|it| {
                it.place == Some(place)
                    && [kinds.arrived, kinds.moved, kinds.born].contains(&it.kind)
            })
        };
        match Vec::from_iter(self.entry.people.iter().filter(had_lived_there))[..] {
            [host] => Some(Prose::default().given_name(world, *host)),
            _ => None,
        }
    }

    fn third(self) -> Option<Prose> {
        let cause = &self.world.log()[*self.entry.causes.first()?];
        let third = cause.people.iter().find(|it| !self.entry.people.contains(it))?;
        Some(Prose::default().person(self.world, *third))
    }

    fn last_loss(self) -> Option<Prose> {
        let (world, subject) = (self.world, self.entry.subject()?);
        let (seq, loss) = self
            .own_earlier()
            .find(|(_, it)| topic(world, it) == Topic::Death && it.people.len() == 2)?;
        let dead = loss.people[1];
        let mourning = Record::of(world, seq);
        let kin = self.kin(dead).filter(|_| mourning.start_of_friendship().is_none());
        let tie = kin.or_else(|| mourning.tie())?;
        let their = world.people()[subject].sex.choose("her", "his");
        Some(Prose::new(format!("{their} {tie} ")).given_name(world, dead))
    }

    fn mayor(self, [you, ending]: [&str; 2]) -> Prose {
        let world = self.world;
        let whose = self.entry.context.first().and_then(|seq| match world.attribute(*seq) {
            Some(found) => Some(found.of),
            None => world.author_of(&world.log()[*seq]),
        });
        match whose {
            Some(Politician::Player) => Prose::new(you),
            Some(Politician::Resident(mayor)) => Prose::default().person(world, mayor).text(ending),
            None => Prose::new("the mayor").text(ending),
        }
    }

    fn children(self) -> Option<String> {
        let people = self.world.people();
        let children = people.children(self.entry.subject()?).iter();
        let count = children.filter(|it| people[**it].born <= self.entry.minute).count();
        (count > 0).then(|| counted(count, "child", "children"))
    }
}
