//! What everyone does all day, and the rooms, things and feelings that they do it with.
//!
//! - An [`Action`] is something to do, defined in data; the [`Repertoire`] is all of them. An
//!   [`Activity`] is one person's doing of one, in [`Step`]s. Its end is their next *turn*.
//! - A *want* is how hard a [`Need`] presses, from 0 to 100. Wants change at steady rates between
//!   turns, so they cost nothing until someone reads them.
//! - On a turn the player's [`Order`]s come first, then [`Duty`], and then the *brain*, which
//!   scores whatever is on offer and comes to mind.
//! - A *hearth* is a household's everyday state: its larder, its *haunt* for each [`Counter`] that
//!   actions go to, and an *envelope* of money set aside for each.
//! - [`Feelings`] are one-way and come of meetings. [`Ties`] are the friendships and feuds that the
//!   log knows of.
//! - A [`Plan`] is the inside of a building, and [`Things`] are what people carry about.
//!
//! [`Days`] holds all that changes. This crate knows nothing of roads or of the ledger: it asks
//! the [`Town`].

mod action;
mod action_set;
mod activity;
mod days;
mod diary;
mod duty;
mod feelings;
mod hearth;
mod interior;
mod life;
mod minding;
mod mood;
mod needs;
mod orders;
mod repertoire;
mod rides;
mod rules;
mod site;
mod terms;
mod things;
mod ties;
mod town;
mod turn;
mod usage;
mod wheel;

pub use action::{Action, Counter, Pose, Spending};
pub use activity::{Activity, Failure, Journey, Mode, Motive, Step};
pub use days::Days;
pub use diary::{Diary, Recollection};
pub use duty::{Duty, DutyKind, Week};
pub use feelings::{Feeling, Feelings, MeetingPlace};
pub use hearth::{Haunt, Hearth, Housekeeping};
pub use interior::{
    Cell, Cells, Edge, Edit, Facing, Finish, Floor, Furnishings, Interior, Interiors, Item, Misfit,
    ObjectKind, PAINTS, Part, Partition, Plan, Quarter, RoomKind, Surface,
};
pub use life::{Circumstances, Life, MINDED_UNTIL, Weighed};
pub use minding::{Housemate, mind_small_children};
pub use mood::{MoodCause, mood_of};
pub use needs::{Need, Wants};
pub use orders::{MOST_ORDERS, Order};
pub use repertoire::{Repertoire, Vocabulary};
pub use site::{Furniture, Place};
pub use things::{MOST_CARRIED, Thing, Things};
pub use ties::{Bond, Tie, Ties};
pub use town::{Sky, Till, Town, TownHooks};
pub use usage::Usage;
