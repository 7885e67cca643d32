//! The textures from which `ground.wgsl` paints the land.

use std::collections::BTreeMap;

use kinstead_sim::{
    BuildingUse, Cover, Fixture, Key, Lot, Map, Premises, Road, Side, Terrain, Tile, Zone,
};
use wgpu::{BindingResource, TextureFormat};

use crate::art::palette::{self, hex, tone};
use crate::cells::{Cell, Patch, around};
use crate::gpu::Gpu;
use crate::pipelines::smoothly;
use crate::scene::Landscape;
use crate::scenery::Scenery;
use crate::shade::{self, TEXELS};

#[derive(Clone, Copy)]
enum GroundKind {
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

pub(crate) struct Ground {
    tiles: wgpu::Texture,
    grass: wgpu::Texture,
    shade: wgpu::Texture,
    pub(crate) group: wgpu::BindGroup,
    /// Which count of the roads' loads it shows.
    loads_counted: u32,
}

impl Ground {
    pub(crate) fn new(
        gpu: &Gpu,
        layout: &wgpu::BindGroupLayout,
        landscape: Landscape,
        lights: &wgpu::Texture,
    ) -> Self {
        let map_size = landscape.map.size();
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
            Self { tiles, grass, shade, group, loads_counted: landscape.map.traffic_revision() };
        ground.paint(gpu, landscape, Patch::whole(landscape.map));
        ground
    }

    pub(crate) fn update(
        &mut self,
        gpu: &Gpu,
        landscape: Landscape,
        changed: &BTreeMap<Cell, Patch>,
        shaded: &BTreeMap<Cell, Patch>,
        scenery: &Scenery,
    ) {
        let map = landscape.map;
        if std::mem::replace(&mut self.loads_counted, map.traffic_revision())
            != map.traffic_revision()
        {
            write_tiles(gpu, &self.tiles, Patch::whole(map), |tile| texel(landscape, tile));
        }
        changed.values().for_each(|patch| self.paint(gpu, landscape, *patch));
        for (cell, patch) in shaded {
            let meshes = around(*cell).filter_map(|near| scenery.mesh(near));
            write(gpu, &self.shade, *patch, &shade::paint(map, *patch, meshes));
        }
    }

    fn paint(&self, gpu: &Gpu, landscape: Landscape, patch: Patch) {
        write_tiles(gpu, &self.tiles, patch, |tile| texel(landscape, tile));
        write_tiles(gpu, &self.grass, patch, |tile| grass(landscape.map, tile));
    }
}

fn texel(landscape: Landscape, tile: Tile) -> [u8; 4] {
    let map = landscape.map;
    let sides = |holds: &dyn Fn(Side) -> bool| {
        Side::ALL.into_iter().filter(|it| holds(*it)).map(Side::bit).sum::<u8>()
    };
    let arms = sides(&|side| match map.cover(tile) {
        // A park's paths follow every other row and every third column.
        Cover::Park if matches!(side, Side::East | Side::West) => tile.y % 2 == 0,
        Cover::Park => tile.x % 3 == 0,
        _ => map.is_road(tile.toward(side)) || map.valley_exit(tile) == Some(side),
    });
    if !map.is_road(tile) {
        return [surface(landscape, tile) as u8, arms, 0, tile.key().0 as u8];
    }
    let one_way = sides(&|side| {
        map.is_barred(tile, side.opposite()) || map.is_barred(tile.toward(side), side.opposite())
    });
    let load = (map.congestion(tile) / 1.5).sqrt() * 255.0;
    [surface(landscape, tile) as u8, arms | one_way << 4, load as u8, marks(landscape, tile, arms)]
}

/// A bit each for a crossing, a circle to turn in, and a bus stop.
fn marks(Landscape { map, tenants, .. }: Landscape, tile: Tile, arms: u8) -> u8 {
    let fixture = map.fixture(tile);
    let is_dead_end = arms.count_ones() == 1 && tenants.is_some();
    let is_circle = is_dead_end || fixture == Some(Fixture::Roundabout);
    // Walkers cross at every corner, but only the busier have it painted.
    let is_painted = map.axis(tile).is_some()
        || map.is_junction(tile) && (fixture.is_some() || map.road(tile) == Some(Road::Avenue));
    let has_crossing = map.has_crossing(tile) && is_painted && !is_circle;
    u8::from(has_crossing)
        | u8::from(is_circle) << 1
        | u8::from(fixture == Some(Fixture::BusStop)) << 2
}

fn surface(landscape: Landscape, tile: Tile) -> GroundKind {
    let map = landscape.map;
    let tenant = landscape.tenant_at(tile).and_then(|it| landscape.blueprint(it));
    match (map.cover(tile), tenant.map(|it| it.premises), map.lot(tile)) {
        (Cover::None | Cover::Arches, ..) | (_, _, Some(Lot { level: 0, .. })) => GroundKind::Wild,
        (Cover::Road(road), ..) => {
            [GroundKind::Street, GroundKind::Avenue, GroundKind::Ring][road as usize]
        }
        (Cover::Building(id), ..) if matches!(map[id].used_as, BuildingUse::Amenity(_)) => {
            GroundKind::Paved
        }
        (Cover::Park, ..) => GroundKind::Park,
        (Cover::Field, ..) => GroundKind::Field,
        (
            _,
            Some(Premises::Farm | Premises::Glasshouse | Premises::Park | Premises::Cemetery),
            _,
        ) => GroundKind::Lawn,
        (Cover::Plant, ..)
        | (
            _,
            Some(Premises::Workshop | Premises::Warehouse | Premises::Yard | Premises::Mill),
            _,
        )
        | (.., Some(Lot { zone: Zone::Workshops, .. })) => GroundKind::Yard,
        (Cover::Square, ..) | (_, Some(_), _) | (.., Some(Lot { zone: Zone::Shops, .. })) => {
            GroundKind::Paved
        }
        (Cover::Building(_) | Cover::Lot, ..) => GroundKind::Lawn,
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
