//! The pointer over an open building, and the labels that hang in it.

use egui::{Align2, PointerButton, Pos2, Rect, Response, Ui, vec2};
use glam::Vec2;
use kinstead_render::Lens;
use kinstead_render::art::{self, METRE};
use kinstead_sim::{Command, EditError, Improvement, InteriorEdit, Motive, PersonId, World};
use kinstead_stories::{Conversation, Link, Prose, activity_words, capitalised, counted};

use super::layout::{level, strip, tip};
use super::town_view::{describe, point};
use super::widgets::{labelled_button, warning};
use super::{PanelContext, icons, keys, theme};
use crate::controls::Control;
use crate::game::{Game, HomeIntent, HomeMode, HomeSeat, HomeTool, InteriorView, PickTarget};
use crate::intent::Intent;
use crate::navigation::{Page, PersonTab};

/// With more people than this in view, only the played one has a caption.
const MOST_CAPTIONS: usize = 8;

/// Returns none if the pointer is for the town instead.
pub(super) fn handle_pointer(
    ui: &Ui,
    response: &Response,
    game: &Game,
    pointer: Vec2,
) -> Option<Vec<Intent>> {
    let is_at_home = game.is_at_home();
    let Game { inside: Some(inside), home, lens, .. } = game else { return None };
    let world = game.world();
    let target = inside.target(world, *lens, pointer);
    let seat =
        home.as_ref().filter(|_| is_at_home || matches!(target, Some(PickTarget::Person(_))));
    let Some(seat) = seat else {
        hover(ui, world, inside, target?, pointer);
        return Some(match target {
            Some(PickTarget::Person(person)) if response.clicked() => {
                vec![Intent::OpenPage(Page::Person(person, PersonTab::Day))]
            }
            _ => Vec::new(),
        });
    };
    if seat.mode == HomeMode::Live {
        if response.clicked() || response.dragged() {
            let target = target.filter(|_| response.clicked() && seat.menu.is_none());
            return Some(vec![Intent::Home(HomeIntent::Menu(target.map(|it| (it, pointer))))]);
        }
        if seat.menu.is_none() {
            hover(ui, world, inside, target?, pointer);
        }
        return Some(Vec::new());
    }
    Some(remodel(ui, response, world, inside, seat, *lens, pointer))
}

/// Works the tool in hand while buying or building.
fn remodel(
    ui: &Ui,
    response: &Response,
    world: &World,
    inside: &InteriorView,
    seat: &HomeSeat,
    lens: Lens,
    pointer: Vec2,
) -> Vec<Intent> {
    let item = inside.item_under(world, lens, pointer);
    let mut changes = vec![HomeIntent::Point(Some((inside.under(lens, pointer, 0.0), item)))];
    if response.secondary_clicked() && seat.mode == HomeMode::Buy {
        changes.push(HomeIntent::Take(None));
    } else if response.drag_started_by(PointerButton::Primary)
        && matches!(seat.in_hand, Some(HomeTool::Partition(_)))
    {
        let pressed = ui.input(|input| input.pointer.press_origin()).map_or(pointer, point);
        changes.push(HomeIntent::StrokeFrom(Some(inside.under(lens, pressed, 0.0))));
    }
    // A click acts on where the pointer is now, so it is worked out on an up-to-date copy.
    let mut seat = seat.clone();
    changes.iter().for_each(|change| seat.apply(*change));
    let ends_stroke = response.drag_stopped() && seat.stroke_from.is_some();
    if ends_stroke {
        changes.push(HomeIntent::StrokeFrom(None));
    }
    let mut command = None;
    if (response.clicked() || ends_stroke)
        && let Some(edit) = seat.edit(world, inside)
    {
        let remodel = seat.command(world, inside, edit);
        let quote = world.quote(&remodel);
        let is_put_back = quote == Err(EditError::NoChange.into());
        let holds_furniture = matches!(seat.in_hand, Some(HomeTool::New(_) | HomeTool::Moving(_)));
        if holds_furniture && (quote.is_ok() || is_put_back) {
            changes.push(HomeIntent::Take(None));
        }
        if !is_put_back {
            command = Some(Intent::Execute(remodel));
        }
    } else if let Some(item) = item
        && seat.in_hand.is_none()
    {
        let label = &world.content().daily.interiors.objects[item.kind].label;
        tip(ui, pointer, |ui| _ = ui.label(format!("Pick up the {label}")));
        if response.clicked() {
            changes.push(HomeIntent::Take(Some(HomeTool::Moving(item))));
            changes.push(HomeIntent::Face(item.facing));
        }
    }
    changes.into_iter().map(Intent::Home).chain(command).collect()
}

fn hover(ui: &Ui, world: &World, inside: &InteriorView, target: PickTarget, pointer: Vec2) {
    let furnishings = &world.content().daily.interiors;
    let text = match target {
        PickTarget::Person(person) => describe(world, Link::Person(person)),
        PickTarget::Item(item) => {
            let note = if item.is_reachable { "" } else { "\nNobody can get to it" };
            capitalised(&furnishings.objects[item.kind].label) + note
        }
        PickTarget::Floor(cell) => {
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

pub(super) fn label(ui: &Ui, context: &mut PanelContext, inside: &InteriorView) {
    let game = context.game;
    let world = context.world;
    let is_few = inside.actors.iter().count() <= MOST_CAPTIONS;
    let on_screen = |at: Vec2, height: f32| {
        let point = game.lens.to_screen(art::above(inside.to_map(at), height * METRE))?;
        Some(Pos2::new(point.x, point.y))
    };
    // Faces are kept clear from the start.
    let faces = inside.actors.iter().filter_map(|actor| {
        let [top, chin] = [0.0, 0.45].map(|down| on_screen(actor.at, actor.stance.height() - down));
        Some(Rect::from_two_pos(top?, chin?).expand2(vec2(12.0, 2.0)))
    });
    let mut taken = Vec::from_iter(faces);
    let left = if game.home.is_some() { super::home::LEFT } else { 0.0 };
    // Every stem is drawn before any caption, so that none crosses another's words.
    let stems = ui.painter().add(egui::Shape::Noop);
    let mut drawn = Vec::new();
    let actors =
        inside.actors.iter().filter(|_| !game.is_remodelling() && !game.is_fast_forwarding());
    let talks = actors
        .clone()
        .filter(|it| it.stance.pose.is_some() && (is_few || world.is_played(it.person)));
    let talks = Vec::from_iter(
        talks.filter_map(|it| Conversation::of(world, game.story_cache.story_content(), it.person)),
    );
    for actor in actors {
        let is_played = game.home.as_ref().is_some_and(|seat| seat.person == actor.person);
        let mut lines = talks.iter().flat_map(|it| it.sides.iter().zip(&it.lines));
        let said = lines
            .find(|(it, _)| **it == actor.person)
            .and_then(|(_, line)| Some(format!("“{}”", line.as_ref()?)));
        let is_captioned = is_played || is_few && !actor.stance.is_asleep;
        if let Some(at) = on_screen(actor.at, actor.stance.height() + 0.1)
            && let Some(text) = said.or_else(|| {
                doing(world, actor.person, actor.stance.pose.is_none()).filter(|_| is_captioned)
            })
        {
            drawn.push(caption(ui, (at, left), text, is_played, &mut taken));
        }
    }
    ui.painter().set(stems, drawn);
    if let Some(seat) = game.home.as_ref().filter(|_| game.is_at_home()) {
        if let Some((edit, (at, _))) = seat.edit(world, inside).zip(seat.pointed)
            && world.quote(&seat.command(world, inside, edit.clone()))
                != Err(EditError::NoChange.into())
            && let Some(beside) = game.lens.to_screen(art::above(inside.to_map(at), 0.0))
        {
            tip(ui, beside + Vec2::new(46.0, 24.0), |ui| {
                price(ui, world, inside, &seat.command(world, inside, edit))
            });
        }
    } else {
        banner(ui, context, inside);
    }
}

/// "Ana: cooking".
fn doing(world: &World, person: PersonId, is_walking: bool) -> Option<String> {
    let activity = world.activity(person)?;
    let action = &world.content().daily.actions[activity.action];
    let name = &world.people()[person].name.given;
    let (words, other) = activity_words(world, person)?;
    let is_own_idea = matches!(activity.motive, Motive::Choice | Motive::Routine | Motive::Order);
    Some(match (activity.failure, other) {
        _ if world.now() < activity.arrives => format!("{name}: going out"),
        (Some(failure), _) => format!("{name}: {failure}"),
        _ if action.is_gathering() && !world.is_played(person) => name.to_string(),
        _ if action.is_gathering() => format!("{name}: at {}", action.occasion()),
        (_, Some(other)) => format!("{name}: {words} {}", world.people()[other].name.given),
        _ if is_walking && is_own_idea && activity.with.is_none() => {
            format!("{name}: off to {}", action.label)
        }
        _ => format!("{name}: {words}"),
    })
}

/// Words over someone's head. They keep out from under a panel on the `left`, and rise clear of the
/// places that are `taken` already. Returns their stem.
fn caption(
    ui: &Ui,
    (at, left): (Pos2, f32),
    text: String,
    is_played: bool,
    taken: &mut Vec<Rect>,
) -> egui::Shape {
    let (fill, ink) =
        if is_played { (theme::LINK, theme::PAPER) } else { (theme::PAPER, theme::INK) };
    let words = ui.painter().layout_no_wrap(text, egui::FontId::proportional(12.5), ink);
    let margin = vec2(6.0, 2.0);
    let mut rect =
        Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, 8.0), words.size() + 2.0 * margin);
    if at.x > left {
        rect = rect.translate(vec2((left - rect.left()).max(0.0), 0.0));
    }
    while let Some(other) = taken.iter().find(|other| other.intersects(rect)) {
        rect = rect.translate(vec2(0.0, other.top() - rect.bottom() - 1.0));
    }
    taken.push(rect);
    let stem = [-3.5, 3.5].map(|x| rect.center_bottom() + vec2(x, -1.0));
    ui.painter().rect_filled(rect, 8, fill);
    ui.painter().galley(rect.min + margin, words, ink);
    egui::Shape::convex_polygon(vec![at, stem[0], stem[1]], fill, egui::Stroke::NONE)
}

fn price(ui: &mut Ui, world: &World, inside: &InteriorView, command: &Command) {
    let (
        Command::Remodel { edit, .. }
        | Command::Improve { work: Improvement::Edit { edit, .. }, .. },
        objects,
    ) = (command, &world.content().daily.interiors.objects)
    else {
        return;
    };
    let quote = match world.quote(command) {
        Ok(quote) => quote,
        Err(refusal) => return warning(ui, &refusal.to_string()),
    };
    let turn = keys::name(ui, Control::Rotate);
    ui.label(match edit {
        InteriorEdit::Buy { .. } => format!("{}. {turn} turns it.", quote.price),
        InteriorEdit::Move { .. } => format!("Put it here. {turn} turns it."),
        InteriorEdit::Sell { at } => {
            let label = inside.plan.item_at(*at).map_or("", |it| &objects[it.kind].label);
            format!("Sell the {label} for {}", -quote.price)
        }
        InteriorEdit::Build { partition: None, .. } => "Knock it down".into(),
        InteriorEdit::Build { length, .. } => format!("{length} m: {}", quote.price),
        InteriorEdit::Lay { .. } | InteriorEdit::Paint { .. } => {
            format!("The whole room: {}", quote.price)
        }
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
fn banner(ui: &Ui, context: &mut PanelContext, inside: &InteriorView) {
    let offset = match context.game.home {
        Some(_) => vec2(-40.0, theme::TOP + 48.0),
        None => vec2(-40.0, theme::TOP),
    };
    let name = Prose::new("Inside ").building(context.world, inside.interior.building);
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
                context.emit(Intent::StepOutside);
            }
        });
    });
}
