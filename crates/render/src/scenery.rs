//! Everything that stands still, merged into one vertex buffer and drawn in one call.
//!
//! Each cell has a slot in the buffer, which is rewritten when the cell is edited or needs another
//! level of detail. Culling is done by listing only the visible cells' triangles in the index
//! buffer. A software renderer pays for every vertex, so the low tier also leaves out the tiles of
//! those cells that are off the screen, and the walls that face away.

use std::collections::BTreeSet;
use std::ops::Range;

use glam::{Vec2, Vec3Swizzles};
use kinstead_sim::{Grid, Side};

use crate::art::{self, Detail, Mesh, Vertex};
use crate::cells::{CELL, Cell, Patch, first_tile};
use crate::gpu::{Gpu, GrowableBuffer, draw_indexed};
use crate::lens::Lens;
use crate::{Scene, Tier};

/// How many cells may change their level of detail in one frame.
const REFINED_PER_FRAME: usize = 12;
/// With more cells in view, too few of them are on the edge of it to be worth looking into.
const MOST_CULLED_BY_TILE: usize = 80;

pub(crate) struct Scenery {
    cells: Grid<Slot>,
    plinth: Slot,
    /// Vertices and indices.
    buffers: [GrowableBuffer; 2],
    /// The vertex after the last slot.
    end: usize,
    listed: Vec<VisibleCell>,
    index_count: usize,
}

struct Slot {
    mesh: Mesh,
    room: Range<usize>,
    /// The mesh's indices, in stretches that are left out or listed together.
    runs: Vec<Run>,
}

struct Run {
    /// Its tile's place in the cell, and the side that it faces if it is upright.
    tile: usize,
    facing: Option<Side>,
    indices: Vec<u32>,
}

/// A cell, with a bit for each of its tiles that may be in view, and for each side that walls may
/// be seen to face.
#[derive(PartialEq)]
struct VisibleCell {
    cell: Cell,
    tiles: u64,
    facings: u8,
}

impl Slot {
    fn new(mesh: Mesh) -> Self {
        Self { mesh, room: 0..0, runs: Vec::new() }
    }

    fn build(&mut self, scene: &Scene, cell: Cell, detail: Detail) {
        self.mesh = Mesh::new(detail);
        self.runs = Vec::new();
        for (place, tile) in Patch::of(cell).tiles().enumerate() {
            art::tile(&mut self.mesh, scene.landscape, tile, scene.inside);
            let facings =
                [None, Some(Side::North), Some(Side::East), Some(Side::South), Some(Side::West)];
            let mut runs = facings.map(|facing| Run { tile: place, facing, indices: Vec::new() });
            for triangle in std::mem::take(&mut self.mesh.indices).chunks(3) {
                let [x, _, z, _] = self.mesh.vertices[triangle[0] as usize]
                    .normal
                    .map(|it| i16::from(it / i8::MAX));
                let run =
                    facings.iter().position(|it| it.is_some_and(|side| side.step() == [x, z]));
                runs[run.unwrap_or(0)].indices.extend(triangle);
            }
            self.runs.extend(runs.into_iter().filter(|it| !it.indices.is_empty()));
        }
    }
}

impl VisibleCell {
    fn whole(cell: Cell) -> Self {
        Self { cell, tiles: u64::MAX, facings: u8::MAX }
    }

    fn closely(cell: Cell, lens: &Lens, by_tile: bool) -> Self {
        let in_view = |tile| lens.may_see(art::middle(tile) - 0.8, art::middle(tile) + 0.8);
        let tiles =
            Patch::of(cell).tiles().enumerate().filter(|(_, tile)| !by_tile || in_view(*tile));
        let to_eye = lens.eye.xz() - art::middle(first_tile(cell).offset([CELL / 2; 2]));
        let faces_eye = |side: &Side| art::toward(*side).dot(to_eye) > -f32::from(CELL / 2 + 1);
        Self {
            cell,
            tiles: tiles.map(|(place, _)| 1 << place).sum(),
            facings: Side::ALL.into_iter().filter(faces_eye).map(Side::bit).sum(),
        }
    }

    fn shows(&self, run: &Run) -> bool {
        self.tiles >> run.tile & 1 == 1
            && run.facing.is_none_or(|side| self.facings & side.bit() != 0)
    }
}

impl Scenery {
    pub(crate) fn new(gpu: &Gpu, map_size: i16) -> Self {
        Self {
            cells: Grid::from_fn(map_size / CELL, |_| Slot::new(Mesh::new(Detail::Far))),
            plinth: Slot::new(art::plinth(map_size.into())),
            buffers: [wgpu::BufferUsages::VERTEX, wgpu::BufferUsages::INDEX]
                .map(|usage| GrowableBuffer::new(gpu, usage)),
            end: 0,
            listed: Vec::new(),
            index_count: 0,
        }
    }

    pub(crate) fn mesh(&self, cell: Cell) -> Option<&Mesh> {
        self.cells.get(cell).map(|slot| &slot.mesh)
    }

    pub(crate) fn update(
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
            _ if scene.landscape.tenants.is_none() => Detail::Near,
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
            self.cells[*cell].build(scene, *cell, wanted(*cell));
        }
        if !rebuilt.iter().all(|cell| self.upload(gpu, *cell)) {
            self.upload_all(gpu);
        }
        let by_tile = visible.len() <= MOST_CULLED_BY_TILE;
        let seen = |cell| {
            if tier == Tier::Low {
                VisibleCell::closely(cell, &scene.lens, by_tile)
            } else {
                VisibleCell::whole(cell)
            }
        };
        let visible = Vec::from_iter(visible.into_iter().map(seen));
        if !rebuilt.is_empty() || visible != self.listed {
            self.list(gpu, visible);
        }
    }

    pub(crate) fn draw(&self, pass: &mut wgpu::RenderPass) -> u32 {
        draw_indexed(pass, &self.buffers, self.index_count)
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

    fn list(&mut self, gpu: &Gpu, visible: Vec<VisibleCell>) {
        let mut indices = Vec::new();
        for seen in &visible {
            let slot = &self.cells[seen.cell];
            for run in slot.runs.iter().filter(|run| seen.shows(run)) {
                indices.extend(run.indices.iter().map(|index| index + slot.room.start as u32));
            }
        }
        indices.extend(&self.plinth.mesh.indices);
        self.buffers[1].fill(gpu, &indices);
        self.listed = visible;
        self.index_count = indices.len();
    }
}
