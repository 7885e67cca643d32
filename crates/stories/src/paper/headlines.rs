//! The articles that a year's news comes to.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::civic::Incident;
use kinstead_sim::{Entry, News, Seq, World};

use super::Article;
use super::newsroom::Headline;
use crate::crises::{befallen, incident_of};
use crate::news::news;
use crate::telling::{Teller, in_turn, recount};
use crate::{Lore, Prose, Sentence, counted};

const MOST_HEADLINES: usize = 4;

/// An entry that could make an article.
struct Lead<'a> {
    seq: Seq,
    entry: &'a Entry,
    headline: &'a Headline,
    /// The year's notable entries that it caused.
    results: &'a [Seq],
    /// The incident whose finding it records.
    incident: Option<&'a Incident>,
}

/// The biggest of the `local` news, with one item of a kind and one from a place.
pub(super) fn headlines(world: &World, lore: &Lore, local: &[(Seq, &Entry)]) -> Vec<Article> {
    let mut results = BTreeMap::<Seq, Vec<Seq>>::new();
    for (seq, entry) in local.iter().filter(|(_, entry)| news(world, entry) >= News::Notable) {
        entry.causes.iter().for_each(|cause| results.entry(*cause).or_default().push(*seq));
    }
    let mut leads = Vec::from_iter(local.iter().filter_map(|&(seq, entry)| {
        let headline = lore.newsroom.headline_for(world, entry)?;
        let is_finding = entry.kind == world.content().kinds.incident_found;
        let incident = incident_of(world, entry).filter(|_| is_finding);
        Some(Lead {
            seq,
            entry,
            headline,
            results: results.get(&seq).map_or(&[][..], Vec::as_slice),
            incident: incident.map(|id| world.civic().incident(id)),
        })
    }));
    leads.sort_by_cached_key(|lead| Reverse(lead.size(world)));
    let (mut kinds, mut places) = (BTreeSet::new(), BTreeSet::new());
    leads.retain(|Lead { entry, .. }| {
        !kinds.contains(&entry.kind)
            && entry.place.is_none_or(|it| places.insert(it))
            && kinds.insert(entry.kind)
    });

    // Something that one article has told of gets none of its own.
    let mut articles: Vec<Article> = Vec::new();
    for lead in leads {
        let is_told =
            articles.iter().flat_map(|it| &it.sentences).any(|it| it.cites[0] == lead.seq);
        if !is_told && articles.len() < MOST_HEADLINES {
            articles.extend(lead.article(world, lore));
        }
    }
    articles
}

impl Lead<'_> {
    /// It goes by its headline's weight, and by how many people it touched.
    fn size(&self, world: &World) -> u32 {
        let touched = self.entry.people.len()
            + self.incident.map_or(0, |it| it.reached as usize)
            + self.results.iter().map(|it| world.log()[*it].people.len()).sum::<usize>();
        (self.headline.weight * (2.0 + touched as f32).sqrt() * 10.0) as u32
    }

    /// None if the entry lacks the details for every wording of its headline.
    fn article(&self, world: &World, lore: &Lore) -> Option<Article> {
        if let Some(incident) = self.incident {
            let told = [self.seq].into_iter().chain(befallen(world, incident).into_iter().take(2));
            let sentences = recount(world, told.chain(incident.ended.map(|it| it.entry)));
            return Some(Article { headline: lore.desk.headline(world, incident), sentences });
        }
        let wordings =
            in_turn(&self.headline.text, self.seq.0.into()).chain(&self.headline.otherwise);
        let headline = Teller::of(world, self.entry).fill(wordings)?.capitalised();
        Some(Article { headline, sentences: report(world, self.seq, self.results) })
    }
}

/// What chiefly led to an entry, the entry, and what came of it at once.
fn report(world: &World, seq: Seq, results: &[Seq]) -> Vec<Sentence> {
    const TOLD: usize = 2;
    let log = world.log();
    let is_news = |cause: &&Seq| {
        **cause >= world.play_began()
            && !world.civic().is_hidden(**cause)
            && news(world, &log[**cause]) > News::Backstage
    };
    let cause = log[seq].causes.iter().rfind(is_news);
    let (told, others) = results.split_at(results.len().min(TOLD));
    let mut sentences = recount(world, cause.into_iter().chain([&seq]).chain(told).copied());
    let others: Vec<Seq> =
        others.iter().copied().filter(|it| log[*it].subject().is_some()).collect();
    let people: BTreeSet<_> = others.iter().flat_map(|it| &log[*it].people).collect();
    if !people.is_empty() {
        let more = counted(people.len(), "other person", "other people");
        sentences.push(Prose::new(format!("It also changed things for {more}.")).citing(others));
    }
    sentences
}
