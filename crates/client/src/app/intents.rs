//! Carrying out what the panels ask for.

use kinstead_sim::{Command, Decree, PersonId, Quote, Refusal};
use kinstead_stories::{capitalised, counted};

use super::App;
use crate::intent::{Dialog, Intent, Page, Tab};
use crate::sound::Cue;
use crate::tools::{Stroke, Tool};
use crate::ui::NameForm;

impl App {
    pub(crate) fn obey(&mut self, intent: Intent) {
        let Some(intent) = self.obey_at_table(intent) else { return };
        if intent.ends_a_dialog() {
            self.dialog = None;
        }
        let game = &mut self.game;
        match intent {
            Intent::Open(page) => game.panels.open(page),
            Intent::Inspect(Some(tile)) => game.panels.open(Page::Tile(tile)),
            Intent::Show(window) => {
                game.show(window);
                game.tools.in_hand = Tool::Select;
            }
            Intent::CloseWindow => game.panels.close_all(),
            Intent::Ask(dialog) => self.ask(dialog),
            Intent::Dismiss | Intent::Inspect(None) => {}

            Intent::Follow(person, follows) => game.follow(person, follows),
            Intent::Watch(person) => game.watch(person),
            Intent::LookAt(focus) => game.look_at(focus),
            Intent::LookInside(interior) => game.look_inside(interior),
            Intent::StepOutside => game.step_outside(),
            Intent::Lay(layer) => game.lay(layer),
            Intent::Meet => self.meet(),

            Intent::Play(person) => self.play(person),
            Intent::Enter(mode) => {
                game.enter(mode);
                game.panels.close_inspector();
            }
            Intent::Drive(outing) => self.drive(outing),
            Intent::KnockOff => game.knock_off(),
            Intent::LeaveTaxi(person) => {
                self.leave_the_taxi();
                if let Some(person) = person {
                    self.game.panels.open(Page::Person(person, Tab::Life));
                }
            }

            Intent::Take(tool) => game.take(tool),
            Intent::TakeTrade(trade) => {
                game.tools.trade = Some(trade);
                game.take(Tool::Workplace);
            }
            Intent::Stroke(stroke) => self.build(stroke),
            Intent::Undo | Intent::Redo => self.retrace(matches!(intent, Intent::Undo)),
            Intent::Tax(rate) => match game.build(&[Command::Tax(rate)]) {
                Ok(_) => self.tell(format!("The tax is {rate}%.")),
                Err(refusal) => self.refuse(&refusal),
            },
            Intent::Execute(command) => {
                if let Err(refusal) = self.execute(&command) {
                    self.refuse(&refusal);
                }
            }
            Intent::AskNames(page) => {
                self.forms.names = NameForm::of(&game.world, page);
                self.dialog = Some(Dialog::Rename);
            }
            Intent::Rename(commands) => self.rename(&commands),

            Intent::Pace(speed) => game.pace(speed),
            Intent::PauseOnAlerts(pause) => game.alerts.pause = pause,
            Intent::NextMonth => game.skip_to_next_month(),
            Intent::Skip(span) => game.skip_ahead(span),
            Intent::Wait(span) => game.wait(span),
            Intent::CancelSkip => game.end_skip(),

            Intent::WhatIf(act) => self.ask_what_if(act),
            Intent::CarryOn(side) => self.carry_on(side),
            Intent::Export(format, path) => self.export(format, path),
            Intent::CancelTask => self.cancel_task(),

            Intent::Picture(tier) => (self.tier, self.settings.tier) = (tier, tier),
            Intent::Board(intent) => self.obey_for_board(intent),
            Intent::Found(founding) => self.found(founding),
            Intent::Stage(scenario) => self.stage(&scenario),
            Intent::Load(name) => self.load(name),
            Intent::Save(name) => self.save(&name),
            Intent::Title if self.keep_play() => {
                self.dialog = None;
                self.show_title();
            }
            Intent::Title => {}
            Intent::Quit => self.quit(),
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        match dialog {
            Dialog::Load | Dialog::Save => self.list_saves(),
            Dialog::Boards => match self.shelf.boards() {
                Ok(boards) => self.forms.board.kept = boards,
                Err(error) => self.tell(error),
            },
            Dialog::Taxi => match self.shelf.leaderboard() {
                Ok(leaderboard) => self.forms.taxi.leaderboard = leaderboard,
                Err(error) => self.tell(error),
            },
            _ => {}
        }
        self.forms.prepare(dialog, &self.game.world, self.table.as_ref());
        self.dialog = Some(dialog);
    }

    fn meet(&mut self) {
        let Some(person) = self.game.library.meet(&self.game.world) else {
            return self.tell("Nobody lives here yet.");
        };
        self.game.watch(person);
        self.game.panels.open(Page::Person(person, Tab::Life));
    }

    fn play(&mut self, person: Option<PersonId>) {
        let home = person.and_then(|it| self.game.world.households().home_of(it));
        if home.is_some() && self.game.home.is_none() {
            self.tell("Click a piece of furniture, a person or the floor to give an order.");
        }
        self.dialog = None;
        self.game.panels.close_all();
        self.game.play(person);
    }

    fn build(&mut self, stroke: Stroke) {
        // Its copy of the town must make room for undo's.
        self.finish_autosave();
        self.game.tools.used_on = Some(stroke.to);
        let quote = match self.game.build(&self.game.tools.commands(stroke)) {
            Ok(quote) => quote,
            Err(refusal) => return self.refuse(&refusal),
        };
        let razes = self.game.tools.in_hand == Tool::BULLDOZE;
        self.sound.play(if razes { Cue::Razed } else { Cue::Built });
        if let Some(harm) = harm(&quote) {
            self.tell(harm);
        }
    }

    fn retrace(&mut self, is_undo: bool) {
        if self.game.retrace(is_undo) {
            // As many acts as were stored may now be other acts.
            self.stored = None;
        } else {
            self.tell("Building can be undone and redone only until time moves on.");
        }
    }

    fn rename(&mut self, commands: &[Command]) {
        let checked = commands.iter().try_for_each(|it| self.game.world.quote(it).map(drop));
        if let Err(refusal) =
            checked.and_then(|()| commands.iter().try_for_each(|it| self.execute(it)))
        {
            return self.refuse(&refusal);
        }
        self.dialog = None;
        // That story was told with the old names.
        self.game.library.met = None;
    }

    fn execute(&mut self, command: &Command) -> Result<(), Refusal> {
        self.game.world.execute(command)?;
        self.sound.play(match command {
            Command::Order { .. } | Command::Cancel { .. } => Cue::Ordered,
            Command::Remodel { .. } | Command::Undo { .. } => Cue::Furnished,
            _ => Cue::Built,
        });
        self.game.refresh_feed();
        match command {
            Command::Decree(Decree::Stand) => {
                self.dialog = None;
                self.game.panels.close_all();
            }
            Command::CreateFamily(family) => {
                let first_member =
                    self.game.world.people().persons().ids().nth_back(family.members.len() - 1);
                self.forms.family = Default::default();
                self.play(first_member);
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
