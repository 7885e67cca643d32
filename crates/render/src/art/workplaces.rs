//! Shops, works and civic buildings, each with an outline that tells its trade.

use ecolor::Color32 as Colour;
use glam::{Vec2, Vec3, vec2, vec3};
use kinstead_sim::{Blueprint, Dice, Premises};

use super::building_parts::{Body, Roof, STOREY};
use super::mesh::{Detail, Material, Mesh};
use super::palette::{self, hex, tone};
use super::roads::BESIDE_THE_GATE;
use super::shapes::Block;
use super::{grounds, signs, utilities};

pub(super) fn workplace(mesh: &mut Mesh, blueprint: &Blueprint, size: u8, dice: &mut Dice) {
    let livery = palette::livery(blueprint);
    let size = (size * 3).div_ceil(blueprint.largest()).min(3);
    match blueprint.premises {
        Premises::Shop => shop(mesh, livery, size, dice),
        Premises::Store => store(mesh, livery, size, dice),
        Premises::Park => grounds::park(mesh, livery, dice),
        Premises::Cemetery => grounds::cemetery(mesh, dice),
        Premises::Yard => grounds::yard(mesh, livery, size, dice),
        Premises::Glasshouse => grounds::glasshouses(mesh, livery, dice),
        Premises::Mill => mill(mesh, livery, dice),
        Premises::Cafe => cafe(mesh, livery, dice),
        Premises::Inn => inn(mesh, livery, dice),
        Premises::Office => office(mesh, livery, size, dice),
        Premises::Hall => hall(mesh, livery, dice),
        Premises::Clinic => clinic(mesh, livery, size, dice),
        Premises::School => school(mesh, livery, dice),
        Premises::Workshop => workshop(mesh, livery, size, dice),
        Premises::Warehouse => warehouse(mesh, livery, dice),
        Premises::Farm => farm(mesh, livery, dice),
        Premises::Waterworks => utilities::waterworks(mesh, livery, dice),
        Premises::Substation => utilities::substation(mesh, livery, dice),
        Premises::Relay => utilities::relay(mesh, livery, dice),
        Premises::Depot => utilities::depot(mesh, livery, dice),
        Premises::Police => utilities::police(mesh, livery, dice),
        Premises::Firehouse => utilities::firehouse(mesh, livery, dice),
    }
    signs::sign(mesh, &blueprint.label, livery, 0.2);
}

/// An agent's board on a post by the pavement.
pub(super) fn to_let_board(mesh: &mut Mesh) {
    let board = Block::new([0.3, 0.48], [0.22, 0.13, 0.014]).lifted(0.2);
    mesh.block(Block::new([0.42, 0.48], [0.018, 0.36, 0.018]), palette::TRIM);
    mesh.block(board, palette::TRIM);
    for wall in [0, 2].map(|side| board.walls()[side]) {
        mesh.panel(wall, 0.0, 0.18, [0.27, 0.31], 1, hex(0xC8553D));
        mesh.panel(wall, 0.0, 0.13, [0.225, 0.245], 1, palette::IRON);
    }
}

/// One wide floor behind plate glass, under a tall sign.
pub(super) fn store(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let block = Block::new([0.0, -0.06], [0.72 + 0.06 * f32::from(size), 0.24, 0.7]);
    let body =
        Body { block, walls: *dice.pick(&palette::WALLS), roof: Roof::Flat, tiles: hex(0xA9ADAA) };
    mesh.body(body);
    for wall in block.walls() {
        mesh.panel(wall, 0.0, wall.width, [0.18, 0.24], 1, livery);
    }
    let front = block.front();
    mesh.panel(
        front,
        0.0,
        front.width - 0.1,
        [0.02, 0.15],
        2,
        Material::Window.paint(tone(palette::GLASS, 1.4)).with_alpha(0.0),
    );
    mesh.door(front, 0.0, livery);
    mesh.block(front.ledge(0.0, front.width, [0.155, 0.175], 0.1), palette::TRIM);

    for x in [-0.2, 0.2] {
        let skylight = Block::new([x, -0.14], [0.14, 0.035, 0.34]).lifted(body.peak());
        mesh.block(skylight, Material::Window.paint(tone(palette::GLASS, 1.7)).with_alpha(0.2));
    }
    mesh.light_ground(vec2(0.0, 0.42));
}

/// A windmill beside its granary.
fn mill(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let tower = vec2(-0.16, 0.0);
    let hub = vec3(-0.16, 0.6, 0.2);
    mesh.shade_ground(tower, Vec2::ZERO, 0.18, [0.0, 0.7]);
    mesh.turned(tower, 8, &[[0.22, 0.0], [0.13, 0.56]], palette::TRIM);
    mesh.turned(tower, 8, &[[0.16, 0.56], [0.12, 0.67], [0.0, 0.74]], Material::Roof.paint(livery));
    mesh.block(
        Block::new([hub.x, 0.15], [0.03, 0.03, 0.12]).lifted(hub.y - 0.015),
        palette::TIMBER,
    );
    let first = dice.between(0.4, 1.1);
    for quarter in [0.0, 1.0, 2.0, 3.0] {
        let along = Vec2::from_angle(first + quarter * std::f32::consts::FRAC_PI_2);
        let point = |out: f32, across: f32| hub + (along * out + along.perp() * across).extend(0.0);
        let sail =
            [point(0.03, -0.008), point(0.38, -0.008), point(0.38, 0.085), point(0.09, 0.07)];
        mesh.face(&sail, palette::PINE_WOOD);
        mesh.face(&[sail[3], sail[2], sail[1], sail[0]], palette::PINE_WOOD);
    }
    let granary = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new([0.26, -0.08], [0.34, 0.56], 2, Roof::Gable, dice)
    };
    mesh.lived_in(granary, Some(livery), dice);
    crates(mesh, vec2(0.36, 0.34), dice);
}

pub(super) fn shop(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let roof = *dice.pick(&[Roof::Gable, Roof::Ridge, Roof::Mansard]);
    let width = 0.6 + 0.09 * f32::from(size);
    let body = Body::new([0.0, 0.02], [width, 0.6], 2 + u8::from(size == 3), roof, dice);
    over_a_shopfront(mesh, body, livery, dice);
    mesh.chimney(body, -0.5);
    crates(mesh, vec2(0.3, -0.38), dice);
}

fn cafe(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body::new([0.16, 0.0], [0.54, 0.6], 2, Roof::Gable, dice);
    over_a_shopfront(mesh, body, livery, dice);
    for (z, canvas) in [(0.13, livery), (-0.11, palette::TRIM), (-0.35, livery)] {
        if mesh.derelict {
            break;
        }
        let at = vec2(-0.29, z);
        mesh.shade_ground(at, Vec2::ZERO, 0.08, [0.15, 0.17]);
        mesh.turned(at, 8, &[[0.12, 0.145], [0.0, 0.195]], canvas);
        if mesh.shows(Detail::Near) {
            mesh.turned(
                at,
                6,
                &[[0.008, 0.0], [0.008, 0.05], [0.05, 0.052], [0.005, 0.056], [0.005, 0.15]],
                palette::TRIM,
            );
        }
    }
}

/// Rooms above, and below a lit window under a striped awning.
fn over_a_shopfront(mesh: &mut Mesh, body: Body, livery: Colour, dice: &mut Dice) {
    mesh.body(body);
    let front = body.block.front();
    let storeys = (body.block.top / STOREY) as u8;
    for (side, wall) in body.block.walls().into_iter().enumerate() {
        mesh.windows(wall, u8::from(side == 0)..storeys, false, dice);
    }
    mesh.light_ground(vec2(body.block.centre.x, 0.45));
    mesh.panel(front, 0.0, front.width, [0.0, 0.16], 1, tone(livery, 0.75));
    mesh.panel(
        front,
        0.0,
        front.width - 0.08,
        [0.03, 0.13],
        2,
        Material::Window.paint(tone(palette::GLASS, 1.4)).with_alpha(0.0),
    );
    mesh.door(front, 0.0, livery);

    let stripes = match mesh.derelict {
        true => 0,
        false if mesh.shows(Detail::Middle) => 9,
        false => 1,
    };
    let from = (BESIDE_THE_GATE - body.block.centre.x).max(-front.width / 2.0);
    for stripe in 0..stripes {
        let [left, right] = [stripe, stripe + 1]
            .map(|edge| from + (front.width / 2.0 - from) * edge as f32 / stripes as f32);
        let canvas = if stripe % 2 == 0 { livery } else { palette::TRIM };
        let band = |(low, out): (f32, f32), (high, back): (f32, f32)| {
            [
                front.at(left, low, out),
                front.at(right, low, out),
                front.at(right, high, back),
                front.at(left, high, back),
            ]
        };
        mesh.face(&band((0.135, 0.14), (0.18, 0.0)), canvas);
        mesh.face(&band((0.115, 0.14), (0.135, 0.14)), canvas);
    }
}

fn inn(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::TRIM,
        tiles: palette::TIMBER,
        ..Body::new([0.0, -0.02], [0.86, 0.44], 2, Roof::Ridge, dice)
    };
    mesh.lived_in(body, Some(livery), dice);
    mesh.chimney(body, 0.8);
    for x in [-0.27, 0.27] {
        let wing = body.wing([x, 0.16], [0.3, 0.4], 2, Roof::Gable);
        mesh.lived_in(wing, None, dice);
        if mesh.shows(Detail::Middle) {
            let front = wing.block.front();
            for height in [STOREY, 2.0 * STOREY] {
                mesh.panel(front, 0.0, 0.3, [height, height + 0.018], 3, palette::TIMBER);
            }
            for along in [-0.142, 0.0, 0.142] {
                mesh.panel(front, along, 0.016, [0.0, wing.block.top], 4, palette::TIMBER);
            }
        }
    }
    mesh.block(Block::new([0.4, 0.43], [0.014, 0.09, 0.11]).lifted(0.19), livery);
    mesh.light_ground(vec2(0.0, 0.4));
}

fn office(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let storeys = 2 + size;
    let walls = *dice.pick(&[palette::STONE, palette::STONE, palette::BRICK, hex(0xC9CFCB)]);
    let body = Body {
        walls,
        tiles: hex(0x8C949A),
        ..Body::new([0.0, 0.02], [0.82, 0.72], storeys, Roof::Flat, dice)
    };
    mesh.body(body);
    for wall in body.block.walls() {
        for (storey, bay) in
            (0..storeys).flat_map(|storey| [-1.0, 0.0, 1.0].map(|bay| (storey, bay)))
        {
            let sill = f32::from(storey) * STOREY + 0.055;
            mesh.window(
                wall,
                bay * wall.width * 0.31,
                wall.width * 0.23,
                [sill, sill + 0.09],
                dice.between(0.3, 1.0),
            );
        }
    }
    mesh.door(body.block.front(), 0.0, livery);
    mesh.block(body.block.front().ledge(0.0, 0.34, [0.15, 0.175], 0.09), livery);
    let block = Block::new([dice.between(-0.1, 0.1), -0.06], [0.42, 0.1, 0.34]).lifted(body.peak());
    mesh.body(Body {
        block,
        roof: Roof::Hipped,
        tiles: livery.lerp_to_gamma(palette::SLATE, 0.5),
        ..body
    });
}

fn hall(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::STONE,
        tiles: livery,
        ..Body::new([0.0, -0.1], [0.84, 0.56], 2, Roof::Hipped, dice)
    };
    mesh.lived_in(body, Some(palette::TIMBER), dice);
    mesh.block(Block::new([0.0, 0.3], [0.58, 0.025, 0.28]), palette::TRIM);
    let portico = Block::new([0.0, 0.18], [0.48, 0.04, 0.42]).lifted(0.29);
    mesh.body(Body { block: portico, walls: palette::TRIM, roof: Roof::Gable, ..body });
    for x in [-0.2, -0.07, 0.07, 0.2] {
        mesh.turned(vec2(x, 0.35), 6, &[[0.022, 0.0], [0.018, 0.29]], palette::TRIM);
    }
    mesh.turned(vec2(0.0, -0.1), 10, &[[0.15, 0.4], [0.15, 0.6]], palette::STONE);
    mesh.turned(
        vec2(0.0, -0.1),
        10,
        &[[0.17, 0.6], [0.14, 0.69], [0.07, 0.76], [0.012, 0.78], [0.0, 0.88]],
        livery,
    );
}

fn clinic(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let storeys = size.max(2);
    let body = Body {
        walls: palette::TRIM,
        tiles: hex(0xD5DBD6),
        ..Body::new([0.0, -0.06], [0.84, 0.6], storeys, Roof::Flat, dice)
    };
    mesh.lived_in(body, Some(livery), dice);
    mesh.block(body.block.front().ledge(0.0, 0.4, [0.15, 0.175], 0.18), livery);
    for size in [[0.36, 0.015, 0.12], [0.12, 0.016, 0.36]] {
        mesh.block(Block::new([0.0, -0.06], size).lifted(body.peak()), livery);
    }
    mesh.light_ground(vec2(0.0, 0.4));
    mesh.broadleaf(vec2(0.35, 0.36), 0.07, dice);
}

fn school(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let body = Body {
        walls: palette::BRICK,
        tiles: palette::SLATE,
        ..Body::new([0.0, -0.22], [0.88, 0.38], 2, Roof::Ridge, dice)
    };
    mesh.lived_in(body, None, dice);
    let tower = body.wing([0.0, -0.06], [0.2, 0.2], 4, Roof::Hipped);
    mesh.body(Body { walls: palette::STONE, ..tower });
    mesh.turned(
        tower.block.centre,
        8,
        &[[0.1, tower.block.top], [0.0, tower.block.top + 0.24]],
        palette::SLATE,
    );
    tower.block.walls().into_iter().for_each(|wall| mesh.clock(wall, 0.58, 0.12));
    mesh.door(tower.block.front(), 0.0, livery);
    mesh.mat([-0.25, 0.24], [0.34, 0.3], hex(0xC97F5E));
    mesh.boundary(0.0, 0.012, 0.05, livery);
    mesh.broadleaf(vec2(0.3, 0.26), 0.13, dice);
}

pub(super) fn workshop(mesh: &mut Mesh, livery: Colour, size: u8, dice: &mut Dice) {
    let walls =
        tone(*dice.pick(&[palette::BRICK, palette::BRICK, hex(0xC9B79A)]), dice.between(0.9, 1.05));
    let shed = Block::new([-0.05, 0.0], [0.75, 0.17 + 0.045 * f32::from(size), 0.72]);
    mesh.shade_ground(shed.centre, shed.half, 0.0, [0.0, shed.top + 0.06]);
    mesh.sides(shed, walls);
    shed.walls().into_iter().for_each(|wall| mesh.windows(wall, 0..1, true, dice));
    mesh.panel(shed.front(), 0.0, 0.17, [0.0, 0.15], 3, tone(livery, 0.8));

    for tooth in [-0.25, 0.0, 0.25] {
        let [a, b, c, d] =
            Block::new([shed.centre.x + tooth, 0.0], [0.25, 0.0, 0.72]).corners(shed.top);
        let rise = Vec3::Y * 0.12;
        mesh.face(&[a, b + rise, c + rise, d], Material::Roof.paint(livery));
        mesh.face(
            &[b, c, c + rise, b + rise],
            Material::Window.paint(tone(palette::GLASS, 1.7)).with_alpha(dice.fraction()),
        );
        mesh.face(&[a, b, b + rise], walls);
        mesh.face(&[c, d, c + rise], walls);
    }

    let stack = vec2(0.4, -0.3);
    let top = 0.5 + 0.12 * f32::from(size);
    mesh.shade_ground(stack, Vec2::ZERO, 0.05, [0.0, top]);
    mesh.turned(
        stack,
        7,
        &[[0.065, 0.0], [0.042, top - 0.03], [0.052, top - 0.03], [0.052, top], [0.0, top - 0.02]],
        palette::BRICK,
    );
    mesh.smoke(vec3(stack.x, top, stack.y), 0.55);
    crates(mesh, vec2(0.41, 0.22), dice);
}

fn warehouse(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    for x in [-0.22, 0.22] {
        let block = Block::new([x, -0.1], [0.44, 0.24 + x * 0.02, 0.68]);
        mesh.body(Body { block, walls: hex(0xD8CFB8), roof: Roof::Gable, tiles: livery });
        mesh.panel(block.front(), 0.0, 0.26, [0.0, 0.18], 1, tone(livery, 0.65));
        mesh.window(block.front(), 0.0, 0.08, [0.25, 0.3], dice.fraction());
        crates(mesh, vec2(x * 1.6, 0.37), dice);
    }
}

fn farm(mesh: &mut Mesh, livery: Colour, dice: &mut Dice) {
    let barn = Block::new([-0.22, -0.06], [0.42, 0.22, 0.6]);
    mesh.body(Body { block: barn, walls: livery, roof: Roof::Gable, tiles: palette::SLATE });
    mesh.panel(barn.front(), 0.0, 0.2, [0.0, 0.18], 1, palette::TRIM);
    mesh.panel(barn.front(), 0.0, 0.16, [0.0, 0.16], 2, tone(livery, 0.7));
    let silo = vec2(0.17, -0.28);
    mesh.shade_ground(silo, Vec2::ZERO, 0.11, [0.0, 0.5]);
    mesh.turned(silo, 9, &[[0.11, 0.0], [0.11, 0.48]], palette::STONE);
    mesh.turned(silo, 9, &[[0.125, 0.48], [0.08, 0.55], [0.0, 0.58]], palette::SLATE);
    let house = Body::new([0.25, 0.2], [0.38, 0.28], 1, Roof::Ridge, dice);
    mesh.lived_in(house, Some(livery), dice);
    mesh.chimney(house, 0.5);
}

fn crates(mesh: &mut Mesh, at: Vec2, dice: &mut Dice) {
    for offset in [vec2(0.0, 0.04), vec2(-0.02, -0.04)] {
        let height = dice.between(0.05, 0.11);
        let shade = dice.between(0.8, 1.05);
        if mesh.shows(Detail::Near) {
            mesh.block(
                Block::new((at + offset).into(), [0.07, height, 0.07]),
                tone(palette::PINE_WOOD, shade),
            );
        }
    }
}
