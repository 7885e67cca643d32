//! The settings dialog, which is the reference of keys too.

use egui::{Button, Key, RichText, Slider, Ui, vec2};
use kinstead_render::Tier;

use super::WIDTH;
use crate::controls::{Bindings, Control, Scope};
use crate::intent::Intent;
use crate::keyboard::{KeyLabels, Press};
use crate::settings::Settings;
use crate::sound::{Sound, Volumes};
use crate::ui::widgets::{named, section, slider, tabs, warning};
use crate::ui::{AppView, keys, theme};

const PICTURES: [(Option<Tier>, &str, &str); 4] = [
    (None, "Automatic", "Chosen for this machine, and lowered if frames run long"),
    (Some(Tier::Low), "Low", "Painted shadows"),
    (Some(Tier::Mid), "Mid", "Smooth edges, and detail further off"),
    (Some(Tier::High), "High", "Real shadows and glowing lights as well"),
];
const SCOPES: [(Scope, &str); 4] = [
    (Scope::Looking, "In town and at home"),
    (Scope::Building, "Building"),
    (Scope::Home, "At home"),
    (Scope::Taxi, "In the taxi"),
];
const HEIGHT: f32 = 340.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SettingsTab {
    #[default]
    Screen,
    Sound,
    Keys,
}

#[derive(Default)]
pub(crate) struct SettingsForm {
    pub(crate) tab: SettingsTab,
    /// The control that gets the next key to be pressed.
    pub(super) listening: Option<Control>,
    refusal: Option<String>,
}

pub(super) fn show(
    ui: &mut Ui,
    view: &AppView,
    form: &mut SettingsForm,
    settings: &mut Settings,
) -> Option<Intent> {
    tabs(
        ui,
        &mut form.tab,
        [
            (SettingsTab::Screen, "Screen"),
            (SettingsTab::Sound, "Sound"),
            (SettingsTab::Keys, "Keys"),
        ],
    );
    let page = ui.vertical(|ui| {
        ui.set_min_height(HEIGHT + 40.0);
        match form.tab {
            SettingsTab::Screen => return screen(ui, settings, view.tier),
            SettingsTab::Sound => sound(ui, &mut settings.volumes, view.has_sound),
            SettingsTab::Keys => bindings(ui, &mut settings.keys, form),
        }
        None
    });
    page.inner
}

fn screen(ui: &mut Ui, settings: &mut Settings, tier: Option<Tier>) -> Option<Intent> {
    let mut chosen = None;
    section(ui, "Picture");
    ui.horizontal(|ui| {
        for (choice, name, meaning) in PICTURES {
            if ui.selectable_label(tier == choice, name).on_hover_text(meaning).clicked() {
                chosen = Some(Intent::SetTier(choice));
            }
        }
    });
    section(ui, "Size of the interface");
    ui.horizontal(|ui| {
        Settings::SCALES.map(|it| ui.selectable_value(&mut settings.scale, it, format!("{it}%")))
    });
    let shown = (ui.ctx().zoom_factor() * 100.0).round() as u16;
    if shown < settings.scale {
        ui.weak(format!("A window of this size has room for {shown}%."));
    }
    section(ui, "Comfort");
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
    ui.weak("The camera does not glide or circle, and smoke, water, rain and flames hold still.");
    chosen
}

fn sound(ui: &mut Ui, volumes: &mut Volumes, has_sound: bool) {
    let Volumes { ambience, building, news, home, taxi } = volumes;
    ui.spacing_mut().slider_width = 240.0;
    for (volume, name) in [
        (ambience, "Ambience"),
        (building, "Building"),
        (news, "News"),
        (home, "Home"),
        (taxi, "Taxi"),
    ] {
        slider(ui, Slider::new(volume, 0..=100).suffix("%").trailing_fill(true).text(name));
    }
    if !has_sound {
        warning(ui, Sound::SILENCE);
    }
}

fn bindings(ui: &mut Ui, bindings: &mut Bindings, form: &mut SettingsForm) {
    if let Some(control) = form.listening
        && let Some(press) = take_key_press(ui)
    {
        form.listening = None;
        form.refusal =
            (press.key != Key::Escape).then(|| bindings.bind(control, press).err()).flatten();
    }
    match &form.refusal {
        Some(why) => warning(ui, why),
        None => _ = ui.weak("Click a key to change it."),
    }
    egui::ScrollArea::vertical().max_height(HEIGHT).min_scrolled_height(HEIGHT).show(ui, |ui| {
        ui.set_width(WIDTH - 12.0);
        section(ui, "Always");
        keys::key_table(ui, &fixed_keys(ui));
        let labels = KeyLabels::of(ui.ctx());
        for (scope, heading) in SCOPES {
            section(ui, heading);
            egui::Grid::new(heading).min_col_width(110.0).spacing(vec2(12.0, 2.0)).show(ui, |ui| {
                for control in scope.controls() {
                    let is_listening = form.listening == Some(control);
                    let name = if is_listening {
                        "Press a key".into()
                    } else {
                        bindings.label(control, &labels)
                    };
                    let button = Button::new(RichText::new(&name).font(theme::bold(13.5)))
                        .small()
                        .selected(is_listening);
                    if named(
                        ui.add_sized([110.0, 20.0], button),
                        &format!("Key for: {}, {name}", control.label()),
                    )
                    .clicked()
                    {
                        form.listening = Some(control);
                        form.refusal = None;
                    }
                    ui.label(control.label());
                    ui.end_row();
                }
            });
        }
        if ui.button("Back to the usual keys").clicked() {
            *bindings = Bindings::default();
        }
    });
}

fn fixed_keys(ui: &Ui) -> [(&'static str, String); 9] {
    let [undo, redo, save] = [Key::Z, Key::Y, Key::S].map(|key| keys::shortcut(ui, key));
    [
        ("Move, turn, zoom", "drag, right-drag, the wheel".into()),
        ("Move, or drive", "the arrows".into()),
        ("Aim a tool, use it", "the arrows (Shift draws), Enter".into()),
        ("Undo, redo", format!("{undo}, {redo}")),
        ("Save", save),
        ("Put down, close, menu", "Esc".into()),
        ("From button to button", "Tab".into()),
        ("This list", "F1".into()),
        ("Full screen", "F11".into()),
    ]
}

/// Takes a key press out of the input, so that nothing else sees it.
fn take_key_press(ui: &Ui) -> Option<Press> {
    ui.input_mut(|input| {
        let pressed = input.events.extract_if(.., |event| Press::of(event).is_some());
        pressed.filter_map(|event| Press::of(&event)).filter(|press| !press.is_repeat).last()
    })
}
