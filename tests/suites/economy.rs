//! Markets, the fates of businesses, and the hard times that follow from them.

use std::collections::BTreeSet;

use kinstead_sim::{
    Account, Business, BusinessId, Cents, Command, Origin, Purpose, Seq, Span, World,
};
use kinstead_stories::why;
use kinstead_tests::laws;
use kinstead_tests::play::{
    LIVED, build_beside_homes, data_with, end_month, entries, found, kind_of, town,
    without_incidents,
};

/// Whether an entry leads back, cause by cause, through one of each of these sets of kinds to
/// the player.
fn leads_to_player(world: &World, seq: Seq, kinds: &[&[&str]]) -> bool {
    let mut causes = world.log()[seq].causes.iter().copied();
    match kinds.split_first() {
        Some((kind, rest)) => causes.any(|cause| {
            kind.contains(&kind_of(world, cause)) && leads_to_player(world, cause, rest)
        }),
        None => causes.any(|cause| world.log()[cause].origin == Origin::Player),
    }
}

#[test]
fn too_many_shops_bring_closures_layoffs_arrears_and_eviction_and_then_the_town_recovers() {
    let mut world = without_incidents(town(5, 1000));
    world.advance(Span::YEAR);
    let mut control = world.clone();
    let glut = ["bakery", "cafe", "butcher", "grocer", "restaurant", "salon", "pub", "outfitter"];
    for trade in glut.into_iter().cycle().take(glut.len() * 5) {
        build_beside_homes(&mut world, trade);
    }
    let (first, months) = (world.log().next_seq(), world.tallies().len());
    for branch in [&mut world, &mut control] {
        branch.advance(Span::YEAR * 8);
    }
    assert_eq!(laws::check(&world, first), Ok(()));

    let in_three_years = |world: &World| {
        world.tallies()[months..months + 36].iter().map(|it| it.changes.closures).sum::<u32>()
    };
    assert!(in_three_years(&world) > in_three_years(&control) + 20);
    let cuts = ["business_closed", "business_shrank"];
    let cascade: [&[&str]; 5] =
        [&["fell_behind"], &["laid_off"], &cuts, &["short_of_customers"], &["business_opened"]];
    let evictions: Vec<Seq> = entries(&world, "evicted")
        .map(|(seq, _)| seq)
        .filter(|seq| leads_to_player(&world, *seq, &cascade))
        .collect();
    assert!(!evictions.is_empty(), "nobody was evicted by the glut");
    assert!(
        why(&world, evictions[0])
            .iter()
            .any(|reason| reason.prose.to_string().contains(" in town."))
    );

    let ends_an_eviction = |causes: &[Seq]| causes.iter().any(|cause| evictions.contains(cause));
    assert!(entries(&world, "rehoused").any(|(_, entry)| ends_an_eviction(&entry.causes)));
    assert!(entries(&world, "business_opened").any(|(seq, _)| leads_to_player(
        &world,
        seq,
        &cascade[2..]
    )));
    let of_the_glut = |world: &World| {
        let names = &world.content().trades.names;
        world.businesses().open().filter(|(_, it)| glut.contains(&names.name(it.blueprint))).count()
    };
    assert!(of_the_glut(&world) < of_the_glut(&control) + 15);
    assert!(world.tally().unemployment() < 0.1 && world.tally().homeless < 10);
}

#[test]
fn supplies_pass_from_farm_to_mill_to_bakery_to_cafe() {
    let mut world = town(2, 3000);
    world.advance(Span::MONTH * 2);
    let of_trade = |id: &BusinessId, trade| {
        world.content().trades.names.name(world.businesses()[*id].blueprint) == trade
    };
    let mut links: Vec<BusinessId> =
        world.businesses().open_ids().into_iter().filter(|id| of_trade(id, "cafe")).collect();
    for trade in ["bakery", "mill", "farm"] {
        let purchases = links.iter().flat_map(|buyer| &world.businesses()[*buyer].purchases);
        links = purchases
            .filter_map(|purchase| purchase.seller)
            .filter(|id| of_trade(id, trade))
            .collect();
        assert!(!links.is_empty(), "no {trade} supplies the chain");
    }
}

#[test]
fn what_the_town_stops_making_is_imported_at_a_premium_and_draws_a_new_business() {
    let mut world = town(2, 1000);
    world.advance(Span::MONTH * 3);
    let trades = world.content().trades.clone();
    let (bakery, bread) =
        (trades.names.find("bakery").unwrap(), trades.good_names.find("bread").unwrap());
    let before = world.markets().report(bread);
    let bakeries: Vec<_> = world
        .businesses()
        .open()
        .filter(|(_, it)| it.blueprint == bakery)
        .map(|(_, it)| it.building)
        .collect();
    for building in bakeries {
        world.execute(&Command::Bulldoze { at: world.map()[building].tile }).unwrap();
    }
    world.advance(Span::MONTH);

    let after = world.markets().report(bread);
    assert!(
        before.imported < before.demand / 2.0 && after.imported == after.demand,
        "{before:?} {after:?}"
    );
    assert!((after.price - 1.12).abs() < 0.001 && after.demand > before.demand * 0.85);
    world.advance(Span::YEAR * 10);
    assert!(world.businesses().open().any(|(_, it)| it.blueprint == bakery));
}

#[test]
fn the_books_of_every_business_add_up_to_the_ledgers_flows() {
    let (world, ledger) = (&*LIVED, LIVED.ledger());
    let month_ended = world.now() - world.now().within(Span::MONTH);
    let traded = || {
        let all = world.businesses().all().iter().map(|(_, business)| business);
        all.filter(|it| {
            it.opened < month_ended && it.closed.is_none_or(|closed| closed == month_ended)
        })
        .map(Business::last_month)
    };
    let (outside, treasury) = (ledger.outside_flows(), ledger.treasury_flows());
    assert_eq!(traded().map(|it| it.exports).sum::<Cents>(), outside.paid(Purpose::Exports));
    assert_eq!(
        traded().map(|it| it.overheads).sum::<Cents>(),
        outside.received(Purpose::Overheads)
    );
    assert_eq!(traded().map(|it| it.funding).sum::<Cents>(), treasury.paid(Purpose::Funding));
    assert_eq!(
        traded().map(|it| it.supplies - it.from_businesses).sum::<Cents>(),
        outside.received(Purpose::Supplies)
    );

    let statements = || world.households().residents().map(|it| ledger.last_statement(it));
    let taxed: Cents =
        statements().map(|it| it.net(Purpose::Wages) + it.net(Purpose::Profit)).sum();
    assert!(statements().filter(|it| it.net(Purpose::Profit) > Cents::ZERO).count() > 40);
    assert!(
        (treasury.received(Purpose::Tax).as_dollars() / taxed.as_dollars()
            - f64::from(ledger.tax) / 100.0)
            .abs()
            < 0.001
    );
}

#[test]
fn every_turning_point_of_a_business_occurs_with_its_figure_and_its_cause() {
    let world = &*LIVED;
    let troubles = ["short_of_customers", "short_of_hands", "hit_by_slump", "costs_outran_takings"];
    for (kind, causes) in [
        ("business_grew", &[][..]),
        ("short_of_customers", &["business_grew", "business_opened"]),
        ("hit_by_slump", &["export_price_fell"]),
        ("business_shrank", &troubles),
        ("business_recovered", &troubles),
        ("business_closed", &troubles),
    ] {
        let is_caused = |seq: Seq| {
            causes.is_empty()
                || world.log()[seq].causes.iter().any(|it| causes.contains(&kind_of(world, *it)))
        };
        assert!(
            entries(world, kind)
                .any(|(seq, entry)| entry.sum > Some(Cents::ZERO) && is_caused(seq)),
            "{kind}"
        );
    }
    for (_, entry) in entries(world, "business_opened") {
        let vacated = &world.log()[entry.causes[0]];
        assert!(entry.subject().is_some() && entry.minute >= vacated.minute + Span::MONTH * 4);
    }
}

#[test]
fn a_bankrupt_business_lays_off_everyone_its_owner_too_and_its_debt_is_written_off() {
    let mut world = town(4, 1000);
    let mut bankruptcies = 0;
    while bankruptcies < 10 {
        world.advance(Span(world.now().next(Span::MONTH).0 - world.now().0 - 1));
        let before = world.clone();
        world.advance(Span::MINUTE);
        for (id, business) in
            before.businesses().open().filter(|(id, _)| world.businesses()[*id].closed.is_some())
        {
            let closed = *world.businesses()[id].chronicle.last().unwrap();
            let layoffs =
                entries(&world, "laid_off").filter(|(_, entry)| entry.causes[..] == [closed]);
            let laid_off: BTreeSet<_> = layoffs.map(|(_, entry)| entry.people[0]).collect();
            assert_eq!(laid_off, before.workforce().staff(id).collect());
            assert!(business.owner.is_none_or(|owner| laid_off.contains(&owner)));
            assert!(
                world.log()[closed].sum
                    > Some(world.content().terms.debt_floor(world.blueprint(id), business.size))
            );
            assert!(world.ledger().accounts().all(|(account, _)| account != Account::Business(id)));
            bankruptcies += 1;
        }
    }
}

#[test]
fn an_owner_who_leaves_nobody_to_carry_on_takes_the_till() {
    let event = "- { id: sold_up, topic: town, news: routine, text: [x], rate: 300, when: [employed], effects: [leave_job] }";
    let before = found(&data_with(&[("events/mine.yaml", event)]).unwrap(), 1, 300);
    let mut world = before.clone();
    world.advance(Span::DAY * 20);
    let closed = || world.businesses().all().iter().filter(|(_, it)| it.closed.is_some());
    let richer = closed().filter_map(|(_, it)| it.owner).filter(|it| {
        world.ledger().savings(&[*it]) > before.ledger().savings(&[*it]) + Cents::dollars(5000)
    });
    assert!(closed().count() > 5 && richer.count() * 10 >= closed().count() * 9);
}

#[test]
fn the_homeless_take_empty_dwellings_first_and_then_spare_rooms_with_kin_or_strangers() {
    // In some towns kin have room for everyone.
    let hosts_are_kin: BTreeSet<_> = [5, 1].into_iter().flat_map(ways_back).collect();
    assert_eq!(hosts_are_kin, [None, Some(false), Some(true)].into());
}

/// Bulldozes every other home, and returns for those who were rehoused whether their hosts were
/// kin, if they had any.
fn ways_back(seed: u64) -> BTreeSet<Option<bool>> {
    let mut world = town(seed, 600);
    let homes: Vec<_> = world
        .map()
        .buildings()
        .iter()
        .filter(|(_, it)| it.dwellings() > 0)
        .map(|(_, it)| it.tile)
        .collect();
    for at in homes.iter().step_by(2) {
        world.execute(&Command::Bulldoze { at: *at }).unwrap();
    }
    let turned_out = world.tally().homeless;
    assert!(turned_out > 20 && world.tally().empty_dwellings() == 0);

    let mut hosts_are_kin = BTreeSet::new();
    for _ in 0..36 {
        end_month(&mut world);
        assert!(
            world.tally().homeless == 0
                || world.tally().empty_dwellings() == 0
                || entries(&world, "evicted").count() > 0
        );
        for (_, entry) in entries(&world, "rehoused").filter(|(_, it)| it.minute == world.now()) {
            let hosts = || {
                world
                    .households()
                    .members_with(entry.people[0])
                    .iter()
                    .filter(|it| !entry.people.contains(it))
            };
            hosts_are_kin.insert(hosts().next().map(|_| {
                hosts().any(|host| world.people().kinship(entry.people[0], *host).is_some())
            }));
        }
    }
    assert!(world.tally().homeless * 2 < turned_out);
    hosts_are_kin
}
