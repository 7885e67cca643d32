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
use kinstead_sim::Data;
use kinstead_stories::Lore;

use crate::arguments::{Arguments, Call, DataCall, TaxiCall};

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
fn run(Arguments { data, call }: Arguments) -> Result<String> {
    if let Call::WhatIf { save, output, .. }
    | Call::Export { save, output, .. }
    | Call::Traffic { save, trace: Some(output), .. }
    | Call::Taxi(TaxiCall::Demo { save, output }) = &call
    {
        files::spare(save, output)?;
    }
    let folder = match &call {
        Call::Data(DataCall::Check { folder: Some(folder) }) => Some(folder),
        _ => data.as_ref(),
    };
    let data = Data::load(folder.map(AsRef::as_ref))?;
    let lore = Lore::load(&data)?;
    let open = |save: &Path| files::open(&data, save).map(|save| save.world);
    match call {
        Call::New(new) => making::new(&data, &new),
        Call::Classic(call) => classic::play(&call),
        Call::Run(run) => making::run(&data, &run),
        Call::GenerateHistory(history) => making::generate_history(&data, &history),
        Call::WhatIf { save, seq, output } => making::what_if(&open(&save)?, seq, &output),
        Call::Report { save, json } => Ok(reading::report(&open(&save)?, json)),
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
            reading::export(&open(&save)?, &lore, format, &output)
        }
        Call::Traffic { save, seconds, trace } => {
            traffic::run(open(&save)?, seconds, trace.as_deref())
        }
        Call::Taxi(TaxiCall::Demo { save, output }) => taxi::demo(open(&save)?, &output),
        Call::Taxi(TaxiCall::Verify { save, replay }) => taxi::verify(&open(&save)?, &replay),
        Call::Data(DataCall::Check { .. }) => Ok(content::check(data.content(), &lore)),
        Call::Data(DataCall::Export { folder }) => content::export(&data, &folder),
    }
}
