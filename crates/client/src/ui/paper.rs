//! One edition of the town's paper.

use egui::{Align2, RichText, Ui, vec2};
use kinstead_sim::World;
use kinstead_stories::{Newspaper, Sentence};

use super::layout::{columns, scrolled, side_by_side};
use super::widgets::{MOST_SHOWN, icon_button_if, section, the_rest};
use super::{PanelContext, icons, theme};
use crate::intent::Intent;
use crate::navigation::Window;

/// The last whole year's, or in the first year that year's so far.
pub(super) fn latest(world: &World) -> Window {
    let years = Newspaper::years(world);
    Window::Paper((years.end() - 1).max(*years.start()))
}

pub(super) fn show(ui: &mut Ui, context: &mut PanelContext, paper: &Newspaper) {
    masthead(ui, context, paper);
    scrolled(ui, paper.year, |ui| {
        if let Some((lead, others)) = paper.headlines.split_first() {
            context.article(ui, &lead.headline, 27.0, &lead.sentences);
            ui.separator();
            side_by_side(ui, others, |ui, it| {
                context.article(ui, &it.headline, 18.0, &it.sentences)
            });
        }
        if !paper.town_hall.is_empty() {
            section(ui, "From the town hall");
            side_by_side(ui, &paper.town_hall, |ui, it| context.paragraph(ui, it));
        }
        context.stories(ui, &paper.features);
        let notices: [(_, Vec<&[Sentence]>); 3] = [
            ("Births", paper.births.chunks(1).collect()),
            ("Weddings", paper.weddings.chunks(1).collect()),
            ("Obituaries", paper.obituaries.iter().map(Vec::as_slice).collect()),
        ];
        columns(ui, notices.len(), |columns| {
            for (ui, (title, notices)) in columns.iter_mut().zip(notices) {
                section(ui, title);
                notices.iter().take(MOST_SHOWN).for_each(|notice| context.paragraph(ui, notice));
                the_rest(ui, notices.len());
                if notices.is_empty() {
                    ui.weak("There have been none.");
                }
            }
        });
    });
}

fn masthead(ui: &mut Ui, context: &mut PanelContext, paper: &Newspaper) {
    let years = Newspaper::years(context.world);
    ui.vertical_centered(|ui| {
        ui.add(egui::Label::new(RichText::new(&paper.name).font(theme::display(34.0))).truncate())
    });
    ui.horizontal(|ui| {
        let mut turn_to = |ui: &mut Ui, year, icon, name| {
            if icon_button_if(ui, years.contains(&year), icon, name).clicked() {
                context.emit(Intent::OpenWindow(Window::Paper(year)));
            }
        };
        turn_to(ui, paper.year - 1, icons::BACK, "The year before");
        let so_far = if paper.year == *years.end() { " so far" } else { "" };
        ui.label(RichText::new(format!("{}{so_far}", paper.year)).font(theme::bold(15.0)));
        turn_to(ui, paper.year + 1, icons::FORWARD, "The year after");
        let right = ui.available_rect_before_wrap().right_center();
        ui.painter().text(
            right,
            Align2::RIGHT_CENTER,
            &paper.figures,
            egui::FontId::proportional(13.5),
            theme::FADED_INK,
        );
    });
    let (rule, _) = ui.allocate_exact_size(vec2(ui.available_width(), 4.0), egui::Sense::hover());
    ui.painter().hline(rule.x_range(), rule.top(), (2.0, theme::INK));
    ui.painter().hline(rule.x_range(), rule.bottom(), (1.0, theme::INK));
}
