//! One town being played: the world, and how the player is looking at it.

mod alerts;
mod building;
mod home;
mod indoor_overlay;
mod inside;
mod news;
mod overlay;
mod reading;
mod scene;
mod seats;
mod street_overlay;
mod taxi;
mod time;
mod watching;

use std::sync::Arc;

use glam::Vec2;
use kinstead_sim::{
    Bookmarks, Drafts, Fitting, Identity, Interior, Mover, PersonId, Save, Title, Traffic, World,
};
use kinstead_stories::{Digest, Feed, Lore};

use crate::camera::{Camera, Lens, Pose};
use crate::clock::{Clock, LONGEST_FRAME};
use crate::layer::Sheet;
use crate::render::Sky;
use crate::sound::Cue;
use crate::tools::{Tool, Tools};
use crate::ui::Panels;

use alerts::Alerts;
pub(crate) use home::{HomeMode, HomeSeat, HomeTool};
pub(crate) use inside::{Inside, Target};
pub(crate) use reading::{Fork, Library, Reading};
pub(crate) use taxi::{Outing, TaxiSeat};
pub(crate) use time::Skip;

pub(crate) struct Game {
    pub(crate) world: World,
    pub(crate) identity: Identity,
    pub(crate) clock: Clock,
    pub(crate) camera: Camera,
    pub(crate) tools: Tools,
    pub(crate) panels: Panels,
    pub(crate) followed: Vec<PersonId>,
    /// Whom the camera stays on.
    pub(crate) watched: Option<PersonId>,
    /// Both are none in the Town seat.
    pub(crate) home: Option<HomeSeat>,
    pub(crate) taxi: Option<TaxiSeat>,
    pub(crate) last_played: Option<PersonId>,
    pub(crate) inside: Option<Inside>,
    pub(crate) sheet: Sheet,
    pub(crate) drafts: Drafts,
    /// Whether time is waiting for the player to finish building.
    pub(crate) is_drafting: bool,
    lessons_left: u8,
    /// The highest that the player has been told of.
    title: Title,
    pub(crate) feed: Feed,
    /// As of the feed's last edition, since a city's takes a while to count.
    pub(crate) happiness: f32,
    pub(crate) alerts: Alerts,
    pub(crate) library: Library,
    pub(crate) skip: Option<Skip>,
    /// The last skip, once it is over.
    pub(crate) digest: Option<(Skip, Digest)>,

    // As of this frame.
    pub(crate) lens: Lens,
    pub(crate) sky: Sky,
    pub(crate) movers: Vec<Mover>,
    pub(crate) cues: Vec<Cue>,
    felled: Vec<Fitting>,

    /// Where the played household lived a frame ago.
    last_home: Option<Interior>,

    traffic: Traffic,
    next_edition: f32,
    /// Tells this town from the one that was on screen before.
    id: u64,
}

impl Game {
    pub(crate) fn new(Save { world, bookmarks, identity }: Save, lore: Arc<Lore>) -> Self {
        let mut camera = Camera::new(world.map().size().into());
        if let Some([x, y, distance, bearing]) = bookmarks.camera {
            camera.goal = Pose { focus: Vec2::new(x, y), distance, bearing };
            camera.arrive();
        }
        let mut game = Self {
            clock: Clock::new(),
            lens: camera.lens(Vec2::ONE),
            camera,
            tools: Tools::new(Tool::Select),
            panels: Panels::default(),
            followed: bookmarks.followed,
            watched: None,
            home: None,
            taxi: None,
            last_played: bookmarks.last_played,
            felled: Vec::new(),
            inside: None,
            last_home: None,
            sheet: Sheet::default(),
            drafts: Drafts::default(),
            is_drafting: false,
            lessons_left: bookmarks.lessons_left,
            title: world.title(),
            feed: Feed::new(&world),
            alerts: Alerts { pause: bookmarks.pauses_on_alerts, unseen: world.log().next_seq() },
            library: Library::new(lore),
            skip: None,
            digest: None,
            sky: Sky::default(),
            movers: Vec::new(),
            cues: Vec::new(),
            traffic: Traffic::new(&world),
            next_edition: 0.0,
            happiness: 0.0,
            id: crate::render::next_town(),
            identity,
            world,
        };
        game.catch_up();
        game.play(bookmarks.played);
        game
    }

    pub(crate) fn to_save(&self) -> Save {
        let Save { world, bookmarks, identity } = self.as_save();
        Save { world: world.clone(), bookmarks, identity }
    }

    pub(crate) fn as_save(&self) -> Save<&World> {
        let Pose { focus, distance, bearing } = self.camera.goal;
        let camera = Some([focus.x, focus.y, distance, bearing]);
        let bookmarks = Bookmarks { camera, ..self.bookmarks() };
        Save { world: &self.world, bookmarks, identity: self.identity.clone() }
    }

    /// All but the camera, whose moving is no reason to save.
    pub(crate) fn bookmarks(&self) -> Bookmarks {
        Bookmarks {
            followed: self.followed.clone(),
            camera: None,
            played: self.home.as_ref().map(|seat| seat.person),
            last_played: self.last_played,
            lessons_left: self.lessons_left,
            pauses_on_alerts: self.alerts.pause,
        }
    }

    /// Lets `seconds` pass for everything on screen, and for the town too unless it is `held`.
    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2, held: bool) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.let_time_pass(seconds, held);
        if self.taxi.is_none() {
            self.heed_alerts();
        }
        self.drafts.drop_if_void(&self.world);
        self.is_drafting &= self.tools.in_hand.builds();
        self.look_at_street();
        self.keep_up_indoors();
        if self.sky.seconds >= self.next_edition && self.skip.is_none() {
            self.refresh_feed();
        }
        self.redraw_layer();
        self.keep_watch();
        self.camera.glide(seconds);
        self.lens = match &self.taxi {
            Some(seat) => seat.lens(screen, self.sky.is_still),
            None => self.camera.lens(screen),
        };
        self.sky.seconds += seconds;
        self.ease_sky(seconds);
    }
}
