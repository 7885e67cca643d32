//! The form for founding a town.

use std::time::{SystemTime, UNIX_EPOCH};

use egui::Ui;
use kinstead_sim::{Past, Seed, TownSetup};

use super::confirm;
use crate::intent::Intent;
use crate::ui::widgets::{grouped, section, text_field};

const SIZES: [(usize, &str); 5] = [
    (0, "Empty land"),
    (300, "Village"),
    (TownSetup::USUAL_PEOPLE, "Town"),
    (8000, "Large town"),
    (20_000, "City"),
];

#[derive(Default)]
pub(super) struct TownForm {
    seed: String,
    people: String,
}

impl TownForm {
    pub(super) fn fresh() -> Self {
        Self { seed: fresh_seed().0.to_string(), people: TownSetup::USUAL_PEOPLE.to_string() }
    }

    /// Returns the founding, or what is wrong with what has been typed.
    fn founding(&self) -> Result<TownSetup, String> {
        let number = |text: &str| text.replace([',', ' '], "").parse::<u64>().ok();
        let fewest = TownSetup::FEWEST_PEOPLE;
        let most = TownSetup::MOST_PEOPLE;
        let people = number(&self.people)
            .map(|people| people as usize)
            .filter(|people| *people == 0 || (fewest..=most).contains(people))
            .ok_or_else(|| {
                format!("A town has from {fewest} to {} people, or 0.", grouped(most))
            })?;
        let seed = number(&self.seed).ok_or("A seed is a whole number.")?;
        Ok(TownSetup { seed: Seed(seed), people, past: Past::Shipped })
    }
}

pub(super) fn show(ui: &mut Ui, form: &mut TownForm) -> Option<Intent> {
    section(ui, "Size");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (people, name) in SIZES {
            ui.selectable_value(&mut form.people, people.to_string(), name);
        }
    });
    field(ui, &mut form.people, "People", "people, or thereabouts");
    section(ui, "Seed");
    field(ui, &mut form.seed, "Seed", "The same seed gives the same town.");
    let founding = form.founding();
    let begins =
        confirm(ui, "Begin", founding.as_ref().err().map(String::as_str), founding.is_ok());
    founding.ok().filter(|_| begins).map(Intent::FoundTown)
}

/// Short enough to tell a friend.
pub(crate) fn fresh_seed() -> Seed {
    Seed(
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(1, |since| u64::from(since.subsec_micros())),
    )
}

fn field(ui: &mut Ui, text: &mut String, name: &str, note: &str) {
    ui.horizontal(|ui| {
        text_field(ui, text, name, 130.0, 24);
        ui.weak(note);
    });
}
