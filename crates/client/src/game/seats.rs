//! Going into buildings and coming out again, and changing seats.

use glam::Vec2;
use kinstead_render::CameraPose;
use kinstead_sim::taxi::NoRoad;
use kinstead_sim::{HomeLevel, Interior, Location, PersonId, STEPS_PER_MINUTE, Street, TILE};

use super::{Game, HomeMode, HomeSeat, InteriorView, ShiftKind, TaxiSeat};
use crate::tools::Tool;
use kinstead_session::Speed;

/// From this far, in tiles, the largest floor fills the room between the panels.
const DISTANCE_INDOORS: f32 = 1.8;
/// A camera that is pulled back further than this puts the roof on again.
const DISTANCE_OUTDOORS: f32 = 9.0;
/// The view is turned a little, so that two sides of everything show.
const ASKEW: f32 = 0.3;

impl Game {
    pub(crate) fn look_inside(&mut self, interior: Interior) {
        let open = self.inside.take().filter(|it| it.interior == interior);
        let Some(inside) = open.or_else(|| InteriorView::new(self.session.world(), interior))
        else {
            return;
        };
        let bearing = self.nearest_turn(inside.ahead().x.atan2(inside.ahead().y) + ASKEW);
        // The Home seat's panel is on the left, its catalogue below, and the cards and the
        // inspector on the right.
        let (aside, distance) = match self.home.as_ref().map(|seat| seat.mode) {
            Some(HomeMode::Buy) => (Vec2::new(-0.2, 0.22), DISTANCE_INDOORS * 1.17),
            Some(HomeMode::Build) => (Vec2::new(-0.18, 0.065), DISTANCE_INDOORS),
            Some(HomeMode::Live) => (Vec2::new(0.04, 0.065), DISTANCE_INDOORS * 1.27),
            None => (Vec2::new(0.21, 0.065), DISTANCE_INDOORS),
        };
        let focus = inside.origin + Vec2::from_angle(-bearing).rotate(aside);
        self.camera.goal = CameraPose { focus, distance, bearing };
        self.inside = Some(inside);
        self.watched = None;
        self.active_layer.layer = None;
        self.tools.in_hand = Tool::Select;
        self.update_indoors();
    }

    /// The same bearing, by the shortest way round from the camera's.
    pub(super) fn nearest_turn(&self, bearing: f32) -> f32 {
        let turn = std::f32::consts::TAU;
        bearing + ((self.camera.goal.bearing - bearing) / turn).round() * turn
    }

    pub(crate) fn step_outside(&mut self) {
        if self.inside.take().is_some() {
            self.camera.goal.distance = self.camera.goal.distance.max(DISTANCE_OUTDOORS);
        }
    }

    /// Takes the Home seat with someone's household, or with none goes back to the Town seat.
    pub(crate) fn play(&mut self, person: Option<PersonId>) {
        let open_home = self.home_interior().filter(|_| self.is_at_home());
        self.last_played = self.home.as_ref().map(|seat| seat.person).or(self.last_played);
        self.declare_played(person);
        self.home = person.and_then(|person| HomeSeat::new(self.session.world(), person));
        if self.home.is_none() {
            self.drop_cards();
        }
        self.take_note_of_household();
        self.refresh_feed();
        match self.home_interior() {
            Some(home) if Some(home) != open_home => self.look_inside(home),
            Some(_) => {}
            None => self.step_outside(),
        }
    }

    pub(crate) fn begin_shift(
        &mut self,
        shift_kind: ShiftKind,
        everyone_dodges: bool,
    ) -> Result<(), NoRoad> {
        self.play(None);
        self.taxi = Some(TaxiSeat::take(self.session.world_mut(), shift_kind, everyone_dodges)?);
        self.navigation.close_all();
        self.set_speed(Speed::Normal);
        self.watched = None;
        self.active_layer.layer = None;
        self.tools.in_hand = Tool::Select;
        Ok(())
    }

    pub(crate) fn end_shift(&mut self) {
        if let Some(seat) = &mut self.taxi {
            seat.shift.end_early(self.session.world_mut());
        }
    }

    /// The camera rises from where the taxi stopped.
    pub(crate) fn leave_taxi(&mut self) {
        let Some(mut seat) = self.taxi.take() else { return };
        seat.shift.end_early(self.session.world_mut());
        let back = self.camera.goal;
        self.camera.goal = CameraPose { focus: seat.car().position / TILE, distance: 0.0, ..back };
        self.camera.arrive();
        self.camera.goal.distance = back.distance;
    }

    /// Goes home to live, buy or build. The view changes only if it must.
    pub(crate) fn enter(&mut self, mode: HomeMode) {
        let is_at_home = self.is_at_home();
        let Some(seat) = &mut self.home else { return };
        let is_framed = is_at_home && seat.mode == mode;
        seat.enter(mode);
        self.shadowed = None;
        if let Some(home) = self.home_interior().filter(|_| !is_framed) {
            // A garden has no walls to build.
            let level = self
                .open_level()
                .filter(|it| is_at_home && (*it, mode) != (HomeLevel::Garden, HomeMode::Build));
            self.look_inside(home.on(level.unwrap_or_default()));
        }
    }

    /// Takes the view to someone, into whatever building they are in, and has it stay with them.
    pub(crate) fn go_to(&mut self, person: PersonId) {
        self.shadowed = Some(person);
        self.follow_played();
    }

    /// Keeps the view with whoever it was [sent to](Self::go_to). While the days fly by, it waits at their home.
    pub(super) fn follow_played(&mut self) {
        let Some(person) = self
            .shadowed
            .filter(|it| self.home.is_some() && self.world().households().is_resident(*it))
        else {
            self.shadowed = None;
            return;
        };
        let around = if self.is_fast_forwarding() {
            self.home_interior()
        } else {
            self.interior_around(person)
        };
        let is_attending = !self.is_fast_forwarding() && self.is_at_open_air_gathering(person);
        let has_just_come =
            !std::mem::replace(&mut self.is_attending, is_attending) && is_attending;
        match around {
            Some(interior) if self.inside.as_ref().is_some_and(|it| it.interior == interior) => {}
            Some(interior) => self.look_inside(interior),
            None if has_just_come => self.attend(person),
            None if self.watched == Some(person) => {}
            None => self.watch(person),
        }
    }

    /// Whether the played household's own home is open.
    pub(crate) fn is_at_home(&self) -> bool {
        self.inside.as_ref().is_some_and(|inside| {
            Some(inside.interior.on(HomeLevel::Ground)) == self.home_interior()
        })
    }

    pub(crate) fn open_level(&self) -> Option<HomeLevel> {
        self.inside.as_ref().map(|it| it.interior.level())
    }

    pub(crate) fn home_interior(&self) -> Option<Interior> {
        self.session.world().interior_of(self.home.as_ref()?.person)
    }

    /// The building that someone is in now, if it has an inside.
    pub(crate) fn interior_around(&self, person: PersonId) -> Option<Interior> {
        let activity = self
            .session
            .world()
            .activity(person)
            .filter(|it| it.arrives <= self.session.world().now())?;
        let dwelling = if let Location::Home(id) = activity.location {
            self.session.world().households().get(id)?.dwelling()?.unit
        } else {
            0
        };
        Some(Interior { building: activity.building?, dwelling })
            .filter(|it| self.session.world().floor_plan(*it).is_some())
    }

    /// Time stands still while the player buys or builds.
    pub(crate) fn is_remodelling(&self) -> bool {
        self.home.as_ref().is_some_and(|seat| seat.mode != HomeMode::Live)
    }

    pub(super) fn update_indoors(&mut self) {
        self.home = self.home.take().and_then(|seat| seat.updated(self.session.world()));
        let home = self.home_interior();
        let left = std::mem::replace(&mut self.last_home, home).filter(|last| Some(*last) != home);
        // The view moves house with the household.
        if let Some(home) = home
            && self
                .inside
                .as_ref()
                .is_some_and(|it| Some(it.interior.on(HomeLevel::Ground)) == left)
        {
            return self.look_inside(home);
        }
        let steps = self.session.street().map_or(0, Street::steps_into_minute);
        let fraction = steps as f32 + self.session.between_steps();
        let fraction = (!self.is_fast_forwarding()).then_some(fraction / STEPS_PER_MINUTE as f32);
        let is_near = self.camera.goal.distance <= DISTANCE_OUTDOORS;
        self.inside = self
            .inside
            .take()
            .filter(|_| is_near)
            .and_then(|it| it.updated(self.session.world(), fraction));
        self.camera.indoors = self.inside.is_some();
        if let Some(inside) = &self.inside {
            // The street's trips run to the middle of the lot, and so through these very rooms.
            self.movers.retain(|mover| {
                let is_acted = mover.errand.person().and_then(|it| inside.actors.of(it)).is_some();
                !is_acted && !inside.encloses(mover.position / TILE)
            });
        }
        if !self.is_at_home()
            && self.is_remodelling()
            && let Some(seat) = &mut self.home
        {
            seat.enter(HomeMode::Live);
        }
    }
}
