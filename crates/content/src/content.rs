//! Every crate's data, compiled together.

use kinstead_careers::CareerContent;
use kinstead_civic::{self as civic, CivicContent};
use kinstead_daily_life::{DailyContent, DailyVocabulary};
use kinstead_economy::{BusinessContent, EconomyRules, HouseholdRules, TaxiRules};
use kinstead_events::{EventContent, Fact, Trigger};
use kinstead_foundation::data::{DataError, DataFiles, choose};
use kinstead_foundation::{ActionId, Key, KindId, Seed};
use kinstead_genealogy::{BirthContext, Demography};
use kinstead_world_grid::{TownRules, TravelRules, WeatherContent};

use crate::{FactTests, Ordinance};
use kinstead_foundation::data::DataFile;
use kinstead_foundation::{BlueprintId, IdVec};
use kinstead_government::{Department, GovernmentRules};
use kinstead_housing::{HousingRules, RentRules};

use crate::building_names::{layout_words, site_words};
use crate::fingerprint::fingerprint;
use crate::mind_words::MindWords;
use crate::{Challenge, Glossary, KnownKinds, MindContent, PoliticsContent};

/// The version of the rules. It is raised whenever a change to the code makes the same seed and
/// commands give a different town.
pub const RULES_VERSION: i64 = 19;

#[derive(Clone, Debug)]
pub struct Content {
    pub events: EventContent,
    pub kinds: KnownKinds,
    pub minds: MindContent,
    pub careers: CareerContent,
    pub businesses: BusinessContent,
    pub economy: EconomyRules,
    pub housing: HousingRules,
    pub taxi: TaxiRules,
    pub daily: DailyContent,
    pub civic: CivicContent,
    pub government: GovernmentRules,
    /// The department that each trade belongs to. Only its public businesses go by its funding.
    pub departments: IdVec<BlueprintId, Option<Department>>,
    /// The tests of each of the government's `grievances`, in order.
    pub grievances: Vec<FactTests>,
    pub ordinances: Vec<Ordinance>,
    pub politics: PoliticsContent,
    /// The fact behind each name that the conditions of daily life use.
    pub daily_facts: Vec<Fact>,
    /// The events that are held at a gathering, each with its action.
    gatherings: Vec<(KindId, ActionId)>,
    /// The gatherings that are held in someone's honour, each with what calls for it.
    pub occasions: Vec<(Trigger, ActionId)>,
    pub challenges: Vec<Challenge>,
    pub demography: Demography,
    pub town: TownRules,
    pub travel: TravelRules,
    pub weather: WeatherContent,
    /// Tells these rules from any others, whether they differ in the code or in the content.
    pub fingerprint: Key,
    pub mod_name: Option<String>,
}

impl Content {
    pub(crate) fn compile(
        files: &DataFiles,
        pinned: &Glossary,
        mod_name: Option<String>,
    ) -> Result<Self, DataError> {
        let catalogue =
            EventContent::load(files, &pinned.kinds, &pinned.states, KnownKinds::TERMINAL)?;
        let kinds = KnownKinds::find(&catalogue).map_err(|problem| {
            DataError::about(
                "events and notices",
                format!("the game needs one that is missing: {problem}"),
            )
        })?;
        let careers = CareerContent::load(files, &pinned.careers)?;
        let usual_wage = |job| careers.usual_wage(job);
        let trades = BusinessContent::load(
            files,
            &careers.job_names,
            usual_wage,
            [&pinned.goods, &pinned.blueprints],
        )?;
        careers.check_every_rank_has_a_place(files, |job| trades.most_positions(job))?;
        let fact = |name: &str| match Fact::named(name, &catalogue.state_names)? {
            fact if fact.is_of_a_pair() => Err(format!("`{name}` is only for the roles of events")),
            fact => Ok(fact),
        };
        let vocabulary = DailyVocabulary {
            goods: &trades.good_names,
            trades: &trades.blueprint_names,
            skills: &careers.skill_names,
            check_fact: &|name| fact(name).map(|_| ()),
            buildings: &layout_words(&trades),
        };
        let daily = DailyContent::load(
            files,
            vocabulary,
            [&pinned.actions, &pinned.objects, &pinned.rooms],
        )?;
        let daily_facts = daily.facts.iter().flat_map(|name| fact(name)).collect();
        let names = civic::CivicVocabulary {
            notices: &catalogue.kind_names,
            buildings: &site_words(&trades),
        };
        let civic = CivicContent::load(files, names, &pinned.civic)?;
        let terms = EconomyRules::load(files)?;
        let government = GovernmentRules::load(files)?;
        let file = files.file(kinstead_government::FILE)?;
        let grievances =
            government.grievances.iter().map(|it| FactTests::compile(file, &it.when, &catalogue));
        let ordinances = Ordinance::load(files, &catalogue)?;
        let matters = PoliticsContent::load_matters(files, &catalogue)?;
        let minds = MindContent::load(files, &MindWords(&catalogue, &matters))?;
        Ok(Self {
            politics: PoliticsContent::load(
                files,
                matters,
                (&catalogue, &minds),
                (&trades, &ordinances),
            )?,
            grievances: grievances.collect::<Result<_, _>>()?,
            departments: departments(file, &government, &trades)?,
            ordinances,
            government,
            demography: Demography::load(files)?,
            housing: HousingRules::load(files, rent_rules(&terms.households))?,
            economy: terms,
            taxi: TaxiRules::load(files)?,
            town: TownRules::load(files)?,
            travel: TravelRules::load(files)?,
            weather: WeatherContent::load(files)?,
            fingerprint: fingerprint(RULES_VERSION, files, &catalogue, &civic)?,
            minds,
            gatherings: gatherings(&catalogue, &daily)?,
            occasions: occasions(&catalogue, &daily)?,
            challenges: Challenge::load(files, &careers)?,
            mod_name,
            events: catalogue,
            kinds,
            careers,
            businesses: trades,
            daily,
            daily_facts,
            civic,
        })
    }

    /// The gathering that an event is held at, if it is held at one.
    pub fn gathering_for(&self, event: KindId) -> Option<ActionId> {
        self.gatherings.iter().find(|(kind, _)| *kind == event).map(|(_, action)| *action)
    }

    pub fn challenge(&self, key: Key) -> Option<&Challenge> {
        self.challenges.iter().find(|it| it.key == key)
    }

    pub fn challenge_named(&self, name: &str) -> Result<&Challenge, String> {
        choose("challenge", name, self.challenges.iter().map(|it| (it.id.as_str(), it)))
    }

    pub fn ordinance(&self, key: Key) -> Option<&Ordinance> {
        self.ordinances.iter().find(|it| it.key == key)
    }

    pub fn ordinance_named(&self, name: &str) -> Result<&Ordinance, String> {
        choose("policy", name, self.ordinances.iter().map(|it| (it.id.as_str(), it)))
    }

    pub fn birth_context(&self, seed: Seed) -> BirthContext<'_> {
        BirthContext { seed, demography: &self.demography }
    }
}

/// Any school belongs to the schools, whether or not it is listed.
fn departments(
    file: DataFile,
    rules: &GovernmentRules,
    trades: &BusinessContent,
) -> Result<IdVec<BlueprintId, Option<Department>>, DataError> {
    let mut departments: IdVec<_, _> = trades
        .blueprints
        .iter()
        .map(|(_, it)| it.is_school().then_some(Department::Schools))
        .collect();
    for department in Department::ALL.iter().copied() {
        for trade in &rules.department(department).trades {
            departments[trades.blueprint_names.resolve(file, trade, "trades")?] = Some(department);
        }
    }
    Ok(departments)
}

fn gatherings(
    events: &EventContent,
    daily: &DailyContent,
) -> Result<Vec<(KindId, ActionId)>, DataError> {
    let named = events.events().iter().filter_map(|it| Some((it.kind, it.gathering.as_ref()?)));
    let found = named.map(|(kind, name)| {
        let action = daily.names.find(name).and_then(|it| match daily.actions[it].is_gathering() {
            true => Ok((kind, it)),
            false => Err(format!("the action `{name}` has no `gathering`")),
        });
        let event = events.kind_names.name(kind);
        action
            .map_err(|it| DataError::about("events", format!("in `gathering` of `{event}`: {it}")))
    });
    found.collect()
}

fn occasions(
    events: &EventContent,
    daily: &DailyContent,
) -> Result<Vec<(Trigger, ActionId)>, DataError> {
    let named =
        daily.actions.iter().flat_map(|(id, it)| it.held_upon().iter().map(move |it| (it, id)));
    let found = named.map(|(name, action)| {
        let id = daily.names.name(action);
        let trigger = Trigger::named(name, &events.kind_names)
            .map_err(|it| DataError::about("actions", format!("in `held_upon` of `{id}`: {it}")))?;
        Ok((trigger, action))
    });
    found.collect()
}

fn rent_rules(households: &HouseholdRules) -> RentRules {
    RentRules {
        months_to_eviction: households.months_to_eviction.0,
        months_owed_tolerated: households.months_of_rent_forborne.0,
        months_of_deposit: households.months_of_deposit.0,
        bare_minimum: households.bare_minimum.0,
        bearable_rent: households.bearable_rent.0,
        worth_moving_for: households.worth_moving_for.0,
        chance_of_a_room: households.chance_of_a_room.0,
    }
}
