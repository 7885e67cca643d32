//! Telling apart the people of one text who share a name.

use std::collections::BTreeSet;

use kinstead_sim::{PersonId, World};

use crate::Prose;
use crate::grammar::ordinal;

/// Gives the whole name to anyone whose given name another has, and adds "the elder" or the like
/// if that is shared too. A `protagonist` is not a link, and so keeps the given name to themselves.
pub(crate) fn disambiguate_names<'a>(
    world: &World,
    protagonist: Option<PersonId>,
    texts: impl IntoIterator<Item = &'a mut Prose>,
) {
    let people = world.people();
    let phrases = texts.into_iter().flat_map(|prose| {
        keep_surnames_apart(world, prose);
        &mut prose.0
    });
    let mentions =
        Vec::from_iter(phrases.filter_map(|it| Some((it.link?.person()?, &mut it.text))));
    let named = mentions.iter().map(|(person, _)| *person).chain(protagonist);
    let eldest_first = BTreeSet::from_iter(named.map(|it| (people[it].born, it)));
    for (person, text) in mentions {
        let name = &people[person].name;
        let everyone = eldest_first.iter().map(|(_, it)| *it);
        let namesakes = everyone.filter(|it| people[*it].name.given == name.given);
        if namesakes.clone().all(|it| it == person) {
            continue;
        }
        let alike = Vec::from_iter(namesakes.filter(|it| people[*it].name.family == name.family));
        let elders = alike.iter().take_while(|it| **it != person).count();
        *text = match (alike.len(), elders) {
            (1, _) => name.to_string(),
            (2, 0) => format!("{name} the elder"),
            (2, _) => format!("{name} the younger"),
            _ => format!("{name} the {}", ordinal(elders as u16 + 1)),
        };
    }
}

/// "Rui and Ana Lima" would make a Lima of Rui.
fn keep_surnames_apart(world: &World, prose: &mut Prose) {
    for at in 2..prose.0.len() {
        let name = |at: usize| Some(&world.people()[prose.0[at].link?.person()?].name);
        if let Some((first, second)) = name(at - 2).zip(name(at))
            && prose.0[at - 1].text == " and "
            && prose.0[at].text == second.to_string()
            && first.family != second.family
        {
            prose.0[at - 2].text = first.to_string();
        }
    }
}
