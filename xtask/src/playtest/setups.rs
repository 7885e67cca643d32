//! The playtest on other desktops: a dense screen, a French keyboard, old OpenGL, a window manager.

use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::desktop::Desktop;
use super::screen::Screen;
use super::server::SCREEN;

const SEED: u64 = 7;
/// X's number for the key at 6.
const KEYCODE_OF_SIX: &str = "15";
const OPENGL_3_3: [(&str, &str); 3] = [
    ("WGPU_BACKEND", "gl"),
    ("MESA_GL_VERSION_OVERRIDE", "3.3"),
    ("MESA_GLSL_VERSION_OVERRIDE", "330"),
];

pub(super) fn play(desktop: &mut Desktop) -> Result<()> {
    desktop.press("Quit")?;
    desktop.await_exit()?;
    dense_screen(desktop)?;
    french_keyboard_on_old_graphics(desktop)?;
    desktop.replace_server()?;
    window_manager(desktop)?;
    desktop.replace_server()
}

fn dense_screen(desktop: &mut Desktop) -> Result<()> {
    desktop.launch_town(SEED, &[("WINIT_X11_SCALE_FACTOR", "2")])?;
    let screen = desktop.look()?;
    for name in ["Bulldoze", "Taxi", "Menu"] {
        let [x, y] = screen.find(name).context(name)?.map(|it| it * screen.pixels_per_point);
        ensure!(x < SCREEN[0] && y < SCREEN[1], "{name} is off the screen");
    }
    desktop.passed("found the toolbar on a small screen at 200%")?;
    quit(desktop)
}

fn french_keyboard_on_old_graphics(desktop: &mut Desktop) -> Result<()> {
    desktop.run("setxkbmap", &["fr"])?;
    desktop.launch_town(SEED, &OPENGL_3_3)?;
    let [old, new] = [&OPENGL_3_3[..], &[]].map(|variables| desktop.picture(variables));
    let old = old?;
    let new = new?;
    let difference: usize = old.iter().zip(&new).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
    ensure!(difference < new.len(), "OpenGL 3.3 draws another picture than Vulkan does");
    desktop.passed("drew a town with OpenGL 3.3")?;
    desktop.key(KEYCODE_OF_SIX)?;
    let tool = desktop.look()?.tool;
    ensure!(tool == "power plant", "the French 6 took the {tool}");
    desktop.key("F1")?;
    desktop.wait_for("French labels", |screen| screen.find("Key for: Move forward, Z"))?;
    desktop.passed("used and listed the keys of a French keyboard")?;
    quit(desktop)
}

fn window_manager(desktop: &mut Desktop) -> Result<()> {
    let is_full = |screen: &Screen| screen.height() >= SCREEN[1] - 1.0;
    desktop.start_window_manager()?;
    desktop.launch_town(SEED, &[])?;
    desktop.wait_for("a window that fits", |screen| (!is_full(screen)).then_some(()))?;
    desktop.run("wmctrl", &["-x", "-r", "kinstead.kinstead", "-b", "add,fullscreen"])?;
    desktop.wait_for("the full screen", |screen| is_full(screen).then_some(()))?;
    desktop.key("F11")?;
    desktop.wait_for("a window again", |screen| (!is_full(screen)).then_some(()))?;
    desktop.passed("left the window manager's full screen with one F11")?;

    desktop.key("bracketright")?;
    desktop.key("bracketright")?;
    desktop.run("xdotool", &["getactivewindow", "windowminimize", "--sync"])?;
    sleep(Duration::from_secs(1));
    let hidden = desktop.look()?;
    sleep(Duration::from_secs(1));
    ensure!(desktop.look()?.seconds == hidden.seconds, "a minimised window is still drawn");
    desktop.run("wmctrl", &["-x", "-a", "kinstead.kinstead"])?;
    let shown =
        desktop.wait_for("a frame", |it| (it.seconds > hidden.seconds).then_some(it.minute))?;
    // At this speed, six minutes pass in a second, and fewer than two in any one frame.
    ensure!((shown - hidden.minute).0 > 4, "the town stood still while it was minimised");
    desktop.passed("minimised the game, which drew nothing while the town went on")?;
    quit(desktop)
}

fn quit(desktop: &mut Desktop) -> Result<()> {
    desktop.signal("TERM")?;
    desktop.await_end().map(drop)
}
