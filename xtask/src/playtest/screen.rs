//! What the game says is on its screen.

use kinstead_sim::{Cell, Minute, PersonId, Tile};
use serde::Deserialize;

const INSPECTOR_EDGE: f32 = 900.0;

#[derive(Debug, Deserialize)]
pub(super) struct Screen {
    pub(super) seconds: f32,
    pub(super) has_focus: bool,
    pub(super) pixels_per_point: f32,
    height_in_points: f32,
    pub(super) tool: String,
    widgets: Vec<Widget>,
    pub(super) minute: Minute,
    pub(super) movers: Vec<Walker>,
    pub(super) buses: Vec<[f32; 2]>,
    pub(super) tiles: Vec<Location>,
    cells: Vec<Square>,
    pub(super) taxi: Option<Dials>,
}

/// What a driver can see: the speed, the radians to the right that the route lies near and further
/// ahead, and how far it has to go.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Dials {
    pub(super) speed: f32,
    pub(super) turns: [f32; 2],
    pub(super) to_go: f32,
}

#[derive(Debug, Deserialize)]
struct Widget {
    text: String,
    at: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub(super) struct Walker {
    pub(super) person: PersonId,
    pub(super) at: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub(super) struct Location {
    pub(super) tile: Tile,
    pub(super) at: [f32; 2],
}

#[derive(Debug, Deserialize)]
struct Square {
    cell: Cell,
    at: [f32; 2],
}

impl Screen {
    /// Of the window, in pixels.
    pub(super) fn height(&self) -> f32 {
        self.height_in_points * self.pixels_per_point
    }

    pub(super) fn tile(&self, tile: Tile) -> Option<[f32; 2]> {
        self.tiles.iter().find(|it| it.tile == tile).map(|it| it.at)
    }

    /// The middle of a cell of the open building's floor.
    pub(super) fn cell(&self, cell: Cell) -> Option<[f32; 2]> {
        self.cells.iter().find(|it| it.cell == cell).map(|it| it.at)
    }

    /// The number after a name in some widget's text, as in "Hunger 42".
    pub(super) fn number(&self, name: &str) -> Option<f32> {
        self.widgets.iter().find_map(|it| it.text.strip_prefix(name)?.trim().parse().ok())
    }

    /// Of several widgets with this text, the highest, and one in the inspector before any other.
    pub(super) fn find(&self, text: &str) -> Option<[f32; 2]> {
        let found =
            self.widgets.iter().filter(|widget| widget.text == text).map(|widget| widget.at);
        found.min_by_key(|[x, y]| (*x < INSPECTOR_EDGE, *y as i32))
    }

    pub(super) fn find_containing(&self, text: &str) -> Option<[f32; 2]> {
        self.widgets.iter().find(|widget| widget.text.contains(text)).map(|widget| widget.at)
    }
}
