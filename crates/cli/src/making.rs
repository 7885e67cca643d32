//! The commands that let time pass and write files.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use kinstead_sim::classic::Board;
use kinstead_sim::files::NEW_SAVE;
use kinstead_sim::history::{self, Recipe};
use kinstead_sim::{
    Data, FileKind, Founded, Founding, Minute, Output, Past, Save, Script, Seed, Span, World,
};

use crate::arguments::{History, New, Run};
use crate::files::CheckedOutput;
use crate::{files, references, remark};

pub(crate) fn new(data: &Data, new: &New, force: bool) -> Result<String> {
    let output = CheckedOutput::new(&new.output, NEW_SAVE, force)?;
    let past = match &new.history {
        Some(folder) => Past::History(folder.clone()),
        None if new.no_history => Past::Pool,
        None => Past::Shipped,
    };
    let (seed, people) = (Seed(new.seed), if new.empty { 0 } else { new.people });
    let Founded { world, without_history } = match (&new.gridtown, &new.scenario) {
        (Some(code), _) => World::bring_to_life(data, &Board::from_pasted(code)?, &past),
        (_, Some(id)) => {
            World::stage(data, data.content().civic.scenario(id).map_err(anyhow::Error::msg)?, past)
        }
        (None, None) => World::found(data, &Founding { seed, people, past }),
    };
    if let Some(reason) = without_history {
        remark(format_args!("note: people come from a generated pool, because {reason}"));
    }
    store(&Save::new(world), &output)
}

pub(crate) fn run(data: &Data, run: &Run, force: bool) -> Result<String> {
    let mut save = files::open(data, &run.save)?;
    let path = run.output.as_ref().unwrap_or(&run.save);
    let identity = save.identity.clone();
    let as_it_was_read =
        FileKind { head: u64::MAX, recognise: &|it| identity.descends_from(it), ..NEW_SAVE };
    let kind = if files::is_same(path, &run.save) { as_it_was_read } else { NEW_SAVE };
    let output = CheckedOutput::new(path, kind, force)?;
    let world = &mut save.world;
    let script = run
        .commands
        .as_deref()
        .map(|path| read_script(path, world).with_context(|| path.display().to_string()));
    let (start, bar) = (world.now(), progress_bar(run.span.0 as u64));
    let advance_to = |world: &mut World, end: Minute| {
        while world.now() < end {
            world.advance((end - world.now()).min(Span::MONTH));
            bar.set_position((world.now() - start).0 as u64);
        }
    };

    for (line, at, command) in script.transpose()?.unwrap_or_default().0 {
        if at > run.span {
            bar.suspend(|| {
                remark(format_args!(
                    "warning: line {line} is not reached: its time is after the end of the run"
                ))
            });
            continue;
        }
        advance_to(world, start + at);
        if let Err(refusal) = world.execute(&command) {
            bar.suspend(|| remark(format_args!("warning: line {line} is refused: {refusal}")));
        }
    }
    advance_to(world, start + run.span);
    bar.finish_and_clear();
    store(&save, &output)
}

pub(crate) fn what_if(world: &World, seq: u32, output: &CheckedOutput) -> Result<String> {
    const STEPS: u64 = 1000;
    let deed = kinstead_stories::deed_of(world, references::entry(world, seq)?)
        .with_context(|| format!("entry {seq} is not one of your acts; `acts` lists those"))?;
    let (mut branch, bar) = (world.branch_without(deed.acts)?, progress_bar(STEPS));
    while branch.advance(Span::MONTH) {
        bar.set_position((branch.progress() * STEPS as f32) as u64);
    }
    bar.finish_and_clear();
    if branch.under_other_rules > Span::ZERO {
        remark(
            "warning: some of that time was first lived with other content, which makes a difference too",
        );
    }
    for (act, refusal) in &branch.refused {
        remark(format_args!(
            "warning: the act of entry {} is refused in this branch: {refusal}",
            act.entry.0
        ));
    }
    store(&Save::new(branch.world), output)
}

pub(crate) fn generate_history(data: &Data, call: &History, force: bool) -> Result<String> {
    let jobs = call.jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let recipe = Recipe { seed: Seed(call.seed), people: call.people, years: call.years, jobs };
    let length = u64::from(call.years) * recipe.regions().len() as u64;
    let (bar, lived) = (progress_bar(length), AtomicU64::new(0));
    let written = history::generate(data, recipe, Output::new(&call.output, force), || {
        let lived = lived.fetch_add(1, Ordering::Relaxed) + 1;
        bar.inc(1);
        // A log file gets no bar, so it gets a line now and then.
        if bar.is_hidden() && lived % length.div_ceil(10) == 0 {
            remark(format_args!("{}% lived", 100 * lived / length));
        }
    });
    bar.finish_and_clear();
    let history::Written { shards, bytes, lives, entries, person_years } =
        written.with_context(|| format!("cannot write to {}", call.output.display()))?;
    Ok(format!(
        "Wrote {lives} lives and {entries} entries to {}: {shards} shards, {bytes} bytes, \
         {:.1} for each of {person_years} person-years.\n",
        call.output.display(),
        bytes as f64 / person_years.max(1) as f64,
    ))
}

fn read_script(path: &Path, world: &World) -> Result<Script> {
    Ok(Script::parse(&files::read_commands(path)?, world.content())?)
}

fn store(save: &Save, output: &CheckedOutput) -> Result<String> {
    output.write_or_keep_beside(&save.to_bytes().context("cannot save the town")?)?;
    let (world, now) = (&save.world, save.world.now());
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
