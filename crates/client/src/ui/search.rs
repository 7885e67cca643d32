//! The search field, and its list of the living and the dead.

use egui::{Align2, Id, Key, Ui, vec2};
use kinstead_sim::World;
use kinstead_stories::{self as stories, Link};

use super::widgets::{grouped, labelled_button, named};
use super::{PanelContext, PanelState, icons, theme};

const MOST_SHOWN: usize = 60;

/// What was found, and the query that found it.
#[derive(Default)]
pub(super) struct Results(String, Vec<Link>);

impl Results {
    /// Searches again only if the query has changed.
    pub(super) fn of(&mut self, world: &World, query: &str) -> &[Link] {
        if self.0 != query {
            *self = Self(query.into(), stories::search(world, query));
        }
        &self.1
    }
}

pub(super) fn field() -> Id {
    Id::unique("search")
}

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, panels: &mut PanelState) {
    let edit = egui::TextEdit::singleline(&mut panels.query)
        .id(field())
        .char_limit(80)
        .desired_width(140.0)
        .margin(vec2(8.0, 5.0));
    let response =
        named(ui.add(edit.hint_text(format!("{}  Find anyone", icons::SEARCH))), "Search");
    let found = panels.results.of(context.world, &panels.query);
    if panels.query.trim().is_empty() {
        return;
    }

    let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    let mut chosen = false;
    if entered && let Some(best) = found.first() {
        context.open(*best);
        chosen = true;
    }
    let area = egui::Area::new(Id::unique("results")).order(egui::Order::Foreground).fade_in(false);
    let shown =
        area.anchor(Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::TOP)).show(ui.ctx(), |ui| {
            ui.ctx().move_to_top(ui.layer_id());
            theme::card().stroke(egui::Stroke::new(1.5, theme::FADED_INK)).show(ui, |ui| {
                ui.set_width(super::inspector::WIDTH);
                ui.weak(match found.len() {
                    0 => "Nobody by that name, living or dead.".into(),
                    1..=MOST_SHOWN => format!("{} found; Enter opens the first", found.len()),
                    many => format!("{} found; type more to narrow them down", grouped(many)),
                });
                egui::ScrollArea::vertical().max_height(420.0).min_scrolled_height(420.0).show(
                    ui,
                    |ui| {
                        for link in found.iter().take(MOST_SHOWN) {
                            chosen |= row(ui, context, *link);
                        }
                    },
                );
            });
        });
    if chosen || shown.response.clicked_elsewhere() && response.clicked_elsewhere() {
        panels.query.clear();
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, context: &mut PanelContext, link: Link) -> bool {
    match link {
        Link::Person(person) => context.person_row(
            ui,
            person,
            &stories::describe_occupation(context.world, person).to_string(),
        ),
        Link::Business(business) => {
            let name = &context.world.businesses()[business].name;
            let clicked = labelled_button(ui, icons::SHOP, name).clicked();
            if clicked {
                context.open(link);
            }
            clicked
        }
        Link::Building(_) | Link::District(_) | Link::Incident(_) => false,
    }
}
