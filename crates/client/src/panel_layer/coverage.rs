//! Which parts of the screen the panels touch, which they hide, and where they have changed.

use egui::epaint::ClippedShape;
use egui::{Rect, Shape, Vec2};
use kinstead_render::Coverage;

/// The screen is judged in squares of about so many points.
const SQUARE: f32 = 16.0;
/// A panel's rim does not count as hiding anything, since the world is smoothed across it.
const RIM: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Square {
    Bare,
    Touched,
    Hidden,
}

/// Finds where `shapes` are on a screen of so many points.
pub(super) fn measure(shapes: &[ClippedShape], screen: Vec2) -> Coverage {
    let across = (screen / SQUARE).ceil().max(Vec2::splat(1.0));
    let mut rows = vec![vec![Square::Bare; across.x as usize]; across.y as usize];
    for shape in shapes {
        let solid =
            (shape.transform_after_tessellation * solid(&shape.shape)).intersect(shape.clip_rect);
        for (rect, mark) in [(reach(shape), Square::Touched), (solid.shrink(RIM), Square::Hidden)] {
            let [from, to] = [rect.min, rect.max]
                .map(|it| (it.to_vec2() / screen * across).clamp(Vec2::ZERO, across));
            let [from, to] = if mark == Square::Hidden {
                [from.ceil(), to.floor()]
            } else {
                [from.floor(), to.ceil()]
            };
            for row in rows.iter_mut().take(to.y as usize).skip(from.y as usize) {
                row.iter_mut()
                    .take(to.x as usize)
                    .skip(from.x as usize)
                    .for_each(|it| *it = mark.max(*it));
            }
        }
    }
    let gather = |counts: fn(Square) -> bool| {
        let mut rectangles = Vec::new();
        let mut top = 0.0;
        for band in rows.chunk_by(|a, b| a == b) {
            let bottom = top + band.len() as f32;
            let mut left = 0.0;
            for run in band[0].chunk_by(|a, b| counts(*a) == counts(*b)) {
                let right = left + run.len() as f32;
                if counts(run[0]) {
                    rectangles.push([
                        left / across.x,
                        top / across.y,
                        right / across.x,
                        bottom / across.y,
                    ]);
                }
                left = right;
            }
            top = bottom;
        }
        rectangles
    };
    Coverage {
        touched: gather(|it| it != Square::Bare),
        hidden: gather(|it| it == Square::Hidden),
        open: gather(|it| it != Square::Hidden),
    }
}

/// Rectangles, well apart, outside which two lists of shapes paint the same.
pub(super) fn differences(old: &[ClippedShape], new: &[ClippedShape]) -> Vec<Rect> {
    let same_end =
        old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let old = &old[..old.len() - same_end];
    let new = &new[..new.len() - same_end];
    let pairs = (0..old.len().max(new.len())).map(|at| [old.get(at), new.get(at)]);
    let changed = pairs.filter(|[old, new]| old != new).flatten().flatten().map(reach);
    let mut apart: Vec<Rect> = Vec::new();
    for mut rect in changed.filter(Rect::is_positive) {
        while let Some(near) = apart.iter().position(|it| it.expand(SQUARE).intersects(rect)) {
            rect = rect.union(apart.swap_remove(near));
        }
        apart.push(rect);
    }
    apart
}

/// Everywhere that a shape may paint, its feathered edge included.
pub(super) fn reach(clipped: &ClippedShape) -> Rect {
    let bounds = clipped.transform_after_tessellation * clipped.shape.visual_bounding_rect();
    let reach = bounds.expand(2.0).intersect(clipped.clip_rect);
    if reach.is_positive() { reach } else { Rect::NOTHING }
}

/// A rectangle that a shape paints over wholly, if it is a plain panel.
fn solid(shape: &Shape) -> Rect {
    match shape {
        Shape::Rect(it) if it.fill.is_opaque() && it.blur_width == 0.0 && it.brush.is_none() => {
            it.rect.shrink(it.corner_radius.average() / 2.0)
        }
        Shape::Vec(parts) => {
            parts.iter().map(solid).find(Rect::is_positive).unwrap_or(Rect::NOTHING)
        }
        _ => Rect::NOTHING,
    }
}

#[cfg(test)]
mod tests {
    use egui::{Color32, pos2, vec2};

    use super::*;

    #[test]
    fn only_shapes_that_moved_came_or_went_are_stale() {
        let dot = |x| {
            ClippedShape::new(
                Rect::EVERYTHING,
                Shape::circle_filled(pos2(x, 0.0), 1.0, Color32::RED),
            )
        };
        let stale = |old: &[f32], new: &[f32]| {
            let [old, new] =
                [old, new].map(|list| list.iter().copied().map(dot).collect::<Vec<_>>());
            [0.0, 50.0, 60.0, 100.0]
                .map(|x| differences(&old, &new).iter().any(|it| it.contains(pos2(x, 0.0))))
        };
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 50.0, 100.0]), [false; 4]);
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 60.0, 100.0]), [false, true, true, false]);
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[0.0, 100.0]), [false, true, false, false]);
        assert_eq!(stale(&[0.0, 50.0, 100.0], &[1.0, 50.0, 101.0]), [true, false, false, true]);
    }

    #[test]
    fn only_an_opaque_panel_hides_the_world() {
        let panel = |x, fill| {
            let rect = Rect::from_min_size(pos2(x, 100.0), vec2(200.0, 200.0));
            ClippedShape::new(Rect::EVERYTHING, Shape::rect_filled(rect, 8, fill))
        };
        let shapes = [panel(100.0, Color32::WHITE), panel(600.0, Color32::from_black_alpha(99))];
        let Coverage { touched, hidden, open } = measure(&shapes, vec2(1000.0, 1000.0));
        let at = |x: f32| {
            let holds = |[left, top, right, bottom]: [f32; 4]| {
                (left..=right).contains(&x) && (top..=bottom).contains(&0.2)
            };
            [&touched, &hidden, &open].map(|list| list.iter().copied().any(holds))
        };
        assert_eq!(
            [0.2, 0.101, 0.45, 0.7].map(at),
            [[true, true, false], [true, false, true], [false, false, true], [true, false, true]]
        );
    }
}
