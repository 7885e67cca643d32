//! The pointer over an open building, and the labels that hang in it.

use egui::{Align2, PointerButton, Pos2, Rect, Response, Ui, vec2};
use glam::Vec2;
use kinstead_sim::{Command, Edit, Misfit, Motive, PersonId, World};
use kinstead_stories::{Link, Prose, capitalised, counted};

use super::layout::{level, strip, tip};
use super::town_view::{describe, point};
use super::widgets::{labelled_button, warning};
use super::{Viewer, icons, keys, theme};
use crate::art::{self, METRE};
use crate::camera::Lens;
use crate::controls::Control;
use crate::game::{Game, HomeMode, HomeSeat, HomeTool, Inside, Target};
use crate::intent::{Intent, Page, Tab};

/// With more people than this in view, only the played one has a caption.
const MOST_CAPTIONS: usize = 8;

/// None if the pointer is for the town instead.
pub(super) fn handle_pointer(
    ui: &Ui,
    response: &Response,
    game: &mut Game,
    pointer: Vec2,
) -> Option<Vec<Intent>> {
    let is_at_home = game.is_at_home();
    let Game { world, inside: Some(inside), home, lens, .. } = game else { return None };
    let target = inside.target(world, *lens, pointer);
    let seat = home.as_mut().filter(|_| is_at_home || matches!(target, Some(Target::Person(_))));
    let Some(seat) = seat else {
        hover(ui, world, inside, target?, pointer);
        return Some(match target {
            Some(Target::Person(person)) if response.clicked() => {
                vec![Intent::Open(Page::Person(person, Tab::Day))]
            }
            _ => Vec::new(),
        });
    };
    if seat.mode == HomeMode::Live {
        if response.clicked() || response.dragged() {
            seat.menu = target
                .filter(|_| response.clicked() && seat.menu.is_none())
                .map(|it| (it, pointer));
        } else if seat.menu.is_none() {
            hover(ui, world, inside, target?, pointer);
        }
        return Some(Vec::new());
    }
    let command = remodel(ui, response, world, inside, seat, *lens, pointer);
    Some(command.map(Intent::Execute).into_iter().collect())
}

/// Works the tool in hand while buying or building, and returns any change that was asked for.
fn remodel(
    ui: &Ui,
    response: &Response,
    world: &World,
    inside: &Inside,
    seat: &mut HomeSeat,
    lens: Lens,
    pointer: Vec2,
) -> Option<Command> {
    let item = inside.item_under(world, lens, pointer);
    seat.pointed = Some((inside.under(lens, pointer, 0.0), item));
    if response.secondary_clicked() && seat.mode == HomeMode::Buy {
        seat.in_hand = None;
    } else if response.drag_started_by(PointerButton::Primary)
        && matches!(seat.in_hand, Some(HomeTool::Partition(_)))
    {
        let pressed = ui.input(|input| input.pointer.press_origin()).map_or(pointer, point);
        seat.stroke_from = Some(inside.under(lens, pressed, 0.0));
    }
    let edit = seat.edit(world, inside);
    let is_used =
        response.clicked() || response.drag_stopped() && seat.stroke_from.take().is_some();
    let Some(command) = edit.filter(|_| is_used).map(|edit| seat.command(world, edit)) else {
        if let Some(item) = item.filter(|_| seat.in_hand.is_none()) {
            let label = &world.content().daily.furnishings.objects[item.kind].label;
            tip(ui, pointer, |ui| _ = ui.label(format!("Pick up the {label}")));
            if response.clicked() {
                (seat.in_hand, seat.facing) = (Some(HomeTool::Moving(item)), item.facing);
            }
        }
        return None;
    };
    let quote = world.quote(&command);
    let is_put_back = quote == Err(Misfit::NoChange.into());
    seat.in_hand.take_if(|it| {
        matches!(it, HomeTool::New(_) | HomeTool::Moving(_)) && (quote.is_ok() || is_put_back)
    });
    (!is_put_back).then_some(command)
}

fn hover(ui: &Ui, world: &World, inside: &Inside, target: Target, pointer: Vec2) {
    let furnishings = &world.content().daily.furnishings;
    let text = match target {
        Target::Person(person) => describe(world, Link::Person(person)),
        Target::Item(item) => {
            let note = if item.is_reachable { "" } else { "\nNobody can get to it" };
            capitalised(&furnishings.objects[item.kind].label) + note
        }
        Target::Floor(cell) => {
            let room = inside.plan.room_at(cell).unwrap_or_default();
            let kind = furnishings.kind_of_room(&inside.plan, room);
            format!(
                "{}, {} m²",
                capitalised(kind.map_or("room", |it| &furnishings.rooms[it].label)),
                room.count()
            )
        }
    };
    tip(ui, pointer, |ui| _ = ui.label(text));
}

pub(super) fn label(ui: &Ui, viewer: &mut Viewer, inside: &Inside) {
    let (game, world) = (viewer.game, viewer.world);
    let (is_few, mut taken) = (inside.actors.iter().count() <= MOST_CAPTIONS, Vec::new());
    for actor in inside.actors.iter().filter(|_| !game.is_remodelling() && !game.is_hurried()) {
        let is_played = game.home.as_ref().is_some_and(|seat| seat.person == actor.person);
        let over =
            art::above(inside.to_map(actor.at), (actor.stance.height() + 0.15).max(1.5) * METRE);
        if let Some(at) =
            game.lens.to_screen(over).filter(|_| is_played || is_few && !actor.stance.is_asleep)
            && let Some(text) = doing(world, actor.person, actor.stance.pose.is_none())
        {
            caption(ui, Pos2::new(at.x, at.y), text, is_played, &mut taken);
        }
    }
    if let Some(seat) = game.home.as_ref().filter(|_| game.is_at_home()) {
        if let Some((edit, (at, _))) = seat.edit(world, inside).zip(seat.pointed)
            && world.quote(&seat.command(world, edit.clone())) != Err(Misfit::NoChange.into())
            && let Some(beside) = game.lens.to_screen(art::above(inside.to_map(at), 0.0))
        {
            tip(ui, beside + Vec2::new(46.0, 24.0), |ui| {
                price(ui, world, inside, &seat.command(world, edit))
            });
        }
    } else {
        banner(ui, viewer, inside);
    }
}

/// "Ana: cooking".
fn doing(world: &World, person: PersonId, is_walking: bool) -> Option<String> {
    let activity = world.activity(person)?;
    let action = &world.content().daily.actions[activity.action];
    let name = &world.people()[person].name.given;
    Some(match (activity.failure, activity.with) {
        _ if world.now() < activity.arrives => format!("{name}: going out"),
        (Some(failure), _) => format!("{name}: {failure}"),
        (_, None) if is_walking && activity.motive != Motive::Duty => {
            format!("{name}: off to {}", action.label)
        }
        (_, Some(other)) if action.is_meeting() => {
            format!("{name}: {} {}", action.doing, world.people()[other].name.given)
        }
        _ => format!("{name}: {}", action.doing),
    })
}

/// Words over someone's head. They rise clear of the places that are `taken` already.
fn caption(ui: &Ui, at: Pos2, text: String, is_played: bool, taken: &mut Vec<Rect>) {
    let (fill, ink) =
        if is_played { (theme::LINK, theme::PAPER) } else { (theme::PAPER, theme::INK) };
    let words = ui.painter().layout_no_wrap(text, egui::FontId::proportional(12.5), ink);
    let margin = vec2(6.0, 2.0);
    let mut rect =
        Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 8.0), words.size() + 2.0 * margin);
    while let Some(other) = taken.iter().find(|other| other.intersects(rect)) {
        rect = rect.translate(vec2(0.0, other.top() - rect.bottom() - 1.0));
    }
    taken.push(rect);
    let stem = [-3.5, 3.5].map(|x| rect.center_bottom() + vec2(x, -1.0));
    ui.painter().add(egui::Shape::convex_polygon(
        vec![at, stem[0], stem[1]],
        fill,
        egui::Stroke::NONE,
    ));
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter().galley(rect.min + margin, words, ink);
}

fn price(ui: &mut Ui, world: &World, inside: &Inside, command: &Command) {
    let (Command::Remodel { edit, .. }, objects) =
        (command, &world.content().daily.furnishings.objects)
    else {
        return;
    };
    let quote = match world.quote(command) {
        Ok(quote) => quote,
        Err(refusal) => return warning(ui, &refusal.to_string()),
    };
    let turn = keys::name(ui, Control::Rotate);
    ui.label(match edit {
        Edit::Buy { .. } => format!("{}. {turn} turns it.", quote.price),
        Edit::Move { .. } => format!("Put it here. {turn} turns it."),
        Edit::Sell { at } => {
            let label = inside.plan.item_at(*at).map_or("", |it| &objects[it.kind].label);
            format!("Sell the {label} for {}", -quote.price)
        }
        Edit::Build { partition: None, .. } => "Knock it down".into(),
        Edit::Build { length, .. } => format!("{length} m: {}", quote.price),
        Edit::Lay { .. } | Edit::Paint { .. } => format!("The whole room: {}", quote.price),
    });
    if let Some(first) = quote.cut_off.first() {
        let more = if quote.cut_off.len() > 1 {
            format!(" or {}", counted(quote.cut_off.len() - 1, "other thing", "other things"))
        } else {
            String::new()
        };
        warning(ui, &format!("nobody could get to the {}{more}", objects[*first].label));
    }
}

/// Says whose building this is, over one that is only being looked into.
fn banner(ui: &Ui, viewer: &mut Viewer, inside: &Inside) {
    let offset = match viewer.game.home {
        Some(_) => vec2(150.0, theme::TOP + 48.0),
        None => vec2(-40.0, theme::TOP),
    };
    let name = Prose::new("Inside ").building(viewer.world, inside.interior.building);
    let shown = inside.actors.iter().count();
    let there = match shown + inside.actors.unseen {
        0 => "nobody is in".into(),
        count => counted(count, "person", "people"),
    };
    strip(ui, "inside", Align2::CENTER_TOP, offset, 8, |ui| {
        level(ui, |ui| {
            ui.label(format!("{name}: {there}"));
            if inside.actors.unseen > 0 {
                ui.weak(format!("({shown} shown)"));
            }
            if labelled_button(ui, icons::HOUSE, "Put the roof back").clicked() {
                viewer.ask(Intent::StepOutside);
            }
        });
    });
}
