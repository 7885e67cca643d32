//! Drawing the world in at most eight calls: scenery, ground, walkers, vehicles, the overlay, rain
//! or snow and the finish, and on the high tier the scenery once more for its shadows, or on the
//! low a mask for what the panels hide.
//!
//! The renderer only reads. It keeps its own meshes and textures, and brings them up to date by
//! cell when the map or a business changes.

mod cells;
mod coverage;
mod crowd;
mod daylight;
mod finish;
mod gpu;
mod ground;
mod lights;
pub(crate) mod old_opengl;
mod panel_layer;
mod pipelines;
mod quality;
mod scenery;
mod shade;
mod targets;
mod town;

use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec2;
use kinstead_sim::{Mover, Street};

use self::crowd::Crowd;
use self::finish::Finish;
use self::gpu::Stream;
use self::pipelines::Pipelines;
use self::targets::Targets;
use self::town::Town;
use crate::art::{Mesh, Subject};
use crate::camera::Lens;
use crate::game::Inside;

pub(crate) use daylight::Sky;
pub(crate) use gpu::{Gpu, NO_ADAPTER_HELP};
pub(crate) use panel_layer::PanelLayer;
pub(crate) use quality::{Governor, Machine, Quality, Tier};

/// Of rain or snow, in the air at once.
const DROPS: u32 = 5000;

/// Everything that one frame shows.
pub(crate) struct Scene<'a> {
    pub(crate) subject: Subject<'a>,
    /// Changes when that is another town altogether.
    pub(crate) town: u64,
    /// From New Year, for the season.
    pub(crate) month: f32,
    pub(crate) lens: Lens,
    pub(crate) sky: Sky,
    pub(crate) movers: &'a [Mover],
    pub(crate) street: Option<&'a Street>,
    /// The building that has its roof off.
    pub(crate) inside: Option<&'a Inside>,
}

pub(crate) struct Renderer {
    pub(crate) quality: Quality,
    format: wgpu::TextureFormat,
    pipelines: Pipelines,
    finish: Finish,
    targets: Option<Targets>,
    town: Option<Town>,
    crowd: Crowd,
    overlay: [Stream; 2],
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, quality: Quality) -> Self {
        let overlay = [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
            .map(|usage| Stream::new(gpu, usage));
        let crowd = Crowd::new(gpu);
        let pipelines = Pipelines::new(gpu, format, quality.tier(), &crowd.models);
        let finish = Finish::new(gpu, format, quality.glows());
        Self { quality, format, pipelines, finish, targets: None, town: None, crowd, overlay }
    }

    /// The town's meshes are kept, so that nothing blinks.
    pub(crate) fn set_quality(&mut self, gpu: &Gpu, quality: Quality) {
        if quality != self.quality {
            *self = Self { town: self.town.take(), ..Self::new(gpu, self.format, quality) };
        }
    }

    /// Whether every cell of the town has been built.
    pub(crate) fn is_whole(&self) -> bool {
        self.town.as_ref().is_some_and(Town::is_whole)
    }

    /// Rebuilds whatever has changed since the last frame.
    pub(crate) fn prepare(&mut self, gpu: &Gpu, scene: &Scene) {
        self.town.take_if(|town| town.id != scene.town);
        let town =
            self.town.get_or_insert_with(|| Town::new(gpu, &self.pipelines.ground_layout, scene));
        town.update(gpu, scene, self.quality.tier());
    }

    /// Draws the world over the whole of `screen` with the `panels` on top, and returns how many
    /// draw calls that took.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        screen: &wgpu::TextureView,
        scene: &Scene,
        overlay: &Mesh,
        panels: &panel_layer::Sheet,
    ) -> u32 {
        self.prepare(gpu, scene);
        let (pipelines, tier, Some(town)) = (&self.pipelines, self.quality.tier(), &mut self.town)
        else {
            return 0;
        };
        let whole = UVec2::new(screen.texture().width(), screen.texture().height());
        let size = (whole.as_vec2() * self.quality.scale()).round().as_uvec2().max(UVec2::ONE);
        self.targets.take_if(|targets| targets.size != size);
        let targets =
            self.targets.get_or_insert_with(|| Targets::new(gpu, self.format, size, tier));

        let frame = daylight::frame(scene);
        gpu.queue.write_buffer(&pipelines.frame, 0, bytemuck::bytes_of(&frame));
        town.lights.update(gpu, scene, frame.night > 0.0);
        self.crowd.update(gpu, scene, tier);
        self.overlay[0].fill(gpu, &overlay.vertices);
        self.overlay[1].fill(gpu, &overlay.indices);

        let mut calls = 0;
        if tier == Tier::High {
            let mut pass = targets::shadow_pass(encoder, &pipelines.shadow_map);
            pass.set_bind_group(0, &pipelines.frame_group, &[]);
            pass.set_pipeline(&pipelines.shadow);
            calls += town.scenery.draw(&mut pass);
        }
        let mut pass = targets.pass(encoder, frame.haze);
        if tier == Tier::Low {
            calls += self.finish.mask.draw(gpu, &mut pass, &panels.coverage.hidden);
        }
        for (index, group) in
            (0..).zip([&pipelines.frame_group, &pipelines.shadow_group, &town.ground.group])
        {
            pass.set_bind_group(index, group, &[]);
        }
        // Scenery goes first, so that the ground's dearer shader runs only where it shows.
        pass.set_pipeline(&pipelines.scenery);
        calls += town.scenery.draw(&mut pass);
        pass.set_pipeline(&pipelines.ground);
        pass.draw(0..6, 0..1);
        pass.set_pipeline(&pipelines.movers);
        calls += 1 + self.crowd.draw(&mut pass);
        pass.set_pipeline(&pipelines.overlay);
        calls += gpu::draw_indexed(&mut pass, &self.overlay, overlay.indices.len());
        let [rain, snow, _] = scene.sky.weather.to_array();
        if rain.max(snow) > 0.0 && scene.inside.is_none() && !scene.sky.is_still {
            pass.set_pipeline(&pipelines.falling);
            pass.draw(0..3 * DROPS, 0..1);
            calls += 1;
        }
        drop(pass);
        let views = [&panels.view, &targets.picture, screen];
        calls + self.finish.draw(gpu, encoder, views, &panels.coverage, frame.night)
    }
}

/// An id for [`Scene::town`].
pub(crate) fn next_town() -> u64 {
    static TOWNS_OPENED: AtomicU64 = AtomicU64::new(0);
    TOWNS_OPENED.fetch_add(1, Ordering::Relaxed)
}
