//! What an entry did to its people, going by its event's effects and not by its id.

use kinstead_sim::{Effect, Entry, KindId, PersonId, Role, UnionEnding, World};
use strum::{IntoStaticStr, VariantArray};

/// A change in a life that an entry can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(crate) enum LifeChange {
    #[strum(serialize = "die")]
    Death,
    #[strum(serialize = "court")]
    Courtship,
    #[strum(serialize = "marry")]
    Wedding,
    #[strum(serialize = "divorce")]
    Divorce,
    #[strum(serialize = "break_up")]
    BreakUp,
    #[strum(serialize = "conceive_with")]
    Conception,
    #[strum(serialize = "give_birth_to_twins")]
    Twins,
    #[strum(serialize = "befriend")]
    Friendship,
    #[strum(serialize = "fall_out_with")]
    Quarrel,
    #[strum(serialize = "forget")]
    TieEnded,
    #[strum(serialize = "take_job")]
    JobTaken,
    #[strum(serialize = "change_job")]
    JobChanged,
    #[strum(serialize = "leave_job")]
    JobLeft,
    #[strum(serialize = "go_to_college")]
    CollegeBegun,
    #[strum(serialize = "take_evening_course")]
    EveningCourseBegun,
    #[strum(serialize = "drop_out")]
    CourseDropped,
}

impl LifeChange {
    /// Lists each change with its name in `data/`. That is the name of its effect, except for the
    /// two kinds of parting.
    pub(crate) fn names() -> impl Iterator<Item = (&'static str, Self)> + Clone {
        Self::VARIANTS.iter().map(|it| (it.into(), *it))
    }

    pub(crate) fn happened_in(self, world: &World, entry: &Entry) -> bool {
        life_changes(world, entry).any(|(change, _)| change == self)
    }

    /// Whether any entry of a kind could make this change.
    pub(crate) fn is_possible_for(self, world: &World, kind: KindId) -> bool {
        effects(world, kind).any(|effect| Self::possible_from(effect).contains(&self))
    }

    fn possible_from(effect: Effect) -> &'static [Self] {
        match effect {
            Effect::Die => &[Self::Death],
            Effect::Court(_) => &[Self::Courtship],
            Effect::Marry(_) => &[Self::Wedding],
            Effect::Separate(_) => &[Self::Divorce, Self::BreakUp],
            Effect::Conceive(_) => &[Self::Conception],
            Effect::GiveBirth { babies: 2 } => &[Self::Twins],
            Effect::Befriend(_) => &[Self::Friendship],
            Effect::FallOutWith(_) => &[Self::Quarrel],
            Effect::Forget(_) => &[Self::TieEnded],
            Effect::TakeJob => &[Self::JobTaken],
            Effect::ChangeJob => &[Self::JobChanged],
            Effect::LeaveJob => &[Self::JobLeft],
            Effect::GoToCollege => &[Self::CollegeBegun],
            Effect::TakeEveningCourse => &[Self::EveningCourseBegun],
            Effect::DropOut => &[Self::CourseDropped],
            _ => &[],
        }
    }

    /// Whether the change really happened. The family graph decides, since an event may have been
    /// edited after it was logged.
    fn really_happened(self, world: &World, entry: &Entry, other: Option<PersonId>) -> bool {
        let Some(subject) = entry.subject() else { return false };
        let mut unions = world.people().unions_of(subject);
        let is_theirs = |partners: [PersonId; 2]| other.is_some_and(|it| partners.contains(&it));
        match self {
            Self::Death => world.people()[subject].died == Some(entry.minute),
            Self::Courtship => unions.any(|it| is_theirs(it.partners) && it.began == entry.minute),
            Self::Wedding => {
                unions.any(|it| is_theirs(it.partners) && it.married == Some(entry.minute))
            }
            Self::Divorce | Self::BreakUp => unions.any(|it| {
                is_theirs(it.partners)
                    && it.ended == Some((entry.minute, UnionEnding::Parting))
                    && it.is_marriage() == (self == Self::Divorce)
            }),
            // `leave_job` is allowed of someone who has none, and then names no rank.
            Self::JobLeft => entry.about.is_some(),
            _ => true,
        }
    }
}

/// Lists the changes that an entry made, each with the person involved besides the subject.
pub(crate) fn life_changes<'a>(
    world: &'a World,
    entry: &'a Entry,
) -> impl Iterator<Item = (LifeChange, Option<PersonId>)> {
    effects(world, entry.kind).flat_map(move |effect| {
        let other = effect.other().and_then(|role| entry.people.get(role.index()).copied());
        let actual = LifeChange::possible_from(effect)
            .iter()
            .filter(move |it| it.really_happened(world, entry, other));
        actual.map(move |change| (*change, other))
    })
}

/// Lists the effects of a kind of entry. The rules log four kinds themselves, as for lives off the
/// map, and those have their effect whatever `data/` says.
fn effects(world: &World, kind: KindId) -> impl Iterator<Item = Effect> {
    let kinds = &world.content().kinds;
    let partner = Role(1);
    let by_rule = [
        (kinds.died, Effect::Die),
        (kinds.married, Effect::Marry(partner)),
        (kinds.divorced, Effect::Separate(partner)),
        (kinds.broke_up, Effect::Separate(partner)),
    ];
    let by_rule = by_rule.into_iter().filter(move |(own, _)| *own == kind).map(|(_, it)| it);
    by_rule.chain(world.content().events.kinds[kind].effects.iter().copied())
}
