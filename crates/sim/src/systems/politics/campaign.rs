//! The year before an election: who runs, on what, and how the polls stand.

use std::ops::Range;

use kinstead_events::{About, Place};
use kinstead_foundation::{Key, PersonId, Seq, Span};
use kinstead_politics::{Campaign, Opinion, Politician, Poll, Promise, Source};
use kinstead_state::State;

use crate::agenda::is_theirs_to_do;
use crate::deliberating::{IN_MIND, appraisal};
use crate::town::{Town, system};
use crate::voting::Voter;

system!(Campaigning changes politics);

/// While there is room on the ballot, people think of standing this often.
const BETWEEN_SOUNDINGS: Span = Span(10 * Span::DAY.0);

/// Fixes the day of the first election.
pub(crate) fn set_the_day(town: &mut Town<Campaigning>) {
    if town.politics().election_day.is_none() {
        town.edit().politics.election_day = Some(town.election_day());
    }
}

pub(crate) fn carry_on(town: &mut Town<Campaigning>) {
    let rules = &town.content.politics.rules.elections;
    let left = town.election_day() - town.now();
    if town.politics().campaign.is_some() {
        strike_off_the_gone(town);
        if town.now().opens(BETWEEN_SOUNDINGS) {
            sound_out(town);
        }
    } else if left <= rules.campaign_days.span() && has_an_electorate(town) {
        let entry = town.entry(town.content.kinds.campaign_opened, &[]).at(Place::Town);
        let opened = town.record(entry.with_count((left.0 / Span::DAY.0) as usize));
        open(town, opened);
    }
}

/// Brings the election forward, for a mayor whom the town has ceased to trust.
pub(crate) fn call_a_recall(town: &mut Town<Campaigning>, causes: Vec<Seq>) {
    let notice = town.content.politics.rules.elections.recall_days.span();
    let day = town.close_of_polls(town.now() + notice);
    if day < town.election_day() && has_an_electorate(town) {
        let entry =
            town.entry(town.content.kinds.recall_called, &[]).at(Place::Town).because(causes);
        let called = town.record(entry.with_count((notice.0 / Span::DAY.0) as usize));
        town.edit().politics.election_day = Some(day);
        open(town, called);
    }
}

/// Puts on the ballot whoever has decided to run. Someone whom the player made to is the player.
pub(crate) fn enrol(town: &mut Town<Campaigning>, fresh: Range<Seq>) {
    for seq in (fresh.start.0..fresh.end.0).map(Seq) {
        let entry = &town.log()[seq];
        let Some(person) =
            entry.subject().filter(|_| entry.kind == town.content.kinds.stood_for_mayor)
        else {
            continue;
        };
        let is_the_players = entry.deliberation().is_some_and(|it| it.is_forced)
            && town.is_played(person)
            && !town.is_running(Politician::Player);
        let politics = &mut **town.edit().politics;
        if is_the_players {
            (politics.player_runs, politics.players_person) = (true, Some(person));
        } else if let Some(campaign) = &mut politics.campaign {
            campaign.runners.push((person, seq));
            draw_up_platform(town, person, seq);
        }
    }
}

pub(crate) fn take_poll(town: &mut Town<Campaigning>) {
    let nominees = town.nominees();
    if town.politics().campaign.is_none() || nominees.len() < 2 {
        return;
    }
    let mut votes = Vec::from_iter(nominees.iter().map(|it| (it.politician, 0)));
    let chance = town.dice(Key(0), "poll").key();
    for person in town.some_voters(town.content.politics.rules.elections.polled.0, chance) {
        let own = nominees.iter().position(|it| it.person == Some(person));
        if let Some(place) = own.or_else(|| Some(Voter::of(town, person).vote(&nominees)?.place()))
        {
            votes[place].1 += 1;
        }
    }
    let poll = Poll { minute: town.now(), votes };
    town.edit().politics.campaign.iter_mut().for_each(|it| it.polls.push(poll.clone()));
}

/// Those who have died, left town or gone to jail.
fn strike_off_the_gone(town: &mut Town<Campaigning>) {
    let runners =
        town.politics().campaign.iter().flat_map(|it| &it.runners).map(|(person, _)| *person);
    for person in Vec::from_iter(runners.filter(|it| !town.is_a_voter(*it))) {
        let entry = town.entry(town.content.kinds.withdrew, &[]).at(Place::Town);
        let last = town
            .log()
            .of(person)
            .iter()
            .copied()
            .rfind(|it| town.log()[*it].subject() == Some(person));
        town.note(entry.given(last));
        let politics = town.edit().politics;
        politics.campaign.iter_mut().for_each(|it| it.runners.retain(|(it, _)| *it != person));
        politics.promises.retain(|it| it.by != Politician::Resident(person));
    }
}

fn has_an_electorate(state: &State) -> bool {
    let least = state.content().politics.rules.elections.least_voters.0;
    state.households().residents().filter(|it| state.is_a_voter(*it)).take(least).count() == least
}

fn open(town: &mut Town<Campaigning>, opened: Seq) {
    town.edit().politics.campaign.get_or_insert(Campaign {
        opened,
        runners: Vec::new(),
        polls: Vec::new(),
    });
    let mayor = town.politics().mayor.as_ref().map(|it| it.person);
    if let Some(mayor) = mayor.filter(|it| town.may_stand(*it)) {
        bring_it_up(town, mayor);
    }
    sound_out(town);
}

/// The thought comes to whichever are likeliest to act on it, of a sample of the town and those with a grievance of their own.
fn sound_out(town: &mut Town<Campaigning>) {
    let (rules, kinds) = (&town.content.politics.rules.elections, &town.content.kinds);
    let mayor = town.politics().mayor.as_ref().map(|it| it.person);
    let is_thinking = mayor.is_some()
        && town
            .politics()
            .campaign
            .as_ref()
            .is_some_and(|it| town.log()[it.opened].minute == town.now());
    let room = rules.nominees.0.saturating_sub(town.nominees().len() + usize::from(is_thinking));
    if room == 0 {
        return;
    }
    let chance = town.dice(Key(0), "sounding out").key();
    let is_sore = |it: &Opinion| {
        it.source == Source::Lived
            && town.content.politics.matter(it.matter).is_some_and(|it| !it.is_good)
    };
    let mut sore = Vec::from_iter(
        town.opinions().all().filter(|(_, it)| is_sore(it)).map(|(person, _)| person),
    );
    sore.sort_by_key(|it| town.people()[*it].key.and(chance));
    sore.truncate(rules.sounded_out.0);
    let mut prospects = [sore, town.some_voters(rules.sounded_out.0, chance)].concat();
    prospects.sort_by_key(|it| town.people()[*it].key);
    prospects.dedup();
    let Some(event) = town.content.events.event(kinds.stood_for_mayor) else { return };
    let keenness = |person: PersonId| {
        let entry = event.possibilities(person, None, IN_MIND, &**town).pop()?;
        Some((person, appraisal(town, &entry)?.score()))
            .filter(|(it, score)| *score > 0.0 && Some(*it) != mayor)
    };
    let mut keen = Vec::from_iter(prospects.into_iter().filter_map(keenness));
    keen.sort_by(|a, b| b.1.total_cmp(&a.1));
    keen.into_iter().take(room).for_each(|(person, _)| bring_it_up(town, person));
}

fn bring_it_up(town: &mut Town<Campaigning>, person: PersonId) {
    let opened = town.politics().campaign.as_ref().map(|it| it.opened);
    town.record(town.entry(town.content.kinds.thought_of_standing, &[person]).because(opened));
}

/// They promise what they most want themselves.
fn draw_up_platform(town: &mut Town<Campaigning>, person: PersonId, stood: Seq) {
    let voter = Voter::of(town, person);
    let by = Politician::Resident(person);
    let requests = voter.wishes().into_iter().filter_map(|(demand, _)| voter.request(demand, None));
    let possible = requests.filter(|(it, _)| {
        town.politics().promise_of(it.demand, by).is_none()
            && town.way_to_meet(it).is_some_and(|it| is_theirs_to_do(town, &it))
    });
    for (request, causes) in
        Vec::from_iter(possible.take(town.content.politics.rules.elections.planks.0))
    {
        let entry = town.entry(town.content.kinds.made_a_promise, &[person]).at(Place::Town);
        let entry =
            town.note(entry.about(About::Demand(request.demand)).because(causes).because([stood]));
        town.edit().politics.promises.push(Promise {
            request,
            by,
            entry,
            petition: None,
            due: None,
        });
    }
}
