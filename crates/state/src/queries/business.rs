//! What the businesses are, what they lack, and who could run one.

use kinstead_careers::Opening;
use kinstead_economy::{Account, Blueprint, Business, FounderCandidate, LotKind, MarketGaps};
use kinstead_events::Fact;
use kinstead_foundation::{BlueprintId, BuildingId, BusinessId, Key, PersonId};
use kinstead_world_grid::{Access, Lot, Zone};

use crate::State;

impl State {
    /// What kind of business one is.
    pub fn blueprint(&self, business: BusinessId) -> &Blueprint {
        &self.content.businesses.blueprints[self.businesses[business].blueprint]
    }

    /// The demand that the town's businesses could not meet even if fully staffed.
    pub fn unmet_demand(&self) -> MarketGaps<'_> {
        let trades = &self.content.businesses;
        let terms = &self.content.economy;
        MarketGaps::new(trades, terms, &self.markets, &self.businesses, (self.seed(), self.now()))
            .exporting_if(self.map.access(None) == Access::Open || self.map.quay().is_some())
    }

    /// A school while children wait for one, and otherwise the trade that is most called for.
    pub fn most_needed_trade(&self) -> Option<BlueprintId> {
        let children_wait = self.schools.pupils_at(None).next().is_some();
        let school = self.content.businesses.school().filter(|_| children_wait);
        school.or_else(|| self.unmet_demand().most_wanted())
    }

    /// The business that is trading in a building.
    pub fn business_in(&self, building: BuildingId) -> Option<BusinessId> {
        self.businesses.tenant(building).filter(|it| self.businesses[*it].closed.is_none())
    }

    /// The closed businesses whose buildings stand empty.
    pub fn vacant_premises(&self) -> impl Iterator<Item = &Business> {
        self.businesses
            .closed_with_vacant_building()
            .filter(|it| self.map[it.building].demolished.is_none())
    }

    /// Each trade that the town has call for, with empty premises that would suit it.
    pub fn ventures(&self) -> Vec<(BlueprintId, BuildingId)> {
        let trades = &self.content.businesses.blueprints;
        let vacated =
            self.vacant_premises().map(|it| (trades[it.blueprint].premises.ground(), it.building));
        let unlet = self.premises_on_lots().filter(|(it, _)| self.businesses.tenant(*it).is_none());
        let unlet = unlet.map(|(it, lot)| {
            (if lot.zone == Zone::Shops { LotKind::Town } else { LotKind::Industrial }, it)
        });
        let mut empty = Vec::from_iter(vacated.chain(unlet));
        empty.sort_by_key(|(ground, it)| (*ground as u8, self.map[*it].key()));
        empty.dedup_by_key(|(ground, _)| *ground);
        let gaps = self.unmet_demand();
        empty
            .into_iter()
            .flat_map(|(ground, premises)| gaps.called_for(ground).map(move |it| (it, premises)))
            .collect()
    }

    /// The largest size that a trade can reach in some premises. On a lot, that goes by its level.
    pub fn largest_size_in(&self, premises: BuildingId, trade: BlueprintId) -> u8 {
        let level = self.map.lot(self.map[premises].tile).map_or(Lot::TOP_LEVEL, |lot| lot.level);
        Lot::room_at(level, self.content.businesses.blueprints[trade].largest())
    }

    /// A school's seats.
    pub fn school_seats(&self, school: BusinessId) -> usize {
        self.blueprint(school).seats(self.businesses[school].size)
    }

    /// Whether a business's dealings with the world outside go over the quay.
    pub fn ships_by_boat(&self, business: BusinessId) -> bool {
        self.content.travel.quay_for(&self.map, self.businesses[business].building).is_some()
    }

    /// The open business that someone owns.
    pub fn business_of(&self, person: PersonId) -> Option<BusinessId> {
        let business = self.workforce.employer(person)?;
        (self.businesses[business].owner == Some(person)
            && self.businesses[business].closed.is_none())
        .then_some(business)
    }

    /// What an entry knows a trade by.
    pub fn key_of_trade(&self, trade: BlueprintId) -> Key {
        Key::of(self.content.businesses.blueprint_names.name(trade))
    }

    pub fn trade_with(&self, key: Key) -> Option<BlueprintId> {
        self.content.businesses.blueprints.ids().find(|it| self.key_of_trade(*it) == key)
    }

    /// The job that someone would have in a business of their own, if they could do it.
    pub fn founders_job(&self, trade: BlueprintId, person: PersonId) -> Option<Opening> {
        let blueprint = &self.content.businesses.blueprints[trade];
        let &(job, _) = blueprint.sells.and(blueprint.positions(1).first())?;
        let rank =
            self.content.careers.ranks_open_to(job, &self.careers.of(person).abilities).next()?;
        Some(Opening { business: None, job, turn: 0, rank })
    }

    /// A few residents who could do a trade's first job, and could get to the lot.
    pub fn able_founders(&self, trade: BlueprintId, lot: BuildingId) -> Vec<FounderCandidate> {
        let content = &self.content;
        let chance = self.dice(self.map[lot].key(), "founder").key();
        let people =
            self.indexes.residents.aged(content.economy.founding_ages(), self.now(), chance);
        content.economy.able_founders(people, |person| {
            let rank = self.founders_job(trade, person)?.rank;
            let traits = self.people[person].traits;
            self.is_free_to_own(person, lot).then(|| FounderCandidate {
                person,
                is_experienced: content.careers.ranks[rank].step > 0,
                is_employed: self.workforce.post(person).is_some(),
                daring: traits.daring,
                ambition: traits.ambition,
            })
        })
    }

    /// Who is given a business that is ready to open.
    pub fn find_founder(&self, trade: BlueprintId, lot: BuildingId) -> Option<PersonId> {
        self.content.economy.choose_founder(&self.able_founders(trade, lot))
    }

    /// Whether someone could run a business in these premises.
    pub fn is_free_to_own(&self, person: PersonId, premises: BuildingId) -> bool {
        self.households.home_of(person).is_some()
            && i64::from(self.people[person].age(self.now()))
                < self.content.economy.founding_ages().end
            && self.is_in_labour_force(person)
            && self.business_of(person).is_none()
            && self.distance_from_home(person, premises).is_some()
    }

    /// Whether someone could take a business over. Only one who could do its first job can, so no
    /// receptionist comes to own a surgery.
    pub fn can_take_over(&self, person: PersonId, business: BusinessId) -> bool {
        let record = &self.businesses[business];
        self.founders_job(record.blueprint, person).is_some()
            && self.is_free_to_own(person, record.building)
    }

    /// What a business would ask after moving its prices, if they can go further that way.
    pub fn moved_price(&self, business: BusinessId, is_up: bool) -> Option<f32> {
        let good = &self.content.businesses.goods[self.blueprint(business).sells?];
        self.content.economy.moved_price(
            good,
            self.businesses[business].price,
            is_up,
            (self.seed(), self.now()),
        )
    }

    /// A fact about the business that someone owns. It is 0 if they own none.
    pub(super) fn business_fact(&self, owner: PersonId, fact: Fact) -> f32 {
        let Some(id) = self.business_of(owner) else { return 0.0 };
        let (business, rules) = (&self.businesses[id], &self.content.economy);
        let till = self.ledger.balance(Account::Business(id));
        let positions = self.workforce.positions(id);
        let unfilled = || positions.iter().filter(|it| it.holder.is_none()).count();
        match fact {
            Fact::MonthsOfProfit => f32::from(business.streak).clamp(-100.0, 100.0),
            Fact::Margin => (100.0 * business.margin(6)).clamp(-100.0, 100.0),
            Fact::SellingOut => rules.is_selling_out(business.last_month()).into(),
            Fact::TradeSlack => rules.is_trade_slack(business.last_month()).into(),
            Fact::Thriving => rules.is_thriving(business, till, unfilled() == 0).into(),
            Fact::PostsUnfilled => 100.0 * unfilled() as f32 / positions.len().max(1) as f32,
            Fact::PayPremium => self.workforce.pay_premium(id).into(),
            _ => (till.0 as f32 / self.blueprint(id).usual_payroll(business.size).0.max(1) as f32)
                .clamp(-100.0, 100.0),
        }
    }

    /// The first of a business's vacancies that someone could fill.
    pub fn vacancy_for(&self, person: PersonId, business: BusinessId) -> Option<Opening> {
        let abilities = &self.careers.of(person).abilities;
        let mut positions = self.workforce.positions(business).iter();
        positions.find_map(|it| {
            self.workforce.opening_at(&self.content.careers, business, it.job, abilities)
        })
    }
}
