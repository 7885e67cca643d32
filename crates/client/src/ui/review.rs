//! The review of a term.

use egui::{CollapsingHeader, Grid, RichText, Ui, vec2};
use kinstead_sim::civic::Figure;
use kinstead_stories::{AffectedPerson, Link, Prose, TermReview, capitalised, counted, entry_text};

use super::layout::{columns, scrolled};
use super::widgets::{MOST_SHOWN, section, tabs, the_rest};
use super::{PanelContext, theme, town_hall};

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
    if let Some((aims, needed)) = &review.aims {
        ui.scope(|ui| {
            ui.set_max_width(520.0);
            town_hall::aims::scenario(ui, aims, *needed);
        });
    }
    tabs(
        ui,
        tab,
        ["The people", "Taxes and policies", "District by district", "Timeline"]
            .into_iter()
            .enumerate(),
    );
    scrolled(ui, *tab, |ui| match *tab {
        0 => columns(ui, 2, |columns| {
            for (ui, (verb, people)) in
                columns.iter_mut().zip([("helped", &review.helped), ("hurt", &review.hurt)])
            {
                let headcount = counted(AffectedPerson::headcount(people), "person", "people");
                section(ui, &format!("Your choices {verb} {headcount}"));
                for (heading, lot) in AffectedPerson::grouped(people) {
                    let colour = if verb == "hurt" { theme::LINK } else { theme::GREEN };
                    let heading = RichText::new(heading).font(theme::bold(15.0)).color(colour);
                    let is_the_only = lot.len() == people.len();
                    CollapsingHeader::new(heading)
                        .id_salt((verb, &lot[0].what))
                        .default_open(is_the_only)
                        .show(ui, |ui| {
                            lot.iter().take(MOST_SHOWN).for_each(|it| affected(ui, context, it));
                            the_rest(ui, lot.len());
                        });
                }
            }
        }),
        1 => {
            for (act, groups) in &review.measures {
                context.dated_entry(ui, *act);
                groups.iter().for_each(|it| town_hall::group(ui, context, it));
                ui.separator();
            }
            if review.measures.is_empty() {
                ui.weak("No tax, funding or policy of yours stands.");
            }
        }
        2 => districts(ui, context, review),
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
    AffectedPerson { person, incident, entry, part, times, .. }: &AffectedPerson,
) {
    let world = context.world;
    let again = match *times {
        ..2 => String::new(),
        2 => "twice in all".into(),
        times => format!("{} in all", counted(times, "time", "times")),
    };
    context.person_row(ui, *person, &again);
    let mut told = entry_text(world, *entry, Some(*person));
    if let Some(incident) = incident {
        told = told.then(Prose::new(" It came of ").incident(world, *incident).text("."));
    }
    let told = told.text(format!(" {part}").trim_end());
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
