//! Prose, whose names lead to their pages and whose words lead to their records.

use egui::{CursorIcon, Label, RichText, Sense, Ui};
use kinstead_sim::Seq;
use kinstead_stories::{self as stories, Prose, Sentence, Story};

use super::layout::{flowing, side_by_side, word_space};
use super::widgets::{named, section, two_tone};
use super::{PanelContext, theme};
use crate::intent::Intent;
use crate::navigation::Page;

/// How many of a sentence's records are shown on hovering over it.
const MOST_RECORDS: usize = 6;

impl PanelContext<'_> {
    /// Text that wraps, with its names in bold as links.
    pub(super) fn prose(&mut self, ui: &mut Ui, prose: &Prose) {
        flowing(ui, |ui| self.phrases(ui, prose, &[]));
    }

    /// Shows prose with its names as links. Given `records`, the other words lead to those.
    pub(super) fn phrases(&mut self, ui: &mut Ui, prose: &Prose, records: &[Seq]) {
        // A stop, comma or space after a name goes inside its link, or it could begin the next
        // line.
        let mut taken = 0;
        for (place, phrase) in prose.0.iter().enumerate() {
            let Some(link) = phrase.link else {
                let rest = &phrase.text[std::mem::take(&mut taken)..];
                // An empty label would send the next one back to the start of the line.
                if !rest.is_empty() {
                    self.words(ui, rest, records);
                }
                continue;
            };
            let next = prose
                .0
                .get(place + 1)
                .filter(|next| next.link.is_none())
                .map_or("", |next| &next.text);
            taken = next.len() - next.trim_start_matches([',', '.', ' ']).len();
            let name = RichText::new(&phrase.text).font(theme::bold(14.5)).color(theme::LINK);
            let face = two_tone(ui, [name, RichText::new(&next[..taken]).color(theme::INK)]);
            if named(ui.link(face), &phrase.text).clicked() {
                self.open(link);
            }
        }
    }

    /// Plain words, or with `records` words that show those on hover and open the first.
    fn words(&mut self, ui: &mut Ui, words: &str, records: &[Seq]) {
        let Some(first) = records.first() else {
            ui.label(words);
            return;
        };
        let response = ui.add(Label::new(words).sense(Sense::click())).on_hover_ui(|ui| {
            for seq in records.iter().take(MOST_RECORDS) {
                ui.label(format!(
                    "{}: {}",
                    self.world.log()[*seq].minute.date(),
                    stories::entry_text(self.world, *seq, None)
                ));
            }
            ui.weak(match records.len().saturating_sub(MOST_RECORDS) {
                0 => "Click to ask why.".into(),
                more => format!("And {more} more. Click to ask why of the first."),
            });
        });
        if response.on_hover_cursor(CursorIcon::Help).clicked() {
            self.emit(Intent::OpenPage(Page::Why(*first)));
        }
    }

    pub(super) fn paragraph(&mut self, ui: &mut Ui, sentences: &[Sentence]) {
        flowing(ui, |ui| {
            for sentence in sentences {
                self.phrases(ui, &sentence.prose, &sentence.cited_entries);
                word_space(ui);
            }
        });
    }

    pub(super) fn article(
        &mut self,
        ui: &mut Ui,
        headline: &Prose,
        size: f32,
        sentences: &[Sentence],
    ) {
        ui.label(RichText::new(headline.to_string()).font(theme::display(size)));
        self.paragraph(ui, sentences);
    }

    pub(super) fn story(&mut self, ui: &mut Ui, story: &Story) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            section(ui, &story.kind);
            self.article(ui, &story.title, 17.0, &story.sentences);
        });
    }

    pub(super) fn stories(&mut self, ui: &mut Ui, stories: &[Story]) {
        side_by_side(ui, stories, |ui, story| self.story(ui, story));
    }
}
