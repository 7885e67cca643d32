//! What an output may replace.

use std::fs;

use tempfile::TempDir;

use crate::{call, succeed};

/// With a town `a` that has one act, another town `b`, and a commands file `c`.
fn two_towns() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c"), "tax 9").unwrap();
    for line in
        ["new -o a --people 60 --no-history", "new -o b --empty", "run a --for 1h --commands c"]
    {
        succeed(folder.path(), line);
    }
    folder
}

#[test]
fn no_command_replaces_a_town_or_a_file_of_another_kind_unless_it_is_forced() {
    let folder = two_towns();
    let folder = folder.path();
    let acts = succeed(folder, "acts a");
    let act = acts.split(['[', ']']).nth(1).unwrap();
    for command in [
        "new --empty -o",
        "run a --for 1h -o",
        &format!("what-if a {act} -o"),
        "export a --format gedcom -o",
        "taxi demo a -o",
        "traffic a --seconds 1 --trace",
        "classic --seed 1 -o",
    ] {
        for victim in ["b", "c"] {
            let before = fs::read(folder.join(victim)).unwrap();
            let (status, _, errors) = call(folder, &format!("{command} {victim}"));
            assert!(status == 1 && errors.contains("--force"), "{command} {victim}: {errors}");
            assert_eq!(fs::read(folder.join(victim)).unwrap(), before);
        }
        fs::copy(folder.join("b"), folder.join("spare")).unwrap();
        succeed(folder, &format!("{command} spare --force"));
        assert_ne!(fs::read(folder.join("spare")).unwrap(), fs::read(folder.join("b")).unwrap());
    }
}

#[test]
fn an_output_replaces_an_earlier_one_of_its_own_kind() {
    let folder = two_towns();
    for command in [
        "run a --for 1h -o ./a",
        "export a --format gedcom -o tree",
        "export a --format jsonl -o tables",
        "export b --format html -o book",
        "taxi demo a -o shift",
        "traffic a --seconds 1 --trace trace",
        "classic --seed 1 -o board",
        "data export content",
    ] {
        (0..2).for_each(|_| _ = succeed(folder.path(), command));
    }
}

#[test]
fn in_a_folder_only_what_kinstead_wrote_is_replaced() {
    let folder = two_towns();
    let own = |name: &str| folder.path().join("own").join(name);
    fs::create_dir(own("")).unwrap();
    let names = ["manifest", "db-0001.shard", "events.jsonl", "index.html"];
    names.iter().for_each(|name| fs::write(own(name), "{\"mine\": 1}").unwrap());
    let history = "generate-history --people 250 --years 1 -o own";
    for command in [history, "export a --format jsonl -o own", "export a --format html -o own"] {
        assert_eq!(call(folder.path(), command).0, 1, "{command}");
    }
    assert!(names.iter().all(|name| fs::read(own(name)).unwrap() == b"{\"mine\": 1}"));
    assert_eq!(fs::read_dir(own("")).unwrap().count(), names.len());

    fs::remove_file(own("manifest")).unwrap();
    succeed(folder.path(), history);
    assert!(own("db-0001.shard").exists());
}

#[cfg(unix)]
#[test]
fn a_run_through_a_symbolic_link_updates_its_target() {
    let folder = two_towns();
    std::os::unix::fs::symlink("a", folder.path().join("link")).unwrap();
    succeed(folder.path(), "run link --for 1d");
    assert!(folder.path().join("link").is_symlink());
    assert_eq!(succeed(folder.path(), "report a"), succeed(folder.path(), "report link"));
}

#[test]
fn an_output_that_cannot_be_written_is_refused_before_any_time_is_lived() {
    let folder = two_towns();
    fs::write(folder.path().join("c"), "tax 99").unwrap();
    let (status, _, errors) = call(folder.path(), "run a --for 1d --commands c -o nodir/x");
    assert!(status == 1 && errors.contains("no folder nodir"), "{errors}");
    assert!(!errors.contains("refused"), "the run began: {errors}");
}

#[test]
fn a_town_keeps_its_identity_through_a_run_and_a_new_one_of_its_seed_has_another() {
    let folder = two_towns();
    let identity = |save| {
        let report = succeed(folder.path(), &format!("report {save} --json"));
        serde_json::from_str::<serde_json::Value>(&report).unwrap()["identity"].to_string()
    };
    succeed(folder.path(), "run b --for 1d -o later");
    succeed(folder.path(), "new -o again --empty");
    assert_eq!(identity("b"), identity("later"));
    assert_ne!(identity("b"), identity("again"));
}
