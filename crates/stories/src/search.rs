//! Finding people and businesses by name.

use deunicode::deunicode;
use kinstead_sim::World;

use crate::Link;

/// Everyone, living or dead, and every business, whose name has a word beginning with each word of
/// the query, whatever its case and accents. Exact names come first, then residents, then the
/// living.
pub fn search(world: &World, query: &str) -> Vec<Link> {
    let query = plain(query);
    let wanted: Vec<&str> = query.split_whitespace().collect();
    if wanted.is_empty() {
        return Vec::new();
    }
    let inexact = |name: &str| {
        let words = plain(name);
        let found =
            wanted.iter().all(|start| words.split_whitespace().any(|word| word.starts_with(start)));
        found.then(|| !is_named(name, &query))
    };
    let people = world.people().persons().iter().rev().filter_map(|(id, person)| {
        let remoteness =
            u8::from(!world.households().is_resident(id)) * 2 + u8::from(!person.is_alive());
        Some((
            inexact(&person.name.to_string())?,
            remoteness,
            &*person.name.given,
            Link::Person(id),
        ))
    });
    let businesses = world.businesses().all().iter().filter_map(|(id, business)| {
        Some((
            inexact(&business.name)?,
            if business.closed.is_some() { 4 } else { 1 },
            &*business.name,
            Link::Business(id),
        ))
    });
    let mut found: Vec<_> = people.chain(businesses).collect();
    found.sort_by_key(|(inexact, remoteness, name, _)| (*inexact, *remoteness, *name));
    found.into_iter().map(|(.., link)| link).collect()
}

/// Whether a query is the whole of a name, case, accents and spacing aside.
pub fn is_named(name: &str, query: &str) -> bool {
    plain(name).split_whitespace().eq(plain(query).split_whitespace())
}

pub(crate) fn plain(text: &str) -> String {
    deunicode(text).to_lowercase()
}
