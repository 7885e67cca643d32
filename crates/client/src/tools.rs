//! The tool in the player's hand, and the stroke that it is making.

use kinstead_sim::{BlueprintId, Command, Fixture, HomeForm, Paving, Tile, Zone, classic};

/// A stroke that fills an area reaches at most so many tiles each way.
const LONGEST_SIDE: i16 = 23;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tool {
    #[default]
    Select,
    Inspect,
    /// A tool that is the same in a living town as on the Classic board.
    Land(classic::Tool),
    Home,
    Workplace,
}

/// What the road tool makes in a living town.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Roadwork {
    Paving(Paving),
    Fixture(Fixture),
    CarPark,
}

#[derive(Clone, Debug)]
pub(crate) struct Tools {
    pub(crate) in_hand: Tool,
    pub(crate) roadwork: Roadwork,
    pub(crate) home: HomeForm,
    /// A blueprint's id, or none for whatever the town most needs.
    pub(crate) trade: Option<String>,
    pub(crate) cursor: Cursor,
}

/// Where on the map the tool is being aimed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cursor {
    /// The tile under the pointer, or wherever the arrows have moved the cursor since.
    pub(crate) pointed: Option<Tile>,
    /// Whether the arrows moved it last.
    pub(crate) by_keys: bool,
    /// Where the stroke being made began.
    pub(crate) stroke_from: Option<Tile>,
    /// Where the tool was just used. It rests until it is pointed somewhere else.
    pub(crate) used_on: Option<Tile>,
}

/// A change to where the tool in hand is aimed, or to which kind of thing it builds.
#[derive(Clone, Debug)]
pub(crate) enum ToolIntent {
    Aim(Cursor),
    Roadwork(Roadwork),
    Home(HomeForm),
    Trade(Option<String>),
}

/// A click is a stroke of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stroke {
    pub(crate) from: Tile,
    pub(crate) to: Tile,
}

/// What the stroke in hand would do.
pub(crate) struct Preview {
    /// Each tile of the stroke, and whether the tool can be used there.
    pub(crate) tiles: Vec<(Tile, bool)>,
    pub(crate) trade: Option<BlueprintId>,
    /// The price and the consequences, or the reason for a refusal.
    pub(crate) words: Result<String, String>,
}

impl Tool {
    pub(crate) const ROAD: Self = Self::Land(classic::Tool::Road);
    pub(crate) const PARK: Self = Self::Land(classic::Tool::Park);
    pub(crate) const PLANT: Self = Self::Land(classic::Tool::Plant);
    pub(crate) const BULLDOZE: Self = Self::Land(classic::Tool::Bulldoze);

    pub(crate) const fn zone(zone: Zone) -> Self {
        Self::Land(classic::Tool::Zone(zone))
    }

    pub(crate) fn builds(self) -> bool {
        !matches!(self, Self::Select | Self::Inspect)
    }
}

impl Tools {
    pub(crate) fn new(in_hand: Tool) -> Self {
        Self {
            in_hand,
            roadwork: Roadwork::Paving(Paving::STREET),
            home: HomeForm::House,
            trade: None,
            cursor: Cursor::default(),
        }
    }

    pub(crate) fn take(&mut self, tool: Tool) {
        self.in_hand = tool;
        self.cursor.stroke_from = None;
        self.cursor.used_on = None;
    }

    pub(crate) fn apply(&mut self, intent: ToolIntent) {
        match intent {
            ToolIntent::Aim(cursor) => self.cursor = cursor,
            ToolIntent::Roadwork(roadwork) => {
                self.roadwork = roadwork;
                self.cursor.used_on = None;
            }
            ToolIntent::Home(form) => self.home = form,
            ToolIntent::Trade(trade) => self.trade = trade,
        }
    }

    /// What a click, or letting go, would make now.
    pub(crate) fn stroke(&self) -> Option<Stroke> {
        let to = self
            .cursor
            .pointed
            .filter(|at| Some(*at) != self.cursor.used_on || self.cursor.stroke_from.is_some())?;
        self.in_hand.builds().then_some(Stroke { from: self.cursor.stroke_from.unwrap_or(to), to })
    }

    /// A road runs along a stroke, and every other tool fills the rectangle that it spans.
    pub(crate) fn tiles(&self, Stroke { from, to }: Stroke) -> Vec<Tile> {
        if self.in_hand == Tool::ROAD {
            let is_paving = matches!(self.roadwork, Roadwork::Paving(_));
            return if is_paving { from.path_to(to).collect() } else { vec![to] };
        }
        // What the town needs next is not known until one is built.
        if self.in_hand == Tool::Workplace && self.trade.is_none() {
            return vec![to];
        }
        let [x, y] =
            [to.x - from.x, to.y - from.y].map(|far| far.clamp(-LONGEST_SIDE, LONGEST_SIDE));
        from.offset([x.min(0), y.min(0)]).area_to(from.offset([x.max(0), y.max(0)])).collect()
    }

    /// What using the tool on one tile of a stroke is, in a living town.
    pub(crate) fn command(&self, Stroke { from, to }: Stroke, at: Tile) -> Option<Command> {
        Some(match self.in_hand {
            Tool::Select | Tool::Inspect => return None,
            Tool::Land(classic::Tool::Road) => match self.roadwork {
                Roadwork::Paving(paving) => Command::BuildRoad { from, to, paving },
                Roadwork::Fixture(fixture) => Command::Fit { at, fixture },
                Roadwork::CarPark => Command::BuildCarPark { at },
            },
            Tool::Land(classic::Tool::Zone(zone)) => Command::Zone { at, zone },
            Tool::Land(classic::Tool::Park) => Command::BuildPark { at },
            Tool::Land(classic::Tool::Plant) => Command::BuildPlant { at },
            Tool::Land(classic::Tool::Bulldoze) => Command::Bulldoze { at },
            Tool::Home => Command::BuildHome { at, form: self.home },
            Tool::Workplace => Command::BuildWorkplace { at, trade: self.trade.clone() },
        })
    }

    pub(crate) fn commands(&self, stroke: Stroke) -> Vec<Command> {
        let mut commands: Vec<_> =
            self.tiles(stroke).into_iter().filter_map(|at| self.command(stroke, at)).collect();
        commands.dedup();
        commands
    }

    /// What the tool makes, for a price tag.
    pub(crate) fn product(&self) -> &'static str {
        match self.in_hand {
            Tool::Land(classic::Tool::Road) => match self.roadwork {
                Roadwork::Paving(Paving::STREET) => "road",
                Roadwork::Paving(paving) => paving.label(),
                Roadwork::Fixture(fixture) => fixture.label(),
                Roadwork::CarPark => "car park",
            },
            Tool::Land(classic::Tool::Zone(zone)) => zone.label(),
            Tool::Land(classic::Tool::Park) => "park",
            Tool::Land(classic::Tool::Plant) => "power plant",
            Tool::Land(classic::Tool::Bulldoze) => "bulldoze",
            Tool::Home => self.home.label(),
            Tool::Select | Tool::Inspect | Tool::Workplace => "workplace",
        }
    }
}

/// "Homes, 6 tiles: $300".
pub(crate) fn price_tag(product: &str, tiles: usize, price: kinstead_sim::Cents) -> String {
    let extent = if tiles > 1 { format!(", {tiles} tiles") } else { String::new() };
    let price = if price.0 == 0 { "free".into() } else { price.to_string() };
    format!("{}{extent}: {price}", kinstead_stories::capitalised(product))
}
