//! Finding people and businesses by name.

use kinstead_sim::{NameQuery, World};

use crate::Link;

/// Finds every person, living or dead, and every business whose name fits the query. The best fits
/// come first, then residents, then the living.
pub fn search(world: &World, query: &str) -> Vec<Link> {
    let query = NameQuery::new(query);
    let rank = |name: &str, remoteness: u8| Some((query.fit(name)?, remoteness));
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
