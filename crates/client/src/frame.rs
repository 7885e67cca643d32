//! One whole frame, the same in a window and out of one.

use glam::{UVec2, Vec2};

use crate::app::App;
use crate::render::{Governor, Gpu, Machine, PanelLayer, Renderer, Tier};
use crate::ui;

pub(crate) struct Painter {
    pub(crate) gpu: Gpu,
    pub(crate) context: egui::Context,
    pub(crate) world: Renderer,
    panels: PanelLayer,
    machine: Machine,
    /// The player's choice, as of the last frame. The governor acts only while there is none.
    chosen: Option<Tier>,
    governor: Governor,
    last_time: Option<f64>,
}

pub(crate) struct Drawn {
    pub(crate) platform: egui::PlatformOutput,
    pub(crate) world_draw_calls: u32,
}

impl Painter {
    pub(crate) fn new(gpu: Gpu, format: wgpu::TextureFormat, chosen: Option<Tier>) -> Self {
        let machine = Machine::with(gpu.adapter.get_info().device_type);
        let context = egui::Context::default();
        ui::theme::install(&context);
        ui::system_fonts::install(&context);
        Self {
            world: Renderer::new(&gpu, format, machine.quality(chosen)),
            panels: PanelLayer::new(&gpu, format),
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
        self.world.prepare(&self.gpu, &app.scene());
    }

    /// Lets time pass, runs the interface, obeys it, and draws the world with the panels over it.
    pub(crate) fn frame(
        &mut self,
        app: &mut App,
        input: egui::RawInput,
        target: &wgpu::Texture,
    ) -> Drawn {
        let seconds = input.time.zip(self.last_time).map_or(0.0, |(now, last)| (now - last) as f32);
        self.last_time = input.time;
        self.govern(app, seconds);
        let screen =
            input.screen_rect.map_or(Vec2::ONE, |rect| Vec2::new(rect.width(), rect.height()));
        app.update(seconds, screen);
        let zoom = app.settings.zoom((screen * self.context.zoom_factor()).round());
        if (zoom - self.context.zoom_factor()).abs() > 0.004 {
            self.context.set_zoom_factor(zoom);
        }

        let mut intents = Vec::new();
        let mut output = self.context.run_ui(input, |ui| intents.extend(ui::show(ui, app)));
        intents.into_iter().for_each(|intent| app.obey(intent));

        let size = UVec2::new(target.width(), target.height());
        let view = target.create_view(&Default::default());
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let panels = self.panels.draw(&self.gpu, &mut encoder, size, &self.context, &mut output);
        let world_draw_calls =
            self.world.draw(&self.gpu, &mut encoder, &view, &app.scene(), &app.overlay(), panels);
        self.gpu.queue.submit([encoder.finish()]);
        Drawn { platform: output.platform_output, world_draw_calls }
    }

    fn govern(&mut self, app: &App, seconds: f32) {
        if std::mem::replace(&mut self.chosen, app.tier) != app.tier {
            self.governor = Governor::new(self.machine.quality(app.tier));
        }
        // While time races, it is the town that makes frames long, and not its picture.
        if app.tier.is_none() && !app.game.is_hurried() && self.world.is_whole() {
            self.governor.note(seconds);
        }
        self.world.set_quality(&self.gpu, self.governor.quality);
    }
}
