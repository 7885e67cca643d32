//! Rings, marked tiles and ghosts, which the overlay is made of.

use egui::Color32 as Colour;
use glam::Vec2;
use kinstead_sim::{BlueprintId, Command, Side, World};

use super::mesh::{Mesh, Paint};
use super::shapes::Block;
use super::{dice_of, homes, middle, workplaces};

pub(crate) fn ring(mesh: &mut Mesh, at: Vec2, radius: f32, colour: Colour) {
    mesh.stand_at(at, Side::South);
    mesh.turned(Vec2::ZERO, 28, &[[radius + 0.015, 0.01], [radius, 0.011]], Colour::WHITE);
    mesh.turned(Vec2::ZERO, 28, &[[radius, 0.011], [radius - 0.05, 0.012]], colour);
}

pub(crate) fn marked_tile(mesh: &mut Mesh, at: Vec2, colour: Colour) {
    mesh.stand_at(at, Side::South);
    mesh.block(Block::new([0.0, 0.0], [0.96, 0.02, 0.96]), Paint::from(colour).with_alpha(0.55));
}

/// Colours a lot, and stands a column with a `rise` from 0 to 1 on a building that is so `tall`.
pub(crate) fn column(mesh: &mut Mesh, at: Vec2, tall: f32, rise: f32, colour: Colour) {
    mesh.stand_at(at, Side::South);
    let paint = Paint::from(colour).with_alpha(0.93);
    mesh.block(Block::new([0.0, 0.0], [0.44, 0.03 + 0.9 * rise, 0.44]).lifted(tall + 0.08), paint);
    mesh.mat([0.0, 0.0], [1.0, 1.0], paint);
}

/// The building that a command would put up, as it would look, but seen through.
pub(crate) fn ghost(mesh: &mut Mesh, world: &World, command: &Command, trade: Option<BlueprintId>) {
    let (Command::BuildHome { at, .. } | Command::BuildWorkplace { at, .. }) = *command else {
        return;
    };
    let (first, mut dice) = (mesh.vertices.len(), dice_of(world, at));
    mesh.stand_at(middle(at), world.map().frontage(at).unwrap_or(Side::South));
    match (command, trade) {
        (Command::BuildHome { form, .. }, _) => {
            homes::home(mesh, *form, world.map().wealth_around(at), &mut dice)
        }
        (_, Some(trade)) => {
            workplaces::workplace(mesh, &world.content().trades.all[trade], 1, &mut dice)
        }
        _ => {}
    }
    mesh.tint_from(first, Colour::WHITE, 0.0);
}
