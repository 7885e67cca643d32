//! What is kept for the map on screen, and which of it is brought up to date in each frame.

use std::collections::BTreeSet;

use kinstead_sim::{Interior, StreetFurniture, Tile};

use crate::cells::{self, CELL, Cell, ChangeTracker, Patch};
use crate::gpu::Gpu;
use crate::ground::Ground;
use crate::lights::Lights;
use crate::scenery::Scenery;
use crate::{MapId, Scene, Tier, art};

/// How many cells of a town that has just been opened are built in each frame.
const BUILT_PER_FRAME: usize = 25;

pub(crate) struct MapCache {
    pub(crate) id: MapId,
    pub(crate) ground: Ground,
    pub(crate) scenery: Scenery,
    pub(crate) lights: Lights,
    tracker: ChangeTracker,
    /// The interior that is drawn, and which revision of it.
    open: Option<(Tile, Interior, u32)>,
    /// The poles that are left out.
    felled: Vec<StreetFurniture>,
    /// Cells that have no mesh yet, and those whose shade waits for their neighbours' meshes.
    unbuilt: BTreeSet<Cell>,
    unshaded: BTreeSet<Cell>,
}

impl MapCache {
    pub(crate) fn new(gpu: &Gpu, ground_layout: &wgpu::BindGroupLayout, scene: &Scene) -> Self {
        let size = scene.landscape.map.size();
        let cells = BTreeSet::from_iter(
            Cell::new(0, 0).area_to(Cell::new(size / CELL - 1, size / CELL - 1)),
        );
        let lights = Lights::new(gpu, size);
        let mut tracker = ChangeTracker::default();
        tracker.changed_tiles(scene.landscape);
        Self {
            id: scene.map_id,
            ground: Ground::new(gpu, ground_layout, scene.landscape, &lights.texture),
            scenery: Scenery::new(gpu, size),
            lights,
            tracker,
            open: None,
            felled: Vec::new(),
            unbuilt: cells.clone(),
            unshaded: cells,
        }
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.unshaded.is_empty()
    }

    pub(crate) fn update(&mut self, gpu: &Gpu, scene: &Scene, tier: Tier) {
        let map = scene.landscape.map;
        let mut changed = self.tracker.changed_tiles(scene.landscape);
        let open =
            scene.inside.map(|it| (map[it.interior.building].tile, it.interior, it.revision));
        if open != self.open {
            let buildings = [std::mem::replace(&mut self.open, open), open].into_iter().flatten();
            changed.extend(buildings.map(|(tile, ..)| tile));
        }
        let before = std::mem::replace(&mut self.felled, scene.landscape.felled.into());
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
        self.ground.update(gpu, scene.landscape, &marked, &shaded, &self.scenery);
    }
}
