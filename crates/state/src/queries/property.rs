//! Who owns each dwelling, and what it would cost to rent or to buy.

use kinstead_daily_life::{HomeLevel, Interior};
use kinstead_economy::{Loan, LoanKind, Purpose};
use kinstead_foundation::{BuildingId, Cents, DwellingId, HouseholdId, Key, PersonId, Seq, Span};
use kinstead_government::Levy;
use kinstead_housing::{Deed, Owner, Tenure, Valuation};

use crate::State;

/// The town's housing in numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct HomeCount {
    /// These three count households.
    pub owners: usize,
    pub renters: usize,
    pub social: usize,
    /// Of every dwelling.
    pub median_price: Cents,
    /// Of those that are let.
    pub median_rent: Cents,
}

impl State {
    pub fn count_homes(&self) -> HomeCount {
        let mut count = HomeCount::default();
        let mut rents = Vec::new();
        for (id, dwelling) in
            self.households.iter().filter_map(|(id, it)| Some((id, it.dwelling()?)))
        {
            let tenure = self.tenure(id);
            rents.extend((tenure != Some(Tenure::Own)).then(|| self.rent_of(dwelling)));
            match tenure {
                Some(Tenure::Own) => count.owners += 1,
                Some(Tenure::Social) => count.social += 1,
                _ => count.renters += 1,
            }
        }
        let dwellings = self.map.buildings().ids().flat_map(|it| self.dwellings_in(it));
        let prices = dwellings.map(|it| self.price_of(it)).collect();
        let [median_price, median_rent] = [prices, rents].map(|mut sums: Vec<Cents>| {
            sums.sort_unstable();
            sums.get(sums.len() / 2).copied().unwrap_or_default()
        });
        HomeCount { median_price, median_rent, ..count }
    }

    /// What a household paid last month in rent, or on its mortgage and for upkeep.
    pub fn housing_paid(&self, household: HouseholdId) -> Cents {
        let statements =
            || self.households[household].members.iter().map(|it| self.ledger.last_statement(*it));
        let own = self.households[household]
            .dwelling()
            .filter(|_| self.tenure(household) == Some(Tenure::Own));
        own.map_or(Cents::ZERO, |it| self.upkeep_of(it))
            - statements().map(|it| it.net(Purpose::Rent)).sum()
    }

    /// The rent for a month in the next of a building's dwellings to be let.
    pub fn rent(&self, home: BuildingId) -> Cents {
        self.rent_of(self.dwellings.first_empty(home))
    }

    /// What a dwelling's tenant pays for a month, or would.
    pub fn rent_of(&self, dwelling: DwellingId) -> Cents {
        match self.deeds.owner(dwelling) {
            Owner::Town => whole_dollars(
                self.going_rent(dwelling).scaled(self.content.housing.market.social_rent.0),
            ),
            Owner::Resident(_) | Owner::Outside => {
                let tax = self.tax_in_rent(dwelling, self.government.rate(Levy::Property));
                whole_dollars(
                    (self.going_rent(dwelling) + tax)
                        .scaled(self.rent_control_at(dwelling.building)),
                )
            }
        }
    }

    /// What a dwelling would fetch.
    pub fn price_of(&self, dwelling: DwellingId) -> Cents {
        self.content
            .housing
            .market
            .price(self.base_rent(dwelling), self.demand_for(dwelling.building))
    }

    /// What a dwelling would fetch if its owner could not wait.
    pub fn quick_price_of(&self, dwelling: DwellingId) -> Cents {
        self.price_of(dwelling).scaled(self.content.housing.sales.quick_sale.0)
    }

    /// What it costs a dwelling's owner each month to keep it in repair.
    pub fn upkeep_of(&self, dwelling: DwellingId) -> Cents {
        whole_dollars(self.base_rent(dwelling).scaled(self.content.housing.market.upkeep_of_rent.0))
    }

    /// What a building's own surroundings multiply its rent by.
    pub fn appeal_of(&self, home: BuildingId) -> f32 {
        let unsurveyed = || self.content.town.rent_for_land(&self.map, &self.map[home]);
        self.home_market.valuation(home).map_or_else(unsurveyed, Valuation::appeal)
    }

    /// The price of a dwelling, if it is for sale. Which of the others' owners would sell changes each year.
    pub fn asking_price(&self, dwelling: DwellingId) -> Option<Cents> {
        let rules = &self.content.housing.sales;
        if let Some(deed) = self.deeds.get(dwelling) {
            return Some(rules.asking_price(self.price_of(dwelling), self.now() - deed.listed?.0));
        }
        let key = self.map[dwelling.building].key().with(dwelling.unit.into());
        let whim = self
            .luck()
            .dice(key, const { Key::of("for sale") }, self.now().count(Span::YEAR))
            .fraction();
        let is_let = self.dwellings.occupant(dwelling).is_some();
        let offered = if is_let { rules.offered_of_let } else { rules.offered_of_empty };
        (whim < offered.0).then(|| self.price_of(dwelling))
    }

    /// It is `None` for the homeless.
    pub fn tenure(&self, household: HouseholdId) -> Option<Tenure> {
        Some(match self.deeds.owner(self.households[household].dwelling()?) {
            Owner::Resident(owner) if self.households.id_of(owner) == Some(household) => {
                Tenure::Own
            }
            Owner::Town => Tenure::Social,
            Owner::Resident(_) | Owner::Outside => Tenure::Rent,
        })
    }

    /// The dwelling that someone lives in and its deed, if it is theirs or their partner's.
    pub fn own_home(&self, person: PersonId) -> Option<(DwellingId, &Deed)> {
        let dwelling = self.dwelling_of(person)?;
        let deed = self.deeds.get(dwelling)?;
        let is_partners = || {
            self.people.partner(person) == Some(deed.owner)
                && self.households.live_together(person, deed.owner)
        };
        (deed.owner == person || is_partners()).then_some((dwelling, deed))
    }

    /// The dwellings that someone owns and does not live in.
    pub fn spare_homes(&self, owner: PersonId) -> impl Iterator<Item = DwellingId> {
        let home = self.dwelling_of(owner);
        self.deeds.owned_by(owner).iter().copied().filter(move |it| Some(*it) != home)
    }

    pub fn mortgage_on(&self, dwelling: DwellingId) -> Option<&Loan> {
        self.loans.get(self.deeds.get(dwelling)?.owner, LoanKind::Mortgage(dwelling))
    }

    /// A dwelling's price, less what is owed on it.
    pub fn equity_in(&self, dwelling: DwellingId) -> Cents {
        self.price_of(dwelling) - self.mortgage_on(dwelling).map_or(Cents::ZERO, |it| it.owed)
    }

    /// A household's rent or, if it owns its home, the instalment and the upkeep.
    pub fn housing_cost(&self, household: HouseholdId) -> Cents {
        let Some(dwelling) = self.households[household].dwelling() else { return Cents::ZERO };
        match self.tenure(household) {
            Some(Tenure::Own) => {
                self.mortgage_on(dwelling).map_or(Cents::ZERO, Loan::due) + self.upkeep_of(dwelling)
            }
            _ => self.rent_of(dwelling),
        }
    }

    /// Which of a parting couple moves out. Whoever brought a home of their own to it stays.
    pub fn who_moves_out(&self, couple: [PersonId; 2]) -> PersonId {
        let sole_owner = self.own_home(couple[0]).filter(|(_, deed)| !self.is_shared(deed));
        match sole_owner {
            Some((_, deed)) => couple[usize::from(couple[0] == deed.owner)],
            None => self.custody().who_moves_out(couple),
        }
    }

    /// Whether an owner's partner has half of their home: by marriage, or by having bought it with them.
    pub fn is_shared(&self, deed: &Deed) -> bool {
        let partner = self.people.partner(deed.owner);
        let bought_it = |it: PersonId| self.log.of(it).binary_search(&deed.cause).is_ok();
        self.people.spouse(deed.owner).is_some() || partner.is_some_and(bought_it)
    }

    /// The latest steps by which a building's rents and prices rose, or else fell, since an entry.
    pub fn price_steps_since(
        &self,
        home: BuildingId,
        since: Seq,
        are_rises: bool,
    ) -> impl Iterator<Item = Seq> {
        let kinds = &self.content.kinds;
        let wanted = if are_rises {
            [kinds.rents_rose, kinds.street_rose]
        } else {
            [kinds.rents_fell, kinds.street_fell]
        };
        let latest = [
            self.home_market.steps().last().map(|it| it.entry),
            self.home_market.valuation(home).and_then(|it| it.entry),
        ];
        let since =
            since.max(self.log.first_from(self.now() - self.content.housing.time_to_adjust));
        latest
            .into_iter()
            .flatten()
            .filter(move |it| *it > since && wanted.contains(&self.log[*it].kind))
    }

    /// The square metres of a dwelling, upstairs and down.
    pub fn floor_area(&self, DwellingId { building, unit }: DwellingId) -> usize {
        let indoors = self
            .levels_of(Interior { building, dwelling: unit })
            .filter(|(level, _)| *level != HomeLevel::Garden);
        indoors.map(|(_, plan)| plan.floor().count()).sum()
    }

    fn going_rent(&self, dwelling: DwellingId) -> Cents {
        whole_dollars(self.base_rent(dwelling).scaled(self.demand_for(dwelling.building)))
    }

    fn demand_for(&self, home: BuildingId) -> f32 {
        self.home_market.level() * self.appeal_of(home)
    }

    /// What has been built onto a house counts.
    fn base_rent(&self, dwelling: DwellingId) -> Cents {
        let as_built = self.content.town.base_rent(&self.map[dwelling.building]);
        let interior = Interior { building: dwelling.building, dwelling: dwelling.unit };
        let Some(stock) = self.plan_as_let(interior).filter(|_| self.is_a_house(dwelling.building))
        else {
            return as_built;
        };
        let floor = self.floor_area(dwelling).max(1) as f32 / stock.floor().count() as f32;
        let garden = self.interiors.changed(interior.on(HomeLevel::Garden));
        let garden =
            garden.map_or(Cents::ZERO, |it| self.content.daily.interiors.furniture_value(it));
        let stands = self.map[dwelling.building].demolished.is_none();
        as_built.scaled(
            self.content.housing.improvements.factor(if stands { floor } else { 1.0 }, garden),
        )
    }
}

fn whole_dollars(sum: Cents) -> Cents {
    Cents::dollars(sum.0 / 100)
}
