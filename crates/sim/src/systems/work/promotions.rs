//! The month's promotions.

use kinstead_careers::{Opening, Promotion};
use kinstead_events::{About, Place};
use kinstead_foundation::BusinessId;

use crate::town::{Town, system};

system!(Promotions changes workforce);

pub(crate) fn make_all(town: &mut Town<Promotions>) {
    for business in town.businesses().open_ids() {
        while let Some(promotion) = town.workforce().next_promotion(
            &town.content.careers,
            town.careers(),
            business,
            town.now(),
        ) {
            promote(town, business, &promotion);
        }
    }
    town.edit().workforce.clear_freed_places();
}

fn promote(town: &mut Town<Promotions>, business: BusinessId, promotion: &Promotion) {
    let Promotion { worker, rank, vacated_by } = *promotion;
    let careers = &town.content.careers;
    let now = town.now();
    let hired = town.workforce().last_change(worker).map(|(_, hired)| hired);
    let studies = town.careers().of(worker).diplomas_toward(careers, rank);
    let Some(post) = town.workforce().post(worker) else { return };
    let pay = town
        .going_pay(worker, Opening { rank, ..post.opening })
        .with_part_time(post.pay.is_part_time);
    let kinds = &town.content.kinds;
    let is_the_owner = town.business_of(worker).is_some();
    let entry = town
        .entry(if is_the_owner { kinds.mastered_own_trade } else { kinds.promoted }, &[worker])
        .because(studies.chain(vacated_by))
        .given(hired)
        .at(Place::Business(business))
        .about(About::Rank(rank))
        .with_sum(pay.wage(careers, rank));
    let promoted = town.record(entry);
    town.edit().workforce.promote(worker, rank, now, promoted);
    town.edit().workforce.set_pay(worker, pay);
    let rival = town.workforce().next_in_line(careers, town.careers(), (business, rank), now);
    if let Some(rival) = rival.filter(|_| !is_the_owner) {
        let entry = town.entry(kinds.lost_a_promotion, &[rival, worker]).because([promoted]);
        town.record(entry.at(Place::Business(business)).about(About::Rank(rank)));
    }
}
