//! Changing a business's size, and its positions with it.

use kinstead_foundation::{BusinessId, JobId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::town::{Town, system};

system!(Sizes changes businesses, workforce, indexes);

/// Lays off whomever the new size has no position for. At size 0 that is everyone.
pub(crate) fn resize(town: &mut Town<Sizes>, business: BusinessId, size: u8, cause: Seq) {
    let positions = positions_at(town, business, size);
    let owner = town.businesses()[business].owner;
    for person in town.workforce().surplus_staff(&town.content.careers, business, &positions, owner)
    {
        town.queue(Consequence::LayOff { person, cause });
    }
    town.queue(Consequence::SetPositions { business, size, cause });
}

pub(crate) fn set_positions(town: &mut Town<Sizes>, id: BusinessId, size: u8, cause: Seq) {
    let content = town.content;
    let positions = positions_at(town, id, size);
    let funding = town
        .funder_of(id)
        .filter(|_| town.workforce().positions(id).is_empty())
        .map(|it| town.government().funding(it));
    let Sections { businesses, workforce, indexes } = town.edit();
    workforce.set_positions((id, businesses[id].key), &positions, cause);
    if size > 0 {
        businesses[id].resize(size);
    }
    if let Some(funding) = funding {
        workforce.set_pay_premium(id, content.government.premium(funding));
    }
    indexes.update_business(id, &businesses[id], content);
    if town.blueprint(id).is_school() {
        town.queue(Consequence::ReseatPupils { cause });
    }
}

/// A business shrinks into smaller premises, and grows into larger ones if it is sound and has
/// the custom.
pub(crate) fn fit_to_premises(
    town: &mut Town<Sizes>,
    id: BusinessId,
    have_shrunk: bool,
    cause: Seq,
) {
    let kinds = &town.content.kinds;
    let business = &town.businesses()[id];
    let present = business.size;
    let room = town.largest_size_in(business.building, business.blueprint);
    let (kind, size) = match town.unmet_demand().size_for(business.blueprint, present, room) {
        _ if have_shrunk && room < present => (kinds.business_squeezed, room),
        size if size > present && business.trouble.is_none() => (kinds.business_spread, size),
        _ => return,
    };
    let blueprint = town.blueprint(id);
    let jobs = blueprint.headcount(size).abs_diff(blueprint.headcount(present));
    let entry = town.entry(kind, &[]).because([cause]).with_count(jobs);
    let resized = town.record_for_business(id, entry);
    resize(town, id, size, resized);
}

fn positions_at(state: &State, business: BusinessId, size: u8) -> Vec<(JobId, usize)> {
    if size == 0 { Vec::new() } else { state.positions_at(business, size) }
}
