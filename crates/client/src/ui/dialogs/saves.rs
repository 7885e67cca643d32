//! Naming a save, and choosing one to load.

use egui::{Button, ScrollArea, Ui, vec2};
use kinstead_session::SaveListing;

use super::{WIDTH, confirm};
use crate::intent::Intent;
use crate::ui::widgets::{grouped, name_over_note, named, take_idle_keyboard, text_field};
use crate::ui::{icons, theme};

pub(super) fn save(ui: &mut Ui, name: &mut String, saves: &[SaveListing]) -> Option<Intent> {
    let field = text_field(ui, name, "Name", WIDTH, 60);
    take_idle_keyboard(&field);
    let exists = saves.iter().any(|save| save.name.to_lowercase() == name.trim().to_lowercase());
    let (action, warning) = if exists {
        ("Replace", Some("There is a save with this name already."))
    } else {
        ("Save", None)
    };
    confirm(ui, action, warning, !name.trim().is_empty()).then(|| Intent::Save(name.clone()))
}

pub(super) fn load(ui: &mut Ui, saves: &[SaveListing], follows_a_crash: bool) -> Option<Intent> {
    let mut chosen = None;
    if follows_a_crash {
        ui.colored_label(theme::LINK, "Kinstead did not close properly last time.");
    }
    ui.weak(if saves.is_empty() { "No town has been saved yet." } else { "The latest is first." });
    ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).show(ui, |ui| {
        for save in saves {
            let about = match &save.summary {
                Ok(it) => format!(
                    "{}, {}: {} residents{}",
                    it.town,
                    it.minute.date(),
                    grouped(it.residents),
                    it.mods.last().map(|name| format!(", with the mod {name}")).unwrap_or_default()
                ),
                Err(error) => format!("{}  Cannot be opened: {error}.", icons::WARNING),
            };
            let face = name_over_note(ui, &save.name, 15.0, &about);
            let button = Button::new(face).wrap().min_size(vec2(ui.available_width(), 48.0));
            if named(ui.add_enabled(save.summary.is_ok(), button), &save.name).clicked() {
                chosen = Some(Intent::Load(save.name.clone()));
            }
        }
    });
    chosen
}
