//! A business: its staff and its books.

use egui::Ui;
use kinstead_sim::{Account, BusinessId};
use kinstead_stories::capitalised;

use crate::ui::Viewer;
use crate::ui::widgets::{figure, section};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer, id: BusinessId) {
    let (world, business) = (viewer.world, &viewer.world.businesses()[id]);
    ui.heading(&business.name);
    let trade = capitalised(&world.content().blueprints.all[business.blueprint].label);
    ui.weak(format!("{trade} at {}", world.address(business.building)));
    viewer.dated_entry(ui, business.cause);
    if let Some(closed) = business.closed {
        ui.label(format!("It closed on {}.", closed.date()));
        return;
    }

    section(ui, "Last month");
    let books = business.last_month;
    if books.wages.0 == 0 {
        ui.weak("It has not traded for a month yet.");
    } else {
        figure(
            ui,
            "Sold in town",
            books.local_sales,
            "Its share of what households spent on its kind of thing",
        );
        figure(ui, "Sold outside", books.exports, "What its staff made that the town did not buy");
        figure(ui, "Wages", -books.wages, "Paid to its staff, before their tax");
        figure(ui, "Supplies", -books.supplies, "Bought from outside the town");
        figure(ui, "Profit", books.profit(), "Sales, less wages and supplies");
        figure(
            ui,
            "In the till",
            world.ledger().balance(Account::Business(id)),
            "Profit is kept up to a reserve; the rest goes to owners outside the town",
        );
    }

    let positions = world.workforce().positions(id);
    section(ui, &format!("Staff: {} of {}", world.workforce().staff(id).count(), positions.len()));
    for position in positions {
        let job = &world.content().jobs.all[position.job];
        match position.holder {
            Some(holder) => _ = viewer.person_row(ui, holder, &job.title),
            None => figure(
                ui,
                &format!("Wanted: {}", job.title),
                job.wage,
                "A month's wage. People weigh it against the journey.",
            ),
        }
    }
}
