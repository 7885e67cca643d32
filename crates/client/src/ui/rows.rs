//! The rows of a list: entries of the log, and people.

use egui::{Label, RichText, Ui};
use kinstead_sim::{KindId, PersonId, Seq, Span};
use kinstead_stories::{self as stories, Link, Prose};

use super::layout::{flowing, word_space};
use super::widgets::{face_row, section};
use super::{PanelContext, icons, inspector, theme};
use crate::intent::Intent;
use crate::navigation::Page;

/// How far back a list of the latest entries looks.
const LATELY: Span = Span(5 * Span::YEAR.0);

impl PanelContext<'_> {
    /// The latest entries of some kinds since play began, under a heading.
    pub(super) fn latest(&mut self, ui: &mut Ui, title: &str, kinds: &[KindId]) {
        section(ui, title);
        let log = self.world.log();
        let horizon = self.world.now() - LATELY;
        let lately = log
            .since(self.world.play_began())
            .rev()
            .take_while(|(_, entry)| entry.minute > horizon);
        let found: Vec<Seq> = lately
            .filter(|(_, it)| kinds.contains(&it.kind))
            .map(|(seq, _)| seq)
            .take(inspector::MOST_LISTED)
            .collect();
        found.iter().for_each(|seq| self.dated_entry(ui, *seq));
        if found.is_empty() {
            ui.weak("There have been none lately.");
        }
    }

    /// A log entry: the icon of its topic, its sentence, and a link to its causes.
    pub(super) fn entry(&mut self, ui: &mut Ui, seq: Seq, prose: &Prose, date: &str) {
        let entry = &self.world.log()[seq];
        let (icon, colour) = icons::of(self.world.content().events.kinds[entry.kind].topic);
        ui.horizontal_top(|ui| {
            ui.add_sized([16.0, 19.0], Label::new(RichText::new(icon).color(colour)));
            flowing(ui, |ui| {
                self.phrases(ui, prose, &[]);
                word_space(ui);
                ui.label(RichText::new(format!("{date}  ").replace(' ', "\u{a0}")).small().weak());
                // It moves to the next line whole, and leaves no part of itself on this one.
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                let why = ui.link(RichText::new("why?").font(theme::bold(12.5)).color(theme::BLUE));
                if why.on_hover_text("What led to this").clicked() {
                    self.emit(Intent::OpenPage(Page::Why(seq)));
                }
            });
        });
    }

    pub(super) fn dated_entry(&mut self, ui: &mut Ui, seq: Seq) {
        self.entry(
            ui,
            seq,
            &stories::entry_text(self.world, seq, None),
            &self.world.log()[seq].minute.date().to_string(),
        );
    }

    /// A portrait, a name and a note, all of it one link. Returns whether it was clicked.
    pub(super) fn person_row(&mut self, ui: &mut Ui, person: PersonId, note: &str) -> bool {
        let lifespan = stories::lifespan(self.world, person);
        let note = if note.is_empty() { lifespan } else { format!("{note}, {lifespan}") };
        let clicked = face_row(ui, (self.world, person), &note, false).clicked();
        if clicked {
            self.open(Link::Person(person));
        }
        clicked
    }

    /// A row that says what `relative` is to `person`.
    pub(super) fn relative_row(
        &mut self,
        ui: &mut Ui,
        person: PersonId,
        relative: PersonId,
        otherwise: &str,
    ) {
        let people = self.world.people();
        let term =
            people.kinship(person, relative).map(|kinship| kinship.term(people[relative].sex));
        self.person_row(ui, relative, term.as_deref().unwrap_or(otherwise));
    }
}
