//! Reading a settings file that may have been edited by hand, and saying what to change in it.

use anyhow::{Result, anyhow, ensure};
use kinstead_sim::yaml::decode_text;

use super::Settings;

const SCALE: &str = "a whole number from 75 to 200, without quotes";
const VOLUME: &str = "a whole number from 0 to 100, without quotes";

pub(super) fn parse(bytes: &[u8]) -> Result<Settings> {
    let mut json = serde_json::Deserializer::from_str(decode_text(bytes)?);
    let settings: Settings = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| explain(&error.path().to_string(), error.inner()))?;
    json.end().map_err(|error| explain("", &error))?;
    ensure!((75..=200).contains(&settings.scale), "`scale` must be {SCALE}");
    ensure!(settings.volumes.are_in_range(), "each of `volumes` must be {VOLUME}");
    Ok(settings)
}

fn explain(field: &str, error: &serde_json::Error) -> anyhow::Error {
    if !error.is_data() {
        return anyhow!("it is not JSON: {error}. Mend it, or delete it for the usual settings");
    }
    // serde's other messages name the word at fault, and those that would do.
    if !error.to_string().starts_with("invalid ") {
        return anyhow!("{error}");
    }
    let wanted = match field.split_once('.').unwrap_or((field, "")) {
        ("", _) => return anyhow!("it must be like {{ \"scale\": 100 }}"),
        ("scale", _) => SCALE,
        ("tier", _) => "\"low\", \"mid\", \"high\" or null",
        ("asking", _) => "\"everything\", \"what_matters\", \"turning_points\" or \"nothing\"",
        ("volumes", "") => "like { \"news\": 70 }",
        ("volumes", _) => VOLUME,
        ("keys", "") => "like { \"taxi\": \"K\" }",
        ("keys", _) => {
            let line = error.line();
            return anyhow!(
                "on line {line}, write the name of a key in quotes, such as \"K\" or \"7\""
            );
        }
        ("full_screen" | "reduced_motion" | "everyone_dodges", _) => {
            "true or false, without quotes"
        }
        _ => return anyhow!("`{field}`: {error}"),
    };
    anyhow!("`{field}`, on line {}, must be {wanted}", error.line())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_is_answered_with_what_to_change() {
        for (text, advice) in [
            (r#"{"scale": "100"}"#, "`scale`, on line 1, must be a whole number from 75 to 200, w"),
            (r#"{"scale": 1.5}"#, "a whole number from 75 to 200"),
            (r#"{"scale": 9}"#, "75 to 200"),
            (r#"{"full_screen": "true"}"#, "`full_screen`, on line 1, must be true or false"),
            (r#"{"tier": 2}"#, r#""low", "mid", "high" or null"#),
            (r#"{"tier": "best"}"#, "high"),
            (r#"{"volumes": 50}"#, r#"like { "news": 70 }"#),
            (r#"{"volumes": {"news": 300}}"#, "`volumes.news`, on line 1, must be a whole number"),
            (r#"{"volumes": {"news": 101}}"#, "0 to 100"),
            (r#"{"keys": {"taxi": 9}}"#, "on line 1, write the name of a key in quotes"),
            (r#"{"keys": {"taxi": "Ctrl+K"}}"#, "`Ctrl+K` is no key"),
            (r#"{"keys": {"taxi": "W"}}"#, "both"),
            (r#"{"scael": 100}"#, "`scael`, expected one of `scale`"),
            (r#"{"scale": 100,}"#, "trailing comma at line 1"),
            (r#"{"scale": 100}}"#, "trailing characters"),
            ("100", r#"like { "scale": 100 }"#),
            ("", "delete it"),
        ] {
            let message = parse(text.as_bytes()).unwrap_err().to_string();
            assert!(message.contains(advice), "{text}: {message}");
        }
    }

    #[test]
    fn the_manuals_example_is_read() {
        let manual = include_str!("../../../../docs/playing.md");
        let example = manual.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
        assert_eq!(parse(example.as_bytes()).unwrap().scale, 125);
    }

    #[test]
    fn utf16_is_answered_with_the_encoding_to_use() {
        let bytes = Vec::from_iter("\u{feff}{}".encode_utf16().flat_map(u16::to_le_bytes));
        assert!(parse(&bytes).unwrap_err().to_string().contains("save it as UTF-8"));
    }
}
