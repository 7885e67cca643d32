//! The parts of a town: where each lies, and what it is like.

use kinstead_foundation::{Cents, Dice, Key};
use kinstead_records::Persist;

use crate::network::key_of;
use crate::rules::Districts;
use crate::scenario::ByHand;
use crate::{Site, Spot};

const HECTARES_A_TILE: f32 = 0.0676;
/// So many homes are tried as the seat of a new district.
const SEATS_TRIED: usize = 40;

/// Every tile that is nearer to its seat than to any other's.
#[derive(Clone, Debug, Persist)]
pub struct District {
    pub name: String,
    pub seat: Spot,
    pub residents: u32,
    /// From 0 to 100, as are `infrastructure` and `trust`.
    pub wealth: f32,
    /// In residents to the built hectare.
    pub density: f32,
    pub infrastructure: f32,
    pub trust: f32,
    /// These two are about 1 in a middling district.
    pub influence: f32,
    pub media: f32,
    pub class: Class,
    /// How strongly each of [`Figure::STRESSORS`](crate::Figure::STRESSORS) tells here.
    pub exposure: [f32; 5],
    /// The share of residents whom each of [`Service::PUBLIC`](crate::Service::PUBLIC) is known to
    /// cover.
    pub cover: [f32; 7],
    /// Wealth, density, influence and media attention, where a scenario has set them.
    by_hand: [Option<f32>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Class {
    /// Inequality's victims.
    Poor,
    Middling,
    /// Those whom it favours.
    Rich,
}

/// A district's sites, added up.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Count {
    sites: u32,
    residents: u32,
    adults: u32,
    income: Cents,
}

impl District {
    /// It is like nothing until it is measured, and then [settled](Self::settle) in full.
    pub(crate) fn new(rules: &Districts, seat: Spot, name: String, dice: &mut Dice) -> Self {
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
            class: Class::Middling,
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

    /// Wealth is its adults' income against the whole `town`'s.
    pub(crate) fn measure(&mut self, rules: &Districts, own: Count, town: Count) {
        let against_town =
            if own.adults == 0 { 1.0 } else { own.mean_income() / town.mean_income() };
        let [wealth, density, influence, media] = self.by_hand;
        self.residents = own.residents;
        self.wealth = wealth.unwrap_or(rules.wealth.at(against_town).min(100.0));
        self.density =
            density.unwrap_or(own.residents as f32 / (own.sites.max(1) as f32 * HECTARES_A_TILE));
        self.influence = influence.unwrap_or(rules.influence.at(self.wealth));
        self.media = media.unwrap_or(rules.media.at(self.wealth));
        self.class = match self.wealth {
            wealth if wealth < rules.poor_below.0 => Class::Poor,
            wealth if wealth < rules.rich_from.0 => Class::Middling,
            _ => Class::Rich,
        };
    }

    /// Moves its trust and its infrastructure some of the way to what its wealth makes usual.
    pub(crate) fn settle(&mut self, rules: &Districts, [trust, infrastructure]: [f32; 2]) {
        self.trust += (rules.trust.at(self.wealth).min(100.0) - self.trust) * trust;
        self.infrastructure += (rules.infrastructure.at(self.wealth).min(100.0)
            - self.infrastructure)
            * infrastructure;
    }

    /// It must be measured and settled afresh, and then [finished](Self::finish_by_hand).
    pub(crate) fn set_by_hand(&mut self, set: &ByHand) {
        self.by_hand = [
            set.wealth.map(|it| it.0),
            set.density.map(|it| it.0),
            set.influence.map(|it| it.0),
            set.media.map(|it| it.0),
        ];
    }

    pub(crate) fn finish_by_hand(&mut self, set: &ByHand) {
        self.name = set.name.as_deref().map_or(self.name.as_str(), str::trim).into();
        self.trust = set.trust.map_or(self.trust, |it| it.0);
        self.infrastructure = set.infrastructure.map_or(self.infrastructure, |it| it.0);
        for (stressor, times) in &set.stressors {
            if let Some(place) = stressor.0.as_stressor() {
                self.exposure[place] = times.0;
            }
        }
    }

    /// How much its trust counts in the town's.
    pub fn voice(&self) -> f32 {
        self.residents as f32 * (0.5 + 0.5 * self.influence)
    }
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Poor, Self::Middling, Self::Rich];

    pub fn label(self) -> &'static str {
        ["poor", "middling", "rich"][self as usize]
    }
}

impl Count {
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

/// Of a few homes, the one that would bring residents nearest to a seat. None if no home would
/// bring anyone nearer.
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

pub(crate) fn squared_distance(a: Spot, b: Spot) -> u32 {
    u32::from(a[0].abs_diff(b[0])).pow(2) + u32::from(a[1].abs_diff(b[1])).pow(2)
}
