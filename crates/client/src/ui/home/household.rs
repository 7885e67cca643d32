//! The played household: its people, and how the chosen one is getting on.

use egui::{Align2, RichText, ScrollArea, Sense, Ui, vec2};
use kinstead_sim::{Command, Location, MOST_GOALS, PersonId};
use kinstead_stories::{self as stories, Aim, Appearance, Asking, Prose, Standing, counted};

use crate::intent::Intent;
use crate::navigation::{Matter, Page, PersonTab, Window};
use crate::ui::inspector::{day, gatherings};
use crate::ui::layout::anchored;
use crate::ui::widgets::{icon_button, named, section, warning};
use crate::ui::{PanelContext, icons, portrait, theme};

pub(super) const WIDTH: f32 = 280.0;
const NEAREST_AND_DEAREST: usize = 4;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let Some((id, household)) = world.households().id_of(person).zip(world.households().of(person))
    else {
        return;
    };
    let height = ui.ctx().content_rect().height() - theme::TOP - theme::MARGIN - 26.0;
    anchored(ui, "household", Align2::LEFT_TOP, vec2(theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.set_height(height);
        ui.spacing_mut().item_spacing.y = 4.0;
        if ui
            .link(
                RichText::new(stories::household_name(world, household)).font(theme::display(18.0)),
            )
            .clicked()
        {
            context.emit(Intent::OpenPage(Page::Household(id)));
        }
        ui.horizontal(|ui| {
            let funds =
                RichText::new(format!("{}  {}", icons::COINS, world.household_savings(person)));
            ui.label(funds.font(theme::bold(14.5))).on_hover_text(
                "The grown-ups' accounts together. Rent and food come out of it too.",
            );
            if let Some(hearth) = world.daily_life().household(id) {
                let food = if hearth.has_food() {
                    format!(
                        "Food for {}",
                        counted(hearth.days_of_food().max(1).into(), "day", "days")
                    )
                } else {
                    "No food in".into()
                };
                ui.weak(food).on_hover_text("A grown-up goes for groceries when it runs low");
            }
        });
        if world.households().home_of(person).is_none() {
            warning(ui, "They have no home. Go to the Town seat, and build a house beside a road.");
        }
        members(ui, context, &household.members, person);
        ui.separator();
        ScrollArea::vertical()
            .id_salt(person)
            .auto_shrink(false)
            .show(ui, |ui| member(ui, context, person));
    });
}

fn members(ui: &mut Ui, context: &mut PanelContext, members: &[PersonId], chosen: PersonId) {
    let world = context.world;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for member in members.iter().copied() {
            let (rect, response) = ui.allocate_exact_size(vec2(44.0, 44.0), Sense::click());
            ui.painter().circle_filled(
                rect.center(),
                22.0,
                if member == chosen { theme::ACCENT } else { theme::RULE },
            );
            portrait::paint(ui.painter(), rect.center(), 19.0, world, member);
            let name = &world.people()[member].name.given;
            let doing = stories::describe_activity(world, member).unwrap_or_default();
            if named(response, &format!("Play {name}"))
                .on_hover_text(format!("{name}\n{doing}"))
                .clicked()
            {
                context.emit(Intent::Play(Some(member)));
            }
        }
    });
}

fn member(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    ui.horizontal(|ui| {
        let name = format!(
            "{}, {}",
            world.people()[person].name.given,
            world.people()[person].age(world.now())
        );
        if ui
            .link(RichText::new(name).font(theme::display(17.0)))
            .on_hover_text("Open their whole life")
            .clicked()
        {
            context.emit(Intent::OpenPage(Page::Person(person, PersonTab::Day)));
        }
        let is_out = world.activity(person).is_some_and(|it| {
            Some(it.location) != world.households().id_of(person).map(Location::Home)
        });
        if is_out && icon_button(ui, icons::LOCATE, "Go to them").clicked() {
            context.emit(Intent::GoTo(person));
        }
    });
    day::doing(ui, context, person);
    if let Some(complaint) = stories::furniture_complaint(world, person) {
        warning(ui, &complaint);
    }
    gatherings::show(ui, context, person, |it| it.is_on(world.now()));
    aims(ui, context);
    day::needs(ui, world, person);
    day::mood(ui, world, person, 3);

    section(ui, "Career");
    context.prose(
        ui,
        &Some(stories::describe_occupation(world, person))
            .filter(|it| !it.0.is_empty())
            .unwrap_or_else(|| Prose::new("Too young for school")),
    );
    if let Some(post) = world.workforce().post(person) {
        let careers = &world.content().careers;
        let shift = careers.jobs[post.opening.job].shift(post.opening.turn);
        ui.weak(format!("{shift}, {}", post.wage(careers)))
            .on_hover_text("Their hours, and a month's pay before tax");
    }
    let missed = world.daily_life().resident(person).map_or(0, |life| life.days_missed);
    if missed > 0 {
        warning(ui, &format!("{} missed with no excuse", counted(missed.into(), "day", "days")));
    }
    day::feelings(ui, context, person, NEAREST_AND_DEAREST);
    section(ui, "Clothes");
    let looks = Appearance::of(&world.people()[person], world.now());
    if let Some(clothes) =
        super::wardrobe::choose(ui, looks, world.dynasty().clothes.get(&person).copied())
    {
        context.emit(Intent::Execute(Command::Dress { who: world.person_ref(person), clothes }));
    }
    asking(ui, context);
}

fn aims(ui: &mut Ui, context: &mut PanelContext) {
    section(ui, "Goals");
    for Aim { hope, step, obstacle } in &context.game.aims {
        context.prose(ui, &Prose::new("To ").then(hope.aim.clone()));
        let Some((decision, title)) = step else {
            ui.label(RichText::new("It will take time, and some luck.").small().weak());
            continue;
        };
        if ui.link(RichText::new(format!("Next: {}", title.to_lowercase())).small()).clicked() {
            context.emit(Intent::OpenWindow(Window::Decide(Matter::Decision(*decision))));
        }
        obstacle.iter().for_each(|it| _ = ui.label(RichText::new(it).small().weak()));
    }
    for resolve in &context.game.resolves {
        context.prose(ui, &Prose::new("Decided: ").then(resolve.clone()));
        ui.label(RichText::new("It takes effect within a day.").small().weak());
    }
    let world = context.world;
    let under_way = world.dynasty().attempts.iter().filter(|it| it.ended.is_none());
    for standing in under_way.filter_map(|it| Standing::of(world, it)) {
        ui.label(RichText::new(format!("{}: {}", standing.title, standing.state)).small());
    }
    if context.game.aims.len() < MOST_GOALS && ui.link("Choose a goal").clicked() {
        context.emit(Intent::OpenWindow(Window::Decide(Matter::Goals)));
    }
}

fn asking(ui: &mut Ui, context: &mut PanelContext) {
    section(ui, "Ask me about");
    for (level, name, meaning) in [
        (Asking::Everything, "Everything", "Every thought that crosses their minds"),
        (
            Asking::WhatMatters,
            "What matters",
            "Whatever they are about to do or are asked, and turning points that could go either way",
        ),
        (
            Asking::TurningPoints,
            "Turning points",
            "Only the great steps that they are about to take",
        ),
        (
            Asking::Nothing,
            "Nothing",
            "They follow their own leanings, and time stops only for a death",
        ),
    ] {
        if ui.radio(context.game.cards.asking == level, name).on_hover_text(meaning).clicked() {
            context.emit(Intent::SetAsking(level));
        }
    }
}
