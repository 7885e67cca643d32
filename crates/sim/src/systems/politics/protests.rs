//! What it does to the town when those who were let down protest or strike. Each has decided that for themselves.

use std::collections::BTreeMap;
use std::ops::Range;

use kinstead_events::{Entry, Place};
use kinstead_foundation::{PersonId, Seq, Span};

use crate::town::{Town, system};

system!(Protests changes civic, businesses);

pub(crate) fn take_place(town: &mut Town<Protests>, fresh: Range<Seq>) {
    let kinds = &town.content.kinds;
    let mut by_grievance = BTreeMap::<Seq, Vec<PersonId>>::new();
    for seq in (fresh.start.0..fresh.end.0).map(Seq) {
        let entry = &town.log()[seq];
        if ![kinds.joined_a_protest, kinds.went_on_strike].contains(&entry.kind) {
            continue;
        }
        let (person, is_a_strike) = (entry.people[0], entry.kind == kinds.went_on_strike);
        let is_a_letdown = |it: &&Seq| {
            [kinds.were_ignored, kinds.promise_was_broken].contains(&town.log()[**it].kind)
        };
        if let Some(grievance) = entry.causes.iter().rfind(is_a_letdown) {
            by_grievance.entry(*grievance).or_default().push(person);
        }
        if is_a_strike {
            withhold_labour(town, person);
        }
    }
    let least = town.content.politics.rules.petitions.least_protest.0;
    for (grievance, crowd) in by_grievance.into_iter().filter(|(_, it)| it.len() >= least) {
        march(town, grievance, &crowd);
    }
}

/// A business loses a striker's share of its work for as long as the strike is to last.
fn withhold_labour(town: &mut Town<Protests>, striker: PersonId) {
    let Some(business) = town.workforce().post(striker).and_then(|it| it.opening.business) else {
        return;
    };
    let share = 1.0 / town.workforce().staff(business).count() as f32;
    let hours = town.content.politics.rules.petitions.strike_days.span().0 / Span::HOUR.0;
    let business = &mut town.edit().businesses[business];
    (0..hours).for_each(|_| business.record_lost_hour(share));
}

/// They go to the mayor's door, if the mayor has one, and the whole household hears them.
fn march(town: &mut Town<Protests>, grievance: Seq, crowd: &[PersonId]) {
    let content = town.content;
    let Entry { place, about, .. } = town.log()[grievance];
    let protest = Entry { place, about, ..town.entry(content.kinds.protest_held, crowd) };
    let protest = town.record(protest.because([grievance]));
    let district = if let Some(Place::District(it)) = place { Some(it) } else { None };
    let hour = town.civic_context_with(content);
    town.edit().civic.affect(hour, &content.politics.effects.of_a_protest, district);

    let mayor = town.mayor().and_then(|it| town.person_of(it));
    if let Some((mayor, home)) = mayor.and_then(|it| Some((it, town.households().home_of(it)?))) {
        let heckled = town.entry(content.kinds.were_heckled, town.households().members_with(mayor));
        town.record_for_all(heckled.at(Place::Building(home)).because([protest]));
    }
}
