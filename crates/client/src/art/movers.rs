//! The three things that move: a walker, a cyclist and a car. They are a little larger than life.

use egui::Color32 as Colour;
use glam::{Vec2, vec2, vec3};
use kinstead_sim::Vehicle;

use super::mesh::{Detail, Material, Mesh, Paint};
use super::palette::{self, hex};
use super::shapes::Block;

const TROUSERS: Colour = hex(0x46505E);

pub(crate) fn mover(vehicle: Vehicle) -> Mesh {
    let mut mesh = Mesh::new(Detail::Near);
    let shadow = Paint::from(Colour::BLACK).with_alpha(0.22);
    match vehicle {
        Vehicle::Feet => {
            mesh.turned(Vec2::ZERO, 6, &[[0.034, 0.005], [0.0, 0.006]], shadow);
            figure(&mut mesh, 0.0);
        }
        Vehicle::Bicycle => {
            mesh.mat([0.0, 0.0], [0.04, 0.14], shadow);
            for z in [-0.042, 0.042] {
                mesh.block(Block::new([0.0, z], [0.008, 0.046, 0.05]), palette::IRON);
            }
            mesh.block(Block::new([0.0, 0.038], [0.05, 0.008, 0.008]).lifted(0.068), palette::TRIM);
            figure(&mut mesh, 0.016);
        }
        Vehicle::Car => {
            mesh.mat([0.008, 0.0], [0.135, 0.255], shadow);
            car(&mut mesh);
        }
    }
    mesh
}

/// A peg doll.
fn figure(mesh: &mut Mesh, lift: f32) {
    for (x, leg) in [(-0.01, Material::LeftLeg), (0.01, Material::RightLeg)] {
        mesh.sides(Block::new([x, 0.0], [0.016, 0.045, 0.016]).lifted(lift), leg.paint(TROUSERS));
    }
    let raised = |profile: [[f32; 2]; 3]| profile.map(|[radius, height]| [radius, height + lift]);
    mesh.turned(
        Vec2::ZERO,
        6,
        &raised([[0.026, 0.04], [0.022, 0.088], [0.0, 0.096]]),
        Material::Livery.paint(Colour::WHITE),
    );
    mesh.ball(vec3(0.0, lift + 0.11, 0.0), 0.019, 6, Material::Skin.paint(Colour::WHITE));
    mesh.turned(
        vec2(0.0, -0.004),
        6,
        &raised([[0.02, 0.109], [0.018, 0.125], [0.0, 0.134]]),
        Material::Hair.paint(Colour::WHITE),
    );
}

fn car(mesh: &mut Mesh) {
    let livery = Material::Livery.paint(Colour::WHITE);
    for z in [-0.07, 0.07] {
        mesh.sides(Block::new([0.0, z], [0.114, 0.036, 0.042]), palette::IRON);
    }
    let body = Block::new([0.0, 0.0], [0.108, 0.04, 0.23]).lifted(0.016);
    mesh.block(body, livery);
    let cabin = Block::new([0.0, -0.018], [0.1, 0.036, 0.14]).lifted(body.top);
    let roof = Block { half: cabin.half - vec2(0.009, 0.024), ..cabin }.corners(cabin.top);
    mesh.taper(cabin.corners(cabin.bottom), roof, hex(0xB7D0D8));
    mesh.face(&roof, livery);
    let [front, _, back, _] = body.walls();
    for along in [-0.034, 0.034] {
        mesh.panel(front, along, 0.024, [0.032, 0.05], 1, Material::Lamp.paint(palette::TRIM));
        mesh.panel(back, along, 0.024, [0.036, 0.05], 1, hex(0xD8402F));
    }
}
