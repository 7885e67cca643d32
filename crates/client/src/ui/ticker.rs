//! The strip of headlines under the top bar, with the way into the town hall.

use egui::{Align2, Button, Color32, Id, RichText, Ui, vec2};
use kinstead_sim::World;
use kinstead_sim::civic::Figure;
use kinstead_stories::{IncidentStatus, IncidentSummary, capitalised};

use super::widgets::{labelled_button, named, two_tone};
use super::{PanelContext, PanelState, agenda, feed, icons, inspector, keys, theme, town_hall};
use crate::controls::Control;
use crate::intent::Intent;
use crate::navigation::{IncidentTab, Page, TownHallTab, Window};

pub(super) const HEIGHT: f32 = 44.0;
const SECONDS_A_HEADLINE: f32 = 6.0;
/// With no incident open, the ticker goes through so many that have ended.
const ENDED_TOLD: usize = 3;
/// In less room than this a headline would be only its first letters.
const LEAST_HEADLINE: f32 = 120.0;

/// The headlines stop turning over under the pointer.
pub(super) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    panels: &mut PanelState,
    beside_inspector: bool,
) {
    let world = context.world;
    let civic = context.world.civic();
    let rolled = &mut panels.ticker;
    if civic.districts().is_empty() && civic.present_term().is_none() {
        return;
    }
    let left = feed::WIDTH + 26.0 + 2.0 * theme::MARGIN;
    let taken = if beside_inspector { inspector::WIDTH } else { 0.0 };
    let width = (ui.ctx().content_rect().width() - left - taken - 38.0 - 2.0 * theme::MARGIN)
        .clamp(260.0, 760.0);
    let open = civic.known_open_incidents().count();
    let bulletins = IncidentSummary::latest(
        world,
        context.game.story_cache.story_content(),
        if open == 0 { ENDED_TOLD } else { 0 },
    );
    let area =
        egui::Area::new(Id::unique("ticker")).anchor(Align2::LEFT_TOP, vec2(left, theme::TOP));
    let shown = area.fade_in(false).show(ui.ctx(), |ui| {
        theme::card().inner_margin(5).show(ui, |ui| {
            ui.set_max_width(width);
            ui.horizontal(|ui| {
                let hall = labelled_button(ui, icons::HALL, "Town hall").on_hover_text(keys::hint(
                    ui,
                    "Standing, incidents, districts, services and the council",
                    Control::TownHall,
                ));
                if hall.clicked() {
                    context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Standing)));
                }
                if civic.present_term().is_some() {
                    term(ui, world);
                    ui.add(egui::Separator::default().spacing(2.0));
                }
                if open > 1 && ui.button(format!("{open} open")).clicked() {
                    context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Incidents)));
                }
                match bulletins
                    .get((*rolled / SECONDS_A_HEADLINE) as usize % bulletins.len().max(1))
                {
                    _ if ui.available_width() < LEAST_HEADLINE => {}
                    Some(bulletin) => headline(ui, context, bulletin),
                    None => _ = ui.weak("No trouble is known. "),
                }
            });
        });
    });
    if !shown.response.contains_pointer() {
        *rolled += ui.input(|input| input.stable_dt);
    }
    let has_agenda =
        agenda::show(ui, context, &mut panels.desk, vec2(left, theme::TOP + HEIGHT), width);
    town_hall::warn_of_endings(
        ui,
        context,
        vec2(left, theme::TOP + HEIGHT * if has_agenda { 2.0 } else { 1.0 }),
    );
}

/// The lowest of the gauges whose fall would end it, and how long it has to run.
fn term(ui: &mut Ui, world: &World) {
    let read = |figure| world.civic().read_figure(world.civic_context(), figure);
    let lower = |a, b| if read(b) < read(a) { b } else { a };
    let gauge = lower(lower(Figure::Trust, Figure::Stability), Figure::Legitimacy);
    let name = capitalised(gauge.label());
    let days = read(Figure::DaysLeft);
    // An election is held in the evening, and its day does not count.
    let days =
        if world.civic_context().term_ends.is_some() { days.floor().max(1.0) } else { days.ceil() };
    let left = if days == 1.0 { "last day".into() } else { format!("{days:.0} days left") };
    ui.small(format!("{name} {:.0} · {left}", read(gauge))).on_hover_text(format!(
        "The lowest of trust, stability and legitimacy. {}",
        town_hall::meaning(gauge)
    ));
}

/// Shows a headline, which opens the incident's story when it is clicked.
pub(super) fn headline(ui: &mut Ui, context: &mut PanelContext, bulletin: &IncidentSummary) {
    let (icon, colour) = lamp(bulletin.status);
    let words = bulletin.headline.to_string();
    let status = RichText::new(format!("{icon} {}  ", bulletin.status.label()))
        .font(theme::bold(13.0))
        .color(colour);
    let face = two_tone(ui, [status, RichText::new(&words).color(theme::INK)]);
    let button = ui.add(Button::new(face).truncate().frame_when_inactive(false));
    if named(button, &format!("{}: {words}", bulletin.status.label())).clicked() {
        context.emit(Intent::OpenPage(Page::Incident(bulletin.incident, IncidentTab::Story)));
    }
}

pub(super) fn lamp(status: IncidentStatus) -> (&'static str, Color32) {
    match status {
        IncidentStatus::Neglected => (icons::HOURGLASS, theme::LINK),
        IncidentStatus::Unanswered => (icons::WARNING, theme::ACCENT),
        IncidentStatus::UnderRepair => (icons::WRENCH, theme::BLUE),
        IncidentStatus::Repaired | IncidentStatus::Over => (icons::DONE, theme::GREEN),
    }
}
