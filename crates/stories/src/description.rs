//! Who someone is, in a few words.

use kinstead_sim::{Diploma, Household, HouseholdKind, PersonId, Place, World};

use crate::{Prose, capitalised};

/// Returns "aged 34" for the living, and "1921–1998" for the dead.
pub fn lifespan(world: &World, person: PersonId) -> String {
    let person = &world.people()[person];
    match (person.died, person.age(world.now())) {
        (Some(died), _) => format!("{}–{}", person.born.date().year, died.date().year),
        (None, 0) => "a baby".into(),
        (None, age) => format!("aged {age}"),
    }
}

/// Describes what someone does for a living, or why they do not work.
pub fn describe_occupation(world: &World, id: PersonId) -> Prose {
    let person = &world.people()[id];
    let content = world.content();
    if !world.households().is_resident(id) {
        return Prose::new(match (person.is_alive(), world.households().stay(id)) {
            (true, None) => "Lives elsewhere".into(),
            (true, Some(_)) => format!("Once lived in {}", world.name()),
            (false, Some(stay)) if stay.left.is_none() => format!("Died in {}", world.name()),
            (false, _) => "Died elsewhere".into(),
        });
    }
    if let Some(post) = world.workforce().post(id) {
        let title = capitalised(&content.careers.ranks[post.opening.rank].title);
        let Some(employer) = post.opening.business else {
            return Prose::new(format!("{title}, out of town"));
        };
        let standing = if world.business_of(id).is_some() {
            "Owner of ".into()
        } else {
            format!("{title} at ")
        };
        return Prose::new(standing).place(world, Place::Business(employer));
    }
    if let Some(study) =
        world.students().of(id).filter(|_| world.students().is_at_college(&content.careers, id))
    {
        return Prose::new(format!(
            "At college, studying {}",
            content.careers.courses[study.course].title
        ));
    }
    if let Some(pupil) = world.schools().pupil(id) {
        let at = |school| Prose::new("A pupil at ").place(world, Place::Business(school));
        return pupil.school.map_or_else(|| Prose::new("A child with no seat at school"), at);
    }
    let mut states =
        world.active_states().of(id).iter().map(|held| &content.events.states[held.state]);
    Prose::new(match states.find(|state| state.not_working) {
        Some(state) => capitalised(&state.label),
        None if person.is_adult(world.now()) => "Looking for work".into(),
        None => "A child".into(),
    })
}

/// Returns a course's title as it was when the person finished it. A diploma earned off the map has
/// no date, and is taken to be from their youth.
pub fn diploma_title(world: &World, person: PersonId, diploma: &Diploma) -> String {
    let content = world.content();
    let earned =
        diploma.cause.map_or(world.people()[person].comes_of_age(), |it| world.log()[it].minute);
    let title = &content.careers.courses[diploma.course].title;
    content.events.anachronisms.reword(title, earned.date().year).into_owned()
}

/// Returns a word for each trait that is far from average. Any of the words can appear together, so
/// none may imply another trait, as "easy-going" does of temper.
pub fn temperament(world: &World, person: PersonId) -> Vec<&'static str> {
    let traits = world.people()[person].traits;
    let scales = [
        (traits.sociability, "shy", "outgoing"),
        (traits.ambition, "unambitious", "ambitious"),
        (traits.temper, "calm", "hot-tempered"),
        (traits.daring, "cautious", "daring"),
    ];
    let marked = scales.into_iter().filter(|(value, ..)| value.abs_diff(50) >= 15);
    marked.map(|(value, low, high)| if value < 50 { low } else { high }).collect()
}

/// Names a household after its first member, as in "The Lima household".
pub fn household_name(world: &World, household: &Household) -> String {
    format!("The {} household", world.people()[household.members[0]].name.surname())
}

pub fn living_arrangement(world: &World, household: &Household) -> &'static str {
    match HouseholdKind::of(&household.members, world.people(), world.now()) {
        HouseholdKind::Single => "Someone living alone",
        HouseholdKind::Couple => "A couple",
        HouseholdKind::Nuclear => "A family",
        HouseholdKind::Siblings => "Siblings sharing a home",
        HouseholdKind::Multigenerational => "Three generations under one roof",
        HouseholdKind::Guardianship => "A child and guardian",
        HouseholdKind::Relatives => "Relatives sharing a home",
        HouseholdKind::Roommates => "Housemates",
    }
}

pub fn describe_eviction_rule(world: &World) -> String {
    let rules = world.content().housing.rent;
    let behind = rules.months_to_eviction;
    let owed = rules.months_owed_tolerated;
    let patience = world.content().economy.bank.months_to_foreclosure.0;
    format!(
        "After {behind} months, the landlord evicts those who owe over {owed} months' rent. The bank waits {patience} months on a mortgage."
    )
}
