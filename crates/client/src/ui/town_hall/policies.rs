//! What the town can enact or build, for all of it or for one district.

use egui::{Button, RichText, Ui};
use kinstead_sim::{Command, DistrictId, Measure, Ordinance, Place, World, site_to_tile};
use kinstead_stories::{Forecast, capitalised, counted};

use super::{Desk, forecast};
use crate::ui::widgets::{named, primary, section};
use crate::ui::{PanelContext, icons, theme};

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext, desk: &mut Desk) {
    let [left, middle, right] = columns else { return };
    let world = context.world;
    list(left, world, &mut desk.policy.0);
    if let Some(ordinance) = world.content().ordinances.get(desk.policy.0) {
        one(middle, context, desk, ordinance);
    }
    section(right, "In force");
    for enacted in world.government().enactments.iter().rev() {
        forecast::after(right, context, enacted.entry);
        if enacted.from > world.now() {
            right.weak(format!("It will be ready by {}.", enacted.from.date()));
        }
    }
    if world.government().enactments.is_empty() {
        right.weak("Nothing is.");
    }
}

fn list(ui: &mut Ui, world: &World, chosen: &mut usize) {
    for (title, are_works) in [("Policies", false), ("Public works", true)] {
        section(ui, &format!("{title} to choose from"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
            let ordinances = world.content().ordinances.iter().enumerate();
            let listed = ordinances.filter(|(_, it)| it.works.is_some() == are_works);
            let mut listed =
                Vec::from_iter(listed.map(|(place, it)| {
                    (capitalised(it.label.trim_start_matches("a ")), place, it)
                }));
            listed.sort_by(|a, b| a.0.cmp(&b.0));
            for (name, place, it) in listed {
                let is_enacted =
                    world.government().enactments.iter().any(|enacted| enacted.ordinance == it.key);
                let face =
                    if is_enacted { format!("{} {name}", icons::DONE) } else { name.clone() };
                named(ui.selectable_value(chosen, place, face), &name).on_hover_text(&it.text);
            }
        });
    }
}

fn one(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk, ordinance: &Ordinance) {
    let world = context.world;
    ui.label(RichText::new(capitalised(&ordinance.label)).font(theme::display(20.0)));
    ui.label(&ordinance.text);
    choose_district(ui, world, &mut desk.policy.1);
    let district = desk.policy.1;
    if let Some((_, takes)) = ordinance.works {
        let months = counted((takes.years() * 12.0).round() as usize, "month", "months");
        ui.label(format!(
            "It costs {} now, and takes {months} to build.",
            world.price_to_enact(ordinance, district)
        ));
    }
    forecast::before(
        ui,
        context,
        desk.of_policy
            .get(world, desk.policy, || Forecast::of_ordinance(world, ordinance, district)),
    );

    let (id, at) =
        (ordinance.id.clone(), district.map(|it| site_to_tile(world.civic().districts()[it].seat)));
    let enact = primary(if ordinance.works.is_some() { "Build it" } else { "Enact it" });
    let measures = [
        (enact, Measure::Enact { ordinance: id.clone(), at }),
        (Button::new("Repeal it"), Measure::Repeal { ordinance: id, at }),
    ];
    ui.horizontal(|ui| {
        for (button, measure) in measures {
            context.command_button(ui, button, Command::Govern(measure), "");
        }
    });
}

fn choose_district(ui: &mut Ui, world: &World, chosen: &mut Option<DistrictId>) {
    let name = |it: Option<DistrictId>| match it {
        Some(district) => format!("For {}", world.place_name(Place::District(district))),
        None => "For the whole town".into(),
    };
    ui.menu_button(name(*chosen), |ui| {
        egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
            for district in [None].into_iter().chain(world.civic().districts().ids().map(Some)) {
                ui.selectable_value(chosen, district, name(district));
            }
        });
    })
    .response
    .on_hover_text("Choose the whole town, or one district");
}
