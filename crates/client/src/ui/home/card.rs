//! The card that time has stopped on.

use egui::{Align2, Key, RichText, ScrollArea, Sense, Ui, vec2};
use kinstead_session::Speed;
use kinstead_sim::{Command, Gathering, NewFamily, PersonId, RenameTarget, Seq};
use kinstead_stories::{self as stories, Dilemma, Moment, Prose, Sentence, Standing};

use super::options;
use crate::game::Card;
use crate::intent::Intent;
use crate::navigation::{Matter, Page, PersonTab, Window};
use crate::ui::layout::anchored;
use crate::ui::widgets::{face_row, labelled_button, primary, section, text_field};
use crate::ui::{PanelContext, icons, inspector, keys, portrait, theme};

/// A card lists no more options than this, besides leaving things as they are. The window has them all.
const MOST_OPTIONS: usize = 4;
const MOST_FACES: usize = 4;
const FACE: f32 = 30.0;

/// It stands where the inspector would, and gives way to that.
pub(in crate::ui) fn show(
    ui: &Ui,
    context: &mut PanelContext,
    card: &Card,
    names: &mut Vec<(PersonId, String)>,
) {
    let aside = if context.is_inspecting() { inspector::WIDTH + 26.0 + theme::MARGIN } else { 0.0 };
    let tallest = ui.ctx().content_rect().height() - theme::TOP - 110.0;
    anchored(ui, "card", Align2::RIGHT_TOP, vec2(-theme::MARGIN - aside, theme::TOP), |ui| {
        ui.set_width(inspector::WIDTH + 20.0);
        ScrollArea::vertical().max_height(tallest).min_scrolled_height(tallest).show(ui, |ui| {
            match card {
                Card::Question(dilemma) => question(ui, context, dilemma),
                Card::Moment(moment) => news(ui, context, moment, names),
                Card::Gathering(gathering) => occasion(ui, context, gathering),
                Card::Ending(standing) => ending(ui, context, standing),
                Card::Farewell { person, death, obituary, heirs } => {
                    farewell(ui, context, (*person, *death), obituary, heirs)
                }
            }
        });
    });
}

fn question(ui: &mut Ui, context: &mut PanelContext, dilemma: &Dilemma) {
    let other = dilemma.options.get(1).and_then(|it| it.other);
    let name = &context.world.people()[dilemma.person].name.given;
    faces(ui, context, [dilemma.person].into_iter().chain(other));
    ui.label(RichText::new(&dilemma.title).font(theme::display(20.0)));
    dilemma.causes.iter().rev().take(2).rev().for_each(|it| context.dated_entry(ui, *it));
    section(ui, &format!("What will {name} do?"));
    let (carrying_on, others) = dilemma.options.split_at(1);
    for option in others.iter().take(MOST_OPTIONS).chain(carrying_on) {
        if options::open(ui, context, option) {
            // Agreeing with them is no act of the player's.
            context.emit(if option.is_leaning {
                go_on(Vec::new())
            } else {
                Intent::Decide(option.command.clone())
            });
        }
    }
    let is_the_played = context.world.minds().played == Some(dilemma.person);
    if others.len() > MOST_OPTIONS && ui.link(format!("All {} options", others.len())).clicked() {
        context.intents.extend((!is_the_played).then_some(Intent::Play(Some(dilemma.person))));
        context.emit(Intent::OpenWindow(Window::Decide(Matter::Decision(kinstead_sim::Key::of(
            &dilemma.decision,
        )))));
    }
    ui.weak(format!("Enter leaves it to {name}."));
    if is_entered(ui) {
        context.emit(go_on(Vec::new()));
    }
}

fn news(
    ui: &mut Ui,
    context: &mut PanelContext,
    moment: &Moment,
    names: &mut Vec<(PersonId, String)>,
) {
    let world = context.world;
    faces(ui, context, moment.faces.iter().copied());
    ui.label(RichText::new(moment.headline.to_string()).font(theme::display(19.0)));
    context.prose(ui, &moment.why);
    moment.sequels.iter().for_each(|it| context.dated_entry(ui, *it));
    let given = |baby: PersonId| world.people()[baby].name.given.to_string();
    if names.iter().map(|(baby, _)| baby).ne(&moment.newborn) {
        *names = moment.newborn.iter().map(|it| (*it, given(*it))).collect();
    }
    for (baby, name) in names.iter_mut() {
        section(ui, world.people()[*baby].sex.choose("Name her", "Name him"));
        text_field(ui, name, "The baby's name", 220.0, NewFamily::LONGEST_NAME);
    }
    let renamed = names.iter().filter(|(baby, name)| *name != given(*baby));
    let renamed = Vec::from_iter(renamed.map(|(baby, name)| Command::Rename {
        what: RenameTarget::GivenName(world.person_ref(*baby)),
        name: name.clone(),
    }));
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        go_on_or_stay(ui, context, renamed);
        if ui
            .button("Why?")
            .on_hover_text("All that led to it, and what if it had gone otherwise")
            .clicked()
        {
            context.emit(Intent::OpenPage(Page::Why(moment.lead)));
        }
    });
}

fn go_on_or_stay(ui: &mut Ui, context: &mut PanelContext, names: Vec<Command>) {
    if ui.add(primary("Go on")).clicked() || is_entered(ui) {
        context.emit(go_on(names));
    } else if ui.button("Stay a while").on_hover_text("Watch it, at a day an hour").clicked() {
        context.emit(Intent::PutCardAway(names, Some(Speed::Normal)));
    }
}

fn occasion(ui: &mut Ui, context: &mut PanelContext, gathering: &Gathering) {
    let world = context.world;
    let others = gathering.coming().filter(|it| Some(*it) != gathering.honours);
    faces(ui, context, gathering.honours.into_iter().chain(others));
    ui.label(
        RichText::new(stories::describe_gathering(world, gathering).to_string())
            .font(theme::display(19.0)),
    );
    for guest in &gathering.guests {
        let answer = stories::describe_answer(world, gathering, guest);
        context.prose(ui, &Prose::default().person(world, guest.person).text(format!(" {answer}")));
    }
    ui.horizontal(|ui| go_on_or_stay(ui, context, Vec::new()));
}

fn ending(ui: &mut Ui, context: &mut PanelContext, standing: &Standing) {
    faces(ui, context, standing.faces.iter().copied());
    let title =
        if standing.is_won == Some(true) { "The family has done it" } else { "It was not to be" };
    ui.label(RichText::new(title).font(theme::display(22.0)));
    super::chronicle::standing(ui, standing);
    ui.horizontal(|ui| {
        if ui.add(primary("Go on")).clicked() {
            context.emit(go_on(Vec::new()));
        }
        if labelled_button(ui, icons::BOOK, "Read the chronicle").clicked() {
            context.emit(Intent::OpenWindow(Window::Chronicle { has_every_choice: false }));
        }
    });
}

fn farewell(
    ui: &mut Ui,
    context: &mut PanelContext,
    (person, death): (PersonId, Seq),
    obituary: &[Sentence],
    heirs: &[PersonId],
) {
    let world = context.world;
    faces(ui, context, [person]);
    ui.label(
        RichText::new(format!("Farewell, {}", world.people()[person].name))
            .font(theme::display(20.0)),
    );
    ui.weak(format!("{}. {}", stories::lifespan(world, person), stories::epitaph(world, person)));
    context.paragraph(ui, obituary);
    ui.horizontal(|ui| {
        if labelled_button(ui, icons::BOOK, "Read the life story").clicked() {
            context.emit(Intent::OpenWindow(Window::Biography(person)));
        }
        if ui.button("Why?").clicked() {
            context.emit(Intent::OpenPage(Page::Why(death)));
        }
    });
    section(ui, if heirs.is_empty() { "The line ends here" } else { "Who carries on?" });
    for heir in heirs.iter().copied() {
        let people = world.people();
        let tie =
            people.kinship(person, heir).map_or("partner".into(), |it| it.term(people[heir].sex));
        let away =
            if world.households().is_resident(heir) { "" } else { ", who would come to town" };
        if face_row(
            ui,
            (world, heir),
            &format!("{tie}, {}{away}", stories::lifespan(world, heir)),
            false,
        )
        .clicked()
        {
            context.emit(Intent::Inherit(heir));
        }
    }
    if labelled_button(ui, icons::TOWN, "Leave the family to itself").clicked() {
        context.emit(Intent::Play(None));
    }
}

fn faces(ui: &mut Ui, context: &mut PanelContext, people: impl IntoIterator<Item = PersonId>) {
    ui.horizontal(|ui| {
        for person in people.into_iter().take(MOST_FACES) {
            let (rect, response) =
                ui.allocate_exact_size(vec2(2.0 * FACE, 2.0 * FACE), Sense::click());
            portrait::paint(ui.painter(), rect.center(), FACE, context.world, person);
            if response.on_hover_text(context.world.people()[person].name.to_string()).clicked() {
                context.emit(Intent::OpenPage(Page::Person(person, PersonTab::Mind)));
            }
        }
    });
}

fn go_on(names: Vec<Command>) -> Intent {
    Intent::PutCardAway(names, None)
}

fn is_entered(ui: &Ui) -> bool {
    ui.ctx().memory(|it| it.top_modal_layer().is_none()) && keys::was_pressed(ui, Key::Enter)
}
