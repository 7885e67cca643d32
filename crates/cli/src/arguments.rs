//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use kinstead_session::Threads;
use kinstead_sim::{Span, TownSetup};

#[derive(Debug, Parser)]
#[command(name = "kinstead-cli", version, about)]
pub(crate) struct Arguments {
    /// Lay the files in this folder over the built-in content
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// Let an output replace a town or any other file that is in its way
    #[arg(long, global = true)]
    pub(crate) force: bool,
    /// How many threads to live a town on, which changes only how long it takes [default: one a core]
    #[arg(long, global = true, value_name = "N", allow_negative_numbers = true)]
    pub(crate) threads: Option<Threads>,
    #[command(subcommand)]
    pub(crate) command: CliCommand,
}

#[derive(Debug, Subcommand)]
pub(crate) enum CliCommand {
    /// Found a town
    New(NewArgs),
    /// Let time pass in a town, and save it
    Run(RunArgs),
    /// Print a town's headline figures
    Report {
        save: PathBuf,
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Print someone's biography
    Person {
        save: PathBuf,
        /// An id, or all or part of a name, of anyone living or dead
        #[arg(value_name = "ID-OR-NAME", required = true)]
        who: Vec<String>,
    },
    /// Print what a resident could decide now, with the line of a commands file for each option
    Choices {
        save: PathBuf,
        /// An id, or all or part of a name
        #[arg(value_name = "ID-OR-NAME", required = true)]
        who: Vec<String>,
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Print what the town could enact, what each costs, and whom it would help and hurt
    Policies {
        save: PathBuf,
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Print how each service is doing, and who has come and gone, and why
    Services { save: PathBuf },
    /// Print what people are asking for, and what you have promised
    Petitions { save: PathBuf },
    /// Print the campaign for mayor, and the count of the last election
    Election {
        save: PathBuf,
        /// Count this election instead, from 1
        #[arg(long, value_name = "N")]
        nth: Option<usize>,
        /// List every ballot, with its reasons
        #[arg(long)]
        ballots: bool,
    },
    /// Print the chain of causes behind a log entry
    Why {
        save: PathBuf,
        /// The entry's number, which `person`, `paper` and `acts` print in brackets
        seq: u32,
    },
    /// Print everyone whom a log entry went on to touch
    Touched {
        save: PathBuf,
        /// The entry's number, which `person`, `paper` and `acts` print in brackets
        seq: u32,
    },
    /// Print what you have built and ordered in a town, with the number of each log entry
    Acts { save: PathBuf },
    /// Live a town again without one of your acts, or with a resident's choice made otherwise, leaving SAVE as it is
    WhatIf {
        save: PathBuf,
        #[command(flatten)]
        turning_point: TurningPointArgs,
        /// Where to save the town as it would have been
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
    },
    /// Live up to five years both ways five times, with other luck, and print the differences that come back
    HowSure {
        save: PathBuf,
        #[command(flatten)]
        turning_point: TurningPointArgs,
    },
    /// Print whose lives differ between two saves of one town, as after `what-if`
    Compare {
        #[arg(value_name = "SAVE")]
        first: PathBuf,
        #[arg(value_name = "SAVE")]
        second: PathBuf,
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Find stories in a town's lives, and print the best three of each kind
    Stories {
        save: PathBuf,
        /// Print JSON, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Print the town's paper
    Paper {
        save: PathBuf,
        /// A calendar year, such as 2003 [default: the year so far]
        #[arg(long)]
        year: Option<i32>,
    },
    /// Print a town's standing, its districts and its known incidents, with their remedies
    TownHall { save: PathBuf },
    /// Print the review of your last term as mayor, or of this one so far
    Review { save: PathBuf },
    /// Print how two people are related
    Related {
        save: PathBuf,
        /// An id, or a name in quotes
        #[arg(value_name = "ID-OR-NAME")]
        first: String,
        /// Likewise
        #[arg(value_name = "ID-OR-NAME")]
        second: String,
    },
    /// Write a town out for other programs
    Export {
        save: PathBuf,
        #[arg(long, value_enum, ignore_case = true)]
        format: ExportFormat,
        /// A folder for jsonl and html, or a file for gedcom
        #[arg(short, long, value_name = "PATH")]
        output: PathBuf,
    },
    /// Act out a town's traffic, leaving SAVE as it is
    Traffic {
        save: PathBuf,
        /// How long to run, in seconds of traffic; 150 of them are an hour in the town
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=86_400))]
        seconds: u32,
        /// Write where every vehicle is, at every third step, as a line of JSON
        #[arg(long, value_name = "FILE")]
        trace: Option<PathBuf>,
    },
    /// Drive or check a shift in the taxi, leaving SAVE as it is
    #[command(subcommand)]
    Taxi(TaxiCommand),
    /// Play the 16 by 16 Classic board, which follows the rules of the game Gridtown
    Classic(ClassicArgs),
    /// Export or check the YAML files that define events, jobs, businesses and the rest
    #[command(subcommand)]
    Data(DataCommand),
    /// Live out a past for new towns to draw their people from
    GenerateHistory(HistoryArgs),
}

#[derive(Debug, Args)]
pub(crate) struct NewArgs {
    /// Where to save the town
    #[arg(short, long, value_name = "SAVE")]
    pub(crate) output: PathBuf,
    /// The same seed and options always give the same result
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub(crate) seed: u64,
    /// About how many residents, from 10 to 100000
    #[arg(long, default_value_t = TownSetup::USUAL_PEOPLE, value_name = "N", value_parser = people_parser(TownSetup::FEWEST_PEOPLE))]
    pub(crate) people: usize,
    /// Bare land, with nobody on it
    #[arg(long, conflicts_with = "people")]
    pub(crate) empty: bool,
    /// Bring a Classic town to life, given its share code or a link to it
    #[arg(long, value_name = "CODE", conflicts_with_all = ["people", "empty", "seed"])]
    pub(crate) gridtown: Option<String>,
    /// Take office in a scenario, given its id, such as dry_summer or last_shift
    #[arg(long, value_name = "ID", conflicts_with_all = ["people", "empty", "seed", "gridtown"])]
    pub(crate) scenario: Option<String>,
    /// Draw people from the history in this folder, not the built-in one
    #[arg(long, value_name = "DIR")]
    pub(crate) history: Option<PathBuf>,
    /// Make people up afresh, with no history of past careers to draw on
    #[arg(long, conflicts_with = "history")]
    pub(crate) no_history: bool,
}

#[derive(Debug, Args)]
pub(crate) struct RunArgs {
    pub(crate) save: PathBuf,
    /// How long: 90min, 5h, 3d, 6mo or 10y
    #[arg(long = "for", value_name = "SPAN")]
    pub(crate) span: Span,
    /// Write here, and leave SAVE as it is
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: Option<PathBuf>,
    /// Carry out the commands in this file, one a line
    #[arg(long, value_name = "FILE")]
    pub(crate) commands: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ClassicArgs {
    #[command(flatten)]
    pub(crate) start: ClassicStartArgs,
    /// Rename the town
    #[arg(long, value_name = "S", allow_hyphen_values = true)]
    pub(crate) name: Option<String>,
    /// Make the moves in this file, one a line: build TOOL X Y, tax N or month
    #[arg(long, value_name = "FILE")]
    pub(crate) moves: Option<PathBuf>,
    /// Print a line of JSON for the start, and one after every move
    #[arg(long)]
    pub(crate) json: bool,
    /// Write the town as it ends to this file, as a Gridtown export
    #[arg(short, long, value_name = "JSON")]
    pub(crate) output: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[group(required = true, multiple = false)]
pub(crate) struct ClassicStartArgs {
    /// Begin on a bare map
    #[arg(long, value_name = "N")]
    pub(crate) seed: Option<u32>,
    /// Begin from a share code or a link
    #[arg(long, value_name = "CODE")]
    pub(crate) code: Option<String>,
    /// Begin from a Gridtown export
    #[arg(long, value_name = "JSON")]
    pub(crate) file: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct HistoryArgs {
    /// The folder to write it to, for `new --history`
    #[arg(short, long, value_name = "DIR")]
    pub(crate) output: PathBuf,
    /// The same seed and options always give the same result
    #[arg(long, default_value_t = 1, value_name = "N")]
    pub(crate) seed: u64,
    /// Everyone alive, in regions of up to 800; three quarters of them can settle a new town
    #[arg(long, default_value_t = 3000, value_name = "N", value_parser = people_parser(250))]
    pub(crate) people: usize,
    /// Years to live, the first seven eighths of them as warm-up
    #[arg(long, default_value_t = 100, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub(crate) years: u32,
    /// How many regions to live at once [default: one a thread]
    #[arg(long, value_name = "N")]
    pub(crate) jobs: Option<NonZeroUsize>,
}

#[derive(Debug, Subcommand)]
pub(crate) enum DataCommand {
    /// Write the content out, to be edited and passed to --data
    Export {
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Check the built-in content, with DIR laid over it if given
    Check {
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

#[derive(Debug, Subcommand)]
pub(crate) enum TaxiCommand {
    /// Have a bot drive a shift, and write its replay
    Demo {
        save: PathBuf,
        /// Where to write the replay
        #[arg(short, long, value_name = "REPLAY")]
        output: PathBuf,
    },
    /// Drive a replay again, and confirm its score
    Verify {
        /// The town in which the shift was driven
        save: PathBuf,
        /// A .shift file from the game, or what `demo` wrote
        replay: PathBuf,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum ExportFormat {
    /// A folder of tables, one JSON object a line
    Jsonl,
    /// A family tree for genealogy programs
    Gedcom,
    /// The town's book: a folder of pages that begins at index.html
    Html,
}

fn people_parser(fewest: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(fewest as u64..=TownSetup::MOST_PEOPLE as u64)
}

#[derive(Clone, Copy, Debug, clap::Args)]
pub(crate) struct TurningPointArgs {
    /// The entry of one of your acts, as `acts` gives it, or of a resident's choice
    pub(crate) seq: u32,
    /// For a choice, which of the options passed over is taken, in the order that `why` lists them [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    pub(crate) instead: Option<u8>,
}
