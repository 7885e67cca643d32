//! One person: who they are, and their life, family and ties.

use egui::{Button, Sense, Ui, vec2};
use kinstead_sim::{Bond, PersonId, Topic};
use kinstead_stories::{self as stories, capitalised};

use crate::intent::{Intent, Page, Tab, Window};
use crate::ui::layout::well;
use crate::ui::widgets::{figure, labelled_button, named, section, tabs};
use crate::ui::{Viewer, icons, portrait, theme};

pub(super) fn header(ui: &mut Ui, viewer: &mut Viewer, id: PersonId, tab: &mut Tab) {
    let (world, person) = (viewer.world, &viewer.world.people()[id]);
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(84.0, 80.0), Sense::hover());
        portrait::paint(ui.painter(), rect.center() - vec2(2.0, 0.0), 40.0, world, id);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.heading(person.name.to_string());
            let states = world
                .states()
                .of(id)
                .iter()
                .map(|held| &world.content().catalogue.states[held.state]);
            let passing = states
                .filter(|state| !state.lasting && !state.not_working)
                .map(|state| state.label.as_str());
            let lifespan = stories::lifespan(world, id);
            let about: Vec<&str> = [lifespan.as_str()]
                .into_iter()
                .chain(stories::temperament(world, id))
                .chain(passing)
                .collect();
            ui.weak(capitalised(&about.join(", ")))
                .on_hover_text(format!("Born {}", person.born.date()));
            viewer.prose(ui, &stories::standing(world, id));
        });
    });
    super::day::doing(ui, viewer, id);
    if let Some(homeless) = world.households().of(id).filter(|it| it.home.is_none()) {
        viewer.dated_entry(ui, homeless.cause);
    }

    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 8.0;
        let follows = viewer.game.followed.contains(&id);
        if follows || person.is_alive() {
            let name = if follows { "Following" } else { "Follow" };
            let button = named(
                ui.add(Button::new(format!("{}  {name}", icons::STAR)).selected(follows)),
                name,
            );
            if button.on_hover_text("Keep them in view, and put their news first").clicked() {
                viewer.ask(Intent::Follow(id, !follows));
                viewer.intents.extend((!follows).then_some(Intent::Watch(id)));
            }
        }
        if labelled_button(ui, icons::TREE, "Family tree").clicked() {
            viewer.ask(Intent::Show(Window::Tree(id)));
        }
        if let Some(household) = world.households().id_of(id)
            && ui.button("Household").clicked()
        {
            viewer.ask(Intent::Open(Page::Household(household)));
        }
    });
    tabs(
        ui,
        tab,
        [
            (Tab::Life, "Life"),
            (Tab::Day, "Day"),
            (Tab::Family, "Family"),
            (Tab::Work, "Work"),
            (Tab::Skills, "Skills"),
            (Tab::Money, "Money"),
            (Tab::Ties, "Ties"),
        ],
    );
}

pub(super) fn tab(ui: &mut Ui, viewer: &mut Viewer, person: PersonId, tab: Tab) {
    match tab {
        Tab::Life => {
            if let Some(met) = viewer.game.library.met.as_ref().filter(|it| it.people[0] == person)
            {
                well(ui, |ui| viewer.story(ui, met));
            }
            if labelled_button(ui, icons::BOOK, "Read the life story").clicked() {
                viewer.ask(Intent::Show(Window::Biography(person)));
            }
            story(ui, viewer, person, |_| true);
            let person = &viewer.world.people()[person];
            if person.mother.is_none() {
                ui.weak(format!(
                    "Born in {}, to a family that is not on record.",
                    person.born.date().year
                ));
            }
        }
        Tab::Day => super::day::show(ui, viewer, person),
        Tab::Family => family(ui, viewer, person),
        Tab::Work => {
            super::work::show(ui, viewer, person);
            story(ui, viewer, person, |line| {
                matches!(line.topic, Topic::Work | Topic::Business | Topic::Study)
            });
        }
        Tab::Skills => super::skills::show(ui, viewer, person),
        Tab::Money => {
            super::money::show(ui, viewer, person);
            story(ui, viewer, person, |line| line.topic == Topic::Money);
        }
        Tab::Ties => ties(ui, viewer, person),
    }
}

/// Latest first, under a heading for each year.
fn story(
    ui: &mut Ui,
    viewer: &mut Viewer,
    person: PersonId,
    wanted: impl Fn(&stories::Line) -> bool,
) {
    let mut year = None;
    for line in stories::life_story(viewer.world, person).iter().rev().filter(|line| wanted(line)) {
        let date = line.minute.date();
        if year.replace(date.year) != Some(date.year) {
            let age = if line.age > 0 { format!("  ·  aged {}", line.age) } else { String::new() };
            section(ui, &format!("{}{age}", date.year));
        }
        viewer.entry(ui, line.seq, &line.prose, &format!("{} {:.3}", date.day, date.month_name()));
    }
}

fn family(ui: &mut Ui, viewer: &mut Viewer, person: PersonId) {
    let people = viewer.world.people();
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
    let kin = rings.into_iter().zip(people.rings_of_kin(person));
    let groups: Vec<_> = [("Partners", people.partners(person))]
        .into_iter()
        .chain(kin)
        .filter(|(_, group)| !group.is_empty())
        .collect();
    if labelled_button(ui, icons::SEARCH, "How is someone related?").clicked() {
        viewer.ask(Intent::Show(Window::Relation(person, None)));
    }
    if groups.is_empty() {
        ui.weak("No family is on record.");
    }
    for (title, group) in groups {
        section(ui, title);
        group.into_iter().for_each(|relative| viewer.relative_row(ui, person, relative, ""));
    }
}

fn ties(ui: &mut Ui, viewer: &mut Viewer, person: PersonId) {
    let world = viewer.world;
    for (bond, title, word) in
        [(Bond::Friend, "Friends", "friend"), (Bond::Rival, "Fallen out with", "rival")]
    {
        for (place, tie) in
            world.ties().of(person).iter().filter(|tie| tie.bond == bond).enumerate()
        {
            if place == 0 {
                section(ui, title);
            }
            viewer.person_row(
                ui,
                tie.other,
                &format!("{word} since {}", world.log()[tie.cause].minute.date().year),
            );
        }
    }
    if world.ties().of(person).is_empty() {
        ui.weak("No friends or rivals in town.");
    }

    if world.households().is_resident(person) {
        super::day::feelings(ui, viewer, person, usize::MAX);
    }
    section(ui, "Nature");
    let traits = world.people()[person].traits;
    for (name, value, meaning) in [
        (
            "Sociability",
            traits.sociability,
            "The sociable make friends, fall in love and go out more",
        ),
        ("Ambition", traits.ambition, "The ambitious study, change jobs and retire late"),
        ("Temper", traits.temper, "The hot-tempered quarrel, and lose partners and jobs"),
        ("Daring", traits.daring, "The daring move, gamble and get hurt"),
    ] {
        ui.horizontal(|ui| {
            let taken = ui.label(name).rect.width();
            ui.add_space(80.0 - taken);
            let bar = egui::ProgressBar::new(f32::from(value) / 100.0)
                .fill(theme::BLUE)
                .desired_height(9.0);
            ui.add(bar).on_hover_text(format!("{value} out of 100, partly inherited. {meaning}."));
        });
    }
    figure(
        ui,
        "Children wished for",
        world.people()[person].children_wished,
        "A couple goes by the average of their two wishes",
    );
}
