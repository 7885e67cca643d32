//! The played household: its people, and how the chosen one is getting on.

use egui::{Align2, RichText, ScrollArea, Sense, Ui, vec2};
use kinstead_sim::{PersonId, Spot};
use kinstead_stories::{self as stories, Prose, counted};

use crate::intent::{Intent, Page, Tab};
use crate::ui::inspector::day;
use crate::ui::layout::anchored;
use crate::ui::widgets::{icon_button, named, section, warning};
use crate::ui::{Viewer, icons, portrait, theme};

pub(super) const WIDTH: f32 = 280.0;
const NEAREST_AND_DEAREST: usize = 4;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, person: PersonId) {
    let world = viewer.world;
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
            viewer.ask(Intent::Open(Page::Household(id)));
        }
        ui.horizontal(|ui| {
            let funds = RichText::new(format!("{}  {}", icons::COINS, world.funds(person)));
            ui.label(funds.font(theme::bold(14.5))).on_hover_text(
                "The grown-ups' accounts together. Rent and food come out of it too.",
            );
            if let Some(hearth) = world.days().hearth(id) {
                let food = if hearth.larder == 0 {
                    "No food in".into()
                } else {
                    format!(
                        "Food for {}",
                        counted(hearth.days_of_food().max(1).into(), "day", "days")
                    )
                };
                ui.weak(food).on_hover_text("A grown-up goes for groceries when it runs low");
            }
        });
        if world.households().home_of(person).is_none() {
            warning(ui, "They have no home. Go to the Town seat, and build a house beside a road.");
        }
        members(ui, viewer, &household.members, person);
        ui.separator();
        ScrollArea::vertical()
            .id_salt(person)
            .auto_shrink(false)
            .show(ui, |ui| member(ui, viewer, person));
    });
}

fn members(ui: &mut Ui, viewer: &mut Viewer, members: &[PersonId], chosen: PersonId) {
    let world = viewer.world;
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
            let doing = stories::doing(world, member).unwrap_or_default();
            if named(response, &format!("Play {name}"))
                .on_hover_text(format!("{name}\n{doing}"))
                .clicked()
            {
                viewer.ask(Intent::Play(Some(member)));
            }
        }
    });
}

fn member(ui: &mut Ui, viewer: &mut Viewer, person: PersonId) {
    let world = viewer.world;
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
            viewer.ask(Intent::Open(Page::Person(person, Tab::Day)));
        }
        let is_out = world
            .activity(person)
            .is_some_and(|it| Some(it.place) != world.households().id_of(person).map(Spot::Home));
        if is_out && icon_button(ui, icons::LOCATE, "Go to them").clicked() {
            viewer.ask(
                viewer
                    .game
                    .interior_around(person)
                    .map_or(Intent::Watch(person), Intent::LookInside),
            );
        }
    });
    day::doing(ui, viewer, person);
    if let Some(complaint) = stories::complaint(world, person) {
        warning(ui, &complaint);
    }
    day::needs(ui, world, person);
    day::mood(ui, world, person, 3);

    section(ui, "Career");
    viewer.prose(
        ui,
        &Some(stories::standing(world, person))
            .filter(|it| !it.0.is_empty())
            .unwrap_or_else(|| Prose::new("Too young for school")),
    );
    if let Some(post) = world.workforce().post(person) {
        let careers = &world.content().careers;
        let shift = careers.jobs[post.opening.job].shift(post.opening.turn);
        ui.weak(format!("{shift}, {}", careers.ranks[post.opening.rank].wage))
            .on_hover_text("Their hours, and a month's pay before tax");
    }
    let missed = world.days().life(person).map_or(0, |life| life.days_missed);
    if missed > 0 {
        warning(ui, &format!("{} missed with no excuse", counted(missed.into(), "day", "days")));
    }
    day::feelings(ui, viewer, person, NEAREST_AND_DEAREST);
}
