//! One of every kind of file that a player keeps, as each release writes it.

mod contents;

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::fs;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use kinstead_history::{self as history, HistorySettings};
use kinstead_script::Script;
use kinstead_session::{BoardFile, SaveStore};
use kinstead_sim::classic::{Board, Move};
use kinstead_sim::taxi::TaxiShift;
use kinstead_sim::{Account, Data, FolderStorage, Save, Seed, Seq, Span, World};

pub use self::contents::contents;
use crate::play::{DATA, found};

pub const SAVE: &str = "town";
pub const REPLAY: &str = "town.shift";
pub const BOARD: &str = "board";
/// The save's [`inventory`].
pub const INVENTORY: &str = "town.txt";
/// Beside a save, its [`contents`].
pub const CONTENTS: &str = "contents.txt";
pub const SHARE_CODE: &str = "board.txt";
pub const HISTORY: &str = "history";
/// These two, and the client's `settings.json`, are typed and not generated.
pub const COMMANDS: &str = "commands.txt";
pub const MOD: &str = "mod";

/// It holds a folder for each version. Longer games are in folders within that, each with its
/// [`SAVE`], [`CONTENTS`], [`COMMANDS`] and [`MOD`].
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("fixtures")
}

/// Writes those that are generated, into a folder that has only those that are typed.
pub fn write(folder: &Path) -> Result<(), Box<dyn Error + Send + Sync>> {
    let data = Data::load(Some(&folder.join(MOD)))?;
    let shelf = SaveStore::new(FolderStorage(folder.into()));
    let mut world = found(&data, 1, 60);
    let start = world.now();
    let commands = fs::read_to_string(folder.join(COMMANDS))?;
    for (line, at, command) in Script::parse(&commands, world.content())?.0 {
        world.advance(start + at - world.now());
        world.execute(&command).map_err(|refusal| format!("{COMMANDS}, line {line}: {refusal}"))?;
    }
    world.advance(Span::MONTH);
    let mut shift = TaxiShift::begin(&mut world, false)?;
    shift.drive_on_autopilot(&mut world, TaxiShift::STEPS);
    let name = shelf.store_shift(&shift.replay().verify(&world)?, false, &[])?;
    // Nothing reads a shift's card, and some file systems respell a name that has accents.
    fs::remove_file(folder.join(format!("{name}.png")))?;
    fs::rename(folder.join(format!("{name}.shift")), folder.join(REPLAY))?;

    fs::write(folder.join(INVENTORY), inventory(&world)?)?;
    fs::write(folder.join(CONTENTS), contents(&world))?;
    let mut save = Save::new(world);
    save.bookmarks.followed.extend(save.world.households().residents().take(1));
    shelf.store(SAVE, &save)?;

    let mut board = Board::new(20261022, "São Tomé");
    board.play(Move::Month)?;
    shelf.store_board(&mut BoardFile::new(BOARD.into()), &board)?;
    fs::remove_file(folder.join(".lock"))?;
    fs::write(folder.join(SHARE_CODE), board.to_code())?;

    let recipe = HistorySettings { seed: Seed(1), people: 250, years: 1, jobs: NonZeroUsize::MIN };
    history::generate(&DATA, recipe, folder.join(HISTORY), || {})?;
    Ok(())
}

/// What a town holds, in terms that no change of format or wording alters.
pub fn inventory(world: &World) -> Result<String, std::fmt::Error> {
    let mut page = format!("{} at minute {}\n", world.name(), world.now().0);
    writeln!(page, "{} lives, {} acts", world.people().persons().len(), world.journal().len())?;
    writeln!(page, "treasury {}", world.ledger().balance(Account::Treasury).0)?;
    for person in world.households().residents() {
        let it = &world.people()[person];
        let savings = world.ledger().balance(Account::Person(person));
        let home = world.households().home_of(person).map(|it| world.map()[it].tile);
        let home = home.map(|tile| [tile.x, tile.y]);
        writeln!(page, "{}: born {}, has {}, lives at {home:?}", it.name, it.born.0, savings.0)?;
    }
    for (_, business) in world.businesses().open() {
        writeln!(page, "{}", business.name)?;
    }
    let mut entries = BTreeMap::<&str, usize>::new();
    for (_, entry) in world.log().since(Seq(0)) {
        *entries.entry(world.content().events.kind_names.name(entry.kind)).or_default() += 1;
    }
    entries.iter().try_for_each(|(kind, count)| writeln!(page, "{kind} {count}"))?;
    Ok(page)
}
