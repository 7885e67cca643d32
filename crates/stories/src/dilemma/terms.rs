//! What an option costs, and what it brings.

use kinstead_sim::{About, Alternative, Effect, Entry, JobTerm, PersonId, Place, World};

use crate::{Prose, counted};

pub(super) fn describe(world: &World, what: &Alternative) -> Option<String> {
    let person = what.people[0];
    let effects = &world.content().events.kinds[what.kind?].effects;
    effects.iter().find_map(|effect| match (*effect, what.about, what.place) {
        (Effect::Apply, ..) => job(world, person, what),
        (Effect::OfferJob(role), ..) => job(world, what.people[role.index()], what),
        (Effect::GoToCollege | Effect::TakeEveningCourse, Some(About::Course(course)), _) => {
            let careers = &world.content().careers;
            let course = &careers.courses[course];
            let best_paid = course.opens.iter().max_by_key(|it| careers.usual_wage(**it));
            let leads_to = best_paid.map(|it| {
                format!(
                    " It leads to work as {}, at about {} a month.",
                    crate::with_article(&careers.jobs[*it].title),
                    careers.usual_wage(*it)
                )
            });
            Some(format!(
                "{} a month for {}.{}",
                course.fee,
                counted(course.months.into(), "month", "months"),
                leads_to.unwrap_or_default()
            ))
        }
        (
            Effect::MoveOut
            | Effect::MoveHouse
            | Effect::MoveSomewhereCheaper
            | Effect::MoveAnywhere,
            _,
            Some(Place::Building(home)),
        ) => {
            let present = world.households().home_of(person).filter(|_| *effect != Effect::MoveOut);
            let against =
                present.map(|it| format!(", against {} now", world.rent(it))).unwrap_or_default();
            let kind = if world.map()[home].dwellings() == 1 {
                "A house"
            } else {
                "A dwelling in a shared building"
            };
            let to_work =
                world.workplace(person).and_then(|it| world.map().road_distance(it, home));
            let to_work = to_work
                .map(|it| format!(" It is {} from work.", counted(it as usize, "tile", "tiles")));
            Some(format!(
                "{kind}, for {} a month{against}.{}",
                world.rent(home),
                to_work.unwrap_or_default()
            ))
        }
        (Effect::LeaveJob, ..) => {
            let post = world.workforce().post(person)?;
            Some(format!(
                "It means giving up {} a month.",
                world.content().careers.ranks[post.opening.rank].wage
            ))
        }
        (Effect::FoundBusiness, _, Some(place)) => Some(format!(
            "At {}. It takes most of their savings, and any job that they have.",
            Prose::default().place(world, place)
        )),
        (Effect::Pay(sum) | Effect::Send(sum, _), ..) => {
            Some(format!("It costs {sum}, of the household's {}.", world.household_savings(person)))
        }
        (Effect::Separate(role), ..) => parting(world, [person, what.people[role.index()]]),
        (Effect::LeaveTown, ..) => Some("They could not be played any longer.".into()),
        _ => None,
    })
}

fn parting(world: &World, [a, b]: [PersonId; 2]) -> Option<String> {
    let name = |it: PersonId| Prose::default().given_name(world, it);
    let leaver =
        world.households().live_together(a, b).then(|| world.custody().who_moves_out([a, b]))?;
    let members = world.households().members_with(a).iter().copied();
    let children = Vec::from_iter(members.filter(|it| !world.people()[*it].is_adult(world.now())));
    let going = world.custody().with_wards(leaver);
    let (going, staying): (Vec<_>, Vec<_>) =
        children.into_iter().partition(|it| going.contains(it));
    let stayer = name(if leaver == a { b } else { a });
    let with = |children: Vec<PersonId>| match children.is_empty() {
        true => String::new(),
        false => format!(", with {}", Prose::list(children.into_iter().map(name))),
    };
    Some(format!(
        "{} would move out{}, and {stayer} would stay{}. Each would keep their own wages and savings.",
        name(leaver),
        with(going),
        with(staying)
    ))
}

fn job(world: &World, worker: PersonId, what: &Alternative) -> Option<String> {
    let entry = Entry {
        place: what.place,
        about: what.about,
        ..Entry::new(world.now(), what.kind?, &what.people)
    };
    let (careers, opening) = (&world.content().careers, world.opening_in(&entry, worker)?);
    let job = &careers.jobs[opening.job];
    let top = job
        .ladder
        .last()
        .map(|it| careers.ranks[*it].wage)
        .filter(|it| *it > careers.ranks[opening.rank].wage);
    let minutes = match opening.business {
        Some(_) => world.job_term(worker, opening, JobTerm::Minutes)? as i64,
        None => careers.out_of_town_commute().0,
    };
    Some(format!(
        "{} a month{}. {}, {minutes} minutes from home.",
        careers.ranks[opening.rank].wage,
        top.map(|it| format!(", and {it} at the top of the ladder")).unwrap_or_default(),
        crate::capitalised(&job.shift(opening.turn).to_string()),
    ))
}
