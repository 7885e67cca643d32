//! Choosing a layer to lay over the town, and its legend.

use egui::{Align2, Button, Sense, Ui, vec2};

use super::widgets::named;
use super::{Viewer, icons, minimap, theme};
use crate::game::Layer;
use crate::intent::Intent;

const CHOICES: [(&str, &str, &str); 2] = [
    (icons::COINS, "Wealth", "Show the savings in every home (O)"),
    (icons::WORK, "Unemployment", "Show the homes where people are out of work (O)"),
];

pub(super) fn show(ui: &Ui, viewer: &mut Viewer) {
    let area = |name: &str, anchor, offset| {
        egui::Area::new(egui::Id::unique(name)).anchor(anchor, offset).fade_in(false)
    };
    let (card, showing) = (theme::card().inner_margin(6), viewer.game.layer);
    let beside_minimap = vec2(theme::MARGIN + minimap::SIDE + 18.0, -theme::MARGIN - 84.0);
    area("layers", Align2::LEFT_BOTTOM, beside_minimap).show(ui.ctx(), |ui| {
        card.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().button_padding.x = 6.0;
            for (layer, (icon, name, meaning)) in Layer::ALL.into_iter().zip(CHOICES) {
                let is_on = showing == Some(layer);
                let button = ui.add(
                    Button::selectable(is_on, format!("{icon}  {name}")).min_size(vec2(0.0, 31.0)),
                );
                if named(button, name).on_hover_text(meaning).clicked() {
                    viewer.ask(Intent::Lay(Some(layer).filter(|_| !is_on)));
                }
            }
        });
    });

    let Some(layer) = showing else { return };
    area("legend", Align2::CENTER_TOP, vec2(-40.0, theme::TOP)).show(ui.ctx(), |ui| {
        card.inner_margin(9).show(ui, |ui| {
            ui.horizontal(|ui| {
                if layer == Layer::Wealth {
                    ui.small("Savings for each adult:");
                }
                for (place, (name, colour)) in layer.bands().iter().enumerate() {
                    let (mut swatch, _) = ui.allocate_exact_size(vec2(11.0, 18.0), Sense::hover());
                    swatch.min.y += 13.0 * (1.0 - place as f32 / (layer.bands().len() - 1) as f32);
                    ui.painter().rect(
                        swatch,
                        1,
                        *colour,
                        (1.0, theme::FADED_INK),
                        egui::StrokeKind::Inside,
                    );
                    ui.small(*name);
                }
            });
        });
    });
}
