//! How any two people are related.

use std::collections::VecDeque;

use kinstead_sim::{Bond, Kinship, PersonId, World};

use crate::Prose;

/// How one person is related to another.
#[derive(Clone, Debug)]
pub struct Relation {
    /// One sentence on kinship, and one more for each tie that is not of family.
    pub summary: Prose,
    /// The path from the first person to the second: the one that the summary's kinship term names,
    /// or else the shortest. It ends in the second person, and is empty if there is no path.
    pub steps: Vec<RelationStep>,
}

/// One person on the path between two relatives.
#[derive(Clone, Debug)]
pub struct RelationStep {
    pub person: PersonId,
    /// What this person is to the one before, such as "mother".
    pub term: String,
}

impl Relation {
    pub fn between(world: &World, from: PersonId, to: PersonId) -> Self {
        let people = world.people();
        let term = |a, b: PersonId| people.kinship(a, b).map(|kinship| kinship.term(people[b].sex));
        let by_blood = shortest_path(world, from, to, false);
        let is_blood = by_blood.is_some();
        let path = (people.path_of_kinship(from, to).or(by_blood))
            .or_else(|| shortest_path(world, from, to, true));
        let step = |&[previous, person]: &[PersonId; 2]| RelationStep {
            person,
            term: term(previous, person).unwrap_or("partner".into()),
        };
        let steps: Vec<RelationStep> =
            path.iter().flat_map(|path| path.array_windows()).map(step).collect();

        let both = Prose::default().person(world, from).text(" and ").person(world, to);
        let mut summary = match term(from, to) {
            _ if from == to => Prose::new("They are one and the same."),
            Some(term) => Prose::default()
                .person(world, to)
                .text(format!(" is the {term} of "))
                .person(world, from)
                .text("."),
            None if is_blood => both.text(" are distant blood relatives."),
            None if steps.is_empty() => {
                both.text(" are not related by any birth, marriage or fostering on record.")
            }
            None => both.text(format!(
                " share no known ancestor, but their families are joined in {} steps.",
                steps.len()
            )),
        };
        let by_word = people.kinship(from, to);
        for (guardian, ward) in [(from, to), (to, from)] {
            let is_said = matches!(by_word, Some(Kinship::FosterParent | Kinship::FosterChild));
            if !is_said && people.guardians(ward).contains(&guardian) {
                summary = summary
                    .text(" ")
                    .person(world, guardian)
                    .text(" became the guardian of ")
                    .person(world, ward)
                    .text(".");
            }
        }
        let bond = world.ties().between(from, to).map(|tie| tie.bond);
        let employer = |person| world.workforce().employer(person);
        let others = [
            (world.households().live_together(from, to), " They live together."),
            (employer(from).is_some() && employer(from) == employer(to), " They work together."),
            (bond == Some(Bond::Friend), " They are friends."),
            (bond == Some(Bond::Rival), " They have fallen out."),
        ];
        for (_, words) in others.into_iter().filter(|(holds, _)| *holds && from != to) {
            summary = summary.text(words);
        }
        Self { summary, steps }
    }
}

/// Finds the shortest path between two people, both included. Unless `by_marriage` is set, the path
/// goes up to a common ancestor and then only down.
fn shortest_path(
    world: &World,
    from: PersonId,
    to: PersonId,
    by_marriage: bool,
) -> Option<Vec<PersonId>> {
    let people = world.people();
    // Someone can be reached on the way up and on the way down, so each person has two slots.
    let slot = |(person, is_descending): (PersonId, bool)| {
        2 * person.0 as usize + usize::from(is_descending)
    };
    let mut came_from = vec![None; 2 * people.persons().len()];
    let mut queue = VecDeque::from([(from, false)]);
    while let Some(at @ (person, is_descending)) = queue.pop_front() {
        if person == to {
            let mut path: Vec<_> = std::iter::successors(Some(at), |it| came_from[slot(*it)])
                .map(|(it, _)| it)
                .collect();
            path.reverse();
            return Some(path);
        }
        let up = people[person].parents().filter(|_| !is_descending).map(|it| (it, false));
        let down = people.children(person).iter().map(|it| (*it, !by_marriage));
        let across = [people.partners(person), people.guardians(person), people.wards(person)];
        let across = across.into_iter().flatten().filter(|_| by_marriage).map(|it| (it, false));
        for next in across.chain(up).chain(down).filter(|(it, _)| *it != from) {
            came_from[slot(next)].get_or_insert_with(|| {
                queue.push_back(next);
                at
            });
        }
    }
    None
}

/// What `other` is to someone, if they are in one line of descent or share a parent.
pub(crate) fn near_kin_term(world: &World, person: PersonId, other: PersonId) -> Option<String> {
    use kinstead_sim::Kinship::{Ancestor, Descendant, HalfSibling, Sibling};
    let kinship = world.people().kinship(person, other)?;
    matches!(kinship, Ancestor(_) | Descendant(_) | Sibling | HalfSibling)
        .then(|| kinship.term(world.people()[other].sex))
}
