//! When each resident's events next get their chance.
//!
//! For every person, event and year of life, the seed fixes an endless scatter of points, each with an
//! hour of the year and a *mark*, one point on average to each unit of mark. The event happens at a
//! point if its yearly rate at that hour is above the mark, which makes it a Poisson process of exactly
//! that rate. Only the few points under a ceiling on the rate are ever generated (thinning).
//!
//! The points do not depend on the ceiling or on when it was worked out. So the schedule is derived
//! state that is never saved, and a change in one part of a life moves no dice in another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use kinstead_foundation::{DenseMap, Minute, PersonId, Span};

use crate::{Candidate, Catalogue, Event, Fact, Lives};

/// When events happen unless they are marked `any_hour`.
const WAKING_HOURS: Range<usize> = 8..22;

/// The coming candidates of every resident.
#[derive(Clone, Debug, Default)]
pub struct Schedule {
    years: DenseMap<PersonId, YearAhead>,
    /// Each person's next wake-up, and stale ones, which are skipped.
    wake_ups: BinaryHeap<Reverse<(Minute, PersonId)>>,
    stirred: Vec<PersonId>,
}

/// What is left of one person's year of life.
#[derive(Clone, Debug, Default)]
struct YearAhead {
    /// Latest first.
    candidates: Vec<Candidate>,
    birthday: Option<Minute>,
}

impl Schedule {
    /// Notes that someone has arrived or gone, or that a steady fact of theirs may have changed.
    pub fn stir(&mut self, person: PersonId) {
        self.stirred.push(person);
    }

    /// Plans the rest of the year afresh for everyone who was stirred.
    pub fn replan(&mut self, catalogue: &Catalogue, lives: &impl Lives) {
        self.stirred.sort_unstable();
        self.stirred.dedup();
        for person in self.stirred.drain(..) {
            if lives.fact(person, Fact::Resident) == 0.0 {
                self.years.remove(person);
                continue;
            }
            let year = self.years.or_default(person);
            let before = year.next();
            year.plan(person, catalogue, lives);
            if let Some(next) = year.next().filter(|next| Some(*next) != before) {
                self.wake_ups.push(Reverse((next, person)));
            }
        }
    }

    /// No candidate or birthday comes before this.
    pub fn next_due(&self) -> Option<Minute> {
        self.wake_ups.peek().map(|Reverse((minute, _))| *minute)
    }

    /// Moves what is due now into the buffers, in an order that does not depend on any id.
    pub fn take_due(
        &mut self,
        lives: &impl Lives,
        candidates: &mut Vec<Candidate>,
        birthdays: &mut Vec<PersonId>,
    ) {
        let now = lives.now();
        while self.next_due().is_some_and(|due| due <= now)
            && let Some(Reverse((due, person))) = self.wake_ups.pop()
        {
            let current = self.years.get_mut(person).filter(|year| year.next() == Some(due));
            let Some(year) = current else { continue };
            while let Some(candidate) = year.candidates.pop_if(|candidate| candidate.minute == due)
            {
                candidates.push(candidate);
            }
            if year.birthday.take_if(|birthday| *birthday == due).is_some() {
                birthdays.push(person);
                self.stirred.push(person);
            }
            self.wake_ups.extend(year.next().map(|next| Reverse((next, person))));
        }
        candidates.sort_by_key(|it| (it.turn, lives.key(it.subject), it.mark.map(f32::to_bits)));
        birthdays.sort_by_key(|person| lives.key(*person));
    }
}

impl YearAhead {
    fn next(&self) -> Option<Minute> {
        self.candidates.last().map(|candidate| candidate.minute).or(self.birthday)
    }

    fn plan(&mut self, subject: PersonId, catalogue: &Catalogue, lives: &impl Lives) {
        let (now, born, key) = (lives.now(), lives.born(subject), lives.key(subject));
        let age = i64::from((now - born).whole_years());
        let last_birthday = born + Span::YEAR * age;
        let birthday = last_birthday + Span::YEAR;

        self.birthday = Some(birthday);
        self.candidates.clear();
        for event in &catalogue.events {
            let mut propose = |minute, mark| {
                if now < minute && minute <= birthday {
                    self.candidates.push(Candidate { minute, turn: event.turn, subject, mark });
                }
            };
            if let Some((state, delay)) = event.after
                && let Some(held) = lives.held(subject, state)
            {
                let due = (held.since + delay - Span::MINUTE).next(Span::HOUR);
                let retry = |tried: &Minute| {
                    Some(*tried + Span::MONTH).filter(|it| event.insists && *it <= birthday)
                };
                std::iter::successors(Some(due), retry).for_each(|minute| propose(minute, None));
            }
            let ceiling = event.ceiling(subject, lives);
            if ceiling == 0.0 {
                continue;
            }
            let mut dice = lives.seed().dice(key.with(-1), event.key, age);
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

fn hours_of(event: &Event) -> Range<usize> {
    if event.any_hour { 0..24 } else { WAKING_HOURS }
}
