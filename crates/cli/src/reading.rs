//! The commands that only look at a town.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::{Content, Data, PersonId, Save, Seq, World};
use kinstead_stories::{self as stories, Link, Lore};

use crate::arguments::Format;
use crate::remark;

/// How many people to list when a name fits several.
const SUGGESTIONS: usize = 12;

pub(crate) fn open(data: &Data, path: &Path) -> Result<Save> {
    Save::open(data, path).with_context(|| format!("cannot open {}", path.display()))
}

pub(crate) fn report(world: &World, json: bool) -> String {
    if json {
        return format!("{}\n", stories::report(world));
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
        format!("Businesses  {}, with {} vacancies", tally.businesses, tally.vacancies),
        format!(
            "Incomes     {} for the middle household, {} behind with the rent",
            tally.incomes.low_middle_high[1], tally.in_arrears
        ),
        format!("Trade       {} exported and {} imported last month", tally.exports, tally.imports),
        format!("Treasury    {}", tally.treasury),
        format!("Map         {0} by {0} tiles", world.map().size()),
        format!("Hash        {:016x}", world.hash()),
    ];
    lines.join("\n") + "\n"
}

pub(crate) fn person(world: &World, lore: &Lore, who: &str) -> Result<String> {
    let (id, people) = (find(world, who)?, world.people());
    let mut lines = vec![introduce(world, id), stories::standing(world, id).to_string()];
    lines.extend(stories::doing(world, id).map(|doing| doing.to_string()));
    lines.push(stories::capitalised(&stories::temperament(world, id).join(", ")));
    lines.extend(stories::why_no_work(world, id));
    lines.retain(|line| !line.is_empty());

    let kin = people[id].parents().chain(people.partners(id)).chain(people.siblings(id));
    for relative in kin.chain(people.children(id).iter().copied()) {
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

pub(crate) fn entry(world: &World, seq: u32) -> Result<Seq> {
    let count = world.log().next_seq().0;
    ensure!(seq < count, "there is no entry {seq}; they run from 0 to {}", count - 1);
    Ok(Seq(seq))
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

pub(crate) fn export(world: &World, lore: &Lore, format: Format, path: &Path) -> Result<String> {
    let written = match format {
        Format::Jsonl => stories::export_jsonl(world, path),
        Format::Gedcom => stories::export_gedcom(world, lore, path),
        Format::Html => stories::export_book(world, lore, path),
    };
    written.with_context(|| format!("cannot write to {}", path.display()))?;
    Ok(format!("Wrote {} to {}.\n", world.name(), path.display()))
}

pub(crate) fn content(content: &Content, lore: &Lore) -> String {
    let careers = &content.careers;
    format!(
        "The content is sound: {} events, {} states, {} skills ({} basic), {} courses, {} jobs with {} \
         ranks, {} goods, {} kinds of business, {} threats, {} remedies, {} scenarios and {} patterns of story.\n\
         A school-leaver can reach every entry rank, no ladder stalls, every skill is used by some \
         rank, and everything that is bought can be made.\n",
        content.catalogue.events().len(),
        content.catalogue.states.len(),
        careers.skills.len(),
        careers.skills.iter().filter(|(_, skill)| skill.is_basic()).count(),
        careers.courses.len(),
        careers.jobs.len(),
        careers.ranks.len(),
        content.trades.goods.len(),
        content.trades.all.len(),
        content.civic.threats.len(),
        content.civic.remedies.len(),
        content.civic.scenarios.len(),
        lore.patterns().len(),
    )
}

/// Of several people with one whole name, the best match is shown and the others are mentioned.
pub(crate) fn find(world: &World, who: &str) -> Result<PersonId> {
    let persons = world.people().persons();
    if let Ok(id) = who.trim().parse().map(PersonId) {
        ensure!(
            persons.get(id).is_some(),
            "nobody has the id {}; they run from 0 to {}",
            id.0,
            persons.len() - 1
        );
        return Ok(id);
    }
    let found = stories::search(world, who).into_iter().filter_map(Link::person);
    let found: Vec<PersonId> = found.collect();
    let list = |people: &[PersonId]| {
        people
            .iter()
            .take(SUGGESTIONS)
            .map(|id| format!("\n  {}", introduce(world, *id)))
            .collect::<String>()
    };
    match found.as_slice() {
        [] => bail!("nobody is called `{who}`"),
        [only] => Ok(*only),
        [best, others @ ..] if stories::is_named(&persons[*best].name.to_string(), who) => {
            remark(format_args!(
                "note: `{who}` also fits these; give an id to see one:{}",
                list(others)
            ));
            Ok(*best)
        }
        several => bail!(
            "`{who}` fits {} people; give a whole name or an id:{}",
            several.len(),
            list(several)
        ),
    }
}

pub(crate) fn introduce(world: &World, id: PersonId) -> String {
    format!("{}, {} (id {})", world.people()[id].name, stories::lifespan(world, id), id.0)
}
