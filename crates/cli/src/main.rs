//! Kinstead with no window: make, run, question and export towns from a shell.

mod arguments;
mod classic;
mod content;
mod files;
mod making;
mod reading;
mod references;
mod retelling;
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
use kinstead_sim::files::{NEW_SAVE, REPLAY};
use kinstead_sim::{Data, Output};
use kinstead_stories::Lore;

use crate::arguments::{Arguments, Call, DataCall, TaxiCall};
use crate::files::CheckedOutput;

fn main() -> ExitCode {
    let printed = run(Arguments::parse()).and_then(|output| {
        match io::stdout().write_all(output.as_bytes()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written.context("cannot write the result"),
        }
    });
    match printed {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            remark(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Writes a line to standard error. If nobody is reading that any more, the work goes on.
fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// Returns what belongs on standard output.
fn run(Arguments { data, force, call }: Arguments) -> Result<String> {
    if let Call::WhatIf { save, output, .. }
    | Call::Export { save, output, .. }
    | Call::Traffic { save, trace: Some(output), .. }
    | Call::Taxi(TaxiCall::Demo { save, output }) = &call
        && !force
    {
        files::spare(save, output)?;
    }
    let folder = match &call {
        Call::Data(DataCall::Check { folder: Some(folder) }) => Some(folder),
        _ => data.as_ref(),
    };
    let data = Data::load(folder.map(AsRef::as_ref))?;
    let lore = Lore::load(&data)?;
    if !matches!(call, Call::Data(DataCall::Check { .. })) {
        content::warn_of_unread_files(&data);
    }
    let open = |save: &Path| files::open(&data, save).map(|save| save.world);
    match call {
        Call::New(new) => making::new(&data, &new, force),
        Call::Classic(call) => classic::play(&call, force),
        Call::Run(run) => making::run(&data, &run, force),
        Call::GenerateHistory(history) => making::generate_history(&data, &history, force),
        Call::WhatIf { save, seq, output } => {
            let output = CheckedOutput::new(&output, NEW_SAVE, force)?;
            making::what_if(&open(&save)?, seq, &output)
        }
        Call::Report { save, json } => Ok(reading::report(&files::open(&data, &save)?, json)),
        Call::Person { save, who } => reading::person(&open(&save)?, &lore, &who.join(" ")),
        Call::Why { save, seq } => reading::why(&open(&save)?, seq),
        Call::Touched { save, seq } => retelling::touched(&open(&save)?, seq),
        Call::TownHall { save } => Ok(town_hall::town_hall(&open(&save)?, &lore)),
        Call::Review { save } => town_hall::review(&open(&save)?),
        Call::Acts { save } => Ok(retelling::acts(&open(&save)?)),
        Call::Compare { first, second, json } => {
            retelling::compare([&open(&first)?, &open(&second)?], json)
        }
        Call::Stories { save, json } => Ok(retelling::stories(&open(&save)?, &lore, json)),
        Call::Paper { save, year } => retelling::paper(&open(&save)?, &lore, year),
        Call::Related { save, first, second } => {
            retelling::related(&open(&save)?, [&first, &second])
        }
        Call::Export { save, format, output } => {
            reading::export(&open(&save)?, &lore, format, Output::new(&output, force))
        }
        Call::Traffic { save, seconds, trace } => {
            let trace =
                trace.map(|path| CheckedOutput::new(&path, trace::TRACE, force)).transpose()?;
            traffic::run(open(&save)?, seconds, trace.as_ref())
        }
        Call::Taxi(TaxiCall::Demo { save, output }) => {
            let output = CheckedOutput::new(&output, REPLAY, force)?;
            taxi::demo(open(&save)?, &output)
        }
        Call::Taxi(TaxiCall::Verify { save, replay }) => taxi::verify(&open(&save)?, &replay),
        Call::Data(DataCall::Check { .. }) => content::check(&data, &lore),
        Call::Data(DataCall::Export { folder }) => {
            content::export(&data, Output::new(&folder, force))
        }
    }
}
