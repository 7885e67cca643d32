//! Kinds of business, from `data/businesses/`.

use kinstead_foundation::data::{
    DataError, DataFiles, Listed, Names, Number, Word, any_case, some_any_case,
};
use kinstead_foundation::{BlueprintId, Curve, Dice, IdVec, JobId};
use serde::Deserialize;

use crate::Sector;

/// No business has more positions for one job.
const MOST_POSITIONS: f32 = 200.0;

/// The sort of building that a trade needs, which decides how it looks and where it is put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Premises {
    Shop,
    Cafe,
    Inn,
    Office,
    Hall,
    Clinic,
    School,
    Workshop,
    Warehouse,
    Farm,
}

#[derive(Clone, Debug)]
pub struct Blueprint {
    pub label: String,
    pub premises: Premises,
    /// Of its awning or sign, as red, green and blue.
    pub colour: [u8; 3],
    /// What households buy from it, if anything.
    pub sells: Option<Sector>,
    /// Whether people go there in their free time.
    pub visited: bool,
    share_of_jobs: f32,
    largest: u8,
    positions: Vec<(JobId, Curve)>,
    names: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: Word,
    label: String,
    #[serde(deserialize_with = "any_case")]
    premises: Premises,
    colour: [u8; 3],
    #[serde(default, deserialize_with = "some_any_case")]
    sells: Option<Sector>,
    #[serde(default)]
    visited: bool,
    share_of_jobs: Number<0, 100>,
    largest: Number<1, 9>,
    positions: Vec<WrittenPosition>,
    names: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenPosition {
    job: Word,
    count: Curve,
}

#[derive(Clone, Debug)]
pub struct Blueprints {
    pub names: Names<BlueprintId>,
    pub all: IdVec<BlueprintId, Blueprint>,
}

impl Blueprints {
    pub fn load(
        files: &DataFiles,
        jobs: &Names<JobId>,
        pinned: &[String],
    ) -> Result<Self, DataError> {
        let written = files.list::<Written>("businesses")?;
        let (names, written) = Names::index("business", written, |it| &it.id, pinned)?;
        let all: IdVec<_, _> =
            written.into_iter().map(|it| Blueprint::compile(it, jobs)).collect::<Result<_, _>>()?;
        if all.iter().all(|(_, blueprint)| blueprint.share_of_jobs == 0.0) {
            return Err(DataError::about("businesses", "at least one needs a `share_of_jobs`"));
        }
        Ok(Self { names, all })
    }

    /// The trade that is furthest below its share of the town's work, given each one's `positions`.
    pub fn most_needed(&self, positions: impl Fn(BlueprintId) -> usize) -> BlueprintId {
        let crowding = |id: BlueprintId| (positions(id) + 1) as f32 / self.all[id].share_of_jobs;
        let by_need = |a: &BlueprintId, b: &BlueprintId| {
            crowding(*a).total_cmp(&crowding(*b)).then(self.names.name(*a).cmp(self.names.name(*b)))
        };
        self.all.ids().min_by(by_need).expect("loading checks that there is a blueprint")
    }

    /// Businesses, each with its size, that together have about `wanted` positions.
    pub fn for_a_town(&self, wanted: usize, dice: &mut Dice) -> Vec<(BlueprintId, u8)> {
        let mut positions: IdVec<BlueprintId, usize> = self.all.ids().map(|_| 0).collect();
        let (mut chosen, mut total) = (Vec::new(), 0);
        while total < wanted {
            let id = self.most_needed(|id| positions[id]);
            // A village has no room for big firms.
            let largest = usize::from(self.all[id].largest).min(1 + wanted / 150);
            let size = 1 + dice.below(largest) as u8;
            let count = self.all[id].positions(size).count();
            positions[id] += count;
            total += count;
            chosen.push((id, size));
        }
        chosen
    }
}

impl Blueprint {
    /// The job of each position in a business of this size.
    pub fn positions(&self, size: u8) -> impl Iterator<Item = JobId> {
        self.positions.iter().flat_map(move |(job, count)| {
            std::iter::repeat_n(*job, count.at(size.into()).round().min(MOST_POSITIONS) as usize)
        })
    }

    /// A name for a new one, given a local surname and the name of its street.
    pub fn name(&self, surname: &str, street: &str, dice: &mut Dice) -> String {
        dice.pick(&self.names).replace("{surname}", surname).replace("{street}", street)
    }

    fn compile(
        Listed { file, item }: Listed<Written>,
        jobs: &Names<JobId>,
    ) -> Result<Self, DataError> {
        let positions = item.positions.into_iter().map(|WrittenPosition { job, count }| {
            let found = jobs.find(&job.value).map_err(|problem| file.error(&job, "job", problem));
            Ok((found?, count))
        });
        let blueprint = Self {
            positions: positions.collect::<Result<_, _>>()?,
            label: item.label,
            premises: item.premises,
            colour: item.colour,
            sells: item.sells,
            visited: item.visited,
            share_of_jobs: item.share_of_jobs.0,
            largest: item.largest.0 as u8,
            names: item.names,
        };
        if (1..=blueprint.largest).any(|size| blueprint.positions(size).next().is_none()) {
            return Err(file.error(
                &item.id,
                "positions",
                "every size needs at least one position",
            ));
        }
        if blueprint.names.is_empty() {
            return Err(file.error(&item.id, "names", "at least one is needed"));
        }
        Ok(blueprint)
    }
}
