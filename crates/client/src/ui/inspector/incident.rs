//! An incident: whom it reached, and what can be done about it.

use std::cmp::Reverse;

use egui::{Align, Button, Layout, RichText, Ui, vec2};
use kinstead_sim::{Cents, Command, Decree, IncidentId, Place, RemedyId, Seq, site_to_tile};
use kinstead_stories::{
    AssessmentPoint, IncidentStory, IncidentSummary, Prose, RemedyAssessment, capitalised,
    entry_text,
};

use super::MOST_LISTED;
use crate::intent::Intent;
use crate::navigation::{IncidentTab, Page, Window};
use crate::ui::layout::well;
use crate::ui::widgets::{labelled_button, named, primary, section, tabs, warning};
use crate::ui::{PanelContext, icons, theme, ticker};

pub(super) fn header(
    ui: &mut Ui,
    context: &mut PanelContext,
    id: IncidentId,
    tab: &mut IncidentTab,
) {
    let world = context.world;
    let incident = context.world.civic().incident(id);
    let IncidentSummary { status, since, headline, .. } =
        IncidentSummary::of(world, context.game.story_cache.story_content(), id);
    ui.heading(headline.to_string());
    let (icon, colour) = ticker::lamp(status);
    let charter = &world.content().civic;
    let when = match incident.repair(charter).filter(|_| incident.ended.is_none()) {
        Some(repair) => format!("until {}, {}", repair.finishes.date(), repair.finishes.clock()),
        None => {
            format!("{} {}", if incident.ended.is_some() { "on" } else { "since" }, since.date())
        }
    };
    ui.label(
        RichText::new(format!("{icon} {} {when}", status.label()))
            .font(theme::bold(14.0))
            .color(colour),
    );
    let kind = format!(
        "{} · {} · ",
        capitalised(charter.threats[incident.threat].category.label()),
        incident.domain(charter).label()
    );
    context.prose(ui, &Prose::new(kind).place(world, Place::District(incident.district)));
    let remedies = if *tab == IncidentTab::Story { IncidentTab::Remedies(None) } else { *tab };
    let leaves = [(IncidentTab::Story, "Story"), (remedies, "Remedies")];
    tabs(ui, tab, leaves.into_iter().take(if incident.ended.is_some() { 1 } else { 2 }));
}

pub(super) fn show_tab(
    ui: &mut Ui,
    context: &mut PanelContext,
    id: IncidentId,
    tab: &mut IncidentTab,
) {
    let story = IncidentStory::of(context.world, context.game.story_cache.story_content(), id);
    context.prose(ui, &story.report);
    let incident = context.world.civic().incident(id);
    if let IncidentTab::Remedies(chosen) = tab
        && incident.ended.is_none()
    {
        return remedies(ui, context, id, chosen);
    }
    if incident.is_unanswered(&context.world.content().civic)
        && ui.add(primary("Choose a remedy")).clicked()
    {
        context.emit(Intent::OpenPage(Page::Incident(id, IncidentTab::Remedies(None))));
    }
    section(ui, "Those whom it reached");
    story.victims.iter().take(MOST_LISTED / 2).for_each(|seq| victim(ui, context, *seq));
    if story.victims.is_empty() {
        ui.weak("It is not known to have harmed anyone.");
    } else if labelled_button(ui, icons::PEOPLE, "Everyone it touched").clicked() {
        context.emit(Intent::OpenWindow(Window::Touched(incident.began.entry)));
    }
    section(ui, "How it went");
    story.timeline.iter().for_each(|seq| context.dated_entry(ui, *seq));
}

fn victim(ui: &mut Ui, context: &mut PanelContext, seq: Seq) {
    // What befell a whole household or staff is told without their names.
    let told = entry_text(context.world, seq, None);
    let names_someone = told.0.iter().any(|it| it.link.is_some_and(|it| it.person().is_some()));
    if !names_someone && let Some(person) = context.world.log()[seq].subject() {
        context.person_row(ui, person, "");
    }
    context.dated_entry(ui, seq);
}

/// A row for each. The chosen one opens out to show what speaks for and against it.
fn remedies(
    ui: &mut Ui,
    context: &mut PanelContext,
    id: IncidentId,
    chosen: &mut Option<RemedyId>,
) {
    let world = context.world;
    let charter = &context.world.content().civic;
    if world.civic().present_term().is_none() {
        ui.weak(format!(
            "Unless you act, the council follows its policy: {}.",
            world.civic().policy(charter).label.to_lowercase()
        ));
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    let mut all = Vec::from_iter(
        charter
            .remedies_against(world.civic().incident(id).threat)
            .map(|it| RemedyAssessment::of(world, id, it)),
    );
    all.sort_by_key(|it| (!charter.remedies[it.offer.remedy].repairs, Reverse(it.offer.price)));
    for RemedyAssessment { offer, objection, points } in all {
        let remedy_id = offer.remedy;
        let remedy = &charter.remedies[offer.remedy];
        let is_chosen = *chosen == Some(remedy_id);
        let name = RichText::new(&remedy.label)
            .font(theme::bold(14.5))
            .color(if objection.is_some() { theme::FADED_INK } else { theme::INK });
        let price =
            if offer.price == Cents::ZERO { "free".into() } else { offer.price.to_string() };
        let gist = if objection.is_some() {
            "not possible".into()
        } else {
            format!("{} · {price}", points[0].text.to_lowercase())
        };
        let row = Button::selectable(is_chosen, name)
            .frame_when_inactive(true)
            .right_text(RichText::new(gist).small());
        let row = named(ui.add(row.min_size(vec2(ui.available_width(), 28.0))), &remedy.label);
        if row.clicked() {
            *chosen = Some(remedy_id).filter(|_| !is_chosen);
        }
        if !is_chosen {
            row.on_hover_ui(|ui| trade_offs(ui, &remedy.summary, &points));
            continue;
        }
        well(ui, |ui| {
            match objection {
                Some(objection) => warning(ui, &format!("{objection}.")),
                None => {
                    let order = ui.add_sized(
                        [ui.available_width(), 30.0],
                        primary(&format!("Order it: {price}")),
                    );
                    if named(order, "Order it").clicked() {
                        let at = site_to_tile(world.civic().incident(id).at);
                        let remedy = charter.remedy_names.name(remedy_id).into();
                        context
                            .emit(Intent::Execute(Command::Decree(Decree::Remedy { at, remedy })));
                        *chosen = None;
                    }
                }
            }
            trade_offs(ui, &remedy.summary, &points);
        });
    }
}

fn trade_offs(ui: &mut Ui, summary: &str, points: &[AssessmentPoint]) {
    ui.label(summary);
    for AssessmentPoint { is_advantage: is_for, text } in points {
        let (icon, colour) =
            if *is_for { (icons::MORE, theme::GREEN) } else { (icons::LESS, theme::LINK) };
        ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
            ui.label(RichText::new(icon).size(13.0).color(colour));
            ui.add(egui::Label::new(RichText::new(text).size(13.0)).wrap());
        });
    }
}
