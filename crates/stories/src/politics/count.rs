//! An election's ballots, by district and by reason.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::politics::Election;
use kinstead_sim::{Key, Place, Seq, World};

use super::nominee_name;
use crate::explanation::Choice;
use crate::{Prose, counted, describe_choice, entry_text};

const MOST_REASONS: usize = 4;

#[derive(Clone, Debug)]
pub struct Count {
    /// Who won, by how much, and how many voted.
    pub result: Prose,
    /// Each place that cast ballots, with its votes for each nominee.
    pub districts: Vec<(Place, Vec<u32>)>,
    /// For each nominee, what most often weighed most with those who voted for them.
    pub reasons: Vec<Vec<CommonReason>>,
}

#[derive(Clone, Debug)]
pub struct CommonReason {
    pub ballots: usize,
    /// The one on which it weighed most.
    pub example: Seq,
}

impl Count {
    pub fn of(world: &World, election: &Election) -> Self {
        let nominees = election.nominees.len();
        let mut districts = BTreeMap::<Place, Vec<u32>>::new();
        let mut reasons = vec![BTreeMap::<Key, (usize, i16, Seq)>::new(); nominees];
        for seq in election.ballots() {
            let ballot = &world.log()[seq];
            let place = usize::from(ballot.count.unwrap_or(0));
            districts
                .entry(ballot.place.unwrap_or(Place::Town))
                .or_insert_with(|| vec![0; nominees])[place] += 1;
            let own = ballot
                .deliberation()
                .into_iter()
                .flat_map(|it| &it.reasons)
                .filter(|it| it.option == 0 && it.points > 0);
            if let Some(heaviest) = own.max_by_key(|it| it.points) {
                let (ballots, points, example) =
                    reasons[place].entry(heaviest.consideration).or_insert((0, 0, seq));
                *ballots += 1;
                if heaviest.points > *points {
                    (*points, *example) = (heaviest.points, seq);
                }
            }
        }
        let commonest = |all: BTreeMap<Key, (usize, i16, Seq)>| {
            let mut all = Vec::from_iter(
                all.into_values().map(|(ballots, _, example)| CommonReason { ballots, example }),
            );
            all.sort_by_key(|it| Reverse(it.ballots));
            all.truncate(MOST_REASONS);
            all
        };
        let how = match election.margin() {
            _ if nominees == 1 => " won unopposed.".into(),
            0 => " won by lot, after a tie.".into(),
            margin => format!(" won by {}.", counted(margin as usize, "vote", "votes")),
        };
        let turnout = (nominees > 1).then(|| {
            format!(
                " Of {} who could vote, {:.0}% did.",
                counted(election.electorate as usize, "person", "people"),
                election.turnout()
            )
        });
        Self {
            result: nominee_name(world, election.winner())
                .capitalised()
                .text(how + &turnout.unwrap_or_default()),
            districts: districts.into_iter().collect(),
            reasons: reasons.into_iter().map(commonest).collect(),
        }
    }
}

/// Whom a ballot was for, and its main reasons, in a sentence.
pub fn describe_ballot(world: &World, ballot: Seq) -> Prose {
    match Choice::of(world, ballot).map(|it| it.grounds(1, false)) {
        Some(None) => entry_text(world, ballot, None)
            .without_full_stop()
            .text(", with little to choose between them."),
        _ => describe_choice(world, ballot),
    }
}
