//! The tool in the player's hand, and the command that it would give.

use kinstead_sim::{Command, HomeForm, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Select,
    Road,
    Home,
    Workplace,
    Bulldoze,
}

impl Tool {
    /// In the order of the digit keys.
    pub(crate) const ALL: [Self; 5] =
        [Self::Select, Self::Road, Self::Home, Self::Workplace, Self::Bulldoze];
}

#[derive(Clone, Debug)]
pub(crate) struct Tools {
    pub(crate) in_hand: Tool,
    pub(crate) home: HomeForm,
    /// A blueprint's id, or none for whatever the town most needs.
    pub(crate) trade: Option<String>,
    /// The tile under the pointer.
    pub(crate) pointed: Option<Tile>,
    /// Where the road being dragged out began.
    pub(crate) stroke_from: Option<Tile>,
    /// Where the tool was just used. It rests until it is pointed somewhere else.
    pub(crate) used_on: Option<Tile>,
}

impl Tools {
    pub(crate) fn new() -> Self {
        Self {
            in_hand: Tool::Select,
            home: HomeForm::House,
            trade: None,
            pointed: None,
            stroke_from: None,
            used_on: None,
        }
    }

    /// What a click, or the end of the stroke, would do now.
    pub(crate) fn command(&self) -> Option<Command> {
        let at =
            self.pointed.filter(|at| Some(*at) != self.used_on || self.stroke_from.is_some())?;
        match self.in_hand {
            Tool::Select => None,
            Tool::Road => Some(Command::BuildRoad { from: self.stroke_from.unwrap_or(at), to: at }),
            Tool::Home => Some(Command::BuildHome { at, form: self.home }),
            Tool::Workplace => Some(Command::BuildWorkplace { at, trade: self.trade.clone() }),
            Tool::Bulldoze => Some(Command::Bulldoze { at }),
        }
    }
}
