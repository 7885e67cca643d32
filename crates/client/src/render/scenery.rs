//! Everything that stands still, merged into one vertex buffer and drawn in one call.
//!
//! Each cell has a slot in the buffer, which is rewritten when the cell is edited or needs another
//! level of detail. Culling is done by listing only the visible cells' triangles in the index
//! buffer.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::Vec2;
use kinstead_sim::Grid;

use super::Scene;
use super::cells::{CELL, Cell, Patch, first_tile};
use super::Tier;
use super::gpu::{Gpu, Stream, draw_indexed};
use crate::art::{self, Detail, Mesh, Vertex};

/// How many cells may change their level of detail in one frame.
const REFINED_PER_FRAME: usize = 12;

pub(super) struct Scenery {
    cells: Grid<Slot>,
    plinth: Slot,
    /// Vertices and indices.
    buffers: [Stream; 2],
    /// The vertex after the last slot.
    end: usize,
    listed: Vec<Cell>,
    index_count: usize,
}

struct Slot {
    mesh: Mesh,
    room: Range<usize>,
}

impl Scenery {
    pub(super) fn new(gpu: &Gpu, map_size: i16) -> Self {
        Self {
            cells: Grid::from_fn(map_size / CELL, |_| Slot {
                mesh: Mesh::new(Detail::Far),
                room: 0..0,
            }),
            plinth: Slot { mesh: art::plinth(map_size.into()), room: 0..0 },
            buffers: [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
                .map(|usage| Stream::new(gpu, usage)),
            end: 0,
            listed: Vec::new(),
            index_count: 0,
        }
    }

    pub(super) fn mesh(&self, cell: Cell) -> Option<&Mesh> {
        self.cells.get(cell).map(|slot| &slot.mesh)
    }

    pub(super) fn update(
        &mut self,
        gpu: &Gpu,
        scene: &Scene,
        tier: Tier,
        changed: &BTreeSet<Cell>,
    ) {
        let corner = |cell| art::middle(first_tile(cell)) - 0.5;
        let distance =
            |cell| scene.lens.eye.distance(art::above(corner(cell) + f32::from(CELL) / 2.0, 0.0));
        let wanted = |cell| match tier.detail_ranges() {
            // The Classic board is small enough to be always at its best.
            _ if scene.subject.world.is_none() => Detail::Near,
            [near, _] if distance(cell) < near => Detail::Near,
            [_, middle] if distance(cell) < middle => Detail::Middle,
            _ => Detail::Far,
        };
        // The margin is for crowns and shadows that reach in from outside.
        let in_view = |cell: &Cell| {
            scene
                .lens
                .may_see(corner(*cell) - 0.7, corner(*cell) + Vec2::splat(f32::from(CELL) + 0.7))
        };
        let mut visible: Vec<Cell> = self.cells.tiles().filter(in_view).collect();
        // Nearest first, so that what is hidden fails the depth test.
        visible.sort_by_key(|cell| distance(*cell) as u32 / 8);

        let coarse = visible.iter().filter(|cell| {
            self.cells[**cell].mesh.detail != wanted(**cell) && !changed.contains(cell)
        });
        let rebuilt: Vec<Cell> =
            changed.iter().chain(coarse.take(REFINED_PER_FRAME)).copied().collect();
        for cell in &rebuilt {
            let mut mesh = Mesh::new(wanted(*cell));
            Patch::of(*cell).tiles().for_each(|tile| {
                art::tile(
                    &mut mesh,
                    scene.subject,
                    tile,
                    scene.inside.map(|it| (it.interior.building, &it.plan)),
                )
            });
            self.cells[*cell].mesh = mesh;
        }
        if !rebuilt.iter().all(|cell| self.upload(gpu, *cell)) {
            self.upload_all(gpu);
        }
        if !rebuilt.is_empty() || visible != self.listed {
            self.list(gpu, visible);
        }
    }

    pub(super) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        draw_indexed(pass, &self.buffers, self.index_count, 1)
    }

    /// Writes a cell into its slot, or into a new one at the end. Fails if the buffer is full.
    fn upload(&mut self, gpu: &Gpu, cell: Cell) -> bool {
        let slot = &mut self.cells[cell];
        if slot.mesh.vertices.len() > slot.room.len() {
            slot.room = self.end..self.end + slot.mesh.vertices.len();
            self.end = slot.room.end;
        }
        let fits = self.end * size_of::<Vertex>() <= self.buffers[0].0.size() as usize
            && !self.plinth.room.is_empty();
        if fits {
            self.buffers[0].write(gpu, slot.room.start, &slot.mesh.vertices);
        }
        fits
    }

    /// Packs every slot together again, with half as much room to spare.
    fn upload_all(&mut self, gpu: &Gpu) {
        let total =
            self.cells.tiles().map(|cell| self.cells[cell].mesh.vertices.len()).sum::<usize>();
        self.buffers[0]
            .reserve(gpu, (total * 3 / 2 + self.plinth.mesh.vertices.len()) * size_of::<Vertex>());
        self.end = self.plinth.mesh.vertices.len();
        self.plinth.room = 0..self.end;
        self.buffers[0].write(gpu, 0, &self.plinth.mesh.vertices);
        for cell in self.cells.tiles() {
            self.cells[cell].room = 0..0;
            self.upload(gpu, cell);
        }
    }

    fn list(&mut self, gpu: &Gpu, visible: Vec<Cell>) {
        let mut indices = Vec::new();
        for slot in visible.iter().map(|cell| &self.cells[*cell]).chain([&self.plinth]) {
            indices.extend(slot.mesh.indices.iter().map(|index| index + slot.room.start as u32));
        }
        self.buffers[1].fill(gpu, &indices);
        (self.listed, self.index_count) = (visible, indices.len());
    }
}
