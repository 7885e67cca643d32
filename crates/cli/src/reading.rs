//! The commands that only look at a town.

use anyhow::{Context, Result};
use kinstead_sim::{Output, Save, World};
use kinstead_stories::{self as stories, Lore};

use crate::arguments::Format;
use crate::references::{entry, find, introduce};

pub(crate) fn report(Save { world, identity, .. }: &Save, json: bool) -> String {
    if json {
        let mut report = stories::report(world);
        report["identity"] = identity.to_string().into();
        return format!("{report}\n");
    }
    let (tally, now) = (world.tally(), world.now());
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
            tally.incomes.low_middle_high[1], tally.in_arrears
        ),
        format!("Trade       {} exported and {} imported last month", tally.exports, tally.imports),
        format!("Treasury    {}", tally.treasury),
        format!("Map         {0} by {0} tiles", world.map().size()),
        format!("Hash        {:016x}", world.hash()),
    ];
    let mods = world.mods().into_iter().map(|name| format!("Mod         {name}\n"));
    lines.join("\n") + "\n" + &String::from_iter(mods)
}

pub(crate) fn person(world: &World, lore: &Lore, who: &str) -> Result<String> {
    let (id, people) = (find(world, who)?, world.people());
    let mut lines = vec![introduce(world, id), stories::standing(world, id).to_string()];
    lines.extend(stories::doing(world, id).map(|doing| doing.to_string()));
    lines.push(stories::capitalised(&stories::temperament(world, id).join(", ")));
    lines.extend(stories::why_no_work(world, id));
    lines.retain(|line| !line.is_empty());

    let kin = people[id].parents().chain(people.partners(id)).chain(people.siblings(id));
    let mut kin = Vec::from_iter(kin.chain(people.children(id).iter().copied()));
    let fostered = [people.guardians(id), people.foster_siblings(id), people.wards(id)].concat();
    kin.extend(Vec::from_iter(fostered.into_iter().filter(|it| !kin.contains(it))));
    for relative in kin {
        let term = people.kinship(id, relative).map(|kinship| kinship.term(people[relative].sex));
        lines.push(format!("  {}: {}", term.unwrap_or_default(), introduce(world, relative)));
    }
    for chapter in stories::biography(world, lore, id) {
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
    let reasons = stories::why(world, entry(world, seq)?).into_iter().map(|reason| {
        let indent = "  ".repeat(reason.depth);
        let lead = if reason.depth == 0 { "" } else { "after " };
        let origin =
            reason.origin.map(|origin| format!("{indent}    {origin}\n")).unwrap_or_default();
        format!(
            "{indent}{lead}{}: {} [{}]\n{origin}",
            reason.minute.date(),
            reason.prose,
            reason.seq.0
        )
    });
    Ok(reasons.collect())
}

pub(crate) fn export(world: &World, lore: &Lore, format: Format, output: Output) -> Result<String> {
    let path = output.path().to_owned();
    let written = match format {
        Format::Jsonl => stories::export_jsonl(world, output),
        Format::Gedcom => stories::export_gedcom(world, lore, output),
        Format::Html => stories::export_book(world, lore, output),
    };
    written.with_context(|| format!("cannot write to {}", path.display()))?;
    Ok(format!("Wrote {} to {}.\n", world.name(), path.display()))
}
