//! Each public service: whom it covers, who provides it, and how to build more.

use egui::{RichText, Ui};
use kinstead_sim::civic::{Service, Site};
use kinstead_sim::{Place, tile_of};
use kinstead_stories::{Prose, capitalised, counted, lack_of_provider, outlook, with_article};

use crate::intent::Intent;
use crate::layer::Layer;
use crate::ui::inspector::MOST_LISTED;
use crate::ui::layout::side_by_side;
use crate::ui::widgets::{grouped, labelled_button, percent};
use crate::ui::{Viewer, icons, pins, theme};

pub(super) fn show(ui: &mut Ui, viewer: &mut Viewer) {
    ui.horizontal(|ui| {
        if labelled_button(ui, icons::GRAPH, "Show what depends on what").clicked() {
            viewer.intents.extend([Intent::Lay(Some(Layer::Dependencies)), Intent::CloseWindow]);
        }
        ui.weak("Each building is served by the nearest provider, whose staff are residents.");
    });
    ui.separator();
    side_by_side(ui, &Service::PUBLIC, |ui, service| one(ui, viewer, *service));
}

fn one(ui: &mut Ui, viewer: &mut Viewer, service: Service) {
    let (world, civic, content) = (viewer.world, viewer.world.civic(), viewer.world.content());
    let cover = format!("{}: {}", capitalised(service.label()), percent(civic.cover(service)));
    let provides = |name: &str| {
        content
            .civic
            .site_for(name)
            .is_some_and(|it| content.civic.sites[it].provides == Some(service))
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(cover).font(theme::display(17.0)))
            .on_hover_text("The share of residents whom it is known to cover");
        for (id, name) in content.trades.names.iter().filter(|(_, name)| provides(name)) {
            let button =
                ui.small_button(format!("Build {}", with_article(&content.trades.all[id].label)));
            if button.on_hover_ui(|ui| _ = ui.label(outlook(world, id))).clicked() {
                viewer.intents.extend([Intent::TakeTrade(name.into()), Intent::CloseWindow]);
            }
        }
    });
    let providers = Vec::from_iter(civic.providers(&content.civic, service).take(MOST_LISTED));
    providers.iter().for_each(|site| provider(ui, viewer, site));
    if let Some(lack) = lack_of_provider(world, service) {
        ui.weak(lack);
    }
}

fn provider(ui: &mut Ui, viewer: &mut Viewer, site: &Site) {
    let (world, Some(business)) = (viewer.world, site.business) else { return };
    let load = world.civic().network().load_on(site.at);
    let staff = match site.staff {
        0 => "nobody on the staff".into(),
        count => counted(count.into(), "on the staff", "on the staff"),
    };
    viewer.prose(
        ui,
        &Prose::default()
            .place(world, Place::Business(business))
            .text(format!(", with {staff} for {} people", grouped(load as usize))),
    );
    pins::troubles(world, tile_of(site.at)).iter().for_each(|trouble| viewer.prose(ui, trouble));
}
