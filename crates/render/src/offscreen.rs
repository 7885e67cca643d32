//! A texture to draw frames on with no display.

use anyhow::Result;
use glam::UVec2;

use crate::{Frame, Gpu};

pub struct OffscreenTarget(wgpu::Texture);

impl OffscreenTarget {
    /// Opens a graphics device, and makes a target of `size` pixels on it.
    pub fn open(size: UVec2) -> Result<(Gpu, Self)> {
        let descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let gpu = Gpu::open(&Gpu::instance(descriptor), None)?;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture(size.into(), gpu.format, 1, usage);
        Ok((gpu, Self(texture)))
    }

    pub fn begin_frame(&self, gpu: &Gpu) -> Frame {
        Frame::begin(gpu, &self.0)
    }

    /// The size in pixels.
    pub fn size(&self) -> UVec2 {
        UVec2::new(self.0.width(), self.0.height())
    }

    /// Returns the last frame as RGBA, row by row.
    pub fn read_pixels(&self, gpu: &Gpu) -> Result<Vec<[u8; 4]>> {
        let [width, height] = self.size().to_array();
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.buffer((stride * height) as usize, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.0.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.0.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows up when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.wait_until_idle()?;
        let mapped = buffer.get_mapped_range(..)?;
        let rows = mapped.chunks(stride as usize).map(|row| &row.as_chunks().0[..width as usize]);
        Ok(rows.flatten().copied().collect())
    }
}
