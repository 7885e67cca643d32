//! One person's day: what they are doing and why, their needs, mood, feelings and belongings.

use egui::{Align, Layout, ProgressBar, RichText, Ui};
use kinstead_sim::{Bond, Minute, Motive, Need, PersonId, Span, Wants, World};
use kinstead_stories::{self as stories, Prose, capitalised};

use crate::ui::layout::well;
use crate::ui::widgets::{figure, named, section};
use crate::ui::{PanelContext, theme};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    if world.daily_life().resident(person).is_none() {
        ui.weak("Only the days of those who live in town are known.");
        return;
    }
    ui.spacing_mut().item_spacing.y = 4.0;
    needs(ui, world, person);
    super::gatherings::show(ui, context, person, |_| true);
    choices(ui, world, person);
    mood(ui, world, person, usize::MAX);
    diary(ui, world, person);
    belongings(ui, context, person);
}

pub(in crate::ui) fn doing(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    // When days go by in seconds, what they are doing would be a blur.
    if let Some(home) =
        world.households().home_of(person).filter(|_| context.game.is_fast_forwarding())
    {
        well(ui, |ui| context.prose(ui, &Prose::new("Lives at ").building(world, home)));
    } else if let Some((doing, motive)) =
        stories::describe_activity(world, person).zip(stories::describe_motive(world, person))
    {
        well(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            context.prose(ui, &doing);
            ui.weak(motive);
            let story_content = context.game.story_cache.story_content();
            if let Some(talk) = stories::Conversation::of(world, story_content, person) {
                ui.label(talk.outcome);
            }
        });
    }
}

/// A full bar is a need that is met.
pub(in crate::ui) fn needs(ui: &mut Ui, world: &World, person: PersonId) {
    let Some(wants) = world.wants(person) else { return };
    for need in Need::ALL {
        let want = wants.of(need);
        let name = capitalised(need.label());
        let word = stories::need_label(need, want);
        let colour = [theme::GREEN, theme::GOLD, theme::ACCENT]
            [usize::from(want >= 55.0) + usize::from(want >= 85.0)];
        let row = ui.allocate_ui_with_layout(
            egui::vec2(ui.available_width(), 17.0),
            Layout::left_to_right(Align::Center),
            |ui| {
                let taken = ui.label(&name).rect.width();
                ui.add_space(64.0 - taken);
                let bar = ProgressBar::new(1.0 - want / Wants::DESPERATE)
                    .fill(colour)
                    .desired_height(9.0);
                named(
                    ui.add(bar.desired_width(ui.available_width() - 70.0)),
                    &format!("{name} {want:.0}"),
                );
                ui.small(word);
            },
        );
        row.response.on_hover_text(format!(
            "It presses at {want:.0} out of 100. A full bar is a need that is met."
        ));
    }
}

pub(in crate::ui) fn mood(ui: &mut Ui, world: &World, person: PersonId, most_causes: usize) {
    let Some(((mood, causes), life)) = world.mood(person).zip(world.daily_life().resident(person))
    else {
        return;
    };
    let meaning = format!(
        "{mood:.0} out of 100 now, and {:.0} over the last weeks. Low spirits bring illness, quarrels and dismissal, and stop people learning at work.",
        life.spirits
    );
    ui.add_space(2.0);
    figure(ui, "Mood", capitalised(stories::mood_label(mood)), &meaning);
    let causes: Vec<_> = causes
        .iter()
        .filter(|it| it.by.round() != 0.0)
        .take(most_causes)
        .map(|it| format!("{}\u{a0}{}", it.label, stories::signed(it.by.round())))
        .collect();
    if !causes.is_empty() {
        ui.label(RichText::new(capitalised(&causes.join(", "))).small().weak())
            .on_hover_text("What moves it from the usual");
    }
}

/// Whom they feel most strongly about.
pub(in crate::ui) fn feelings(
    ui: &mut Ui,
    context: &mut PanelContext,
    person: PersonId,
    most: usize,
) {
    let world = context.world;
    let people = context.world.people();
    let mut known: Vec<_> = world.feelings(person).collect();
    known.sort_by(|(_, a), (_, b)| {
        (b.warmth.abs() + b.spark).total_cmp(&(a.warmth.abs() + a.spark))
    });
    section(ui, "Relationships");
    if known.is_empty() {
        ui.weak("They have not got to know anyone yet.");
    }
    for (other, feeling) in known.into_iter().take(most) {
        let bond = world
            .ties()
            .between(person, other)
            .map(|it| if it.bond == Bond::Friend { "friend" } else { "rival" }.to_owned());
        let standing = people.kinship(person, other).map(|it| it.term(people[other].sex)).or(bond);
        let is_fancied = feeling.spark >= 8.0 && people.partner(person).is_none();
        let felt = if is_fancied { "fancied" } else { stories::warmth_label(feeling.warmth) };
        let is_housemate = world.households().live_together(person, other);
        let otherwise = match () {
            () if is_housemate => "housemate",
            () if feeling.warmth >= 38.0 => "companion",
            () => "acquaintance",
        };
        let suits = stories::likeness_label(world, [person, other]).map(|it| format!(", {it}"));
        let note = format!(
            "{felt} {}{}",
            standing.as_deref().unwrap_or(otherwise),
            suits.unwrap_or_default()
        );
        let met = world
            .first_met([person, other])
            .map(|it| format!(" They first met at {}.", world.place_name(it)));
        let meaning = format!(
            "Warmth {}, and {} in return. It grows in meetings, most between even tempers and like natures, and fades without them.{} Last met on {}.",
            stories::signed(feeling.warmth.round()),
            stories::signed(world.feeling([other, person]).warmth.round()),
            met.unwrap_or_default(),
            (Minute(0) + Span::DAY * feeling.last_met.into()).date(),
        );
        ui.scope(|ui| context.person_row(ui, other, &note)).response.on_hover_text(meaning);
    }
}

fn choices(ui: &mut Ui, world: &World, person: PersonId) {
    let Some(life) =
        world.daily_life().resident(person).filter(|life| life.scored_choices().next().is_some())
    else {
        return;
    };
    let is_present = life.activity.motive == Motive::Choice;
    section(
        ui,
        if is_present { "What they weighed, by score" } else { "Their last free choice, by score" },
    );
    let chosen = life.scored_choices().find(|it| it.failure.is_none());
    for weighed in life.scored_choices() {
        let label = &world.content().daily.actions[weighed.action].label;
        let name = capitalised(label)
            + if world.content().daily.actions[weighed.action].is_meeting() {
                " someone"
            } else {
                ""
            };
        let mark = if Some(weighed) == chosen { "  (chosen)" } else { "" };
        let meaning = "What it would do for their needs, times how well it suits their nature, divided by how far away it is";
        figure(ui, &format!("{name}{mark}"), (weighed.score.round() as i32).to_string(), meaning);
        if let Some(failure) = weighed.failure {
            ui.label(RichText::new(format!("But {failure}")).small().weak());
        }
    }
}

fn belongings(ui: &mut Ui, context: &mut PanelContext, person: PersonId) {
    let world = context.world;
    let things = context.world.daily_life();
    let objects = &world.content().daily.interiors.objects;
    let held = things
        .held_by(person)
        .iter()
        .map(|it| (*it, Some((", borrowed from ", it.owner)).filter(|_| it.owner != person)));
    for (place, (thing, loan)) in held
        .chain(things.lent_by(person).map(|(it, to)| (it, Some((", lent to ", to)))))
        .enumerate()
    {
        if place == 0 {
            section(ui, "Belongings");
        }
        let kind = &objects[thing.kind];
        let wear = ["", ", well used", ", nearly worn out"]
            [(3 * usize::from(thing.wear) / usize::from(kind.lasts.max(1))).min(2)];
        let prose = match thing.heirloom_of {
            Some(first) => {
                Prose::new(capitalised(&kind.label) + ", an heirloom from ").person(world, first)
            }
            None => Prose::new(capitalised(&kind.label) + wear),
        };
        context.prose(
            ui,
            &loan
                .into_iter()
                .fold(prose, |prose, (words, other)| prose.text(words).person(world, other)),
        );
    }
}

fn diary(ui: &mut Ui, world: &World, person: PersonId) {
    section(ui, "Lately");
    let built_in = &world.content().daily.built_in;
    for done in
        world.daily_life().resident(person).into_iter().flat_map(|life| life.diary.latest_first())
    {
        let action = &world.content().daily.actions[done.action];
        let whom = if action.is_meeting() { " someone" } else { "" };
        let what = match done.failure {
            Some(failure) => format!("Meant to {}{whom}, but {failure}", action.label),
            None if action.is_gathering() => capitalised(action.occasion()),
            None if done.was_asked => capitalised(&action.other_doing) + whom,
            None if [built_in.drop_off, built_in.fetch].contains(&done.action) => {
                capitalised(&action.doing) + " a child"
            }
            None => capitalised(&action.doing) + whom,
        };
        ui.horizontal_top(|ui| {
            ui.weak((Minute(0) + Span(done.began.into())).clock());
            ui.add(egui::Label::new(what).wrap());
        });
    }
}
