//! What the taxi does to lives and to the ledger.

mod quoting;

use kinstead_content::Content;
use kinstead_economy::{Account, Purpose, SignKind};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, Cents, PersonId, Seq};
use kinstead_state::{State, TaxiAction};
use kinstead_world_grid::Tile;

pub use self::quoting::TaxiRefusal;
pub(crate) use self::quoting::quote;
use self::quoting::sign_on;
use crate::Refusal;
use crate::consequence::Consequence;
use crate::town::{Town, system};
use crate::typed_text::on_one_line;

system!(TaxiActions changes daily_life, ledger, signs);

/// The action must have been [quoted](quote), at this `price`.
pub(crate) fn carry_out(
    town: &mut Town<TaxiActions>,
    action: &TaxiAction,
    price: Cents,
) -> Result<Seq, Refusal> {
    let Content { kinds, taxi: tariff, .. } = town.content;
    town.edit().ledger.transfer(Account::Taxi, Account::Outside, price, Purpose::Fares);
    let entry = match action {
        TaxiAction::Begin => town.act(kinds.took_the_wheel, &[]),
        TaxiAction::End => town.act(kinds.ended_shift, &[]),
        TaxiAction::Board(who) => {
            let person = town.find_resident(who)?;
            town.edit().daily_life.board_taxi(person);
            town.act(kinds.hailed_taxi, &[person])
        }
        TaxiAction::Alight { who, fare, tip, sponsor } => {
            let person = town.find_resident(who)?;
            let sponsor = sponsor.and_then(|at| town.business_in(town.map().building_at(at)?));
            set_down(town, person, *fare, *tip, sponsor)
        }
        TaxiAction::Abandon(who) => {
            let person = town.find_resident(who)?;
            town.edit().daily_life.abandon_ride(person, tariff.time_to_walk_on());
            town.act(kinds.left_taxi, &[person])
        }
        TaxiAction::Strike { who, at, is_fatal } => {
            let person = town.find_resident(who)?;
            return Ok(strike(town, person, *at, *is_fatal));
        }
        TaxiAction::Arrest { .. } => town.act(kinds.driver_arrested, &[]).with_sum(price),
        TaxiAction::Watch(at) => {
            let building = sign_on(town, *at, SignKind::Screen)?;
            let pay = tariff.signs.pay_for_watching.0;
            town.edit().signs.visit(|it| it.at == Some(building));
            town.edit().ledger.transfer(Account::Outside, Account::Taxi, pay, Purpose::Fares);
            town.act(kinds.watched_screen, &[]).at(place_of(town, building)).with_sum(pay)
        }
        TaxiAction::Paint { at, words } => {
            let building = sign_on(town, *at, SignKind::Storefront)?;
            town.edit().signs.give_to_player(building, on_one_line(words));
            let sum = Some(price).filter(|it| *it > Cents::ZERO);
            Entry { sum, ..town.act(kinds.sign_painted, &[]).at(place_of(town, building)) }
        }
    };
    Ok(town.record(entry))
}

/// The passenger's household pays what it can.
fn set_down(
    town: &mut Town<TaxiActions>,
    person: PersonId,
    fare: Cents,
    tip: Cents,
    sponsor: Option<BusinessId>,
) -> Entry {
    let payers = town.custody().adults_with(person);
    let Sections { daily_life, ledger, signs } = town.edit();
    daily_life.finish_ride(person);
    let paid = ledger.pay_jointly(&payers, Account::Taxi, fare + tip, Purpose::Fares);
    if let Some(sponsor) = sponsor {
        ledger.transfer(Account::Business(sponsor), Account::Taxi, fare, Purpose::Fares);
        signs.visit(|it| it.medium == SignKind::Fare && it.tenant() == Some(sponsor));
    }
    let place = town.activity(person).and_then(|it| it.building).map(|it| place_of(town, it));
    let sum = Some(paid).filter(|it| *it > Cents::ZERO);
    Entry { place, sum, ..town.act(town.content.kinds.rode_taxi, &[person]) }
}

fn strike(town: &mut Town<TaxiActions>, person: PersonId, at: Tile, is_fatal: bool) -> Seq {
    let kinds = &town.content.kinds;
    let beside = at.neighbours().into_iter().find_map(|it| town.map().building_at(it));
    let place = beside.map_or(Place::Town, |it| place_of(town, it));
    let entry = town.act(if is_fatal { kinds.run_over } else { kinds.knocked_down }, &[person]);
    let act = town.record(entry.at(place));
    if is_fatal {
        let entry = town.entry(kinds.died, &[person]).at(place).because([act]);
        let cause = town.record(town.with_cause_of_death(entry));
        town.queue(Consequence::Die { person, cause });
    } else {
        town.edit().daily_life.send_home(person);
    }
    act
}

/// A building is known by the business in it, or else by its address.
fn place_of(state: &State, building: BuildingId) -> Place {
    state.business_in(building).map_or(Place::Building(building), Place::Business)
}
