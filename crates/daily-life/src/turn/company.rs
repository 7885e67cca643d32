//! Finding someone to meet.

use kinstead_foundation::{PersonId, Span};

use super::Turn;
use crate::{Failure, Life, Place};

/// People look for company among so many who are nearest them in age, and try so many of those.
const PEERS: usize = 8;
const TRIES: usize = 3;
/// Someone who is about to move on is not worth going up to.
const WORTH_STOPPING: Span = Span(6);

impl Turn<'_> {
    /// Whether someone is here, and awake.
    pub(super) fn is_about(&self, other: PersonId) -> bool {
        let place = self.life().activity.place;
        let is_here = |it: &Life| {
            it.activity.is_in(place, self.now) && !it.is_asleep(self.repertoire, self.now)
        };
        place != Place::Away && self.days.life(other).is_some_and(is_here)
    }

    /// Someone here to go up to.
    pub(super) fn find_companion(&self) -> Option<PersonId> {
        let present =
            &self.site(self.life().activity.place).filter(|it| it.present.len() > 1)?.present;
        let among = present.len().min(PEERS + 1);
        let own = if among < present.len() {
            present.partition_point(|it| *it < self.life().presence(self.person))
        } else {
            0
        };
        let peers = &present[own.saturating_sub(PEERS / 2).min(present.len() - among)..][..among];
        // Sixteen bits of the draw, scaled to a place among them.
        let first = ((self.chance.0 >> 24) as u16 as usize * among) >> 16;
        let tried =
            peers[first..].iter().chain(&peers[..first]).take(TRIES).map(|(_, other)| *other);
        tried.filter(|other| *other != self.person).find(|other| {
            self.is_about(*other)
                && self.days.lives[*other].activity.ends - self.now >= WORTH_STOPPING
        })
    }

    /// Someone to call on, who is at home and up: whoever is `named`, or else comes to mind.
    pub(super) fn find_host(&self, named: Option<PersonId>) -> Result<PersonId, Failure> {
        let (life, chance) = (self.life(), self.chance.with(1));
        let is_liked = |it: &PersonId| {
            self.days.feelings.toward(self.repertoire, [self.person, *it], self.now).warmth > 0.0
        };
        let is_in = |host: &PersonId| {
            self.days.life(*host).is_some_and(|it| {
                it.household() != life.household()
                    && it.activity.is_in(it.home(), self.now)
                    && it.activity.building.is_some()
                    && !it.is_asleep(self.repertoire, self.now)
            })
        };
        let thinks_of_partner = chance.0 >> 63 == 0;
        let host = match named {
            Some(named) => Some(named).filter(is_in),
            None => life
                .profile
                .seeks
                .filter(is_in)
                .or_else(|| life.profile.partner.filter(|_| thinks_of_partner).filter(is_in))
                .or_else(|| {
                    self.days.feelings.recall(self.person, chance.0).filter(is_liked).filter(is_in)
                })
                .or_else(|| self.town.someone_near(self.person, chance).filter(is_in)),
        };
        host.ok_or(Failure::NobodyThere)
    }
}
