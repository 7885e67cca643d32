//! What keeps someone from work, or from the next rank.

use std::cmp::Reverse;

use kinstead_sim::{PersonId, SkillLevel, Span, World};

use crate::odds::describe_fact;
use crate::{capitalised, counted, with_article};

/// How many of the jobs that are closed to someone are told one by one.
const CLOSED_JOBS_TOLD: usize = 2;

/// Returns a sentence for each reason that someone has no job. It is empty unless they are a
/// resident who is out of work and free to take some.
pub fn unemployment_reasons(world: &World, person: PersonId) -> Vec<String> {
    if !world.households().is_resident(person)
        || !world.is_in_labour_force(person)
        || world.workforce().post(person).is_some()
    {
        return Vec::new();
    }
    let careers = &world.content().careers;
    let name = &world.people()[person].name.given;
    let mut prospects = world.prospects(person);
    let vacancies = |count| counted(count, "vacancy", "vacancies");

    let mut reasons = vec![match (world.job_search_rate(person), prospects.open) {
        (Err(bar), _) => {
            format!(
                "{name} is not looking, for {}.",
                describe_fact(world, bar.fact, bar.value, false)
            )
        }
        (Ok(_), 0) if world.workforce().vacancies() == 0 => "No business in town is hiring.".into(),
        (Ok(_), 0) => format!("None of the town's vacancies is open to {name}."),
        (Ok(0.0), _) => format!("{name} is hearing of no work just now."),
        (Ok(_), _) => {
            format!("There are vacancies that {name} could fill, but none has yet come to a job.")
        }
    }];
    if prospects.out_of_reach > 0 {
        reasons.push(format!(
            "It is too far from home, or there is no road, to {}.",
            vacancies(prospects.out_of_reach)
        ));
    }
    if !world.can_commute_out(person) {
        reasons.push("No road leads from home to work out of town.".into());
    }
    prospects.closed.sort_by_key(|(_, count, _)| Reverse(*count));
    for (job, count, need) in prospects.closed.into_iter().take(CLOSED_JOBS_TOLD) {
        let course = careers.shortest_course_into(job, &world.careers().of(person).abilities);
        reasons.push(format!(
            "{} for {}: it needs {}.{}",
            capitalised(&vacancies(count)),
            with_article(&careers.jobs[job].title),
            shortfall(world, person, need),
            course.map_or(String::new(), |it| format!(
                " Studying {} would open it.",
                careers.courses[it].title
            )),
        ));
    }
    reasons
}

/// Returns a sentence for each thing that stands between a worker and the next rank.
pub fn promotion_obstacles(world: &World, person: PersonId) -> Vec<String> {
    let Some(next) = world.next_rank(person) else { return Vec::new() };
    let lacking =
        next.lacking.iter().map(|need| format!("It needs {}.", shortfall(world, person, *need)));
    let mut reasons: Vec<String> = lacking.collect();
    reasons.extend(match (world.workforce().employer(person), next.places) {
        _ if next.has_vacancy => None,
        (None, _) => Some("There is no promotion out of town, only a better job.".into()),
        (Some(_), 0) => Some("The business is too small to have anyone at that rank.".into()),
        (Some(_), 1) => Some("The only place at that rank is taken.".into()),
        (Some(_), 2) => Some("Both places at that rank and above are taken.".into()),
        (Some(_), places) => Some(format!(
            "All {} at that rank and above are taken.",
            counted(places, "place", "places")
        )),
    });
    if reasons.is_empty() {
        let when = next.not_before.max(world.now()).next(Span::MONTH).date();
        reasons.push(format!("Nothing stands in the way but time: it is due by {when}."));
    }
    reasons
}

/// Describes a missing skill, as in "kneading at 45, and Ana has 30".
fn shortfall(world: &World, person: PersonId, need: SkillLevel) -> String {
    let label = &world.content().careers.skills[need.skill].label;
    let has = world.careers().of(person).abilities.level(need.skill);
    let has = if has.points() < 1.0 { "none".into() } else { has.to_string() };
    format!("{label} at level {}, and {} has {has}", need.level, world.people()[person].name.given)
}
