//! One person: who they are, and their life, family and ties.

use egui::{Button, Sense, Ui, vec2};
use kinstead_sim::{PersonId, Topic};
use kinstead_stories::{self as stories, capitalised};

use crate::intent::Intent;
use crate::navigation::{Matter, Page, PersonTab, Window};
use crate::ui::layout::well;
use crate::ui::widgets::{labelled_button, named, section, tabs};
use crate::ui::{PanelContext, icons, portrait};

pub(super) fn header(ui: &mut Ui, context: &mut PanelContext, id: PersonId, tab: &mut PersonTab) {
    let world = context.world;
    let person = &context.world.people()[id];
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(84.0, 80.0), Sense::hover());
        portrait::paint(ui.painter(), rect.center() - vec2(2.0, 0.0), 40.0, world, id);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.heading(person.name.to_string());
            let states = world
                .active_states()
                .of(id)
                .iter()
                .map(|held| &world.content().events.states[held.state]);
            let passing = states
                .filter(|state| !state.unseen && !state.not_working)
                .map(|state| state.label.as_str());
            let lifespan = stories::lifespan(world, id);
            let about: Vec<&str> = [lifespan.as_str()]
                .into_iter()
                .chain(stories::temperament(world, id))
                .chain(passing)
                .collect();
            ui.weak(capitalised(&about.join(", ")))
                .on_hover_text(format!("Born {}", person.born.date()));
            context.prose(ui, &stories::describe_occupation(world, id));
        });
    });
    super::day::doing(ui, context, id);
    if let Some(homeless) = world.households().of(id).filter(|it| it.home.is_none()) {
        context.dated_entry(ui, homeless.cause);
    }

    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        let follows = context.game.followed.contains(&id);
        if follows || person.is_alive() {
            let name = if follows { "Following" } else { "Follow" };
            let button = named(
                ui.add(Button::new(format!("{}  {name}", icons::STAR)).selected(follows)),
                name,
            );
            if button.on_hover_text("Keep them in view, and put their news first").clicked() {
                context.emit(Intent::Follow(id, !follows));
                if !follows {
                    context.emit(Intent::Watch(id));
                }
            }
        }
        if labelled_button(ui, icons::TREE, "Family tree").clicked() {
            context.emit(Intent::OpenWindow(Window::Tree(id)));
        }
        if let Some(household) = world.households().id_of(id)
            && ui.button("Household").clicked()
        {
            context.emit(Intent::OpenPage(Page::Household(household)));
        }
    });
    let played = world.minds().played.filter(|it| *it != id && world.households().is_resident(id));
    if let Some(played) = played {
        let name = format!(
            "What will {} do about {}?",
            world.people()[played].name.given,
            person.sex.choose("her", "him")
        );
        if labelled_button(ui, icons::BRANCH, &name).clicked() {
            context.emit(Intent::OpenWindow(Window::Decide(Matter::Person(id))));
        }
    }
    tabs(
        ui,
        tab,
        [
            (PersonTab::Life, "Life"),
            (PersonTab::Day, "Day"),
            (PersonTab::Family, "Family"),
            (PersonTab::Work, "Work"),
            (PersonTab::Skills, "Skills"),
            (PersonTab::Money, "Money"),
            (PersonTab::Mind, "Mind"),
        ],
    );
}

pub(super) fn tab(ui: &mut Ui, context: &mut PanelContext, person: PersonId, tab: PersonTab) {
    match tab {
        PersonTab::Life => {
            if let Some(met) =
                context.game.story_cache.met.as_ref().filter(|it| it.people[0] == person)
            {
                well(ui, |ui| context.story(ui, met));
            }
            if labelled_button(ui, icons::BOOK, "Read the life story").clicked() {
                context.emit(Intent::OpenWindow(Window::Biography(person)));
            }
            story(ui, context, person, |_| true);
            let person = &context.world.people()[person];
            if person.mother.is_none() {
                ui.weak(format!(
                    "Born in {}, to a family that is not on record.",
                    person.born.date().year
                ));
            }
        }
        PersonTab::Day => super::day::show(ui, context, person),
        PersonTab::Mind => super::mind::show(ui, context, person),
        PersonTab::Family => family(ui, context, person),
        PersonTab::Work => {
            super::work::show(ui, context, person);
            story(ui, context, person, |line| {
                matches!(line.topic, Topic::Work | Topic::Business | Topic::Study)
            });
        }
        PersonTab::Skills => super::skills::show(ui, context, person),
        PersonTab::Money => {
            super::money::show(ui, context, person);
            story(ui, context, person, |line| line.topic == Topic::Money);
        }
    }
}

/// Latest first, under a heading for each year.
fn story(
    ui: &mut Ui,
    context: &mut PanelContext,
    person: PersonId,
    wanted: impl Fn(&stories::LifeEvent) -> bool,
) {
    let mut year = None;
    for line in stories::life_story(context.world, person).iter().rev().filter(|line| wanted(line))
    {
        let date = line.minute.date();
        if year.replace(date.year) != Some(date.year) {
            let age = if line.age > 0 { format!("  ·  aged {}", line.age) } else { String::new() };
            section(ui, &format!("{}{age}", date.year));
        }
        context.entry(ui, line.seq, &line.prose, &format!("{} {:.3}", date.day, date.month_name()));
    }
}

fn family(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let people = context.world.people();
    let rings = [
        "Children",
        "Parents",
        "Brothers and sisters",
        "Grandchildren",
        "Grandparents",
        "Wards",
        "Guardians",
        "Nieces and nephews",
        "Aunts and uncles",
        "Cousins",
        "Foster brothers and sisters",
    ];
    let kin = rings.into_iter().zip(people.relatives_by_closeness(person));
    let groups: Vec<_> = [("Partners", people.partners(person))]
        .into_iter()
        .chain(kin)
        .filter(|(_, group)| !group.is_empty())
        .collect();
    if labelled_button(ui, icons::SEARCH, "How is someone related?").clicked() {
        context.emit(Intent::OpenWindow(Window::Relation(person, None)));
    }
    if groups.is_empty() {
        ui.weak("No family is on record.");
    }
    for (title, group) in groups {
        section(ui, title);
        group.into_iter().for_each(|relative| context.relative_row(ui, person, relative, ""));
    }
}
