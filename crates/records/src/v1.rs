//! Format 1, as 0.1.0 wrote it. **Frozen**: players have files in this format, so nothing here may
//! be added, removed, reordered or resized. It refers to no type of the game's, so that no change
//! elsewhere can do so either.

mod careers;
mod civic;
mod daily_life;
mod economy;
mod history;
mod interiors;
mod log;
mod map;
mod people;
mod player;
mod shifts;
mod town;
mod units;

pub use self::careers::*;
pub use self::civic::*;
pub use self::daily_life::*;
pub use self::economy::*;
pub use self::history::*;
pub use self::interiors::*;
pub use self::log::*;
pub use self::map::*;
pub use self::people::*;
pub use self::player::*;
pub use self::shifts::*;
pub use self::town::*;
pub use self::units::*;

/// A save, but for its summary, its glossary and its checkpoints. Each field is the section of that
/// name.
pub struct Save {
    pub town: Town,
    pub people: People,
    pub elsewhere: Elsewhere,
    pub households: Households,
    pub states: States,
    pub ties: Ties,
    pub days: Days,
    pub interiors: Interiors,
    pub log: Log,
    pub map: Map,
    pub businesses: Businesses,
    pub workforce: Workforce,
    pub records: Careers,
    pub schools: Schools,
    pub students: Students,
    pub ledger: Ledger,
    pub markets: Markets,
    pub arrears: Arrears,
    pub signs: Signs,
    pub census: Census,
    pub civic: Civic,
    pub journal: Vec<Act>,
    pub bookmarks: Bookmarks,
}
