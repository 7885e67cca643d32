//! Lines of a commands file as people type them.

use kinstead_script::Script;
use kinstead_tests::play::{create_family, obey, run, town};

#[test]
fn a_hash_in_a_name_is_kept_or_asked_about_and_never_dropped_in_silence() {
    let mut world = town(1, 10);
    for (line, name) in [
        ("rename town Flat #2", "Flat #2"),
        ("rename town C# Major", "C# Major"),
        ("at 0min rename town Flat \\# Two # a comment", "Flat # Two"),
        ("rename town Flat   # a comment", "Flat"),
    ] {
        run(&mut world, line);
        assert_eq!(world.name(), name);
    }
    for line in ["rename town Flat #two", "taxi sign 1 1 Number # 2"] {
        let problem = Script::parse(line, world.content()).unwrap_err().to_string();
        assert!(problem.contains("name or a comment"), "{problem}");
    }
}

#[test]
fn a_command_finds_a_name_without_its_accents_and_prefers_the_exact_one() {
    let mut world = town(1, 10);
    let [accented] = create_family(&mut world, "family Quill Sônia:f:30");
    let ordered = obey(&mut world, "cancel sonia_quill 0").unwrap();
    assert_eq!(world.log()[ordered].people[0], accented);

    let [plain] = create_family(&mut world, "family Quill Sonia:f:31");
    for (name, person) in [("Sonia_Quill", plain), ("SÔNIA_Quill", accented)] {
        let ordered = obey(&mut world, &format!("cancel {name} 0")).unwrap();
        assert_eq!(world.log()[ordered].people[0], person);
    }
}
