//! The parts of a biography's sentences that sum up several entries, or look back from one.

use kinstead_sim::{
    About, Entry, JobId, PersonId, Place, Seq, Span, Template, TemplatePiece, Topic, Union, World,
};

use crate::news::topic;
use crate::particulars::{Record, is_a_post_taken};
use crate::templates::TemplateContext;
use crate::{Prose, counted, timing, with_article};

/// A shorter time out of work goes unremarked.
const LONG_IDLE: Span = Span(18 * Span::MONTH.0);

/// "seven jobs", with "mostly as a clerk" if most were in one line of work, and the other lines if they are few.
pub(super) fn jobs(world: &World, entries: &[Seq]) -> Prose {
    const MOST_NAMED: usize = 2;
    let mut lines = Vec::from_iter(entries.iter().filter_map(|it| line_of_work(world, *it)));
    let title = |line: &JobId| {
        let post = entries.iter().find(|it| line_of_work(world, **it) == Some(*line));
        trade(world, *line, *post.unwrap_or(&entries[0]))
    };
    let told = Prose::new(counted(entries.len(), "job", "jobs"));
    let is_usual = |line: &&JobId| {
        let alike = lines.iter().filter(|it| it == line).count();
        alike > 2 && 2 * alike > entries.len()
    };
    let Some(&usual) = lines.iter().find(is_usual) else { return told };
    lines.retain(|it| *it != usual);
    lines.sort_unstable();
    lines.dedup();
    match lines.len() {
        0 => told.text(" as ").then(title(&usual)),
        1..=MOST_NAMED => {
            let others = Prose::list(lines.iter().map(title));
            told.text(", mostly as ").then(title(&usual)).text(" but also as ").then(others)
        }
        _ => told.text(", mostly as ").then(title(&usual)),
    }
}

/// "three years", if an entry's subject had then been out of work for long.
pub(super) fn idleness(world: &World, seq: Seq) -> Option<Prose> {
    let since = &world.log()[Record::of(world, seq).out_of_work_since()?];
    let span = world.log()[seq].minute - since.minute;
    // One who came as a child, or went on from school to college, was not looking all that time.
    let is_a_start =
        [world.content().kinds.arrived, world.content().kinds.came_of_age].contains(&since.kind);
    (span >= LONG_IDLE && !is_a_start).then(|| Prose::new(timing::describe_span_rounded_down(span)))
}

/// "a baker", if an entry is the opening of a business whose founder had worked, but never at that, nor studied.
pub(super) fn new_work(world: &World, seq: Seq) -> Option<Prose> {
    let (job, courses) = untried_work(world, seq)?;
    courses.is_empty().then(|| trade(world, job, seq))
}

/// "medicine", if instead the founder had studied for that work.
pub(super) fn unused_studies(world: &World, seq: Seq) -> Option<Prose> {
    let (job, courses) = untried_work(world, seq)?;
    let mut courses = courses.into_iter().filter_map(|it| match it {
        About::Course(course) => Some(&world.content().careers.courses[course]),
        _ => None,
    });
    let course = courses.rfind(|it| it.opens.contains(&job))?;
    Some(Prose::new(TemplateContext::of(world, &world.log()[seq]).reword_for_year(&course.title)))
}

/// The work of a new business, if its founder had only done other work, and the courses that they had taken.
fn untried_work(world: &World, seq: Seq) -> Option<(JobId, Vec<About>)> {
    let (log, content) = (world.log(), world.content());
    let Some(Place::Business(business)) = log[seq].place else { return None };
    let trade = &content.businesses.blueprints[world.businesses()[business].blueprint];
    let &(job, _) = trade.positions(1).first()?;
    let own = log.of(log[seq].subject()?).iter().take_while(|it| **it < seq);
    let past = own.filter(|it| log[**it].subject() == log[seq].subject());
    let courses =
        past.clone().filter_map(|it| log[*it].about).filter(|it| matches!(it, About::Course(_)));
    let posts = past.filter(|it| is_a_post_taken(world, **it));
    let lines = Vec::from_iter(posts.filter_map(|it| line_of_work(world, *it)));
    (!lines.is_empty() && !lines.contains(&job)).then(|| (job, courses.collect()))
}

/// "a head baker", if an entry is a return to that line of work from another.
pub(super) fn old_trade(world: &World, seq: Seq) -> Option<Prose> {
    let line = line_of_work(world, seq)?;
    let earlier = Record::of(world, seq).own_earlier().map(|(it, _)| it);
    let mut lines =
        earlier.filter(|it| is_a_post_taken(world, *it)).map(|it| line_of_work(world, it));
    lines.next().filter(|it| *it != Some(line))?;
    lines.find(|it| *it == Some(line))?;
    TemplateContext::of(world, &world.log()[seq]).fill([&Template(vec![TemplatePiece::Job])])
}

/// "unhurt", if an entry did nothing to its subject's health.
pub(super) fn unhurt(world: &World, seq: Seq) -> Option<Prose> {
    let log = world.log();
    let mut later = log.of(log[seq].subject()?).iter().skip_while(|it| **it <= seq);
    let is_harm = |it: &Entry| {
        it.follows_from(seq) && matches!(topic(world, it), Topic::Health | Topic::Death)
    };
    (!later.any(|it| is_harm(&log[*it]))).then(|| Prose::new("unhurt"))
}

/// "a baker". If an entry's rank went by another name in its time, so did the trade.
fn trade(world: &World, job: JobId, seq: Seq) -> Prose {
    let careers = &world.content().careers;
    let title = match world.log()[seq].about {
        Some(About::Rank(rank)) => Some(&careers.ranks[rank].title),
        _ => None,
    };
    let context = TemplateContext::of(world, &world.log()[seq]);
    let title = title.filter(|it| context.reword_for_year(it) != ***it);
    Prose::new(with_article(&context.reword_for_year(title.unwrap_or(&careers.jobs[job].title))))
}

fn line_of_work(world: &World, seq: Seq) -> Option<JobId> {
    let Some(About::Rank(rank)) = world.log()[seq].about else { return None };
    Some(world.content().careers.ranks[rank].job)
}

/// The time since the end of an earlier union of an entry's two people, if they had one that `counts`.
pub(super) fn time_apart(
    world: &World,
    entry: &Entry,
    counts: fn(&Union) -> bool,
) -> Option<Prose> {
    let &[subject, other] = &entry.people[..] else { return None };
    let unions =
        world.people().unions_of(subject).filter(|it| it.other(subject) == other && counts(it));
    let end = unions.filter_map(|it| Some(it.ended?.0)).rfind(|end| *end < entry.minute)?;
    Some(Prose::new(timing::describe_span(entry.minute - end)))
}

/// "Ana (1984) and the twins Rui and Bia (1987)", for the births of someone's children.
pub(super) fn dated_names(world: &World, person: PersonId, entries: &[Seq]) -> Prose {
    let people = world.people();
    let entries = Vec::from_iter(entries.iter().map(|seq| &world.log()[*seq]));
    let other = |entry: &&Entry| entry.people.iter().copied().find(|it| *it != person);
    let together = entries.chunk_by(|a, b| a.minute == b.minute).filter_map(|alike| {
        let named = Vec::from_iter(alike.iter().filter_map(other));
        let (minute, child) = (alike[0].minute, &people[*named.first()?]);
        let are_parted = child.mother.zip(child.father).is_some_and(|(mother, father)| {
            let mut unions = people.unions_of(mother);
            let union = unions.rfind(|it| it.other(mother) == father && it.began < minute);
            union.is_some_and(|it| it.ended.is_some_and(|(end, _)| end < minute))
        });
        let note = match child.parents().any(|it| people[it].died.is_some_and(|it| it < minute)) {
            true => ", after the father's death",
            false if are_parted => ", after they had parted",
            false if named.len() == 1 && child.died.is_some_and(|it| !child.is_adult(it)) => {
                ", who died young"
            }
            false => "",
        };
        let names = Prose::list(named.iter().map(|it| Prose::default().given_name(world, *it)));
        let opening = Prose::new(if named.len() > 1 { "the twins " } else { "" });
        Some(opening.then(names).text(format!(" ({}{note})", minute.date().year)))
    });
    Prose::list(Vec::from_iter(together))
}
