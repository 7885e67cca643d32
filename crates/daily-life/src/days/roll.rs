//! Keeping up with the rest of the town: who lives in it, with whom, and what is open.
//!
//! Hearths and venues are brought up to date first, then people, and then [`Days::resettle`] moves
//! whoever was left standing somewhere that is gone.

use kinstead_foundation::{BuildingId, BusinessId, HouseholdId, Minute, ObjectId, PersonId, Span};

use super::Days;
use crate::life::Profile;
use crate::turn::Turn;
use crate::{
    Activity, Circumstances, Failure, Furniture, Haunt, Housekeeping, Journey, Life, MINDED_UNTIL,
    Mode, Motive, Place, Repertoire, Thing, TownHooks, Wants,
};

/// A newcomer brings one thing for every so many years of their age, up to so many.
const YEARS_PER_THING: u8 = 6;
const MOST_BROUGHT: u8 = 4;
const WANTS_ON_ARRIVAL: f32 = 25.0;
/// Those who arrive together take their first turns over so many minutes.
const STAGGER: u64 = 20;

impl Days {
    /// Starts or updates a hearth. Returns whether it is new or has moved, and so has no haunts.
    pub fn keep_house(&mut self, id: HouseholdId, house: Housekeeping) -> bool {
        let has_moved = self.hearths.get(id).is_none_or(|it| it.site.building != house.building);
        if has_moved {
            self.turn_out(Place::Home(id));
        }
        self.hearths.or_default(id).keep(house);
        has_moved
    }

    /// Gives a household its haunt for each of [`Repertoire::counters`].
    pub fn frequent(
        &mut self,
        repertoire: &Repertoire,
        id: HouseholdId,
        mut haunt: impl FnMut(usize) -> Option<Haunt>,
    ) {
        self.hearths[id].frequent(repertoire, |counter| {
            let haunt = haunt(counter)?;
            Some((haunt, self.venues.get(haunt.business)?.offers))
        });
    }

    /// Opens a business to visitors, or takes note of its new building or furniture.
    pub fn open(&mut self, id: BusinessId, building: BuildingId, furniture: Furniture) {
        let site = self.venues.or_default(id);
        (site.building, site.offers) = (Some(building), furniture.offers);
    }

    /// For a business that has shut, or a household that has ended.
    pub fn close(&mut self, place: Place) {
        self.turn_out(place);
        match place {
            Place::Home(household) => _ = self.hearths.remove(household),
            Place::Business(business) => _ = self.venues.remove(business),
            Place::Away => {}
        }
    }

    /// Enrols a resident, or takes note of whatever has changed for one.
    pub fn describe(&mut self, repertoire: &Repertoire, person: PersonId, who: &Circumstances) {
        let profile = Profile::of(repertoire, who, self.now);
        if self.lives.get(person).is_none() {
            self.enrol(repertoire, person, profile, who.arriving);
        }
        let life = &mut self.lives[person];
        if life.activity.place == life.home() && profile.household != life.household() {
            self.uprooted.push(person);
        }
        (life.profile, life.equipped) = (profile, self.things.equipment(repertoire, person));
        self.assign_duty(person, who);
    }

    /// Strikes off someone who has died or left. Returns which of their things went to whom.
    pub fn strike_off(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        heirs: &[PersonId],
    ) -> Vec<(PersonId, Thing)> {
        let Some(life) = self.lives.remove(person) else { return Vec::new() };
        if let Some(site) = self.site_mut(life.activity.place) {
            site.release(life.presence(person));
        }
        self.duties.remove(person);
        self.orders.remove(&person);
        self.feelings.forget(person);
        let borrower = self.things.lent_by(person).map(|(_, borrower)| borrower);
        let mut passed = self.things.disperse(repertoire, person, heirs);
        for holder in passed.iter().map(|(to, _)| *to).chain(borrower) {
            self.re_equip(repertoire, holder);
        }
        passed.retain(|(_, thing)| thing.owner == person);
        passed
    }

    /// Sends home everyone whose place has shut or moved.
    pub fn resettle(&mut self, repertoire: &Repertoire, town: &mut dyn TownHooks) {
        let mut uprooted = std::mem::take(&mut self.uprooted);
        uprooted.sort_unstable();
        uprooted.dedup();
        for person in uprooted {
            if self.lives.get(person).is_some() {
                Turn::new(self, repertoire, town, person).uproot();
            }
        }
    }

    /// Fails the journey of everyone who has lost the road that they were on, for
    /// [`resettle`](Self::resettle) to turn them back.
    pub fn cut_off(
        &mut self,
        residents: impl Iterator<Item = PersonId>,
        are_joined: impl Fn([BuildingId; 2]) -> bool,
    ) {
        for person in residents {
            let Some(Life { activity, .. }) = self.lives.get_mut(person) else { continue };
            let ends = activity.from.zip(activity.building).filter(|_| self.now < activity.arrives);
            if ends.is_some_and(|ends| !are_joined(ends.into())) {
                activity.failure = Some(Failure::NoRoad);
                self.uprooted.push(person);
            }
        }
    }

    /// Gives a newcomer the things that they are known to own, in place of those imagined for them.
    pub fn unpack(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        things: &[(ObjectId, u16)],
    ) {
        self.things.replace(repertoire, person, things);
        self.re_equip(repertoire, person);
    }

    pub(crate) fn re_equip(&mut self, repertoire: &Repertoire, person: PersonId) {
        if let Some(life) = self.lives.get_mut(person) {
            life.equipped = self.things.equipment(repertoire, person);
        }
    }

    /// Takes note of any change in where someone has to be, and interrupts what clashes with it.
    fn assign_duty(&mut self, person: PersonId, who: &Circumstances) {
        let (now, life) = (self.now, &mut self.lives[person]);
        let before = self.duties.get(person).copied();
        if before == who.duty {
            return;
        }
        // A new way to work or a spell in bed does not start the day's count afresh.
        let same_hours = before.map(|it| it.week) == who.duty.map(|it| it.week);
        if !same_hours || life.due.is_some_and(|due| now < due.sets_out) {
            life.due = who.duty.and_then(|duty| duty.next(who.key, now));
        }
        match who.duty {
            Some(duty) => self.duties.insert(person, duty),
            None => _ = self.duties.remove(person),
        }
        let Activity { motive, ends, .. } = life.activity;
        if motive == Motive::Duty || motive != Motive::Order && life.free_until() < ends {
            self.cut_short(person);
        }
    }

    fn turn_out(&mut self, place: Place) {
        let present = self.site(place).map(|site| site.present.clone()).unwrap_or_default();
        self.uprooted.extend(present.into_iter().map(|(_, person)| person));
    }

    fn enrol(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        profile: Profile,
        arriving: Option<Journey>,
    ) {
        let Journey { mode, takes } =
            arriving.unwrap_or(Journey { mode: Mode::Walk, takes: Span::ZERO });
        let (now, site) = (self.now, &mut self.hearths[profile.household].site);
        let activity = Activity {
            action: repertoire.known.pass_the_time,
            motive: Motive::Default,
            place: Place::Home(profile.household),
            building: site.building,
            from: None,
            mode: if profile.age < MINDED_UNTIL { Mode::Taken } else { mode },
            departs: now,
            arrives: now + takes,
            ends: now + takes + Span(1 + (profile.key.0 % STAGGER) as i64),
            with: None,
            item: None,
            failure: None,
        };
        let life = Life {
            spirits: repertoire.rules.mood.usual.0,
            wants: Wants::from_fn(|_| WANTS_ON_ARRIVAL),
            relief: Wants::default(),
            way_home: 0,
            days_missed: 0,
            diary: Default::default(),
            due: None,
            equipped: repertoire.menus.empty_handed,
            glow: None,
            hosts_until: Minute(i64::MIN),
            has_orders: false,
            short_on: None,
            ranked: Default::default(),
            balked: Default::default(),
            activity,
            profile,
        };
        site.admit(life.presence(person));
        self.wheel.add(person, activity.ends);
        self.lives.insert(person, life);
        self.feelings.enrol(person);
        let is_of_use = |kind: &ObjectId| profile.has_use_for(repertoire, *kind);
        for n in 0..(profile.age / YEARS_PER_THING).min(MOST_BROUGHT) {
            let kinds = repertoire.furnishings.belongings.iter().copied().filter(is_of_use);
            self.things.acquire(repertoire, person, kinds, profile.key.with(n.into()));
        }
    }
}
