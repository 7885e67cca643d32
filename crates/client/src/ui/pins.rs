//! What the town hall hangs over the map: a pin for each known incident, and districts' names.

use egui::{Align2, FontId, Id, Pos2, Rect, Sense, Ui, vec2};
use kinstead_render::art;
use kinstead_sim::civic::Spot;
use kinstead_sim::{Tile, World, site_to_tile, tile_to_site};
use kinstead_stories::{IncidentSummary, Link, Prose};

use super::widgets::named;
use super::{PanelContext, theme, ticker};
use crate::intent::Intent;
use crate::layer::Layer;
use crate::navigation::{IncidentTab, Page};
use crate::tools::Tool;

pub(super) fn show(ui: &Ui, context: &mut PanelContext) {
    let game = context.game;
    let world = context.world;
    let painter = ui.painter();
    let over = |spot: Spot| {
        let top = art::above(
            art::middle(site_to_tile(spot)),
            art::height(world.map(), site_to_tile(spot)) + 0.45,
        );
        game.lens.to_screen(top).map(|it| Pos2::new(it.x, it.y))
    };
    // With a tool in hand, a click is for the land underneath.
    let sense = if game.tools.in_hand == Tool::Select { Sense::click() } else { Sense::hover() };
    for (id, district) in world
        .civic()
        .districts()
        .iter()
        .filter(|_| game.active_layer.layer == Some(Layer::Districts))
    {
        let Some(at) = over(district.seat) else { continue };
        let name = painter.layout_no_wrap(district.name.clone(), theme::display(15.0), theme::INK);
        let plate = Rect::from_center_size(at, name.size() + vec2(14.0, 6.0));
        painter.rect_filled(plate, 6, theme::PAPER);
        painter.galley(plate.min + vec2(7.0, 3.0), name, theme::INK);
        if named(ui.interact(plate, Id::unique(("district", id)), sense), &district.name).clicked()
        {
            context.open(Link::District(id));
        }
    }
    for IncidentSummary { incident: id, status, headline, .. } in
        IncidentSummary::latest(world, game.story_cache.story_content(), 0)
    {
        let Some(tip) = over(world.civic().incident(id).at) else { continue };
        let (icon, colour) = ticker::lamp(status);
        let head = tip - vec2(0.0, 24.0);
        let point = vec![tip, head + vec2(-10.0, 10.0), head + vec2(10.0, 10.0)];
        painter.add(egui::Shape::convex_polygon(point, theme::PAPER, egui::Stroke::NONE));
        painter.circle(head, 14.0, colour, (2.5, theme::PAPER));
        painter.text(
            head - vec2(0.0, 1.5),
            Align2::CENTER_CENTER,
            icon,
            FontId::proportional(16.0),
            theme::PAPER,
        );
        let pin = ui.interact(
            Rect::from_center_size(head, vec2(30.0, 30.0)),
            Id::unique(("pin", id)),
            sense,
        );
        if named(pin, "Incident").on_hover_text(format!("{headline}\n{}", status.label())).clicked()
        {
            context.emit(Intent::OpenPage(Page::Incident(id, IncidentTab::Story)));
        }
    }
}

/// What is known to be wrong on a tile, a line for each thing.
pub(super) fn troubles(world: &World, tile: Tile) -> Vec<Prose> {
    let civic = world.civic();
    let spot = tile_to_site(tile);
    let outage = civic.known_outage(spot);
    let own = civic
        .known_at(spot)
        .filter(|id| ![outage.shut, outage.no_water, outage.no_power].contains(&Some(*id)));
    let all = [
        ("Shut by ", outage.shut),
        ("Slowed by ", outage.slowed),
        ("No water, owing to ", outage.no_water),
        ("No power, owing to ", outage.no_power),
        ("The scene of ", own),
    ];
    all.into_iter().filter_map(|(words, id)| Some(Prose::new(words).incident(world, id?))).collect()
}
