//! What is kept for the town on screen, and which of it is brought up to date in each frame.

use std::collections::BTreeSet;

use kinstead_sim::{Fitting, Interior, Tile};

use super::cells::{self, CELL, Cell, Patch, Survey};
use super::gpu::Gpu;
use super::ground::Ground;
use super::lights::Lights;
use super::scenery::Scenery;
use super::{Scene, Tier};
use crate::art;

/// How many cells of a town that has just been opened are built in each frame.
const BUILT_PER_FRAME: usize = 25;

pub(super) struct Town {
    pub(super) id: u64,
    pub(super) ground: Ground,
    pub(super) scenery: Scenery,
    pub(super) lights: Lights,
    survey: Survey,
    /// The interior that is drawn, and which revision of it.
    open: Option<(Tile, Interior, u32)>,
    /// The poles that are left out.
    felled: Vec<Fitting>,
    /// Cells that have no mesh yet, and those whose shade waits for their neighbours' meshes.
    unbuilt: BTreeSet<Cell>,
    unshaded: BTreeSet<Cell>,
}

impl Town {
    pub(super) fn new(gpu: &Gpu, ground_layout: &wgpu::BindGroupLayout, scene: &Scene) -> Self {
        let size = scene.subject.land.map.size();
        let cells = BTreeSet::from_iter(
            Cell::new(0, 0).area_to(Cell::new(size / CELL - 1, size / CELL - 1)),
        );
        let (lights, mut survey) = (Lights::new(gpu, size), Survey::default());
        survey.changed_tiles(scene.subject);
        Self {
            id: scene.town,
            ground: Ground::new(gpu, ground_layout, scene.subject, &lights.texture),
            scenery: Scenery::new(gpu, size),
            lights,
            survey,
            open: None,
            felled: Vec::new(),
            unbuilt: cells.clone(),
            unshaded: cells,
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        self.unshaded.is_empty()
    }

    pub(super) fn update(&mut self, gpu: &Gpu, scene: &Scene, tier: Tier) {
        let (map, mut changed) = (scene.subject.land.map, self.survey.changed_tiles(scene.subject));
        let open =
            scene.inside.map(|it| (map[it.interior.building].tile, it.interior, it.revision));
        if open != self.open {
            let buildings = [std::mem::replace(&mut self.open, open), open].into_iter().flatten();
            changed.extend(buildings.map(|(tile, ..)| tile));
        }
        let before = std::mem::replace(&mut self.felled, scene.subject.felled.into());
        let now = &self.felled;
        let moved = before.iter().chain(now).filter(|it| before.contains(it) != now.contains(it));
        changed.extend(moved.map(|it| it.tile));
        // A tile's look depends on its neighbours, its road marks on theirs too, and its shadow
        // falls further.
        let [rebuilt, marked, mut shaded] =
            [1, 2, 3].map(|reach| cells::patches(map, &changed, reach));

        let mut nearest = Vec::from_iter(self.unbuilt.iter().copied());
        let middle = |cell: &Cell| art::middle(cells::first_tile(*cell).offset([CELL / 2; 2]));
        nearest.sort_by_key(|cell| middle(cell).distance_squared(scene.lens.focus) as u32);
        let built = rebuilt.keys().chain(nearest.iter().take(BUILT_PER_FRAME)).copied().collect();
        self.unbuilt = &self.unbuilt - &built;
        let is_ready = |cell: &Cell| cells::around(*cell).all(|near| !self.unbuilt.contains(&near));
        shaded.extend(self.unshaded.extract_if(.., is_ready).map(|cell| (cell, Patch::of(cell))));

        self.scenery.update(gpu, scene, tier, &built);
        self.ground.update(gpu, scene.subject, &marked, &shaded, &self.scenery);
    }
}
