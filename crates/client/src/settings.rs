//! The player's preferences, which outlast a town and are kept as JSON.

use std::io::ErrorKind;

use anyhow::{Context, Result, ensure};
use glam::Vec2;
use kinstead_sim::Storage;
use kinstead_sim::yaml::AnyCase;
use serde::{Deserialize, Deserializer, Serialize};

use crate::controls::Bindings;
use crate::render::Tier;
use crate::sound::Volumes;

const FILE: &str = "settings.json";
/// Where a file that cannot be read is put, before it is replaced.
const SET_ASIDE: &str = "settings (unreadable).json";
const LARGEST_FILE: u64 = 64 << 10;
/// Every screen fits in so many points.
pub(crate) const SMALLEST_SCREEN: Vec2 = Vec2::new(1080.0, 600.0);

/// A field that a file lacks has its usual value, so one can be added with no migration.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    /// Of the interface, in per cent.
    pub(crate) scale: u16,
    /// With none, quality is chosen and governed for the machine.
    #[serde(deserialize_with = "tier_in_any_case")]
    pub(crate) tier: Option<Tier>,
    pub(crate) full_screen: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) everyone_dodges: bool,
    pub(crate) volumes: Volumes,
    pub(crate) keys: Bindings,
}

impl Settings {
    pub(crate) const SCALES: [u16; 6] = [75, 100, 125, 150, 175, 200];

    /// With no file, the usual ones.
    pub(crate) fn read(storage: &dyn Storage) -> Result<Self> {
        let bytes = match storage.read(FILE, LARGEST_FILE) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            read => read,
        };
        let settings = bytes.map_err(Into::into).and_then(|it| Self::parse(&it));
        settings.with_context(|| format!("{FILE} in {} is not used", storage.whereabouts()))
    }

    pub(crate) fn write(&self, storage: &dyn Storage) -> Result<()> {
        match storage.read(FILE, LARGEST_FILE) {
            Ok(old) if Self::parse(&old).is_err() => storage.write(SET_ASIDE, &old)?,
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
            _ => {}
        }
        Ok(storage.write(FILE, &serde_json::to_vec_pretty(self)?)?)
    }

    /// Its scale, or as much of it as leaves room on a screen of so many unscaled points.
    pub(crate) fn zoom(&self, screen: Vec2) -> f32 {
        (f32::from(self.scale) / 100.0).min((screen / SMALLEST_SCREEN).min_element().max(1.0))
    }

    fn parse(bytes: &[u8]) -> Result<Self> {
        let settings: Self =
            serde_json::from_str(str::from_utf8(bytes)?.trim_start_matches('\u{feff}'))?;
        ensure!((75..=200).contains(&settings.scale), "`scale` can be from 75 to 200");
        ensure!(settings.volumes.are_in_range(), "a volume can be from 0 to 100");
        Ok(settings)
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
            volumes: Volumes::default(),
            keys: Bindings::default(),
        }
    }
}

#[cfg(test)]
mod tests {
    use kinstead_sim::{Folder, Memory};

    use super::*;
    use crate::controls::Control;

    #[test]
    fn every_releases_settings_are_read() {
        let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures");
        for release in std::fs::read_dir(fixtures).unwrap() {
            let read = Settings::read(&Folder(release.unwrap().path())).unwrap();
            assert_eq!((read.scale, read.tier), (125, Some(Tier::Mid)));
            assert_eq!(read.keys.key(Control::Taxi), egui::Key::K);
        }
    }

    #[test]
    fn a_file_as_people_save_it_is_read_and_one_that_cannot_be_is_explained_and_kept() {
        let storage = Memory::default();
        let read = |text: &str| {
            storage.write(FILE, text.as_bytes()).unwrap();
            Settings::read(&storage).map_err(|it| format!("{it:#}"))
        };
        let typed =
            read("\u{feff}{\r\n \"tier\": \"High\", \"keys\": { \"taxi\": \" k\" } }\r\n").unwrap();
        assert_eq!(
            (typed.tier, typed.keys.key(Control::Taxi), typed.scale),
            (Some(Tier::High), egui::Key::K, 100)
        );
        for (text, cause) in [
            (r#"{"scale": 9}"#, "75 to 200"),
            (r#"{"keys": {"taxi": "W"}}"#, "both"),
            (r#"{"scael": 100}"#, "scael"),
        ] {
            assert!(read(text).unwrap_err().contains(cause), "{text}");
        }
        typed.write(&storage).unwrap();
        assert_eq!(Settings::read(&storage).unwrap(), typed);
        assert_eq!(storage.read(SET_ASIDE, LARGEST_FILE).unwrap(), br#"{"scael": 100}"#);
    }
}
