//! A household, and a building with several.

use egui::Ui;
use kinstead_sim::{BuildingId, BuildingUse, Cents, HouseholdId, Place, Tenure};
use kinstead_stories::{self as stories, Prose, capitalised};

use super::{property, worth};
use crate::intent::Intent;
use crate::navigation::{Matter, Page, Window};
use crate::ui::layout::well;
use crate::ui::widgets::{figure, labelled_button, section};
use crate::ui::{PanelContext, icons, theme};

pub(super) fn household(ui: &mut Ui, context: &mut PanelContext, id: HouseholdId) {
    let world = context.world;
    let Some(household) = world.households().get(id) else {
        ui.weak("This household is no more: its people have moved on, or died.");
        return;
    };
    ui.heading(stories::household_name(world, household));
    let arrangement = Prose::new(stories::living_arrangement(world, household));
    context.prose(
        ui,
        &match household.home {
            Some(home) => arrangement.text(" at ").place(world, Place::Building(home)),
            None => arrangement.text(", with no home"),
        },
    );
    let head = household.members[0];
    ui.horizontal(|ui| {
        if labelled_button(ui, icons::ARMCHAIR, "Play this household").clicked() {
            let followed = household.members.iter().find(|it| context.game.followed.contains(it));
            context.emit(Intent::Play(Some(followed.copied().unwrap_or(head))));
        }
        if labelled_button(ui, icons::TREE, "Family tree").clicked() {
            context.emit(Intent::OpenWindow(Window::Tree(head)));
        }
    });

    section(ui, "Who lives here");
    context.person_row(ui, head, "");
    for member in &household.members[1..] {
        context.relative_row(ui, head, *member, "housemate");
    }
    section(ui, "Money");
    let monthly = |sum: Cents| format!("{sum} a month");
    figure(
        ui,
        "Income",
        monthly(world.household_income(&household.members)),
        "Everyone's wages, profit and benefits, before tax",
    );
    match world.tenure(id) {
        Some(Tenure::Own) => figure(
            ui,
            "Mortgage and upkeep",
            monthly(world.housing_cost(id)),
            "The bank's instalment, if anything is owed, and repairs",
        ),
        Some(_) => figure(
            ui,
            "Rent",
            monthly(world.housing_cost(id)),
            "It moves with what people would offer for the home",
        ),
        None => {}
    }
    figure(
        ui,
        "Needs",
        monthly(world.cost_of_needs(&household.members)),
        "Food, care, clothes and the like, at today's prices",
    );
    figure(
        ui,
        "Savings",
        world.ledger().savings(&household.members),
        "Everyone's accounts together",
    );
    arrears(ui, context, id);
    worth::show(ui, context, &household.members);
    if let Some(dwelling) = household.dwelling() {
        section(ui, "The home");
        property::dwelling(ui, context, dwelling);
        property::influences(ui, context, dwelling.building);
    }
    section(ui, "How they came here");
    context.dated_entry(ui, household.cause);
}

/// What a household is behind by with its rent or its mortgage, if anything.
pub(super) fn arrears(ui: &mut Ui, context: &mut PanelContext, id: HouseholdId) {
    if let Some(debt) = context.world.debt(id) {
        well(ui, |ui| {
            let behind = stories::counted(debt.months.into(), "month", "months");
            figure(
                ui,
                &format!("In arrears, for {behind}"),
                debt.owed,
                &stories::describe_eviction_rule(context.world),
            );
            context.dated_entry(ui, debt.cause);
        });
    }
}

pub(super) fn building(ui: &mut Ui, context: &mut PanelContext, id: BuildingId) {
    let world = context.world;
    let building = &context.world.map()[id];
    let living_there = world.dwellings().households_in(id);
    ui.heading(world.address(id));
    let form = capitalised(if let BuildingUse::Home(form) = building.used_as {
        form.label()
    } else {
        "workplace"
    });
    ui.weak(match (building.demolished, building.dwellings().saturating_sub(living_there.len())) {
        (Some(demolished), _) => format!("{form}, demolished on {}", demolished.date()),
        (None, 0) => format!("{form}, with every dwelling taken"),
        (None, _) if living_there.is_empty() => {
            format!("{form}, standing empty until someone needs it")
        }
        (None, empty) => {
            format!("{form}, with {empty} of {} dwellings empty", building.dwellings())
        }
    });
    if context.game.home.is_some()
        && world.empty_dwellings(id) > 0
        && labelled_button(ui, icons::HOUSE, "Move here").clicked()
    {
        context.emit(Intent::OpenWindow(Window::Decide(Matter::Dwelling(id))));
    }
    if let Some(empty) = world.dwellings_in(id).find(|it| world.dwellings().occupant(*it).is_none())
    {
        section(ui, "Standing empty");
        property::dwelling(ui, context, empty);
    }
    property::influences(ui, context, id);
    for id in living_there {
        let household = &world.households()[*id];
        ui.add_space(4.0);
        if ui
            .link(
                egui::RichText::new(stories::household_name(world, household))
                    .font(theme::display(16.0)),
            )
            .clicked()
        {
            context.emit(Intent::OpenPage(Page::Household(*id)));
        }
        if let Some(dwelling) = household.dwelling() {
            context.prose(ui, &stories::describe_ownership(world, dwelling));
        }
        for member in &household.members {
            context.person_row(ui, *member, "");
        }
    }
}
