//! The book's portraits and family trees, as the figures for their SVG.

use kinstead_sim::PersonId;
use serde_json::{Value, json};

use super::Book;
use crate::{
    CoupleStatus, FamilyTree, Link, PortraitShape, TreeCard, TreeFamily, lifespan, portrait,
};

/// A portrait's radius, in SVG units.
const SCALE: f32 = 100.0;
/// The distance from one card of a tree to the next, across and down.
const CARD_SPACING: [f32; 2] = [116.0, 120.0];

impl Book<'_> {
    pub(super) fn portrait(&self, person: PersonId) -> Value {
        let scaled = |point: [f32; 2]| point.map(|it| (it * SCALE).round() as i32);
        let points = |points: Vec<[f32; 2]>| Value::from_iter(points.into_iter().flat_map(scaled));
        let shapes = portrait(
            &self.world.people()[person],
            crate::Appearance::dressed(self.world, person),
        )
        .into_iter()
        .map(|(shape, colour)| {
            let colour = &colour.to_hex()[..7];
            match shape {
                PortraitShape::Oval { at, radii } => {
                    json!({ "at": scaled(at), "radii": scaled(radii), "fill": colour })
                }
                PortraitShape::Ring { at, radius } => {
                    json!({ "at": scaled(at), "radii": scaled([radius; 2]), "stroke": colour })
                }
                PortraitShape::Polygon(corners) => {
                    json!({ "points": points(corners), "fill": colour })
                }
                PortraitShape::Line(along) => {
                    json!({ "points": points(along), "stroke": colour })
                }
            }
        });
        let thickness = (PortraitShape::THICKNESS * SCALE).round() as i32;
        json!({ "shapes": Value::from_iter(shapes), "thickness": thickness })
    }

    pub(super) fn tree(&self, focus: PersonId) -> Value {
        let tree = FamilyTree::around(self.world.people(), focus);
        let [column_width, row_height] = CARD_SPACING;
        let middle = |card: &TreeCard| {
            [card.x * column_width, f32::from(card.generation) * row_height].map(|it| it as i32)
        };
        let bounds = [0, 1].map(|axis| {
            let along = tree.cards.iter().map(|card| middle(card)[axis]);
            let least = along.clone().min().unwrap_or(0);
            let most = along.max().unwrap_or(0);
            [least - CARD_SPACING[axis] as i32 / 2, most - least + CARD_SPACING[axis] as i32]
        });
        let card = |card: &TreeCard| {
            let name = &self.world.people()[card.person].name;
            json!({
                "at": middle(card),
                "id": card.person,
                "to": self.path_of(Link::Person(card.person)),
                "lines": [&*name.given, name.surname(), &lifespan(self.world, card.person)],
                "is_focus": card.person == focus,
            })
        };
        let family = |family: &TreeFamily| {
            let children = family.children.iter().map(|it| middle(&tree.cards[*it]));
            let couple = match family.couple {
                CoupleStatus::Married => "married",
                CoupleStatus::Unmarried => "unmarried",
                CoupleStatus::Parted => "parted",
                CoupleStatus::Alone => "alone",
            };
            json!({
                "parents": family.parents.map(|it| middle(&tree.cards[it])),
                "children": Value::from_iter(children),
                "stem": (family.stem * column_width) as i32,
                "lane": family.lane % 3,
                "couple": couple,
            })
        };
        json!({
            "bounds": bounds,
            "cards": Value::from_iter(tree.cards.iter().map(card)),
            "families": Value::from_iter(tree.families.iter().map(family)),
        })
    }
}
