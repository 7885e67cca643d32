//! The one winit loop.

mod layout;
mod opening;
mod screen;
mod state;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow, bail, ensure};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use self::screen::Screen;
use self::state::GameWindow;
use crate::arguments::Arguments;
use crate::console;
use crate::hooks::Hooks;
use crate::intent::{BoardIntent, Intent};
use crate::shutdown::{self, SharedApp, catch_panic};

const NO_DISPLAY_HELP: &str = "there is no display to open a window on. Kinstead needs a desktop (X11 \
    or Wayland on Linux; on Debian or Ubuntu, install libxcursor1, libxi6, libx11-xcb1 and \
    libxkbcommon-x11-0). With no desktop, use kinstead-cli to run towns, or --screenshot to see one";
/// With no frame for so long, the window is out of sight. Wayland gives no other sign of that.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// How often the game is updated while it is out of sight.
const HIDDEN_STEP: Duration = Duration::from_millis(50);
/// Graphics that fail more often than this in [`REBUILD_PERIOD`] are given up.
const MOST_REBUILDS: usize = 3;
const REBUILD_PERIOD: Duration = Duration::from_secs(60);

/// Play is saved before it returns, however the loop ends.
pub(crate) fn run(app: &SharedApp, arguments: &Arguments, hooks: Option<&dyn Hooks>) -> Result<()> {
    let mut handler = Handler {
        app,
        arguments,
        hooks,
        screen: None,
        window: None,
        last_frame: Instant::now(),
        last_update: Instant::now(),
        rebuilds: Vec::new(),
        outcome: Ok(()),
    };
    let ran = catch_panic(|| {
        let events = EventLoop::new().ok().context(NO_DISPLAY_HELP)?;
        // After winit, which must be the first to tell Windows how the program scales.
        shutdown::watch_system(app)?;
        events.run_app(&mut handler).context("the connection to the desktop was lost")
    });
    let outcome = ran.and(handler.outcome);
    match (outcome, app.close()) {
        (Err(error), Err(unsaved)) => Err(anyhow!("{error:#}; and {unsaved:#}")),
        (outcome, saved) => outcome.and(saved),
    }
}

struct Handler<'a> {
    app: &'a SharedApp,
    arguments: &'a Arguments,
    hooks: Option<&'a dyn Hooks>,
    screen: Option<Screen>,
    window: Option<GameWindow>,
    /// When the last frame ended.
    last_frame: Instant,
    /// When the last frame ended, or when the last update without a frame began.
    last_update: Instant,
    /// When the screen has lately been rebuilt.
    rebuilds: Vec<Instant>,
    outcome: Result<()>,
}

impl ApplicationHandler for Handler<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |handler| {
            let window = opening::open(events, handler.arguments.size).context(NO_DISPLAY_HELP)?;
            handler.window = Some(GameWindow::new(window));
            handler.read_layout();
            handler.build_screen(events)
        });
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.attempt(events, |handler| handler.handle(event));
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.attempt(events, |handler| {
            handler.rebuild_failed_screen(events)?;
            events.set_control_flow(ControlFlow::WaitUntil(handler.run_while_hidden()));
            Ok(())
        });
    }

    /// After Cmd-Q or logging out, macOS ends the program as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Err(error) = self.app.close()
            && let Err(cause) = std::mem::replace(&mut self.outcome, Err(error))
        {
            console::report(&cause);
        }
        // The surface and the clipboard must go while the display is still connected.
        self.screen = None;
        self.window = None;
    }
}

impl Handler<'_> {
    /// An error or a panic ends the loop, unless failed graphics explain it.
    fn attempt(&mut self, events: &ActiveEventLoop, step: impl FnOnce(&mut Self) -> Result<()>) {
        if events.exiting() {
            return;
        }
        match catch_panic(|| step(self)) {
            Ok(()) if self.app.with(|app| app.has_quit) => events.exit(),
            Ok(()) => {}
            Err(_) if self.graphics_fault().is_some() => {}
            Err(error) => {
                self.outcome = Err(error);
                events.exit();
            }
        }
    }

    fn handle(&mut self, event: WindowEvent) -> Result<()> {
        let (Some(window), Some(screen)) = (&mut self.window, &mut self.screen) else {
            return Ok(());
        };
        _ = screen.input.on_window_event(&window.inner, &event);
        match event {
            WindowEvent::CloseRequested => self.app.with(|app| app.handle_intent(Intent::Quit)),
            WindowEvent::Destroyed => bail!("the desktop destroyed the window"),
            WindowEvent::DroppedFile(path) => {
                let visit = Intent::Board(BoardIntent::Visit(path.to_string_lossy().into()));
                self.app.with(|app| app.handle_intent(visit));
            }
            WindowEvent::Occluded(is_covered) => {
                window.is_covered = is_covered;
                window.inner.request_redraw();
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                window.inner.request_redraw();
            }
            WindowEvent::Focused(true) => self.read_layout(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                self.app.with(|app| {
                    layout::learn(&mut app.key_labels, &event);
                    if let Some(hooks) = self.hooks {
                        hooks.on_key(&event, &screen.painter.gpu);
                    }
                });
            }
            WindowEvent::RedrawRequested if !window.is_hidden() => {
                window.sync_full_screen(self.app);
                if screen.redraw(self.app, self.hooks)? {
                    self.last_frame = Instant::now();
                    self.last_update = self.last_frame;
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn read_layout(&self) {
        if let Some(labels) = self.window.as_ref().and_then(layout::read) {
            self.app.with(|app| app.key_labels = labels);
        }
    }

    fn build_screen(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(window) = &self.window else { return Ok(()) };
        let tier = self.app.with(|app| app.tier);
        self.screen = Some(Screen::open(events, &window.inner, tier, self.hooks)?);
        self.last_frame = Instant::now();
        Ok(())
    }

    fn graphics_fault(&self) -> Option<&str> {
        self.screen.as_ref()?.painter.gpu.fault()
    }

    fn rebuild_failed_screen(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some(fault) = self.graphics_fault().map(str::to_owned) else { return Ok(()) };
        // A window can have only one surface at a time.
        self.screen = None;
        self.rebuilds.retain(|then| then.elapsed() < REBUILD_PERIOD);
        ensure!(self.rebuilds.len() < MOST_REBUILDS, "the graphics keep failing: {fault}");
        self.rebuilds.push(Instant::now());
        self.build_screen(events).with_context(|| format!("the graphics failed ({fault})"))
    }

    /// Lets time pass while no frames are drawn, and returns when to look again.
    fn run_while_hidden(&mut self) -> Instant {
        let now = Instant::now();
        let due = (self.last_frame + LONGEST_GAP).max(self.last_update + HIDDEN_STEP);
        if now < due {
            return due;
        }
        let seconds = (now - self.last_update).as_secs_f32();
        self.last_update = now;
        self.app.with(|app| app.update_hidden(seconds));
        if let Some(window) = self.window.as_ref().filter(|window| !window.is_hidden()) {
            window.inner.request_redraw();
        }
        now + HIDDEN_STEP
    }
}
