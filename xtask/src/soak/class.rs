//! Measures who has what, and how far that is handed down.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use kinstead_sim::{BuildingId, Cents, PersonId, Sex, Tenure, World};

use super::Mean;
use super::accounts::gini;

/// Class is measured in these years of a town, when nothing is left of what it was founded with.
pub(super) const YEARS: RangeInclusive<u32> = 61..=80;
/// Ownership is counted by the age of a household's eldest, from each of these.
const OWNING_AGES: [i32; 3] = [0, 35, 65];
/// Deaths are counted in five-year bands from this age.
const MIDLIFE: i32 = 40;
const BANDS: usize = 11;

#[derive(Debug, Default)]
pub(super) struct Class {
    pub(super) owning: Mean,
    pub(super) owning_by_age: [Mean; OWNING_AGES.len()],
    pub(super) wealth_gini: Mean,
    pub(super) top_tenth: Mean,
    pub(super) poor: Mean,
    /// Of others, and of graduates.
    pub(super) wages: [Mean; 2],
    /// At 25 to 54, of mothers of children under six, and at 65 to 74.
    pub(super) in_labour_force: [Mean; 3],
    /// Of renters, and of owners, the per cent who are in another home a year later.
    pub(super) moved: [Mean; 2],
    pub(super) rent_share: Mean,
    pub(super) driving: Mean,
    /// Each person's parents' rank by income, and their own.
    pub(super) ranks: Pairs,
    /// Whether each of a married couple has a degree.
    pub(super) degrees: Pairs,
    /// Years lived and deaths in each band of age, for the bottom and the top quarter by lifetime income.
    lives: [[[f64; 2]; BANDS]; 2],
    /// As of the last year's end: where each resident lived, whether their household owned it, and their quarter.
    last_year: BTreeMap<PersonId, (Option<BuildingId>, bool, Option<usize>)>,
    seen: BTreeSet<PersonId>,
}

#[derive(Debug, Default)]
pub(super) struct Pairs(Vec<[f64; 2]>);

impl Class {
    pub(super) fn year_end(&mut self, world: &World) {
        self.follow_up(world);
        self.count_households(world);
        let (people, careers, now) = (world.people(), &world.content().careers, world.now());
        let is_graduate = |it| world.careers().of(it).degree(careers).is_some();
        for id in world.households().residents().filter(|it| people[*it].is_adult(now)) {
            let age = people[id].age(now);
            let is_small = |it: &PersonId| people[*it].is_alive() && people[*it].age(now) < 6;
            let is_a_mother =
                people[id].sex == Sex::Female && people.children(id).iter().any(is_small);
            let groups = [(25..55).contains(&age), is_a_mother, (65..75).contains(&age)];
            for (share, _) in
                self.in_labour_force.iter_mut().zip(groups).filter(|(_, is_in)| *is_in)
            {
                share.count(world.is_in_labour_force(id));
            }
            self.driving.count(world.vehicle_of(id).is_some());
            let full_time = world.workforce().post(id).filter(|it| !it.pay.is_part_time);
            self.wages[usize::from(is_graduate(id))]
                .0
                .extend(full_time.map(|it| it.wage(careers).as_dollars()));
            if let Some(spouse) = people.spouse(id) {
                self.degrees.0.push([id, spouse].map(|it| is_graduate(it).into()));
            }
            self.seen.insert(id);
        }
    }

    /// Only those are counted who spent most of a childhood in town, and then some years of earning.
    pub(super) fn finish(&mut self, world: &World) {
        let fortunes = self.seen.iter().map(|it| world.fortunes().of(*it));
        let followed = fortunes.filter(|it| it.upbringing.years >= 10 && it.own.years >= 5);
        let means = followed.filter_map(|it| Some([it.upbringing.mean()?, it.own.mean()?]));
        self.ranks.0.extend(means.map(|it| it.map(f64::from)));
    }

    pub(super) fn absorb(&mut self, town: &Self) {
        let single = [
            (&mut self.owning, &town.owning),
            (&mut self.wealth_gini, &town.wealth_gini),
            (&mut self.top_tenth, &town.top_tenth),
            (&mut self.poor, &town.poor),
            (&mut self.rent_share, &town.rent_share),
            (&mut self.driving, &town.driving),
        ];
        let pooled = self
            .owning_by_age
            .iter_mut()
            .chain(&mut self.wages)
            .chain(&mut self.in_labour_force)
            .chain(&mut self.moved);
        let more = town
            .owning_by_age
            .iter()
            .chain(&town.wages)
            .chain(&town.in_labour_force)
            .chain(&town.moved);
        single.into_iter().chain(pooled.zip(more)).for_each(|(all, more)| all.absorb(more));
        self.ranks.0.extend(&town.ranks.0);
        self.degrees.0.extend(&town.degrees.0);
        let sums = self.lives.as_flattened_mut().as_flattened_mut().iter_mut();
        sums.zip(town.lives.as_flattened().as_flattened()).for_each(|(sum, more)| *sum += more);
    }

    /// The years that someone of 40 can expect, in the bottom quarter and the top.
    pub(super) fn years_left(&self) -> [f64; 2] {
        self.lives.map(|bands| {
            let mut surviving = 1.0;
            let mut years = 0.0;
            for (band, [lived, deaths]) in bands.into_iter().enumerate() {
                let rate = deaths / lived.max(1.0);
                let dying = if band == BANDS - 1 {
                    1.0
                } else {
                    (5.0 * rate / (1.0 + 2.5 * rate)).min(1.0)
                };
                years += surviving * 5.0 * (1.0 - dying / 2.0);
                surviving *= 1.0 - dying;
            }
            years
        })
    }

    /// What has become of last year's residents.
    fn follow_up(&mut self, world: &World) {
        for (id, (home, was_an_owner, quarter)) in std::mem::take(&mut self.last_year) {
            let person = &world.people()[id];
            if person.is_alive() {
                self.moved[usize::from(was_an_owner)].count(world.households().home_of(id) != home);
            }
            let band = ((person.age(world.now()) - MIDLIFE).max(0) as usize / 5).min(BANDS - 1);
            if let Some([lived, deaths]) = quarter.map(|it| &mut self.lives[it][band]) {
                *lived += if person.is_alive() { 1.0 } else { 0.5 };
                *deaths += f64::from(!person.is_alive());
            }
        }
        let standing = |id| {
            world
                .fortunes()
                .of(id)
                .own
                .mean()
                .filter(|_| world.people()[id].age(world.now()) >= MIDLIFE)
        };
        let mut standings = Vec::from_iter(world.households().residents().filter_map(standing));
        standings.sort_by(f32::total_cmp);
        let [low, high] =
            [1, 3].map(|quarters| standings.get(standings.len() * quarters / 4).copied());
        for (household, it) in world.households().iter() {
            for id in it.members.iter().copied() {
                let quarter = standing(id)
                    .and_then(|it| [Some(it) < low, Some(it) > high].iter().position(|it| *it));
                self.last_year
                    .insert(id, (it.home, world.tenure(household) == Some(Tenure::Own), quarter));
            }
        }
    }

    fn count_households(&mut self, world: &World) {
        let (mut worths, mut incomes, mut rent_shares) = (Vec::new(), Vec::new(), Vec::new());
        for (id, household) in world.households().iter() {
            let members = &household.members;
            let owns = world.tenure(id) == Some(Tenure::Own);
            let eldest =
                members.iter().map(|it| world.people()[*it].age(world.now())).max().unwrap_or(0);
            self.owning.count(owns);
            self.owning_by_age[OWNING_AGES.partition_point(|from| *from <= eldest) - 1].count(owns);
            worths.push(world.worth_of(members).net().as_dollars());
            let income = members
                .iter()
                .map(|it| world.ledger().yearly_income(*it))
                .sum::<Cents>()
                .as_dollars();
            incomes.extend(members.iter().map(|_| income / libm::sqrt(members.len() as f64)));
            if !owns && household.home.is_some() {
                rent_shares.push(1200.0 * world.housing_cost(id).as_dollars() / income.max(1.0));
            }
        }
        for sums in [&mut worths, &mut incomes, &mut rent_shares] {
            sums.sort_by(f64::total_cmp);
        }
        self.top_tenth.0.push(
            100.0 * worths[worths.len() * 9 / 10..].iter().sum::<f64>()
                / worths.iter().sum::<f64>(),
        );
        self.wealth_gini.0.push(gini(worths));
        self.rent_share.0.extend(rent_shares.get(rent_shares.len() / 2));
        incomes.iter().for_each(|it| self.poor.count(*it < incomes[incomes.len() / 2] / 2.0));
    }
}

impl Pairs {
    pub(super) fn correlation(&self) -> f64 {
        let count = self.0.len() as f64;
        let means = [0, 1].map(|side| self.0.iter().map(|it| it[side]).sum::<f64>() / count);
        let product = |a: usize, b: usize| {
            self.0.iter().map(|it| (it[a] - means[a]) * (it[b] - means[b])).sum::<f64>()
        };
        product(0, 1) / libm::sqrt(product(0, 0) * product(1, 1))
    }
}
