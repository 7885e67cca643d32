//! What lies ahead: what keeps someone from work or the next rank, and how a business would fare.

use std::cmp::Reverse;

use kinstead_sim::{BlueprintId, Mark, PersonId, Span, World};

use crate::odds::word_fact;
use crate::{capitalised, counted, with_article};

/// How many of the jobs that are closed to someone are told one by one.
const CLOSED_JOBS_TOLD: usize = 2;

/// A sentence for each reason. None for anyone who is not out of work and free to take some.
pub fn why_no_work(world: &World, person: PersonId) -> Vec<String> {
    if !world.households().is_resident(person)
        || !world.is_in_labour_force(person)
        || world.workforce().post(person).is_some()
    {
        return Vec::new();
    }
    let (careers, name) = (&world.content().careers, &world.people()[person].name.given);
    let mut prospects = world.prospects(person);
    let vacancies = |count| counted(count, "vacancy", "vacancies");

    let mut reasons = vec![match (world.search_for_work(person), prospects.open) {
        (Err(bar), _) => {
            format!("{name} is not looking, for {}.", word_fact(world, bar.fact, bar.value, false))
        }
        (Ok(_), 0) if world.workforce().vacancies() == 0 => "No business in town is hiring.".into(),
        (Ok(_), 0) => format!("None of the town's vacancies is open to {name}."),
        (Ok(yearly), open) => format!(
            "{} would suit {name}, who gets an interview about every {}. It is a matter of luck.",
            capitalised(&vacancies(open)),
            counted((12.0 / yearly).round().max(2.0) as usize, "month", "months"),
        ),
    }];
    if prospects.out_of_reach > 0 {
        reasons.push(format!(
            "It is too far from home, or there is no road, to {}.",
            vacancies(prospects.out_of_reach)
        ));
    }
    prospects.closed.sort_by_key(|(_, count, _)| Reverse(*count));
    for (job, count, need) in prospects.closed.into_iter().take(CLOSED_JOBS_TOLD) {
        let course = careers.way_into(job, &world.records().of(person).abilities);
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

/// A sentence for each thing that stands between a worker and the next rank.
pub fn why_no_promotion(world: &World, person: PersonId) -> Vec<String> {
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

/// "kneading at 45, and Ana has 30".
fn shortfall(world: &World, person: PersonId, need: Mark) -> String {
    let (label, has) = (
        &world.content().careers.skills[need.skill].label,
        world.records().of(person).abilities.level(need.skill),
    );
    let has = if has.points() < 1.0 { "none".into() } else { has.to_string() };
    format!("{label} at {}, and {} has {has}", need.level, world.people()[person].name.given)
}

/// What a new business of some kind would be, and how it would be likely to fare.
pub fn outlook(world: &World, trade: BlueprintId) -> String {
    let (trades, blueprint) = (&world.content().trades, &world.content().trades.all[trade]);
    let jobs = capitalised(&counted(blueprint.headcount(1), "job", "jobs"));
    let Some(good) = blueprint.sells.map(|good| &trades.goods[good]) else {
        let seats = if blueprint.is_school() {
            format!(" and {} seats", blueprint.seats(1))
        } else {
            String::new()
        };
        let charter = &world.content().civic;
        let site = charter.site_for(trades.names.name(trade)).map(|it| &charter.sites[it]);
        let cover = site.and_then(|it| it.provides.zip(it.each_serves)).map(|(service, each)| {
            let present = world.civic().cover(service) * 100.0;
            format!(
                " Each of its staff brings {} to {each} people; {present:.0}% have that now.",
                service.label()
            )
        });
        return format!(
            "{jobs}{seats} to begin with, paid for by the treasury.{}",
            cover.unwrap_or_default()
        );
    };
    let chances = match world.gaps().room_for(trade) {
        _ if world.tallies().len() < 2 => "Demand will be known once a month has ended.",
        0.9.. => "The town is short of that.",
        _ if good.exported => "It would depend on exports, whose margin is thin.",
        0.3.. => "There is hardly enough custom for it.",
        _ => "There is no custom to spare: it could only take a rival's.",
    };
    let tally = world.tally();
    let is_short_handed = tally.unemployed < tally.vacancies + blueprint.headcount(1);
    let hands =
        if is_short_handed { " Hands are scarce, and unstaffed it would soon fail." } else { "" };
    format!("{jobs} to begin with, selling {}. {chances}{hands}", good.label)
}
