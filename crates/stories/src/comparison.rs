//! Whose lives differ between two branches of one town.

mod aspects;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use kinstead_sim::{Act, PersonId, Seq, World};

pub use self::aspects::{Aspect, Difference};
use self::aspects::{Life, differences};
use crate::{Consequences, Line, Touched, life_story};

/// Everything that comes in twos here is for the first branch and the second.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The first entry that the two logs do not share.
    pub fork: Seq,
    /// Direct consequences first, and mere drift after them; within each, the highest stakes first.
    pub changed: Vec<Change>,
}

#[derive(Clone, Debug)]
pub struct Change {
    /// None in a branch that they were never born in.
    pub person: [Option<PersonId>; 2],
    pub name: String,
    /// The branch in which recorded causes lead to them from an act that only it has, and how.
    /// None for drift: the acts changed who met whom, and chance did the rest.
    pub direct: Option<(usize, Touched)>,
    /// The highest stakes first; never empty.
    pub differences: Vec<Difference>,
}

/// The two towns have different beginnings.
#[derive(Debug, PartialEq, Eq)]
pub struct Unrelated;

impl Comparison {
    pub fn of(worlds: [&World; 2]) -> Result<Self, Unrelated> {
        let [first, second] = worlds.map(|world| world.log().since(Seq(0)));
        let fork = Seq(first.zip(second).take_while(|(a, b)| a == b).count() as u32);
        if worlds[0].seed() != worlds[1].seed() || fork < worlds[0].play_began() {
            return Err(Unrelated);
        }
        let touched = [0, 1].map(|side| {
            let acts = own_acts(worlds[side].journal(), worlds[1 - side].journal());
            let people = Consequences::of(worlds[side], &acts).people.into_iter();
            people.map(|it| (it.person, it)).collect::<BTreeMap<_, _>>()
        });
        let change = |person: [Option<PersonId>; 2]| {
            let lives =
                [0, 1].map(|side| Some(Life { world: worlds[side], person: person[side]?, fork }));
            let differences = Some(differences(lives)).filter(|it| !it.is_empty())?;
            let name = lives
                .iter()
                .flatten()
                .next()
                .map(|it| it.world.people()[it.person].name.to_string())?;
            let reached =
                (0..2).filter_map(|side| Some((side, *touched[side].get(&person[side]?)?)));
            Some(Change {
                person,
                name,
                direct: reached.min_by_key(|(_, it)| it.steps),
                differences,
            })
        };
        let mut changed: Vec<Change> = pair_up(worlds).into_iter().filter_map(change).collect();
        changed.sort_by_cached_key(|change| Reverse(change.rank(worlds)));
        Ok(Self { fork, changed })
    }

    /// What one person has lived through in each branch since they parted.
    pub fn two_lives(&self, worlds: [&World; 2], change: &Change) -> [Vec<Line>; 2] {
        [0, 1].map(|side| {
            let life = change.person[side].into_iter().flat_map(|it| life_story(worlds[side], it));
            life.filter(|line| line.seq >= self.fork).collect()
        })
    }

    /// How many lives differ in each aspect that any do.
    pub fn totals(&self) -> BTreeMap<Aspect, usize> {
        let mut totals = BTreeMap::new();
        for difference in self.changed.iter().flat_map(|change| &change.differences) {
            *totals.entry(difference.aspect).or_default() += 1;
        }
        totals
    }
}

impl Change {
    fn rank(&self, worlds: [&World; 2]) -> (bool, bool, u32) {
        let stakes: u32 = self.differences.iter().map(|it| it.aspect.stakes()).sum();
        let was_here = |side: usize| {
            self.person[side].is_some_and(|it| worlds[side].households().stay(it).is_some())
        };
        let steps = self.direct.map_or(0, |(_, touched)| u32::from(touched.steps));
        (self.direct.is_some(), was_here(0) || was_here(1), 100 * stakes / (2 + steps))
    }
}

/// The entries of the acts that are in one journal and not in the other.
fn own_acts(journal: &[Act], other: &[Act]) -> Vec<Seq> {
    let is_shared = |act: &Act| {
        let from = other.partition_point(|it| it.minute < act.minute);
        other[from..]
            .iter()
            .take_while(|it| it.minute == act.minute)
            .any(|it| it.command == act.command)
    };
    journal.iter().filter(|act| !is_shared(act)).map(|act| act.entry).collect()
}

/// Everyone in either branch. A key tells only the mother and the order of birth, so two people are
/// one only if their parents are too.
fn pair_up([first, second]: [&World; 2]) -> Vec<[Option<PersonId>; 2]> {
    let mut unpaired: BTreeMap<_, _> =
        second.people().persons().iter().map(|(id, it)| (it.key, id)).collect();
    let mut pairs: Vec<[Option<PersonId>; 2]> = Vec::new();
    for (id, person) in first.people().persons().iter() {
        let parents = || person.parents().map(|parent| pairs[parent.0 as usize][1]);
        let has_same_parents =
            |other: &PersonId| parents().eq(second.people()[*other].parents().map(Some));
        let other = unpaired.get(&person.key).copied().filter(has_same_parents);
        pairs.push([Some(id), other.and_then(|_| unpaired.remove(&person.key))]);
    }
    pairs.extend(unpaired.into_values().map(|other| [None, Some(other)]));
    pairs
}

impl fmt::Display for Unrelated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("these are two different towns, and only two branches of one can be compared")
    }
}

impl std::error::Error for Unrelated {}
