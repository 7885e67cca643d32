//! Everything that belongs to the graphics device, so that it can be made again if that fails.

use std::sync::Arc;

use anyhow::Result;
use glam::UVec2;
use kinstead_render::{NextTexture, Tier, WindowSurface};
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::hooks::{FrameReport, Hooks};
use crate::painter::FramePainter;
use crate::shutdown::SharedApp;

pub(super) struct Screen {
    surface: WindowSurface,
    pub(super) input: egui_winit::State,
    pub(super) painter: FramePainter,

    window: Arc<Window>,
}

impl Screen {
    pub(super) fn open(
        events: &ActiveEventLoop,
        window: &Arc<Window>,
        tier: Option<Tier>,
        hooks: Option<&dyn Hooks>,
    ) -> Result<Self> {
        let (gpu, surface) =
            WindowSurface::open(events.owned_display_handle(), Arc::clone(window))?;
        let largest_texture = gpu.largest_texture();
        let painter = FramePainter::new(gpu, tier);
        if let Some(hooks) = hooks {
            hooks.on_open(&painter.context);
        }
        let mut input = egui_winit::State::new(
            painter.context.clone(),
            egui::ViewportId::ROOT,
            window,
            Some(window.scale_factor() as f32),
            None,
            Some(largest_texture),
        );
        // A window that has the focus already gets no event to say so, and egui would draw no
        // caret.
        input.egui_input_mut().focused = window.has_focus();
        window.request_redraw();
        Ok(Self { surface, input, painter, window: Arc::clone(window) })
    }

    /// Returns whether there was a frame to draw on.
    pub(super) fn redraw(&mut self, app: &SharedApp, hooks: Option<&dyn Hooks>) -> Result<bool> {
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        let texture = match self.surface.next_texture(&self.painter.gpu, size) {
            NextTexture::Ready(texture) => texture,
            NextTexture::Retry => {
                self.window.request_redraw();
                return Ok(false);
            }
            NextTexture::Unavailable => return Ok(false),
        };
        self.window.request_redraw();
        let input = self.input.take_egui_input(&self.window);
        let frame = texture.begin_frame(&self.painter.gpu);
        let drawn = app.with(|app| self.painter.frame(app, input, frame));
        self.window.pre_present_notify();
        texture.present(&self.painter.gpu);
        if let Some(hooks) = hooks {
            let context = &self.painter.context;
            app.with(|app| hooks.on_frame(&FrameReport::new(app, context, &drawn.platform)))?;
        }
        self.input.handle_platform_output(&self.window, drawn.platform);
        Ok(true)
    }
}
