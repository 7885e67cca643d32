//! What the renderer is shown of a living town.

use kinstead_render::OpenInterior;
use kinstead_sim::{STEPS_PER_MINUTE, Span, StreetFurniture, Weather, World};

use super::Game;
use crate::layer::Layer;
use crate::scene::{LandView, SceneSource};
use crate::tools::Tool;

/// The share of a change that the sky has still to make after a second.
const LAG: f32 = 0.02;

impl Game {
    pub(crate) fn scene(&self) -> SceneSource<'_> {
        SceneSource {
            land_view: self.land_view(),
            month: self.session.world().now().year_with_fraction().fract() as f32 * 12.0,
            map_id: self.map_id,
            lens: self.lens,
            sky: self.sky,
            movers: &self.movers,
            street: self.street(),
            inside: self.inside.as_ref().map(|it| OpenInterior {
                interior: it.interior,
                plan: &it.plan,
                revision: it.revision,
                furnishings: &self.session.world().content().daily.interiors,
            }),
        }
    }

    pub(crate) fn land_view(&self) -> LandView<'_> {
        land_view(self.session.world(), &self.felled)
    }

    pub(crate) fn set_layer(&mut self, layer: Option<Layer>) {
        self.step_outside();
        self.active_layer.layer = layer;
    }

    pub(super) fn redraw_layer(&mut self) {
        self.active_layer.redraw(land_view(self.session.world(), &self.felled));
    }

    pub(super) fn ease_sky(&mut self, seconds: f32) {
        let by = 1.0 - LAG.powf(seconds);
        let ease = |value: &mut f32, goal: bool| {
            *value += (f32::from(goal) - *value) * by;
            // What has all but faded is not worth drawing.
            if !goal && *value <= 0.01 {
                *value = 0.0;
            }
        };
        let is_fast_forwarding = self.is_fast_forwarding();
        let has_layer = self.active_layer.layer.is_some();
        ease(&mut self.sky.fast_forward, is_fast_forwarding);
        ease(&mut self.sky.grid, self.tools.in_hand != Tool::Select);
        ease(&mut self.sky.layer_fade, has_layer);
        let weather = (!is_fast_forwarding && !has_layer).then(|| self.session.world().weather());
        let kinds = [Weather::Rain, Weather::Snow, Weather::Fog];
        for (strength, kind) in self.sky.weather.as_mut().iter_mut().zip(kinds) {
            ease(strength, weather == Some(kind));
        }
        // The hour is left alone while hurried, so that nothing strobes as the light fades to
        // midday.
        if !is_fast_forwarding {
            let minutes = self.session.world().now().within(Span::DAY).0 as f32
                + self.session.between_steps() / STEPS_PER_MINUTE as f32;
            self.sky.hour = minutes / 60.0;
        }
    }
}

fn land_view<'a>(world: &'a World, felled: &'a [StreetFurniture]) -> LandView<'a> {
    LandView { land: world.land(), seed: world.seed(), world: Some(world), felled }
}
