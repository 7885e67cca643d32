//! Planning a gathering, hearing from its guests, and holding it.

mod answers;

use kinstead_foundation::{ActionId, BuildingId, Minute, PersonId, Span};

use crate::action::{GatheringRules, Setting};
use crate::gathering::Circle;
use crate::meeting::Pair;
use crate::{
    ActionFailure, Answer, DailyContent, DailyLife, Gathering, GatheringStage, Guest, Location,
    MeetingPlace, ResidentState, TownQueries,
};

/// Guests are first asked this long beforehand, and those who are out are asked again an hour later.
const ASKED_AHEAD: Span = Span(120);
/// A gathering is planned for one of so many days.
const DAYS_TRIED: i64 = 7;
/// It is remembered for this long after its end, for whoever asks who came.
const REMEMBERED: Span = Span::DAY;

impl DailyLife {
    /// The gatherings that someone is invited to or has lately been, with their household's last meal.
    pub fn gatherings_of(&self, content: &DailyContent, person: PersonId) -> Vec<Gathering> {
        let invited = self.gatherings.iter().filter(|it| it.guest(person).is_some()).cloned();
        let mut all = Vec::from_iter(invited.chain(self.last_meal(content, person)));
        all.sort_by_key(|it| it.begins);
        all
    }

    /// Every gathering that is planned, under way or lately over, but for households' meals.
    pub fn gatherings(&self) -> &[Gathering] {
        &self.gatherings
    }

    /// The latest gathering of a kind that someone is a host of.
    pub fn hosted_by(&self, host: PersonId, action: ActionId) -> Option<&Gathering> {
        let mut latest_first = self.gatherings.iter().rev();
        latest_first.find(|it| it.action == action && it.hosts().any(|it| it == host))
    }

    /// Finds a place and an hour that suit the hosts, and invites the guests.
    pub fn plan_gathering(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        host: PersonId,
        action: ActionId,
    ) -> Result<(), ActionFailure> {
        let gathering = self.draft_gathering(content, town, host, action)?;
        self.gatherings.push(gathering);
        Ok(())
    }

    /// Has someone come to the gathering that honours a person or, if there is none yet, hold it. One
    /// who is too young to leaves that to their household.
    pub fn gather_to_honour(
        &mut self,
        content: &DailyContent,
        town: &dyn TownQueries,
        [person, honoured]: [PersonId; 2],
        action: ActionId,
    ) {
        let now = self.now;
        let may_be_asked = self.resident(person).is_some_and(|it| !it.is_small());
        let is_for_them = |it: &&mut Gathering| {
            (it.action, it.honours) == (action, Some(honoured)) && it.is_on(now)
        };
        if let Some(planned) = self.gatherings.iter_mut().find(is_for_them) {
            if may_be_asked && planned.guest(person).is_none() {
                planned.guests.push(Guest { person, is_host: false, answer: Answer::Awaited });
            }
            return;
        }
        let housemates = self.household_of(person).map_or(&[][..], |it| it.members());
        let mut able = self.resident(person).into_iter().chain(housemates);
        let host = able.find(|it| it.profile.able.contains(action)).map(|it| it.person);
        let drafted = host.map(|it| self.draft_gathering(content, town, it, action));
        if let Some(Ok(mut gathering)) = drafted {
            // The host's kin need not be all of theirs, as when a child's parents have parted.
            let rules = content.actions[action].gathering.as_ref();
            let asks_kin = rules.is_some_and(|it| it.guests.contains(&Circle::Kin));
            for person in town.near_kin(honoured).into_iter().filter(|_| asks_kin) {
                let may_be_asked = self.resident(person).is_some_and(|it| !it.is_small());
                if may_be_asked && gathering.guest(person).is_none() {
                    gathering.guests.push(Guest {
                        person,
                        is_host: false,
                        answer: Answer::Awaited,
                    });
                }
            }
            self.gatherings.push(Gathering { honours: Some(honoured), ..gathering });
        }
    }

    pub(crate) fn draft_gathering(
        &self,
        content: &DailyContent,
        town: &dyn TownQueries,
        host: PersonId,
        id: ActionId,
    ) -> Result<Gathering, ActionFailure> {
        let action = &content.actions[id];
        let rules = action.gathering.as_ref().ok_or(ActionFailure::NotForThem)?;
        let first = self.resident(host).ok_or(ActionFailure::NobodyThere)?;
        let mut hosts = vec![first];
        if rules.is_of_a_couple {
            let partner = first.profile.partner.and_then(|it| self.resident(it));
            hosts.push(partner.ok_or(ActionFailure::WrongRelationship)?);
        }
        let is_planned = |it: &&ResidentState| {
            self.hosted_by(it.person, id).is_some_and(|it| it.is_on(self.now))
        };
        if hosts.iter().any(is_planned) {
            return Err(ActionFailure::AlreadyArranged);
        }
        let house = &self.households[first.household()].house;
        let venue = action.counter.filter(|_| action.is_at(Setting::Venue));
        let location = match venue.and_then(|it| house.usual_shop(it.into())) {
            Some(business) => Location::Business(business),
            // What needs only room can be held at home.
            None if action.buys.is_none() && house.building.is_some() => first.home(),
            None => return Err(ActionFailure::NoVenue),
        };
        let is_here =
            |it: &Gathering| (it.action, it.location) == (id, location) && it.is_on(self.now);
        if location == first.home() && self.gatherings.iter().any(is_here) {
            return Err(ActionFailure::AlreadyArranged);
        }
        let guests = self.invite(town, rules, &hosts);
        let wants_visitors = rules.guests.contains(&Circle::Friends);
        let is_company = |it: &Guest| {
            let guest = self.resident(it.person).filter(|_| !it.is_host);
            guest.is_some_and(|it| !wants_visitors || it.household() != first.household())
        };
        let needs_nobody = rules.is_of_a_couple || !action.held_upon().is_empty();
        if !needs_nobody && !guests.iter().any(is_company) {
            return Err(ActionFailure::NobodyToAsk);
        }
        // What is held in someone's honour waits for the whole household, if it can.
        let family = self.households[first.household()].members().iter();
        let family = Vec::from_iter(family.filter(|_| !action.held_upon().is_empty()));
        let begins = [&family, &hosts]
            .into_iter()
            .filter(|it| !it.is_empty())
            .find_map(|it| self.find_an_hour(rules, action.duration, it, location));
        let begins = begins.ok_or(ActionFailure::NoTime)?;
        Ok(Gathering {
            action: id,
            ends: begins + action.duration,
            stage: GatheringStage::Planned,
            honours: None,
            guests,
            location,
            begins,
        })
    }

    /// Hears from the guests of what is soon to begin, and holds what begins now.
    pub(super) fn tend_gatherings(&mut self, content: &DailyContent, town: &dyn TownQueries) {
        let now = self.now;
        self.gatherings.retain(|it| now < it.ends + REMEMBERED);
        for index in 0..self.gatherings.len() {
            let Gathering { begins, stage, .. } = self.gatherings[index];
            match begins - now {
                _ if stage != GatheringStage::Planned => {}
                Span::ZERO => self.hold_gathering(content, index),
                ahead if ahead <= ASKED_AHEAD => self.hear_from_guests(content, town, index),
                _ => {}
            }
        }
    }

    /// The first hour, in the order that the hosts would like, at which they are off duty and the
    /// place will have them.
    fn find_an_hour(
        &self,
        rules: &GatheringRules,
        lasts: Span,
        hosts: &[&ResidentState],
        location: Location,
    ) -> Option<Minute> {
        let today = self.now - self.now.within(Span::DAY);
        let days = (0..DAYS_TRIED).map(|day| today + Span::DAY * (rules.days_of_notice + day));
        let mut days = Vec::from_iter(days);
        days.sort_by_key(|day| rules.prefers_weekends && day.weekday() < 5);
        let mut hours = rules
            .hours
            .iter()
            .flat_map(|hour| days.iter().map(|day| *day + Span::HOUR * i64::from(*hour)));
        hours.find(|begins| {
            let span = [*begins, *begins + lasts];
            let is_free = |host: &&ResidentState| {
                let is_elsewhere = |it: &Gathering| {
                    let clashes =
                        it.begins - ASKED_AHEAD < span[1] && span[0] - ASKED_AHEAD < it.ends;
                    clashes && it.is_on(self.now) && it.hosts().any(|it| it == host.person)
                };
                host.duty.is_none_or(|it| !it.clashes_with(span))
                    && !self.gatherings.iter().any(is_elsewhere)
            };
            let is_open = match location {
                Location::Business(at) => self.venues.serves_until(at, span[0], span[1]) == span[1],
                _ => true,
            };
            self.now + ASKED_AHEAD <= *begins && is_open && hosts.iter().all(is_free)
        })
    }

    /// Small children are not invited, but come with a grown-up if they cannot be left.
    fn invite(
        &self,
        town: &dyn TownQueries,
        rules: &GatheringRules,
        hosts: &[&ResidentState],
    ) -> Vec<Guest> {
        let guest = |person, is_host| Guest { person, is_host, answer: Answer::Awaited };
        let mut guests = Vec::from_iter(hosts.iter().map(|it| guest(it.person, true)));
        for (circle, host) in
            rules.guests.iter().flat_map(|it| hosts.iter().map(move |host| (it, host)))
        {
            let people = match circle {
                Circle::Partner => Vec::from_iter(host.profile.partner),
                Circle::Household => {
                    self.households[host.household()].members().iter().map(|it| it.person).collect()
                }
                Circle::Kin => town.near_kin(host.person),
                Circle::Friends => town.friends(host.person),
            };
            for person in people {
                let is_new = guests.iter().all(|it| it.person != person);
                if is_new && self.resident(person).is_some_and(|it| !it.is_small()) {
                    guests.push(guest(person, false));
                }
            }
        }
        guests
    }

    /// Everyone who has come warms to the hosts, and the hosts to them. Without a host, it is off.
    fn hold_gathering(&mut self, content: &DailyContent, index: usize) {
        let now = self.now;
        let gathering = &self.gatherings[index];
        let (id, location) = (gathering.action, gathering.location);
        let is_there = |person: &PersonId| {
            let activity = self.resident(*person).map(|it| it.activity);
            activity.is_some_and(|it| it.action == id && it.is_in(location, now))
        };
        if !gathering.hosts().all(|it| is_there(&it)) {
            return self.call_off(index);
        }
        let present = Vec::from_iter(gathering.coming().filter(is_there));
        let hosts = gathering.hosts().count();
        let place = MeetingPlace::of(location, self.building_of(location));
        self.gatherings[index].stage = GatheringStage::Held;
        let action = &content.actions[id];
        for (at, person) in present.iter().copied().enumerate() {
            if let Some(resident) = self.resident_mut(person) {
                resident.mood_effect.follow((id, action), now, &content.rules.mood);
            }
            for host in present.iter().copied().take(hosts.min(at)) {
                self.warm_to_each_other(content, id, [host, person], place);
            }
        }
    }

    /// The warmth that each of two residents would come to, if they met often enough.
    pub fn rapport(&self, content: &DailyContent, [a, b]: [PersonId; 2]) -> Option<[f32; 2]> {
        let (asker, other) = self.resident(a).zip(self.resident(b))?;
        Some(Pair { content, asker, other, now: self.now }.rapport())
    }

    fn warm_to_each_other(
        &mut self,
        content: &DailyContent,
        action: ActionId,
        [a, b]: [PersonId; 2],
        place: Option<MeetingPlace>,
    ) {
        let now = self.now;
        let [Some(asker), Some(other)] = [a, b].map(|it| self.resident(it)) else { return };
        let Some(mut warming) = content.actions[action].warming else { return };
        warming.sparks *= f32::from(asker.profile.partner == Some(b));
        let rapport = Pair { content, asker, other, now }.rapport();
        for ([own, other], rapport) in [[a, b], [b, a]].into_iter().zip(rapport) {
            if let Some(resident) = self.resident_mut(own) {
                resident
                    .feelings
                    .change(content, other, (place, now), |it| warming.apply(it, rapport));
            }
        }
    }

    fn building_of(&self, location: Location) -> Option<BuildingId> {
        match location {
            Location::Home(household) => self.households.get(household)?.house.building,
            Location::Business(business) => Some(self.venues.get(business)?.building),
            Location::Away => None,
        }
    }

    fn last_meal(&self, content: &DailyContent, person: PersonId) -> Option<Gathering> {
        let household = self.household_of(person)?;
        let (action, cook, begins) = household.house.last_meal?;
        let is_served = begins <= self.now;
        let diners = household.members().iter().filter(|it| it.profile.able.contains(action));
        let guests = diners.map(|it| Guest {
            person: it.person,
            is_host: it.person == cook,
            answer: match it.missed_meal {
                _ if !is_served => Answer::Awaited,
                Some(excuse) => Answer::No(excuse),
                None => Answer::Yes,
            },
        });
        let mut guests = Vec::from_iter(guests);
        guests.sort_by_key(|it| !it.is_host);
        let ends = begins + content.actions[action].duration;
        let stage = if is_served { GatheringStage::Held } else { GatheringStage::Planned };
        let location = self.resident(person)?.home();
        let meal = Gathering { action, location, begins, ends, stage, guests, honours: None };
        Some(meal).filter(|it| self.now < ends + REMEMBERED && it.hosts().next().is_some())
    }
}
