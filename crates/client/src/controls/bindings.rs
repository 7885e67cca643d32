//! Which key works each control.

use std::collections::BTreeMap;

use egui::{Context, Id, Key};
use serde::{Deserialize, Serialize};

use super::{CONTROLS, Control};
use crate::keyboard::{KeyLabels, Press, RESERVED};

/// In the settings file, it comes before the name of a [`Binding::Position`].
const POSITION: &str = "position ";

/// The key for each control. Only the keys that differ from the usual ones are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Control, String>", into = "BTreeMap<Control, String>")]
pub(crate) struct Bindings([Binding; CONTROLS.len()]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Binding {
    /// The key that is where a US keyboard has this one, whatever it types.
    Position(Key),
    /// The key that types this, wherever it is. It is what a bare name in the settings file means.
    Character(Key),
}

impl Bindings {
    /// Lets every panel of a context read them.
    pub(crate) fn store_in(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::unique("bindings"), self));
    }

    pub(crate) fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::unique("bindings"))).unwrap_or_default()
    }

    /// Whether a key works a control. If a layout puts one control's character in another's
    /// position, the character wins, since the player chose it.
    pub(crate) fn is(&self, control: Control, press: Press) -> bool {
        let by_character = Binding::Character(press.key);
        let is_taken = || control.rivals().any(|rival| self.get(rival) == by_character);
        let is_in_position = self.get(control) == Binding::Position(press.position) && !is_taken();
        !press.is_shortcut && (self.get(control) == by_character || is_in_position)
    }

    /// What is printed on a control's key.
    pub(crate) fn label(&self, control: Control, labels: &KeyLabels) -> String {
        match self.get(control) {
            Binding::Position(key) => labels.label(key),
            Binding::Character(key) => key.symbol_or_name().into(),
        }
    }

    /// A control that had the key gets this one's old key, so that none is left without.
    pub(crate) fn bind(&mut self, control: Control, press: Press) -> Result<(), String> {
        if RESERVED.contains(&press.key) {
            return Err(format!("{} has a fixed meaning", press.key.name()));
        }
        let by_character = Some(Binding::Character(press.key)).filter(|it| self.0.contains(it));
        let binding = by_character.unwrap_or(Binding::Position(press.position));
        let mut changed = *self;
        for rival in control.rivals().filter(|it| self.get(*it).key() == binding.key()) {
            changed.0[rival as usize] = self.get(control);
        }
        changed.0[control as usize] = binding;
        *self = changed.checked()?;
        Ok(())
    }

    fn get(&self, control: Control) -> Binding {
        self.0[control as usize]
    }

    fn checked(self) -> Result<Self, String> {
        for (one, ..) in CONTROLS {
            if let Some(other) = one.rivals().find(|it| self.get(*it).key() == self.get(*one).key())
            {
                return Err(format!(
                    "One key would be both \"{}\" and \"{}\"",
                    one.label(),
                    other.label()
                ));
            }
        }
        Ok(self)
    }
}

impl Binding {
    fn key(self) -> Key {
        let (Self::Position(key) | Self::Character(key)) = self;
        key
    }

    fn name(self) -> String {
        match self {
            Self::Position(key) => format!("{POSITION}{}", key.name()),
            Self::Character(key) => key.name().into(),
        }
    }

    fn from_name(name: &str) -> Option<Self> {
        let free = Key::ALL.iter().filter(|key| !RESERVED.contains(key));
        free.flat_map(|key| [Self::Character(*key), Self::Position(*key)])
            .find(|binding| binding.name().eq_ignore_ascii_case(name.trim()))
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(std::array::from_fn(|it| Binding::Position(CONTROLS[it].2)))
    }
}

impl From<Bindings> for BTreeMap<Control, String> {
    fn from(bindings: Bindings) -> Self {
        let all = CONTROLS.iter().map(|(control, ..)| (*control, bindings.get(*control)));
        let usual = Bindings::default();
        let changed = all.filter(|(control, binding)| usual.get(*control) != *binding);
        changed.map(|(control, binding)| (control, binding.name())).collect()
    }
}

impl TryFrom<BTreeMap<Control, String>> for Bindings {
    type Error = String;

    fn try_from(names: BTreeMap<Control, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (control, name) in names {
            bindings.0[control as usize] = Binding::from_name(&name).ok_or(format!(
                "`{name}` is no key that can be bound; write one such as K, 7, F5, Space or Comma"
            ))?;
        }
        bindings.checked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn press(key: Key, position: Key) -> Press {
        Press { key, position, is_shortcut: false, is_repeat: false }
    }

    /// The controls that a key works.
    fn worked(bindings: &Bindings, key: Key, position: Key) -> Vec<Control> {
        let controls = CONTROLS.iter().map(|it| it.0);
        controls.filter(|it| bindings.is(*it, press(key, position))).collect()
    }

    #[test]
    fn a_key_that_is_taken_is_swapped_and_none_ever_means_two_things_in_one_seat() {
        let mut bindings = Bindings::default().checked().unwrap();
        bindings.bind(Control::Forward, press(Key::Z, Key::Z)).unwrap();
        assert_eq!(worked(&bindings, Key::Z, Key::Z), [Control::Forward]);
        assert_eq!(worked(&bindings, Key::W, Key::W), [Control::ZoomIn, Control::Throttle]);
        // Search would get the 1, which the Home seat uses too.
        let refusal = bindings.bind(Control::Road, press(Key::Slash, Key::Slash));
        assert!(refusal.unwrap_err().contains("both"));
        assert!(bindings.bind(Control::Road, press(Key::Escape, Key::Escape)).is_err());
        assert_eq!(Bindings::try_from(BTreeMap::from(bindings)), Ok(bindings));
    }

    #[test]
    fn the_usual_keys_go_by_position() {
        let bindings = Bindings::default();
        assert_eq!(worked(&bindings, Key::Minus, Key::Num6), [Control::Power], "French");
        assert_eq!(worked(&bindings, Key::Z, Key::W), [Control::Forward, Control::Throttle]);
        assert_eq!(worked(&bindings, Key::Plus, Key::CloseBracket), [Control::Faster], "German");
    }

    #[test]
    fn a_bare_name_means_the_key_that_types_it_on_any_layout() {
        let names = [(Control::Taxi, "Z"), (Control::ZoomIn, "C"), (Control::Search, "Colon")];
        let names = BTreeMap::from(names.map(|(control, name)| (control, name.to_owned())));
        let bindings = Bindings::try_from(names.clone()).unwrap();
        assert_eq!(worked(&bindings, Key::Z, Key::W), [Control::Taxi, Control::Throttle]);
        assert_eq!(worked(&bindings, Key::Colon, Key::Period), [Control::Search]);
        assert_eq!(BTreeMap::from(bindings), names);
    }

    #[test]
    fn the_name_of_every_key_that_is_not_reserved_is_read() {
        for key in Key::ALL.iter().filter(|key| !RESERVED.contains(key)) {
            assert_eq!(Binding::from_name(key.name()), Some(Binding::Character(*key)));
        }
    }
}
