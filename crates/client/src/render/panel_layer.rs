//! The panels, kept on a texture of their own and redrawn only where they change.
//!
//! egui's shader costs a software renderer more than the whole town does, by the area that it
//! fills, and most of that area is the same from one frame to the next.

use egui::epaint::ClippedShape;
use egui::{FullOutput, Rect};
use egui_wgpu::ScreenDescriptor;
use glam::UVec2;
use wgpu::TextureUsages;

use super::finish::{over_the_screen, pass_over};
use super::gpu::Gpu;

pub(crate) struct PanelLayer {
    egui: egui_wgpu::Renderer,
    wipe: wgpu::RenderPipeline,

    format: wgpu::TextureFormat,
    sheet: Option<Sheet>,
    freed: Vec<egui::TextureId>,
}

/// The layer at one size and scale, and the shapes that are on it.
struct Sheet {
    fits: (UVec2, f32),
    view: wgpu::TextureView,

    shapes: Vec<ClippedShape>,
}

impl PanelLayer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        let options = egui_wgpu::RendererOptions { dithering: false, ..Default::default() };
        Self {
            egui: egui_wgpu::Renderer::new(&gpu.device, format, options),
            wipe: over_the_screen(gpu, format, "wipe", false),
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
    ) -> &wgpu::TextureView {
        let fits = (size, output.pixels_per_point);
        let mut sheet = self
            .sheet
            .take()
            .filter(|sheet| sheet.fits == fits)
            .unwrap_or_else(|| self.blank(gpu, fits));
        let textures = &mut output.textures_delta;
        let stale = if textures.set.is_empty() {
            difference(&sheet.shapes, &output.shapes)
        } else {
            Rect::EVERYTHING
        };
        for (id, deltas) in textures.set.drain().collect::<Vec<_>>() {
            deltas
                .iter()
                .for_each(|delta| self.egui.update_texture(&gpu.device, &gpu.queue, id, delta));
        }
        sheet.shapes = std::mem::take(&mut output.shapes);
        self.redraw(gpu, encoder, context, &sheet, stale);
        // This frame's commands may still use what egui has freed, so it is let go of a frame
        // later.
        for id in std::mem::replace(&mut self.freed, textures.free.drain().collect()) {
            self.egui.free_texture(&id);
        }

        &self.sheet.insert(sheet).view
    }

    fn blank(&self, gpu: &Gpu, fits: (UVec2, f32)) -> Sheet {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
        let view =
            gpu.texture(fits.0.into(), self.format, 1, usage).create_view(&Default::default());
        Sheet { fits, view, shapes: Vec::new() }
    }

    fn redraw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        context: &egui::Context,
        sheet: &Sheet,
        stale: Rect,
    ) {
        // In whole pixels, so that what is wiped is exactly what is drawn again.
        let (size, scale) = sheet.fits;
        let screen =
            Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(size.x as f32, size.y as f32));
        let pixels = Rect::from_min_max((stale.min * scale).floor(), (stale.max * scale).ceil())
            .intersect(screen);
        if !pixels.is_positive() {
            return;
        }
        let touched = sheet.shapes.iter().filter(|shape| reach(shape).intersects(pixels / scale));
        let clipped = touched.map(|it| ClippedShape {
            clip_rect: it.clip_rect.intersect(pixels / scale),
            ..it.clone()
        });
        let meshes = context.tessellate(clipped.collect(), scale);
        let screen = ScreenDescriptor { size_in_pixels: size.into(), pixels_per_point: scale };
        // Only paint callbacks, of which there are none, would give command buffers to submit.
        self.egui.update_buffers(&gpu.device, &gpu.queue, encoder, &meshes, &screen);

        let mut pass = pass_over(encoder, &sheet.view).forget_lifetime();
        pass.set_scissor_rect(
            pixels.min.x as u32,
            pixels.min.y as u32,
            pixels.width() as u32,
            pixels.height() as u32,
        );
        pass.set_pipeline(&self.wipe);
        pass.draw(0..3, 0..1);
        self.egui.render(&mut pass, &meshes, &screen);
    }
}

/// A rectangle outside which two lists of shapes paint the same.
fn difference(old: &[ClippedShape], new: &[ClippedShape]) -> Rect {
    let same_end =
        old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (old, new) = (&old[..old.len() - same_end], &new[..new.len() - same_end]);
    let pairs = (0..old.len().max(new.len())).map(|at| [old.get(at), new.get(at)]);
    pairs
        .filter(|[old, new]| old != new)
        .flatten()
        .flatten()
        .map(reach)
        .fold(Rect::NOTHING, Rect::union)
}

/// Everywhere that a shape may paint, its feathered edge included.
fn reach(clipped: &ClippedShape) -> Rect {
    let bounds = clipped.transform_after_tessellation * clipped.shape.visual_bounding_rect();
    let reach = bounds.expand(2.0).intersect(clipped.clip_rect);
    if reach.is_positive() { reach } else { Rect::NOTHING }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, Shape, pos2};

    use super::*;

    #[test]
    fn only_shapes_that_moved_came_or_went_are_stale() {
        let dot = |x| {
            ClippedShape::new(
                Rect::EVERYTHING,
                Shape::circle_filled(pos2(x, 0.0), 1.0, Color32::RED),
            )
        };
        let stale = |old: &[f32], new: &[f32]| {
            let [old, new] =
                [old, new].map(|list| list.iter().copied().map(dot).collect::<Vec<_>>());
            [0.0, 50.0, 60.0, 100.0].map(|x| difference(&old, &new).contains(pos2(x, 0.0)))
        };
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 50.0, 100.0]), [false; 4]);
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 60.0, 100.0]), [false, true, true, false]);
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 100.0]), [false, true, false, false]);
    }
}
