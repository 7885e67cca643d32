//! Which windows are lit and what the signals show, as a texel a tile.

use kinstead_sim::{BuildingId, Minute, Side, Spot, Tile, World};

use super::Scene;
use super::gpu::Gpu;

/// The share of a building's windows that are lit when somebody is up in every dwelling.
const ALL_UP: f32 = 0.8;
/// The channels of a texel, as `models.wgsl` reads them.
const WINDOWS: usize = 0;
const SIGNALS: usize = 1;

pub(super) struct Lights {
    pub(super) texture: wgpu::Texture,
    texels: Vec<[u8; 2]>,
    /// When the windows were last looked at.
    as_of: Option<Minute>,
}

impl Lights {
    pub(super) fn new(gpu: &Gpu, map_size: i16) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture([map_size as u32; 2], wgpu::TextureFormat::Rg8Uint, 1, usage);
        Self { texture, texels: vec![[0; 2]; (map_size as usize).pow(2)], as_of: None }
    }

    /// The texture is written only if a window or a signal has changed.
    pub(super) fn update(&mut self, gpu: &Gpu, scene: &Scene, is_dark: bool) {
        let Some(world) = scene.subject.world else { return };
        let map = world.map();
        let mut has_changed = false;
        let mut set = |tile: Tile, channel: usize, value: u8| {
            let texel = &mut self.texels[tile.y as usize * map.size() as usize + tile.x as usize];
            has_changed |= std::mem::replace(&mut texel[channel], value) != value;
        };
        if is_dark && self.as_of.replace(world.now()) != Some(world.now()) {
            for (id, building) in map.buildings().iter().filter(|(_, it)| it.demolished.is_none()) {
                set(building.tile, WINDOWS, (share_lit(world, id) * 255.0) as u8);
            }
        }
        for (tile, signal) in scene.street.into_iter().flat_map(|it| it.signals(map)) {
            let bit = |side| signal.map_or(0, |it| 1 << u8::from(it.is_green(side)));
            set(tile, SIGNALS, bit(Side::North) | bit(Side::East) << 2);
        }
        if has_changed {
            gpu.write_texels(&self.texture, [0, 0], self.texture.width(), &self.texels);
        }
    }
}

/// By how many of its households, or its business, have someone in and awake.
fn share_lit(world: &World, building: BuildingId) -> f32 {
    let is_up = |place: &Spot| {
        let mut lives = world.days().present(*place).filter_map(|it| world.days().life(it));
        lives.any(|life| !life.is_asleep(&world.content().daily, world.now()))
    };
    let homes = world.households().living_in(building).iter().map(|it| Spot::Home(*it));
    let up = homes.chain(world.open_in(building).map(Spot::Business)).filter(is_up).count();
    let has_power = world.land().has_power(world.map()[building].tile) != Some(false);
    ALL_UP * (up * usize::from(has_power)) as f32 / world.map()[building].dwellings().max(1) as f32
}
