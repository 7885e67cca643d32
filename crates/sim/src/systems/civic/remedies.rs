//! Ordering a remedy for an incident, paying for it, and what comes of it.

use kinstead_civic::{CivicContext, CivicRefusal, IncidentOutcome, RemedyOffer};
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Entry, Origin};
use kinstead_foundation::{Cents, IncidentId, Seq};
use kinstead_state::{State, tile_to_site};
use kinstead_world_grid::Tile;

use crate::Refusal;
use crate::town::{Town, system};

system!(Remedies changes civic, ledger);

/// What a remedy would take, for the incident that is known on a tile.
pub(crate) fn offer_for(
    state: &State,
    at: Tile,
    remedy: &str,
) -> Result<(IncidentId, RemedyOffer), Refusal> {
    let remedy = state.content().civic.remedy_names.find(remedy).map_err(Refusal::Unknown)?;
    let id = state.civic().known_at(tile_to_site(at)).ok_or(CivicRefusal::NoIncident)?;
    Ok((id, state.civic().check_remedy(state.civic_context(), id, remedy)?))
}

pub(crate) fn let_the_council_act(town: &mut Town<Remedies>) {
    for id in Vec::from_iter(town.civic().known_open_incidents().map(|(id, _)| id)) {
        if let Some(offer) = town.civic().council_remedy(town.civic_context(), id) {
            order(town, id, offer, Origin::Rule);
        }
    }
}

pub(crate) fn order(
    town: &mut Town<Remedies>,
    id: IncidentId,
    offer: RemedyOffer,
    origin: Origin,
) -> Seq {
    let content = town.content;
    let kind = if origin == Origin::Player {
        content.kinds.remedy_ordered
    } else {
        content.kinds.council_ordered
    };
    let found = town.civic().incident(id).found.map(|it| it.entry);
    let entry = town.incident_entry(id, kind).about(About::Remedy(offer.remedy)).because(found);
    let sum = Some(offer.price).filter(|it| *it > Cents::ZERO);
    let order = town.record(Entry { origin, sum, ..entry });
    let hour = town.civic_context_with(content);
    town.edit().civic.order_remedy(hour, id, offer, order);
    let mut unspent = offer.price;
    if content.civic.remedies[offer.remedy].compensates {
        unspent -= compensate(town, id, offer.price, order);
    }
    town.edit().ledger.transfer(Account::Treasury, Account::Outside, unspent, Purpose::Remedies);
    order
}

pub(crate) fn finish(town: &mut Town<Remedies>, hour: CivicContext) {
    let kinds = &town.content.kinds;
    for (id, outcome) in town.edit().civic.finish_remedies(hour) {
        let (kind, cause) = match outcome {
            IncidentOutcome::Repaired(order) => (kinds.incident_ended, order),
            IncidentOutcome::Backfired(order) => (kinds.remedy_backfired, order),
            IncidentOutcome::PromiseBroken(order) => (kinds.promise_broken, order),
            IncidentOutcome::Passed => {
                (kinds.incident_passed, town.civic().incident(id).began.entry)
            }
        };
        let entry = town.incident_entry(id, kind).because([cause]);
        let entry = town.record(entry);
        if matches!(outcome, IncidentOutcome::Repaired(_) | IncidentOutcome::Passed) {
            town.edit().civic.end_incident(hour, id, entry);
        }
    }
}

/// Shares a sum among the adults whom an incident reached, and returns how much that came to.
fn compensate(town: &mut Town<Remedies>, id: IncidentId, sum: Cents, order: Seq) -> Cents {
    let mut payees = town.custody().adults(&town.people_harmed_by(town.civic().incident(id)));
    payees.retain(|person| town.households().is_resident(*person));
    let share = sum.share(1, payees.len() as i64);
    for payee in payees.iter().copied() {
        town.edit().ledger.transfer(
            Account::Treasury,
            Account::Person(payee),
            share,
            Purpose::Remedies,
        );
    }
    if !payees.is_empty() {
        let entry = town.incident_entry(id, town.content.kinds.compensated).because([order]);
        town.record_for_all(entry.with_sum(share).with_people(&payees));
    }
    share * payees.len() as i64
}
