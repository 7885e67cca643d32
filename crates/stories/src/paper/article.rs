//! Writing up one piece of news: what happened, what led to it, and what came of it.

use kinstead_sim::{Entry, PersonId, Seq, Template, World};

use super::content::{PaperContent, Report};
use crate::answer::choice_behind;
use crate::causes::known_causes;
use crate::explanation::Choice;
use crate::namesakes::disambiguate_names;
use crate::templates::{TemplateContext, word_entry};
use crate::{Prose, Sentence};

/// An article goes back no more than so many causes.
const MOST_BACKGROUND: usize = 2;

pub(super) struct Reporter<'a> {
    world: &'a World,
    content: &'a PaperContent,
    news: Seq,
    named: Vec<PersonId>,
    sentences: Vec<Sentence>,
}

impl<'a> Reporter<'a> {
    pub(super) fn new(world: &'a World, content: &'a PaperContent, news: Seq) -> Self {
        Self { world, content, news, named: Vec::new(), sentences: Vec::new() }
    }

    /// Opens with the first of some wordings that fits, or else with the entry's own words.
    pub(super) fn lead(mut self, wordings: &[Template]) -> Self {
        let worded = self.fill(wordings, &self.world.log()[self.news]);
        let lead = worded.unwrap_or_else(|| word_entry(self.world, self.news, None, &self.named));
        self.say(lead, vec![self.news]);
        self
    }

    pub(super) fn open_with(mut self, prose: Prose) -> Self {
        self.say(prose, vec![self.news]);
        self
    }

    /// Gives the reasons of whoever chose it, or else those of its causes that the paper has words for.
    pub(super) fn background(mut self) -> Self {
        let (world, log) = (self.world, self.world.log());
        let behind = log[self.news].subject().and_then(|it| choice_behind(world, self.news, it));
        if let Some((seq, grounds)) =
            behind.and_then(|it| Some((it, Choice::of(world, it)?.grounds(2, true)?)))
        {
            self.say(Prose::new("It came about because ").then(grounds).text("."), vec![seq]);
            return self;
        }
        let latest_cause =
            |it: &Seq| known_causes(world, *it).last().filter(|it| *it >= world.play_began());
        let mut told = Vec::new();
        for cause in
            std::iter::successors(latest_cause(&self.news), latest_cause).take(MOST_BACKGROUND)
        {
            // "The trouble dates from its opening" would read as if it had been its own rival.
            let opened = world.content().kinds.business_opened;
            if log[cause].kind == opened && log[cause].place == log[self.news].place {
                break;
            }
            let report =
                self.content.background.iter().position(|it| it.of.selects(world, &log[cause]));
            if let Some(report) = report.filter(|it| !told.contains(it)) {
                told.push(report);
                self.report(&self.content.background[report], vec![cause]);
            }
        }
        self
    }

    /// Sums up some results, a sentence for each kind, and ends the article.
    pub(super) fn aftermath(mut self, results: &[Seq]) -> Vec<Sentence> {
        for report in &self.content.aftermath {
            let is_of_it = |it: &Seq| report.of.selects(self.world, &self.world.log()[*it]);
            self.report(report, results.iter().copied().filter(is_of_it).collect());
        }
        disambiguate_names(self.world, None, self.sentences.iter_mut().map(|it| &mut it.prose));
        self.sentences
    }

    fn report(&mut self, report: &Report, mut entries: Vec<Seq>) {
        let is_new = |it: &Entry| it.subject().is_some_and(|it| !self.named.contains(&it));
        entries.sort_by_key(|it| !is_new(&self.world.log()[*it]));
        let Some(first) = entries.first().map(|it| &self.world.log()[*it]) else { return };
        let worded = match entries.len() {
            count @ 2.. if !report.many.is_empty() => {
                self.fill(&report.many, &first.clone().with_count(count))
            }
            _ => self.fill(&report.text, first),
        };
        if let Some(worded) = worded {
            self.say(worded, entries);
        }
    }

    fn fill(&self, wordings: &[Template], entry: &Entry) -> Option<Prose> {
        let date = entry.minute.date();
        let is_this_year = date.year == self.world.log()[self.news].minute.date().year;
        let year = if is_this_year { String::new() } else { format!(" {}", date.year) };
        let dates = [
            format!("{} {}{year}", date.day, date.month_name()),
            format!("{}{year}", date.month_name()),
        ]
        .map(Prose::new);
        TemplateContext {
            already_named: &self.named,
            own_values: &dates,
            ..TemplateContext::of(self.world, entry)
        }
        .fill(wordings)
    }

    fn say(&mut self, prose: Prose, entries: Vec<Seq>) {
        self.named.extend(prose.people());
        self.sentences.push(prose.capitalised().citing(entries));
    }
}
