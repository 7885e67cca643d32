//! Markets, the fates of businesses, and the hard times that follow from them.

use std::collections::BTreeSet;

use kinstead_sim::{
    About, Account, Business, BusinessId, Cents, Command, Entry, Place, Purpose, Seq, Span,
};
use kinstead_tests::play::{
    LIVED, advance_until, cites, data_with, entries, found, kind_of, reloaded, town,
};

#[test]
fn supplies_pass_from_farm_to_mill_to_bakery_to_cafe() {
    let mut world = town(2, 3000);
    world.advance(Span::MONTH * 2);
    let of_trade = |id: &BusinessId, trade| {
        world.content().businesses.blueprint_names.name(world.businesses()[*id].blueprint) == trade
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
fn what_the_town_stops_making_is_imported_at_a_premium() {
    let mut world = town(2, 1000);
    world.advance(Span::MONTH * 3);
    let trades = world.content().businesses.clone();
    let bakery = trades.blueprint_names.find("bakery").unwrap();
    let bread = trades.good_names.find("bread").unwrap();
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
}

#[test]
fn the_books_of_every_business_add_up_to_the_ledgers_flows() {
    let world = &*LIVED;
    let ledger = LIVED.ledger();
    let month_ended = world.now() - world.now().within(Span::MONTH);
    let traded = || {
        let all = world.businesses().all().iter().map(|(_, business)| business);
        all.filter(|it| {
            it.opened < month_ended && it.closed.is_none_or(|closed| closed == month_ended)
        })
        .map(Business::last_month)
    };
    let outside = ledger.outside_flows();
    let treasury = ledger.treasury_flows();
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
    let owners = world.businesses().open().filter(|(_, it)| it.owner.is_some()).count();
    let paid = statements().filter(|it| it.net(Purpose::Profit) > Cents::ZERO).count();
    assert!(paid * 3 > owners, "{paid} of {owners} owners drew a profit");
    assert!(
        (treasury.received(Purpose::Tax).as_dollars() / taxed.as_dollars()
            - f64::from(ledger.tax) / 100.0)
            .abs()
            < 0.001
    );
}

#[test]
fn a_slump_is_cited_by_an_exporter_that_would_have_broken_even_without_it() {
    advance_until(&mut LIVED.clone(), Span::YEAR, Span::YEAR * 20, |world| {
        entries(world, "hit_by_slump").any(|(_, it)| cites(world, it, "export_price_fell"))
    });
}

#[test]
fn every_turning_point_of_a_business_occurs_with_its_figure_and_its_cause() {
    let world = &*LIVED;
    let troubles = ["short_of_customers", "short_of_hands", "hit_by_slump", "costs_outran_takings"];
    for (kind, causes) in [
        ("business_grew", &[][..]),
        ("short_of_customers", &["business_grew", "business_opened"]),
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
    assert!(entries(world, "business_opened").count() > 0);
    for (_, entry) in entries(world, "business_opened") {
        let is_here = |it: &&Entry| matches!((it.place, entry.place), (Some(Place::Business(old)), Some(Place::Business(new))) if world.businesses()[old].building == world.businesses()[new].building);
        let earlier = entry.context.iter().chain(&entry.causes).map(|it| &world.log()[*it]);
        let vacated = earlier.into_iter().find(is_here).unwrap();
        assert!(cites(world, entry, "resolved_to_found") && entry.causes.len() == 1);
        assert!(entry.subject().is_some() && entry.minute >= vacated.minute + Span::MONTH * 4);
    }
    for (_, entry) in entries(world, "saw_an_opening") {
        let Some(About::Trade(trade)) = entry.about else { panic!("an opening is for a trade") };
        let wanted = world.content().businesses.blueprints[world.trade_with(trade).unwrap()].sells;
        let sold_it = |seq: &Seq| matches!(world.log()[*seq].place, Some(Place::Business(it)) if world.blueprint(it).sells == wanted);
        assert!(entry.causes.iter().all(sold_it));
    }
}

#[test]
fn a_bankrupt_business_lays_off_everyone_its_owner_too_and_its_debt_is_written_off() {
    let ruinous = data_with(&[("economy.yaml", "businesses: { overheads: 1 }")]).unwrap();
    let mut world = reloaded(&ruinous, town(1, 300));
    let mut bankruptcies = 0;
    for _ in 0..8 {
        world.advance(Span(world.now().next(Span::MONTH).0 - world.now().0 - 1));
        let before = world.clone();
        world.advance(Span::MINUTE);
        for (id, business) in
            before.businesses().open().filter(|(id, _)| world.businesses()[*id].closed.is_some())
        {
            let closed = *world.businesses()[id].entries.last().unwrap();
            let layoffs =
                entries(&world, "laid_off").filter(|(_, entry)| entry.causes[..] == [closed]);
            let laid_off: BTreeSet<_> = layoffs.map(|(_, entry)| entry.people[0]).collect();
            assert_eq!(laid_off, before.workforce().staff(id).collect());
            assert!(business.owner.is_none_or(|owner| laid_off.contains(&owner)));
            // Whatever is written off, the owner's savings have gone first.
            let is_bankrupt = world.log()[closed].sum.is_some();
            let savings = |it| [&before, &world].map(|town| town.ledger().savings(&[it]));
            assert!(business.owner.map(savings).is_none_or(|[had, has]| match is_bankrupt {
                true => has == Cents::ZERO,
                false => has < had,
            }));
            assert!(world.ledger().accounts().all(|(account, _)| account != Account::Business(id)));
            bankruptcies += usize::from(is_bankrupt);
        }
    }
    assert!(bankruptcies >= 10, "{bankruptcies}");
}

#[test]
fn an_owner_who_leaves_nobody_to_carry_on_takes_the_till() {
    let event = "- { id: walked_off, topic: town, news: routine, text: [x], rate: 300, when: [employed], effects: [leave_job] }";
    let before = found(&data_with(&[("events/mine.yaml", event)]).unwrap(), 1, 300);
    let mut world = before.clone();
    world.advance(Span::DAY * 20);
    let closed = || {
        let stayed = |owner| world.households().is_resident(owner);
        world
            .businesses()
            .all()
            .iter()
            .filter(move |(_, it)| it.closed.is_some() && it.owner.is_some_and(stayed))
    };
    let richer = closed().filter_map(|(_, it)| it.owner).filter(|it| {
        world.ledger().savings(&[*it]) > before.ledger().savings(&[*it]) + Cents::dollars(5000)
    });
    let (richer, closed) = (richer.count(), closed().count());
    assert!(closed > 5 && richer * 10 >= closed * 9, "{richer} of {closed}");
}
