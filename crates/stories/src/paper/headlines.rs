//! Choosing the paper's articles from a year's news.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::civic::Incident;
use kinstead_sim::{Entry, Newsworthiness, Seq, World};

use super::Article;
use super::article::Reporter;
use super::content::HeadlineRule;
use crate::StoryContent;
use crate::crises::{incident_of, victim_entries};
use crate::news::news_level;
use crate::templates::{TemplateContext, in_rotation};

const MOST_HEADLINES: usize = 4;

/// An entry that could make an article.
struct ArticleCandidate<'a> {
    seq: Seq,
    entry: &'a Entry,
    headline: &'a HeadlineRule,
    /// The year's notable entries that this one caused.
    results: &'a [Seq],
    /// The incident whose discovery this entry records.
    incident: Option<&'a Incident>,
}

/// Writes up the biggest of the `local` news, with at most one article for each kind and each
/// place.
pub(super) fn headlines(
    world: &World,
    story_content: &StoryContent,
    local: &[(Seq, &Entry)],
) -> Vec<Article> {
    let mut results = BTreeMap::<Seq, Vec<Seq>>::new();
    for (seq, entry) in
        local.iter().filter(|(_, entry)| news_level(world, entry) >= Newsworthiness::Notable)
    {
        for cause in &entry.causes {
            results.entry(*cause).or_default().push(*seq);
        }
    }
    let mut candidates = Vec::from_iter(local.iter().filter_map(|&(seq, entry)| {
        let headline = story_content.paper.headline_for(world, entry)?;
        let is_finding = entry.kind == world.content().kinds.incident_found;
        let incident = incident_of(world, entry).filter(|_| is_finding);
        Some(ArticleCandidate {
            seq,
            entry,
            headline,
            results: results.get(&seq).map_or(&[][..], Vec::as_slice),
            incident: incident.map(|id| world.civic().incident(id)),
        })
    }));
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.importance(world)));
    let mut kinds = BTreeSet::new();
    let mut places = BTreeSet::new();
    candidates.retain(|ArticleCandidate { entry, .. }| {
        !kinds.contains(&entry.kind)
            && entry.place.is_none_or(|it| places.insert(it))
            && kinds.insert(entry.kind)
    });

    // Something that one article has told of gets none of its own.
    let mut articles: Vec<Article> = Vec::new();
    for candidate in candidates {
        let is_told = articles
            .iter()
            .flat_map(|it| &it.sentences)
            .any(|it| it.cited_entries[0] == candidate.seq);
        if !is_told && articles.len() < MOST_HEADLINES {
            articles.extend(candidate.article(world, story_content));
        }
    }
    articles
}

impl ArticleCandidate<'_> {
    /// Scores the entry by its headline's weight and by how many people it affected.
    fn importance(&self, world: &World) -> u32 {
        let touched = self.entry.people.len()
            + self.incident.map_or(0, |it| it.reached as usize)
            + self.results.iter().map(|it| world.log()[*it].people.len()).sum::<usize>();
        (self.headline.weight * (2.0 + touched as f32).sqrt() * 10.0) as u32
    }

    /// Returns `None` if the entry lacks the details for every wording of its headline.
    fn article(&self, world: &World, story_content: &StoryContent) -> Option<Article> {
        let reporter = Reporter::new(world, &story_content.paper, self.seq);
        if let Some(incident) = self.incident {
            let texts = &story_content.threat_texts;
            let results = Vec::from_iter(
                victim_entries(world, incident)
                    .into_iter()
                    .chain(incident.ended.map(|it| it.entry)),
            );
            let reporter =
                reporter.open_with(texts.report(world, incident)).lead(&self.headline.lead);
            return Some(Article {
                headline: texts.headline(world, incident),
                sentences: reporter.aftermath(&results),
            });
        }
        let wordings =
            in_rotation(&self.headline.text, self.seq.0.into()).chain(&self.headline.otherwise);
        let headline = TemplateContext::of(world, self.entry).fill(wordings)?.capitalised();
        Some(Article {
            headline,
            sentences: reporter.lead(&self.headline.lead).background().aftermath(self.results),
        })
    }
}
