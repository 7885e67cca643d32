//! One town being played: the world, and how the player is looking at it.

pub(crate) mod alerts;
mod building;
mod cards;
mod home;
mod indoor_overlay;
mod inside;
mod news;
mod open_air;
mod overlay;
mod reading;
mod scene;
mod seats;
mod street_overlay;
mod taxi;
mod time;
mod watching;

use std::sync::Arc;

use alerts::Alerts;
use glam::Vec2;
use kinstead_render::{CameraPose, Lens, MapId, Sky};
use kinstead_session::{Autosaver, LONGEST_FRAME, Session};
use kinstead_sim::{
    Bookmarks, Interior, Mover, PersonId, Save, Seq, StreetFurniture, Title, World,
};
use kinstead_stories::{Aim, NewsFeed, SkipDigest, StoryContent};

use crate::camera::Camera;
use crate::layer::ActiveLayer;
use crate::navigation::Navigation;
use crate::sound::Cue;
use crate::tools::{Tool, Tools};
pub(crate) use cards::{Card, Cards, Until};
pub(crate) use home::{HomeIntent, HomeMode, HomeSeat, HomeTool};
pub(crate) use inside::{InteriorView, PickTarget};
pub(crate) use reading::{StoryCache, WindowContent, person_to_meet};
pub(crate) use taxi::{ShiftKind, TaxiSeat, seed_of_today};
pub(crate) use time::Skip;

pub(crate) struct Game {
    pub(crate) session: Session,
    pub(crate) autosaver: Autosaver,
    pub(crate) camera: Camera,
    pub(crate) tools: Tools,
    pub(crate) navigation: Navigation,
    pub(crate) followed: Vec<PersonId>,
    /// Whom the camera stays on.
    pub(crate) watched: Option<PersonId>,
    /// Whom it goes in and out of buildings with, in the Home seat.
    pub(crate) shadowed: Option<PersonId>,
    /// Whether the view has closed in on a gathering that they are at in the open air.
    is_attending: bool,
    /// The Home seat, if it is taken. In the Town seat there is neither this nor a taxi.
    pub(crate) home: Option<HomeSeat>,
    pub(crate) taxi: Option<TaxiSeat>,
    pub(crate) last_played: Option<PersonId>,
    pub(crate) inside: Option<InteriorView>,
    pub(crate) active_layer: ActiveLayer,
    /// Whether time is waiting for the player to finish building.
    pub(crate) is_drafting: bool,
    lessons_left: u8,
    /// The highest that the player has been told of.
    title: Title,
    pub(crate) feed: NewsFeed,
    /// The town's happiness at the feed's last edition, since a city's takes a while to count.
    pub(crate) happiness: f32,
    pub(crate) alerts: Alerts,
    pub(crate) cards: Cards,
    /// The played person's goals, as of the feed's last edition.
    pub(crate) aims: Vec<Aim>,
    /// What the player has chosen for them that is yet to take effect.
    pub(crate) resolves: Vec<kinstead_stories::Prose>,
    pub(crate) story_cache: StoryCache,
    pub(crate) skip: Option<Skip>,
    /// A skip that has just ended, and the first entry of the digest that is to be written of it.
    pub(crate) digest_due: Option<(Skip, Seq)>,
    /// The last skip, once it is over.
    pub(crate) digest: Option<(Skip, SkipDigest)>,

    // As of this frame.
    pub(crate) lens: Lens,
    pub(crate) sky: Sky,
    pub(crate) movers: Vec<Mover>,
    pub(crate) cues: Vec<Cue>,
    felled: Vec<StreetFurniture>,

    /// Where the played household lived a frame ago.
    last_home: Option<Interior>,

    next_feed_refresh: f32,
    /// Tells this town from the one that was on screen before.
    map_id: MapId,
}

impl Game {
    pub(crate) fn new(
        Save { world, bookmarks, identity }: Save,
        story_content: Arc<StoryContent>,
    ) -> Self {
        let mut camera = Camera::new(world.map().size().into());
        if let Some([x, y, distance, bearing]) = bookmarks.camera {
            camera.goal = CameraPose { focus: Vec2::new(x, y), distance, bearing };
            camera.arrive();
        }
        let mut game = Self {
            lens: camera.lens(Vec2::ONE),
            camera,
            tools: Tools::new(Tool::Select),
            navigation: Navigation::default(),
            followed: bookmarks.followed,
            watched: None,
            shadowed: None,
            is_attending: false,
            home: None,
            taxi: None,
            last_played: bookmarks.last_played,
            felled: Vec::new(),
            inside: None,
            last_home: None,
            active_layer: ActiveLayer::default(),
            is_drafting: false,
            lessons_left: bookmarks.lessons_left,
            title: world.title(),
            feed: NewsFeed::new(&world),
            alerts: Alerts::from_now(&world, bookmarks.pauses_on_alerts),
            story_cache: StoryCache::new(story_content),
            cards: Cards::default(),
            aims: Vec::new(),
            resolves: Vec::new(),
            skip: None,
            digest_due: None,
            digest: None,
            sky: Sky::default(),
            movers: Vec::new(),
            cues: Vec::new(),
            next_feed_refresh: 0.0,
            happiness: 0.0,
            map_id: MapId::fresh(),
            autosaver: Autosaver::new(identity),
            session: Session::new(world),
        };
        game.refresh_feed_and_movers();
        game.play(game.world().minds().played);
        game
    }

    pub(crate) fn world(&self) -> &World {
        self.session.world()
    }

    /// A snapshot of the town, with the player's place in it.
    pub(crate) fn to_save(&self) -> Save {
        let CameraPose { focus, distance, bearing } = self.camera.goal;
        let bookmarks = Bookmarks {
            followed: self.followed.clone(),
            camera: Some([focus.x, focus.y, distance, bearing]),
            played: self.home.as_ref().map(|seat| seat.person),
            last_played: self.last_played,
            lessons_left: self.lessons_left,
            pauses_on_alerts: self.alerts.pause,
        };
        Save { world: self.world().clone(), bookmarks, identity: self.autosaver.identity().clone() }
    }

    /// Lets `seconds` pass for everything on screen, and for the town too unless it is `held`.
    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2, held: bool) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.advance_time(seconds, held);
        if self.taxi.is_none() {
            self.check_alerts();
            self.deal_cards();
        }
        self.is_drafting &= self.tools.in_hand.builds();
        self.collect_movers();
        self.follow_played();
        self.update_indoors();
        if self.sky.seconds >= self.next_feed_refresh && self.skip.is_none() {
            self.refresh_feed();
        }
        self.redraw_layer();
        self.follow_watched();
        self.camera.glide(seconds);
        self.lens = match &self.taxi {
            Some(seat) => seat.lens(screen, self.sky.is_still),
            None => self.camera.lens(screen),
        };
        self.sky.seconds += seconds;
        self.ease_sky(seconds);
    }
}
