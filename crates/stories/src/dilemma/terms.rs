//! What an option costs, and what it brings.

mod business;
mod homes;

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
            homes::to_rent(world, person, home, *effect != Effect::MoveOut)
        }
        (Effect::Home(effect), ..) => homes::to_own(world, what, effect),
        (Effect::Firm(effect), ..) => business::to_manage(world, world.business_of(person)?, effect),
        (Effect::TakeOver { from, pays }, ..) => business::to_take_over(world, world.business_of(what.people[from.index()])?, pays),
        (Effect::WorkPartTime(is_part_time), ..) => {
            let (post, careers) = (world.workforce().post(person)?, &world.content().careers);
            let wage = post.pay.with_part_time(is_part_time).wage(careers, post.opening.rank);
            Some(format!("{wage} a month, against {} now.", post.wage(careers)))
        }
        (Effect::NameHeir(_), ..) => {
            let heirs = world.heirs_to_estate(person).into_iter().map(|it| Prose::default().given_name(world, it));
            let heirs = Some(Vec::from_iter(heirs)).filter(|it| !it.is_empty()).map_or(Prose::new("the town"), Prose::list);
            Some(format!("Homes, savings and any business, worth {} today. As things stand they would go to {heirs}.", world.worth_of(&[person]).net()))
        }
        (Effect::Start(state, _), ..) => {
            let (state, bank) = (&world.content().events.states[state], &world.content().economy.bank);
            if state.borrows_to_study {
                let sum = world.students().fee(&world.content().careers, person) + bank.student_keep.0;
                Some(format!("{sum} a month until the course ends, to be paid back with interest once in work."))
            } else {
                let cost = Some(state.monthly_cost.0).filter(|it| it.0 > 0).map(|it| format!("{it} a month. "));
                (state.schooling > 0).then(|| format!("{}Over all the school years it adds {} points to the child's marks.", cost.unwrap_or_default(), state.schooling))
            }
        }
        (Effect::LeaveJob, ..) => Some(format!("It means giving up {} a month.", world.wage_of(person)?)),
        (Effect::FoundBusiness, _, Some(place)) => Some(format!(
            "At {}. It takes much of their savings, and any job that they have.",
            Prose::default().place(world, place)
        )),
        (Effect::Pay(sum) | Effect::Send(sum, _), ..) => {
            let states = effects.iter().filter_map(|it| if let Effect::Start(state, _) = it { Some(*state) } else { None });
let running = states.map(|it| world.content().events.states[it].monthly_cost.0).find(|it| it.0 > 0);
let running = running.map(|it| format!(", and then {it} a month")).unwrap_or_default();
Some(format!("It costs {sum}, of the household's {}{running}.", world.household_savings(person)))
        }
        (Effect::Separate(role), ..) => parting(world, [person, what.people[role.index()]]),
        (Effect::LeaveTown, ..) => Some("They could not be played any longer.".into()),
        _ => None,
    })
}

fn parting(world: &World, [a, b]: [PersonId; 2]) -> Option<String> {
    let name = |it: PersonId| Prose::default().given_name(world, it);
    let leaver = world.households().live_together(a, b).then(|| world.who_moves_out([a, b]))?;
    let members = world.households().members_with(a).iter().copied();
    let children = Vec::from_iter(members.filter(|it| !world.people()[*it].is_adult(world.now())));
    let going = world.custody().with_wards(leaver);
    let (going, staying): (Vec<_>, Vec<_>) =
        children.into_iter().partition(|it| going.contains(it));
    let savings = if world.people().spouse(a).is_some() {
        "They would share their savings alike."
    } else {
        "Each would keep their own savings."
    };
    let shared = world.own_home(a).filter(|(_, deed)| world.is_shared(deed));
    let home =
        shared.map(|_| " Whoever stays buys the other's half of the home.").unwrap_or_default();
    let stayer = name(if leaver == a { b } else { a });
    let with = |children: Vec<PersonId>| match children.is_empty() {
        true => String::new(),
        false => format!(", with {}", Prose::list(children.into_iter().map(name))),
    };
    Some(format!(
        "{} would move out{}, and {stayer} would stay{}. {savings}{home}",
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
        world.going_pay(worker, opening).wage(careers, opening.rank),
        top.map(|it| format!(", and about {it} at the top of the ladder")).unwrap_or_default(),
        crate::capitalised(&job.shift(opening.turn).to_string()),
    ))
}
