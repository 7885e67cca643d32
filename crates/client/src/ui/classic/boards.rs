//! The dialogs for choosing a Classic board, and for sharing one.

use egui::{Button, Key, Response, TextEdit, Ui, vec2};
use kinstead_sim::classic::Board;

use crate::classic_game::ClassicGame;
use crate::intent::{BoardIntent, Intent};
use crate::ui::widgets::{primary, section, text_field};

/// What has been typed into the boards' dialogs, and the boards that are stored.
#[derive(Default)]
pub(crate) struct BoardForm {
    pub(crate) kept: Vec<String>,
    pub(crate) seed: String,
    pub(crate) name: String,
    pub(crate) shared: String,
    pub(crate) path: String,
}

pub(crate) fn choose(ui: &mut Ui, form: &mut BoardForm) -> Option<Intent> {
    let mut chosen = None;
    ui.weak("Sixteen tiles by sixteen, by the rules of Gridtown, with twelve lessons.");
    section(ui, "A new board: its name and seed");
    ui.horizontal(|ui| {
        field(ui, &mut form.name, "Name", 190.0);
        field(ui, &mut form.seed, "Seed", 100.0);
        let seed = form.seed.replace([',', ' '], "").parse().ok();
        let begin = ui
            .add_enabled(seed.is_some(), primary("Begin"))
            .on_disabled_hover_text(format!("A seed is a whole number up to {}", u32::MAX));
        chosen = seed
            .filter(|_| begin.clicked())
            .map(|seed| BoardIntent::New { seed, name: form.name.clone() });
    });

    section(ui, "A shared town");
    ui.weak("Paste a share code, a link or an export, or give the path of an export. You can also drop one on the window.");
    ui.horizontal(|ui| {
        let entered = is_entered(ui, |ui| field(ui, &mut form.shared, "Code, link or file", 312.0));
        if ui.add_enabled(!form.shared.trim().is_empty(), Button::new("Open")).clicked() || entered
        {
            chosen = Some(BoardIntent::Visit(form.shared.clone()));
        }
    });

    if !form.kept.is_empty() {
        section(ui, "Your boards, the latest first");
        egui::ScrollArea::vertical().max_height(180.0).show(ui, |ui| {
            for file in &form.kept {
                if ui
                    .add(Button::new(file).truncate().min_size(vec2(ui.available_width(), 30.0)))
                    .clicked()
                {
                    chosen = Some(BoardIntent::Load(file.clone()));
                }
            }
        });
    }
    chosen.map(Intent::Board)
}

pub(crate) fn share(
    ui: &mut Ui,
    ClassicGame { board, file, .. }: &ClassicGame,
    form: &mut BoardForm,
) -> Option<Intent> {
    let mut chosen = None;
    if file.is_some() {
        section(ui, "Name");
        chosen = field(ui, &mut form.name, "Name", 300.0)
            .changed()
            .then(|| BoardIntent::Rename(form.name.clone()));
    }
    section(ui, "Share code");
    ui.weak("It opens in Kinstead and in Gridtown.");
    let code = board.to_code();
    ui.add(
        TextEdit::multiline(&mut code.as_str())
            .font(egui::TextStyle::Small)
            .desired_width(f32::INFINITY),
    );
    ui.horizontal(|ui| {
        let forms = [Board::to_code, Board::to_link, Board::to_json];
        for (name, write) in ["Copy the code", "Copy a link", "Copy as JSON"].into_iter().zip(forms)
        {
            if ui.button(name).clicked() {
                ui.ctx().copy_text(write(board));
                chosen = Some(BoardIntent::Copied);
            }
        }
    });
    section(ui, "Export to a file");
    ui.horizontal(|ui| {
        if is_entered(ui, |ui| field(ui, &mut form.path, "File", 312.0))
            | ui.button("Export").clicked()
        {
            chosen = Some(BoardIntent::Export(form.path.clone()));
        }
    });
    chosen.map(Intent::Board)
}

fn field(ui: &mut Ui, text: &mut String, name: &str, width: f32) -> Response {
    text_field(ui, text, name, width, Board::LARGEST_FILE as usize / 16)
}

fn is_entered(ui: &mut Ui, field: impl FnOnce(&mut Ui) -> Response) -> bool {
    field(ui).lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}
