//! What speaks for and against a remedy, before it is ordered.

use kinstead_sim::civic::{Class, Effect, Figure, Objection, Offer};
use kinstead_sim::{DistrictId, IncidentId, RemedyId, Span, World};

use crate::capitalised;
use crate::timing::duration;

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
        let point = |is_for, text: String| Point { is_for, text };
        let worded = |effects: &[Effect]| {
            let fitting = effects.iter().filter(|it| it.only_in.is_none_or(|only| only == class));
            Vec::from_iter(fitting.map(|it| word_effect(world, it, Some(district))))
        };
        let listed = |effects: &[Effect]| {
            Vec::from_iter(worded(effects).into_iter().map(|it| it.text.to_lowercase())).join(", ")
        };

        let mut points = vec![match remedy.repairs {
            true => point(true, format!("Mends it in {}", duration(offer.takes))),
            false => point(false, "Mends nothing".into()),
        }];
        let relapse = world.civic().odds_of_relapse(world.hour(), id, remedy);
        points.extend(
            relapse.map(|it| point(it < 0.1, format!("Comes back {:.0} times in 100", it * 100.0))),
        );
        points.extend(
            remedy.neglect.map(|it| point(it.0 < 1.0, format!("Harm of waiting ×{}", it.0))),
        );
        points.extend(
            remedy.cascades.map(|it| point(it.0 < 1.0, format!("Odds of spreading ×{}", it.0))),
        );
        points.extend(worded(&remedy.effects));
        points.extend(remedy.risk.as_ref().map(|risk| {
            point(
                false,
                format!(
                    "{:.0} times in 100, instead: {}",
                    risk.chance.0 * 100.0,
                    listed(&risk.instead)
                ),
            )
        }));
        points.extend(remedy.promise.as_ref().map(|promise| {
            let within = duration(Span::HOUR * promise.hours.0 as i64);
            point(false, format!("With no repair ordered in {within}: {}", listed(&promise.broken)))
        }));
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
    let mut text =
        format!("{}{bound} {:+}", capitalised(effect.gauge.label()), (by * 10.0).round() / 10.0)
            .replace('-', "−");
    text.extend((effect.after > Span::ZERO).then(|| format!(" after {}", duration(effect.after))));
    text.extend(effect.lasts.map(|lasts| format!(" for {}", duration(lasts))));
    text.extend(
        effect
            .only_in
            .filter(|_| district.is_none())
            .map(|it| format!(" in {} districts", Class::label(it))),
    );
    Point { is_for: (by > 0.0) == effect.gauge.is_good(), text }
}
