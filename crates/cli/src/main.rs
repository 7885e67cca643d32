//! Kinstead with no window: make, run, question and export towns from a shell.

mod arguments;
mod choices;
mod classic;
mod content;
mod files;
mod government;
mod inspect;
mod narrative;
mod politics;
mod references;
mod simulate;
mod taxi;
mod town_hall;
mod trace;
mod traffic;

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use kinstead_session::Threads;
use kinstead_session::files::{NEW_SAVE, REPLAY};
use kinstead_sim::{Data, OutputPath};
use kinstead_stories::StoryContent;

use crate::arguments::{Arguments, CliCommand, DataCommand, HistoryArgs, TaxiCommand};
use crate::files::CheckedOutput;

fn main() -> ExitCode {
    let result = run(Arguments::parse()).and_then(|output| {
        match io::stdout().write_all(output.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write the result"),
        }
    });
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_to_stderr(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes a line to standard error. If nobody is reading that any more, the work goes on.
fn print_to_stderr(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Returns what belongs on standard output.
fn run(Arguments { data, force, threads, command }: Arguments) -> Result<String> {
    threads.map(Threads::start).transpose().context("cannot start so many threads")?;
    if let CliCommand::WhatIf { save, output, .. }
    | CliCommand::Export { save, output, .. }
    | CliCommand::Traffic { save, trace: Some(output), .. }
    | CliCommand::Taxi(TaxiCommand::Demo { save, output }) = &command
        && !force
    {
        files::ensure_not_the_save(save, output)?;
    }
    let folder = match &command {
        CliCommand::Data(DataCommand::Check { folder: Some(folder) }) => Some(folder),
        _ => data.as_ref(),
    };
    let data = Data::load(folder.map(AsRef::as_ref))?;
    let story_content = StoryContent::load(&data)?;
    if !matches!(command, CliCommand::Data(DataCommand::Check { .. })) {
        content::warn_of_unread_files(&data);
    }
    let open = |save: &Path| files::open(&data, save).map(|save| save.world);
    match command {
        CliCommand::New(new) => simulate::new(&data, &new, force),
        CliCommand::Classic(args) => classic::play(&args, force),
        CliCommand::Run(run) => simulate::run(&data, &run, force),
        CliCommand::GenerateHistory(history) => {
            let jobs = history.jobs.or(threads.map(Threads::count));
            simulate::generate_history(&data, &HistoryArgs { jobs, ..history }, force)
        }
        CliCommand::WhatIf { save, turning_point, output } => {
            let output = CheckedOutput::new(&output, NEW_SAVE, force)?;
            simulate::what_if(&open(&save)?, turning_point, &output)
        }
        CliCommand::HowSure { save, turning_point } => {
            simulate::how_sure(&open(&save)?, turning_point)
        }
        CliCommand::Report { save, json } => Ok(inspect::report(&files::open(&data, &save)?, json)),
        CliCommand::Person { save, who } => {
            inspect::person(&open(&save)?, &story_content, &who.join(" "))
        }
        CliCommand::Choices { save, who, json } => {
            choices::list(&open(&save)?, &who.join(" "), json)
        }
        CliCommand::Policies { save, json } => Ok(government::policies(&open(&save)?, json)),
        CliCommand::Services { save } => Ok(government::services(&open(&save)?)),
        CliCommand::Petitions { save } => Ok(politics::petitions(&open(&save)?)),
        CliCommand::Election { save, nth, ballots } => {
            politics::election(&open(&save)?, nth, ballots)
        }
        CliCommand::Why { save, seq } => inspect::why(&open(&save)?, seq),
        CliCommand::Touched { save, seq } => narrative::touched(&open(&save)?, seq),
        CliCommand::TownHall { save } => Ok(town_hall::town_hall(&open(&save)?, &story_content)),
        CliCommand::Review { save } => town_hall::review(&open(&save)?),
        CliCommand::Acts { save } => Ok(narrative::acts(&open(&save)?)),
        CliCommand::Compare { first, second, json } => {
            narrative::compare([&open(&first)?, &open(&second)?], json)
        }
        CliCommand::Stories { save, json } => {
            Ok(narrative::stories(&open(&save)?, &story_content, json))
        }
        CliCommand::Paper { save, year } => narrative::paper(&open(&save)?, &story_content, year),
        CliCommand::Related { save, first, second } => {
            narrative::related(&open(&save)?, &first, &second)
        }
        CliCommand::Export { save, format, output } => {
            inspect::export(&open(&save)?, &story_content, format, OutputPath::new(&output, force))
        }
        CliCommand::Traffic { save, seconds, trace } => {
            let trace =
                trace.map(|path| CheckedOutput::new(&path, trace::TRACE, force)).transpose()?;
            traffic::run(open(&save)?, seconds, trace.as_ref())
        }
        CliCommand::Taxi(TaxiCommand::Demo { save, output }) => {
            let output = CheckedOutput::new(&output, REPLAY, force)?;
            taxi::demo(open(&save)?, &output)
        }
        CliCommand::Taxi(TaxiCommand::Verify { save, replay }) => {
            taxi::verify(&open(&save)?, &replay)
        }
        CliCommand::Data(DataCommand::Check { .. }) => content::check(&data, &story_content),
        CliCommand::Data(DataCommand::Export { folder }) => {
            content::export(&data, OutputPath::new(&folder, force))
        }
    }
}
