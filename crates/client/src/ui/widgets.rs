//! The pieces that several panels are made of.

use egui::text::LayoutJob;
use egui::{Align, Align2, Button, Id, Label, Layout, Response, RichText, Sense, Ui, Vec2, vec2};
use kinstead_sim::{KindId, PersonId, Seq, Span, World};
use kinstead_stories::{self as stories, Link, Prose};

use super::{Viewer, icons, inspector, portrait, theme};
use crate::intent::{Intent, Page};

/// How far back a list of the latest entries looks.
const LATELY: Span = Span(5 * Span::YEAR.0);

/// A card fixed to an edge or corner of the screen.
pub(super) fn anchored<R>(
    ui: &Ui,
    name: &str,
    anchor: Align2,
    offset: Vec2,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = egui::Area::new(Id::unique(name)).anchor(anchor, offset).fade_in(false);
    area.show(ui.ctx(), |ui| theme::card().show(ui, contents).inner).inner
}

/// The large sheet that a [`Window`](crate::intent::Window) is shown on, clear of any inspector.
/// Returns whether it stays open.
pub(super) fn sheet(
    ui: &Ui,
    title: &str,
    widest: f32,
    beside_inspector: bool,
    contents: impl FnOnce(&mut Ui),
) -> bool {
    let screen = ui.ctx().content_rect().size();
    let taken = if beside_inspector { inspector::WIDTH + 26.0 + theme::MARGIN } else { 0.0 };
    let size = vec2(
        widest.min(screen.x - taken - 26.0 - 2.0 * theme::MARGIN),
        (screen.y - theme::TOP - 26.0 - theme::MARGIN).min(760.0),
    );
    // An anchor would go by the size of the sheet before, for one frame.
    let corner = egui::pos2((screen.x - taken - size.x - 26.0) / 2.0, theme::TOP);
    let area = egui::Area::new(Id::unique("sheet")).fixed_pos(corner).constrain(false);
    let shown = area.order(egui::Order::Foreground).fade_in(false).show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(size.x);
            ui.set_height(size.y);
            let closed =
                titled(ui, title, |ui| icon_button(ui, icons::CLOSE, "Close this page").clicked());
            contents(ui);
            !closed
        })
    });
    shown.inner.inner
}

/// A heading, with something at the right-hand end of its line.
pub(super) fn titled<R>(ui: &mut Ui, title: &str, right: impl FnOnce(&mut Ui) -> R) -> R {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let answer = right(ui);
            let heading = Label::new(RichText::new(title).heading()).truncate();
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(heading));
            answer
        })
        .inner
    })
    .inner
}

/// A row in which labels sit level with buttons.
pub(super) fn level(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), 30.0),
        Layout::left_to_right(Align::Center),
        contents,
    );
}

/// A darker strip across a card, for what is true just now.
pub(super) fn well(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    egui::Frame::new().fill(theme::PARCHMENT).corner_radius(7).inner_margin(7).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}

/// Text in two styles, as the face of one widget.
pub(super) fn two_tone(ui: &Ui, parts: [RichText; 2]) -> LayoutJob {
    let mut job = LayoutJob::default();
    for part in parts {
        part.append_to(&mut job, ui.style(), egui::FontSelection::Default, Align::BOTTOM);
    }
    job
}

pub(super) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(4.0);
    ui.label(
        RichText::new(title.to_uppercase())
            .font(theme::bold(11.5))
            .color(theme::FADED_INK)
            .extra_letter_spacing(0.8),
    );
}

/// A button whose picture stands in for its name.
pub(super) fn icon_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    let button = Button::new(RichText::new(icon).size(17.0).color(theme::FADED_INK))
        .small()
        .frame_when_inactive(false);
    named(ui.add(button.min_size(vec2(26.0, 26.0))), name).on_hover_text(name)
}

pub(super) fn labelled_button(ui: &mut Ui, icon: &str, name: &str) -> Response {
    named(ui.button(format!("{icon}  {name}")), name)
}

/// The button that a dialog is for.
pub(super) fn primary(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).color(theme::PAPER))
        .fill(theme::LINK)
        .stroke(egui::Stroke::NONE)
}

/// Gives a widget the name that screen readers and tests know it by.
pub(super) fn named(response: Response, name: &str) -> Response {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_label(name));
    response
}

/// A row of tabs, of which `chosen` is one.
pub(super) fn tabs<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    tabs: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (tab, name) in tabs {
            ui.selectable_value(chosen, tab, name.as_ref());
        }
    });
    ui.separator();
}

/// A named figure on a line of its own, which explains itself on hover.
pub(super) fn figure(ui: &mut Ui, name: &str, value: impl std::fmt::Display, meaning: &str) {
    let row = ui.horizontal(|ui| {
        ui.label(name).on_hover_text(meaning);
        let value = RichText::new(value.to_string()).font(theme::bold(14.5));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(value).on_hover_text(meaning)
        });
    });
    row.response.on_hover_text(meaning);
}

pub(super) const ROW_HEIGHT: f32 = 38.0;

/// Someone's portrait and name over a note, to be clicked.
pub(super) fn face_row(
    ui: &mut Ui,
    (world, person): (&World, PersonId),
    note: &str,
    is_chosen: bool,
) -> Response {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
    let (name, painter) = (world.people()[person].name.to_string(), ui.painter_at(rect));
    if response.hovered() || is_chosen {
        painter.rect_filled(
            rect,
            7,
            if is_chosen { ui.visuals().selection.bg_fill } else { theme::PARCHMENT },
        );
    }
    portrait::paint(&painter, rect.left_center() + vec2(19.0, 0.0), 17.0, world, person);
    painter.text(
        rect.left_top() + vec2(44.0, 1.0),
        Align2::LEFT_TOP,
        &name,
        theme::bold(14.5),
        theme::LINK,
    );
    let note = egui::WidgetText::from(RichText::new(stories::capitalised(note)).size(12.5));
    let note = note.into_galley(
        ui,
        Some(egui::TextWrapMode::Truncate),
        rect.width() - 44.0,
        egui::TextStyle::Body,
    );
    painter.galley_with_override_text_color(
        rect.left_top() + vec2(44.0, 19.0),
        note,
        theme::FADED_INK,
    );
    named(response, &name).on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A field to type one line into.
pub(super) fn text_field(
    ui: &mut Ui,
    text: &mut String,
    name: &str,
    (width, most): (f32, usize),
) -> Response {
    let field =
        egui::TextEdit::singleline(text).hint_text(name).desired_width(width).char_limit(most);
    named(ui.add(field.margin(vec2(8.0, 5.0))), name)
}

/// "2,048".
pub(super) fn grouped(count: usize) -> String {
    kinstead_sim::Cents::dollars(count as i64).to_string().split_off(1)
}

/// "85%".
pub(super) fn percent(share: f32) -> String {
    format!("{:.0}%", share * 100.0)
}

impl Viewer<'_> {
    /// The latest entries of some kinds since play began, under a heading.
    pub(super) fn latest(&mut self, ui: &mut Ui, title: &str, kinds: &[KindId]) {
        section(ui, title);
        let (log, horizon) = (self.world.log(), self.world.now() - LATELY);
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

    pub(super) fn open(&mut self, link: Link) {
        self.ask(Intent::Open(Page::of(link, self.world)));
    }

    /// Text that wraps, with its names in bold as links.
    pub(super) fn prose(&mut self, ui: &mut Ui, prose: &Prose) {
        flowing(ui, |ui| self.phrases(ui, prose, &[]));
    }

    /// A log entry: the icon of its topic, its sentence, and a link to its causes.
    pub(super) fn entry(&mut self, ui: &mut Ui, seq: Seq, prose: &Prose, date: &str) {
        let entry = &self.world.log()[seq];
        let (icon, colour) = icons::of(self.world.content().catalogue.kinds[entry.kind].topic);
        ui.horizontal_top(|ui| {
            ui.add_sized([16.0, 19.0], Label::new(RichText::new(icon).color(colour)));
            flowing(ui, |ui| {
                self.phrases(ui, prose, &[]);
                ui.label(" ");
                ui.label(RichText::new(format!("{date}  ").replace(' ', "\u{a0}")).small().weak());
                let why = ui.link(RichText::new("why?").font(theme::bold(12.5)).color(theme::BLUE));
                if why.on_hover_text("What led to this").clicked() {
                    self.ask(Intent::Open(Page::Why(seq)));
                }
            });
        });
    }

    pub(super) fn dated_entry(&mut self, ui: &mut Ui, seq: Seq) {
        self.entry(
            ui,
            seq,
            &stories::tell(self.world, seq, None),
            &self.world.log()[seq].minute.date().to_string(),
        );
    }

    /// A portrait, a name and a note, all of it one link.
    pub(super) fn person_row(&mut self, ui: &mut Ui, person: PersonId, note: &str) -> bool {
        let note = [note, &stories::lifespan(self.world, person)].join(if note.is_empty() {
            ""
        } else {
            ", "
        });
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

    /// With `records`, the words between the names lead to those.
    pub(super) fn phrases(&mut self, ui: &mut Ui, prose: &Prose, records: &[Seq]) {
        // A stop or comma after a name goes inside its link, or it could wrap to a line of its own.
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
            taken = usize::from(next.starts_with([',', '.']));
            let name = RichText::new(&phrase.text).font(theme::bold(14.5)).color(theme::LINK);
            let face = two_tone(ui, [name, RichText::new(&next[..taken]).color(theme::INK)]);
            if named(ui.link(face), &phrase.text).clicked() {
                self.open(link);
            }
        }
    }
}

/// Lays labels and links out as one paragraph.
pub(super) fn flowing(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        ui.spacing_mut().interact_size.y = 19.0;
        ui.horizontal_wrapped(contents);
    });
}
