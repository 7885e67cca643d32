//! Measures whether people's reasons matter.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Key, Minute, PersonId, Span, World};
use kinstead_tests::play::entries;

use super::Mean;

const JOB_LOSSES: [&str; 3] = ["laid_off", "let_go", "dismissed"];

/// The choices that must mostly come of something that happened, each with its kinds of entry.
pub(super) const GRAVE_CHOICES: [(&str, &[&str]); 5] = [
    ("Divorces", &["divorced"]),
    ("Quits", &["resigned"]),
    ("Departures", &["sought_work_elsewhere", "sought_new_horizons"]),
    ("Feuds", &["began_a_feud", "quarrelled", "fell_out_over_estate"]),
    ("Crimes", &["resolved_to_steal"]),
];

#[derive(Debug, Default)]
pub(super) struct Decisions {
    /// The percentage of logged choices that whim decided.
    pub(super) by_whim: Mean,
    /// The percentage of logged choices with no reason in their favour.
    pub(super) without_reasons: Mean,
    /// For each of [`GRAVE_CHOICES`], the percentage with a decisive reason that cites an entry.
    pub(super) grounded: [Mean; GRAVE_CHOICES.len()],
    /// The ids of the goals that were reached.
    pub(super) reached: BTreeSet<String>,
    /// The percentage of months of marriage in which it soured: in ordinary times, and in the year after
    /// either lost a job.
    pub(super) soured: [Mean; 2],
    /// In per cent, at each election that was contested, and the percentage that were.
    pub(super) turnout: Mean,
    pub(super) contested: Mean,
    /// The considerations that were decisive somewhere.
    pub(super) decisive: BTreeSet<Key>,
}

impl Decisions {
    /// What holds people back is decisive where they carry on as before, which is not logged.
    pub(super) fn day_end(&mut self, world: &World) {
        self.decisive
            .extend(world.present_reasons().filter(|it| it.is_decisive).map(|it| it.consideration));
        self.decisive.extend(crate::seen::requests(world));
    }

    pub(super) fn finish(&mut self, world: &World) {
        for election in &world.politics().elections {
            self.contested.count(election.nominees.len() > 1);
            self.turnout
                .0
                .extend((election.nominees.len() > 1).then(|| f64::from(election.turnout())));
        }
        let choices = world
            .log()
            .since(world.play_began())
            .filter_map(|(_, it)| Some((it.kind, it.deliberation()?)));
        for (kind, deliberation) in choices {
            let mut decisive = deliberation.reasons.iter().filter(|it| it.is_decisive);
            self.by_whim.count(deliberation.by_whim);
            self.decisive.extend(decisive.clone().map(|it| it.consideration));
            self.without_reasons.count(deliberation.reasons.iter().all(|it| it.points < 0));
            let name = world.content().events.kind_names.name(kind);
            if let Some(place) = GRAVE_CHOICES.iter().position(|(_, kinds)| kinds.contains(&name)) {
                self.grounded[place].count(decisive.any(|it| !it.cites.is_empty()));
            }
        }
        let reached = entries(world, "reached_goal").filter_map(|(_, it)| world.goal_in(it));
        self.reached.extend(reached.map(|it| it.decision.id.clone()));
        self.decisive.extend(world.reputation().refusals().into_keys());
        self.follow_marriages(world);
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        self.by_whim.absorb(&town.by_whim);
        self.turnout.absorb(&town.turnout);
        self.contested.absorb(&town.contested);
        self.without_reasons.absorb(&town.without_reasons);
        self.grounded.iter_mut().zip(&town.grounded).for_each(|(all, more)| all.absorb(more));
        self.reached.extend(town.reached.iter().cloned());
        self.soured.iter_mut().zip(&town.soured).for_each(|(all, more)| all.absorb(more));
        self.decisive.extend(&town.decisive);
    }

    /// Goes month by month through each marriage in town.
    fn follow_marriages(&mut self, world: &World) {
        let minutes_of = |kinds: &[&str]| {
            let mut minutes = BTreeMap::<PersonId, Vec<Minute>>::new();
            for (_, entry) in kinds.iter().flat_map(|kind| entries(world, kind)) {
                minutes.entry(entry.people[0]).or_default().push(entry.minute);
            }
            minutes
        };
        let (losses, sourings) = (minutes_of(&JOB_LOSSES), minutes_of(&["grew_apart"]));
        for (_, union) in world.people().unions().iter() {
            let stay = world.households().stay(union.partners[0]);
            let Some((married, stay)) = union.married.zip(stay) else { continue };
            let until = union
                .ended
                .map(|(end, _)| end)
                .into_iter()
                .chain(stay.left)
                .fold(world.now(), Minute::min);
            let of_either = |all: &BTreeMap<_, Vec<Minute>>| {
                Vec::from_iter(union.partners.iter().flat_map(|it| all.get(it)).flatten().copied())
            };
            let (losses, sourings) = (of_either(&losses), of_either(&sourings));
            for month in married.max(stay.arrived).count(Span::MONTH) + 1..until.count(Span::MONTH)
            {
                let from = Minute(0) + Span::MONTH * month;
                let is_after_a_loss =
                    losses.iter().any(|it| (month - 11..=month).contains(&it.count(Span::MONTH)));
                self.soured[usize::from(is_after_a_loss)]
                    .count(sourings.iter().any(|it| (from..from + Span::MONTH).contains(it)));
            }
        }
    }
}
