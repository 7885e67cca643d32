//! Choosing someone's clothes.

use egui::{Sense, Ui, vec2};
use kinstead_sim::Clothes;
use kinstead_stories::{Appearance, capitalised};

use crate::ui::theme;
use crate::ui::widgets::named;

/// Returns the clothes that someone with these `looks` has just been given.
pub(in crate::ui) fn choose(
    ui: &mut Ui,
    looks: Appearance,
    chosen: Option<Clothes>,
) -> Option<Clothes> {
    let in_colour = |colour| Clothes { outfit: looks.outfit, colour };
    let of_own_taste = (0..)
        .map(in_colour)
        .take(Clothes::COLOURS.len())
        .find(|it| Appearance::colour_of(*it) == looks.clothes);
    let before = chosen.or(of_own_taste).unwrap_or_default();
    let mut clothes = before;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (name, outfit) in Clothes::OUTFITS {
            ui.selectable_value(&mut clothes.outfit, outfit, capitalised(name));
        }
    });
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (name, colour) in Clothes::COLOURS.into_iter().zip(0..) {
            let (rect, response) = ui.allocate_exact_size(vec2(24.0, 24.0), Sense::click());
            ui.painter().circle_filled(
                rect.center(),
                9.0,
                Appearance::colour_of(in_colour(colour)),
            );
            if colour == before.colour {
                ui.painter().circle_stroke(rect.center(), 11.0, (1.5, theme::INK));
            }
            if named(response, &capitalised(name)).on_hover_text(capitalised(name)).clicked() {
                clothes.colour = colour;
            }
        }
    });
    (clothes != before).then_some(clothes)
}
