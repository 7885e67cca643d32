//! One service: how it is doing, who does its work, and whom it fails.

use egui::{RichText, Ui};
use kinstead_sim::{Department, Lever, Place};
use kinstead_stories::{Prose, ServiceReport, business_outlook, capitalised, with_article};

use super::Desk;
use super::budget::{self, Dial};
use crate::intent::Intent;
use crate::layer::Layer;
use crate::navigation::{NavigationIntent, TownHallTab, Window};
use crate::ui::inspector::MOST_LISTED;
use crate::ui::layout::columns;
use crate::ui::widgets::{figure, grouped, labelled_button, section, tabs};
use crate::ui::{PanelContext, icons, theme};

pub(super) fn show(
    ui: &mut Ui,
    context: &mut PanelContext,
    desk: &mut Desk,
    department: Department,
) {
    let (world, mut chosen) = (context.world, department);
    tabs(ui, &mut chosen, Department::ALL.iter().map(|it| (*it, capitalised(it.name()))));
    if chosen != department {
        context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Service(chosen))));
    }
    let dial = Dial::Lever(Lever::Funding(department));
    desk.draft.take_if(|(it, _)| *it != dial);
    columns(ui, 3, |columns| {
        let [left, middle, right] = columns else { return };
        let report = desk.report.get(world, department, || ServiceReport::of(world, department));
        standing(left, report);
        work(middle, context, report, department);
        failed(right, context, report, department);
        section(left, "What would change it");
        left.weak(report.advice);
        budget::row(
            left,
            world,
            desk,
            dial,
            "Against the usual. It pays for positions and wages, or upkeep",
        );
        if desk.draft.is_some() {
            budget::draft(left, context, desk);
        }
    });
}

fn standing(ui: &mut Ui, report: &ServiceReport) {
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(format!("{:.0}%", report.standard)).font(theme::display(30.0)));
        ui.label("of what is needed")
            .on_hover_text("What it can do, against the number who rely on it");
    });
    report.figures.iter().for_each(|[name, value, meaning]| figure(ui, name, value, meaning));
}

fn work(ui: &mut Ui, context: &mut PanelContext, report: &ServiceReport, department: Department) {
    let (world, content) = (context.world, context.world.content());
    if department != Department::Roads {
        section(ui, "Who does the work");
    }
    for (business, staffing) in report.providers.iter().take(MOST_LISTED) {
        context.prose(
            ui,
            &Prose::default()
                .place(world, Place::Business(*business))
                .text(format!(", {staffing}")),
        );
    }
    let public = content
        .businesses
        .blueprints
        .iter()
        .filter(|(id, it)| it.sells.is_none() && content.departments[*id] == Some(department));
    for (trade, blueprint) in public {
        let button = ui.button(format!("Build {}", with_article(&blueprint.label)));
        if button.on_hover_ui(|ui| _ = ui.label(business_outlook(world, trade))).clicked() {
            let name = content.businesses.blueprint_names.name(trade);
            context.intents.extend([
                Intent::SelectTrade(name.into()),
                Intent::Navigate(NavigationIntent::CloseAll),
            ]);
        }
    }
    section(ui, "Lately");
    report.work.iter().take(MOST_LISTED).for_each(|it| context.dated_entry(ui, *it));
    if report.work.is_empty() {
        ui.weak("There is nothing to tell yet.");
    }
}

fn failed(ui: &mut Ui, context: &mut PanelContext, report: &ServiceReport, department: Department) {
    if labelled_button(ui, icons::MAP, "Show whom it fails").clicked() {
        context.intents.extend([
            Intent::SetLayer(Some(Layer::Service(department))),
            Intent::Navigate(NavigationIntent::CloseAll),
        ]);
    }
    let title =
        if department == Department::Health { "Waiting for a doctor" } else { "Whom it fails" };
    section(ui, &format!("{title}: {}", grouped(report.failed.len())));
    for (person, how) in report.failed.iter().take(MOST_LISTED) {
        context.person_row(ui, *person, how);
    }
}
