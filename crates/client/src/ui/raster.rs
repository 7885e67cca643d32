//! Painting to a file with no GPU, in the interface's own type and shapes.

use anyhow::{Context, Result};
use egui::epaint::{ImageData, Primitive, Vertex};
use egui::{Color32, ColorImage, Painter, Pos2, Rect, pos2, vec2};

use super::{system_fonts, theme};

pub(super) fn to_png([width, height]: [u32; 2], paint: impl Fn(&Painter)) -> Result<Vec<u8>> {
    let context = egui::Context::default();
    let screen = Rect::from_min_size(Pos2::ZERO, vec2(width as f32, height as f32));
    theme::install(&context);
    system_fonts::install(&context);
    let input = egui::RawInput { screen_rect: Some(screen), ..Default::default() };
    let mut output = context.run_ui(input, |ui| paint(&ui.painter().with_clip_rect(screen)));
    // The first frame of a context sends the whole atlas, with every glyph that it used.
    let atlas = output.textures_delta.set.drain().find_map(|(_, deltas)| deltas.into_iter().next());
    let ImageData::Color(atlas) = atlas.context("there is no font")?.image;

    let mut picture = ColorImage::filled([width as usize, height as usize], Color32::WHITE);
    for clipped in context.tessellate(output.shapes, 1.0) {
        let Primitive::Mesh(mesh) = clipped.primitive else { continue };
        for triangle in mesh.triangles() {
            fill(
                &mut picture,
                triangle.map(|it| mesh.vertices[it as usize]),
                clipped.clip_rect.intersect(screen),
                &atlas,
            );
        }
    }
    crate::picture::to_png([width, height], picture.pixels().iter().map(Color32::to_array))
}

fn fill(picture: &mut ColorImage, [a, b, c]: [Vertex; 3], clip: Rect, atlas: &ColorImage) {
    let area = |from: Pos2, to: Pos2, point: Pos2| (to - from).rot90().dot(point - from);
    let whole = area(a.pos, b.pos, c.pos);
    let bounds = Rect::from_points(&[a.pos, b.pos, c.pos]).intersect(clip);
    let across = |range: egui::Rangef| range.min as usize..range.max.ceil() as usize;
    for (x, y) in
        across(bounds.y_range()).flat_map(|y| across(bounds.x_range()).map(move |x| (x, y)))
    {
        // A little off the middle, so that no pixel lies on the edge between two triangles.
        let point = pos2(x as f32 + 0.5013, y as f32 + 0.5071);
        let weights =
            [(b, c), (c, a), (a, b)].map(|(from, to)| area(from.pos, to.pos, point) / whole);
        if !weights.iter().all(|it| (0.0..=1.0).contains(it)) {
            continue;
        }
        let mix = |part: &dyn Fn(Vertex) -> f32| {
            part(a) * weights[0] + part(b) * weights[1] + part(c) * weights[2]
        };
        let [u, v] = [0, 1].map(|axis| {
            ((mix(&|it| it.uv[axis]) * atlas.resolution()[axis] as f32) as usize)
                .min(atlas.resolution()[axis] - 1)
        });
        let [red, green, blue, alpha] =
            [0, 1, 2, 3].map(|channel| mix(&|it| it.color[channel].into()).round() as u8);
        picture[(x, y)] = picture[(x, y)]
            .blend(Color32::from_rgba_premultiplied(red, green, blue, alpha) * atlas[(u, v)]);
    }
}
