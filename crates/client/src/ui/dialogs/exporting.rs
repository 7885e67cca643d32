//! The form for writing a town out as a book or a family tree.

use std::path::{Path, PathBuf};

use egui::Ui;
use kinstead_sim::{Shelf, World};

use super::{WIDTH, confirm};
use crate::intent::{Format, Intent};
use crate::ui::widgets::{section, tabs, text_field};

const LONGEST_PATH: usize = 1000;

#[derive(Default)]
pub(super) struct ExportForm {
    format: Format,
    /// One for each format.
    paths: [String; 2],
}

impl ExportForm {
    pub(super) fn of(world: &World) -> Self {
        let (home, stem) = (std::env::home_dir().unwrap_or_default(), Shelf::stem(world.name()));
        let paths = [format!("The book of {stem}"), format!("{stem}.ged")]
            .map(|it| home.join(it).to_string_lossy().into());
        Self { format: Format::Book, paths }
    }
}

pub(super) fn show(ui: &mut Ui, form: &mut ExportForm) -> Option<Intent> {
    tabs(
        ui,
        &mut form.format,
        [(Format::Book, "The town's book"), (Format::Gedcom, "A GEDCOM family tree")],
    );
    let (about, place) = match form.format {
        Format::Book => (
            "Linked pages with every life, portrait and family tree, and every year's paper. They open in any browser, offline.",
            "Folder",
        ),
        Format::Gedcom => ("Everyone on record, for genealogy programs.", "File"),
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
