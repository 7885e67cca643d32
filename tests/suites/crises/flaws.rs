//! Ten ways in which a crisis game can be cheated or be hollow, and that this one is not.

use kinstead_sim::civic::{Figure, Service};
use kinstead_sim::{Account, Cents, Command, Decree, Purpose, Span, World, site_to_tile};
use kinstead_stories::{IncidentSummary, report_json};
use kinstead_tests::play::{Mayor, STORY_CONTENT, decree, entries, remedy_for, stage_scenario};

use super::{PUMP, await_news, local_trust, read, staged, with_a_known_pump};

#[test]
fn only_a_repair_mends_anything() {
    let (world, id) = with_a_known_pump();
    for remedy_id in world.content().civic.remedies_against(world.civic().incident(id).threat) {
        let remedy = &world.content().civic.remedies[remedy_id];
        let (mut world, name) = (world.clone(), world.content().civic.remedy_names.name(remedy_id));
        assert!(remedy_for(&mut world, id, name), "{name}");
        world.advance(Span::DAY * 10);
        let is_dry = world.civic().actual_outage(world.civic().incident(id).at).no_water.is_some();
        assert_eq!(is_dry, ["nothing", "payout", "inquiry", "statement"].contains(&name), "{name}");
        assert_eq!(is_dry, !remedy.repairs);
    }
}

#[test]
fn repairs_that_do_not_hold_make_for_more_incidents() {
    let faults = "{ incidents: [pump_failure, cable_fault] }, ".repeat(3);
    let [rerouted, upgraded] = ["reroute", "upgrade"].map(|remedy| {
        let mut world = staged(&faults, "", "rate 1, term 240");
        Mayor::Only(remedy).serve(&mut world);
        world.civic().found_incidents().count()
    });
    assert!(rerouted > 2 * upgraded, "{rerouted} against {upgraded}");
}

#[test]
fn a_blow_to_the_towns_trust_outlasts_the_averaging_of_districts() {
    let mut world = staged("{ incidents: [filter_failure] }", "", "");
    // What the town as a whole has lost, beyond what its districts have.
    let apart = |world: &World| {
        let voices = world
            .civic()
            .districts()
            .iter()
            .map(|(id, it)| (it.trust, it.trust_weight(world.civic().experience(id).homeless)));
        let (sum, voices) =
            voices.fold((0.0, 0.0), |(a, b), (it, voice)| (a + it * voice, b + voice));
        read(world, Figure::Trust) - sum / voices
    };
    assert!(apart(&world).abs() < 0.01);
    let id = await_news(&mut world);
    assert!(remedy_for(&mut world, id, "patch"));
    world.advance(Span::DAY * 14);
    assert!(apart(&world) < -3.0, "{}", apart(&world));
}

#[test]
fn a_loan_is_limited_and_repaid_with_interest() {
    let mut world = stage_scenario(3, 100, ["", "", "", "[]"]);
    let borrow = Decree::Borrow("bankers".into());
    let before = world.ledger().clone();
    assert!(decree(&mut world, borrow.clone()) && !decree(&mut world, borrow.clone()));
    let lent = world.ledger().balance(Account::Treasury) - before.balance(Account::Treasury);
    let mut repaid = Cents::ZERO;
    let mut interest = Cents::ZERO;
    for _ in 0..24 {
        world.advance(Span::MONTH);
        let paid = |purpose| world.ledger().treasury_flows().paid(purpose);
        (repaid, interest) = (repaid + paid(Purpose::Loans), interest + paid(Purpose::Interest));
    }
    assert_eq!(repaid, lent);
    assert!(interest > lent.scaled(0.1), "{interest} on {lent}");
    assert!(decree(&mut world, borrow));
    assert!(!decree(&mut staged("", "legitimacy: 20", ""), Decree::Borrow("county".into())));
}

#[test]
fn pressure_and_health_each_have_consequences() {
    let after = |gauges: &str, settings: &str, days: i64| {
        let mut world = staged("", gauges, settings);
        assert!(decree(&mut world, Decree::Resign));
        world.advance(Span::DAY * days);
        world
    };
    let good = after("", "", 90);
    let bad = after("pressure: 90, health: 0", "", 90);
    let count = |world, kind| entries(world, kind).count();
    assert!(count(&good, "town_fined") == 0 && count(&bad, "town_fined") > 0);
    assert!(read(&bad, Figure::Legitimacy) < read(&good, Figure::Legitimacy) - 5.0);
    assert!(count(&bad, "fell_ill") * 10 > count(&good, "fell_ill") * 12);
}

#[test]
fn an_upgrade_costs_more_than_a_patch_however_poor_or_rich_the_district() {
    for district in ["wealth: 0, infrastructure: 0", "wealth: 50", "wealth: 100, infrastructure: 0"]
    {
        let mut world = staged(&format!("{{ {district}, incidents: [pump_failure] }}"), "", "");
        let id = await_news(&mut world);
        let [patch, upgrade] = ["patch", "upgrade"].map(|name| {
            let remedy = world.content().civic.remedy_names.find(name).unwrap();
            world.civic().remedy_offer(world.civic_context(), id, remedy).price
        });
        assert!(upgrade > patch * 2, "{upgrade} against {patch} with {district}");
    }
}

#[test]
fn no_remedies_leave_a_district_that_the_media_ignore_more_trusting_than_no_incident() {
    let (mut farmed, id) = with_a_known_pump();
    let mut untroubled = staged("{ wealth: 8 }", "", "");
    untroubled.advance(farmed.now() - untroubled.now());
    assert!(["payout", "inquiry", "upgrade"].iter().all(|it| remedy_for(&mut farmed, id, it)));
    let district = farmed.civic().incident(id).district;
    for _ in 0..25 {
        [&mut farmed, &mut untroubled].into_iter().for_each(|it| it.advance(Span::DAY));
        let usual = untroubled.civic().districts()[district].trust;
        assert!(
            local_trust(&farmed, id) < usual + 0.2,
            "{} over {usual}",
            local_trust(&farmed, id)
        );
    }
    let media = farmed.civic().districts()[district].media;
    assert!(
        media < 0.5
            && farmed.civic().local_trust_change(farmed.civic_context(), district, 1.0) == media
    );
}

#[test]
fn every_stressor_can_rise_and_can_fall() {
    let after = |district: &str, remedy, days| {
        let mut world = staged(district, "", "");
        let id = await_news(&mut world);
        let before = Figure::STRESSORS.map(|it| read(&world, it));
        assert!(remedy_for(&mut world, id, remedy));
        world.advance(Span::DAY * days);
        Figure::STRESSORS.into_iter().zip(before).map(move |(it, was)| (it, read(&world, it) - was))
    };
    let rich = "{ wealth: 95, incidents: [pump_failure] }";
    let worsened = after(rich, "payout", 6).chain(after(rich, "patch", 1));
    let risen = Vec::from_iter(worsened.filter(|(_, by)| *by > 0.5).map(|(it, _)| it));
    assert!(Figure::STRESSORS.iter().all(|it| risen.contains(it)), "only {risen:?} rose");
    for (stressor, by) in after(PUMP, "upgrade", 60) {
        assert!(by < -1.0, "{stressor:?} moved by {by}");
    }
}

#[test]
fn no_figure_of_the_town_halls_gives_a_hidden_fault_away() {
    let [mut faulty, mut sound] = ["incidents: [filter_failure, pump_failure]", ""]
        .map(|it| staged(&format!("{{ wealth: 8, {it} }}"), "", "discovery 1000"));
    let shown = |world: &mut World| {
        world.advance(Span::DAY * 2);
        let civic = world.civic();
        let report = report_json(world);
        (
            (report["standing"].clone(), report["known_incidents"].clone()),
            [Figure::QuietDays, Figure::DistrictsDown].map(|it| read(world, it)),
            Vec::from_iter(civic.districts().iter().map(|(_, it)| (it.trust, it.cover))),
            (civic.dues(world.civic_context()), civic.known_outages().count()),
            IncidentSummary::latest(world, &STORY_CONTENT, 9).len(),
        )
    };
    assert_eq!(shown(&mut faulty), shown(&mut sound));
    assert!(entries(&faulty, "lost_water").count() > 50);
}

#[test]
fn strategic_dependencies_inspections_and_settings_all_do_something() {
    let hours_hidden = |settings, decrees: &[Decree]| {
        let mut world = staged(PUMP, "", settings);
        assert!(decrees.iter().all(|it| decree(&mut world, it.clone())));
        let id = await_news(&mut world);
        (world.now() - world.civic().incident(id).began.minute).0 / Span::HOUR.0
    };
    let usual = hours_hidden("", &[]);
    assert!(hours_hidden("", &[Decree::Inspections("strict".into())]) * 3 < usual);
    assert!(hours_hidden("discovery 250", &[]) > usual * 2);

    // A substation relies strategically on the telephone lines.
    let mut world = staged("{ incidents: [transformer_failure] }", "", "");
    let id = await_news(&mut world);
    let upgrade = world.content().civic.remedy_names.find("upgrade").unwrap();
    let backed = world.civic().remedy_offer(world.civic_context(), id, upgrade).takes;
    let relays = world.civic().providers(&world.content().civic, Service::Lines);
    for at in Vec::from_iter(relays.map(|it| site_to_tile(it.at))) {
        world.execute(&Command::Bulldoze { at }).unwrap();
    }
    world.advance(Span::HOUR);
    assert!(
        world.civic().remedy_offer(world.civic_context(), id, upgrade).takes.0 * 10 > backed.0 * 12
    );

    let [none, usual, many] = ["rate off", "rate 100", "rate 1000"].map(|rate| {
        let mut world = staged("", "", rate);
        world.advance(Span::MONTH * 2);
        entries(&world, "incident_began").count()
    });
    assert!(none == 0 && many > 3 * usual.max(1), "{none}, {usual}, {many}");
}
