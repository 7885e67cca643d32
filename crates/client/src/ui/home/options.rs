//! One option of a decision, as a card or the window of decisions shows it.

use egui::{Button, RichText, Sense, Ui, vec2};
use kinstead_sim::Place;
use kinstead_stories::{ShutOption, ToldOption};

use crate::intent::Intent;
use crate::navigation::{Page, PersonTab};
use crate::ui::widgets::{icon_button, named};
use crate::ui::{PanelContext, icons, portrait, theme};

const FACE: f32 = 21.0;

/// Returns whether it was chosen.
pub(super) fn open(ui: &mut Ui, context: &mut PanelContext, option: &ToldOption) -> bool {
    let fill = if option.is_leaning { theme::PARCHMENT } else { theme::PAPER };
    let frame =
        egui::Frame::new().fill(fill).stroke((1.0, theme::RULE)).corner_radius(7).inner_margin(6);
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.horizontal_top(|ui| {
            whom_or_where(ui, context, option);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                let name = option.text.to_string();
                let is_chosen = ui.horizontal_wrapped(|ui| {
                    let button = ui.add(
                        Button::new(
                            RichText::new(&name).font(theme::bold(14.5)).color(theme::LINK),
                        )
                        .wrap(),
                    );
                    let (mark, colour) = match option {
                        ToldOption { is_leaning: true, .. } => (icons::STAR, theme::GREEN),
                        ToldOption { is_grudging: true, .. } => (icons::WARNING, theme::LINK),
                        _ => ("", theme::FADED_INK),
                    };
                    let attitude = RichText::new(format!("{mark} {}", option.attitude)).small();
                    ui.add(egui::Label::new(attitude.color(colour)).extend());
                    named(button, &name).clicked()
                });
                let told = [&option.reasons, &option.reception]
                    .into_iter()
                    .flatten()
                    .map(ToString::to_string);
                option
                    .terms
                    .iter()
                    .cloned()
                    .chain(told)
                    .for_each(|line| _ = ui.label(RichText::new(line).size(13.0)));
                is_chosen.inner
            })
            .inner
        })
        .inner
    });
    shown.inner
}

pub(super) fn shut(ui: &mut Ui, option: &ShutOption) {
    ui.horizontal_wrapped(|ui| {
        ui.add_enabled(false, Button::new(option.text.to_string()));
        ui.label(RichText::new(&option.obstacle).size(13.0).color(theme::FADED_INK));
    });
}

fn whom_or_where(ui: &mut Ui, context: &mut PanelContext, option: &ToldOption) {
    let world = context.world;
    if let Some(other) = option.other {
        let (rect, response) = ui.allocate_exact_size(vec2(2.0 * FACE, 2.0 * FACE), Sense::click());
        portrait::paint(ui.painter(), rect.center(), FACE, world, other);
        let about = format!(
            "{}, {}\n{}",
            world.people()[other].name,
            kinstead_stories::lifespan(world, other),
            kinstead_stories::describe_occupation(world, other)
        );
        if response.on_hover_text(about).clicked() {
            context.emit(Intent::OpenPage(Page::Person(other, PersonTab::Life)));
        }
    } else if let Some(Place::Building(building)) = option.place
        && icon_button(ui, icons::LOCATE, "See it on the map").clicked()
    {
        context.emit(Intent::Navigate(crate::navigation::NavigationIntent::CloseWindow));
        context.emit(Intent::OpenPage(Page::Building(building)));
        context.emit(Intent::LookAt(kinstead_render::art::middle(world.map()[building].tile)));
    }
}
