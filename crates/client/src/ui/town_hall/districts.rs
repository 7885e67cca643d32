//! Every district, side by side.

use egui::{Grid, RichText, Ui, vec2};
use kinstead_sim::civic::District;
use kinstead_stories::{Link, capitalised};

use crate::intent::Intent;
use crate::layer::Layer;
use crate::navigation::NavigationIntent;
use crate::ui::widgets::{grouped, labelled_button};
use crate::ui::{PanelContext, icons, theme};

/// A name, how it is read, and what it means.
type Measure = (&'static str, fn(&District) -> String, &'static str);

pub(crate) const MEASURES: [Measure; 7] = [
    ("Residents", |it| grouped(it.residents as usize), "As the month began"),
    (
        "Trust",
        |it| format!("{:.0}", it.trust),
        "In the town hall, out of 100. Where it is low, people strike and riot",
    ),
    (
        "Wealth",
        |it| format!("{:.0}", it.wealth),
        "Its adults' income against the town's, out of 100. Faults stay hidden longest where it is low",
    ),
    ("Density", |it| format!("{:.0}", it.density), "Residents to the built hectare"),
    (
        "Infrastructure",
        |it| format!("{:.0}", it.infrastructure),
        "Out of 100. The lower it is, the more goes wrong. Upgrades raise it, and patches lower it",
    ),
    ("Influence", |it| format!("×{:.1}", it.influence), "How much its trust counts in the town's"),
    (
        "Media attention",
        |it| format!("×{:.1}", it.media),
        "It magnifies gains and losses of trust, and makes neglect news sooner",
    ),
];

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext) {
    let civic = context.world.civic();
    Grid::new("districts").striped(true).spacing(vec2(22.0, 8.0)).show(ui, |ui| {
        let heading = |ui: &mut Ui, name: &str| {
            ui.label(RichText::new(name).font(theme::bold(13.0)).color(theme::FADED_INK))
        };
        ["District", "Class"].into_iter().for_each(|name| _ = heading(ui, name));
        MEASURES
            .iter()
            .for_each(|(name, _, meaning)| _ = heading(ui, name).on_hover_text(*meaning));
        heading(ui, "Open").on_hover_text("Incidents that are known there");
        ui.end_row();
        for (id, district) in civic.districts().iter() {
            if ui.link(RichText::new(&district.name).font(theme::bold(14.5))).clicked() {
                context.open(Link::District(id));
            }
            ui.label(capitalised(district.class.label()));
            MEASURES
                .iter()
                .for_each(|(_, of, meaning)| _ = ui.label(of(district)).on_hover_text(*meaning));
            ui.label(
                civic
                    .known_open_incidents()
                    .filter(|(_, it)| it.district == id)
                    .count()
                    .to_string(),
            );
            ui.end_row();
        }
    });
    ui.weak("New districts form as the town grows.");
    if labelled_button(ui, icons::MAP, "Show them on the map").clicked() {
        context.intents.extend([
            Intent::SetLayer(Some(Layer::Districts)),
            Intent::Navigate(NavigationIntent::CloseAll),
        ]);
    }
}
