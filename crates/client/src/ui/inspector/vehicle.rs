//! A truck, a bus, the train or the boat: where it is going, and who or what is on it.

use egui::Ui;
use kinstead_sim::{JourneyMode, MoverPurpose, Place};
use kinstead_stories::{Prose, describe_errand, errand_name};

use super::MOST_LISTED;
use crate::ui::PanelContext;
use crate::ui::layout::titled;
use crate::ui::widgets::section;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, errand: MoverPurpose) {
    let world = context.world;
    let street = context.game.street();
    titled(ui, &errand_name(world, errand), |_| {});
    context.prose(ui, &describe_errand(world, errand));
    match errand {
        MoverPurpose::Bus { .. } => {
            let aboard = street.into_iter().flat_map(|it| it.aboard(errand));
            let rows = aboard.filter_map(|it| {
                Some((
                    it.errand.person()?,
                    format!("to {}", Prose::default().building(world, it.to?)),
                ))
            });
            people(ui, context, "On board", rows.collect());
        }
        MoverPurpose::Train => {
            let rows = world.households().residents().filter_map(|person| {
                let trip = world
                    .activity(person)
                    .filter(|it| it.mode == JourneyMode::Train && world.now() < it.arrives)?;
                Some((
                    person,
                    if trip.building.is_some() { "coming in" } else { "going out" }.to_owned(),
                ))
            });
            people(ui, context, "Going by train now", rows.collect());
        }
        MoverPurpose::Boat => {
            section(ui, "Its cargo");
            let served = world.businesses().open().filter(|(id, _)| world.ships_by_boat(*id));
            let loads = served
                .flat_map(|(id, _)| world.loads_of(id))
                .filter(|it| it.from.and(it.to).is_none());
            for (load, firm) in
                loads.filter_map(|it| Some((it, it.from.or(it.to)?))).take(MOST_LISTED)
            {
                let goods = kinstead_stories::capitalised(
                    &world.content().businesses.goods[load.good].label,
                );
                let way = if load.from.is_some() { "from" } else { "for" };
                context.prose(
                    ui,
                    &Prose::new(format!("{goods} {way} ")).place(world, Place::Business(firm)),
                );
            }
        }
        _ if street.is_some_and(|it| it.passage(errand).is_none()) => {
            _ = ui.weak("It has been delivered.")
        }
        _ => {}
    }
}

fn people(
    ui: &mut Ui,
    context: &mut PanelContext,
    heading: &str,
    rows: Vec<(kinstead_sim::PersonId, String)>,
) {
    section(ui, heading);
    if rows.is_empty() {
        ui.weak("Nobody, just now.");
    }
    for (person, note) in rows.into_iter().take(MOST_LISTED) {
        context.person_row(ui, person, &note);
    }
}
