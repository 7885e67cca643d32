//! The movers: one model for each way of travelling, instanced.

use bytemuck::{Pod, Zeroable};
use kinstead_sim::{Mover, TILE, Vehicle, World};

use super::Scene;
use super::gpu::{Gpu, Stream, draw_indexed};
use crate::art::{self, Appearance};

/// Street units to one full stride of both legs.
const STRIDE: f32 = 2.2;

/// Matches `Mover` in `models.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    pose: [f32; 4],
    livery: [u8; 4],
    skin: [u8; 4],
    hair: [u8; 4],
}

pub(super) struct Crowd([Troupe; 3]);

/// Everyone who travels one way.
struct Troupe {
    vehicle: Vehicle,
    model: [Stream; 2],
    index_count: usize,
    instances: Vec<Instance>,
    buffer: Stream,
}

impl Crowd {
    pub(super) fn new(gpu: &Gpu) -> Self {
        Self([Vehicle::Feet, Vehicle::Bicycle, Vehicle::Car].map(|vehicle| {
            let mesh = art::mover(vehicle);
            let mut model = [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
                .map(|usage| Stream::new(gpu, usage));
            model[0].fill(gpu, &mesh.vertices);
            model[1].fill(gpu, &mesh.indices);
            let buffer = Stream::new(gpu, wgpu::BufferUsages::VERTEX);
            Troupe {
                vehicle,
                model,
                index_count: mesh.indices.len(),
                instances: Vec::new(),
                buffer,
            }
        }))
    }

    pub(super) fn update(&mut self, gpu: &Gpu, scene: &Scene) {
        for troupe in &mut self.0 {
            let in_view = |mover: &&Mover| {
                scene.lens.may_see(mover.position / TILE - 0.2, mover.position / TILE + 0.2)
            };
            let own =
                scene.movers.iter().filter(|mover| mover.vehicle == troupe.vehicle).filter(in_view);
            troupe.instances.clear();
            troupe
                .instances
                .extend(own.filter_map(|mover| Some(instance(scene, scene.subject.world?, mover))));
            troupe.buffer.fill(gpu, &troupe.instances);
        }
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let draw = |troupe: &Troupe| {
            pass.set_vertex_buffer(1, troupe.buffer.0.slice(..));
            draw_indexed(pass, &troupe.model, troupe.index_count, troupe.instances.len())
        };
        self.0.iter().map(draw).sum()
    }
}

fn instance(scene: &Scene, world: &World, mover: &Mover) -> Instance {
    let looks = Appearance::of(&world.people()[mover.person], world.now());
    // From afar people are drawn larger than life, or nobody could see or click them.
    let enlarged = (scene.lens.distance / 11.0).clamp(1.0, 2.1);
    let (livery, size) = match mover.vehicle {
        Vehicle::Car => (looks.car, enlarged.min(1.45)),
        Vehicle::Feet | Vehicle::Bicycle => (looks.clothes, enlarged * looks.stature),
    };
    let (at, ahead) = (mover.position / TILE, mover.heading * size);
    let stride = ((mover.travelled / STRIDE).fract() * 255.0) as u8;
    Instance {
        pose: [at.x, at.y, ahead.x, ahead.y],
        livery: [livery.r(), livery.g(), livery.b(), stride],
        skin: looks.skin.to_array(),
        hair: looks.hair.to_array(),
    }
}
