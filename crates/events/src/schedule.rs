//! When each resident's events next get their chance.
//!
//! For every person, event and year of life, the seed fixes an endless scatter of points, each with
//! an hour of the year and a *mark*, one point on average to each unit of mark. The event happens
//! at a point if its yearly rate at that hour is above the mark, which makes it a Poisson process
//! of exactly that rate. Only the few points under a ceiling on the rate are ever generated
//! (thinning).
//!
//! The points do not depend on the ceiling or on when it was worked out. So the schedule is derived
//! state that is never saved, and a change in one part of a life moves no dice in another.

use std::cmp::Reverse;
use std::ops::Range;

use kinstead_foundation::{DenseMap, Minute, PagedVec, PersonId, Span};

use crate::{Event, EventCandidate, EventContent, Fact, PersonFacts};

/// When events happen unless they are marked `any_hour`.
const WAKING_HOURS: Range<usize> = 8..22;

/// Nothing is planned more than a year ahead, so a wheel of this many hours never laps itself.
const WHEEL_HOURS: usize = 361 * 24;

/// The coming candidates of every resident.
#[derive(Clone, Debug, Default)]
pub struct EventSchedule {
    years: DenseMap<PersonId, YearAhead>,
    /// Who wakes in each hour, and who once would have, who is skipped.
    wheel: PagedVec<usize, Vec<PersonId>>,
    dirty: Vec<PersonId>,
}

/// What is left of one person's year of life.
#[derive(Clone, Debug, Default)]
struct YearAhead {
    /// The events that may yet happen in the year, latest first.
    candidates: Vec<EventCandidate>,
    birthday: Option<Minute>,
}

impl EventSchedule {
    /// Notes that someone has arrived or gone, or that a steady fact of theirs may have changed.
    pub fn mark_dirty(&mut self, person: PersonId) {
        self.dirty.push(person);
    }

    /// Plans the rest of the year afresh for everyone who was marked dirty.
    pub fn replan(&mut self, content: &EventContent, facts: &impl PersonFacts) {
        self.dirty.sort_unstable();
        self.dirty.dedup();
        for person in self.dirty.drain(..) {
            if facts.fact(person, Fact::Resident) == 0.0 {
                self.years.remove(person);
                continue;
            }
            let year = self.years.or_default(person);
            let before = year.next();
            year.plan(person, content, facts);
            if let Some(next) = year.next().filter(|next| Some(*next) != before) {
                self.wheel.slot(bucket(next)).push(person);
            }
        }
    }

    /// The first hour after `now` in which someone may wake, or `limit` if that comes sooner.
    pub fn next_due(&self, now: Minute, limit: Minute) -> Minute {
        let hours =
            std::iter::successors(Some(now.next(Span::HOUR)), |hour| Some(*hour + Span::HOUR));
        let is_busy =
            |hour: &Minute| self.wheel.get(bucket(*hour)).is_some_and(|due| !due.is_empty());
        hours.take_while(|hour| *hour < limit).find(is_busy).unwrap_or(limit)
    }

    /// Moves what is due now into the buffers, in an order that does not depend on any id.
    pub fn take_due(
        &mut self,
        facts: &impl PersonFacts,
        candidates: &mut Vec<EventCandidate>,
        birthdays: &mut Vec<PersonId>,
    ) {
        let due = facts.now();
        while due.opens(Span::HOUR)
            && let Some(person) = self.wheel.slot(bucket(due)).pop()
        {
            let current = self.years.get_mut(person).filter(|year| year.next() == Some(due));
            let Some(year) = current else { continue };
            while let Some(candidate) = year.candidates.pop_if(|candidate| candidate.minute == due)
            {
                candidates.push(candidate);
            }
            if year.birthday.take_if(|birthday| *birthday == due).is_some() {
                birthdays.push(person);
                self.dirty.push(person);
            }
            if let Some(next) = year.next() {
                self.wheel.slot(bucket(next)).push(person);
            }
        }
        candidates.sort_by_key(|it| (it.turn, facts.key(it.subject), it.mark.map(f32::to_bits)));
        birthdays.sort_by_key(|person| facts.key(*person));
    }
}

impl YearAhead {
    fn next(&self) -> Option<Minute> {
        self.candidates.last().map(|candidate| candidate.minute).or(self.birthday)
    }

    fn plan(&mut self, subject: PersonId, content: &EventContent, facts: &impl PersonFacts) {
        let now = facts.now();
        let born = facts.born(subject);
        let key = facts.key(subject);
        let age = i64::from((now - born).whole_years());
        let last_birthday = born + Span::YEAR * age;
        let birthday = last_birthday + Span::YEAR;

        self.birthday = Some(birthday);
        self.candidates.clear();
        for event in &content.events {
            let mut propose = |minute, mark| {
                if now < minute && minute <= birthday {
                    self.candidates.push(EventCandidate {
                        minute,
                        turn: event.turn,
                        subject,
                        mark,
                    });
                }
            };
            if let Some((state, delay)) = event.after
                && let Some(active) = facts.active_state(subject, state)
            {
                let due = (active.since + delay - Span::MINUTE).next(Span::HOUR);
                let retry = |tried: &Minute| {
                    Some(*tried + Span::MONTH).filter(|it| event.retries && *it <= birthday)
                };
                std::iter::successors(Some(due), retry).for_each(|minute| propose(minute, None));
            }
            let ceiling = event.ceiling(subject, facts);
            if ceiling == 0.0 {
                continue;
            }
            let mut dice = facts.seed().dice(key.with(-1), event.key, age);
            let mut mark = dice.exponential();
            while mark < ceiling {
                let hours = hours_of(event);
                let day = Span::DAY * dice.below(360) as i64;
                let hour = Span::HOUR * (hours.start + dice.below(hours.len())) as i64;
                let minute = last_birthday - last_birthday.within(Span::DAY) + day + hour;
                // The hours before the moment of the birthday belong to the other end of the year.
                propose(
                    if minute <= last_birthday { minute + Span::YEAR } else { minute },
                    Some(mark),
                );
                mark += dice.exponential();
            }
        }
        self.candidates.sort_unstable_by_key(|candidate| Reverse(candidate.minute));
    }
}

fn bucket(hour: Minute) -> usize {
    hour.count(Span::HOUR).rem_euclid(WHEEL_HOURS as i64) as usize
}

fn hours_of(event: &Event) -> Range<usize> {
    if event.any_hour { 0..24 } else { WAKING_HOURS }
}
