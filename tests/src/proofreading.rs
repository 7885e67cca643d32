//! Holding what is written about a town against the entries that it cites.

use std::collections::BTreeSet;

use kinstead_sim::{Entry, PersonId, Sex, World};
use kinstead_stories::{Link, Sentence, Stories, Story, biography};

use crate::play::{LORE, entries};

/// Every story there is, of every pattern.
pub fn all_stories(world: &World) -> Vec<Story> {
    Stories::find(world, &LORE).best((world, &LORE), usize::MAX, |_, _| true).collect()
}

/// Checks every story, and returns the patterns that had any.
pub fn stories(world: &World) -> Result<BTreeSet<String>, String> {
    let mut patterns = BTreeSet::new();
    for story in all_stories(world) {
        let misprint = |problem| format!("in \"{}\", {problem}", story.title);
        if !story.entries().is_sorted() {
            return Err(misprint("the entries are out of order".into()));
        }
        for sentence in &story.sentences {
            fits(world, sentence, &story.people).map_err(misprint)?;
            let entry = &world.log()[sentence.cites[0]];
            if entry.subject().is_some() && !entry.people.iter().any(|it| story.people.contains(it))
            {
                return Err(misprint(format!(
                    "\"{}\" cites an entry about strangers",
                    sentence.prose
                )));
            }
        }
        patterns.insert(story.pattern);
    }
    Ok(patterns)
}

/// Checks the biography of everyone on record, and returns how many sentences that was.
pub fn biographies(world: &World) -> Result<usize, String> {
    let born = BTreeSet::from_iter(entries(world, "born").filter_map(|(_, it)| it.subject()));
    let mut count = 0;
    for (id, person) in world.people().persons().iter() {
        let misprint = |problem| format!("in the life of {} ({id:?}), {problem}", person.name);
        let own: Vec<_> = [id].into_iter().chain(world.people().partners(id)).collect();
        let mut unlogged = world.people().children(id).to_vec();
        unlogged.retain(|child| !born.contains(child));
        let wrong_pronouns =
            if person.sex == Sex::Female { ["He ", "His "] } else { ["She ", "Her "] };
        for sentence in
            biography(world, &LORE, id).iter().flat_map(|it| it.paragraphs.iter().flatten())
        {
            // Children born before the log began are vouched for by the family graph, and only in a
            // sentence that names all of them and nobody else.
            let named = sentence.prose.0.iter().filter_map(|it| it.link?.person());
            let lists_them = !unlogged.is_empty() && named.eq(unlogged.iter().copied());
            if !(lists_them && fits(world, sentence, &unlogged).is_ok()) {
                fits(world, sentence, &own).map_err(misprint)?;
            }
            let (text, entries) =
                (sentence.prose.to_string(), sentence.cites.iter().map(|it| &world.log()[*it]));
            let is_theirs = |entry: &Entry| {
                let partners = world.people().unions_of(id).map(|union| union.other(id));
                partners.chain([id]).any(|it| entry.people.contains(&it))
                    && person.died.is_none_or(|died| entry.minute <= died)
            };
            if wrong_pronouns.iter().any(|it| text.starts_with(it))
                || !entries.into_iter().all(is_theirs)
            {
                return Err(misprint(format!("\"{text}\" is about someone else")));
            }
            count += 1;
        }
    }
    Ok(count)
}

/// Every year, age, sum, place and name in a sentence must be borne out by an entry that it cites.
/// It may also name the people that it is `about`.
fn fits(world: &World, sentence: &Sentence, about: &[PersonId]) -> Result<(), String> {
    let text = sentence.prose.to_string();
    let entries: Option<Vec<&Entry>> =
        sentence.cites.iter().map(|seq| world.log().get(*seq)).collect();
    let entries = entries
        .filter(|it| !it.is_empty())
        .ok_or_else(|| format!("\"{text}\" cites nothing that exists"))?;
    let is_borne_out = |test: &dyn Fn(&Entry) -> bool| entries.iter().any(|entry| test(entry));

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
        _ if words[at].starts_with('$') => {
            is_borne_out(&|entry| entry.sum.is_some_and(|sum| sum.to_string() == words[at]))
        }
        _ => true,
    };
    let link_fits = |link: Link| match link {
        Link::Person(person) => {
            about.contains(&person) || is_borne_out(&|entry| entry.people.contains(&person))
        }
        Link::District(it) => {
            is_borne_out(&|entry| entry.place == Some(kinstead_sim::Place::District(it)))
        }
        Link::Incident(it) => {
            is_borne_out(&|entry| entry.causes.contains(&world.civic().incident(it).began.entry))
        }
        Link::Business(it) => {
            is_borne_out(&|entry| entry.place == Some(kinstead_sim::Place::Business(it)))
        }
        Link::Building(it) => {
            is_borne_out(&|entry| entry.place == Some(kinstead_sim::Place::Building(it)))
        }
    };
    let is_whole = text.starts_with(char::is_uppercase)
        && text.ends_with('.')
        && !["…", "{", "  "].iter().any(|it| text.contains(it));
    let holds = is_whole
        && (0..words.len()).all(figure_fits)
        && sentence.prose.0.iter().filter_map(|it| it.link).all(link_fits);
    if holds { Ok(()) } else { Err(format!("\"{text}\" does not fit {entries:?}")) }
}
