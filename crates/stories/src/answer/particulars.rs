//! What the log and the family graph add to an entry's own words.

use kinstead_sim::{About, Effect, Entry, Seq, World};

use crate::explanation::Choice;
use crate::{Prose, counted, likeness_label, temperament, timing, with_article};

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

/// "both calm and outgoing", or "much alike in temper and daring", if that describes an entry's two people.
pub(super) fn shared_traits(world: &World, entry: &Entry) -> Option<String> {
    let &[subject, other, ..] = &entry.people[..] else { return None };
    let mut shared = temperament(world, subject);
    // Two hot tempers or two shy people are alike, but that is not what brings them together.
    shared.retain(|it| {
        !["hot-tempered", "shy"].contains(it) && temperament(world, other).contains(it)
    });
    match likeness_label(world, [subject, other]) {
        Some("alike") if shared.is_empty() => {
            let [a, b] = [subject, other].map(|it| world.people()[it].traits);
            let mut gaps = [
                (a.sociability.abs_diff(b.sociability), "their taste for company"),
                (a.ambition.abs_diff(b.ambition), "ambition"),
                (a.temper.abs_diff(b.temper), "temper"),
                (a.daring.abs_diff(b.daring), "daring"),
            ];
            gaps.sort_unstable();
            Some(format!("much alike in {} and in {}", gaps[0].1, gaps[1].1))
        }
        Some("alike") | None if !shared.is_empty() => {
            Some(format!("both {}", Prose::list(shared.into_iter().map(Prose::new))))
        }
        _ => None,
    }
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
    let Some(About::Rank(rank)) = taken.about.filter(|_| taken.place == log[seq].place) else {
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
