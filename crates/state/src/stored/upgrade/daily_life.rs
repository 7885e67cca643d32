//! Daily life, which format 1 stored in the bits, rings and columns that it had in memory, and person by
//! person. What it did not know of, such as whose bed is whose, is filled in when time next moves.

use std::collections::BTreeMap;

use kinstead_records::{Unordered, v1, v2};

/// Turns an enum of format 1 into the one of the same name that has since gained variants.
macro_rules! widened {
    ($old:expr, $name:ident: $($variant:ident),+) => {
        match $old { $(v1::$name::$variant => v2::$name::$variant,)+ }
    };
}

pub(super) fn days(old: v1::Days) -> v2::Days {
    let v1::Usage { done, slept, lived, starving, meetings } = old.usage;
    let mut duties = by_person(old.duties);
    let mut circles = by_person(old.feelings.0);
    let mut things = by_person(old.things.by_holder);
    let offers = BTreeMap::from_iter(old.hearths.0.iter().map(|(id, it)| (id.0, it.site.offers.0)));
    let mut members = BTreeMap::<_, Vec<_>>::new();
    for (person, old) in old.lives {
        let household = old.profile.household.0;
        let at_home = actions(&v1::ActionSet(offers.get(&household).copied().unwrap_or_default()));
        members.entry(household).or_default().push(v2::Life {
            duty: duties.remove(&person.0).map(duty),
            feelings: circles
                .remove(&person.0)
                .map(|it| acquaintances(person, it))
                .unwrap_or_default(),
            belongings: belongings(things.remove(&person.0)),
            ..life(person, old, at_home)
        });
    }
    let hearths = old.hearths.into_iter().map(|(id, it)| {
        let members = members.remove(&id.0).unwrap_or_default();
        (id, hearth(it, members))
    });
    let directions = |orders| v2::Directions { orders, must_stop: false };
    v2::Days {
        now: old.now,
        hearths: hearths.collect(),
        venues: old.venues.into_iter().filter_map(|(id, it)| Some((id, premises(&it)?))).collect(),
        directed: old.orders.into_iter().map(|(id, it)| (id, directions(it))).collect(),
        gatherings: Vec::new(),
        usage: v2::Usage {
            done: (0..).map(v2::ActionId).zip(done).collect(),
            things_acquired: old.things.came.into(),
            things_discarded: old.things.went.into(),
            slept,
            lived,
            starving,
            meetings,
        },
    }
}

fn by_person<T>(table: Unordered<(v1::PersonId, T)>) -> BTreeMap<u32, T> {
    table.into_iter().map(|(person, it)| (person.0, it)).collect()
}

/// What others had done for someone is taken off their wants at once.
fn life(person: v1::PersonId, old: v1::Life, at_home: Unordered<v2::ActionId>) -> v2::Life {
    let wants = std::array::from_fn(|need| (old.wants.0[need] - old.relief.0[need]).max(0.0));
    v2::Life {
        person,
        activity: activity(old.activity),
        wants: needs(&v1::Wants(wants)),
        profile: profile(old.profile, at_home),
        equipped: actions(&old.equipped),
        ranked: old.ranked.each_ref().map(choice),
        balked: old.balked.map(|it| it.as_ref().map(failure)),
        diary: diary(old.diary),
        spirits: old.spirits,
        days_missed: old.days_missed,
        way_home: old.way_home,
        due: old.due,
        glow: old.glow,
        short_on: old.short_on,
        duty: None,
        engagement: None,
        next_step: None,
        wish: None,
        missed_meal: None,
        feelings: Vec::new(),
        belongings: belongings(None),
    }
}

fn activity(old: v1::Activity) -> v2::Activity {
    v2::Activity {
        motive: widened!(old.motive, Motive: Order, Duty, Choice, Seeking, Dependent, Default),
        failure: old.failure.as_ref().map(failure),
        action: old.action,
        place: old.place,
        building: old.building,
        from: old.from,
        mode: old.mode,
        departs: old.departs,
        arrives: old.arrives,
        ends: old.ends,
        with: old.with,
        item: old.item,
    }
}

fn failure(old: &v1::Failure) -> v2::Failure {
    widened!(
        old, Failure: NotForThem, NoFurniture, OutOfReach, NotCarried, NoFood, LarderFull, CannotPay,
        NoVenue, Shut, NoRoad, NoTime, Minding, NotAlone, Asleep, NobodyThere, NotOnSuchTerms,
        NothingToHand, Refused
    )
}

fn duty(v1::Duty { kind, place, week, way }: v1::Duty) -> v2::Duty {
    let kind = match kind {
        v1::DutyKind::Shift => v2::DutyKind::Shift,
        v1::DutyKind::School => v2::DutyKind::School,
        v1::DutyKind::College => v2::DutyKind::College,
        v1::DutyKind::Nursery => v2::DutyKind::Nursery,
    };
    v2::Duty { serves: matches!(kind, v2::DutyKind::Shift), kind, place, week, way }
}

fn belongings(old: Option<v1::Belongings>) -> v2::Belongings {
    let (held, lent_to) = old.map(|it| (it.held, it.lent_to)).unwrap_or_default();
    let held = held.into_iter().map(|v1::Thing { serial, kind, owner, wear }| v2::Thing {
        heirloom_of: None,
        key: v2::Key(serial.into()),
        kind,
        owner,
        wear,
    });
    v2::Belongings { held: held.collect(), lent_to }
}

fn profile(old: v1::Profile, at_home: Unordered<v2::ActionId>) -> v2::Profile {
    v2::Profile {
        able: actions(&old.able),
        key: old.key,
        household: old.household,
        born: old.born,
        age: old.age,
        is_adult: old.is_adult,
        motor: old.motor,
        may_go_out: old.may_go_out,
        leanings: old.leanings,
        partner: old.partner,
        seeks: old.seeks,
        night: old.night,
        causes: old.causes.into(),
        fortune: old.fortune,
        bed: None,
        routines: [(); 3].map(|()| v2::Routine { action: v2::ActionId(0), hours: 0 }),
        at_home,
    }
}

/// A small child is now taken to the nursery, and no longer goes by the clock.
fn hearth(old: v1::Hearth, mut members: Vec<v2::Life>) -> v2::Hearth {
    members.sort_by_key(|it| (it.profile.born, it.person.0));
    for member in &mut members {
        let is_minded =
            member.duty.as_ref().is_some_and(|it| matches!(it.kind, v2::DutyKind::Nursery));
        member.due.take_if(|_| is_minded);
    }
    let envelopes = old.envelopes.into_iter().zip(old.ways).map(|(envelope, way)| {
        let v1::Envelope { haunt, cents, months_unspent } = envelope;
        v2::Envelope { haunt, way, cents, months_unspent }
    });
    v2::Hearth {
        building: old.site.building,
        outings: actions(&old.outings),
        unfunded: actions(&old.unfunded),
        envelopes: (0..).zip(envelopes).collect(),
        larder: old.larder,
        heads: old.heads,
        mess: old.mess,
        comfort: old.comfort,
        adults: old.adults,
        fittings: Vec::new(),
        last_meal: None,
        members,
    }
}

fn premises(old: &v1::Premises) -> Option<v2::Premises> {
    Some(v2::Premises { building: old.building?, offers: actions(&old.offers), needs_staff: false })
}

fn acquaintances(holder: v1::PersonId, old: v1::Circle) -> Vec<v2::Acquaintance> {
    let places = old.others.into_iter().zip(old.feelings).zip(old.first_met);
    let all = places.map(|((person, feeling), first_met)| v2::Acquaintance {
        person,
        feeling,
        first_met,
    });
    all.filter(|it| it.person != holder).collect()
}

fn needs(old: &v1::Wants) -> v2::Needs {
    let [hunger, energy, hygiene, bladder, fun, company, ..] = old.0;
    v2::Needs { hunger, energy, hygiene, bladder, fun, company }
}

fn actions(old: &v1::ActionSet) -> Unordered<v2::ActionId> {
    let is_set = |action: &u16| old.0[usize::from(action / 64)] >> (action % 64) & 1 == 1;
    (0..192).filter(is_set).map(v2::ActionId).collect()
}

fn choice(&v1::Ranked(bits): &v1::Ranked) -> Option<v2::Choice> {
    let action = v2::ActionId((bits & 0xFF) as u16);
    (bits != 0).then_some(v2::Choice { action, score: f32::from_bits(bits & !0xFF) })
}

fn diary(v1::Diary { next, mut entries }: v1::Diary) -> Vec<v2::Recollection> {
    let oldest = usize::from(next) % entries.len();
    entries.rotate_left(oldest);
    let recall = |old: v1::Recollection| v2::Recollection {
        failure: old.failure.as_ref().map(failure),
        action: old.action,
        began: old.began,
        was_asked: false,
    };
    entries.into_iter().flatten().map(recall).collect()
}
