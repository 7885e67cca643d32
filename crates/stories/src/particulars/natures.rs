//! How two people are alike by nature, or differ.

use kinstead_sim::{Entry, PersonId, World};

use crate::{Prose, temperament};

/// The likeness from which two people are told as alike.
const ALIKE: f32 = 82.0;
/// From this, a trait that they share is worth naming.
const SOMEWHAT_ALIKE: f32 = 80.5;
/// Below this they are told as very different.
const UNALIKE: f32 = 77.0;

/// "both calm and outgoing", or "much alike in temper and daring", if that describes an entry's two people.
pub(crate) fn shared_traits(world: &World, entry: &Entry) -> Option<String> {
    let &[subject, other, ..] = &entry.people[..] else { return None };
    let mut shared = temperament(world, subject);
    // Two hot tempers or two shy people are alike, but that is not what brings them together.
    shared.retain(|it| {
        !["hot-tempered", "shy"].contains(it) && temperament(world, other).contains(it)
    });
    match world.likeness([subject, other]) {
        SOMEWHAT_ALIKE.. if !shared.is_empty() => {
            Some(format!("both {}", Prose::list(shared.into_iter().map(Prose::new))))
        }
        ALIKE.. => {
            let [first, second, ..] = trait_gaps(world, [subject, other]);
            Some(format!("much alike in {} and in {}", first.name, second.name))
        }
        _ => None,
    }
}

/// "Ana was far more daring", if an entry's two people are very different.
pub(crate) fn contrast(world: &World, entry: &Entry) -> Option<String> {
    let &[subject, other, ..] = &entry.people[..] else { return None };
    let [.., widest] = trait_gaps(world, [subject, other]);
    let name = &world.people()[if widest.lead > 0 { subject } else { other }].name.given;
    (world.likeness([subject, other]) < UNALIKE).then(|| format!("{name} was far {}", widest.more))
}

struct TraitGap {
    /// How much more of it the first of two people has.
    lead: i16,
    name: &'static str,
    more: &'static str,
}

/// The narrowest first.
fn trait_gaps(world: &World, pair: [PersonId; 2]) -> [TraitGap; 4] {
    let [a, b] = pair.map(|it| world.people()[it].traits);
    let gaps = [
        (a.sociability, b.sociability, "their taste for company", "fonder of company"),
        (a.ambition, b.ambition, "ambition", "more ambitious"),
        (a.temper, b.temper, "temper", "quicker to anger"),
        (a.daring, b.daring, "daring", "more daring"),
    ];
    let mut gaps =
        gaps.map(|(a, b, name, more)| TraitGap { lead: i16::from(a) - i16::from(b), name, more });
    gaps.sort_by_key(|it| it.lead.abs());
    gaps
}
