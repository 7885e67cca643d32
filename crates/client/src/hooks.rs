//! How another program can watch the game in its window. `kinstead-probe` does, for the playtest.

use anyhow::Result;
use glam::Vec2;
use kinstead_render::{Gpu, Lens, art};
use kinstead_sim::taxi::{Car, TaxiShift};
use kinstead_sim::{Cell, Map, Minute, Mover};
use winit::event::KeyEvent;

use crate::app::App;

pub trait Hooks {
    /// Called before the first frame, and again whenever the graphics have been rebuilt.
    fn on_open(&self, context: &egui::Context);

    /// Called when a key goes down or up.
    fn on_key(&self, event: &KeyEvent, gpu: &Gpu);

    /// Called after each frame. An error ends the game.
    fn on_frame(&self, report: &FrameReport) -> Result<()>;
}

/// What one frame showed.
pub struct FrameReport<'a> {
    pub context: &'a egui::Context,
    pub output: &'a egui::PlatformOutput,
    pub lens: Lens,
    pub map: &'a Map,
    pub movers: &'a [Mover],
    /// Each cell of the open building's floor, and where its middle is on the map.
    pub floor: Vec<(Cell, Vec2)>,
    /// The shift that is being driven, and its car.
    pub taxi: Option<(&'a TaxiShift, Car)>,
    /// What the tool in hand builds.
    pub tool: &'static str,
    pub minute: Minute,
    /// Real time since the town or the board was opened.
    pub seconds: f32,
}

impl<'a> FrameReport<'a> {
    pub(crate) fn new(
        app: &'a App,
        context: &'a egui::Context,
        output: &'a egui::PlatformOutput,
    ) -> Self {
        let game = &app.game;
        let scene = app.scene();
        let floor = game.inside.iter().flat_map(|inside| {
            inside.plan.floor().iter().map(|cell| (cell, inside.to_map(art::middle_of_cell(cell))))
        });
        Self {
            context,
            output,
            lens: scene.lens,
            map: scene.land_view.land.map,
            movers: scene.movers,
            floor: floor.collect(),
            taxi: game.taxi.as_ref().map(|seat| (&seat.shift, seat.car())),
            tool: game.tools.product(),
            minute: game.world().now(),
            seconds: scene.sky.seconds,
        }
    }
}
