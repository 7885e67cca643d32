//! Everyday life, which format 1 stored in the bits, rings and columns that it had in memory.

use kinstead_records::{Unordered, v1, v2};

pub(super) fn days(old: v1::Days) -> v2::Days {
    let v1::Usage { done, slept, lived, starving, meetings } = old.usage;
    let done = (0..).map(v2::ActionId).zip(done).collect();
    v2::Days {
        lives: old.lives.into_iter().map(|(id, it)| (id, life(it))).collect(),
        hearths: old.hearths.into_iter().map(|(id, it)| (id, hearth(it))).collect(),
        venues: old.venues.into_iter().map(|(id, it)| (id, premises(it))).collect(),
        feelings: old.feelings.0.into_iter().map(|(id, it)| (id, acquaintances(id, it))).collect(),
        usage: v2::Usage { done, slept, lived, starving, meetings },
        now: old.now,
        duties: old.duties,
        orders: old.orders,
        things: old.things,
    }
}

fn life(old: v1::Life) -> v2::Life {
    v2::Life {
        wants: needs(&old.wants),
        relief: needs(&old.relief),
        profile: profile(old.profile),
        equipped: actions(&old.equipped),
        ranked: old.ranked.each_ref().map(choice),
        diary: diary(old.diary),
        activity: old.activity,
        spirits: old.spirits,
        days_missed: old.days_missed,
        way_home: old.way_home,
        due: old.due,
        glow: old.glow,
        hosts_until: old.hosts_until,
        has_orders: old.has_orders,
        short_on: old.short_on,
        balked: old.balked,
    }
}

fn profile(old: v1::Profile) -> v2::Profile {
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
        causes: old.causes,
        fortune: old.fortune,
    }
}

fn hearth(old: v1::Hearth) -> v2::Hearth {
    let envelopes = old.envelopes.into_iter().zip(old.ways).map(|(envelope, way)| {
        let v1::Envelope { haunt, cents, months_unspent } = envelope;
        v2::Envelope { haunt, way, cents, months_unspent }
    });
    v2::Hearth {
        site: premises(old.site),
        outings: actions(&old.outings),
        unfunded: actions(&old.unfunded),
        envelopes: (0..).zip(envelopes).collect(),
        larder: old.larder,
        heads: old.heads,
        mess: old.mess,
        comfort: old.comfort,
        wards: old.wards,
        adults: old.adults,
    }
}

fn premises(old: v1::Premises) -> v2::Premises {
    v2::Premises { building: old.building, offers: actions(&old.offers), present: old.present }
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
    entries.into_iter().flatten().collect()
}
