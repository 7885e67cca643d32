//! The program when its surroundings fail it. The shell sets them up.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

/// Runs a line of shell, in which `$CLI` is the program.
fn shell(folder: &Path, line: &str) -> Output {
    let mut command = Command::new("sh");
    command.args(["-c", line]).env("CLI", env!("CARGO_BIN_EXE_kinstead-cli"));
    command.current_dir(folder).output().expect("there is a shell")
}

/// A folder that holds a small town's save, called `a`, and that save's bytes.
fn saved() -> (tempfile::TempDir, Vec<u8>) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    shell(folder.path(), "\"$CLI\" new -o a --people 40 --no-history");
    let save = fs::read(folder.path().join("a")).expect("the town was saved");
    (folder, save)
}

#[test]
fn a_kill_in_the_middle_of_saving_leaves_the_old_save() {
    let (folder, before) = saved();
    // The system kills a process as its file passes this size.
    let killed = shell(folder.path(), "ulimit -c 0; ulimit -f 8; exec \"$CLI\" run a --for 1d");
    assert_eq!(killed.status.code(), None);
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), before);

    let files = || fs::read_dir(folder.path()).unwrap().count();
    assert_eq!(files(), 2, "the kill left a temporary file");
    shell(folder.path(), "\"$CLI\" run a --for 1d");
    assert_eq!(files(), 1, "the next run cleared it");
}

#[test]
fn a_disk_with_no_room_is_named_and_leaves_the_old_save_and_nothing_else() {
    let (folder, before) = saved();
    let failed = shell(folder.path(), "trap '' XFSZ; ulimit -f 8; \"$CLI\" run a --for 1d");
    assert_eq!(failed.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&failed.stderr).starts_with("error: cannot write a: "));
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), before);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_neither_raises_a_complaint_nor_stops_the_work() {
    let (folder, before) = saved();
    fs::write(folder.path().join("plan"), "bulldoze 999 999\n").unwrap();
    let (reader, closed) = std::io::pipe().unwrap();
    drop(reader);
    let status = Command::new(env!("CARGO_BIN_EXE_kinstead-cli"))
        .args(["run", "a", "--for", "1d", "--commands", "plan"])
        .current_dir(folder.path())
        .stdout(closed.try_clone().unwrap())
        .stderr(closed)
        .status();
    assert!(status.unwrap().success());
    assert_ne!(fs::read(folder.path().join("a")).unwrap(), before);
}

#[test]
fn input_past_a_limit_is_refused_in_little_memory() {
    let (folder, _) = saved();
    for (name, size) in [("huge", 2 << 30), ("big/events/huge.yaml", 2 << 30)] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::File::create(path).unwrap().set_len(size).unwrap();
    }
    let laughs = (1..40).map(|n| format!("- &n{n} [*n{0}, *n{0}, *n{0}]\n", n - 1));
    let laughs = format!("- &n0 [ha]\n{}", String::from_iter(laughs));
    for (name, text) in [("deep", "[".repeat(100_000)), ("laughs", laughs)] {
        fs::create_dir_all(folder.path().join(name).join("events")).unwrap();
        fs::write(folder.path().join(name).join("events/mine.yaml"), text).unwrap();
    }
    for (arguments, cause) in [
        ("report huge", "limit of 1024 MiB"),
        ("run a --for 1d --commands huge", "limit of 16 MiB"),
        ("run a --for 1d --commands /dev/zero", "limit of 16 MiB"),
        ("taxi verify a huge", "limit of 1 MiB"),
        ("classic --file huge", "limit of 1 MiB"),
        ("data check big", "limit of 4 MiB"),
        ("data check deep", "mine.yaml, line 1"),
        ("data check laughs", "mine.yaml, line"),
    ] {
        let refused = shell(folder.path(), &format!("ulimit -v 262144; \"$CLI\" {arguments}"));
        let message = String::from_utf8_lossy(&refused.stderr);
        assert!(
            refused.status.code() == Some(1) && message.contains(cause),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn a_save_that_is_changed_during_a_run_is_kept_and_so_is_the_run() {
    let (folder, _) = saved();
    // The run waits on the pipe for its commands, by when it has read the save.
    let line = "mkfifo c; \"$CLI\" run a --for 1d --commands c & \
        { \"$CLI\" new -o a --empty --force >&2; echo tax 9; } > c; wait $!";
    let run = shell(folder.path(), line);
    let errors = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.code() == Some(1) && errors.contains("this town is in a (2)"), "{errors}");
    let has_acts = |save| {
        !shell(folder.path(), &format!("\"$CLI\" acts '{save}' | grep tax")).stdout.is_empty()
    };
    assert_eq!(["a", "a (2)"].map(has_acts), [false, true]);
}
