//! The player's promises, and whether anyone's have been kept.

use kinstead_content::Demand;
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::Seq;
use kinstead_politics::{Politician, Promise};
use kinstead_state::State;

use crate::town::{Town, system};
use crate::voting::{call_for, is_still_wanted, supporters};
use crate::{PoliticalRefusal, Refusal};

system!(Promises changes politics);

/// The promise that the player would be making, but for its entry.
pub(crate) fn check(state: &State, demand: &Demand) -> Result<Promise, Refusal> {
    let (politics, rules, by) =
        (state.politics(), &state.content().politics.rules, Politician::Player);
    let entry = state.log().next_seq();
    if politics.promise_of(demand.key, by).is_some() {
        return Err(PoliticalRefusal::AlreadyPromised.into());
    }
    if let Some(petition) = politics.petition_for(demand.key).filter(|_| !state.is_out_of_power()) {
        let due = Some(state.now() + rules.petitions.days_to_keep_a_promise.span());
        return Ok(Promise {
            request: petition.request,
            by,
            entry,
            petition: Some(petition.entry),
            due,
        });
    }
    if politics.campaign.is_none() || !state.is_running(by) {
        return Err(PoliticalRefusal::NoCampaign.into());
    }
    if politics.pledges_of(by).count() >= rules.elections.most_pledges.0 {
        return Err(PoliticalRefusal::TooManyPledges(rules.elections.most_pledges.0).into());
    }
    let request = call_for(state, demand).ok_or(PoliticalRefusal::NoCallForIt)?;
    Ok(Promise { request, by, entry, petition: None, due: None })
}

pub(crate) fn make(town: &mut Town<Promises>, promise: Promise) -> Seq {
    let act = town.act(town.content.kinds.made_a_promise, &[]);
    let entry = town.note(about(act, &promise).because(promise.petition));
    let politics = town.edit().politics;
    politics.petitions.retain(|it| Some(it.entry) != promise.petition);
    politics.promises.push(Promise { entry, ..promise });
    entry
}

/// It is lived by those who petitioned for it, or else by those who most want it. A pledge is not judged until the election is won.
pub(crate) fn judge(town: &mut Town<Promises>) {
    for promise in town.politics().promises.clone() {
        let (Some(due), kinds) = (promise.due, &town.content.kinds) else { continue };
        let act = town.act_that_met(&promise.request);
        if act.is_none() && town.now() < due {
            continue;
        }
        town.edit().politics.promises.retain(|it| it.entry != promise.entry);
        let Some(demand) = town.content.politics.demand(promise.request.demand) else { continue };
        let people = promise
            .petition
            .map_or_else(|| supporters(town, demand), |it| town.signers_in_town(it));
        let kind = match act {
            Some(_) => kinds.promise_was_kept,
            None if !people.is_empty() && is_still_wanted(town, demand.key, &people) => {
                kinds.promise_was_broken
            }
            None => kinds.request_was_dropped,
        };
        town.record_for_all(
            about(town.entry(kind, &people), &promise).because([promise.entry]).because(act),
        );
    }
}

fn about(entry: Entry, Promise { request, .. }: &Promise) -> Entry {
    entry
        .at(request.district.map_or(Place::Town, Place::District))
        .about(About::Demand(request.demand))
}
