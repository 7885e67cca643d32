//! Finding people on the map, for the camera to go to.

use glam::Vec2;
use kinstead_render::art;
use kinstead_sim::{MoverPurpose, PersonId, Street, TILE};

use super::Game;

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
        if let Some(at) = self.street_position(MoverPurpose::Person(person)).filter(|_| !is_indoors)
        {
            return Some(at);
        }
        let activity = self.session.world().activity(person).filter(|_| !self.is_fast_forwarding());
        let building = activity.and_then(|it| it.building).or(self
            .session
            .world()
            .households()
            .home_of(person))?;
        Some(art::middle(self.session.world().map()[building].tile))
    }

    pub(crate) fn street_position(&self, errand: MoverPurpose) -> Option<Vec2> {
        Some(self.street()?.find(errand, self.session.between_steps())?.position / TILE)
    }

    /// Returns none while time passes too fast for the street to run, and until it has started again.
    pub(crate) fn street(&self) -> Option<&Street> {
        let street = self.taxi.as_ref().map_or(self.session.street(), |it| Some(it.shift.street()));
        street.filter(|_| !self.is_fast_forwarding())
    }

    pub(super) fn follow_watched(&mut self) {
        if let Some(position) = self.watched.and_then(|person| self.position_of(person)) {
            self.camera.goal.focus = position;
        }
    }

    pub(super) fn collect_movers(&mut self) {
        self.movers.clear();
        self.felled.clear();
        if let Some(seat) = &self.taxi {
            self.movers.extend(seat.shift.movers(seat.between));
            self.felled.extend(seat.shift.taxi().felled());
        } else if !self.is_fast_forwarding() {
            self.session.sync_street();
            if let Some(street) = self.session.street() {
                self.movers.extend(street.movers(self.session.between_steps()));
            }
        }
    }
}
