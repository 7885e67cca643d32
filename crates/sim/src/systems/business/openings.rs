//! Opening a business.

use std::ops::Range;

use kinstead_economy::{Business, LotKind, MarketGaps};
use kinstead_events::{About, LifeMoment, Place};
use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, Dice, Key, PersonId, Seq};
use kinstead_state::State;

use crate::consequence::Consequence;
use crate::deliberating::appraisal;
use crate::town::{Town, system};

system!(Openings changes businesses, census);

/// So many draws of a trade are made for empty premises, until someone is keen on one.
const TRADES_TRIED: usize = 4;
const NAMES_TRIED: usize = 8;
const WORKING_AGES: Range<i64> = 18..65;
/// Word of a new business goes round no more people than this.
const MOST_ASKED: usize = 600;

/// A business that is about to open.
#[derive(Clone, Copy)]
pub(crate) struct NewBusiness {
    pub(crate) key: Key,
    pub(crate) trade: BlueprintId,
    pub(crate) size: u8,
    pub(crate) building: BuildingId,
    pub(crate) founder: Option<PersonId>,
}

/// Gives premises whose business has closed their monthly chance of another.
pub(crate) fn let_vacant_premises(town: &mut Town<Openings>) {
    let viewings = town.vacant_premises().filter_map(|closed| {
        let mut dice = town.dice(closed.key, "vacant lot");
        let ground = town.content.businesses.blueprints[closed.blueprint].premises.ground();
        let freed_by = *closed.entries.last()?;
        let is_viewed = town.content.economy.is_lot_viewed(closed, town.now(), &mut dice);
        is_viewed.then_some(Consequence::LetPremises {
            premises: closed.building,
            ground,
            dice,
            freed_by,
        })
    });
    for viewing in Vec::from_iter(viewings) {
        town.queue(viewing);
    }
}

/// The chance goes to whoever is keenest, if anyone is. It has their decision for its sequel.
pub(crate) fn let_premises(
    town: &mut Town<Openings>,
    building: BuildingId,
    ground: LotKind,
    mut dice: Dice,
    freed_by: Seq,
) {
    let kinds = &town.content.kinds;
    let this_minute = town.log().since(town.log().first_from(town.now())).map(|(_, it)| it);
    let seen = Vec::from_iter(this_minute.filter(|it| it.kind == kinds.saw_an_opening));
    // A gap that someone else has just seen is as good as filled.
    let mut gaps = town.unmet_demand();
    for entry in &seen {
        if let (Some(About::Trade(key)), Some(Place::Building(premises))) =
            (entry.about, entry.place)
            && let Some(trade) = town.trade_with(key)
        {
            gaps.fill(trade, opening_size(town, &gaps, trade, premises));
        }
    }
    let entry = |kind, trade, person| {
        let about = About::Trade(town.key_of_trade(trade));
        town.entry(kind, &[person]).at(Place::Building(building)).about(about)
    };
    let keenest = |trade| {
        let able = town.able_founders(trade, building).into_iter().map(|it| it.person);
        let able = able.filter(|person| seen.iter().all(|it| it.subject() != Some(*person)));
        let keen = able.map(|it| {
            (
                appraisal(town, &entry(kinds.resolved_to_found, trade, it))
                    .map_or(1.0, |it| it.score()),
                it,
            )
        });
        keen.filter(|(it, _)| *it > 0.0)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, it)| (trade, it))
    };
    let mut trades = (0..TRADES_TRIED).map_while(|_| gaps.pick(Some(ground), &mut dice));
    let Some((trade, founder)) = trades.find_map(keenest) else { return };
    let was_vacated = town.log()[freed_by].kind == kinds.business_closed;
    let cause = if was_vacated { gap_left_by(town, trade) } else { Some(freed_by) };
    let entry = entry(kinds.saw_an_opening, trade, founder).because(cause).given([freed_by]);
    town.record(entry);
}

/// Word of it reaches as many people out of work as it has positions.
pub(crate) fn found(
    town: &mut Town<Openings>,
    founder: PersonId,
    trade: BlueprintId,
    building: BuildingId,
    cause: Seq,
) {
    let size = opening_size(town, &town.unmet_demand(), trade, building);
    let last_tenant = town.businesses().tenant(building).map(|it| &town.businesses()[it]);
    let vacated = last_tenant.and_then(|it| it.entries.last().copied());
    let key = key_in(town, building);
    open(town, NewBusiness { key, trade, size, building, founder: Some(founder) }, cause, vacated);

    let chance = town.dice(key, "word of mouth").key();
    let adults = town.indexes().residents.aged(WORKING_AGES, town.now(), chance).take(MOST_ASKED);
    let jobless = adults.filter(|it| {
        *it != founder && town.workforce().post(*it).is_none() && town.is_in_labour_force(*it)
    });
    let headcount = town.content.businesses.blueprints[trade].headcount(size);
    for person in Vec::from_iter(jobless.take(headcount)) {
        town.announce(LifeMoment::HeardOfWork, person, None, None);
    }
    town.queue(Consequence::AnswerTriggers);
}

/// On a zoned lot a business opens as large as demand and the lot allow, and elsewhere at its smallest.
fn opening_size(state: &State, gaps: &MarketGaps, trade: BlueprintId, premises: BuildingId) -> u8 {
    let is_zoned = state.map().lot(state.map()[premises].tile).is_some();
    if is_zoned { gaps.size_for(trade, 0, state.largest_size_in(premises, trade)) } else { 1 }
}

/// The closing of the last seller of what a trade sells, if that was lately and none has opened since.
fn gap_left_by(state: &State, trade: BlueprintId) -> Option<Seq> {
    let sold = |it: BlueprintId| state.content().businesses.blueprints[it].sells;
    let sellers = state
        .businesses()
        .all()
        .iter()
        .map(|(_, it)| it)
        .filter(|it| sold(it.blueprint) == sold(trade));
    let closings = sellers.map(|it| it.closed.zip(it.entries.last().copied()));
    let (closed, entry) = closings.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let is_lately = state.now() - closed <= state.content().economy.business_memory();
    (is_lately && sold(trade).is_some()).then_some(entry)
}

/// What the player builds opens at its smallest size, with a founder or without.
pub(crate) fn open_as_built(
    town: &mut Town<Openings>,
    trade: BlueprintId,
    building: BuildingId,
    cause: Seq,
) {
    let key = key_in(town, building);
    let founder = town.find_founder(trade, building);
    open(town, NewBusiness { key, trade, size: 1, building, founder }, cause, None);
}

/// The closing that `vacated` its premises is only context.
pub(crate) fn open(
    town: &mut Town<Openings>,
    new: NewBusiness,
    cause: Seq,
    vacated: Option<Seq>,
) -> BusinessId {
    let NewBusiness { key, trade, size, building, founder } = new;
    let name = name_business(town, trade, building, founder);
    let price = town.content.economy.opening_price();
    let record = Business::new((key, building), (trade, size), name, price, town.now());
    let business = town.edit().businesses.add(record);
    town.edit().census.this_month.openings += 1;

    let alike = town.businesses().open().filter(|(_, it)| it.blueprint == trade).count();
    let entry = town
        .entry(town.content.kinds.business_opened, founder.as_slice())
        .because([cause])
        .given(vacated);
    let cause =
        town.record_for_business(business, if alike > 1 { entry.with_count(alike) } else { entry });
    town.queue(Consequence::Resize { business, size, cause });
    town.queue(Consequence::OpenVenue { business });
    if let Some(department) = town.funder_of(business) {
        town.queue(Consequence::NoteOpening { department });
    }
    if let Some(founder) = founder {
        town.queue(Consequence::InstallFounder { business, founder, cause });
    }
    business
}

/// The key of a business that opens in a building now.
fn key_in(state: &State, building: BuildingId) -> Key {
    let after = |earlier: BusinessId| state.businesses()[earlier].key.with(state.now().0);
    state.businesses().tenant(building).map_or(state.map()[building].key(), after)
}

/// Of a few names, one that no business has had, or else the one that has been out of use longest.
fn name_business(
    state: &State,
    trade: BlueprintId,
    building: BuildingId,
    founder: Option<PersonId>,
) -> String {
    let mut dice = state.dice(state.map()[building].key(), "business name");
    let [street, _] = state.content().town.street(state.seed(), &state.map()[building]);
    let names = (0..NAMES_TRIED).map(|_| {
        let local = state.content().demography.any_surname(&mut dice);
        let surname = founder.map_or(local, |founder| state.people()[founder].name.surname());
        state.content().businesses.blueprints[trade].name(surname, street, &mut dice)
    });
    let last_used = |name: &String| {
        let namesakes = state.businesses().all().iter().filter(|(_, it)| it.name == *name);
        namesakes.map(|(_, it)| it.closed.unwrap_or(state.now())).max()
    };
    names.min_by_key(last_used).unwrap_or_default()
}
