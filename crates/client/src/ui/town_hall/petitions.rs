//! What people are asking for, and what the player has promised them.

use egui::{Button, RichText, Ui};
use kinstead_render::art;
use kinstead_sim::politics::Politician;
use kinstead_sim::{Command, PoliticalAct, Span, World};
use kinstead_stories::{Link, Prose, ToldRequest, counted};

use super::Desk;
use crate::intent::Intent;
use crate::navigation::NavigationIntent;
use crate::ui::layout::well;
use crate::ui::widgets::{primary, section};
use crate::ui::{PanelContext, theme};

const MOST_NAMED: usize = 4;

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext, desk: &mut Desk) {
    let [left, right] = columns else { return };
    let (world, kinds) = (context.world, &context.world.content().kinds);
    let [petitions, promises] = desk.requests.get(world, (), || requests(world));
    section(left, "Petitions");
    for petition in petitions {
        card(left, context, petition, "to answer", |ui, context| {
            let days = world.content().politics.rules.petitions.days_to_keep_a_promise.span().0
                / Span::DAY.0;
            let id = || petition.id.clone();
            let answers = [
                (primary("Grant it"), PoliticalAct::Grant(id()), "It is done at once, and they will remember it".into()),
                (Button::new("Promise it"), PoliticalAct::Promise(id()), format!("You would have {days} days. A broken promise is worse than a no")),
                (Button::new("Refuse it"), PoliticalAct::Refuse(id()), "They will hold it against you a little. With no answer at all they may protest, strike or leave".into()),
            ];
            for (button, act, meaning) in answers {
                context.command_button(ui, button, Command::Politics(act), &meaning);
            }
        });
    }
    if !petitions.is_empty() {
        left.weak("A no costs a few votes. Silence or a broken promise costs more, and may bring a protest or a strike.");
    } else {
        left.weak("None is waiting. People get one up when enough of them, who know each other, want the same thing.");
    }
    section(right, "Your promises");
    for promise in promises {
        card(right, context, promise, "to keep it", |ui, context| {
            let command = Command::Politics(PoliticalAct::Grant(promise.id.clone()));
            context.command_button(ui, primary("Keep it"), command, "It is done at once");
        });
    }
    if promises.is_empty() {
        right.weak("You owe none.");
    }
    let outcomes = [
        kinds.had_their_way,
        kinds.refused_a_petition,
        kinds.council_declined,
        kinds.were_ignored,
        kinds.promise_was_kept,
        kinds.promise_was_broken,
        kinds.protest_held,
        kinds.request_was_dropped,
    ];
    context.latest(right, "What came of earlier ones", &outcomes);
}

fn requests(world: &World) -> [Vec<ToldRequest>; 2] {
    let promises = world.politics().promises.iter().filter(|it| it.by == Politician::Player);
    [
        world
            .politics()
            .petitions
            .iter()
            .filter_map(|it| ToldRequest::of_petition(world, it))
            .collect(),
        promises.filter_map(|it| ToldRequest::of_promise(world, it)).collect(),
    ]
}

fn card(
    ui: &mut Ui,
    context: &mut PanelContext,
    told: &ToldRequest,
    time_is: &str,
    buttons: impl FnOnce(&mut Ui, &mut PanelContext),
) {
    let world = context.world;
    well(ui, |ui| {
        ui.label(RichText::new(&told.title).font(theme::display(19.0)));
        if let [speaker, others @ ..] = &told.people[..] {
            context.person_row(ui, *speaker, "speaks for them");
            told.reason.iter().for_each(|it| context.prose(ui, it));
            let names =
                others.iter().take(MOST_NAMED).map(|it| Prose::default().person(world, *it));
            let more = others
                .len()
                .checked_sub(MOST_NAMED)
                .filter(|it| *it > 0)
                .map(|it| Prose::new(format!("{it} more")));
            context.prose(
                ui,
                &Prose::new("Also signed by ")
                    .then(Prose::list(Vec::from_iter(names.chain(more))))
                    .text("."),
            );
        }
        ui.label(&told.terms);
        if let Some(near) = told.near.filter(|_| ui.link("Show me where").clicked()) {
            context.emit(Intent::Navigate(NavigationIntent::CloseWindow));
            context.emit(Intent::LookAt(art::middle(world.map()[near].tile)));
            context.open(Link::Building(near));
        }
        ui.horizontal_wrapped(|ui| {
            buttons(ui, context);
            ui.weak(told.due.map_or("It falls due if you are elected".into(), |due| {
                format!(
                    "{} {time_is}",
                    counted(((due - world.now()).years() * 360.0).ceil() as usize, "day", "days")
                )
            }));
        });
    });
}
