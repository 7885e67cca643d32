//! Working the camera and a tool by pointer or by keys, which is the same in a town and on the
//! Classic board.

use egui::{Align2, Event, FontId, Key, Modifiers, PointerButton, Pos2, Response, Ui};
use glam::Vec2;
use kinstead_render::{Lens, art};
use kinstead_sim::{Land, Map, Tile};

use super::layout::tip;
use super::town_view::point;
use super::widgets::warning;
use super::{icons, theme, toolbar};
use crate::camera::{Camera, CameraMove};
use crate::controls::{Bindings, Control};
use crate::intent::Intent;
use crate::keyboard::Press;
use crate::layer::Layer;
use crate::picking::pick_tile;
use crate::scene::LandView;
use crate::tools::{Cursor, Preview, Tool, ToolIntent, Tools};

/// The camera follows the cursor out of this share of the screen, from its middle.
const KEPT_IN_VIEW: Vec2 = Vec2::new(0.25, 0.3);
/// From further away, lots are too small to hang a sign over.
const SIGNS_WITHIN: f32 = 60.0;

/// Turns one frame's pointer and keys over the map into intents.
pub(super) struct MapInput<'a> {
    /// A copy of the player's tools, so that each event of a frame sees what the ones before did.
    tools: Tools,
    /// Where the cursor was when the frame began.
    first_cursor: Cursor,
    camera: &'a Camera,
    lens: Lens,
    map: &'a Map,
    intents: Vec<Intent>,
}

impl<'a> MapInput<'a> {
    pub(super) fn new(tools: &Tools, camera: &'a Camera, lens: Lens, map: &'a Map) -> Self {
        Self {
            tools: tools.clone(),
            first_cursor: tools.cursor,
            camera,
            lens,
            map,
            intents: Vec::new(),
        }
    }

    pub(super) fn emit(&mut self, intent: Intent) {
        self.intents.push(intent);
    }

    pub(super) fn pointed(&self) -> Option<Tile> {
        self.tools.cursor.pointed
    }

    /// Returns the intents. The cursor moves first, since a stroke or a new tool resets it.
    pub(super) fn finish(mut self) -> Vec<Intent> {
        if self.tools.cursor != self.first_cursor {
            self.intents.insert(0, Intent::Tool(ToolIntent::Aim(self.tools.cursor)));
        }
        self.intents
    }

    /// Where the pointer is over the town, if it is. One that has left the town points at nothing.
    pub(super) fn pointer(&mut self, ui: &Ui, response: &Response) -> Option<Vec2> {
        self.tools.cursor.by_keys &= ui
            .input(|input| input.pointer.delta() == egui::Vec2::ZERO && !input.pointer.any_down());
        let pointer = response.interact_pointer_pos().or(response.hover_pos()).map(point);
        // A screenshot has no pointer, and says for itself which tile is pointed at.
        if pointer.is_none()
            && !self.tools.cursor.by_keys
            && ui.input(|input| input.pointer.has_pointer())
        {
            self.tools.cursor.pointed = None;
        }
        pointer
    }

    /// The left button drags the ground unless it `draws`, and the middle one always does. The
    /// right turns it, and the wheel zooms toward the pointer or a point that is being `watched`.
    /// Returns whether the ground was dragged.
    pub(super) fn steer(
        &mut self,
        ui: &Ui,
        response: &Response,
        pointer: Vec2,
        draws: bool,
        watched: bool,
    ) -> bool {
        let moved = point(response.drag_delta().to_pos2());
        let ground = self.lens.to_ground(pointer, 0.0);
        let is_turned = response.dragged_by(PointerButton::Secondary);
        let is_dragged = response.dragged_by(PointerButton::Middle)
            || response.dragged() && !draws && !is_turned;
        if is_turned {
            self.emit(Intent::MoveCamera(CameraMove::Turn(-moved.x * 0.006)));
        } else if is_dragged {
            let by = ground - self.lens.to_ground(pointer - moved, 0.0);
            self.emit(Intent::MoveCamera(CameraMove::Drag(by)));
        }
        let factor =
            ui.input(|input| (-input.smooth_scroll_delta().y * 0.004).exp() / input.zoom_delta());
        if factor != 1.0 {
            let toward = if watched { None } else { Some(ground) };
            self.emit(Intent::MoveCamera(CameraMove::Zoom { factor, toward }));
        }
        is_dragged
    }

    pub(super) fn use_pointer(&mut self, ui: &Ui, response: &Response, pointer: Vec2) {
        // What is built on is the ground. What is inspected or bulldozed is whatever is in front.
        let takes_buildings = !self.tools.in_hand.builds() || self.tools.in_hand == Tool::BULLDOZE;
        let tile = |at| {
            if takes_buildings {
                pick_tile(self.map, self.lens, at)
            } else {
                art::tile_at(self.lens.to_ground(at, 0.0))
            }
        };
        if !self.tools.cursor.by_keys {
            self.tools.cursor.pointed = Some(tile(pointer));
            self.tools.cursor.used_on.take_if(|used| *used != tile(pointer));
        }
        if response.drag_started_by(PointerButton::Primary) && self.tools.in_hand.builds() {
            let pressed = ui.input(|input| input.pointer.press_origin()).map_or(pointer, point);
            self.tools.cursor.stroke_from = Some(tile(pressed));
        }
        let is_let_go = response.drag_stopped_by(PointerButton::Primary)
            && self.tools.cursor.stroke_from.is_some();
        if response.clicked() || is_let_go {
            self.use_tool();
        }
    }

    /// The keys for tools, the cursor, undoing, tax and the next month.
    pub(super) fn use_keys(&mut self, ui: &Ui, tools: &[toolbar::ToolSlot], tax: u8) {
        let is_free = ui.memory(|memory| memory.focused().is_none());
        let bindings = Bindings::of(ui.ctx());
        // In the order in which they were pressed, since a slow frame may bring several.
        ui.input_mut(|input| {
            input.events.retain(|event| {
                let Event::Key { key, modifiers, .. } = *event else { return true };
                let Some(press) = Press::of(event) else { return true };
                let is = |control| bindings.is(control, press);
                let tool = tools.iter().find(|slot| slot.key.is_some_and(is)).map(|slot| slot.tool);
                let aims = is_free && self.tools.in_hand != Tool::Select;
                match (key, modifiers.command, tool) {
                    (Key::Z, true, _) => {
                        self.emit(if modifiers.shift { Intent::Redo } else { Intent::Undo })
                    }
                    (Key::Y, true, _) => self.emit(Intent::Redo),
                    (_, true, _) => return true,
                    (.., Some(_)) if press.is_repeat => {}
                    (.., Some(tool)) => {
                        self.tools.take(tool);
                        self.emit(Intent::SelectTool(tool));
                        if tool == Tool::Inspect {
                            self.use_tool();
                        }
                    }
                    _ if is(Control::NextMonth) => self.emit(Intent::NextMonth),
                    _ if is(Control::LowerTax) => self.emit(Intent::SetTax(tax.saturating_sub(1))),
                    _ if is(Control::RaiseTax) => self.emit(Intent::SetTax(tax + 1)),
                    (Key::Enter, ..) if aims => self.use_tool(),
                    (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, ..)
                        if aims =>
                    {
                        self.step(key, modifiers)
                    }
                    _ => return true,
                }
                false
            });
        });
    }

    /// Moves the cursor a tile in whichever direction looks most like the arrow's. With Shift it
    /// draws out a stroke.
    fn step(&mut self, arrow: Key, modifiers: Modifiers) {
        let along = |less, more| f32::from(arrow == more) - f32::from(arrow == less);
        let on_screen =
            Vec2::new(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown));
        let quarters = (self.camera.goal.bearing / std::f32::consts::FRAC_PI_2).round();
        let step =
            Vec2::from_angle(-quarters * std::f32::consts::FRAC_PI_2).rotate(on_screen).round();
        let present = self.tools.cursor.pointed.filter(|at| self.map.contains(*at));
        let next = present.map_or(art::tile_at(self.camera.goal.focus), |at| {
            at.offset([step.x as i16, step.y as i16])
        });
        let is_drawn = modifiers.shift && self.tools.in_hand.builds();
        self.tools.cursor.stroke_from =
            self.tools.cursor.stroke_from.or(present).filter(|_| is_drawn);
        self.tools.cursor.pointed = Some(next).filter(|at| self.map.contains(*at)).or(present);
        self.tools.cursor.by_keys = true;
        self.tools.cursor.used_on = None;

        let is_astray = |at: Vec2| (at / self.lens.screen - 0.5).abs().cmpgt(KEPT_IN_VIEW).any();
        let is_all_in_view = self.camera.goal.distance > self.camera.furthest() * 0.9;
        if !is_all_in_view
            && self.lens.to_screen(art::above(art::middle(next), 0.0)).is_none_or(is_astray)
        {
            self.emit(Intent::MoveCamera(CameraMove::Approach(art::middle(next))));
        }
    }

    fn use_tool(&mut self) {
        if self.tools.in_hand == Tool::Inspect {
            return self.emit(Intent::Inspect(self.pointed().filter(|at| self.map.contains(*at))));
        }
        self.intents.extend(self.tools.stroke().map(Intent::Stroke));
        self.tools.cursor.stroke_from = None;
    }
}

/// The price or the refusal beside the tool; or with nothing to build, a layer's reading.
pub(super) fn label(
    ui: &Ui,
    lens: Lens,
    land_view: LandView,
    tools: &Tools,
    preview: Option<Preview>,
    layer: Option<Layer>,
) {
    if lens.distance < SIGNS_WITHIN {
        signs(ui, lens, land_view.land);
    }
    let Some((tile, beside)) = tools
        .cursor
        .pointed
        .and_then(|at| Some((at, lens.to_screen(art::above(art::middle(at), 0.0))?)))
    else {
        return;
    };
    let beside = beside + Vec2::new(24.0, 8.0);
    match (preview, layer) {
        _ if !land_view.land.map.contains(tile) && tools.cursor.stroke_from.is_none() => {}
        (Some(Preview { words: Ok(words), .. }), _) => tip(ui, beside, |ui| _ = ui.label(words)),
        (Some(Preview { words: Err(refusal), .. }), _) => {
            tip(ui, beside, |ui| warning(ui, &refusal))
        }
        (None, Some(layer)) if tools.in_hand == Tool::Inspect => {
            if let Some((_, figure)) = layer.reading(land_view, tile) {
                tip(ui, beside, |ui| _ = ui.label(figure));
            }
        }
        _ => {}
    }
}

/// Draws a sign over each lot that has no road, and everything that has no power.
fn signs(ui: &Ui, lens: Lens, land: Land) {
    let sign = |tile: Tile| match land.has_power(tile)? {
        _ if land.map.lot(tile).is_some() && land.map.door_side(tile).is_none() => {
            Some(icons::ROAD)
        }
        has_power => (!has_power).then_some(icons::POWER),
    };
    let reach = (lens.distance * 0.7) as i16 + 2;
    let middle = art::tile_at(lens.focus);
    for tile in middle.offset([-reach; 2]).area_to(middle.offset([reach; 2])) {
        if let Some(icon) = sign(tile)
            && let Some(at) =
                lens.to_screen(art::above(art::middle(tile), art::height(land.map, tile) + 0.25))
        {
            let at = Pos2::new(at.x, at.y);
            ui.painter().circle(at, 9.0, theme::LINK, (1.5, theme::PAPER));
            ui.painter().text(
                at,
                Align2::CENTER_CENTER,
                icon,
                FontId::proportional(11.5),
                theme::PAPER,
            );
        }
    }
}
