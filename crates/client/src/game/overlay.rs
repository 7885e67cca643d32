//! What is drawn on the town to show a layer, the selection and what a tool would do.

use kinstead_render::art::{self, Mesh, palette};
use kinstead_sim::{Span, site_to_tile};

use super::Game;
use crate::layer::{self, Layer};
use crate::markers;
use crate::navigation::Page;

/// A burnt building only smokes after this long.
const BURNS_FOR: Span = Span(8 * 60);

impl Game {
    pub(crate) fn overlay(&self) -> Mesh {
        let mut mesh = self.active_layer.mesh();
        if let Some(inside) = &self.inside {
            self.overlay_indoors(&mut mesh, inside);
            return mesh;
        }
        if self.active_layer.layer.is_none() {
            self.show_signs(&mut mesh);
        }
        if let Some(seat) = &self.taxi {
            self.show_shift(&mut mesh, seat);
        }
        let page = self.navigation.page();
        if let Some(Page::Person(person, _)) = page
            && let Some(at) = self.position_of(person)
        {
            let indoors = self.session.world().map().building_at(art::tile_at(at)).is_some();
            art::ring(&mut mesh, at, if indoors { 0.62 } else { 0.24 }, palette::ACCENT);
        }
        if let Some(Page::Vehicle(errand)) = page
            && let Some(at) = self.street_position(errand)
        {
            art::ring(&mut mesh, at, 0.32, palette::ACCENT);
        }
        let selected = page.and_then(|page| page.tile(self.session.world()));
        markers::draw(&mut mesh, self.land_view(), &self.tools, self.preview().as_ref(), selected);
        if self.active_layer.layer == Some(Layer::Dependencies)
            && let Some(tile) = selected.or(self.tools.cursor.pointed)
        {
            layer::draw_links_of(&mut mesh, self.session.world(), tile);
        }
        self.show_known_trouble(&mut mesh);
        self.show_open_air_gatherings(&mut mesh);
        self.show_strollers(&mut mesh);
        mesh
    }

    /// A lamp on each building that is known to be held up, and with the town hall's layers on
    /// every other too.
    fn show_known_trouble(&self, mesh: &mut Mesh) {
        let world = self.session.world();
        let civic = self.session.world().civic();
        let roof =
            |spot| (art::middle(site_to_tile(spot)), art::height(world.map(), site_to_tile(spot)));
        let lights_all =
            matches!(self.active_layer.layer, Some(Layer::Districts | Layer::Dependencies));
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
        for (_, fire) in civic
            .known_open_incidents()
            .filter(|(_, it)| world.content().civic.threats[it.threat].is_fire)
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
