//! What the renderer is shown of a living town.

use kinstead_sim::{Fitting, STEPS_PER_MINUTE, Span, Weather, World};

use super::Game;
use crate::art::Subject;
use crate::layer::Layer;
use crate::render::Scene;
use crate::tools::Tool;

/// The share of a change that the sky has still to make after a second.
const LAG: f32 = 0.02;

impl Game {
    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            subject: self.subject(),
            month: self.world.now().year_with_fraction().fract() as f32 * 12.0,
            town: self.id,
            lens: self.lens,
            sky: self.sky,
            movers: &self.movers,
            street: self.street(),
            inside: self.inside.as_ref(),
        }
    }

    pub(crate) fn subject(&self) -> Subject<'_> {
        subject(&self.world, &self.felled)
    }

    pub(crate) fn lay(&mut self, layer: Option<Layer>) {
        self.step_outside();
        self.sheet.layer = layer;
    }

    pub(super) fn redraw_layer(&mut self) {
        self.sheet.redraw(subject(&self.world, &self.felled));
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
        let (is_hurried, has_layer) = (self.is_hurried(), self.sheet.layer.is_some());
        ease(&mut self.sky.haste, is_hurried);
        ease(&mut self.sky.grid, self.tools.in_hand != Tool::Select);
        ease(&mut self.sky.pallor, has_layer);
        let weather = (!is_hurried && !has_layer).then(|| self.world.weather());
        let kinds = [Weather::Rain, Weather::Snow, Weather::Fog];
        for (strength, kind) in self.sky.weather.as_mut().iter_mut().zip(kinds) {
            ease(strength, weather == Some(kind));
        }
        // The hour is left alone while hurried, so that nothing strobes as the light fades to
        // midday.
        if !is_hurried {
            let minutes = self.world.now().within(Span::DAY).0 as f32
                + self.clock.between_steps() / STEPS_PER_MINUTE as f32;
            self.sky.hour = minutes / 60.0;
        }
    }
}

fn subject<'a>(world: &'a World, felled: &'a [Fitting]) -> Subject<'a> {
    Subject { land: world.land(), seed: world.seed(), world: Some(world), felled }
}
