//! The inspector's frame: back and forward, pinning, and which page goes inside.

mod business;
pub(super) mod day;
mod district;
pub(super) mod gatherings;
mod home;
mod incident;
mod mind;
mod money;
mod person;
mod property;
mod skills;
mod tile;
mod vehicle;
mod why;
mod work;
mod worth;

use egui::{Align, Align2, Layout, ScrollArea, Ui, vec2};
use kinstead_sim::Interior;

use super::layout::{anchored, well};
use super::widgets::{icon_button, icon_button_if, labelled_button};
use super::{NameForm, PanelContext, PanelState, icons, pins, theme};
use crate::intent::Intent;
use crate::navigation::{BusinessTab, IncidentTab, NavigationIntent, Page, PersonTab, Window};

pub(super) const WIDTH: f32 = 340.0;
/// A list of people, businesses or entries is cut short at this many.
pub(super) const MOST_LISTED: usize = 20;
const PINNED_HEIGHT: f32 = 420.0;

pub(super) fn show(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) {
    let mut place = 0.0;
    panels.pinned.retain_mut(|page| {
        place += 1.0;
        pinned(ui, context, page, place)
    });
    let navigation = &context.game.navigation;
    let Some(page) = navigation.page() else { return };
    let bar = if context.game.home.is_some() { super::home::BAR_HEIGHT } else { 0.0 };
    let height = ui.ctx().content_rect().height() - theme::TOP - theme::MARGIN - 26.0 - bar;
    anchored(ui, "inspector", Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.set_height(height);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            if icon_button_if(ui, navigation.can_go_back(), icons::BACK, "Back").clicked() {
                context.emit(Intent::Navigate(NavigationIntent::Back));
            }
            if icon_button_if(ui, navigation.can_go_forward(), icons::FORWARD, "Forward").clicked()
            {
                context.emit(Intent::Navigate(NavigationIntent::Forward));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let closed = icon_button(ui, icons::CLOSE, "Close").clicked();
                let pinned =
                    icon_button(ui, icons::PIN, "Keep this open in a window of its own").clicked();
                if pinned && !panels.pinned.contains(&page) {
                    panels.pinned.push(page);
                }
                if closed || pinned {
                    context.emit(Intent::Navigate(NavigationIntent::CloseInspector));
                }
                shortcuts(ui, context, page);
            });
        });
        let mut shown = page;
        contents(ui, context, &mut shown);
        if shown != page {
            context.emit(Intent::Navigate(NavigationIntent::SwitchTab { from: page, to: shown }));
        }
    });
}

/// A movable window. Returns whether it stays open.
fn pinned(ui: &Ui, context: &mut PanelContext, page: &mut Page, place: f32) -> bool {
    // A window keeps its position when its tab changes.
    let subject = match *page {
        Page::Person(person, _) => Page::Person(person, PersonTab::Life),
        Page::Business(business, _) => Page::Business(business, BusinessTab::Books),
        Page::Incident(incident, _) => Page::Incident(incident, IncidentTab::Story),
        other => other,
    };
    let area = egui::Area::new(egui::Id::unique(("pinned", subject)))
        .movable(true)
        .order(egui::Order::Foreground)
        .default_pos([280.0 + 30.0 * place, theme::TOP + 24.0 * place]);
    let shown = area.show(ui.ctx(), |ui| {
        theme::card().show(ui, |ui| {
            ui.set_width(WIDTH);
            ui.set_height(PINNED_HEIGHT);
            let header = ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                ui.spacing_mut().button_padding.x = 6.0;
                ui.weak("Drag to move");
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let closed = icon_button(ui, icons::CLOSE, "Unpin").clicked();
                    shortcuts(ui, context, *page);
                    closed
                })
            });
            contents(ui, context, page);
            !header.inner.inner
        })
    });
    shown.inner.inner
}

/// The buttons that lead from a page to the map, to renaming, to a history and indoors.
fn shortcuts(ui: &mut Ui, context: &mut PanelContext, page: Page) {
    let intent = match page {
        Page::Person(person, _) => context.game.position_of(person).map(|_| Intent::Watch(person)),
        Page::Vehicle(errand) => context.game.street_position(errand).map(Intent::LookAt),
        _ => page.tile(context.world).map(|it| Intent::LookAt(kinstead_render::art::middle(it))),
    };
    context
        .intents
        .extend(intent.filter(|_| icon_button(ui, icons::LOCATE, "Show on the map").clicked()));
    if NameForm::can_name(context.world, page) && icon_button(ui, icons::PENCIL, "Rename").clicked()
    {
        context.emit(Intent::OpenRenameDialog(Some(page)));
    }
    if let Some(building) = page.building(context.world)
        && icon_button(ui, icons::HISTORY, "The history of this building").clicked()
    {
        context.emit(Intent::OpenWindow(Window::History(building)));
    }
    let interior = match page {
        Page::Person(person, _) => context.game.interior_around(person),
        Page::Household(id) => context
            .world
            .households()
            .get(id)
            .and_then(|it| context.world.interior_of(it.members[0])),
        Page::Business(id, _) if context.world.businesses()[id].closed.is_some() => None,
        _ => page.building(context.world).map(|building| Interior { building, dwelling: 0 }),
    };
    let shut = interior.filter(|it| {
        context.world.floor_plan(*it).is_some()
            && context.game.inside.as_ref().is_none_or(|open| open.interior != *it)
    });
    context.intents.extend(
        shut.filter(|_| labelled_button(ui, icons::EYE, "Look inside").clicked())
            .map(Intent::LookInside),
    );
}

fn contents(ui: &mut Ui, context: &mut PanelContext, page: &mut Page) {
    match page {
        Page::Person(person, tab) => person::header(ui, context, *person, tab),
        Page::Business(business, tab) => business::header(ui, context, *business, tab),
        Page::Incident(incident, tab) => incident::header(ui, context, *incident, tab),
        _ => {}
    }
    let site = page
        .tile(context.world)
        .filter(|_| !matches!(page, Page::Incident(..) | Page::District(_)));
    for trouble in site.into_iter().flat_map(|tile| pins::troubles(context.world, tile)) {
        well(ui, |ui| context.prose(ui, &trouble));
    }
    ScrollArea::vertical().id_salt(*page).auto_shrink(false).show(ui, |ui| match *page {
        Page::Incident(incident, ref mut tab) => incident::show_tab(ui, context, incident, tab),
        Page::District(district) => district::show(ui, context, district),
        Page::Person(person, tab) => person::tab(ui, context, person, tab),
        Page::Household(household) => home::household(ui, context, household),
        Page::Building(building) => home::building(ui, context, building),
        Page::Business(business, tab) => business::show_tab(ui, context, business, tab),
        Page::Tile(tile) => tile::show(ui, context, tile),
        Page::Vehicle(errand) => vehicle::show(ui, context, errand),
        Page::Why(seq) => why::show(ui, context, seq),
    });
}
