//! The append-only record of what happened.

use std::sync::Arc;

use kinstead_foundation::{
    BuildingId, BusinessId, Cents, CourseId, DistrictId, GoodId, Id, Key, KindId, Minute, ObjectId,
    PagedVec, PersonId, RankId, RemedyId, Seq, Shared, StateId, ThreatId,
};
use kinstead_records::{self as records, Persist};
use serde::{Serialize, Serializer};
use smallvec::SmallVec;

use crate::{Deliberation, Fact, Role};

/// Entries are kept in shared pages of this many, so that copying a town does not copy its past.
const PAGE: usize = 1024;

/// The people in an entry, subject first.
pub type Participants = SmallVec<[PersonId; 4]>;

/// One typed fact. Prose is made from it on demand.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Entry {
    pub minute: Minute,
    pub kind: KindId,
    pub people: Participants,
    /// Earlier entries without which this would not have happened.
    pub causes: SmallVec<[Seq; 4]>,
    /// Earlier entries that only made it possible, as a wedding does a divorce.
    pub context: SmallVec<[Seq; 2]>,
    pub origin: Origin,
    pub place: Option<Place>,
    pub about: Option<About>,
    pub sum: Option<Cents>,
    /// The number of months, jobs or whatever else its kind counts.
    pub count: Option<u16>,
}

/// The piece of content that an entry concerns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = About)]
pub enum About {
    Rank(RankId),
    Course(CourseId),
    Good(GoodId),
    Object(ObjectId),
    Threat(ThreatId),
    Remedy(RemedyId),
    /// A goal is known by its state.
    Goal(StateId),
    /// These go by the keys of their ids, so a record outlasts their removal.
    Trade(Key),
    CauseOfDeath(Key),
    /// What moved the price of a home.
    Influence(Key),
    /// Funding or a levy.
    Lever(Key),
    Ordinance(Key),
    Demand(Key),
    Milestone(Key),
}

/// What decided an entry, beyond its causes.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Origin)]
pub enum Origin {
    /// The entry followed from its causes by a rule.
    Rule,
    Player,
    Chance(Odds),
    /// The subject chose it.
    Decided(Box<Deliberation>),
}

/// How likely something was when it happened.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Odds {
    /// The likelihood, with every factor counted.
    pub per_hundred_thousand: u32,
    pub basis: OddsBasis,
    pub weights: SmallVec<[OddsWeight; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Basis)]
pub enum OddsBasis {
    /// The odds are a yearly rate.
    Yearly,
    /// A yearly rate that starts from a table by age and sex.
    ByAge,
    /// The odds of a single roll.
    Once,
}

/// A factor that moved the odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Weight)]
pub struct OddsWeight {
    pub role: Role,
    pub fact: Fact,
    /// The fact's value, rounded.
    pub value: i32,
    /// What it multiplied the odds by, in tenths.
    pub tenths: u16,
    /// Whether it would not have happened with this at its neutral value.
    pub is_decisive: bool,
}

/// Where something happened, or which place it concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Persist)]
pub enum Place {
    Town,
    Building(BuildingId),
    Business(BusinessId),
    /// An employer off the map.
    OutOfTown,
    /// Somewhere off the map that is known only by name; see [`Log::far_place`].
    Far(u32),
    District(DistrictId),
}

/// Somewhere that is known only from the past of those who came from it.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub enum FarPlace {
    Town(String),
    /// A building or a business, in the town that is the far place with this index.
    Within(u32, String),
    /// An employer outside such a town.
    Near(u32),
}

impl Entry {
    /// An entry that follows from a rule, with no causes or details yet.
    pub fn new(minute: Minute, kind: KindId, people: &[PersonId]) -> Self {
        let people = Participants::from_slice(people);
        let causes = SmallVec::new();
        Self {
            minute,
            kind,
            people,
            causes,
            context: SmallVec::new(),
            origin: Origin::Rule,
            place: None,
            about: None,
            sum: None,
            count: None,
        }
    }

    pub fn because(mut self, causes: impl IntoIterator<Item = Seq>) -> Self {
        self.causes.extend(causes);
        self.causes.sort_unstable();
        self.causes.dedup();
        self.context.retain(|it| !self.causes.contains(it));
        self
    }

    /// Adds context, other than what is a cause.
    pub fn given(mut self, context: impl IntoIterator<Item = Seq>) -> Self {
        self.context.extend(context.into_iter().filter(|it| !self.causes.contains(it)));
        self.context.sort_unstable();
        self.context.dedup();
        self
    }

    /// Whether another entry is among its causes or its context.
    pub fn follows_from(&self, earlier: Seq) -> bool {
        self.causes.contains(&earlier) || self.context.contains(&earlier)
    }

    pub fn deliberation(&self) -> Option<&Deliberation> {
        if let Origin::Decided(deliberation) = &self.origin { Some(deliberation) } else { None }
    }

    /// Gives a new number to each person and each entry that it refers to.
    pub fn renumber(&mut self, person: impl Fn(PersonId) -> PersonId, seq: impl Fn(Seq) -> Seq) {
        let people = |all: &mut [PersonId]| all.iter_mut().for_each(|it| *it = person(*it));
        let entries = |all: &mut [Seq]| all.iter_mut().for_each(|it| *it = seq(*it));
        people(&mut self.people);
        entries(&mut self.causes);
        entries(&mut self.context);
        if let Origin::Decided(deliberation) = &mut self.origin {
            deliberation.reasons.iter_mut().for_each(|it| entries(&mut it.cites));
            deliberation.passed_over.iter_mut().for_each(|it| people(&mut it.people));
        }
    }

    /// Its place, and those of the options that were passed over for it.
    pub fn places_mut(&mut self) -> impl Iterator<Item = &mut Place> {
        let passed_over = match &mut self.origin {
            Origin::Decided(deliberation) => &mut deliberation.passed_over[..],
            _ => &mut [],
        };
        self.place.iter_mut().chain(passed_over.iter_mut().flat_map(|it| &mut it.place))
    }

    /// The same entry at a later minute, as when what was settled has waited for a meeting.
    pub fn put_off_until(mut self, minute: Minute) -> Self {
        if let Origin::Decided(deliberation) = &mut self.origin {
            deliberation.minutes_waited += (minute - self.minute).0 as u32;
        }
        Self { minute, ..self }
    }

    pub fn with_people(self, people: &[PersonId]) -> Self {
        Self { people: Participants::from_slice(people), ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(place), ..self }
    }

    pub fn about(self, about: About) -> Self {
        Self { about: Some(about), ..self }
    }

    pub fn with_sum(self, sum: Cents) -> Self {
        Self { sum: Some(sum), ..self }
    }

    pub fn with_count(self, count: usize) -> Self {
        Self { count: Some(count.try_into().unwrap_or(u16::MAX)), ..self }
    }

    pub fn subject(&self) -> Option<PersonId> {
        self.people.first().copied()
    }
}

impl Odds {
    pub fn new(likelihood: f32, basis: OddsBasis) -> Self {
        let per_hundred_thousand = (likelihood * 1e5).round().max(1.0) as u32;
        // Two significant figures say all that a player needs, and pack far better.
        let unit = 10_u32.pow(per_hundred_thousand.ilog10().saturating_sub(1));
        let per_hundred_thousand = (per_hundred_thousand + unit / 2) / unit * unit;
        Self { per_hundred_thousand, basis, weights: SmallVec::new() }
    }
}

/// Every entry in order, with an index by person.
#[derive(Clone, Debug, Default)]
pub struct Log {
    far_places: Shared<Vec<FarPlace>>,
    entries: Pages,
    by_person: PagedVec<PersonId, Vec<Seq>>,
}

#[derive(Clone, Debug, Default)]
struct Pages {
    pages: Vec<Arc<Vec<Entry>>>,
    len: usize,
}

impl Log {
    /// Says what the next [`Place::Far`]s are.
    pub fn add_far_places(&mut self, places: Vec<FarPlace>) {
        self.far_places.extend(places);
    }

    pub fn far_place(&self, index: u32) -> &FarPlace {
        &self.far_places[index as usize]
    }

    pub fn append(&mut self, entry: Entry) -> Seq {
        let seq = self.next_seq();
        for person in &entry.people {
            self.by_person.slot(*person).push(seq);
        }
        let Pages { pages, len } = &mut self.entries;
        if *len % PAGE == 0 {
            pages.push(Arc::new(Vec::with_capacity(PAGE)));
        }
        Arc::make_mut(&mut pages[*len / PAGE]).push(entry);
        *len += 1;
        seq
    }

    /// Drops the entries from `first` on, which leaves the log of an earlier moment.
    pub fn truncate(&mut self, first: Seq) {
        let Pages { pages, len } = &mut self.entries;
        while *len > first.index() {
            *len -= 1;
            let entry = Arc::make_mut(&mut pages[*len / PAGE]).pop();
            entry.iter().flat_map(|it| &it.people).for_each(|it| _ = self.by_person[*it].pop());
            pages.truncate(len.div_ceil(PAGE));
        }
    }

    /// Frees the pages before the one that holds `oldest`, for a log that has been written out. No
    /// entry in them may be read again.
    pub fn free_before(&mut self, oldest: Seq) {
        for page in &mut self.entries.pages[..oldest.index() / PAGE] {
            for person in std::mem::take(page).iter().flat_map(|entry| &entry.people) {
                self.by_person[*person] = Vec::new();
            }
        }
    }

    /// The first entry of `minute` or later, or with none the next to come.
    pub fn first_from(&self, minute: Minute) -> Seq {
        let pages = &self.entries.pages;
        let page = pages.partition_point(|page| page.last().is_none_or(|it| it.minute < minute));
        let within = |entries: &Arc<Vec<Entry>>| entries.partition_point(|it| it.minute < minute);
        pages.get(page).map_or(self.next_seq(), |it| Seq::from_index(page * PAGE + within(it)))
    }

    /// The number that the next entry will get, which is also how many there are.
    pub fn next_seq(&self) -> Seq {
        Seq::from_index(self.entries.len)
    }

    pub fn get(&self, seq: Seq) -> Option<&Entry> {
        self.entries.pages.get(seq.index() / PAGE)?.get(seq.index() % PAGE)
    }

    /// The entries from `first` on.
    pub fn since(&self, first: Seq) -> impl DoubleEndedIterator<Item = (Seq, &Entry)> + Clone {
        (first.0..self.next_seq().0).map(|seq| (Seq(seq), &self[Seq(seq)]))
    }

    /// Every entry that names `person`, oldest first.
    pub fn of(&self, person: PersonId) -> &[Seq] {
        self.by_person.get(person).map_or(&[], Vec::as_slice)
    }
}

impl std::ops::Index<Seq> for Log {
    type Output = Entry;

    fn index(&self, seq: Seq) -> &Entry {
        &self.entries.pages[seq.index() / PAGE][seq.index() % PAGE]
    }
}

impl Log {
    /// Serialises as [`records::Log`] does, but makes each entry's record only as it is written. A
    /// city's whole record would take hundreds of megabytes.
    pub fn streamed_record(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Streamed<'a> {
            far_places: Vec<records::FarPlace>,
            #[serde(serialize_with = "each_entry")]
            entries: &'a Log,
        }

        fn each_entry<S: Serializer>(log: &&Log, serializer: S) -> Result<S::Ok, S::Error> {
            serializer
                .collect_seq(log.since(Seq(0)).map(|(_, it)| -> records::Entry { it.to_record() }))
        }

        Streamed { far_places: self.far_places.to_record(), entries: self }
    }
}

impl Persist<records::Log> for Log {
    fn to_record(&self) -> records::Log {
        let entries = self.since(Seq(0)).map(|(_, entry)| entry.to_record());
        records::Log { far_places: self.far_places.to_record(), entries: entries.collect() }
    }

    fn from_record(records::Log { far_places, entries }: records::Log) -> Self {
        let mut log = Self { far_places: Persist::from_record(far_places), ..Self::default() };
        for entry in entries {
            log.append(Entry::from_record(entry));
        }
        log
    }
}
