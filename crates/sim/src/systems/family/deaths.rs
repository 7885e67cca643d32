//! A death, in town or elsewhere, and what it means for those who are left.

use kinstead_daily_life::Bond;
use kinstead_economy::Account;
use kinstead_events::LifeMoment;
use kinstead_foundation::{PersonId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Deaths changes people, active_states, elsewhere, census);

pub(crate) fn die(town: &mut Town<Deaths>, person: PersonId, cause: Seq) {
    for (moment, mourner) in bereaved_by(town, person) {
        town.announce(moment, mourner, Some(person), Some(cause));
    }
    for enemy in Vec::from_iter(town.ties().with_bond(person, Bond::Rival)) {
        for child in town.people().children(person).to_vec().into_iter().filter(|it| *it != enemy) {
            town.announce(LifeMoment::GrudgeLeft, child, Some(enemy), Some(cause));
        }
    }
    if let Some(partner) = town.people().partner(person) {
        town.queue(Consequence::EndCoupleStates { partner });
    }
    let now = town.now();
    town.edit().people.record_death(person, now);
    let states = &town.content.events.states;
    for other in town.edit().active_states.end_shared_with(person, |it| states[it].shared) {
        town.mark_dirty(other);
    }
    town.edit().active_states.end(person, |_| true);
    let Some(household) = town.households().id_of(person) else {
        let edit = town.edit();
        return edit.elsewhere.remove(person, edit.people);
    };
    town.edit().census.this_month.deaths += 1;
    town.queue(Consequence::EndTownLife { person, cause });
    town.queue(Consequence::LeaveHousehold { person, cause });
    // Mourning comes before the arrangements, in the log as in life.
    town.queue(Consequence::AnswerTriggers);
    if let Some(home) = town.households()[household].home {
        town.queue(Consequence::Relist { home });
    }
    town.queue(Consequence::FindGuardians { household, cause });
    town.queue(Consequence::OpenEstate { of: person, cause });
    town.queue(Consequence::DivideEstate { of: person, account: Account::Person(person), cause });
}

/// Everyone who mourns someone, each once, as the closest thing that they were to the dead.
fn bereaved_by(state: &State, person: PersonId) -> Vec<(LifeMoment, PersonId)> {
    use LifeMoment::*;
    let people = state.people();
    let mut bereaved = Vec::new();
    if let Some(union) = people.union(person) {
        let moment = if union.is_marriage() { SpouseDied } else { SweetheartDied };
        bereaved.push((moment, union.other(person)));
    }
    for child in people.children(person).iter().copied() {
        let is_orphaned = people.is_orphaned_by(child, person, state.now());
        bereaved.push((if is_orphaned { LastParentDied } else { ParentDied }, child));
    }
    let mut add = |moment, mourners: &mut dyn Iterator<Item = PersonId>| {
        for mourner in mourners {
            if mourner != person && bereaved.iter().all(|(_, it)| *it != mourner) {
                bereaved.push((moment, mourner));
            }
        }
    };
    add(ChildDied, &mut people[person].parents());
    add(FosterKinDied, &mut people.wards(person).into_iter().chain(people.guardians(person)));
    add(FriendDied, &mut state.ties().with_bond(person, Bond::Friend));
    add(SiblingDied, &mut people.siblings(person).into_iter());
    add(GrandchildDied, &mut people.grandparents(person).into_iter());
    add(GrandparentDied, &mut people.grandchildren(person).into_iter());
    add(HousemateDied, &mut state.households().members_with(person).iter().copied());
    bereaved
}
