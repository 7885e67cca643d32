//! Keeping up with the rest of the town: who lives in it, with whom, and what is open.
//!
//! Venues and households are brought up to date first, and then [`DailyLife::resettle`] moves whoever
//! was left standing somewhere that is gone.

use kinstead_foundation::{BuildingId, BusinessId, HouseholdId, ObjectId, PersonId, Span};

use super::DailyLife;
use super::interruptions::Interruption;
use crate::action::Handover;
use crate::duty::DutyPeriod;
use crate::mood::MoodEffect;
use crate::profile::MemberProfile;
use crate::venues::Venue;
use crate::{
    Activity, Belonging, DailyContent, Duty, Excuse, FurnitureEffects, HouseholdProfile, Journey,
    JourneyMode, Location, Motive, ResidentState, SMALL_CHILD_UNTIL, UsualShop, Wants,
};

/// Newcomers who arrive together take their first turns over this many minutes.
const FIRST_TURN_SPREAD: u64 = 20;

impl DailyLife {
    /// Starts a household, or takes note of whatever has changed for it and its members. Returns
    /// whether it is new or has moved, and so needs its usual shops chosen.
    pub fn update_household(&mut self, content: &DailyContent, profile: &HouseholdProfile) -> bool {
        let id = profile.id;
        let has_moved =
            self.households.get(id).is_none_or(|it| it.house.building != profile.building);
        if has_moved {
            self.vacate(Location::Home(id));
        }
        self.households.or_default(id).house.update(profile);
        for member in &profile.members {
            match self.households_of.get(member.person).copied().flatten() {
                Some(known) if known == id => {}
                Some(former) => self.transfer(member.person, [former, id]),
                None => self.enrol(content, member),
            }
            self.update_resident(content, member);
        }
        has_moved
    }

    /// Forgets a household that has ended. Its members must have been removed, or updated in their new
    /// households.
    pub fn end_household(&mut self, id: HouseholdId) {
        self.vacate(Location::Home(id));
        self.households.remove(id);
    }

    /// Gives a household its usual shop for each of [`DailyContent::counters`].
    pub fn set_usual_shops(
        &mut self,
        content: &DailyContent,
        id: HouseholdId,
        shops: &[Option<UsualShop>],
    ) {
        self.households[id].house.set_usual_shops(content, &self.venues, shops);
    }

    /// Opens a business to visitors, or takes note of its new furniture.
    pub fn open_venue(
        &mut self,
        content: &DailyContent,
        (id, building): (BusinessId, BuildingId),
        furniture: &FurnitureEffects,
        needs_staff: bool,
    ) {
        let offers = furniture.offers_to_all(content);
        self.venues.open(id, Venue { building, offers, needs_staff });
    }

    /// Forgets a business that has shut, and turns out whoever is there.
    pub fn close_venue(&mut self, id: BusinessId) {
        if self.venues.close(id) {
            self.closed.push(id);
        }
    }

    /// Strikes off someone who has died or left. Returns which of their things went to whom.
    pub fn remove_resident(
        &mut self,
        content: &DailyContent,
        person: PersonId,
        heirs: &[PersonId],
    ) -> Vec<(PersonId, Belonging)> {
        let Some(household) = self.households_of.get(person).copied().flatten() else {
            return Vec::new();
        };
        self.break_off(content, person);
        for index in 0..self.gatherings.len() {
            let gathering = &self.gatherings[index];
            if gathering.is_on(self.now) && gathering.hosts().any(|it| it == person) {
                self.call_off(index);
            }
        }
        let along = self.households[household].members().iter();
        for child in
            Vec::from_iter(along.filter(|it| it.activity.is_brought_by(person)).map(|it| it.person))
        {
            self.send_home(child);
        }
        let passed = self.disperse_belongings(content, person, heirs);
        self.venues.remove_from_rota(person, self.duty(person));
        self.directed.remove(&person);
        self.interrupted.remove(&person);
        self.take_member(person, household);
        passed
    }

    /// Sets how warmly two people feel for each other, as they did before they came to town.
    pub fn set_warmth(&mut self, content: &DailyContent, [a, b]: [PersonId; 2], warmth: f32) {
        let at = (None, self.now);
        for [own, other] in [[a, b], [b, a]] {
            if let Some(resident) = self.resident_mut(own) {
                resident.feelings.change(content, other, at, |it| it.warmth = warmth);
            }
        }
    }

    /// Adds some points to the warmth that each of two people has for the other.
    pub fn warm(&mut self, content: &DailyContent, [a, b]: [PersonId; 2], points: f32) {
        let at = (None, self.now);
        for [own, other] in [[a, b], [b, a]] {
            if let Some(resident) = self.resident_mut(own) {
                resident.feelings.change(content, other, at, |it| {
                    it.warmth = (it.warmth + points).clamp(-100.0, 100.0)
                });
            }
        }
    }

    /// Gives a newcomer the things that they are known to own, each with its wear, in place of those
    /// imagined for them.
    pub fn set_belongings(
        &mut self,
        content: &DailyContent,
        owner: PersonId,
        things: &[(ObjectId, u16)],
    ) {
        self.disperse_belongings(content, owner, &[]);
        let Some(resident) = self.resident_mut(owner) else { return };
        for (kind, wear) in things.iter().copied() {
            let key = content.interiors.objects[kind].key.and(resident.profile.key);
            if resident.belongings.would_take(content, kind) {
                resident.belongings.receive(
                    Handover::Gift,
                    owner,
                    Belonging { key, kind, owner, wear, heirloom_of: None },
                );
            }
        }
        resident.refresh_equipment(content);
        self.statistics.things_acquired += self.held_by(owner).len() as u64;
    }

    fn update_resident(&mut self, content: &DailyContent, member: &MemberProfile) {
        let MemberProfile { person, profile, duty, .. } = *member;
        let Some(resident) = self.resident_mut(person) else { return };
        resident.profile = profile;
        resident.refresh_equipment(content);
        let must_stay_in = !profile.may_go_out
            && resident.engagement.is_some_and(|it| it.location != resident.home());
        if resident.duty != duty {
            self.assign_duty(person, duty);
        }
        if must_stay_in {
            self.interrupt(person, Interruption::ThinkAgain);
        }
    }

    /// Takes note of a change in where someone has to be, and interrupts what clashes with it.
    fn assign_duty(&mut self, person: PersonId, duty: Option<Duty>) {
        let now = self.now;
        let Some(resident) = self.resident_mut(person) else { return };
        let before = std::mem::replace(&mut resident.duty, duty);
        let post = |duty: Option<Duty>| duty.map(|it| (it.week, it.location, it.serves));
        let was_due = resident.due;
        let was_on_duty = was_due.sets_out <= now;
        // A new way to work or a spell in bed does not start the day's count afresh.
        if !was_on_duty || before.map(|it| it.week) != duty.map(|it| it.week) {
            resident.due = DutyPeriod::next(duty, resident.profile.key, now);
        }
        let Activity { motive, ends, .. } = resident.activity;
        let busy_until = resident.engagement.map_or(ends, |it| it.ends);
        let is_another_post = post(before) != post(duty);
        let clashes = resident.due != was_due && resident.due.sets_out < busy_until;
        if motive != Motive::Order && (clashes || was_on_duty && is_another_post) {
            self.interrupt(person, Interruption::ThinkAgain);
        }
        if is_another_post && !self.directed.contains_key(&person) {
            self.venues.remove_from_rota(person, before);
            self.venues.add_to_rota(person, duty);
        }
    }

    fn transfer(&mut self, person: PersonId, [from, to]: [HouseholdId; 2]) {
        self.turn_out(person, |it| it == Location::Home(from));
        let Some(mut resident) = self.take_member(person, from) else { return };
        resident.profile.household = to;
        resident.missed_meal = Some(Excuse::Out);
        self.add_member(resident);
    }

    fn add_member(&mut self, resident: ResidentState) {
        *self.households_of.slot(resident.person) = Some(resident.household());
        self.households[resident.household()].change_members(|members| members.push(resident));
    }

    fn take_member(&mut self, person: PersonId, household: HouseholdId) -> Option<ResidentState> {
        self.visitors.take();
        self.households_of[person] = None;
        self.households[household].change_members(|members| {
            members.iter().position(|it| it.person == person).map(|at| members.remove(at))
        })
    }

    /// Settles the things of someone who has died or left. Loans go back to their owners, and each of
    /// their own things to the first of the `heirs` who would take it. Returns who got which of those.
    fn disperse_belongings(
        &mut self,
        content: &DailyContent,
        person: PersonId,
        heirs: &[PersonId],
    ) -> Vec<(PersonId, Belonging)> {
        if let Some((thing, borrower)) = self.lent_by(person) {
            self.hand_over(content, Handover::Return, [borrower, person], thing);
        }
        if let Some(resident) = self.resident_mut(person) {
            resident.belongings.name_heirloom(content, person);
        }
        let mut things = self.held_by(person).to_vec();
        things.sort_by_key(|it| it.heirloom_of.is_none());
        let mut passed = Vec::new();
        for thing in things {
            if let Some(heir) =
                heirs.first().filter(|_| passed.is_empty() && thing.heirloom_of.is_some())
                && let Some(resident) = self.resident_mut(*heir)
                && resident.belongings.make_room(content, *heir, thing.kind)
            {
                self.statistics.things_discarded += 1;
            }
            let would_take = |heir: &PersonId| {
                self.resident(*heir).is_some_and(|it| it.belongings.would_take(content, thing.kind))
            };
            let mut in_turn = heirs.iter().copied().cycle().skip(passed.len()).take(heirs.len());
            if thing.owner != person {
                self.hand_over(content, Handover::Return, [person, thing.owner], thing);
            } else if let Some(heir) = in_turn.find(would_take) {
                self.hand_over(content, Handover::Gift, [person, heir], thing);
                passed.push((heir, thing));
            } else if let Some(resident) = self.resident_mut(person) {
                resident.belongings.give(Handover::Gift, person, thing);
                self.statistics.things_discarded += 1;
            }
        }
        passed
    }

    /// Whatever either of the two had promised or been promised is off.
    fn hand_over(
        &mut self,
        content: &DailyContent,
        how: Handover,
        [from, to]: [PersonId; 2],
        thing: Belonging,
    ) {
        for person in [from, to] {
            if self.resident(person).is_some_and(ResidentState::has_promised) {
                self.cancel_engagement(person);
                self.interrupt(person, Interruption::ThinkAgain);
            }
            if let Some(resident) = self.resident_mut(person) {
                match person == from {
                    true => resident.belongings.give(how, to, thing),
                    false => resident.belongings.receive(how, to, thing),
                }
                resident.refresh_equipment(content);
            }
        }
    }

    fn enrol(&mut self, content: &DailyContent, member: &MemberProfile) {
        let MemberProfile { person, profile, arriving, .. } = *member;
        let Journey { mode, duration: takes } =
            arriving.unwrap_or(Journey { mode: JourneyMode::Walk, duration: Span::ZERO });
        let now = self.now;
        let rules = &content.rules.newcomers;
        let mut resident = ResidentState {
            activity: Activity {
                action: content.built_in.pass_the_time,
                motive: Motive::Default,
                location: Location::Home(profile.household),
                building: self.households[profile.household].house.building,
                from: None,
                mode: if profile.age < SMALL_CHILD_UNTIL { JourneyMode::Taken } else { mode },
                departs: now,
                arrives: now + takes,
                ends: now + takes + Span(1 + (profile.key.0 % FIRST_TURN_SPREAD) as i64),
                with: None,
                item: None,
                failure: None,
            },
            wants: Wants::from_fn(|_| rules.wants.0),
            spirits: content.rules.mood.usual.0,
            equipped: content.tables.empty_handed,
            due: DutyPeriod::NEVER,
            mood_effect: MoodEffect::NONE,
            next_step: None,
            ranked: Default::default(),
            failures: Default::default(),
            wish: None,
            way_home: 0,
            days_missed: 0,
            missed_meal: Some(Excuse::Out),
            engagement: None,
            diary: Default::default(),
            duty: None,
            last_day_without_food: None,
            feelings: Default::default(),
            belongings: Default::default(),
            person,
            profile,
        };
        let is_of_use = |kind: &ObjectId| profile.has_use_for(content, *kind);
        let count =
            (profile.age / rules.years_per_belonging.0 as u8).min(rules.most_belongings.0 as u8);
        for n in 0..count {
            let kinds = content.interiors.belongings.iter().copied().filter(is_of_use);
            // Someone who comes back must not bring the very things that they once gave away.
            let chance = profile.key.with(now.0).with(n.into());
            let has_one = resident.belongings.acquire(content, person, kinds, chance);
            self.statistics.things_acquired += u64::from(has_one);
        }
        self.add_member(resident);
    }
}
