//! Who lives here, and how that is changing.

use egui::Ui;

use super::Months;
use crate::ui::plots::pyramid;
use crate::ui::widgets::{figure, grouped, section};
use crate::ui::{PanelContext, theme};

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    let now = months.now();
    section(left, "Today");
    left.horizontal_wrapped(|ui| {
        ui.label(egui::RichText::new(grouped(now.residents)).font(theme::display(34.0)));
        ui.label("residents");
    });
    figure(left, "Households", grouped(now.households), "People who share a dwelling");
    figure(
        left,
        "Living elsewhere",
        grouped(world.living_elsewhere()),
        "Kin and strangers off the map, from whom newcomers are drawn",
    );
    let thermostat = format!(
        "Couples have more children when there are fewer than the {} people that the dwellings \
         in use suit, and fewer when there are more",
        grouped(now.target)
    );
    figure(left, "Fertility thermostat", format!("×{:.2}", now.thermostat), &thermostat);
    left.add_space((months.height - 122.0).max(0.0));
    section(left, "Ages: men left, women right");
    pyramid(left, world, months.height);

    months.plot(
        middle,
        "Residents",
        [("Residents", |it| it.residents as f64), ("Usual for its homes", |it| it.target as f64)],
    );
    months.plot_yearly(
        middle,
        "In the last twelve months",
        [("Births", |it| it.births), ("Deaths", |it| it.deaths)],
    );
    months.plot_yearly(
        right,
        "Migration, in twelve months",
        [("Came", |it| it.arrivals), ("Left", |it| it.departures)],
    );
    months.plot_yearly(
        right,
        "Couples, in twelve months",
        [("Weddings", |it| it.marriages), ("Divorces", |it| it.divorces)],
    );
}
