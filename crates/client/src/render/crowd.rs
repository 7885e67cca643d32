//! The movers, instanced. Their models are kept in a texture, so that one call draws many kinds.

use bytemuck::{Pod, Zeroable};
use egui::Color32;
use kinstead_sim::{Errand, Mover, TILE, Vehicle, World};

use super::gpu::{Gpu, Stream};
use super::{Scene, Tier};
use crate::art::{self, Appearance, Detail, palette};

/// Street units to one full stride of both legs.
const STRIDE: f32 = 2.2;

/// Matches `Mover` in `models.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Instance {
    pose: [f32; 4],
    place: [f32; 4],
    livery: [u8; 4],
    skin: [u8; 4],
    hair: [u8; 4],
}

/// Every instance in a call runs through as many vertices as the largest model among them has, so
/// the many walkers and cyclists are drawn apart from the few vehicles.
pub(super) struct Crowd {
    pub(super) models: wgpu::TextureView,
    /// For each row of the texture: every model as it is seen from near, and then from afar.
    vertex_counts: Vec<u32>,
    troupes: [Troupe; 2],
}

struct Troupe {
    instances: Vec<Instance>,
    buffer: Stream,
    vertex_count: u32,
}

impl Crowd {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let meshes = [Detail::Near, Detail::Middle]
            .map(|detail| Vehicle::ALL.map(|it| art::mover(it, detail)))
            .concat();
        let vertex_counts = Vec::from_iter(meshes.iter().map(|it| it.indices.len() as u32));
        let width = 2 * vertex_counts.iter().copied().fold(0, u32::max);
        let texels = meshes.iter().flat_map(|mesh| {
            let row = mesh.indices.iter().flat_map(|index| {
                let [x, y, z, normal, colour]: [u32; 5] =
                    bytemuck::cast(mesh.vertices[*index as usize]);
                [[x, y, z, 0], [normal, colour, 0, 0]]
            });
            row.chain(std::iter::repeat([0; 4])).take(width as usize)
        });
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture =
            gpu.texture([width, meshes.len() as u32], wgpu::TextureFormat::Rgba32Uint, 1, usage);
        gpu.write_texels(&texture, [0, 0], width, &Vec::from_iter(texels));
        let troupe = |()| Troupe {
            instances: Vec::new(),
            buffer: Stream::new(gpu, wgpu::BufferUsages::VERTEX),
            vertex_count: 0,
        };
        Self {
            models: texture.create_view(&Default::default()),
            vertex_counts,
            troupes: [(); 2].map(troupe),
        }
    }

    pub(super) fn update(&mut self, gpu: &Gpu, scene: &Scene, tier: Tier) {
        let first_row =
            Vehicle::ALL.len() * usize::from(scene.lens.distance > tier.detail_ranges()[0]);
        for troupe in &mut self.troupes {
            troupe.instances.clear();
            troupe.vertex_count = 0;
        }
        let in_view = |mover: &&Mover| {
            scene.lens.may_see(mover.position / TILE - 0.4, mover.position / TILE + 0.4)
        };
        for mover in scene.movers.iter().filter(in_view) {
            let troupe = &mut self.troupes[usize::from(!is_a_figure(mover.vehicle))];
            let row = first_row + mover.vehicle as usize;
            troupe
                .instances
                .extend(scene.subject.world.map(|world| instance(scene, world, mover, row)));
            troupe.vertex_count = troupe.vertex_count.max(self.vertex_counts[row]);
        }
        self.troupes.iter_mut().for_each(|troupe| troupe.buffer.fill(gpu, &troupe.instances));
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let draw = |troupe: &Troupe| {
            pass.set_vertex_buffer(0, troupe.buffer.0.slice(..));
            pass.draw(0..troupe.vertex_count, 0..troupe.instances.len() as u32);
            1
        };
        self.troupes.iter().filter(|it| !it.instances.is_empty()).map(draw).sum()
    }
}

fn is_a_figure(vehicle: Vehicle) -> bool {
    matches!(vehicle, Vehicle::Feet | Vehicle::Bicycle | Vehicle::Fallen)
}

fn instance(scene: &Scene, world: &World, mover: &Mover, row: usize) -> Instance {
    // From afar people are drawn larger than life, or nobody could see or click them.
    let enlarged = (scene.lens.distance / 11.0).clamp(1.0, 2.1);
    let looks = mover.errand.person().map(|it| Appearance::of(&world.people()[it], world.now()));
    let (livery, size) = match (mover.errand, looks) {
        (Errand::Patrol(_) | Errand::Police | Errand::Ambulance, _) => {
            (palette::TRIM, enlarged.min(1.35))
        }
        (Errand::Taxi, _) => (palette::TAXI, 1.0),
        (Errand::Wreck, _) => (palette::IRON, 1.0),
        (_, Some(looks)) if is_a_figure(mover.vehicle) => {
            (looks.clothes, 0.85 * enlarged * looks.stature)
        }
        (_, Some(looks)) => (looks.car, enlarged.min(1.35)),
        (Errand::Delivery(load), _) if let Some(firm) = load.from.or(load.to) => {
            (palette::livery(world.blueprint(firm)), enlarged.min(1.2))
        }
        (Errand::Bus { line, .. }, _) => {
            (palette::BUS_LINES[line % palette::BUS_LINES.len()], enlarged.min(1.15))
        }
        _ => (palette::DOORS[0], 1.0),
    };
    let (at, ahead) = (mover.position / TILE, mover.heading * size);
    let stride =
        if mover.speed > 0.0 { ((mover.travelled / STRIDE).fract() * 255.0) as u8 } else { 0 };
    let [back, front] = mover.outside.map(|it| (it / TILE / size).clamp(-1.0, 1.0));
    let [skin, hair] =
        looks.map_or([Color32::WHITE; 2], |it| [it.skin, it.hair]).map(|it| it.to_array());
    Instance {
        pose: [at.x, at.y, ahead.x, ahead.y],
        place: [back, front, art::ride_height(mover.vehicle), row as f32],
        livery: [livery.r(), livery.g(), livery.b(), stride],
        skin,
        hair,
    }
}
