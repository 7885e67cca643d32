//! How the command line refers to a person or an entry, in what is typed and in what is printed.

use anyhow::{Result, bail, ensure};
use kinstead_sim::{NameMatch, NameQuery, PersonId, Seq, World};
use kinstead_stories::{self as stories, Link};

use crate::print_to_stderr;

/// How many people to list when a name fits several.
const SUGGESTIONS: usize = 12;

/// Finds a person by id or name. If several share the whole name, the best match is returned and
/// the others are listed on standard error.
pub(crate) fn find_person(world: &World, who: &str) -> Result<PersonId> {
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
            .map(|id| format!("\n  {}", describe_person(world, *id)))
            .collect::<String>()
    };
    let is_whole_name = |id: PersonId| {
        NameQuery::new(who).fit(&persons[id].name.to_string()) != Some(NameMatch::Part)
    };
    match found.as_slice() {
        [] => bail!("nobody is called `{who}`"),
        [only] => Ok(*only),
        [best, others @ ..] if is_whole_name(*best) => {
            print_to_stderr(format_args!(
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

pub(crate) fn describe_person(world: &World, id: PersonId) -> String {
    format!("{}, {} (id {})", world.people()[id].name, stories::lifespan(world, id), id.0)
}

pub(crate) fn find_entry(world: &World, seq: u32) -> Result<Seq> {
    let count = world.log().next_seq().0;
    ensure!(seq < count, "there is no entry {seq}; they run from 0 to {}", count - 1);
    Ok(Seq(seq))
}

pub(crate) fn describe_entry(world: &World, seq: Seq) -> String {
    format!(
        "{}: {} [{}]",
        world.log()[seq].minute.date(),
        stories::entry_text(world, seq, None),
        seq.0
    )
}
