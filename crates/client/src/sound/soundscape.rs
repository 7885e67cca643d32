//! What goes on being heard, by the hour, the weather and how near the camera is.

use kinstead_sim::taxi::Car;
use kinstead_sim::{MoverPurpose, TILE};

use crate::scene::SceneSource;

/// From this far, in tiles, the street is half as loud.
const EARSHOT: f32 = 14.0;
/// So many vehicles in earshot are as loud as traffic gets.
const LOUDEST_TRAFFIC: f32 = 40.0;

/// How loud each layer is, from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Soundscape {
    pub(super) wind: f32,
    pub(super) rain: f32,
    pub(super) traffic: f32,
    pub(super) birds: f32,
    pub(super) crickets: f32,
    pub(super) engine: f32,
    pub(super) siren: f32,
    /// How fast the engine turns.
    pub(super) revs: f32,
}

impl Soundscape {
    /// The sound of what is on the screen, with the taxi if it is being driven.
    pub(crate) fn of(scene: &SceneSource, taxi: Option<Car>) -> Self {
        let lens = scene.lens;
        let sky = scene.sky;
        let nearness = 1.0 / (1.0 + lens.distance / EARSHOT);
        let heard = if scene.inside.is_some() { 0.3 } else { 1.0 };
        let near = scene
            .movers
            .iter()
            .filter(|it| (it.position / TILE).distance(lens.focus) < EARSHOT / 2.0);
        let driving = near.clone().filter(|it| it.plate.is_some() && it.speed > 1.0).count();

        let [rain, snow, _] = sky.weather.to_array();
        let around = |middle: f32, hours: f32| {
            (1.0 - ((sky.hour - middle + 12.0).rem_euclid(24.0) - 12.0).abs() / hours).max(0.0)
        };
        let warmth = (2.0 - (scene.month - 6.5).abs() / 2.2).clamp(0.0, 1.0);
        let wild = heard * nearness * (1.0 - rain.max(snow)) * (1.0 - sky.fast_forward);
        Self {
            wind: heard * (0.7 - 0.55 * nearness + 0.3 * snow),
            rain: heard * rain * (0.5 + 0.5 * nearness),
            traffic: heard * nearness * (driving as f32 / LOUDEST_TRAFFIC).min(1.0).sqrt(),
            birds: wild * (0.3 + 0.7 * warmth) * around(6.5, 2.5).max(0.5 * around(12.5, 8.0)),
            crickets: wild * warmth * (2.0 * around(23.5, 4.0)).min(1.0),
            engine: f32::from(taxi.is_some()),
            siren: f32::from(
                taxi.is_some()
                    && near.clone().any(|it| {
                        matches!(it.errand, MoverPurpose::Police | MoverPurpose::Ambulance)
                    }),
            ),
            revs: taxi.map_or(0.0, |it| it.speed().abs() / Car::BOOSTED_SPEED),
        }
    }

    pub(super) fn ease(&mut self, goal: Self, by: f32) {
        let layers = [
            (&mut self.wind, goal.wind),
            (&mut self.rain, goal.rain),
            (&mut self.traffic, goal.traffic),
            (&mut self.birds, goal.birds),
            (&mut self.crickets, goal.crickets),
            (&mut self.engine, goal.engine),
            (&mut self.siren, goal.siren),
            (&mut self.revs, goal.revs),
        ];
        layers.into_iter().for_each(|(level, goal)| *level += (goal - *level) * by);
    }
}
