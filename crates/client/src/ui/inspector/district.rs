//! A district: what it is like, how well it is served, and what has gone wrong there.

use egui::Ui;
use kinstead_sim::DistrictId;
use kinstead_sim::civic::{Figure, Service};
use kinstead_stories::{IncidentSummary, capitalised};

use super::MOST_LISTED;
use crate::ui::town_hall::{MEASURES, meaning};
use crate::ui::widgets::{figure, percent, section};
use crate::ui::{PanelContext, ticker};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, id: DistrictId) {
    let world = context.world;
    let civic = context.world.civic();
    let district = &civic.districts()[id];
    ui.heading(&district.name);
    ui.weak(format!("A {} district of {}", district.class.label(), world.name()));
    MEASURES.iter().for_each(|(name, of, meaning)| figure(ui, name, of(district), meaning));
    let loss = format!("×{:.2}", -civic.local_trust_change(world.civic_context(), id, -1.0));
    figure(
        ui,
        "A loss of trust counts",
        loss,
        "By its media attention, and by what inequality means for its class",
    );
    section(ui, "Incidents");
    let own =
        civic.found_incidents().rev().filter(|(_, it)| it.district == id).take(MOST_LISTED / 2);
    let own =
        Vec::from_iter(own.map(|(it, _)| {
            IncidentSummary::of(world, context.game.story_cache.story_content(), it)
        }));
    own.iter().for_each(|bulletin| ticker::headline(ui, context, bulletin));
    if own.is_empty() {
        ui.weak("None is known.");
    }
    section(ui, "Residents who have");
    for service in Service::PUBLIC {
        figure(
            ui,
            &capitalised(service.label()),
            percent(civic.cover_in(id, service)),
            "From the nearest provider, as far as it is staffed and known to work",
        );
    }
    section(ui, "Stressors, against the town's");
    for (stressor, times) in Figure::STRESSORS.into_iter().zip(district.exposure) {
        figure(ui, &capitalised(stressor.label()), format!("×{times:.1}"), meaning(stressor));
    }
}
