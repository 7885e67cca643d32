//! What a change to the budget or the law would do, and to whom.

use kinstead_sim::{
    About, Cents, Department, DistrictId, Entry, Lever, Levy, Ordinance, PersonId, Seq, World,
};

use crate::counted;

/// Who stands to gain or to lose by a measure, as things are today.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// What it would cost the treasury each month. Below zero, it brings money in.
    pub monthly_cost: Cents,
    pub touched: Vec<Touched>,
}

/// Those whom a measure would treat alike, the most affected first.
#[derive(Clone, Debug)]
pub struct Touched {
    pub who: String,
    pub gain: bool,
    pub people: Vec<PersonId>,
}

impl Forecast {
    pub fn of_ordinance(
        world: &World,
        ordinance: &Ordinance,
        district: Option<DistrictId>,
    ) -> Self {
        let residents = world.residents_in(district);
        let groups = ordinance.groups.iter().map(|it| Touched {
            who: it.who.clone(),
            gain: it.gains,
            people: world.members_of(it, &residents),
        });
        let monthly_cost = world.monthly_cost(ordinance, district);
        let is_paid_for = monthly_cost > Cents::ZERO || ordinance.works.is_some();
        let taxpayers = is_paid_for.then(|| {
            payers("Taxpayers, who foot the bill", world, false, |it| world.taxed_income(it))
        });
        Self { monthly_cost, touched: groups.chain(taxpayers).collect() }
    }

    pub fn of_income_tax(world: &World, rate: u8) -> Self {
        let present = world.ledger().tax;
        Self {
            monthly_cost: world.income_tax_at(present) - world.income_tax_at(rate),
            touched: vec![payers(
                "Those with wages, profits or tenants",
                world,
                rate < present,
                |it| world.taxed_income(it),
            )],
        }
    }

    pub fn of_lever(world: &World, lever: Lever, value: u8) -> Self {
        let present = world.government().setting(lever);
        match lever {
            Lever::Levy(levy) => {
                let who = match levy {
                    Levy::Property => "Owners of homes, and private tenants through their rent",
                    Levy::Business => "Owners of businesses in profit",
                };
                Self {
                    monthly_cost: world.yield_of(levy, present) - world.yield_of(levy, value),
                    touched: vec![payers(who, world, value < present, |it| {
                        world.levy_on(it, levy, lever.highest())
                    })],
                }
            }
            Lever::Funding(department) => {
                let gain = value > present;
                let funded =
                    world.providers_of(department).filter(|it| world.funder_of(*it).is_some());
                let staff = Vec::from_iter(funded.flat_map(|it| world.workforce().staff(it)));
                let who = if gain {
                    "Its staff, whose pay rises"
                } else {
                    "Its staff, whose jobs and pay are at stake"
                };
                let staff =
                    (!staff.is_empty()).then(|| Touched { who: who.into(), gain, people: staff });
                Self {
                    monthly_cost: world.cost_of(department, value)
                        - world.cost_of(department, present),
                    touched: [users(world, department, gain)].into_iter().chain(staff).collect(),
                }
            }
        }
    }

    /// Such as "It would cost $4,200 a month."
    pub fn money(&self) -> String {
        match Cents::dollars(self.monthly_cost.0 / 100) {
            Cents::ZERO => "It would make no difference to the treasury's month.".into(),
            cost if cost > Cents::ZERO => format!("It would cost the treasury {cost} a month."),
            gain => format!("It would leave the treasury {} a month better off.", -gain),
        }
    }
}

impl Touched {
    /// Those on whom a tax, funding, an ordinance or a debt bears as things stand, whether or not an entry has come of it.
    pub(crate) fn by(world: &World, act: Seq) -> Vec<Self> {
        if world.log()[act].kind == world.content().kinds.bonds_issued {
            return vec![payers("Taxpayers, who repay them", world, false, |it| {
                world.taxed_income(it)
            })];
        }
        let (entry, government) = (&world.log()[act], world.government());
        if world.players_tax() == Some(act) {
            let (rate, usual) = (world.ledger().tax, world.content().economy.opening_tax.0 as u8);
            let who = payers("Those with wages, profits or tenants", world, rate < usual, |it| {
                world.taxed_income(it)
            });
            return Vec::from_iter((rate != usual).then_some(who));
        }
        if let Some(lever) = lever_in(entry).filter(|it| {
            government.act_on(*it) == Some(act) && government.setting(*it) != it.usual()
        }) {
            // Whoever would gain by going back to the usual has lost by the act.
            let undone =
                Forecast::of_lever(world, lever, lever.usual()).touched.into_iter().take(1);
            return undone.map(|it| Self { gain: !it.gain, ..it }).collect();
        }
        let enacted = world.government().enactments.iter().find(|it| it.entry == act);
        let forecast = enacted.and_then(|it| {
            Some(Forecast::of_ordinance(
                world,
                world.content().ordinance(it.ordinance)?,
                it.district,
            ))
        });
        forecast.unwrap_or_default().touched
    }

    /// Such as "Gain: Tenants (212 people)".
    pub fn heading(&self) -> String {
        let side = if self.gain { "Gain" } else { "Lose" };
        format!("{side}: {} ({})", self.who, counted(self.people.len(), "person", "people"))
    }
}

/// What follows "the funding of", or "the tax on".
pub fn lever_label(world: &World, lever: Lever) -> &str {
    match lever {
        Lever::Funding(department) => &world.content().government.department(department).label,
        Lever::Levy(Levy::Property) => "property",
        Lever::Levy(Levy::Business) => "profits",
    }
}

pub(crate) fn lever_in(entry: &Entry) -> Option<Lever> {
    if let Some(About::Lever(key)) = entry.about { Lever::with_key(key) } else { None }
}

fn payers(who: &str, world: &World, gain: bool, base: impl Fn(PersonId) -> Cents) -> Touched {
    let mut people = world.residents_in(None);
    people.retain(|it| base(*it) > Cents::ZERO);
    people.sort_by_cached_key(|it| -base(*it));
    Touched { who: who.into(), gain, people }
}

fn users(world: &World, department: Department, gain: bool) -> Touched {
    let mut people = world.residents_in(None);
    people.retain(|it| crate::services::relies_on(world, department, *it));
    let who = match department {
        Department::Schools => "Pupils",
        Department::Parks => "Those who live near a park",
        Department::Roads => "Those who drive",
        Department::Health | Department::Police | Department::Fire | Department::Water => {
            "Everyone who relies on it"
        }
    };
    Touched { who: who.into(), gain, people }
}
