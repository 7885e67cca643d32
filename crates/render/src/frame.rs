//! A frame while it is being drawn.

use glam::UVec2;

use crate::Gpu;

/// The texture that a frame goes on, and the commands recorded for it so far.
pub struct Frame {
    pub encoder: wgpu::CommandEncoder,
    pub(crate) view: wgpu::TextureView,
}

impl Frame {
    pub(crate) fn begin(gpu: &Gpu, target: &wgpu::Texture) -> Self {
        Self {
            encoder: gpu.device.create_command_encoder(&Default::default()),
            view: target.create_view(&Default::default()),
        }
    }

    /// The size in pixels.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.view.texture().width(), self.view.texture().height())
    }
}
