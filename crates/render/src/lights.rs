//! Which windows are lit and what the signals show, as a texel a tile.

use kinstead_sim::Tile;

use crate::Scene;
use crate::gpu::Gpu;

/// The channels of a texel, as `models.wgsl` reads them.
const WINDOWS: usize = 0;
const SIGNALS: usize = 1;

pub(crate) struct Lights {
    pub(crate) texture: wgpu::Texture,
    texels: Vec<[u8; 2]>,
    /// The revision of the lit windows that the texture shows.
    windows_revision: Option<u64>,
}

impl Lights {
    pub(crate) fn new(gpu: &Gpu, map_size: i16) -> Self {
        let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
        let texture = gpu.texture([map_size as u32; 2], wgpu::TextureFormat::Rg8Uint, 1, usage);
        Self { texture, texels: vec![[0; 2]; (map_size as usize).pow(2)], windows_revision: None }
    }

    /// The texture is written only if a window or a signal has changed.
    pub(crate) fn update(&mut self, gpu: &Gpu, scene: &Scene) {
        let map = scene.landscape.map;
        let mut has_changed = false;
        let mut set = |tile: Tile, channel: usize, value: u8| {
            let texel = &mut self.texels[tile.y as usize * map.size() as usize + tile.x as usize];
            has_changed |= std::mem::replace(&mut texel[channel], value) != value;
        };
        let windows = scene.lit_windows;
        if self.windows_revision.replace(windows.revision) != Some(windows.revision) {
            for (tile, share) in &windows.shares {
                set(*tile, WINDOWS, (share * 255.0) as u8);
            }
        }
        for signal in scene.signals {
            let [north, east] =
                signal.green.map_or([0; 2], |it| it.map(|is_green| 1 << u8::from(is_green)));
            set(signal.tile, SIGNALS, north | east << 2);
        }
        if has_changed {
            gpu.write_texels(&self.texture, [0, 0], self.texture.width(), &self.texels);
        }
    }
}
