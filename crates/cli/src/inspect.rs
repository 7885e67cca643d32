//! The commands that read a town without changing it.

use anyhow::{Context, Result};
use kinstead_sim::{OutputPath, Save, Seq, World};
use kinstead_stories::{self as stories, StoryContent};

use crate::arguments::ExportFormat;
use crate::references::{describe_person, find_entry, find_person};

pub(crate) fn report(Save { world, identity, .. }: &Save, json: bool) -> String {
    if json {
        let mut report = stories::report_json(world);
        report["identity"] = identity.to_string().into();
        return format!("{report}\n");
    }
    let tally = world.count_now();
    let now = world.now();
    let [_, median_income, _] = tally.incomes.low_middle_high;
    let lines = [
        format!("{}, {} {} {}", world.name(), now.weekday_name(), now.date(), now.clock()),
        format!(
            "Residents   {} in {} households, {} homeless",
            tally.residents, tally.households, tally.homeless
        ),
        format!("Dwellings   {}, {} empty", tally.dwellings, tally.empty_dwellings()),
        format!(
            "Work        {} in the labour force, {} unemployed",
            tally.labour_force, tally.unemployed
        ),
        format!(
            "Businesses  {}, with {}",
            tally.businesses,
            stories::counted(tally.vacancies, "vacancy", "vacancies")
        ),
        format!(
            "Incomes     {} for the middle household, {} behind with the rent",
            median_income, tally.in_arrears
        ),
        format!("Trade       {} exported and {} imported last month", tally.exports, tally.imports),
        format!("Treasury    {}", tally.treasury),
        format!("Map         {0} by {0} tiles", world.map().size()),
        format!("Hash        {:016x}", world.hash()),
    ];
    let mods = world.mods().into_iter().map(|name| format!("Mod         {name}\n"));
    lines.join("\n") + "\n" + &String::from_iter(mods)
}

pub(crate) fn person(world: &World, story_content: &StoryContent, who: &str) -> Result<String> {
    let id = find_person(world, who)?;
    let people = world.people();
    let mut lines =
        vec![describe_person(world, id), stories::describe_occupation(world, id).to_string()];
    lines.extend(stories::describe_activity(world, id).map(|doing| doing.to_string()));
    lines.push(stories::capitalised(&stories::temperament(world, id).join(", ")));
    lines.extend(stories::unemployment_reasons(world, id));
    lines.retain(|line| !line.is_empty());

    let kin = people[id].parents().chain(people.partners(id)).chain(people.siblings(id));
    let mut kin = Vec::from_iter(kin.chain(people.children(id).iter().copied()));
    let fostered = [people.guardians(id), people.foster_siblings(id), people.wards(id)].concat();
    kin.extend(Vec::from_iter(fostered.into_iter().filter(|it| !kin.contains(it))));
    for relative in kin {
        let term = people.kinship(id, relative).map(|kinship| kinship.term(people[relative].sex));
        let outlived =
            people[relative].died.is_some_and(|it| people[id].died.is_none_or(|own| it < own));
        let late = if outlived && people.partners(id).contains(&relative) { "late " } else { "" };
        lines.push(format!(
            "  {late}{}: {}",
            term.unwrap_or_default(),
            describe_person(world, relative)
        ));
    }
    for hope in stories::Hope::all(world, id) {
        lines.push(format!("Wants to {} [{}]", hope.aim, hope.formed.0));
    }
    for burden in stories::Burden::all(world, id) {
        lines.push(format!("{}{}", burden.feeling, entry_numbers(&burden.entries)));
    }
    for chapter in stories::biography(world, story_content, id) {
        lines.push(format!("\n{}", chapter.title));
        lines.extend(chapter.paragraphs.iter().map(|it| format!("  {}", stories::paragraph(it))));
    }
    lines.push("\nThe record".into());
    for line in stories::life_story(world, id) {
        lines.push(format!(
            "{:>11}  {:>3}  {} [{}]",
            line.minute.date(),
            line.age,
            line.prose,
            line.seq.0
        ));
    }
    Ok(lines.join("\n") + "\n")
}

pub(crate) fn why(world: &World, seq: u32) -> Result<String> {
    let seq = find_entry(world, seq)?;
    let reasons = stories::trace_causes(world, seq).into_iter().map(|reason| {
        let indent = "  ".repeat(reason.depth);
        let lead = if reason.depth == 0 { "" } else { "after " };
        // The answer has given the reasons for the choice that was asked about.
        let origin =
            reason.origin.filter(|_| reason.depth > 0 || world.log()[seq].deliberation().is_none());
        let origin = origin.map(|origin| format!("{indent}    {origin}\n")).unwrap_or_default();
        format!(
            "{indent}{lead}{}: {} [{}]\n{origin}",
            reason.minute.date(),
            reason.prose,
            reason.seq.0
        )
    });
    let mut lines = Vec::from_iter(reasons);
    lines.splice(1..1, stories::Explanation::of(world, seq).iter().flat_map(weighing));
    lines.extend(stories::known_context(world, seq).map(|it| {
        format!(
            "Context: {}: {} [{}]\n",
            world.log()[it].minute.date(),
            stories::context_text(world, seq, it),
            it.0
        )
    }));
    Ok(format!("{}\n\n{}", stories::answer(world, seq), lines.concat()))
}

fn entry_numbers(entries: &[Seq]) -> String {
    entries.iter().map(|seq| format!(" [{}]", seq.0)).collect()
}

/// A line for each reason of a decision, and for each option that was passed over.
fn weighing(explanation: &stories::Explanation) -> impl Iterator<Item = String> {
    let reasons = explanation.reasons.iter().chain(&explanation.rest).map(|it| {
        let mark = it.mark();
        let cites = entry_numbers(&it.cites);
        format!("    {:+4} {}{mark}{cites}\n", it.points, it.prose)
    });
    reasons.chain(explanation.passed_over.iter().map(|it| format!("    Passed over: to {it}\n")))
}

pub(crate) fn export(
    world: &World,
    story_content: &StoryContent,
    format: ExportFormat,
    output: OutputPath,
) -> Result<String> {
    let path = output.path().to_owned();
    let written = match format {
        ExportFormat::Jsonl => stories::export_jsonl(world, output),
        ExportFormat::Gedcom => stories::export_gedcom(world, story_content, output),
        ExportFormat::Html => stories::export_book(world, story_content, output),
    };
    written.with_context(|| format!("cannot write to {}", path.display()))?;
    Ok(format!("Wrote {} to {}.\n", world.name(), path.display()))
}
