//! Who has come to town and who has left it, and why.

use std::collections::BTreeMap;

use kinstead_sim::{Entry, Key, Origin, PersonId, Seq, Span, Template, TemplatePiece, World};

use crate::capitalised;

/// The comings and goings of this year and last.
#[derive(Clone, Debug)]
pub struct MigrationReport {
    /// Each list has its commonest reason first.
    pub came: Vec<Movers>,
    pub left: Vec<Movers>,
    /// How many households looked and stayed away, by what most put them off.
    pub stayed_away: Vec<(String, u32)>,
}

/// Those who moved for one reason above all.
#[derive(Clone, Debug)]
pub struct Movers {
    pub reason: String,
    pub people: usize,
    /// The head of each party, and the entry of their move. The latest is first.
    pub parties: Vec<(PersonId, Seq)>,
}

impl MigrationReport {
    pub fn of(world: &World) -> Self {
        let kinds = &world.content().kinds;
        let since = world.now() - world.now().within(Span::YEAR) - Span::YEAR;
        let since = world.log().first_from(since).max(world.play_began());
        let [came, left] = [kinds.arrived, kinds.left_town].map(|kind| {
            let mut by_reason = BTreeMap::<String, Movers>::new();
            for (seq, entry) in world.log().since(since).rev().filter(|(_, it)| it.kind == kind) {
                let reason = main_reason(world, entry);
                let movers = by_reason.entry(reason.clone()).or_insert(Movers {
                    reason,
                    people: 0,
                    parties: Vec::new(),
                });
                movers.people += entry.people.len();
                movers.parties.extend(entry.subject().map(|it| (it, seq)));
            }
            let mut all = Vec::from_iter(by_reason.into_values());
            all.sort_by_key(|it| std::cmp::Reverse(it.people));
            all
        });
        let refusals = world.reputation().refusals().into_iter();
        let mut stayed_away = Vec::from_iter(refusals.map(|(key, count)| {
            (in_general(world, key).unwrap_or("Too little drew them".into()), count)
        }));
        stayed_away.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        Self { came, left, stayed_away }
    }
}

/// What weighed most in the choice behind a move. Not every move was chosen.
fn main_reason(world: &World, moved: &Entry) -> String {
    let causes = || moved.causes.iter().map(|it| &world.log()[*it]);
    if let Some(choice) = causes().find_map(Entry::deliberation) {
        let reasons = choice.reasons.iter().filter(|it| it.points > 0);
        let reason = reasons.max_by_key(|it| (it.is_decisive, it.points));
        return reason
            .and_then(|it| in_general(world, it.consideration))
            .unwrap_or("For no great reason".into());
    }
    let is_a_child = |it: &PersonId| !world.people()[*it].is_adult(moved.minute);
    if moved.people.iter().all(is_a_child) {
        "To live with a guardian"
    } else if causes().any(|it| it.origin == Origin::Player) {
        "By your doing"
    } else if causes().any(|it| it.kind == world.content().kinds.came_as_owner) {
        "To run a business"
    } else {
        "With no choice on record"
    }
    .into()
}

/// A consideration's words, as they would be said of several people.
fn in_general(world: &World, consideration: Key) -> Option<String> {
    let Template(pieces) = &world.content().minds.consideration(consideration)?.text;
    let words = pieces.iter().map(|piece| match piece {
        TemplatePiece::Text(text) => text.as_str(),
        TemplatePiece::BySex(_, hers, his) => match (hers.as_str(), his.as_str()) {
            ("she", _) => "they",
            (_, "his") => "their",
            _ => "them",
        },
        _ => "someone",
    });
    Some(capitalised(&String::from_iter(words).replace("they was", "they were")))
}
