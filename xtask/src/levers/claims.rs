//! What each lever claims to do, for whom, and at what cost. It is declared before anything is run.

use kinstead_sim::{Command, Fact, HomeForm, PersonFacts, Purpose, Span, Tenure, Tile, World};
use kinstead_tests::play::{build_near, data_with, found, run, without_incidents};

use self::Effect::{Lowers, Raises};
use super::gauges::Reading::{Count, Mean, MeanCount, Spent};
use super::gauges::{Gauge, holds, is, percent};

pub(super) struct Claim {
    /// The line of a commands file that pulls the lever.
    pub(super) line: &'static str,
    pub(super) reaches: &'static str,
    pub(super) stage: Stage,
    pub(super) years: usize,
    does: Effect,
    costs: Effect,
}

enum Effect {
    Raises(Gauge),
    Lowers(Gauge),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Ordinary,
    Green,
    Smoky,
    Lawless,
    Shunned,
}

const SERVICES: Gauge =
    Gauge { label: "Spent on services, $ a month", reading: Spent(&[Purpose::Funding]) };
const POLICIES: Gauge = Gauge {
    label: "Spent on policies, $ a month",
    reading: Spent(&[Purpose::Benefits, Purpose::Ordinances]),
};
const BUILDING: Gauge =
    Gauge { label: "Spent on building, $ a month", reading: Spent(&[Purpose::Construction]) };
const TAXES: Gauge = Gauge { label: "Taxes, as $ spent a month", reading: Spent(&[Purpose::Tax]) };
const RENT: Gauge = Gauge {
    label: "Tenants' rent, $ a month",
    reading: Mean(|town, it| {
        town.dwelling_of(it)
            .filter(|_| !holds(town, it, Fact::OwnsHome))
            .map(|it| town.rent_of(it).as_dollars() as f32)
    }),
};

/// A statement has one line for bills, legacies and the like. A sum of this many dollars is no bill.
const LEAST_WINDFALL: f32 = 100.0;

#[rustfmt::skip]
pub(super) const CLAIMS: [Claim; 31] = [
    Claim { line: "fund schools 200", reaches: "pupils", stage: Stage::Ordinary, years: 2,
        does: Raises(Gauge { label: "Pupils' marks", reading: Mean(|town, it| town.teaching_of(it).is_some().then(|| town.fact(it, Fact::Marks))) }),
        costs: Raises(SERVICES) },
    Claim { line: "fund health 200", reaches: "the ill", stage: Stage::Ordinary, years: 2,
        does: Lowers(Gauge { label: "Days that the ill wait for a doctor", reading: MeanCount(&["saw_a_doctor"]) }),
        costs: Raises(SERVICES) },
    Claim { line: "fund fire 0", reaches: "everyone", stage: Stage::Ordinary, years: 1,
        does: Lowers(SERVICES),
        costs: Raises(Gauge { label: "Minutes for a crew to reach a home", reading: Mean(|town, it| Some(town.turnout(town.households().home_of(it)?).takes.0 as f32)) }) },
    Claim { line: "fund water 0", reaches: "everyone", stage: Stage::Ordinary, years: 1,
        does: Lowers(SERVICES),
        costs: Raises(Gauge { label: "Illnesses from wells", reading: Count(&["drank_from_a_foul_well"]) }) },
    Claim { line: "fund parks 0", reaches: "those near a park", stage: Stage::Green, years: 1,
        does: Lowers(SERVICES),
        costs: Lowers(Gauge { label: "Out in a park of an afternoon, %", reading: Mean(|town, it| Some(percent(town.content().daily.actions[town.activity(it)?.action].is_in_the_park))) }) },
    Claim { line: "fund roads 0", reaches: "drivers", stage: Stage::Ordinary, years: 2,
        does: Lowers(Gauge { label: "Spent on upkeep, $ a month", reading: Spent(&[Purpose::Upkeep]) }),
        costs: Raises(Gauge { label: "Drivers' running costs, $ a month", reading: Mean(|town, it| town.vehicle_of(it).map(|_| town.running_costs(it).as_dollars() as f32)) }) },
    Claim { line: "fund police 200", reaches: "those who are wanted", stage: Stage::Lawless, years: 4,
        does: Raises(Gauge { label: "Arrests", reading: Count(&["was_arrested"]) }),
        costs: Raises(SERVICES) },
    Claim { line: "tax income 12", reaches: "earners", stage: Stage::Ordinary, years: 1,
        does: Lowers(TAXES),
        costs: Lowers(Gauge { label: "Earners' spirits", reading: Mean(|town, it| holds(town, it, Fact::Employed).then(|| town.fact(it, Fact::Spirits))) }) },
    Claim { line: "tax property 1.5", reaches: "owners and tenants", stage: Stage::Ordinary, years: 1,
        does: Lowers(TAXES),
        costs: Raises(RENT) },
    Claim { line: "tax business 40", reaches: "owners of businesses", stage: Stage::Ordinary, years: 3,
        does: Lowers(TAXES),
        costs: Lowers(Gauge { label: "Owners' profit, $ a month", reading: Mean(|town, it| holds(town, it, Fact::Owner).then(|| town.ledger().last_statement(it).net(Purpose::Profit).as_dollars() as f32)) }) },
    Claim { line: "enact childcare", reaches: "parents of small children", stage: Stage::Ordinary, years: 3,
        does: Raises(Gauge { label: "Mothers of under-sixes in the labour force, %", reading: Mean(|town, it| (holds(town, it, Fact::Female) && town.fact(it, Fact::YoungestChild) < 6.0).then(|| percent(holds(town, it, Fact::InLabourForce)))) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact baby_bonus", reaches: "young couples", stage: Stage::Ordinary, years: 3,
        does: Raises(Gauge { label: "Asked a partner for a baby", reading: Count(&["suggested_a_baby"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact school_meals", reaches: "poorer pupils", stage: Stage::Ordinary, years: 2,
        does: Raises(Gauge { label: "Poorer pupils' marks", reading: Mean(|town, it| (town.teaching_of(it).is_some() && town.fact(it, Fact::Standing) <= 50.0).then(|| town.fact(it, Fact::Marks))) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact scholarships", reaches: "poorer school-leavers", stage: Stage::Ordinary, years: 3,
        does: Raises(Gauge { label: "Went to college", reading: Count(&["went_to_college"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact training", reaches: "the jobless and the low-paid", stage: Stage::Ordinary, years: 1,
        does: Raises(Gauge { label: "Evening courses begun", reading: Count(&["began_course"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact pension_top_up", reaches: "poorer pensioners", stage: Stage::Ordinary, years: 2,
        does: Raises(Gauge { label: "Poorer pensioners' income, $ a month", reading: Mean(|town, it| (is(town, it, "retired") && town.fact(it, Fact::Worth) < 100_000.0).then(|| town.ledger().last_statement(it).income().as_dollars() as f32)) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact home_help", reaches: "those in need of care", stage: Stage::Ordinary, years: 3,
        does: Raises(Gauge { label: "Spirits of those in need of care", reading: Mean(|town, it| is(town, it, "dependent").then(|| town.fact(it, Fact::Spirits))) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact vaccination", reaches: "everyone", stage: Stage::Ordinary, years: 1,
        does: Lowers(Gauge { label: "Cases of influenza", reading: Count(&["caught_influenza"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact sports_passes", reaches: "adults", stage: Stage::Ordinary, years: 2,
        does: Raises(Gauge { label: "Adults in training, %", reading: Mean(|town, it| (town.fact(it, Fact::Age) >= 18.0).then(|| percent(is(town, it, "fit")))) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact smoking_ban", reaches: "smokers", stage: Stage::Ordinary, years: 2,
        does: Lowers(Gauge { label: "Adults who smoke, %", reading: Mean(|town, it| (town.fact(it, Fact::Age) >= 18.0).then(|| percent(is(town, it, "smoker")))) }),
        costs: Lowers(Gauge { label: "Smokers' spirits", reading: Mean(|town, it| is(town, it, "smoker").then(|| town.fact(it, Fact::Spirits))) }) },
    Claim { line: "enact social_housing", reaches: "hard-pressed tenants", stage: Stage::Ordinary, years: 2,
        does: Raises(Gauge { label: "Residents who are the town's tenants, %", reading: Mean(|town, it| Some(percent(town.tenure(town.households().id_of(it)?) == Some(Tenure::Social)))) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact housing_allowance", reaches: "hard-pressed tenants", stage: Stage::Ordinary, years: 3,
        does: Lowers(Gauge { label: "Fell behind with the rent", reading: Count(&["fell_behind"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact rent_control", reaches: "tenants", stage: Stage::Ordinary, years: 1,
        does: Lowers(RENT),
        costs: Lowers(Gauge { label: "What a landlord's let home brings, $ a month", reading: Mean(|town, it| town.spare_homes(it).next().map(|it| town.rent_of(it).as_dollars() as f32)) }) },
    Claim { line: "enact minimum_wage", reaches: "the low-paid", stage: Stage::Ordinary, years: 2,
        does: Lowers(Gauge { label: "Full-time workers in town on under $2,900, %", reading: Mean(|town, it| (town.workplace(it).is_some() && !holds(town, it, Fact::PartTime)).then(|| percent(town.fact(it, Fact::Wage) < 2900.0))) }),
        costs: Lowers(Gauge { label: "Businesses' margins, %", reading: Mean(|town, it| holds(town, it, Fact::Owner).then(|| town.fact(it, Fact::Margin))) }) },
    Claim { line: "enact clean_air", reaches: "those near chimneys", stage: Stage::Smoky, years: 2,
        does: Lowers(Gauge { label: "Fevers and influenza", reading: Count(&["fell_ill", "caught_influenza"]) }),
        costs: Raises(Gauge { label: "What owners of works pay to run things, $ a month", reading: Mean(|town, it| holds(town, it, Fact::OwnsWorks).then(|| -town.ledger().last_statement(it).net(Purpose::Upkeep).as_dollars() as f32)) }) },
    Claim { line: "enact patrols", reaches: "everyone whom the police cover", stage: Stage::Lawless, years: 4,
        does: Lowers(Gauge { label: "Burglaries", reading: Count(&["was_burgled"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact car_levy", reaches: "drivers", stage: Stage::Ordinary, years: 3,
        does: Lowers(Gauge { label: "Adults with a car, %", reading: Mean(|town, it| (town.fact(it, Fact::Age) >= 18.0).then(|| percent(is(town, it, "has_a_car")))) }),
        costs: Raises(Gauge { label: "Tax paid by owners of cars, $ a month", reading: Mean(|town, it| is(town, it, "has_a_car").then(|| -town.ledger().last_statement(it).net(Purpose::Tax).as_dollars() as f32)) }) },
    Claim { line: "enact welcome_grant", reaches: "outsiders", stage: Stage::Shunned, years: 2,
        does: Raises(Gauge { label: "Households that came", reading: Count(&["arrived"]) }),
        costs: Raises(POLICIES) },
    Claim { line: "enact sewers", reaches: "everyone", stage: Stage::Ordinary, years: 3,
        does: Lowers(Gauge { label: "Fevers", reading: Count(&["fell_ill"]) }),
        costs: Raises(BUILDING) },
    Claim { line: "enact new_schoolrooms", reaches: "pupils", stage: Stage::Ordinary, years: 3,
        does: Raises(Gauge { label: "Pupils' marks", reading: Mean(|town, it| town.teaching_of(it).is_some().then(|| town.fact(it, Fact::Marks))) }),
        costs: Raises(BUILDING) },
    Claim { line: "enact warm_homes", reaches: "householders", stage: Stage::Ordinary, years: 3,
        does: Lowers(Gauge { label: "Bills of tenants with no car, $ a month", reading: Mean(|town, it| (town.fact(it, Fact::Age) >= 18.0 && town.vehicle_of(it).is_none() && !holds(town, it, Fact::OwnsHome)).then(|| -town.ledger().last_statement(it).net(Purpose::Upkeep).as_dollars() as f32).filter(|it| it.abs() < LEAST_WINDFALL)) }),
        costs: Raises(BUILDING) },
];

impl Claim {
    /// What it does and what it costs, each with the sign that the change must have.
    pub(super) fn effects(&self) -> [(&Gauge, f64); 2] {
        [&self.does, &self.costs].map(|it| match it {
            Raises(gauge) => (gauge, 1.0),
            Lowers(gauge) => (gauge, -1.0),
        })
    }
}

impl Stage {
    pub(super) const ALL: [Self; 5] =
        [Self::Ordinary, Self::Green, Self::Smoky, Self::Lawless, Self::Shunned];

    pub(super) fn description(self) -> &'static str {
        match self {
            Self::Ordinary => "A town of 1,000 with a full treasury, a fixed tax and no incidents",
            Self::Green => "The same, with a park beside every tenth home",
            Self::Smoky => "The same, with a power plant beside every sixth home",
            Self::Lawless => "The same at 2,000, where crime rests at 80 and jobs are being lost",
            Self::Shunned => "The same at a tax of 11, with 20 new blocks of flats",
        }
    }

    /// It is handed over in the afternoon, after a month and a half.
    pub(super) fn town(self, seed: u64) -> World {
        let crime = if self == Self::Lawless { 80 } else { 22 };
        let gauges = format!("gauges: {{ crime: {{ rests_at: {crime} }} }}");
        let files = [
            ("economy.yaml", "opening_treasury: 9000000"),
            ("civic.yaml", &gauges),
            ("demography.yaml", "arrivals: { on_the_towns_list: 0 }"),
        ];
        let data = data_with(&files).expect("the stage is well written");
        let mut world =
            without_incidents(found(&data, seed, if self == Self::Lawless { 2000 } else { 1000 }));
        run(&mut world, if self == Self::Shunned { "tax 11" } else { "tax 5" });
        let homes = Vec::from_iter(
            world
                .map()
                .buildings()
                .iter()
                .filter(|(_, it)| it.dwellings() > 0)
                .map(|(_, it)| it.tile),
        );
        let mut beside_every = |nth: usize, build: fn(Tile) -> Command| {
            homes.iter().step_by(nth).for_each(|it| build_near(&mut world, *it, build))
        };
        match self {
            Self::Ordinary => {}
            Self::Green => beside_every(10, |at| Command::BuildPark { at }),
            Self::Smoky => beside_every(6, |at| Command::BuildPlant { at }),
            Self::Lawless => close_some_works(&mut world),
            Self::Shunned => {
                beside_every(homes.len().div_ceil(20), |at| Command::BuildHome {
                    at,
                    form: HomeForm::Flats,
                });
                build_near(&mut world, Tile::new(0, 0), |at| Command::BuildPlant { at });
            }
        }
        world.advance(Span::HOUR * (45 * 24 + 9));
        world
    }
}

fn close_some_works(world: &mut World) {
    let private = world.businesses().open().filter(|(id, _)| world.blueprint(*id).sells.is_some());
    for at in Vec::from_iter(private.step_by(4).map(|(_, it)| world.map()[it.building].tile)) {
        world.execute(&Command::Bulldoze { at }).expect("a business can be bulldozed");
    }
}
