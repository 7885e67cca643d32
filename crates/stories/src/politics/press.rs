//! What the paper has printed of a mayor's doings, which is all that its readers know of them.

use kinstead_sim::World;
use kinstead_sim::politics::Politician;

use crate::{Prose, Sentence, capitalised, counted, entry_text};

/// A sentence for each story of a year, and another for its first case.
pub(crate) fn town_hall_column(world: &World, year: i32) -> Vec<Vec<Sentence>> {
    let stories = world
        .politics()
        .press
        .iter()
        .filter(|it| it.opinion.since.date().year == year && world.is_printed(it));
    let told = stories.filter_map(|story| {
        let (opinion, people) = (story.opinion, story.people as usize);
        let matter = world.content().politics.matter(opinion.matter)?;
        let whose = match opinion.of {
            Politician::Player => Prose::new("your"),
            Politician::Resident(mayor) => Prose::default().person(world, mayor).text("'s"),
        };
        let month = opinion.since.date().month_name();
        let toll = format!(
            "In {month}, {} {}, by ",
            counted(people, "person", "people"),
            agreeing(&matter.label, people)
        );
        let lead = Prose::new(capitalised(&toll)).then(whose).text(" doing.");
        Some(
            [lead, entry_text(world, opinion.entry, None)]
                .map(|it| it.citing([opinion.entry]))
                .to_vec(),
        )
    });
    told.collect()
}

/// A matter's label is worded for several people.
pub(crate) fn agreeing(label: &str, people: usize) -> String {
    if people == 1 { label.replace("were ", "was ") } else { label.into() }
}
