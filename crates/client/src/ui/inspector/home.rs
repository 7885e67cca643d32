//! A household, and a building with several.

use egui::Ui;
use kinstead_sim::{Account, BuildingId, Cents, HouseholdId, Place, Use};
use kinstead_stories::{self as stories, Prose, capitalised};

use crate::intent::{Intent, Page, Window};
use crate::ui::widgets::{figure, labelled_button, section};
use crate::ui::{Viewer, icons, theme};

pub(super) fn household(ui: &mut Ui, viewer: &mut Viewer, id: HouseholdId) {
    let world = viewer.world;
    let Some(household) = world.households().get(id) else {
        ui.weak("This household is no more: its people have moved on, or died.");
        return;
    };
    ui.heading(stories::household_name(world, household));
    let arrangement = Prose::new(stories::living_arrangement(world, household));
    viewer.prose(
        ui,
        &match household.home {
            Some(home) => arrangement.text(" at ").place(world, Place::Building(home)),
            None => arrangement.text(", with no home"),
        },
    );
    let head = household.members[0];
    if labelled_button(ui, icons::TREE, "Family tree").clicked() {
        viewer.ask(Intent::Show(Window::Tree(head)));
    }

    section(ui, "Who lives here");
    viewer.person_row(ui, head, "");
    for member in &household.members[1..] {
        viewer.relative_row(ui, head, *member, "housemate");
    }
    section(ui, "Money");
    let total = |of: &dyn Fn(kinstead_sim::PersonId) -> Cents| {
        household.members.iter().map(|it| of(*it)).sum::<Cents>()
    };
    let income = format!("{} a month", total(&|it| world.monthly_income(it)));
    figure(ui, "Income", income, "Everyone's wages, pensions and grants, before tax");
    figure(
        ui,
        "Savings",
        total(&|it| world.ledger().balance(Account::Person(it))),
        "Everyone's accounts together",
    );
    section(ui, "How they came here");
    viewer.dated_entry(ui, household.cause);
}

pub(super) fn building(ui: &mut Ui, viewer: &mut Viewer, id: BuildingId) {
    let (world, building) = (viewer.world, &viewer.world.map()[id]);
    let living_there = world.households().living_in(id);
    ui.heading(world.address(id));
    let form = capitalised(if let Use::Home(form) = building.used_as {
        form.label()
    } else {
        "workplace"
    });
    ui.weak(match (building.demolished, building.dwellings() - living_there.len()) {
        (Some(demolished), _) => format!("{form}, demolished on {}", demolished.date()),
        (None, 0) => format!("{form}, with every dwelling taken"),
        (None, _) if living_there.is_empty() => {
            format!("{form}, standing empty until someone needs it")
        }
        (None, empty) => {
            format!("{form}, with {empty} of {} dwellings empty", building.dwellings())
        }
    });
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
            viewer.ask(Intent::Open(Page::Household(*id)));
        }
        for member in &household.members {
            viewer.person_row(ui, *member, "");
        }
    }
}
