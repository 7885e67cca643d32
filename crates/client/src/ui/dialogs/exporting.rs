//! The form for writing a town out as a book or a family tree.

use std::path::{Path, PathBuf};

use egui::Ui;
use kinstead_session::SaveStore;
use kinstead_sim::World;

use super::{WIDTH, confirm};
use crate::intent::{ExportFormat, Intent};
use crate::ui::widgets::{section, tabs, text_field};

const LONGEST_PATH: usize = 1000;

#[derive(Default)]
pub(super) struct ExportForm {
    format: ExportFormat,
    /// The path for each format.
    paths: [String; 2],
}

impl ExportForm {
    pub(super) fn of(world: &World) -> Self {
        let home = std::env::home_dir().unwrap_or_default();
        let stem = SaveStore::file_stem(world.name());
        let paths = [format!("The book of {stem}"), format!("{stem}.ged")]
            .map(|it| home.join(it).to_string_lossy().into());
        Self { format: ExportFormat::Book, paths }
    }
}

pub(super) fn show(ui: &mut Ui, form: &mut ExportForm) -> Option<Intent> {
    tabs(
        ui,
        &mut form.format,
        [(ExportFormat::Book, "The town's book"), (ExportFormat::Gedcom, "A GEDCOM family tree")],
    );
    let (about, place) = match form.format {
        ExportFormat::Book => (
            "Linked pages with every life, portrait and family tree, and every year's paper. They open in any browser, offline.",
            "Folder",
        ),
        ExportFormat::Gedcom => ("Everyone on record, for genealogy programs.", "File"),
    };
    ui.label(about);
    section(ui, place);
    let path = &mut form.paths[form.format as usize];
    text_field(ui, path, place, WIDTH, LONGEST_PATH);
    let warning = Path::new(path.trim())
        .is_file()
        .then_some("That file is there already, and will be replaced.");
    confirm(ui, "Export", warning, !path.trim().is_empty())
        .then(|| Intent::Export(form.format, PathBuf::from(path.trim())))
}
