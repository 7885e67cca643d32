//! Carrying out what the panels ask for.

use kinstead_sim::{Command, Decree, PersonId, Quote, Refusal};
use kinstead_stories::{capitalised, counted};

use super::App;
use crate::intent::{Dialog, Intent};
use crate::navigation::{Page, PersonTab, Window};
use crate::sound::Cue;
use crate::tools::{Stroke, Tool};
use crate::ui::NameForm;

impl App {
    pub(crate) fn handle_intent(&mut self, intent: Intent) {
        let Some(intent) = self.handle_classic_intent(intent) else { return };
        if intent.closes_dialog() {
            self.dialog = None;
        }
        let game = &mut self.game;
        if intent.takes_the_view() {
            game.shadowed = None;
        }
        match intent {
            Intent::OpenPage(page) => game.navigation.open(page),
            Intent::Inspect(Some(tile)) => game.navigation.open(Page::Tile(tile)),
            Intent::OpenWindow(window) => {
                game.tools.in_hand = Tool::Select;
                self.open_window(window);
            }
            Intent::Navigate(intent) => game.navigation.apply(intent),
            Intent::OpenDialog(dialog) => self.open_dialog(dialog),
            Intent::Dismiss | Intent::Inspect(None) => {}

            Intent::Follow(person, follows) => game.follow(person, follows),
            Intent::Watch(person) => game.watch(person),
            Intent::StopWatching => game.watched = None,
            Intent::MoveCamera(movement) => game.camera.apply(movement),
            Intent::LookAt(focus) => game.look_at(focus),
            Intent::LookInside(interior) => game.look_inside(interior),
            Intent::StepOutside => game.step_outside(),
            Intent::SetLayer(layer) => game.set_layer(layer),
            Intent::Meet => self.meet(),

            Intent::Play(person) => self.play(person),
            Intent::LiveALife => self.begin_a_life(),
            Intent::GoTo(person) => game.go_to(person),
            Intent::Decide(command) => self.decide(&command),
            Intent::PutCardAway(names, speed) => self.put_card_away(&names, speed),
            Intent::Inherit(heir) => self.inherit(heir),
            Intent::SetAsking(asking) => self.settings.asking = asking,
            Intent::WaitUntil(until) => game.wait_until(until),
            Intent::SetHomeMode(mode) => {
                game.enter(mode);
                game.navigation.close_inspector();
            }
            Intent::Home(intent) => {
                if let Some(seat) = &mut game.home {
                    seat.apply(intent);
                }
            }
            Intent::Steer { held, tapped } => {
                if let Some(seat) = &mut game.taxi {
                    seat.steer(held, tapped);
                }
            }
            Intent::Drive(shift_kind) => self.drive(shift_kind),
            Intent::EndShift => game.end_shift(),
            Intent::LeaveTaxi(person) => {
                self.leave_taxi();
                if let Some(person) = person {
                    self.game.navigation.open(Page::Person(person, PersonTab::Life));
                }
            }

            Intent::SelectTool(tool) => game.take(tool),
            Intent::Tool(intent) => game.tools.apply(intent),
            Intent::SelectTrade(trade) => {
                game.tools.trade = Some(trade);
                game.take(Tool::Workplace);
            }
            Intent::Stroke(stroke) => self.build(stroke),
            Intent::Undo | Intent::Redo => self.undo_or_redo(matches!(intent, Intent::Undo)),
            Intent::SetTax(rate) => match game.build(&[Command::Tax(rate)]) {
                Ok(_) => self.notify(format!("The tax is {rate}%.")),
                Err(refusal) => self.refuse(&refusal),
            },
            Intent::Execute(command) => {
                if let Err(refusal) = self.execute(&command) {
                    self.refuse(&refusal);
                }
            }
            Intent::OpenRenameDialog(page) => {
                self.forms.names = NameForm::of(game.world(), page);
                self.dialog = Some(Dialog::Rename);
            }
            Intent::Rename(commands) => self.rename(&commands),

            Intent::SetSpeed(speed) => game.request_speed(speed),
            Intent::PauseOnAlerts(pause) => game.set_pause_on_alerts(pause),
            Intent::NextMonth => game.skip_to_next_month(),
            Intent::Skip(span) => game.skip_ahead(span),
            Intent::Wait(span) => game.wait(span),
            Intent::CancelSkip => game.end_skip(),

            Intent::WhatIf(seq, option) => self.ask_what_if(seq, option),
            Intent::HowSure => self.ask_how_sure(),
            Intent::SwitchBranch(side) => self.switch_branch(side),
            Intent::Export(format, path) => self.export(format, path),
            Intent::CancelTask => self.cancel_task(),

            Intent::SetTier(tier) => {
                self.tier = tier;
                self.settings.tier = tier;
            }
            Intent::ChangeSettings(settings) => self.settings = settings,
            Intent::FullScreen(is_full) => self.settings.full_screen = is_full,
            Intent::Board(intent) => self.handle_board_intent(intent),
            Intent::FoundTown(founding) => self.found(founding),
            Intent::StartScenario(scenario) => self.start_scenario(&scenario),
            Intent::StartCareer => self.start_career(),
            Intent::Load(name) => self.load(name),
            Intent::Save(name) => self.save(name),
            Intent::Title => self.leave_town(|app| {
                app.dialog = None;
                app.show_title();
            }),
            Intent::Quit => self.quit(),
        }
    }

    fn open_dialog(&mut self, dialog: Dialog) {
        match dialog {
            Dialog::Load | Dialog::Save => {
                return self.list_saves(move |app| app.show_dialog(dialog));
            }
            Dialog::Boards => match self.save_store.boards() {
                Ok(boards) => self.forms.board.kept = boards,
                Err(error) => self.notify(error),
            },
            Dialog::Taxi => match self.save_store.leaderboard() {
                Ok(leaderboard) => self.forms.taxi.leaderboard = leaderboard,
                Err(error) => self.notify(error),
            },
            _ => {}
        }
        self.show_dialog(dialog);
    }

    fn show_dialog(&mut self, dialog: Dialog) {
        self.forms.prepare(dialog, self.game.world(), self.classic.as_ref());
        self.dialog = Some(dialog);
    }

    pub(super) fn play(&mut self, person: Option<PersonId>) {
        let home = person.and_then(|it| self.game.world().households().home_of(it));
        if home.is_some() && self.game.home.is_none() {
            self.notify("Their choices are now yours. Decide brings one up, and a click on a thing or a person gives an order.");
        }
        self.dialog = None;
        self.game.navigation.close_all();
        self.game.play(person);
    }

    fn build(&mut self, stroke: Stroke) {
        self.game.tools.cursor.used_on = Some(stroke.to);
        let quote = match self.game.build(&self.game.tools.commands(stroke)) {
            Ok(quote) => quote,
            Err(refusal) => return self.refuse(&refusal),
        };
        let razes = self.game.tools.in_hand == Tool::BULLDOZE;
        self.sound.play(if razes { Cue::Razed } else { Cue::Built });
        if let Some(harm) = harm(&quote) {
            self.notify(harm);
        }
    }

    fn undo_or_redo(&mut self, is_undo: bool) {
        // What a task is reading may be about to have never happened.
        self.drop_or_wait_for_task();
        if self.game.undo_or_redo(is_undo) {
            self.panels.forget_pages();
            // As many acts as were stored may now be other acts.
            self.game.autosaver.mark_changed();
        } else {
            self.notify("Building can be undone and redone only until time moves on.");
        }
    }

    fn rename(&mut self, commands: &[Command]) {
        let checked = commands.iter().try_for_each(|it| self.game.world().quote(it).map(drop));
        if let Err(refusal) =
            checked.and_then(|()| commands.iter().try_for_each(|it| self.execute(it)))
        {
            return self.refuse(&refusal);
        }
        self.dialog = None;
        // That story was told with the old names.
        self.game.story_cache.met = None;
    }

    pub(super) fn execute(&mut self, command: &Command) -> Result<(), Refusal> {
        self.game.session.execute(command)?;
        self.sound.play(match command {
            Command::Order { .. } | Command::Cancel { .. } | Command::Decide { .. } => Cue::Ordered,
            Command::Remodel { .. } | Command::Improve { .. } | Command::Undo { .. } => {
                Cue::Furnished
            }
            _ => Cue::Built,
        });
        self.game.refresh_feed();
        match command {
            Command::Decree(Decree::Stand) if self.dialog.is_some() => {
                self.dialog = None;
                self.game.navigation.close_all();
            }
            Command::CreateFamily(family) => self.take_up_new_family(family.members.len()),
            Command::Challenge { .. } => {
                self.game.show(Window::Chronicle { has_every_choice: false })
            }
            _ => {}
        }
        Ok(())
    }
}

/// How many a stroke has cost their home or their job, if any.
fn harm(quote: &Quote) -> Option<String> {
    let hurt = [(&quote.displaced, "had to move"), (&quote.laid_off, "lost their job")];
    let lines = hurt.iter().filter(|(people, _)| !people.is_empty()).map(|(people, what)| {
        format!("{} {what}.", capitalised(&counted(people.len(), "person", "people")))
    });
    lines.reduce(|first, second| format!("{first} {second}"))
}
