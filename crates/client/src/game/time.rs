//! How time passes in a town: at a speed, in a skip, or all at once.

use kinstead_session::Speed;
use kinstead_sim::{Minute, Seq, Span};
use kinstead_stories::NewsFeed;

use super::{Alerts, Game, HomeMode};
use crate::navigation::Window;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Skip {
    pub(crate) from: Minute,
    pub(crate) to: Minute,
    /// The first log entry for the digest that follows the skip, if one does.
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
        if !self.set_speed_after_cards(speed) {
            self.session.set_speed(speed);
        }
    }

    /// What the pause key leads to.
    pub(crate) fn toggled_speed(&self) -> Speed {
        if self.is_drafting {
            self.session.speed().max(Speed::Normal)
        } else {
            self.session.toggled_speed()
        }
    }

    /// Whether time is passing too fast to watch the street.
    pub(crate) fn is_fast_forwarding(&self) -> bool {
        self.session.is_fast_forwarding()
    }

    /// A speed that the player has asked for. Letting time go on ends any buying or building at
    /// home.
    pub(crate) fn request_speed(&mut self, speed: Speed) {
        if speed != Speed::Paused && self.is_remodelling() {
            self.enter(HomeMode::Live);
        }
        self.set_speed(speed);
    }

    /// A skip that ends in a digest, at a speed at which that can be read.
    pub(crate) fn skip_ahead(&mut self, span: Span) {
        self.set_speed(self.session.speed().min(Speed::Normal));
        self.begin_skip(span, Some(self.session.world().log().next_seq()));
    }

    /// Skips to the first morning of next month, so that what was built can be seen.
    pub(crate) fn skip_to_next_month(&mut self) {
        let morning = self.session.world().now().next(Span::MONTH) + Span::HOUR * 8;
        self.wait(morning - self.session.world().now());
    }

    /// A skip with no digest.
    pub(crate) fn wait(&mut self, span: Span) {
        self.begin_skip(span, None);
    }

    pub(crate) fn end_skip(&mut self) {
        let Some(skip) = self.skip.take() else { return };
        self.session.skip_to(None);
        self.autosaver.request();
        let Some(first_entry) = skip.first_entry else { return self.refresh_feed_and_movers() };
        self.digest_due = Some((Skip { to: self.session.world().now(), ..skip }, first_entry));
        self.advance_at_once(Span::ZERO);
    }

    /// Lets time pass all at once, and takes up the street and the news from there.
    pub(crate) fn advance_at_once(&mut self, span: Span) {
        self.session.world_mut().advance(span);
        if span > Span::ZERO {
            self.take_note_of_household();
        }
        self.alerts = Alerts::from_now(self.session.world(), self.alerts.pause);
        self.feed = NewsFeed::new(self.session.world());
        self.refresh_feed_and_movers();
    }

    /// Goes on until the played household must decide something, if that is soon, and puts its card up.
    pub(crate) fn advance_to_question_at_once(&mut self) {
        self.session.world_mut().advance_to_question(Span::DAY * 2);
        self.refresh_feed_and_movers();
        self.deal_cards();
    }

    /// Lets the street run for some minutes, all at once.
    pub(crate) fn run_street_for(&mut self, minutes: u32) {
        self.session.run_street(minutes);
        self.refresh_feed_and_movers();
    }

    /// Finishes whatever is under way, as if the player had waited for it.
    pub(crate) fn finish_transitions(&mut self) {
        if let Some(skip) = self.skip {
            let left = skip.to - self.session.world().now();
            self.session.world_mut().advance(left);
            self.take_note_of_household();
            self.end_skip();
        }
        self.follow_watched();
        self.camera.arrive();
        self.ease_sky(f32::INFINITY);
    }

    pub(super) fn advance_time(&mut self, seconds: f32, held: bool) {
        if self.skip.is_some_and(|skip| skip.to <= self.session.world().now()) {
            return self.end_skip();
        }
        let is_held = held
            || self.is_drafting
            || self.is_remodelling()
            || matches!(self.navigation.window(), Some(Window::Decide(_)));
        if !is_held && let Some(seat) = &mut self.taxi {
            self.cues.extend(seat.run(
                seconds,
                self.session.world_mut(),
                self.story_cache.story_content(),
            ));
        }
        let watch = self.watch_for_stops();
        self.session.update(seconds, is_held || self.taxi.is_some(), watch);
    }

    pub(super) fn refresh_feed_and_movers(&mut self) {
        self.refresh_feed();
        self.collect_movers();
    }

    fn begin_skip(&mut self, span: Span, first_entry: Option<Seq>) {
        let from = self.session.world().now();
        self.is_drafting = false;
        self.drop_cards();
        self.skip = Some(Skip { from, to: from + span, first_entry });
        self.session.skip_to(Some(from + span));
    }
}
