//! Each tool's place on the bar.

use kinstead_sim::Zone;

use crate::controls::Control;
use crate::tools::Tool;
use crate::ui::icons;

pub(crate) struct ToolSlot {
    pub(crate) tool: Tool,
    pub(crate) key: Option<Control>,
    /// The tool's icon, its name, and what it does.
    pub(super) words: [&'static str; 3],
}

const fn slot(tool: Tool, key: Control, words: [&'static str; 3]) -> ToolSlot {
    ToolSlot { tool, key: Some(key), words }
}

pub(crate) static IN_TOWN: [ToolSlot; 11] = [
    ToolSlot {
        tool: Tool::Select,
        key: None,
        words: [icons::CURSOR, "Select", "Click a person or a building to open it (Esc)"],
    },
    slot(
        Tool::Inspect,
        Control::Inspect,
        [icons::INFO, "Inspect", "See how a tile stands for growth, and what to do about it"],
    ),
    slot(
        Tool::ROAD,
        Control::Road,
        [icons::ROAD, "Road", "Drag to lay a road. Every lot needs one at its side"],
    ),
    slot(
        Tool::zone(Zone::Homes),
        Control::Homes,
        [icons::HOUSE, "Homes", "Zone land for homes, which are built when there are jobs"],
    ),
    slot(
        Tool::zone(Zone::Shops),
        Control::Shops,
        [
            icons::SHOP,
            "Shops",
            "Zone land for shops and offices, which are built when there are people",
        ],
    ),
    slot(
        Tool::zone(Zone::Workshops),
        Control::Workshops,
        [
            icons::FACTORY,
            "Workshops",
            "Zone land for industry: the most jobs, and smoke for two steps round",
        ],
    ),
    slot(
        Tool::PARK,
        Control::Park,
        [icons::PARK, "Park", "It clears smoke and raises land value for two steps round"],
    ),
    slot(
        Tool::PLANT,
        Control::Power,
        [icons::POWER, "Power", "A plant serves lots anywhere, and smokes for two steps round"],
    ),
    slot(
        Tool::BULLDOZE,
        Control::Bulldoze,
        [
            icons::BULLDOZER,
            "Bulldoze",
            "Clear land of whatever is on it. It is allowed even in debt",
        ],
    ),
    slot(
        Tool::Home,
        Control::House,
        [
            icons::FLATS,
            "House",
            "Build a home yourself, whatever the demand, and people move in at once",
        ],
    ),
    slot(
        Tool::Workplace,
        Control::Business,
        [icons::WORK, "Business", "Build a school, a clinic or any trade that you choose"],
    ),
];

/// The Classic board's tools, which are the town's from Inspect to Bulldoze.
pub(crate) static ON_THE_BOARD: &[ToolSlot] = IN_TOWN.split_at(9).0.split_at(1).1;
