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
            Err(error) => self.notify(format!("{error:#}.")),
        }
        self.tier = self.tier.or(self.settings.tier);
        self.stored_settings = Some((Box::new(storage), self.settings));
    }

    /// Writes them if they have changed.
    pub(super) fn store_settings(&mut self) {
        let Some((storage, kept)) = &mut self.stored_settings else { return };
        if std::mem::replace(kept, self.settings) != self.settings
            && let Err(error) = self.settings.write(storage.as_ref())
        {
            self.notify(format!("The settings could not be kept: {error:#}."));
        }
    }

    pub(super) fn apply_settings(&mut self) {
        // A slider changes them in every frame.
        if self.dialog != Some(Dialog::Settings) {
            self.store_settings();
        }
        self.game.set_asking(self.settings.asking);
        let is_calm = self.settings.reduced_motion;
        self.game.camera.jumps = is_calm;
        self.game.sky.is_still = is_calm;
        if let Some(classic) = &mut self.classic {
            classic.camera.jumps = is_calm;
            classic.sky.is_still = is_calm;
        }
    }
}
