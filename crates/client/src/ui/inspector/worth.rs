//! What a household is worth, how that has gone, and where it came from.

use egui::Ui;
use kinstead_sim::{Cents, PersonId, Place, Span};
use kinstead_stories::{Prose, WealthSource};

use crate::ui::PanelContext;
use crate::ui::plots::plot;
use crate::ui::widgets::{figure, section};

/// No more entries than this are shown for one source.
const MOST_CITED: usize = 3;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, members: &[PersonId]) {
    let (world, worth) = (context.world, context.world.worth_of(members));
    section(ui, "What they are worth");
    let parts = [
        ("Homes", worth.homes, "What the homes that they own would fetch"),
        ("Business", worth.businesses, "What is in its till, and what its profits would sell for"),
        ("Debts", -worth.debts, "Mortgages, and loans for college or a business"),
    ];
    for (name, sum, meaning) in parts.into_iter().filter(|(_, sum, _)| *sum != Cents::ZERO) {
        figure(ui, name, sum, meaning);
    }
    figure(ui, "In all", worth.net(), "With their savings, and less their debts");
    for dwelling in members.iter().flat_map(|it| world.spare_homes(*it)) {
        let state = if world.dwellings().occupant(dwelling).is_some() {
            ", which is let."
        } else {
            ", which stands empty."
        };
        context.prose(
            ui,
            &Prose::new("They also own a home at ")
                .place(world, Place::Building(dwelling.building))
                .text(state),
        );
    }
    for will in members
        .iter()
        .filter(|it| world.named_heir(**it).is_some())
        .filter_map(|it| world.wills().of(*it))
    {
        context.dated_entry(ui, will.cause);
    }
    over_time(ui, context, members, worth.net());
    section(ui, "Where it came from");
    for source in WealthSource::of(world, members) {
        figure(ui, source.name, source.sum, source.meaning);
        source.entries.into_iter().take(MOST_CITED).for_each(|it| context.dated_entry(ui, it));
    }
}

/// It follows whichever of them has the longest record, through whatever households they have been in.
fn over_time(ui: &mut Ui, context: &PanelContext, members: &[PersonId], today: Cents) {
    let world = context.world;
    let records = members.iter().map(|it| (*it, &world.fortunes().of(*it).worth));
    let Some((person, yearly)) =
        records.max_by_key(|(_, it)| it.len()).filter(|(_, it)| it.len() > 1)
    else {
        return;
    };
    let (person, now) = (&world.people()[person], world.now());
    let birthday = person.born + Span::YEAR * person.age(now).into();
    let minutes = Vec::from_iter(
        (0..yearly.len() as i64).rev().map(|back| birthday - Span::YEAR * back).chain([now]),
    );
    let thousands =
        |at: usize| yearly.get(at).map_or(today.as_dollars(), |it| f64::from(*it)) / 1000.0;
    let name = format!("{}'s household", person.name.given);
    plot(ui, "Their worth, in thousands of dollars", &minutes, 140.0, &[(&name, &thousands)]);
}
