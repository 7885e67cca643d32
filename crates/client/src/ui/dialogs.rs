//! Questions that hold up the game: the menu, a new town, saving, loading and skipping.

use std::time::{SystemTime, UNIX_EPOCH};

use egui::{Button, Key, RichText, Ui, vec2};
use kinstead_sim::{Founding, Past, Seed, Shelf, Shelved, Span, World};

use super::classic::{self, BoardForm};
use super::exporting::{self, ExportForm};
use super::households::{self, FamilyForm};
use super::naming::{self, NameForm};
use super::settings::{self, SettingsForm};
use super::taxi::{self, TaxiForm};
use super::widgets::{grouped, icon_button, named, primary, section, text_field, titled, two_tone};
use super::{icons, keys, office, theme};
use crate::app::{App, Task};
use crate::controls::Control;
use crate::game::Skip;
use crate::intent::{Dialog, Intent};

use crate::table::Table;

pub(super) const WIDTH: f32 = 420.0;
/// With no more residents than this, a month is over too soon to show its progress.
const MOST_FOR_A_BLINK: usize = 3000;
const SIZES: [(usize, &str); 5] = [
    (0, "Empty land"),
    (300, "Village"),
    (Founding::USUAL_PEOPLE, "Town"),
    (8000, "Large town"),
    (20_000, "City"),
];
const SKIPS: [(Span, &str); 6] = [
    (Span::DAY, "A day"),
    (Span::MONTH, "Thirty days"),
    (Span::YEAR, "A year"),
    (Span(Span::YEAR.0 * 5), "Five years"),
    (Span(Span::YEAR.0 * 10), "Ten years"),
    (Span(Span::YEAR.0 * 25), "Twenty-five years"),
];

/// What has been typed into the dialogs, and the saves that they list.
#[derive(Default)]
pub(crate) struct Forms {
    pub(crate) saves: Vec<Shelved>,
    pub(crate) family: FamilyForm,
    pub(crate) board: BoardForm,
    pub(crate) names: NameForm,
    pub(crate) taxi: TaxiForm,
    pub(crate) settings: SettingsForm,
    /// The game was not left properly last time, and no town has been opened since.
    pub(crate) follows_a_crash: bool,
    export: ExportForm,
    scenario: usize,
    seed: String,
    people: String,
    name: String,
}

impl Forms {
    pub(crate) fn prepare(&mut self, dialog: Dialog, world: &World, table: Option<&Table>) {
        match dialog {
            Dialog::Boards => {
                (self.board.seed, self.board.name) = (fresh_seed().0.to_string(), String::new());
                self.board.shared.clear();
            }
            Dialog::Share => {
                self.board.name = table.map_or("", |it| it.board.name()).into();
                let stem: String =
                    self.board.name.chars().filter(|it| it.is_alphanumeric()).collect();
                let folder = std::env::home_dir().unwrap_or_default();
                self.board.path = folder.join(format!("{stem}.json")).to_string_lossy().into();
            }
            Dialog::NewTown => {
                (self.seed, self.people) =
                    (fresh_seed().0.to_string(), Founding::USUAL_PEOPLE.to_string())
            }
            Dialog::Save => {
                self.name = format!("{} {}", Shelf::stem(world.name()), world.now().date().year)
            }
            Dialog::Settings => self.settings.listening = None,
            Dialog::Export => self.export = ExportForm::of(world),
            Dialog::Rename
            | Dialog::Scenarios
            | Dialog::Briefing
            | Dialog::Taxi
            | Dialog::Paused
            | Dialog::ShiftOver
            | Dialog::Menu
            | Dialog::Load
            | Dialog::Skip
            | Dialog::Households
            | Dialog::NewFamily => {}
        }
    }
}

/// Short enough to tell a friend.
pub(super) fn fresh_seed() -> Seed {
    Seed(
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(1, |since| u64::from(since.subsec_micros())),
    )
}

pub(super) fn show(ui: &Ui, app: &mut App, intents: &mut Vec<Intent>) {
    if app.is_opening() {
        modal(ui, "opening", |ui| {
            ui.horizontal(|ui| (ui.spinner(), ui.heading("Waking the town…")))
        });
    } else if let Some(task) = &app.task {
        intents
            .extend(modal(ui, "task", |ui| working(ui, task)).inner.then_some(Intent::CancelTask));
    } else if let Some(skip) = app.game.skip.filter(|it| {
        !it.is_brief() || app.game.world.households().resident_count() > MOST_FOR_A_BLINK
    }) {
        let shown = modal(ui, "skipping", |ui| skipping(ui, skip, &app.game.world));
        intents.extend(
            (shown.inner || ui.input(|input| input.key_pressed(Key::Escape)))
                .then_some(Intent::CancelSkip),
        );
    } else if let Some(dialog) = app.dialog {
        let title = [
            "Menu",
            "A new town",
            "Load a town",
            "Save this town",
            "Skip ahead",
            "Play a household",
            "A new family",
            "Classic boards",
            "Share this town",
            "Take the town with you",
            "Rename",
            "Scenarios",
            "The mayor's briefing",
            "The taxi",
            "Paused",
            "The shift is over",
            "Settings",
        ][dialog as usize];
        let shown = modal(ui, title, |ui| {
            let closed =
                titled(ui, title, |ui| icon_button(ui, icons::CLOSE, "Never mind").clicked());
            let asked = match dialog {
                Dialog::Menu => menu(ui, app.table.is_some()),
                Dialog::Boards => classic::choose(ui, &mut app.forms.board),
                Dialog::Share => {
                    app.table.as_ref().and_then(|it| classic::share(ui, it, &mut app.forms.board))
                }
                Dialog::NewTown => new_town(ui, &mut app.forms),
                Dialog::Load => load(ui, &app.forms),
                Dialog::Save => save(ui, &mut app.forms),
                Dialog::Skip => skip_ahead(ui),
                Dialog::Scenarios => office::scenarios(
                    ui,
                    &app.game.world.content().civic.scenarios,
                    &mut app.forms.scenario,
                ),
                Dialog::Briefing => office::briefing(ui, &app.game.world),
                Dialog::Taxi => taxi::rank(
                    ui,
                    &app.game.world,
                    &mut app.forms.taxi,
                    &mut app.settings.everyone_dodges,
                ),
                Dialog::Paused => taxi::paused(ui),
                Dialog::Settings => settings::show(ui, app),
                Dialog::ShiftOver => {
                    app.game.taxi.as_ref().and_then(|it| taxi::summary(ui, &app.game.world, it))
                }
                Dialog::Export => exporting::show(ui, &mut app.forms.export),
                Dialog::Rename => naming::show(ui, &mut app.forms.names),
                Dialog::Households => {
                    households::choose(ui, &app.game.world, &mut app.forms.family)
                }
                Dialog::NewFamily => {
                    households::describe(ui, &app.game.world, &mut app.forms.family)
                }
            };
            asked.or(closed.then_some(Intent::Dismiss))
        });
        let dismissed = shown.should_close().then_some(Intent::Dismiss);
        intents.extend(shown.inner.or(dismissed));
    }
}

fn modal<R>(ui: &Ui, name: &str, contents: impl FnOnce(&mut Ui) -> R) -> egui::ModalResponse<R> {
    let modal = egui::Modal::new(egui::Id::unique(name)).frame(theme::card().inner_margin(20));
    modal.backdrop_color(egui::Color32::from_black_alpha(70)).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        contents(ui)
    })
}

/// Buttons two to a row. Returns what the pressed one stands for.
fn choice<T: Clone>(ui: &mut Ui, options: &[(T, &str)]) -> Option<T> {
    let mut chosen = None;
    for row in options.chunks(2) {
        ui.horizontal(|ui| {
            for (option, name) in row {
                if ui.add_sized([(WIDTH - 6.0) / 2.0, 31.0], Button::new(*name)).clicked() {
                    chosen = Some(option.clone());
                }
            }
        });
    }
    chosen
}

fn menu(ui: &mut Ui, is_board: bool) -> Option<Intent> {
    let own = if is_board {
        vec![(Intent::Ask(Dialog::Share), "Share")]
    } else {
        vec![
            (Intent::Ask(Dialog::Save), "Save"),
            (Intent::Ask(Dialog::Export), "Export a book or family tree"),
            (Intent::AskNames(None), "Rename the town"),
        ]
    };
    let always = [
        (Intent::Ask(Dialog::Load), "Load"),
        (Intent::Ask(Dialog::NewTown), "New town"),
        (Intent::Ask(Dialog::Scenarios), "Scenarios"),
        (Intent::Ask(Dialog::Boards), "Classic boards"),
        (Intent::Ask(Dialog::Settings), "Settings and keys"),
        (Intent::Title, "Title screen"),
        (Intent::Quit, "Quit"),
    ];
    let chosen =
        choice(ui, &[vec![(Intent::Dismiss, "Back to town")], own, always.into()].concat());
    ui.weak(if is_board {
        "A board of your own is kept after every move."
    } else {
        "The town is autosaved as you play, and when you leave it."
    });
    chosen
}

fn new_town(ui: &mut Ui, forms: &mut Forms) -> Option<Intent> {
    section(ui, "Size");
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (people, name) in SIZES {
            ui.selectable_value(&mut forms.people, people.to_string(), name);
        }
    });
    field(ui, &mut forms.people, "People", "people, or thereabouts");
    section(ui, "Seed");
    field(ui, &mut forms.seed, "Seed", "The same seed gives the same town.");

    let number = |text: &str| text.replace([',', ' '], "").parse::<u64>().ok();
    let sizes = Founding::FEWEST_PEOPLE..=Founding::MOST_PEOPLE;
    let people = number(&forms.people)
        .map(|people| people as usize)
        .filter(|people| *people == 0 || sizes.contains(people));
    let founding = match (people, number(&forms.seed)) {
        (None, _) => Err(format!(
            "A town has from {} to {} people, or 0.",
            sizes.start(),
            grouped(*sizes.end())
        )),
        (_, None) => Err("A seed is a whole number.".into()),
        (Some(people), Some(seed)) => {
            Ok(Founding { seed: Seed(seed), people, past: Past::Shipped })
        }
    };
    confirm(ui, "Begin", founding.as_ref().err().map(String::as_str), founding.is_ok())
        .then(|| founding.ok().map(Intent::Found))?
}

fn field(ui: &mut Ui, text: &mut String, name: &str, note: &str) {
    ui.horizontal(|ui| {
        text_field(ui, text, name, (130.0, 24));
        ui.weak(note);
    });
}

/// The button that ends a form, which Enter presses too, under a warning if there is one.
pub(super) fn confirm(ui: &mut Ui, action: &str, warning: Option<&str>, enabled: bool) -> bool {
    ui.add_space(4.0);
    if let Some(warning) = warning {
        ui.colored_label(theme::LINK, format!("{}  {warning}", icons::WARNING));
    }
    let pressed = ui
        .add_enabled_ui(enabled, |ui| ui.add_sized([WIDTH, 36.0], primary(action)))
        .inner
        .clicked();
    pressed || enabled && ui.input(|input| input.key_pressed(Key::Enter))
}

fn save(ui: &mut Ui, forms: &mut Forms) -> Option<Intent> {
    let name = text_field(ui, &mut forms.name, "Name", (WIDTH, 60));
    if !name.lost_focus() && ui.memory(|memory| memory.focused().is_none()) {
        name.request_focus();
    }
    let exists =
        forms.saves.iter().any(|save| save.name.to_lowercase() == forms.name.trim().to_lowercase());
    let (action, warning) = if exists {
        ("Replace", Some("There is a save with this name already."))
    } else {
        ("Save", None)
    };
    confirm(ui, action, warning, !forms.name.trim().is_empty())
        .then(|| Intent::Save(forms.name.clone()))
}

fn load(ui: &mut Ui, Forms { saves, follows_a_crash, .. }: &Forms) -> Option<Intent> {
    let mut chosen = None;
    if *follows_a_crash {
        ui.colored_label(theme::LINK, "Kinstead did not close properly last time.");
    }
    if saves.is_empty() {
        ui.weak("No town has been saved yet.");
    } else {
        ui.weak("The latest is first.");
    }
    egui::ScrollArea::vertical().max_height(400.0).min_scrolled_height(400.0).show(ui, |ui| {
        for save in saves {
            let about = match &save.summary {
                Ok(it) => format!(
                    "\n{}, {}: {} residents",
                    it.town,
                    it.minute.date(),
                    grouped(it.residents)
                ),
                Err(error) => format!("\n{}  Cannot be opened: {error}.", icons::WARNING),
            };
            let face = two_tone(
                ui,
                [RichText::new(&save.name).font(theme::bold(15.0)), RichText::new(about).small()],
            );
            let button = Button::new(face).wrap().min_size(vec2(ui.available_width(), 48.0));
            if named(ui.add_enabled(save.summary.is_ok(), button), &save.name).clicked() {
                chosen = Some(Intent::Load(save.name.clone()));
            }
        }
    });
    chosen
}

fn skip_ahead(ui: &mut Ui) -> Option<Intent> {
    ui.weak("Everyone lives through it in full, and you are told what you missed.");
    let next_month = ui
        .add_sized(
            [WIDTH, 34.0],
            Button::new(keys::hint(ui, "To the start of next month", Control::NextMonth)),
        )
        .clicked();
    choice(ui, &SKIPS).map(Intent::Skip).or(next_month.then_some(Intent::NextMonth))
}

/// Returns whether the player cancelled.
fn working(ui: &mut Ui, task: &Task) -> bool {
    let Some(done) = task.progress() else {
        ui.horizontal(|ui| (ui.spinner(), ui.heading(task.title)));
        return false;
    };
    ui.heading(task.title);
    ui.add(egui::ProgressBar::new(done).fill(theme::ACCENT).desired_height(12.0));
    ui.button("Cancel").clicked() || ui.input(|input| input.key_pressed(Key::Escape))
}

/// Returns whether the player cancelled.
fn skipping(ui: &mut Ui, skip: Skip, world: &World) -> bool {
    let (date, done) =
        (world.now().date(), (world.now() - skip.from).years() / (skip.to - skip.from).years());
    ui.heading(format!("{} {}", date.month_name(), date.year));
    ui.add(egui::ProgressBar::new(done).fill(theme::ACCENT).desired_height(12.0));
    ui.button("Cancel").on_hover_text("Stop here").clicked()
}
