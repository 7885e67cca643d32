//! What must never be true of a town. These read it only through the public facade, and work out
//! for themselves whatever they can, so that they do not share the mistakes of the rules.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{
    Account, Building, Cents, Minute, Origin, PersonId, Seq, Sex, Span, World, Zone,
};

macro_rules! require {
    ($holds:expr, $($message:tt)*) => {
        if !$holds {
            return Err(format!($($message)*));
        }
    };
}

mod civic;
mod everyday;
mod politics;
mod property;

pub use self::everyday::{everyone_is_in_one_place, meetings_occupy_both, things_are_conserved};

/// Checks every law, reading the log from entry `since` on. Returns the first that is broken.
pub fn check(world: &World, since: Seq) -> Result<(), String> {
    money_sums_to_zero(world)?;
    households_are_whole(world)?;
    property::every_dwelling_has_one_owner(world)?;
    property::every_debt_has_a_borrower(world)?;
    everyone_is_in_one_place(world)?;
    meetings_occupy_both(world)?;
    things_are_conserved(world)?;
    everyday::feelings_are_bounded(world)?;
    everyday::furniture_stands_clear(world)?;
    only_residents_work(world)?;
    businesses_are_in_order(world)?;
    lots_are_in_order(world)?;
    civic::gauges_are_bounded(world)?;
    civic::incidents_are_in_order(world)?;
    politics::there_is_one_mayor_at_most(world)?;
    politics::every_vote_is_one_adults(world, since)?;
    politics::opinions_rest_on_the_log(world, since)?;
    learning_is_in_order(world)?;
    couples_are_lawful(world)?;
    births_are_possible(world)?;
    the_log_holds_only_what_happened(world, since)
}

pub fn money_sums_to_zero(world: &World) -> Result<(), String> {
    let total: Cents = world.ledger().accounts().map(|(_, balance)| balance).sum();
    require!(total == Cents::ZERO, "the accounts sum to {total:?}");
    for (account, balance) in world.ledger().accounts() {
        let proper = match account {
            Account::Person(person) => {
                world.households().is_resident(person) && balance >= Cents::ZERO
            }
            Account::Business(business) => world.businesses()[business].closed.is_none(),
            Account::Market => balance == world.markets().total_held() && balance >= Cents::ZERO,
            // Between two counts, only remedies can put it in debt.
            Account::Treasury => world.monthly_counts().last().is_some_and(|count| {
                let orders = world.civic().found_incidents().flat_map(|(_, it)| &it.responses);
                let spent =
                    orders.filter(|it| it.ordered.minute >= count.minute).map(|it| it.price);
                balance >= Cents::ZERO || balance + spent.sum() >= count.treasury.min(Cents::ZERO)
            }),
            Account::Bank => {
                let personal = world.loans().personal().map(|(_, it)| it);
                -balance == personal.chain(world.loans().of_the_town()).map(|it| it.owed).sum()
            }
            Account::Outside | Account::Taxi => true,
        };
        require!(proper, "{account:?} holds {balance:?}");
    }
    Ok(())
}

fn households_are_whole(world: &World) -> Result<(), String> {
    let people = world.people();
    let households = world.households();
    let mut housed = BTreeSet::new();
    let mut occupancy = BTreeMap::new();
    for (id, household) in households.iter() {
        require!(
            household.members.iter().any(|it| is_grown(world, *it, world.now())),
            "{id:?} has no adult"
        );
        for member in household.members.iter().copied() {
            require!(people[member].is_alive(), "{member:?} is dead but lives in {id:?}");
            require!(
                housed.insert(member) && households.id_of(member) == Some(id),
                "{member:?} is in two households"
            );
        }
        if let Some(home) = household.home {
            let living_there = occupancy.entry(home).or_insert(0);
            *living_there += 1;
            require!(*living_there <= world.map()[home].dwellings(), "{home:?} is overfull");
        }
    }
    require!(housed.len() == households.resident_count(), "some residents are in no household");
    for person in housed.iter().copied() {
        let with_spouse =
            people.spouse(person).is_none_or(|spouse| households.live_together(person, spouse));
        require!(with_spouse, "{person:?} lives apart from their spouse");
        require!(
            people.partner(person).is_none_or(|it| housed.contains(&it)),
            "{person:?} courts someone absent"
        );
        for tie in world.ties().of(person) {
            require!(
                people.partner(person) != Some(tie.other),
                "{person:?} has a tie to their partner"
            );
            let twin = world.ties().between(tie.other, person);
            require!(
                housed.contains(&tie.other) && twin.is_some(),
                "{person:?} has a one-sided tie"
            );
        }
    }
    Ok(())
}

fn only_residents_work(world: &World) -> Result<(), String> {
    let mut seated = 0;
    for (business, record) in world.businesses().all().iter() {
        for worker in world.workforce().staff(business) {
            let post = world.workforce().post(worker).and_then(|post| post.opening.business);
            require!(
                record.closed.is_none() && post == Some(business),
                "{worker:?} has no post at {business:?}"
            );
            let able =
                world.households().is_resident(worker) && is_grown(world, worker, world.now());
            require!(able, "{worker:?} works but is dead, away or a child");
            seated += 1;
        }
    }
    let in_town = world.workforce().workers().count() - world.workforce().out_of_town();
    require!(seated == in_town, "someone holds two positions, or none");

    let careers = &world.content().careers;
    for (worker, post) in
        world.workforce().workers().filter_map(|it| Some((it, world.workforce().post(it)?)))
    {
        let is_qualified =
            world.careers().of(worker).abilities.meets(&careers.ranks[post.opening.rank].needs);
        require!(
            is_qualified && world.households().is_resident(worker),
            "{worker:?} cannot hold {post:?}"
        );
        require!(
            !world.students().is_at_college(careers, worker),
            "{worker:?} works while at college"
        );
    }
    Ok(())
}

fn businesses_are_in_order(world: &World) -> Result<(), String> {
    let mut premises = BTreeSet::new();
    for (id, business) in world.businesses().open() {
        let blueprint = world.blueprint(id);
        let staff = Vec::from_iter(world.workforce().staff(id));
        let stands = world.map()[business.building].demolished.is_none();
        require!(stands && premises.insert(business.building), "{id:?} has no building of its own");
        require!(
            world.workforce().positions(id).len()
                == world.positions_at(id, business.size).iter().map(|it| it.1).sum::<usize>(),
            "{id:?} has the wrong positions"
        );
        let is_owned = business.owner.is_some_and(|owner| staff.contains(&owner));
        require!(
            is_owned == (blueprint.sells.is_some() && !staff.is_empty()),
            "{id:?} has the owner {:?}",
            business.owner
        );
        let pupils = world.schools().pupils_at(Some(id)).take(if blueprint.is_school() {
            usize::MAX
        } else {
            0
        });
        require!(pupils.count() <= world.school_seats(id), "{id:?} has more pupils than seats");
    }
    Ok(())
}

fn lots_are_in_order(world: &World) -> Result<(), String> {
    let map = world.map();
    for (tile, lot) in map.tiles().filter_map(|tile| Some((tile, map.lot(tile)?))) {
        let building =
            map.building_at(tile).map(|it| &map[it]).filter(|it| it.demolished.is_none());
        let dwellings = if lot.zone == Zone::Homes { 3 * usize::from(lot.level) } else { 0 };
        require!(
            lot.level <= 3
                && building.map(Building::dwellings) == (lot.level > 0).then_some(dwellings),
            "{lot:?} at {tile:?} has {building:?}"
        );
    }
    Ok(())
}

fn learning_is_in_order(world: &World) -> Result<(), String> {
    for person in world.households().residents() {
        let age = world.people()[person].age(world.now());
        let pupil = world.schools().pupil(person);
        require!(
            pupil.is_some() == (7..18).contains(&age),
            "{person:?} is {age}, and is {pupil:?}"
        );
        let school = pupil.and_then(|pupil| pupil.school);
        require!(
            school.is_none_or(|it| world.businesses()[it].closed.is_none()),
            "{person:?} goes to a closed school"
        );
        let abilities = &world.careers().of(person).abilities;
        for held in abilities.all() {
            let is_founded = abilities.meets(&world.content().careers.skills[held.skill].needs);
            require!(
                is_founded && held.level().points() <= 100.0,
                "{person:?} could not have {held:?}"
            );
        }
    }
    require!(
        world.students().all().all(|it| world.households().is_resident(it)),
        "a student is dead or away"
    );
    Ok(())
}

fn couples_are_lawful(world: &World) -> Result<(), String> {
    let mut free_from = BTreeMap::new();
    for (id, union) in world.people().unions().iter() {
        let [a, b] = union.partners;
        require!(
            near_ancestors(world, a).is_disjoint(&near_ancestors(world, b)),
            "{id:?} joins close kin"
        );
        let end = union.ended.map_or(Minute(i64::MAX), |(minute, _)| minute);
        for partner in union.partners {
            require!(is_grown(world, partner, union.began), "{id:?} involves a minor");
            require!(
                world.people()[partner].died.is_none_or(|died| end <= died),
                "{id:?} outlasts a partner"
            );
            let was_free = free_from.insert(partner, end).is_none_or(|free| free <= union.began);
            require!(was_free, "{partner:?} has two partners at once");
        }
    }
    Ok(())
}

fn births_are_possible(world: &World) -> Result<(), String> {
    let people = world.people();
    let term = Span::MONTH * 9;
    let mut last_birth = BTreeMap::new();
    for (id, child) in people.persons().iter() {
        let Some((mother, father)) = child.mother.zip(child.father) else { continue };
        let age = (child.born - people[mother].born).whole_years();
        require!(
            people[mother].sex == Sex::Female && (18..=50).contains(&age),
            "{id:?} has a mother of {age}"
        );
        require!(
            people[mother].died.is_none_or(|died| child.born <= died),
            "{id:?} was born to a dead mother"
        );
        require!(is_grown(world, father, child.born - term), "{id:?} was fathered by a minor");
        let spaced = last_birth
            .insert(mother, child.born)
            .is_none_or(|last| last == child.born || last + term <= child.born);
        require!(spaced, "{id:?} was born too soon after a sibling");
    }
    Ok(())
}

fn the_log_holds_only_what_happened(world: &World, since: Seq) -> Result<(), String> {
    let people = world.people();
    let kinds = world.content().kinds;
    for (seq, entry) in world.log().since(since) {
        let follows = seq.0 == 0 || world.log()[Seq(seq.0 - 1)].minute <= entry.minute;
        require!(follows && entry.minute <= world.now(), "{seq:?} is out of order in time");
        require!(
            entry.causes.iter().chain(&entry.context).all(|cause| *cause < seq),
            "{seq:?} comes before one of its causes"
        );
        require!(
            entry.people.iter().all(|it| people[*it].born <= entry.minute),
            "{seq:?} names the unborn"
        );
        let may_be_of_the_dead = [
            kinds.renamed_person,
            kinds.won_challenge,
            kinds.lost_challenge,
            kinds.estate_sold_home,
        ]
        .contains(&entry.kind);
        let Some(subject) = entry.subject().filter(|_| !may_be_of_the_dead) else {
            continue;
        };
        require!(
            people[subject].died.is_none_or(|died| entry.minute <= died),
            "in {seq:?} the dead act"
        );
        let is_an_act = [kinds.directed, kinds.furnished, kinds.overruled].contains(&entry.kind)
            || [kinds.hailed_taxi, kinds.rode_taxi, kinds.left_taxi].contains(&entry.kind)
            || [kinds.began_playing, kinds.dressed, kinds.took_up_challenge].contains(&entry.kind)
            || [kinds.knocked_down, kinds.run_over].contains(&entry.kind);
        require!(
            is_an_act == (entry.origin == Origin::Player),
            "{seq:?} credits the player with a life event"
        );

        let mut unions = people.unions_of(subject);
        let happened = match entry.kind {
            kind if kind == kinds.born => people[subject].born == entry.minute,
            kind if kind == kinds.died => people[subject].died == Some(entry.minute),
            kind if kind == kinds.married => unions.any(|it| it.married == Some(entry.minute)),
            kind if kind == kinds.divorced => unions
                .any(|it| it.is_marriage() && it.ended.is_some_and(|end| end.0 == entry.minute)),
            kind if kind == kinds.laid_off => entry.about.is_some() && !entry.causes.is_empty(),
            kind if kind == kinds.evicted => {
                entry.count >= Some(3)
                    && entry
                        .causes
                        .iter()
                        .any(|cause| world.log()[*cause].kind == kinds.fell_behind)
            }
            kind if kind == kinds.moved => !entry.causes.iter().any(|cause| {
                (world.log()[*cause].kind, world.log()[*cause].place)
                    == (kinds.bulldozed, entry.place)
            }),
            _ => true,
        };
        require!(happened, "{seq:?} did not happen: {entry:?}");
    }
    Ok(())
}

fn is_grown(world: &World, person: PersonId, at: Minute) -> bool {
    world.people()[person].born + Span::YEAR * 18 <= at
}

/// Someone, their parents and their grandparents.
fn near_ancestors(world: &World, person: PersonId) -> BTreeSet<PersonId> {
    let parents = || world.people()[person].parents();
    [person]
        .into_iter()
        .chain(parents())
        .chain(parents().flat_map(|it| world.people()[it].parents()))
        .collect()
}
