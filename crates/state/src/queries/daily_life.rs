//! What residents are doing and feeling.

use kinstead_daily_life::{Activity, Feeling, Gathering, MeetingPlace, MoodCause, Wants, mood_of};
use kinstead_events::Place;
use kinstead_foundation::PersonId;

use crate::State;

/// With so much spark for someone, it hurts to see them with another.
const LONGING: f32 = 20.0;

impl State {
    /// The single people among those whom someone knows who long for them.
    pub fn admirers(&self, beloved: PersonId) -> Vec<PersonId> {
        let known = self.feelings(beloved).map(|(other, _)| other);
        let single = known.filter(|it| self.people.partner(*it).is_none());
        single.filter(|it| self.feeling([*it, beloved]).spark >= LONGING).collect()
    }

    /// What a resident is doing, or on the way to do.
    pub fn activity(&self, person: PersonId) -> Option<Activity> {
        Some(self.daily_life.resident(person)?.activity)
    }

    pub fn wants(&self, person: PersonId) -> Option<Wants> {
        Some(self.daily_life.resident(person)?.wants(&self.content.daily, self.now()))
    }

    /// A resident's mood from 0 to 100, with its causes.
    pub fn mood(&self, person: PersonId) -> Option<(f32, Vec<MoodCause<'_>>)> {
        let life = self.daily_life.resident(person)?;
        Some(mood_of(
            &self.content.daily,
            life,
            self.daily_life.household(life.household())?,
            self.now(),
        ))
    }

    /// What the first of two people feels for the second.
    pub fn feeling(&self, pair: [PersonId; 2]) -> Feeling {
        self.daily_life.feeling(&self.content.daily, pair)
    }

    /// The residents whom someone has in mind.
    pub fn feelings(&self, person: PersonId) -> impl Iterator<Item = (PersonId, Feeling)> {
        let resident = self.daily_life.resident(person).into_iter();
        let known = resident.flat_map(|it| it.feelings.all(&self.content.daily, self.now()));
        known.filter(|(other, _)| self.households.is_resident(*other))
    }

    /// Where two people first met, unless they knew each other before they came to town.
    pub fn first_met(&self, [person, other]: [PersonId; 2]) -> Option<Place> {
        self.daily_life.resident(person)?.feelings.first_met(other).map(place_of)
    }

    /// The business or the home that someone is in, or bound for.
    pub fn place_of_activity(&self, person: PersonId) -> Option<Place> {
        let Activity { location, building, .. } = self.activity(person)?;
        MeetingPlace::of(location, building).map(place_of)
    }

    /// The gatherings that someone is invited to or has lately been, earliest first.
    pub fn gatherings_of(&self, person: PersonId) -> Vec<Gathering> {
        self.daily_life.gatherings_of(&self.content.daily, person)
    }

    /// Whether two people are in one place, awake and off duty.
    pub fn are_together(&self, pair: [PersonId; 2]) -> bool {
        self.daily_life.are_together(&self.content.daily, pair)
    }

    /// Whether someone is in the taxi.
    pub fn is_riding(&self, person: PersonId) -> bool {
        self.daily_life.resident(person).is_some_and(|it| it.is_riding(self.now()))
    }
}

fn place_of(place: MeetingPlace) -> Place {
    match place {
        MeetingPlace::Business(business) => Place::Business(business),
        MeetingPlace::Home(building) => Place::Building(building),
    }
}
