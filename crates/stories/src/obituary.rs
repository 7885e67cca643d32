//! What is said of the dead.

use std::borrow::Cow;
use std::cmp::Reverse;

use kinstead_sim::{About, PersonId, Seq, Template, TemplatePiece, UnionEnding, World};

use crate::grammar::spell_number;
use crate::life_story::death_of;
use crate::namesakes::disambiguate_names;
use crate::templates::TemplateContext;
use crate::{Prose, Sentence, capitalised, counted, timing, with_article};

/// Lists the people who died in town, or else those who died anywhere else, the latest first.
pub fn graves(world: &World, in_town: bool) -> Vec<PersonId> {
    let lies_here =
        |person| world.households().stay(person).is_some_and(|stay| stay.left.is_none());
    let dead = world
        .people()
        .persons()
        .iter()
        .filter(|(id, it)| !it.is_alive() && lies_here(*id) == in_town);
    let mut graves: Vec<PersonId> = dead.map(|(id, _)| id).collect();
    graves.sort_by_key(|id| Reverse(world.people()[*id].died));
    graves
}

/// Writes an epitaph, such as "Baker, wife of Rui, mother of three".
pub fn epitaph(world: &World, id: PersonId) -> String {
    let people = world.people();
    let sex = world.people()[id].sex;
    let given = |it: PersonId| &*people[it].name.given;
    let spouse = people.unions_of(id).rfind(|it| it.is_marriage()).filter(|it| !it.is_parted());
    let children = people.children(id).len();
    let parts = [
        best_job(world, id).map(|(_, title)| title.into_owned()),
        spouse.map(|union| {
            format!("{} of {}", sex.choose("wife", "husband"), given(union.other(id)))
        }),
        (children > 0)
            .then(|| format!("{} of {}", sex.choose("mother", "father"), spell_number(children))),
    ];
    let parents = people[id].parents().map(given).collect::<Vec<_>>().join(" and ");
    let child = || {
        Some(format!("{} of {parents}", sex.choose("daughter", "son")))
            .filter(|_| !parents.is_empty())
    };
    let said = parts.into_iter().flatten().reduce(|so_far, part| format!("{so_far}, {part}"));
    capitalised(&said.or_else(child).unwrap_or_default())
}

/// Writes an obituary, which is empty for the living.
pub fn obituary(world: &World, id: PersonId) -> Vec<Sentence> {
    let Some(death) = death_of(world, id) else { return Vec::new() };
    let person = &world.people()[id];
    let date = world.log()[death].minute.date();
    let age = timing::at_age(person, world.log()[death].minute);
    let they = person.sex.choose("She", "He");
    let cause = TemplateContext::of(world, &world.log()[death])
        .fill([&Template(vec![TemplatePiece::CauseOfDeath])]);
    let cause = cause.map(|it| format!(" {it}")).unwrap_or_default();
    let died = format!(" died{cause} on {} {}, {age}.", date.day, date.month_name());
    let work = best_job(world, id).and_then(|(seq, title)| {
        let entry = &world.log()[seq];
        let worked = Prose::new(format!("{they} had been {} at ", with_article(&title)));
        Some(
            worked
                .then(TemplateContext::of(world, entry).place(entry.place?))
                .text(".")
                .citing([seq]),
        )
    });
    let left = survivors(world, id, "leaves").map(|it| it.citing([death]));
    let opening = Prose::default().person(world, id).text(died).citing([death]);
    let mut sentences = Vec::from_iter([opening].into_iter().chain(work).chain(left));
    disambiguate_names(world, None, sentences.iter_mut().map(|it| &mut it.prose));
    sentences
}

/// Lists the family who were alive at someone's death, as in "She leaves her husband Rui, two
/// children and five grandchildren".
pub(crate) fn survivors(world: &World, id: PersonId, verb: &str) -> Option<Prose> {
    let people = world.people();
    let died = world.people()[id].died?;
    let lives = |it: &&PersonId| {
        people[**it].born <= died && people[**it].died.is_none_or(|own| died < own)
    };
    let (they, their) = people[id].sex.choose(("She", "her"), ("He", "his"));
    let widowed =
        people.unions_of(id).next_back().filter(|it| it.ended == Some((died, UnionEnding::Death)));
    let spouse = widowed.map(|union| {
        let other = union.other(id);
        let tie = if union.is_marriage() {
            people[other].sex.choose("wife", "husband")
        } else {
            "partner"
        };
        Prose::new(format!("{their} {tie} ")).given_name(world, other)
    });
    let kin = [
        (people.children(id), "child", "children"),
        (&people.grandchildren(id), "grandchild", "grandchildren"),
    ]
    .map(|(kin, one, many)| (kin.iter().filter(lives).count(), one, many));
    let unborn = people.children(id).iter().filter(|it| people[**it].born > died).count();
    let kin = kin
        .into_iter()
        .chain([(unborn, "unborn child", "unborn children")])
        .filter(|(count, ..)| *count > 0)
        .map(|(count, one, many)| Prose::new(counted(count, one, many)));
    let all: Vec<Prose> = spouse.into_iter().chain(kin).collect();
    (!all.is_empty())
        .then(|| Prose::new(format!("{they} {verb} ")).then(Prose::list(all)).text("."))
}

/// Returns the last entry that names someone's best paid rank, and what that rank was called then.
pub(crate) fn best_job(world: &World, id: PersonId) -> Option<(Seq, Cow<'_, str>)> {
    let log = world.log();
    let ranks = &world.content().careers.ranks;
    let held = log.of(id).iter().filter_map(|seq| match log[*seq].about {
        Some(About::Rank(rank)) if log[*seq].subject() == Some(id) => Some((*seq, &ranks[rank])),
        _ => None,
    });
    let (seq, rank) = held.max_by_key(|(_, rank)| rank.wage)?;
    let year = log[seq].minute.date().year;
    Some((seq, world.content().events.anachronisms.reword(&rank.title, year)))
}
