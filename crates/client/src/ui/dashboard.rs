//! The town in figures. Each page is three columns.

mod budget;
mod class;
mod homes;
mod migration;
mod money;
mod people;
mod property;
mod trade;
mod work;

use egui::Ui;
use kinstead_sim::{Minute, MonthlyChanges, TownCount};

use super::layout::window_frame;
use super::plots::{Series, plot};
use super::widgets::tabs;
use super::{PanelContext, PanelState};

type ShowTab = fn(&mut [Ui; 3], &mut PanelContext, &Months);

/// A named line of a plot.
type Figure<'a> = (&'a str, fn(&TownCount) -> f64);
type Change<'a> = (&'a str, fn(MonthlyChanges) -> u32);

pub(super) const BUDGET: usize = PAGES.len() - 1;
const PAGES: [(&str, ShowTab); 10] = [
    ("People", people::show),
    ("Coming and going", migration::show),
    ("Jobs", work::show),
    ("Homes and incomes", homes::show),
    ("For sale and to let", property::show),
    ("Rich and poor", class::show),
    ("Businesses", trade::businesses),
    ("Prices and shortages", trade::markets),
    ("Money", money::show),
    ("Budget", budget::show),
];

/// The town's counts: at its founding, at the end of each month, and now.
struct Months {
    tallies: Vec<TownCount>,
    minutes: Vec<Minute>,
    /// The height of a plot, so that two fill a column.
    height: f32,
}

pub(super) fn show(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) -> bool {
    let world = context.world;
    window_frame(
        ui,
        &format!("{} in figures", world.name()),
        1000.0,
        context.is_inspecting(),
        |ui| {
            tabs(ui, &mut panels.window_tab, PAGES.map(|(name, _)| name).into_iter().enumerate());
            let mut tallies: Vec<TownCount> =
                world.monthly_counts().iter().copied().chain([world.count_now()]).collect();
            // Until a month has ended, the budget is the one that was forecast.
            if let [founding, today] = &mut tallies[..] {
                today.budget = founding.budget;
            }
            let minutes = tallies.iter().map(|tally| tally.minute).collect();
            let months =
                Months { tallies, minutes, height: (ui.available_height() / 2.0 - 32.0).max(80.0) };
            ui.spacing_mut().item_spacing.x = 18.0;
            egui::ScrollArea::vertical().show(ui, |ui| {
                ui.columns_const(|columns| PAGES[panels.window_tab].1(columns, context, &months));
            });
        },
    )
}

impl Months {
    fn now(&self) -> TownCount {
        self.tallies[self.tallies.len() - 1]
    }

    /// Plots some figures of each count.
    fn plot<const N: usize>(&self, ui: &mut Ui, title: &str, lines: [Figure; N]) {
        self.plot_at(
            &self.minutes,
            ui,
            title,
            &lines.map(|(name, of)| (name, move |at: usize| of(&self.tallies[at]))),
        );
    }

    /// Plots figures of trade, which the counts have only once a month has ended.
    fn plot_traded<const N: usize>(&self, ui: &mut Ui, title: &str, lines: [Figure; N]) {
        self.plot_at(
            &self.minutes[1..],
            ui,
            title,
            &lines.map(|(name, of)| (name, move |at: usize| of(&self.tallies[at + 1]))),
        );
    }

    /// Plots the totals of some changes over the twelve months to each count but today's, whose
    /// unfinished month would show as a fall.
    fn plot_yearly<const N: usize>(&self, ui: &mut Ui, title: &str, lines: [Change; N]) {
        let yearly = |of: fn(MonthlyChanges) -> u32| {
            move |at: usize| {
                self.tallies[at.saturating_sub(11)..=at]
                    .iter()
                    .map(|it| f64::from(of(it.changes)))
                    .sum()
            }
        };
        self.plot_at(
            &self.minutes[..self.minutes.len() - 1],
            ui,
            title,
            &lines.map(|(name, of)| (name, yearly(of))),
        );
    }

    fn plot_at<const N: usize>(
        &self,
        minutes: &[Minute],
        ui: &mut Ui,
        title: &str,
        lines: &[(&str, impl Fn(usize) -> f64); N],
    ) {
        let series = lines.each_ref().map(|(name, value)| -> Series { (name, value) });
        plot(ui, title, minutes, self.height, &series);
    }
}
