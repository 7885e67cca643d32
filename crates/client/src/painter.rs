//! One whole frame, the same in a window and out of one.

use std::time::{Duration, Instant};

use glam::Vec2;
use kinstead_render::art::{Detail, Mesh};
use kinstead_render::{Frame, Governor, Gpu, Machine, Renderer, Tier};

use crate::app::App;
use crate::panel_layer::PanelLayer;
use crate::scene::SceneBuilder;
use crate::ui;

pub(crate) struct FramePainter {
    pub(crate) gpu: Gpu,
    pub(crate) context: egui::Context,
    pub(crate) renderer: Renderer,
    scenes: SceneBuilder,
    panels: PanelLayer,
    machine: Machine,
    /// The player's choice, as of the last frame. The governor acts only while there is none.
    chosen: Option<Tier>,
    governor: Governor,
    last_time: Option<f64>,
}

pub(crate) struct FrameOutput {
    pub(crate) platform: egui::PlatformOutput,
    pub(crate) world_draw_calls: u32,
    /// How long the town and the panels took, before anything was drawn.
    pub(crate) update_time: Duration,
}

impl FramePainter {
    pub(crate) fn new(gpu: Gpu, chosen: Option<Tier>) -> Self {
        let machine = Machine::detect(&gpu);
        let context = egui::Context::default();
        ui::theme::install(&context);
        ui::system_fonts::install(&context);
        Self {
            renderer: Renderer::new(&gpu, machine.quality(chosen)),
            scenes: SceneBuilder::default(),
            panels: PanelLayer::new(&gpu),
            governor: Governor::new(machine.quality(chosen)),
            gpu,
            context,
            machine,
            chosen,
            last_time: None,
        }
    }

    /// Brings the picture of the town up to date, as a frame does, without drawing it.
    pub(crate) fn prepare(&mut self, app: &App) {
        let overlay = Mesh::new(Detail::Middle);
        self.renderer.prepare(&self.gpu, &self.scenes.build(&app.scene(), &overlay));
    }

    /// Lets time pass, runs the interface, carries out its intents, and draws the world with the
    /// panels over it.
    pub(crate) fn frame(
        &mut self,
        app: &mut App,
        input: egui::RawInput,
        mut frame: Frame,
    ) -> FrameOutput {
        let seconds = input.time.zip(self.last_time).map_or(0.0, |(now, last)| (now - last) as f32);
        self.last_time = input.time;
        self.adjust_quality(app, seconds);
        let screen =
            input.screen_rect.map_or(Vec2::ONE, |rect| Vec2::new(rect.width(), rect.height()));
        let start = Instant::now();
        app.update(seconds, screen);
        let zoom = app.settings.zoom((screen * self.context.zoom_factor()).round());
        if (zoom - self.context.zoom_factor()).abs() > 0.004 {
            self.context.set_zoom_factor(zoom);
        }

        // egui may run the interface twice, and the second pass must see what the first asked for.
        let mut output = self.context.run_ui(input, |ui| {
            for intent in app.show_interface(ui) {
                app.handle_intent(intent);
            }
        });
        let update_time = start.elapsed();

        let panels = self.panels.draw(&self.gpu, &mut frame, &self.context, &mut output);
        let overlay = app.overlay();
        let scene = self.scenes.build(&app.scene(), &overlay);
        let world_draw_calls = self.renderer.draw(&self.gpu, frame, &scene, panels);
        FrameOutput { platform: output.platform_output, world_draw_calls, update_time }
    }

    fn adjust_quality(&mut self, app: &App, seconds: f32) {
        if std::mem::replace(&mut self.chosen, app.tier) != app.tier {
            self.governor = Governor::new(self.machine.quality(app.tier));
        }
        // While time races, the worker competes for the processor, which is no fault of the picture.
        if app.tier.is_none() && !app.game.is_fast_forwarding() && self.renderer.is_complete() {
            self.governor.note(seconds);
        }
        self.renderer.set_quality(&self.gpu, self.governor.quality);
    }
}
