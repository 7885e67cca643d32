//! Whether a reader can tell who is meant by each name in one text.

use std::collections::BTreeSet;

use kinstead_sim::{PersonId, World};
use kinstead_stories::Prose;

use super::Misprints;

/// The subject of a biography, the `protagonist`, goes by their given name and is not a link.
pub(super) fn check<'a>(
    world: &World,
    protagonist: Option<PersonId>,
    texts: impl IntoIterator<Item = &'a Prose>,
    misprints: &mut Misprints,
) {
    let mentions = Vec::from_iter(texts.into_iter().flat_map(|prose| {
        prose.0.iter().filter_map(move |it| Some((it.link?.person()?, it.text.as_str(), prose)))
    }));
    let named = BTreeSet::from_iter(mentions.iter().map(|(person, ..)| *person).chain(protagonist));
    for (person, words, prose) in mentions {
        let also_answers = |other: &PersonId| {
            let name = &world.people()[*other].name;
            let rest = words.strip_prefix(&*name.given);
            *other != person && rest.is_some_and(|it| it.is_empty() || it.trim() == &*name.family)
        };
        misprints.require(!named.iter().any(also_answers), "a name that two people share", prose);
    }
}
