//! Everything that moves. Vehicles fill their real footprints, and people are larger than life.

use ecolor::Color32 as Colour;
use glam::{Vec2, vec2, vec3};
use kinstead_sim::{TILE, Vehicle};

use super::mesh::{Detail, Material, Mesh, Paint};
use super::palette::{self, TROUSERS, hex, tone};
use super::railway::DECK;
use super::shapes::Block;

const POLICE_BLUE: Colour = hex(0x24386B);
const WINDSCREEN: Colour = hex(0xB7D0D8);

/// How far above the ground it runs.
pub fn ride_height(vehicle: Vehicle) -> f32 {
    match vehicle {
        Vehicle::Engine | Vehicle::Carriage => DECK,
        Vehicle::Helicopter => 0.42,
        _ => 0.0,
    }
}

pub(crate) fn mover(vehicle: Vehicle, detail: Detail) -> Mesh {
    let mut model = Mesh::new(detail);
    let mesh = &mut model;
    let [length, width] = (vehicle.footprint() / TILE).to_array();
    let outline = Outline { length, width };
    if vehicle != Vehicle::Helicopter {
        let shadow = Paint::from(Colour::BLACK).with_alpha(0.2);
        mesh.mat([0.0, 0.0], [width + 0.02, length + 0.02], shadow);
    }
    match vehicle {
        Vehicle::Feet => figure(mesh, 0.0),
        Vehicle::Fallen => fallen(mesh),
        Vehicle::Bicycle if detail == Detail::Near => bicycle(mesh),
        Vehicle::Bicycle => figure(mesh, 0.016),
        Vehicle::Scooter => scooter(mesh, outline),
        Vehicle::Car => car(mesh, outline, livery()),
        Vehicle::PoliceCar => police_car(mesh, outline),
        Vehicle::Taxi => taxi(mesh, outline),
        Vehicle::Ambulance => ambulance(mesh, outline),
        Vehicle::Helicopter => helicopter(mesh),
        Vehicle::Truck => truck(mesh, outline),
        Vehicle::Bus => coach(mesh, outline, livery()),
        Vehicle::Carriage => coach(mesh, outline, palette::TRIM.into()),
        Vehicle::Engine => engine(mesh, outline),
        Vehicle::Boat => boat(mesh, outline),
    }
    model
}

/// A vehicle's footprint, in tiles.
#[derive(Clone, Copy)]
struct Outline {
    length: f32,
    width: f32,
}

impl Outline {
    /// A box between two heights, which takes up a stretch of the length, from -1 to 1.
    fn part(self, [back, front]: [f32; 2], [bottom, top]: [f32; 2]) -> Block {
        let size = [self.width, top - bottom, (front - back) * self.length / 2.0];
        Block::new([0.0, (front + back) * self.length / 4.0], size).lifted(bottom)
    }

    fn whole(self, heights: [f32; 2]) -> Block {
        self.part([-1.0, 1.0], heights)
    }
}

fn bicycle(mesh: &mut Mesh) {
    for z in [-0.036, 0.036] {
        let mut rim: [_; 6] = std::array::from_fn(|n| {
            let out = Vec2::from_angle(n as f32 * std::f32::consts::FRAC_PI_3) * 0.026;
            vec3(0.0, 0.024 + out.y, z + out.x)
        });
        mesh.face(&rim, palette::IRON);
        rim.reverse();
        mesh.face(&rim, palette::IRON);
    }
    figure(mesh, 0.016);
}

fn scooter(mesh: &mut Mesh, outline: Outline) {
    mesh.block(outline.whole([0.008, 0.04]), livery());
    mesh.sides(outline.part([0.7, 0.9], [0.04, 0.07]), palette::TRIM);
    figure(mesh, 0.004);
}

fn car(mesh: &mut Mesh, outline: Outline, paint: Paint) {
    chassis(mesh, outline.whole([0.013, 0.047]), paint);
    cabin(mesh, outline.part([-0.78, 0.45], [0.047, 0.078]), vec2(0.008, 0.02));
}

fn police_car(mesh: &mut Mesh, outline: Outline) {
    car(mesh, outline, POLICE_BLUE.into());
    let beacon = outline.part([-0.3, -0.1], [0.0, 0.078]).cap(-0.008, 0.014);
    mesh.block(Block { half: beacon.half.max(Vec2::splat(0.008)), ..beacon }, palette::BLUE_LAMP);
}

fn taxi(mesh: &mut Mesh, outline: Outline) {
    let body = outline.whole([0.013, 0.047]);
    chassis(mesh, body, livery());
    cabin(mesh, outline.part([-0.7, 0.45], [0.047, 0.078]), vec2(0.008, 0.02));
    mesh.block(
        Block::new([0.0, -0.01], [0.036, 0.012, 0.014]).lifted(0.078),
        Material::Lamp.paint(palette::TRIM),
    );
    [1, 3].into_iter().for_each(|side| {
        mesh.panel(body.walls()[side], 0.0, 0.9 * outline.length, [0.036, 0.042], 0, palette::IRON)
    });
}

fn ambulance(mesh: &mut Mesh, outline: Outline) {
    chassis(mesh, outline.whole([0.015, 0.06]), livery());
    cabin(mesh, outline.part([0.3, 0.9], [0.06, 0.1]), vec2(0.005, 0.008));
    mesh.block(outline.part([-1.0, 0.3], [0.06, 0.115]), livery());
    for [across, along] in [[0.07, 0.022], [0.022, 0.07]] {
        mesh.face(
            &Block::new([0.0, -0.04], [across, 0.0, along]).corners(0.117),
            palette::BUS_LINES[3],
        );
    }
    mesh.block(Block::new([0.0, 0.07], [0.05, 0.012, 0.016]).lifted(0.1), palette::BLUE_LAMP);
}

fn helicopter(mesh: &mut Mesh) {
    mesh.ball(vec3(0.0, 0.05, 0.03), 0.058, 6, POLICE_BLUE);
    mesh.block(Block::new([0.0, -0.09], [0.016, 0.018, 0.17]).lifted(0.05), livery());
    mesh.block(Block::new([0.0, -0.17], [0.008, 0.06, 0.025]).lifted(0.05), POLICE_BLUE);
    mesh.turned(
        vec2(0.0, 0.03),
        10,
        &[[0.17, 0.115], [0.0, 0.117]],
        Paint::from(palette::IRON).with_alpha(0.3),
    );
}

/// Someone who has been knocked down.
fn fallen(mesh: &mut Mesh) {
    mesh.block(Block::new([0.0, 0.0], [0.04, 0.026, 0.055]), livery());
    mesh.block(Block::new([0.0, -0.048], [0.034, 0.018, 0.042]), TROUSERS);
    mesh.ball(vec3(0.0, 0.018, 0.046), 0.02, 5, Material::Skin.paint(Colour::WHITE));
}

fn truck(mesh: &mut Mesh, outline: Outline) {
    chassis(mesh, outline.whole([0.015, 0.06]), livery());
    cabin(mesh, outline.part([0.46, 0.98], [0.06, 0.105]), vec2(0.005, 0.008));
    let load = outline.part([-1.0, 0.42], [0.06, 0.135]);
    mesh.block(load, palette::TRIM);
    [1, 3]
        .into_iter()
        .for_each(|side| mesh.panel(load.walls()[side], 0.0, 0.16, [0.085, 0.112], 1, livery()));
}

/// A bus, or a carriage of the train.
fn coach(mesh: &mut Mesh, outline: Outline, roof: Paint) {
    chassis(mesh, outline.whole([0.015, 0.072]), livery());
    mesh.sides(
        outline.whole([0.0; 2]).cap(-0.002, 0.0).between(0.072, 0.115),
        Material::Window.paint(palette::GLASS),
    );
    if mesh.shows(Detail::Near) {
        for at in [-0.97, -0.48, 0.0, 0.48] {
            mesh.sides(outline.part([at - 0.03, at + 0.03], [0.072, 0.115]), palette::TRIM);
        }
    }
    mesh.block(outline.whole([0.115, 0.132]), roof);
}

fn engine(mesh: &mut Mesh, outline: Outline) {
    chassis(mesh, outline.whole([0.015, 0.05]), hex(0xA8432F));
    mesh.block(
        outline.part([-0.35, 0.92], [0.0; 2]).cap(-0.016, 0.0).between(0.05, 0.115),
        livery(),
    );
    cabin(mesh, outline.part([-0.95, -0.35], [0.05, 0.15]), vec2(0.004, 0.004));
    mesh.turned(vec2(0.0, 0.15), 6, &[[0.018, 0.115], [0.028, 0.18], [0.0, 0.17]], palette::IRON);
}

fn boat(mesh: &mut Mesh, outline: Outline) {
    let hull = outline.whole([0.0, 0.06]);
    mesh.taper(hull.cap(-0.035, 0.0).corners(0.0), hull.corners(hull.top), livery());
    mesh.face(&hull.corners(hull.top), palette::PINE_WOOD);
    for (at, colour) in [(-0.55, palette::ROOFS[0]), (0.55, palette::DOORS[4])] {
        mesh.block(outline.part([at - 0.3, at + 0.3], [0.0, 0.06]).cap(-0.025, 0.065), colour);
    }
    cabin(mesh, outline.part([-0.2, 0.2], [0.0, 0.06]).cap(-0.035, 0.12), vec2(0.005, 0.005));
}

fn livery() -> Paint {
    Material::Livery.paint(Colour::WHITE)
}

/// A peg doll.
fn figure(mesh: &mut Mesh, lift: f32) {
    if !mesh.shows(Detail::Near) {
        mesh.turned(Vec2::ZERO, 3, &[[0.026, lift], [0.032, lift + 0.092]], livery());
        return mesh.turned(
            Vec2::ZERO,
            3,
            &[[0.03, lift + 0.092], [0.0, lift + 0.14]],
            Material::Skin.paint(Colour::WHITE),
        );
    }
    for (x, leg) in [(-0.01, Material::LeftLeg), (0.01, Material::RightLeg)] {
        mesh.turned(vec2(x, 0.0), 3, &[[0.011, lift], [0.011, lift + 0.045]], leg.paint(TROUSERS));
    }
    let raised = |profile: [[f32; 2]; 3]| profile.map(|[radius, height]| [radius, height + lift]);
    mesh.turned(Vec2::ZERO, 5, &raised([[0.027, 0.04], [0.023, 0.088], [0.0, 0.096]]), livery());
    mesh.turned(
        Vec2::ZERO,
        5,
        &raised([[0.0, 0.088], [0.02, 0.1], [0.019, 0.12]]),
        Material::Skin.paint(Colour::WHITE),
    );
    let hair = raised([[0.022, 0.112], [0.019, 0.126], [0.0, 0.135]]);
    mesh.turned(vec2(0.0, -0.003), 5, &hair, Material::Hair.paint(Colour::WHITE));
}

/// A body on wheels, with its lamps and their beams.
fn chassis(mesh: &mut Mesh, body: Block, paint: impl Into<Paint>) {
    let half = body.half;
    let [front, _, back, _] = body.walls();
    mesh.block(body, paint);
    for side in [-0.62, 0.62].into_iter().take(if mesh.shows(Detail::Near) { 2 } else { 0 }) {
        mesh.sides(
            Block::new([0.0, side * half.y], [2.0 * half.x + 0.006, 0.03, 0.034]),
            tone(palette::IRON, 0.8),
        );
        mesh.panel(
            front,
            side * half.x,
            0.02,
            [0.026, 0.042],
            1,
            Material::Lamp.paint(palette::TRIM),
        );
        mesh.panel(back, side * half.x, 0.02, [0.03, 0.042], 1, palette::RED_LAMP);
    }
    let first = mesh.vertices.len();
    let corners = [(-1.5, 0.26), (1.5, 0.26), (0.8, 0.0), (-0.8, 0.0)];
    let beam = corners.map(|(x, z)| vec3(x * half.x, 0.007, half.y + z));
    mesh.face(&beam, Material::Lamp.paint(palette::LAMPLIGHT).with_alpha(0.5));
    mesh.vertices[first..first + 2].iter_mut().for_each(|far| far.colour[3] = 0);
}

/// Glass that leans in by `rake` to a roof.
fn cabin(mesh: &mut Mesh, block: Block, rake: Vec2) {
    let roof = Block { half: block.half - rake, ..block }.corners(block.top);
    mesh.taper(block.corners(block.bottom), roof, WINDSCREEN);
    mesh.face(&roof, livery());
}
