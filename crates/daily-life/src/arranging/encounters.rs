//! Meetings among those who are in one place: on a break, at a venue, or at a party.

use kinstead_foundation::{ActionId, HouseholdId, Key, Minute, PersonId, Span};
use smallvec::SmallVec;

use super::Proposal;
use crate::action::{Setting, Situation};
use crate::engagement::Outcome;
use crate::meeting::Pair;
use crate::scoring::{Distances, Moment, comes_to_mind, rank};
use crate::{
    Activity, DailyContent, DailyLife, Engagement, Location, Motive, ResidentState, TownQueries,
};

/// People look for company among this many who are nearest them in age.
const PEERS: usize = 8;
/// A meeting needs at least this long.
const SHORTEST_MEETING: Span = Span(8);

/// Someone who will be in company, with time for a word.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mingler {
    pub(super) location: Location,
    born: i32,
    person: PersonId,
    household: HouseholdId,
    /// Their place among its members.
    member: usize,
    setting: Setting,
    /// The first and last minutes at which a meeting could begin, and the one that suits them best.
    from: Minute,
    until: Minute,
    prefers: Minute,
    /// A meeting must be over by this minute.
    leaves_by: Minute,
}

impl Mingler {
    /// The first hour at which their meeting could be arranged.
    pub(crate) fn hour_to_arrange(&self) -> Minute {
        (self.from - Span::HOUR - Span::MINUTE).next(Span::HOUR)
    }

    /// By place, and then by age, so that each is among their peers.
    pub(super) fn order(&self) -> u128 {
        let born = self.born.cast_unsigned() ^ 1 << 31;
        u128::from(self.location.number()) << 64
            | u128::from(born) << 32
            | u128::from(self.person.0)
    }
}

impl ResidentState {
    pub(crate) fn is_among_others(&self) -> bool {
        matches!(self.activity.location, Location::Business(_))
            | (self.activity.motive == Motive::Invited)
    }

    /// When they could meet someone where they are, if that is after `now`.
    #[inline(always)]
    pub(crate) fn mingling(
        &self,
        content: &DailyContent,
        member: usize,
        now: Minute,
    ) -> Option<Mingler> {
        if !self.is_among_others() {
            return None;
        }
        self.time_for_company(content, member, now)
            .filter(|it| now < it.until && it.from <= it.until)
    }

    fn time_for_company(
        &self,
        content: &DailyContent,
        member: usize,
        now: Minute,
    ) -> Option<Mingler> {
        let Activity { action, motive, location, departs, arrives, ends, with, failure, .. } =
            self.activity;
        let (action, habits) = (&content.actions[action], &content.rules.habits);
        if self.engagement.is_some() || failure.is_some() || self.is_small() {
            return None;
        }
        let on_duty = Some(self.due).filter(|due| due.sets_out <= departs);
        let (setting, [from, prefers, until, leaves_by]) = match (motive, on_duty) {
            (Motive::Duty | Motive::Choice | Motive::Default, Some(due)) if with.is_none() => {
                let [pause, back] = due.pause(habits)?;
                let fed = arrives.max(pause + habits.minutes_to_eat.0);
                (Setting::Work, [fed, fed, back, back])
            }
            (Motive::Choice, None) if action.is_at(Setting::Venue) => {
                let done = arrives.max(ends - Span(action.duration.0 / 3));
                let leaves_by = (self.free_until() - Span(self.way_home.into()))
                    .min(ends + self.waking_time(ends));
                (Setting::Out, [done, ends, ends + habits.minutes_to_linger.0, leaves_by])
            }
            (Motive::Invited, _) if action.gathering.as_ref()?.has_guests() => {
                let whenever = now + Span((self.profile.key.with(now.0).0 % 60) as i64);
                (Setting::Out, [arrives + SHORTEST_MEETING, whenever, ends, ends])
            }
            _ => return None,
        };
        Some(Mingler {
            born: self.profile.born,
            person: self.person,
            household: self.profile.household,
            until: until.min(leaves_by - SHORTEST_MEETING),
            member,
            location,
            setting,
            from,
            prefers,
            leaves_by,
        })
    }
}

impl DailyLife {
    /// Pairs off a crowd, which is in order of age. Each in turn may go up to a peer whose time there
    /// overlaps their own, if a meeting comes to mind and is worth stopping for.
    pub(super) fn propose_encounters(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        crowd: &[&Mingler],
        proposals: &mut Vec<Proposal>,
    ) {
        // Nobody's own state is read until all have been sent for.
        let households: SmallVec<[_; 32]> =
            crowd.iter().map(|it| &self.households[it.household]).collect();
        let everyone = crowd
            .iter()
            .zip(households)
            .map(|(it, household)| (&household.members()[it.member], &household.house));
        let everyone = everyone.inspect(|(it, _)| it.prefetch_for_a_meeting());
        let mut waiting: SmallVec<[_; 32]> = everyone.map(Some).collect();
        waiting.iter_mut().for_each(|it| *it = it.filter(|(it, _)| it.engagement.is_none()));
        let Some((first, _)) = waiting.iter().flatten().next() else { return };
        let start = first.profile.key.with(self.now.0).0 as usize % crowd.len();
        let among = crowd.len().min(PEERS + 1);
        for own in (start..crowd.len()).chain(0..start) {
            let Some((asker, _)) = waiting[own] else { continue };
            let chance = asker.profile.key.with(!self.now.0);
            let youngest = own.saturating_sub(PEERS / 2).min(crowd.len() - among);
            let first = ((chance.0 >> 24) as u16 as usize * among) >> 16;
            let mut peers = (first..among).chain(0..first).map(|it| youngest + it);
            let found = peers.find_map(|peer| {
                let other = waiting[peer].filter(|_| peer != own)?;
                Some((peer, other, self.minute_for([crowd[own], crowd[peer]])?))
            });
            let Some((peer, (other, their_house), at)) = found else { continue };
            let pair = Pair { content, asker, other, now: at };
            let Some(action) = self.best_meeting(town, pair, crowd[own], chance) else { continue };
            let usual_end = at + content.actions[action].varied_duration(chance);
            let asked = Engagement {
                sets_out: at,
                begins: at,
                ends: usual_end.min(crowd[own].leaves_by).min(crowd[peer].leaves_by),
                motive: Motive::Sociable,
                location: asker.activity.location,
                building: asker.activity.building,
                journey: None,
                with: Some(other.person),
                outcome: Outcome::Gathered,
                action,
            };
            let (own_side, theirs) = pair.ask(their_house, asked, chance);
            waiting[own] = None;
            waiting[peer] = waiting[peer].filter(|_| theirs.is_none());
            proposals.push(Proposal { asker: asker.person, own: own_side, theirs });
        }
    }

    /// When two could meet in the coming hour: as near as may be to when the first of them is done.
    fn minute_for(&self, [a, b]: [&Mingler; 2]) -> Option<Minute> {
        let earliest = a.from.max(b.from).max(self.now + Span::MINUTE);
        let latest = a.until.min(b.until).min(self.now + Span::HOUR);
        (earliest <= latest).then(|| a.prefers.min(b.prefers).clamp(earliest, latest))
    }

    fn best_meeting(
        &self,
        town: &dyn TownQueries,
        pair @ Pair { content, asker, now, .. }: Pair,
        mingler: &Mingler,
        chance: Key,
    ) -> Option<ActionId> {
        let tables = &content.tables;
        let offers = match mingler.location {
            Location::Business(business) => self.venues.get(business)?.offers,
            _ => tables.unfurnished,
        };
        let wants = asker.wants(content, now);
        let situations = 1 << Situation::Unburdened as usize;
        let thought_of = tables.encounters
            & tables.chosen
            & tables.at(mingler.setting)
            & offers
            & asker.profile.able
            & asker.equipped
            & comes_to_mind(tables, wants, Moment { now, sky: town.sky(), situations, chance });
        if thought_of.is_empty() {
            return None;
        }
        let possible = pair.possible(town, thought_of);
        let [best, ..] = rank(tables, (&asker.profile, wants), possible, &Distances::NONE);
        best.action().filter(|_| best.score() >= content.rules.habits.worth_stopping_for.0)
    }
}
