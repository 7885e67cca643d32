//! What a player can set a family to do, from `data/challenges/`.

use kinstead_careers::CareerContent;
use kinstead_foundation::data::{Count, DataError, DataFiles, Dollars, Listed, Names, Word};
use kinstead_foundation::{Cents, JobId, Key, KindId, Span};
use serde::Deserialize;

#[derive(Clone, Debug)]
pub struct Challenge {
    pub id: String,
    pub key: Key,
    pub title: String,
    pub briefing: String,
    pub won: String,
    pub lost: String,
    pub time_allowed: Span,
    pub target: Target,
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    /// So many generations running must each achieve something.
    Generations(usize, Feat),
    /// A household of the line must have so much more than the founder's had at the start.
    Savings(Cents),
    /// So many descendants must live in town at once.
    Descendants(usize),
    /// From a household that is worth no more than the first sum, a grandchild's or a later one's must come to be worth the second.
    Riches([Cents; 2]),
}

#[derive(Clone, Copy, Debug)]
pub enum Feat {
    Job(JobId),
    /// Owning the same business as the others.
    Business,
    Marriage(Span),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawChallenge {
    id: Word,
    title: String,
    briefing: String,
    won: String,
    lost: String,
    years: Count<1, 1000>,
    generations: Option<Count<1, 20>>,
    works_as: Option<Word>,
    #[serde(default)]
    owns_a_business: bool,
    years_married: Option<Count<0, 80>>,
    saves: Option<Dollars>,
    rises: Option<[Dollars; 2]>,
    descendants: Option<Count<1, 1000>>,
}

impl Challenge {
    pub(crate) fn load(files: &DataFiles, careers: &CareerContent) -> Result<Vec<Self>, DataError> {
        let listed = files.list::<RawChallenge>("challenges")?;
        let (names, listed) = Names::<KindId>::index("challenge", listed, |it| &it.id, &[])?;
        let compile = |((_, id), Listed { file, item }): ((_, &str), Listed<RawChallenge>)| {
            let job =
                item.works_as.as_ref().map(|it| careers.job_names.resolve(file, it, "works_as"));
            let generations = item.generations.map_or(1, |it| it.0);
            let feats = [
                job.transpose()?.map(Feat::Job),
                item.owns_a_business.then_some(Feat::Business),
                item.years_married.map(|it| Feat::Marriage(Span::YEAR * it.0 as i64)),
            ];
            let targets =
                feats.into_iter().flatten().map(|it| Target::Generations(generations, it));
            let targets = targets
                .chain(item.saves.map(|it| Target::Savings(it.0)))
                .chain(item.rises.map(|sums| Target::Riches(sums.map(|it| it.0))))
                .chain(item.descendants.map(|it| Target::Descendants(it.0)));
            let [target] = Vec::from_iter(targets)[..] else {
                let problem = "a challenge needs just one of `works_as`, `owns_a_business`, \
                    `years_married`, `saves`, `rises` and `descendants`";
                return Err(file.error(&item.id, "id", problem));
            };
            Ok(Self {
                id: id.into(),
                key: Key::of(id),
                title: item.title,
                briefing: item.briefing,
                won: item.won,
                lost: item.lost,
                time_allowed: Span::YEAR * item.years.0 as i64,
                target,
            })
        };
        names.iter().zip(listed).map(compile).collect()
    }
}
