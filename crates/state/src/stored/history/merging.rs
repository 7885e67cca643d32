//! Making one past, which ends now, out of several regions'.

use std::mem;

use kinstead_careers::{CareerProgress, Enrolment};
use kinstead_events::{ActiveState, Entry, FarPlace, Place};
use kinstead_foundation::{Id, Minute, PagedVec, PersonId, Seq, Span, UnionId};
use kinstead_genealogy::{BirthContext, People, Person, Union};

use super::SettlerPossessions;
use super::format::{Mention, Resident};
use crate::State;

/// One region's shards, added up.
#[derive(Default)]
pub(super) struct Region {
    pub(super) persons: PagedVec<PersonId, Person>,
    pub(super) unions: PagedVec<UnionId, Union>,
    pub(super) places: Vec<Mention>,
    pub(super) entries: Vec<Entry>,
    /// Each person's steps in skills and career, in order of time.
    pub(super) learning: Vec<(PersonId, CareerProgress)>,
    pub(super) residents: Vec<Resident>,
}

/// What a region's own numbers become.
struct Numbering {
    first_person: u32,
    first_place: u32,
    seqs: Vec<Seq>,
    elapsed: Span,
}

/// Fills a blank state with regions that have been lived for `elapsed`.
pub(super) fn merge(
    state: &mut State,
    mut regions: Vec<Region>,
    elapsed: Span,
) -> SettlerPossessions {
    let mut numberings = Vec::new();
    let mut first_person = 0;
    let mut first_place = 0;
    for region in &regions {
        numberings.push(Numbering { first_person, first_place, seqs: Vec::new(), elapsed });
        first_person += region.persons.len() as u32;
        first_place += region.places.len() as u32;
    }
    interleave_logs(state, &mut regions, &mut numberings);
    join_families(state, &mut regions, &numberings);

    let mut belongings = SettlerPossessions::new();
    for (region, numbering) in regions.into_iter().zip(&numberings) {
        let places = region.places.into_iter().map(|it| numbering.far_place(it, state));
        let places = places.collect();
        state.log.add_far_places(places);
        for (person, progress) in region.learning {
            state
                .careers
                .apply_progress(numbering.person(person), progress, |it| numbering.seq(it));
        }
        for resident in region.residents {
            numbering.resume(state, &resident);
            belongings.insert(numbering.person(resident.person), resident.possessions);
        }
    }
    state.rebuild_derived();
    belongings
}

fn interleave_logs(state: &mut State, regions: &mut [Region], numberings: &mut [Numbering]) {
    let entries = |region: &mut Region| mem::take(&mut region.entries).into_iter().peekable();
    let mut logs: Vec<_> = regions.iter_mut().map(entries).collect();
    while let Some((_, next)) =
        logs.iter_mut().enumerate().filter_map(|(at, log)| Some((log.peek()?.minute, at))).min()
        && let Some(entry) = logs[next].next()
    {
        let seq = state.log.append(numberings[next].entry(entry));
        numberings[next].seqs.push(seq);
    }
}

fn join_families(state: &mut State, regions: &mut [Region], numberings: &[Numbering]) {
    let mut persons = PagedVec::default();
    let mut unions = PagedVec::default();
    for (region, numbering) in regions.iter_mut().zip(numberings) {
        let id = |it| numbering.person(it);
        let minute = |it| numbering.minute(it);
        for (_, person) in mem::take(&mut region.persons).iter() {
            let born = minute(person.born);
            let died = person.died.map(minute);
            let mother = person.mother.map(id);
            let father = person.father.map(id);
            persons.push(Person { born, died, mother, father, ..person.clone() });
        }
        for (_, union) in mem::take(&mut region.unions).iter() {
            unions.push(Union {
                partners: union.partners.map(id),
                began: minute(union.began),
                married: union.married.map(minute),
                ended: union.ended.map(|(end, ending)| (minute(end), ending)),
                cause: numbering.seq(union.cause),
            });
        }
    }
    *state.people = People::from_records(persons, unions);
    state
        .people
        .rename_all(BirthContext { seed: state.info.seed, demography: &state.content.demography });
}

impl Numbering {
    fn person(&self, person: PersonId) -> PersonId {
        PersonId(self.first_person + person.0)
    }

    fn seq(&self, seq: Seq) -> Seq {
        self.seqs[seq.index()]
    }

    fn minute(&self, minute: Minute) -> Minute {
        minute - self.elapsed
    }

    fn entry(&self, mut entry: Entry) -> Entry {
        entry.minute = self.minute(entry.minute);
        entry.renumber(|person| self.person(person), |seq| self.seq(seq));
        for place in entry.places_mut() {
            let Place::Far(index) = place else { continue };
            *index += self.first_place;
        }
        entry
    }

    /// A business that was named after its founder takes the founder's new name.
    fn far_place(&self, Mention { place, namesake }: Mention, state: &State) -> FarPlace {
        match (place, namesake) {
            (FarPlace::Town(name), _) if name == state.name() => {
                FarPlace::Town(format!("Old {name}"))
            }
            (FarPlace::Town(name), _) => FarPlace::Town(name),
            (FarPlace::Near(town), _) => FarPlace::Near(self.first_place + town),
            (FarPlace::Within(town, name), None) => FarPlace::Within(self.first_place + town, name),
            (FarPlace::Within(town, name), Some((founder, surname))) => {
                let renamed =
                    name.replacen(&surname, state.people[self.person(founder)].name.surname(), 1);
                FarPlace::Within(self.first_place + town, renamed)
            }
        }
    }

    fn resume(&self, state: &mut State, resident: &Resident) {
        let person = self.person(resident.person);
        for held in &resident.states {
            let since = self.minute(held.since);
            let cause = self.seq(held.cause);
            let with = held.with.map(|it| self.person(it));
            state.active_states.start(person, ActiveState { since, cause, with, ..*held });
        }
        for tie in &resident.ties {
            state.ties.add(person, self.person(tie.other), tie.bond, self.seq(tie.cause));
        }
        if let Some(study) = resident.study {
            state.students.resume(person, Enrolment { cause: self.seq(study.cause), ..study });
        }
    }
}
