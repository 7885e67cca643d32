//! One whole frame, the same in a window and out of one.

use glam::{UVec2, Vec2};

use crate::app::App;
use crate::render::{Gpu, PanelLayer, Renderer, Tier};
use crate::ui;

pub(crate) struct Painter {
    pub(crate) gpu: Gpu,
    pub(crate) tier: Tier,
    pub(crate) context: egui::Context,
    world: Renderer,
    panels: PanelLayer,
    last_time: Option<f64>,
}

pub(crate) struct Drawn {
    pub(crate) platform: egui::PlatformOutput,
    pub(crate) world_draw_calls: u32,
}

impl Painter {
    pub(crate) fn new(gpu: Gpu, format: wgpu::TextureFormat, tier: Option<Tier>) -> Self {
        let (tier, context) = (tier.unwrap_or(gpu.natural_tier()), egui::Context::default());
        ui::theme::install(&context);
        let panels = PanelLayer::new(&gpu, format);
        Self {
            world: Renderer::new(&gpu, format, tier),
            panels,
            gpu,
            tier,
            context,
            last_time: None,
        }
    }

    /// Brings the picture of the town up to date, as a frame does, without drawing it.
    pub(crate) fn prepare(&mut self, app: &App) {
        self.world.prepare(&self.gpu, &app.scene(&app.overlay()));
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
        let screen =
            input.screen_rect.map_or(Vec2::ONE, |rect| Vec2::new(rect.width(), rect.height()));
        app.update(seconds, screen);

        let mut intents = Vec::new();
        let mut output = self.context.run_ui(input, |ui| intents.extend(ui::show(ui, app)));
        intents.into_iter().for_each(|intent| app.obey(intent));

        let (size, view) =
            (UVec2::new(target.width(), target.height()), target.create_view(&Default::default()));
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        let overlay = app.overlay();
        let world_draw_calls =
            self.world.draw(&self.gpu, &mut encoder, &view, size, &app.scene(&overlay));
        self.panels.draw(&self.gpu, &mut encoder, &view, &self.context, &mut output);
        self.gpu.queue.submit([encoder.finish()]);
        Drawn { platform: output.platform_output, world_draw_calls }
    }
}
