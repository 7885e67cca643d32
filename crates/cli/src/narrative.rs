//! The commands that tell a town's stories.

use anyhow::{Context, Result, ensure};
use kinstead_sim::World;
use kinstead_stories::{
    self as stories, ChangedLife, Comparison, Consequences, FoundStories, Newspaper, Relation,
    Sentence, Story, StoryContent, counted, paragraph,
};
use serde_json::{Value, json};

use crate::print_to_stderr;
use crate::references::{describe_entry, describe_person, find_entry, find_person};

const STORIES_PER_PATTERN: usize = 3;
/// The most people that `compare` lists as text. With `--json` it lists everyone.
const MOST_LISTED: usize = 40;

pub(crate) fn stories(world: &World, story_content: &StoryContent, as_json: bool) -> String {
    let found = FoundStories::find(world, story_content);
    let best = found.best((world, story_content), STORIES_PER_PATTERN, |_, _| true);
    if !as_json {
        let told: String = best.map(|it| format_story(&it)).collect();
        return if told.is_empty() { "No story has been found yet.\n".into() } else { told };
    }
    let story_json = |it: Story| {
        let sentences = it
            .sentences
            .iter()
            .map(|it| json!({ "text": it.prose.to_string(), "events": it.cited_entries }));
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
    format!("{}\n", Value::from_iter(best.map(story_json)))
}

pub(crate) fn paper(
    world: &World,
    story_content: &StoryContent,
    year: Option<i32>,
) -> Result<String> {
    let years = Newspaper::years(world);
    let year = year.unwrap_or(*years.end());
    ensure!(
        years.contains(&year),
        "there is no paper for {year}; they run from {} to {}",
        years.start(),
        years.end()
    );
    let paper =
        Newspaper::of(world, story_content, &FoundStories::find(world, story_content), year);
    let mut text = format!("{}, {year}\n{}.\n\n", paper.name, paper.figures);
    text.extend(
        paper
            .headlines
            .iter()
            .map(|it| format!("{}\n  {}\n\n", it.headline, with_entry_numbers(&it.sentences))),
    );
    text.extend(paper.features.iter().map(format_story));
    let single = |notices: &[Sentence]| notices.chunks(1).map(<[_]>::to_vec).collect();
    for (title, notices) in [
        ("From the town hall", paper.town_hall),
        ("Births", single(&paper.births)),
        ("Weddings", single(&paper.weddings)),
        ("Obituaries", paper.obituaries),
    ] {
        if !notices.is_empty() {
            text += &format!(
                "{title}\n{}\n",
                notices
                    .iter()
                    .map(|it| format!("  {}\n", with_entry_numbers(it)))
                    .collect::<String>()
            );
        }
    }
    Ok(text)
}

pub(crate) fn related(world: &World, first: &str, second: &str) -> Result<String> {
    let from = find_person(world, first)?;
    let to = find_person(world, second)?;
    let Relation { summary, steps } = Relation::between(world, from, to);
    let way = steps.iter().map(|step| {
        format!("    whose {} is {}\n", step.term, describe_person(world, step.person))
    });
    Ok(format!("{summary}\n  {}\n{}", describe_person(world, from), way.collect::<String>()))
}

pub(crate) fn acts(world: &World) -> String {
    let line = |deed: stories::PlayerAction| {
        let first = deed.entries[0];
        format!(
            "{:>11}  {} [{}]\n",
            world.log()[first].minute.date(),
            deed.describe(world),
            first.0
        )
    };
    let lines: String = stories::player_actions(world).into_iter().map(line).collect();
    if lines.is_empty() { "You have done nothing in this town yet.\n".into() } else { lines }
}

pub(crate) fn touched(world: &World, seq: u32) -> Result<String> {
    let seq = find_entry(world, seq)?;
    let sources = stories::player_action_of(world, seq).map_or(vec![seq], |deed| deed.entries);
    let Consequences { people, bears_on, .. } = Consequences::of(world, &sources);
    let lines = people.iter().map(|it| {
        let away = counted(it.steps.into(), "step", "steps");
        format!(
            "  {}, {away} away: {}\n",
            describe_person(world, it.person),
            describe_entry(world, it.entry)
        )
    });
    let count = counted(people.len(), "person", "people");
    let reach = if bears_on.is_empty() {
        format!("It touched {count}.")
    } else {
        let groups = String::from_iter(bears_on.iter().map(|it| format!("  {}\n", it.heading())));
        format!("It bears on:\n{groups}The records trace it to {count} so far.")
    };
    Ok(format!("{}\n{reach}\n{}", describe_entry(world, seq), lines.collect::<String>()))
}

pub(crate) fn compare(worlds: [&World; 2], as_json: bool) -> Result<String> {
    let comparison = Comparison::of(worlds).context("cannot compare the saves")?;
    let changed = &comparison.changed;
    let [first, second] = worlds;
    if first.now() != second.now() {
        print_to_stderr(format_args!(
            "note: the saves are of different times, so some of what differs is only that"
        ));
    }
    if as_json {
        return Ok(format!(
            "{}\n",
            json!({ "fork": comparison.fork, "changed": Value::from_iter(changed.iter().map(change_json)) })
        ));
    }
    let direct = changed.iter().filter(|change| change.direct.is_some()).count();
    let lives = stories::capitalised(&counted(changed.len(), "life differs", "lives differ"));
    let mut text = format!("{lives}, {direct} by recorded causes and the rest by drift.\n");
    for change in changed.iter().take(MOST_LISTED) {
        let how = change
            .direct
            .map_or("drift".into(), |(side, it)| describe_entry(worlds[side], it.entry));
        text += &format!("\n{} ({how})\n", change.name);
        if change.differences.is_empty() {
            text += "  It came to much the same.\n";
        }
        for difference in &change.differences {
            let [in_first, in_second] = &difference.words;
            text += &format!("  {in_first}  |  {in_second}\n");
        }
    }
    if changed.len() > MOST_LISTED {
        text += "\n--json lists the others.\n";
    }
    Ok(text)
}

fn change_json(change: &ChangedLife) -> Value {
    let differences = change
        .differences
        .iter()
        .map(|it| json!({ "aspect": it.aspect.label(), "values": it.words }));
    let [first_id, second_id] = change.person;
    json!({
        "person": first_id.or(second_id),
        "ids": change.person,
        "name": change.name,
        "direct": change.direct.is_some(),
        "cause": change.direct.map(|(side, it)| json!({ "save": side, "seq": it.entry, "steps": it.steps })),
        "differences": Value::from_iter(differences),
    })
}

fn format_story(story: &Story) -> String {
    format!(
        "{} ({})\n  {}\n\n",
        story.title,
        story.kind.to_lowercase(),
        with_entry_numbers(&story.sentences)
    )
}

/// Joins sentences into a paragraph, with each one's log entry number in brackets.
fn with_entry_numbers(sentences: &[Sentence]) -> String {
    let numbered = sentences.iter().map(|it| format!("{} [{}]", it.prose, it.cited_entries[0].0));
    numbered.collect::<Vec<_>>().join(" ")
}
