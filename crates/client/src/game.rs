//! One town being played: the world, and how the player is looking at it.

mod alerts;
mod building;
mod home;
mod indoor_overlay;
mod inside;
mod overlay;
mod reading;
mod seats;
mod street_overlay;
mod taxi;

use std::sync::Arc;

use glam::Vec2;
use kinstead_sim::{
    Bookmarks, Drafts, Errand, Fitting, Interior, Minute, Mover, PersonId, STEPS_PER_MINUTE, Save,
    Seq, Span, Street, TILE, Title, Traffic, Weather, World,
};
use kinstead_stories::{Digest, Feed, LESSONS_OF_LIFE, Lore};

use crate::art::{self, Mesh, Subject};
use crate::camera::{Camera, Lens, Pose};
use crate::clock::{self, Clock, LONGEST_FRAME, Speed};
use crate::intent::{Page, Window};
use crate::layer::Sheet;
use crate::render::{Scene, Sky};
use crate::sound::Cue;
use crate::tools::{Tool, Tools};
use crate::ui::Panels;

use alerts::Alerts;
pub(crate) use home::{HomeMode, HomeSeat, HomeTool};
pub(crate) use inside::{Inside, Target};
pub(crate) use reading::{Fork, Library, Reading};
pub(crate) use taxi::{Outing, TaxiSeat};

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
    /// Both are none in the Town seat.
    pub(crate) home: Option<HomeSeat>,
    pub(crate) taxi: Option<TaxiSeat>,
    pub(crate) inside: Option<Inside>,
    pub(crate) sheet: Sheet,
    pub(crate) drafts: Drafts,
    /// Whether time is waiting for the player to finish building.
    pub(crate) is_drafting: bool,
    lessons_left: u8,
    /// The highest that the player has been told of.
    title: Title,
    pub(crate) feed: Feed,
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

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub(crate) from: Minute,
    pub(crate) to: Minute,
    /// Of the digest that follows it, if one does.
    first_entry: Option<Seq>,
}

impl Skip {
    /// Whether it only runs to the end of the month, which is over too soon to need a dialog.
    pub(crate) fn is_brief(self) -> bool {
        self.first_entry.is_none()
    }
}

fn subject(world: &World) -> Subject<'_> {
    Subject { land: world.land(), seed: world.seed(), world: Some(world), felled: &[] }
}

impl Game {
    pub(crate) fn new(Save { world, bookmarks }: Save, lore: Arc<Lore>) -> Self {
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
            id: crate::render::next_town(),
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
            lessons_left: self.lessons_left,
            pauses_on_alerts: self.alerts.pause,
        };
        Save { world: self.world.clone(), bookmarks }
    }

    /// Lets `seconds` pass for everything on screen, and for the town too unless it is `held`.
    pub(crate) fn update(&mut self, seconds: f32, screen: Vec2, held: bool) {
        let (seconds, alerts) = (seconds.min(LONGEST_FRAME), self.alerts);
        let must_stop = |world: &World| alerts.is_due(world);
        match self.skip {
            Some(skip) if self.world.now() < skip.to => {
                let left = skip.to - self.world.now();
                clock::skip(&mut self.world, left, must_stop);
            }
            Some(_) => self.end_skip(),
            None if held || self.is_drafting || self.is_remodelling() => {}
            None if let Some(seat) = &mut self.taxi => {
                self.cues.extend(seat.run(seconds, &mut self.world, &self.library.lore))
            }
            None => self.clock.run(seconds, &mut self.world, &mut self.traffic, must_stop),
        }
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
        self.sheet.redraw(subject(&self.world));
        self.keep_watch();
        self.camera.glide(seconds);
        self.lens = self
            .taxi
            .as_ref()
            .map_or_else(|| self.camera.lens(screen), |it| it.lens(screen, self.sky.is_still));
        self.sky.seconds += seconds;
        self.ease_sky(1.0 - 0.02_f32.powf(seconds));
    }

    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.is_drafting = false;
        self.clock.set_speed(speed);
    }

    /// What the pause key leads to.
    pub(crate) fn toggled_speed(&self) -> Speed {
        if self.is_drafting { self.clock.speed().max(Speed::Normal) } else { self.clock.toggled() }
    }

    /// The name and the text of the next lesson about lives.
    pub(crate) fn lesson(&self) -> Option<[&'static str; 2]> {
        LESSONS_OF_LIFE.get(LESSONS_OF_LIFE.len().checked_sub(self.lessons_left.into())?).copied()
    }

    /// A lesson just earned, or a title just reached.
    pub(crate) fn take_news(&mut self) -> Option<String> {
        let page = self.panels.page();
        let steps = [
            matches!(page, Some(Page::Person(..))),
            !self.followed.is_empty(),
            matches!(page, Some(Page::Why(_))),
            self.inside.is_some(),
        ];
        if let Some([name, _]) =
            self.lesson().filter(|_| steps[steps.len() - usize::from(self.lessons_left)])
        {
            self.lessons_left -= 1;
            return Some(format!("Lesson earned: {name}."));
        }
        self.title = Some(self.world.title()).filter(|title| *title > self.title)?;
        Some(format!("{} is now a {}.", self.world.name(), self.title.label()))
    }

    pub(crate) fn begin_skip(&mut self, span: Span, has_digest: bool) {
        let (from, first_entry) =
            (self.world.now(), has_digest.then(|| self.world.log().next_seq()));
        self.is_drafting = false;
        self.skip = Some(Skip { from, to: from + span, first_entry });
    }

    pub(crate) fn end_skip(&mut self) {
        let Some(skip) = self.skip.take() else { return };
        let Some(first_entry) = skip.first_entry else { return self.catch_up() };
        let (lore, stories) = self.library.stories(&self.world);
        let digest = Digest::since((&self.world, lore), stories, first_entry, &self.followed);
        self.digest = Some((Skip { to: self.world.now(), ..skip }, digest));
        self.panels.show(Window::Digest);
        self.leap(Span::ZERO);
    }

    /// Lets time pass all at once, and takes up the street and the news from there.
    pub(crate) fn leap(&mut self, span: Span) {
        self.world.advance(span);
        self.alerts.unseen = self.world.log().next_seq();
        self.feed = Feed::new(&self.world);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        self.refresh_feed();
        self.look_at_street();
    }

    /// Lets the street run for some minutes, all at once.
    pub(crate) fn linger(&mut self, minutes: u32) {
        self.traffic.follow(&self.world);
        (0..minutes * STEPS_PER_MINUTE).for_each(|_| _ = self.traffic.step(&mut self.world));
        self.catch_up();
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
        let latest = self.feed.followed.first().copied();
        self.feed.next_edition(&self.world, &self.followed);
        self.cues.extend((self.feed.followed.first().copied() > latest).then_some(Cue::News));
        self.next_edition = self.sky.seconds + EDITION_SECONDS;
    }

    /// Where a resident is on the map: in the street, or else at the middle of a building.
    pub(crate) fn position_of(&self, person: PersonId) -> Option<Vec2> {
        let is_indoors = self.inside.as_ref().is_some_and(|it| it.actors.of(person).is_some());
        if let Some(at) = self.on_the_street(Errand::Person(person)).filter(|_| !is_indoors) {
            return Some(at);
        }
        let activity = self.world.activity(person).filter(|_| !self.is_hurried());
        let building =
            activity.and_then(|it| it.building).or(self.world.households().home_of(person))?;
        Some(art::middle(self.world.map()[building].tile))
    }

    pub(crate) fn on_the_street(&self, errand: Errand) -> Option<Vec2> {
        Some(self.street()?.find(errand, self.clock.between_steps())?.position / TILE)
    }

    /// None while it is not running.
    pub(crate) fn street(&self) -> Option<&Street> {
        let street = self.taxi.as_ref().map_or(&self.traffic.street, |it| it.shift.street());
        Some(street).filter(|_| !self.is_hurried())
    }

    /// Whether time is passing too fast to watch the street.
    pub(crate) fn is_hurried(&self) -> bool {
        self.skip.is_some() || !self.clock.speed().shows_street()
    }

    pub(crate) fn subject(&self) -> Subject<'_> {
        Subject { felled: &self.felled, ..subject(&self.world) }
    }

    pub(crate) fn scene<'a>(&'a self, overlay: &'a Mesh) -> Scene<'a> {
        Scene {
            subject: self.subject(),
            month: self.world.now().year_with_fraction().fract() as f32 * 12.0,
            town: self.id,
            lens: self.lens,
            sky: self.sky,
            movers: &self.movers,
            street: self.street(),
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
        self.felled.clear();
        if let Some(seat) = &self.taxi {
            self.movers.extend(seat.shift.movers(seat.between));
            self.felled.extend(seat.shift.taxi().felled());
        } else if !self.is_hurried() {
            self.traffic.follow(&self.world);
            self.movers.extend(self.traffic.street.movers(self.clock.between_steps()));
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
        self.sky.pallor = ease(self.sky.pallor, self.sheet.layer.is_some());
        let weather =
            Some(self.world.weather()).filter(|_| !self.is_hurried() && self.sheet.layer.is_none());
        for (strength, kind) in
            self.sky.weather.as_mut().iter_mut().zip([Weather::Rain, Weather::Snow, Weather::Fog])
        {
            *strength = ease(*strength, weather == Some(kind));
        }
        // The hour is left alone while hurried, so that nothing strobes as the light fades to
        // midday.
        if !self.is_hurried() {
            let minutes = self.world.now().within(Span::DAY).0 as f32
                + self.clock.between_steps() / STEPS_PER_MINUTE as f32;
            self.sky.hour = minutes / 60.0;
        }
    }
}
