//! What the town's taxes bring in and whom they fall on, and what its services cost.

use std::cmp::Ordering;

use kinstead_economy::TreasuryBudget;
use kinstead_foundation::{BlueprintId, BusinessId, Cents, DwellingId, PersonId, Seq};
use kinstead_government::{Department, GovernmentRules, Lever, Levy};
use kinstead_world_grid::Upkeep;

use crate::{Command, State};

impl State {
    /// What roads, parks and power cost a month, as they are now and as they are funded.
    pub fn upkeep(&self) -> Upkeep {
        let usual = self.content.town.upkeep(&self.map);
        let funded =
            |sum: Cents, department| sum.share(self.government.funding(department).into(), 100);
        Upkeep {
            roads: funded(usual.roads, Department::Roads),
            parks: funded(usual.parks, Department::Parks),
            ..usual
        }
    }

    /// What a department would cost in a month at some funding, with every position filled.
    pub fn cost_of(&self, department: Department, funding: u8) -> Cents {
        let usual = self.content.town.upkeep(&self.map);
        let upkeep = match department {
            Department::Roads => usual.roads,
            Department::Parks => usual.parks,
            _ => Cents::ZERO,
        };
        let funded = self.providers_of(department).filter(|it| self.funder_of(*it).is_some());
        upkeep.share(funding.into(), 100) + funded.map(|it| self.cost_of_running(it, funding)).sum()
    }

    /// What a month would bring in and cost, as things stand. It leaves out repairs.
    pub fn budget_forecast(&self) -> TreasuryBudget {
        let (hour, residents) = (self.civic_context(), self.households.resident_count());
        let taxes = self.income_tax_at(self.ledger.tax)
            + [Levy::Property, Levy::Business]
                .map(|it| self.yield_of(it, self.government.rate(it)))
                .into_iter()
                .sum();
        let funding = |it| self.funder_of(it).map_or(100, |it| self.government.funding(it));
        let public = self
            .businesses
            .open()
            .map(|(id, _)| id)
            .filter(|it| self.blueprint(*it).sells.is_none());
        let ordinances =
            self.in_force().map(|(it, enacted)| self.monthly_cost(it, enacted.district));
        TreasuryBudget {
            income: taxes
                + self.content.economy.grant(residents)
                + self.civic.dues(hour)
                + self.civic.tolls(hour),
            running_costs: self.upkeep().total()
                + public.map(|it| self.cost_of_running(it, funding(it))).chain(ordinances).sum()
                + self.civic.loans().iter().map(|it| it.next_instalment().interest).sum()
                + self.civic.inspection_cost(self.civic.inspection(hour.content)),
            building: Cents::ZERO,
        }
    }

    /// What the income tax would bring in a month at some rate.
    pub fn income_tax_at(&self, rate: u8) -> Cents {
        self.households
            .residents()
            .map(|it| self.taxed_income(it))
            .sum::<Cents>()
            .share(rate.into(), 100)
    }

    /// What a levy would bring in a month at some rate.
    pub fn yield_of(&self, levy: Levy, rate: u8) -> Cents {
        match levy {
            _ if rate == 0 => Cents::ZERO,
            Levy::Property => {
                self.taxed_dwellings().map(|it| levy.on(self.price_of(it), rate)).sum()
            }
            Levy::Business => {
                self.businesses.open().map(|(id, _)| self.business_tax_on(id, rate)).sum()
            }
        }
    }

    /// Every dwelling but the town's own.
    pub fn taxed_dwellings(&self) -> impl Iterator<Item = DwellingId> {
        let dwellings = self.map.buildings().ids().flat_map(|it| self.dwellings_in(it));
        dwellings.filter(|it| self.deeds.owner(*it) != kinstead_housing::Owner::Town)
    }

    /// A business is taxed on its mean profit over a quarter.
    pub fn business_tax_on(&self, business: BusinessId, rate: u8) -> Cents {
        let is_private = self.blueprint(business).sells.is_some();
        Levy::Business.on(self.businesses[business].mean_profit(3) * is_private.into(), rate)
    }

    /// Someone's wages, profit and rents in a month.
    pub fn taxed_income(&self, person: PersonId) -> Cents {
        self.monthly_income(person) - self.benefits(person)
    }

    /// What a levy would take from someone in a month at some rate, as an owner or through their rent.
    pub fn levy_on(&self, person: PersonId, levy: Levy, rate: u8) -> Cents {
        match levy {
            _ if rate == 0 => Cents::ZERO,
            Levy::Business => {
                self.business_of(person).map_or(Cents::ZERO, |it| self.business_tax_on(it, rate))
            }
            Levy::Property => {
                let owned =
                    self.deeds.owned_by(person).iter().map(|it| levy.on(self.price_of(*it), rate));
                let is_tenant = self.households.id_of(person).is_some_and(|it| {
                    self.households[it].members[0] == person
                        && self.tenure(it) == Some(kinstead_housing::Tenure::Rent)
                });
                let rented = self.dwelling_of(person).filter(|_| is_tenant);
                owned.chain(rented.map(|it| self.tax_in_rent(it, rate))).sum()
            }
        }
    }

    pub fn towns_debts(&self) -> Cents {
        let loans = self.civic.loans().iter().map(|it| it.owed);
        loans.chain(self.loans.of_the_town().map(|it| it.owed)).sum()
    }

    /// How much more the town could borrow on bonds.
    pub fn room_for_bonds(&self) -> Cents {
        let years = self.content.government.bonds.years_of_income.0;
        let room = (self.budget_forecast().income * 12).scaled(years) - self.towns_debts();
        Cents::dollars(room.max(Cents::ZERO).0 / 100_000 * 1000)
    }

    /// The player's act that set the present income tax, if that is on this side of the rate that towns open with.
    pub fn tax_act(&self, side: Ordering) -> Option<Seq> {
        let is_on_side = self.ledger.tax.cmp(&(self.content.economy.opening_tax.0 as u8)) == side;
        is_on_side.then(|| self.players_tax()).flatten()
    }

    /// The act by which the player set the income tax, unless a rival has set it since.
    pub fn players_tax(&self) -> Option<Seq> {
        let act = self.journal.iter().rfind(|act| matches!(act.command, Command::Tax(_)));
        act.map(|it| it.entry).filter(|it| Some(*it) > self.government.councils_tax)
    }

    /// All the tax on someone's household, in per cent of its income. It is 0 for a child.
    pub(super) fn tax_burden(&self, person: PersonId) -> f32 {
        let levies = [Levy::Property, Levy::Business].map(|it| (it, self.government.rate(it)));
        let on_earnings =
            f32::from(self.ledger.tax * u8::from(self.workforce.post(person).is_some()));
        if levies.iter().all(|(_, rate)| *rate == 0) || !self.people.is_of_age(person, self.now()) {
            return on_earnings;
        }
        let members = self.households.members_with(person);
        let levied =
            members.iter().flat_map(|it| levies.map(|(levy, rate)| self.levy_on(*it, levy, rate)));
        let share = levied.sum::<Cents>().0 as f32 / self.household_income(members).0.max(1) as f32;
        (on_earnings + 100.0 * share).min(100.0)
    }

    /// The acts that have raised any tax above where towns open.
    pub(super) fn causes_of_high_tax(&self) -> Vec<Seq> {
        let levies =
            [Levy::Property, Levy::Business].into_iter().filter(|it| self.government.rate(*it) > 0);
        levies
            .filter_map(|it| self.government.act_on(Lever::Levy(it)))
            .chain(self.tax_act(Ordering::Greater))
            .collect()
    }

    /// The part of a month's property tax that a landlord adds to the rent.
    pub(super) fn tax_in_rent(&self, dwelling: DwellingId, rate: u8) -> Cents {
        match rate {
            0 => Cents::ZERO,
            _ => Levy::Property
                .on(self.price_of(dwelling), rate)
                .scaled(self.content.government.taxes.passed_on_to_tenants.0),
        }
    }

    fn cost_of_running(&self, business: BusinessId, funding: u8) -> Cents {
        let business = &self.businesses[business];
        self.cost_of_running_one(business.blueprint, business.size, funding)
    }

    /// What a month of a public workplace of some trade and size costs the town.
    pub fn cost_of_running_one(&self, trade: BlueprintId, size: u8, funding: u8) -> Cents {
        let content = &self.content;
        let blueprint = &content.businesses.blueprints[trade];
        let positions = GovernmentRules::funded_positions(blueprint.positions(size), funding);
        let wages: Cents = positions
            .iter()
            .map(|(job, count)| content.careers.usual_wage(*job) * *count as i64)
            .sum();
        wages.share(100 + i64::from(content.government.premium(funding)), 100)
            + content.economy.overheads(blueprint, size)
    }
}
