//! The graph of causes behind an entry.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{About, Entry, Fact, Minute, Origin, Place, Seq, World};

use crate::crises::NOT_YET_KNOWN;
use crate::explanation::Choice;
use crate::relation::near_kin_term;
use crate::{Prose, entry_text, odds};

/// This many of the nearest causes are told. Any entry at the edge can be asked about in turn.
const NEAREST_TOLD: usize = 12;
/// The paths to this many of the player's nearest acts are told too, however far back they are.
const ACTS_TOLD: usize = 3;
const MOST_SEARCHED: usize = 20_000;

/// One entry of the graph.
#[derive(Clone, Debug)]
pub struct CauseNode {
    pub seq: Seq,
    pub minute: Minute,
    /// The shortest distance from the entry asked about: 0 for itself, 1 for its causes, and so on.
    pub depth: usize,
    /// The index in the list of the reason that this one is told under.
    pub effect: Option<usize>,
    /// The indices of all of this entry's causes that are in the list.
    pub causes: Vec<usize>,
    /// Whether this entry has other causes, which are not in the list.
    pub has_more: bool,
    /// Whether this entry is one of the player's acts, or on the path to one.
    pub leads_to_player: bool,
    pub prose: Prose,
    /// What decided this entry besides its causes: the odds and what moved them, its reasons, or the
    /// player.
    pub origin: Option<String>,
}

/// Lists an entry and then its causes, each once, depth first. The path to the player comes first,
/// and otherwise the latest cause.
pub fn trace_causes(world: &World, seq: Seq) -> Vec<CauseNode> {
    let log = world.log();
    let (nearest_first, effects) = search_causes(world, seq);
    let acts = nearest_first.iter().filter(|it| log[**it].origin == Origin::Player).take(ACTS_TOLD);
    let path_from = |act: &Seq| std::iter::successors(Some(*act), |it| effects.get(it).copied());
    let players: BTreeSet<Seq> = acts.flat_map(path_from).collect();
    // What led to something in other people's lives is their story, and one step of it is enough.
    let is_afield = |it: Seq| {
        let mut further_on = path_from(&it).skip(2).filter(|it| *it != seq);
        !log[it].people.is_empty() && further_on.any(|it| is_of_others(&log[it], &log[seq]))
    };
    let is_in_reach = |it: &&Seq| !path_from(it).any(is_afield);
    let nearest = nearest_first.iter().filter(is_in_reach).take(NEAREST_TOLD);
    let told: BTreeSet<Seq> = nearest.chain(&players).copied().collect();

    let mut order = Vec::new();
    let mut to_tell = vec![(seq, 0, None)];
    while let Some(next @ (seq, depth, _)) = to_tell.pop() {
        let is_told_here = |cause: &Seq| told.contains(cause) && effects[cause] == seq;
        let mut causes: Vec<Seq> = log[seq].causes.iter().copied().filter(is_told_here).collect();
        causes.sort_by_key(|cause| players.contains(cause));
        to_tell.extend(causes.into_iter().map(|cause| (cause, depth + 1, Some(order.len()))));
        order.push(next);
    }
    let index_of = |cause: &Seq| order.iter().position(|(seq, ..)| seq == cause);
    let reason = |&(seq, depth, effect): &(Seq, _, _)| CauseNode {
        seq,
        minute: log[seq].minute,
        depth,
        effect,
        causes: log[seq].causes.iter().filter_map(index_of).collect(),
        has_more: !known_causes(world, seq).all(|cause| told.contains(&cause)),
        leads_to_player: players.contains(&seq),
        prose: match effect {
            Some(effect) => with_bearing(world, seq, order[effect].0),
            None => entry_text(world, seq, None),
        },
        origin: origin(world, seq),
    };
    order.iter().map(reason).collect()
}

/// Words a cause. If it befell other people or another business than its effect did, this says who
/// they were and why it mattered.
fn with_bearing(world: &World, seq: Seq, effect: Seq) -> Prose {
    let (cause, later, kinds) = (&world.log()[seq], &world.log()[effect], world.content().kinds);
    let mut prose = entry_text(world, seq, None);
    if cause.people.is_empty() && prose == entry_text(world, effect, None) {
        return Prose::new("It was already in the same trouble.");
    }
    let name = |it| Prose::default().given_name(world, it);
    let others = cause.people.iter().take(2).filter(|_| is_of_others(cause, later));
    let ties = Vec::from_iter(others.filter_map(|&it| {
        let term = near_kin_term(world, later.people[0], it)?;
        Some(name(it).text(" was ").then(name(later.people[0])).text(format!("'s {term}")))
    }));
    if !ties.is_empty() {
        prose = prose.text(" (").then(Prose::list(ties)).text(".)");
    }
    let has_gone = [kinds.moved, kinds.left_town].contains(&cause.kind)
        || matches!(cause.about, Some(About::CauseOfDeath(_)));
    let is_of_money = Choice::of(world, effect)
        .is_some_and(|it| it.rests_on(Fact::RentShare) || it.rests_on(Fact::MonthsSaved));
    let loss = (has_gone && is_of_money && is_of_others(cause, later))
        .then_some("That left the household a grown-up short.");
    upshot(world, cause, later).or(loss).into_iter().fold(prose, |all, it| all.text(" ").text(it))
}

/// What a cause meant for its effect, if it befell other people or another business.
pub(crate) fn upshot<'a>(world: &'a World, cause: &Entry, effect: &Entry) -> Option<&'a str> {
    let is_of_another_firm = effect.people.is_empty()
        && matches!(cause.place, Some(Place::Business(_)))
        && cause.place != effect.place;
    let upshot = world.content().events.kinds[effect.kind].upshot.as_deref();
    upshot.filter(|_| is_of_another_firm || is_of_others(cause, effect))
}

pub(crate) fn is_of_others(cause: &Entry, effect: &Entry) -> bool {
    !cause.people.is_empty()
        && !effect.people.is_empty()
        && !cause.people.iter().any(|it| effect.people.contains(it))
}

/// Returns an entry and all that led to it, nearest first, and for each cause the next entry on its
/// shortest path there.
fn search_causes(world: &World, seq: Seq) -> (Vec<Seq>, BTreeMap<Seq, Seq>) {
    let mut found = vec![seq];
    let mut effects = BTreeMap::new();
    let mut next = 0;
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

/// Lists an entry's causes, leaving out any link to or from a fault that nobody has found.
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

/// Lists what only made an entry possible, leaving out what is hidden likewise.
pub fn known_context(world: &World, seq: Seq) -> impl Iterator<Item = Seq> {
    let is_known = |seq: &Seq| !world.civic().is_hidden(*seq);
    let context = world.log()[seq].context.iter().copied();
    let is_told_as_a_cause = move |it: &Seq| {
        known_causes(world, seq).any(|cause| world.log()[cause].causes.contains(it))
    };
    context.filter(move |it| is_known(it) && is_known(&seq) && !is_told_as_a_cause(it))
}

/// Words an entry of another's context.
pub fn context_text(world: &World, seq: Seq, context: Seq) -> Prose {
    let (kinds, log) = (world.content().kinds, world.log());
    let is_of_premises =
        (log[context].kind, log[seq].kind) == (kinds.business_closed, kinds.business_opened);
    entry_text(world, context, None).text(if is_of_premises {
        " That had left the premises empty."
    } else {
        ""
    })
}
