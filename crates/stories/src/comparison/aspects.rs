//! The ways in which one person's two lives can differ.

use kinstead_sim::{Key, KindId, PersonId, Seq, UnionEnding, World};
use strum::{IntoStaticStr, VariantArray};

use crate::{counted, describe_occupation};

/// A part of life that can differ between branches. The most important come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum LifeAspect {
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
    pub aspect: LifeAspect,
    /// How the aspect is described in each branch.
    pub words: [String; 2],
}

/// One person as they are in one branch.
#[derive(Clone, Copy)]
pub(super) struct PersonInBranch<'a> {
    pub(super) world: &'a World,
    pub(super) person: PersonId,
    pub(super) fork: Seq,
}

/// The state of one aspect: a key that means the same in any branch, and its description.
type AspectState = (Key, String);

impl LifeAspect {
    pub fn label(self) -> &'static str {
        self.into()
    }

    pub(super) fn importance(self) -> u32 {
        match self {
            Self::Birth => 14,
            Self::Death => 12,
            Self::Marriage => 8,
            Self::Homelessness => 7,
            Self::Children => 5,
            Self::Town => 4,
            Self::LayOffs => 3,
            Self::Work | Self::Courtship => 2,
            Self::Home => 1,
        }
    }
}

pub(super) fn differences(lives: [Option<PersonInBranch>; 2]) -> Vec<Difference> {
    let [Some(first), Some(second)] = lives else {
        return only_in_one(lives).into_iter().collect();
    };
    let differing = LifeAspect::VARIANTS.iter().filter_map(|&aspect| {
        let (a, a_words) = first.state_of(aspect)?;
        let (b, b_words) = second.state_of(aspect)?;
        (a != b).then_some(Difference { aspect, words: [a_words, b_words] })
    });
    differing.collect()
}

/// Describes someone who exists in only one branch. If they have no known mother, they were not
/// born since the fork, but came on record by moving to town.
fn only_in_one(lives: [Option<PersonInBranch>; 2]) -> Option<Difference> {
    let PersonInBranch { world, person, .. } = lives.into_iter().flatten().next()?;
    let (aspect, present, absent) = match world.people()[person].mother {
        Some(mother) => {
            let year = world.people()[person].born.date().year;
            let mother = &world.people()[mother].name;
            (LifeAspect::Birth, format!("Born in {year} to {mother}"), "Never born")
        }
        None => {
            let year = world.households().stay(person)?.arrived.date().year;
            (LifeAspect::Town, format!("Came to town in {year}"), "Never came")
        }
    };
    Some(Difference {
        aspect,
        words: lives.map(|it| it.map_or(absent.into(), |_| present.clone())),
    })
}

impl PersonInBranch<'_> {
    /// Returns `None` where the aspect does not apply, as work does not to the dead.
    fn state_of(self, aspect: LifeAspect) -> Option<AspectState> {
        let world = self.world;
        let id = self.person;
        let kinds = self.world.content().kinds;
        let person = &world.people()[id];
        let is_resident = world.households().is_resident(id);
        let number = |number: usize| Key(number as u64);
        Some(match aspect {
            LifeAspect::Birth => return None,
            LifeAspect::Death => match person.died {
                Some(died) => {
                    let year = died.date().year;
                    (Key(1).with(year.into()), format!("Died in {year}, aged {}", person.age(died)))
                }
                None => (Key(0), "Alive".into()),
            },
            LifeAspect::Marriage => self.marriage(),
            LifeAspect::Homelessness => match self.count_entries(&[kinds.evicted, kinds.lost_home])
            {
                0 => (Key(0), "Kept a roof".into()),
                _ => (Key(1), "Was made homeless".into()),
            },
            LifeAspect::Children => {
                let count = world.people().children(id).len();
                (number(count), format!("Has had {}", counted(count, "child", "children")))
            }
            LifeAspect::Town if person.is_alive() => (
                number(is_resident.into()),
                if is_resident { "Lives in town" } else { "Lives elsewhere" }.into(),
            ),
            LifeAspect::LayOffs => match self.count_entries(&[kinds.laid_off]) {
                0 => (Key(0), "Was not laid off".into()),
                times => (Key(1), format!("Lost {}", counted(times, "job", "jobs"))),
            },
            LifeAspect::Work if is_resident => {
                let post = world.workforce().post(id).map(|post| post.opening);
                let employer =
                    post.and_then(|it| it.business).map_or(Key(0), |it| world.businesses()[it].key);
                (
                    employer.with(post.map_or(-1, |it| it.job.0.into())),
                    describe_occupation(world, id).to_string(),
                )
            }
            LifeAspect::Courtship if person.is_alive() && world.people().spouse(id).is_none() => {
                match world.people().partner(id).map(|other| &world.people()[other]) {
                    Some(other) => (other.key, format!("Seeing {}", other.name)),
                    None => (Key(0), "Seeing nobody".into()),
                }
            }
            LifeAspect::Home if is_resident => match world.households().home_of(id) {
                Some(home) => {
                    (world.map()[home].key(), format!("Lives at {}", world.address(home)))
                }
                None => (Key(0), "Has no home".into()),
            },
            LifeAspect::Town | LifeAspect::Work | LifeAspect::Courtship | LifeAspect::Home => {
                return None;
            }
        })
    }

    fn marriage(self) -> AspectState {
        let people = self.world.people();
        let Some(union) = people.unions_of(self.person).rfind(|union| union.is_marriage()) else {
            return (Key(0), "Has never married".into());
        };
        let spouse = &people[union.other(self.person)];
        match union.ended {
            Some((_, UnionEnding::Parting)) => {
                (spouse.key.with(0), format!("Divorced from {}", spouse.name))
            }
            _ => (spouse.key, format!("Married {}", spouse.name)),
        }
    }

    /// Counts the entries of some kinds that name this person since the fork.
    fn count_entries(self, kinds: &[KindId]) -> usize {
        let log = self.world.log();
        let since = log.of(self.person).iter().rev().take_while(|seq| **seq >= self.fork);
        since.filter(|seq| kinds.contains(&log[**seq].kind)).count()
    }
}
