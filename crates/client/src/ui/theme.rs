//! Paper, ink and type.

use std::sync::Arc;

use egui::{
    Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Shadow, Stroke,
    TextStyle, vec2,
};
use kinstead_render::art::palette::hex;
pub(crate) use kinstead_render::art::palette::{ACCENT, BLUE, GOLD, INK};

pub(crate) const PAPER: Color32 = hex(0xF7F2E7);
/// The colour of wells and buttons on the paper.
pub(crate) const PARCHMENT: Color32 = hex(0xECE4D2);
pub(crate) const RULE: Color32 = hex(0xD8CDB6);
pub(crate) const FADED_INK: Color32 = hex(0x6E675C);
/// Darker than the accent, to be legible as small text.
pub(crate) const LINK: Color32 = hex(0x9E3F2B);
pub(crate) const GREEN: Color32 = hex(0x4F7A54);

/// The gap between a panel and the edge of the screen, and where the space under the top bar
/// begins.
pub(crate) const MARGIN: f32 = 10.0;
pub(crate) const BAR_HEIGHT: f32 = 46.0;
pub(crate) const TOP: f32 = BAR_HEIGHT + MARGIN;

const FONTS: [(&str, &[u8]); 4] = [
    ("text", include_bytes!("../../../../assets/fonts/Nunito_500Medium.ttf")),
    ("bold", include_bytes!("../../../../assets/fonts/Nunito_800ExtraBold.ttf")),
    ("display", include_bytes!("../../../../assets/fonts/Fraunces_600SemiBold.ttf")),
    ("icons", include_bytes!("../../../../assets/fonts/Phosphor-Fill.ttf")),
];

pub(crate) fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub(crate) fn display(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("display".into()))
}

/// A sheet of paper lying over the town.
pub(crate) fn card() -> Frame {
    Frame::new().fill(PAPER).stroke(Stroke::new(1.0, RULE)).corner_radius(10).inner_margin(12)
}

pub(super) fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in FONTS {
        // Icons sit higher on their line than letters do.
        let tweak = egui::FontTweak {
            y_offset_factor: if name == "icons" { 0.11 } else { 0.0 },
            ..Default::default()
        };
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
    }
    let families = [
        (FontFamily::Proportional, "text"),
        (FontFamily::Monospace, "text"),
        (bold(0.0).family, "bold"),
        (display(0.0).family, "display"),
    ];
    for (family, font) in families {
        // The body font has Cyrillic, which the display font lacks.
        let mut chain = Vec::from([font, "text", "icons"].map(String::from));
        chain.dedup();
        fonts.families.insert(family, chain);
    }
    fonts
}

pub(crate) fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    // The settings give the size of the interface, and its keys are the tax's.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.set_theme(egui::Theme::Light);
    context.all_styles_mut(restyle);
}

fn restyle(style: &mut egui::Style) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(12.5)),
        (TextStyle::Body, FontId::proportional(14.5)),
        (TextStyle::Monospace, FontId::proportional(14.5)),
        (TextStyle::Button, FontId::proportional(14.5)),
        (TextStyle::Heading, display(21.0)),
    ]
    .into();
    style.spacing.item_spacing = vec2(6.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.tooltip_width = 300.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 6.0, ..egui::style::ScrollStyle::solid() };
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.25;

    let visuals = &mut style.visuals;
    visuals.window_fill = PAPER;
    visuals.panel_fill = PAPER;
    visuals.faint_bg_color = PARCHMENT;
    visuals.window_stroke = Stroke::new(1.0, RULE);
    visuals.window_corner_radius = CornerRadius::same(10);
    // A shadow doubles the area that a software renderer has to fill.
    visuals.window_shadow = Shadow::NONE;
    visuals.popup_shadow = Shadow::NONE;
    visuals.extreme_bg_color = hex(0xFFFDF8);
    visuals.weak_text_color = Some(FADED_INK);
    visuals.hyperlink_color = LINK;
    visuals.interact_cursor = Some(egui::CursorIcon::PointingHand);
    visuals.selection =
        egui::style::Selection { bg_fill: hex(0xF0C4B4), stroke: Stroke::new(1.5, INK) };
    let widgets = &mut visuals.widgets;
    let fills = [
        (&mut widgets.noninteractive, PAPER),
        (&mut widgets.inactive, PARCHMENT),
        (&mut widgets.hovered, hex(0xE2D6BC)),
        (&mut widgets.active, RULE),
        (&mut widgets.open, RULE),
    ];
    for (widget, fill) in fills {
        widget.bg_fill = fill;
        widget.weak_bg_fill = fill;
        widget.expansion = 0.0;
        widget.fg_stroke = Stroke::new(1.0, INK);
        widget.bg_stroke = Stroke::new(1.0, RULE);
        widget.corner_radius = CornerRadius::same(7);
    }
}
