//! Choosing a layer to lay over the town, and its legend.

use egui::{Align2, Button, RichText, Sense, Ui, vec2};

use super::layout::strip;
use super::widgets::named;
use super::{PanelContext, icons, keys, minimap, theme};
use crate::controls::Control;
use crate::intent::Intent;
use crate::layer::Layer;

/// The button for each layer, in the order of [`Layer::ALL`].
const CHOICES: [(&str, &str, &str); 11] = [
    (icons::POWER, "Power", "Show what has power and what is dark"),
    (icons::SMOKE, "Smoke", "Show where the air is bad"),
    (icons::VALUE, "Land value", "Show what parks, water and woods do for the land"),
    (icons::COINS, "Wealth", "Show what the adults in every home are worth"),
    (icons::WORK, "Unemployment", "Show the homes where people are out of work"),
    (icons::CAR, "Traffic", "Show how full each road is in the rush hour"),
    (icons::MAP, "Districts", "Show each district's trust, and a lamp on every building"),
    (
        icons::GRAPH,
        "Dependencies",
        "Show what depends on what. Point at a building to see what it needs and serves",
    ),
    (icons::TAG, "Home prices", "Show what each home would fetch"),
    (icons::HOUSE, "Tenure", "Show who owns their home, and who rents"),
    (icons::DOOR, "For sale and to let", "Show the homes that can be had"),
];

pub(super) fn show(ui: &Ui, context: &mut PanelContext) {
    let showing = context.game.active_layer.layer;
    let offset = vec2(theme::MARGIN + minimap::SIDE + 16.0, -theme::MARGIN);
    strip(ui, "layers", Align2::LEFT_BOTTOM, offset, 5, |ui| {
        choices(ui, &Layer::ALL, showing, &mut context.intents)
    });
    if let Some(layer) = showing {
        legend(ui, layer, theme::TOP + super::ticker::HEIGHT);
    }
}

pub(super) fn choices(
    ui: &mut Ui,
    layers: &[Layer],
    showing: Option<Layer>,
    intents: &mut Vec<Intent>,
) {
    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
    ui.spacing_mut().interact_size.y = 0.0;
    ui.spacing_mut().button_padding = vec2(6.0, 0.0);
    for (layer, (icon, name, meaning)) in layers.iter().copied().zip(CHOICES) {
        let is_on = showing == Some(layer);
        let button = ui.add(
            Button::selectable(is_on, RichText::new(icon).size(14.0)).min_size(vec2(30.0, 18.0)),
        );
        if named(button, &format!("{name} overlay"))
            .on_hover_text(keys::hint(ui, meaning, Control::Overlay))
            .clicked()
        {
            intents.push(Intent::SetLayer(Some(layer).filter(|_| !is_on)));
        }
    }
}

pub(super) fn legend(ui: &Ui, layer: Layer, top: f32) {
    let bands = layer.bands();
    let title = &match layer {
        Layer::Service(department) => kinstead_stories::capitalised(department.name()),
        _ => Layer::ALL
            .into_iter()
            .zip(CHOICES)
            .filter(|(it, _)| *it == layer)
            .map(|(_, (_, name, _))| name)
            .collect(),
    };
    strip(ui, &format!("legend of {title}"), Align2::CENTER_TOP, vec2(-20.0, top), 9, |ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(title).font(theme::bold(13.5)));
            for (place, (name, colour)) in bands.iter().enumerate() {
                let (mut swatch, _) = ui.allocate_exact_size(vec2(11.0, 18.0), Sense::hover());
                swatch.min.y += 13.0 * (1.0 - place as f32 / (bands.len() - 1) as f32);
                let edge = (1.0, theme::FADED_INK);
                ui.painter().rect(swatch, 1, *colour, edge, egui::StrokeKind::Inside);
                ui.small(*name);
            }
        });
    });
}
