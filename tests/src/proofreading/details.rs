//! The years, ages, sums and names in one sentence.

use kinstead_sim::{Entry, PersonId, Place, TemplatePiece, World};
use kinstead_stories::{Link, Sentence};

use super::cited;

/// Whether every year, age, sum, place and name in a sentence is borne out by an entry that it
/// cites. It may also name the people that it is `about`.
pub(super) fn fits(world: &World, sentence: &Sentence, about: &[PersonId]) -> bool {
    let text = sentence.prose.to_string();
    let is_borne_out = |test: &dyn Fn(&Entry) -> bool| cited(world, sentence).any(test);

    let words: Vec<&str> =
        text.split(' ').map(|it| it.trim_matches(['.', ',', '(', ')', ':'])).collect();
    let figure_fits = |at: usize| match words[at].parse::<i32>() {
        Ok(year @ 1000..) => is_borne_out(&|entry| entry.minute.date().year == year),
        // A number before a capital is that of a house.
        Ok(age)
            if words[at.saturating_sub(1)].eq_ignore_ascii_case("at")
                && !words.get(at + 1).is_some_and(|it| it.starts_with(char::is_uppercase)) =>
        {
            is_borne_out(&|entry| {
                about.iter().any(|it| world.people()[*it].age(entry.minute) == age)
            })
        }
        _ if words[at].starts_with('$') => is_borne_out(&|entry| {
            entry.sum.is_some_and(|sum| sum.to_string() == words[at])
                || is_aimed_at(world, entry, words[at])
        }),
        _ => true,
    };
    let is_at = |place| is_borne_out(&|entry| entry.place == Some(place));
    let link_fits = |link: Link| match link {
        Link::Person(person) => {
            about.contains(&person) || is_borne_out(&|entry| entry.people.contains(&person))
        }
        Link::Incident(it) => {
            is_borne_out(&|entry| entry.causes.contains(&world.civic().incident(it).began.entry))
        }
        Link::District(it) => is_at(Place::District(it)),
        Link::Business(it) => is_at(Place::Business(it)),
        Link::Building(it) => is_at(Place::Building(it)),
    };
    !sentence.cited_entries.is_empty()
        && text.starts_with(char::is_uppercase)
        && text.ends_with('.')
        && (0..words.len()).all(figure_fits)
        && sentence.prose.0.iter().filter_map(|it| it.link).all(link_fits)
}

/// Whether a sum is the one that an entry's goal names.
fn is_aimed_at(world: &World, entry: &Entry, sum: &str) -> bool {
    let mut pieces = world.goal_in(entry).into_iter().flat_map(|it| &it.text().0);
    pieces.any(|it| matches!(it, TemplatePiece::Text(text) if text.split(' ').any(|it| it == sum)))
}
