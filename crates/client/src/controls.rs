//! What a key can be bound to, and which key is.

use std::collections::BTreeMap;

use egui::{Context, Id, Key};
use serde::{Deserialize, Serialize};

/// Where a control works. Two may share a key if they never work in the same seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    /// The Town and Home seats both.
    Looking,
    Building,
    Home,
    Taxi,
}

macro_rules! controls {
    ($($scope:ident { $($name:ident: $key:ident, $label:literal;)* })*) => {
        /// The settings file knows each by its name.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Control {
            $($($name,)*)*
        }

        /// Each control with its scope, its usual key and its label.
        const CONTROLS: &[(Control, Scope, Key, &str)] =
            &[$($((Control::$name, Scope::$scope, Key::$key, $label),)*)*];
    };
}

controls! {
    Looking {
        Forward: W, "Move forward";
        Back: S, "Move back";
        Left: A, "Move left";
        Right: D, "Move right";
        TurnLeft: Q, "Turn left";
        TurnRight: E, "Turn right";
        ZoomIn: Z, "Zoom in";
        ZoomOut: X, "Zoom out";
        Pause: Space, "Pause; on the Classic board, Auto";
        Slower: OpenBracket, "Slower";
        Faster: CloseBracket, "Faster";
        Search: Slash, "Search";
        Overlay: O, "Next overlay";
        Figures: T, "The town in figures";
        Budget: B, "The budget";
        Paper: P, "The paper";
        TownHall: G, "The town hall";
        HomeSeat: H, "Play a household, or stop";
        Taxi: C, "The taxi";
    }
    Building {
        Inspect: I, "Inspect";
        Road: Num1, "Road";
        Homes: Num2, "Homes";
        Shops: Num3, "Shops";
        Workshops: Num4, "Workshops";
        Park: Num5, "Park";
        Power: Num6, "Power";
        House: Num7, "House";
        Business: Num8, "Business";
        Bulldoze: Num0, "Bulldoze";
        NextMonth: N, "Next month";
        LowerTax: Minus, "Lower the tax";
        RaiseTax: Equals, "Raise the tax";
    }
    Home {
        Live: Num1, "Live";
        Buy: Num2, "Buy";
        Build: Num3, "Build";
        Rotate: R, "Turn furniture";
    }
    Taxi {
        Throttle: W, "Go";
        Brake: S, "Brake and reverse";
        SteerLeft: A, "Steer left";
        SteerRight: D, "Steer right";
        Handbrake: Space, "Handbrake";
        Boost: E, "Boost, as Shift does";
    }
}

/// These mean the same everywhere, and cannot be bound.
const RESERVED: [Key; 9] = [
    Key::Escape,
    Key::Enter,
    Key::Tab,
    Key::F1,
    Key::F11,
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
];

/// It is stored as the names of the keys that are not the usual ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Control, String>", into = "BTreeMap<Control, String>")]
pub(crate) struct Bindings([Key; CONTROLS.len()]);

impl Scope {
    fn meets(self, other: Self) -> bool {
        self == other
            || [self, other].contains(&Self::Looking) && ![self, other].contains(&Self::Taxi)
    }

    pub(crate) fn controls(self) -> impl Iterator<Item = Control> {
        CONTROLS.iter().filter(move |it| it.1 == self).map(|it| it.0)
    }
}

impl Control {
    pub(crate) fn label(self) -> &'static str {
        CONTROLS[self as usize].3
    }

    /// Under the bindings that were last [lent](Bindings::lend).
    pub(crate) fn key(self, context: &Context) -> Key {
        Bindings::of(context).key(self)
    }
}

impl Bindings {
    /// Lets every panel of a context read them.
    pub(crate) fn lend(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::unique("bindings"), self));
    }

    pub(crate) fn of(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::unique("bindings"))).unwrap_or_default()
    }

    pub(crate) fn key(&self, control: Control) -> Key {
        self.0[control as usize]
    }

    /// A control that had the key gets this one's old key, so that none is left without.
    pub(crate) fn bind(&mut self, control: Control, key: Key) -> Result<(), String> {
        if RESERVED.contains(&key) {
            return Err(format!("{} has a fixed meaning", key.name()));
        }
        let (old, mut changed) = (self.key(control), *self);
        self.rivals(control, key).for_each(|rival| changed.0[rival as usize] = old);
        changed.0[control as usize] = key;
        *self = changed.checked()?;
        Ok(())
    }

    fn rivals(&self, control: Control, key: Key) -> impl Iterator<Item = Control> {
        let meeting = CONTROLS.iter().filter(move |it| it.1.meets(CONTROLS[control as usize].1));
        meeting.map(|it| it.0).filter(move |it| *it != control && self.key(*it) == key)
    }

    fn checked(self) -> Result<Self, String> {
        let clash =
            CONTROLS.iter().find_map(|it| Some((it.0, self.rivals(it.0, self.key(it.0)).next()?)));
        clash.map_or(Ok(self), |(one, other)| {
            Err(format!(
                "{} would be both \"{}\" and \"{}\"",
                self.key(one).name(),
                one.label(),
                other.label()
            ))
        })
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self(std::array::from_fn(|it| CONTROLS[it].2))
    }
}

impl From<Bindings> for BTreeMap<Control, String> {
    fn from(bindings: Bindings) -> Self {
        let changed = CONTROLS.iter().zip(bindings.0).filter(|(usual, key)| usual.2 != *key);
        changed.map(|(usual, key)| (usual.0, key.name().into())).collect()
    }
}

impl TryFrom<BTreeMap<Control, String>> for Bindings {
    type Error = String;

    fn try_from(names: BTreeMap<Control, String>) -> Result<Self, String> {
        let mut bindings = Self::default();
        for (control, name) in names {
            let free = Key::ALL.iter().filter(|it| !RESERVED.contains(it));
            let key = free.copied().find(|it| it.name().eq_ignore_ascii_case(name.trim()));
            bindings.0[control as usize] =
                key.ok_or(format!("`{name}` is no key that can be bound"))?;
        }
        bindings.checked()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_is_taken_is_swapped_and_none_ever_means_two_things_in_one_seat() {
        let mut bindings = Bindings::default().checked().unwrap();
        bindings.bind(Control::Forward, Key::Z).unwrap();
        let keys =
            [Control::Forward, Control::ZoomIn, Control::Throttle].map(|it| bindings.key(it));
        assert_eq!(keys, [Key::Z, Key::W, Key::W]);
        // Search would get the 1, which the Home seat uses too.
        assert!(bindings.bind(Control::Road, Key::Slash).unwrap_err().contains("both"));
        assert!(bindings.bind(Control::Road, Key::Escape).is_err());
        assert_eq!(Bindings::try_from(BTreeMap::from(bindings)), Ok(bindings));
    }
}
