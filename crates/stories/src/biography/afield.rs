//! The past of those who lived further afield, before word of the town reached them. It is in the family graph alone.

use kinstead_sim::{Minute, PersonId, World};

use crate::life_story::{birth_of, death_of};
use crate::{Prose, Sentence};

/// Their marriages, children and death from that time. Each sentence cites the entry by which they came on record.
pub(super) fn earlier_life(world: &World, id: PersonId) -> Vec<Sentence> {
    let (people, log) = (world.people(), world.log());
    let is_unlogged = |who, minute: Minute| log.of(who).iter().all(|it| log[*it].minute != minute);
    let marriages = people.unions_of(id).filter_map(|it| Some((it, it.married?)));
    let marriages = Vec::from_iter(marriages.filter(|(_, wed)| is_unlogged(id, *wed)));
    let died = people[id].died.filter(|_| death_of(world, id).is_none());
    let Some(latest) = died.or(marriages.last().map(|(_, wed)| *wed)) else { return Vec::new() };
    let mut later = log.since(log.first_from(latest));
    let Some((heard, _)) = later.find(|(_, it)| it.kind == world.content().kinds.word_spread)
    else {
        return Vec::new();
    };

    let (name, year) = (&people[id].name.given, |it: Minute| it.date().year);
    let mut sentences = Vec::new();
    for (union, wed) in marriages {
        let spouse = union.other(id);
        let parted =
            union.ended.map(|(end, _)| end).filter(|it| union.is_parted() && is_unlogged(id, *it));
        let end = parted.map_or(".".into(), |it| format!(", and they divorced in {}.", year(it)));
        sentences.push(
            Prose::new(format!("{name} married "))
                .person(world, spouse)
                .text(format!(" in {}{end}", year(wed))),
        );
    }
    let children = people.children(id).iter().filter(|it| birth_of(world, **it).is_none());
    let names = Vec::from_iter(children.map(|it| Prose::default().given_name(world, *it)));
    if !names.is_empty() {
        let parent = people[id].sex.choose("mother", "father");
        sentences.push(
            Prose::new(format!("{name} was {parent} to ")).then(Prose::list(names)).text("."),
        );
    }
    sentences.extend(died.map(|it| Prose::new(format!("{name} died in {}.", year(it)))));
    sentences.into_iter().map(|it| it.citing([heard])).collect()
}
