//! Every crate's data, compiled together.

use kinstead_careers::{Handbook, Pins};
use kinstead_civic::{self as civic, Charter};
use kinstead_daily_life::{Repertoire, Vocabulary};
use kinstead_economy::{Tariff, Terms, Trades};
use kinstead_events::{Catalogue, Fact};
use kinstead_foundation::data::{DataError, DataFiles};
use kinstead_foundation::{Key, KindId};
use kinstead_genealogy::Demography;
use kinstead_world_grid::{Climate, TownRules, Travel};
use serde::{Deserialize, Serialize};

use crate::seams::{kinds_of_building, words_for_sites};

/// Raised whenever a change to the code makes the same seed and commands give a different town.
const RULES_VERSION: i64 = 8;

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
    pub(crate) demography: Demography,
    pub(crate) town: TownRules,
    pub(crate) travel: Travel,
    pub(crate) climate: Climate,
    /// Tells these rules and this content from any other.
    pub(crate) fingerprint: Key,
}

macro_rules! kinds {
    ($($name:ident),* $(,)?) => {
        /// The kinds of log entry that code writes or looks for, and which data must therefore
        /// define.
        #[derive(Clone, Copy, Debug)]
        pub struct Kinds {
            $(pub $name: KindId),*
        }

        impl Kinds {
            fn find(catalogue: &Catalogue) -> Result<Self, String> {
                Ok(Self { $($name: catalogue.kind_names.find(stringify!($name))?),* })
            }
        }
    };
}

kinds! {
    born, died, married, divorced, broke_up, parted_by_distance, inherited,
    arrived, left_town, moved, lost_home, stayed_homeless, rehoused, taken_in,
    fell_behind, caught_up, evicted,
    started_school, lost_school_seat, came_of_age, graduated, finished_course, could_not_pay_fees,
    hired, promoted, laid_off, benefit_ran_out, took_over, inherited_business,
    business_opened, business_grew, business_shrank, business_recovered, business_reorganised,
    business_closed,
    short_of_customers, short_of_hands, hit_by_slump, costs_outran_takings, went_unfunded,
    export_price_fell,
    town_founded, built, road_laid, bulldozed, road_removed, land_cleared,
    zoned_homes, zoned_shops, zoned_workshops, park_laid, plant_built, plant_removed, tax_set,
    signals_fitted, roundabout_built, bus_stop_placed, fixture_removed,
    business_spread, business_squeezed,
    lot_grew, fell_roadless, fell_dark, fell_smoky, fell_unwanted,
    became_hamlet, became_village, became_town, became_city, became_metropolis,
    inherited_keepsake, furnished, remodelled, directed, family_created,
    renamed_person, renamed_place, renamed_street,
    district_formed, incident_began, incident_found, incident_dragged_on, incident_ended, incident_passed,
    remedy_ordered, council_ordered, remedy_backfired, promise_broken,
    lost_water, lost_power, business_shut, compensated, was_behind_it,
    town_fined, loan_taken, policy_set, inspections_set, setting_changed,
    took_office, mayor_resigned, mayor_retired,
    took_the_wheel, ended_shift, hailed_taxi, rode_taxi, left_taxi, knocked_down, run_over,
    driver_arrested, watched_screen, sign_painted,
}

/// The notices that are about nobody, or about people who are no longer in town.
const MUTE_NOTICES: [&str; 68] = [
    "took_the_wheel",
    "ended_shift",
    "run_over",
    "driver_arrested",
    "watched_screen",
    "sign_painted",
    "district_formed",
    "incident_found",
    "incident_dragged_on",
    "incident_ended",
    "incident_passed",
    "remedy_ordered",
    "council_ordered",
    "remedy_backfired",
    "promise_broken",
    "town_fined",
    "loan_taken",
    "policy_set",
    "inspections_set",
    "setting_changed",
    "took_office",
    "mayor_resigned",
    "mayor_retired",
    "renamed_person",
    "renamed_place",
    "renamed_street",
    "signals_fitted",
    "roundabout_built",
    "bus_stop_placed",
    "fixture_removed",
    "zoned_homes",
    "zoned_shops",
    "zoned_workshops",
    "park_laid",
    "plant_built",
    "plant_removed",
    "tax_set",
    "business_spread",
    "business_squeezed",
    "lot_grew",
    "fell_roadless",
    "fell_dark",
    "fell_smoky",
    "fell_unwanted",
    "became_hamlet",
    "became_village",
    "became_town",
    "became_city",
    "became_metropolis",
    "remodelled",
    "family_created",
    "business_reorganised",
    "left_town",
    "business_grew",
    "business_shrank",
    "business_recovered",
    "short_of_customers",
    "short_of_hands",
    "hit_by_slump",
    "costs_outran_takings",
    "went_unfunded",
    "export_price_fell",
    "town_founded",
    "built",
    "road_laid",
    "bulldozed",
    "road_removed",
    "land_cleared",
];

/// The string id behind each content index that a save or a history uses.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Glossary {
    kinds: Vec<String>,
    states: Vec<String>,
    careers: Pins,
    goods: Vec<String>,
    pub(crate) blueprints: Vec<String>,
    pub(crate) actions: Vec<String>,
    objects: Vec<String>,
    pub(crate) rooms: Vec<String>,
    civic: civic::Pins,
}

impl Content {
    pub(crate) fn compile(files: &DataFiles, pinned: &Glossary) -> Result<Self, DataError> {
        let catalogue = Catalogue::load(files, &pinned.kinds, &pinned.states, &MUTE_NOTICES)?;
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
        let words = files
            .iter()
            .flat_map(|file| file.text.trim_start_matches('\u{feff}').split_whitespace());
        Ok(Self {
            demography: Demography::load(files)?,
            terms: Terms::load(files)?,
            tariff: Tariff::load(files)?,
            town: TownRules::load(files)?,
            travel: Travel::load(files)?,
            climate: Climate::load(files)?,
            fingerprint: words
                .fold(Key(0).with(RULES_VERSION), |so_far, word| so_far.and(Key::of(word))),
            catalogue,
            kinds,
            careers,
            trades,
            daily,
            daily_facts,
            civic,
        })
    }

    pub(crate) fn glossary(&self) -> Glossary {
        Glossary {
            kinds: self.catalogue.kind_names.to_vec(),
            states: self.catalogue.state_names.to_vec(),
            careers: self.careers.pins(),
            goods: self.trades.good_names.to_vec(),
            blueprints: self.trades.names.to_vec(),
            actions: self.daily.names.to_vec(),
            objects: self.daily.furnishings.names.to_vec(),
            rooms: self.daily.furnishings.room_names.to_vec(),
            civic: self.civic.pins(),
        }
    }
}

impl Glossary {
    pub(crate) fn is_prefix_of(&self, other: &Self) -> bool {
        other.kinds.starts_with(&self.kinds)
            && other.states.starts_with(&self.states)
            && self.careers.is_prefix_of(&other.careers)
            && other.goods.starts_with(&self.goods)
            && other.blueprints.starts_with(&self.blueprints)
            && other.actions.starts_with(&self.actions)
            && other.objects.starts_with(&self.objects)
            && other.rooms.starts_with(&self.rooms)
            && self.civic.is_prefix_of(&other.civic)
    }
}
