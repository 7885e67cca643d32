//! People with a grievance in common find each other and ask for something. They get it, or are refused, or are ignored.

use std::collections::BTreeSet;

use kinstead_content::Demand;
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{DistrictId, Key, KindId, PersonId, Seq};
use kinstead_politics::{Petition, Politician};
use kinstead_state::State;

use crate::town::{Town, system};
use crate::voting::{Voter, is_still_wanted};

system!(Petitions changes politics);

/// For each signature that a petition may have, no more than so many people are asked.
const ASKED_FOR_EACH: usize = 5;

/// A few people each go round those whom they know with what they most want. The first to get enough names hands it in.
pub(crate) fn gather(town: &mut Town<Petitions>) {
    let rules = &town.content.politics.rules.petitions;
    let is_too_soon = town
        .politics()
        .last_asked
        .last()
        .is_some_and(|(_, it)| town.now() - *it < rules.days_apart.span());
    if !town.now().opens(rules.every_days.span())
        || is_too_soon
        || town.politics().petitions.len() >= rules.most_open.0
    {
        return;
    }
    let least = rules.least_signers.at(town.households().resident_count() as f32);
    let starters = town.some_voters(rules.sounded_out.0, town.dice(Key(0), "petitions").key());
    let got_up = starters.into_iter().find_map(|starter| {
        let mut wishes = Voter::of(town, starter).wishes().into_iter();
        let (demand, _) = wishes.find(|(it, wish)| *wish > 0.0 && may_be_asked(town, it))?;
        let district = district_of(town, starter).filter(|_| demand.is_local);
        let signers =
            Some(signers(town, demand, starter, district)).filter(|it| it.len() as f32 >= least)?;
        Some((Voter::of(town, signers[0]).request(demand, district)?, signers))
    });
    let Some(((request, causes), signers)) = got_up else { return };
    let entry =
        town.entry(town.content.kinds.petitioned, &signers).about(About::Demand(request.demand));
    let entry = town
        .record(entry.at(request.district.map_or(Place::Town, Place::District)).because(causes));
    let now = town.now();
    let politics = town.edit().politics;
    politics.petitions.push(Petition { request, entry, due: now + rules.days_to_answer.span() });
    politics.last_asked.retain(|(it, _)| *it != request.demand);
    politics.last_asked.push((request.demand, now));
}

/// However it was done, and whoever did it.
pub(crate) fn close_those_met(town: &mut Town<Petitions>) {
    for petition in town.politics().petitions.clone() {
        if let Some(act) = town.act_that_met(&petition.request) {
            close(town, &petition, town.content.kinds.had_their_way, act);
        }
    }
}

pub(crate) fn refuse(town: &mut Town<Petitions>, petition: &Petition) -> Seq {
    let refusal = town.act(town.content.kinds.refused_a_petition, &[]);
    turn_down(town, petition, refusal)
}

/// Only the player lets one go unanswered. A resident mayor or the council says no to what they have not granted.
pub(crate) fn lapse(town: &mut Town<Petitions>) {
    let (kinds, now) = (&town.content.kinds, town.now());
    for petition in town.politics().petitions.clone().iter().filter(|it| it.due <= now) {
        match (town.civic().present_term(), town.mayor().and_then(Politician::resident)) {
            _ if !is_still_wanted(
                town,
                petition.request.demand,
                &town.signers_in_town(petition.entry),
            ) =>
            {
                close(town, petition, kinds.request_was_dropped, petition.entry)
            }
            (Some(term), _) => close(town, petition, kinds.were_ignored, term.began.entry),
            (_, Some(mayor)) => {
                _ = turn_down(town, petition, town.entry(kinds.refused_a_petition, &[mayor]))
            }
            (None, None) => _ = turn_down(town, petition, town.entry(kinds.council_declined, &[])),
        }
    }
}

fn turn_down(town: &mut Town<Petitions>, petition: &Petition, refusal: Entry) -> Seq {
    let Entry { place, about, .. } = town.log()[petition.entry];
    let refusal = town.note(Entry { place, about, ..refusal }.because([petition.entry]));
    close(town, petition, town.content.kinds.were_turned_down, refusal);
    refusal
}

fn close(town: &mut Town<Petitions>, petition: &Petition, kind: KindId, cause: Seq) {
    town.edit().politics.petitions.retain(|it| it.entry != petition.entry);
    let Entry { place, about, .. } = town.log()[petition.entry];
    let entry = Entry { place, about, ..town.entry(kind, &town.signers_in_town(petition.entry)) };
    town.record_for_all(entry.because([petition.entry, cause]));
}

fn may_be_asked(state: &State, demand: &Demand) -> bool {
    let (politics, rules) = (state.politics(), &state.content().politics.rules.petitions);
    let is_recent = |(it, then): &(Key, _)| {
        *it == demand.key && state.now() - *then < rules.days_before_asking_again.span()
    };
    !politics.last_asked.iter().any(is_recent)
        && politics.petition_for(demand.key).is_none()
        && state.mayor().is_none_or(|it| politics.promise_of(demand.key, it).is_none())
}

/// Each who signs takes it on to those whom they know or live with. The keenest and most forward of them speaks for all, and comes first.
fn signers(
    state: &State,
    demand: &Demand,
    starter: PersonId,
    district: Option<DistrictId>,
) -> Vec<PersonId> {
    let most = state.content().politics.rules.petitions.most_signers.0;
    let mut asked = BTreeSet::from([starter]);
    let mut signers = vec![(starter, Voter::of(state, starter).wish_for(demand))];
    let mut next = 0;
    while let Some(&(signer, _)) = signers.get(next).filter(|_| asked.len() < ASKED_FOR_EACH * most)
    {
        next += 1;
        for person in state.circle_of(signer).filter(|it| asked.insert(*it)) {
            let is_concerned = state.is_a_voter(person)
                && district.is_none_or(|it| district_of(state, person) == Some(it));
            let wish = is_concerned.then(|| Voter::of(state, person).wish_for(demand));
            signers.extend(wish.filter(|it| *it > 0.0).map(|it| (person, it)));
        }
    }
    signers.truncate(most);
    let forwardness = |(person, wish): &(PersonId, f32)| {
        let traits = state.people()[*person].traits;
        wish + f32::from(traits.sociability) / 4.0 + f32::from(traits.ambition) / 4.0
    };
    signers.sort_by(|a, b| forwardness(b).total_cmp(&forwardness(a)));
    signers.into_iter().map(|(person, _)| person).collect()
}

fn district_of(state: &State, person: PersonId) -> Option<DistrictId> {
    state.district_of_household(state.households().id_of(person)?)
}
