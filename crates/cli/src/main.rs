//! Kinstead with no window: make, run, question and export towns from a shell.

mod arguments;
mod classic;
mod making;
mod reading;
mod traffic;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use kinstead_sim::Data;

use crate::arguments::{Arguments, Call, DataCall};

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
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Returns what belongs on standard output.
fn run(Arguments { data, call }: Arguments) -> Result<String> {
    let folder = match &call {
        Call::Data(DataCall::Check { folder: Some(folder) }) => Some(folder),
        _ => data.as_ref(),
    };
    let data = Data::load(folder.map(AsRef::as_ref))?;
    match call {
        Call::New(new) => making::new(&data, &new),
        Call::Classic(call) => classic::play(&call),
        Call::Run(run) => making::run(&data, &run),
        Call::GenerateHistory(history) => making::generate_history(&data, &history),
        Call::Report { save, json } => {
            Ok(reading::report(&reading::open(&data, &save)?.world, json))
        }
        Call::Person { save, who } => {
            reading::person(&reading::open(&data, &save)?.world, &who.join(" "))
        }
        Call::Why { save, seq } => reading::why(&reading::open(&data, &save)?.world, seq),
        Call::Export { save, format, output } => {
            reading::export(&reading::open(&data, &save)?.world, format, &output)
        }
        Call::Traffic { save, seconds, trace } => {
            traffic::run(reading::open(&data, &save)?.world, seconds, trace.as_deref())
        }
        Call::Data(DataCall::Check { .. }) => Ok(reading::content(data.content())),
        Call::Data(DataCall::Export { folder }) => {
            data.export(&folder)
                .with_context(|| format!("cannot write to {}", folder.display()))?;
            Ok(format!("Wrote the content to {}.\n", folder.display()))
        }
    }
}
