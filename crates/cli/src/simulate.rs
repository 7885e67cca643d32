//! The commands that run the simulation and save the result.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use kinstead_history::{self as history, HistorySettings};
use kinstead_script::Script;
use kinstead_session::files::NEW_SAVE;
use kinstead_sim::classic::Board;
use kinstead_sim::{
    Data, FileKind, Minute, NewTown, OutputPath, Past, Save, Seed, Span, TownSetup, World,
};

use crate::arguments::TurningPointArgs;
use crate::arguments::{HistoryArgs, NewArgs, RunArgs};
use crate::files::CheckedOutput;
use crate::{files, print_to_stderr, references};
use kinstead_sim::Fork;
use kinstead_stories::TurningPoint;

/// How finely the living of a branch is shown.
const STEPS: u64 = 1000;

pub(crate) fn new(data: &Data, new: &NewArgs, force: bool) -> Result<String> {
    let output = CheckedOutput::new(&new.output, NEW_SAVE, force)?;
    let past = match &new.history {
        Some(folder) => Past::History(folder.clone()),
        None if new.no_history => Past::Pool,
        None => Past::Shipped,
    };
    let seed = Seed(new.seed);
    let people = if new.empty { 0 } else { new.people };
    let NewTown { world, without_history } = match (&new.gridtown, &new.scenario) {
        (Some(code), _) => World::from_board(data, &Board::from_pasted(code)?, &past),
        (_, Some(id)) => World::start_scenario(
            data,
            data.content().civic.scenario(id).map_err(anyhow::Error::msg)?,
            past,
        ),
        (None, None) => World::found(data, &TownSetup { seed, people, past }),
    };
    if let Some(reason) = without_history {
        print_to_stderr(format_args!("note: people come from a generated pool, because {reason}"));
    }
    write_save(&Save::new(world), &output)
}

pub(crate) fn run(data: &Data, run: &RunArgs, force: bool) -> Result<String> {
    let mut save = files::open(data, &run.save)?;
    let path = run.output.as_ref().unwrap_or(&run.save);
    let identity = save.identity.clone();
    let same_town =
        FileKind { head: u64::MAX, recognise: &|it| identity.descends_from(it), ..NEW_SAVE };
    let kind = if files::is_same_file(path, &run.save) { same_town } else { NEW_SAVE };
    let output = CheckedOutput::new(path, kind, force)?;
    let world = &mut save.world;
    let script = run
        .commands
        .as_deref()
        .map(|path| read_script(path, world).with_context(|| path.display().to_string()));
    let start = world.now();
    let bar = progress_bar(run.span.0 as u64);
    let advance_to = |world: &mut World, end: Minute| {
        while world.now() < end {
            world.advance((end - world.now()).min(Span::MONTH));
            bar.set_position((world.now() - start).0 as u64);
        }
    };

    for (line, at, command) in script.transpose()?.unwrap_or_default().0 {
        if at > run.span {
            bar.suspend(|| {
                print_to_stderr(format_args!(
                    "warning: line {line} is not reached: its time is after the end of the run"
                ))
            });
            continue;
        }
        advance_to(world, start + at);
        if let Err(refusal) = world.execute(&command) {
            bar.suspend(|| {
                print_to_stderr(format_args!("warning: line {line} is refused: {refusal}"))
            });
        }
    }
    advance_to(world, start + run.span);
    bar.finish_and_clear();
    write_save(&save, &output)
}

pub(crate) fn how_sure(world: &World, at: TurningPointArgs) -> Result<String> {
    let TurningPoint { fork, told, sides: [first, second] } = find_turning_point(world, at)?;
    let bar = progress_bar(STEPS);
    let recurrences = kinstead_session::how_sure(world, &fork, |done| {
        bar.set_position((done * STEPS as f32) as u64);
        true
    })?;
    bar.finish_and_clear();
    let lines = recurrences.lasting().into_iter().map(|it| {
        let [first, second] = &it.difference.words;
        format!("{} of {}  {}: {first}  |  {second}\n", it.times, recurrences.runs, it.name)
    });
    Ok(format!(
        "{told}\n{}\n\n{first}  |  {second}\n{}",
        recurrences.summary(),
        String::from_iter(lines)
    ))
}

fn find_turning_point(
    world: &World,
    TurningPointArgs { seq, instead }: TurningPointArgs,
) -> Result<TurningPoint> {
    let found = TurningPoint::at(world, references::find_entry(world, seq)?, usize::from(instead.unwrap_or(1) - 1))
        .with_context(|| format!("entry {seq} is not one of your acts, which `acts` lists, nor a resident's choice; `why` shows any choice that led to it"))?;
    ensure!(
        instead.is_none() || matches!(found.fork, Fork::Instead { .. }),
        "`--instead` is for a resident's choice, and entry {seq} is your own act"
    );
    Ok(found)
}

pub(crate) fn what_if(
    world: &World,
    at: TurningPointArgs,
    output: &CheckedOutput,
) -> Result<String> {
    let mut branch = world.branch(&find_turning_point(world, at)?.fork)?;
    let bar = progress_bar(STEPS);
    while branch.advance(Span::MONTH) {
        bar.set_position((branch.progress() * STEPS as f32) as u64);
    }
    bar.finish_and_clear();
    if branch.under_other_rules > Span::ZERO {
        print_to_stderr(
            "warning: some of that time was first lived with other content, which makes a difference too",
        );
    }
    for (act, refusal) in &branch.refused {
        print_to_stderr(format_args!(
            "warning: the act of entry {} is refused in this branch: {refusal}",
            act.entry.0
        ));
    }
    write_save(&Save::new(branch.world), output)
}

pub(crate) fn generate_history(data: &Data, args: &HistoryArgs, force: bool) -> Result<String> {
    let jobs = args.jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let recipe =
        HistorySettings { seed: Seed(args.seed), people: args.people, years: args.years, jobs };
    let length = u64::from(args.years) * recipe.regions().len() as u64;
    let bar = progress_bar(length);
    let lived = AtomicU64::new(0);
    let written = history::generate(data, recipe, OutputPath::new(&args.output, force), || {
        let lived = lived.fetch_add(1, Ordering::Relaxed) + 1;
        bar.inc(1);
        // A log file gets no bar, so it gets a line now and then.
        if bar.is_hidden() && lived.is_multiple_of(length.div_ceil(10)) {
            print_to_stderr(format_args!("{}% lived", 100 * lived / length));
        }
    });
    bar.finish_and_clear();
    let history::Totals { shards, bytes, lives, entries, person_years } =
        written.with_context(|| format!("cannot write to {}", args.output.display()))?;
    Ok(format!(
        "Wrote {lives} lives and {entries} entries to {}: {shards} shards, {bytes} bytes, \
         {:.1} for each of {person_years} person-years.\n",
        args.output.display(),
        bytes as f64 / person_years.max(1) as f64,
    ))
}

fn read_script(path: &Path, world: &World) -> Result<Script> {
    Ok(Script::parse(&files::read_commands(path)?, world.content())?)
}

fn write_save(save: &Save, output: &CheckedOutput) -> Result<String> {
    output.write_or_keep_beside(&save.to_bytes().context("cannot save the town")?)?;
    let world = &save.world;
    let now = save.world.now();
    Ok(format!(
        "{}, {} {}: {} residents.\n",
        world.name(),
        now.date(),
        now.clock(),
        world.households().resident_count()
    ))
}

fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")
        .expect("the template is valid");
    ProgressBar::new(length).with_style(style)
}
