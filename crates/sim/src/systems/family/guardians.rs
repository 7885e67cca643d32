//! Seeing that every child lives with a grown-up who answers for them.

use kinstead_foundation::{HouseholdId, PersonId, Seq};
use kinstead_genealogy::Party;

use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Guardians changes people);

/// Moves out each child who must go, one at a time, and then appoints guardians for those who stay.
pub(crate) fn find(town: &mut Town<Guardians>, id: HouseholdId, cause: Seq) {
    let Some(household) = town.households().get(id) else { return };
    let custody = town.custody();
    let Some(child) = household.members.iter().copied().find(|it| custody.needs_guardian(*it))
    else {
        return appoint(town, id, cause);
    };
    // The dice are the household's, so that brothers and sisters go to the same strangers.
    let chance = town.dice(household.key, "foster family").key();
    let guardian = custody.find_guardian(child, &town.indexes().residents, chance);
    let in_town = guardian.filter(|guardian| town.households().is_resident(*guardian));
    let to = in_town.map_or(Destination::Away, Destination::With);
    town.queue(Consequence::moving(Movers::Party(Party::from_slice(&[child])), to, cause));
    town.queue(Consequence::FindGuardians { household: id, cause });
}

pub(crate) fn reunite(town: &mut Town<Guardians>, person: PersonId, cause: Seq) {
    if let Some(household) = town.households().id_of(person) {
        find(town, household, cause);
    }
}

pub(crate) fn foster(town: &mut Town<Guardians>, ward: PersonId, guardian: PersonId) {
    let now = town.now();
    town.edit().people.foster(ward, guardian, now);
}

/// Whoever answers for a child with no parent at home becomes their guardian, if none is there.
fn appoint(town: &mut Town<Guardians>, household: HouseholdId, cause: Seq) {
    let custody = town.custody();
    let members = &town.households()[household].members;
    let has_nobody = |child: &PersonId| {
        !town.people().is_of_age(*child, town.now())
            && !custody.lives_with_parent(*child)
            && !town.people().guardians(*child).iter().any(|it| members.contains(it))
    };
    let children = members.iter().copied().filter(has_nobody);
    for [ward, guardian] in Vec::from_iter(children.filter_map(|it| Some([it, custody.carer(it)?])))
    {
        foster(town, ward, guardian);
        let entry = town.entry(town.content.kinds.fostered, &[ward, guardian]);
        town.record(entry.because([cause]));
    }
}
