//! Keeping the settings, and making the game's sound follow what is on the screen.

use kinstead_sim::Storage;

use super::App;
use crate::art::{Detail, Mesh};
use crate::intent::Dialog;
use crate::settings::Settings;
use crate::sound::Scape;

impl App {
    /// Takes up the settings that are kept in a place, and keeps them there from now on.
    pub(crate) fn use_settings_in(&mut self, storage: impl Storage + 'static) {
        match Settings::read(&storage) {
            Ok(settings) => self.settings = settings,
            Err(error) => self.tell(format!("{error:#}.")),
        }
        self.tier = self.tier.or(self.settings.tier);
        self.kept_settings = Some((Box::new(storage), self.settings));
    }

    /// Writes them if they have changed.
    pub(super) fn keep_settings(&mut self) {
        let Some((storage, kept)) = &mut self.kept_settings else { return };
        if std::mem::replace(kept, self.settings) != self.settings
            && let Err(error) = self.settings.write(storage.as_ref())
        {
            self.tell(format!("The settings could not be kept: {error:#}."));
        }
    }

    pub(super) fn heed_settings(&mut self) {
        // A slider changes them in every frame.
        if self.dialog != Some(Dialog::Settings) {
            self.keep_settings();
        }
        let is_calm = self.settings.reduced_motion;
        (self.game.camera.jumps, self.game.sky.is_still) = (is_calm, is_calm);
        self.table
            .iter_mut()
            .for_each(|table| (table.camera.jumps, table.sky.is_still) = (is_calm, is_calm));
    }

    pub(super) fn make_sound(&mut self) {
        let driven =
            self.game.taxi.as_ref().filter(|it| !self.is_held() && !it.shift.taxi().is_wrecked());
        let scape =
            Scape::of(&self.scene(&Mesh::new(Detail::Far)), driven.map(crate::game::TaxiSeat::car));
        self.sound.follow(scape, self.settings.volumes);
        self.game.cues.drain(..).filter(|_| !self.at_title).for_each(|cue| self.sound.play(cue));
    }
}
