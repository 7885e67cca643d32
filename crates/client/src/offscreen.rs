//! Real frames with no display.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_sim::Output;
use kinstead_sim::files::PNG;

use crate::app::App;
use crate::arguments::Arguments;
use crate::frame::{Drawn, Painter};
use crate::render::Gpu;
use crate::views::View;

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Panels take a few frames to find their sizes.
const FRAMES_TO_SETTLE: u32 = 9;
/// Each frame stands for this long, however long it takes to draw.
const FRAME_SECONDS: f64 = 1.0 / 30.0;

pub(crate) fn screenshot(mut app: App, arguments: &Arguments, path: &Path) -> Result<()> {
    let (output, failure) =
        (Output::new(path, arguments.force), || format!("cannot write {}", path.display()));
    output.check(PNG).with_context(failure)?;
    let mut canvas = Canvas::open(arguments)?;
    arguments.view.unwrap_or(View::Town).stage(&mut app);
    canvas.settle(&mut app)?;
    output.write(PNG, &canvas.to_png()?).with_context(failure)
}

pub(crate) struct Canvas {
    pub(crate) painter: Painter,
    texture: wgpu::Texture,
    time: f64,
}

impl Canvas {
    pub(crate) fn open(arguments: &Arguments) -> Result<Self> {
        let instance =
            Gpu::instance(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let gpu = Gpu::open(&instance, None)?;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture(arguments.size.into(), FORMAT, 1, usage);
        let painter = Painter::new(gpu, FORMAT, arguments.tier);
        painter.context.all_styles_mut(|style| style.animation_time = 0.0);
        Ok(Self { painter, texture, time: 0.0 })
    }

    pub(crate) fn settle(&mut self, app: &mut App) -> Result<()> {
        self.frame(app)?;
        while !self.painter.world.is_whole() {
            self.painter.prepare(app);
        }
        (1..FRAMES_TO_SETTLE).try_for_each(|_| self.frame(app).map(drop))
    }

    /// Returns once the GPU has finished the frame.
    pub(crate) fn frame(&mut self, app: &mut App) -> Result<Drawn> {
        self.time += FRAME_SECONDS;
        let size = egui::vec2(self.texture.width() as f32, self.texture.height() as f32);
        let screen_rect = Some(egui::Rect::from_min_size(
            egui::Pos2::ZERO,
            size / self.painter.context.zoom_factor(),
        ));
        let input = egui::RawInput { screen_rect, time: Some(self.time), ..Default::default() };
        let drawn = self.painter.frame(app, input, &self.texture);
        self.painter.gpu.check()?;
        self.painter.gpu.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(drawn)
    }

    fn to_png(&self) -> Result<Vec<u8>> {
        let (gpu, width, height) = (&self.painter.gpu, self.texture.width(), self.texture.height());
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = gpu.buffer((stride * height) as usize, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        encoder.copy_texture_to_buffer(
            self.texture.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
            self.texture.size(),
        );
        gpu.queue.submit([encoder.finish()]);
        // A failure to map shows up when the range is asked for.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        gpu.device.poll(wgpu::PollType::wait_indefinitely())?;

        let mapped = buffer.get_mapped_range(..)?;
        let rows = mapped.chunks(stride as usize).map(|row| &row.as_chunks().0[..width as usize]);
        crate::picture::to_png([width, height], rows.flatten().copied())
    }
}
