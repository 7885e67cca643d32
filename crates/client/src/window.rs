//! The one winit loop.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use glam::UVec2;
use wgpu::CurrentSurfaceTexture;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::keyboard::NamedKey;
use winit::window::{Fullscreen, Window, WindowId};

use crate::app::App;
use crate::arguments::Arguments;
use crate::frame::Painter;
use crate::intent::{BoardIntent, Intent};
use crate::probe;
use crate::render::{Gpu, NO_ADAPTER_HELP};
use crate::settings::SMALLEST_SCREEN;

const NO_DISPLAY_HELP: &str = "there is no display to open a window on. Kinstead needs a desktop (X11 \
    or Wayland on Linux; on Debian or Ubuntu, install libxcursor1, libxi6, libx11-xcb1 and \
    libxkbcommon-x11-0). With no desktop, use kinstead-cli to run towns, or --screenshot to see one";

pub(crate) fn run(app: App, arguments: &Arguments) -> Result<()> {
    let events = EventLoop::new().ok().context(NO_DISPLAY_HELP)?;
    let mut handler = Handler { app, arguments, screen: None, outcome: Ok(()) };
    events.run_app(&mut handler)?;
    handler.outcome
}

struct Handler<'a> {
    app: App,
    arguments: &'a Arguments,
    screen: Option<Screen>,
    outcome: Result<()>,
}

struct Screen {
    instance: wgpu::Instance,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    input: egui_winit::State,
    painter: Painter,
    probe: Option<PathBuf>,
    window: Arc<Window>,
    /// As it was last asked to be.
    is_full: bool,
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match open_window(events, self.arguments)
            .and_then(|it| Screen::open(events, it, &self.app, self.arguments))
        {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        let _ = screen.input.on_window_event(&screen.window, &event);
        match event {
            WindowEvent::CloseRequested => self.app.obey(Intent::Quit),
            WindowEvent::DroppedFile(path) => {
                self.app.obey(Intent::Board(BoardIntent::Visit(path.to_string_lossy().into())));
            }
            WindowEvent::Resized(_)
            | WindowEvent::ScaleFactorChanged { .. }
            | WindowEvent::Occluded(false) => screen.window.request_redraw(),
            // A playtest has no other way to lose the device.
            WindowEvent::KeyboardInput { event, .. }
                if screen.probe.is_some()
                    && event.logical_key == NamedKey::F12
                    && event.state.is_pressed() =>
            {
                screen.painter.gpu.device.destroy();
                _ = screen.painter.gpu.device.poll(wgpu::PollType::wait_indefinitely());
            }
            WindowEvent::RedrawRequested if screen.painter.gpu.is_lost() => {
                let window = Arc::clone(&screen.window);
                self.screen = None;
                match Screen::open(events, window, &self.app, self.arguments) {
                    Ok(screen) => self.screen = Some(screen),
                    Err(error) => self.fail(events, error),
                }
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = screen.redraw(&mut self.app) {
                    self.fail(events, error);
                }
            }
            _ => {}
        }
        if self.app.has_quit {
            events.exit();
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface and the clipboard must go while the display is still connected.
        self.screen = None;
    }
}

impl Handler<'_> {
    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        if self.app.game.sky.seconds > 0.0 {
            self.app.obey(Intent::Quit);
        }
        self.outcome = Err(error);
        events.exit();
    }
}

fn open_window(events: &ActiveEventLoop, arguments: &Arguments) -> Result<Arc<Window>> {
    let attributes = Window::default_attributes()
        .with_title("Kinstead")
        .with_inner_size(winit::dpi::LogicalSize::new(arguments.size.x, arguments.size.y))
        .with_min_inner_size(winit::dpi::LogicalSize::new(SMALLEST_SCREEN.x, SMALLEST_SCREEN.y));
    Ok(Arc::new(events.create_window(attributes).context(NO_DISPLAY_HELP)?))
}

impl Screen {
    /// Everything that belongs to the graphics device, so that it can be done again if that is lost.
    fn open(
        events: &ActiveEventLoop,
        window: Arc<Window>,
        app: &App,
        arguments: &Arguments,
    ) -> Result<Self> {
        let display = Box::new(events.owned_display_handle());
        let instance = wgpu::Instance::new(
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(display),
        );
        let surface = instance.create_surface(Arc::clone(&window)).context(NO_ADAPTER_HELP)?;
        let gpu = Gpu::open(&instance, Some(&surface))?;

        // A size of nothing makes the first frame configure the surface.
        let mut config = surface.get_default_config(&gpu.adapter, 0, 0).context(NO_ADAPTER_HELP)?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        config.format = egui_wgpu::preferred_framebuffer_format(&formats)?;
        config.present_mode = wgpu::PresentMode::AutoVsync;

        let largest_texture = gpu.device.limits().max_texture_dimension_2d as usize;
        let painter = Painter::new(gpu, config.format, app.tier);
        if arguments.probe.is_some() {
            painter.context.enable_accesskit();
        }
        let scale = Some(window.scale_factor() as f32);
        let input = egui_winit::State::new(
            painter.context.clone(),
            egui::ViewportId::ROOT,
            &window,
            scale,
            None,
            Some(largest_texture),
        );
        window.request_redraw();
        Ok(Self {
            instance,
            surface,
            config,
            input,
            painter,
            probe: arguments.probe.clone(),
            is_full: false,
            window,
        })
    }

    fn redraw(&mut self, app: &mut App) -> Result<()> {
        let size = UVec2::from(<[u32; 2]>::from(self.window.inner_size()));
        if size.min_element() == 0 {
            // Minimised. Being resized again resumes the frames.
            return Ok(());
        }
        if std::mem::replace(&mut self.is_full, app.settings.full_screen) != self.is_full {
            self.window.set_fullscreen(self.is_full.then_some(Fullscreen::Borderless(None)));
        }
        self.window.request_redraw();
        let Some(texture) = self.next_texture(size)? else { return Ok(()) };
        let input = self.input.take_egui_input(&self.window);
        let drawn = self.painter.frame(app, input, &texture.texture);
        self.window.pre_present_notify();
        self.painter.gpu.queue.present(texture);
        if let Some(path) = &self.probe {
            probe::write(path, app, &drawn.platform)?;
        }
        self.input.handle_platform_output(&self.window, drawn.platform);
        Ok(())
    }

    fn next_texture(&mut self, size: UVec2) -> Result<Option<wgpu::SurfaceTexture>> {
        if size != UVec2::new(self.config.width, self.config.height) {
            (self.config.width, self.config.height) = size.into();
            self.surface.configure(&self.painter.gpu.device, &self.config);
        }
        match self.surface.get_current_texture() {
            CurrentSurfaceTexture::Success(texture)
            | CurrentSurfaceTexture::Suboptimal(texture) => return Ok(Some(texture)),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => {
                std::thread::sleep(std::time::Duration::from_millis(50))
            }
            CurrentSurfaceTexture::Outdated => self.config.width = 0,
            CurrentSurfaceTexture::Lost => {
                self.surface = self.instance.create_surface(Arc::clone(&self.window))?;
                self.config.width = 0;
            }
            CurrentSurfaceTexture::Validation if self.painter.gpu.is_lost() => {}
            CurrentSurfaceTexture::Validation => {
                bail!("the graphics driver refused to give a frame")
            }
        }
        Ok(None)
    }
}
