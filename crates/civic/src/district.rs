//! The parts of a town: where each lies, and what it is like.

use kinstead_foundation::{Cents, Dice, Key};
use kinstead_records::Persist;
use strum::{IntoStaticStr, VariantArray};

use crate::network::key_of;
use crate::rules::DistrictRules;
use crate::scenario::DistrictOverrides;
use crate::{Site, Spot};

const HECTARES_PER_TILE: f32 = 0.0676;
/// So many homes are tried as the seat of a new district.
const SEATS_TRIED: usize = 40;

/// A part of the town: every tile that is nearer to its seat than to any other's.
#[derive(Clone, Debug, Persist)]
pub struct District {
    pub name: String,
    pub seat: Spot,
    pub residents: u32,
    /// Wealth runs from 0 to 100, as do `infrastructure` and `trust`.
    pub wealth: f32,
    /// The residents to the built hectare.
    pub density: f32,
    pub infrastructure: f32,
    pub trust: f32,
    /// How much the district's trust counts in the town's. It is about 1 in a middling district.
    pub influence: f32,
    /// How much attention the press pays to it. It is about 1 in a middling district.
    pub media: f32,
    pub class: DistrictClass,
    /// How strongly each of [`Figure::STRESSORS`](crate::Figure::STRESSORS) tells here.
    pub exposure: [f32; 5],
    /// The share of residents whom each of [`Service::PUBLIC`](crate::Service::PUBLIC) is known to
    /// cover.
    pub cover: [f32; 7],
    /// Wealth, density, influence and media attention, where a scenario has set them.
    by_hand: [Option<f32>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[persist(as = Class)]
pub enum DistrictClass {
    /// A district that inequality harms.
    Poor,
    Middling,
    /// A district that inequality favours.
    Rich,
}

/// A district's sites, added up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct SiteTotals {
    sites: u32,
    residents: u32,
    adults: u32,
    income: Cents,
}

impl District {
    /// A district whose figures are all 0. It must be measured, and then [settled](Self::move_toward_usual) in
    /// full.
    pub(crate) fn new(rules: &DistrictRules, seat: Spot, name: String, dice: &mut Dice) -> Self {
        let [least, most] = rules.exposure.map(|it| it.0);
        Self {
            name,
            seat,
            residents: 0,
            wealth: 0.0,
            density: 0.0,
            infrastructure: 0.0,
            trust: 0.0,
            influence: 0.0,
            media: 0.0,
            class: DistrictClass::Middling,
            exposure: std::array::from_fn(|_| {
                least + (most - least) * dice.fraction() * dice.fraction()
            }),
            cover: [0.0; 7],
            by_hand: [None; 4],
        }
    }

    pub fn key(&self) -> Key {
        key_of(self.seat)
    }

    /// Works out the district's figures from its sites. Wealth is its adults' income against the
    /// whole `town`'s.
    pub(crate) fn measure(&mut self, rules: &DistrictRules, own: SiteTotals, town: SiteTotals) {
        let against_town =
            if own.adults == 0 { 1.0 } else { own.mean_income() / town.mean_income() };
        let [wealth, density, influence, media] = self.by_hand;
        self.residents = own.residents;
        self.wealth = wealth.unwrap_or(rules.wealth.at(against_town).min(100.0));
        self.density =
            density.unwrap_or(own.residents as f32 / (own.sites.max(1) as f32 * HECTARES_PER_TILE));
        self.influence = influence.unwrap_or(rules.influence.at(self.wealth));
        self.media = media.unwrap_or(rules.media.at(self.wealth));
        self.class = match self.wealth {
            wealth if wealth < rules.poor_below.0 => DistrictClass::Poor,
            wealth if wealth < rules.rich_from.0 => DistrictClass::Middling,
            _ => DistrictClass::Rich,
        };
    }

    /// Moves its trust and its infrastructure some of the way to what its wealth makes usual.
    pub(crate) fn move_toward_usual(
        &mut self,
        rules: &DistrictRules,
        [trust, infrastructure]: [f32; 2],
    ) {
        self.trust += (rules.trust.at(self.wealth).min(100.0) - self.trust) * trust;
        self.infrastructure += (rules.infrastructure.at(self.wealth).min(100.0)
            - self.infrastructure)
            * infrastructure;
    }

    /// Fixes the measures that a scenario gives. The district must then be measured and settled
    /// afresh, and [its gauges set](Self::override_gauges).
    pub(crate) fn override_measures(&mut self, set: &DistrictOverrides) {
        self.by_hand = [
            set.wealth.map(|it| it.0),
            set.density.map(|it| it.0),
            set.influence.map(|it| it.0),
            set.media.map(|it| it.0),
        ];
    }

    pub(crate) fn override_gauges(&mut self, set: &DistrictOverrides) {
        self.name = set.name.as_deref().map_or(self.name.as_str(), str::trim).into();
        self.trust = set.trust.map_or(self.trust, |it| it.0);
        self.infrastructure = set.infrastructure.map_or(self.infrastructure, |it| it.0);
        for (stressor, times) in &set.stressors {
            if let Some(place) = stressor.0.stressor_index() {
                self.exposure[place] = times.0;
            }
        }
    }

    /// How much its trust counts in the town's, with so many who are `homeless` there.
    pub fn trust_weight(&self, homeless: u32) -> f32 {
        (self.residents + homeless) as f32 * (0.5 + 0.5 * self.influence)
    }
}

impl DistrictClass {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl SiteTotals {
    pub(crate) fn add(&mut self, site: &Site) {
        self.sites += 1;
        self.residents += u32::from(site.residents);
        self.adults += u32::from(site.adults);
        self.income += site.income;
    }

    fn mean_income(self) -> f32 {
        (self.income.as_dollars() as f32).max(1.0) / self.adults.max(1) as f32
    }
}

/// Picks, from a few homes, the one that would bring residents nearest to a seat. None if every
/// home is a seat already.
pub(crate) fn next_seat<'a>(sites: &'a [Site], seats: &[Spot], chance: Key) -> Option<&'a Site> {
    let homes = || sites.iter().filter(|site| site.residents > 0);
    let remoteness = |site: &Site| seats.iter().map(|seat| squared_distance(site.at, *seat)).min();
    let present: Vec<_> = homes().map(|it| remoteness(it).unwrap_or(u32::MAX)).collect();
    let gain = |seat: &Site| {
        let nearer = homes().zip(&present).map(|(home, present)| {
            u64::from(present.saturating_sub(squared_distance(home.at, seat.at)))
                * u64::from(home.residents)
        });
        nearer.sum::<u64>()
    };

    let mut tried: Vec<&Site> = homes().filter(|home| !seats.contains(&home.at)).collect();
    tried.sort_by_cached_key(|home| home.key().and(chance));
    tried.into_iter().take(SEATS_TRIED).max_by_key(|seat| gain(seat))
}

pub(crate) fn squared_distance([x, y]: Spot, [to_x, to_y]: Spot) -> u32 {
    u32::from(x.abs_diff(to_x)).pow(2) + u32::from(y.abs_diff(to_y)).pow(2)
}
