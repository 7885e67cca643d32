//! What the played person could do with whatever was clicked.

use egui::{Button, RichText, ScrollArea, Ui, vec2};
use kinstead_sim::{Action, ActionFailure, Command, HomeLevel, Order, PersonId, Refusal, World};
use kinstead_stories::capitalised;

use super::queue::wording;
use crate::game::{HomeIntent, HomeSeat, PickTarget};
use crate::intent::Intent;
use crate::navigation::{Page, PersonTab};
use crate::ui::widgets::{named, section, two_tone};
use crate::ui::{PanelContext, theme};

const WIDTH: f32 = 270.0;
const TALLEST: f32 = 330.0;
const HOSTS_OFFERED: usize = 5;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, seat: &HomeSeat) {
    let Some((target, at)) = seat.menu else { return };
    let world = context.world;
    let person = seat.person;
    let level = context.game.open_level();
    let asked = context.intents.len();
    let area = egui::Area::new(egui::Id::unique("actions")).fixed_pos([at.x + 8.0, at.y - 12.0]);
    area.order(egui::Order::Foreground).fade_in(false).show(ui.ctx(), |ui| {
        theme::card().inner_margin(8).show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(title(world, person, target)).font(theme::display(16.0)));
            if let PickTarget::Person(other) = target {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 18.0;
                    if ui.link("Inspect").clicked() {
                        context.emit(Intent::OpenPage(Page::Person(other, PersonTab::Day)));
                    }
                    if other != person && ui.link("Play them").clicked() {
                        context.emit(Intent::Play(Some(other)));
                    }
                });
            }
            ScrollArea::vertical().max_height(TALLEST).min_scrolled_height(TALLEST).show(
                ui,
                |ui| {
                    let mut is_empty = true;
                    for (heading, orders) in groups(world, person, target, level) {
                        is_empty &= !group(ui, context, person, heading, orders);
                    }
                    if is_empty {
                        ui.weak(format!(
                            "{} has no use for it.",
                            world.people()[person].name.given
                        ));
                    }
                },
            );
        });
    });
    if context.intents.len() > asked {
        context.emit(Intent::Home(HomeIntent::Menu(None)));
    }
}

fn title(world: &World, person: PersonId, target: PickTarget) -> String {
    match target {
        PickTarget::Item(item) => {
            capitalised(&world.content().daily.interiors.objects[item.kind].label)
        }
        PickTarget::Person(other) => world.people()[other].name.to_string(),
        PickTarget::Floor(_) => world.people()[person].name.to_string(),
    }
}

/// Lists the orders for a target: a thing's uses, meetings with a person, or else all the others.
fn groups(
    world: &World,
    person: PersonId,
    target: PickTarget,
    level: Option<HomeLevel>,
) -> Vec<(&'static str, Vec<Order>)> {
    let orders = |fits: &dyn Fn(&Action) -> bool, with, item| {
        let actions = world.content().daily.actions.iter().filter(|(_, action)| fits(action));
        actions.map(|(action, _)| Order { action, with, item }).collect::<Vec<_>>()
    };
    match target {
        PickTarget::Item(item) => {
            // An order names a thing by its cell downstairs. Elsewhere they find it themselves.
            let cell = (level == Some(HomeLevel::Ground)).then_some(item.corner);
            vec![("", orders(&|it| it.is_done_with(item.kind), None, cell))]
        }
        PickTarget::Person(other) if other != person => {
            vec![("", orders(&|it| it.is_meeting() && !it.is_outing(), Some(other), None))]
        }
        _ => {
            let mut friends: Vec<_> = world
                .feelings(person)
                .filter(|(it, _)| !world.households().live_together(person, *it))
                .collect();
            friends.sort_by(|a, b| (b.1.warmth + b.1.spark).total_cmp(&(a.1.warmth + a.1.spark)));
            let calls = friends.iter().take(HOSTS_OFFERED).flat_map(|(host, _)| {
                orders(&|it| it.is_meeting() && it.is_outing(), Some(*host), None)
            });
            let is_alone = |it: &Action| !it.is_meeting() && !it.is_gathering();
            let is_simple =
                |it: &Action| it.is_done_at_home() && is_alone(it) && it.uses.is_empty();
            vec![
                ("Arrange", orders(&Action::is_gathering, None, None)),
                ("At home", orders(&|it| is_simple(it) && !it.is_unpleasant(), None, None)),
                ("Go out", orders(&|it| it.is_outing() && is_alone(it), None, None)),
                ("Visit", calls.collect()),
                (
                    "If all else fails",
                    orders(&|it| is_simple(it) && it.is_unpleasant(), None, None),
                ),
            ]
        }
    }
}

/// Lists what can be done, and then what cannot for now, with the reason. Returns whether there was
/// any.
fn group(
    ui: &mut Ui,
    context: &mut PanelContext,
    person: PersonId,
    heading: &str,
    orders: Vec<Order>,
) -> bool {
    let world = context.world;
    let daily = &context.world.content().daily;
    let mut checked: Vec<_> =
        orders.into_iter().map(|it| (world.check_order(person, it).err(), it)).collect();
    checked.retain(|(refusal, _)| {
        !matches!(
            refusal,
            Some(Refusal::Impossible(
                ActionFailure::NotForThem
                    | ActionFailure::WrongRelationship
                    | ActionFailure::NotCarried
                    | ActionFailure::NothingToHand
            ))
        )
    });
    checked.sort_by_key(|(refusal, it)| (refusal.is_some(), &daily.actions[it.action].label));
    if !heading.is_empty() && !checked.is_empty() {
        section(ui, heading);
    }
    for (refusal, order) in &checked {
        let name = wording(world, order.action, order.with);
        let action = &daily.actions[order.action];
        let note = match (refusal, action.buys) {
            (Some(refusal), _) => format!("\n{}", capitalised(&refusal.to_string())),
            (_, Some(purchase)) if !purchase.is_food() => format!("  from {}", purchase.least),
            _ => action.need_served().map(|need| format!("  {}", need.label())).unwrap_or_default(),
        };
        let face = two_tone(ui, [RichText::new(&name), RichText::new(note).small().weak()]);
        let button = Button::new((face, egui::Atom::grow()))
            .wrap()
            .frame_when_inactive(false)
            .min_size(vec2(WIDTH - 10.0, 26.0));
        if named(ui.add_enabled(refusal.is_none(), button), &name).clicked() {
            let action = daily.names.name(order.action).into();
            let with = order.with.map(|it| world.person_ref(it));
            context.emit(Intent::Execute(Command::Order {
                who: world.person_ref(person),
                action,
                with,
                item: order.item,
            }));
        }
    }
    !checked.is_empty()
}
