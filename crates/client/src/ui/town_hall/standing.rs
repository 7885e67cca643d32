//! The gauges, and their history.

use egui::Ui;
use kinstead_sim::civic::{Figure, GaugeReading};
use kinstead_stories::capitalised;

use crate::ui::PanelContext;
use crate::ui::plots::{Series, plot};
use crate::ui::widgets::{figure, percent, section};

/// What moves a gauge, and what it does in turn.
pub(crate) fn meaning(gauge: Figure) -> &'static str {
    match gauge {
        Figure::Trust => {
            "The districts' trust, by their size and influence, and whatever has befallen the town as a whole. When it is low, tax goes unpaid and stability drains away."
        }
        Figure::Pressure => {
            "It rises each day that an incident is open, and falls in quiet weeks and with inquiries. When it is high, the town is fined and loses legitimacy."
        }
        Figure::Stability => {
            "Distrust, crime, unrest and inquiries wear it down; quiet weeks and upgrades restore it. When it is low, strikes and sabotage are likelier."
        }
        Figure::Legitimacy => {
            "Broken promises, scandals and a watchful regulator cost it, and it comes back slowly. When it is low, repairs drag."
        }
        Figure::Health => {
            "Bad water and closed wards lower it. When it is low, more people fall ill and trust suffers."
        }
        Figure::Crime => {
            "It rises with blackouts and thin police cover. When it is high, more people are robbed and trust suffers."
        }
        Figure::Underfunding => {
            "It wears things out and slows repairs. Patches add to it, and upgrades ease it."
        }
        Figure::ThinStocks => {
            "Shortages are likelier, and harm comes sooner. Neglect adds to it, and quiet weeks ease it."
        }
        Figure::SoleSupplier => {
            "Faults strike twice, and spread beyond their district. Neglect adds to it, and rerouting eases it."
        }
        Figure::SplitAuthority => {
            "Mistakes are likelier, and repairs slower. Neglect adds to it, and inquiries ease it."
        }
        Figure::Inequality => {
            "Poor districts lose trust faster, and rich ones slower. It follows where you spend."
        }
        _ => "Words with no deeds behind them. It makes neglect hurt more, and fades with time.",
    }
}

pub(super) fn show(columns: &mut [Ui], context: &mut PanelContext, height: f32) {
    let [left, middle, right] = columns else { return };
    let civic = context.world.civic();
    let hour = context.world.civic_context();
    let gauge = |ui: &mut Ui, it: Figure| {
        figure(
            ui,
            &capitalised(it.label()),
            format!("{:.0}", civic.read_figure(hour, it)),
            meaning(it),
        )
    };
    section(left, "Standing, out of 100");
    Figure::STANDING.into_iter().for_each(|it| gauge(left, it));
    section(left, "Stressors, out of 100");
    Figure::STRESSORS.into_iter().chain([Figure::Spin]).for_each(|it| gauge(left, it));
    section(left, "What that comes to");
    figure(
        left,
        "Tax that is paid",
        percent(civic.tax_compliance(hour.content)),
        "People withhold some from a town hall that they distrust",
    );
    figure(
        left,
        "Dues a month",
        civic.dues(hour),
        "For each resident whom a service covers, less the share of buildings that are down",
    );
    figure(
        left,
        "Fine a month",
        civic.fine(hour.content),
        "The regulator levies one while its pressure is high",
    );

    let readings: Vec<GaugeReading> = civic.readings().chain([civic.reading(hour)]).collect();
    let minutes = Vec::from_iter(readings.iter().map(|it| it.minute));
    let height = (height / 2.0 - 36.0).max(80.0);
    let history = |ui: &mut Ui, title: &str, gauges: &[usize]| {
        let lines = Vec::from_iter(gauges.iter().map(|place| {
            let readings = &readings;
            (capitalised(Figure::STANDING[*place].label()), move |at: usize| {
                f64::from(readings[at].gauges[*place])
            })
        }));
        plot(
            ui,
            title,
            &minutes,
            height,
            &Vec::from_iter(lines.iter().map(|(name, of)| -> Series { (name, of) })),
        );
    };
    history(middle, "The town's opinion", &[0, 1]);
    history(middle, "The town hall's footing", &[2, 3]);
    history(right, "Life in the streets", &[4, 5]);
    plot(
        right,
        "Budget, in $1,000s",
        &minutes,
        height,
        &[("Treasury", &|at| readings[at].budget.as_dollars() / 1e3)],
    );
}
