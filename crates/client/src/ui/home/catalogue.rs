//! The furniture that can be bought, by room.

use egui::{Align2, Painter, Pos2, Rect, ScrollArea, Sense, Shape, Stroke, Ui, vec2};
use kinstead_render::art;
use kinstead_render::art::palette::tone;
use kinstead_sim::{
    Cents, DailyContent, HOME_FORMS, HomeLevel, ObjectId, ObjectKind, PersonId, World,
};
use kinstead_stories::capitalised;

use crate::game::HomeTool;
use crate::ui::widgets::named;
use crate::ui::{icons, theme};

const CARD: egui::Vec2 = vec2(104.0, 92.0);

pub(super) fn show(
    ui: &mut Ui,
    world: &World,
    (buyer, level): (PersonId, HomeLevel),
    in_hand: &mut Option<HomeTool>,
    room: &mut usize,
) {
    let daily = &world.content().daily;
    let objects_by_room = objects_by_room(daily, level);
    *room = (*room).min(objects_by_room.len().saturating_sub(1));
    ui.set_width((ui.ctx().content_rect().width() - super::LEFT - 26.0).min(1100.0));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (place, (name, _)) in objects_by_room.iter().enumerate() {
            ui.selectable_value(room, place, name);
        }
        ui.separator();
        for (tool, icon, name, meaning) in [
            (None, icons::MOVE, "Move", "Click something to pick it up"),
            (Some(HomeTool::Sell), icons::TAG, "Sell", "Click something to sell it second-hand"),
        ] {
            named(ui.selectable_value(in_hand, tool, format!("{icon} {name}")), name)
                .on_hover_text(meaning);
        }
    });
    let savings = world.household_savings(buyer);
    ui.style_mut().always_scroll_the_only_direction = true;
    ScrollArea::horizontal().id_salt(*room).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            for id in
                objects_by_room.get(*room).into_iter().flat_map(|(_, objects)| objects).copied()
            {
                if card(ui, daily, id, *in_hand == Some(HomeTool::New(id)), savings) {
                    *in_hand = Some(HomeTool::New(id));
                }
            }
        });
    });
}

/// What each kind of room in a home is furnished with: what it needs first, and the cheapest of
/// each.
fn objects_by_room(daily: &DailyContent, level: HomeLevel) -> Vec<(String, Vec<ObjectId>)> {
    let furnishings = &daily.interiors;
    let objects_in = |room| {
        let room = &furnishings.rooms[room];
        let mut objects = Vec::new();
        for choices in room.needs.iter().chain(&room.may_have) {
            let mut new: Vec<ObjectId> =
                choices.iter().copied().filter(|it| !objects.contains(it)).collect();
            new.sort_by_key(|it| furnishings.objects[*it].price);
            objects.extend(new);
        }
        (capitalised(&room.label), objects)
    };
    let layouts = if level == HomeLevel::Garden { &HomeLevel::LAYOUTS[1..] } else { &HOME_FORMS };
    furnishings.rooms_in(layouts).into_iter().map(objects_in).collect()
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, daily: &DailyContent, id: ObjectId, is_in_hand: bool, savings: Cents) -> bool {
    let object = &daily.interiors.objects[id];
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    let painter = ui.painter_at(rect);
    let name = capitalised(&object.label);
    let fill = if is_in_hand {
        ui.visuals().selection.bg_fill
    } else if response.hovered() {
        theme::RULE
    } else {
        theme::PARCHMENT
    };
    painter.rect_filled(rect, 7, fill);
    sketch(
        &painter,
        Rect::from_min_size(rect.min + vec2(6.0, 4.0), vec2(CARD.x - 12.0, 52.0)),
        id,
        object,
    );
    painter.text(
        rect.center_bottom() - vec2(0.0, 18.0),
        Align2::CENTER_BOTTOM,
        &name,
        egui::FontId::proportional(11.5),
        theme::INK,
    );
    let (price, ink) = if object.price > savings {
        (format!("{} {}", icons::WARNING, object.price), theme::LINK)
    } else {
        (object.price.to_string(), theme::INK)
    };
    painter.text(
        rect.center_bottom() - vec2(0.0, 2.0),
        Align2::CENTER_BOTTOM,
        price,
        theme::bold(12.5),
        ink,
    );
    let uses = daily.actions.iter().filter(|(_, it)| it.is_done_with(id));
    let uses: Vec<&str> = uses.map(|(_, it)| it.label.as_str()).collect();
    let purpose = if uses.is_empty() { String::new() } else { format!("To {}. ", uses.join(", ")) };
    named(response, &name)
        .on_hover_text(format!(
            "{name}\n{purpose}The dearer a home's furniture, the better the mood in it."
        ))
        .clicked()
}

/// The object's own boxes, seen from the front right and above.
fn sketch(painter: &Painter, within: Rect, id: ObjectId, object: &ObjectKind) {
    let flat = |[x, z, y]: [f32; 3]| Pos2::new(0.9 * x - 0.45 * z, 0.22 * x + 0.42 * z - 0.9 * y);
    let mut parts = object.parts.clone();
    parts.sort_by(|a, b| {
        let nearness =
            |it: &kinstead_sim::ObjectPart| it.bottom * 4.0 + it.middle[1] + 0.4 * it.middle[0];
        nearness(a).total_cmp(&nearness(b))
    });
    let faces = parts.iter().flat_map(|part| {
        let [x0, x1] = [-0.5, 0.5].map(|it| part.middle[0] + it * part.size[0]);
        let [z0, z1] = [-0.5, 0.5].map(|it| part.middle[1] + it * part.size[1]);
        let y0 = part.bottom;
        let y1 = part.bottom + part.size[2];
        let colour = art::finish(part.finish, id);
        [
            ([[x0, z1, y0], [x0, z1, y1], [x1, z1, y1], [x1, z1, y0]], 0.9),
            ([[x1, z1, y0], [x1, z1, y1], [x1, z0, y1], [x1, z0, y0]], 0.74),
            ([[x0, z1, y1], [x0, z0, y1], [x1, z0, y1], [x1, z1, y1]], 1.0),
        ]
        .map(|(corners, shade)| (corners.map(flat), tone(colour, shade)))
    });
    let faces: Vec<_> = faces.collect();
    let bounds =
        Rect::from_points(&faces.iter().flat_map(|(corners, _)| *corners).collect::<Vec<_>>());
    let scale = (within.size() / bounds.size()).min_elem().min(56.0);
    for (corners, colour) in faces {
        let corners = corners.map(|it| within.center() + (it - bounds.center()) * scale);
        painter.add(Shape::convex_polygon(corners.into(), colour, Stroke::NONE));
    }
}
