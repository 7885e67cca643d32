//! A birth, in town or elsewhere.

use kinstead_events::{ActiveState, Entry, LifeMoment, Origin};
use kinstead_foundation::{PersonId, Seq};
use kinstead_genealogy::Party;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Births changes people, active_states, households, elsewhere, indexes, census);

pub(crate) fn give_birth(town: &mut Town<Births>, mother: PersonId, babies: u8, cause: Seq) {
    let Some(ActiveState { state: pregnant, with: Some(father), .. }) = town.pregnancy(mother)
    else {
        return;
    };
    town.edit().active_states.end(mother, |state| state == pregnant);
    add_babies(town, babies, [mother, father], Some(cause), &Origin::Rule);
}

pub(crate) fn add_babies(
    town: &mut Town<Births>,
    babies: u8,
    parents: [PersonId; 2],
    cause: Option<Seq>,
    origin: &Origin,
) {
    for _ in 0..babies {
        add_baby(town, parents, cause, origin.clone());
    }
    town.queue(Consequence::ReleaseEstates);
}

/// The baby lives wherever its mother does.
fn add_baby(town: &mut Town<Births>, parents: [PersonId; 2], cause: Option<Seq>, origin: Origin) {
    let [mother, father] = parents;
    let now = town.now();
    let nature = town.content.birth_context(town.luck());
    let baby = town.edit().people.add_child(nature, parents, now);
    let entry = town.entry(town.content.kinds.born, &[baby, mother, father]).because(cause);
    let place = town.home_place(mother);
    let born = town.record(Entry { origin, place, ..entry });
    let edit = town.edit();
    if let Some(household) = edit.households.id_of(mother) {
        edit.households.join(baby, household, now);
        edit.indexes.residents.insert(baby, &edit.people[baby]);
        edit.census.this_month.births += 1;
    } else {
        edit.elsewhere.insert(baby, edit.people);
    }
    announce_firsts(town, baby, parents, born);
}

fn announce_firsts(town: &mut Town<Births>, baby: PersonId, parents: [PersonId; 2], born: Seq) {
    for parent in parents {
        town.announce(LifeMoment::ChildBorn, parent, Some(baby), Some(born));
        if town.people().children(parent).len() > 1 {
            continue;
        }
        town.announce(LifeMoment::FirstChild, parent, Some(baby), Some(born));
        for grandparent in Party::from_iter(town.people()[parent].parents()) {
            if town.people().grandchildren(grandparent).len() == 1 {
                town.announce(LifeMoment::FirstGrandchild, grandparent, Some(baby), Some(born));
            }
        }
    }
}
