//! What speaks for and against a remedy, before it is ordered.

use kinstead_sim::civic::{CivicRefusal, Figure, GaugeEffect, RemedyOffer};
use kinstead_sim::{DistrictId, IncidentId, RemedyId, Span, World};

use crate::timing::describe_short_span;
use crate::{capitalised, signed};

/// The price, advantages and drawbacks of one remedy for one incident.
#[derive(Clone, Debug)]
pub struct RemedyAssessment {
    pub offer: RemedyOffer,
    /// Why the remedy cannot be ordered, if it cannot.
    pub objection: Option<CivicRefusal>,
    pub points: Vec<AssessmentPoint>,
}

/// One advantage or drawback.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AssessmentPoint {
    pub is_advantage: bool,
    pub text: String,
}

impl RemedyAssessment {
    pub fn of(world: &World, id: IncidentId, remedy_id: RemedyId) -> Self {
        let civic = world.civic();
        let hour = world.civic_context();
        let offer = civic.remedy_offer(hour, id, remedy_id);
        let remedy = &hour.content.remedies[remedy_id];
        let district = civic.incident(id).district;
        let class = civic.districts()[district].class;
        let points_for = |effects: &[GaugeEffect]| {
            let fitting = effects.iter().filter(|it| it.only_in.is_none_or(|only| only == class));
            Vec::from_iter(fitting.map(|it| describe_effect(world, it, Some(district))))
        };
        let list_effects = |effects: &[GaugeEffect]| {
            Vec::from_iter(points_for(effects).into_iter().map(|it| it.text.to_lowercase()))
                .join(", ")
        };

        let mut points = Vec::new();
        let mut add =
            |is_for, text: String| points.push(AssessmentPoint { is_advantage: is_for, text });
        if remedy.repairs {
            add(true, format!("Mends it in {}", describe_short_span(offer.takes)));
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
        for effect in points_for(&remedy.effects) {
            add(effect.is_advantage, effect.text);
        }
        if let Some(risk) = &remedy.risk {
            let times = risk.chance.0 * 100.0;
            add(
                false,
                format!("{times:.0} times in 100, instead: {}", list_effects(&risk.instead)),
            );
        }
        if let Some(promise) = &remedy.promise {
            let within = describe_short_span(Span::HOUR * promise.hours.0 as i64);
            add(
                false,
                format!("With no repair ordered in {within}: {}", list_effects(&promise.broken)),
            );
        }
        Self { offer, objection: civic.check_remedy(hour, id, remedy_id).err(), points }
    }
}

/// Describes an effect as it would be felt in `district`, as in "Local trust +6 for a month".
pub fn describe_effect(
    world: &World,
    effect: &GaugeEffect,
    district: Option<DistrictId>,
) -> AssessmentPoint {
    let (by, bound) = match district.filter(|_| effect.gauge == Figure::LocalTrust) {
        Some(district) => (
            world.civic().local_trust_change(world.civic_context(), district, effect.by),
            if effect.by > 0.0 { " up to" } else { "" },
        ),
        None => (effect.by, ""),
    };
    let amount = signed((by * 10.0).round() / 10.0).replace('-', "−");
    let mut text = format!("{}{bound} {amount}", capitalised(effect.gauge.label()));
    if effect.after > Span::ZERO {
        text += &format!(" after {}", describe_short_span(effect.after));
    }
    if let Some(lasts) = effect.lasts {
        text += &format!(" for {}", describe_short_span(lasts));
    }
    if let Some(class) = effect.only_in
        && district.is_none()
    {
        text += &format!(" in {} districts", class.label());
    }
    AssessmentPoint { is_advantage: (by > 0.0) == effect.gauge.is_good(), text }
}
