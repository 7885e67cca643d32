//! Every crate's data, compiled together.

mod fingerprint;
mod glossary;
mod kinds;

use kinstead_careers::Handbook;
use kinstead_civic::{self as civic, Charter};
use kinstead_daily_life::{Repertoire, Vocabulary};
use kinstead_economy::{Tariff, Terms, Trades};
use kinstead_events::{Catalogue, Fact};
use kinstead_foundation::data::{DataError, DataFiles};
use kinstead_foundation::{Key, Seed};
use kinstead_genealogy::{Demography, Nature};
use kinstead_world_grid::{Climate, TownRules, Travel};

use self::fingerprint::fingerprint;
pub(crate) use self::glossary::Glossary;
pub use self::kinds::Kinds;
use crate::seams::{kinds_of_building, words_for_sites};

/// Raised whenever a change to the code makes the same seed and commands give a different town.
pub(crate) const RULES_VERSION: i64 = 11;

#[derive(Clone, Debug)]
pub struct Content {
    pub catalogue: Catalogue,
    pub kinds: Kinds,
    pub careers: Handbook,
    pub trades: Trades,
    pub terms: Terms,
    pub tariff: Tariff,
    pub daily: Repertoire,
    pub civic: Charter,
    /// What each of the repertoire's facts is.
    pub(crate) daily_facts: Vec<Fact>,
    pub demography: Demography,
    pub(crate) town: TownRules,
    pub(crate) travel: Travel,
    pub(crate) climate: Climate,
    /// Tells these rules from any others, whether they differ in the code or in the content.
    pub(crate) fingerprint: Key,
    pub(crate) mod_name: Option<String>,
}

impl Content {
    pub(crate) fn compile(
        files: &DataFiles,
        pinned: &Glossary,
        mod_name: Option<String>,
    ) -> Result<Self, DataError> {
        let catalogue = Catalogue::load(files, &pinned.kinds, &pinned.states, Kinds::MUTE)?;
        let kinds = Kinds::find(&catalogue).map_err(|problem| {
            DataError::about(
                "events and notices",
                format!("the game needs one that is missing: {problem}"),
            )
        })?;
        let careers = Handbook::load(files, &pinned.careers)?;
        let usual_wage = |job| careers.usual_wage(job);
        let trades = Trades::load(
            files,
            &careers.job_names,
            usual_wage,
            [&pinned.goods, &pinned.blueprints],
        )?;
        careers.prove_places(files, |job| trades.most_positions(job))?;
        let fact = |name: &str| match Fact::named(name, &catalogue.state_names)? {
            fact if fact.is_feeling() => Err(format!("`{name}` is only for the roles of events")),
            fact => Ok(fact),
        };
        let vocabulary = Vocabulary {
            goods: &trades.good_names,
            trades: &trades.names,
            skills: &careers.skill_names,
            check_fact: &|name| fact(name).map(|_| ()),
            buildings: &kinds_of_building(&trades),
        };
        let daily =
            Repertoire::load(files, vocabulary, [&pinned.actions, &pinned.objects, &pinned.rooms])?;
        let daily_facts = daily.facts.iter().flat_map(|name| fact(name)).collect();
        let names = civic::Vocabulary {
            notices: &catalogue.kind_names,
            buildings: &words_for_sites(&trades),
        };
        let civic = Charter::load(files, names, &pinned.civic)?;
        Ok(Self {
            demography: Demography::load(files)?,
            terms: Terms::load(files)?,
            tariff: Tariff::load(files)?,
            town: TownRules::load(files)?,
            travel: Travel::load(files)?,
            climate: Climate::load(files)?,
            fingerprint: fingerprint(RULES_VERSION, files, &catalogue, &civic)?,
            mod_name,
            catalogue,
            kinds,
            careers,
            trades,
            daily,
            daily_facts,
            civic,
        })
    }

    pub(crate) fn nature(&self, seed: Seed) -> Nature<'_> {
        Nature { seed, demography: &self.demography }
    }
}
