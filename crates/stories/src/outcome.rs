//! What an entry did to its people, going by its event's effects and not by its id.

use kinstead_sim::{Effect, Ending, Entry, KindId, PersonId, Role, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Death,
    Courtship,
    Wedding,
    Divorce,
    BreakUp,
    Conception,
    Twins,
    Friendship,
    Quarrel,
    TieEnded,
    JobTaken,
    JobChanged,
    JobLeft,
    CollegeBegun,
    EveningCourseBegun,
    CourseDropped,
}

impl Outcome {
    /// What data calls each: the effect's own word, but for the two kinds of parting.
    pub(crate) const NAMED: [(&str, Self); 16] = [
        ("die", Self::Death),
        ("court", Self::Courtship),
        ("marry", Self::Wedding),
        ("divorce", Self::Divorce),
        ("break_up", Self::BreakUp),
        ("conceive_with", Self::Conception),
        ("give_birth_to_twins", Self::Twins),
        ("befriend", Self::Friendship),
        ("fall_out_with", Self::Quarrel),
        ("forget", Self::TieEnded),
        ("take_job", Self::JobTaken),
        ("change_job", Self::JobChanged),
        ("leave_job", Self::JobLeft),
        ("go_to_college", Self::CollegeBegun),
        ("take_evening_course", Self::EveningCourseBegun),
        ("drop_out", Self::CourseDropped),
    ];

    pub(crate) fn is_of(self, world: &World, entry: &Entry) -> bool {
        outcomes(world, entry).any(|(outcome, _)| outcome == self)
    }

    /// Whether any entry of a kind could have it.
    pub(crate) fn is_possible_for(self, world: &World, kind: KindId) -> bool {
        effects(world, kind).any(|effect| Self::possible(effect).contains(&self))
    }

    fn possible(effect: Effect) -> &'static [Self] {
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

    /// The family graph has the last word, since an event may have been edited since it was logged.
    fn came_about(self, world: &World, entry: &Entry, other: Option<PersonId>) -> bool {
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
                    && it.ended == Some((entry.minute, Ending::Parting))
                    && it.is_marriage() == (self == Self::Divorce)
            }),
            // `leave_job` is allowed of someone who has none, and then names no rank.
            Self::JobLeft => entry.about.is_some(),
            _ => true,
        }
    }
}

/// Each with whoever it was done with or to, besides the subject.
pub(crate) fn outcomes<'a>(
    world: &'a World,
    entry: &'a Entry,
) -> impl Iterator<Item = (Outcome, Option<PersonId>)> {
    effects(world, entry.kind).flat_map(move |effect| {
        let other = effect.other().and_then(|role| entry.people.get(role.index()).copied());
        let actual =
            Outcome::possible(effect).iter().filter(move |it| it.came_about(world, entry, other));
        actual.map(move |outcome| (*outcome, other))
    })
}

/// The rules also log four kinds themselves, as for lives off the map, whatever data says of those.
fn effects(world: &World, kind: KindId) -> impl Iterator<Item = Effect> {
    let (kinds, partner) = (&world.content().kinds, Role(1));
    let by_rule = [
        (kinds.died, Effect::Die),
        (kinds.married, Effect::Marry(partner)),
        (kinds.divorced, Effect::Separate(partner)),
        (kinds.broke_up, Effect::Separate(partner)),
    ];
    let by_rule = by_rule.into_iter().filter(move |(own, _)| *own == kind).map(|(_, it)| it);
    by_rule.chain(world.content().catalogue.kinds[kind].effects.iter().copied())
}
