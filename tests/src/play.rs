//! Setting up towns to test. The players who can be let loose on them are in the modules below.

mod board;
mod home;
mod mayor;
mod office;
mod politics;
mod random;

use std::fs;
use std::sync::LazyLock;

use kinstead_script::Script;
use kinstead_sim::civic::Setting;
use kinstead_sim::{
    Command, Data, DataError, Decree, Entry, Past, PersonId, Refusal, Save, Seed, Seq, Span, Tile,
    TownSetup, World,
};
use kinstead_stories::StoryContent;

pub use self::board::{grown_board, rich_board};
pub use self::home::{HomeMove, any_home_move, order};
pub use self::mayor::govern_for_a_month;
pub use self::office::{Mayor, decree, remedy_for};
pub use self::politics::{
    attempt, build_around, heed_the_town, middle, raze_half_the_homes, run_people_down,
};
pub use self::random::{Aim, Move, any_stroke, any_town, moves};

/// The built-in content.
pub static DATA: LazyLock<Data> =
    LazyLock::new(|| Data::load(None).expect("the built-in content compiles"));

pub static STORY_CONTENT: LazyLock<StoryContent> =
    LazyLock::new(|| StoryContent::load(&DATA).expect("the built-in story content compiles"));

/// One town after four years, which are lived once for all the tests that read or copy it. What
/// takes decades to show is checked by the soak.
pub static LIVED: LazyLock<World> = LazyLock::new(|| {
    let mut world = town(1, 1000);
    world.advance(Span::YEAR * 4);
    world
});

/// A town of about so many people from a generated pool; bare land for 0.
pub fn town(seed: u64, people: usize) -> World {
    found(&DATA, seed, people)
}

/// A [`town`] with other content.
pub fn found(data: &Data, seed: u64, people: usize) -> World {
    World::found(data, &TownSetup { seed: Seed(seed), people, past: Past::Pool }).world
}

/// A town in which nothing goes wrong but what is described, with the player in office. The first
/// three texts are the insides of those fields of a scenario, and the last is a file of remedies.
pub fn stage_scenario(
    seed: u64,
    people: usize,
    [districts, gauges, settings, remedies]: [&str; 4],
) -> World {
    let scenario = format!(
        "- {{ id: trial, name: Trial, briefing: None, seed: {seed}, people: {people}, treasury: 2000000, \
         districts: [{districts}], gauges: {{ {gauges} }}, settings: [rate off, cascade 0, {settings}] }}"
    );
    let data = data_with(&[("scenarios/trial.yaml", &scenario), ("remedies/trial.yaml", remedies)])
        .expect("the scenario is well written");
    World::start_scenario(
        &data,
        data.content().civic.scenario("trial").expect("it was just added"),
        Past::Pool,
    )
    .world
}

/// For a test of something else, which an incident would muddle.
pub fn without_incidents(mut world: World) -> World {
    assert!(decree(&mut world, Decree::Set(Setting::Rate, 0)));
    world
}

/// The built-in content under a folder of these files, each a path and its text.
pub fn data_with(files: &[(&str, &str)]) -> Result<Data, DataError> {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    for (path, text) in files {
        let path = folder.path().join(path);
        let written =
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.expect("the temporary folder can be written to");
    }
    Data::load(Some(folder.path()))
}

/// The town as it is once saved, and opened with this content.
pub fn reloaded(data: &Data, world: World) -> World {
    let bytes = Save::new(world).to_bytes().expect("the town fits in a save");
    Save::from_bytes(data, &bytes).expect("the save opens").world
}

/// Carries out every line of a commands file at once. None may be refused.
pub fn run(world: &mut World, script: &str) {
    for (line, _, command) in Script::parse(script, world.content()).expect("it is well typed").0 {
        world.execute(&command).unwrap_or_else(|refusal| panic!("line {line}: {refusal}"));
    }
}

/// Tries one line of a commands file.
pub fn obey(world: &mut World, line: &str) -> Result<Seq, Refusal> {
    let (.., command) = &Script::parse(line, world.content()).expect("it is well typed").0[0];
    world.execute(command)
}

/// Obeys a `family` line. Returns its members, with the children oldest first, and otherwise in the
/// order in which the line has them.
pub fn create_family<const N: usize>(world: &mut World, line: &str) -> [PersonId; N] {
    let first = world.people().persons().len();
    obey(world, line).expect("the family is well described");
    std::array::from_fn(|at| PersonId((first + at) as u32))
}

/// Lets time pass, a step at a time, until something holds. Panics if that takes over `limit`.
#[track_caller]
pub fn advance_until(world: &mut World, step: Span, limit: Span, holds: impl Fn(&World) -> bool) {
    let deadline = world.now() + limit;
    while !holds(world) {
        assert!(world.now() < deadline, "it did not happen within {limit:?}");
        world.advance(step);
    }
}

/// Bulldozes a tile until it has no road: first whatever is fitted to it, and then the road itself.
pub fn remove_road(world: &mut World, at: Tile) {
    for _ in 0..2 {
        if world.map().is_road(at) {
            world.execute(&Command::Bulldoze { at }).expect("a road can be bulldozed");
        }
    }
    assert!(!world.map().is_road(at), "{at:?} still has a road");
}

pub fn end_month(world: &mut World) {
    world.advance(world.now().next(Span::MONTH) - world.now());
}

/// Builds a business on the free lot that is nearest to the middle of town.
pub fn build_beside_homes(world: &mut World, trade: &str) {
    build_near_middle(world, |at| Command::BuildWorkplace { at, trade: Some(trade.into()) });
}

/// Carries out a command on the tile that is nearest to the middle of town, of those that allow it.
pub fn build_near_middle(world: &mut World, build: impl Fn(Tile) -> Command) {
    build_near(world, middle(world), build);
}

/// Carries out a command on the nearest tile that allows it.
pub fn build_near(world: &mut World, middle: Tile, build: impl Fn(Tile) -> Command) {
    let lots = world.map().tiles().filter(|at| world.quote(&build(*at)).is_ok());
    let lot =
        lots.min_by_key(|at| at.steps_to(middle)).expect("there is a free lot, and money for it");
    world.execute(&build(lot)).expect("it was quoted");
}

/// The entries of one kind that happened in town since play began.
pub fn entries<'a>(
    world: &'a World,
    kind: &str,
) -> impl Iterator<Item = (Seq, &'a Entry)> + use<'a> {
    let kind = world.content().events.kind_names.find(kind).expect("there is such a kind");
    world
        .log()
        .since(world.play_began())
        .filter(move |(_, entry)| entry.kind == kind && world.happened_in_town(entry))
}

/// Whether an entry has a cause of this kind.
pub fn cites(world: &World, entry: &Entry, kind: &str) -> bool {
    entry.causes.iter().any(|cause| kind_of(world, *cause) == kind)
}

pub fn kind_of(world: &World, seq: Seq) -> &str {
    world.content().events.kind_names.name(world.log()[seq].kind)
}
