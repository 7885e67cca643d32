//! Drawing the world in at most seven calls: scenery, ground, three kinds of mover and the overlay,
//! and on the high tier the scenery once more for its shadows.
//!
//! The renderer only reads. It keeps its own meshes and textures, and brings them up to date by
//! cell when the map or a business changes.

mod cells;
mod crowd;
mod gpu;
mod ground;
mod light;
mod panel_layer;
mod pipelines;
mod scenery;
mod shade;
mod targets;

use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec2;
use kinstead_sim::{Grid, Interior, Mover, Tile};

use self::cells::Survey;
use self::crowd::Crowd;
use self::gpu::Stream;
use self::ground::Ground;
use self::pipelines::Pipelines;
use self::scenery::Scenery;
use self::targets::Targets;
use crate::art::{Mesh, Subject};
use crate::camera::Lens;
use crate::game::Inside;

pub(crate) use gpu::{Gpu, NO_ADAPTER_HELP, Tier};
pub(crate) use light::Sky;
pub(crate) use panel_layer::PanelLayer;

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
    /// A new count of commutes over each tile, if one was finished this frame.
    pub(crate) loads: Option<&'a Grid<u16>>,
    pub(crate) overlay: &'a Mesh,
    /// The building that has its roof off.
    pub(crate) inside: Option<&'a Inside>,
}

pub(crate) struct Renderer {
    tier: Tier,
    format: wgpu::TextureFormat,
    pipelines: Pipelines,
    targets: Option<Targets>,
    town: Option<Town>,
    crowd: Crowd,
    overlay: [Stream; 2],
}

/// What is kept for the town on screen.
struct Town {
    id: u64,
    survey: Survey,
    /// The interior that is drawn, and which revision of it.
    open: Option<(Tile, Interior, u32)>,
    ground: Ground,
    scenery: Scenery,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat, tier: Tier) -> Self {
        let overlay = [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
            .map(|usage| Stream::new(gpu, usage));
        let pipelines = Pipelines::new(gpu, format, tier);
        Self { tier, format, pipelines, targets: None, town: None, crowd: Crowd::new(gpu), overlay }
    }

    /// Rebuilds whatever has changed since the last frame.
    pub(crate) fn prepare(&mut self, gpu: &Gpu, scene: &Scene) {
        self.town.take_if(|town| town.id != scene.town);
        let town = self.town.get_or_insert_with(|| Town::new(gpu, &self.pipelines, scene));
        town.update(gpu, scene, self.tier);
    }

    /// Draws the world over the whole of `output`, and returns how many draw calls that took.
    pub(crate) fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        output: &wgpu::TextureView,
        size: UVec2,
        scene: &Scene,
    ) -> u32 {
        self.prepare(gpu, scene);
        let (pipelines, Some(town)) = (&self.pipelines, &self.town) else { return 0 };
        self.targets.take_if(|targets| targets.size != size);
        let targets =
            self.targets.get_or_insert_with(|| Targets::new(gpu, self.format, size, self.tier));

        self.crowd.update(gpu, scene);
        self.overlay[0].fill(gpu, &scene.overlay.vertices);
        self.overlay[1].fill(gpu, &scene.overlay.indices);
        let frame = light::frame(scene);
        gpu.queue.write_buffer(&pipelines.frame, 0, bytemuck::bytes_of(&frame));

        let mut calls = 0;
        if self.tier == Tier::High {
            let mut pass = targets::shadow_pass(encoder, &pipelines.shadow_map);
            pass.set_bind_group(0, &pipelines.frame_group, &[]);
            pass.set_pipeline(&pipelines.shadow);
            calls += town.scenery.draw(&mut pass);
        }
        let mut pass = targets.pass(encoder, output, frame.haze);
        pass.set_bind_group(0, &pipelines.frame_group, &[]);
        pass.set_bind_group(1, &pipelines.shadow_group, &[]);
        // Scenery goes first, so that the ground's dearer shader runs only where it shows.
        pass.set_pipeline(&pipelines.scenery);
        calls += town.scenery.draw(&mut pass);
        pass.set_pipeline(&pipelines.ground);
        calls += town.ground.draw(&mut pass);
        pass.set_pipeline(&pipelines.movers);
        calls += self.crowd.draw(&mut pass);
        pass.set_pipeline(&pipelines.overlay);
        calls + gpu::draw_indexed(&mut pass, &self.overlay, scene.overlay.indices.len(), 1)
    }
}

impl Town {
    fn new(gpu: &Gpu, pipelines: &Pipelines, scene: &Scene) -> Self {
        let size = scene.subject.land.map.size();
        let ground = Ground::new(gpu, &pipelines.ground_layout, size);
        Self {
            id: scene.town,
            survey: Survey::default(),
            open: None,
            ground,
            scenery: Scenery::new(gpu, size),
        }
    }

    fn update(&mut self, gpu: &Gpu, scene: &Scene, tier: Tier) {
        let (map, mut changed) = (scene.subject.land.map, self.survey.changed_tiles(scene.subject));
        let open =
            scene.inside.map(|it| (map[it.interior.building].tile, it.interior, it.revision));
        if open != self.open {
            let buildings = [std::mem::replace(&mut self.open, open), open].into_iter().flatten();
            changed.extend(buildings.map(|(tile, ..)| tile));
        }
        // A tile's look depends on its neighbours, and its shadow falls further.
        let [rebuilt, shaded] = [1, 3].map(|reach| cells::patches(map, &changed, reach));
        let rebuilt = rebuilt.into_keys().collect();
        self.scenery.update(gpu, scene, tier, &rebuilt);
        self.ground.update(gpu, scene, &rebuilt, &shaded, &self.scenery);
    }
}

/// An id for [`Scene::town`].
pub(crate) fn next_town() -> u64 {
    static TOWNS_OPENED: AtomicU64 = AtomicU64::new(0);
    TOWNS_OPENED.fetch_add(1, Ordering::Relaxed)
}
