//! How time passes in a town: at a speed, in a skip, or all at once.

use kinstead_sim::{Minute, STEPS_PER_MINUTE, Seq, Span, World};
use kinstead_stories::{Digest, Feed};

use super::{Game, HomeMode};
use crate::clock::{self, Speed};
use crate::intent::Window;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub(crate) from: Minute,
    pub(crate) to: Minute,
    /// Of the digest that follows it, if one does.
    first_entry: Option<Seq>,
}

impl Skip {
    /// Whether it runs only to a morning or to the next month, and so has no digest.
    pub(crate) fn is_brief(self) -> bool {
        self.first_entry.is_none()
    }
}

impl Game {
    pub(crate) fn set_speed(&mut self, speed: Speed) {
        self.is_drafting = false;
        self.clock.set_speed(speed);
    }

    /// What the pause key leads to.
    pub(crate) fn toggled_speed(&self) -> Speed {
        if self.is_drafting { self.clock.speed().max(Speed::Normal) } else { self.clock.toggled() }
    }

    /// Whether time is passing too fast to watch the street.
    pub(crate) fn is_hurried(&self) -> bool {
        self.skip.is_some() || !self.clock.speed().shows_street()
    }

    /// A speed that the player has asked for. Letting time go on ends any buying or building at home.
    pub(crate) fn pace(&mut self, speed: Speed) {
        if speed != Speed::Paused && self.is_remodelling() {
            self.enter(HomeMode::Live);
        }
        self.set_speed(speed);
    }

    /// A skip that ends in a digest, at a speed at which that can be read.
    pub(crate) fn skip_ahead(&mut self, span: Span) {
        self.set_speed(self.clock.speed().min(Speed::Normal));
        self.begin_skip(span, Some(self.world.log().next_seq()));
    }

    /// It goes on to the morning, so that what was built can be seen.
    pub(crate) fn skip_to_next_month(&mut self) {
        let morning = self.world.now().next(Span::MONTH) + Span::HOUR * 8;
        self.wait(morning - self.world.now());
    }

    /// A skip with no digest.
    pub(crate) fn wait(&mut self, span: Span) {
        self.begin_skip(span, None);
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

    /// Lets the street run for some minutes, all at once.
    pub(crate) fn linger(&mut self, minutes: u32) {
        self.traffic.follow(&self.world);
        for _ in 0..minutes * STEPS_PER_MINUTE {
            self.traffic.step(&mut self.world);
        }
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
        self.ease_sky(f32::INFINITY);
    }

    pub(super) fn let_time_pass(&mut self, seconds: f32, held: bool) {
        let alerts = self.alerts;
        let must_stop = |world: &World| alerts.is_due(world);
        match self.skip {
            Some(skip) if self.world.now() < skip.to => {
                let left = skip.to - self.world.now();
                clock::skip(&mut self.world, left, must_stop);
            }
            Some(_) => self.end_skip(),
            None if held || self.is_drafting || self.is_remodelling() => {}
            None if let Some(seat) = &mut self.taxi => {
                self.cues.extend(seat.run(seconds, &mut self.world, self.library.lore()))
            }
            None => self.clock.run(seconds, &mut self.world, &mut self.traffic, must_stop),
        }
    }

    pub(super) fn catch_up(&mut self) {
        self.refresh_feed();
        self.look_at_street();
    }

    fn begin_skip(&mut self, span: Span, first_entry: Option<Seq>) {
        let from = self.world.now();
        self.is_drafting = false;
        self.skip = Some(Skip { from, to: from + span, first_entry });
    }
}
