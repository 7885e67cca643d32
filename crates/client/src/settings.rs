//! The player's preferences, which outlast a town and are kept as JSON.

mod parsing;

use std::io::ErrorKind;

use anyhow::{Context, Result};
use glam::Vec2;
use kinstead_render::Tier;
use kinstead_sim::Storage;
use kinstead_sim::yaml::{AnyCase, any_case};
use kinstead_stories::Asking;
use serde::{Deserialize, Deserializer, Serialize};

use self::parsing::parse;
use crate::controls::Bindings;
use crate::sound::Volumes;

const FILE: &str = "settings.json";
/// Where a file that cannot be read is put, before it is replaced.
const SET_ASIDE: &str = "settings (unreadable).json";
const LARGEST_FILE: u64 = 64 << 10;
/// Every screen fits in so many points, and the interface is shrunk until it has them.
pub(crate) const SMALLEST_SCREEN: Vec2 = Vec2::new(1080.0, 600.0);

/// A field that a file lacks has its usual value, so one can be added with no migration.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// The size of the interface, in per cent.
    pub(crate) scale: u16,
    /// With no tier, quality is chosen and adjusted to suit the machine.
    #[serde(deserialize_with = "tier_in_any_case")]
    pub(crate) tier: Option<Tier>,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) everyone_dodges: bool,
    #[serde(deserialize_with = "any_case")]
    pub(crate) asking: Asking,
    pub(crate) volumes: Volumes,
    pub(crate) keys: Bindings,
}

impl Settings {
    pub(crate) const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

    /// Reads the settings. With no file, it returns the usual ones.
    pub(crate) fn read(storage: &dyn Storage) -> Result<Self> {
        let bytes = match storage.read(FILE, LARGEST_FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            read => read,
        };
        let settings = bytes.map_err(Into::into).and_then(|it| parse(&it));
        settings.with_context(|| format!("{FILE} in {} is not used", storage.describe_location()))
    }

    pub(crate) fn write(&self, storage: &dyn Storage) -> Result<()> {
        match storage.read(FILE, LARGEST_FILE) {
            Ok(old) if parse(&old).is_err() => storage.write(SET_ASIDE, &old)?,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        Ok(storage.write(FILE, &serde_json::to_vec_pretty(self)?)?)
    }

    /// Returns the scale, or as much of it as leaves room on a screen of so many unscaled points.
    pub(crate) fn zoom(&self, screen: Vec2) -> f32 {
        (f32::from(self.scale) / 100.0).min((screen / SMALLEST_SCREEN).min_element())
    }
}

fn tier_in_any_case<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Tier>, D::Error> {
    Ok(Option::<AnyCase<Tier>>::deserialize(deserializer)?.map(|it| it.0))
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 100,
            tier: None,
            full_screen: false,
            reduced_motion: false,
            everyone_dodges: false,
            asking: Asking::default(),
            volumes: Volumes::default(),
            keys: Bindings::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_sim::{FolderStorage, MemoryStorage};

    use super::*;
    use crate::controls::Control;
    use crate::keyboard::KeyLabels;

    fn taxi_key(settings: &Settings) -> String {
        settings.keys.label(Control::Taxi, &KeyLabels::default())
    }

    #[test]
    fn the_interface_is_as_large_as_was_asked_if_that_leaves_room_for_every_panel() {
        let zoom =
            |scale, screen: [f32; 2]| Settings { scale, ..Settings::default() }.zoom(screen.into());
        assert_eq!(zoom(150, [1920.0, 1080.0]), 1.5);
        assert_eq!(zoom(200, [1920.0, 900.0]), 1.5);
        assert_eq!(zoom(100, [960.0, 480.0]), 0.8);
    }

    #[test]
    fn every_releases_settings_are_read() {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
        for release in std::fs::read_dir(fixtures).unwrap() {
            let read = Settings::read(&FolderStorage(release.unwrap().path())).unwrap();
            assert_eq!((read.scale, read.tier), (125, Some(Tier::Mid)));
            assert_eq!(taxi_key(&read), "K");
        }
    }

    #[test]
    fn a_file_as_people_save_it_is_read_and_one_that_cannot_be_is_explained_and_kept() {
        let storage = MemoryStorage::default();
        let read = |text: &str| {
            storage.write(FILE, text.as_bytes()).unwrap();
            Settings::read(&storage).map_err(|it| format!("{it:#}"))
        };
        let typed =
            read("\u{feff}{\r\n \"tier\": \"High\", \"keys\": { \"taxi\": \" k\" } }\r\n").unwrap();
        assert_eq!((typed.tier, typed.scale), (Some(Tier::High), 100));
        assert_eq!(taxi_key(&typed), "K");
        assert!(read(r#"{"scael": 100}"#).unwrap_err().contains("is not used: unknown field"));
        typed.write(&storage).unwrap();
        assert_eq!(Settings::read(&storage).unwrap(), typed);
        assert_eq!(storage.read(SET_ASIDE, LARGEST_FILE).unwrap(), br#"{"scael": 100}"#);
    }
}
