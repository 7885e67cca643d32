//! One town being played: the world, and how the player is looking at it.

mod home;
mod indoor_overlay;
mod inside;
mod layer;
mod overlay;
mod seats;

use std::sync::atomic::{AtomicU64, Ordering};

use glam::Vec2;
use kinstead_sim::{
    Bookmarks, Grid, Interior, Minute, Mover, PersonId, STEPS_PER_MINUTE, Save, Seq, Span, TILE,
    Traffic, World,
};
use kinstead_stories::{Digest, Feed};

use crate::art::{self, Mesh};
use crate::camera::{Camera, Lens, Pose};
use crate::clock::{self, Clock, LONGEST_FRAME, Speed};
use crate::render::{Scene, Sky};
use crate::tools::{Tool, Tools};
use crate::ui::Panels;

pub(crate) use home::{HomeMode, HomeSeat, HomeTool};
pub(crate) use inside::{Inside, Target};
pub(crate) use layer::Layer;

/// Seconds between editions of the feed: long enough to read one.
const EDITION_SECONDS: f32 = 3.0;

pub(crate) struct Game {
    pub(crate) world: World,
    pub(crate) clock: Clock,
    pub(crate) camera: Camera,
    pub(crate) tools: Tools,
    pub(crate) panels: Panels,
    pub(crate) followed: Vec<PersonId>,
    /// Whom the camera stays on.
    pub(crate) watched: Option<PersonId>,
    /// None in the Town seat.
    pub(crate) home: Option<HomeSeat>,
    pub(crate) inside: Option<Inside>,
    pub(crate) layer: Option<Layer>,
    pub(crate) feed: Feed,
    pub(crate) skip: Option<Skip>,
    /// The last skip, once it is over.
    pub(crate) digest: Option<(Skip, Digest)>,

    // As of this frame.
    pub(crate) lens: Lens,
    pub(crate) sky: Sky,
    pub(crate) movers: Vec<Mover>,
    loads: Option<Grid<u16>>,
    /// Where the played household lived a frame ago.
    last_home: Option<Interior>,

    drawn_layer: Option<layer::Drawn>,
    traffic: Traffic,
    next_edition: f32,
    /// Tells this town from the one that was on screen before.
    id: u64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub(crate) from: Minute,
    pub(crate) to: Minute,
    first_entry: Seq,
}

impl Game {
    pub(crate) fn new(Save { world, bookmarks }: Save) -> Self {
        static TOWNS_OPENED: AtomicU64 = AtomicU64::new(0);
        let mut camera = Camera::new(world.map().size().into());
        if let Some([x, y, distance, bearing]) = bookmarks.camera {
            camera.goal = Pose { focus: Vec2::new(x, y), distance, bearing };
            camera.arrive();
        }
        let mut game = Self {
            clock: Clock::new(),
            lens: camera.lens(Vec2::ONE),
            camera,
            tools: Tools::new(),
            panels: Panels::default(),
            followed: bookmarks.followed,
            watched: None,
            home: None,
            inside: None,
            last_home: None,
            layer: None,
            drawn_layer: None,
            feed: Feed::new(&world),
            skip: None,
            digest: None,
            sky: Sky::default(),
            movers: Vec::new(),
            loads: None,
            traffic: Traffic::default(),
            next_edition: 0.0,
            id: TOWNS_OPENED.fetch_add(1, Ordering::Relaxed),
            world,
        };
        game.catch_up();
        game.play(bookmarks.played);
        game
    }

    pub(crate) fn to_save(&self) -> Save {
        let Pose { focus, distance, bearing } = self.camera.goal;
        let bookmarks = Bookmarks {
            followed: self.followed.clone(),
            camera: Some([focus.x, focus.y, distance, bearing]),
            played: self.home.as_ref().map(|seat| seat.person),
        };
        Save { world: self.world.clone(), bookmarks }
    }

    /// Lets `seconds` pass for everything on screen, and for the town too unless it is `held`.
    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2, held: bool) {
        let seconds = seconds.min(LONGEST_FRAME);
        match self.skip {
            Some(skip) if self.world.now() < skip.to => {
                let left = skip.to - self.world.now();
                clock::skip(&mut self.world, left);
            }
            Some(_) => self.end_skip(),
            None if held || self.is_remodelling() => {}
            None => self.clock.run(seconds, &mut self.world, &mut self.traffic),
        }
        self.look_at_street();
        self.keep_up_indoors();
        if self.sky.seconds >= self.next_edition && self.skip.is_none() {
            self.refresh_feed();
        }
        self.drawn_layer =
            self.layer.map(|layer| layer.redraw(&self.world, self.drawn_layer.take()));
        self.keep_watch();
        self.camera.glide(seconds);
        self.lens = self.camera.lens(screen);
        self.sky.seconds += seconds;
        self.ease_sky(1.0 - 0.02_f32.powf(seconds));
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.clock.set_speed(speed, &self.world, &mut self.traffic);
    }

    pub(crate) fn begin_skip(&mut self, span: Span) {
        let (from, first_entry) = (self.world.now(), self.world.log().next_seq());
        self.skip = Some(Skip { from, to: from + span, first_entry });
    }

    pub(crate) fn end_skip(&mut self) {
        let Some(skip) = self.skip.take() else { return };
        let digest = Digest::since(&self.world, skip.first_entry, &self.followed);
        self.digest = Some((Skip { to: self.world.now(), ..skip }, digest));
        self.panels.show(crate::intent::Window::Digest);
        self.leap(Span::ZERO);
    }

    /// Lets time pass all at once, and takes up the street and the news from there.
    pub(crate) fn leap(&mut self, span: Span) {
        self.world.advance(span);
        self.feed = Feed::new(&self.world);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        self.traffic.follow(&self.world);
        self.refresh_feed();
        self.look_at_street();
    }

    /// Finishes whatever is under way, as if the player had waited for it.
    pub(crate) fn come_to_rest(&mut self) {
        if let Some(skip) = self.skip {
            self.world.advance(skip.to - self.world.now());
            self.end_skip();
        }
        self.keep_watch();
        self.camera.arrive();
        self.ease_sky(1.0);
    }

    pub(crate) fn refresh_feed(&mut self) {
        self.feed.next_edition(&self.world, &self.followed);
        self.next_edition = self.sky.seconds + EDITION_SECONDS;
    }

    /// Where a resident is on the map: in the street, or else at the middle of a building.
    pub(crate) fn position_of(&self, person: PersonId) -> Option<Vec2> {
        if let Some(mover) = self.movers.iter().find(|mover| mover.person == person) {
            return Some(mover.position / TILE);
        }
        let activity = self.world.activity(person).filter(|_| !self.is_hurried());
        let building =
            activity.and_then(|it| it.building).or(self.world.households().home_of(person))?;
        Some(art::middle(self.world.map()[building].tile))
    }

    /// Whether time is passing too fast to watch the street.
    pub(crate) fn is_hurried(&self) -> bool {
        self.skip.is_some() || !self.clock.speed().shows_street()
    }

    pub(crate) fn scene<'a>(&'a self, overlay: &'a Mesh) -> Scene<'a> {
        let (world, movers, loads) = (&self.world, &self.movers, self.loads.as_ref());
        Scene {
            world,
            town: self.id,
            lens: self.lens,
            sky: self.sky,
            movers,
            loads,
            overlay,
            inside: self.inside.as_ref(),
        }
    }

    fn keep_watch(&mut self) {
        if let Some(position) = self.watched.and_then(|person| self.position_of(person)) {
            self.camera.goal.focus = position;
        }
    }

    fn look_at_street(&mut self) {
        self.movers.clear();
        self.loads = None;
        if self.is_hurried() {
            self.loads = self.traffic.loads(&self.world);
        } else {
            self.movers.extend(self.traffic.movers(self.clock.between_steps()));
        }
    }

    fn ease_sky(&mut self, by: f32) {
        let ease = |value: f32, goal: bool| {
            Some(value + (f32::from(goal) - value) * by)
                .filter(|it| goal || *it > 0.01)
                .unwrap_or(0.0)
        };
        self.sky.haste = ease(self.sky.haste, self.is_hurried());
        self.sky.grid = ease(self.sky.grid, self.tools.in_hand != Tool::Select);
        self.sky.pallor = ease(self.sky.pallor, self.layer.is_some());
        // The hour is left alone while hurried, so that nothing strobes as the light fades to
        // midday.
        if !self.is_hurried() {
            let minutes = self.world.now().within(Span::DAY).0 as f32
                + self.clock.between_steps() / STEPS_PER_MINUTE as f32;
            self.sky.hour = minutes / 60.0;
        }
    }
}
