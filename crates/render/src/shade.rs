//! Painting the ground's soft things on the CPU: contact shade, shadows, lamplight and shores.

use glam::{Vec2, Vec3Swizzles, vec2};
use kinstead_sim::{Cover, Map, Terrain, Tile};

use crate::art::{self, Footprint, Mesh};
use crate::cells::{Patch, around};
use crate::daylight::TO_SUN;

/// The number of texels along the side of a tile.
pub(crate) const TEXELS: usize = 8;

const CONTACT_REACH: f32 = 0.16;
const PENUMBRA: f32 = 0.07;
const LAMP_REACH: f32 = 0.8;

/// A patch's texels, under whatever stands in `meshes`.
pub(crate) fn paint<'a>(
    map: &Map,
    patch: Patch,
    meshes: impl Iterator<Item = &'a Mesh>,
) -> Vec<[u8; 4]> {
    let size = patch.size().map(|tiles| tiles * TEXELS);
    let mut canvas = Canvas {
        corner: art::middle(patch.first) - 0.5,
        size,
        texels: vec![[0; 4]; size[0] * size[1]],
    };
    for mesh in meshes {
        mesh.footprints.iter().for_each(|footprint| canvas.shade(footprint));
        for lamp in mesh.lamps.iter().copied() {
            canvas.brush(2, lamp - LAMP_REACH, lamp + LAMP_REACH, |at| {
                (1.0 - at.distance(lamp) / LAMP_REACH).max(0.0).powf(1.5)
            });
        }
    }
    for tile in patch.tiles() {
        if around(tile).any(|near| map.terrain(near) == Terrain::Water) {
            let middle = art::middle(tile);
            let channels = channels(map, tile);
            canvas.brush(3, middle - 0.5, middle + 0.5, |at| wetness(map, at, &channels));
        }
    }
    canvas.texels
}

/// The lines between the middles of touching tiles of water round one, where the water is too
/// narrow to show of itself.
fn channels(map: &Map, tile: Tile) -> Vec<[Vec2; 2]> {
    let water = || around(tile).filter(|near| map.terrain(*near) == Terrain::Water);
    let touch = |(a, b): &(Tile, Tile)| a <= b && a.x.abs_diff(b.x) < 2 && a.y.abs_diff(b.y) < 2;
    let pairs = water().flat_map(|a| water().map(move |b| (a, b))).filter(touch);
    if water().count() > 5 {
        Vec::new()
    } else {
        pairs.map(|(a, b)| [a, b].map(art::middle)).collect()
    }
}

/// The share of the land round a point that is water, with nearer tiles counting for more. The
/// shore curves round whatever is built, so that nothing stands in the river.
fn wetness(map: &Map, at: Vec2, channels: &[[Vec2; 2]]) -> f32 {
    let first = art::tile_at(at - 1.5);
    let mut water = 0.0;
    let mut all = 0.0;
    let mut most = 1.0_f32;
    for tile in first.area_to(first.offset([3, 3])) {
        let weight = (1.0 - at.distance_squared(art::middle(tile)) / 2.6).max(0.0).powi(3);
        all += weight;
        if map.terrain(tile) == Terrain::Water {
            water += weight;
        } else if !matches!(map.cover(tile), Cover::None | Cover::Arches) {
            let outside = ((at - art::middle(tile)).abs() - 0.4).max(Vec2::ZERO).length();
            most = most.min(0.33 + 1.8 * outside);
        }
    }
    let from_channel = |[a, b]: &[Vec2; 2]| {
        let along = ((at - *a).dot(*b - *a) / a.distance_squared(*b).max(1.0)).clamp(0.0, 1.0);
        at.distance(a.lerp(*b, along))
    };
    let in_channel = channels.iter().map(|it| 0.85 - 0.8 * from_channel(it)).fold(0.0, f32::max);
    most.min(in_channel.max(water / all))
}

struct Canvas {
    corner: Vec2,
    size: [usize; 2],
    texels: Vec<[u8; 4]>,
}

impl Canvas {
    fn shade(&mut self, footprint: &Footprint) {
        let Footprint { centre, half, rounding, span } = *footprint;
        let gap_squared = |at: Vec2| ((at - centre).abs() - half).max(Vec2::ZERO).length_squared();
        let outside = |at: Vec2| gap_squared(at).sqrt() - rounding;
        let reach = half + rounding + CONTACT_REACH;
        let strength = if span[0] > 0.0 { 0.5 } else { 1.0 };
        self.brush(0, centre - reach, centre + reach, |at| {
            strength * (1.0 - outside(at) / CONTACT_REACH).clamp(0.0, 1.0).powi(2)
        });

        let [start, end] = span.map(|height| -TO_SUN.xz() / TO_SUN.y * height);
        let casts = [0.0, 0.25, 0.5, 0.75, 1.0].map(|along| start.lerp(end, along));
        let reach = half + rounding + PENUMBRA;
        self.brush(1, centre + start.min(end) - reach, centre + start.max(end) + reach, |at| {
            let nearest = casts.iter().map(|cast| gap_squared(at - *cast)).fold(f32::MAX, f32::min);
            1.0 - (nearest.sqrt() - rounding) / PENUMBRA
        });
    }

    /// Raises one channel to `value`, from 0 to 1, over a rectangle of the map.
    fn brush(&mut self, channel: usize, from: Vec2, to: Vec2, value: impl Fn(Vec2) -> f32) {
        // Most of what stands in the cells round a patch is nowhere near it.
        let beyond = self.corner + Vec2::from(self.size.map(|it| (it / TEXELS) as f32));
        if to.cmplt(self.corner).any() || from.cmpgt(beyond).any() {
            return;
        }
        let [from, to] = [from, to].map(|at| {
            ((at - self.corner) * TEXELS as f32)
                .round()
                .clamp(Vec2::ZERO, Vec2::from(self.size.map(|it| it as f32)))
        });
        for y in from.y as usize..to.y as usize {
            for x in from.x as usize..to.x as usize {
                let at = self.corner + (vec2(x as f32, y as f32) + 0.5) / TEXELS as f32;
                let texel = &mut self.texels[y * self.size[0] + x][channel];
                if *texel < u8::MAX {
                    *texel = (*texel).max((value(at) * 255.0) as u8);
                }
            }
        }
    }
}
