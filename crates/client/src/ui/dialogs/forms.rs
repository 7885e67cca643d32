//! What has been typed into the dialogs, and what they list.

use kinstead_session::{SaveListing, SaveStore};
use kinstead_sim::World;

use super::exporting::ExportForm;
use super::households::FamilyForm;
use super::naming::NameForm;
use super::new_town::{TownForm, fresh_seed};
use super::settings::SettingsForm;
use crate::classic_game::ClassicGame;
use crate::intent::Dialog;
use crate::ui::classic::BoardForm;
use crate::ui::taxi::TaxiForm;

#[derive(Default)]
pub(crate) struct Forms {
    pub(crate) saves: Vec<SaveListing>,
    pub(crate) family: FamilyForm,
    pub(crate) board: BoardForm,
    pub(crate) names: NameForm,
    pub(crate) taxi: TaxiForm,
    pub(crate) settings: SettingsForm,
    /// The game was not left properly last time, and no town has been opened since.
    pub(crate) follows_a_crash: bool,
    /// The town was founded in order to live a life in it, and none has been made yet.
    pub(crate) is_beginning_a_life: bool,
    pub(super) export: ExportForm,
    pub(super) town: TownForm,
    pub(super) scenario: usize,
    pub(super) save_name: String,
}

impl Forms {
    /// Fills a dialog in, as it opens.
    pub(crate) fn prepare(&mut self, dialog: Dialog, world: &World, classic: Option<&ClassicGame>) {
        match dialog {
            Dialog::Boards => {
                self.board.seed = fresh_seed().0.to_string();
                self.board.name.clear();
                self.board.shared.clear();
            }
            Dialog::Share => {
                self.board.name = classic.map_or("", |it| it.board.name()).into();
                let stem: String =
                    self.board.name.chars().filter(|it| it.is_alphanumeric()).collect();
                let folder = std::env::home_dir().unwrap_or_default();
                self.board.path = folder.join(format!("{stem}.json")).to_string_lossy().into();
            }
            Dialog::NewTown => self.town = TownForm::fresh(),
            Dialog::Save => {
                self.save_name =
                    format!("{} {}", SaveStore::file_stem(world.name()), world.now().date().year)
            }
            Dialog::Settings => self.settings.listening = None,
            Dialog::Export => self.export = ExportForm::of(world),
            _ => {}
        }
    }
}
