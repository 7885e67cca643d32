//! Drawing the world in at most eight calls: scenery, ground, walkers, vehicles, the overlay, rain
//! or snow and the compositing, and on the high tier the scenery once more for its shadows, or on
//! the low a mask for what the panels hide.
//!
//! The renderer only reads. It keeps its own meshes and textures, and brings them up to date by
//! cell when the map or a business changes.

use glam::UVec2;

use crate::compositor::Compositor;
use crate::gpu::{self, GrowableBuffer};
use crate::map_cache::MapCache;
use crate::movers::MoverRenderer;
use crate::pipelines::Pipelines;
use crate::targets::{self, Targets};
use crate::{Frame, Gpu, PanelTexture, Quality, Scene, Tier, daylight};

/// So many drops of rain or flakes of snow are in the air at once.
const DROPS: u32 = 5000;

pub struct Renderer {
    pub quality: Quality,
    pipelines: Pipelines,
    compositor: Compositor,
    targets: Option<Targets>,
    cache: Option<MapCache>,
    movers: MoverRenderer,
    overlay: [GrowableBuffer; 2],
}

impl Renderer {
    pub fn new(gpu: &Gpu, quality: Quality) -> Self {
        let overlay = [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
            .map(|usage| GrowableBuffer::new(gpu, usage));
        let movers = MoverRenderer::new(gpu);
        let pipelines = Pipelines::new(gpu, gpu.format, quality.tier(), &movers.models);
        let compositor = Compositor::new(gpu, gpu.format, quality.glows());
        Self { quality, pipelines, compositor, targets: None, cache: None, movers, overlay }
    }

    /// Changes the quality. The map's meshes are kept, so that nothing blinks.
    pub fn set_quality(&mut self, gpu: &Gpu, quality: Quality) {
        if quality != self.quality {
            *self = Self { cache: self.cache.take(), ..Self::new(gpu, quality) };
        }
    }

    /// Whether every cell of the map has been built.
    pub fn is_complete(&self) -> bool {
        self.cache.as_ref().is_some_and(MapCache::is_complete)
    }

    /// Rebuilds whatever has changed since the last frame.
    pub fn prepare(&mut self, gpu: &Gpu, scene: &Scene) {
        self.cache.take_if(|cache| cache.id != scene.map_id);
        let cache = self
            .cache
            .get_or_insert_with(|| MapCache::new(gpu, &self.pipelines.ground_layout, scene));
        cache.update(gpu, scene, self.quality.tier());
    }

    /// Draws the world with the `panels` on top and submits the frame. Returns how many draw calls
    /// the world took.
    pub fn draw(&mut self, gpu: &Gpu, frame: Frame, scene: &Scene, panels: &PanelTexture) -> u32 {
        let screen_size = frame.size();
        let Frame { mut encoder, view: screen } = frame;
        self.prepare(gpu, scene);
        let Some(cache) = &mut self.cache else { return 0 };
        let pipelines = &self.pipelines;
        let tier = self.quality.tier();
        let overlay = scene.overlay;

        let size =
            (screen_size.as_vec2() * self.quality.scale()).round().as_uvec2().max(UVec2::ONE);
        self.targets.take_if(|targets| targets.size != size);
        let targets = self.targets.get_or_insert_with(|| Targets::new(gpu, gpu.format, size, tier));

        let uniforms = daylight::uniforms(scene);
        gpu.queue.write_buffer(&pipelines.frame, 0, bytemuck::bytes_of(&uniforms));
        cache.lights.update(gpu, scene);
        self.movers.update(gpu, scene, tier);
        self.overlay[0].fill(gpu, &overlay.vertices);
        self.overlay[1].fill(gpu, &overlay.indices);

        let mut calls = 0;
        if tier == Tier::High {
            let mut pass = targets::shadow_pass(&mut encoder, &pipelines.shadow_map);
            pass.set_bind_group(0, &pipelines.frame_group, &[]);
            pass.set_pipeline(&pipelines.shadow);
            calls += cache.scenery.draw(&mut pass);
        }
        let mut pass = targets.pass(&mut encoder, uniforms.haze);
        if tier == Tier::Low {
            calls += self.compositor.mask.draw(gpu, &mut pass, &panels.coverage.hidden);
        }
        for (index, group) in
            (0..).zip([&pipelines.frame_group, &pipelines.shadow_group, &cache.ground.group])
        {
            pass.set_bind_group(index, group, &[]);
        }
        // Scenery goes first, so that the ground's dearer shader runs only where it shows.
        pass.set_pipeline(&pipelines.scenery);
        calls += cache.scenery.draw(&mut pass);
        pass.set_pipeline(&pipelines.ground);
        pass.draw(0..6, 0..1);
        pass.set_pipeline(&pipelines.movers);
        calls += 1 + self.movers.draw(&mut pass);
        pass.set_pipeline(&pipelines.overlay);
        calls += gpu::draw_indexed(&mut pass, &self.overlay, overlay.indices.len());
        let [rain, snow, _] = scene.sky.weather.to_array();
        if rain.max(snow) > 0.0 && scene.inside.is_none() && !scene.sky.is_still {
            pass.set_pipeline(&pipelines.falling);
            pass.draw(0..3 * DROPS, 0..1);
            calls += 1;
        }
        drop(pass);
        let views = [&panels.view, &targets.picture, &screen];
        calls += self.compositor.draw(gpu, &mut encoder, views, &panels.coverage, uniforms.night);
        gpu.queue.submit([encoder.finish()]);
        calls
    }
}
