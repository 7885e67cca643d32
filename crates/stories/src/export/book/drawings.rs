//! The book's portraits and family trees, as the figures for their SVG.

use kinstead_sim::PersonId;
use serde_json::{Value, json};

use super::Book;
use crate::{Card, Couple, Daub, Family, FamilyTree, Link, lifespan, portrait};

/// A portrait's radius.
const SCALE: f32 = 100.0;
/// From one card of a tree to the next, across and down.
const PITCH: [f32; 2] = [116.0, 120.0];

impl Book<'_> {
    pub(super) fn portrait(&self, person: PersonId) -> Value {
        let scaled = |point: [f32; 2]| point.map(|it| (it * SCALE).round() as i32);
        let points = |points: Vec<[f32; 2]>| Value::from_iter(points.into_iter().flat_map(scaled));
        let daubs = portrait(&self.world.people()[person], self.world.now()).into_iter().map(
            |(daub, colour)| {
                let colour = &colour.to_hex()[..7];
                match daub {
                    Daub::Oval { at, radii } => {
                        json!({ "at": scaled(at), "radii": scaled(radii), "fill": colour })
                    }
                    Daub::Ring { at, radius } => {
                        json!({ "at": scaled(at), "radii": scaled([radius; 2]), "stroke": colour })
                    }
                    Daub::Patch(corners) => json!({ "points": points(corners), "fill": colour }),
                    Daub::Line(along) => json!({ "points": points(along), "stroke": colour }),
                }
            },
        );
        let thickness = (Daub::THICKNESS * SCALE).round() as i32;
        json!({ "daubs": Value::from_iter(daubs), "thickness": thickness })
    }

    pub(super) fn tree(&self, focus: PersonId) -> Value {
        let tree = FamilyTree::around(self.world.people(), focus);
        let middle = |card: &Card| {
            [card.x * PITCH[0], f32::from(card.generation) * PITCH[1]].map(|it| it as i32)
        };
        let bounds = [0, 1].map(|axis| {
            let along = tree.cards.iter().map(|card| middle(card)[axis]);
            let (least, most) = (along.clone().min().unwrap_or(0), along.max().unwrap_or(0));
            [least - PITCH[axis] as i32 / 2, most - least + PITCH[axis] as i32]
        });
        let card = |card: &Card| {
            let name = &self.world.people()[card.person].name;
            json!({
                "at": middle(card),
                "id": card.person,
                "to": self.address(Link::Person(card.person)),
                "lines": [&*name.given, name.surname(), &lifespan(self.world, card.person)],
                "is_focus": card.person == focus,
            })
        };
        let family = |family: &Family| {
            let children = family.children.iter().map(|it| middle(&tree.cards[*it]));
            let couple = match family.couple {
                Couple::Married => "married",
                Couple::Unmarried => "unmarried",
                Couple::Parted => "parted",
                Couple::Alone => "alone",
            };
            json!({
                "parents": family.parents.map(|it| middle(&tree.cards[it])),
                "children": Value::from_iter(children),
                "stem": (family.stem * PITCH[0]) as i32,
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
