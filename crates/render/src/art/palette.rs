//! The paints of the toy town.

use ecolor::Color32 as Colour;

pub const fn hex(rgb: u32) -> Colour {
    Colour::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

/// Lightens a colour if `by` is above 1, and darkens it if below.
pub fn tone(colour: Colour, by: f32) -> Colour {
    let [r, g, b] =
        [colour.r(), colour.g(), colour.b()].map(|channel| (f32::from(channel) * by) as u8);
    Colour::from_rgb(r, g, b)
}

/// The colour of a trade's awning, sign and trucks.
pub fn livery(blueprint: &kinstead_sim::Blueprint) -> Colour {
    let [r, g, b] = blueprint.colour;
    Colour::from_rgb(r, g, b)
}

// Markers in the world share these four colours with the panels.
pub const INK: Colour = hex(0x2B2A28);
pub const ACCENT: Colour = hex(0xC8553D);
pub const BLUE: Colour = hex(0x4A7399);
pub const GOLD: Colour = hex(0xC28A22);

pub const MEADOW: Colour = hex(0x9DB87A);
pub const WOODS: Colour = hex(0x4F7A54);
pub const WATER: Colour = hex(0x6FA8B8);
pub const ROAD: Colour = hex(0x5E6068);
pub const PAVEMENT: Colour = hex(0xCFC8B8);
pub const WHEAT: Colour = hex(0xD6BA66);

pub const WALLS: [Colour; 8] = [
    hex(0xF1E6D0),
    hex(0xF1E6D0),
    hex(0xE3C9A0),
    hex(0xC98F72),
    hex(0xF4EEE2),
    hex(0xEBCF8E),
    hex(0xBFCDC0),
    hex(0xE4B8A4),
];
pub const ROOFS: [Colour; 6] =
    [hex(0xB5563F), hex(0xB5563F), hex(0xC66E48), hex(0x5C6B7A), hex(0x7A5C48), hex(0x9C4A3C)];
pub const DOORS: [Colour; 5] =
    [hex(0x3F6B5A), hex(0xA8432F), hex(0x39567A), hex(0x6A4A34), hex(0xD9A441)];
pub const LEAVES: [Colour; 4] = [hex(0x6E9E58), hex(0x7FA95A), hex(0x5E9156), hex(0x93B35C)];
pub const FLOWERS: [Colour; 4] = [hex(0xE0685A), hex(0xF0C55A), hex(0xD98CB3), hex(0xF7F2E7)];

pub const SLATE: Colour = hex(0x5C6B7A);
pub const BRICK: Colour = hex(0xB9745A);
pub const STONE: Colour = hex(0xDDD3BF);
pub const TRIM: Colour = hex(0xFBF7EE);
pub const GLASS: Colour = hex(0x56707F);
pub const TIMBER: Colour = hex(0x7A5C48);
pub const PINE_WOOD: Colour = hex(0xCFA772);
pub const BOARDS: Colour = hex(0xB58E58);
pub const DUST: Colour = hex(0x7E7C78);
pub const IRON: Colour = hex(0x3E4247);
pub const HEDGE: Colour = hex(0x5F8C52);
pub const TAXI: Colour = hex(0xF7B81E);
pub const TROUSERS: Colour = hex(0x46505E);
pub const LAMPLIGHT: Colour = hex(0xFFD48A);
pub const BLUE_LAMP: Colour = hex(0x3F7FE0);
pub const RED_LAMP: Colour = hex(0xE8402F);
pub const BUS_LINES: [Colour; 5] =
    [hex(0xD2453A), hex(0x2F86C4), hex(0xEDB52F), hex(0x3C9E6A), hex(0x9457A8)];
/// A building that works, one that is slowed, and one that is down.
pub const STATUS: [Colour; 3] = [hex(0x58B368), hex(0xF5B82E), hex(0xE03A2A)];
/// Homes, shops and workshops.
pub const ZONES: [Colour; 3] = [hex(0x4E9A5B), hex(0x4A82BD), hex(0xD99A2B)];
