//! Kinstead, a town builder in which every number is a person.
//!
//! The client holds no rule. It shows a [`World`](kinstead_sim::World), lets time pass in it, and
//! sends it commands. `docs/architecture.md` follows one frame from start to end.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
mod arguments;
mod art;
mod bench;
mod camera;
mod clock;
mod console;
mod controls;
mod crash;
mod frame;
mod game;
mod intent;
mod keyboard;
mod layer;
mod offscreen;
mod picking;
mod picture;
mod probe;
mod render;
mod settings;
mod shutdown;
mod sound;
mod table;
mod tools;
mod ui;
mod views;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use etcetera::BaseStrategy;
use kinstead_sim::{Data, Folder, Founding, Memory, Past, Save, Seed, Shelf, World};
use kinstead_stories::Lore;

use crate::app::App;
use crate::arguments::Arguments;
use crate::crash::Vigil;
use crate::intent::{BoardIntent, Intent};
use crate::shutdown::SharedApp;
use crate::sound::Sound;

fn main() -> ExitCode {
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
    if arguments.bench_builds.or(arguments.bench_frames).is_some() {
        console::attach();
    }
    let outcome = shutdown::catch_panic(|| run(&arguments));
    if let Err(error) = &outcome {
        #[cfg(target_os = "linux")]
        if error.is::<render::old_opengl::MisboundTextures>() {
            render::old_opengl::MisboundTextures::restart();
        }
        console::report(error);
    }
    ExitCode::from(u8::from(outcome.is_err()))
}

fn run(arguments: &Arguments) -> Result<()> {
    let data = Data::load(arguments.data.as_deref())?;
    let lore = Lore::load(&data)?;
    let town = first_town(&data, arguments)?;
    let open = |shelf| {
        let mut app = App::new(data, lore, shelf, town);
        app.tier = arguments.tier;
        app.settings.scale = arguments.scale.unwrap_or(app.settings.scale);
        app
    };

    let nowhere = Shelf::new(Memory::default());
    if let Some(path) = &arguments.screenshot {
        return offscreen::screenshot(open(nowhere), arguments, path);
    }
    if let Some(builds) = arguments.bench_builds {
        return bench::builds(open(nowhere), arguments, builds);
    }
    if let Some(frames) = arguments.bench_frames {
        return bench::frames(open(nowhere), arguments, frames);
    }
    let folders = etcetera::base_strategy::choose_native_strategy()
        .context("cannot find a folder for saves")?;
    let home = folders.data_dir().join("kinstead");
    play(open(Shelf::new(Folder(home.join("saves")))), arguments, home)
}

/// With no town asked for, it is the title's backdrop.
fn first_town(data: &Data, arguments: &Arguments) -> Result<Save> {
    if let Some(path) = &arguments.save {
        return Save::open(data, path).with_context(|| format!("cannot open {}", path.display()));
    }
    let founding = Founding {
        seed: Seed(arguments.seed.unwrap_or(1)),
        people: arguments.people.unwrap_or(Founding::USUAL_PEOPLE),
        past: Past::Shipped,
    };
    Ok(Save::new(World::found(data, &founding).world))
}

/// In a window, with the player's own files in `home`.
fn play(mut app: App, arguments: &Arguments, home: PathBuf) -> Result<()> {
    let vigil = Vigil::keep(&home).ok();
    app.forms.follows_a_crash = vigil.as_ref().is_some_and(|it| it.follows_a_crash);
    app.use_settings_in(Folder(home));
    app.sound = Sound::open();
    if arguments.save.is_none() && arguments.seed.is_none() && arguments.people.is_none() {
        app.show_title();
    } else if arguments.save.is_none() {
        app.offer_what_a_crash_left();
    }
    app.tell_of_mods();
    if let Some(shared) = &arguments.gridtown {
        app.obey(Intent::Board(BoardIntent::Visit(shared.clone())));
    }
    window::run(&SharedApp::new(app, vigil), arguments)
}
