//! The graph of causes behind an entry.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Minute, Origin, Seq, World};

use crate::crises::NOT_YET_KNOWN;
use crate::{Prose, odds, tell};

/// The nearest so many causes are told, and the ways to the nearest few of the player's acts however
/// far back those are. Any entry at the edge can be asked about in turn.
const NEAREST_TOLD: usize = 20;
const ACTS_TOLD: usize = 3;
const MOST_SEARCHED: usize = 20_000;

/// One entry of the graph.
#[derive(Clone, Debug)]
pub struct Reason {
    pub seq: Seq,
    pub minute: Minute,
    /// 0 for the entry asked about, 1 for its causes, and so on, by the shortest way.
    pub depth: usize,
    /// The place in the list of the reason that it is told under.
    pub effect: Option<usize>,
    /// The places of all of its causes that are in the list.
    pub causes: Vec<usize>,
    /// Whether it has other causes, which are not.
    pub has_more: bool,
    /// Whether it is one of the player's acts, or on the way to one.
    pub is_players: bool,
    pub prose: Prose,
    /// What decided it besides its causes: the odds and what moved them, or the player.
    pub origin: Option<String>,
}

/// The entry and then its causes, each told once, depth first. The way to the player comes first,
/// and otherwise the latest cause.
pub fn why(world: &World, seq: Seq) -> Vec<Reason> {
    let log = world.log();
    let (nearest_first, effects) = ancestry(world, seq);
    let acts = nearest_first.iter().filter(|it| log[**it].origin == Origin::Player).take(ACTS_TOLD);
    let way_from = |act: &Seq| std::iter::successors(Some(*act), |it| effects.get(it).copied());
    let players: BTreeSet<Seq> = acts.flat_map(way_from).collect();
    let told: BTreeSet<Seq> =
        nearest_first.iter().take(NEAREST_TOLD).chain(&players).copied().collect();

    let (mut order, mut to_tell) = (Vec::new(), vec![(seq, 0, None)]);
    while let Some(next @ (seq, depth, _)) = to_tell.pop() {
        let is_told_here = |cause: &Seq| told.contains(cause) && effects[cause] == seq;
        let mut causes: Vec<Seq> = log[seq].causes.iter().copied().filter(is_told_here).collect();
        causes.sort_by_key(|cause| players.contains(cause));
        to_tell.extend(causes.into_iter().map(|cause| (cause, depth + 1, Some(order.len()))));
        order.push(next);
    }
    let place_of = |cause: &Seq| order.iter().position(|(seq, ..)| seq == cause);
    let reason = |&(seq, depth, effect): &(Seq, _, _)| Reason {
        seq,
        minute: log[seq].minute,
        depth,
        effect,
        causes: log[seq].causes.iter().filter_map(place_of).collect(),
        has_more: !known_causes(world, seq).all(|cause| told.contains(&cause)),
        is_players: players.contains(&seq),
        prose: tell(world, seq, None),
        origin: origin(world, seq),
    };
    order.iter().map(reason).collect()
}

/// An entry and all that led to it, and for each cause the next entry on its shortest way there.
fn ancestry(world: &World, seq: Seq) -> (Vec<Seq>, BTreeMap<Seq, Seq>) {
    let (mut found, mut effects, mut next) = (vec![seq], BTreeMap::new(), 0);
    while let Some(&effect) = found.get(next).filter(|_| next < MOST_SEARCHED) {
        let mut causes = Vec::from_iter(known_causes(world, effect));
        causes.sort_by_key(|cause| Reverse(*cause));
        for cause in causes {
            effects.entry(cause).or_insert_with(|| {
                found.push(cause);
                effect
            });
        }
        next += 1;
    }
    (found, effects)
}

/// The graph neither enters nor leaves a fault that nobody has found.
pub(crate) fn known_causes(world: &World, seq: Seq) -> impl Iterator<Item = Seq> {
    let is_known = |seq: &Seq| !world.civic().is_hidden(*seq);
    world.log()[seq].causes.iter().copied().filter(move |cause| is_known(cause) && is_known(&seq))
}

pub(crate) fn origin(world: &World, seq: Seq) -> Option<String> {
    match world.log()[seq].causes.iter().any(|cause| world.civic().is_hidden(*cause)) {
        _ if world.civic().is_hidden(seq) => None,
        true => Some(NOT_YET_KNOWN.into()),
        false => odds::origin(world, seq),
    }
}
