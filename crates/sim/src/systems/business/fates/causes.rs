//! Tracing a business's trouble or growth to the entries that led there.

use std::cmp::Ordering;

use kinstead_economy::{Business, Influence, LossReason};
use kinstead_foundation::{BusinessId, Cents, GoodId, KindId, Seq};
use kinstead_state::State;

/// No more entries than this are cited.
const MOST_CAUSES: usize = 4;

/// The kind of entry for a trouble, and what it would not have come without.
pub(super) fn trace(state: &State, id: BusinessId, trouble: LossReason) -> (KindId, Vec<Seq>) {
    let business = &state.businesses()[id];
    let kinds = state.content().kinds;
    let sold = state.blueprint(id).sells;
    let is_an_exporter = sold.is_some_and(|good| state.content().businesses.goods[good].exported);
    let lacks_a_way = state.map().is_cut_off(business.building)
        || is_an_exporter && !state.map().can_export_from(business.building);
    let (kind, mut setbacks) = match trouble {
        LossReason::Unfunded => return (kinds.went_unfunded, drains_on_the_treasury(state)),
        // Nothing records which act, if any, cut its way.
        _ if lacks_a_way => return (kinds.short_of_a_road, Vec::new()),
        LossReason::ShortHanded => (kinds.short_of_hands, Vec::new()),
        LossReason::FewCustomers => (
            kinds.short_of_customers,
            custom_moved(state, id, &[kinds.business_opened, kinds.business_grew]),
        ),
        LossReason::Slump => {
            (kinds.hit_by_slump, Vec::from_iter(sold.and_then(|good| slump(state, business, good))))
        }
        LossReason::Costs => (kinds.costs_outran_takings, suppliers_lost(state, business)),
    };
    setbacks.extend(own_growth(state, business).chain(shutdowns(state, business)));
    let mut causes = business.causes_of_losses(&setbacks, state.now());
    causes.truncate(MOST_CAUSES);
    causes.extend(state.construction().power_cut.filter(|_| state.is_dark(business.building)));
    // One that has never paid its way is in trouble for having been opened at all.
    causes.extend(
        recent_entries(state, &[kinds.business_opened], business)
            .filter(|_| !business.has_made_a_profit()),
    );
    (kind, causes)
}

/// The closures of rivals without which a business would not be growing.
pub(super) fn causes_of_growth(state: &State, id: BusinessId) -> Vec<Seq> {
    let windfalls = custom_moved(state, id, &[state.content().kinds.business_closed]);
    state.content().economy.causes_of_growth(&state.businesses()[id], &windfalls, state.now())
}

fn drains_on_the_treasury(state: &State) -> Vec<Seq> {
    let ventures = [state.content().kinds.business_opened, state.content().kinds.business_grew];
    let public = state.businesses().open().filter(|(id, _)| state.blueprint(*id).sells.is_none());
    let mut causes =
        Vec::from_iter(public.flat_map(|(_, it)| recent_entries(state, &ventures, it)));
    causes.sort_unstable();
    causes.into_iter().rev().take(MOST_CAUSES).chain(state.tax_act(Ordering::Less)).collect()
}

/// What a business has lost to rivals that opened or grew, or gained from those that closed.
fn custom_moved(state: &State, id: BusinessId, kinds: &[KindId]) -> Vec<Influence> {
    let business = &state.businesses()[id];
    let rivals = Vec::from_iter(rivals(state, id).filter(|it| it.key != business.key));
    let takings = |it: &Business| {
        if it.closed.is_none() { it.last_month().local_takings() } else { Cents::ZERO }
    };
    let all: Cents = rivals.iter().map(|it| takings(it)).sum();
    let influences = rivals.iter().flat_map(|rival| {
        recent_entries(state, kinds, rival).map(move |entry| {
            let custom = match state.log()[entry].kind {
                kind if kind == state.content().kinds.business_closed => {
                    rival.last_month().local_takings()
                }
                kind if kind == state.content().kinds.business_grew => {
                    takings(rival).share(1, rival.size.max(1).into())
                }
                _ => takings(rival),
            };
            ever_since(state, entry, business.gain_from(custom, all - takings(rival)))
        })
    });
    influences.collect()
}

fn slump(state: &State, business: &Business, good: GoodId) -> Option<Influence> {
    let content = state.content();
    let cost = content.economy.cost_of_slump(
        &content.businesses.goods[good],
        business.last_month().exports,
        state.seed(),
        state.now(),
    );
    Some(ever_since(state, state.markets().report(good).slump?, cost))
}

/// The latest closure among the sellers of each good that it now imports.
fn suppliers_lost(state: &State, business: &Business) -> Vec<Influence> {
    let closed = [state.content().kinds.business_closed];
    let imports = business.purchases.iter().filter(|it| it.seller.is_none());
    let influences = imports.filter_map(|import| {
        let sellers = state
            .businesses()
            .all()
            .iter()
            .filter(|(id, _)| state.blueprint(*id).sells == Some(import.good));
        let closure = sellers.flat_map(|(_, it)| recent_entries(state, &closed, it)).max()?;
        Some(ever_since(state, closure, state.content().economy.premium_in(import.cost)))
    });
    influences.collect()
}

/// What it pays for the size that it last grew by, less what that brings in if it is kept busy.
fn own_growth(state: &State, business: &Business) -> impl Iterator<Item = Influence> {
    let books = business.last_month();
    let size = f32::from(business.size.max(1));
    let sold_beyond_old_size = ((books.busy * size - (size - 1.0)) / (books.busy * size)).max(0.0);
    let cost = (books.wages + books.overheads).scaled(1.0 / size)
        - books.gross_profit().scaled(sold_beyond_old_size);
    let growth = recent_entries(state, &[state.content().kinds.business_grew], business).last();
    growth.map(|entry| ever_since(state, entry, cost)).into_iter()
}

fn shutdowns(state: &State, business: &Business) -> Vec<Influence> {
    let usual = business.books.iter().map(|it| it.gross_profit()).max().unwrap_or_default();
    let shut = [state.content().kinds.business_shut];
    let influences = recent_entries(state, &shut, business).filter_map(|entry| {
        let incident =
            state.log()[entry].causes.iter().find_map(|it| state.civic().begun_by(*it))?;
        let until = state.civic().incident(incident).ended.map_or(state.now(), |it| it.minute);
        Some(Influence { entry, monthly: usual, during: state.log()[entry].minute..until })
    });
    influences.collect()
}

fn ever_since(state: &State, entry: Seq, monthly: Cents) -> Influence {
    Influence { entry, monthly, during: state.log()[entry].minute..state.now() }
}

/// A business and all that ever sold the same good near enough to share its customers.
fn rivals(state: &State, id: BusinessId) -> impl Iterator<Item = &Business> {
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

/// The recent entries of some kinds about a business, leaving out growth that has since been undone.
fn recent_entries(
    state: &State,
    kinds: &[KindId],
    business: &Business,
) -> impl Iterator<Item = Seq> {
    let horizon = state
        .log()
        .first_from(state.now() - state.content().economy.business_memory())
        .max(state.play_began());
    let kind_of = |seq: &Seq| state.log()[*seq].kind;
    let recent = &business.entries[business.entries.partition_point(|seq| *seq < horizon)..];
    let shrank = recent.iter().rfind(|seq| kind_of(seq) == state.content().kinds.business_shrank);
    let is_undone =
        move |seq: &Seq| kind_of(seq) == state.content().kinds.business_grew && Some(seq) < shrank;
    recent.iter().copied().filter(move |seq| kinds.contains(&kind_of(seq)) && !is_undone(seq))
}
