//! Ways of dividing a floor into rooms, from `data/layouts/`.

use std::sync::OnceLock;

use kinstead_foundation::data::{DataError, Listed, Names, Word};
use kinstead_foundation::{Key, RoomId};
use serde::Deserialize;

use super::{Cell, FloorPlan, NeighbourhoodWealth};

/// No room of a layout may come to fewer cells than this.
const SMALLEST_ROOM: f32 = 4.0;
/// How many furnished plans each layout has for each quarter.
pub(super) const VARIANTS: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Layout {
    pub(super) key: Key,
    pub(super) size: [i8; 2],
    /// The rooms, each with its share of the floor. The first has the front door.
    pub(super) rooms: Vec<(RoomId, f32)>,
    /// The furnished plans, drawn when first asked for. They are in order of wealth, and then of
    /// variant.
    pub(super) stock: Vec<OnceLock<FloorPlan>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RawLayout {
    pub(super) id: Word,
    #[serde(rename = "for")]
    pub(super) suits: Vec<Word>,
    size: [i8; 2],
    rooms: Vec<Word>,
}

impl Layout {
    pub(super) fn compile(
        Listed { file, item }: &Listed<RawLayout>,
        key: Key,
        rooms: &Names<RoomId>,
    ) -> Result<Self, DataError> {
        if !item.size.iter().all(|cells| (4..=Cell::MOST_ACROSS).contains(cells)) {
            return Err(file.error(&item.id, "size", "a floor is 4 to 14 cells each way"));
        }
        let rooms = rooms.resolve_amounts(*file, &item.rooms, "rooms", 100.0)?;
        let cells_per_share = f32::from(item.size[0] * item.size[1])
            / rooms.iter().map(|(_, share)| share).sum::<f32>();
        if rooms.is_empty()
            || rooms.iter().any(|(_, share)| share * cells_per_share < SMALLEST_ROOM)
        {
            return Err(file.error(
                &item.id,
                "rooms",
                "it needs a room, and each must come to 4 cells or more",
            ));
        }
        Ok(Self {
            key,
            size: item.size,
            rooms,
            stock: vec![OnceLock::new(); VARIANTS * NeighbourhoodWealth::ALL.len()],
        })
    }
}
