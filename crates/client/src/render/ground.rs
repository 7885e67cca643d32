//! The textures from which `ground.wgsl` paints the land.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Cover, Grid, Key, Lot, Map, Premises, Side, Terrain, Tile, Zone};
use wgpu::{BindingResource, TextureFormat};

use super::Scene;
use super::cells::{Cell, Patch, around};
use super::gpu::Gpu;
use super::pipelines::smoothly;
use super::scenery::Scenery;
use super::shade::{self, TEXELS};
use crate::art::Subject;
use crate::art::palette::{self, hex, tone};

/// The load at which a road's marks are at their widest.
const HEAVY_LOAD: f32 = 220.0;

#[derive(Clone, Copy)]
enum Surface {
    Wild,
    Street,
    Avenue,
    Lawn,
    Paved,
    Yard,
    Park,
    Field,
}

pub(super) struct Ground {
    tiles: wgpu::Texture,
    grass: wgpu::Texture,
    shade: wgpu::Texture,
    group: wgpu::BindGroup,
    loads: Grid<u16>,
}

impl Ground {
    pub(super) fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, map_size: i16) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = |texels: usize, format| {
            gpu.texture([map_size as u32 * texels as u32; 2], format, 1, usage)
        };
        let textures = [
            texture(1, TextureFormat::Rgba8Uint),
            texture(1, TextureFormat::Rgba8Unorm),
            texture(TEXELS, TextureFormat::Rgba8Unorm),
        ];
        let views = textures.each_ref().map(|texture| texture.create_view(&Default::default()));
        let [a, b, c] = views.each_ref().map(BindingResource::TextureView);
        let group = gpu.bind(
            layout,
            &[a, b, c, BindingResource::Sampler(&gpu.device.create_sampler(&smoothly()))],
        );
        let [tiles, grass, shade] = textures;
        Self { tiles, grass, shade, group, loads: Grid::from_fn(map_size, |_| 0) }
    }

    pub(super) fn update(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        changed: &BTreeSet<Cell>,
        shaded: &BTreeMap<Cell, Patch>,
        scenery: &Scenery,
    ) {
        let (subject, map) = (scene.subject, scene.subject.land.map);
        if let Some(loads) = scene.loads {
            self.loads.clone_from(loads);
            let all =
                Patch { first: Tile::new(0, 0), last: Tile::new(map.size() - 1, map.size() - 1) };
            write(
                gpu,
                &self.tiles,
                all,
                &Vec::from_iter(all.tiles().map(|tile| self.texel(subject, tile))),
            );
        }
        for patch in changed.iter().copied().map(Patch::of) {
            write(
                gpu,
                &self.tiles,
                patch,
                &Vec::from_iter(patch.tiles().map(|tile| self.texel(subject, tile))),
            );
            write(
                gpu,
                &self.grass,
                patch,
                &Vec::from_iter(patch.tiles().map(|tile| grass(map, tile))),
            );
        }
        for (cell, patch) in shaded {
            let meshes = around(*cell).filter_map(|near| scenery.mesh(near));
            write(gpu, &self.shade, *patch, &shade::paint(map, *patch, meshes));
        }
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        pass.set_bind_group(2, &self.group, &[]);
        pass.draw(0..6, 0..1);
        1
    }

    fn texel(&self, subject: Subject, tile: Tile) -> [u8; 4] {
        let map = subject.land.map;
        let goes_on = |side: &Side| {
            let next = tile.toward(*side);
            match map.cover(tile) {
                // A park's paths follow every other row and every third column.
                Cover::Park if matches!(side, Side::East | Side::West) => tile.y % 2 == 0,
                Cover::Park => tile.x % 3 == 0,
                // Avenues run on off the edge of the map.
                cover => map.is_road(next) || cover == Cover::AVENUE && !map.contains(next),
            }
        };
        let arms = Side::ALL.into_iter().filter(goes_on).map(|side| 1 << side as u8).sum();
        let load = (f32::from(self.loads[tile]) / HEAVY_LOAD).sqrt() * 255.0;
        [surface(subject, tile) as u8, arms, load as u8, tile.key().0 as u8]
    }
}

fn surface(Subject { land, world, .. }: Subject, tile: Tile) -> Surface {
    let tenant = world.and_then(|world| {
        Some(world.blueprint(world.businesses().tenant(land.map.building_at(tile)?)?))
    });
    match (land.map.cover(tile), tenant.map(|it| it.premises), land.map.lot(tile)) {
        (Cover::None, ..) | (_, _, Some(Lot { level: 0, .. })) => Surface::Wild,
        (Cover::STREET, ..) => Surface::Street,
        (Cover::AVENUE, ..) => Surface::Avenue,
        (Cover::Park, ..) => Surface::Park,
        (Cover::Field, ..) => Surface::Field,
        (
            _,
            Some(Premises::Farm | Premises::Glasshouse | Premises::Park | Premises::Cemetery),
            _,
        ) => Surface::Lawn,
        (Cover::Plant, ..)
        | (
            _,
            Some(Premises::Workshop | Premises::Warehouse | Premises::Yard | Premises::Mill),
            _,
        )
        | (.., Some(Lot { zone: Zone::Workshops, .. })) => Surface::Yard,
        (Cover::Square, ..) | (_, Some(_), _) | (.., Some(Lot { zone: Zone::Shops, .. })) => {
            Surface::Paved
        }
        (Cover::Building(_) | Cover::Lot, ..) => Surface::Lawn,
    }
}

/// Meadows are mottled at two scales, and darken under trees.
fn grass(map: &Map, tile: Tile) -> [u8; 4] {
    let mottle = |scale: i16| {
        let patches = around(tile)
            .map(|near| Key(scale as u64).and(Tile::new(near.x / scale, near.y / scale).key()));
        patches.map(Key::fraction).sum::<f32>() / 9.0
    };
    let meadow =
        tone(palette::MEADOW.lerp_to_gamma(hex(0xB9C47E), mottle(5) * 0.7), 0.9 + 0.16 * mottle(1));
    match (map.cover(tile), map.terrain(tile)) {
        (Cover::Park, _) => hex(0x92BB70),
        (Cover::Building(_) | Cover::Lot, _) => palette::MEADOW,
        (_, Terrain::Woods) => meadow.lerp_to_gamma(palette::WOODS, 0.4),
        _ => meadow,
    }
    .to_array()
}

/// Writes a patch's share of a texture, which has a square of texels for each tile.
fn write(gpu: &Gpu, texture: &wgpu::Texture, patch: Patch, texels: &[[u8; 4]]) {
    let scale = (texels.len() / patch.tiles().count()).isqrt() as u32;
    let [width, height] = patch.size().map(|tiles| tiles as u32 * scale);
    let origin =
        wgpu::Origin3d { x: patch.first.x as u32 * scale, y: patch.first.y as u32 * scale, z: 0 };
    gpu.queue.write_texture(
        wgpu::TexelCopyTextureInfo { origin, ..texture.as_image_copy() },
        texels.as_flattened(),
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * width), ..Default::default() },
        wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
    );
}
