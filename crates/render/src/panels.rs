//! The picture that is laid over the world. Whoever owns the panels paints it.

use glam::UVec2;
use wgpu::TextureUsages;

use crate::compositor::{RectangleMode, Rectangles, pass_over};
use crate::{Frame, Gpu};

/// A rectangle's left, top, right and bottom edges, as shares of the screen.
pub type ScreenRect = [f32; 4];

/// Where the panels are. The rectangles of each list do not overlap.
#[derive(Default)]
pub struct Coverage {
    /// The parts of the screen that have anything painted on them.
    pub touched: Vec<ScreenRect>,
    /// The parts where none of the world shows through.
    pub hidden: Vec<ScreenRect>,
    /// The parts that are not hidden.
    pub open: Vec<ScreenRect>,
}

/// A texture with premultiplied alpha, which keeps its pixels from one frame to the next.
pub struct PanelTexture {
    pub coverage: Coverage,
    pub(crate) view: wgpu::TextureView,
    wipe: Rectangles,
}

impl PanelTexture {
    pub fn new(gpu: &Gpu) -> Self {
        Self {
            coverage: Coverage::default(),
            view: blank(gpu, UVec2::ONE),
            wipe: Rectangles::new(gpu, gpu.format, RectangleMode::Wipe),
        }
    }

    /// Replaces the texture with a clear one of `size` pixels.
    pub fn reset(&mut self, gpu: &Gpu, size: UVec2) {
        self.view = blank(gpu, size);
    }

    /// Clears the `stale` rectangles, and returns a pass in which to paint them again.
    pub fn repaint(
        &mut self,
        gpu: &Gpu,
        frame: &mut Frame,
        stale: &[ScreenRect],
    ) -> wgpu::RenderPass<'static> {
        let mut pass = pass_over(&mut frame.encoder, &self.view).forget_lifetime();
        self.wipe.draw(gpu, &mut pass, stale);
        pass
    }
}

fn blank(gpu: &Gpu, size: UVec2) -> wgpu::TextureView {
    let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING;
    gpu.texture(size.into(), gpu.format, 1, usage).create_view(&Default::default())
}
