//! What the player is told as the town goes on: the feed, lessons and titles.

use kinstead_sim::PersonId;
use kinstead_stories::{Aim, LIVING_TOWN_LESSONS};

use super::Game;
use crate::navigation::{Page, TownHallTab, Window};
use crate::sound::Cue;

/// Seconds between editions of the feed: long enough to read one.
const EDITION_SECONDS: f32 = 3.0;
const RECOUNT_SECONDS: f32 = 0.3;

impl Game {
    pub(crate) fn follow(&mut self, person: PersonId, follows: bool) {
        self.followed.retain(|other| *other != person);
        if follows {
            self.followed.push(person);
        } else if self.watched == Some(person) {
            self.watched = None;
        }
        self.refresh_feed();
    }

    /// Those who are followed, and the played household, which is followed without asking.
    pub(crate) fn people_of_interest(&self) -> Vec<PersonId> {
        let played =
            self.home.iter().flat_map(|seat| self.world().households().members_with(seat.person));
        played.filter(|it| !self.followed.contains(it)).chain(&self.followed).copied().collect()
    }

    pub(crate) fn refresh_feed(&mut self) {
        self.refresh_news();
        self.feed.refresh_advice(self.session.world());
        self.aims =
            self.home.as_ref().map(|seat| Aim::all(self.world(), seat.person)).unwrap_or_default();
        let played = self.home.iter().map(|seat| seat.person);
        self.resolves =
            played.flat_map(|it| kinstead_stories::resolves(self.world(), it)).collect();
        self.happiness = self.world().happiness();
        self.next_feed_refresh = self.sky.seconds + EDITION_SECONDS;
    }

    /// Shows the latest entries now. What takes a count of the whole town follows in a moment, once
    /// for any number of strokes.
    pub(super) fn refresh_news(&mut self) {
        let latest = self.feed.followed.first().copied();
        self.feed.refresh_news(self.session.world(), &self.people_of_interest());
        if self.feed.followed.first().copied() > latest {
            self.cues.push(Cue::News);
        }
        self.next_feed_refresh = self.sky.seconds + RECOUNT_SECONDS;
    }

    /// The name and the text of the next lesson about lives.
    pub(crate) fn lesson(&self) -> Option<[&'static str; 2]> {
        LIVING_TOWN_LESSONS
            .get(LIVING_TOWN_LESSONS.len().checked_sub(self.lessons_left.into())?)
            .copied()
    }

    /// A lesson just earned, or a title just reached.
    pub(crate) fn take_news(&mut self) -> Option<String> {
        if let Some([name, _]) = self.lesson()
            && self.has_earned_lesson()
        {
            self.lessons_left -= 1;
            return Some(format!("Lesson earned: {name}."));
        }
        let title = self.session.world().title();
        if title <= self.title {
            return None;
        }
        self.title = title;
        Some(format!("{} is now a {}.", self.session.world().name(), title.label()))
    }

    /// In the order of [`LIVING_TOWN_LESSONS`].
    fn has_earned_lesson(&self) -> bool {
        let (page, window) = (self.navigation.page(), self.navigation.window());
        match self.lessons_left {
            8 => window.is_some() || page.is_some_and(|it| matches!(it, Page::Person(..))),
            7 => matches!(page, Some(Page::Person(..))),
            6 => !self.followed.is_empty(),
            5 => matches!(page, Some(Page::Why(_))),
            4 => self.inside.is_some(),
            3 => matches!(window, Some(Window::TownHall(TownHallTab::Service(_)))),
            2 => window == Some(Window::TownHall(TownHallTab::Budget)),
            1 => window == Some(Window::TownHall(TownHallTab::Petitions)),
            _ => false,
        }
    }
}
