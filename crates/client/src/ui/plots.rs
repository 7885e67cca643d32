//! Lines and bars over the months, and the age pyramid.

use egui::{Color32, Ui};
use egui_plot::{
    AxisHints, Bar, BarChart, HoverPosition, Line, LineStyle, Plot, Points, uniform_grid_spacer,
};
use kinstead_sim::{Cents, Minute, Sex, Span, World};

use super::theme;
use super::widgets::section;

/// The colour of each line, and the length of its dashes. A solid line is one endless dash, because
/// egui mitres the corners of a true one into wedges where it turns sharply.
const LINES: [(Color32, f32); 3] = [(theme::ACCENT, 1e6), (theme::BLUE, 5.0), (theme::GREEN, 2.0)];
const LEGEND_HEIGHT: f32 = 24.0;

/// A line of a plot: its name, and its value at the month with a given index.
pub(super) type Series<'a> = (&'a str, &'a dyn Fn(usize) -> f64);

pub(super) fn plot(ui: &mut Ui, title: &str, months: &[Minute], height: f32, series: &[Series]) {
    section(ui, title);
    legend(ui, series);
    let values = series.iter().flat_map(|(_, value)| (0..months.len()).map(value));
    let level = series[0].1(0);
    let plot =
        over_time(title, height - LEGEND_HEIGHT, months, values.chain([level * 0.9, level + 5.0]));
    let plot = plot.label_formatter(|hovered| match hovered {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name} in {}: {:.0}", position.x.floor(), position.y))
        }
        HoverPosition::Elsewhere { .. } => None,
    });
    plot.show(ui, |plot| {
        for ((name, value), (colour, length)) in series.iter().zip(LINES) {
            // Level dashes that are shorter than a pixel would not be drawn.
            let is_within_a_level_run = |at: usize| {
                (1..months.len() - 1).contains(&at) && [at - 1, at + 1].map(value) == [value(at); 2]
            };
            let points: Vec<[f64; 2]> = months
                .iter()
                .enumerate()
                .filter(|(at, _)| !is_within_a_level_run(*at))
                .map(|(at, it)| [it.year_with_fraction(), value(at)])
                .collect();
            // On the first day a line has no length yet.
            if let Some(today) = points.last().filter(|_| months.len() <= 2) {
                plot.points(Points::new(*name, vec![*today]).color(colour).radius(4.0));
            }
            plot.line(
                Line::new(*name, points)
                    .color(colour)
                    .style(LineStyle::Dashed { length })
                    .width(2.0),
            );
        }
    });
}

/// A bar for each month, up for a profit and down for a loss.
pub(super) fn profit_and_loss(ui: &mut Ui, months: &[Minute], profits: &[Cents]) {
    section(ui, "Profit and loss, in dollars a month");
    let dollars = profits.iter().map(|profit| profit.as_dollars());
    let plot = over_time("profit and loss", 130.0, months, dollars.chain([0.0, 100.0]));
    plot.label_formatter(|_| None).show(ui, |plot| {
        let bars = months.iter().zip(profits).map(|(ended, profit)| {
            let month = (*ended - Span::DAY).date();
            Bar::new(ended.year_with_fraction() - 1.0 / 24.0, profit.as_dollars())
                .width(1.0 / 16.0)
                .fill(if *profit < Cents::ZERO { theme::ACCENT } else { theme::GREEN })
                .stroke(egui::Stroke::NONE)
                .name(format!("{} {}: {profit}", month.month_name(), month.year))
        });
        plot.bar_chart(
            BarChart::new("Profit", bars.collect())
                .element_formatter(Box::new(|bar, _| bar.name.clone())),
        );
    });
}

/// Axes that take in some months and values, each marked at a few round numbers.
fn over_time<'a>(
    name: &str,
    height: f32,
    months: &[Minute],
    values: impl Iterator<Item = f64>,
) -> Plot<'a> {
    let round_step = |range: f64| {
        let steps =
            (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps.into_iter().find(|step| range / step < 4.0).unwrap_or(range);
        uniform_grid_spacer(move |_| [step; 3])
    };
    let first = months[0].year_with_fraction();
    let (low, high) =
        values.fold((f64::MAX, f64::MIN), |(low, high), value| (value.min(low), value.max(high)));
    still(name, height)
        .include_x(first)
        .include_x(first + 1.0)
        .include_y(low)
        .include_y(high)
        .x_grid_spacer(round_step(months[months.len() - 1].year_with_fraction() - first))
        .y_grid_spacer(round_step(high - low))
        .custom_x_axes(vec![AxisHints::new_x().label_spacing(10.0..=20.0)])
        .custom_y_axes(vec![AxisHints::new_y().label_spacing(5.0..=10.0).min_thickness(28.0)])
}

fn legend(ui: &mut Ui, series: &[Series]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        for ((name, _), (colour, length)) in series.iter().zip(LINES) {
            let (swatch, _) = ui.allocate_exact_size(egui::vec2(20.0, 14.0), egui::Sense::hover());
            let stroke = egui::Stroke::new(2.0, colour);
            ui.painter().extend(egui::Shape::dashed_line(
                &[swatch.left_center(), swatch.right_center()],
                stroke,
                length,
                3.0,
            ));
            ui.small(*name);
        }
    });
}

pub(super) fn pyramid(ui: &mut Ui, world: &World, height: f32) {
    let mut counts = [[0_u32; 21]; 2];
    for person in world.households().residents().map(|id| &world.people()[id]) {
        counts[person.sex as usize][(person.age(world.now()) as usize / 5).min(20)] += 1;
    }
    let plot = still("pyramid", height)
        .center_x_axis(true)
        .show_axes([false, true])
        .y_grid_spacer(uniform_grid_spacer(|_| [20.0, 20.0, 100.0]));
    plot.label_formatter(|_| None).show(ui, |plot| {
        for (sex, name, side, colour) in
            [(Sex::Male, "men", -1.0, theme::BLUE), (Sex::Female, "women", 1.0, theme::ACCENT)]
        {
            let bars = (0..).zip(counts[sex as usize]).map(|(band, count)| {
                let meaning = format!("{count} {name} aged {} to {}", band * 5, band * 5 + 4);
                Bar::new(f64::from(band) * 5.0 + 2.5, side * f64::from(count))
                    .width(4.2)
                    .name(meaning)
                    .fill(colour)
            });
            plot.bar_chart(
                BarChart::new(name, bars.collect())
                    .horizontal()
                    .element_formatter(Box::new(|bar, _| bar.name.clone())),
            );
        }
    });
}

/// A plot to read, not to pan or zoom.
fn still<'a>(name: &str, height: f32) -> Plot<'a> {
    let plot = Plot::new(name)
        .height(height)
        .y_axis_min_width(28.0)
        .show_crosshair(false)
        .grid_color(theme::RULE);
    plot.grid_spacing(20.0..=60.0)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
}
