//! The panels, pressed by their labels with no GPU.

mod keys;
mod layering;
mod monkey;
mod small_screens;

use egui::Key;
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use kinstead_sim::Tile;

use crate::app::{App, test_app as app};
use crate::intent::{BoardIntent, Dialog, Intent};
use crate::navigation::{Page, PersonTab, Window};
use crate::tools::{Stroke, Tool};
use crate::views::View;

fn harness(app: App) -> Harness<'static, App> {
    harness_of_size(app, glam::Vec2::new(1280.0, 720.0))
}

fn harness_of_size(app: App, screen: glam::Vec2) -> Harness<'static, App> {
    let frame = move |ui: &mut egui::Ui, app: &mut App| {
        // Fonts arrive a frame after they are installed.
        if ui.ctx().cumulative_pass_nr() == 0 {
            return crate::ui::theme::install(ui.ctx());
        }
        app.update(0.02, screen);
        app.show_interface(ui).into_iter().for_each(|intent| app.handle_intent(intent));
        app.wait_for_tasks();
    };
    let mut harness = Harness::builder()
        .with_size(screen.to_array())
        .with_max_steps(8)
        .build_ui_state(frame, app);
    harness.run_steps(3);
    harness
}

/// Handles an intent, and waits for any work that it starts.
fn act(app: &mut App, intent: Intent) {
    app.handle_intent(intent);
    app.wait_for_tasks();
}

fn press(harness: &mut Harness<App>, label: &str) {
    harness.get_all_by_label(label).next_back().unwrap().click();
    harness.run_steps(3);
}

#[test]
fn a_key_is_rebound_in_the_settings_and_then_does_the_job_in_place_of_the_old_one() {
    let mut harness = harness(app(10));
    let strike = |harness: &mut Harness<App>, key| {
        harness.key_press(key);
        harness.run_steps(3);
        harness.state().dialog
    };
    assert_eq!(strike(&mut harness, Key::F1), Some(Dialog::Settings));
    harness.get_by_label("Key for: The taxi, C").click_accesskit();
    harness.run_steps(3);
    assert_eq!(
        [Key::K, Key::Escape].map(|it| strike(&mut harness, it)),
        [Some(Dialog::Settings), None]
    );
    assert_eq!([Key::C, Key::K].map(|it| strike(&mut harness, it)), [None, Some(Dialog::Taxi)]);
}

#[test]
fn the_key_that_opens_a_sheet_closes_it_and_another_changes_it() {
    let mut harness = harness(app(10));
    let shown = [Key::T, Key::B, Key::B].map(|key| {
        harness.key_press(key);
        harness.run_steps(3);
        harness.state().game.navigation.window()
    });
    assert_eq!(shown, [Some(Window::Dashboard), Some(Window::Budget), None]);
}

#[test]
fn a_practice_shift_is_never_saved_and_leaves_the_town_as_it_was() {
    let mut app = app(300);
    app.handle_intent(Intent::SetSpeed(kinstead_session::Speed::Paused));
    let before = app.game.world().hash();
    let mut harness = harness(app);
    press(&mut harness, "Taxi");
    press(&mut harness, "Practise");
    (0..800).for_each(|_| harness.state_mut().update(0.25, glam::Vec2::ONE));
    assert_ne!(harness.state().game.world().hash(), before);

    harness.state_mut().handle_intent(Intent::Title);
    harness.state_mut().wait_for_tasks();
    let app = harness.state();
    let saves = &harness.state().forms.saves;
    assert!(app.game.taxi.is_none() && app.game.world().hash() == before);
    assert!(
        saves.len() == 1 && saves[0].summary.as_ref().unwrap().minute == app.game.world().now()
    );
}

#[test]
fn an_autosave_that_is_replaced_as_it_is_loaded_is_written_again() {
    let mut app = app(10);
    for _ in 0..4 {
        app.game.advance_at_once(kinstead_sim::Span::DAY);
        app.game.autosaver.request();
        app.update(0.0, glam::Vec2::ONE);
        act(&mut app, Intent::Save("wait for the autosave".into()));
    }
    app.game.advance_at_once(kinstead_sim::Span::DAY);
    let autosaves = |app: &mut App| {
        act(app, Intent::OpenDialog(Dialog::Load));
        let listed = app.forms.saves.iter().filter(|it| it.name.contains("), autosave"));
        Vec::from_iter(listed.map(|it| (it.summary.as_ref().unwrap().minute, it.name.clone())))
    };
    let (minute, oldest) = autosaves(&mut app).into_iter().min().unwrap();
    act(&mut app, Intent::Load(oldest));
    assert_eq!(app.game.world().now(), minute);
    act(&mut app, Intent::Title);
    assert!(autosaves(&mut app).iter().any(|(stored, _)| *stored == minute));
}

#[test]
fn a_skip_that_is_cancelled_is_autosaved() {
    let mut app = app(10);
    act(&mut app, Intent::Skip(kinstead_sim::Span::YEAR * 500));
    act(&mut app, Intent::CancelSkip);
    assert!(!app.game.autosaver.has_stored());
    app.update(0.0, glam::Vec2::ONE);
    assert!(app.game.autosaver.has_stored());
}

#[test]
fn a_hidden_window_finishes_a_skip_and_pauses_a_shift() {
    let mut app = app(60);
    let end = app.game.world().now() + kinstead_sim::Span::DAY;
    app.handle_intent(Intent::Wait(kinstead_sim::Span::DAY));
    for _ in 0..60_000 {
        if app.game.skip.is_none() {
            break;
        }
        app.update_hidden(0.0);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    assert_eq!(app.game.world().now(), end);
    app.handle_intent(Intent::Drive(crate::game::ShiftKind::Real));
    app.update_hidden(0.25);
    assert_eq!(app.dialog, Some(Dialog::Paused));
    assert_eq!(app.game.taxi.unwrap().seconds, 0.0);
}

#[test]
fn the_household_that_was_last_played_is_offered_again_even_after_a_save() {
    let mut app = app(300);
    let households = app.game.world().households();
    let lives_alone = |it: &_| households.of(*it).unwrap().members.len() == 1;
    let person = households.residents().find(lives_alone).unwrap();
    let name = kinstead_stories::household_name(app.game.world(), households.of(person).unwrap());
    app.handle_intent(Intent::Play(Some(person)));
    app.handle_intent(Intent::Play(None));
    app.begin(app.game.to_save());
    let mut harness = harness(app);
    press(&mut harness, "Play a household");
    harness.get_all_by_label(&name).next().unwrap().click();
    harness.run_steps(3);
    assert_eq!(harness.state().game.home.as_ref().map(|it| it.person), Some(person));
}

#[test]
fn a_crash_is_followed_by_an_offer_only_if_there_is_a_save_to_offer() {
    let mut app = app(10);
    let offer = |app: &mut App, follows_a_crash| {
        app.forms.follows_a_crash = follows_a_crash;
        app.offer_crash_recovery();
        app.wait_for_tasks();
        app.dialog
    };
    assert_eq!(offer(&mut app, true), None);
    act(&mut app, Intent::Save("Before".into()));
    assert_eq!([false, true].map(|it| offer(&mut app, it)), [None, Some(Dialog::Load)]);
}

#[test]
fn a_played_family_is_told_how_to_get_a_home_until_it_has_one() {
    let mut harness = harness(app(0));
    for label in ["Play a household", "Create a family"] {
        press(&mut harness, label);
    }
    for (field, name) in [("Surname", "Reed"), ("Given name", "Ada")] {
        press(&mut harness, field);
        harness.get_by_label(field).type_text(name);
        harness.run_steps(3);
    }
    press(&mut harness, "Move in");
    assert!(harness.query_by_label_contains("They have no home").is_some());
    for (tool, y) in [(Tool::ROAD, 40), (Tool::Home, 39)] {
        let at = Tile::new(39, y);
        harness.state_mut().game.tools.in_hand = tool;
        harness.state_mut().handle_intent(Intent::Stroke(Stroke { from: at, to: at }));
    }
    harness.run_steps(3);
    assert!(harness.state().game.home.is_some());
    assert!(harness.query_by_label_contains("They have no home").is_none());
}

#[test]
fn links_lead_on_and_back_and_forward_retrace_them() {
    let mut app = app(120);
    let world = app.game.world();
    let person =
        world.households().residents().find(|it| world.people()[*it].mother.is_some()).unwrap();
    app.handle_intent(Intent::OpenPage(Page::Person(person, PersonTab::Life)));
    let mut harness = harness(app);
    let page = |harness: &Harness<App>| harness.state().game.navigation.page().unwrap();

    press(&mut harness, "Household");
    assert!(matches!(page(&harness), Page::Household(_)));
    press(&mut harness, "Back");
    assert_eq!(page(&harness), Page::Person(person, PersonTab::Life));
    press(&mut harness, "Follow");
    assert_eq!(harness.state().game.followed, [person]);
    press(&mut harness, "Forward");
    press(&mut harness, "Family tree");
    assert!(matches!(harness.state().game.navigation.window(), Some(Window::Tree(_))));
}

#[test]
fn a_shared_board_is_read_only_until_it_is_copied_and_a_bad_code_leaves_it_open() {
    let mut app = app(10);
    let code = kinstead_sim::classic::Board::new(7, "Theirs").to_code();
    let open = |app: &App| app.classic.as_ref().unwrap().board.to_code();
    act(&mut app, Intent::Board(BoardIntent::Visit(format!("https://example.org/#city={code}"))));
    act(&mut app, Intent::NextMonth);
    act(&mut app, Intent::Board(BoardIntent::Visit(code[..50].into())));
    assert!(app.notice.as_ref().unwrap().0.contains("cut short"));
    assert_eq!(open(&app), code);

    let mut harness = harness(app);
    press(&mut harness, "Keep a copy");
    press(&mut harness, "Next month");
    let played = open(harness.state());
    assert_ne!(played, code);
    act(harness.state_mut(), Intent::Title);
    act(harness.state_mut(), Intent::Board(BoardIntent::Load("Theirs (1)".into())));
    assert_eq!(open(harness.state()), played);
}

#[test]
fn time_waits_after_a_stroke_and_undoing_closes_pages_about_those_who_never_came() {
    let mut app = app(0);
    let before = app.game.world().hash();
    let [road, home] = [40, 39].map(|y| Tile::new(39, y));
    for (tool, at) in [(Tool::ROAD, road), (Tool::Home, home)] {
        app.handle_intent(Intent::SelectTool(tool));
        app.handle_intent(Intent::Stroke(Stroke { from: at, to: at.offset([2, 0]) }));
    }
    let (household, _) = app.game.world().households().iter().last().unwrap();
    app.handle_intent(Intent::OpenPage(Page::Household(household)));
    (0..40).for_each(|_| app.update(0.25, glam::Vec2::new(1280.0, 720.0)));
    assert_eq!(app.game.world().count_now().households, 3);
    let interior =
        app.game.world().interior_of(app.game.world().households()[household].members[0]);
    app.handle_intent(Intent::LookInside(interior.unwrap()));
    app.handle_intent(Intent::Undo);
    let mut harness = harness(app);
    press(&mut harness, "Undo");
    assert_eq!(
        (harness.state().game.world().hash(), harness.state().game.navigation.page()),
        (before, None)
    );
}

#[test]
fn the_player_can_carry_on_without_an_act_and_the_town_that_is_left_is_kept() {
    let mut app = app(120);
    View::WhatIf.stage(&mut app);
    let hash = app.game.world().hash();
    let acts = app.game.world().journal().len();
    let mut harness = harness(app);
    press(&mut harness, "Carry on in this one");
    assert_eq!(harness.state().game.world().journal().len(), acts - 1);
    act(harness.state_mut(), Intent::OpenDialog(Dialog::Load));
    assert!(harness.state().forms.saves.iter().any(|save| save.name.contains("as it was")));
    act(harness.state_mut(), Intent::SwitchBranch(0));
    assert_eq!(harness.state().game.world().hash(), hash);
}

#[test]
fn someone_is_met_renamed_and_read_about_and_a_sentence_leads_to_its_record() {
    let mut harness = harness(app(120));
    press(&mut harness, "Meet someone");
    let Some(Page::Person(person, _)) = harness.state().game.navigation.page() else {
        panic!("nobody was met")
    };
    press(&mut harness, "Rename");
    harness.get_by_label("Given name").type_text(" <b>");
    harness.run_steps(3);
    press(&mut harness, "Use these names");
    assert!(harness.state().game.world().people()[person].name.given.contains("<b>"));

    press(&mut harness, "Read the life story");
    harness.get_all_by_label_contains(" was born in ").next().unwrap().click();
    harness.run_steps(3);
    let birth = harness.state().game.world().log().of(person)[0];
    assert_eq!(harness.state().game.navigation.page(), Some(Page::Why(birth)));
}

#[test]
fn a_name_that_is_a_path_is_refused_and_the_dialog_stays() {
    let mut app = app(10);
    act(&mut app, Intent::OpenDialog(Dialog::Save));
    act(&mut app, Intent::Save("../elsewhere".into()));
    let harness = harness(app);
    assert_eq!(harness.state().dialog, Some(Dialog::Save));
    assert!(harness.query_by_label_contains("A save's name needs").is_some());
}
