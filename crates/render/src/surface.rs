//! The surface of a window, which gives a texture for each frame.

use anyhow::{Context, Result};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use wgpu::rwh::HasDisplayHandle;

use crate::gpu::NO_ADAPTER_HELP;
use crate::{Frame, Gpu};

pub struct WindowSurface {
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the surface must be configured before the next frame, even at the same size.
    is_stale: bool,
}

/// A surface's answer when it is asked for a texture.
pub enum NextTexture {
    Ready(SurfaceTexture),
    /// The surface was out of date, and should be asked again at once.
    Retry,
    /// The window is hidden or empty, or the graphics have failed.
    Unavailable,
}

/// The texture of one frame in a window.
pub struct SurfaceTexture(wgpu::SurfaceTexture);

impl WindowSurface {
    /// Opens a graphics device that can draw in `window`.
    pub fn open(
        display: impl HasDisplayHandle + std::fmt::Debug + Send + Sync + 'static,
        window: impl Into<wgpu::SurfaceTarget<'static>>,
    ) -> Result<(Gpu, Self)> {
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = Gpu::instance(descriptor);
        let surface = instance.create_surface(window).context(NO_ADAPTER_HELP)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).context(NO_ADAPTER_HELP)?;
        config.format = gpu.format;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        Ok((gpu, Self { surface, config, is_stale: true }))
    }

    /// `size` is the window's, in pixels.
    pub fn next_texture(&mut self, gpu: &Gpu, size: UVec2) -> NextTexture {
        if size.min_element() == 0 || gpu.fault().is_some() {
            return NextTexture::Unavailable;
        }
        if self.is_stale || size != UVec2::new(self.config.width, self.config.height) {
            self.config.width = size.x;
            self.config.height = size.y;
            self.surface.configure(&gpu.device, &self.config);
            self.is_stale = false;
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture) => {
                return NextTexture::Ready(SurfaceTexture(texture));
            }
            CurrentSurfaceTexture::Suboptimal(texture) => {
                self.is_stale = true;
                return NextTexture::Ready(SurfaceTexture(texture));
            }
            CurrentSurfaceTexture::Outdated => {
                self.is_stale = true;
                return NextTexture::Retry;
            }
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {}
            CurrentSurfaceTexture::Lost => gpu.fail("the window's surface was lost"),
            CurrentSurfaceTexture::Validation => gpu.fail("the driver refused to give a frame"),
        }
        NextTexture::Unavailable
    }
}

impl SurfaceTexture {
    pub fn begin_frame(&self, gpu: &Gpu) -> Frame {
        Frame::begin(gpu, &self.0.texture)
    }

    pub fn present(self, gpu: &Gpu) {
        gpu.queue.present(self.0);
    }
}
