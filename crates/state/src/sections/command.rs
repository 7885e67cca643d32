//! Everything that a player can do to a town, as the journal keeps it.

use kinstead_civic::Setting;
use kinstead_daily_life::{Cell, Improvement, InteriorEdit};
use kinstead_foundation::{Cents, Key, Minute, Seq};
use kinstead_genealogy::NewFamily;
use kinstead_government::Lever;
use kinstead_records::Persist;
use kinstead_world_grid::{Fixture, HomeForm, Paving, Tile, Zone};

use super::Clothes;

/// A command that was carried out.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Act {
    pub minute: Minute,
    pub command: Command,
    /// The entry that says so.
    pub entry: Seq,
    /// The rules and content that it was made under.
    pub rules: Key,
}

/// One act of the player's. It names tiles, keys and content ids, which mean the same in any branch
/// of a town.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Command {
    /// The road runs along the longer axis first, then round one corner.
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
    /// With no `trade`, builds whichever the town is most short of.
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
    /// Sets the income tax in per cent, up to [`Command::HIGHEST_TAX`].
    Tax(u8),
    /// Queues an action, by its id in data. `item` is a cell of the furniture to use for it.
    Order {
        who: PersonRef,
        action: String,
        with: Option<PersonRef>,
        item: Option<Cell>,
    },
    /// `place` is 0 for what they are doing, and 1 for the first order waiting.
    Cancel {
        who: PersonRef,
        place: u8,
    },
    /// Changes someone's home, at their household's expense.
    Remodel {
        who: PersonRef,
        edit: InteriorEdit,
    },
    /// Takes back the last change to someone's home, and refunds it.
    Undo {
        who: PersonRef,
    },
    CreateFamily(NewFamily),
    /// The name is put on one line, and may then have up to [`Command::LONGEST_NAME`] characters.
    Rename {
        what: RenameTarget,
        name: String,
    },
    Decree(Decree),
    Taxi(TaxiAction),
    /// Makes a choice for someone, in a decision that they are about to settle.
    Choose {
        who: PersonRef,
        decision: String,
        /// Its [key](crate::State::option_key).
        option: Key,
    },
    /// Makes someone's household the played one. Kin of the last one who live elsewhere come to town.
    Play(Option<PersonRef>),
    /// Answers a decision of someone in the played household, or brings one up with its answer.
    Decide {
        who: PersonRef,
        decision: String,
        option: OptionRef,
    },
    /// Chooses what someone in the played household wears, when they are not at work.
    Dress {
        who: PersonRef,
        clothes: Clothes,
    },
    /// Sets a challenge, by its id in data, for someone in the played household and their descendants.
    Challenge {
        who: PersonRef,
        challenge: String,
    },
    /// Builds onto a house that someone's household owns, or changes its upstairs or its garden.
    Improve {
        who: PersonRef,
        work: Improvement,
    },
    Govern(Measure),
    Politics(PoliticalAct),
}

/// A step in a campaign, or an answer to a petition. A demand is named by its id in data.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum PoliticalAct {
    /// Enters the next election, without taking office before it.
    Run,
    /// [Stands](Decree::Stand) as a member of the played household.
    StandAs(PersonRef),
    /// Promises what is being petitioned for or, failing that, makes it a pledge of the campaign.
    Promise(String),
    /// Does what was petitioned for or promised. The journal keeps the command that does it.
    Grant(String),
    Refuse(String),
}

/// A change to the budget or the law. An ordinance is named by its id in data, and is for the district
/// of a tile or, with none, for the town.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Measure {
    Set(Lever, u8),
    Enact { ordinance: String, at: Option<Tile> },
    Repeal { ordinance: String, at: Option<Tile> },
    IssueBonds(Cents),
}

/// How a command names an option of a decision.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum OptionRef {
    /// This means the same option in every branch of a town.
    Key(Key),
    /// Enough of its words to tell it from the others.
    Words(Vec<String>),
}

/// How a command names a person.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Who)]
pub enum PersonRef {
    /// This means the same person in every branch of a town.
    Key(Key),
    /// An id, or a whole name as a [`NameQuery`](crate::NameQuery) matches it.
    Called(String),
}

/// Something that the player can rename.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Nameable)]
pub enum RenameTarget {
    /// The given name of anyone, living or dead.
    GivenName(PersonRef),
    FamilyName(PersonRef),
    Town,
    /// The business on a tile, or else the building.
    Place(Tile),
    /// The street that the building on a tile stands in.
    Street(Tile),
    /// The district that a tile lies in.
    District(Tile),
}

/// An act of the town hall's. It names remedies, policies and the like by their ids in data.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum Decree {
    /// Orders a remedy for the incident that is known on a tile.
    Remedy {
        at: Tile,
        remedy: String,
    },
    Policy(String),
    Inspections(String),
    Borrow(String),
    Set(Setting, u16),
    /// Takes office at once in open play, and otherwise enters the next election.
    Stand,
    Resign,
    Retire,
}

/// Something that the taxi did. It carries its whole outcome, so a journal replays with no street.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = TaxiDeed)]
pub enum TaxiAction {
    Begin,
    End,
    Board(PersonRef),
    /// Sets the passenger down at their door. `sponsor` is the tile of the business that pays the fare a second time.
    Alight {
        who: PersonRef,
        fare: Cents,
        tip: Cents,
        sponsor: Option<Tile>,
    },
    /// Leaves the passenger short of their door.
    Abandon(PersonRef),
    Strike {
        who: PersonRef,
        at: Tile,
        is_fatal: bool,
    },
    Arrest {
        stars: u8,
    },
    /// Stands at the screen on the building on this tile.
    Watch(Tile),
    /// Puts words on the storefront of the building on this tile.
    Paint {
        at: Tile,
        words: String,
    },
}

impl Command {
    pub const HIGHEST_TAX: u8 = 20;
    pub const LONGEST_NAME: usize = 60;
}

impl TaxiAction {
    pub const LONGEST_SIGN: usize = 24;
    pub const HIGHEST_FARE: Cents = Cents::dollars(10_000);

    pub fn who_mut(&mut self) -> Option<&mut PersonRef> {
        match self {
            Self::Board(who)
            | Self::Abandon(who)
            | Self::Alight { who, .. }
            | Self::Strike { who, .. } => Some(who),
            _ => None,
        }
    }
}
