//! One person's career: their job and its ladder, their studies, or why they have no work.

use egui::{RichText, Ui};
use kinstead_sim::{Enrolment, JourneyMode, Opening, PersonId, Place, Pupil};
use kinstead_stories::{self as stories, Prose, capitalised, counted};

use crate::intent::Intent;
use crate::navigation::{Matter, Window};
use crate::ui::layout::well;
use crate::ui::widgets::{figure, section};
use crate::ui::{PanelContext, theme};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    if world.minds().played == Some(person) {
        ui.horizontal(|ui| {
            for (name, matter) in
                [("See the vacancies", Matter::Work), ("See the courses", Matter::Study)]
            {
                if ui.button(name).clicked() {
                    context.emit(Intent::OpenWindow(Window::Decide(matter)));
                }
            }
        });
    }
    if let Some(post) = world.workforce().post(person) {
        job(ui, context, person, post.opening);
        ladder(ui, context, person, post.opening);
    }
    reasons(ui, "Why not in work?", &stories::unemployment_reasons(world, person));
    if let Some(pupil) = world.schools().pupil(person) {
        school(ui, context, person, pupil);
    }
    if let Some(Enrolment { course, months_done, .. }) = world.students().of(person) {
        let course = &world.content().careers.courses[course];
        section(ui, &format!("Studying {}", course.title));
        figure(
            ui,
            "Done",
            format!("{months_done} of {} months", course.months),
            "Each month's lessons raise its skills",
        );
        figure(
            ui,
            "Fee",
            format!("{} a month", course.fee),
            "A student whose household cannot pay it has to stop",
        );
    }
}

fn job(ui: &mut Ui, context: &PanelContext, person: PersonId, opening: Opening) {
    let world = context.world;
    let careers = &context.world.content().careers;
    if let Some(wage) = world.wage_of(person) {
        figure(
            ui,
            "Pay",
            format!("{wage} a month"),
            "The rank's usual wage, by their skill, their school marks, how scarce such workers are, what \
             their employer offers and the hours that they work",
        );
    }
    figure(
        ui,
        "Hours",
        careers.jobs[opening.job].shift(opening.turn),
        "Five days a week. Each one worked raises the skills that the rank uses.",
    );
    let commute = world.commute(person).map_or("no way there".into(), |journey| {
        let by = match journey.mode {
            JourneyMode::Walk | JourneyMode::Taken => "on foot",
            JourneyMode::Cycle => "by bicycle",
            JourneyMode::Scoot => "by scooter",
            JourneyMode::Drive | JourneyMode::Taxi => "by car",
            JourneyMode::Bus => "by bus",
            JourneyMode::Train => "by train",
        };
        format!("{} minutes {by}", journey.duration.0)
    });
    figure(ui, "Commute", commute, "Each way, from door to door in the rush hour");
}

fn ladder(ui: &mut Ui, context: &PanelContext, person: PersonId, opening: Opening) {
    let careers = &context.world.content().careers;
    section(ui, "The ladder, in usual pay a month");
    for id in careers.jobs[opening.job].ladder.iter().rev() {
        let rank = &careers.ranks[*id];
        let needs: Vec<_> = rank
            .needs
            .iter()
            .map(|it| format!("{} {}", careers.skills[it.skill].label, it.level))
            .collect();
        let row = |ui: &mut Ui, mark: &str| {
            figure(
                ui,
                &format!("{}{mark}", capitalised(&rank.title)),
                rank.wage,
                &format!("It needs {}", needs.join(", ")),
            );
        };
        if *id == opening.rank { well(ui, |ui| row(ui, " (now)")) } else { row(ui, "") }
    }
    if let Some(next) = careers.rank_above(opening.rank) {
        let title = format!("Why not {} yet?", careers.ranks[next].title);
        reasons(ui, &title, &stories::promotion_obstacles(context.world, person));
    }
}

fn school(ui: &mut Ui, context: &mut PanelContext, person: PersonId, pupil: Pupil) {
    section(ui, "School");
    let seat = pupil
        .school
        .map(|school| Prose::new("Has a seat at ").place(context.world, Place::Business(school)));
    context.prose(
        ui,
        &seat
            .unwrap_or_else(|| Prose::new("No school that a road leads to has a seat. Build one.")),
    );
    figure(
        ui,
        "Promise",
        context.world.promise_of(person),
        "Where school will leave their basic skills at 18, if they miss none of it. It goes by their own \
         aptitude, the income of their home and any help that their family pays for.",
    );
    let meaning = "Each day missed takes a little off what they leave school with";
    figure(ui, "Missed", counted(pupil.missed.into(), "day", "days"), meaning);
}

fn reasons(ui: &mut Ui, question: &str, answers: &[String]) {
    if !answers.is_empty() {
        section(ui, question);
        answers.iter().for_each(|answer| _ = ui.label(RichText::new(answer).color(theme::INK)));
    }
}
