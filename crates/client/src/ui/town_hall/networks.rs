//! What buildings depend on: whom each network covers, who provides it, and how to build more.

use egui::{RichText, Ui};
use kinstead_sim::civic::{Service, Site};
use kinstead_sim::{Place, site_to_tile};
use kinstead_stories::{
    Prose, business_outlook, capitalised, counted, describe_missing_provider, with_article,
};

use crate::intent::Intent;
use crate::layer::Layer;
use crate::navigation::NavigationIntent;
use crate::ui::inspector::MOST_LISTED;
use crate::ui::layout::side_by_side;
use crate::ui::widgets::{grouped, labelled_button, percent};
use crate::ui::{PanelContext, icons, pins, theme};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext) {
    ui.horizontal(|ui| {
        if labelled_button(ui, icons::GRAPH, "Show what depends on what").clicked() {
            context.intents.extend([
                Intent::SetLayer(Some(Layer::Dependencies)),
                Intent::Navigate(NavigationIntent::CloseAll),
            ]);
        }
        ui.weak("Each building is served by the nearest provider, whose staff are residents.");
    });
    ui.separator();
    side_by_side(ui, &Service::PUBLIC, |ui, service| one(ui, context, *service));
}

fn one(ui: &mut Ui, context: &mut PanelContext, service: Service) {
    let world = context.world;
    let civic = context.world.civic();
    let content = context.world.content();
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
        for (id, name) in
            content.businesses.blueprint_names.iter().filter(|(_, name)| provides(name))
        {
            let button = ui.small_button(format!(
                "Build {}",
                with_article(&content.businesses.blueprints[id].label)
            ));
            if button.on_hover_ui(|ui| _ = ui.label(business_outlook(world, id))).clicked() {
                context.intents.extend([
                    Intent::SelectTrade(name.into()),
                    Intent::Navigate(NavigationIntent::CloseAll),
                ]);
            }
        }
    });
    let providers = Vec::from_iter(civic.providers(&content.civic, service).take(MOST_LISTED));
    providers.iter().for_each(|site| provider(ui, context, site));
    if service == Service::Power {
        plants(ui, context);
    }
    if let Some(lack) = describe_missing_provider(world, service) {
        ui.weak(lack);
    }
}

fn provider(ui: &mut Ui, context: &mut PanelContext, site: &Site) {
    let world = context.world;
    let Some(business) = site.business else { return };
    let load = world.civic().network().load_on(site.at);
    let staff = match site.staff {
        0 => "nobody on the staff".into(),
        count => counted(count.into(), "on the staff", "on the staff"),
    };
    context.prose(
        ui,
        &Prose::default()
            .place(world, Place::Business(business))
            .text(format!(", with {staff} for {} people", grouped(load as usize))),
    );
    pins::troubles(world, site_to_tile(site.at))
        .iter()
        .for_each(|trouble| context.prose(ui, trouble));
}

fn plants(ui: &mut Ui, context: &mut PanelContext) {
    let (world, charter) = (context.world, &context.world.content().civic);
    for plant in world.civic().providers(charter, Service::Generation).take(MOST_LISTED) {
        let plant_in = Prose::new("A plant in ").place(world, Place::District(plant.district));
        let crew = world.civic().crew_for(charter, plant).and_then(|it| it.business);
        let crew = Vec::from_iter(crew.into_iter().flat_map(|it| world.workforce().staff(it)));
        let prose = match crew.is_empty() {
            true => plant_in
                .text(" has no staff, and so fails more often. A substation's would run it."),
            false => plant_in
                .text(" is run by ")
                .then(Prose::list(crew.into_iter().map(|it| Prose::default().person(world, it)))),
        };
        context.prose(ui, &prose);
    }
}
