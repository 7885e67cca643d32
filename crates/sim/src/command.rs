//! Everything that a player can do to a town.

mod who;

use kinstead_civic::Objection;
use kinstead_daily_life::{Cell, Edit, Failure, MOST_ORDERS, Misfit, Order};
use kinstead_foundation::{BlueprintId, Cents, ObjectId, PersonId, Seq};
use kinstead_genealogy::{FamilyFlaw, NewFamily};
use kinstead_records::Persist;
use kinstead_world_grid::{Amenity, Fixture, HomeForm, Obstacle, Paving, Tile, Use, Works, Zone};

pub use self::who::Who;
use crate::seams::{Bearer, Remodelling, presence};
use crate::{Act, Decree, Nameable, TaxiDeed, TaxiRefusal, World};

/// One act of the player's. It names tiles, keys and content ids, which mean the same in any branch
/// of a town.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Command {
    /// Along the longer axis first, then round one corner.
    BuildRoad {
        from: Tile,
        to: Tile,
        paving: Paving,
    },
    /// Signals, a roundabout or a bus stop, on a road.
    Fit {
        at: Tile,
        fixture: Fixture,
    },
    BuildCarPark {
        at: Tile,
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
    Zone {
        at: Tile,
        zone: Zone,
    },
    BuildPark {
        at: Tile,
    },
    BuildPlant {
        at: Tile,
    },
    Bulldoze {
        at: Tile,
    },
    /// In per cent, up to [`Command::HIGHEST_TAX`].
    Tax(u8),
    /// Queues an action, by its id in data. `item` is a cell of the furniture to use for it.
    Order {
        who: Who,
        action: String,
        with: Option<Who>,
        item: Option<Cell>,
    },
    /// `place` is 0 for what they are doing, and 1 for the first order waiting.
    Cancel {
        who: Who,
        place: u8,
    },
    /// These two change someone's home, at their household's expense.
    Remodel {
        who: Who,
        edit: Edit,
    },
    Undo {
        who: Who,
    },
    CreateFamily(NewFamily),
    /// The name is put on one line, and may then have up to [`Command::LONGEST_NAME`] characters.
    Rename {
        what: Nameable,
        name: String,
    },
    Decree(Decree),
    Taxi(TaxiDeed),
}

impl Command {
    pub const HIGHEST_TAX: u8 = 20;
    pub const LONGEST_NAME: usize = 60;
}

/// What a command would cost, and whom it would hurt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quote {
    pub price: Cents,
    pub displaced: Vec<PersonId>,
    pub laid_off: Vec<PersonId>,
    /// Who would be left with no road to work, and lose the job unless one is laid this month. Only
    /// an [estimate](World::estimate) names them.
    pub stranded: Vec<PersonId>,
    /// How many lots and buildings would be left without power.
    pub darkened: usize,
    /// The trade of the business that would open.
    pub trade: Option<BlueprintId>,
    /// The furniture that nobody could get to any more.
    pub cut_off: Vec<ObjectId>,
}

/// Why a command cannot be carried out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    Obstacle(#[from] Obstacle),
    #[error("it costs {price}, and the treasury has {funds}")]
    TooDear { price: Cents, funds: Cents },
    #[error("the tax can be from 0 to {}", Command::HIGHEST_TAX)]
    TaxTooHigh,
    #[error("{0}")]
    Unknown(String),
    #[error("the town needs no trade in particular; choose one")]
    NothingNeeded,
    #[error(transparent)]
    Impossible(#[from] Failure),
    #[error("no more than {MOST_ORDERS} orders can wait")]
    QueueFull,
    #[error("there is nothing there to cancel")]
    NothingToCancel,
    #[error(transparent)]
    Misfit(#[from] Misfit),
    #[error("it costs {price}, and the household has {savings}")]
    BeyondMeans { price: Cents, savings: Cents },
    #[error("the household has no home")]
    Homeless,
    #[error("nothing has been changed here today")]
    NothingToUndo,
    #[error(transparent)]
    Family(#[from] FamilyFlaw),
    #[error("a name needs 1 to {} characters", Command::LONGEST_NAME)]
    BadName,
    #[error(transparent)]
    Objection(#[from] Objection),
    #[error(transparent)]
    Taxi(#[from] TaxiRefusal),
}

impl World {
    /// The dry run: exactly what [`execute`](Self::execute) would charge or refuse.
    pub fn quote(&self, command: &Command) -> Result<Quote, Refusal> {
        self.prepare(command).map(|(quote, _)| quote)
    }

    /// Carries out a command, journals it and returns its log entry. A refused one changes nothing.
    pub fn execute(&mut self, command: &Command) -> Result<Seq, Refusal> {
        let (quote, deed) = self.prepare(command)?;
        self.keep_checkpoint();
        let (command, rules) = (self.with_keys(command), self.content.fingerprint);
        let act = match deed {
            Deed::Works(works) => self.carry_out_works(works, &quote),
            Deed::Tax(rate) => self.set_tax(rate),
            Deed::Order(person, order) => self.direct(person, |days| days.order(person, order)),
            Deed::Cancel(person, place) => self.direct(person, |days| days.cancel(person, place)),
            Deed::Remodel(remodelling) => self.remodel(*remodelling),
            Deed::Family(family) => self.create_family(family),
            Deed::Rename(bearer, name) => self.rename(bearer, name),
            Deed::Decree(decree) => self.decree(decree)?,
            Deed::Taxi(deed) => self.do_taxi_deed(deed, quote.price)?,
        };
        self.journal.push(Act { minute: self.now(), command, entry: act, rules });
        self.settle();
        Ok(act)
    }

    /// The change to the map that a command would make, if it is possible.
    pub(crate) fn works_of(&self, command: &Command) -> Option<Works> {
        if let Ok((_, Deed::Works(works))) = self.prepare(command) { Some(works) } else { None }
    }

    fn prepare<'a>(&self, command: &'a Command) -> Result<(Quote, Deed<'a>), Refusal> {
        let works = |works, trade| Ok((self.quote_works(works, trade)?, Deed::Works(works)));
        let free = |deed| Ok((Quote::default(), deed));
        let remodel = |who, edit| {
            let (quote, remodelling) = self.quote_remodelling(self.find(who)?, edit)?;
            Ok((quote, Deed::Remodel(Box::new(remodelling))))
        };
        match command {
            &Command::BuildRoad { from, to, paving } => {
                works(Works::Road { from, to, paving }, None)
            }
            &Command::Fit { at, fixture } => works(Works::Fixture { at, fixture }, None),
            &Command::BuildCarPark { at } => {
                works(Works::Building { at, used_as: Use::Amenity(Amenity::CarPark) }, None)
            }
            &Command::BuildHome { at, form } => {
                works(Works::Building { at, used_as: Use::Home(form) }, None)
            }
            Command::BuildWorkplace { at, trade } => {
                let trade = self.trade_called(trade.as_deref())?;
                let used_as = Use::Workplace(presence(self.content.trades.all[trade].premises));
                works(Works::Building { at: *at, used_as }, Some(trade))
            }
            &Command::Zone { at, zone } => works(Works::Lot { at, zone }, None),
            &Command::BuildPark { at } => works(Works::Park { at }, None),
            &Command::BuildPlant { at } => works(Works::Plant { at }, None),
            &Command::Tax(rate) if rate <= Command::HIGHEST_TAX => free(Deed::Tax(rate)),
            Command::Tax(_) => Err(Refusal::TaxTooHigh),
            &Command::Bulldoze { at } => works(Works::Clearance { at }, None),
            Command::Order { who, action, with, item } => {
                let (person, with) =
                    (self.find(who)?, with.as_ref().map(|it| self.find(it)).transpose()?);
                let order = Order {
                    action: self.content.daily.names.find(action).map_err(Refusal::Unknown)?,
                    with,
                    item: *item,
                };
                self.check_order(person, order)?;
                free(Deed::Order(person, order))
            }
            Command::Cancel { who, place } => match (self.find(who)?, usize::from(*place)) {
                (person, place) if place <= self.days.orders(person).len() => {
                    free(Deed::Cancel(person, place))
                }
                _ => Err(Refusal::NothingToCancel),
            },
            Command::Remodel { who, edit } => remodel(who, Some(edit)),
            Command::Undo { who } => remodel(who, None),
            Command::CreateFamily(family) => {
                family.check()?;
                free(Deed::Family(family))
            }
            Command::Rename { what, name } => {
                let (bearer, name) = self.check_name(what, name)?;
                free(Deed::Rename(bearer, name))
            }
            Command::Decree(decree) => Ok((self.quote_decree(decree)?, Deed::Decree(decree))),
            Command::Taxi(deed) => Ok((self.quote_taxi_deed(deed)?, Deed::Taxi(deed))),
        }
    }

    /// The command with everyone in it named by key, as the journal keeps it.
    fn with_keys(&self, command: &Command) -> Command {
        let mut command = command.clone();
        let named = match &mut command {
            Command::Order { who, with, .. } => [Some(who), with.as_mut()],
            Command::Cancel { who, .. } | Command::Remodel { who, .. } | Command::Undo { who } => {
                [Some(who), None]
            }
            Command::Rename {
                what: Nameable::GivenName(who) | Nameable::FamilyName(who), ..
            } => [Some(who), None],
            Command::Taxi(deed) => [deed.who_mut(), None],
            Command::CreateFamily(family) => {
                family.key = Some(self.key_for(family));
                [None, None]
            }
            _ => [None, None],
        };
        for who in named.into_iter().flatten() {
            *who = self.find_anyone(who).map_or(who.clone(), |person| self.who(person));
        }
        command
    }
}

/// A command that has been checked, with everything that it names found.
enum Deed<'a> {
    Works(Works),
    Tax(u8),
    Order(PersonId, Order),
    Cancel(PersonId, usize),
    Remodel(Box<Remodelling>),
    Family(&'a NewFamily),
    Rename(Bearer, String),
    Decree(&'a Decree),
    Taxi(&'a TaxiDeed),
}
