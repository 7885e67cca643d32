//! What speaks for and against a remedy, before it is ordered.

use kinstead_sim::civic::{Effect, Figure, Objection, Offer};
use kinstead_sim::{DistrictId, IncidentId, RemedyId, Span, World};

use crate::timing::duration;
use crate::{capitalised, signed};

/// One remedy for one incident.
#[derive(Clone, Debug)]
pub struct Prospectus {
    pub offer: Offer,
    /// Why it cannot be ordered, if it cannot.
    pub objection: Option<Objection>,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Point {
    pub is_for: bool,
    pub text: String,
}

impl Prospectus {
    pub fn of(world: &World, id: IncidentId, remedy_id: RemedyId) -> Self {
        let (civic, hour) = (world.civic(), world.hour());
        let (offer, remedy) = (civic.offer(hour, id, remedy_id), &hour.charter.remedies[remedy_id]);
        let district = civic.incident(id).district;
        let class = civic.districts()[district].class;
        let worded = |effects: &[Effect]| {
            let fitting = effects.iter().filter(|it| it.only_in.is_none_or(|only| only == class));
            Vec::from_iter(fitting.map(|it| word_effect(world, it, Some(district))))
        };
        let listed = |effects: &[Effect]| {
            Vec::from_iter(worded(effects).into_iter().map(|it| it.text.to_lowercase())).join(", ")
        };

        let mut points = Vec::new();
        let mut add = |is_for, text: String| points.push(Point { is_for, text });
        if remedy.repairs {
            add(true, format!("Mends it in {}", duration(offer.takes)));
        } else {
            add(false, "Mends nothing".into());
        }
        if let Some(odds) = civic.odds_of_relapse(hour, id, remedy) {
            add(odds < 0.1, format!("Comes back {:.0} times in 100", odds * 100.0));
        }
        if let Some(times) = remedy.neglect {
            add(times.0 < 1.0, format!("Harm of waiting ×{}", times.0));
        }
        if let Some(times) = remedy.cascades {
            add(times.0 < 1.0, format!("Odds of spreading ×{}", times.0));
        }
        for effect in worded(&remedy.effects) {
            add(effect.is_for, effect.text);
        }
        if let Some(risk) = &remedy.risk {
            let times = risk.chance.0 * 100.0;
            add(false, format!("{times:.0} times in 100, instead: {}", listed(&risk.instead)));
        }
        if let Some(promise) = &remedy.promise {
            let within = duration(Span::HOUR * promise.hours.0 as i64);
            add(false, format!("With no repair ordered in {within}: {}", listed(&promise.broken)));
        }
        Self { offer, objection: civic.check(hour, id, remedy_id).err(), points }
    }
}

/// "Local trust +6 for a month", as it would be felt in a `district`.
pub fn word_effect(world: &World, effect: &Effect, district: Option<DistrictId>) -> Point {
    let (by, bound) = match district.filter(|_| effect.gauge == Figure::LocalTrust) {
        Some(district) => (
            world.civic().felt_locally(world.hour(), district, effect.by),
            if effect.by > 0.0 { " up to" } else { "" },
        ),
        None => (effect.by, ""),
    };
    let amount = signed((by * 10.0).round() / 10.0).replace('-', "−");
    let mut text = format!("{}{bound} {amount}", capitalised(effect.gauge.label()));
    text.extend((effect.after > Span::ZERO).then(|| format!(" after {}", duration(effect.after))));
    text.extend(effect.lasts.map(|lasts| format!(" for {}", duration(lasts))));
    let class = effect.only_in.filter(|_| district.is_none());
    text.extend(class.map(|it| format!(" in {} districts", it.label())));
    Point { is_for: (by > 0.0) == effect.gauge.is_good(), text }
}
