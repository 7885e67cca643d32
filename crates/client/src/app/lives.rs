//! Beginning a life, making its choices, and handing it on.

use kinstead_session::Speed;
use kinstead_sim::{Command, Past, PersonId, Span, TownSetup};

use super::App;
use crate::game::Card;
use crate::navigation::{Matter, NavigationIntent, Window};
use crate::ui::fresh_seed;

/// Large enough for a choice of jobs and of suitors, and small enough for a year to pass in seconds.
const PEOPLE_TO_LIVE_AMONG: usize = 1000;

/// A town is founded with every job filled. After so long there are vacancies, and people know each other.
const SETTLING_IN: Span = Span(3 * Span::MONTH.0);

impl App {
    pub(super) fn begin_a_life(&mut self) {
        let setup =
            TownSetup { seed: fresh_seed(), people: PEOPLE_TO_LIVE_AMONG, past: Past::Shipped };
        self.found_and_live(setup, SETTLING_IN);
        self.forms.is_beginning_a_life = true;
    }

    /// Plays and dresses the family of so many that has just been made.
    pub(super) fn take_up_new_family(&mut self, size: usize) {
        let everyone = self.game.world().people().persons().ids();
        let mut members = Vec::from_iter(everyone.rev().take(size));
        members.reverse();
        self.play(members.first().copied());
        for (place, clothes) in std::mem::take(&mut self.forms.family).clothes {
            let who = members.get(place).map(|it| self.game.world().person_ref(*it));
            who.into_iter().for_each(|who| _ = self.execute(&Command::Dress { who, clothes }));
        }
        if std::mem::take(&mut self.forms.is_beginning_a_life) {
            self.game.show(Window::Decide(Matter::Goals));
        }
    }

    pub(super) fn decide(&mut self, command: &Command) {
        if let Err(refusal) = self.execute(command) {
            return self.refuse(&refusal);
        }
        if let Some(Window::Decide(_)) = self.game.navigation.window() {
            self.game.navigation.apply(NavigationIntent::CloseWindow);
            self.notify("It is decided. Let time go on, to see what comes of it.");
        }
        let Command::Decide { who, decision, .. } = command else { return };
        let world = self.game.world();
        if matches!(self.game.cards.top(), Some(Card::Question(it)) if it.decision == *decision && world.person_ref(it.person) == *who)
        {
            self.game.put_card_away(None);
        }
    }

    pub(super) fn put_card_away(&mut self, names: &[Command], speed: Option<Speed>) {
        match names.iter().try_for_each(|it| self.execute(it)) {
            Ok(()) => self.game.put_card_away(speed),
            Err(refusal) => self.refuse(&refusal),
        }
    }

    pub(super) fn inherit(&mut self, heir: PersonId) {
        self.game.put_card_away(Some(Speed::Normal));
        self.play(Some(heir));
    }
}
