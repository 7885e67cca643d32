//! Election day.

use kinstead_events::{Entry, Place};
use kinstead_foundation::{Key, PersonId, Span, parallel};
use kinstead_politics::{Election, Nominee, Politician};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};
use crate::voting::Voter;

system!(Count changes politics, active_states);

const VOTERS_A_THREAD: usize = 200;

/// With no campaign or nobody running, it is put off for a year. One who is unopposed wins without a ballot.
pub(crate) fn hold_election(town: &mut Town<Count>) {
    let (politics, kinds, now) = (&town.content.politics, &town.content.kinds, town.now());
    let nominees = town.nominees();
    if town.politics().campaign.is_none() || nominees.is_empty() {
        town.edit().politics.election_day = Some(town.close_of_polls(now + Span::YEAR));
        return end_campaign(town, None);
    }
    let mut voters = town.residents_in(None);
    voters.retain(|it| town.is_a_voter(*it));
    let state: &State = town;
    let ballots = Vec::from_iter(parallel::map(&voters, VOTERS_A_THREAD, |it| {
        ballot_of(state, *it, &nominees)
    }));
    let (first_ballot, mut votes) = (town.log().next_seq(), vec![0; nominees.len()]);
    for ballot in ballots.into_iter().flatten().filter(|_| nominees.len() > 1) {
        votes[usize::from(ballot.count.unwrap_or(0))] += 1;
        town.note(ballot);
    }
    let count = town.entry(kinds.election_held, &[]).at(Place::Town);
    let opened = town.politics().campaign.as_ref().map(|it| it.opened);
    let entry = town.record(count.with_count(votes.iter().sum::<u32>() as usize).because(opened));
    let winner = Election::winner_by(&votes, town.dice(Key(0), "a tied election").key()) as u8;
    let nominees = nominees.into_iter().zip(votes).collect();
    let election =
        Election { first_ballot, entry, electorate: voters.len() as u32, nominees, winner };

    let won = town.entry(kinds.won_election, election.winner().person.as_slice()).at(Place::Town);
    let won = town.record(won.with_count(election.margin() as usize).because([entry]));
    for (loser, votes) in election.nominees.iter().filter(|(it, _)| it != election.winner()) {
        let lost = town.entry(kinds.lost_election, loser.person.as_slice()).at(Place::Town);
        let behind = election.nominees[usize::from(winner)].1 - votes;
        town.record(lost.with_count(behind as usize).because([entry]));
    }
    town.queue(Consequence::HandOver { to: election.winner().clone(), cause: won });
    end_campaign(town, Some(election.winner().politician));
    let next = town.close_of_polls(now + politics.rules.elections.every_days.span());
    let edit = town.edit();
    edit.politics.election_day = Some(next);
    edit.politics.elections.push(election);
}

fn ballot_of(state: &State, person: PersonId, nominees: &[Nominee]) -> Option<Entry> {
    let ballot = match nominees.iter().position(|it| it.person == Some(person)) {
        Some(place) => Entry::new(state.now(), state.content().kinds.voted_for_self, &[person])
            .with_count(place),
        None => {
            let voter = Voter::of(state, person);
            voter.cast(&voter.vote(nominees)?)?
        }
    };
    let district = state.district_of_household(state.households().id_of(person)?);
    Some(ballot.at(district.map_or(Place::Town, Place::District)))
}

/// The winner's pledges begin to run, and the others' are dropped.
fn end_campaign(town: &mut Town<Count>, winner: Option<Politician>) {
    let content = &town.content.politics;
    let due = town.now() + content.rules.elections.days_to_keep_a_pledge.span();
    let campaign = town.edit().politics.campaign.take();
    let runners = campaign.into_iter().flat_map(|it| it.runners).map(|(person, _)| person);
    for person in runners.chain(town.politics().players_person) {
        town.edit().active_states.end(person, |it| it == content.candidate);
        if town.households().is_resident(person) {
            town.mark_dirty(person);
        }
    }
    let politics = town.edit().politics;
    politics.promises.retain(|it| it.due.is_some() || Some(it.by) == winner);
    politics.promises.iter_mut().for_each(|it| _ = it.due.get_or_insert(due));
    politics.player_runs &= winner.is_none();
}
