//! What is drawn on the town to show a layer, the selection and what a tool would do.

use egui::Color32;
use glam::Vec2;
use kinstead_sim::{Command, Tile};

use super::Game;
use crate::art::{self, Detail, Mesh};
use crate::intent::Page;
use crate::ui::theme;

impl Game {
    pub(crate) fn overlay(&self) -> Mesh {
        let mut mesh =
            self.drawn_layer.as_ref().map_or(Mesh::new(Detail::Middle), |drawn| drawn.mesh.clone());
        if let Some(inside) = &self.inside {
            self.overlay_indoors(&mut mesh, inside);
            return mesh;
        }
        match self.panels.page() {
            Some(Page::Person(person, _)) => {
                if let Some(at) = self.position_of(person) {
                    let indoors = self.world.map().building_at(art::tile_at(at)).is_some();
                    art::ring(&mut mesh, at, if indoors { 0.62 } else { 0.24 }, theme::ACCENT);
                }
            }
            Some(page) => {
                if let Some(building) = page.building(&self.world) {
                    art::ring(
                        &mut mesh,
                        art::middle(self.world.map()[building].tile),
                        0.66,
                        theme::ACCENT,
                    );
                }
            }
            None => {}
        }
        if let Some(command) = self.tools.command() {
            self.preview(&mut mesh, &command);
        }
        mesh
    }

    fn preview(&self, mesh: &mut Mesh, command: &Command) {
        let quote = self.world.quote(command);
        let colour = if quote.is_ok() && !matches!(command, Command::Bulldoze { .. }) {
            Color32::WHITE
        } else {
            theme::ACCENT
        };
        let (from, to) = match *command {
            Command::BuildRoad { from, to } => (from, to),
            Command::BuildHome { at, .. }
            | Command::BuildWorkplace { at, .. }
            | Command::Bulldoze { at } => (at, at),
            _ => return,
        };
        let on_map = |tile: &Tile| self.world.map().contains(*tile);
        for middle in from.path_to(to).filter(on_map).map::<Vec2, _>(art::middle) {
            art::marked_tile(mesh, middle, colour);
        }
        if let Ok(quote) = quote {
            art::ghost(mesh, &self.world, command, quote.trade);
        }
    }
}
