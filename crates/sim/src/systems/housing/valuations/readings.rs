//! What a survey measures of the town, and of the streets around each home.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_civic::Figure;
use kinstead_foundation::{BuildingId, BusinessId, Seq};
use kinstead_housing::{Influence, LocalFactors};
use kinstead_state::State;
use kinstead_world_grid::Locality;

/// A locality is judged as if it also had so many ordinary households, or one family would make its name.
const ORDINARY_NEIGHBOURS: f32 = 12.0;
/// Likewise a hamlet's share of empty homes is taken as if it had so many more, one of them empty.
const ORDINARY_DWELLINGS: f32 = 20.0;
/// In tiles, how far off what no road leads to counts as being.
const OUT_OF_REACH: u32 = 200;

pub(super) struct Readings {
    pub(super) of_the_town: [f32; 2],
    pub(super) homes: Vec<BuildingId>,
    everyone: Households,
    localities: BTreeMap<Locality, Households>,
    /// The largest, each with its headcount.
    employers: Vec<(BuildingId, u32)>,
    /// The mean over homes of the tiles to those.
    usual_way_to_work: f32,
    crime: f32,
}

/// Sums over some households. They are whole numbers, so the order of households cannot matter.
#[derive(Default)]
struct Households {
    count: u32,
    /// Of their incomes' square roots, so that a few fortunes do not outweigh many lost jobs.
    roots: u64,
    /// The entries that have left members of them afraid of crime.
    fears: Vec<Seq>,
}

impl Readings {
    /// It is `None` while nobody lives in town.
    pub(super) fn take(state: &State) -> Option<Self> {
        let (map, states) = (state.map(), &state.content().events.states);
        let mut everyone = Households::default();
        let mut localities = BTreeMap::<_, Households>::new();
        for (home, members) in
            state.households().iter().filter_map(|(_, it)| Some((it.home?, &it.members)))
        {
            let root = (state.income_for_each(members).0.max(0) as u64).isqrt();
            let local = localities.entry(map.locality(home)).or_default();
            let fears = members
                .iter()
                .flat_map(|it| state.active_states().of(*it))
                .filter(|it| states[it.state].fears_crime);
            local.fears.extend(fears.map(|it| it.cause));
            for sums in [local, &mut everyone] {
                sums.count += 1;
                sums.roots += root;
            }
        }
        if everyone.count == 0 {
            return None;
        }
        // Whatever has been built since the last survey has been on the market too, however soon it was taken.
        let months = state.content().housing.market.months_between_surveys.0;
        let counts = state.monthly_counts().iter().rev().take(months);
        let earlier = counts.filter(|it| it.residents > 0).map(|it| it.dwellings).min();
        let taken = earlier.unwrap_or(usize::MAX).min(everyone.count as usize);
        let empty = map.dwellings().saturating_sub(taken) as f32;
        let root = everyone.roots as f32 / everyone.count as f32;
        let mut employers = Vec::from_iter(
            state
                .businesses()
                .open()
                .map(|(id, it)| (it.building, state.workforce().positions(id).len() as u32)),
        );
        employers.sort_by_key(|(_, headcount)| Reverse(*headcount));
        employers.truncate(state.content().housing.market.employers_counted.0);
        let mut readings = Self {
            of_the_town: [
                root * root / 100.0,
                (empty + 1.0) / (map.dwellings() as f32 + ORDINARY_DWELLINGS),
            ],
            homes: map.buildings().ids().filter(|it| map[*it].dwellings() > 0).collect(),
            usual_way_to_work: 0.0,
            crime: state.civic().read_figure(state.civic_context(), Figure::Crime),
            everyone,
            localities,
            employers,
        };
        let ways = readings.homes.iter().map(|it| readings.way_to_work(state, *it));
        readings.usual_way_to_work = ways.sum::<f32>() / readings.homes.len().max(1) as f32;
        Some(readings)
    }

    /// The typical income around a home, over the town's.
    pub(super) fn neighbours(&self, state: &State, home: BuildingId) -> f32 {
        let usual = (self.everyone.roots as f32 / self.everyone.count as f32).max(1.0);
        let local = self.around(state, home);
        let [count, roots] = local.map_or([0.0; 2], |it| [it.count as f32, it.roots as f32]);
        let ratio = (roots / usual + ORDINARY_NEIGHBOURS) / (count + ORDINARY_NEIGHBOURS);
        ratio * ratio
    }

    pub(super) fn factors(&self, state: &State, home: BuildingId, neighbours: f32) -> LocalFactors {
        let (content, building) = (state.content(), &state.map()[home]);
        let rules = &content.housing.market;
        let afraid =
            |it: &Households| it.fears.len() as f32 / (it.count as f32 + ORDINARY_NEIGHBOURS);
        Influence::OF_A_BUILDING.map(|influence| {
            let reading = match influence {
                Influence::Greenery => content.town.rent_for_land(state.map(), building),
                Influence::Smoke => state.smoke_at(home),
                Influence::School => {
                    nearest_school(state, home).map_or(OUT_OF_REACH, |(tiles, _)| tiles) as f32
                }
                Influence::Jobs => self.way_to_work(state, home) - self.usual_way_to_work,
                Influence::Crime => {
                    self.crime
                        + rules.crime_for_fear.0 * self.around(state, home).map_or(0.0, afraid)
                }
                _ => neighbours,
            };
            rules.factor(influence, reading)
        })
    }

    pub(super) fn fears(&self, state: &State, home: BuildingId) -> &[Seq] {
        self.around(state, home).map_or(&[], |it| &it.fears)
    }

    fn around(&self, state: &State, home: BuildingId) -> Option<&Households> {
        self.localities.get(&state.map().locality(home))
    }

    fn way_to_work(&self, state: &State, home: BuildingId) -> f32 {
        let tiles = |to| state.map().road_distance(home, to).unwrap_or(OUT_OF_REACH);
        let total: u32 = self.employers.iter().map(|(at, headcount)| tiles(*at) * headcount).sum();
        total as f32 / self.employers.iter().map(|it| it.1).sum::<u32>().max(1) as f32
    }
}

/// With the tiles of road to it.
pub(super) fn nearest_school(state: &State, home: BuildingId) -> Option<(u32, BusinessId)> {
    let tiles = |it: &BusinessId| {
        Some((state.map().road_distance(home, state.businesses()[*it].building)?, *it))
    };
    state.indexes().schools.iter().filter_map(tiles).min()
}
