//! The panels on the smallest screen that the interface is ever given.

use clap::ValueEnum;
use egui::{Order, Pos2, Rect};

use super::{app, harness_of_size};
use crate::app::App;
use crate::intent::{Dialog, Intent};
use crate::settings::SMALLEST_SCREEN;
use crate::views::View;

/// The panels that reach off the screen.
fn overflowing(app: App) -> Vec<Rect> {
    let mut harness = harness_of_size(app, SMALLEST_SCREEN);
    harness.run_steps(3);
    let screen = Rect::from_min_size(Pos2::ZERO, SMALLEST_SCREEN.to_array().into()).expand(1.0);
    harness.ctx.memory(|memory| {
        let panels = memory
            .layer_ids()
            .filter(|layer| memory.areas().is_visible(layer) && layer.order != Order::Background);
        let panels = Vec::from_iter(panels.filter_map(|layer| memory.area_rect(layer.id)));
        assert!(!panels.is_empty());
        panels.into_iter().filter(|panel| !screen.contains_rect(*panel)).collect()
    })
}

#[test]
fn every_view_fits() {
    let misfits = View::value_variants().iter().map(|view| {
        let mut app = app(120);
        view.stage(&mut app);
        (view, overflowing(app))
    });
    let misfits = Vec::from_iter(misfits.filter(|(_, panels)| !panels.is_empty()));
    assert!(misfits.is_empty(), "{misfits:?}");
}

#[test]
fn the_title_and_the_list_of_saves_fit_after_a_crash() {
    for intent in [Intent::Dismiss, Intent::OpenDialog(Dialog::Load)] {
        let mut app = app(10);
        (0..12).for_each(|number| app.handle_intent(Intent::Save(format!("Save {number}"))));
        app.forms.follows_a_crash = true;
        app.show_title();
        app.handle_intent(intent);
        assert_eq!(overflowing(app), []);
    }
}
