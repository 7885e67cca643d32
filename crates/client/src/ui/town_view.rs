//! The pointer over the town itself, and the labels that hang in it.

use egui::{Align2, PointerButton, Pos2, Response, Sense, Ui, vec2};
use glam::Vec2;
use kinstead_sim::{Command, PersonId, Quote, World};
use kinstead_stories::{self as stories, Link, Prose, capitalised};

use super::{Viewer, icons, indoors, portrait, theme};
use crate::art;
use crate::game::{Game, HomeTool};
use crate::intent::{Intent, Page};
use crate::picking::{pick, pick_building};
use crate::tools::Tool;

/// How many of the people whom a bulldozer would hurt are named.
const NAMED_IN_PREVIEW: usize = 4;

pub(super) fn handle_pointer(ui: &Ui, game: &mut Game) -> Vec<Intent> {
    let response = ui.interact(ui.max_rect(), egui::Id::unique("town"), Sense::CLICK | Sense::DRAG);
    let Some(pointer) = response.interact_pointer_pos().or(response.hover_pos()).map(point) else {
        // A screenshot has no pointer, and says for itself which tile is pointed at.
        if ui.input(|input| input.pointer.has_pointer()) {
            game.tools.pointed = None;
            game.home.iter_mut().for_each(|seat| seat.pointed = None);
        }
        return Vec::new();
    };
    let ground = game.lens.to_ground(pointer, 0.0);
    steer(ui, &response, game, pointer);
    if let Some(intents) = indoors::handle_pointer(ui, &response, game, pointer) {
        return intents;
    }

    // The bulldozer takes the building that is pointed at, and not the ground behind it.
    let target = match game.tools.in_hand {
        Tool::Bulldoze => pick_building(&game.world, game.lens, pointer),
        _ => None,
    };
    game.tools.pointed = Some(target.map_or(art::tile_at(ground), |it| game.world.map()[it].tile));
    game.tools.used_on.take_if(|used| Some(*used) != game.tools.pointed);
    if response.secondary_clicked() {
        return vec![Intent::Take(Tool::Select)];
    }
    if game.tools.in_hand == Tool::Select {
        let picked = pick(&game.world, &game.movers, game.lens, pointer);
        if let Some(link) = picked.filter(|_| !response.dragged()) {
            ui.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
            let home = if let Link::Building(home) = link { Some(home) } else { None };
            let reading =
                game.layer.zip(home).and_then(|(layer, home)| layer.reading(&game.world, home));
            tip(ui, pointer, |ui| {
                ui.label(describe(&game.world, link));
                reading.into_iter().for_each(|(_, figure)| _ = ui.weak(figure));
            });
        }
        let page = picked.filter(|_| response.clicked()).map(|link| Page::of(link, &game.world));
        return page.map(Intent::Open).into_iter().collect();
    }

    let is_road = game.tools.in_hand == Tool::Road;
    if is_road && response.drag_started_by(PointerButton::Primary) {
        let pressed = ui.input(|input| input.pointer.press_origin()).map_or(pointer, point);
        game.tools.stroke_from = Some(art::tile_at(game.lens.to_ground(pressed, 0.0)));
    }
    let command = game.tools.command();
    let stroke_ended = response.drag_stopped() && game.tools.stroke_from.take().is_some();
    command
        .filter(|_| response.clicked() || stroke_ended)
        .map(Intent::Execute)
        .into_iter()
        .collect()
}

/// The left or middle button drags the ground, the right turns it, and the wheel zooms.
fn steer(ui: &Ui, response: &Response, game: &mut Game, pointer: Vec2) {
    let (moved, ground) =
        (point(response.drag_delta().to_pos2()), game.lens.to_ground(pointer, 0.0));
    let lays_wall =
        game.home.as_ref().is_some_and(|it| matches!(it.in_hand, Some(HomeTool::Partition(_))));
    let draws_a_line = lays_wall || game.tools.in_hand == Tool::Road;
    if response.dragged_by(PointerButton::Secondary) {
        game.camera.goal.bearing -= moved.x * 0.006;
    } else if response.dragged_by(PointerButton::Middle) || response.dragged() && !draws_a_line {
        game.camera.drag(ground - game.lens.to_ground(pointer - moved, 0.0));
        game.watched = None;
    }
    let factor =
        ui.input(|input| (-input.smooth_scroll_delta().y * 0.004).exp() / input.zoom_delta());
    if factor != 1.0 {
        game.camera
            .zoom(factor, if game.watched.is_some() { game.camera.goal.focus } else { ground });
    }
}

/// Hangs a portrait over each followed person and the selected one, and a price beside the tool.
pub(super) fn label(ui: &Ui, viewer: &Viewer, page: Option<Page>) {
    let (game, painter) = (viewer.game, ui.painter());
    let selected =
        page.and_then(|page| if let Page::Person(person, _) = page { Some(person) } else { None });
    let selected = selected.or(game.home.as_ref().map(|seat| seat.person));
    for person in game.followed.iter().copied().filter(|it| Some(*it) != selected).chain(selected) {
        let Some(at) = game.position_of(person) else { continue };
        let height = viewer
            .world
            .map()
            .building_at(art::tile_at(at))
            .map_or(0.25, |it| art::height(viewer.world, it));
        let Some(tip) = game.lens.to_screen(art::above(at, height)).map(|it| Pos2::new(it.x, it.y))
        else {
            continue;
        };
        let (head, colour) = (
            tip - vec2(0.0, 27.0),
            if Some(person) == selected { theme::ACCENT } else { theme::PAPER },
        );
        painter.add(egui::Shape::convex_polygon(
            vec![tip, head + vec2(-11.0, 11.0), head + vec2(11.0, 11.0)],
            colour,
            egui::Stroke::NONE,
        ));
        painter.circle_filled(head, 18.0, colour);
        portrait::paint(painter, head, 15.5, viewer.world, person);
    }

    if let Some((command, tile)) = game.tools.command().zip(game.tools.pointed)
        && let Some(beside) = game.lens.to_screen(art::above(art::middle(tile), 0.0))
    {
        tip(ui, beside + Vec2::new(24.0, 8.0), |ui| match viewer.world.quote(&command) {
            Ok(quote) => _ = ui.label(preview(viewer.world, &command, &quote)),
            Err(refusal) => warning(ui, &refusal.to_string()),
        });
    }
}

pub(super) fn warning(ui: &mut Ui, text: &str) {
    ui.colored_label(theme::LINK, format!("{}  {}", icons::WARNING, capitalised(text)));
}

pub(super) fn tip(ui: &Ui, at: Vec2, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::unique("tip"))
        .fixed_pos([at.x + 16.0, at.y + 16.0])
        .pivot(Align2::LEFT_TOP);
    area.order(egui::Order::Tooltip).interactable(false).fade_in(false).show(ui.ctx(), |ui| {
        ui.set_max_width(300.0);
        theme::card().inner_margin(7).show(ui, contents);
    });
}

pub(super) fn describe(world: &World, link: Link) -> String {
    match Page::of(link, world) {
        Page::Person(person, _) => {
            let doing = stories::doing(world, person).unwrap_or_default();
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

fn preview(world: &World, command: &Command, quote: &Quote) -> String {
    let names = |people: &[PersonId]| {
        let named: Vec<_> = people
            .iter()
            .take(NAMED_IN_PREVIEW)
            .map(|it| world.people()[*it].name.to_string())
            .collect();
        match people.len() - named.len() {
            0 => named.join(", "),
            more => format!("{} and {more} more", named.join(", ")),
        }
    };
    let what = match command {
        Command::BuildRoad { .. } => "road",
        Command::BuildHome { form, .. } => form.label(),
        Command::BuildWorkplace { .. } => {
            let described = quote.trade.map(|trade| {
                let label = capitalised(&world.content().trades.all[trade].label);
                format!("{label}: {}\n{}", quote.price, stories::outlook(world, trade))
            });
            return described.unwrap_or_default();
        }
        Command::Bulldoze { .. } if !quote.displaced.is_empty() => {
            return format!("Bulldoze, turning out {}", names(&quote.displaced));
        }
        Command::Bulldoze { .. } if !quote.laid_off.is_empty() => {
            return format!("Bulldoze, laying off {}", names(&quote.laid_off));
        }
        _ => return "Bulldoze".into(),
    };
    format!("{}: {}", capitalised(what), quote.price)
}

pub(super) fn point(position: Pos2) -> Vec2 {
    Vec2::new(position.x, position.y)
}
