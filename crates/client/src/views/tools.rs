//! Taking up a tool or a layer, for a picture of it in use.

use kinstead_render::art;
use kinstead_sim::{Command, HomeForm, Tile, Zone};

use super::{View, open, scenes};
use crate::app::App;
use crate::game::Game;
use crate::intent::Intent;
use crate::layer::Layer;
use crate::navigation::Page;
use crate::tools::Tool;

impl View {
    pub(super) fn tool(self, game: &Game) -> Vec<Intent> {
        vec![match self {
            Self::Power => Intent::SetLayer(Some(Layer::Power)),
            Self::Smoke => Intent::SetLayer(Some(Layer::Smoke)),
            Self::LandValue => Intent::SetLayer(Some(Layer::LandValue)),
            Self::Wealth => Intent::SetLayer(Some(Layer::Wealth)),
            Self::Unemployment => Intent::SetLayer(Some(Layer::Unemployment)),
            Self::Traffic => Intent::SetLayer(Some(Layer::Traffic)),
            Self::Roads => Intent::SelectTool(Tool::ROAD),
            Self::Zoning => Intent::SelectTool(Tool::zone(Zone::Homes)),
            Self::Build => Intent::SelectTool(Tool::Home),
            Self::Workplaces => Intent::SelectTool(Tool::Workplace),
            Self::Tile => {
                let lot = game.world().map().lots().find(|(_, lot)| lot.zone == Zone::Homes);
                Intent::Inspect(lot.map(|(tile, _)| tile))
            }
            Self::Bus => return open(scenes::fullest_bus(game).map(Page::Vehicle)),
            _ => return Vec::new(),
        }]
    }

    /// Aims the tool as if the pointer were over a free lot.
    pub(super) fn aim_tool(self, app: &mut App) {
        if !matches!(self, Self::Build | Self::Zoning | Self::Workplaces) {
            return;
        }
        let pointed = free_lot(app);
        let tools = &mut app.game.tools;
        tools.cursor.pointed = pointed;
        match self {
            Self::Zoning => tools.cursor.stroke_from = pointed.map(|at| at.offset([-2, -3])),
            Self::Workplaces => tools.trade = Some("bakery".into()),
            _ => {}
        }
    }
}

/// The nearest to the middle of the screen.
pub(crate) fn free_lot(app: &App) -> Option<Tile> {
    let world = app.game.world();
    let focus = art::tile_at(app.game.camera.goal.focus);
    let free = world
        .map()
        .tiles()
        .filter(|at| world.quote(&Command::BuildHome { at: *at, form: HomeForm::House }).is_ok());
    free.min_by_key(|tile| tile.steps_to(focus))
}
