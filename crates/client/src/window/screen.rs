//! Everything that belongs to the graphics device, so that it can be made again if that fails.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::arguments::Arguments;
use crate::frame::Painter;
use crate::probe;
use crate::render::{Gpu, NO_ADAPTER_HELP, Tier};
use crate::shutdown::SharedApp;

pub(super) struct Screen {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the surface must be configured before the next frame, even at the same size.
    is_stale: bool,
    pub(super) input: egui_winit::State,
    pub(super) painter: Painter,
    probe: Option<PathBuf>,
    window: Arc<Window>,
}

impl Screen {
    pub(super) fn open(
        events: &ActiveEventLoop,
        window: &Arc<Window>,
        tier: Option<Tier>,
        arguments: &Arguments,
    ) -> Result<Self> {
        let display = Box::new(events.owned_display_handle());
        let instance =
            Gpu::instance(wgpu::InstanceDescriptor::new_with_display_handle_from_env(display));
        let surface = instance.create_surface(Arc::clone(window)).context(NO_ADAPTER_HELP)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;

        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).context(NO_ADAPTER_HELP)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = egui_wgpu::preferred_framebuffer_format(&formats)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let largest_texture = gpu.device.limits().max_texture_dimension_2d as usize;
        let painter = Painter::new(gpu, config.format, tier);
        if arguments.probe.is_some() {
            painter.context.enable_accesskit();
        }
        let mut input = egui_winit::State::new(
            painter.context.clone(),
            egui::ViewportId::ROOT,
            window,
            Some(window.scale_factor() as f32),
            None,
            Some(largest_texture),
        );
        // A window that has the focus already gets no event to say so, and egui would draw no caret.
        input.egui_input_mut().focused = window.has_focus();
        window.request_redraw();
        Ok(Self {
            surface,
            config,
            is_stale: true,
            input,
            painter,
            probe: arguments.probe.clone(),
            window: Arc::clone(window),
        })
    }

    /// Returns whether there was a frame to draw on.
    pub(super) fn redraw(&mut self, app: &SharedApp) -> Result<bool> {
        let Some(texture) = self.next_texture() else { return Ok(false) };
        self.window.request_redraw();
        let input = self.input.take_egui_input(&self.window);
        let drawn = app.with(|app| self.painter.frame(app, input, &texture.texture));
        self.window.pre_present_notify();
        self.painter.gpu.queue.present(texture);
        if let Some(path) = &self.probe {
            app.with(|app| probe::write(path, app, &self.painter.context, &drawn.platform))?;
        }
        self.input.handle_platform_output(&self.window, drawn.platform);
        Ok(true)
    }

    fn next_texture(&mut self) -> Option<wgpu::SurfaceTexture> {
        let gpu = &self.painter.gpu;
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        if size.min_element() == 0 || gpu.fault().is_some() {
            return None;
        }
        if self.is_stale || size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&gpu.device, &self.config);
            self.is_stale = false;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => return Some(texture),
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.is_stale = true;
                return Some(texture);
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Outdated => {
                self.is_stale = true;
                self.window.request_redraw();
            }
            CurrentSurfaceTexture::Lost => gpu.fail("the window's surface was lost"),
            CurrentSurfaceTexture::Validation => gpu.fail("the driver refused to give a frame"),
        }
        None
    }
}
