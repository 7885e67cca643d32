//! Households from elsewhere, who look at a home and decide whether to come.

use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{BuildingId, Dice, Key, Minute, PersonId, Seq, Span};
use kinstead_state::State;

use crate::consequence::{Consequence, Destination, Movers, Viewings};
use crate::deliberating::decide_at_once;
use crate::town::{Town, system};

system!(Newcomers changes people, elsewhere, reputation);

const RECRUITS_AGES: std::ops::Range<i32> = 30..52;

/// When the next day's newcomers set out.
pub(crate) fn next_arrival_time(state: &State) -> Minute {
    let time = state.content().demography.arrival_time();
    (state.now() - time).next(Span::DAY) + time
}

/// A home that has gained dwellings draws more people to look at it, until it is full. The town also has a list of
/// households who want one of its own.
pub(crate) fn advertise(town: &mut Town<Newcomers>, home: BuildingId, cause: Seq) {
    let now = town.now();
    town.edit().reputation.new_homes.insert(home, (now, cause));
    if town.map().lot(town.map()[home].tile).is_none() && !town.map().is_cut_off(home) {
        let households = town.empty_dwellings(home) * town.content.demography.on_the_towns_list();
        let dice = town.dice(town.map()[home].key(), "first households");
        town.queue(Consequence::ShowHomes {
            viewings: Viewings { households, home: Some(home), post: None, dice },
        });
    }
}

/// Has the day's households look at the new homes, and at the rest.
pub(crate) fn receive(town: &mut Town<Newcomers>) {
    let (demography, now) = (&town.content.demography, town.now());
    let mut new_homes = Vec::from_iter(
        town.reputation().new_homes.iter().map(|(home, (since, _))| (*home, *since)),
    );
    new_homes.sort_by_key(|(home, _)| town.map()[*home].tile);
    for (home, since) in new_homes {
        let mut dice = town.dice(town.map()[home].key(), "viewers");
        if town.empty_dwellings(home) == 0 || now - since > demography.time_as_new() {
            town.edit().reputation.new_homes.remove(&home);
        } else if !town.map().is_cut_off(home) {
            let households =
                demography.viewers_of_a_new_home(town.empty_dwellings(home), &mut dice);
            town.queue(Consequence::ShowHomes {
                viewings: Viewings { households, home: Some(home), post: None, dice },
            });
        }
    }
    let (tally, mut dice) = (town.census().latest(), town.dice(Key(0), "newcomers"));
    let households = demography.viewers(
        tally.empty_dwellings(),
        tally.dwellings,
        tally.unemployment(),
        &mut dice,
    );
    town.queue(Consequence::ShowHomes {
        viewings: Viewings { households, home: None, post: None, dice },
    });
}

/// Shows a home to the first of the households, and queues the rest.
pub(crate) fn show_homes(town: &mut Town<Newcomers>, mut viewings: Viewings) {
    let Some(others) = viewings.households.checked_sub(1) else { return };
    let dice = &mut viewings.dice;
    let home = viewings.home.or_else(|| town.homes_to_let(dice.key()).next());
    let Some(home) = home.filter(|it| town.empty_dwellings(*it) > 0) else { return };
    replenish(town);
    let job = viewings.post.map(|it| town.first_job(it));
    if let Some(party) = draw_household(town, dice, job.is_some()) {
        let built = town.reputation().new_homes.get(&home).map(|(_, cause)| *cause);
        let entry =
            town.entry(town.content.kinds.chose_the_town, &party[..1]).at(Place::Building(home));
        let about = job.map(|it| About::Rank(town.content.careers.jobs[it].ladder[0]));
        match decide_at_once(town, Entry { about, ..entry }.because(built)) {
            Ok(entry) => {
                let choice = town.record(entry);
                let causes = built.into_iter().chain([choice]).collect();
                let to = Destination::Dwelling(home);
                let (person, movers) = (party[0], Movers::Party(party.into()));
                let arrival = Consequence::Move { movers, to, causes };
                match viewings.post.zip(job) {
                    None => town.queue(arrival),
                    Some((business, job)) => {
                        town.queue(Consequence::ImagineCareer { person, job });
                        town.queue(arrival);
                        town.queue(Consequence::Appoint { person, business, cause: choice });
                    }
                }
            }
            Err(put_off_by) => town.edit().reputation.count_refusal(put_off_by.unwrap_or(Key(0))),
        }
    }
    town.queue(Consequence::ShowHomes { viewings: Viewings { households: others, ..viewings } });
}

pub(crate) fn begin_year(town: &mut Town<Newcomers>) {
    town.edit().reputation.begin_year();
    replenish(town);
}

fn replenish(town: &mut Town<Newcomers>) {
    if town.elsewhere().is_running_dry(&town.content.demography) {
        let entry = town.entry(town.content.kinds.word_spread, &[]).at(Place::Town);
        let (cause, nature, now) =
            (town.note(entry), town.content.birth_context(town.luck()), town.now());
        let Sections { people, elsewhere, .. } = town.edit();
        elsewhere.add_families(people, nature, now, cause);
    }
}

/// The head of one that answers an advertisement is of an age to, and has no other trade on record.
fn draw_household(state: &State, dice: &mut Dice, is_for_a_post: bool) -> Option<Vec<PersonId>> {
    let (people, demography) = (state.people(), &state.content().demography);
    let is_resident = |person| state.households().is_resident(person);
    let could_answer = |head| {
        RECRUITS_AGES.contains(&people.age(head, state.now()))
            && state.careers().of(head).professions(&state.content().careers).next().is_none()
    };
    let wanted = |head| match is_for_a_post {
        true => could_answer(head),
        false => {
            !state.elsewhere().lives_with_kin(people, demography, state.now(), head, is_resident)
        }
    };
    state.elsewhere().draw_household(people, demography, state.now(), dice, is_resident, wanted)
}
