//! The floors of the workspace, as `docs/architecture.md` draws them.

use std::process::Command;

use serde_json::Value;

const SECOND_FLOOR: [&str; 9] = [
    "careers",
    "civic",
    "daily-life",
    "economy",
    "events",
    "genealogy",
    "persistence",
    "street",
    "world-grid",
];

/// Whether one package may depend on another. Kinstead's own are named without their prefix.
fn may_depend(package: &str, on: &str) -> bool {
    let Some(on) = on.strip_prefix("kinstead-") else {
        return match on {
            "kinstead" => false,
            "bincode" | "zstd" => package == "persistence",
            _ if ["egui", "wgpu", "winit"].iter().any(|it| on.starts_with(it)) => {
                package == "kinstead"
            }
            _ => true,
        };
    };
    match package {
        "records" => on == "records-derive",
        "foundation" => on == "records",
        "street" => matches!(on, "foundation" | "records" | "world-grid"),
        _ if SECOND_FLOOR.contains(&package) => matches!(on, "foundation" | "records"),
        "sim" => matches!(on, "foundation" | "records") || SECOND_FLOOR.contains(&on),
        "stories" => on == "sim",
        "kinstead" | "cli" | "tests" | "benches" => matches!(on, "sim" | "stories"),
        "xtask" => matches!(on, "sim" | "stories" | "tests"),
        _ => false,
    }
}

#[test]
fn no_crate_depends_on_one_that_it_must_not_know() {
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--no-deps", "--format-version", "1"])
        .output()
        .unwrap();
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let mut edges = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let name = package["name"].as_str().unwrap().trim_start_matches("kinstead-");
        edges.extend(
            package["dependencies"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| (name, it["name"].as_str().unwrap())),
        );
    }
    assert!(edges.contains(&("kinstead", "kinstead-sim")));
    edges.retain(|(package, on)| !may_depend(package, on));
    assert_eq!(edges, [], "forbidden dependencies");
}

#[test]
fn reaching_sideways_upward_or_past_the_facade_is_forbidden() {
    for (package, on) in [
        ("economy", "kinstead-events"),
        ("foundation", "kinstead-genealogy"),
        ("sim", "kinstead-stories"),
        ("kinstead", "kinstead-world-grid"),
        ("xtask", "wgpu"),
        ("sim", "bincode"),
    ] {
        assert!(!may_depend(package, on), "{package} on {on}");
    }
}
