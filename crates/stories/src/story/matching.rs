//! Searching a log for the entries that fit each pattern.
//!
//! One pass sorts the entries by kind. Each later step of a pattern then reads only the entries of
//! its own kinds that name someone who is in the story already, or that are about one place.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use kinstead_sim::{Entry, KindId, PersonId, Place, Seq, World};

use super::pattern::{MOST_ROLES, Pattern, PatternStep, SharedLocation};

/// A step is tried with only the first few entries that fit it, which bounds the search.
const MOST_TRIES: usize = 4;

/// A step that `comes_of_it` is no more than so many causes on from the one before.
const MOST_LINKS: u8 = 6;

/// The people and entries that fit one pattern.
#[derive(Clone, Debug)]
pub(super) struct Match {
    /// The person in each role.
    pub(super) people: Vec<PersonId>,
    /// The entry that matched each step.
    pub(super) entries: Vec<Seq>,
}

/// The person in each role, as far as roles have been filled.
type Cast = [Option<PersonId>; MOST_ROLES];

struct PatternSearch<'a> {
    world: &'a World,
    pattern: &'a Pattern,
    /// The candidate entries for each step.
    pools: Vec<CandidatePool>,
}

/// The entries of one step's kinds, with whichever index it turns out to need.
struct CandidatePool {
    entries: Vec<Seq>,
    ruling_out: Vec<KindId>,
    by_person: OnceCell<Vec<Vec<Seq>>>,
    by_place: OnceCell<BTreeMap<Option<Place>, Vec<Seq>>>,
}

impl CandidatePool {
    fn entries_naming(&self, world: &World, person: PersonId) -> &[Seq] {
        &self.by_person.get_or_init(|| {
            let mut index = vec![Vec::new(); world.people().persons().len()];
            for seq in &self.entries {
                for named in &world.log()[*seq].people {
                    index[named.0 as usize].push(*seq);
                }
            }
            index
        })[person.0 as usize]
    }

    fn entries_at(&self, world: &World, place: Option<Place>) -> &[Seq] {
        let index = self.by_place.get_or_init(|| {
            let mut index = BTreeMap::<_, Vec<Seq>>::new();
            for seq in &self.entries {
                index.entry(world.log()[*seq].place).or_default().push(*seq);
            }
            index
        });
        index.get(&place).map_or(&[], Vec::as_slice)
    }
}

impl Match {
    pub(super) fn hero(&self) -> PersonId {
        self.people[0]
    }

    pub(super) fn start(&self) -> Seq {
        self.entries[0]
    }

    pub(super) fn end(&self) -> Seq {
        self.entries[self.entries.len() - 1]
    }
}

/// Returns the matches of each pattern. Of several that end in one entry, only the latest to begin
/// is kept.
pub(super) fn find_matches(world: &World, patterns: &[Pattern]) -> Vec<Vec<Match>> {
    let mut by_kind = vec![Vec::new(); world.content().events.kinds.len()];
    for (seq, entry) in world.log().since(Seq(0)) {
        by_kind[usize::from(entry.kind.0)].push(seq);
    }
    let pool = |step: &PatternStep| {
        let of_its_kinds =
            step.is.possible_kinds(world).into_iter().flat_map(|it| &by_kind[usize::from(it.0)]);
        let is_for_its_goal = |entry| {
            step.goals.is_empty()
                || world.goal_in(entry).is_some_and(|it| step.goals.contains(&it.decision.id))
        };
        let fits = |entry| step.is.selects(world, entry) && is_for_its_goal(entry);
        let mut entries: Vec<Seq> =
            of_its_kinds.copied().filter(|it| fits(&world.log()[*it])).collect();
        entries.sort();
        CandidatePool {
            entries,
            ruling_out: step.unless.possible_kinds(world),
            by_person: OnceCell::new(),
            by_place: OnceCell::new(),
        }
    };
    let search = |pattern: &Pattern| {
        let search =
            PatternSearch { world, pattern, pools: pattern.steps.iter().map(pool).collect() };
        let openings = search.pools[0].entries.iter();
        let mut taken = Vec::new();
        let found =
            openings.filter_map(|seq| search.extend_match(*seq, &Cast::default(), &mut taken));
        found.map(|it| (it.end(), it)).collect::<BTreeMap<_, _>>().into_values().collect()
    };
    patterns.iter().map(search).collect()
}

impl PatternSearch<'_> {
    /// Takes `seq` as the step after those `taken`, and finishes the story if it can be.
    fn extend_match(&self, seq: Seq, cast: &Cast, taken: &mut Vec<Seq>) -> Option<Match> {
        let possible_casts = self.possible_casts(taken, seq, cast);
        taken.push(seq);
        let found = possible_casts.into_iter().find_map(|cast| {
            if taken.len() == self.pattern.steps.len() {
                return Some(Match {
                    people: cast.into_iter().flatten().collect(),
                    entries: taken.clone(),
                });
            }
            let fitting = self
                .candidates(taken, &cast)
                .filter(|it| !self.possible_casts(taken, *it, &cast).is_empty());
            let tries: Vec<Seq> = fitting.take(MOST_TRIES).collect();
            tries.into_iter().find_map(|next| self.extend_match(next, &cast, taken))
        });
        taken.pop();
        found
    }

    /// Lists the entries of the right kind and time to be the next step.
    fn candidates(&self, taken: &[Seq], cast: &Cast) -> impl Iterator<Item = Seq> {
        let log = self.world.log();
        let step = &self.pattern.steps[taken.len()];
        let last = taken[taken.len() - 1];
        let world = self.world;
        let pool = &self.pools[taken.len()];
        let known = step.people.iter().flatten().find_map(|role| cast[*role]);
        let parent = step.child_of.and_then(|role| cast[role]).filter(|_| known.is_none());
        let children = parent.map_or(&[][..], |parent| world.people().children(parent));
        let of_people = known
            .into_iter()
            .chain(children.iter().copied())
            .map(move |it| pool.entries_naming(world, it));
        let lists = of_people
            .chain(known.or(parent).is_none().then(|| pool.entries_at(world, log[last].place)));
        lists.flat_map(move |list| {
            let later = list[list.partition_point(|seq| *seq <= last)..].iter().copied();
            later.take_while(move |seq| log[*seq].minute - log[last].minute <= *step.gap.end())
        })
    }

    /// Lists each assignment of roles in which `seq` fits the step after those `taken`.
    fn possible_casts(&self, taken: &[Seq], seq: Seq, cast: &Cast) -> Vec<Cast> {
        let step = &self.pattern.steps[taken.len()];
        let entry = &self.world.log()[seq];
        let is_enough = step.sum_from.is_none_or(|least| entry.sum >= Some(least));
        if !is_enough || taken.last().is_some_and(|last| !self.can_follow(step, *last, entry)) {
            return Vec::new();
        }
        // Rotating the entry's people tries each of them in each position.
        let named = step.is.people(self.world, entry);
        let turns = if step.any_order { named.len() } else { 1 };
        let possible_casts = (0..turns).filter_map(|turn| {
            let mut people = named.iter().cycle().skip(turn).take(named.len());
            step.people.iter().try_fold(*cast, |cast, role| bind_role(cast, *role, *people.next()?))
        });
        possible_casts
            .filter(|cast| self.fits_subject(taken, seq, cast) && self.fits_pairs(taken, seq, cast))
            .collect()
    }

    fn can_follow(&self, step: &PatternStep, last: Seq, entry: &Entry) -> bool {
        let before = &self.world.log()[last];
        let town = |entry: &Entry| entry.place.map(|place| self.world.far_town(place));
        let street = |entry: &Entry| match entry.place {
            Some(Place::Building(it)) => Some(self.world.map()[it].street()),
            _ => None,
        };
        step.gap.contains(&(entry.minute - before.minute))
            && (!step.caused || entry.follows_from(last))
            && (!step.comes_of_it || goes_back_to(self.world, entry, last, MOST_LINKS))
            && match step.same {
                None => true,
                Some(SharedLocation::Place) => entry.place.is_some() && entry.place == before.place,
                Some(SharedLocation::Street) => {
                    street(entry).is_some() && street(entry) == street(before)
                }
                Some(SharedLocation::Town) => entry.place.is_some() && town(entry) == town(before),
            }
    }

    fn fits_subject(&self, taken: &[Seq], seq: Seq, cast: &Cast) -> bool {
        let log = self.world.log();
        let people = self.world.people();
        let step = &self.pattern.steps[taken.len()];
        let Some(subject) = cast[step.subject()] else { return false };
        let minute = log[seq].minute;
        let ruling_out = &self.pools[taken.len()].ruling_out;
        let is_ruled_out = || {
            let mut between =
                log.of(subject).iter().filter(|it| taken.last() < Some(*it) && **it < seq);
            !ruling_out.is_empty()
                && between.any(|it| {
                    ruling_out.contains(&log[*it].kind)
                        && step.unless.selects(self.world, &log[*it])
                })
        };
        let is_alive = |role: usize| {
            cast[role].is_some_and(|it| people[it].died.is_none_or(|died| minute < died))
        };
        step.age.contains(&people[subject].age(minute))
            && step
                .child_of
                .is_none_or(|role| people[subject].parents().any(|it| Some(it) == cast[role]))
            && step.alive.is_none_or(is_alive)
            && !is_ruled_out()
    }

    /// Whether the people are to each other what the step asks.
    fn fits_pairs(&self, taken: &[Seq], seq: Seq, cast: &Cast) -> bool {
        let people = self.world.people();
        let step = &self.pattern.steps[taken.len()];
        let pair = |[a, b]: [usize; 2]| Some([cast[a]?, cast[b]?]);
        let births =
            step.people.iter().flatten().filter_map(|role| Some(people[cast[*role]?].born));
        let age_gap = births.clone().max().zip(births.min()).map(|(last, first)| last - first);
        let were_a_couple = |[a, b]: [PersonId; 2]| people.unions_of(a).any(|it| it.other(a) == b);
        step.ages_within.is_none_or(|most| age_gap <= Some(most))
            && !step.never_a_couple.and_then(pair).is_some_and(were_a_couple)
            && step.ties.iter().all(|(tie, roles)| {
                let since = pair(*roles).zip(taken.last());
                since.is_some_and(|(pair, last)| tie.lasted(self.world, pair, [*last, seq]))
            })
    }
}

fn goes_back_to(world: &World, entry: &Entry, origin: Seq, links: u8) -> bool {
    let mut since = entry.causes.iter().filter(|it| **it >= origin);
    links > 0
        && since
            .any(|it| *it == origin || goes_back_to(world, &world.log()[*it], origin, links - 1))
}

/// Gives a role to a person, unless that would give someone two roles or a role two people.
fn bind_role(mut cast: Cast, role: Option<usize>, person: PersonId) -> Option<Cast> {
    let Some(role) = role else { return Some(cast) };
    let fits = cast[role].map_or(!cast.contains(&Some(person)), |bound| bound == person);
    cast[role] = Some(person);
    fits.then_some(cast)
}
