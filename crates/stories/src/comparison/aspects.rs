//! The ways in which one person's two lives can differ.

use kinstead_sim::{Ending, Key, KindId, PersonId, Seq, World};

use crate::{capitalised, counted, standing};

/// The highest stakes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Birth,
    Death,
    Marriage,
    Homelessness,
    Children,
    Town,
    LayOffs,
    Work,
    Courtship,
    Home,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub aspect: Aspect,
    /// How it is in each branch.
    pub words: [String; 2],
}

/// Someone in one branch.
#[derive(Clone, Copy)]
pub(super) struct Life<'a> {
    pub(super) world: &'a World,
    pub(super) person: PersonId,
    pub(super) fork: Seq,
}

/// What is compared, which means the same in any branch, and its wording.
type Standing = (Key, String);

impl Aspect {
    const OF_THE_BORN: [Self; 9] = [
        Self::Death,
        Self::Marriage,
        Self::Homelessness,
        Self::Children,
        Self::Town,
        Self::LayOffs,
        Self::Work,
        Self::Courtship,
        Self::Home,
    ];

    pub fn label(self) -> &'static str {
        [
            "birth",
            "death",
            "marriage",
            "homelessness",
            "children",
            "town",
            "lay-offs",
            "work",
            "courtship",
            "home",
        ][self as usize]
    }

    pub(super) fn stakes(self) -> u32 {
        [14, 12, 8, 7, 5, 4, 3, 2, 2, 1][self as usize]
    }
}

pub(super) fn differences(lives: [Option<Life>; 2]) -> Vec<Difference> {
    let [Some(first), Some(second)] = lives else {
        return only_in_one(lives).into_iter().collect();
    };
    let differing = Aspect::OF_THE_BORN.into_iter().filter_map(|aspect| {
        let ((a, a_words), (b, b_words)) = first.standing(aspect).zip(second.standing(aspect))?;
        (a != b).then_some(Difference { aspect, words: [a_words, b_words] })
    });
    differing.collect()
}

/// Someone with no known family was not born in the meantime, but only came on record by arriving.
fn only_in_one(lives: [Option<Life>; 2]) -> Option<Difference> {
    let Life { world, person, .. } = lives.into_iter().flatten().next()?;
    let (aspect, present, absent) = match world.people()[person].mother {
        Some(mother) => {
            let (year, mother) =
                (world.people()[person].born.date().year, &world.people()[mother].name);
            (Aspect::Birth, format!("Born in {year} to {mother}"), "Never born")
        }
        None => {
            let year = world.households().stay(person)?.arrived.date().year;
            (Aspect::Town, format!("Came to town in {year}"), "Never came")
        }
    };
    Some(Difference {
        aspect,
        words: lives.map(|it| it.map_or(absent.into(), |_| present.clone())),
    })
}

impl Life<'_> {
    /// None where the aspect does not apply, as work does not to the dead.
    fn standing(self, aspect: Aspect) -> Option<Standing> {
        let (world, id, kinds) = (self.world, self.person, self.world.content().kinds);
        let (person, is_resident) = (&world.people()[id], world.households().is_resident(id));
        let number = |number: usize| Key(number as u64);
        Some(match aspect {
            Aspect::Birth => return None,
            Aspect::Death => match person.died {
                Some(died) => {
                    let year = died.date().year;
                    (Key(1).with(year.into()), format!("Died in {year}, aged {}", person.age(died)))
                }
                None => (Key(0), "Alive".into()),
            },
            Aspect::Marriage => self.marriage(),
            Aspect::Homelessness => match self.times(&[kinds.evicted, kinds.lost_home]) {
                0 => (Key(0), "Kept a roof".into()),
                _ => (Key(1), "Was made homeless".into()),
            },
            Aspect::Children => {
                let count = world.people().children(id).len();
                (number(count), capitalised(&counted(count, "child", "children")))
            }
            Aspect::Town if person.is_alive() => (
                number(is_resident.into()),
                if is_resident { "Lives in town" } else { "Lives elsewhere" }.into(),
            ),
            Aspect::LayOffs => match self.times(&[kinds.laid_off]) {
                0 => (Key(0), "Was not laid off".into()),
                times => (Key(1), format!("Lost {}", counted(times, "job", "jobs"))),
            },
            Aspect::Work if is_resident => {
                let post = world.workforce().post(id).map(|post| post.opening);
                let employer =
                    post.and_then(|it| it.business).map_or(Key(0), |it| world.businesses()[it].key);
                (
                    employer.with(post.map_or(-1, |it| it.job.0.into())),
                    standing(world, id).to_string(),
                )
            }
            Aspect::Courtship if person.is_alive() && world.people().spouse(id).is_none() => {
                match world.people().partner(id).map(|other| &world.people()[other]) {
                    Some(other) => (other.key, format!("Seeing {}", other.name)),
                    None => (Key(0), "Seeing nobody".into()),
                }
            }
            Aspect::Home if is_resident => match world.households().home_of(id) {
                Some(home) => {
                    (world.map()[home].key(), format!("Lives at {}", world.address(home)))
                }
                None => (Key(0), "Has no home".into()),
            },
            Aspect::Town | Aspect::Work | Aspect::Courtship | Aspect::Home => return None,
        })
    }

    fn marriage(self) -> Standing {
        let people = self.world.people();
        let Some(union) = people.unions_of(self.person).rfind(|union| union.is_marriage()) else {
            return (Key(0), "Never married".into());
        };
        let spouse = &people[union.other(self.person)];
        match union.ended {
            Some((_, Ending::Parting)) => {
                (spouse.key.with(0), format!("Divorced from {}", spouse.name))
            }
            _ => (spouse.key, format!("Married {}", spouse.name)),
        }
    }

    /// How many entries of some kinds name them since the fork.
    fn times(self, kinds: &[KindId]) -> usize {
        let log = self.world.log();
        let since = log.of(self.person).iter().rev().take_while(|seq| **seq >= self.fork);
        since.filter(|seq| kinds.contains(&log[**seq].kind)).count()
    }
}
