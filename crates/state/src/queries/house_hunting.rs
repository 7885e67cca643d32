//! The homes that someone would look at, and what taking one would mean for them.

use kinstead_economy::{Borrowers, Loan, LoanKind, LoanRefusal};
use kinstead_events::{Effect, Entry, HomeEffect, Place};
use kinstead_foundation::{BuildingId, Cents, DwellingId, PersonId};
use kinstead_genealogy::Party;
use kinstead_housing::{Deed, HomeTerm, rent_share};

use crate::State;

/// How a home would be paid for, by someone and the partner whom they live with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomePurchase {
    pub dwelling: DwellingId,
    pub price: Cents,
    pub fees: Cents,
    /// All that they can spare, with what the home that they own would bring.
    pub deposit: Cents,
    pub years: i32,
    pub instalment: Cents,
    /// What the bank would say, if it would not lend.
    pub refusal: Option<LoanRefusal>,
}

/// A dwelling that an option is about, and what it would cost each month.
#[derive(Clone, Copy, Debug)]
pub struct HomeOffer {
    pub dwelling: DwellingId,
    pub monthly: Cents,
    pub purchase: Option<HomePurchase>,
}

impl HomePurchase {
    pub fn loan(&self) -> Cents {
        self.price - self.deposit
    }
}

impl State {
    /// Who goes along when someone takes another home.
    pub fn movers_with(&self, person: PersonId) -> Party {
        let custody = self.custody();
        let has_a_say = self.own_home(person).is_some() || !custody.shares_home(person);
        if has_a_say { custody.with_household(person) } else { custody.with_family(person) }
    }

    /// A few homes that someone would view this minute, of those that are empty.
    pub fn homes_viewed(&self, person: PersonId) -> impl Iterator<Item = BuildingId> {
        let chance = self.dice(self.people[person].key, "house hunting").key();
        self.homes_to_let(chance).take(self.content.housing.viewings)
    }

    /// Every dwelling that is for sale, lived in or not, with its price.
    pub fn homes_for_sale(&self) -> impl Iterator<Item = (DwellingId, Cents)> {
        let homes = self
            .map
            .buildings()
            .ids()
            .filter(|it| self.map[*it].dwellings() > 0 && !self.map.is_cut_off(*it));
        homes
            .flat_map(|it| self.dwellings_in(it))
            .filter_map(|it| Some((it, self.asking_price(it)?)))
    }

    /// The homes of a few residents, where someone might hear of one to buy and let.
    pub fn lettings_heard_of(&self, person: PersonId) -> impl Iterator<Item = BuildingId> {
        let chance = self.dice(self.people[person].key, "lettings").key();
        let residents = self.indexes.residents.aged(18..100, self.now(), chance);
        residents
            .take(3 * self.content.housing.viewings)
            .filter_map(|it| self.households.home_of(it))
    }

    /// Whether someone could live in a dwelling by buying it: it is empty, or they are its tenant.
    pub fn is_open_to_buyer(&self, dwelling: DwellingId, buyer: PersonId) -> bool {
        let is_free = match self.dwellings.occupant(dwelling) {
            None => self.empty_dwellings(dwelling.building) > 0,
            Some(tenants) => {
                self.households.id_of(buyer) == Some(tenants) && !self.custody().shares_home(buyer)
            }
        };
        let is_theirs = |it: &Deed| self.custody().with_partner(buyer).contains(&it.owner);
        is_free && !self.deeds.get(dwelling).is_some_and(is_theirs)
    }

    /// Buying a home in a building: the one that they rent, or else an empty one. It is `None` if neither
    /// is for sale, or they lack the least deposit.
    pub fn home_purchase(&self, buyer: PersonId, building: BuildingId) -> Option<HomePurchase> {
        let (bank, sales) = (&self.content.economy.bank, &self.content.housing.sales);
        let buyers = self.custody().with_partner(buyer);
        let mut free = self.dwellings_in(building).filter(|it| self.is_open_to_buyer(*it, buyer));
        let (dwelling, price) = free.find_map(|it| Some((it, self.asking_price(it)?)))?;
        let fees = price.scaled(sales.buyers_fees.0);
        let present = self.own_home(buyer).map(|(it, _)| it);
        let proceeds = present.map_or(Cents::ZERO, |it| self.proceeds_of(it, self.price_of(it)));
        let deposit =
            price.min(self.ledger.savings(&buyers) + proceeds - fees - sales.kept_in_hand.0);
        if deposit < price.scaled(bank.least_deposit.0) {
            return None;
        }
        let years =
            bank.years_to_repay(LoanKind::Mortgage(dwelling), self.people[buyer].age(self.now()));
        let instalment = bank.instalment(price - deposit, years);
        let kept = buyers
            .iter()
            .flat_map(|it| self.loans.of(*it))
            .filter(|it| Some(it.kind) != present.map(LoanKind::Mortgage));
        let is_behind = self.households.id_of(buyer).is_some_and(|it| self.debt(it).is_some());
        let borrowers = Borrowers {
            income: self.household_income(&buyers),
            instalments: kept.map(Loan::due).sum(),
            have_bad_credit: is_behind
                || buyers.iter().any(|it| self.is_in_state(*it, |it| it.bad_credit)),
        };
        Some(HomePurchase {
            dwelling,
            price,
            fees,
            deposit,
            years,
            instalment,
            refusal: bank.weigh(borrowers, instalment),
        })
    }

    /// Buying a dwelling in a building outright, to let it.
    pub fn letting_purchase(&self, buyer: PersonId, building: BuildingId) -> Option<HomePurchase> {
        let sales = &self.content.housing.sales;
        let is_anothers = |it: &DwellingId| {
            Some(*it) != self.dwelling_of(buyer)
                && self
                    .deeds
                    .get(*it)
                    .is_none_or(|it| !self.households.live_together(it.owner, buyer))
        };
        let (dwelling, price) = self
            .dwellings_in(building)
            .filter(is_anothers)
            .find_map(|it| Some((it, self.asking_price(it)?)))?;
        let fees = price.scaled(sales.buyers_fees.0);
        let can_pay = price + fees + sales.kept_in_hand.0
            <= self.ledger.savings(&self.custody().with_partner(buyer));
        can_pay.then_some(HomePurchase {
            dwelling,
            price,
            fees,
            deposit: price,
            years: 0,
            instalment: Cents::ZERO,
            refusal: None,
        })
    }

    /// What a sale at some price would leave its owner, once the fees and the bank are paid.
    pub fn proceeds_of(&self, dwelling: DwellingId, price: Cents) -> Cents {
        let owed = self.mortgage_on(dwelling).map_or(Cents::ZERO, |it| it.owed);
        self.content.housing.sales.after_fees(price) - owed
    }

    /// The dwelling in a building that someone could put up for sale or, if it `is_to_live_in`, move into.
    pub fn spare_home_in(
        &self,
        owner: PersonId,
        building: BuildingId,
        is_to_live_in: bool,
    ) -> Option<DwellingId> {
        self.spare_homes(owner).filter(|it| it.building == building).find(
            |it| match is_to_live_in {
                true => {
                    self.dwellings.occupant(*it).is_none() && self.empty_dwellings(building) > 0
                }
                false => self.asking_price(*it).is_none(),
            },
        )
    }

    /// The dwelling that an entry is about, on the terms that its subject could have it now.
    pub fn home_offer(&self, entry: &Entry) -> Option<HomeOffer> {
        let (person, Some(Place::Building(building))) = (entry.subject()?, entry.place) else {
            return None;
        };
        let effects = &self.content.events.kinds[entry.kind].effects;
        let effect =
            effects.iter().find_map(|it| if let Effect::Home(it) = it { Some(*it) } else { None });
        let owned = |dwelling| {
            let instalment = self.mortgage_on(dwelling).map_or(Cents::ZERO, Loan::due);
            HomeOffer { dwelling, monthly: instalment + self.upkeep_of(dwelling), purchase: None }
        };
        let bought = |it: HomePurchase| HomeOffer {
            dwelling: it.dwelling,
            monthly: it.instalment + self.upkeep_of(it.dwelling),
            purchase: Some(it),
        };
        match effect {
            Some(HomeEffect::BuyHome) => self.home_purchase(person, building).map(bought),
            Some(HomeEffect::BuyToLet) => self.letting_purchase(person, building).map(bought),
            Some(HomeEffect::ListSpareHome) => {
                self.spare_home_in(person, building, false).map(owned)
            }
            Some(HomeEffect::MoveIntoSpareHome) => {
                self.spare_home_in(person, building, true).map(owned)
            }
            Some(_) => self.own_home(person).map(|(it, _)| owned(it)),
            None => Some(HomeOffer {
                dwelling: self.dwellings.first_empty(building),
                monthly: self.rent(building),
                purchase: None,
            }),
        }
    }

    /// One side of a dwelling, as it would be for someone. A comparison is `None` for the homeless.
    pub fn home_term(&self, person: PersonId, offer: HomeOffer, term: HomeTerm) -> Option<f32> {
        let HomeOffer { dwelling, monthly, purchase } = offer;
        let present = self.dwelling_of(person);
        let share = |cost| rent_share(cost, self.household_income(&self.movers_with(person)));
        let gain = |new: f32, old: f32| 100.0 * (new / old - 1.0);
        let standing = |it: BuildingId| {
            self.appeal_of(it) * (1.0 + 0.1 * f32::from(self.map[it].wealth as u8))
        };
        Some(match term {
            HomeTerm::CostShare => share(monthly),
            HomeTerm::Dearer
                if self.movers_with(person).len() < self.households.members_with(person).len() =>
            {
                return None;
            }
            HomeTerm::Dearer => {
                share(monthly) - share(self.housing_cost(self.households.id_of(person)?))
            }
            HomeTerm::MoreRoom => {
                gain(self.floor_area(dwelling) as f32, self.floor_area(present?) as f32)
            }
            HomeTerm::BetterStreet => {
                gain(standing(dwelling.building), standing(present?.building))
            }
            HomeTerm::Nearer => {
                let to_work = |it: DwellingId| {
                    Some(self.map.road_distance(self.workplace(person)?, it.building)? as f32)
                };
                to_work(present?)? - to_work(dwelling)?
            }
            HomeTerm::Garden => {
                (self.is_a_house(dwelling.building) && !self.is_a_house(present?.building)).into()
            }
            HomeTerm::Present => (present == Some(dwelling)).into(),
            HomeTerm::Deposit => {
                purchase.map(|it| 100.0 * it.deposit.0 as f32 / it.price.0.max(1) as f32)?
            }
            HomeTerm::Inherited => {
                let deed = self.deeds.get(dwelling).filter(|it| it.owner == person);
                let own = |seq| self.log.of(person).binary_search(&seq).is_ok();
                deed.is_some_and(|it| {
                    own(it.cause) && self.log[it.cause].kind == self.content.kinds.inherited_home
                })
                .into()
            }
            HomeTerm::Empty => self.dwellings.occupant(dwelling).is_none().into(),
        })
    }
}
