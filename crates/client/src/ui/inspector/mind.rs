//! What someone wants, what they carry from their past, whom they care about, and their nature.

use egui::{RichText, Ui};
use kinstead_sim::{Bond, PersonId, World};
use kinstead_stories::{Burden, Hope, Prose};

use crate::ui::widgets::{figure, section};
use crate::ui::{PanelContext, theme};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    if context.world.households().is_resident(person) {
        hopes(ui, context, person);
        memories(ui, context, person);
    }
    ties(ui, context, person);
    nature(ui, context.world, person);
}

fn hopes(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    section(ui, "What they want");
    let hopes = Hope::all(context.world, person);
    if hopes.is_empty() {
        ui.weak("Nothing in particular, for now.");
    }
    for Hope { aim, grounds, formed, attempts } in hopes {
        let grounds = grounds.map(|it| Prose::new(", because ").then(it)).unwrap_or_default();
        let since = format!("Since {}", context.world.log()[formed].minute.date());
        context.entry(ui, formed, &Prose::new("To ").then(aim).then(grounds).text("."), &since);
        ui.indent(formed, |ui| {
            attempts.iter().rev().take(3).rev().for_each(|it| context.dated_entry(ui, *it))
        });
        ui.add_space(6.0);
    }
}

fn memories(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    section(ui, "What they carry");
    let burdens = Burden::all(context.world, person);
    if burdens.is_empty() {
        ui.weak("Nothing weighs on them.");
    }
    for Burden { feeling, weight, entries } in burdens {
        context.prose(ui, &feeling);
        let how = ["It has all but faded.", "It is still felt.", "It weighs heavily."]
            [[20.0, 55.0].iter().filter(|from| weight >= **from).count()];
        ui.label(RichText::new(how).small().weak()).on_hover_text(format!(
            "It weighs {weight:.0} out of 100, and counts in their choices. Most memories fade, but those of childhood last."
        ));
        entries.into_iter().for_each(|seq| context.dated_entry(ui, seq));
        ui.add_space(6.0);
    }
}

fn ties(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    for (bond, title, word) in
        [(Bond::Friend, "Friends", "friend"), (Bond::Rival, "Fallen out with", "rival")]
    {
        for (place, tie) in
            world.ties().of(person).iter().filter(|tie| tie.bond == bond).enumerate()
        {
            if place == 0 {
                section(ui, title);
            }
            context.person_row(
                ui,
                tie.other,
                &format!("{word} since {}", world.log()[tie.cause].minute.date().year),
            );
        }
    }
    if world.ties().of(person).is_empty() {
        ui.weak("No friends or rivals in town.");
    }

    if world.households().is_resident(person) {
        super::day::feelings(ui, context, person, usize::MAX);
    }
}

fn nature(ui: &mut Ui, world: &World, person: PersonId) {
    section(ui, "Nature");
    let traits = world.people()[person].traits;
    for (name, value, meaning) in [
        (
            "Sociability",
            traits.sociability,
            "The sociable make friends, fall in love and go out more",
        ),
        ("Ambition", traits.ambition, "The ambitious study, change jobs and retire late"),
        ("Temper", traits.temper, "The hot-tempered quarrel, and lose partners and jobs"),
        ("Daring", traits.daring, "The daring move, gamble and get hurt"),
    ] {
        ui.horizontal(|ui| {
            let taken = ui.label(name).rect.width();
            ui.add_space(80.0 - taken);
            let bar = egui::ProgressBar::new(f32::from(value) / 100.0)
                .fill(theme::BLUE)
                .desired_height(9.0);
            ui.add(bar).on_hover_text(format!("{value} out of 100, partly inherited. {meaning}."));
        });
    }
    figure(
        ui,
        "Children wished for",
        world.people()[person].children_wished,
        "A couple goes by the average of their two wishes",
    );
}
