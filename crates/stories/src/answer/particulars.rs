//! What the log and the family graph add to an entry's own words.

use kinstead_sim::{About, Effect, Entry, PersonId, Place, Seq, World};

use crate::explanation::Choice;
use crate::{Prose, counted, temperament, timing, with_article};

/// The likeness from which two people are told as alike, and that below which they are as very different.
const ALIKE: f32 = 82.0;
const UNALIKE: f32 = 77.0;

/// What an entry's second person was to its subject: foster kin, a sweetheart, or else a friend.
pub(super) fn tie_in(world: &World, entry: &Entry) -> Option<String> {
    let (people, &[subject, other, ..]) = (world.people(), &entry.people[..]) else { return None };
    let is_sweetheart =
        people.unions_of(subject).any(|it| it.other(subject) == other && !it.is_parted());
    let is_fostered =
        people.guardians(subject).contains(&other) || people.wards(subject).contains(&other);
    let kin =
        people.kinship(subject, other).filter(|_| is_fostered).map(|it| it.term(people[other].sex));
    Some(kin.unwrap_or_else(|| if is_sweetheart { "sweetheart" } else { "friend" }.into()))
}

/// What an entry's second person is to its subject, if they are kin.
pub(super) fn kin_in(world: &World, entry: &Entry) -> Option<String> {
    let (people, &[subject, other, ..]) = (world.people(), &entry.people[..]) else { return None };
    Some(people.kinship(subject, other)?.term(people[other].sex))
}

/// "both calm and outgoing", or "much alike in temper and daring", if that describes an entry's two people.
pub(crate) fn shared_traits(world: &World, entry: &Entry) -> Option<String> {
    let &[subject, other, ..] = &entry.people[..] else { return None };
    let mut shared = temperament(world, subject);
    // Two hot tempers or two shy people are alike, but that is not what brings them together.
    shared.retain(|it| {
        !["hot-tempered", "shy"].contains(it) && temperament(world, other).contains(it)
    });
    match world.likeness([subject, other]) {
        ..UNALIKE => None,
        _ if !shared.is_empty() => {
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

pub(super) fn is_a_post_taken(world: &World, seq: Seq) -> bool {
    let (content, kind) = (world.content(), world.log()[seq].kind);
    [content.kinds.hired, content.kinds.promoted].contains(&kind)
        || content.events.kinds[kind].effects.iter().any(|it| matches!(it, Effect::ChangeJob))
}

/// "four years as a constable", of the post that an entry's subject had before it.
pub(super) fn experience(world: &World, seq: Seq) -> Option<String> {
    let log = world.log();
    let subject = log[seq].subject()?;
    let is_theirs = |it: &&Seq| **it < seq && log[**it].subject() == Some(subject);
    let taken =
        &log[*log.of(subject).iter().filter(is_theirs).rfind(|it| is_a_post_taken(world, **it))?];
    let Some(About::Rank(rank)) =
        taken.about.filter(|_| log[seq].place.is_none_or(|it| taken.place == Some(it)))
    else {
        return None;
    };
    let title = with_article(&world.content().careers.ranks[rank].title);
    Some(format!("{} as {title}", timing::describe_span(log[seq].minute - taken.minute)))
}

/// "three jobs", if an entry's subject had been refused so many since its earliest cause.
pub(super) fn jobs_refused(world: &World, seq: Seq) -> Option<String> {
    let log = world.log();
    let (subject, &since) = (log[seq].subject()?, log[seq].causes.first()?);
    let is_refused = |it: &&Seq| {
        matches!(log[**it].about, Some(About::Rank(_)))
            && Choice::of(world, **it).is_some_and(|it| it.is_refusal() && it.chooser() != subject)
    };
    let count =
        log.of(subject).iter().filter(|it| (since..seq).contains(it)).filter(is_refused).count();
    (count > 0).then(|| counted(count, "job", "jobs"))
}

/// How long a business had been in trouble, if an entry about it came of that.
pub(super) fn time_in_trouble(world: &World, seq: Seq) -> Option<String> {
    let (log, kinds) = (world.log(), &world.content().kinds);
    let Some(Place::Business(business)) = log[seq].place else { return None };
    let is_a_loss = |it: &&Seq| kinds.losses().contains(&log[**it].kind);
    log[seq].causes.iter().find(is_a_loss)?;
    let earlier = world.businesses()[business].entries.iter().rev().skip_while(|it| **it >= seq);
    let since_sound = earlier.take_while(|it| log[**it].kind != kinds.business_recovered);
    let first = since_sound.filter(is_a_loss).last()?;
    Some(timing::describe_span(log[seq].minute - log[*first].minute))
}

/// How long an entry's subject had been with their employer.
pub(super) fn length_of_service(world: &World, seq: Seq) -> Option<String> {
    let (log, subject) = (world.log(), world.log()[seq].subject()?);
    let earlier = log.of(subject).iter().rev().skip_while(|it| **it >= seq);
    let mut posts = earlier.filter(|it| is_a_post_taken(world, **it));
    let hired = posts.find(|it| log[**it].kind != world.content().kinds.promoted)?;
    Some(timing::describe_span(log[seq].minute - log[*hired].minute))
}
