//! What is drawn on the town to show a layer, the selection and what a tool would do.

use kinstead_sim::{Span, tile_of};

use super::Game;
use crate::art::{self, Mesh};
use crate::intent::Page;
use crate::layer::{self, Layer};
use crate::ui::theme;

/// A burnt building only smokes after this long.
const BURNS_FOR: Span = Span(8 * 60);

impl Game {
    pub(crate) fn overlay(&self) -> Mesh {
        let mut mesh = self.sheet.mesh();
        if let Some(inside) = &self.inside {
            self.overlay_indoors(&mut mesh, inside);
            return mesh;
        }
        if self.sheet.layer.is_none() {
            self.show_signs(&mut mesh);
        }
        if let Some(seat) = &self.taxi {
            self.show_shift(&mut mesh, seat);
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
        if self.sheet.layer == Some(Layer::Dependencies)
            && let Some(tile) = selected.or(self.tools.pointed)
        {
            layer::draw_links_of(&mut mesh, &self.world, tile);
        }
        self.show_known_trouble(&mut mesh);
        mesh
    }

    /// A lamp on each building that is known to be held up, and with the town hall's layers on
    /// every other too.
    fn show_known_trouble(&self, mesh: &mut Mesh) {
        let (world, civic) = (&self.world, self.world.civic());
        let roof = |spot| (art::middle(tile_of(spot)), art::height(world.map(), tile_of(spot)));
        let lights_all = matches!(self.sheet.layer, Some(Layer::Districts | Layer::Dependencies));
        let working = civic
            .network()
            .sites()
            .iter()
            .filter(|site| lights_all && civic.known_outage(site.at) == Default::default());
        let held_up = civic
            .known_outages()
            .map(|(spot, outage)| (spot, 1 + usize::from(outage.down().is_some())));
        for (spot, state) in working.map(|site| (site.at, 0)).chain(held_up) {
            let (at, tall) = roof(spot);
            art::lamp(mesh, at, tall, state);
        }
        for (_, fire) in
            civic.known().filter(|(_, it)| world.content().civic.threats[it.threat].is_fire)
        {
            let (at, tall) = roof(fire.at);
            art::blaze(
                mesh,
                at,
                tall,
                world.now() - fire.began.minute < BURNS_FOR,
                self.sky.flicker(),
            );
        }
    }
}
