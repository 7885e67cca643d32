//! Finding people on the map, for the camera to go to.

use glam::Vec2;
use kinstead_sim::{Errand, PersonId, Street, TILE};

use super::Game;
use crate::art;

/// The camera comes at least this near to someone whom it watches, in tiles.
const WATCHED_FROM: f32 = 9.0;

impl Game {
    pub(crate) fn watch(&mut self, person: PersonId) {
        self.step_outside();
        self.watched = Some(person);
        self.camera.goal.distance = self.camera.goal.distance.min(WATCHED_FROM);
    }

    pub(crate) fn look_at(&mut self, focus: Vec2) {
        self.step_outside();
        self.watched = None;
        self.camera.goal.focus = focus;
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

    pub(super) fn keep_watch(&mut self) {
        if let Some(position) = self.watched.and_then(|person| self.position_of(person)) {
            self.camera.goal.focus = position;
        }
    }

    pub(super) fn look_at_street(&mut self) {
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
}
