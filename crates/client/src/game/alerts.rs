//! Stopping the clock for a new incident or petition, for a campaign or its count, for a milestone, and for the end of a term.

use kinstead_render::art;
use kinstead_sim::civic::Figure;
use kinstead_sim::politics::Politician;
use kinstead_sim::{IncidentId, Minute, Seq, Span, World};

use super::Game;
use crate::navigation::{IncidentTab, Page, TownHallTab, Window};
use crate::sound::Cue;
use kinstead_session::Speed;

#[derive(Clone, Copy)]
pub(crate) struct Alerts {
    /// Whether an incident stops the clock. With none, it does while the player is mayor.
    pub(crate) pause: Option<bool>,
    /// The player knows of everything before this entry.
    unseen: Seq,
    /// And of how things stood at this minute.
    seen: Minute,
    was_tottering: bool,
}

/// The player is reminded of a promise this long before it falls due.
const REMINDER: Span = Span(15 * Span::DAY.0);
/// Under this stability, a mayor is not far from being overthrown.
const TOTTERING: f32 = 25.0;

pub(crate) fn is_tottering(world: &World) -> bool {
    world.civic().present_term().is_some()
        && world.civic().read_figure(world.civic_context(), Figure::Stability) < TOTTERING
}

impl Alerts {
    /// For a player who knows of everything so far.
    pub(super) fn from_now(world: &World, pause: Option<bool>) -> Self {
        Self {
            pause,
            unseen: world.log().next_seq(),
            seen: world.now(),
            was_tottering: is_tottering(world),
        }
    }

    pub(super) fn is_due(self, world: &World) -> bool {
        self.has_term_ended(world)
            || self.incident(world).is_some()
            || self.political_news(world).is_some()
    }

    /// The page of the town hall that has something new and that concerns the player.
    fn political_news(self, world: &World) -> Option<TownHallTab> {
        let (politics, is_new) = (world.politics(), |entry: Seq| entry >= self.unseen);
        let is_mayor = world.civic().present_term().is_some();
        let count = politics
            .elections
            .last()
            .filter(|it| is_new(it.entry) && it.share_of(Politician::Player).is_some());
        let is_concerned = is_mayor || politics.player_runs || world.is_out_of_power();
        let has_come = |minute: Minute| self.seen < minute && minute <= world.now();
        // A campaign is news once there is a poll to read, unless it is too short to wait for one.
        let campaign = politics.campaign.as_ref().filter(|it| {
            match world.log()[it.opened].kind == world.content().kinds.recall_called {
                true => is_new(it.opened),
                false => {
                    it.polls.first().is_some_and(|it| has_come(it.minute))
                        || is_new(it.opened) && !world.is_running(Politician::Player)
                }
            }
        });
        let mut promises = politics
            .promises
            .iter()
            .filter(|it| it.by == Politician::Player)
            .filter_map(|it| it.due);
        let news = [
            count.map(|_| TownHallTab::Count(politics.elections.len() - 1)),
            politics.milestones.last().filter(|(_, it)| is_new(*it)).map(|_| TownHallTab::Aims),
            campaign.filter(|_| is_concerned).map(|_| TownHallTab::Election),
            promises.any(|it| has_come(it - REMINDER)).then_some(TownHallTab::Petitions),
            (!self.was_tottering && is_tottering(world)).then_some(TownHallTab::Standing),
            politics
                .petitions
                .last()
                .filter(|it| is_new(it.entry) && is_mayor && self.pause != Some(false))
                .map(|_| TownHallTab::Petitions),
        ];
        news.into_iter().flatten().next()
    }

    fn has_term_ended(self, world: &World) -> bool {
        let closing = world.civic().term().and_then(|term| term.closing.as_ref());
        closing.is_some_and(|(_, ended, _)| ended.entry >= self.unseen)
    }

    fn incident(self, world: &World) -> Option<IncidentId> {
        let pauses = self.pause.unwrap_or(world.civic().present_term().is_some());
        let mut fresh = world
            .civic()
            .known_open_incidents()
            .filter(|(_, it)| it.found.is_some_and(|it| it.entry >= self.unseen));
        fresh.next().filter(|_| pauses).map(|(id, _)| id)
    }
}

impl Game {
    pub(crate) fn set_pause_on_alerts(&mut self, pause: Option<bool>) {
        self.alerts.pause = pause;
        self.session.drop_worker();
    }

    pub(super) fn check_alerts(&mut self) {
        let alerts = self.alerts;
        self.alerts = Alerts::from_now(self.session.world(), alerts.pause);
        if !alerts.is_due(self.session.world()) {
            return;
        }
        self.cues.push(Cue::Alert);
        if self.skip.take().is_some() {
            self.autosaver.request();
        }
        self.session.skip_to(None);
        self.set_speed(Speed::Paused);
        self.refresh_feed_and_movers();
        let news = alerts.political_news(self.session.world());
        let has_ended = alerts.has_term_ended(self.session.world());
        if let Some(tab) = news.filter(|it| !has_ended || matches!(it, TownHallTab::Count(_))) {
            self.navigation.close_inspector();
            self.show(Window::TownHall(tab));
        } else if has_ended {
            self.navigation.close_inspector();
            self.show(Window::Review);
        } else if let Some(id) = alerts.incident(self.session.world()) {
            self.navigation.close_all();
            self.navigation.open(Page::Incident(id, IncidentTab::Remedies(None)));
            if self.inside.is_none() {
                let scene =
                    kinstead_sim::site_to_tile(self.session.world().civic().incident(id).at);
                self.camera.goal.focus = art::middle(scene);
                self.watched = None;
            }
        }
    }
}
