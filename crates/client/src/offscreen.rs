//! Real frames with no display.

use std::path::Path;

use anyhow::{Context, Result};
use kinstead_render::OffscreenTarget;
use kinstead_session::files::PNG;
use kinstead_sim::OutputPath;

use crate::app::App;
use crate::arguments::Arguments;
use crate::painter::{FrameOutput, FramePainter};
use crate::views::View;

/// Panels take a few frames to find their sizes.
const FRAMES_TO_SETTLE: u32 = 9;
/// Each frame stands for this long, however long it takes to draw.
const FRAME_SECONDS: f64 = 1.0 / 30.0;

pub(crate) fn screenshot(mut app: App, arguments: &Arguments, path: &Path) -> Result<()> {
    let output = OutputPath::new(path, arguments.force);
    let failure = || format!("cannot write {}", path.display());
    output.check(PNG).with_context(failure)?;
    let mut canvas = OffscreenPainter::open(arguments)?;
    arguments.view.unwrap_or(View::Town).stage(&mut app);
    canvas.settle(&mut app)?;
    output.write(PNG, &canvas.to_png()?).with_context(failure)
}

pub(crate) struct OffscreenPainter {
    pub(crate) painter: FramePainter,
    target: OffscreenTarget,
    time: f64,
}

impl OffscreenPainter {
    pub(crate) fn open(arguments: &Arguments) -> Result<Self> {
        let (gpu, target) = OffscreenTarget::open(arguments.size)?;
        let painter = FramePainter::new(gpu, arguments.tier);
        painter.context.all_styles_mut(|style| style.animation_time = 0.0);
        Ok(Self { painter, target, time: 0.0 })
    }

    pub(crate) fn settle(&mut self, app: &mut App) -> Result<()> {
        app.game.session.run_street(0);
        self.frame(app)?;
        while !self.painter.renderer.is_complete() {
            self.painter.prepare(app);
        }
        (1..FRAMES_TO_SETTLE).try_for_each(|_| self.frame(app).map(drop))
    }

    /// Returns once the GPU has finished the frame.
    pub(crate) fn frame(&mut self, app: &mut App) -> Result<FrameOutput> {
        self.time += FRAME_SECONDS;
        let size = egui::Vec2::from(self.target.size().as_vec2().to_array());
        let screen_rect = Some(egui::Rect::from_min_size(
            egui::Pos2::ZERO,
            size / self.painter.context.zoom_factor(),
        ));
        let input = egui::RawInput { screen_rect, time: Some(self.time), ..Default::default() };
        let frame = self.target.begin_frame(&self.painter.gpu);
        let drawn = self.painter.frame(app, input, frame);
        self.painter.gpu.check()?;
        self.painter.gpu.wait_until_idle()?;
        Ok(drawn)
    }

    fn to_png(&self) -> Result<Vec<u8>> {
        let pixels = self.target.read_pixels(&self.painter.gpu)?;
        crate::picture::to_png(self.target.size().into(), pixels.into_iter())
    }
}
