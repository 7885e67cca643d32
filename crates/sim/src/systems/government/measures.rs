//! Setting funding and levies, enacting and repealing ordinances, and issuing bonds.

use kinstead_content::Ordinance;
use kinstead_economy::{Account, Purpose};
use kinstead_events::{About, Entry, Place};
use kinstead_foundation::{Cents, DistrictId, KindId, Seq, Span};
use kinstead_government::{Department, Enactment, Lever};
use kinstead_state::{Measure, State, tile_to_site};
use kinstead_world_grid::{BuildError, Tile};

use crate::consequence::Consequence;
use crate::town::{Town, system};
use crate::{Quote, Refusal};

system!(Measures changes government, ledger, civic, construction);

/// Why the budget or the law cannot be changed so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MeasureRefusal {
    #[error("it can be from 0 to {}", .0.show(.0.highest()))]
    TooHigh(Lever),
    #[error("it is in force there already")]
    InForce,
    #[error("it is not in force there")]
    NotInForce,
    #[error("it is in force for the whole town, and can be repealed only so")]
    TownWide,
    #[error("what has been built cannot be repealed")]
    Built,
    #[error("nobody lives there")]
    NobodyThere,
    #[error("the town can borrow from $1 to {0} more on bonds")]
    TooMuch(Cents),
    #[error("the town owes all that its income can bear")]
    NoCredit,
}

pub(crate) fn quote(state: &State, measure: &Measure) -> Result<Quote, Refusal> {
    let mut quote = Quote::default();
    match measure {
        Measure::Set(lever, value) if *value > lever.highest() => {
            return Err(MeasureRefusal::TooHigh(*lever).into());
        }
        Measure::Set(..) => {}
        Measure::Enact { ordinance, at } => {
            let (ordinance, district) = find(state, ordinance, *at)?;
            if state.government().covering(ordinance.key, district).is_some() {
                return Err(MeasureRefusal::InForce.into());
            }
            if ordinance.works.is_some() && state.residents_in(district).is_empty() {
                return Err(MeasureRefusal::NobodyThere.into());
            }
            let (price, funds) = (
                state.price_to_enact(ordinance, district),
                state.ledger().balance(Account::Treasury),
            );
            if price > funds.max(Cents::ZERO) {
                return Err(Refusal::TooDear { price, funds });
            }
            quote.price = price;
        }
        Measure::Repeal { ordinance, at } => {
            let (ordinance, district) = find(state, ordinance, *at)?;
            let mut enacted =
                state.government().enactments.iter().filter(|it| it.ordinance == ordinance.key);
            match enacted.find(|it| district.is_none() || it.reaches(|| district)) {
                None => return Err(MeasureRefusal::NotInForce.into()),
                Some(_) if ordinance.works.is_some() => return Err(MeasureRefusal::Built.into()),
                Some(it) if district.is_some() && it.district.is_none() => {
                    return Err(MeasureRefusal::TownWide.into());
                }
                Some(_) => {}
            }
        }
        Measure::IssueBonds(sum) => match state.room_for_bonds() {
            Cents::ZERO => return Err(MeasureRefusal::NoCredit.into()),
            room if !(Cents::dollars(1)..=room).contains(sum) => {
                return Err(MeasureRefusal::TooMuch(room).into());
            }
            _ => {}
        },
    }
    Ok(quote)
}

/// The measure must have been [quoted](quote). People take it in when time next moves, as they do building.
pub(crate) fn carry_out(
    town: &mut Town<Measures>,
    measure: &Measure,
    price: Cents,
) -> Result<Seq, Refusal> {
    let content = town.content;
    let kinds = &content.kinds;
    town.edit().construction.is_pending = true;
    Ok(match measure {
        &Measure::Set(lever, value) => {
            let kind =
                if matches!(lever, Lever::Funding(_)) { kinds.funding_set } else { kinds.levy_set };
            let entry = town.act(kind, &[]).at(Place::Town).about(About::Lever(lever.key()));
            let cause = town.record(entry.with_count(value.into()));
            town.edit().government.set(lever, value, cause);
            if let Lever::Funding(department) = lever {
                restaff(town, department, cause);
            }
            cause
        }
        Measure::Enact { ordinance, at } => {
            let (ordinance, district) =
                (content.ordinance_named(ordinance)?, district_at(town, *at)?);
            let kind = if ordinance.works.is_some() { kinds.works_begun } else { kinds.enacted };
            let entry = Entry {
                sum: ordinance.works.map(|_| price),
                ..act_on(town, kind, ordinance, district)
            };
            let entry = town.record(entry);
            let from = ordinance
                .works
                .map_or(town.now(), |(_, takes)| (town.now() + takes).next(Span::MONTH));
            let edit = town.edit();
            edit.ledger.transfer(Account::Treasury, Account::Outside, price, Purpose::Construction);
            edit.government.enact(Enactment { ordinance: ordinance.key, district, entry, from });
            town.queue(Consequence::ApplyOrdinances);
            entry
        }
        Measure::Repeal { ordinance, at } => {
            let (ordinance, district) =
                (content.ordinance_named(ordinance)?, district_at(town, *at)?);
            town.edit().government.repeal(ordinance.key, district);
            town.queue(Consequence::ApplyOrdinances);
            let entry = act_on(town, kinds.repealed, ordinance, district);
            town.record(entry)
        }
        &Measure::IssueBonds(sum) => {
            let terms = &content.government.bonds;
            let edit = town.edit();
            edit.civic.issue_bonds(sum, 12 * terms.years.0 as u16, terms.interest.0);
            edit.ledger.transfer(Account::Outside, Account::Treasury, sum, Purpose::Loans);
            let entry = town.act(kinds.bonds_issued, &[]).at(Place::Town);
            town.record(entry.with_sum(sum).with_count(terms.years.0))
        }
    })
}

/// Keeps the entry by which a department has lost a building, for its failings to cite.
pub(crate) fn note_closure(town: &mut Town<Measures>, department: Department, cause: Seq) {
    town.edit().government.closures.insert(department, cause);
}

/// Once it has been given another, they no longer do.
pub(crate) fn note_opening(town: &mut Town<Measures>, department: Department) {
    town.edit().government.closures.remove(&department);
}

/// Roads wear toward what their funding pays for, and thin budgets make faults likelier.
pub(crate) fn close_month(town: &mut Town<Measures>) {
    let rules = &town.content.government;
    let Sections { government, civic, .. } = town.edit();
    let called_for = 100.0 - f32::from(government.funding(Department::Roads));
    government.road_wear += (called_for - government.road_wear) * rules.roads.pace.0;
    let funding = Department::ALL.iter().map(|it| f32::from(government.funding(*it)));
    let drift =
        rules.underfunding_by_funding.at(funding.sum::<f32>() / Department::ALL.len() as f32)
            - rules.underfunding_by_funding.at(100.0);
    civic.move_town_gauge(kinstead_civic::Figure::Underfunding, drift);
}

fn restaff(town: &mut Town<Measures>, department: Department, cause: Seq) {
    let premium = town.content.government.premium(town.government().funding(department));
    let funded = town.providers_of(department).filter(|it| town.funder_of(*it).is_some());
    for business in Vec::from_iter(funded) {
        town.queue(Consequence::Resize { business, size: town.businesses()[business].size, cause });
        town.queue(Consequence::SetPayPremium { business, premium, cause });
    }
}

fn find<'a>(
    state: &'a State,
    id: &str,
    at: Option<Tile>,
) -> Result<(&'a Ordinance, Option<DistrictId>), Refusal> {
    Ok((state.content().ordinance_named(id)?, district_at(state, at)?))
}

fn district_at(state: &State, at: Option<Tile>) -> Result<Option<DistrictId>, Refusal> {
    let Some(at) = at else { return Ok(None) };
    if !state.map().contains(at) {
        return Err(BuildError::OffMap.into());
    }
    Ok(Some(state.civic().district_at(tile_to_site(at)).ok_or(MeasureRefusal::NobodyThere)?))
}

fn act_on(
    town: &Town<Measures>,
    kind: KindId,
    ordinance: &Ordinance,
    district: Option<DistrictId>,
) -> Entry {
    town.act(kind, &[])
        .at(district.map_or(Place::Town, Place::District))
        .about(About::Ordinance(ordinance.key))
}
