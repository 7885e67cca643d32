//! Trees, bushes and flowers.

use glam::Vec2;
use kinstead_sim::Dice;

use super::above;
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, tone};

impl Mesh {
    /// A round tree that turns with the seasons. `size` is the radius of its crown.
    pub(super) fn broadleaf(&mut self, at: Vec2, size: f32, dice: &mut Dice) {
        let colour = tone(*dice.pick(&palette::LEAVES), dice.between(0.92, 1.08));
        let leaves = Material::Leaves.paint(colour).with_alpha(dice.fraction());
        let crown = size * dice.between(1.5, 1.9);
        self.shade_ground(at, Vec2::ZERO, size * 0.85, [crown - size * 0.3, crown + size * 0.3]);
        match self.detail {
            Detail::Far => self.turned(
                at,
                5,
                &[[size * 0.5, size * 0.5], [size, crown + size * 0.2], [0.0, crown + size]],
                leaves,
            ),
            Detail::Middle => self.ball(above(at, crown), size, 5, leaves),
            Detail::Near => self.ball(above(at, crown), size, 7, leaves),
        }
        self.trunk(at, size, crown);
    }

    pub(super) fn conifer(&mut self, at: Vec2, size: f32, dice: &mut Dice) {
        let needles = Material::Roof.paint(tone(palette::WOODS, dice.between(0.88, 1.15)));
        let height = size * dice.between(3.2, 4.0);
        self.shade_ground(at, Vec2::ZERO, size * 0.6, [0.0, height * 0.7]);
        if self.shows(Detail::Middle) {
            self.turned(at, 6, &[[size, height * 0.16], [size * 0.3, height * 0.62]], needles);
            self.turned(at, 6, &[[size * 0.7, height * 0.48], [0.0, height]], needles);
        } else {
            self.turned(at, 5, &[[size, height * 0.1], [0.0, height]], needles);
        }
        self.trunk(at, size, height * 0.2);
    }

    /// A low bush, as often as not in flower.
    pub(super) fn shrub(&mut self, at: Vec2, dice: &mut Dice) {
        let size = dice.between(0.03, 0.048);
        let flowers = *dice.pick(&palette::FLOWERS);
        let colour = if dice.chance(0.45) { flowers } else { palette::HEDGE };
        if self.shows(Detail::Near) {
            self.turned(
                at,
                5,
                &[[size, 0.0], [size * 0.85, size], [0.0, size * 1.5]],
                Material::Roof.paint(colour),
            );
        }
    }

    fn trunk(&mut self, at: Vec2, size: f32, height: f32) {
        if self.shows(Detail::Near) {
            self.turned(at, 4, &[[size * 0.2, 0.0], [size * 0.14, height]], palette::TIMBER);
        }
    }
}
