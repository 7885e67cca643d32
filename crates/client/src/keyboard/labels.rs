//! What is printed on the key in each position.

use std::collections::BTreeMap;

use egui::{Context, Id, Key};
use winit::keyboard::{KeyCode, PhysicalKey};

/// The keys whose labels differ between layouts, by winit's names and by egui's. The top row is
/// left out, since it shows its digits even where they take Shift to type.
const POSITIONS: [(KeyCode, Key); 38] = [
    (KeyCode::KeyA, Key::A),
    (KeyCode::KeyB, Key::B),
    (KeyCode::KeyC, Key::C),
    (KeyCode::KeyD, Key::D),
    (KeyCode::KeyE, Key::E),
    (KeyCode::KeyF, Key::F),
    (KeyCode::KeyG, Key::G),
    (KeyCode::KeyH, Key::H),
    (KeyCode::KeyI, Key::I),
    (KeyCode::KeyJ, Key::J),
    (KeyCode::KeyK, Key::K),
    (KeyCode::KeyL, Key::L),
    (KeyCode::KeyM, Key::M),
    (KeyCode::KeyN, Key::N),
    (KeyCode::KeyO, Key::O),
    (KeyCode::KeyP, Key::P),
    (KeyCode::KeyQ, Key::Q),
    (KeyCode::KeyR, Key::R),
    (KeyCode::KeyS, Key::S),
    (KeyCode::KeyT, Key::T),
    (KeyCode::KeyU, Key::U),
    (KeyCode::KeyV, Key::V),
    (KeyCode::KeyW, Key::W),
    (KeyCode::KeyX, Key::X),
    (KeyCode::KeyY, Key::Y),
    (KeyCode::KeyZ, Key::Z),
    (KeyCode::Backquote, Key::Backtick),
    (KeyCode::Backslash, Key::Backslash),
    (KeyCode::BracketLeft, Key::OpenBracket),
    (KeyCode::BracketRight, Key::CloseBracket),
    (KeyCode::Comma, Key::Comma),
    (KeyCode::Equal, Key::Equals),
    (KeyCode::IntlBackslash, Key::IntlBackslash),
    (KeyCode::Minus, Key::Minus),
    (KeyCode::Period, Key::Period),
    (KeyCode::Quote, Key::Quote),
    (KeyCode::Semicolon, Key::Semicolon),
    (KeyCode::Slash, Key::Slash),
];

/// A key that is not known has its US label.
#[derive(Clone, Debug, Default)]
pub(crate) struct KeyLabels(BTreeMap<Key, char>);

impl KeyLabels {
    /// Labels each key with the character that it types on its own.
    #[cfg(any(target_os = "linux", windows))]
    pub(crate) fn from_fn(character: impl Fn(PhysicalKey) -> Option<char>) -> Self {
        let mut labels = Self::default();
        for (code, _) in POSITIONS {
            if let Some(character) = character(code.into()) {
                labels.set(code.into(), character);
            }
        }
        labels
    }

    pub(crate) fn set(&mut self, position: PhysicalKey, character: char) {
        let key = POSITIONS.iter().find(|(code, _)| position == *code);
        if let Some((_, key)) = key.filter(|_| !character.is_control()) {
            self.0.insert(*key, character);
        }
    }

    pub(crate) fn label(&self, position: Key) -> String {
        match self.0.get(&position) {
            // The capital of ß is two letters.
            Some(letter) if letter.to_uppercase().len() == 1 => letter.to_uppercase().collect(),
            Some(character) => character.to_string(),
            None => position.symbol_or_name().into(),
        }
    }

    /// Lets every panel of a context read them.
    pub(crate) fn store_in(&self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::unique("key labels"), self.clone()));
    }

    pub(crate) fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::unique("key labels"))).unwrap_or_default()
    }
}
