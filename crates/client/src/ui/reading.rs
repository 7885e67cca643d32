//! The windows that are for reading: their frames, and those that are only prose.

use egui::{RichText, Sense, Ui, vec2};
use kinstead_sim::PersonId;
use kinstead_stories::{self as stories, Chapter, Story, capitalised};

use super::layout::{scrolled, sheet};
use super::widgets::{MOST_SHOWN, tabs, the_rest};
use super::{Panels, Viewer, causes, cemetery, paper, portrait, relation, review, theme};
use crate::game::Reading;
use crate::intent::{Intent, Window};

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, window: Window, panels: &mut Panels) -> bool {
    let (world, Some(reading)) = (viewer.world, &viewer.game.library.reading) else { return false };
    let (title, width) = match window {
        Window::Biography(person) => {
            (format!("The life of {}", world.people()[person].name), 760.0)
        }
        Window::Causes(_) => ("What led to it".into(), 1500.0),
        Window::Touched(_) => ("What came of it".into(), 940.0),
        Window::History(building) => (format!("The history of {}", world.address(building)), 760.0),
        Window::Review => (format!("Your term as mayor of {}", world.name()), 1000.0),
        Window::Relation(..) => ("How are they related?".into(), 560.0),
        _ => (format!("The annals of {}", world.name()), 1120.0),
    };
    sheet(ui, &title, width, panels.page().is_some(), |ui| {
        shelves(ui, viewer, window);
        match (window, reading) {
            (_, Reading::Paper(edition)) => paper::show(ui, viewer, edition),
            (_, Reading::Stories(found)) if found.is_empty() => {
                _ = ui.weak("No story has been found yet. Let some years pass.")
            }
            (_, Reading::Stories(found)) => scrolled(ui, "stories", |ui| viewer.stories(ui, found)),
            (_, Reading::Graves(graves)) => cemetery::show(ui, viewer, graves, panels),
            (_, Reading::Review(it)) => review::show(ui, viewer, it, &mut panels.window_tab),
            (_, Reading::Deeds(deeds)) => causes::acts(ui, viewer, deeds),
            (_, Reading::Causes(reasons)) => {
                causes::graph(ui, viewer, reasons, &mut panels.graph_view)
            }
            (Window::Touched(seq), Reading::Touched(deed, all)) => {
                causes::touched(ui, viewer, seq, deed.as_ref(), all)
            }
            (Window::Relation(from, _), Reading::Relation(found)) => {
                relation::show(ui, viewer, from, found.as_ref(), panels)
            }
            (Window::Biography(person), Reading::Life(own, chapters)) => {
                scrolled(ui, person, |ui| biography(ui, viewer, person, own, chapters));
            }
            (Window::History(building), Reading::History(history)) => {
                scrolled(ui, building, |ui| {
                    viewer.prose(ui, &history.summary(world, building));
                    ui.separator();
                    history
                        .entries
                        .iter()
                        .rev()
                        .take(MOST_SHOWN)
                        .for_each(|seq| viewer.dated_entry(ui, *seq));
                    the_rest(ui, history.entries.len());
                })
            }
            _ => {}
        }
    })
}

/// The tabs that the four windows about the whole town share.
fn shelves(ui: &mut Ui, viewer: &mut Viewer, window: Window) {
    let paper = if let Window::Paper(_) = window { window } else { paper::latest(viewer.world) };
    let all = [
        (paper, "The paper"),
        (Window::Stories, "Stories"),
        (Window::Cemetery, "The cemetery"),
        (Window::Acts, "Your acts"),
    ];
    if all.iter().any(|(shelf, _)| *shelf == window) {
        let mut chosen = window;
        tabs(ui, &mut chosen, all);
        viewer.intents.extend((chosen != window).then_some(Intent::Show(chosen)));
    }
}

fn biography(
    ui: &mut Ui,
    viewer: &mut Viewer,
    person: PersonId,
    own: &[Story],
    chapters: &[Chapter],
) {
    let world = viewer.world;
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, 68.0), Sense::hover());
        portrait::paint(ui.painter(), rect.left_center() + vec2(34.0, 0.0), 34.0, world, person);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(capitalised(&stories::lifespan(world, person)));
            viewer.prose(ui, &stories::standing(world, person));
            ui.weak("Point at any sentence to see its record, and click to ask why.");
        });
    });
    viewer.stories(ui, own);
    for chapter in chapters {
        ui.add_space(4.0);
        ui.label(RichText::new(chapter.title).font(theme::display(18.0)));
        chapter.paragraphs.iter().for_each(|paragraph| viewer.paragraph(ui, paragraph));
    }
    if chapters.is_empty() {
        ui.weak("Nothing of this life is on record yet.");
    }
}
