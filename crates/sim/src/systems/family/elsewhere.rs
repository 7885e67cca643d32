//! Carrying out and logging what happens to people off the map.

use kinstead_events::{Entry, Odds, OddsBasis, Origin};
use kinstead_foundation::{KindId, PersonId, Seq};
use kinstead_genealogy::ElsewhereEvent;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(LivesElsewhere changes people, elsewhere; reads households);

/// Something that is due to happen elsewhere, with its yearly odds if chance decided it.
type News = (ElsewhereEvent, Option<f32>);

pub(crate) fn plan_year(town: &mut Town<LivesElsewhere>) {
    let nature = town.content.birth_context(town.luck());
    let now = town.now();
    let edit = town.edit();
    edit.elsewhere.plan_year(edit.people, nature, now);
}

pub(crate) fn take_next(town: &mut Town<LivesElsewhere>) -> Option<News> {
    let now = town.now();
    town.elsewhere().next_due().filter(|due| *due <= now)?;
    let nature = town.content.birth_context(town.luck());
    let edit = town.edit();
    edit.elsewhere
        .next_event(edit.people, nature, now, |person| edit.households.is_resident(person))
}

pub(crate) fn carry_out(town: &mut Town<LivesElsewhere>, (event, yearly): News) {
    let now = town.now();
    let kinds = &town.content.kinds;
    let basis = if matches!(event, ElsewhereEvent::Parting { .. }) {
        OddsBasis::Yearly
    } else {
        OddsBasis::ByAge
    };
    let origin = yearly.map_or(Origin::Rule, |chance| Origin::Chance(Odds::new(chance, basis)));
    match event {
        ElsewhereEvent::Death { person } => {
            let cause =
                town.record(town.with_cause_of_death(Entry {
                    origin,
                    ..Entry::new(now, kinds.died, &[person])
                }));
            town.queue(Consequence::Die { person, cause });
        }
        ElsewhereEvent::Wedding { couple } => {
            let married = record_for_couple(town, kinds.married, couple, origin);
            let people = town.edit().people;
            if people.union(couple[0]).is_none() {
                people.begin_courtship(couple, now, married);
            }
            people.marry(couple[0], now, married);
        }
        ElsewhereEvent::Parting { couple } => {
            let are_married = town.people().spouse(couple[0]).is_some();
            let kind = if are_married { kinds.divorced } else { kinds.broke_up };
            record_for_couple(town, kind, couple, origin);
            town.queue(Consequence::EndUnion { couple });
        }
        ElsewhereEvent::Birth { parents: parents @ [mother, father], babies } => {
            let union = town.people().unions_of(mother).rfind(|it| it.partners.contains(&father));
            let cause = union.map(|union| union.cause);
            town.queue(Consequence::AddBabies { babies, parents, cause, origin });
        }
    }
}

fn record_for_couple(
    town: &mut Town<LivesElsewhere>,
    kind: KindId,
    couple: [PersonId; 2],
    origin: Origin,
) -> Seq {
    let entry =
        town.entry(kind, &couple).given(town.people().union(couple[0]).map(|union| union.cause));
    town.record(Entry { origin, ..entry })
}
