//! A dwelling as something to own: whose it is, what it would fetch, and why.

use egui::Ui;
use kinstead_sim::{BuildingId, DwellingId};
use kinstead_stories::{describe_dwelling, describe_ownership, influences_on};

use crate::intent::Intent;
use crate::navigation::{Matter, Window};
use crate::ui::widgets::{figure, labelled_button, section};
use crate::ui::{PanelContext, icons};

pub(super) fn dwelling(ui: &mut Ui, context: &mut PanelContext, dwelling: DwellingId) {
    let world = context.world;
    context.prose(ui, &describe_ownership(world, dwelling));
    figure(
        ui,
        &describe_dwelling(world, dwelling),
        world.price_of(dwelling),
        "What it would fetch. Prices move as rents do, but further",
    );
    figure(
        ui,
        "It would let for",
        format!("{} a month", world.rent_of(dwelling)),
        "By its size and kind, and what people would offer to live there",
    );
    if let Some(mortgage) = world.mortgage_on(dwelling) {
        figure(
            ui,
            "Owed to the bank",
            mortgage.owed,
            &format!("The mortgage takes {} a month", mortgage.due()),
        );
    }
    let own = context.game.home.as_ref().and_then(|it| world.households().id_of(it.person));
    let is_anothers = world.dwellings().occupant(dwelling).is_some_and(|it| Some(it) != own);
    if context.game.home.is_some()
        && world.asking_price(dwelling).is_some()
        && labelled_button(ui, icons::TAG, if is_anothers { "Buy it, to let" } else { "Buy it" })
            .clicked()
    {
        context.emit(Intent::OpenWindow(Window::Decide(Matter::Dwelling(dwelling.building))));
    }
}

pub(super) fn influences(ui: &mut Ui, context: &mut PanelContext, home: BuildingId) {
    let influences = influences_on(context.world, home);
    if !influences.is_empty() && context.world.map()[home].dwellings() > 0 {
        section(ui, "What moves its rent and price");
        for (name, share, meaning) in influences {
            figure(ui, name, format!("{:+.0}%", 100.0 * share), meaning);
        }
        if let Some(step) = context.world.home_market().valuation(home).and_then(|it| it.entry) {
            context.dated_entry(ui, step);
        }
    }
}
