//! Who people are and how things stand with them, boiled down to what a turn needs.

use kinstead_foundation::{BuildingId, HouseholdId, Key, Minute, ObjectId, PersonId, Span};
use kinstead_records::Persist;

use crate::action_set::ActionSet;
use crate::content::FactTest;
use crate::duty::SleepHabit;
use crate::routine::{Routine, Routines};
use crate::{Cell, DailyContent, Duty, FurnitureEffects, Journey, JourneyMode};

/// Younger children are carried wherever they go.
pub const BABY_UNTIL: u8 = 2;
/// Younger children are never left at home alone, and go nowhere by themselves.
pub const SMALL_CHILD_UNTIL: u8 = 7;
/// Places among [`ResidentFacts::traits`].
pub(crate) const SOCIABILITY: usize = 0;
pub(crate) const TEMPER: usize = 2;

/// Who keeps a house, and where, as the rest of the town says.
#[derive(Clone, Debug)]
pub struct HouseholdFacts<'a> {
    pub id: HouseholdId,
    pub key: Key,
    pub building: Option<BuildingId>,
    pub furniture: FurnitureEffects,
    /// Those whose money is the household's.
    pub adults: &'a [PersonId],
    pub members: &'a [ResidentFacts<'a>],
}

/// Who someone is, as the rest of the town says.
#[derive(Clone, Copy, Debug)]
pub struct ResidentFacts<'a> {
    pub person: PersonId,
    /// The key of the person's dice, which must differ from town to town.
    pub key: Key,
    pub born: Minute,
    pub is_adult: bool,
    /// Sociability, ambition, temper and daring, from 0 to 100.
    pub traits: [u8; 4],
    pub partner: Option<PersonId>,
    /// Someone whom they have a reason to go and see.
    pub seeks: Option<PersonId>,
    pub is_housebound: bool,
    /// What they have to drive.
    pub vehicle: Option<JourneyMode>,
    /// The journey of a newcomer who has yet to get to their door.
    pub arriving: Option<Journey>,
    pub duty: Option<Duty>,
    /// The value of each of [`DailyContent::facts`].
    pub facts: &'a [f32],
}

/// A household's facts, worked out. That takes nothing but the facts, so many can be worked out at
/// once.
#[derive(Debug)]
pub struct HouseholdProfile {
    pub(crate) id: HouseholdId,
    pub(crate) key: Key,
    pub(crate) building: Option<BuildingId>,
    pub(crate) furniture: FurnitureEffects,
    pub(crate) adults: Vec<PersonId>,
    /// Oldest first.
    pub(crate) members: Vec<MemberProfile>,
}

#[derive(Debug)]
pub(crate) struct MemberProfile {
    pub(crate) person: PersonId,
    pub(crate) profile: Profile,
    pub(crate) duty: Option<Duty>,
    pub(crate) arriving: Option<Journey>,
}

/// What a turn needs of a resident's [`ResidentFacts`].
#[derive(Clone, Copy, Debug, Persist)]
pub(crate) struct Profile {
    pub(crate) key: Key,
    pub(crate) household: HouseholdId,
    /// The day of their birth.
    pub(crate) born: i32,
    pub(crate) age: u8,
    pub(crate) is_adult: bool,
    #[persist(as = motor)]
    pub(crate) vehicle: Option<JourneyMode>,
    pub(crate) may_go_out: bool,
    /// Each trait's distance from the usual, from -50 to 50.
    #[persist(as = leanings)]
    pub(crate) trait_offsets: [i8; 4],
    pub(crate) partner: Option<PersonId>,
    pub(crate) seeks: Option<PersonId>,
    #[persist(as = night)]
    pub(crate) sleep_habit: SleepHabit,
    /// Which of the rules' causes of a mood hold, with a bit for each.
    pub(crate) causes: u64,
    /// The sum of what those causes do to the mood.
    #[persist(as = fortune)]
    pub(crate) mood_from_causes: f32,
    pub(crate) able: ActionSet,
    /// What the furniture of their home lets them do.
    pub(crate) at_home: ActionSet,
    /// A cell of the piece of furniture that they sleep on.
    pub(crate) bed: Option<Cell>,
    pub(crate) routines: Routines,
}

impl HouseholdProfile {
    pub fn of(content: &DailyContent, facts: HouseholdFacts, now: Minute) -> Self {
        let HouseholdFacts { id, key, building, furniture, adults, members } = facts;
        let mut members = Vec::from_iter(members);
        members.sort_by_key(|it| (it.born.count(Span::DAY), it.person));
        let mut profiles =
            Vec::from_iter(members.iter().map(|it| (it.person, Profile::of(content, id, it, now))));
        furniture.furnish(content, &mut profiles);
        for (_, profile) in &mut profiles {
            profile.routines = content.tables.routines.choose(profile.able & profile.at_home);
        }
        let members = members.into_iter().zip(profiles).map(|(who, (person, profile))| {
            MemberProfile { person, profile, duty: who.duty, arriving: who.arriving }
        });
        Self { id, key, building, furniture, adults: adults.into(), members: members.collect() }
    }

    pub fn id(&self) -> HouseholdId {
        self.id
    }
}

impl Profile {
    fn of(
        content: &DailyContent,
        household: HouseholdId,
        who: &ResidentFacts,
        now: Minute,
    ) -> Self {
        let age = (now - who.born).whole_years().clamp(0, 255) as u8;
        let rules = &content.rules;
        let able =
            content.tables.conditions.iter().fold(content.tables.all, |able, (test, those)| {
                able - those.when(!test.passes(who.facts))
            });
        let causes = content.cause_tests.iter().zip(&rules.mood.causes).enumerate();
        let held = causes.filter(|(_, (tests, _))| FactTest::all_pass(tests, who.facts));
        let (causes, mood_from_causes) =
            held.fold((0, 0.0), |(bits, sum), (bit, (_, it))| (bits | 1 << bit, sum + it.by.0));
        Self {
            key: who.key,
            household,
            born: who.born.count(Span::DAY) as i32,
            is_adult: who.is_adult,
            vehicle: who.vehicle,
            may_go_out: age >= SMALL_CHILD_UNTIL && !who.is_housebound,
            trait_offsets: who.traits.map(|it| it.min(100) as i8 - 50),
            partner: who.partner,
            seeks: who.seeks,
            sleep_habit: SleepHabit::of(
                who.key,
                rules.hours_of_sleep.at(age.into()),
                who.duty.as_ref(),
            ),
            at_home: ActionSet::NONE,
            bed: None,
            routines: [Routine::NONE; 3],
            able,
            age,
            causes,
            mood_from_causes,
        }
    }

    /// Whether they are able to do anything with a kind of object.
    pub(crate) fn has_use_for(&self, content: &DailyContent, kind: ObjectId) -> bool {
        !(content.tables.by_object[kind] & self.able).is_empty()
    }
}
