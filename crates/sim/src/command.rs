//! Everything that a player can do to a town.

use kinstead_economy::{Account, Purpose};
use kinstead_events::{Entry, Origin, Place};
use kinstead_foundation::{BlueprintId, Cents, PersonId, Seq};
use kinstead_world_grid::{HomeForm, Obstacle, Tile, Use, Works};
use serde::{Deserialize, Serialize};

use crate::{Act, World};

/// One act of the player's. It names tiles and content ids, which mean the same in any branch of a
/// town.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Along the longer axis first, then round one corner.
    BuildRoad {
        from: Tile,
        to: Tile,
    },
    BuildHome {
        at: Tile,
        form: HomeForm,
    },
    /// With no `trade`, whichever the town is most short of.
    BuildWorkplace {
        at: Tile,
        trade: Option<String>,
    },
    Bulldoze {
        at: Tile,
    },
}

/// What a command would cost, and whom it would hurt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub price: Cents,
    pub displaced: Vec<PersonId>,
    pub laid_off: Vec<PersonId>,
    /// The trade of the business that would open.
    pub trade: Option<BlueprintId>,
}

/// Why a command cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Obstacle(#[from] Obstacle),
    #[error("it costs {price}, and the treasury has {funds}")]
    TooDear { price: Cents, funds: Cents },
    #[error("{0}")]
    UnknownTrade(String),
    #[error("the town needs no trade in particular; choose one")]
    NothingNeeded,
}

impl Command {
    fn works(&self) -> Works {
        match *self {
            Self::BuildRoad { from, to } => Works::Road { from, to },
            Self::BuildHome { at, form } => Works::Building { at, used_as: Use::Home(form) },
            Self::BuildWorkplace { at, .. } => Works::Building { at, used_as: Use::Workplace },
            Self::Bulldoze { at } => Works::Clearance { at },
        }
    }
}

impl World {
    /// The dry run: exactly what [`execute`](Self::execute) would charge or refuse.
    pub fn quote(&self, command: &Command) -> Result<Quote, Refusal> {
        let trade = match command {
            Command::BuildWorkplace { trade: Some(name), .. } => {
                Some(self.content.trades.names.find(name).map_err(Refusal::UnknownTrade)?)
            }
            Command::BuildWorkplace { trade: None, .. } => {
                Some(self.most_needed_trade().ok_or(Refusal::NothingNeeded)?)
            }
            _ => None,
        };
        let price = self.map.quote(command.works(), &self.content.town)?;
        let funds = self.ledger.balance(Account::Treasury);
        if price > funds {
            return Err(Refusal::TooDear { price, funds });
        }

        let mut quote = Quote { price, displaced: Vec::new(), laid_off: Vec::new(), trade };
        if let Command::Bulldoze { at } = command
            && let Some(building) = self.map.building_at(*at)
        {
            let households = self.households.living_in(building).iter();
            quote
                .displaced
                .extend(households.flat_map(|household| &self.households[*household].members));
            quote.laid_off.extend(
                self.businesses
                    .tenant(building)
                    .into_iter()
                    .flat_map(|it| self.workforce.staff(it)),
            );
        }
        Ok(quote)
    }

    /// Carries out a command, journals it and returns its log entry. A refused one changes nothing.
    pub fn execute(&mut self, command: &Command) -> Result<Seq, Refusal> {
        let Quote { price, trade, .. } = self.quote(command)?;
        let (now, kinds) = (self.now(), self.content.kinds);
        self.journal.push(Act {
            minute: now,
            command: command.clone(),
            rules: self.content.fingerprint,
        });
        self.ledger.transfer(Account::Treasury, Account::Outside, price, Purpose::Construction);

        let removes_road = matches!(command, Command::Bulldoze { at } if self.map.is_road(*at));
        let building = self.map.carry_out(command.works(), now);
        let kind = match command {
            Command::BuildRoad { .. } => kinds.road_laid,
            Command::BuildHome { .. } | Command::BuildWorkplace { .. } => kinds.built,
            Command::Bulldoze { .. } if building.is_some() => kinds.bulldozed,
            Command::Bulldoze { .. } if removes_road => kinds.road_removed,
            Command::Bulldoze { .. } => kinds.land_cleared,
        };
        let (origin, place, sum) = (Origin::Player, building.map(Place::Building), Some(price));
        let act = self.record(Entry { origin, place, sum, ..Entry::new(now, kind, &[]) });

        match (command, building, trade) {
            (Command::Bulldoze { .. }, Some(building), _) => self.evacuate(building, act),
            (_, Some(building), Some(trade)) => {
                self.open_business((trade, 1), building, self.find_founder(trade, building), act);
            }
            (_, Some(home), None) => self.fill_home(home, act),
            _ => self.check_every_way(act),
        }
        self.settle();
        Ok(act)
    }
}
