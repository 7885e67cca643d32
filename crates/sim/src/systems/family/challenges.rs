//! Setting a line a challenge, and judging it.

use kinstead_content::{Challenge, Target};
use kinstead_foundation::{Key, PersonId, Seq};
use kinstead_state::{Attempt, State};

use crate::Refusal;
use crate::town::{Town, system};

system!(Challenges changes dynasty);

/// Returns the key of a challenge that someone could take up.
pub(crate) fn check(state: &State, founder: PersonId, id: &str) -> Result<Key, Refusal> {
    let Challenge { key, target, .. } = *state.content().challenge_named(id)?;
    let worth = state.worth_of(state.households().members_with(founder)).net();
    if let Target::Riches([most, _]) = target
        && worth > most
    {
        return Err(Refusal::TooWellOff { worth, most });
    }
    let is_theirs = |it: &Attempt| {
        it.challenge == key && it.ended.is_none() && state.line_of(it.founder).contains(&founder)
    };
    match state.dynasty().attempts.iter().any(is_theirs) {
        true => Err(Refusal::AlreadyChallenged),
        false => Ok(key),
    }
}

pub(crate) fn take_up(town: &mut Town<Challenges>, founder: PersonId, challenge: Key) -> Seq {
    let began = town.note(town.act(town.content.kinds.took_up_challenge, &[founder]));
    let savings = town.household_savings(founder);
    let attempt =
        Attempt { challenge, founder, began, savings, achievers: Vec::new(), ended: None };
    town.edit().dynasty.attempts.push(attempt);
    began
}

/// An attempt is lost when its time is up, or when nobody of the line is left alive.
pub(crate) fn judge(town: &mut Town<Challenges>) {
    let content = town.content;
    for place in 0..town.dynasty().attempts.len() {
        let mut attempt = town.dynasty().attempts[place].clone();
        let challenge = content.challenge(attempt.challenge).filter(|_| attempt.ended.is_none());
        let Some(challenge) = challenge else { continue };
        let mut living = town.line_of(attempt.founder);
        living.retain(|it| town.people()[*it].is_alive());
        if let Target::Generations(_, feat) = challenge.target {
            let achievers = living.iter().filter_map(|it| Some((*it, town.achieves(*it, feat)?)));
            let new = Vec::from_iter(achievers.filter(|it| !attempt.achievers.contains(it)));
            attempt.achievers.extend(new);
        }
        let [done, needed] = town.progress(&attempt, challenge.target);
        let is_late = town.log()[attempt.began].minute + challenge.time_allowed <= town.now();
        let ending = match done >= needed {
            true => Some(content.kinds.won_challenge),
            false => (is_late || living.is_empty()).then_some(content.kinds.lost_challenge),
        };
        let entry =
            ending.map(|kind| town.entry(kind, &[attempt.founder]).because([attempt.began]));
        attempt.ended = entry.map(|it| town.note(it));
        town.edit().dynasty.attempts[place] = attempt;
    }
}
