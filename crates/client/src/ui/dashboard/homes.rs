//! Incomes, rent, and who has lost their home.

use egui::{ScrollArea, Ui};
use kinstead_sim::{TownCount, World};
use kinstead_stories::{counted, describe_eviction_rule};

use super::Months;
use crate::ui::PanelContext;
use crate::ui::inspector::MOST_LISTED;
use crate::ui::widgets::{figure, section};

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    today(left, world, &months.now());

    ScrollArea::vertical().id_salt("hard up").show(left, |ui| {
        let homeless = world
            .households()
            .iter()
            .filter(|(_, it)| it.home.is_none())
            .map(|(_, it)| (it, "homeless".to_owned()));
        let behind = world.households().iter().filter_map(|(id, it)| {
            Some((it, counted(world.debt(id)?.months.into(), "month behind", "months behind")))
        });
        for (place, (household, plight)) in homeless.chain(behind).take(MOST_LISTED).enumerate() {
            if place == 0 {
                section(ui, "In trouble now");
            }
            context.person_row(ui, household.members[0], &plight);
        }
        context.latest(
            ui,
            "Latest homes lost",
            &[world.content().kinds.evicted, world.content().kinds.foreclosed],
        );
    });

    months.plot_traded(
        middle,
        "Incomes, in $ a month",
        [
            ("Middle", |it| it.incomes.low_middle_high[1].as_dollars()),
            ("Top tenth", |it| it.incomes.low_middle_high[2].as_dollars()),
            ("Bottom tenth", |it| it.incomes.low_middle_high[0].as_dollars()),
        ],
    );
    months.plot_yearly(
        middle,
        "Households, in twelve months",
        [("Evicted", |it| it.evictions), ("Rehoused", |it| it.rehousings)],
    );
    months.plot(
        right,
        "Dwellings",
        [("Empty", |it| it.empty_dwellings() as f64), ("Homeless people", |it| it.homeless as f64)],
    );
    months.plot(
        right,
        "Fertility thermostat, %",
        [("Thermostat", |it| f64::from(it.thermostat) * 100.0)],
    );
}

fn today(ui: &mut Ui, world: &World, now: &TownCount) {
    section(ui, "Today");
    figure(
        ui,
        "Middle household income",
        now.incomes.low_middle_high[1],
        "Half of all households had less last month, before tax",
    );
    figure(
        ui,
        "Going without",
        now.incomes.going_without,
        "Households that could not buy all that they needed last month",
    );
    figure(
        ui,
        "Behind with rent or mortgage",
        now.in_arrears,
        &format!("Households. {}", describe_eviction_rule(world)),
    );
    figure(ui, "Homeless", now.homeless, "People with no dwelling and no spare room");
    figure(
        ui,
        "Empty dwellings",
        now.empty_dwellings(),
        "These draw newcomers, and let the young leave home",
    );
}
