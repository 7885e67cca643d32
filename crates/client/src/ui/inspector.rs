//! The inspector's frame: back and forward, pinning, and which page goes inside.

mod business;
pub(super) mod day;
mod district;
mod home;
mod incident;
mod money;
mod person;
mod skills;
mod tile;
mod vehicle;
mod why;
mod work;

use egui::{Align, Align2, Layout, ScrollArea, Ui, vec2};
use kinstead_sim::Interior;

use super::layout::{anchored, well};
use super::widgets::{icon_button, icon_button_if, labelled_button};
use super::{NameForm, Panels, Viewer, icons, pins, theme};
use crate::intent::{Desk, Intent, Leaf, Page, Tab, Window};

pub(super) const WIDTH: f32 = 340.0;
/// A list of people, businesses or entries is cut short at this many.
pub(super) const MOST_LISTED: usize = 20;
const PINNED_HEIGHT: f32 = 420.0;

pub(super) fn show(ui: &Ui, viewer: &mut Viewer, panels: &mut Panels) {
    let mut place = 0.0;
    panels.pinned.retain_mut(|page| {
        place += 1.0;
        pinned(ui, viewer, page, place)
    });
    let Some(page) = panels.page() else { return };
    let height = ui.ctx().content_rect().height() - theme::TOP - theme::MARGIN - 26.0;
    anchored(ui, "inspector", Align2::RIGHT_TOP, vec2(-theme::MARGIN, theme::TOP), |ui| {
        ui.set_width(WIDTH);
        ui.set_height(height);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 6.0;
            if icon_button_if(ui, panels.can_go_back(), icons::BACK, "Back").clicked() {
                panels.go_back();
            }
            if icon_button_if(ui, panels.can_go_forward(), icons::FORWARD, "Forward").clicked() {
                panels.go_forward();
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let closed = icon_button(ui, icons::CLOSE, "Close").clicked();
                let pinned =
                    icon_button(ui, icons::PIN, "Keep this open in a window of its own").clicked();
                panels.pinned.extend((pinned && !panels.pinned.contains(&page)).then_some(page));
                if closed || pinned {
                    panels.close_inspector();
                }
                shortcuts(ui, viewer, page);
            });
        });
        if let Some(page) = panels.page_mut() {
            contents(ui, viewer, page);
        }
    });
}

/// A movable window. Returns whether it stays open.
fn pinned(ui: &Ui, viewer: &mut Viewer, page: &mut Page, place: f32) -> bool {
    // A window keeps its position when its tab changes.
    let subject = match *page {
        Page::Person(person, _) => Page::Person(person, Tab::Life),
        Page::Business(business, _) => Page::Business(business, Desk::Books),
        Page::Incident(incident, _) => Page::Incident(incident, Leaf::Story),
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
                    shortcuts(ui, viewer, *page);
                    closed
                })
            });
            contents(ui, viewer, page);
            !header.inner.inner
        })
    });
    shown.inner.inner
}

/// The buttons that lead from a page to the map, to renaming, to a history and indoors.
fn shortcuts(ui: &mut Ui, viewer: &mut Viewer, page: Page) {
    let intent = match page {
        Page::Person(person, _) => viewer.game.position_of(person).map(|_| Intent::Watch(person)),
        Page::Vehicle(errand) => viewer.game.on_the_street(errand).map(Intent::LookAt),
        _ => page.tile(viewer.world).map(|it| Intent::LookAt(crate::art::middle(it))),
    };
    viewer
        .intents
        .extend(intent.filter(|_| icon_button(ui, icons::LOCATE, "Show on the map").clicked()));
    if NameForm::can_name(viewer.world, page) && icon_button(ui, icons::PENCIL, "Rename").clicked()
    {
        viewer.ask(Intent::AskNames(Some(page)));
    }
    if let Some(building) = page.building(viewer.world)
        && icon_button(ui, icons::HISTORY, "The history of this building").clicked()
    {
        viewer.ask(Intent::Show(Window::History(building)));
    }
    let interior = match page {
        Page::Person(person, _) => viewer.game.interior_around(person),
        Page::Household(id) => {
            viewer.world.households().get(id).and_then(|it| viewer.world.interior_of(it.members[0]))
        }
        Page::Business(id, _) if viewer.world.businesses()[id].closed.is_some() => None,
        _ => page.building(viewer.world).map(|building| Interior { building, dwelling: 0 }),
    };
    let shut = interior.filter(|it| {
        viewer.world.plan(*it).is_some()
            && viewer.game.inside.as_ref().is_none_or(|open| open.interior != *it)
    });
    viewer.intents.extend(
        shut.filter(|_| labelled_button(ui, icons::EYE, "Look inside").clicked())
            .map(Intent::LookInside),
    );
}

fn contents(ui: &mut Ui, viewer: &mut Viewer, page: &mut Page) {
    match page {
        Page::Person(person, tab) => person::header(ui, viewer, *person, tab),
        Page::Business(business, desk) => business::header(ui, viewer, *business, desk),
        Page::Incident(incident, leaf) => incident::header(ui, viewer, *incident, leaf),
        _ => {}
    }
    let site =
        page.tile(viewer.world).filter(|_| !matches!(page, Page::Incident(..) | Page::District(_)));
    for trouble in site.into_iter().flat_map(|tile| pins::troubles(viewer.world, tile)) {
        well(ui, |ui| viewer.prose(ui, &trouble));
    }
    ScrollArea::vertical().id_salt(*page).auto_shrink(false).show(ui, |ui| match *page {
        Page::Incident(incident, ref mut leaf) => incident::leaf(ui, viewer, incident, leaf),
        Page::District(district) => district::show(ui, viewer, district),
        Page::Person(person, tab) => person::tab(ui, viewer, person, tab),
        Page::Household(household) => home::household(ui, viewer, household),
        Page::Building(building) => home::building(ui, viewer, building),
        Page::Business(business, desk) => business::desk(ui, viewer, business, desk),
        Page::Tile(tile) => tile::show(ui, viewer, tile),
        Page::Vehicle(errand) => vehicle::show(ui, viewer, errand),
        Page::Why(seq) => why::show(ui, viewer, seq),
    });
}
