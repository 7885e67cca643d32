//! The papers, against the census.

use kinstead_sim::{MonthlyChanges, World};
use kinstead_stories::{FoundStories, Newspaper, Sentence};

use super::numbers::count_of;
use super::{Misprints, names};
use crate::play::STORY_CONTENT;

pub(super) fn check(world: &World, misprints: &mut Misprints) {
    let stories = FoundStories::find(world, &STORY_CONTENT);
    let papers = Vec::from_iter(
        Newspaper::years(world).map(|it| Newspaper::of(world, &STORY_CONTENT, &stories, it)),
    );
    for paper in &papers {
        misprints.reading = format!("the paper of {}", paper.year);
        let articles = paper.headlines.iter().map(|it| &it.sentences).chain(&paper.obituaries);
        for sentences in articles {
            names::check(world, None, sentences.iter().map(|it: &Sentence| &it.prose), misprints);
        }
        let notices = [
            (paper.births.len(), ["birth", "births"]),
            (paper.weddings.len(), ["wedding", "weddings"]),
            (paper.obituaries.iter().filter(|it| !it.is_empty()).count(), ["death", "deaths"]),
        ];
        let agree =
            notices.iter().all(|(len, nouns)| count_of(&paper.figures, nouns) == Some(*len));
        misprints.require(agree, "figures that differ from the notices", &paper.figures);
    }

    // The census and the paper split the last minute of a year differently, so only totals agree.
    misprints.reading = "all the papers".into();
    let months = Vec::from_iter(world.monthly_counts().iter().map(|it| it.changes));
    let this_month = world.count_now().changes;
    let counted =
        |of: fn(&MonthlyChanges) -> u32| months.iter().chain([&this_month]).map(of).sum::<u32>();
    for (nouns, census) in [
        (["birth", "births"], counted(|it| it.births)),
        (["wedding", "weddings"], counted(|it| it.marriages)),
        (["death", "deaths"], counted(|it| it.deaths)),
        (["newcomer", "newcomers"], counted(|it| it.arrivals)),
        (["departure", "departures"], counted(|it| it.departures)),
    ] {
        let printed: usize = papers.iter().filter_map(|it| count_of(&it.figures, &nouns)).sum();
        let both = format!("{printed}, and the census has {census}");
        misprints.require(
            printed == census as usize,
            &format!("a wrong count of {}", nouns[1]),
            &both,
        );
    }
}
