//! Sentences that lead to their records, and the stories that are made of them.

use egui::{CursorIcon, Label, RichText, Sense, Ui};
use kinstead_sim::Seq;
use kinstead_stories::{self as stories, Prose, Sentence, Story};

use super::widgets::{flowing, section};
use super::{Viewer, theme};
use crate::intent::{Intent, Page};

/// How many of a sentence's records are shown on hovering over it.
const MOST_RECORDS: usize = 6;
const NARROWEST_COLUMN: f32 = 330.0;

impl Viewer<'_> {
    /// Plain words, or with `records` words that show those on hover and open the first.
    pub(super) fn words(&mut self, ui: &mut Ui, words: &str, records: &[Seq]) {
        let Some(first) = records.first() else {
            ui.label(words);
            return;
        };
        let response = ui.add(Label::new(words).sense(Sense::click())).on_hover_ui(|ui| {
            for seq in records.iter().take(MOST_RECORDS) {
                ui.label(format!(
                    "{}: {}",
                    self.world.log()[*seq].minute.date(),
                    stories::tell(self.world, *seq, None)
                ));
            }
            ui.weak(match records.len().saturating_sub(MOST_RECORDS) {
                0 => "Click to ask why.".into(),
                more => format!("And {more} more. Click to ask why of the first."),
            });
        });
        if response.on_hover_cursor(CursorIcon::Help).clicked() {
            self.ask(Intent::Open(Page::Why(*first)));
        }
    }

    pub(super) fn paragraph(&mut self, ui: &mut Ui, sentences: &[Sentence]) {
        flowing(ui, |ui| {
            for sentence in sentences {
                self.phrases(ui, &sentence.prose, &sentence.cites);
                ui.label(" ");
            }
        });
    }

    pub(super) fn article(
        &mut self,
        ui: &mut Ui,
        (headline, size): (&Prose, f32),
        sentences: &[Sentence],
    ) {
        ui.label(RichText::new(headline.to_string()).font(theme::display(size)));
        self.paragraph(ui, sentences);
    }

    pub(super) fn story(&mut self, ui: &mut Ui, story: &Story) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            section(ui, &story.kind);
            self.article(ui, (&story.title, 17.0), &story.sentences);
        });
    }

    pub(super) fn stories(&mut self, ui: &mut Ui, stories: &[Story]) {
        side_by_side(ui, stories, |ui, story| self.story(ui, story));
    }
}

/// In rows of as many as there is room for.
pub(super) fn side_by_side<T>(ui: &mut Ui, items: &[T], mut show: impl FnMut(&mut Ui, &T)) {
    let count = ((ui.available_width() / NARROWEST_COLUMN) as usize).clamp(1, items.len().max(1));
    for row in items.chunks(count) {
        columns(ui, count, |columns| {
            columns.iter_mut().zip(row).for_each(|(ui, item)| show(ui, item))
        });
        ui.separator();
    }
}

/// egui's own columns stretch text to their width.
pub(super) fn columns(ui: &mut Ui, count: usize, contents: impl FnOnce(&mut [Ui])) {
    ui.scope(|ui| {
        let spacing = ui.spacing().item_spacing;
        ui.spacing_mut().item_spacing.x = 22.0;
        ui.columns(count, |columns| {
            let ragged = |column: &mut Ui| {
                let mut ui = column.new_child(
                    egui::UiBuilder::new().layout(egui::Layout::top_down(egui::Align::Min)),
                );
                ui.spacing_mut().item_spacing = spacing;
                ui
            };
            let mut children: Vec<Ui> = columns.iter_mut().map(ragged).collect();
            contents(&mut children);
            columns
                .iter_mut()
                .zip(children)
                .for_each(|(column, child)| _ = column.advance_cursor_after_rect(child.min_rect()));
        });
    });
}
