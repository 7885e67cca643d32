//! Businesses and their fates; goods, their prices and their shortages.

use egui::{ScrollArea, Ui};
use kinstead_sim::{Cents, Good, GoodId, MarketReport, Place};
use kinstead_stories::{Prose, capitalised};

use super::Months;
use crate::ui::PanelContext;
use crate::ui::inspector::MOST_LISTED;
use crate::ui::widgets::{figure, percent, section};

/// A good counts as short once this share of it is imported.
const SHORT: f32 = 0.1;

pub(super) fn businesses(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    let kinds = context.world.content().kinds;

    let troubled = || world.businesses().open().filter(|(_, it)| it.trouble.is_some());
    section(left, "Today");
    figure(left, "Open", months.now().businesses, "Schools and other public businesses included");
    figure(
        left,
        "Premises to let",
        world.vacant_premises().count(),
        "After a pause, someone may open whatever the town lacks in them",
    );
    figure(
        left,
        "In trouble",
        troubled().count(),
        "They have had months of losses, and have not yet recovered",
    );
    section(left, "Worst off, by last month's profit");
    let mut worst: Vec<_> = troubled().map(|(id, it)| (it.last_month().profit(), id)).collect();
    worst.sort_unstable();
    ScrollArea::vertical().id_salt("troubled").show(left, |ui| {
        for (profit, id) in worst.into_iter().take(MOST_LISTED) {
            let name = Prose::default().place(world, Place::Business(id));
            context.prose(ui, &name.text(format!(", {}: {profit}", world.blueprint(id).label)));
        }
    });

    months.plot(middle, "Businesses", [("Open", |it| it.businesses as f64)]);
    months.plot_yearly(
        middle,
        "In the last twelve months",
        [("Opened", |it| it.openings), ("Closed", |it| it.closures)],
    );
    ScrollArea::vertical().id_salt("openings").show(right, |ui| {
        context.latest(
            ui,
            "Latest openings and closures",
            &[kinds.business_opened, kinds.business_closed],
        );
    });
}

pub(super) fn markets(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    let trades = &context.world.content().businesses;
    let goods = trades.goods.iter().map(|(id, good)| (id, good, world.markets().report(id)));
    let mut goods: Vec<(GoodId, &Good, MarketReport)> =
        goods.filter(|(.., it)| it.demand >= 1.0).collect();
    if goods.is_empty() {
        left.weak("Nothing has been bought yet. Books close as each month ends.");
    }
    let dollars = |quantity: f32| Cents::about(quantity.into());

    section(left, "Shortages: the share imported");
    goods.sort_by(|a, b| b.2.imported.total_cmp(&a.2.imported));
    ScrollArea::vertical().id_salt("shortages").show(left, |ui| {
        let gaps = world.unmet_demand();
        for (id, good, report) in goods.iter().filter(|(.., it)| it.imported >= it.demand * SHORT) {
            let with_room = trades.makers_of(*id).find(|trade| gaps.has_room_for(*trade));
            let advice = with_room
                .map_or("Too little is lacking to keep a new business busy.".into(), |trade| {
                    format!("There is room for a new {}.", trades.blueprints[trade].label)
                });
            let meaning = format!(
                "{} of it came from out of town last month, at a premium. {advice}",
                dollars(report.imported)
            );
            let mark = if with_room.is_some() { " (worth building)" } else { "" };
            figure(
                ui,
                &format!("{}{mark}", capitalised(&good.label)),
                percent(report.imported / report.demand),
                &meaning,
            );
        }
    });

    months.plot_traded(
        middle,
        "Prices, % of elsewhere",
        [("What households pay", |it| f64::from(it.price_level) * 100.0)],
    );
    months.plot_traded(
        middle,
        "Trade, in $1,000s a month",
        [
            ("Exports", |it| it.exports.as_dollars() / 1e3),
            ("Imports", |it| it.imports.as_dollars() / 1e3),
        ],
    );

    section(right, "Prices, against those elsewhere");
    goods.sort_by_key(|(_, good, _)| &good.label);
    ScrollArea::vertical().id_salt("prices").show(right, |ui| {
        for (_, good, report) in goods {
            let exported = if report.exported > 0.0 {
                format!(", and exported {}", dollars(report.exported))
            } else {
                String::new()
            };
            let meaning =
                format!("Last month the town bought {} of it{exported}", dollars(report.demand));
            figure(ui, &capitalised(&good.label), percent(report.price), &meaning);
        }
    });
}
