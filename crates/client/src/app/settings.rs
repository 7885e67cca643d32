//! Keeping the settings in force, and on disk.

use kinstead_sim::Storage;

use super::App;
use crate::intent::Dialog;
use crate::settings::Settings;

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
        if let Some(table) = &mut self.table {
            (table.camera.jumps, table.sky.is_still) = (is_calm, is_calm);
        }
    }
}
