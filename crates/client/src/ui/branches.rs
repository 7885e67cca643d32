//! A what-if: whose lives differ, and one person's two lives side by side.
//!
//! Names here are not links, since a link would lead into only one of the two towns.

use std::collections::BTreeSet;

use egui::{RichText, ScrollArea, Ui, vec2};
use kinstead_session::BranchComparison;
use kinstead_sim::Fork;
use kinstead_stories::{ChangedLife, Closeness, LifeEvent, capitalised, counted, entry_text};

use super::layout::{columns, level, scrolled, well, window_frame};
use super::widgets::{ROW_HEIGHT, face_row, grouped, section};
use super::{PanelContext, PanelState, theme};
use crate::intent::Intent;

const LIST_WIDTH: f32 = 290.0;
const BY_DRIFT: &str =
    "No record leads from that to them. It changed who met whom, and chance did the rest.";

pub(super) fn show(ui: &Ui, context: &mut PanelContext, panels: &mut PanelState) -> bool {
    let Some(fork) = &context.game.story_cache.what_if else { return false };
    let changed = &fork.comparison.changed;
    let is_an_act = matches!(fork.turning_point.fork, Fork::Without(_));
    let title =
        if is_an_act { "What if you hadn't?" } else { "What if they had chosen otherwise?" };
    window_frame(ui, title, 1240.0, context.is_inspecting(), |ui| {
        well(ui, |ui| {
            summary(ui, fork);
            certainty(ui, context, fork);
        });
        ui.horizontal_top(|ui| {
            ui.allocate_ui_with_layout(
                vec2(LIST_WIDTH, ui.available_height()),
                egui::Layout::top_down(egui::Align::Min),
                |ui| {
                    list(ui, fork, &mut panels.window_tab);
                },
            );
            ui.separator();
            ui.vertical(|ui| {
                columns(ui, 2, |sides| {
                    sides
                        .iter_mut()
                        .enumerate()
                        .for_each(|(side, ui)| heading(ui, context, fork, side))
                });
                ui.separator();
                if let Some(change) = changed.get(panels.window_tab) {
                    scrolled(ui, panels.window_tab, |ui| two_lives(ui, fork, change));
                }
            });
        });
    })
}

fn summary(ui: &mut Ui, fork: &BranchComparison) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.label(RichText::new(&fork.turning_point.told).font(theme::bold(15.0)));
    let changed = &fork.comparison.changed;
    let direct = changed.iter().filter(|change| change.direct.is_some()).count();
    let totals = fork.comparison.totals().into_iter();
    let totals = Vec::from_iter(
        totals.map(|(aspect, count)| format!("{} ({})", aspect.label(), grouped(count))),
    );
    let lives = capitalised(&counted(changed.len(), "life differs", "lives differ"));
    let how = match changed.len() - direct {
        0 => "as a recorded consequence".into(),
        drifted => format!("{direct} as a recorded consequence and {drifted} by drift"),
    };
    ui.label(match &totals[..] {
        _ if changed.is_empty() => "Nobody's life is any different, so far.".into(),
        [] => format!("{lives}, {how}, but in nothing that has lasted so far."),
        totals => format!("{lives}, {how}. They differ in {}.", totals.join(", ")),
    });
    if fork.crosses_rules {
        ui.weak(
            "Some of that time was first lived with other content, which makes a difference too.",
        );
    }
    if !fork.refused.is_empty() {
        let later = capitalised(&counted(
            fork.refused.len(),
            "later act of yours was",
            "later acts of yours were",
        ));
        ui.weak(format!("{later} impossible without it."))
            .on_hover_text(fork.refused[..fork.refused.len().min(8)].join("\n"));
    }
}

fn certainty(ui: &mut Ui, context: &mut PanelContext, fork: &BranchComparison) {
    let Some(recurrences) = &fork.recurrences else {
        let hint = "Live up to five years of both ways five times, with other luck, and see which differences come back";
        if ui.button("How sure?").on_hover_text(hint).clicked() {
            context.emit(Intent::HowSure);
        }
        return;
    };
    ui.label(RichText::new(recurrences.summary()).font(theme::bold(14.5)));
    ScrollArea::vertical()
        .id_salt("recurrences")
        .max_height(110.0)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            for it in recurrences.lasting() {
                let [as_it_is, otherwise] = &it.difference.words;
                ui.label(format!(
                    "{} times in {}: {}. {as_it_is}; the other way: {otherwise}.",
                    it.times, recurrences.runs, it.name
                ));
            }
        });
}

fn list(ui: &mut Ui, fork: &BranchComparison, chosen: &mut usize) {
    let changed = &fork.comparison.changed;
    ScrollArea::vertical().id_salt("changed").auto_shrink(false).show_rows(
        ui,
        ROW_HEIGHT,
        changed.len(),
        |ui, seen| {
            for (place, change) in changed.iter().enumerate().skip(seen.start).take(seen.len()) {
                let Some(someone) = fork
                    .worlds
                    .iter()
                    .zip(change.person)
                    .find_map(|(world, it)| Some((world, it?)))
                else {
                    continue;
                };
                let aspects: Vec<_> =
                    change.differences.iter().map(|it| it.aspect.label()).collect();
                let how = match change.closeness {
                    Closeness::Chooser => "chose",
                    Closeness::Concerned | Closeness::Close => "close",
                    Closeness::Stranger if change.direct.is_some() => "direct",
                    Closeness::Stranger => "drift",
                };
                let what =
                    if aspects.is_empty() { "much the same".into() } else { aspects.join(", ") };
                let note = format!("{how}: {what}");
                if face_row(ui, someone, &note, place == *chosen).clicked() {
                    *chosen = place;
                }
            }
        },
    );
}

fn heading(ui: &mut Ui, context: &mut PanelContext, fork: &BranchComparison, side: usize) {
    ui.add(
        egui::Label::new(RichText::new(&fork.turning_point.sides[side]).font(theme::display(18.0)))
            .truncate(),
    );
    level(ui, |ui| {
        if ui
            .button(if side == fork.played { "Stay in this one" } else { "Carry on in this one" })
            .clicked()
        {
            context.emit(Intent::SwitchBranch(side));
        }
    });
}

fn two_lives(ui: &mut Ui, fork: &BranchComparison, change: &ChangedLife) {
    let pair = |ui: &mut Ui, cell: &dyn Fn(&mut Ui, usize)| {
        columns(ui, 2, |sides| sides.iter_mut().zip(0..).for_each(|(ui, side)| cell(ui, side)))
    };
    ui.heading(&change.name);
    ui.weak(match change.direct {
        Some((side, touched)) => {
            format!("It reached them: {}", entry_text(&fork.worlds[side], touched.entry, None))
        }
        None => BY_DRIFT.into(),
    });
    if !change.differences.is_empty() {
        section(ui, "How things stand now");
    }
    for difference in &change.differences {
        pair(ui, &|ui, side| {
            _ = ui.label(RichText::new(&difference.words[side]).font(theme::bold(14.5)))
        });
    }
    let lives = fork.comparison.lives_since_fork(fork.worlds.each_ref(), change);
    let year_of = |line: &LifeEvent| line.minute.date().year;
    for year in lives.iter().flatten().map(year_of).collect::<BTreeSet<_>>() {
        section(ui, &year.to_string());
        pair(ui, &|ui, side| {
            for line in lives[side].iter().filter(|line| year_of(line) == year) {
                let text = line.prose.to_string();
                // What happens in both lives is faded, so that the differences stand out.
                let is_shared = lives[1 - side]
                    .iter()
                    .any(|it| year_of(it) == year && it.prose.to_string() == text);
                ui.colored_label(
                    if is_shared { theme::FADED_INK } else { theme::INK },
                    format!("{:.3}: {text}", line.minute.date().month_name()),
                );
            }
        });
    }
}
