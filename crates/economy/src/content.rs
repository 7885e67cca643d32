//! Goods and blueprints compiled together, with the supply chains between them proved whole.

use kinstead_foundation::data::{DataError, DataFiles, Listed, Names, dependency_order};
use kinstead_foundation::{BlueprintId, Cents, GoodId, Id, IdVec, JobId};

use crate::blueprint::BlueprintScope;
use crate::{Blueprint, Good, blueprint, good};

#[derive(Clone, Debug)]
pub struct BusinessContent {
    pub good_names: Names<GoodId>,
    pub goods: IdVec<GoodId, Good>,
    pub blueprint_names: Names<BlueprintId>,
    pub blueprints: IdVec<BlueprintId, Blueprint>,
    /// What course fees buy: the one good that code knows by name.
    pub tuition: GoodId,
    /// Every good, each before those that go into it, so that its makers know what to order.
    pub(crate) upstream: Vec<GoodId>,
}

impl BusinessContent {
    /// Compiles the files, keeping the pinned goods and blueprints at the indices given.
    pub fn load(
        files: &DataFiles,
        jobs: &Names<JobId>,
        usual_wage: impl Fn(JobId) -> Cents,
        [pinned_goods, pinned_blueprints]: [&[String]; 2],
    ) -> Result<Self, DataError> {
        let goods = files.list::<good::RawGood>("goods")?;
        let (good_names, goods) = Names::index("good", goods, |it| &it.id, pinned_goods)?;
        let blueprints = files.list::<blueprint::RawBlueprint>("businesses")?;
        let (names, blueprints) =
            Names::index("business", blueprints, |it| &it.id, pinned_blueprints)?;

        let scope = BlueprintScope { blueprints: &names, goods: &good_names, jobs, usual_wage };
        let all = IdVec::try_build(&blueprints, |id, it| Blueprint::compile(id, it, &scope))?;
        let chains = all.iter().flat_map(|(_, it)| {
            it.inputs.iter().filter_map(|(input, _)| Some((it.sells?, *input)))
        });
        let upstream = dependency_order(goods.len(), chains).map_err(|circular| {
            let Listed { file, item } = &goods[circular.index()];
            file.error(&item.id, "id", "it goes into its own making, in a cycle of `inputs`")
        })?;
        let compiled = goods
            .iter()
            .zip(good_names.iter())
            .map(|(it, (id, _))| Good::compile(id, &it.item, &good_names));
        let content = Self {
            goods: compiled.collect(),
            tuition: good_names
                .find("tuition")
                .map_err(|problem| DataError::about("goods", problem))?,
            good_names,
            blueprint_names: names,
            blueprints: all,
            upstream,
        };
        content.check_chains(&goods, &blueprints)?;
        Ok(content)
    }

    /// The kinds of business that sell a good.
    pub fn makers_of(&self, good: GoodId) -> impl Iterator<Item = BlueprintId> {
        self.blueprints.ids().filter(move |id| self.blueprints[*id].sells == Some(good))
    }

    /// The kind of school that a town builds.
    pub fn school(&self) -> Option<BlueprintId> {
        self.blueprints
            .ids()
            .filter(|id| self.blueprints[*id].is_school())
            .min_by_key(|id| self.blueprint_names.name(*id))
    }

    /// The most positions in a job that any business can have.
    pub fn most_positions(&self, job: JobId) -> usize {
        let sizes = self
            .blueprints
            .iter()
            .flat_map(|(_, it)| (1..=it.largest()).flat_map(|size| it.positions(size)));
        sizes.filter(|(it, _)| *it == job).map(|(_, count)| *count).max().unwrap_or(0)
    }

    /// Everything that is bought can be made in town, and everything that is made has a buyer.
    fn check_chains(
        &self,
        goods: &[Listed<good::RawGood>],
        blueprints: &[Listed<blueprint::RawBlueprint>],
    ) -> Result<(), DataError> {
        for ((_, blueprint), Listed { file, item }) in self.blueprints.iter().zip(blueprints) {
            let mut inputs = blueprint.inputs.iter().zip(&item.inputs);
            if let Some(((good, _), word)) =
                inputs.find(|((good, _), _)| self.makers_of(*good).next().is_none())
            {
                let problem = format!("no business produces `{}`", self.good_names.name(*good));
                return Err(file.error(word, "inputs", problem));
            }
        }
        for ((id, good), Listed { file, item }) in self.goods.iter().zip(goods) {
            let is_input = || {
                self.blueprints
                    .iter()
                    .any(|(_, it)| it.inputs.iter().any(|(input, _)| *input == id))
            };
            if self.makers_of(id).next().is_none() {
                return Err(file.error(&item.id, "id", "no business produces it"));
            }
            if !(good.is_wanted() || good.exported || id == self.tuition || is_input()) {
                let problem =
                    "nobody buys it: give it a `need` or `treat`, export it, or make it an input";
                return Err(file.error(&item.id, "id", problem));
            }
        }
        Ok(())
    }
}
