//! Five generations round one person, to pan, zoom and click through.

use egui::{Align2, FontId, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use kinstead_sim::PersonId;
use kinstead_stories::{self as stories, CoupleStatus, FamilyTree, Link, TreeCard, TreeFamily};

use super::layout::window_frame;
use super::widgets::named;
use super::{PanelContext, PanelState, portrait, theme};
use crate::intent::Intent;
use crate::navigation::Window;

const CARD: Vec2 = vec2(94.0, 84.0);
/// The distance from one card to the next, across and down.
const PITCH: Vec2 = vec2(116.0, 112.0);
/// A tree that is too wide for its window starts out no smaller than this, and is panned.
const SMALLEST_FIT: f32 = 0.8;

pub(super) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    person: PersonId,
    panels: &mut PanelState,
) -> bool {
    let tree = FamilyTree::around(context.world.people(), person);
    let title = format!("The family of {}", context.world.people()[person].name);
    window_frame(ui, &title, 1500.0, context.is_inspecting(), |ui| {
        ui.weak(format!(
            "Click anyone to put them in the middle; drag to move, and scroll to zoom. Thick lines \
             are marriages, dashed ones other couples, // a parting and {} the same household.",
            super::icons::HOUSE
        ));
        panels.tree_view.take_if(|(whose, _)| *whose != person);
        let (_, view) = panels
            .tree_view
            .get_or_insert_with(|| (person, opening_view(&tree, ui.available_size())));
        egui::Scene::new().zoom_range(0.5..=1.0).scroll_zooms(true).show(ui, view, |ui| {
            tree.families.iter().for_each(|family| join(ui.painter(), &tree, family));
            tree.cards
                .iter()
                .enumerate()
                .for_each(|(index, it)| card(ui, context, index, it, person));
        });
    })
}

fn rect(card: &TreeCard) -> Rect {
    Rect::from_center_size(pos2(card.x * PITCH.x, f32::from(card.generation) * PITCH.y), CARD)
}

/// The whole tree if it stays legible, and otherwise as much as fits round its person.
fn opening_view(tree: &FamilyTree, room: Vec2) -> Rect {
    let whole =
        tree.cards.iter().fold(Rect::NOTHING, |whole, card| whole.union(rect(card))).expand(10.0);
    let size = room / (room / whole.size()).min_elem().clamp(SMALLEST_FIT, 1.0);
    let slack = (whole.width() - size.x).max(0.0) / 2.0;
    let x = rect(&tree.cards[tree.focus])
        .center()
        .x
        .clamp(whole.center().x - slack, whole.center().x + slack);
    Rect::from_center_size(pos2(x, whole.center().y), size)
}

fn card(ui: &Ui, context: &mut PanelContext, index: usize, card: &TreeCard, focus: PersonId) {
    let world = context.world;
    let rect = rect(card);
    let painter = ui.painter();
    let person = &world.people()[card.person];
    let response = ui.interact(rect, egui::Id::unique(("card", index)), Sense::click());
    let at_home = world.households().live_together(focus, card.person);
    let fill = if response.hovered() {
        theme::RULE
    } else if person.is_alive() {
        egui::Color32::WHITE
    } else {
        theme::PARCHMENT
    };
    let edge = if card.person == focus {
        Stroke::new(2.5, theme::ACCENT)
    } else {
        Stroke::new(1.0, theme::RULE)
    };
    painter.rect(rect, 8, fill, edge, egui::StrokeKind::Inside);
    portrait::paint(painter, rect.center_top() + vec2(0.0, 21.0), 17.0, world, card.person);
    if at_home {
        painter.text(
            rect.right_top() + vec2(-6.0, 5.0),
            Align2::RIGHT_TOP,
            super::icons::HOUSE,
            FontId::proportional(12.0),
            theme::FADED_INK,
        );
    }
    let lines = [
        (person.name.given.to_string(), theme::bold(13.5), theme::INK, 46.0),
        (person.name.surname().into(), FontId::proportional(12.5), theme::INK, 60.0),
        (stories::lifespan(world, card.person), FontId::proportional(11.5), theme::FADED_INK, 74.0),
    ];
    for (text, font, colour, down) in lines {
        painter.text(
            rect.center_top() + vec2(0.0, down),
            Align2::CENTER_CENTER,
            text,
            font,
            colour,
        );
    }

    // egui tells screen readers where a widget is before its scene is panned and zoomed.
    let Rect { min, max } =
        ui.ctx().layer_transform_to_global(ui.layer_id()).unwrap_or_default() * rect;
    let bounds = egui::accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into());
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_bounds(bounds));
    let response = named(response, &format!("{} in the tree", person.name))
        .on_hover_cursor(egui::CursorIcon::PointingHand);
    let response = response.on_hover_ui(|ui| {
        let term =
            world.people().kinship(focus, card.person).map(|kinship| kinship.term(person.sex));
        let whose = term
            .map(|term| format!(", {}'s {term}", world.people()[focus].name.given))
            .unwrap_or_default();
        let home = if at_home && card.person != focus { "\nIn the same household" } else { "" };
        ui.label(format!(
            "{}{whose}\n{}{home}",
            person.name,
            stories::describe_occupation(world, card.person)
        ));
    });
    if response.clicked() {
        context.open(Link::Person(card.person));
        context.emit(Intent::OpenWindow(Window::Tree(card.person)));
    }
}

/// The line between a couple, and those down to their children.
fn join(painter: &Painter, tree: &FamilyTree, family: &TreeFamily) {
    let ink = Stroke::new(1.6, theme::FADED_INK);
    let [left, right] = family.parents.map(|parent| rect(&tree.cards[parent]));
    let knot = pos2(family.stem * PITCH.x, left.center().y);
    let mut bond: Vec<Pos2> = vec![left.right_center(), right.left_center()];
    if right.left() - left.right() > PITCH.x {
        // Other partners stand between these two, so the line goes over their heads.
        let over = left.top() - 4.0 - 2.5 * f32::from(family.lane % 3);
        let (near, far) = if knot.x < left.right() + PITCH.x / 2.0 {
            (left.right_center(), right.center_top() - vec2(20.0, 0.0))
        } else {
            (right.left_center(), left.center_top() + vec2(20.0, 0.0))
        };
        bond = vec![near, knot, pos2(knot.x, over), pos2(far.x, over), far];
    }
    match family.couple {
        CoupleStatus::Married => _ = painter.line(bond, Stroke::new(3.0, theme::ACCENT)),
        CoupleStatus::Unmarried => {
            painter.extend(Shape::dashed_line(&bond, Stroke::new(3.0, theme::ACCENT), 3.0, 2.0))
        }
        CoupleStatus::Alone => {}
        CoupleStatus::Parted => {
            painter.line(bond, ink);
            for x in [-5.0, 5.0] {
                painter.line_segment([knot + vec2(x - 2.0, 6.0), knot + vec2(x + 2.0, -6.0)], ink);
            }
        }
    }

    let rail = left.bottom() + 6.0 + 8.0 * f32::from(family.lane % 3);
    let ink = Stroke::new(
        1.6,
        [theme::FADED_INK, theme::BLUE, theme::GOLD][usize::from(family.lane % 3)],
    );
    for child in family.children.iter().map(|child| rect(&tree.cards[*child]).center_top()) {
        painter.line(vec![knot, pos2(knot.x, rail), pos2(child.x, rail), child], ink);
    }
}
