//! The picture of a finished shift, made to be shared.

use anyhow::Result;
use egui::{Align2, FontId, Painter, Rect, Stroke, pos2, vec2};
use glam::Vec2;
use kinstead_render::art::{self, palette};
use kinstead_sim::taxi::VerifiedShift;
use kinstead_sim::{Cents, Map, Tile, World};
use kinstead_stories::counted;

use super::summary::accounts;
use crate::ui::{minimap, portrait, raster, theme};

const SIZE: [u32; 2] = [1200, 630];
const MOST_FACES: usize = 9;
/// The map shows at least so many tiles each way.
const FEWEST_TILES: f32 = 24.0;

/// A PNG. `world` is the town as the shift began.
pub(crate) fn share_card(
    world: &World,
    shift: &VerifiedShift,
    is_a_challenge: bool,
) -> Result<Vec<u8>> {
    let replay = shift.replay();
    let summary = shift.summary();
    raster::to_png(SIZE, |painter| {
        painter.rect_filled(painter.clip_rect(), 0, theme::PAPER);
        trail(
            painter,
            Rect::from_min_size(pos2(600.0, 30.0), vec2(570.0, 570.0)),
            world.map(),
            &summary.trail,
        );
        let words = painter.with_clip_rect(Rect::from_min_size(pos2(0.0, 0.0), vec2(590.0, 630.0)));
        let write = |y: f32, text: &str, font: FontId, colour| {
            words.text(pos2(50.0, y), Align2::LEFT_TOP, text, font, colour)
        };

        let when = if is_a_challenge {
            format!("Daily challenge {}", replay.seed.0)
        } else {
            replay.minute.date().to_string()
        };
        write(
            42.0,
            &format!("KINSTEAD TAXI  ·  {}", when.to_uppercase()),
            theme::bold(19.0),
            theme::FADED_INK,
        );
        write(76.0, &replay.town, theme::display(46.0), theme::INK);
        write(134.0, &replay.score.to_string(), theme::display(132.0), theme::LINK);
        let harmed = summary.injured.len() + summary.killed.len();
        let counts = [
            (summary.payments.len(), "fare", "fares"),
            (summary.crashes as usize, "crash", "crashes"),
            (harmed, "person hit", "people hit"),
        ];
        let counts = counts.map(|(count, one, many)| counted(count, one, many)).join(", ");
        write(305.0, &kinstead_stories::capitalised(&counts), theme::bold(25.0), theme::INK);
        let lines = accounts(summary).into_iter().filter(|(_, sum, _)| *sum != Cents::ZERO);
        write(
            348.0,
            &Vec::from_iter(lines.map(|(name, sum, _)| format!("{name} {sum}"))).join("\n"),
            FontId::proportional(21.0),
            theme::FADED_INK,
        );
        for (place, payment) in summary.payments.iter().take(MOST_FACES).enumerate() {
            if world.people().persons().get(payment.person).is_some() {
                portrait::paint(
                    painter,
                    pos2(78.0 + 58.0 * place as f32, 540.0),
                    28.0,
                    world,
                    payment.person,
                );
            }
        }
    })
}

/// The part of the map that was driven over, with the way that was taken.
fn trail(painter: &Painter, frame: Rect, map: &Map, trail: &[Tile]) {
    let points = || trail.iter().map(|it| art::middle(*it));
    let least = points().fold(Vec2::MAX, Vec2::min);
    let most = points().fold(Vec2::MIN, Vec2::max);
    let scale = frame.width() / ((most - least).max_element() + 6.0).max(FEWEST_TILES);
    let place = |point: Vec2| {
        frame.center() + egui::Vec2::from((point - least.midpoint(most)).to_array()) * scale
    };

    let painter = painter.with_clip_rect(frame);
    painter.rect_filled(frame, 0, palette::MEADOW);
    for tile in map.tiles() {
        let square =
            Rect::from_center_size(place(art::middle(tile)), egui::Vec2::splat(scale + 1.0));
        painter.rect_filled(square, 0, minimap::plain_colour(map, tile));
    }
    for pen in [Stroke::new(8.0, theme::INK), Stroke::new(4.5, palette::TAXI)] {
        for leg in trail.windows(2) {
            let [from, to] = [leg[0], leg[1]].map(|it| place(art::middle(it)));
            painter.line_segment([from, to], pen);
            painter.circle_filled(to, pen.width / 2.0, pen.color);
        }
    }
}
