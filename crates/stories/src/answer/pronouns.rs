//! Saying "she" where a sentence goes on about the person that the last one was about.

use kinstead_sim::{PersonId, World};

use crate::{Link, Phrase, Prose, capitalised};

pub(super) fn use_for_repeats(world: &World, Prose(mut phrases): Prose) -> Prose {
    // Whoever the last sentence to begin with a name began with, until another of their sex is named.
    let mut subject = None::<PersonId>;
    let sex = |it: PersonId| world.people()[it].sex;
    for at in 0..phrases.len() {
        let Some(person) = phrases[at].link.and_then(Link::person) else { continue };
        let lead_in = at.checked_sub(1).map_or(". ", |it| &phrases[it].text);
        let rest = phrases.get(at + 1).map_or("", |it| &it.text);
        let begins = lead_in.ends_with(". ") || lead_in.ends_with(".) ");
        let is_dated = lead_in.strip_suffix(", ").is_some_and(|it| {
            it.ends_with(|it: char| it.is_ascii_digit()) || it.ends_with(" before")
        });
        let leads = begins || is_dated || lead_in.ends_with(", when ");
        let stands_alone = !rest.starts_with(" and ") && !rest.starts_with(',');
        if leads && stands_alone && subject == Some(person) {
            let (they, their) = sex(person).choose(("she", "her"), ("he", "his"));
            let word = if rest.starts_with("'s") { their } else { they };
            if word == their {
                phrases[at + 1].text.drain(..2);
            }
            let text = if begins { capitalised(word) } else { word.into() };
            phrases[at] = Phrase { text, link: None };
        } else if leads {
            subject = Some(person).filter(|_| stands_alone);
        } else if subject.is_some_and(|it| it != person && sex(it) == sex(person)) {
            subject = None;
        }
    }
    Prose::default().then(Prose(phrases))
}
