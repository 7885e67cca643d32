//! What each effect of an event does.

use kinstead_daily_life::Bond;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{ActiveState, Effect, HomeEffect, LifeMoment};
use kinstead_foundation::{BuildingId, Cents, PersonId, Seq};
use kinstead_state::State;

use crate::consequence::{Arranged, Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Effects changes people, active_states, ties, students, ledger, daily_life);

pub(crate) fn apply(
    town: &mut Town<Effects>,
    effect: Effect,
    cast: &[PersonId],
    arranged: Arranged,
    cause: Seq,
) {
    let now = town.now();
    let subject = cast[0];
    let other = effect.other().map_or(subject, |role| cast[role.index()]);
    let couple = [subject, other];
    let to = arranged.dwelling.map_or(Destination::Away, Destination::Dwelling);
    match effect {
        Effect::Die => town.queue(Consequence::Die { person: subject, cause }),
        Effect::Court(_) => {
            town.edit().ties.remove(subject, other);
            town.edit().people.begin_courtship(couple, now, cause);
            for (beloved, rival) in [(subject, other), (other, subject)] {
                for admirer in town.admirers(beloved) {
                    town.announce(LifeMoment::LostOutInLove, admirer, Some(rival), Some(cause));
                }
            }
        }
        Effect::Marry(_) => town.queue(Consequence::Marry { couple, cause }),
        Effect::Separate(_) => town.queue(Consequence::Separate { couple, cause }),
        Effect::MoveInWith(_) if town.people().partner(subject) == Some(other) => {
            town.queue(Consequence::SetUpHome { couple, cause });
        }
        Effect::MoveInWith(_) => {
            town.queue(Consequence::moving(
                Movers::FamilyOf(subject),
                Destination::With(other),
                cause,
            ));
        }
        Effect::Conceive(_) => {
            let state = town.content.events.pregnant;
            town.edit()
                .active_states
                .start(subject, ActiveState { state, since: now, cause, with: Some(other) });
        }
        Effect::GiveBirth { babies } => {
            town.queue(Consequence::GiveBirth { mother: subject, babies, cause })
        }
        Effect::Start(state, _) => {
            let with = cast.iter().copied().find(|it| *it != other);
            town.edit().active_states.start(other, ActiveState { state, since: now, cause, with });
            let kind = &town.content.events.states[state];
            if kind.needs_a_doctor {
                town.queue(Consequence::JoinWaitingList {
                    person: other,
                    is_urgent: kind.urgent,
                    cause,
                });
            }
        }
        Effect::End(state, _) => town.edit().active_states.end(other, |held| held == state),
        Effect::Befriend(_) => town.edit().ties.add(subject, other, Bond::Friend, cause),
        Effect::FallOutWith(_) => town.edit().ties.add(subject, other, Bond::Rival, cause),
        Effect::Forget(_) => town.edit().ties.remove(subject, other),
        Effect::Warm(_, points) => {
            let daily = &town.content.daily;
            town.edit().daily_life.warm(daily, couple, points.into());
        }
        Effect::TakeJob | Effect::ChangeJob => {
            if let Some(opening) = arranged.opening {
                town.queue(Consequence::TakeJob { person: subject, opening, cause });
            }
        }
        // What comes of these two is for the events that follow them.
        Effect::Apply | Effect::OfferJob(_) => {}
        Effect::FoundBusiness => {
            if let Some((trade, premises)) = arranged.venture {
                town.queue(Consequence::FoundBusiness { founder: subject, trade, premises, cause });
            }
        }
        Effect::GoToCollege | Effect::TakeEveningCourse => {
            if let Some(course) = arranged.course {
                town.edit().students.enrol(subject, course, cause);
            }
        }
        Effect::DropOut => _ = town.edit().students.leave(subject),
        Effect::LeaveJob => town.queue(Consequence::LeaveJob { person: subject, cause }),
        Effect::MoveHouse | Effect::MoveSomewhereCheaper | Effect::MoveAnywhere => {
            town.queue(Consequence::moving(Movers::HouseholdOf(subject), to, cause));
        }
        Effect::MoveOut | Effect::LeaveTown => {
            town.queue(Consequence::moving(Movers::FamilyOf(subject), to, cause))
        }
        Effect::WorkPartTime(is_part_time) => {
            town.queue(Consequence::SetHours { person: subject, is_part_time })
        }
        Effect::NameHeir(_) => {
            town.queue(Consequence::MakeWill { person: subject, heir: other, cause })
        }
        Effect::TakeOver { pays, .. } => town.queue(Consequence::TransferBusiness {
            to: subject,
            from: other,
            is_sold: pays,
            cause,
        }),
        Effect::Firm(effect) => {
            if let Some(business) = town.business_of(subject) {
                town.queue(Consequence::Manage { business, effect, cause });
            }
        }
        Effect::Home(effect) => {
            if let Some(building) = arranged.dwelling {
                town.queue(of_a_home(town, effect, subject, building, cause));
            }
        }
        Effect::Pay(sum) => spend(town, subject, Account::Outside, sum),
        Effect::Send(sum, _) => spend(town, subject, Account::Person(other), sum),
        Effect::Receive(sum) => {
            town.edit().ledger.transfer(
                Account::Outside,
                Account::Person(subject),
                sum,
                Purpose::Fortune,
            );
        }
    }
}

fn of_a_home(
    state: &State,
    effect: HomeEffect,
    person: PersonId,
    building: BuildingId,
    cause: Seq,
) -> Consequence {
    match effect {
        HomeEffect::BuyHome => Consequence::BuyHome { buyer: person, building, cause },
        HomeEffect::BuyToLet => Consequence::BuyToLet { buyer: person, building, cause },
        HomeEffect::SellHome => Consequence::SellHome { seller: person, cause },
        HomeEffect::ListSpareHome => Consequence::ListSpareHome { owner: person, building, cause },
        HomeEffect::MoveIntoSpareHome => Consequence::moving(
            Movers::Party(state.movers_with(person)),
            Destination::Dwelling(building),
            cause,
        ),
        HomeEffect::AddStorey => Consequence::AddStorey { owner: person },
        HomeEffect::BuyFurniture => Consequence::BuyFurniture { buyer: person, cause },
        HomeEffect::WearOutFurniture => Consequence::WearOutFurniture { person },
    }
}

fn spend(town: &mut Town<Effects>, person: PersonId, payee: Account, at_most: Cents) {
    let payer = Account::Person(person);
    let sum = at_most.min(town.ledger().balance(payer));
    town.edit().ledger.transfer(payer, payee, sum, Purpose::Fortune);
}
