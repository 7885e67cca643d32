//! The windows that are for reading: their frames, and those that are only prose.

use egui::{RichText, Sense, Ui, vec2};
use kinstead_sim::PersonId;
use kinstead_stories::{self as stories, Chapter, Story, capitalised};

use super::layout::{scrolled, window_frame};
use super::widgets::{MOST_SHOWN, tabs, the_rest};
use super::{PanelContext, PanelState, causes, cemetery, paper, portrait, relation, review, theme};
use crate::game::WindowContent;
use crate::intent::Intent;
use crate::navigation::Window;

pub(super) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    window: Window,
    panels: &mut PanelState,
) -> bool {
    let world = context.world;
    let Some(content) = &context.game.story_cache.content else { return false };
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
    window_frame(ui, &title, width, context.is_inspecting(), |ui| {
        town_tabs(ui, context, window);
        match (window, content) {
            (_, WindowContent::Paper(edition)) => paper::show(ui, context, edition),
            (_, WindowContent::Stories(found)) if found.is_empty() => {
                _ = ui.weak("No story has been found yet. Let some years pass.")
            }
            (_, WindowContent::Stories(found)) => {
                scrolled(ui, "stories", |ui| context.stories(ui, found))
            }
            (_, WindowContent::Graves(graves)) => cemetery::show(ui, context, graves, panels),
            (_, WindowContent::Review(it)) => review::show(ui, context, it, &mut panels.window_tab),
            (_, WindowContent::PlayerActions(deeds)) => causes::acts(ui, context, deeds),
            (_, WindowContent::Causes(reasons)) => {
                causes::graph(ui, context, reasons, &mut panels.graph_view)
            }
            (Window::Touched(seq), WindowContent::Touched(deed, all)) => {
                causes::touched(ui, context, seq, deed.as_ref(), all)
            }
            (Window::Relation(from, _), WindowContent::Relation(found)) => {
                relation::show(ui, context, from, found.as_ref(), panels)
            }
            (Window::Biography(person), WindowContent::Life(own, chapters)) => {
                scrolled(ui, person, |ui| biography(ui, context, person, own, chapters));
            }
            (Window::History(building), WindowContent::History(history)) => {
                scrolled(ui, building, |ui| {
                    context.prose(ui, &history.summary(world, building));
                    ui.separator();
                    history
                        .entries
                        .iter()
                        .rev()
                        .take(MOST_SHOWN)
                        .for_each(|seq| context.dated_entry(ui, *seq));
                    the_rest(ui, history.entries.len());
                })
            }
            _ => {}
        }
    })
}

/// The tabs that the four windows about the whole town share.
fn town_tabs(ui: &mut Ui, context: &mut PanelContext, window: Window) {
    let paper = if let Window::Paper(_) = window { window } else { paper::latest(context.world) };
    let all = [
        (paper, "The paper"),
        (Window::Stories, "Stories"),
        (Window::Cemetery, "The cemetery"),
        (Window::Acts, "Your acts"),
    ];
    if all.iter().any(|(tab, _)| *tab == window) {
        let mut chosen = window;
        tabs(ui, &mut chosen, all);
        if chosen != window {
            context.emit(Intent::OpenWindow(chosen));
        }
    }
}

fn biography(
    ui: &mut Ui,
    context: &mut PanelContext,
    person: PersonId,
    own: &[Story],
    chapters: &[Chapter],
) {
    let world = context.world;
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(76.0, 68.0), Sense::hover());
        portrait::paint(ui.painter(), rect.left_center() + vec2(34.0, 0.0), 34.0, world, person);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(capitalised(&stories::lifespan(world, person)));
            context.prose(ui, &stories::describe_occupation(world, person));
            ui.weak("Point at any sentence to see its record, and click to ask why.");
        });
    });
    context.stories(ui, own);
    for chapter in chapters {
        ui.add_space(4.0);
        ui.label(RichText::new(chapter.title).font(theme::display(18.0)));
        chapter.paragraphs.iter().for_each(|paragraph| context.paragraph(ui, paragraph));
    }
    if chapters.is_empty() {
        ui.weak("Nothing of this life is on record yet.");
    }
}
