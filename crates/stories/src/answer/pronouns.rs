//! Saying "she" where a sentence goes on about the person that the last one was about.

use kinstead_sim::{PersonId, World};

use crate::{Link, Phrase, Prose, capitalised};

/// What may come before a pronoun, other than the end of a sentence.
const LEAD_INS: [&str; 2] = [", when ", " before, "];

pub(super) fn use_for_repeats(world: &World, Prose(mut phrases): Prose) -> Prose {
    // The people of the last sentence that named any, and of this one so far.
    let (mut before, mut named) = (Vec::<PersonId>::new(), Vec::new());
    let sex = |it: &PersonId| world.people()[*it].sex;
    for at in 0..phrases.len() {
        let Some(person) = phrases[at].link.and_then(Link::person) else {
            if phrases[at].link.is_none() && phrases[at].text.contains(". ") && !named.is_empty() {
                before = std::mem::take(&mut named);
            }
            continue;
        };
        let lead_in = at.checked_sub(1).map_or("", |it| &phrases[it].text);
        let rest = phrases.get(at + 1).map_or("", |it| &it.text);
        let begins = lead_in.ends_with(". ") || lead_in.ends_with(".) ");
        let context = if named.is_empty() { &before } else { &named };
        let is_plain_who = context.first() == Some(&person)
            && context.iter().all(|it| *it == person || sex(it) != sex(&person));
        let is_dated = lead_in.ends_with(", ")
            && lead_in[..lead_in.len() - 2].ends_with(|it: char| it.is_ascii_digit());
        let stands_alone = !rest.starts_with(" and ") && !rest.starts_with(',');
        if (begins || is_dated || LEAD_INS.iter().any(|it| lead_in.ends_with(it)))
            && is_plain_who
            && stands_alone
        {
            let (they, their) = sex(&person).choose(("she", "her"), ("he", "his"));
            let word = if rest.starts_with("'s") { their } else { they };
            if word == their {
                phrases[at + 1].text.drain(..2);
            }
            phrases[at] =
                Phrase { text: if begins { capitalised(word) } else { word.into() }, link: None };
        }
        named.push(person);
    }
    Prose::default().then(Prose(phrases))
}
