//! Finding one of the system's fonts for a character that the game's own lack.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::{Context, FontData};
use fontdb::{Database, FaceInfo, Stretch, Style, Weight};
use parking_lot::Mutex;
use skrifa::{FontRef, MetadataProvider};

/// Listing them takes a moment, which most games never need to spend.
static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});
/// A font for Chinese takes tens of megabytes, so every style of text shares one copy.
static LOADED: Mutex<BTreeMap<fontdb::ID, FontData>> = Mutex::new(BTreeMap::new());

pub(crate) fn install(context: &Context) {
    fall_back_on(&INSTALLED, context);
}

fn fall_back_on(fonts: &'static LazyLock<Database>, context: &Context) {
    context.add_font_provider(Arc::new(move |request: &FallbackRequest<'_>| {
        let face = plainest_with(fonts, request.cluster.chars().next()?)?;
        Some(FontInsert::new(&face.post_script_name, load(fonts, face)?, Vec::new()))
    }));
}

fn plainest_with(fonts: &Database, character: char) -> Option<&FaceInfo> {
    let mut faces = Vec::from_iter(fonts.faces());
    faces.sort_by_key(|face| {
        let is_sans =
            ["Sans", "Segoe", "Helvetica"].iter().any(|it| face.post_script_name.contains(it));
        (
            face.style != Style::Normal,
            face.stretch != Stretch::Normal,
            face.weight.0.abs_diff(Weight::NORMAL.0),
            face.monospaced,
            !is_sans,
            &face.post_script_name,
        )
    });
    // This one of macOS's has a box for every character.
    faces.retain(|face| face.post_script_name != "LastResort");
    faces.into_iter().find(|face| {
        let outline = |bytes: &[u8], index| {
            let font = FontRef::from_index(bytes, index).ok()?;
            font.outline_glyphs().get(font.charmap().map(character)?).map(drop)
        };
        fonts.with_face_data(face.id, outline).flatten().is_some()
    })
}

fn load(fonts: &Database, face: &FaceInfo) -> Option<FontData> {
    let mut loaded = LOADED.lock();
    if let Some(font) = loaded.get(&face.id) {
        return Some(font.clone());
    }
    let copy = |bytes: &[u8], index| FontData::from_blob(Arc::new(bytes.to_vec()), index);
    let font = fonts.with_face_data(face.id, copy)?;
    loaded.insert(face.id, font.clone());
    Some(font)
}

#[cfg(test)]
mod tests {
    use egui::FontId;

    use super::*;
    use crate::ui::theme;

    /// Whether the text can be drawn as a heading, in bold and in plain type.
    fn can_draw(context: &Context, text: &str) -> [bool; 3] {
        let mut answers = [false; 3];
        let fonts = [theme::display(20.0), theme::bold(20.0), FontId::proportional(20.0)];
        let mut output = context.run_ui(Default::default(), |ui| {
            answers = fonts.each_ref().map(|font| ui.fonts_mut(|it| it.has_glyphs(font, text)));
        });
        output.textures_delta.clear();
        answers
    }

    #[test]
    fn a_heading_falls_back_on_the_body_font() {
        let context = Context::default();
        theme::install(&context);
        assert_eq!(can_draw(&context, "Москва"), [true; 3]);
    }

    /// The game's own fonts stand in for the system's, which a test cannot count on.
    #[test]
    fn a_character_that_no_loaded_font_has_is_found_among_those_installed() {
        static OWN: LazyLock<Database> = LazyLock::new(|| {
            let mut fonts = Database::new();
            fonts.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/fonts"));
            fonts
        });
        let context = Context::default();
        let mut only_display = theme::fonts();
        only_display.families.values_mut().for_each(|chain| *chain = vec!["display".into()]);
        context.set_fonts(only_display);
        assert_eq!(can_draw(&context, "Москва"), [false; 3]);
        fall_back_on(&OWN, &context);
        assert_eq!(can_draw(&context, "Москва"), [true; 3]);
    }
}
