//! What a key can be bound to.

mod bindings;

use egui::Key;
use serde::{Deserialize, Serialize};

pub(crate) use self::bindings::Bindings;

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

        /// Each control with its scope, the position of its usual key, and its label.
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

    /// The controls that cannot share a key with this one.
    fn rivals(self) -> impl Iterator<Item = Self> {
        let meeting = CONTROLS.iter().filter(move |it| it.1.meets(CONTROLS[self as usize].1));
        meeting.map(|it| it.0).filter(move |it| *it != self)
    }
}
