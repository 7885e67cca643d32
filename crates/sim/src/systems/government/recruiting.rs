//! Finding teachers, doctors and their like outside the town, for public posts that nobody in it fills.

use kinstead_careers::Opening;
use kinstead_foundation::{BusinessId, PersonId, Seq};

use crate::consequence::{Consequence, Viewings};
use crate::entries::about_job;
use crate::town::{Town, system};

system!(Recruiting changes nothing);

/// Whoever answers needs a home to let, and weighs the town as any newcomer does.
pub(crate) fn advertise(town: &mut Town<Recruiting>) {
    let is_short =
        |it: &BusinessId| town.funder_of(*it).is_some() && town.vacant_turn(*it).is_some();
    for business in Vec::from_iter(town.businesses().open().map(|(id, _)| id).filter(is_short)) {
        let mut dice =
            town.dice(town.map()[town.businesses()[business].building].key(), "advertisement");
        let households = dice.chance(town.content.government.advertisements_answered.0).into();
        let viewings = Viewings { households, home: None, post: Some(business), dice };
        town.queue(Consequence::ShowHomes { viewings });
    }
}

/// Someone who has come for a post takes it up, at the bottom rank.
pub(crate) fn appoint(
    town: &mut Town<Recruiting>,
    person: PersonId,
    business: BusinessId,
    cause: Seq,
) {
    let (careers, job) = (&town.content.careers, town.first_job(business));
    let rank = careers.ranks_open_to(job, &town.careers().of(person).abilities).last();
    let Some((rank, turn)) = rank.zip(town.vacant_turn(business)) else { return };
    let opening = Opening { business: Some(business), job, turn, rank };
    let raised = town.funder_of(business).and_then(|it| town.cause_of_plenty(it));
    let entry = town.entry(town.content.kinds.was_recruited, &[person]);
    let answer = town.note(about_job(entry.because(raised.into_iter().chain([cause])), opening));
    let hired = town.entry(town.content.kinds.hired, &[person]).because([answer]);
    let cause = town.record(about_job(hired, opening));
    town.queue(Consequence::TakeJob { person, opening, cause });
}
