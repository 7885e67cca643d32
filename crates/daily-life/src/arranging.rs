//! Arranging, on the hour, what people of different households will do together.
//!
//! Proposals are made in parallel from a town that stands still, and then accepted one by one in a
//! fixed order. Whoever is engaged by then turns a later one down.

mod calls;
mod encounters;
mod gatherings;

use kinstead_foundation::{PersonId, parallel};

pub(crate) use self::encounters::Mingler;
use crate::{DailyContent, DailyLife, Engagement, Report, TownQueries};

/// A thread is worth waking for so many people who seek company.
const SEEKERS_A_RUN: usize = 400;

/// One person's going up to or calling on another, with the other's answer.
pub(crate) struct Proposal {
    asker: PersonId,
    own: Engagement,
    /// The other's side of it, if they agree.
    theirs: Option<Engagement>,
}

impl DailyLife {
    pub(crate) fn arrange(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        reports: &[Report],
    ) {
        let mut wishers = Vec::from_iter(reports.iter().flat_map(|it| &it.wishers).copied());
        wishers.sort_unstable();
        let mut callers = Vec::new();
        for person in wishers {
            let Some(action) = self.resident_mut(person).and_then(|it| it.wish.take()) else {
                continue;
            };
            match content.actions[action].gathering {
                // Someone who finds no day for it lets it go.
                Some(_) => _ = self.plan_gathering(content, town, person, action),
                None => callers.push((person, action)),
            }
        }
        self.tend_gatherings(content, town);

        let mut minglers = Vec::from_iter(reports.iter().flat_map(|it| &it.minglers));
        minglers.sort_unstable_by_key(|it| it.order());
        let places = Vec::from_iter(minglers.chunk_by(|a, b| a.location == b.location));
        let places_a_run = SEEKERS_A_RUN * places.len() / minglers.len().max(1);
        let encounters = parallel::map_runs(&places, places_a_run, |places| {
            let mut proposals = Vec::new();
            for crowd in places.iter().filter(|it| it.len() > 1) {
                self.propose_encounters(content, town, crowd, &mut proposals);
            }
            proposals
        });
        let calls = parallel::map(&callers, SEEKERS_A_RUN / 4, |(caller, action)| {
            self.propose_call(content, town, *caller, *action)
        });
        for proposal in encounters.into_iter().flatten().chain(Vec::from_iter(calls.flatten())) {
            self.accept(content, &proposal);
        }
    }

    /// Gives both their sides of a meeting, unless either has been engaged since it was proposed. One
    /// who is refused a call stays at home, and is spared a snub.
    pub(crate) fn accept(&mut self, content: &DailyContent, proposal: &Proposal) {
        let Proposal { asker, own, theirs } = proposal;
        let is_free = |person| self.resident(person).is_some_and(|it| it.engagement.is_none());
        let Some(other) = own.with.filter(|other| is_free(*asker) && is_free(*other)) else {
            return;
        };
        self.statistics.meetings.count(theirs.is_some());
        if let Some(theirs) = theirs {
            self.engage(content, other, *theirs);
        }
        if theirs.is_some() || own.journey.is_none() {
            self.engage_asker(content, proposal);
        }
    }

    pub(crate) fn engage_asker(&mut self, content: &DailyContent, proposal: &Proposal) {
        self.engage(content, proposal.asker, proposal.own);
    }

    fn engage(&mut self, content: &DailyContent, person: PersonId, engagement: Engagement) {
        if let Some(resident) = self.resident_mut(person) {
            resident.make_way_for(content, &engagement);
            resident.engagement = Some(engagement);
        }
    }
}
