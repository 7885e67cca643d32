//! The count of one election: by district, by reason, and ballot by ballot.

use egui::{Grid, ProgressBar, RichText, Ui, vec2};
use kinstead_sim::politics::Election;
use kinstead_sim::{Place, Seq};
use kinstead_stories::{Count, counted, describe_ballot, nominee_name};

use super::Desk;
use crate::intent::Intent;
use crate::navigation::{TownHallTab, Window};
use crate::ui::layout::columns;
use crate::ui::widgets::{icon_button_if, section};
use crate::ui::{PanelContext, icons, theme};

/// So many of a district's ballots for one nominee are listed at first, and as many again on asking.
const LISTED: usize = 12;

/// Whose ballots are open, and how many times the player has asked for more.
pub(super) type Opened = Option<(Place, usize)>;

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, desk: &mut Desk, nth: usize) {
    let world = context.world;
    let Some(election) = world.politics().elections.get(nth) else { return };
    let count = desk.count.get_daily(world, nth, || Count::of(world, election));
    ui.horizontal(|ui| {
        let mut turn_to = |ui: &mut Ui, nth: Option<usize>, icon, name| {
            let nth = nth.filter(|it| *it < world.politics().elections.len());
            if let Some(nth) = nth.filter(|_| icon_button_if(ui, true, icon, name).clicked()) {
                context.emit(Intent::OpenWindow(Window::TownHall(TownHallTab::Count(nth))));
            }
        };
        turn_to(ui, nth.checked_sub(1), icons::BACK, "The election before");
        let title = format!("The election of {}", world.log()[election.entry].minute.date().year);
        ui.label(RichText::new(title).font(theme::display(26.0)).color(theme::LINK));
        turn_to(ui, Some(nth + 1), icons::FORWARD, "The election after");
        if world.civic().term().is_some() && ui.button("Review your term").clicked() {
            context.emit(Intent::OpenWindow(Window::Review));
        }
    });
    context.prose(ui, &count.result);
    if election.nominees.len() < 2 {
        return;
    }
    columns(ui, 2, |columns| {
        districts(&mut columns[0], context, election, count, &mut desk.ballots);
        shares(&mut columns[1], context, election);
    });
    ui.separator();
    columns(ui, election.nominees.len(), |columns| {
        for (place, ui) in columns.iter_mut().enumerate() {
            let (nominee, votes) = &election.nominees[place];
            let share = election.share_of(nominee.politician).unwrap_or_default();
            let note = format!("{}, {share:.0}%", counted(*votes as usize, "vote", "votes"));
            match nominee.person {
                Some(person) => _ = context.person_row(ui, person, &note),
                None => {
                    ui.label(RichText::new("You").font(theme::bold(14.5)));
                    ui.label(RichText::new(note).size(12.5).weak());
                }
            }
            match &mut desk.ballots {
                Some((district, pages)) => {
                    ballots(ui, context, election, (*district, place), pages)
                }
                None => {
                    for reason in &count.reasons[place] {
                        section(
                            ui,
                            &format!("{} like this", counted(reason.ballots, "ballot", "ballots")),
                        );
                        ballot(ui, context, reason.example);
                    }
                    let rest = *votes as usize
                        - count.reasons[place].iter().map(|it| it.ballots).sum::<usize>();
                    if rest > 0 {
                        section(ui, &format!("{rest} for other reasons, or for none"));
                    }
                }
            }
        }
    });
}

fn shares(ui: &mut Ui, context: &PanelContext, election: &Election) {
    for (nominee, votes) in &election.nominees {
        let share = election.share_of(nominee.politician).unwrap_or_default();
        let has_won = nominee == election.winner();
        let name = nominee_name(context.world, nominee).capitalised();
        let mark = if has_won { icons::STAR } else { "" };
        ui.label(RichText::new(format!("{name}, {votes} {mark}")).font(theme::bold(if has_won {
            19.0
        } else {
            15.0
        })));
        let colour = if has_won { theme::GREEN } else { theme::FADED_INK };
        ui.add(ProgressBar::new(share / 100.0).fill(colour).desired_height(12.0).corner_radius(3));
    }
}

fn districts(
    ui: &mut Ui,
    context: &mut PanelContext,
    election: &Election,
    count: &Count,
    opened: &mut Opened,
) {
    let world = context.world;
    Grid::new("count").striped(true).spacing(vec2(14.0, 2.0)).show(ui, |ui| {
        let names = election
            .nominees
            .iter()
            .map(|(it, _)| it.person.map_or("You", |it| &world.people()[it].name.given));
        for name in ["Open a district"].into_iter().chain(names) {
            ui.label(RichText::new(name).font(theme::bold(13.0)).color(theme::FADED_INK));
        }
        ui.end_row();
        for (district, votes) in &count.districts {
            let is_open = opened.is_some_and(|(it, _)| it == *district);
            if ui.selectable_label(is_open, world.place_name(*district)).clicked() {
                *opened = (!is_open).then_some((*district, 1));
            }
            for own in votes {
                let text = RichText::new(own.to_string());
                ui.label(if votes.iter().all(|it| it <= own) {
                    text.font(theme::bold(14.5))
                } else {
                    text
                });
            }
            ui.end_row();
        }
    });
}

fn ballots(
    ui: &mut Ui,
    context: &mut PanelContext,
    election: &Election,
    (district, nominee): (Place, usize),
    pages: &mut usize,
) {
    let log = context.world.log();
    let is_wanted =
        |it: &Seq| log[*it].place == Some(district) && log[*it].count == Some(nominee as u16);
    let mut wanted = election.ballots().filter(is_wanted);
    wanted.by_ref().take(LISTED * *pages).for_each(|it| ballot(ui, context, it));
    if wanted.next().is_some() && ui.button("More ballots").clicked() {
        *pages += 1;
    }
}

fn ballot(ui: &mut Ui, context: &mut PanelContext, seq: Seq) {
    context.entry(ui, seq, &describe_ballot(context.world, seq), "");
}
