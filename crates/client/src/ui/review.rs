//! The review of a term.

use egui::{Grid, RichText, Ui, vec2};
use kinstead_sim::civic::Figure;
use kinstead_stories::{AffectedPerson, Link, Prose, TermReview, capitalised, counted, entry_text};

use super::layout::{columns, scrolled};
use super::widgets::{MOST_SHOWN, section, tabs, the_rest};
use super::{PanelContext, theme, town_hall};

const PEOPLE_SHOWN: usize = 30;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, review: &TermReview, tab: &mut usize) {
    ui.label(RichText::new(&review.title).font(theme::display(30.0)).color(theme::LINK));
    context.prose(ui, &review.summary);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 18.0;
        for (place, gauge) in Figure::STANDING.into_iter().enumerate() {
            let values = review.snapshots.each_ref().map(|it| Some(it.town.gauges[place]));
            ui.label(format!("{} {}", capitalised(gauge.label()), change(values)))
                .on_hover_text(town_hall::meaning(gauge));
        }
    });
    tabs(ui, tab, ["The people", "District by district", "Timeline"].into_iter().enumerate());
    scrolled(ui, *tab, |ui| match *tab {
        0 => columns(ui, 2, |columns| {
            for (ui, (verb, people)) in
                columns.iter_mut().zip([("helped", &review.helped), ("hurt", &review.hurt)])
            {
                section(
                    ui,
                    &format!("Your choices {verb} {}", counted(people.len(), "person", "people")),
                );
                people.iter().take(PEOPLE_SHOWN).for_each(|it| affected(ui, context, it));
                if people.len() > PEOPLE_SHOWN {
                    ui.weak(format!("And {} more.", people.len() - PEOPLE_SHOWN));
                }
            }
        }),
        1 => districts(ui, context, review),
        _ => {
            let skipped = review.timeline.len().saturating_sub(MOST_SHOWN);
            review.timeline[skipped..].iter().for_each(|seq| context.dated_entry(ui, *seq));
            the_rest(ui, review.timeline.len());
        }
    });
}

fn affected(
    ui: &mut Ui,
    context: &mut PanelContext,
    AffectedPerson { person, incident, entry, part, times }: &AffectedPerson,
) {
    let world = context.world;
    let again = match *times {
        ..2 => String::new(),
        2 => "twice in all".into(),
        times => format!("{} in all", counted(times, "time", "times")),
    };
    context.person_row(ui, *person, &again);
    let mut told = entry_text(world, *entry, Some(*person));
    told.0
        .extend(Prose::new(" It came of ").incident(world, *incident).text(format!(". {part}")).0);
    context.entry(ui, *entry, &told, &world.log()[*entry].minute.date().to_string());
}

fn districts(ui: &mut Ui, context: &mut PanelContext, review: &TermReview) {
    Grid::new("review").striped(true).spacing(vec2(34.0, 8.0)).show(ui, |ui| {
        for name in ["District", "Trust", "Infrastructure", "Incidents", "Neglected", "Spent"] {
            ui.label(RichText::new(name).font(theme::bold(13.0)).color(theme::FADED_INK));
        }
        ui.end_row();
        for it in &review.districts {
            let name = &context.world.civic().districts()[it.district].name;
            if ui.link(RichText::new(name).font(theme::bold(14.5))).clicked() {
                context.open(Link::District(it.district));
            }
            for cell in [
                change(it.trust),
                change(it.infrastructure),
                it.incidents.to_string(),
                it.neglected.to_string(),
                it.spent.to_string(),
            ] {
                ui.label(cell);
            }
            ui.end_row();
        }
    });
}

fn change([from, to]: [Option<f32>; 2]) -> String {
    let to = to.unwrap_or_default();
    from.map_or(format!("{to:.0}"), |from| format!("{from:.0} to {to:.0}"))
}
