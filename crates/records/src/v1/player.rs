//! The player's acts, and their place in a town.

use serde::{Deserialize, Serialize};

use super::*;

/// Something that the player can rename.
#[derive(Serialize, Deserialize)]
pub enum Nameable {
    /// Of anyone, living or dead.
    GivenName(Who),
    FamilyName(Who),
    Town,
    /// The business on a tile, or else the building.
    Place(Tile),
    /// The street that the building on a tile stands in.
    Street(Tile),
    /// The district that a tile lies in.
    District(Tile),
}

/// The player's place in a town. It has no bearing on what happens there.
#[derive(Serialize, Deserialize)]
pub struct Bookmarks {
    pub followed: Vec<PersonId>,
    /// The point looked at in tiles, the distance from it, and the bearing in radians.
    pub camera: Option<[f32; 4]>,
    /// Whoever is being played, in the Home seat.
    pub played: Option<PersonId>,
    /// Whoever was played when that seat was last left.
    pub last_played: Option<PersonId>,
    /// How many of the lessons about lives are still to come.
    pub lessons_left: u8,
    /// Whether finding an incident stops the clock. With none, it does while the player is mayor.
    pub pauses_on_alerts: Option<bool>,
}

/// Enough about a save to list it, without unpacking the town.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub town: String,
    pub minute: Minute,
    pub residents: u64,
}

/// A command that was carried out.
#[derive(Serialize, Deserialize)]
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
#[derive(Serialize, Deserialize)]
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
    /// In per cent, up to `Command::HIGHEST_TAX`.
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
    /// The name is put on one line, and may then have up to `Command::LONGEST_NAME` characters.
    Rename {
        what: Nameable,
        name: String,
    },
    Decree(Decree),
    Taxi(TaxiDeed),
}

/// How a command names a person.
#[derive(Serialize, Deserialize)]
pub enum Who {
    /// This means the same person in every branch of a town.
    Key(Key),
    /// An id, or a whole name in any case with `_` for its spaces.
    Called(String),
}

/// An act of the town hall's. It names remedies, policies and the like by their ids in data.
#[derive(Serialize, Deserialize)]
pub enum Decree {
    /// For the incident that is known on a tile.
    Remedy {
        at: Tile,
        remedy: String,
    },
    Policy(String),
    Inspections(String),
    Borrow(String),
    Set(Setting, u16),
    /// For mayor.
    Stand,
    Resign,
    Retire,
}

/// Something that the taxi did. It carries its whole outcome, so a journal replays with no street.
#[derive(Serialize, Deserialize)]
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

/// What is laid along a stroke. A road takes the place of a lesser one, and never of a greater.
#[derive(Serialize, Deserialize)]
pub enum Paving {
    TwoWay(Road),
    /// A street that runs the way that it is drawn.
    OneWay,
}

#[derive(Serialize, Deserialize)]
pub enum Edit {
    /// `object` is its id in data, and `at` its back left corner.
    Buy {
        object: String,
        at: Cell,
        facing: Facing,
    },
    /// `from` is any cell that the object covers.
    Move {
        from: Cell,
        to: Cell,
        facing: Facing,
    },
    Sell {
        at: Cell,
    },
    /// So many lengths, going right from `from` along a front or back side and forward along any
    /// other. With no `partition`, it knocks down what is there.
    Build {
        from: Edge,
        length: u8,
        partition: Option<Partition>,
    },
    /// These two do the whole room that a cell is in.
    Lay {
        room: Cell,
        floor: Floor,
    },
    Paint {
        room: Cell,
        paint: u8,
    },
}

#[derive(Serialize, Deserialize)]
pub struct NewFamily {
    pub surname: String,
    /// The first is an adult, and heads it. Anyone young enough is the child of the first, and of
    /// their spouse; anyone else just lives with them.
    pub members: Vec<Described>,
    /// Whether the first two are a married couple.
    pub married: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Described {
    pub given: String,
    pub sex: Sex,
    pub age: u8,
    pub looks: Looks,
    pub traits: Traits,
}
