//! The commands that tell a town's stories.

use anyhow::{Context, Result, ensure};
use kinstead_sim::World;
use kinstead_stories::{
    self as stories, Change, Comparison, Consequences, Lore, Paper, Relation, Sentence, Stories,
    Story, counted, paragraph,
};
use serde_json::{Value, json};

use crate::references::{dated, entry, find, introduce};
use crate::remark;

const STORIES_OF_A_PATTERN: usize = 3;
/// For people; `--json` lists everyone.
const MOST_LISTED: usize = 40;

pub(crate) fn stories(world: &World, lore: &Lore, as_json: bool) -> String {
    let found = Stories::find(world, lore);
    let best = found.best((world, lore), STORIES_OF_A_PATTERN, |_, _| true);
    if !as_json {
        let told: String = best.map(|it| story(&it)).collect();
        return if told.is_empty() { "No story has been found yet.\n".into() } else { told };
    }
    let row = |it: Story| {
        let sentences = it
            .sentences
            .iter()
            .map(|it| json!({ "text": it.prose.to_string(), "events": it.cites }));
        json!({
            "pattern": it.pattern,
            "title": it.title.to_string(),
            "people": it.people,
            "events": it.entries().collect::<Vec<_>>(),
            "text": paragraph(&it.sentences),
            "sentences": Value::from_iter(sentences),
            "score": it.score,
        })
    };
    format!("{}\n", Value::from_iter(best.map(row)))
}

pub(crate) fn paper(world: &World, lore: &Lore, year: Option<i32>) -> Result<String> {
    let years = Paper::years(world);
    let year = year.unwrap_or(*years.end());
    ensure!(
        years.contains(&year),
        "there is no paper for {year}; they run from {} to {}",
        years.start(),
        years.end()
    );
    let paper = Paper::of(world, lore, &Stories::find(world, lore), year);
    let mut text = format!("{}, {year}\n{}.\n\n", paper.name, paper.figures);
    text.extend(
        paper.headlines.iter().map(|it| format!("{}\n  {}\n\n", it.headline, cited(&it.sentences))),
    );
    text.extend(paper.features.iter().map(story));
    let single = |notices: &[Sentence]| notices.chunks(1).map(<[_]>::to_vec).collect();
    for (title, notices) in [
        ("Births", single(&paper.births)),
        ("Weddings", single(&paper.weddings)),
        ("Obituaries", paper.obituaries),
    ] {
        if !notices.is_empty() {
            text += &format!(
                "{title}\n{}\n",
                notices.iter().map(|it| format!("  {}\n", cited(it))).collect::<String>()
            );
        }
    }
    Ok(text)
}

pub(crate) fn related(world: &World, who: [&str; 2]) -> Result<String> {
    let (from, to) = (find(world, who[0])?, find(world, who[1])?);
    let Relation { summary, steps } = Relation::between(world, from, to);
    let way = steps
        .iter()
        .map(|step| format!("    whose {} is {}\n", step.term, introduce(world, step.person)));
    Ok(format!("{summary}\n  {}\n{}", introduce(world, from), way.collect::<String>()))
}

pub(crate) fn acts(world: &World) -> String {
    let line = |deed: stories::Deed| {
        let first = deed.entries[0];
        format!("{:>11}  {} [{}]\n", world.log()[first].minute.date(), deed.told(world), first.0)
    };
    let lines: String = stories::deeds(world).into_iter().map(line).collect();
    if lines.is_empty() { "You have done nothing in this town yet.\n".into() } else { lines }
}

pub(crate) fn touched(world: &World, seq: u32) -> Result<String> {
    let seq = entry(world, seq)?;
    let sources = stories::deed_of(world, seq).map_or(vec![seq], |deed| deed.entries);
    let people = Consequences::of(world, &sources).people;
    let lines = people.iter().map(|it| {
        let away = counted(it.steps.into(), "step", "steps");
        format!("  {}, {away} away: {}\n", introduce(world, it.person), dated(world, it.entry))
    });
    let count = counted(people.len(), "person", "people");
    Ok(format!("{}\nIt touched {count}.\n{}", dated(world, seq), lines.collect::<String>()))
}

pub(crate) fn compare(worlds: [&World; 2], as_json: bool) -> Result<String> {
    let comparison = Comparison::of(worlds).context("cannot compare the saves")?;
    let changed = &comparison.changed;
    if worlds[0].now() != worlds[1].now() {
        remark(format_args!(
            "note: the saves are of different times, so some of what differs is only that"
        ));
    }
    if as_json {
        return Ok(format!(
            "{}\n",
            json!({ "fork": comparison.fork, "changed": Value::from_iter(changed.iter().map(row)) })
        ));
    }
    let direct = changed.iter().filter(|change| change.direct.is_some()).count();
    let lives = stories::capitalised(&counted(changed.len(), "life differs", "lives differ"));
    let mut text = format!("{lives}, {direct} by recorded causes and the rest by drift.\n");
    for change in changed.iter().take(MOST_LISTED) {
        let how = change.direct.map_or("drift".into(), |(side, it)| dated(worlds[side], it.entry));
        text += &format!("\n{} ({how})\n", change.name);
        text.extend(
            change.differences.iter().map(|it| format!("  {}  |  {}\n", it.words[0], it.words[1])),
        );
    }
    text.extend((changed.len() > MOST_LISTED).then_some("\n--json lists the others.\n"));
    Ok(text)
}

fn row(change: &Change) -> Value {
    let differences = change
        .differences
        .iter()
        .map(|it| json!({ "aspect": it.aspect.label(), "values": it.words }));
    json!({
        "person": change.person[0].or(change.person[1]),
        "ids": change.person,
        "name": change.name,
        "direct": change.direct.is_some(),
        "cause": change.direct.map(|(side, it)| json!({ "save": side, "seq": it.entry, "steps": it.steps })),
        "differences": Value::from_iter(differences),
    })
}

fn story(story: &Story) -> String {
    format!("{} ({})\n  {}\n\n", story.title, story.kind.to_lowercase(), cited(&story.sentences))
}

/// A paragraph, with the number of each sentence's entry.
fn cited(sentences: &[Sentence]) -> String {
    let numbered = sentences.iter().map(|it| format!("{} [{}]", it.prose, it.cites[0].0));
    numbered.collect::<Vec<_>>().join(" ")
}
