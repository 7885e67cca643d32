//! Random clicks, drags and keys, begun from every screen. `MONKEY_STEPS` gives it longer.

use clap::ValueEnum;
use egui::{Event, Key, Modifiers, PointerButton, Pos2, vec2};
use egui_kittest::Harness;
use egui_kittest::kittest::NodeT;
use kinstead_sim::{Dice, Past, Span, TownSetup};

use crate::app::{App, test_app};
use crate::intent::{BoardIntent, Intent};
use crate::views::View;

const SCREEN: glam::Vec2 = crate::settings::SMALLEST_SCREEN;
const TYPED: [&str; 6] = ["a", "7", " ", "-1", "João <b>", "99999999999999999999"];

/// Changes or drops an intent, so that the test writes no files and waits for nothing long.
fn made_safe(intent: Intent) -> Option<Intent> {
    Some(match intent {
        Intent::Export(..) | Intent::Board(BoardIntent::Export(_)) | Intent::StartScenario(_) => {
            return None;
        }
        Intent::FoundTown(it) => {
            Intent::FoundTown(TownSetup { people: it.people.min(60), past: Past::Pool, ..it })
        }
        Intent::Skip(span) => Intent::Skip(span.min(Span::MONTH)),
        other => other,
    })
}

fn harness(app: App) -> Harness<'static, App> {
    let frame = |ui: &mut egui::Ui, app: &mut App| {
        if ui.ctx().cumulative_pass_nr() == 0 {
            return crate::ui::theme::install(ui.ctx());
        }
        app.update(0.04, SCREEN);
        app.show_interface(ui)
            .into_iter()
            .filter_map(made_safe)
            .for_each(|intent| app.handle_intent(intent));
        app.overlay();
    };
    let mut harness = Harness::builder()
        .with_size(SCREEN.to_array())
        .with_max_steps(8)
        .build_ui_state(frame, app);
    harness.run_steps(3);
    harness
}

fn send_random_input(harness: &mut Harness<App>, dice: &mut Dice) {
    let anywhere = Pos2::new(dice.between(0.0, SCREEN.x), dice.between(0.0, SCREEN.y));
    let widgets =
        harness.root().children_recursive().filter_map(|it| it.accesskit_node().bounding_box());
    let middles = Vec::from_iter(
        widgets.map(|it| Pos2::new(it.x0.midpoint(it.x1) as f32, it.y0.midpoint(it.y1) as f32)),
    );
    let at = if middles.is_empty() || dice.chance(0.25) { anywhere } else { *dice.pick(&middles) };
    let modifiers = *dice.pick(&[
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::SHIFT,
        Modifiers::COMMAND,
    ]);
    let button = if dice.chance(0.1) { PointerButton::Secondary } else { PointerButton::Primary };
    let press =
        |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    let dragged_to = at + vec2(dice.between(-150.0, 150.0), dice.between(-150.0, 150.0));
    let events = match dice.below(10) {
        0..6 => vec![Event::PointerMoved(at), press(at, true), press(at, false)],
        6 => vec![
            Event::PointerMoved(at),
            press(at, true),
            Event::PointerMoved(dragged_to),
            press(dragged_to, false),
        ],
        7 => vec![Event::Text((*dice.pick(&TYPED)).into())],
        _ => {
            let key = *dice.pick(&Key::ALL[..80]);
            [true, false]
                .map(|pressed| Event::Key {
                    key,
                    physical_key: None,
                    pressed,
                    repeat: false,
                    modifiers,
                })
                .into()
        }
    };
    for event in events {
        harness.input_mut().events.push(event);
        harness.step();
    }
}

#[test]
fn no_meddling_with_the_first_half_of_the_screens_breaks_the_game_or_the_town() {
    meddle_with(View::value_variants().iter().step_by(2));
}

#[test]
fn no_meddling_with_the_other_half_does_either() {
    meddle_with(View::value_variants().iter().skip(1).step_by(2));
}

/// Shows each screen, in a village and on bare land, and sends it random input.
fn meddle_with<'a>(views: impl Iterator<Item = &'a View>) {
    let steps = std::env::var("MONKEY_STEPS").map_or(25, |it| it.parse().unwrap());
    for (view, people) in views.flat_map(|view| [(view, 120), (view, 0)]) {
        let mut app = test_app(people);
        view.stage(&mut app);
        let landmark = match view {
            View::Title => "Kinstead",
            View::NewTown => "Begin",
            View::Classic | View::Lessons | View::Share => "Next month",
            _ if app.game.taxi.is_some() => "Map of the route",
            _ => "Search",
        };
        let mut harness = harness(app);
        assert!(
            egui_kittest::kittest::Queryable::query_all_by_label(&harness, landmark)
                .next()
                .is_some(),
            "{view:?}"
        );

        println!("{view:?}, with {people} people");
        let mut dice = Dice::new(kinstead_sim::Key(*view as u64).with(steps));
        (0..if people > 0 { steps } else { steps / 3 })
            .for_each(|_| send_random_input(&mut harness, &mut dice));
        let accounts = harness.state().game.world().ledger().accounts();
        assert_eq!(accounts.map(|(_, sum)| sum.0).sum::<i64>(), 0, "{view:?}");
    }
}
