//! Whether an event's effects are possible, and what they need.

mod homes;

use kinstead_careers::{CourseKind, Opening};
use kinstead_daily_life::Bond;
use kinstead_economy::Account;
use kinstead_events::{
    About, Effect, Entry, Event, Fact, FirmEffect, PersonFacts, Place, Reach, RoleBinding,
    RoleSearch,
};
use kinstead_foundation::{
    BlueprintId, BuildingId, BusinessId, Cents, CourseId, Key, PersonId, Span,
};
use kinstead_state::State;

use crate::consequence::Arranged;
use crate::entries::about_job;

/// An application or an offer is acted on within this time, or not at all.
const OFFERS_STAND: Span = Span(31 * Span::DAY.0);

/// Each way in which an event could happen: one for each vacancy if it is to apply for one and, for the
/// player to choose from, one for each course, home or trade.
pub(crate) fn arrangements(
    state: &State,
    effects: &[Effect],
    entry: Entry,
    reach: Reach,
) -> impl Iterator<Item = Entry> {
    let ways = effects.iter().find_map(|it| ways_to(state, *it, &entry, reach));
    ways.unwrap_or_else(|| vec![entry])
        .into_iter()
        .filter_map(|it| Some(arrange(state, effects, it)?.0))
}

/// The first of an event's effects that is not possible.
pub(crate) fn impossible_effect(
    state: &State,
    effects: &[Effect],
    entry: &Entry,
) -> Option<Effect> {
    let savings = state.ledger().balance(Account::Person(entry.people[0]));
    effects.iter().copied().find(|effect| {
        let other = entry.people[effect.other().map_or(0, kinstead_events::Role::index)];
        !is_possible(state, *effect, entry, other, savings, &mut Arranged::default())
    })
}

fn ways_to(state: &State, effect: Effect, entry: &Entry, reach: Reach) -> Option<Vec<Entry>> {
    let subject = entry.people[0];
    let jobs = |openings: Vec<Opening>| {
        openings.into_iter().map(|it| about_job(entry.clone(), it)).collect()
    };
    let courses = |kind| {
        let open = state.content().careers.courses_open_to(kind, state.careers().of(subject));
        open.into_iter().map(|it| entry.clone().about(About::Course(it))).collect()
    };
    let at = |homes: &mut dyn Iterator<Item = BuildingId>| {
        homes.map(|it| entry.clone().at(Place::Building(it))).collect()
    };
    Some(match (effect, reach) {
        (Effect::Home(effect), _) => {
            at(&mut homes::candidates(state, effect, subject, reach)?.into_iter())
        }
        (Effect::MoveAnywhere, Reach::InMind(_)) => at(&mut state.homes_viewed(subject)),
        (Effect::Apply, Reach::InMind(_)) => jobs(state.find_openings(subject)),
        (_, Reach::InMind(_)) => return None,
        (Effect::Apply, _) => jobs(state.all_openings(subject)),
        (Effect::GoToCollege, _) => courses(CourseKind::College),
        (Effect::TakeEveningCourse, _) => courses(CourseKind::Evening),
        (Effect::MoveOut | Effect::MoveAnywhere, _) => at(&mut state.homes_to_let(Key(0))),
        (Effect::FoundBusiness, _) => {
            let venture = |(trade, premises)| {
                entry
                    .clone()
                    .at(Place::Building(premises))
                    .about(About::Trade(state.key_of_trade(trade)))
            };
            state.ventures().into_iter().map(venture).collect()
        }
        _ => return None,
    })
}

/// Checks that every effect is possible, finds what they need, and notes the details in
/// `entry`.
pub(crate) fn arrange(
    state: &State,
    effects: &[Effect],
    mut entry: Entry,
) -> Option<(Entry, Arranged)> {
    let subject = entry.people[0];
    let mut savings = state.ledger().balance(Account::Person(subject));
    let mut arranged = Arranged::default();
    let careers = &state.content().careers;
    let wage_in = |worker, job: Opening| state.going_pay(worker, job).wage(careers, job.rank);
    let event = state.content().events.event(entry.kind);
    if event.and_then(Event::first_role) == Some(RoleBinding::Search(RoleSearch::Suitors)) {
        entry.place = state.first_met([subject, entry.people[1]]);
    }
    for effect in effects.iter().copied() {
        let other = effect.other().map_or(subject, |role| entry.people[role.index()]);
        if let Effect::Home(effect) = effect {
            let homes::Details { building, sum, about } = homes::arrange(state, effect, &entry)?;
            arranged.dwelling = Some(building);
            entry = Entry { sum, about, ..entry.at(Place::Building(building)) };
        } else if !is_possible(state, effect, &entry, other, savings, &mut arranged) {
            return None;
        }
        match effect {
            Effect::Pay(sum) | Effect::Send(sum, _) => {
                savings -= *entry.sum.insert(sum.min(savings))
            }
            Effect::Receive(sum) => savings += *entry.sum.insert(sum),
            Effect::TakeJob | Effect::ChangeJob => {
                let opening = arranged.opening?;
                let studies = state
                    .careers()
                    .of(subject)
                    .diplomas_toward(&state.content().careers, opening.rank);
                entry = about_job(entry, opening)
                    .with_sum(wage_in(subject, opening))
                    .because(studies.chain(state.workforce().position_created_by(opening)));
            }
            Effect::Apply => {
                let opening = arranged.opening?;
                let owner = opening.business.and_then(|it| state.businesses()[it].owner);
                entry = about_job(entry, opening).with_sum(wage_in(subject, opening));
                entry.people.extend(owner.filter(|_| entry.people.len() == 1));
            }
            Effect::OfferJob(_) => entry = about_job(entry, arranged.opening?),
            Effect::FoundBusiness => {
                let (trade, premises) = arranged.venture?;
                entry = entry
                    .at(Place::Building(premises))
                    .about(About::Trade(state.key_of_trade(trade)));
            }
            Effect::MoveOut
            | Effect::MoveHouse
            | Effect::MoveSomewhereCheaper
            | Effect::MoveAnywhere => {
                entry.place = arranged.dwelling.map(Place::Building);
                if effect == Effect::MoveSomewhereCheaper {
                    let rents = [
                        state.housing_cost(state.households().id_of(subject)?),
                        state.rent(arranged.dwelling?),
                    ];
                    let share = state.fact(subject, Fact::RentShare).round() as usize;
                    entry = entry.with_sum(rents[0] - rents[1]).with_count(share);
                }
            }
            Effect::WorkPartTime(is_part_time) => {
                let post = state.workforce().post(subject)?;
                let wage = post.pay.with_part_time(is_part_time).wage(careers, post.opening.rank);
                entry = about_job(entry, post.opening).with_sum(wage);
            }
            Effect::Firm(_) => entry.place = state.business_of(subject).map(Place::Business),
            Effect::TakeOver { pays, .. } => {
                let business = state.business_of(other)?;
                let sum =
                    Some(state.price_of_business(business)).filter(|it| pays && *it > Cents::ZERO);
                entry = Entry { sum, ..entry.at(Place::Business(business)) };
            }
            Effect::Die => {
                entry =
                    state.with_cause_of_death(Entry { place: state.home_place(subject), ..entry })
            }
            Effect::Court(_) | Effect::Befriend(_) | Effect::FallOutWith(_) => {
                entry.place = state.first_met([subject, other]);
            }
            Effect::LeaveJob if let Some(post) = state.workforce().post(subject) => {
                entry = about_job(entry, post.opening);
            }
            Effect::GoToCollege | Effect::TakeEveningCourse | Effect::DropOut => {
                let present = state.students().of(subject).map(|study| study.course);
                entry.about = arranged.course.or(present).map(About::Course);
            }
            _ => {}
        }
    }
    Some((entry, arranged))
}

/// Here the things that must never happen are refused, whatever the data says. What the effect
/// needs is put in `arranged`.
fn is_possible(
    state: &State,
    effect: Effect,
    entry: &Entry,
    other: PersonId,
    savings: Cents,
    arranged: &mut Arranged,
) -> bool {
    let subject = entry.people[0];
    let now = state.now();
    let people = state.people();
    let is_adult = people[subject].is_adult(now);
    let are_couple = people.partner(subject) == Some(other);
    let post = state.workforce().post(subject);
    let study = state.students().of(subject);
    match effect {
        _ if !state.households().is_resident(other) => false,
        Effect::Court(_) => people.may_court(subject, other, now),
        Effect::Marry(_) => are_couple && people.spouse(subject).is_none(),
        Effect::Separate(_) => are_couple,
        Effect::MoveInWith(_) => is_adult && !state.households().live_together(subject, other),
        Effect::Conceive(_) => {
            people.may_conceive(subject, other, now) && state.pregnancy(subject).is_none()
        }
        Effect::GiveBirth { .. } => {
            state.pregnancy(subject).is_some() && people.may_give_birth(subject, now)
        }
        Effect::Befriend(_) | Effect::FallOutWith(_) if are_couple => false,
        Effect::Befriend(_) => state.ties().may_tie(subject, other, Bond::Friend),
        Effect::FallOutWith(_) => state.ties().may_tie(subject, other, Bond::Rival),
        Effect::Forget(_) => state.ties().between(subject, other).is_some(),
        Effect::Apply | Effect::OfferJob(_) | Effect::TakeJob | Effect::ChangeJob => {
            arranged.opening = find_job(state, effect, entry, other);
            arranged.opening.is_some()
        }
        Effect::FoundBusiness => {
            arranged.venture = find_venture(state, entry);
            arranged.venture.is_some()
        }
        Effect::MoveAnywhere => {
            let present = state.households().home_of(subject);
            arranged.dwelling =
                find_home(state, entry).filter(|it| is_adult && Some(*it) != present);
            arranged.dwelling.is_some()
        }
        Effect::GoToCollege => {
            arranged.course = find_course(state, entry, CourseKind::College);
            let in_town =
                || state.nearest_business(subject, state.indexes().colleges.iter().copied());
            let has_a_way = state.can_commute_out(subject) || in_town().is_some();
            is_adult && has_a_way && study.is_none() && post.is_none() && arranged.course.is_some()
        }
        Effect::TakeEveningCourse => {
            arranged.course = find_course(state, entry, CourseKind::Evening);
            is_adult && study.is_none() && arranged.course.is_some()
        }
        Effect::DropOut => study.is_some(),
        Effect::MoveSomewhereCheaper => {
            arranged.dwelling = state.find_cheaper_dwelling(subject);
            arranged.dwelling.is_some()
        }
        Effect::MoveOut => {
            arranged.dwelling = find_home(state, entry);
            let alone = state.custody().with_family(subject).len()
                == state.households().members_with(subject).len();
            is_adult && !alone && arranged.dwelling.is_some()
        }
        Effect::MoveHouse => {
            arranged.dwelling = state.find_dwelling_nearer_work(subject);
            arranged.dwelling.is_some()
        }
        Effect::LeaveTown | Effect::NameHeir(_) => is_adult,
        Effect::WorkPartTime(is_part_time) => {
            post.is_some_and(|it| it.pay.is_part_time != is_part_time)
        }
        Effect::Home(effect) => homes::arrange(state, effect, entry).is_some(),
        Effect::Firm(effect) => {
            state.business_of(subject).is_some_and(|it| can_manage(state, it, effect))
        }
        Effect::TakeOver { .. } => {
            state.business_of(other).is_some_and(|it| state.can_take_over(subject, it))
        }
        Effect::Send(sum, _) => sum <= savings,
        Effect::Die
        | Effect::Start(..)
        | Effect::End(..)
        | Effect::Warm(..)
        | Effect::LeaveJob
        | Effect::Pay(_)
        | Effect::Receive(_) => true,
    }
}

fn can_manage(state: &State, id: BusinessId, effect: FirmEffect) -> bool {
    let business = &state.businesses()[id];
    match effect {
        FirmEffect::RaisePrices | FirmEffect::CutPrices => {
            state.moved_price(id, effect == FirmEffect::RaisePrices).is_some()
        }
        FirmEffect::RaisePay | FirmEffect::CutPay => {
            let premium = state.workforce().moved_premium(
                &state.content().careers,
                id,
                effect == FirmEffect::RaisePay,
            );
            premium.is_some() && state.workforce().positions(id).len() > 1
        }
        FirmEffect::GrowBusiness => {
            business.size < state.largest_size_in(business.building, business.blueprint)
                && state.ledger().balance(Account::Business(id)) > Cents::ZERO
        }
        FirmEffect::ShrinkBusiness => business.size > 1,
        FirmEffect::CloseBusiness => true,
    }
}

/// The home that an entry is about, or else the one that its subject would take.
fn find_home(state: &State, entry: &Entry) -> Option<BuildingId> {
    match entry.place {
        Some(Place::Building(home)) => (state.empty_dwellings(home) > 0).then_some(home),
        _ => state.find_dwelling(entry.people[0]),
    }
}

/// The course that an entry is about, or else the one that its subject would take.
fn find_course(state: &State, entry: &Entry, kind: CourseKind) -> Option<CourseId> {
    match entry.about {
        Some(About::Course(course)) => Some(course),
        _ => state.choose_course(entry.people[0], kind),
    }
}

/// The job that an entry is about or follows from, or else the best that the `worker` can find.
fn find_job(state: &State, effect: Effect, entry: &Entry, worker: PersonId) -> Option<Opening> {
    let post = state.workforce().post(worker);
    let is_free = state.people()[worker].is_adult(state.now())
        && effect != if post.is_some() { Effect::TakeJob } else { Effect::ChangeJob }
        && state.business_of(worker).is_none()
        && !state.students().is_at_college(&state.content().careers, worker);
    let has = |it: &Entry, test: fn(&Effect) -> bool| {
        state.content().events.kinds[it.kind].effects.iter().any(test)
    };
    let earlier = recent_causes(state, entry).find(|it| {
        it.people.contains(&worker)
            && has(it, |it| matches!(it, Effect::Apply | Effect::OfferJob(_)))
    });
    let opening = match (effect, earlier) {
        _ if !is_free => None,
        _ if entry.about.is_some() => state.opening_in(entry, worker),
        (Effect::Apply, _) | (Effect::TakeJob | Effect::ChangeJob, None) => {
            state.find_openings(worker).first().copied()
        }
        // An application that has gone to an owner waits for their answer.
        (Effect::TakeJob | Effect::ChangeJob, Some(it))
            if it.subject() == Some(worker) && it.people.len() > 1 =>
        {
            None
        }
        (_, earlier) => state.opening_in(earlier?, worker),
    };
    opening.filter(|it| post.is_none_or(|post| post.opening.business != it.business))
}

/// The trade and the premises that an entry is about or follows from, if its subject can still open there.
fn find_venture(state: &State, entry: &Entry) -> Option<(BlueprintId, BuildingId)> {
    let venture = |it: &Entry| match (it.about?, it.place?) {
        (About::Trade(trade), Place::Building(premises)) => {
            Some((state.trade_with(trade)?, premises))
        }
        _ => None,
    };
    let founder = entry.people[0];
    venture(entry).or_else(|| recent_causes(state, entry).find_map(venture)).filter(
        |&(trade, premises)| {
            state.map()[premises].demolished.is_none()
                && state.business_in(premises).is_none()
                && state.is_free_to_own(founder, premises)
                && state.founders_job(trade, founder).is_some()
        },
    )
}

/// The latest first.
fn recent_causes<'a>(state: &'a State, entry: &Entry) -> impl Iterator<Item = &'a Entry> {
    let since = state.log().first_from(state.now() - OFFERS_STAND);
    entry.causes.iter().rev().take_while(move |it| **it >= since).map(|it| &state.log()[*it])
}
