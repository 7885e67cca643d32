//! What the taxi does to lives and to the ledger.

use kinstead_economy::{Account, Holder, Medium, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, Cents, PersonId, Seq, Span};
use kinstead_records::Persist;
use kinstead_street::taxi::MOST_STARS;
use kinstead_world_grid::Tile;

use super::naming::on_one_line;
use crate::{Command, Quote, Refusal, Who, World};

/// From wherever a passenger gave up.
const REST_OF_THE_WAY: Span = Span(12);

/// Something that the taxi did. It carries its whole outcome, so a journal replays with no street.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum TaxiDeed {
    Begin,
    End,
    Board(Who),
    /// At their door. `sponsor` is the tile of the business that pays the fare a second time.
    Alight {
        who: Who,
        fare: Cents,
        tip: Cents,
        sponsor: Option<Tile>,
    },
    /// Short of their door.
    Abandon(Who),
    Strike {
        who: Who,
        at: Tile,
        is_fatal: bool,
    },
    Arrest {
        stars: u8,
    },
    /// These two name the tile of the sign's building.
    Watch(Tile),
    Paint {
        at: Tile,
        words: String,
    },
}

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
    #[error("a fare or a tip can be from nothing to {}", TaxiDeed::HIGHEST_FARE)]
    BadFare,
    #[error("there is no {} there", .0.label())]
    NoSign(Medium),
    #[error("a screen pays only once in a shift")]
    AlreadyWatched,
    #[error("a sign needs 1 to {} characters", TaxiDeed::LONGEST_SIGN)]
    BadWords,
    #[error("it costs {price}, and the taxi has earned {earned}")]
    NotEarned { price: Cents, earned: Cents },
}

impl TaxiDeed {
    pub const LONGEST_SIGN: usize = 24;
    pub(crate) const HIGHEST_FARE: Cents = Cents::dollars(10_000);

    pub(crate) fn who_mut(&mut self) -> Option<&mut Who> {
        match self {
            Self::Board(who)
            | Self::Abandon(who)
            | Self::Alight { who, .. }
            | Self::Strike { who, .. } => Some(who),
            _ => None,
        }
    }
}

impl World {
    pub(crate) fn quote_taxi_deed(&self, deed: &TaxiDeed) -> Result<Quote, Refusal> {
        let require = |holds: bool, otherwise| holds.then_some(Cents::ZERO).ok_or(otherwise);
        let price = match deed {
            TaxiDeed::Begin | TaxiDeed::End => Cents::ZERO,
            TaxiDeed::Board(who) => {
                require(self.days.may_ride(self.find(who)?), TaxiRefusal::NotHailing)?
            }
            TaxiDeed::Abandon(who) => {
                require(self.is_riding(self.find(who)?), TaxiRefusal::NotAboard)?
            }
            TaxiDeed::Alight { who, fare, tip, .. } => {
                let sums = Cents::ZERO..=TaxiDeed::HIGHEST_FARE;
                require(sums.contains(fare) && sums.contains(tip), TaxiRefusal::BadFare)?;
                require(self.is_riding(self.find(who)?), TaxiRefusal::NotAboard)?
            }
            TaxiDeed::Strike { who, at, .. } => {
                require(self.map.contains(*at), TaxiRefusal::OffTheMap)?;
                require(self.people.is_of_age(self.find(who)?, self.now()), TaxiRefusal::Child)?
            }
            TaxiDeed::Arrest { stars } => {
                require((1..=MOST_STARS).contains(stars), TaxiRefusal::BadStars)?;
                self.content.tariff.fine_a_star.0 * (*stars).into()
            }
            TaxiDeed::Watch(at) => {
                let screen = self.sign_on(*at, Medium::Screen)?;
                require(!self.was_watched_this_shift(screen), TaxiRefusal::AlreadyWatched)?
            }
            TaxiDeed::Paint { at, words } => self.price_of_painting(*at, words)?,
        };
        Ok(Quote { price, ..Quote::default() })
    }

    /// It must have been [quoted](Self::quote_taxi_deed), at this `price`.
    pub(crate) fn do_taxi_deed(&mut self, deed: &TaxiDeed, price: Cents) -> Result<Seq, Refusal> {
        let kinds = self.content.kinds;
        self.ledger.transfer(Account::Taxi, Account::Outside, price, Purpose::Fares);
        let entry = match deed {
            TaxiDeed::Begin => self.act(kinds.took_the_wheel, &[]),
            TaxiDeed::End => self.act(kinds.ended_shift, &[]),
            TaxiDeed::Board(who) => {
                let person = self.find(who)?;
                self.days.board(person);
                self.act(kinds.hailed_taxi, &[person])
            }
            TaxiDeed::Alight { who, fare, tip, sponsor } => {
                let sponsor = sponsor.and_then(|at| self.open_in(self.map.building_at(at)?));
                self.set_down(self.find(who)?, [*fare, *tip], sponsor)
            }
            TaxiDeed::Abandon(who) => {
                let person = self.find(who)?;
                self.days.walk_on(person, REST_OF_THE_WAY);
                self.act(kinds.left_taxi, &[person])
            }
            TaxiDeed::Strike { who, at, is_fatal } => {
                return Ok(self.strike(self.find(who)?, *at, *is_fatal));
            }
            TaxiDeed::Arrest { .. } => self.act(kinds.driver_arrested, &[]).with_sum(price),
            TaxiDeed::Watch(at) => {
                let (building, pay) = (
                    self.sign_on(*at, Medium::Screen)?,
                    self.content.tariff.signs.pay_for_watching.0,
                );
                self.signs.visit(|it| it.at == Some(building));
                self.ledger.transfer(Account::Outside, Account::Taxi, pay, Purpose::Fares);
                self.act(kinds.watched_screen, &[]).at(self.known_as(building)).with_sum(pay)
            }
            TaxiDeed::Paint { at, words } => {
                let building = self.sign_on(*at, Medium::Storefront)?;
                self.signs.paint(building, on_one_line(words));
                let sum = Some(price).filter(|it| *it > Cents::ZERO);
                Entry { sum, ..self.act(kinds.sign_painted, &[]).at(self.known_as(building)) }
            }
        };
        Ok(self.record(entry))
    }

    pub(crate) fn is_riding(&self, person: PersonId) -> bool {
        self.days.life(person).is_some_and(|it| it.is_riding(self.now()))
    }

    /// By the business in it, or else by its address.
    fn known_as(&self, building: BuildingId) -> Place {
        self.open_in(building).map_or(Place::Building(building), Place::Business)
    }

    fn sign_on(&self, tile: Tile, medium: Medium) -> Result<BuildingId, TaxiRefusal> {
        let is_there = |at: &BuildingId| self.signs.at(*at).is_some_and(|it| it.medium == medium);
        self.map.building_at(tile).filter(is_there).ok_or(TaxiRefusal::NoSign(medium))
    }

    fn was_watched_this_shift(&self, screen: BuildingId) -> bool {
        let commands = self.journal.iter().rev().map(|act| &act.command);
        let is_watching = |command: &Command| match command {
            Command::Taxi(TaxiDeed::Watch(at)) => self.map.building_at(*at) == Some(screen),
            _ => false,
        };
        commands.take_while(|it| **it != Command::Taxi(TaxiDeed::Begin)).any(is_watching)
    }

    /// A sign that is the player's already is repainted for nothing.
    fn price_of_painting(&self, at: Tile, words: &str) -> Result<Cents, TaxiRefusal> {
        let holder = self.signs.at(self.sign_on(at, Medium::Storefront)?).map(|it| &it.holder);
        let (price, earned) =
            (self.content.tariff.signs.price_of_a_storefront.0, self.ledger.balance(Account::Taxi));
        match holder {
            _ if !(1..=TaxiDeed::LONGEST_SIGN).contains(&on_one_line(words).chars().count()) => {
                Err(TaxiRefusal::BadWords)
            }
            Some(Holder::Player(_)) => Ok(Cents::ZERO),
            _ if earned < price => Err(TaxiRefusal::NotEarned { price, earned }),
            _ => Ok(price),
        }
    }

    /// Their household pays what it can.
    fn set_down(
        &mut self,
        person: PersonId,
        [fare, tip]: [Cents; 2],
        sponsor: Option<BusinessId>,
    ) -> Entry {
        self.days.set_down(person);
        let payers = self.custody().adults_with(person);
        let paid = self.ledger.pay_jointly(&payers, Account::Taxi, fare + tip, Purpose::Fares);
        if let Some(sponsor) = sponsor {
            self.ledger.transfer(Account::Business(sponsor), Account::Taxi, fare, Purpose::Fares);
            self.signs.visit(|it| it.medium == Medium::Fare && it.tenant() == Some(sponsor));
        }
        let place = self.activity(person).and_then(|it| it.building).map(|it| self.known_as(it));
        let sum = Some(paid).filter(|it| *it > Cents::ZERO);
        Entry { place, sum, ..self.act(self.content.kinds.rode_taxi, &[person]) }
    }

    fn strike(&mut self, person: PersonId, at: Tile, is_fatal: bool) -> Seq {
        let kinds = self.content.kinds;
        let beside = at.neighbours().into_iter().find_map(|it| self.map.building_at(it));
        let place = beside.map_or(Place::Town, |it| self.known_as(it));
        let act = self.record(
            self.act(if is_fatal { kinds.run_over } else { kinds.knocked_down }, &[person])
                .at(place),
        );
        if is_fatal {
            let death =
                self.record(Entry::new(self.now(), kinds.died, &[person]).at(place).because([act]));
            self.die(person, death);
        } else {
            self.days.send_home(person);
        }
        act
    }
}
