//! The tools for walls, doors, windows, floors and paint.

use egui::{Color32, Sense, StrokeKind, Ui, vec2};
use kinstead_render::art::{FLOOR_COLOURS, WALL_PAINTS};
use kinstead_sim::{Flooring, PAINTS, Partition};

use crate::game::HomeTool;
use crate::ui::widgets::named;
use crate::ui::{icons, theme};

const PARTITIONS: [(Option<Partition>, &str, &str, &str); 4] = [
    (Some(Partition::Wall), icons::WALL, "Wall", "Drag from one corner of the floor to another"),
    (Some(Partition::Door), icons::DOOR, "Door", "Click the foot of a wall"),
    (Some(Partition::Window), icons::WINDOW, "Window", "Click the foot of a wall"),
    (None, icons::ERASER, "Knock down", "Click or drag along the foot of an inside wall"),
];

pub(super) fn show(ui: &mut Ui, in_hand: &mut Option<HomeTool>) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 7.0;
        for (partition, icon, name, meaning) in PARTITIONS {
            let button = ui.selectable_value(
                in_hand,
                Some(HomeTool::Partition(partition)),
                format!("{icon} {name}"),
            );
            named(button, name).on_hover_text(meaning);
        }
        ui.separator();
        ui.label("Floor ");
        for (floor, colour) in Flooring::ALL.into_iter().zip(FLOOR_COLOURS) {
            swatch(
                ui,
                in_hand,
                HomeTool::Floor(floor),
                colour,
                &kinstead_stories::capitalised(floor.label()),
            );
        }
        ui.separator();
        ui.label("Paint ");
        for ((paint, name), colour) in (0..).zip(PAINTS).zip(WALL_PAINTS) {
            swatch(
                ui,
                in_hand,
                HomeTool::Paint(paint),
                colour,
                &kinstead_stories::capitalised(name),
            );
        }
    });
}

fn swatch(
    ui: &mut Ui,
    in_hand: &mut Option<HomeTool>,
    tool: HomeTool,
    colour: Color32,
    name: &str,
) {
    let (rect, response) = ui.allocate_exact_size(vec2(22.0, 26.0), Sense::click());
    let edge = if *in_hand == Some(tool) { (3.0, theme::INK) } else { (1.0, theme::FADED_INK) };
    ui.painter().rect(rect, 5, colour, edge, StrokeKind::Inside);
    if named(response, name).on_hover_text(format!("{name}. Click a room.")).clicked() {
        *in_hand = Some(tool);
    }
}
