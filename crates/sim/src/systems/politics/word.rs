//! How people come to know what a mayor has done: by living it, by being told, and from the paper.

use std::ops::Range;

use kinstead_foundation::{Minute, PersonId, Seq, Span};
use kinstead_politics::{Opinion, PrintedStory, Source};
use kinstead_state::{Attribution, State};

use crate::town::{Town, system};

system!(Word changes politics, opinions);

/// Gives an opinion to everyone whom a mayor's act has reached since the last time, and returns the entries that it read.
pub(crate) fn take_in(town: &mut Town<Word>) -> Range<Seq> {
    let fresh = town.politics().unread.unwrap_or(town.play_began())..town.log().next_seq();
    for entry in (fresh.start.0..fresh.end.0).map(Seq) {
        let Some(Attribution { matter, of, people, .. }) = town.attribute(entry) else { continue };
        let since = town.log()[entry].minute;
        let opinion = Opinion { matter: matter.key, of, entry, since, source: Source::Lived };
        if matter.printed_from.is_some() {
            report(town, Opinion { source: Source::Read, ..opinion }, people.len().max(1) as u32);
        }
        people.into_iter().for_each(|person| hold(town, person, opinion));
    }
    town.edit().politics.unread = Some(fresh.end);
    fresh
}

/// Those who have lately lived something have told whoever is close to them, if the two have met since. Nobody passes on hearsay.
pub(crate) fn pass_on(town: &mut Town<Word>) {
    let politics = &town.content.politics;
    let mut told = Vec::new();
    for (teller, opinion) in town.opinions().all() {
        let is_worth_telling = opinion.source == Source::Lived
            && town.now() - opinion.since <= politics.rules.word.told_for_days.span()
            && politics.matter(opinion.matter).is_some_and(|it| it.is_told);
        if is_worth_telling {
            let hearsay = Opinion { source: Source::Told, ..*opinion };
            told.extend(confidants(town, teller, opinion.since).map(|it| (it, hearsay)));
        }
    }
    told.sort_by_key(|(_, it)| it.entry);
    told.into_iter().for_each(|(person, opinion)| hold(town, person, opinion));
    forget(town);
}

/// Those under the same roof, and the kin and friends whom someone has met on a later day than a minute's.
fn confidants(state: &State, teller: PersonId, since: Minute) -> impl Iterator<Item = PersonId> {
    let least_warmth = state.content().politics.rules.word.close_from_warmth.0;
    let met = state.feelings(teller).filter(move |(other, feeling)| {
        i64::from(feeling.last_met) > since.count(Span::DAY)
            && (feeling.warmth >= least_warmth || state.people().are_close_family(teller, *other))
    });
    met.map(|(other, _)| other).chain(state.households().members_with(teller).iter().copied())
}

fn hold(town: &mut Town<Word>, person: PersonId, opinion: Opinion) {
    if town.households().is_resident(person) && town.opinions().is_news(person, &opinion) {
        let (politics, now) = (&town.content.politics, town.now());
        town.edit().opinions.add(person, opinion, |it| {
            let weight = politics
                .matter(it.matter)
                .map_or(0.0, |matter| matter.weight_after(now - it.since));
            if it.source == Source::Lived { 3.0 * weight } else { weight }
        });
    }
}

/// The paper runs one story a month for each matter and each politician.
fn report(town: &mut Town<Word>, opinion: Opinion, people: u32) {
    let month = |it: &Opinion| it.since.count(Span::MONTH);
    let press = &mut town.edit().politics.press;
    let mut stories = press.iter_mut().rev().take_while(|it| month(&it.opinion) == month(&opinion));
    match stories.find(|it| (it.opinion.matter, it.opinion.of) == (opinion.matter, opinion.of)) {
        Some(story) => story.people += people,
        None => press.push(PrintedStory { opinion, people }),
    }
}

fn forget(town: &mut Town<Word>) {
    let (least, this_month) =
        (town.content.politics.rules.word.forgotten_below.0, town.now().count(Span::MONTH));
    let is_kept = |it: &&PrintedStory| {
        town.is_printed(it) || it.opinion.since.count(Span::MONTH) == this_month
    };
    let press = Vec::from_iter(town.politics().press.iter().filter(is_kept).copied());
    let mut opinions = town.opinions().clone();
    opinions
        .retain(|person, it| town.households().is_resident(person) && town.weight_of(it) >= least);
    let edit = town.edit();
    edit.politics.press = press;
    **edit.opinions = opinions;
}
