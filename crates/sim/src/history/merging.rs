//! Making one past, which ends now, out of several regions'.

use std::mem;

use kinstead_careers::{Progress, Study};
use kinstead_events::{Entry, FarPlace, Held, Place};
use kinstead_foundation::{Id, IdVec, Minute, PersonId, Seq, Span, UnionId};
use kinstead_genealogy::{Nature, People, Person, Union};

use super::Storied;
use super::format::{Mention, Resident};
use crate::World;

/// One region's shards, added up.
#[derive(Default)]
pub(super) struct Region {
    pub(super) persons: IdVec<PersonId, Person>,
    pub(super) unions: IdVec<UnionId, Union>,
    pub(super) places: Vec<Mention>,
    pub(super) entries: Vec<Entry>,
    /// In order of time.
    pub(super) learning: Vec<(PersonId, Progress)>,
    pub(super) residents: Vec<Resident>,
}

/// What a region's own numbers become.
struct Numbering {
    first_person: u32,
    first_place: u32,
    seqs: Vec<Seq>,
    elapsed: Span,
}

/// Fills a blank world with regions that have been lived for `elapsed`.
pub(super) fn merge(world: &mut World, mut regions: Vec<Region>, elapsed: Span) -> Storied {
    let mut numberings = Vec::new();
    let (mut first_person, mut first_place) = (0, 0);
    for region in &regions {
        numberings.push(Numbering { first_person, first_place, seqs: Vec::new(), elapsed });
        first_person += region.persons.len() as u32;
        first_place += region.places.len() as u32;
    }
    interleave_logs(world, &mut regions, &mut numberings);
    join_families(world, &mut regions, &numberings);

    let mut storied = Storied::new();
    for (region, numbering) in regions.into_iter().zip(&numberings) {
        let places = region.places.into_iter().map(|it| numbering.far_place(it, world));
        let places = places.collect();
        world.log.add_far_places(places);
        for (person, progress) in region.learning {
            world.records.advance(numbering.person(person), progress, |it| numbering.seq(it));
        }
        for resident in region.residents {
            numbering.resume(world, &resident);
            storied.insert(numbering.person(resident.person), resident.possessions);
        }
    }
    world.rebuild_derived();
    storied
}

fn interleave_logs(world: &mut World, regions: &mut [Region], numberings: &mut [Numbering]) {
    let entries = |region: &mut Region| mem::take(&mut region.entries).into_iter().peekable();
    let mut logs: Vec<_> = regions.iter_mut().map(entries).collect();
    while let Some((_, next)) =
        logs.iter_mut().enumerate().filter_map(|(at, log)| Some((log.peek()?.minute, at))).min()
        && let Some(entry) = logs[next].next()
    {
        let seq = world.log.append(numberings[next].entry(entry));
        numberings[next].seqs.push(seq);
    }
}

fn join_families(world: &mut World, regions: &mut [Region], numberings: &[Numbering]) {
    let (mut persons, mut unions) = (IdVec::default(), IdVec::default());
    for (region, numbering) in regions.iter_mut().zip(numberings) {
        let (id, minute) = (|it| numbering.person(it), |it| numbering.minute(it));
        for person in mem::take(&mut region.persons).into_items() {
            let (born, died) = (minute(person.born), person.died.map(minute));
            let (mother, father) = (person.mother.map(id), person.father.map(id));
            persons.push(Person { born, died, mother, father, ..person });
        }
        for union in mem::take(&mut region.unions).into_items() {
            unions.push(Union {
                partners: union.partners.map(id),
                began: minute(union.began),
                married: union.married.map(minute),
                ended: union.ended.map(|(end, ending)| (minute(end), ending)),
                cause: numbering.seq(union.cause),
            });
        }
    }
    world.people = People::from_records(persons, unions);
    world
        .people
        .rename_all(Nature { seed: world.town.seed, demography: &world.content.demography });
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
        entry.people.iter_mut().for_each(|person| *person = self.person(*person));
        entry.causes.iter_mut().for_each(|cause| *cause = self.seq(*cause));
        if let Some(Place::Far(index)) = &mut entry.place {
            *index += self.first_place;
        }
        entry
    }

    /// A business that was named after its founder takes the founder's new name.
    fn far_place(&self, Mention { place, namesake }: Mention, world: &World) -> FarPlace {
        match (place, namesake) {
            (FarPlace::Town(name), _) if name == world.name() => {
                FarPlace::Town(format!("Old {name}"))
            }
            (FarPlace::Town(name), _) => FarPlace::Town(name),
            (FarPlace::Near(town), _) => FarPlace::Near(self.first_place + town),
            (FarPlace::Within(town, name), None) => FarPlace::Within(self.first_place + town, name),
            (FarPlace::Within(town, name), Some((founder, surname))) => {
                let renamed =
                    name.replacen(&surname, world.people[self.person(founder)].name.surname(), 1);
                FarPlace::Within(self.first_place + town, renamed)
            }
        }
    }

    fn resume(&self, world: &mut World, resident: &Resident) {
        let person = self.person(resident.person);
        for held in &resident.states {
            let (since, cause) = (self.minute(held.since), self.seq(held.cause));
            let with = held.with.map(|it| self.person(it));
            world.states.start(person, Held { since, cause, with, ..*held });
        }
        for tie in &resident.ties {
            world.ties.tie(person, self.person(tie.other), tie.bond, self.seq(tie.cause));
        }
        if let Some(study) = resident.study {
            world.students.resume(person, Study { cause: self.seq(study.cause), ..study });
        }
    }
}
