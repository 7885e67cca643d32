//! A private X display with the game on it, and a hand to work it.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::{Cell, Minute, PersonId, Span, Tile};
use serde::Deserialize;
use tempfile::TempDir;

use crate::programs;

const POLL: Duration = Duration::from_millis(20);
/// A minute of polling, which a skip on a slow machine may need for each month.
const PATIENCE: u32 = 3000;
const INSPECTOR_EDGE: f32 = 900.0;
const NEEDS: &str = "the playtest needs Xvfb and xdotool (Debian: xvfb, xdotool)";

/// What the game says is on its screen.
#[derive(Debug, Deserialize)]
pub(super) struct Screen {
    seconds: f32,
    widgets: Vec<Widget>,
    pub(super) minute: Minute,
    pub(super) movers: Vec<Walker>,
    pub(super) buses: Vec<[f32; 2]>,
    pub(super) tiles: Vec<Spot>,
    cells: Vec<Square>,
    pub(super) taxi: Option<Dials>,
}

/// What a driver can see: the speed, the radians to the right that the route lies near and further
/// ahead, and how far it has to go.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(super) struct Dials {
    pub(super) speed: f32,
    pub(super) turns: [f32; 2],
    pub(super) to_go: f32,
}

#[derive(Debug, Deserialize)]
struct Widget {
    text: String,
    at: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub(super) struct Walker {
    pub(super) person: PersonId,
    pub(super) at: [f32; 2],
}

#[derive(Debug, Deserialize)]
pub(super) struct Spot {
    pub(super) tile: Tile,
    pub(super) at: [f32; 2],
}

#[derive(Debug, Deserialize)]
struct Square {
    cell: Cell,
    at: [f32; 2],
}

impl Screen {
    pub(super) fn tile(&self, tile: Tile) -> Option<[f32; 2]> {
        self.tiles.iter().find(|it| it.tile == tile).map(|it| it.at)
    }

    /// The middle of a cell of the open building's floor.
    pub(super) fn cell(&self, cell: Cell) -> Option<[f32; 2]> {
        self.cells.iter().find(|it| it.cell == cell).map(|it| it.at)
    }

    /// The number after a name in some widget's text, as in "Hunger 42".
    pub(super) fn number(&self, name: &str) -> Option<f32> {
        self.widgets.iter().find_map(|it| it.text.strip_prefix(name)?.trim().parse().ok())
    }

    /// Of several widgets with this text, the highest, and one in the inspector before any other.
    pub(super) fn find(&self, text: &str) -> Option<[f32; 2]> {
        let found =
            self.widgets.iter().filter(|widget| widget.text == text).map(|widget| widget.at);
        found.min_by_key(|[x, y]| (*x < INSPECTOR_EDGE, *y as i32))
    }

    pub(super) fn find_containing(&self, text: &str) -> Option<[f32; 2]> {
        self.widgets.iter().find(|widget| widget.text.contains(text)).map(|widget| widget.at)
    }
}

/// A process that does not outlive the playtest.
struct Leashed(Child);

impl Drop for Leashed {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub(super) struct Desktop {
    game: Option<Leashed>,
    _server: Leashed,
    display: String,
    program: PathBuf,
    home: TempDir,
    tier: String,
    shots: Option<PathBuf>,
    steps: u32,
}

impl Desktop {
    pub(super) fn start(tier: &str, shots: Option<PathBuf>) -> Result<Self> {
        let program = programs::build("kinstead")?;
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x720x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server =
            Leashed(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().context(NEEDS)?);
        let number = BufReader::new(server.0.stdout.take().context(NEEDS)?)
            .lines()
            .next()
            .context("Xvfb did not start")??;
        let (display, home) = (format!(":{number}"), tempfile::tempdir()?);
        Ok(Self {
            game: None,
            _server: server,
            display,
            program,
            home,
            tier: tier.into(),
            shots,
            steps: 0,
        })
    }

    pub(super) fn home(&self) -> &Path {
        self.home.path()
    }

    pub(super) fn saves(&self) -> PathBuf {
        self.home.path().join("kinstead/saves")
    }

    /// Any game that is running is killed.
    pub(super) fn launch(&mut self) -> Result<()> {
        self.game = None;
        let probe = self.home.path().join("screen.json");
        std::fs::write(&probe, "")?;
        let mut game = Command::new(&self.program);
        game.args(["--tier", &self.tier, "--probe"]).arg(probe).env_remove("WAYLAND_DISPLAY");
        game.env("DISPLAY", &self.display)
            .env("XDG_DATA_HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        self.game = Some(Leashed(game.env("WINIT_X11_SCALE_FACTOR", "1").spawn()?));
        self.look()?;
        // With no window manager, nothing else would give it the keyboard.
        self.hand("search --sync --name Kinstead windowmove 0 0 windowfocus")
    }

    /// Polls each new frame until `wanted` finds something in it.
    pub(super) fn wait_for<T>(
        &mut self,
        what: &str,
        mut wanted: impl FnMut(&Screen) -> Option<T>,
    ) -> Result<T> {
        self.poll(what, |screen| wanted(&screen))
    }

    /// The same, for as long as the town's time goes on passing.
    pub(super) fn wait_through_time(&mut self, what: &str, text: &str) -> Result<()> {
        let mut month = self.look()?.minute.count(Span::MONTH);
        while !self.wait_for(what, |screen| {
            let before = std::mem::replace(&mut month, screen.minute.count(Span::MONTH));
            screen.find(text).map(|_| true).or((before < month).then_some(false))
        })? {}
        Ok(())
    }

    pub(super) fn look(&mut self) -> Result<Screen> {
        self.poll("a frame", Some)
    }

    pub(super) fn next_frame(&mut self) -> Result<Screen> {
        let then = self.look()?.seconds;
        self.poll("the next frame", |screen| (screen.seconds != then).then_some(screen))
    }

    /// Clicks the widget with this text, once it has stopped moving.
    pub(super) fn press(&mut self, text: &str) -> Result<()> {
        let mut last: Option<(f32, [f32; 2])> = None;
        let at = self.wait_for(text, |screen| {
            let at = screen.find(text)?;
            last.replace((screen.seconds, at))
                .filter(|(then, before)| *then < screen.seconds && *before == at)
                .map(|_| at)
        })?;
        self.click(at)
    }

    pub(super) fn click(&mut self, [x, y]: [f32; 2]) -> Result<()> {
        self.hand(&format!("mousemove {x:.0} {y:.0}"))?;
        self.hand("click 1")
    }

    pub(super) fn drag(&mut self, [x, y]: [f32; 2], [to_x, to_y]: [f32; 2]) -> Result<()> {
        let moves = [
            format!("mousemove {x:.0} {y:.0}"),
            "mousedown 1".into(),
            format!("mousemove {to_x:.0} {to_y:.0}"),
            "mouseup 1".into(),
        ];
        moves.iter().try_for_each(|action| self.hand(action))
    }

    pub(super) fn zoom_out(&mut self) -> Result<()> {
        self.hand("mousemove 640 360")?;
        self.hand("click --repeat 2 5")?;
        self.await_still_camera()
    }

    pub(super) fn await_still_camera(&mut self) -> Result<()> {
        let mut last: Option<(f32, [f32; 2])> = None;
        self.wait_for("the camera to settle", |screen| {
            let [x, y] = screen.tiles.first()?.at;
            let (then, [old_x, old_y]) = last.replace((screen.seconds, [x, y]))?;
            (then < screen.seconds && (x - old_x).abs() + (y - old_y).abs() < 0.2).then_some(())
        })
    }

    pub(super) fn key(&mut self, key: &str) -> Result<()> {
        self.hand(&format!("key {key}"))
    }

    /// Without waiting for what comes of it.
    pub(super) fn tap(&mut self, keys: &[&str]) -> Result<()> {
        if keys.is_empty() { Ok(()) } else { self.send(&[&["key", "--delay", "0"], keys].concat()) }
    }

    pub(super) fn hold(
        &mut self,
        key: &str,
        what: &str,
        until: impl Fn(&Screen) -> bool,
    ) -> Result<()> {
        self.hand(&format!("keydown {key}"))?;
        self.wait_for(what, |screen| until(screen).then_some(()))?;
        self.hand(&format!("keyup {key}"))
    }

    /// Takes the window off the screen and puts it back, and then makes it smaller and larger.
    pub(super) fn mistreat_the_window(&mut self) -> Result<()> {
        let actions = [
            "windowunmap --sync sleep 1 windowmap --sync %1 windowfocus %1",
            "windowsize 1100 620",
            "windowsize 1280 720",
        ];
        actions.iter().try_for_each(|action| self.hand(&format!("search --name Kinstead {action}")))
    }

    /// Types over whatever is in the focused field.
    pub(super) fn replace_text(&mut self, text: &str) -> Result<()> {
        self.key("ctrl+a")?;
        self.xdotool(&["type", text])
    }

    pub(super) fn await_exit(&mut self) -> Result<()> {
        let mut game = self.game.take().context("the game is not running")?;
        for _ in 0..PATIENCE {
            match game.0.try_wait()? {
                Some(status) if status.success() => return Ok(()),
                Some(status) => bail!("the game ended with {status}"),
                None => sleep(POLL),
            }
        }
        bail!("the game did not quit")
    }

    /// Reports a step, and photographs the screen if that was asked for.
    pub(super) fn passed(&mut self, step: &str) -> Result<()> {
        self.steps += 1;
        println!("{}. {step}", self.steps);
        let Some(folder) = &self.shots else { return Ok(()) };
        std::fs::create_dir_all(folder)?;
        let mut import = Command::new("import");
        import
            .args(["-display", &self.display, "-window", "root"])
            .arg(folder.join(format!("{:02}.png", self.steps)));
        ensure!(
            import.status().context("screenshots need ImageMagick")?.success(),
            "the screenshot failed"
        );
        Ok(())
    }

    /// Copies a picture that the game made to where the screenshots go, if they were asked for.
    pub(super) fn keep(&self, picture: &Path) -> Result<()> {
        let copy = |folder: &PathBuf| {
            std::fs::copy(picture, folder.join(format!("{:02}-made.png", self.steps)))
        };
        Ok(self.shots.iter().try_for_each(|folder| copy(folder).map(drop))?)
    }

    fn hand(&mut self, action: &str) -> Result<()> {
        self.xdotool(&action.split(' ').collect::<Vec<_>>())
    }

    fn send(&self, arguments: &[&str]) -> Result<()> {
        let status = Command::new("xdotool")
            .args(arguments)
            .env("DISPLAY", &self.display)
            .status()
            .context(NEEDS)?;
        ensure!(status.success(), "xdotool {arguments:?} failed");
        Ok(())
    }

    /// Acts, and waits until the game has drawn what came of it, or has quit.
    fn xdotool(&mut self, arguments: &[&str]) -> Result<()> {
        self.send(arguments)?;
        let mut frames = Vec::new();
        let drawn = self.wait_for("three more frames", |screen| {
            frames.push(screen.seconds);
            frames.dedup();
            (frames.len() > 3).then_some(())
        });
        if self.has_ended()? { Ok(()) } else { drawn }
    }

    fn has_ended(&mut self) -> Result<bool> {
        Ok(self.game.as_mut().map(|game| game.0.try_wait()).transpose()?.flatten().is_some())
    }

    fn poll<T>(&mut self, what: &str, mut wanted: impl FnMut(Screen) -> Option<T>) -> Result<T> {
        for _ in 0..PATIENCE {
            ensure!(!self.has_ended()?, "the game ended while waiting for {what}");
            let screen =
                serde_json::from_slice(&std::fs::read(self.home.path().join("screen.json"))?);
            if let Some(found) = screen.ok().and_then(&mut wanted) {
                return Ok(found);
            }
            sleep(POLL);
        }
        bail!("gave up waiting for {what}")
    }
}
