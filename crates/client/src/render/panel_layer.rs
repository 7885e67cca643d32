//! The panels, kept on a texture of their own and redrawn only where they change.
//!
//! egui's shader costs a software renderer more than the whole town does, by the area that it
//! fills, and most of that area is the same from one frame to the next.

use egui::epaint::ClippedShape;
use egui::{FullOutput, Rect};
use egui_wgpu::ScreenDescriptor;
use glam::UVec2;
use wgpu::TextureUsages;

use super::coverage::{Coverage, differences, reach};
use super::finish::{Job, Rectangles, pass_over};
use super::gpu::Gpu;

pub(crate) struct PanelLayer {
    egui: egui_wgpu::Renderer,
    wipe: Rectangles,

    format: wgpu::TextureFormat,
    sheet: Option<Sheet>,
    freed: Vec<egui::TextureId>,
}

/// The layer at one size and scale, and the shapes that are on it.
pub(crate) struct Sheet {
    pub(super) coverage: Coverage,
    fits: (UVec2, f32),
    pub(super) view: wgpu::TextureView,

    shapes: Vec<ClippedShape>,
}

impl PanelLayer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            egui: egui_wgpu::Renderer::new(&gpu.device, format, options),
            wipe: Rectangles::new(gpu, format, Job::Wipe),
            format,
            sheet: None,
            freed: Vec::new(),
        }
    }

    /// Brings the layer up to date with egui's `output`, and returns it.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        size: UVec2,
        context: &egui::Context,
        output: &mut FullOutput,
    ) -> &Sheet {
        let fits = (size, output.pixels_per_point);
        let mut sheet = self
            .sheet
            .take()
            .filter(|sheet| sheet.fits == fits)
            .unwrap_or_else(|| self.blank(gpu, fits));
        let textures = &mut output.textures_delta;
        let stale = if textures.set.is_empty() {
            differences(&sheet.shapes, &output.shapes)
        } else {
            vec![Rect::EVERYTHING]
        };
        for (id, deltas) in textures.set.drain().collect::<Vec<_>>() {
            for delta in &deltas {
                self.egui.update_texture(&gpu.device, &gpu.queue, id, delta);
            }
        }
        sheet.shapes = std::mem::take(&mut output.shapes);
        sheet.coverage =
            Coverage::of(&sheet.shapes, egui::vec2(size.x as f32, size.y as f32) / fits.1);
        self.redraw(gpu, encoder, context, &sheet, &stale);
        // This frame's commands may still use what egui has freed, so it is let go of a frame
        // later.
        for id in std::mem::replace(&mut self.freed, textures.free.drain().collect()) {
            self.egui.free_texture(&id);
        }

        self.sheet.insert(sheet)
    }

    fn blank(&self, gpu: &Gpu, fits: (UVec2, f32)) -> Sheet {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let view =
            gpu.texture(fits.0.into(), self.format, 1, usage).create_view(&Default::default());
        Sheet { coverage: Coverage::default(), fits, view, shapes: Vec::new() }
    }

    fn redraw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        context: &egui::Context,
        sheet: &Sheet,
        stale: &[Rect],
    ) {
        // In whole pixels, so that what is wiped is exactly what is drawn again.
        let (size, scale) = sheet.fits;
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
            let touched = sheet.shapes.iter().filter(move |shape| reach(shape).intersects(points));
            touched.map(move |it| ClippedShape {
                clip_rect: it.clip_rect.intersect(points),
                ..it.clone()
            })
        });
        let share = |it: egui::Pos2| (it.to_vec2() / screen.size()).to_pos2();
        let wiped =
            Vec::from_iter(stale.iter().map(|it| Rect::from_min_max(share(it.min), share(it.max))));
        let meshes = context.tessellate(clipped.collect(), scale);
        let screen = ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: scale };
        // Only paint callbacks, of which there are none, would give command buffers to submit.
        self.egui.update_buffers(&gpu.device, &gpu.queue, encoder, &meshes, &screen);

        let mut pass = pass_over(encoder, &sheet.view).forget_lifetime();
        self.wipe.draw(gpu, &mut pass, &wiped);
        self.egui.render(&mut pass, &meshes, &screen);
    }
}
