//! One tile: how it stands for growth, and who is on it.

use egui::Ui;
use kinstead_sim::Tile;
use kinstead_stories::{Prose, road_report};

use super::MOST_LISTED;
use crate::ui::widgets::section;
use crate::ui::{PanelContext, gauges};

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, tile: Tile) {
    let world = context.world;
    gauges::tile(ui, world.land(), tile, road_report(world, tile), |_| {});
    let at_risk = world.land().growth_at(tile).map(|it| world.at_risk(it)).unwrap_or_default();
    if !at_risk.is_empty() {
        section(ui, "Who stands to lose by it");
        at_risk
            .into_iter()
            .take(MOST_LISTED)
            .for_each(|person| _ = context.person_row(ui, person, ""));
    }
    if let Some(building) = world.map().building_at(tile) {
        section(ui, "What stands here");
        context.prose(ui, &Prose::default().building(world, building));
        if world.map().lot(tile).is_none() {
            ui.weak("It is not on zoned land, so it neither gains nor loses levels.");
        }
    }
    if let Some(act) = world.act_on(tile) {
        section(ui, "What you did here");
        context.dated_entry(ui, act);
    }
}
