//! Reading the command line, and starting what it asks for.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use etcetera::BaseStrategy;
use kinstead_session::files::open_save;
use kinstead_session::{SaveStore, Threads};
use kinstead_sim::{Data, FolderStorage, MemoryStorage, Past, Save, Seed, TownSetup, World};
use kinstead_stories::StoryContent;

use crate::app::App;
use crate::arguments::Arguments;
use crate::crash_lock::CrashLock;
use crate::hooks::Hooks;
use crate::intent::{BoardIntent, Intent};
use crate::shutdown::{self, SharedApp};
use crate::sound::Sound;
use crate::{bench, console, offscreen, window};

/// Runs the whole program. The shipped game has no `hooks`.
pub fn run(hooks: Option<&dyn Hooks>) -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(mistake) if mistake.use_stderr() => {
            console::print_error(mistake.to_string().trim_end());
            return ExitCode::from(mistake.exit_code() as u8);
        }
        Err(help) => {
            console::attach();
            help.exit()
        }
    };
    if arguments.bench_builds.or(arguments.bench_frames).or(arguments.bench_waits).is_some() {
        console::attach();
    }
    let outcome = shutdown::catch_panic(|| start(&arguments, hooks));
    if let Err(error) = &outcome {
        #[cfg(target_os = "linux")]
        if error.is::<kinstead_render::MisboundTextures>() {
            kinstead_render::MisboundTextures::restart();
        }
        console::report(error);
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn start(arguments: &Arguments, hooks: Option<&dyn Hooks>) -> Result<()> {
    arguments.threads.map(Threads::start).transpose().context("cannot start so many threads")?;
    let data = Data::load(arguments.data.as_deref())?;
    let story_content = StoryContent::load(&data)?;
    let town = first_town(&data, arguments)?;
    let open = |save_store| {
        let mut app = App::new(data, story_content, save_store, town);
        app.tier = arguments.tier;
        app.settings.scale = arguments.scale.unwrap_or(app.settings.scale);
        app
    };

    let nowhere = SaveStore::new(MemoryStorage::default());
    if let Some(path) = &arguments.screenshot {
        return offscreen::screenshot(open(nowhere), arguments, path);
    }
    if let Some(builds) = arguments.bench_builds {
        return bench::builds(open(nowhere), arguments, builds);
    }
    if let Some(frames) = arguments.bench_frames {
        return bench::frames(open(nowhere), arguments, frames);
    }
    if let Some(days) = arguments.bench_waits {
        // Saves that were kept in memory would count toward its peak.
        let folder =
            tempfile::tempdir().context("cannot make a folder for the benchmark's saves")?;
        return bench::waits(
            open(SaveStore::new(FolderStorage(folder.path().into()))),
            arguments,
            days,
        );
    }
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("cannot find a folder for saves")?;
    let home = folders.data_dir().join("kinstead");
    play(open(SaveStore::new(FolderStorage(home.join("saves")))), arguments, home, hooks)
}

/// Returns the town that was asked for, or else the title's backdrop.
fn first_town(data: &Data, arguments: &Arguments) -> Result<Save> {
    if let Some(path) = &arguments.save {
        return open_save(data, path).with_context(|| format!("cannot open {}", path.display()));
    }
    let founding = TownSetup {
        seed: Seed(arguments.seed.unwrap_or(1)),
        people: arguments.people.unwrap_or(TownSetup::USUAL_PEOPLE),
        past: Past::Shipped,
    };
    Ok(Save::new(World::found(data, &founding).world))
}

/// Plays in a window, with the player's own files in `home`.
fn play(
    mut app: App,
    arguments: &Arguments,
    home: PathBuf,
    hooks: Option<&dyn Hooks>,
) -> Result<()> {
    let crash_lock = CrashLock::acquire(&home).ok();
    app.forms.follows_a_crash = crash_lock.as_ref().is_some_and(|it| it.follows_a_crash);
    app.use_settings_in(FolderStorage(home));
    app.sound = Sound::open();
    if arguments.save.is_none() && arguments.seed.is_none() && arguments.people.is_none() {
        app.show_title();
    } else if arguments.save.is_none() {
        app.offer_crash_recovery();
    }
    app.notify_of_mods();
    if let Some(shared) = &arguments.gridtown {
        app.handle_intent(Intent::Board(BoardIntent::Visit(shared.clone())));
    }
    window::run(&SharedApp::new(app, crash_lock), arguments, hooks)
}
