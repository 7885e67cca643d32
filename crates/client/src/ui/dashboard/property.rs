//! The market in homes: how it has gone, and what can be bought or rented.

use egui::{ScrollArea, Ui};
use kinstead_sim::{Cents, DwellingId, Key, Minute, Place};
use kinstead_stories::{Prose, describe_dwelling};

use super::Months;
use crate::ui::PanelContext;
use crate::ui::widgets::{MOST_SHOWN, figure, percent, section, the_rest};

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let (world, count) = (context.world, context.world.count_homes());
    section(left, "Today");
    let households = (count.owners + count.renters + count.social).max(1) as f32;
    figure(
        left,
        "Own their home",
        percent(count.owners as f32 / households),
        "Of households. The rest rent from a resident, from the town or from someone outside",
    );
    figure(
        left,
        "Middle price",
        count.median_price,
        "Half of all dwellings would fetch less. Jobs raise it, and empty homes lower it",
    );
    figure(left, "Middle rent", count.median_rent, "Half of all tenants pay less each month");
    if let Some(loan) = world.loans().of_the_town() {
        figure(
            left,
            "Owed for homes bulldozed",
            loan.owed,
            &format!(
                "The town borrowed it to buy their owners out, and pays {} a month",
                loan.due()
            ),
        );
    }
    let steps = world.home_market().steps();
    let level = |minute: Minute| {
        steps[..steps.partition_point(|it| it.minute <= minute)]
            .last()
            .or(steps.first())
            .map_or(1.0, kinstead_sim::MarketStep::level)
    };
    let first = level(months.minutes[0]);
    months.plot_at(
        &months.minutes,
        left,
        "Rents, against those at the start, %",
        &[("Rents", |at: usize| f64::from(100.0 * level(months.minutes[at]) / first))],
    );
    let kinds = world.content().kinds;
    context.latest(left, "Latest changes", &[kinds.rents_rose, kinds.rents_fell]);

    let is_empty = |it: &DwellingId| world.dwellings().occupant(*it).is_none();
    let for_sale = world.homes_for_sale().map(|(it, price)| (!is_empty(&it), price, it));
    list(middle, context, "For sale", for_sale.collect(), "");
    let to_let = world
        .homes_to_let(Key(0))
        .map(|it| (false, world.rent(it), world.dwellings().first_empty(it)));
    list(right, context, "To let", to_let.collect(), " a month");
}

/// Empty homes come before those with tenants, and then the cheapest first.
fn list(
    ui: &mut Ui,
    context: &mut PanelContext,
    title: &str,
    mut offers: Vec<(bool, Cents, DwellingId)>,
    period: &str,
) {
    let world = context.world;
    section(ui, title);
    offers.sort_unstable();
    ScrollArea::vertical().id_salt(title).show(ui, |ui| {
        for (has_tenants, sum, dwelling) in offers.iter().copied().take(MOST_SHOWN) {
            let tenants = if has_tenants { ", with tenants" } else { "" };
            let terms =
                format!(": {sum}{period}. {}{tenants}.", describe_dwelling(world, dwelling));
            context.prose(
                ui,
                &Prose::default().place(world, Place::Building(dwelling.building)).text(terms),
            );
        }
        the_rest(ui, offers.len());
        if offers.is_empty() {
            ui.weak("There are none. More homes can be built, or zoned for.");
        }
    });
}
