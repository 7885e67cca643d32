//! Everyone whom the records trace to a mayor's building, razing, budget, answers and driving.

use std::collections::BTreeMap;

use kinstead_sim::politics::Politician;
use kinstead_sim::{PersonId, Seq, World};

use super::mayor_record::MayorRecord;
use super::review::AffectedPerson;
use crate::{Touched, entry_text};

/// Those who were hurt, and those who were helped. Incidents are told by the review itself, which knows more of them.
pub(super) fn tolls(record: &MayorRecord, first: Seq) -> [Vec<AffectedPerson>; 2] {
    let world = record.world;
    let is_of_an_incident = |seq| super::incident_of(world, &world.log()[seq]).is_some();
    let mut sides = [(); 2].map(|()| BTreeMap::<(&str, PersonId), AffectedPerson>::new());
    // What came of an act after the term was over is still of that term.
    for (entry, _) in world.log().since(first) {
        let Some(found) = world.attribute(entry) else { continue };
        if found.of != Politician::Player
            || !record.includes(world.log()[found.act].minute)
            || is_of_an_incident(entry)
        {
            continue;
        }
        for person in found.people {
            let (what, part) = (found.matter.label.clone(), part_in(world, found.act, entry));
            let affected = AffectedPerson { person, what, incident: None, entry, part, times: 0 };
            sides[usize::from(found.matter.is_good)]
                .entry((&found.matter.id, person))
                .or_insert(affected)
                .times += 1;
        }
    }
    sides.map(|it| it.into_values().collect())
}

/// The taxes, funding, ordinances and debts of the term that still stand, each with those on whom it bears.
pub(super) fn standing_measures(record: &MayorRecord) -> Vec<(Seq, Vec<Touched>)> {
    let acts = record.world.journal().iter().filter(|it| record.includes(it.minute));
    let measures = acts.map(|it| (it.entry, Touched::by(record.world, it.entry)));
    measures.filter(|(_, groups)| !groups.is_empty()).collect()
}

fn part_in(world: &World, act: Seq, entry: Seq) -> String {
    let goes_without_saying =
        act == entry || world.log()[act].kind == world.content().kinds.took_office;
    if goes_without_saying { String::new() } else { entry_text(world, act, None).to_string() }
}
