//! The panels, kept on a texture of their own and redrawn only where they change.
//!
//! egui's shader costs a software renderer more than the whole town does, by the area that it
//! fills, and most of that area is the same from one frame to the next.

mod coverage;

use egui::epaint::ClippedShape;
use egui::{FullOutput, Rect};
use egui_wgpu::ScreenDescriptor;
use glam::UVec2;
use kinstead_render::{Frame, Gpu, PanelTexture};

use self::coverage::{differences, reach};

pub(crate) struct PanelLayer {
    egui: egui_wgpu::Renderer,
    texture: PanelTexture,
    /// The texture's size in pixels.
    size: UVec2,
    pixels_per_point: f32,
    /// The shapes that are on the texture.
    shapes: Vec<ClippedShape>,
    freed: Vec<egui::TextureId>,
}

impl PanelLayer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            egui: egui_wgpu::Renderer::new(&gpu.device, gpu.format, options),
            texture: PanelTexture::new(gpu),
            size: UVec2::ZERO,
            pixels_per_point: 0.0,
            shapes: Vec::new(),
            freed: Vec::new(),
        }
    }

    /// Brings the texture up to date with egui's `output`, and returns it.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        frame: &mut Frame,
        context: &egui::Context,
        output: &mut FullOutput,
    ) -> &PanelTexture {
        if self.size != frame.size() || self.pixels_per_point != output.pixels_per_point {
            self.size = frame.size();
            self.pixels_per_point = output.pixels_per_point;
            self.texture.reset(gpu, self.size);
            self.shapes.clear();
        }
        let textures = &mut output.textures_delta;
        let stale = if textures.set.is_empty() {
            differences(&self.shapes, &output.shapes)
        } else {
            vec![Rect::EVERYTHING]
        };
        for (id, deltas) in textures.set.drain().collect::<Vec<_>>() {
            for delta in &deltas {
                self.egui.update_texture(&gpu.device, &gpu.queue, id, delta);
            }
        }
        self.shapes = std::mem::take(&mut output.shapes);
        let screen = egui::vec2(self.size.x as f32, self.size.y as f32) / self.pixels_per_point;
        self.texture.coverage = coverage::measure(&self.shapes, screen);
        self.redraw(gpu, frame, context, &stale);
        // This frame's commands may still use what egui has freed, so it is released a frame later.
        for id in std::mem::replace(&mut self.freed, textures.free.drain().collect()) {
            self.egui.free_texture(&id);
        }
        &self.texture
    }

    fn redraw(&mut self, gpu: &Gpu, frame: &mut Frame, context: &egui::Context, stale: &[Rect]) {
        let size = self.size;
        let scale = self.pixels_per_point;
        // Rectangles are rounded to whole pixels, so that what is wiped is exactly what is redrawn.
        let screen =
            Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x as f32, size.y as f32));
        let in_pixels = |it: &Rect| {
            Rect::from_min_max((it.min * scale).floor(), (it.max * scale).ceil()).intersect(screen)
        };
        let stale = Vec::from_iter(stale.iter().map(in_pixels).filter(Rect::is_positive));
        if stale.is_empty() {
            return;
        }
        let clipped = stale.iter().map(|pixels| *pixels / scale).flat_map(|points| {
            let touched = self.shapes.iter().filter(move |shape| reach(shape).intersects(points));
            touched.map(move |it| ClippedShape {
                clip_rect: it.clip_rect.intersect(points),
                ..it.clone()
            })
        });
        let wiped = Vec::from_iter(stale.iter().map(|it| {
            let [min, max] = [it.min, it.max].map(|corner| corner.to_vec2() / screen.size());
            [min.x, min.y, max.x, max.y]
        }));
        let meshes = context.tessellate(clipped.collect(), scale);
        let screen = ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: scale };
        // Only paint callbacks, of which there are none, would give command buffers to submit.
        self.egui.update_buffers(&gpu.device, &gpu.queue, &mut frame.encoder, &meshes, &screen);

        let mut pass = self.texture.repaint(gpu, frame, &wiped);
        self.egui.render(&mut pass, &meshes, &screen);
    }
}
