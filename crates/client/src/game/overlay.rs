//! What is drawn on the town to show a layer, the selection and what a tool would do.

use super::Game;
use crate::art::{self, Mesh};
use crate::intent::Page;
use crate::ui::theme;

impl Game {
    pub(crate) fn overlay(&self) -> Mesh {
        let mut mesh = self.sheet.mesh();
        if let Some(inside) = &self.inside {
            self.overlay_indoors(&mut mesh, inside);
            return mesh;
        }
        let page = self.panels.page();
        if let Some(Page::Person(person, _)) = page
            && let Some(at) = self.position_of(person)
        {
            let indoors = self.world.map().building_at(art::tile_at(at)).is_some();
            art::ring(&mut mesh, at, if indoors { 0.62 } else { 0.24 }, theme::ACCENT);
        }
        if let Some(Page::Vehicle(errand)) = page
            && let Some(at) = self.on_the_street(errand)
        {
            art::ring(&mut mesh, at, 0.32, theme::ACCENT);
        }
        let selected = page.and_then(|page| page.tile(&self.world));
        art::marks(&mut mesh, self.subject(), &self.tools, self.preview().as_ref(), selected);
        mesh
    }
}
