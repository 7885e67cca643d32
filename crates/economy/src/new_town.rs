//! The businesses and the tenancies that a new town starts out with.

use kinstead_foundation::{BlueprintId, BuildingId, Cents, Dice, Key, Minute, Seed, Span};

use crate::{
    Basket, Blueprint, Business, BusinessContent, ByAgeGroup, EconomyRules, MarketGaps, Markets,
    Shoppers,
};

/// How long the businesses are taken to have been making their names.
const ESTABLISHED_FOR: Span = Span(10 * Span::YEAR.0);
/// How many keys are tried in search of a lucky one.
const KEYS_TRIED: i64 = 8;
/// A household looks for a home as if its means were between these shares of what they are.
const TASTE_IN_HOMES: [f32; 2] = [0.7, 1.3];

/// Who a new town is for.
#[derive(Clone, Copy, Debug, Default)]
pub struct SettlerCounts {
    heads: ByAgeGroup<usize>,
    workers: usize,
    pupils: usize,
}

impl SettlerCounts {
    /// Counts someone of one of the [`ByAgeGroup`]. The old are not relied on to work.
    pub fn add(&mut self, age_group: usize, is_in_labour_force: bool, is_pupil: bool) {
        self.heads[age_group] += 1;
        self.workers += usize::from(age_group == 1 && is_in_labour_force);
        self.pupils += usize::from(is_pupil);
    }

    /// The businesses of a new town, each with its size: the public ones, and then by the town's
    /// demand and the world's until there is work enough.
    pub fn businesses(
        self,
        content: &BusinessContent,
        rules: &EconomyRules,
        world: (Seed, Minute),
        dice: &mut Dice,
    ) -> Vec<(BlueprintId, u8)> {
        let basket = Basket::at_prices(content, &Markets::default());
        let shoppers = self.shoppers(&basket, rules);
        let residents = self.residents();
        let mut gaps = MarketGaps::with_no_sellers(content, rules, world, |good| {
            basket.budget(&shoppers, good)
        });

        let mut chosen = self.public_businesses(content, rules);
        let mut essential: Vec<_> = content
            .blueprints
            .iter()
            .filter(|(_, it)| it.founded_from.is_some_and(|from| from <= residents))
            .collect();
        essential.sort_by_key(|(_, blueprint)| blueprint.key);
        for (trade, _) in essential {
            gaps.fill(trade, 1);
            chosen.push((trade, 1));
        }
        let mut positions: usize =
            chosen.iter().map(|(trade, size)| content.blueprints[*trade].headcount(*size)).sum();
        while (positions as f32) < self.workers as f32 * rules.new_town.positions_per_worker.0
            && let Some(trade) = gaps.pick(None, dice)
        {
            let blueprint = &content.blueprints[trade];
            let is_exporter = blueprint.sells.is_some_and(|good| content.goods[good].exported);
            let fits = |size: &u8| {
                let has_custom = blueprint.usual_capacity(*size)
                    <= gaps.room_for(trade) * blueprint.usual_capacity(1);
                (is_exporter || has_custom)
                    && blueprint.headcount(*size) * rules.new_town.workers_per_position.0
                        <= self.workers
            };
            let largest = (2..=blueprint.largest()).take_while(fits).last().unwrap_or(1);
            let size = if is_exporter { 1 + dice.below(largest.into()) as u8 } else { largest };
            gaps.fill(trade, size);
            for (input, share) in &blueprint.inputs {
                gaps.unmet[*input] +=
                    blueprint.usual_capacity(size) * rules.new_town.expected_busy.0 * share;
            }
            positions += blueprint.headcount(size);
            chosen.push((trade, size));
        }
        chosen
    }

    fn residents(self) -> usize {
        self.heads.iter().sum()
    }

    /// What they will bring to market in a month.
    fn shoppers(self, basket: &Basket, rules: &EconomyRules) -> Shoppers {
        let [_, adults, elders] = self.heads;
        let treats = rules.new_town.treats_per_adult.0 * (adults + elders) as i64;
        Shoppers {
            needs: [0, 1, 2].map(|age| basket.cost[age] * self.heads[age] as i64),
            treats: self.heads.map(|heads| treats.share(heads as i64, self.residents() as i64)),
            ..Shoppers::default()
        }
    }

    /// Schools are built a size short of their largest, so that they can grow.
    fn public_businesses(
        self,
        content: &BusinessContent,
        rules: &EconomyRules,
    ) -> Vec<(BlueprintId, u8)> {
        let mut kinds: Vec<_> = content.blueprints.iter().collect();
        kinds.sort_by_key(|(_, blueprint)| blueprint.key);
        let mut chosen = Vec::new();
        if let Some(trade) = content.school() {
            let school = &content.blueprints[trade];
            let seats = (self.pupils as f32 * rules.new_town.seats_per_pupil.0).ceil() as usize;
            let count =
                seats.div_ceil(school.seats(school.largest().saturating_sub(1)).max(1)).max(1);
            let size = (1..school.largest()).find(|size| school.seats(*size) * count >= seats);
            chosen.extend(std::iter::repeat_n((trade, size.unwrap_or(1)), count));
        }
        let residents = self.residents();
        for (trade, blueprint) in kinds {
            let sizes = blueprint.residents_per_size.map_or(0, |per| (residents + per / 2) / per);
            let count = sizes.div_ceil(blueprint.largest().into());
            chosen.extend((0..count).map(|nth| (trade, ((sizes + nth) / count) as u8)));
        }
        chosen
    }
}

impl EconomyRules {
    /// A key that comes from the `usual` one, and is not in a spell of bad luck `now`.
    pub fn lucky_key(&self, usual: Key, seed: Seed, now: Minute) -> Key {
        let mut keys = (0..KEYS_TRIED).map(|turn| usual.with(turn));
        keys.find(|key| self.luck(*key, seed, now) >= 1.0).unwrap_or(usual)
    }

    /// What a going concern must be given to make up its reserve, with `till` in hand.
    pub fn opening_capital(&self, blueprint: &Blueprint, size: u8, till: Cents) -> Cents {
        let reserve = blueprint.sells.map_or(Cents::ZERO, |_| self.reserve(blueprint, size));
        (reserve - till).max(Cents::ZERO)
    }
}

impl Business {
    /// Makes one that has just opened a going concern, with a name and a run of profit. The runs
    /// differ, or all that were to grow would do so in the same month.
    pub fn backdate(&mut self, dice: &mut Dice) {
        self.established = self.opened - ESTABLISHED_FOR;
        self.streak = dice.below(12) as i16;
    }
}

/// Gives each household one of the `dwellings`, while they last: roughly, the dearer the greater
/// its `means`.
pub fn assign_homes(
    mut dwellings: Vec<BuildingId>,
    rent: impl Fn(BuildingId) -> Cents,
    means: &[Cents],
    dice: &mut Dice,
) -> Vec<Option<BuildingId>> {
    dwellings.sort_by_cached_key(|_| dice.key());
    dwellings.truncate(means.len());
    dwellings.sort_by_cached_key(|home| rent(*home));

    let [least, most] = TASTE_IN_HOMES;
    let mut by_means: Vec<usize> = (0..means.len()).collect();
    by_means.sort_by_cached_key(|at| means[*at].scaled(dice.between(least, most)));
    let mut homes = vec![None; means.len()];
    by_means.into_iter().zip(dwellings).for_each(|(at, home)| homes[at] = Some(home));
    homes
}
