//! Houses, terraces and flats.

use glam::vec2;
use kinstead_sim::{Dice, HomeForm, Wealth};

use super::building_parts::{Body, Roof, STOREY};
use super::mesh::{Detail, Mesh};
use super::palette::{self, tone};
use super::shapes::Block;
use crate::HomeLook;

pub(super) fn home(
    mesh: &mut Mesh,
    form: HomeForm,
    wealth: Wealth,
    look: HomeLook,
    dice: &mut Dice,
) {
    match (form, wealth) {
        (HomeForm::House, Wealth::Rich) => villa(mesh, look, dice),
        (HomeForm::House, _) => house(mesh, wealth, look, dice),
        (HomeForm::Terrace, _) => terrace(mesh, wealth, dice),
        (HomeForm::Flats, _) => flats(mesh, 3 + u8::from(dice.chance(0.4)), wealth, dice),
        (HomeForm::Tower, _) => flats(mesh, 6 + u8::from(dice.chance(0.4)), wealth, dice),
    }
}

fn house(mesh: &mut Mesh, wealth: Wealth, look: HomeLook, dice: &mut Dice) {
    let hand = *dice.pick(&[-1.0, 1.0]);
    let storeys = 1 + u8::from(dice.chance(if wealth == Wealth::Modest { 0.15 } else { 0.65 }));
    let at = [hand * dice.between(0.04, 0.13), dice.between(0.02, 0.1)];
    let (roof, size) = if dice.chance(0.6) {
        (*dice.pick(&[Roof::Ridge, Roof::Ridge, Roof::Hipped]), [dice.between(0.48, 0.56), 0.37])
    } else {
        (Roof::Gable, [0.42, dice.between(0.42, 0.5)])
    };
    let size = extended(size, look);
    let body = Body::new(at, size, storeys + u8::from(look.has_added_storey), roof, dice);
    mesh.lived_in(body, Some(*dice.pick(&palette::DOORS)), dice);
    mesh.chimney(body, hand * 0.5);
    mesh.front_path([at[0], at[1] + size[1] / 2.0]);

    if wealth == Wealth::Middling && dice.chance(0.6) {
        let beside = [at[0] - hand * (size[0] / 2.0 + 0.08), at[1] - 0.02];
        mesh.lived_in(body.wing(beside, [0.2, 0.28], 1, Roof::Ridge), None, dice);
    } else if dice.chance(0.5) && mesh.shows(Detail::Middle) && look.garden == 0 {
        let block = Block::new([hand * 0.32, -0.34], [0.16, 0.1, 0.13]);
        mesh.body(Body {
            block,
            walls: palette::PINE_WOOD,
            roof: Roof::Ridge,
            tiles: palette::TIMBER,
        });
    }
    match dice.below(3) {
        0 => mesh.boundary(at[0], 0.035, 0.05, palette::HEDGE),
        _ if wealth == Wealth::Modest => mesh.boundary(at[0], 0.01, 0.045, palette::PINE_WOOD),
        _ => mesh.boundary(at[0], 0.01, 0.045, palette::TRIM),
    }
    garden(mesh, -hand, if look.garden == 0 { 0.7 } else { 0.0 }, dice);
}

fn villa(mesh: &mut Mesh, look: HomeLook, dice: &mut Dice) {
    let hand = *dice.pick(&[-1.0, 1.0]);
    let mut body = Body::new(
        [0.0, 0.0],
        extended([0.66, 0.38], look),
        2 + u8::from(look.has_added_storey),
        *dice.pick(&[Roof::Hipped, Roof::Hipped, Roof::Mansard]),
        dice,
    );
    body.walls = body.walls.lerp_to_gamma(palette::TRIM, 0.55);
    if dice.chance(0.5) {
        body.tiles = palette::SLATE;
    }
    mesh.lived_in(body, Some(*dice.pick(&palette::DOORS)), dice);
    mesh.lived_in(body.wing([hand * 0.21, 0.14], [0.26, 0.3], 2, Roof::Gable), None, dice);
    mesh.chimney(body, -hand * 0.6);
    mesh.front_path([0.0, 0.19]);
    mesh.boundary(0.0, 0.045, 0.075, tone(palette::HEDGE, 0.92));
    if dice.chance(0.45) && mesh.shows(Detail::Middle) && look.garden == 0 {
        let pool = Block::new([hand * 0.16, -0.33], [0.34, 0.012, 0.16]);
        mesh.block(pool, palette::TRIM);
        mesh.face(&pool.cap(-0.018, 0.0).corners(0.016), tone(palette::WATER, 1.15));
    }
    garden(mesh, -hand, if look.garden == 0 { 1.0 } else { 0.0 }, dice);
}

/// The size of a house's body, with what has been built onto it or taken off.
fn extended(size: [f32; 2], look: HomeLook) -> [f32; 2] {
    [0, 1].map(|axis| size[axis] + 0.035 * f32::from(look.extension[axis]))
}

fn garden(mesh: &mut Mesh, hand: f32, chance_of_tree: f32, dice: &mut Dice) {
    if dice.chance(chance_of_tree) {
        mesh.broadleaf(vec2(hand * 0.33, -0.33), dice.between(0.11, 0.16), dice);
    }
    for x in [-0.36, 0.36] {
        mesh.shrub(vec2(x, dice.between(0.33, 0.38)), dice);
    }
}

/// Three small houses round a yard.
pub(super) fn cottages(mesh: &mut Mesh, dice: &mut Dice) {
    for (at, size, roof) in [
        ([-0.1, 0.13], [0.28, 0.36], Roof::Gable),
        ([0.29, 0.17], [0.3, 0.36], Roof::Gable),
        ([0.0, -0.27], [0.46, 0.28], Roof::Ridge),
    ] {
        let body = Body::new(at, size, 1, roof, dice);
        mesh.lived_in(body, Some(*dice.pick(&palette::DOORS)), dice);
        mesh.chimney(body, 0.5);
        mesh.front_path([at[0], at[1] + size[1] / 2.0]);
    }
    mesh.broadleaf(vec2(*dice.pick(&[-0.37, 0.37]), -0.3), dice.between(0.09, 0.13), dice);
}

/// Three narrow houses, wall to wall, each in its own colours.
pub(super) fn terrace(mesh: &mut Mesh, wealth: Wealth, dice: &mut Dice) {
    let roof =
        if wealth != Wealth::Modest && dice.chance(0.55) { Roof::Gable } else { Roof::Ridge };
    let tiles = *dice.pick(&palette::ROOFS);
    for (place, x) in [-0.305, 0.0, 0.305].into_iter().enumerate() {
        let storeys = 2 + u8::from(matches!(roof, Roof::Gable) && dice.chance(0.4));
        let mut body = Body::new([x, 0.14], [0.304, 0.44], storeys, roof, dice);
        body.tiles = tone(tiles, dice.between(0.92, 1.1));
        // Neighbouring roofs overlap at the eaves, and must not lie in one plane.
        body.block.top += 0.008 * (place % 2) as f32;
        if wealth == Wealth::Modest {
            body.walls = body.walls.lerp_to_gamma(palette::BRICK, 0.6);
        }
        mesh.body(body);
        let [front, right, back, left] = body.block.walls();
        mesh.windows(front, 1..storeys, false, dice);
        mesh.window(front, -0.04, 0.085, [0.055, 0.135], dice.fraction());
        mesh.door(front, 0.105, *dice.pick(&palette::DOORS));
        for wall in [Some(back), (place == 0).then_some(left), (place == 2).then_some(right)]
            .into_iter()
            .flatten()
        {
            mesh.windows(wall, 0..storeys, false, dice);
        }
        mesh.chimney(body, -0.6);
        mesh.front_path([x + 0.105, 0.36]);
        mesh.shrub(vec2(x - 0.04, 0.41), dice);
    }
    if dice.chance(0.75) {
        mesh.broadleaf(vec2(dice.between(-0.3, 0.3), -0.32), dice.between(0.1, 0.15), dice);
    }
}

pub(super) fn flats(mesh: &mut Mesh, storeys: u8, wealth: Wealth, dice: &mut Dice) {
    let roof = if storeys > 5 {
        Roof::Mansard
    } else {
        *dice.pick(&[Roof::Mansard, Roof::Hipped, Roof::Hipped])
    };
    let mut body =
        Body::new([0.0, 0.07], [if storeys > 5 { 0.7 } else { 0.82 }, 0.58], storeys, roof, dice);
    if wealth == Wealth::Modest {
        body.walls = body.walls.lerp_to_gamma(palette::BRICK, 0.5);
    }
    mesh.lived_in(body, Some(*dice.pick(&palette::DOORS)), dice);
    mesh.chimney(body, -0.5);
    mesh.chimney(body, 0.5);
    mesh.front_path([0.0, 0.36]);
    if mesh.shows(Detail::Middle) {
        mesh.sides(
            Block { bottom: STOREY, top: STOREY + 0.018, ..body.block.cap(0.008, 0.0) },
            palette::TRIM,
        );
        for storey in 1..storeys {
            let floor = f32::from(storey) * STOREY + 0.02;
            mesh.block(
                body.block.front().ledge(0.0, 0.42, [floor, floor + 0.04], 0.05),
                tone(body.walls, 0.85),
            );
        }
    }
    for x in [-0.14, 0.3] {
        mesh.shrub(vec2(x, 0.43), dice);
    }
    mesh.broadleaf(vec2(dice.between(-0.3, 0.3), -0.37), 0.11, dice);
}
