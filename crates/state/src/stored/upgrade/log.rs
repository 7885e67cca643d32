//! Format 1's entries. They keep their causes, and are given no context and no reasons.

use kinstead_records::{v1, v2};

pub(super) fn log(old: v1::Log) -> v2::Log {
    v2::Log { far_places: old.far_places, entries: entries(old.entries) }
}

pub(super) fn town(old: v1::Town) -> v2::Town {
    let v1::Town {
        seed,
        name,
        now,
        founded,
        play_began,
        stranded,
        trysts,
        works,
        signposts,
        title,
    } = old;
    let pending_meetings = entries(trysts);
    v2::Town {
        seed,
        name,
        now,
        founded,
        play_began,
        stranded,
        pending_meetings,
        works,
        signposts,
        title,
    }
}

pub(in crate::stored) fn chronicle(old: v1::Chronicle) -> v2::Chronicle {
    let v1::Chronicle { places, minutes, people, causes, rest } = old;
    v2::Chronicle { places, minutes, people, causes, rest: entries(rest) }
}

fn entries(old: Vec<v1::Entry>) -> Vec<v2::Entry> {
    let entry = |v1::Entry { minute, kind, people, causes, origin, place, about, sum, count }| {
        let origin = match origin {
            v1::Origin::Rule => v2::Origin::Rule,
            v1::Origin::Player => v2::Origin::Player,
            v1::Origin::Chance(old) => v2::Origin::Chance(odds(old)),
        };
        let (context, about) = (Default::default(), about.as_ref().map(subject_matter));
        v2::Entry { minute, kind, people, causes, context, origin, place, about, sum, count }
    };
    old.into_iter().map(entry).collect()
}

fn subject_matter(old: &v1::About) -> v2::About {
    match *old {
        v1::About::Rank(id) => v2::About::Rank(id),
        v1::About::Course(id) => v2::About::Course(id),
        v1::About::Good(id) => v2::About::Good(id),
        v1::About::Object(id) => v2::About::Object(id),
        v1::About::Threat(id) => v2::About::Threat(id),
        v1::About::Remedy(id) => v2::About::Remedy(id),
    }
}

fn odds(v1::Odds { per_hundred_thousand, basis, weights }: v1::Odds) -> v2::Odds {
    let weight = |v1::Weight { role, fact: old, value, tenths }| v2::Weight {
        role,
        fact: fact(&old),
        value,
        tenths,
        is_decisive: false,
    };
    v2::Odds { per_hundred_thousand, basis, weights: weights.into_iter().map(weight).collect() }
}

fn fact(old: &v1::Fact) -> v2::Fact {
    macro_rules! alike {
        ($($name:ident)*) => {
            match *old {
                v1::Fact::State(state) => v2::Fact::State(state),
                $(v1::Fact::$name => v2::Fact::$name,)*
            }
        };
    }
    alike! {
        Resident Age Female Sociability Ambition Temper Daring Single Courting Married Employed
        InLabourForce Children ChildrenWished YearsTogether LivesWithPartner LivesWithParent
        SharesHome Housed Friends Rivals Savings YearsSinceJobChange Commute Thermostat
        HouseholdSize AtCollege Studying Graduate Owner WorksOutOfTown MonthsInArrears RentShare
        Spirits DaysMissed Liked Likes Spark Smoke Powered LandValue Tax Desired NoWater
        Blackout Policed Crime Health LocalTrust
    }
}
