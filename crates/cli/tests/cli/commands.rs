//! Each command, from end to end.

use serde_json::Value;

use crate::{call, succeed};

#[test]
fn a_town_is_made_run_questioned_and_exported() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let report = |save| {
        serde_json::from_str::<Value>(&succeed(folder, &format!("report {save} --json"))).unwrap()
    };
    succeed(folder, "new -o a --seed 3 --people 200 --no-history");
    succeed(folder, "run a --for 2y -o b");
    assert_eq!(report("a")["minute"], 420);
    succeed(folder, "run a --for 1y");
    succeed(folder, "run a --for 12mo");
    assert_eq!(report("a"), report("b"));

    succeed(folder, "export a --format jsonl -o tables");
    let table = |name| {
        let text = std::fs::read_to_string(folder.join(format!("tables/{name}.jsonl"))).unwrap();
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Value>>()
    };
    assert_eq!(table("accounts").iter().map(|it| it["cents"].as_i64().unwrap()).sum::<i64>(), 0);
    assert_eq!(table("households").len(), report("a")["households"]);
    let open = table("businesses").into_iter().filter(|business| business["closed"].is_null());
    assert_eq!(open.count(), report("a")["businesses"]);
    assert!(
        table("people").iter().all(|person| person["job"].is_null() == person["rank"].is_null())
    );
    assert!(table("unions").iter().any(|union| union["ended_by"] == "divorce"));

    let birth = table("events").into_iter().rfind(|event| event["kind"] == "born").unwrap();
    let baby = &table("people")[birth["people"][0].as_u64().unwrap() as usize];
    let given = baby["given"].as_str().unwrap();
    let family = baby["family"].as_str().unwrap();
    assert!(
        succeed(folder, &format!("person a {}", baby["id"]))
            .contains(&format!("{given} was born to"))
    );
    assert!(
        succeed(folder, &format!("person a {given} {}", family.to_uppercase())).starts_with(given)
    );
    assert!(succeed(folder, &format!("why a {}", birth["seq"])).contains("\n  after "));
}

#[test]
fn an_act_is_traced_forward_left_undone_and_compared_and_the_town_is_retold() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let json =
        |arguments: &str| serde_json::from_str::<Value>(&succeed(folder, arguments)).unwrap();
    succeed(folder, "new -o start --seed 3 --people 200");
    succeed(folder, "export start --format jsonl -o tables");
    let businesses = std::fs::read_to_string(folder.join("tables/businesses.jsonl")).unwrap();
    let businesses = businesses.lines().map(|it| serde_json::from_str::<Value>(it).unwrap());
    let largest = businesses.max_by_key(|it| it["staff"].as_array().unwrap().len()).unwrap();
    std::fs::write(
        folder.join("plan"),
        format!("bulldoze {} {}", largest["at"][0], largest["at"][1]),
    )
    .unwrap();
    succeed(folder, "run start --for 1y --commands plan -o with");
    succeed(folder, "run start --for 1y -o alone");

    let acts = succeed(folder, "acts with");
    let act = acts.trim_end().rsplit('[').next().unwrap().trim_end_matches(']');
    assert!(
        succeed(folder, &format!("touched with {act}"))
            .contains(&format!("(id {})", largest["staff"][0]))
    );
    succeed(folder, &format!("what-if with {act} -o without"));
    assert_eq!(succeed(folder, "report without"), succeed(folder, "report alone"));
    assert_ne!(json("report without --json")["identity"], json("report with --json")["identity"]);
    assert_eq!(json("compare without alone --json")["changed"], Value::Array(Vec::new()));
    let changed = json("compare with without --json")["changed"].clone();
    assert!(changed[0]["direct"] == true && changed[0]["person"].is_u64());

    let stories = json("stories with --json");
    assert!(stories[0]["text"].as_str().unwrap().len() > 40 && stories[0]["events"][1].is_u64());
    assert!(succeed(folder, "paper with --year 2000").contains("bulldoze"));
    assert_eq!(call(folder, "what-if with 0 -o never").0, 1);
}

#[test]
fn a_classic_board_is_played_exported_and_brought_to_life() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let moves = "\u{feff}BUILD road 15 9\r\n\r\nbuild res 15 8 # home\r\nbuild power 15 15\r\nbuild res 99 0\r\nmonth";
    std::fs::write(folder.join("moves"), moves).unwrap();
    let lines =
        succeed(folder, "classic --seed 20261022 --name Ely --moves moves --json -o ely.json");
    let lines: Vec<Value> = lines.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!(
        (lines.len(), &lines[3]["grows"], &lines[5]["population"]),
        (6, &[143].into(), &8.into())
    );
    let code = lines[5]["code"].as_str().unwrap();
    assert!(succeed(folder, "classic --file ely.json").contains(code));
    assert!(succeed(folder, &format!("new -o a --gridtown {code}")).starts_with("Ely, "));

    let (status, _, errors) = call(folder, &format!("new -o b --gridtown {}", &code[..30]));
    assert!(status == 1 && errors.contains("cut short") && !folder.join("b").exists());
    assert_eq!(call(folder, "classic --seed 1 --code g1").0, 2);
}

#[test]
fn commands_are_carried_out_at_their_times_and_refusals_are_reported() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    std::fs::write(
        folder.join("plan"),
        "at 1d build house 40 39\nbuild road 40 40\nbuild house 999 0\nat 9y bulldoze 1 1",
    )
    .unwrap();
    succeed(folder, "new -o a --empty --no-history");
    let (status, _, warnings) = call(folder, "run a --for 2d --commands plan");
    assert_eq!(status, 0);
    assert!(
        warnings.contains("line 3 is refused: that is off the map")
            && warnings.contains("line 4 is not reached"),
        "{warnings}"
    );
    assert!(succeed(folder, "report a").contains("in 1 households"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2_and_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "new -o a --people 10 --no-history");
    std::fs::write(folder.join("plan"), "bulldose 1 1").unwrap();
    let before = std::fs::read(folder.join("a")).unwrap();
    for (arguments, expected, message) in [
        (
            "run a --for 1y --commands plan",
            1,
            "plan: line 1: there is no command `bulldose`; did you mean `bulldoze`?",
        ),
        ("report plan", 1, "cannot open plan: it is not a Kinstead save"),
        ("person a Nobody Atall", 1, "nobody is called"),
        ("why a 99999999", 1, "there is no entry"),
        ("data check nowhere", 1, "nowhere"),
        ("export a --format gedcom -o a", 1, "it is the save that is being read"),
        ("traffic a --seconds 1 --trace ./a", 1, "it is the save that is being read"),
        ("taxi demo a -o a", 1, "it is the save that is being read"),
        ("what-if a 0 -o a", 1, "it is the save that is being read"),
        ("run a --for soon", 2, "90min"),
        ("new -o a --people 100001", 2, "100000"),
    ] {
        let (status, output, errors) = call(folder, arguments);
        assert_eq!((status, output.as_str()), (expected, ""), "{arguments}");
        assert!(errors.contains(message), "{arguments}: {errors}");
    }
    assert_eq!(std::fs::read(folder.join("a")).unwrap(), before);
}

#[test]
fn a_scenarios_fault_is_found_mended_and_reviewed() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "new -o a --scenario dry_summer");
    assert!(!succeed(folder, "town-hall a").contains("remedy patch"));
    succeed(folder, "run a --for 12d");
    let hall = succeed(folder, "town-hall a");
    let (_, story) = hall
        .split_once("Tanner's Row is forgotten again")
        .or(hall.split_once("More trouble in the Row"))
        .unwrap();
    let offer = story.lines().find(|line| line.contains("remedy patch")).unwrap();
    let order = offer.split(':').next().unwrap();
    std::fs::write(folder.join("orders"), format!("{order}\nat 2d RESIGN\n")).unwrap();
    succeed(folder, "run a --for 3d --commands orders");
    let review = succeed(folder, "review a");
    assert!(
        review.contains("You ordered a stopgap") && review.contains("You resigned"),
        "{review}"
    );
}

#[test]
fn a_bots_shift_verifies_in_its_own_town_only_and_leaves_the_save_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    succeed(folder, "new -o a --seed 3 --people 400 --no-history");
    succeed(folder, "new -o b --seed 4 --people 400 --no-history");
    let before = std::fs::read(folder.join("a")).unwrap();
    let driven = succeed(folder, "taxi demo a -o shift");
    assert!(!driven.contains("no fares") && std::fs::read(folder.join("a")).unwrap() == before);
    assert_eq!(succeed(folder, "taxi verify a shift"), format!("Verified. {driven}"));
    for (arguments, reason) in [("b shift", "another town"), ("a b", "not a replay")] {
        let (status, _, errors) = call(folder, &format!("taxi verify {arguments}"));
        assert!(status == 1 && errors.contains(reason), "{errors}");
    }
}

#[test]
fn the_line_that_a_policy_shows_enacts_it_and_a_service_is_funded_from_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let policies =
        || serde_json::from_str::<Vec<Value>>(&succeed(folder, "policies a --json")).unwrap();
    succeed(folder, "new -o a --seed 3 --people 400 --no-history");
    let before = policies();
    assert!(before.len() >= 15 && before.iter().all(|it| it["in_force"] == false));
    let line = before[0]["line"].as_str().unwrap();
    std::fs::write(folder.join("orders"), format!("{line}\r\n  FUND Schools 150%\n")).unwrap();
    succeed(folder, "run a --for 1mo --commands orders");
    let after = policies();
    assert_eq!(after.iter().filter(|it| it["in_force"] == true).count(), 1);
    assert!(after[0]["in_force"] == true && after[0]["monthly_cost_cents"].as_i64() > Some(0));
    assert!(succeed(folder, "services a").contains("on 150% funding"));

    std::fs::write(folder.join("orders"), "fund schools 201").unwrap();
    let (status, _, error) = call(folder, "run a --for 1d --commands orders");
    assert!(status != 0 && error.contains("from 0 to 200"), "{error}");
}
