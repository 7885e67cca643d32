//! Incidents, remedies and terms, in towns whose predicament is set by hand.

mod flaws;

use std::sync::LazyLock;

use kinstead_sim::civic::{Figure, IncidentSource, Reliance, Service, Setting};
use kinstead_sim::{
    Account, Command, Decree, IncidentId, MoverPurpose, Need, Past, Save, Span, Traffic, Vehicle,
    World, site_to_tile,
};
use kinstead_stories::{IncidentStory, IncidentSummary, TermReview, life_story, trace_causes};
use kinstead_tests::laws;
use kinstead_tests::play::{
    DATA, Mayor, STORY_CONTENT, advance_until, decree, entries, kind_of, remedy_for,
    stage_scenario, town,
};

/// A pump has just failed in a poor district.
const PUMP: &str = "{ wealth: 8, incidents: [pump_failure] }";

/// A town in which nothing goes wrong but what its `districts` and `settings` say, with the player in
/// office. Each argument is the inside of that field of a scenario.
fn staged(districts: &str, gauges: &str, settings: &str) -> World {
    staged_with_remedies(districts, gauges, settings, "[]")
}

/// With some more remedies beside the usual ones.
fn staged_with_remedies(districts: &str, gauges: &str, settings: &str, remedies: &str) -> World {
    stage_scenario(3, 900, [districts, gauges, settings, remedies])
}

/// Hour by hour, until the town hall knows of an incident.
fn await_news(world: &mut World) -> IncidentId {
    advance_until(world, Span::HOUR, Span::MONTH * 2, |it| {
        it.civic().known_open_incidents().next().is_some()
    });
    world.civic().known_open_incidents().next().unwrap().0
}

/// A town that has just heard of its [`PUMP`].
fn with_a_known_pump() -> (World, IncidentId) {
    static TOWN: LazyLock<(World, IncidentId)> = LazyLock::new(|| {
        let mut world = staged(PUMP, "", "");
        let id = await_news(&mut world);
        (world, id)
    });
    TOWN.clone()
}

fn read(world: &World, figure: Figure) -> f32 {
    world.civic().read_figure(world.civic_context(), figure)
}

fn local_trust(world: &World, id: IncidentId) -> f32 {
    world.civic().districts()[world.civic().incident(id).district].trust
}

#[test]
fn a_hidden_fault_has_victims_whose_why_is_answered_only_once_it_is_found() {
    let mut world = staged(PUMP, "", "");
    world.advance(Span::DAY * 3);
    let (began, _) = entries(&world, "incident_began").next().unwrap();
    let (dry, entry) = entries(&world, "lost_water").next().unwrap();
    assert_eq!(entry.causes[..], [began]);
    assert!(life_story(&world, entry.people[0]).iter().any(|it| it.seq == dry));
    let [only] = &trace_causes(&world, dry)[..] else { panic!("the fault was given away") };
    assert_eq!(only.origin.as_deref(), Some("The cause is not yet known."));

    let id = await_news(&mut world);
    assert!(trace_causes(&world, dry)[1].prose.to_string().contains("pump failure"));
    assert_eq!(entries(&world, "incident_found").next().unwrap().1.causes[..], [began]);
    let story = IncidentStory::of(&world, &STORY_CONTENT, id);
    assert!(story.report.to_string().contains("Nobody at the town hall heard for"));
    assert!(story.victims.len() > 10);
}

#[test]
fn dry_taps_leave_people_unwashed_and_ill_until_the_pump_is_mended() {
    let (mut world, id) = with_a_known_pump();
    world.advance(Span::DAY * 6);
    let began = world.civic().incident(id).began.entry;
    let ill = Vec::from_iter(entries(&world, "drank_bad_water"));
    assert!(ill.len() >= 3, "{} fell ill", ill.len());
    assert!(ill.iter().all(|(seq, _)| trace_causes(&world, *seq).iter().any(|it| it.seq == began)));

    let dry = Vec::from_iter(entries(&world, "lost_water").flat_map(|(_, it)| it.people.clone()));
    // People wash at set times of day, so it is read at every hour of one.
    let hygiene = |world: &mut World| {
        let hourly = (0..24).map(|_| {
            world.advance(Span::HOUR);
            dry.iter().filter_map(|it| Some(world.wants(*it)?.of(Need::Hygiene))).sum::<f32>()
        });
        hourly.sum::<f32>() / (24 * dry.len()) as f32
    };
    let unwashed = hygiene(&mut world);
    assert!(remedy_for(&mut world, id, "patch"));
    world.advance(Span::DAY * 3);
    let washed = hygiene(&mut world);
    assert!(washed < unwashed - 10.0, "{unwashed} became {washed}");
}

#[test]
fn a_business_that_is_shut_sends_its_staff_home_and_sells_less() {
    let mut shut = staged("{ incidents: [workplace_fire] }", "", "");
    let id = await_news(&mut shut);
    let incident = shut.civic().incident(id).clone();
    let mut spared = staged("", "", "");
    assert_eq!(
        entries(&shut, "business_shut").next().unwrap().1.causes[..],
        [incident.began.entry]
    );
    let [lost, usual] = [&mut shut, &mut spared].map(|world| {
        world.advance(Span::MONTH);
        world.businesses()[incident.business.unwrap()].last_month().takings()
    });
    assert!(lost * 4 < usual, "{lost} against {usual}");
}

#[test]
fn a_fire_turns_a_household_out_of_its_home() {
    let world = staged("{ incidents: [house_fire] }", "", "");
    let (began, _) = entries(&world, "incident_began").next().unwrap();
    let incident = world.civic().incident(world.civic().begun_by(began).unwrap());
    let home = incident.building.unwrap();
    assert!(!staged("", "", "").dwellings().households_in(home).is_empty());
    assert!(world.dwellings().households_in(home).is_empty());
    assert!(!world.people_harmed_by(incident).is_empty());
    assert_eq!(laws::check(&world, world.play_began()), Ok(()));
}

#[test]
fn a_crime_has_a_culprit_in_town_who_takes_money_from_its_victims() {
    let mut world = staged(&["{ incidents: [break_ins] }"; 4].join(", "), "", "");
    world.advance(Span::DAY * 20);
    let (_, theft) = entries(&world, "lost_to_a_thief").next().unwrap();
    let culprit = theft.people[1];
    assert!(world.households().is_resident(culprit));
    assert!(entries(&world, "was_behind_it").any(|(_, it)| it.people[0] == culprit));
    assert!(!world.households().live_together(theft.people[0], culprit));
}

#[test]
fn a_neglected_failure_cascades_at_most_daily_and_a_repaired_one_not_at_all() {
    let mut world = staged("{ incidents: [transformer_failure] }", "", "cascade 250");
    let id = await_news(&mut world);
    let spread = |world: &World| {
        let all = world
            .civic()
            .found_incidents()
            .filter(|(_, it)| it.source == IncidentSource::Cascade(id));
        Vec::from_iter(all.map(|(_, it)| it.began))
    };
    let mut repaired = world.clone();
    let at_once = spread(&world).len();
    assert!(remedy_for(&mut repaired, id, "upgrade"));
    [&mut world, &mut repaired].into_iter().for_each(|it| it.advance(Span::DAY * 8));

    assert_eq!(spread(&repaired).len(), at_once);
    let spread = spread(&world);
    let parent = world.civic().incident(id).began.entry;
    assert!(spread.len() >= at_once + 2);
    assert!(spread.windows(2).all(|it| it[1].minute - it[0].minute >= Span::DAY));
    assert!(spread.iter().all(|it| world.log()[it.entry].causes[..] == [parent]));
}

#[test]
fn a_repair_can_backfire_and_so_can_a_remedy_that_it_cuts_short() {
    let doomed =
        "label: It, ordered: it, summary: It., price: 1, risk: { chance: 1, instead: [trust -1] }";
    let remedies = format!(
        "[{{ id: bodge, hours: 1, repairs: true, {doomed} }}, {{ id: dither, hours: 500, {doomed} }}]"
    );
    let mut world = staged_with_remedies(PUMP, "", "", &remedies);
    let id = await_news(&mut world);
    assert!(remedy_for(&mut world, id, "dither") && remedy_for(&mut world, id, "bodge"));
    world.advance(Span::DAY * 2);
    assert!(world.civic().incident(id).ended.is_some());
    assert_eq!(entries(&world, "remedy_backfired").count(), 2);
}

#[test]
fn inequality_scales_losses_of_trust_by_class() {
    let world = staged("{ wealth: 8 }, { wealth: 50 }, { wealth: 95 }", "inequality: 50", "");
    for (wealth, times) in [(8.0, 1.4), (50.0, 1.15), (95.0, 0.8)] {
        let districts = world.civic().districts();
        let (id, district) = districts.iter().find(|(_, it)| it.wealth == wealth).unwrap();
        let felt = world.civic().local_trust_change(world.civic_context(), id, -1.0);
        assert!((felt + times * district.media).abs() < 1e-4, "{felt} at wealth {wealth}");
    }
}

#[test]
fn a_police_station_covers_nobody_without_its_officers() {
    let world = staged("", "", "");
    let charter = &world.content().civic;
    let mut civic = world.civic().clone();
    let station = civic.providers(charter, Service::Police).next().unwrap().business.unwrap();
    assert!(world.workforce().staff(station).all(|it| world.households().is_resident(it)));
    assert!(civic.cover(Service::Police) > 0.5);
    civic.recount_staff(charter, |it| {
        if it == station { 0 } else { world.workforce().staff(it).count() }
    });
    assert_eq!(civic.cover(Service::Police), 0.0);
    assert!(civic.cover(Service::Water) > 0.5);
}

#[test]
fn patrol_cars_are_officers_and_at_most_one_car_in_ten() {
    let mut world = town(1, 3000);
    world.advance(Span::HOUR);
    let mut traffic = Traffic::new(&world);
    let mut most_out = 0;
    for _ in 0..120 {
        assert!((0..10_000).any(|_| traffic.step(&mut world)), "the minute never ended");
        let cars = traffic.street.vehicles(0.0).filter(|it| it.vehicle == Vehicle::Car).count();
        let officers =
            Vec::from_iter(traffic.street.vehicles(0.0).filter_map(|it| match it.errand {
                MoverPurpose::Patrol(officer) => Some(officer),
                _ => None,
            }));
        assert!(officers.len() * 10 <= cars + officers.len(), "{officers:?} among {cars} cars");
        let mut stations = world.civic().providers(&world.content().civic, Service::Police);
        let staff = Vec::from_iter(
            stations.by_ref().flat_map(|it| world.workforce().staff(it.business.unwrap())),
        );
        assert!(officers.iter().all(|it| staff.contains(it)));
        most_out = most_out.max(officers.len());
    }
    assert!(most_out > 0);
}

#[test]
fn income_falls_with_failed_buildings_and_with_low_trust() {
    let usual = staged(PUMP, "", "");
    let (failed, _) = with_a_known_pump();
    let dues = |world: &World| world.civic().dues(world.civic_context());
    assert!(dues(&failed) < dues(&usual));
    let [trusted, distrusted] = ["trust: 70", "trust: 20"].map(|gauges| {
        let mut world = staged("", gauges, "");
        world.advance(Span::MONTH);
        world.ledger().withheld
    });
    assert!(trusted == 0.0 && distrusted > 0.3);
}

#[test]
fn the_council_answers_incidents_only_while_nobody_is_mayor_and_by_its_policy() {
    let (world, id) = with_a_known_pump();
    let ordered = |decrees: &[Decree]| {
        let mut world = world.clone();
        assert!(decrees.iter().all(|it| decree(&mut world, it.clone())));
        world.advance(Span::DAY);
        let first = world.civic().incident(id).responses.first().map(|it| it.remedy);
        first.map(|it| world.content().civic.remedy_names.name(it).to_owned())
    };
    let under = |policy: &str| ordered(&[Decree::Resign, Decree::Policy(policy.into())]);
    assert_eq!(ordered(&[]), None);
    assert_eq!(under("hands_off"), None);
    assert_eq!(under("thrifty").as_deref(), Some("reroute"));
    assert_eq!(under("thorough").as_deref(), Some("upgrade"));
}

#[test]
fn a_payout_goes_from_the_treasury_to_those_whom_the_incident_reached() {
    let (mut world, id) = with_a_known_pump();
    let before = world.ledger().clone();
    assert!(remedy_for(&mut world, id, "payout"));
    let (_, paid) = entries(&world, "compensated").next().unwrap();
    let reached = world.people_harmed_by(world.civic().incident(id));
    let gain = |account| world.ledger().balance(account) - before.balance(account);
    for payee in &paid.people {
        assert!(reached.contains(payee) && Some(gain(Account::Person(*payee))) == paid.sum);
    }
    assert_eq!(-gain(Account::Treasury), world.civic().incident(id).responses[0].price);
}

#[test]
fn a_review_names_those_helped_and_hurt_and_the_town_carries_on() {
    let mut prompt = staged(PUMP, "", "term 30");
    let id = await_news(&mut prompt);
    let [(mut prompt, helping), (mut idle, hurting)] =
        [("patch", prompt.clone()), ("nothing", prompt)].map(|(remedy, mut world)| {
            assert_eq!(Mayor::Only(remedy).serve(&mut world), "mayor_served");
            let review = TermReview::of(&world).unwrap();
            (world, review)
        });
    assert!(helping.helped.len() > 10 && helping.hurt.is_empty());
    assert!(hurting.hurt.len() > 10 && hurting.helped.is_empty());
    assert_eq!(hurting.districts.iter().map(|it| it.neglected).sum::<usize>(), 1);
    assert_eq!(kind_of(&idle, *hurting.timeline.last().unwrap()), "mayor_served");

    idle.advance(Span::DAY * 7);
    assert!(idle.civic().incident(id).ended.is_some());
    assert!(decree(&mut prompt, Decree::Stand));
}

#[test]
fn a_refused_decree_says_why_and_changes_nothing() {
    let mut world = staged(PUMP, "", "");
    let (began, _) = entries(&world, "incident_began").next().unwrap();
    let at = site_to_tile(world.civic().incident(world.civic().begun_by(began).unwrap()).at);
    let remedy = |remedy: &str| Decree::Remedy { at, remedy: remedy.into() };
    let before = world.hash();
    for (refused, reason) in [
        (remedy("patch"), "no incident is known there"),
        (remedy("pacth"), "patch"),
        (Decree::Stand, "you are mayor already"),
        (Decree::Retire, "too early"),
        (Decree::Set(Setting::Term, 3), "from 30 to 7200 days"),
    ] {
        let refusal = world.execute(&Command::Decree(refused)).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(world.hash(), before);
}

#[test]
fn each_scenario_begins_in_office_and_in_trouble_and_survives_a_save() {
    for scenario in &DATA.content().civic.scenarios {
        let mut world = World::start_scenario(&DATA, scenario, Past::Pool).world;
        assert!(world.civic().present_term().is_some());
        assert_eq!(world.ledger().balance(Account::Treasury), scenario.treasury);
        let is_staged = world.predicament().is_some_and(|it| !it.staging.is_empty());
        assert!(is_staged || entries(&world, "incident_began").next().is_some(), "{}", scenario.id);
        let bytes = Save::new(world.clone()).to_bytes().unwrap();
        let mut loaded = Save::from_bytes(&DATA, &bytes).unwrap().world;
        [&mut world, &mut loaded].into_iter().for_each(|it| it.advance(Span::DAY * 12));
        assert_eq!(world.hash(), loaded.hash());
    }
}

#[test]
fn a_burglary_is_answered_with_officers_and_cannot_be_rerouted() {
    let mut world = staged("{ incidents: [break_ins] }", "", "");
    let id = await_news(&mut world);
    let charter = &DATA.content().civic;
    let offered = charter.remedies_against(world.civic().incident(id).threat);
    let offered = Vec::from_iter(offered.map(|it| charter.remedy_names.name(it)));
    assert!(offered.contains(&"secure") && !offered.contains(&"upgrade"), "{offered:?}");
    assert!(!remedy_for(&mut world, id, "reroute"));
    assert!(remedy_for(&mut world, id, "patch"));
    let ordered = world.civic().incident(id).responses[0].remedy;
    assert_eq!(charter.remedy_names.name(ordered), "investigate");
}

#[test]
fn a_scenario_gives_a_district_its_own_headlines() {
    let mut world =
        staged("{ wealth: 8, incidents: [pump_failure], headlines: [Dry again] }", "", "");
    let id = await_news(&mut world);
    assert_eq!(IncidentSummary::of(&world, &STORY_CONTENT, id).headline.to_string(), "Dry again");
}

#[test]
fn a_scenario_gives_one_building_its_own_dependencies() {
    let thirsty = |districts| {
        let world = staged(districts, "", "");
        let (charter, network) = (&DATA.content().civic, world.civic().network());
        let links = world
            .civic()
            .providers(charter, Service::Water)
            .flat_map(|it| network.dependants(it.at));
        links.filter(|(_, link)| link.reliance == Reliance::Critical).count()
    };
    assert_eq!(thirsty("{ buildings: [{ site: farm, critical: [water] }] }"), thirsty("") + 1);
}

#[test]
fn a_failed_depot_cuts_the_takings_from_trade() {
    let tolls = |world: &World| world.civic().tolls(world.civic_context());
    let mut world = staged("{ incidents: [fleet_breakdown] }", "", "");
    await_news(&mut world);
    assert!(tolls(&world) < tolls(&staged("", "", "")).share(9, 10));
}
