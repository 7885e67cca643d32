//! The textures from which `ground.wgsl` paints the land.

use std::collections::BTreeMap;

use kinstead_sim::{Cover, Fixture, Key, Lot, Map, Premises, Road, Side, Terrain, Tile, Use, Zone};
use wgpu::{BindingResource, TextureFormat};

use super::cells::{Cell, Patch, around};
use super::gpu::Gpu;
use super::pipelines::smoothly;
use super::scenery::Scenery;
use super::shade::{self, TEXELS};
use crate::art::Subject;
use crate::art::palette::{self, hex, tone};

#[derive(Clone, Copy)]
enum Surface {
    Wild,
    Street,
    Avenue,
    Ring,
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
    pub(super) group: wgpu::BindGroup,
    /// Which count of the roads' loads it shows.
    loads_counted: u32,
}

impl Ground {
    pub(super) fn new(
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        subject: Subject,
        lights: &wgpu::Texture,
    ) -> Self {
        let map_size = subject.land.map.size();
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
        let sampler = gpu.device.create_sampler(&smoothly());
        let lights = lights.create_view(&Default::default());
        let group = gpu.bind(
            layout,
            &[a, b, c, BindingResource::Sampler(&sampler), BindingResource::TextureView(&lights)],
        );
        let [tiles, grass, shade] = textures;
        let ground =
            Self { tiles, grass, shade, group, loads_counted: subject.land.map.loads_counted() };
        ground.paint(gpu, subject, Patch::whole(subject.land.map));
        ground
    }

    pub(super) fn update(
        &mut self,
        gpu: &Gpu,
        subject: Subject,
        changed: &BTreeMap<Cell, Patch>,
        shaded: &BTreeMap<Cell, Patch>,
        scenery: &Scenery,
    ) {
        let map = subject.land.map;
        if std::mem::replace(&mut self.loads_counted, map.loads_counted()) != map.loads_counted() {
            write_tiles(gpu, &self.tiles, Patch::whole(map), |tile| texel(subject, tile));
        }
        changed.values().for_each(|patch| self.paint(gpu, subject, *patch));
        for (cell, patch) in shaded {
            let meshes = around(*cell).filter_map(|near| scenery.mesh(near));
            write(gpu, &self.shade, *patch, &shade::paint(map, *patch, meshes));
        }
    }

    fn paint(&self, gpu: &Gpu, subject: Subject, patch: Patch) {
        write_tiles(gpu, &self.tiles, patch, |tile| texel(subject, tile));
        write_tiles(gpu, &self.grass, patch, |tile| grass(subject.land.map, tile));
    }
}

fn texel(subject: Subject, tile: Tile) -> [u8; 4] {
    let map = subject.land.map;
    let sides = |holds: &dyn Fn(Side) -> bool| {
        Side::ALL.into_iter().filter(|it| holds(*it)).map(Side::bit).sum::<u8>()
    };
    let arms = sides(&|side| match map.cover(tile) {
        // A park's paths follow every other row and every third column.
        Cover::Park if matches!(side, Side::East | Side::West) => tile.y % 2 == 0,
        Cover::Park => tile.x % 3 == 0,
        _ => map.is_road(tile.toward(side)) || map.way_out(tile) == Some(side),
    });
    if !map.is_road(tile) {
        return [surface(subject, tile) as u8, arms, 0, tile.key().0 as u8];
    }
    let one_way = sides(&|side| {
        map.is_barred(tile, side.opposite()) || map.is_barred(tile.toward(side), side.opposite())
    });
    let load = (map.fullness(tile) / 1.5).sqrt() * 255.0;
    [surface(subject, tile) as u8, arms | one_way << 4, load as u8, marks(subject, tile, arms)]
}

/// A bit each for a crossing, a circle to turn in, and a bus stop.
fn marks(Subject { land, world, .. }: Subject, tile: Tile, arms: u8) -> u8 {
    let fixture = land.map.fixture(tile);
    let is_dead_end = arms.count_ones() == 1 && world.is_some();
    let is_circle = is_dead_end || fixture == Some(Fixture::Roundabout);
    // Walkers cross at every corner, but only the busier have it painted.
    let is_painted = land.map.axis(tile).is_some()
        || land.map.is_junction(tile)
            && (fixture.is_some() || land.map.road(tile) == Some(Road::Avenue));
    let has_crossing = land.map.has_crossing(tile) && is_painted && !is_circle;
    u8::from(has_crossing)
        | u8::from(is_circle) << 1
        | u8::from(fixture == Some(Fixture::BusStop)) << 2
}

fn surface(Subject { land, world, .. }: Subject, tile: Tile) -> Surface {
    let tenant = world.and_then(|world| {
        Some(world.blueprint(world.businesses().tenant(land.map.building_at(tile)?)?))
    });
    match (land.map.cover(tile), tenant.map(|it| it.premises), land.map.lot(tile)) {
        (Cover::None | Cover::Arches, ..) | (_, _, Some(Lot { level: 0, .. })) => Surface::Wild,
        (Cover::Road(road), ..) => [Surface::Street, Surface::Avenue, Surface::Ring][road as usize],
        (Cover::Building(id), ..) if matches!(land.map[id].used_as, Use::Amenity(_)) => {
            Surface::Paved
        }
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

fn write_tiles(gpu: &Gpu, texture: &wgpu::Texture, patch: Patch, texel: impl Fn(Tile) -> [u8; 4]) {
    write(gpu, texture, patch, &Vec::from_iter(patch.tiles().map(texel)));
}

/// Writes a patch's share of a texture, which has a square of texels for each tile.
fn write(gpu: &Gpu, texture: &wgpu::Texture, patch: Patch, texels: &[[u8; 4]]) {
    let scale = (texels.len() / patch.tiles().count()).isqrt() as u32;
    let corner = [patch.first.x, patch.first.y].map(|tiles| tiles as u32 * scale);
    gpu.write_texels(texture, corner, patch.size()[0] as u32 * scale, texels);
}
