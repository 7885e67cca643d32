//! The pointer over the town itself, and the labels that hang in it.

use egui::{Pos2, Sense, Ui};
use glam::Vec2;
use kinstead_render::art;
use kinstead_sim::{Cover, Tile, World};
use kinstead_stories::{self as stories, Link, Prose, capitalised};

use super::layout::tip;
use super::map_input::{self, MapInput};
use super::widgets::warning;
use super::{PanelContext, indoors, pins, portrait, theme};
use crate::game::{Game, HomeIntent, HomeTool};
use crate::intent::Intent;
use crate::navigation::Page;
use crate::picking::pick;
use crate::tools::Tool;

pub(super) fn handle_pointer(ui: &Ui, game: &Game, input: &mut MapInput) {
    let response = ui.interact(ui.max_rect(), egui::Id::unique("town"), Sense::CLICK | Sense::DRAG);
    let Some(pointer) = input.pointer(ui, &response) else {
        if ui.input(|input| input.pointer.has_pointer())
            && game.home.as_ref().is_some_and(|seat| seat.pointed.is_some())
        {
            input.emit(Intent::Home(HomeIntent::Point(None)));
        }
        return;
    };
    let lays_wall =
        game.home.as_ref().is_some_and(|it| matches!(it.in_hand, Some(HomeTool::Partition(_))));
    let draws = lays_wall || game.tools.in_hand.builds();
    if input.steer(ui, &response, pointer, draws, game.watched.is_some()) {
        input.emit(Intent::StopWatching);
    }
    if let Some(intents) = indoors::handle_pointer(ui, &response, game, pointer) {
        return intents.into_iter().for_each(|intent| input.emit(intent));
    }
    input.use_pointer(ui, &response, pointer);
    if response.secondary_clicked() {
        input.emit(Intent::SelectTool(Tool::Select));
    } else if game.tools.in_hand == Tool::Select
        && !response.dragged()
        && let Some(page) = hover(ui, game, pointer, input.pointed())
        && response.clicked()
    {
        input.emit(Intent::OpenPage(page));
    }
}

/// Says what is under the pointer, and returns the page that a click would open.
fn hover(ui: &Ui, game: &Game, pointer: Vec2, pointed: Option<Tile>) -> Option<Page> {
    let world = game.world();
    let picked = pick(world, &game.movers, game.lens, pointer);
    let lot = pointed.filter(|at| matches!(world.map().cover(*at), Cover::Lot | Cover::Plant));
    let page = picked.or(lot.map(Page::Tile));
    let name = picked
        .map(|page| describe_page(world, page))
        .or_else(|| Some(stories::tile_report(world.land(), lot?).heading));
    let reading = game
        .active_layer
        .layer
        .zip(pointed)
        .and_then(|(layer, at)| layer.reading(game.land_view(), at));
    let troubles =
        page.and_then(|it| it.tile(world)).map(|it| pins::troubles(world, it)).unwrap_or_default();
    if name.is_some() || reading.is_some() {
        tip(ui, pointer, |ui| {
            if let Some(name) = name {
                ui.label(name);
            }
            troubles.iter().for_each(|trouble| warning(ui, &trouble.to_string()));
            if let Some((_, figure)) = reading {
                ui.weak(figure);
            }
        });
    }
    if page.is_some() {
        ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
    }
    page
}

/// Hangs a portrait over each followed person and the selected one, and a price beside the tool.
pub(super) fn label(ui: &Ui, context: &PanelContext, page: Option<Page>) {
    let game = context.game;
    let painter = ui.painter();
    let selected =
        page.and_then(|page| if let Page::Person(person, _) = page { Some(person) } else { None });
    let selected = selected.or(game.home.as_ref().map(|seat| seat.person));
    for person in game.followed.iter().copied().filter(|it| Some(*it) != selected).chain(selected) {
        let Some(at) = game.position_of(person) else { continue };
        let height = art::height(context.world.map(), art::tile_at(at)).max(0.25);
        let Some(tip) = game.lens.to_screen(art::above(at, height)).map(|it| Pos2::new(it.x, it.y))
        else {
            continue;
        };
        let colour = if Some(person) == selected { theme::ACCENT } else { theme::PAPER };
        portrait::pin(painter, tip, colour, context.world, person);
    }

    map_input::label(
        ui,
        game.lens,
        game.land_view(),
        &game.tools,
        game.preview(),
        game.active_layer.layer,
    );
}

pub(super) fn describe(world: &World, link: Link) -> String {
    describe_page(world, Page::of(link, world))
}

fn describe_page(world: &World, page: Page) -> String {
    match page {
        Page::Vehicle(errand) => format!(
            "{}\n{}",
            stories::errand_name(world, errand),
            stories::describe_errand(world, errand)
        ),
        Page::Tile(tile) => stories::tile_report(world.land(), tile).heading,
        Page::Person(person, _) => {
            let doing = stories::describe_activity(world, person).unwrap_or_default();
            format!(
                "{}, {}\n{doing}",
                world.people()[person].name,
                stories::lifespan(world, person)
            )
        }
        Page::Household(household) => {
            stories::household_name(world, &world.households()[household])
        }
        Page::Business(id, _) => {
            let business = &world.businesses()[id];
            let state = if business.closed.is_some() { ", closed and to let" } else { "" };
            format!("{}\n{}{state}", business.name, capitalised(&world.blueprint(id).label))
        }
        page => page
            .building(world)
            .map(|it| Prose::default().building(world, it).to_string())
            .unwrap_or_default(),
    }
}

pub(super) fn point(position: Pos2) -> Vec2 {
    Vec2::new(position.x, position.y)
}
