//! A family as a player describes it, and how it joins the family graph.

use kinstead_foundation::{Key, Minute, PersonId, Span};
use kinstead_records::Persist;

use crate::person::ADULT_AGE;
use crate::{Attraction, BirthContext, Looks, Name, People, Person, Sex, Traits};

/// The ages at which someone can have had a child.
const MOTHERS: std::ops::RangeInclusive<i32> = 20..=49;
const FATHERS: std::ops::RangeInclusive<i32> = 20..=65;

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct NewFamily {
    pub surname: String,
    /// The first is an adult, and heads it. Anyone young enough is the child of the first, and of
    /// their spouse; anyone else just lives with them.
    pub members: Vec<NewFamilyMember>,
    /// Whether the first two are a married couple.
    pub married: bool,
    /// What its members' keys, and so their faces and their luck, follow from. With none, that is
    /// their names and the minute.
    pub key: Option<Key>,
    /// Whom the first is drawn to. With none, that is left to chance.
    pub drawn_to: Option<Attraction>,
    pub means: Means,
}

/// What a new family comes to town with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Persist)]
pub enum Means {
    /// No savings, and the cheapest dwelling that is to let.
    Nothing,
    /// What any newcomers of their ages would have, and a house if there is one.
    #[default]
    Usual,
    /// Savings for some years, and the best house that is to let.
    Comfortable,
}

#[derive(Clone, Debug, PartialEq, Eq, Persist)]
#[persist(as = Described)]
pub struct NewFamilyMember {
    pub given: String,
    pub sex: Sex,
    pub age: u8,
    pub looks: Looks,
    pub traits: Traits,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FamilyError {
    #[error("a family has 1 to {} members", NewFamily::LARGEST)]
    Size,
    #[error("every name needs 1 to {} characters, on one line", NewFamily::LONGEST_NAME)]
    Name,
    #[error("ages run up to {}, and looks and traits up to 100", NewFamily::OLDEST)]
    OutOfRange,
    #[error("the first member must be 18 or over")]
    NoAdult,
    #[error("a married couple are two people of 18 or over")]
    NoCouple,
}

impl NewFamilyMember {
    fn is_in_range(&self) -> bool {
        let Looks { skin, hair, eyes, curl, height } = self.looks;
        let Traits { sociability, ambition, temper, daring } = self.traits;
        let scales = [skin, hair, eyes, curl, height, sociability, ambition, temper, daring];
        self.age <= NewFamily::OLDEST && scales.iter().all(|it| *it <= 100)
    }
}

impl NewFamily {
    pub const LARGEST: usize = 8;
    pub const LONGEST_NAME: usize = 24;
    pub const OLDEST: u8 = 95;

    pub fn check(&self) -> Result<(), FamilyError> {
        let require = |holds: bool, flaw| if holds { Ok(()) } else { Err(flaw) };
        let is_name = |name: &String| {
            (1..=Self::LONGEST_NAME).contains(&name.trim().chars().count())
                && !name.contains(char::is_control)
        };
        let is_adult =
            |at: usize| self.members.get(at).is_some_and(|it| i32::from(it.age) >= ADULT_AGE);
        require((1..=Self::LARGEST).contains(&self.members.len()), FamilyError::Size)?;
        require(
            self.members.iter().map(|it| &it.given).chain([&self.surname]).all(is_name),
            FamilyError::Name,
        )?;
        require(self.members.iter().all(NewFamilyMember::is_in_range), FamilyError::OutOfRange)?;
        require(is_adult(0), FamilyError::NoAdult)?;
        require(!self.married || is_adult(1), FamilyError::NoCouple)
    }

    /// Returns the family's key. Nothing else that is made in the same minute has a part in it.
    pub fn key_at(&self, now: Minute) -> Key {
        let names = self.members.iter().map(|it| &it.given).chain([&self.surname]);
        let start = Key::of("new family").with(now.0);
        self.key.unwrap_or_else(|| names.map(|name| Key::of(name.trim())).fold(start, Key::and))
    }

    /// The places in the list of a member's mother and father.
    pub fn parents_of(&self, member: usize) -> [Option<usize>; 2] {
        let heads = 1 + usize::from(self.married);
        [(Sex::Female, MOTHERS), (Sex::Male, FATHERS)].map(|(sex, ages)| {
            let age_then =
                |it: &NewFamilyMember| i32::from(it.age) - i32::from(self.members[member].age);
            let mut possible = self.members.iter().take(heads);
            possible.position(|it| member >= heads && it.sex == sex && ages.contains(&age_then(it)))
        })
    }

    /// How a member would look if the family were to [`add_to`](Self::add_to) `now`.
    pub fn preview(&self, member: usize, now: Minute) -> Person {
        let NewFamilyMember { sex, looks, traits, age, .. } = self.members[member];
        Person {
            key: self.key_at(now).with(member as i64),
            name: Name::default(),
            sex,
            born: now - Span::YEAR * age.into(),
            died: None,
            mother: None,
            father: None,
            attraction: Attraction::Either,
            children_wished: 0,
            looks,
            traits,
        }
    }

    /// Adds everyone, the heads first. Any wedding is for the caller to hold.
    pub fn add_to(
        &self,
        people: &mut People,
        context: BirthContext,
        key: Key,
        now: Minute,
    ) -> Vec<PersonId> {
        let heads = 1 + usize::from(self.married);
        // Children are recorded oldest first.
        let mut places: Vec<usize> = (0..self.members.len()).collect();
        places[heads..].sort_by_key(|at| std::cmp::Reverse(self.members[*at].age));
        let mut ids: Vec<PersonId> = Vec::new();
        for (at, who) in places.into_iter().map(|at| (at, &self.members[at])) {
            // Children share a birthday, so that any two are twins or at least a year apart.
            let days = 1 + key.with(if at < heads { at as i64 } else { -1 }).0 % 350;
            // Birthdays are kept on the hour.
            let age = (Span::YEAR * who.age.into()).0 + (Span::DAY * days as i64).0;
            let born = now - now.within(Span::HOUR) - Span(age);
            let parents = self.parents_of(at).map(|parent| parent.map(|it| ids[it]));
            ids.push(people.add_described(
                context,
                key.with(at as i64),
                born,
                (who, &self.surname),
                parents,
            ));
        }
        if let Some(attraction) = self.drawn_to {
            people.set_attraction(ids[0], attraction);
        }
        if self.married {
            people.make_mutually_attracted([ids[0], ids[1]]);
        }
        ids
    }
}
