//! Kinds of business, from `data/businesses/`.

use kinstead_foundation::data::{DataError, DataFile, Listed, Names, Number, Word, any_case};
use kinstead_foundation::{BlueprintId, Cents, Curve, Dice, GoodId, JobId, Key};
use serde::Deserialize;

use crate::{Premises, Sector};

/// No business has more positions for one job.
const MOST_POSITIONS: f32 = 200.0;

#[derive(Clone, Debug)]
pub struct Blueprint {
    pub label: String,
    pub sector: Sector,
    pub premises: Premises,
    /// The colour of the awning or sign, as red, green and blue.
    pub colour: [u8; 3],
    /// The good that the business sells. A public business has none.
    pub sells: Option<GoodId>,
    /// What goes into each dollar's worth of that.
    pub inputs: Vec<(GoodId, f32)>,
    /// Whether small children spend the day there while their household is at work.
    pub minds_children: bool,
    /// The jobs besides the first whose holders can keep it open.
    also_served_by: Vec<JobId>,
    pub(crate) key: Key,
    pub(crate) output_per_wage: f32,
    /// A new town has one size of this public business for every this many residents.
    pub(crate) residents_per_size: Option<usize>,
    /// A new town with at least this many residents has one of this private business, whatever the
    /// demand.
    pub(crate) founded_from: Option<usize>,
    /// What the business is at each size, from size 1 up.
    sizes: Vec<SizeSpec>,
    names: Vec<String>,
}

/// What a business is at one size.
#[derive(Clone, Debug)]
struct SizeSpec {
    positions: Vec<(JobId, usize)>,
    payroll: Cents,
    seats: usize,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawBlueprint {
    pub(crate) id: Word,
    label: Option<String>,
    #[serde(deserialize_with = "any_case")]
    sector: Sector,
    #[serde(deserialize_with = "any_case")]
    premises: Premises,
    colour: [u8; 3],
    sells: Option<Word>,
    #[serde(default)]
    pub(crate) inputs: Vec<Word>,
    output_per_wage: Option<Number<1, 20>>,
    #[serde(default)]
    minds_children: bool,
    residents_per_size: Option<Number<1, 1_000_000>>,
    founded_from: Option<Number<1, 1_000_000>>,
    seats: Option<Curve>,
    largest: Number<1, 12>,
    positions: Vec<RawPosition>,
    names: Vec<String>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawPosition {
    job: Word,
    count: Curve,
    #[serde(default)]
    serves: bool,
}

/// What a blueprint's names refer to.
pub(crate) struct BlueprintScope<'a, UsualWage> {
    pub(crate) blueprints: &'a Names<BlueprintId>,
    pub(crate) goods: &'a Names<GoodId>,
    pub(crate) jobs: &'a Names<JobId>,
    pub(crate) usual_wage: UsualWage,
}

impl SizeSpec {
    fn headcount(&self) -> usize {
        self.positions.iter().map(|(_, count)| count).sum()
    }
}

impl Blueprint {
    pub fn largest(&self) -> u8 {
        self.sizes.len() as u8
    }

    /// How many positions each job has at a size. The first is the one that a founder takes.
    pub fn positions(&self, size: u8) -> &[(JobId, usize)] {
        &self.at(size).positions
    }

    pub fn headcount(&self, size: u8) -> usize {
        self.at(size).headcount()
    }

    /// Returns the number of seats for pupils. Only a school has any.
    pub fn seats(&self, size: u8) -> usize {
        self.at(size).seats
    }

    pub fn is_school(&self) -> bool {
        self.seats(1) > 0
    }

    /// Whether what it does not sell will keep.
    pub fn holds_stock(&self) -> bool {
        self.sells.is_some()
            && matches!(self.premises, Premises::Shop | Premises::Store)
            && self.sector != Sector::Services
    }

    /// The job that does the work that people come for.
    pub fn first_job(&self) -> JobId {
        self.positions(1)[0].0
    }

    /// Whether someone in a job can do that work too.
    pub fn is_served_by(&self, job: JobId) -> bool {
        self.first_job() == job || self.also_served_by.contains(&job)
    }

    /// Whether it serves only while such a person is on shift. Open ground is there for anyone.
    pub fn needs_staff(&self) -> bool {
        !matches!(self.premises, Premises::Park | Premises::Cemetery)
    }

    /// A month's wages with every position filled at its usual wage.
    pub fn usual_payroll(&self, size: u8) -> Cents {
        self.at(size).payroll
    }

    /// What it could make in a month with that payroll.
    pub(crate) fn usual_capacity(&self, size: u8) -> f32 {
        self.usual_payroll(size).as_dollars() as f32 * self.output_per_wage
    }

    /// A name for a new one, given its founder's surname and the name of its street.
    pub fn name(&self, surname: &str, street: &str, dice: &mut Dice) -> String {
        dice.pick(&self.names).replace("{surname}", surname).replace("{street}", street)
    }

    /// A saved business may be larger than edited content allows.
    fn at(&self, size: u8) -> &SizeSpec {
        &self.sizes[usize::from(size.clamp(1, self.largest())) - 1]
    }

    pub(crate) fn compile(
        id: BlueprintId,
        Listed { file, item }: &Listed<RawBlueprint>,
        scope: &BlueprintScope<impl Fn(JobId) -> Cents>,
    ) -> Result<Self, DataError> {
        let sizes = item.sizes(*file, scope)?;
        let sells = item
            .sells
            .as_ref()
            .map(|good| scope.goods.resolve(*file, good, "sells"))
            .transpose()?;
        item.check(*file, &sizes)?;
        let serving = sizes[0].positions.iter().zip(&item.positions).filter(|(_, it)| it.serves);
        Ok(Self {
            label: scope.blueprints.label(id, item.label.as_ref()),
            sector: item.sector,
            premises: item.premises,
            colour: item.colour,
            inputs: scope.goods.resolve_amounts(*file, &item.inputs, "inputs", 1.0)?,
            minds_children: item.minds_children,
            also_served_by: serving.map(|((job, _), _)| *job).collect(),
            key: Key::of(scope.blueprints.name(id)),
            output_per_wage: item.output_per_wage.map_or(0.0, |output| output.0),
            residents_per_size: item.residents_per_size.map(|residents| residents.0 as usize),
            founded_from: item.founded_from.map(|residents| residents.0 as usize),
            names: item.names.clone(),
            sells,
            sizes,
        })
    }
}

impl RawBlueprint {
    fn sizes(
        &self,
        file: DataFile,
        scope: &BlueprintScope<impl Fn(JobId) -> Cents>,
    ) -> Result<Vec<SizeSpec>, DataError> {
        let mut curves: Vec<(JobId, &Curve)> = Vec::new();
        for RawPosition { job, count, .. } in &self.positions {
            let found = scope.jobs.resolve(file, job, "job")?;
            if curves.iter().any(|(earlier, _)| *earlier == found) {
                return Err(file.error(job, "job", "this job is listed twice"));
            }
            curves.push((found, count));
        }
        let sizes = (1..=self.largest.0 as u8).map(f32::from).map(|size| {
            let count = |curve: &Curve| curve.at(size).round().min(MOST_POSITIONS) as usize;
            let positions: Vec<_> =
                curves.iter().map(|(job, curve)| (*job, count(curve))).collect();
            let payroll =
                positions.iter().map(|(job, count)| (scope.usual_wage)(*job) * *count as i64).sum();
            let seats = self.seats.as_ref().map_or(0, |seats| seats.at(size) as usize);
            SizeSpec { positions, payroll, seats }
        });
        Ok(sizes.collect())
    }

    fn check(&self, file: DataFile, sizes: &[SizeSpec]) -> Result<(), DataError> {
        let refuse = |field, problem| Err(file.error(&self.id, field, problem));
        if sizes.iter().any(|size| size.positions.first().is_none_or(|(_, count)| *count == 0)) {
            return refuse("positions", "the first job needs at least one position at every size");
        }
        if !sizes.is_sorted_by(|smaller, larger| smaller.headcount() < larger.headcount()) {
            return refuse("positions", "each size needs more positions than the one before");
        }
        if self.names.is_empty() {
            return refuse("names", "at least one is needed");
        }
        if self.sells.is_some() != self.output_per_wage.is_some()
            || self.sells.is_none() && !self.inputs.is_empty()
        {
            return refuse(
                "sells",
                "`sells` and `output_per_wage` go together, and `inputs` needs them",
            );
        }
        if self.sells.is_none() == (self.residents_per_size.is_none() && sizes[0].seats == 0) {
            return refuse(
                "sells",
                "give either `sells`, or for a public business `residents_per_size` or `seats`",
            );
        }
        Ok(())
    }
}
