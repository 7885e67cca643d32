//! Jobs, schools, and who is without.

use std::cmp::Reverse;

use egui::{ScrollArea, Ui};
use kinstead_sim::{PersonId, TownCount, World};
use kinstead_stories::capitalised;

use super::Months;
use crate::ui::PanelContext;
use crate::ui::inspector::MOST_LISTED;
use crate::ui::widgets::{figure, grouped, section};

pub(super) fn show(
    [left, middle, right]: &mut [Ui; 3],
    context: &mut PanelContext,
    months: &Months,
) {
    let world = context.world;
    let careers = &context.world.content().careers;
    today(left, world, &months.now());

    longest_idle(left, context);

    let employed = |it: &TownCount| (it.labour_force - it.unemployed) as f64;
    months.plot(
        middle,
        "Workers",
        [("In work", employed), ("Labour force", |it| it.labour_force as f64)],
    );
    months.plot(
        middle,
        "Looking",
        [("Unemployed", |it| it.unemployed as f64), ("Vacancies", |it| it.vacancies as f64)],
    );

    section(right, "Positions in town, by job");
    let mut jobs: Vec<_> =
        careers.jobs.iter().map(|(id, job)| (world.workforce().positions_in(id), job)).collect();
    jobs.sort_by_key(|(positions, _)| Reverse(*positions));
    ScrollArea::vertical().id_salt("jobs").show(right, |ui| {
        for (positions, job) in jobs.into_iter().filter(|(positions, _)| *positions > 0) {
            let [lowest, highest] =
                [0, job.ladder.len() - 1].map(|step| careers.ranks[job.ladder[step]].wage);
            figure(
                ui,
                &capitalised(&job.title),
                positions,
                &format!("It pays from {lowest} to {highest} a month"),
            );
        }
    });
}

fn today(ui: &mut Ui, world: &World, now: &TownCount) {
    section(ui, "Today");
    figure(
        ui,
        "Labour force",
        grouped(now.labour_force),
        "Adults who are neither retired nor at college",
    );
    let unemployed = format!("{} ({:.1}%)", now.unemployed, now.unemployment() * 100.0);
    figure(
        ui,
        "Unemployed",
        unemployed,
        "Those of the labour force with no job. It puts newcomers off.",
    );
    figure(
        ui,
        "Working out of town",
        grouped(now.working_out_of_town),
        "Their wages come from outside",
    );
    figure(ui, "Vacancies", now.vacancies, "Empty positions. Some need a degree.");
    figure(ui, "On a course", world.students().all().count(), "At college, or in the evenings");
    figure(
        ui,
        "Children with no school",
        now.unschooled,
        "Of 7 to 17, with no seat within reach. They learn nothing until they have one.",
    );
}

fn longest_idle(ui: &mut Ui, context: &mut PanelContext) {
    let world = context.world;
    section(ui, "Out of work longest");
    let mut idle: Vec<PersonId> = world
        .households()
        .residents()
        .filter(|it| world.workforce().post(*it).is_none() && world.is_in_labour_force(*it))
        .collect();
    idle.sort_by_cached_key(|it| world.last_change_of_work(*it));
    ScrollArea::vertical().id_salt("idle").show(ui, |ui| {
        for person in idle.into_iter().take(MOST_LISTED) {
            let since = world.last_change_of_work(person).date();
            context.person_row(
                ui,
                person,
                &format!("since {:.3} {}", since.month_name(), since.year),
            );
        }
    });
}
