//! The paints of the toy town.

use egui::Color32 as Colour;

pub(crate) use kinstead_stories::colour::{hex, tone};

/// Of a trade's awning, sign and trucks.
pub(crate) fn livery(blueprint: &kinstead_sim::Blueprint) -> Colour {
    let [r, g, b] = blueprint.colour;
    Colour::from_rgb(r, g, b)
}

pub(crate) const MEADOW: Colour = hex(0x9DB87A);
pub(crate) const WOODS: Colour = hex(0x4F7A54);
pub(crate) const WATER: Colour = hex(0x6FA8B8);
pub(crate) const ROAD: Colour = hex(0x5E6068);
pub(crate) const PAVEMENT: Colour = hex(0xCFC8B8);
pub(crate) const WHEAT: Colour = hex(0xD6BA66);

pub(crate) const WALLS: [Colour; 8] = [
    hex(0xF1E6D0),
    hex(0xF1E6D0),
    hex(0xE3C9A0),
    hex(0xC98F72),
    hex(0xF4EEE2),
    hex(0xEBCF8E),
    hex(0xBFCDC0),
    hex(0xE4B8A4),
];
pub(crate) const ROOFS: [Colour; 6] =
    [hex(0xB5563F), hex(0xB5563F), hex(0xC66E48), hex(0x5C6B7A), hex(0x7A5C48), hex(0x9C4A3C)];
pub(crate) const DOORS: [Colour; 5] =
    [hex(0x3F6B5A), hex(0xA8432F), hex(0x39567A), hex(0x6A4A34), hex(0xD9A441)];
pub(crate) const LEAVES: [Colour; 4] = [hex(0x6E9E58), hex(0x7FA95A), hex(0x5E9156), hex(0x93B35C)];
pub(crate) const FLOWERS: [Colour; 4] =
    [hex(0xE0685A), hex(0xF0C55A), hex(0xD98CB3), hex(0xF7F2E7)];

pub(crate) const SLATE: Colour = hex(0x5C6B7A);
pub(crate) const BRICK: Colour = hex(0xB9745A);
pub(crate) const STONE: Colour = hex(0xDDD3BF);
pub(crate) const TRIM: Colour = hex(0xFBF7EE);
pub(crate) const GLASS: Colour = hex(0x56707F);
pub(crate) const TIMBER: Colour = hex(0x7A5C48);
pub(crate) const PINE_WOOD: Colour = hex(0xCFA772);
pub(crate) const BOARDS: Colour = hex(0xB58E58);
pub(crate) const DUST: Colour = hex(0x7E7C78);
pub(crate) const IRON: Colour = hex(0x3E4247);
pub(crate) const HEDGE: Colour = hex(0x5F8C52);
pub(crate) const TAXI: Colour = hex(0xF7B81E);
pub(crate) const TROUSERS: Colour = hex(0x46505E);
pub(crate) const LAMPLIGHT: Colour = hex(0xFFD48A);
pub(crate) const BLUE_LAMP: Colour = hex(0x3F7FE0);
pub(crate) const RED_LAMP: Colour = hex(0xE8402F);
pub(crate) const BUS_LINES: [Colour; 5] =
    [hex(0xD2453A), hex(0x2F86C4), hex(0xEDB52F), hex(0x3C9E6A), hex(0x9457A8)];
/// A building that works, one that is slowed, and one that is down.
pub(crate) const STATUS: [Colour; 3] = [hex(0x58B368), hex(0xF5B82E), hex(0xE03A2A)];
/// Homes, shops and workshops.
pub(crate) const ZONES: [Colour; 3] = [hex(0x4E9A5B), hex(0x4A82BD), hex(0xD99A2B)];
