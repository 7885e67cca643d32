//! The town hall's window: its standing, incidents, districts, services, budget, policies, council, petitions and elections.

pub(super) mod aims;
mod budget;
mod campaign;
mod council;
mod count;
mod districts;
mod forecast;
mod networks;
mod petitions;
mod policies;
mod services;
mod standing;

use std::mem;

use egui::{Align2, Id, Ui, Vec2};
use kinstead_sim::politics::Politician;
use kinstead_sim::{Department, DistrictId, Key, Seq, TreasuryBudget};
use kinstead_stories::{
    Count, Forecast, IncidentSummary, Progress, ServiceReport, ToldRequest, counted,
};

use super::layout::{columns, scrolled, window_frame};
use super::panels::Memo;
use super::widgets::{MOST_SHOWN, section, tabs, warning};
use super::{PanelContext, theme, ticker};
use crate::game::alerts::is_tottering;
use crate::intent::Intent;
use crate::navigation::{TownHallTab, Window};

pub(super) use self::council::settings;
pub(super) use self::districts::MEASURES;
pub(super) use self::forecast::group;
pub(super) use self::standing::meaning;

/// What the player is weighing up, and what has been worked out for it.
#[derive(Default)]
pub(crate) struct Desk {
    /// A lever, and where they are thinking of setting it.
    draft: Option<(budget::Dial, u8)>,
    /// The place of a policy among all, and where it would be for.
    policy: (usize, Option<DistrictId>),
    month_ahead: Memo<(), TreasuryBudget>,
    room_for_bonds: Memo<(), kinstead_sim::Cents>,
    of_draft: Memo<(budget::Dial, u8), Forecast>,
    of_policy: Memo<(usize, Option<DistrictId>), Forecast>,
    report: Memo<Department, ServiceReport>,
    /// The petitions, and the player's promises.
    requests: Memo<(), [Vec<ToldRequest>; 2]>,
    platforms: Memo<(), Vec<(Politician, ToldRequest)>>,
    withdrawals: Memo<(), Vec<Seq>>,
    wanted: Memo<(), Vec<(Key, f32)>>,
    count: Memo<usize, Count>,
    ballots: count::Opened,
    pub(super) progress: Memo<(), Vec<Vec<Progress>>>,
}

const TOTTERING: &str = "Stability is low, and at 5 you are overthrown. Win back trust: mend faults for good, and answer petitions.";

const TABS: [(TownHallTab, &str); 11] = [
    (TownHallTab::Standing, "Standing"),
    (TownHallTab::Incidents, "Incidents"),
    (TownHallTab::Districts, "Districts"),
    (TownHallTab::Service(Department::Schools), "Services"),
    (TownHallTab::Networks, "Networks"),
    (TownHallTab::Budget, "Taxes and funding"),
    (TownHallTab::Policies, "Policies"),
    (TownHallTab::Council, "Council and term"),
    (TownHallTab::Petitions, "Petitions"),
    (TownHallTab::Election, "Election"),
    (TownHallTab::Aims, "Aims"),
];

pub(super) fn show(ui: &Ui, context: &mut PanelContext, desk: &mut Desk, tab: TownHallTab) -> bool {
    let title = format!("The town hall of {}", context.world.name());
    window_frame(ui, &title, 1000.0, context.is_inspecting(), |ui| {
        let mut chosen = tab;
        let is_alike = |it: TownHallTab| mem::discriminant(&it) == mem::discriminant(&tab);
        let shown = TABS
            .into_iter()
            .filter(|(it, _)| *it != TownHallTab::Aims || aims::has_any(context.world));
        tabs(ui, &mut chosen, shown.map(|(it, name)| (if is_alike(it) { tab } else { it }, name)));
        if chosen != tab {
            context.emit(Intent::OpenWindow(Window::TownHall(chosen)));
        }
        if tab == TownHallTab::Standing && is_tottering(context.world) {
            warning(ui, TOTTERING);
        }
        let height = ui.available_height();
        scrolled(ui, tab, |ui| match tab {
            TownHallTab::Standing => {
                columns(ui, 3, |columns| standing::show(columns, context, height))
            }
            TownHallTab::Incidents => columns(ui, 2, |columns| incidents(columns, context)),
            TownHallTab::Districts => districts::show(ui, context),
            TownHallTab::Service(department) => services::show(ui, context, desk, department),
            TownHallTab::Networks => networks::show(ui, context),
            TownHallTab::Budget => columns(ui, 3, |columns| budget::show(columns, context, desk)),
            TownHallTab::Policies => {
                columns(ui, 3, |columns| policies::show(columns, context, desk))
            }
            TownHallTab::Council => columns(ui, 3, |columns| council::show(columns, context)),
            TownHallTab::Petitions => {
                columns(ui, 2, |columns| petitions::show(columns, context, desk))
            }
            TownHallTab::Election => {
                columns(ui, 2, |columns| campaign::show(columns, context, desk))
            }
            TownHallTab::Count(nth) => count::show(ui, context, desk, nth),
            TownHallTab::Aims => aims::show(ui, context, desk),
        });
    })
}

/// A card for each way in which the mayor is about to lose office.
pub(super) fn warn_of_endings(ui: &Ui, context: &PanelContext, at: Vec2) {
    let world = context.world;
    let charter = &context.world.content().civic;
    let looming = world.civic().present_term().into_iter().flat_map(|term| &term.looming);
    let soonest = looming
        .filter_map(|(notice, since)| charter.ending(*notice).map(|it| (it, *since + it.after)))
        .min_by_key(|(_, due)| *due);
    let countdown = soonest.map(|(ending, due)| {
        let is_a_recall = ending.notice == world.content().kinds.mayor_voted_out;
        let label = if is_a_recall { "An early election is called" } else { &ending.label };
        let days = counted(((due - world.now()).years() * 360.0).ceil() as usize, "day", "days");
        format!("{label} in {days}. {}", ending.summary)
    });
    let Some(words) = is_tottering(world).then(|| TOTTERING.into()).or(countdown) else { return };
    egui::Area::new(Id::unique("looming")).anchor(Align2::LEFT_TOP, at).show(ui.ctx(), |ui| {
        theme::card().inner_margin(7).show(ui, |ui| warning(ui, &words));
    });
}

fn incidents(columns: &mut [Ui], context: &mut PanelContext) {
    let all = IncidentSummary::latest(
        context.world,
        context.game.story_cache.story_content(),
        MOST_SHOWN / 3,
    );
    let (open, ended) = all.split_at(context.world.civic().known_open_incidents().count());
    let lists = [
        (
            "Open",
            open,
            "None is known. A fault can stay hidden for days, and longest where people are poor.",
        ),
        ("Ended", ended, "There have been none."),
    ];
    for (ui, (title, bulletins, otherwise)) in columns.iter_mut().zip(lists) {
        section(ui, title);
        ui.spacing_mut().item_spacing.y = 0.0;
        for bulletin in bulletins {
            ui.horizontal(|ui| {
                ui.add_sized(
                    [76.0, 26.0],
                    egui::Label::new(
                        egui::RichText::new(bulletin.since.date().to_string()).small().weak(),
                    ),
                );
                ticker::headline(ui, context, bulletin);
            });
        }
        if bulletins.is_empty() {
            ui.weak(otherwise);
        }
    }
}
