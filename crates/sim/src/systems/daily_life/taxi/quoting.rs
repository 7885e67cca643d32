//! The dry run of what the taxi does.

use kinstead_economy::{Account, SignHolder, SignKind};
use kinstead_foundation::{BuildingId, Cents};
use kinstead_state::{Command, State, TaxiAction};
use kinstead_street::taxi::MOST_STARS;
use kinstead_world_grid::Tile;

use crate::typed_text::on_one_line;
use crate::{Quote, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TaxiRefusal {
    #[error("only a grown-up who is on their own between two doors can be picked up")]
    NotHailing,
    #[error("that person is not in the taxi")]
    NotAboard,
    #[error("children are never hit")]
    Child,
    #[error("that tile is off the map")]
    OffTheMap,
    #[error("an arrest is for 1 to {MOST_STARS} stars")]
    BadStars,
    #[error("a fare or a tip can be from nothing to {}", TaxiAction::HIGHEST_FARE)]
    BadFare,
    #[error("there is no {} there", .0.label())]
    NoSign(SignKind),
    #[error("a screen pays only once in a shift")]
    AlreadyWatched,
    #[error("a sign needs 1 to {} characters", TaxiAction::LONGEST_SIGN)]
    BadWords,
    #[error("it costs {price}, and the taxi has earned {earned}")]
    NotEarned { price: Cents, earned: Cents },
}

pub(crate) fn quote(state: &State, action: &TaxiAction) -> Result<Quote, Refusal> {
    let require = |holds: bool, otherwise| holds.then_some(Cents::ZERO).ok_or(otherwise);
    let price = match action {
        TaxiAction::Begin | TaxiAction::End => Cents::ZERO,
        TaxiAction::Board(who) => require(
            state.daily_life().may_ride(state.find_resident(who)?),
            TaxiRefusal::NotHailing,
        )?,
        TaxiAction::Abandon(who) => {
            require(state.is_riding(state.find_resident(who)?), TaxiRefusal::NotAboard)?
        }
        TaxiAction::Alight { who, fare, tip, .. } => {
            let sums = Cents::ZERO..=TaxiAction::HIGHEST_FARE;
            require(sums.contains(fare) && sums.contains(tip), TaxiRefusal::BadFare)?;
            require(state.is_riding(state.find_resident(who)?), TaxiRefusal::NotAboard)?
        }
        TaxiAction::Strike { who, at, .. } => {
            require(state.map().contains(*at), TaxiRefusal::OffTheMap)?;
            require(
                state.people().is_of_age(state.find_resident(who)?, state.now()),
                TaxiRefusal::Child,
            )?
        }
        TaxiAction::Arrest { stars } => {
            require((1..=MOST_STARS).contains(stars), TaxiRefusal::BadStars)?;
            state.content().taxi.fine_a_star.0 * (*stars).into()
        }
        TaxiAction::Watch(at) => {
            let screen = sign_on(state, *at, SignKind::Screen)?;
            require(!was_watched_this_shift(state, screen), TaxiRefusal::AlreadyWatched)?
        }
        TaxiAction::Paint { at, words } => price_of_painting(state, *at, words)?,
    };
    Ok(Quote { price, ..Quote::default() })
}

pub(super) fn sign_on(
    state: &State,
    tile: Tile,
    medium: SignKind,
) -> Result<BuildingId, TaxiRefusal> {
    let is_there = |at: &BuildingId| state.signs().at(*at).is_some_and(|it| it.medium == medium);
    state.map().building_at(tile).filter(is_there).ok_or(TaxiRefusal::NoSign(medium))
}

fn was_watched_this_shift(state: &State, screen: BuildingId) -> bool {
    let commands = state.journal().iter().rev().map(|act| &act.command);
    let is_watching = |command: &Command| match command {
        Command::Taxi(TaxiAction::Watch(at)) => state.map().building_at(*at) == Some(screen),
        _ => false,
    };
    commands.take_while(|it| **it != Command::Taxi(TaxiAction::Begin)).any(is_watching)
}

/// A sign that is the player's already is repainted for nothing.
fn price_of_painting(state: &State, at: Tile, words: &str) -> Result<Cents, TaxiRefusal> {
    let holder = state.signs().at(sign_on(state, at, SignKind::Storefront)?).map(|it| &it.holder);
    let price = state.content().taxi.signs.price_of_a_storefront.0;
    let earned = state.ledger().balance(Account::Taxi);
    match holder {
        _ if !(1..=TaxiAction::LONGEST_SIGN).contains(&on_one_line(words).chars().count()) => {
            Err(TaxiRefusal::BadWords)
        }
        Some(SignHolder::Player(_)) => Ok(Cents::ZERO),
        _ if earned < price => Err(TaxiRefusal::NotEarned { price, earned }),
        _ => Ok(price),
    }
}
