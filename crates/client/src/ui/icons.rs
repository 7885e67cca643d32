//! Glyphs of the Phosphor icon font.

use egui::Color32;
use kinstead_sim::{Topic, Weather};

use super::theme;

pub(super) const ARMCHAIR: &str = "\u{e012}";
pub(super) const BACK: &str = "\u{e138}";
pub(super) const BIN: &str = "\u{e4a6}";
pub(super) const BOOK: &str = "\u{e0e6}";
pub(super) const BRANCH: &str = "\u{e278}";
pub(super) const BULLDOZER: &str = "\u{ec6c}";
pub(super) const CAR: &str = "\u{e112}";
pub(super) const CHART: &str = "\u{e154}";
pub(super) const CLOSE: &str = "\u{e4f8}";
pub(super) const COINS: &str = "\u{e78e}";
pub(super) const CURSOR: &str = "\u{e1dc}";
pub(super) const DICE: &str = "\u{e1ee}";
pub(super) const DONE: &str = "\u{e184}";
pub(super) const DOOR: &str = "\u{e61c}";
pub(super) const ERASER: &str = "\u{e21e}";
pub(super) const EYE: &str = "\u{e220}";
pub(super) const FACTORY: &str = "\u{e760}";
pub(super) const FLATS: &str = "\u{e0fe}";
pub(super) const FORWARD: &str = "\u{e13a}";
pub(super) const GRAPH: &str = "\u{eb58}";
pub(super) const HALL: &str = "\u{e0b4}";
pub(super) const HAMMER: &str = "\u{e80e}";
pub(super) const HAND: &str = "\u{e29a}";
pub(super) const HISTORY: &str = "\u{e1a0}";
pub(super) const HOURGLASS: &str = "\u{e2b2}";
pub(super) const HOUSE: &str = "\u{e2c2}";
pub(super) const INFO: &str = "\u{e2ce}";
pub(super) const LESS: &str = "\u{e32c}";
pub(super) const LOCATE: &str = "\u{e316}";
pub(super) const MAP: &str = "\u{e31a}";
pub(super) const MORE: &str = "\u{e3d6}";
pub(super) const MOVE: &str = "\u{e0a4}";
pub(super) const NEW_PERSON: &str = "\u{e4d0}";
pub(super) const PAPER: &str = "\u{e344}";
pub(super) const PARK: &str = "\u{e6da}";
pub(super) const PAUSE: &str = "\u{e39e}";
pub(super) const PENCIL: &str = "\u{e3b4}";
pub(super) const PEOPLE: &str = "\u{e4d6}";
pub(super) const PIN: &str = "\u{e3e2}";
pub(super) const PLAY: &str = "\u{e3d0}";
pub(super) const POWER: &str = "\u{e2de}";
pub(super) const REDO: &str = "\u{e036}";
pub(super) const ROAD: &str = "\u{e838}";
pub(super) const SEARCH: &str = "\u{e30c}";
pub(super) const SHARE: &str = "\u{e408}";
pub(super) const SHOP: &str = "\u{e470}";
pub(super) const SKIP: &str = "\u{e5a6}";
pub(super) const SMILE: &str = "\u{e436}";
pub(super) const SMOKE: &str = "\u{e1aa}";
pub(super) const STAR: &str = "\u{e46a}";
pub(super) const SWAP: &str = "\u{e83c}";
pub(super) const TAG: &str = "\u{e478}";
pub(super) const TAXI: &str = "\u{e902}";
pub(super) const TOWN: &str = "\u{e102}";
pub(super) const TO_DO: &str = "\u{e18a}";
pub(super) const TREE: &str = "\u{e67c}";
pub(super) const UNDO: &str = "\u{e038}";
pub(super) const VALUE: &str = "\u{e1ec}";
pub(super) const WALKER: &str = "\u{e73a}";
pub(super) const WALL: &str = "\u{e688}";
pub(super) const WARNING: &str = "\u{e4e0}";
pub(super) const WAVE: &str = "\u{e580}";
pub(super) const WINDOW: &str = "\u{e464}";
pub(super) const WORK: &str = "\u{e0ee}";
pub(super) const WRENCH: &str = "\u{e5d4}";

pub(super) fn of_weather(weather: Weather, is_night: bool) -> &'static str {
    let fair = if is_night { "\u{e330}" } else { "\u{e472}" };
    [fair, "\u{e1b4}", "\u{e5aa}", "\u{e53c}"][weather as usize]
}

pub(super) fn of(topic: Topic) -> (&'static str, Color32) {
    match topic {
        Topic::Birth => ("\u{e774}", theme::GREEN),
        Topic::Death => ("\u{e2da}", theme::INK),
        Topic::Love => ("\u{e2a8}", theme::ACCENT),
        Topic::Family => ("\u{e68e}", theme::GREEN),
        Topic::Health => ("\u{e56e}", theme::FADED_INK),
        Topic::Friends => ("\u{e168}", theme::BLUE),
        Topic::Study => ("\u{e62c}", theme::BLUE),
        Topic::Work => (WORK, theme::GOLD),
        Topic::Business => (SHOP, theme::BLUE),
        Topic::Money => (COINS, theme::GOLD),
        Topic::Home => (HOUSE, theme::FADED_INK),
        Topic::Town => (TOWN, theme::ACCENT),
        Topic::Civic => (HALL, theme::LINK),
    }
}
