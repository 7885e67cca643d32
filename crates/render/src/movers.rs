//! The movers, instanced. Their models are kept in a texture, so that one call draws many kinds.

use bytemuck::{Pod, Zeroable};
use ecolor::Color32;
use kinstead_sim::{MoverPurpose, TILE, Vehicle};

use crate::art::{self, Detail, palette};
use crate::gpu::{Gpu, GrowableBuffer};
use crate::{Scene, StyledMover, Tier};

/// Street units to one full stride of both legs.
const STRIDE: f32 = 2.2;

/// Matches `Mover` in `models.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct Instance {
    pose: [f32; 4],
    place: [f32; 4],
    livery: [u8; 4],
    skin: [u8; 4],
    hair: [u8; 4],
}

/// Every instance in a call runs through as many vertices as the largest model among them has, so
/// the many walkers and cyclists are drawn apart from the few vehicles.
pub(crate) struct MoverRenderer {
    pub(crate) models: wgpu::TextureView,
    /// The vertex count of each row of the texture: every model from near, and then from afar.
    vertex_counts: Vec<u32>,
    batches: [Batch; 2],
}

struct Batch {
    instances: Vec<Instance>,
    buffer: GrowableBuffer,
    vertex_count: u32,
}

impl MoverRenderer {
    pub(crate) fn new(gpu: &Gpu) -> Self {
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
        let batch = |()| Batch {
            instances: Vec::new(),
            buffer: GrowableBuffer::new(gpu, wgpu::BufferUsages::VERTEX),
            vertex_count: 0,
        };
        Self {
            models: texture.create_view(&Default::default()),
            vertex_counts,
            batches: [(); 2].map(batch),
        }
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, scene: &Scene, tier: Tier) {
        let first_row =
            Vehicle::ALL.len() * usize::from(scene.lens.distance > tier.detail_ranges()[0]);
        for batch in &mut self.batches {
            batch.instances.clear();
            batch.vertex_count = 0;
        }
        for styled in scene.movers {
            let mover = &styled.mover;
            let batch = &mut self.batches[usize::from(!is_a_figure(mover.vehicle))];
            let row = first_row + mover.vehicle as usize;
            batch.instances.push(instance(scene, styled, row));
            batch.vertex_count = batch.vertex_count.max(self.vertex_counts[row]);
        }
        self.batches.iter_mut().for_each(|batch| batch.buffer.fill(gpu, &batch.instances));
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        let draw = |batch: &Batch| {
            pass.set_vertex_buffer(0, batch.buffer.0.slice(..));
            pass.draw(0..batch.vertex_count, 0..batch.instances.len() as u32);
            1
        };
        self.batches.iter().filter(|it| !it.instances.is_empty()).map(draw).sum()
    }
}

fn is_a_figure(vehicle: Vehicle) -> bool {
    matches!(vehicle, Vehicle::Feet | Vehicle::Bicycle | Vehicle::Fallen)
}

fn instance(scene: &Scene, styled: &StyledMover, row: usize) -> Instance {
    let mover = &styled.mover;
    // From afar people are drawn larger than life, or nobody could see or click them.
    let enlarged = (scene.lens.distance / 11.0).clamp(1.0, 2.1);
    let looks = styled.person;
    let (livery, size) = match (mover.errand, looks) {
        (MoverPurpose::Patrol(_) | MoverPurpose::Police | MoverPurpose::Ambulance, _) => {
            (palette::TRIM, enlarged.min(1.35))
        }
        (MoverPurpose::Taxi, _) => (palette::TAXI, 1.0),
        (MoverPurpose::Wreck, _) => (palette::IRON, 1.0),
        (_, Some(looks)) if is_a_figure(mover.vehicle) => {
            (looks.clothes, 0.85 * enlarged * looks.stature)
        }
        (_, Some(looks)) => (looks.car, enlarged.min(1.35)),
        _ if let Some(livery) = styled.livery => (livery, enlarged.min(1.2)),
        (MoverPurpose::Bus { line, .. }, _) => {
            (palette::BUS_LINES[line % palette::BUS_LINES.len()], enlarged.min(1.15))
        }
        _ => (palette::DOORS[0], 1.0),
    };
    let at = mover.position / TILE;
    let ahead = mover.heading * size;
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
