//! Tracing a business's trouble or growth to the entries that led there.

use std::cmp::Ordering;

use kinstead_economy::{Business, LossReason};
use kinstead_foundation::{BusinessId, GoodId, KindId, Seq};
use kinstead_state::State;

/// No more entries than this are cited.
const MOST_CAUSES: usize = 3;

/// The kind of entry for a trouble, and what brought it on.
pub(super) fn trace(state: &State, id: BusinessId, trouble: LossReason) -> (KindId, Vec<Seq>) {
    let business = &state.businesses()[id];
    let kinds = state.content().kinds;
    let sells = |it: &Business| state.content().businesses.blueprints[it.blueprint].sells;
    let ventures = [kinds.business_opened, kinds.business_grew];
    let is_an_exporter =
        sells(business).is_some_and(|good| state.content().businesses.goods[good].exported);
    let lacks_a_way = state.map().is_cut_off(business.building)
        || is_an_exporter && !state.map().can_export_from(business.building);
    match trouble {
        LossReason::Unfunded => {
            let public =
                state.businesses().open().map(|(_, it)| it).filter(|it| sells(it).is_none());
            let mut causes = recent_entries(state, &ventures, public);
            causes.extend(state.tax_act(Ordering::Less));
            (kinds.went_unfunded, causes)
        }
        // Nothing records which act, if any, cut its way.
        _ if lacks_a_way => (kinds.short_of_a_road, Vec::new()),
        LossReason::ShortHanded => {
            (kinds.short_of_hands, recent_entries(state, &ventures, [business]))
        }
        LossReason::FewCustomers => {
            let rivals = rivals(state, id).filter(|it| it.closed.is_none());
            (kinds.short_of_customers, recent_entries(state, &ventures, rivals))
        }
        LossReason::Slump => {
            let slump = sells(business).and_then(|good| state.markets().report(good).slump);
            (kinds.hit_by_slump, Vec::from_iter(slump))
        }
        LossReason::Costs => {
            let imports = |good: GoodId| {
                business.purchases.iter().any(|it| it.good == good && it.seller.is_none())
            };
            let all = state.businesses().all().iter().map(|(_, it)| it);
            let mut causes = recent_entries(
                state,
                &[kinds.business_closed],
                all.filter(|it| sells(it).is_some_and(imports)),
            );
            causes.extend(recent_entries(state, &ventures, [business]));
            (kinds.costs_outran_takings, causes)
        }
    }
}

/// A business and all that ever sold the same good near enough to share its customers.
pub(super) fn rivals(state: &State, id: BusinessId) -> impl Iterator<Item = &Business> {
    let trades = &state.content().businesses;
    let sold = state.blueprint(id).sells;
    state.businesses().all().iter().map(|(_, business)| business).filter(move |other| {
        let apart = || state.map().road_distance(state.businesses()[id].building, other.building);
        let shared = sold.filter(|_| trades.blueprints[other.blueprint].sells == sold);
        shared.is_some_and(|good| {
            apart().is_some_and(|tiles| trades.goods[good].are_within_rivalry_range(tiles))
        })
    })
}

/// The latest few entries of some kinds about some businesses, leaving out growth that has
/// since been undone.
pub(super) fn recent_entries<'a>(
    state: &State,
    kinds: &[KindId],
    businesses: impl IntoIterator<Item = &'a Business>,
) -> Vec<Seq> {
    let horizon = state
        .log()
        .first_from(state.now() - state.content().economy.business_memory())
        .max(state.play_began());
    let is_of = |seq: &Seq, kind| state.log()[*seq].kind == kind;
    let standing = businesses.into_iter().flat_map(|business| {
        let recent = &business.entries[business.entries.partition_point(|seq| *seq < horizon)..];
        let shrank = recent.iter().rfind(|seq| is_of(seq, state.content().kinds.business_shrank));
        let is_undone =
            move |seq: &Seq| is_of(seq, state.content().kinds.business_grew) && Some(seq) < shrank;
        recent.iter().copied().filter(move |seq| !is_undone(seq))
    });
    let mut entries: Vec<Seq> =
        standing.filter(|seq| kinds.contains(&state.log()[*seq].kind)).collect();
    entries.sort_unstable();
    entries.split_off(entries.len().saturating_sub(MOST_CAUSES))
}
