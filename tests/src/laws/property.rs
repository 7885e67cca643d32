//! The laws of owning and owing. That every debt has a lender is checked with the bank's account.

use std::collections::BTreeSet;

use kinstead_sim::{Cents, LoanKind, Owner, World};

pub(super) fn every_dwelling_has_one_owner(world: &World) -> Result<(), String> {
    let mut claimed = BTreeSet::new();
    for person in world.households().residents() {
        for dwelling in world.deeds().owned_by(person).iter().copied() {
            require!(claimed.insert(dwelling), "{dwelling:?} has two owners");
            require!(
                world.deeds().owner(dwelling) == Owner::Resident(person),
                "{person:?} claims {dwelling:?}"
            );
            require!(
                world.people()[person].is_adult(world.now()),
                "{person:?} is a child, and owns {dwelling:?}"
            );
        }
    }
    for (dwelling, deed) in world.deeds().iter() {
        require!(
            claimed.contains(&dwelling),
            "{dwelling:?} is {:?}'s, who is dead or away",
            deed.owner
        );
        let stands = world.map()[dwelling.building].demolished.is_none();
        let deeds = world.deeds().in_building(dwelling.building).count();
        require!(
            stands && deeds <= world.map()[dwelling.building].dwellings(),
            "{dwelling:?} is owned, and is not there"
        );
    }
    Ok(())
}

pub(super) fn every_debt_has_a_borrower(world: &World) -> Result<(), String> {
    for (person, loan) in world.loans().personal() {
        require!(
            world.households().is_resident(person) && loan.owed > Cents::ZERO,
            "{person:?} owes {loan:?}"
        );
        if let LoanKind::Mortgage(dwelling) = loan.kind {
            require!(
                world.deeds().owner(dwelling) == Owner::Resident(person),
                "{person:?} owes on another's {dwelling:?}"
            );
        }
    }
    Ok(())
}
