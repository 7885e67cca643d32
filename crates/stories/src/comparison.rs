//! Whose lives differ between two branches of one town.

mod aspects;
mod recurrence;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use kinstead_sim::{Act, Command, Key, PersonId, Seq, Span, World};

pub use self::aspects::{Difference, LifeAspect};
use self::aspects::{PersonInBranch, differences};
pub use self::recurrence::{Recurrence, Recurrences};
use crate::{Consequences, LifeEvent, ReachedPerson, life_story};

/// The differences between two branches. Each array of two holds the first branch's value and then
/// the second's.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The first entry that the two logs do not share.
    pub fork: Seq,
    /// The people whose lives differ. Whoever chose otherwise comes first, and then those close to them.
    /// After that direct consequences come before drift, and within each the most important first.
    pub changed: Vec<ChangedLife>,
}

/// One person whose life differs between the branches.
#[derive(Clone, Debug)]
pub struct ChangedLife {
    /// The person's id in each branch, or `None` in a branch where they were never born.
    pub person: [Option<PersonId>; 2],
    pub name: String,
    /// The branch in which recorded causes lead to this person from an act that only it has, and
    /// how they lead there. `None` means drift: the acts changed who met whom, and chance did the
    /// rest.
    pub direct: Option<(usize, ReachedPerson)>,
    /// The most important comes first. Only whoever chose otherwise is listed with none.
    pub differences: Vec<Difference>,
    pub closeness: Closeness,
}

/// What someone is to a resident whose choice differs between the branches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Closeness {
    Stranger,
    /// A partner, parent, child or housemate.
    Close,
    /// Whom the choice was about.
    Concerned,
    Chooser,
}

/// The error for two towns that are not branches of one town.
#[derive(Debug, PartialEq, Eq)]
pub struct UnrelatedTowns;

impl Comparison {
    pub fn of(worlds: [&World; 2]) -> Result<Self, UnrelatedTowns> {
        let [first, second] = worlds;
        let entry_pairs = first.log().since(Seq(0)).zip(second.log().since(Seq(0)));
        let fork = Seq(entry_pairs.take_while(|(a, b)| a == b).count() as u32);
        if first.seed() != second.seed() || fork < first.play_began() {
            return Err(UnrelatedTowns);
        }
        let sources = [0, 1].map(|side| sources_of_change(worlds[side], worlds[1 - side]));
        let touched = [0, 1].map(|side| {
            let people = Consequences::of(worlds[side], &sources[side]).people.into_iter();
            people.map(|it| (it.person, it)).collect::<BTreeMap<_, _>>()
        });
        let change = |person: [Option<PersonId>; 2]| {
            let lives = [0, 1].map(|side| {
                Some(PersonInBranch { world: worlds[side], person: person[side]?, fork })
            });
            let closeness = (0..2)
                .filter_map(|side| Some(closeness(worlds[side], &sources[side], person[side]?)))
                .max()?;
            let differences = Some(differences(lives))
                .filter(|it| !it.is_empty() || closeness == Closeness::Chooser)?;
            let name = lives
                .iter()
                .flatten()
                .next()
                .map(|it| it.world.people()[it.person].name.to_string())?;
            let reached =
                (0..2).filter_map(|side| Some((side, *touched[side].get(&person[side]?)?)));
            Some(ChangedLife {
                person,
                name,
                direct: reached.min_by_key(|(_, it)| it.steps),
                differences,
                closeness,
            })
        };
        let mut changed: Vec<ChangedLife> =
            pair_people(worlds).into_iter().filter_map(change).collect();
        changed.sort_by_cached_key(|change| Reverse(change.rank(worlds)));
        Ok(Self { fork, changed })
    }

    /// Returns what one person has lived through in each branch since the fork.
    pub fn lives_since_fork(
        &self,
        worlds: [&World; 2],
        change: &ChangedLife,
    ) -> [Vec<LifeEvent>; 2] {
        [0, 1].map(|side| {
            let life = change.person[side].into_iter().flat_map(|it| life_story(worlds[side], it));
            life.filter(|line| line.seq >= self.fork).collect()
        })
    }

    /// Counts the lives that differ in each aspect. Aspects in which none differ are left out.
    pub fn totals(&self) -> BTreeMap<LifeAspect, usize> {
        let mut totals = BTreeMap::new();
        for difference in self.changed.iter().flat_map(|change| &change.differences) {
            *totals.entry(difference.aspect).or_default() += 1;
        }
        totals
    }
}

impl ChangedLife {
    fn rank(&self, worlds: [&World; 2]) -> (Closeness, bool, bool, u32) {
        let importance: u32 = self.differences.iter().map(|it| it.aspect.importance()).sum();
        let was_here = |side: usize| {
            self.person[side].is_some_and(|it| worlds[side].households().stay(it).is_some())
        };
        let steps = self.direct.map_or(0, |(_, touched)| u32::from(touched.steps));
        (
            self.closeness,
            self.direct.is_some(),
            was_here(0) || was_here(1),
            100 * importance / (2 + steps),
        )
    }
}

/// The entries of one branch from which its differences begin: the acts that only it has, and the choices
/// that acts in the `other` overruled.
fn sources_of_change(world: &World, other: &World) -> Vec<Seq> {
    let overruled = unshared_acts(other.journal(), world.journal()).filter_map(|act| {
        let Command::Choose { who, decision, .. } = &act.command else { return None };
        let chooser = world.find_anyone(who).ok()?;
        world.log().of(chooser).iter().copied().find(|seq| {
            let entry = &world.log()[*seq];
            entry.subject() == Some(chooser)
                && entry.deliberation().is_some_and(|it| {
                    it.decision == Key::of(decision)
                        && entry.minute - Span(it.minutes_waited.into())
                            == act.minute + Span::MINUTE
                })
        })
    });
    unshared_acts(world.journal(), other.journal()).map(|act| act.entry).chain(overruled).collect()
}

/// The acts that are in `journal` and not in `other`.
fn unshared_acts<'a>(journal: &'a [Act], other: &[Act]) -> impl Iterator<Item = &'a Act> {
    let is_shared = |act: &Act| {
        let from = other.partition_point(|it| it.minute < act.minute);
        other[from..]
            .iter()
            .take_while(|it| it.minute == act.minute)
            .any(|it| it.command == act.command)
    };
    journal.iter().filter(move |act| !is_shared(act))
}

fn closeness(world: &World, sources: &[Seq], person: PersonId) -> Closeness {
    let people = world.people();
    let entries = sources.iter().map(|seq| &world.log()[*seq]);
    let choices = entries
        .filter(|it| it.deliberation().is_some() || it.kind == world.content().kinds.overruled);
    let closeness = choices.map(|choice| {
        let chooser = choice.people[0];
        let is_close = people.partner(chooser) == Some(person)
            || people.children(chooser).contains(&person)
            || people.children(person).contains(&chooser)
            || world.households().live_together(chooser, person);
        match () {
            () if person == chooser => Closeness::Chooser,
            () if choice.people.contains(&person) => Closeness::Concerned,
            () if is_close => Closeness::Close,
            () => Closeness::Stranger,
        }
    });
    closeness.max().unwrap_or(Closeness::Stranger)
}

/// Pairs each person with their counterpart in the other branch. A key tells only the mother and
/// the order of birth, so two people are the same only if their parents are too.
fn pair_people([first, second]: [&World; 2]) -> Vec<[Option<PersonId>; 2]> {
    let mut unpaired: BTreeMap<_, _> =
        second.people().persons().iter().map(|(id, it)| (it.key, id)).collect();
    let mut pairs: Vec<[Option<PersonId>; 2]> = Vec::new();
    for (id, person) in first.people().persons().iter() {
        let counterpart = |parent: PersonId| {
            let [_, in_second] = pairs[parent.0 as usize];
            in_second
        };
        let parents = || person.parents().map(counterpart);
        let has_same_parents =
            |other: &PersonId| parents().eq(second.people()[*other].parents().map(Some));
        let other = unpaired.get(&person.key).copied().filter(has_same_parents);
        pairs.push([Some(id), other.and_then(|_| unpaired.remove(&person.key))]);
    }
    pairs.extend(unpaired.into_values().map(|other| [None, Some(other)]));
    pairs
}

impl fmt::Display for UnrelatedTowns {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("these are two different towns, and only two branches of one can be compared")
    }
}

impl std::error::Error for UnrelatedTowns {}
