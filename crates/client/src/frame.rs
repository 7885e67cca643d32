//! One whole frame, the same in a window and out of one.

use glam::{UVec2, Vec2};

use crate::app::App;
use crate::render::{Gpu, Renderer, Tier};
use crate::ui;

pub(crate) struct Painter {
    pub(crate) gpu: Gpu,
    pub(crate) tier: Tier,
    pub(crate) context: egui::Context,
    world: Renderer,
    panels: egui_wgpu::Renderer,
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
        // Both of these cost a great deal without a GPU, and flat panels need neither.
        let options = egui_wgpu::RendererOptions {
            dithering: false,
            predictable_texture_filtering: false,
            ..Default::default()
        };
        let panels = egui_wgpu::Renderer::new(&gpu.device, format, options);
        Self {
            world: Renderer::new(&gpu, format, tier),
            panels,
            gpu,
            tier,
            context,
            last_time: None,
        }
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
        let overlay = app.game.overlay();
        let world_draw_calls =
            self.world.draw(&self.gpu, &mut encoder, &view, size, &app.game.scene(&overlay));
        self.draw_panels(encoder, &view, size, &mut output);
        Drawn { platform: output.platform_output, world_draw_calls }
    }

    fn draw_panels(
        &mut self,
        mut encoder: wgpu::CommandEncoder,
        view: &wgpu::TextureView,
        size: UVec2,
        output: &mut egui::FullOutput,
    ) {
        let Gpu { device, queue, .. } = &self.gpu;
        let screen = egui_wgpu::ScreenDescriptor {
            size_in_pixels: size.into(),
            pixels_per_point: output.pixels_per_point,
        };
        let meshes =
            self.context.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        for (id, deltas) in
            std::mem::take(&mut output.textures_delta.set).into_iter().collect::<Vec<_>>()
        {
            deltas.iter().for_each(|delta| self.panels.update_texture(device, queue, id, delta));
        }
        let uploads = self.panels.update_buffers(device, queue, &mut encoder, &meshes, &screen);

        let ops = wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store };
        let over_world =
            wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(over_world)],
            ..Default::default()
        });
        self.panels.render(&mut pass.forget_lifetime(), &meshes, &screen);
        queue.submit(uploads.into_iter().chain([encoder.finish()]));
        output.textures_delta.free.drain().for_each(|id| self.panels.free_texture(&id));
    }
}
