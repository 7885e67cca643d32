//! Lines over the months, and the age pyramid.

use egui::{Color32, Ui};
use egui_plot::{
    AxisHints, Bar, BarChart, HoverPosition, Line, LineStyle, Plot, uniform_grid_spacer,
};
use kinstead_sim::{Sex, Tally, World};

use super::theme;
use super::widgets::section;

/// The colour of each line, and the length of its dashes. A solid line is one endless dash, because
/// egui mitres the corners of a true one into wedges where it turns sharply.
const LINES: [(Color32, f32); 2] = [(theme::ACCENT, 1e6), (theme::BLUE, 5.0)];
const LEGEND_HEIGHT: f32 = 24.0;

/// A line of a plot: its name, and its value at the month with a given index.
type Series<'a> = (&'a str, &'a dyn Fn(usize) -> f64);

pub(super) fn plot(ui: &mut Ui, title: &str, months: &[Tally], height: f32, series: &[Series]) {
    section(ui, title);
    let first = months[0].minute.year_with_fraction();
    legend(ui, series);
    let level = series[0].1(0);
    let plot = still(title, height - LEGEND_HEIGHT)
        .include_x(first)
        .include_x(first + 2.0)
        .include_y(level * 0.9)
        .include_y(level + 5.0);
    let years = months.len() as f64 / 12.0;
    let step = [1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0]
        .into_iter()
        .find(|step| years / step < 3.5)
        .unwrap_or(500.0);
    let plot = plot.x_grid_spacer(uniform_grid_spacer(move |_| [step; 3]));
    let plot = plot.custom_x_axes(vec![AxisHints::new_x().label_spacing(10.0..=20.0)]);
    let plot = plot.label_formatter(|hovered| match hovered {
        HoverPosition::NearDataPoint { plot_name, position, .. } => {
            Some(format!("{plot_name} in {}: {:.0}", position.x.floor(), position.y))
        }
        HoverPosition::Elsewhere { .. } => None,
    });
    plot.show(ui, |plot| {
        for ((name, value), (colour, length)) in series.iter().zip(LINES) {
            let points: Vec<[f64; 2]> = months
                .iter()
                .enumerate()
                .map(|(at, it)| [it.minute.year_with_fraction(), value(at)])
                .collect();
            plot.line(
                Line::new(*name, points)
                    .color(colour)
                    .style(LineStyle::Dashed { length })
                    .width(2.0),
            );
        }
    });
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
