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
    let rank = |name: &str, remoteness: u8| {
        let words = plain(name);
        let fits =
            wanted.iter().all(|start| words.split_whitespace().any(|word| word.starts_with(start)));
        fits.then(|| (!is_named(name, &query), remoteness))
    };
    let people = world.people().persons().iter().rev().filter_map(|(id, person)| {
        let remoteness =
            u8::from(!world.households().is_resident(id)) * 2 + u8::from(!person.is_alive());
        Some((rank(&person.name.to_string(), remoteness)?, &*person.name.given, Link::Person(id)))
    });
    let businesses = world.businesses().all().iter().filter_map(|(id, business)| {
        let remoteness = if business.closed.is_some() { 4 } else { 1 };
        Some((rank(&business.name, remoteness)?, &*business.name, Link::Business(id)))
    });
    let mut found: Vec<_> = people.chain(businesses).collect();
    found.sort_by_key(|(rank, name, _)| (*rank, *name));
    found.into_iter().map(|(.., link)| link).collect()
}

/// Whether a query is the whole of a name, case, accents and spacing aside.
pub fn is_named(name: &str, query: &str) -> bool {
    plain(name).split_whitespace().eq(plain(query).split_whitespace())
}

pub(crate) fn plain(text: &str) -> String {
    deunicode(text).to_lowercase()
}
