//! Real frames with no display: screenshots, and the benchmarks of frames and of building.

use std::num::NonZeroU32;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kinstead_sim::taxi::Pilot;
use kinstead_sim::{Zone, write_file};

use crate::app::App;
use crate::arguments::Arguments;
use crate::camera::Camera;
use crate::clock::Speed;
use crate::frame::{Drawn, Painter};
use crate::intent::Intent;
use crate::render::Gpu;
use crate::tools::{Stroke, Tool};
use crate::views::{self, View};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// Panels take a few frames to find their sizes.
const FRAMES_TO_SETTLE: u32 = 9;
/// Each frame stands for this long, however long it takes to draw.
const FRAME_SECONDS: f64 = 1.0 / 30.0;

pub(crate) fn screenshot(mut app: App, arguments: &Arguments, path: &Path) -> Result<()> {
    let mut canvas = Canvas::open(arguments)?;
    arguments.view.unwrap_or(View::Town).stage(&mut app);
    canvas.settle(&mut app)?;
    write_file(path, &canvas.to_png()?).with_context(|| format!("cannot write {}", path.display()))
}

pub(crate) fn bench(mut app: App, arguments: &Arguments, frames: NonZeroU32) -> Result<()> {
    let mut canvas = Canvas::open(arguments)?;
    if let Some(view) = arguments.view {
        view.stage(&mut app);
    } else {
        View::Person.stage_now(&mut app);
        (app.game.camera, app.game.watched) =
            (Camera::new(app.game.world.map().size().into()), None);
    }
    let (mut milliseconds, mut draw_calls, mut pilot) = (Vec::new(), 0, Pilot::default());
    canvas.settle(&mut app)?;
    for frame in 0..frames.get() {
        app.game.camera.pan(glam::Vec2::from_angle(frame as f32 * 0.02) * 0.006);
        app.game.taxi.iter_mut().for_each(|seat| seat.take_advice(&mut pilot));
        let start = Instant::now();
        draw_calls = draw_calls.max(canvas.frame(&mut app)?.world_draw_calls);
        milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    }
    milliseconds.sort_by(f64::total_cmp);

    let figures = serde_json::json!({
        "adapter": canvas.painter.gpu.adapter.get_info().name,
        "tier": canvas.painter.world.quality.tier().name(),
        "render_scale": (f64::from(canvas.painter.world.quality.scale()) * 1e3).round() / 1e3,
        "world_draw_calls": draw_calls,
        "movers": app.game.movers.len(),
        "ms_median": percentile(&milliseconds, 50),
        "ms_p99": percentile(&milliseconds, 99),
    });
    println!("{figures}");
    Ok(())
}

/// Times each stroke of one tile from the click until the map, the mesh and the ground's textures
/// are up to date.
pub(crate) fn bench_builds(mut app: App, arguments: &Arguments, builds: NonZeroU32) -> Result<()> {
    let mut canvas = Canvas::open(arguments)?;
    let mut figures = serde_json::json!({ "map_size": app.game.world.map().size() });
    app.obey(Intent::Pace(Speed::Paused));
    canvas.settle(&mut app)?;
    let tools = [Tool::ROAD, Tool::zone(Zone::Workshops), Tool::PARK, Tool::PLANT, Tool::Home];
    for tool in tools {
        app.obey(Intent::Take(tool));
        let (at, mut milliseconds) =
            (views::free_lot(&app).context("there is no free lot")?, Vec::new());
        app.obey(Intent::LookAt(crate::art::middle(at)));
        app.game.come_to_rest();
        for _ in 0..builds.get() {
            canvas.frame(&mut app)?;
            let start = Instant::now();
            app.obey(Intent::Stroke(Stroke { from: at, to: at }));
            canvas.painter.prepare(&app);
            milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
            ensure!(app.game.retrace(true), "nothing was built");
        }
        milliseconds.sort_by(f64::total_cmp);
        figures[app.game.tools.product()] = serde_json::json!({ "ms_median": percentile(&milliseconds, 50), "ms_p99": percentile(&milliseconds, 99) });
    }
    println!("{figures}");
    Ok(())
}

fn percentile(sorted: &[f64], percent: usize) -> f64 {
    (sorted[sorted.len() * percent / 100] * 10.0).round() / 10.0
}

struct Canvas {
    painter: Painter,
    texture: wgpu::Texture,
    time: f64,
}

impl Canvas {
    fn open(arguments: &Arguments) -> Result<Self> {
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
        let gpu = Gpu::open(&instance, None)?;
        let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
        let texture = gpu.texture(arguments.size.into(), FORMAT, 1, usage);
        let painter = Painter::new(gpu, FORMAT, arguments.tier);
        painter.context.all_styles_mut(|style| style.animation_time = 0.0);
        Ok(Self { painter, texture, time: 0.0 })
    }

    fn settle(&mut self, app: &mut App) -> Result<()> {
        self.frame(app)?;
        while !self.painter.world.is_whole() {
            self.painter.prepare(app);
        }
        (1..FRAMES_TO_SETTLE).try_for_each(|_| self.frame(app).map(drop))
    }

    /// Returns once the GPU has finished the frame.
    fn frame(&mut self, app: &mut App) -> Result<Drawn> {
        self.time += FRAME_SECONDS;
        let size = egui::vec2(self.texture.width() as f32, self.texture.height() as f32);
        let screen_rect = Some(egui::Rect::from_min_size(
            egui::Pos2::ZERO,
            size / self.painter.context.zoom_factor(),
        ));
        let input = egui::RawInput { screen_rect, time: Some(self.time), ..Default::default() };
        let drawn = self.painter.frame(app, input, &self.texture);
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
