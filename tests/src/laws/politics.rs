//! What must never be true of office, ballots and opinions.

use std::collections::BTreeSet;

use kinstead_sim::politics::Source;
use kinstead_sim::{Seq, World};

pub(super) fn there_is_one_mayor_at_most(world: &World) -> Result<(), String> {
    let (politics, state) = (world.politics(), world.content().politics.mayor);
    require!(
        politics.mayor.is_none() || world.civic().present_term().is_none(),
        "the town has two mayors"
    );
    let mayor = world.mayor().and_then(|it| world.person_of(it));
    for person in world.households().residents() {
        let has_the_state = world.active_states().get(person, state).is_some();
        require!(
            has_the_state == (mayor == Some(person)),
            "{person:?} is mayor in name only, or in all but name"
        );
    }
    Ok(())
}

/// It goes through the elections from an entry on.
pub(super) fn every_vote_is_one_adults(world: &World, first: Seq) -> Result<(), String> {
    for election in world.politics().elections.iter().filter(|it| it.entry >= first) {
        let (mut voters, mut votes) = (BTreeSet::new(), vec![0; election.nominees.len()]);
        for ballot in election.ballots().map(|it| &world.log()[it]) {
            let voter = ballot.people[0];
            require!(voters.insert(voter), "{voter:?} voted twice");
            require!(world.people()[voter].is_adult(ballot.minute), "{voter:?} voted as a child");
            votes[usize::from(ballot.count.unwrap_or(0))] += 1;
        }
        require!(
            election.nominees.iter().map(|(_, it)| it).eq(&votes),
            "the count of {:?} is not of its ballots",
            election.entry
        );
        require!(
            votes.iter().max() == Some(&votes[usize::from(election.winner)]),
            "a loser won {:?}",
            election.entry
        );
    }
    Ok(())
}

/// Whatever someone holds to have lived, befell them.
pub(super) fn opinions_rest_on_the_log(world: &World, first: Seq) -> Result<(), String> {
    for (person, opinion) in world.opinions().all().filter(|(_, it)| it.entry >= first) {
        let Some(found) = world.attribute(opinion.entry) else {
            return Err(format!("{opinion:?} rests on nothing"));
        };
        let is_theirs = found.people.contains(&person);
        require!(
            found.of == opinion.of && (is_theirs || opinion.source != Source::Lived),
            "{person:?} holds {opinion:?}"
        );
    }
    Ok(())
}
