//! A biography, against its subject's family and career.

use std::collections::BTreeSet;

use kinstead_sim::{Entry, Minute, PersonId, Sex, Span, World};
use kinstead_stories::Sentence;

use super::claims::OWNING;
use super::numbers::count_of;
use super::{Misprints, cited, details, kind_name};

pub(super) fn check(world: &World, id: PersonId, life: &[&Sentence], misprints: &mut Misprints) {
    for sentence in life {
        let text = sentence.prose.to_string();
        check_subject(world, id, sentence, &text, misprints);
        check_children(world, id, sentence, &text, misprints);
        check_career(world, id, sentence, &text, misprints);
        check_folded(world, id, life, sentence, &text, misprints);
    }
}

pub(super) fn named(sentence: &Sentence) -> impl Iterator<Item = PersonId> {
    sentence.prose.0.iter().filter_map(|it| it.link?.person())
}

fn check_subject(
    world: &World,
    id: PersonId,
    sentence: &Sentence,
    text: &str,
    misprints: &mut Misprints,
) {
    let people = world.people();
    let person = &world.people()[id];
    let own = Vec::from_iter([id].into_iter().chain(people.partners(id)));
    // Children born before the log began are vouched for by the family graph, and only in a
    // sentence that names all of them and nobody else.
    let is_logged = |child: &PersonId| {
        world
            .log()
            .of(*child)
            .first()
            .is_some_and(|it| world.log()[*it].minute == people[*child].born)
    };
    let unlogged = Vec::from_iter(people.children(id).iter().copied().filter(|it| !is_logged(it)));
    let lists_them = !unlogged.is_empty() && named(sentence).eq(unlogged.iter().copied());
    let fits = details::fits(world, sentence, if lists_them { &unlogged } else { &own });
    misprints.require(fits, "a detail that no cited entry has", &text);

    let is_theirs = |entry: &Entry| {
        let partners = people.unions_of(id).map(|union| union.other(id));
        let is_in_time = person.died.is_none_or(|died| entry.minute <= died)
            || kind_name(world, entry) == "born";
        is_in_time && partners.chain([id]).any(|it| entry.people.contains(&it))
    };
    let wrong_pronouns = if person.sex == Sex::Female { ["He ", "His "] } else { ["She ", "Her "] };
    let is_about_them = cited(world, sentence).all(is_theirs)
        && !wrong_pronouns.iter().any(|it| text.starts_with(it));
    misprints.require(is_about_them, "a sentence about someone else", &text);
}

fn check_children(
    world: &World,
    id: PersonId,
    sentence: &Sentence,
    text: &str,
    misprints: &mut Misprints,
) {
    let people = world.people();
    let entry = &world.log()[sentence.cited_entries[0]];
    let children = people.children(id);
    let said = count_of(text, &["child", "children", "son", "daughter"]);
    if text.contains("survived by") {
        let died = entry.minute;
        let outlives = |it: &&PersonId| people[**it].died.is_none_or(|own| died < own);
        let unborn = children.iter().filter(|it| people[**it].born > died).count();
        let counts_right = children.iter().filter(outlives).count() - unborn == said.unwrap_or(0);
        let holds = counts_right && text.contains("unborn") == (unborn > 0);
        misprints.require(holds, "a wrong count of survivors", &text);
    } else if kind_name(world, entry) == "born" && entry.subject() != Some(id) {
        let is_theirs =
            |it: &&PersonId| people[**it].parents().eq(people[entry.people[0]].parents());
        let count = children.iter().filter(is_theirs).count();
        misprints.require(said.is_none_or(|it| it == count), "a wrong count of children", &text);
    } else if text.contains("nobody else") && kind_name(world, entry) == "taken_in" {
        let has_parent = people[entry.people[0]]
            .parents()
            .any(|it| people[it].died.is_none_or(|died| entry.minute < died));
        misprints.require(!has_parent, "\"nobody else\" of a child with a parent", &text);
    }
}

fn check_career(
    world: &World,
    id: PersonId,
    sentence: &Sentence,
    text: &str,
    misprints: &mut Misprints,
) {
    let log = world.log();
    let seq = sentence.cited_entries[0];
    let mut earlier = log.of(id).iter().rev().filter(|it| **it < seq).map(|it| &log[*it]);
    if kind_name(world, &log[seq]) == "promoted" {
        let is_owning = |it: &Entry| OWNING.contains(&kind_name(world, it));
        let is_hiring = |it: &Entry| ["hired", "changed_jobs"].contains(&kind_name(world, it));
        let start = earlier.find(|it| it.subject() == Some(id) && (is_owning(it) || is_hiring(it)));
        misprints.require(!start.is_some_and(is_owning), "an owner promoted", &text);
    } else if text.contains("back to college") {
        let had_been = earlier.any(|it| kind_name(world, it) == "went_to_college");
        misprints.require(had_been, "\"back to college\" of a first time there", &text);
    }
}

/// The sentences that count what is not told.
fn check_folded(
    world: &World,
    id: PersonId,
    life: &[&Sentence],
    sentence: &Sentence,
    text: &str,
    misprints: &mut Misprints,
) {
    let Some(said) = count_of(text, &["other", "more"]) else { return };
    let others = |sentence: &Sentence| {
        let people = cited(world, sentence).flat_map(|it| it.people.iter().copied());
        BTreeSet::from_iter(people.filter(|it| *it != id))
    };
    let counted = others(sentence);
    let is_told = |kinds: &[&str], other: &PersonId| {
        life.iter().any(|it| {
            named(it).any(|it| it == *other)
                && cited(world, it).any(|entry| kinds.contains(&kind_name(world, entry)))
        })
    };
    let are_others = |kinds| said == counted.len() && !counted.iter().any(|it| is_told(kinds, it));
    let unions =
        |other: PersonId| world.people().unions_of(id).filter(move |it| it.other(id) == other);

    if text.contains(" friend") {
        let making = ["became_friends", "befriended_colleague", "befriended_neighbour"];
        misprints.require(are_others(&making), "a wrong count of other friends", &text);
    } else if text.contains(" romance") || text.contains(" attachment") {
        let holds = are_others(&["began_courting", "lost_heart"]);
        misprints.require(holds, "a wrong count of other loves", &text);
        let were_couples = counted.iter().all(|it| unions(*it).next().is_some());
        misprints.require(were_couples || !text.contains(" romance"), "a one-sided romance", &text);
        let lasted = counted
            .iter()
            .flat_map(|it| unions(*it))
            .any(|union| union.ended.is_none_or(|(end, _)| end - union.began >= Span::YEAR * 10));
        misprints.require(
            !lasted || !text.contains("Nothing lasting"),
            "a love that lasted",
            &text,
        );
    } else if text.contains("gravely ill") {
        let is_illness = |it: &Entry| ["diagnosed", "took_a_turn"].contains(&kind_name(world, it));
        let illnesses = cited(world, sentence).filter(|it| is_illness(it)).count();
        misprints.require(said == illnesses, "a wrong count of illnesses", &text);
    }
}

/// Every child, wedding and divorce in the family graph is told, and so is the death. What happened further `afield`
/// has no entry, so its sentence must give the year and the name itself.
pub(super) fn check_milestones(
    world: &World,
    id: PersonId,
    [afield, life]: [&[&Sentence]; 2],
    misprints: &mut Misprints,
) {
    let people = world.people();
    let tells_of = |minute: Minute, who: PersonId| {
        let is_dated =
            |it: &Sentence| it.prose.to_string().contains(&format!(" in {}", minute.date().year));
        let is_about = |it: &Sentence| named(it).next().unwrap_or(id) == who;
        let mut entries = life.iter().flat_map(|it| cited(world, it));
        entries.any(|it| it.minute == minute && it.people.contains(&who))
            || afield.iter().any(|it| is_dated(it) && is_about(it))
    };
    for child in people.children(id) {
        let is_named = afield.iter().chain(life).any(|it| named(it).any(|it| it == *child));
        misprints.require(is_named, "a child left out", &people[*child].name);
    }
    for union in people.unions_of(id) {
        let divorce = union.ended.filter(|_| union.is_marriage() && union.is_parted());
        let spouse = union.other(id);
        for minute in union.married.into_iter().chain(divorce.map(|(end, _)| end)) {
            let is_told = tells_of(minute, spouse);
            misprints.require(is_told, "a wedding or divorce left out", &people[spouse].name);
        }
    }
    if let Some(died) = people[id].died {
        misprints.require(tells_of(died, id), "a death left out", &died.date());
    }
}
