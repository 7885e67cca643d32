//! A private X display with the game on it, and a hand to work it.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use kinstead_sim::Span;
use tempfile::TempDir;

use super::screen::Screen;
use super::server::{Leashed, Server, missing};
use crate::programs;

const MOST_SCROLLS: usize = 60;
const POLL: Duration = Duration::from_millis(20);
/// A minute of polling, which a skip on a slow machine may need for each month.
const PATIENCE: u32 = 3000;

pub(super) struct Desktop {
    game: Option<Leashed>,
    window_manager: Option<Leashed>,
    server: Server,
    program: PathBuf,
    home: TempDir,
    tier: String,
    shots: Option<PathBuf>,
    steps: u32,
}

impl Desktop {
    pub(super) fn start(tier: &str, shots: Option<PathBuf>) -> Result<Self> {
        let program = programs::build("kinstead-probe")?;
        Ok(Self {
            game: None,
            window_manager: None,
            server: Server::start()?,
            program,
            home: tempfile::tempdir()?,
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

    /// At the title. Any game that is running is killed.
    pub(super) fn launch(&mut self) -> Result<()> {
        self.launch_with(&[], &[])
    }

    /// Straight into a new town, with some variables set.
    pub(super) fn launch_town(&mut self, seed: u64, variables: &[(&str, &str)]) -> Result<()> {
        self.launch_with(&["--seed", &seed.to_string()], variables)
    }

    fn launch_with(&mut self, arguments: &[&str], variables: &[(&str, &str)]) -> Result<()> {
        self.game = None;
        let probe = self.home.path().join("screen.json");
        std::fs::write(&probe, "")?;
        let mut game = self.server.command(&self.program);
        game.args(arguments).args(["--tier", &self.tier]).env("KINSTEAD_PROBE", probe);
        game.env("XDG_DATA_HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        game.env("WINIT_X11_SCALE_FACTOR", "1").envs(variables.iter().copied());
        self.game = Some(Leashed(game.spawn()?));
        self.look()?;
        if self.window_manager.is_some() {
            return Ok(());
        }
        // With no window manager, nothing else would give it the keyboard.
        self.hand("search --sync --name Kinstead windowmove 0 0 windowfocus")
    }

    /// The bytes of the pixels of a small town's screenshot, taken with some variables set.
    pub(super) fn picture(&self, variables: &[(&str, &str)]) -> Result<Vec<u8>> {
        let path = self.home.path().join("picture.png");
        let mut game = self.server.command(&self.program);
        game.args(["--people", "100", "--size", "640x360", "--tier", "low", "--screenshot"])
            .arg(&path);
        game.env("XDG_RUNTIME_DIR", self.home.path()).envs(variables.iter().copied());
        ensure!(game.status()?.success(), "the screenshot failed");
        let mut reader = png::Decoder::new(Cursor::new(std::fs::read(path)?)).read_info()?;
        let mut pixels = vec![0; reader.output_buffer_size().unwrap_or_default()];
        reader.next_frame(&mut pixels)?;
        Ok(pixels)
    }

    /// Kills the X server under whatever is using it, and starts another.
    pub(super) fn replace_server(&mut self) -> Result<()> {
        self.server = Server::start()?;
        self.window_manager = None;
        Ok(())
    }

    pub(super) fn start_window_manager(&mut self) -> Result<()> {
        let mut openbox = self.server.command("openbox");
        openbox.env("HOME", self.home.path()).args(["--sm-disable", "--startup", "echo"]);
        let spawned = openbox.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut openbox = Leashed(spawned.with_context(|| missing("openbox"))?);
        let output = openbox.0.stdout.as_mut().context("openbox has no output")?;
        output.read_exact(&mut [0]).context("openbox did not start")?;
        self.window_manager = Some(openbox);
        Ok(())
    }

    /// Sends the game a signal, such as `TERM`.
    pub(super) fn signal(&self, name: &str) -> Result<()> {
        let game = self.game.as_ref().context("the game is not running")?;
        self.run("kill", &["-s", name, &game.0.id().to_string()])
    }

    /// Runs a program on the desktop, to its end.
    pub(super) fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        let status = self.server.command(program).args(arguments).status();
        ensure!(
            status.with_context(|| missing(program))?.success(),
            "{program} {arguments:?} failed"
        );
        Ok(())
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

    /// The last frame that was drawn, even if the game has ended.
    pub(super) fn last_screen(&self) -> Result<Screen> {
        Ok(serde_json::from_slice(&std::fs::read(self.home.path().join("screen.json"))?)?)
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

    /// Turns the wheel over a list until a widget is well within it, and clicks that.
    pub(super) fn scroll_and_press(&mut self, [x, y]: [f32; 2], text: &str) -> Result<()> {
        for _ in 0..MOST_SCROLLS {
            if self.next_frame()?.find(text).is_some_and(|[_, y]| (150.0..694.0).contains(&y)) {
                return self.press(text);
            }
            self.hand(&format!("mousemove {x:.0} {y:.0}"))?;
            self.hand("click --repeat 3 --delay 20 5")?;
        }
        anyhow::bail!("\"{text}\" is not in the list")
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
        if keys.is_empty() {
            Ok(())
        } else {
            self.run("xdotool", &[&["key", "--delay", "0"], keys].concat())
        }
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
        let status = self.await_end()?;
        ensure!(status.success(), "the game ended with {status}");
        Ok(())
    }

    pub(super) fn await_end(&mut self) -> Result<ExitStatus> {
        let mut game = self.game.take().context("the game is not running")?;
        for _ in 0..PATIENCE {
            match game.0.try_wait()? {
                Some(status) => return Ok(status),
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
            .args(["-display", &self.server.display, "-window", "root"])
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

    /// Acts, and waits until the game has drawn what came of it, or has quit.
    fn xdotool(&mut self, arguments: &[&str]) -> Result<()> {
        self.run("xdotool", arguments)?;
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
            if let Some(found) = self.last_screen().ok().and_then(&mut wanted) {
                return Ok(found);
            }
            sleep(POLL);
        }
        bail!("gave up waiting for {what}")
    }
}
