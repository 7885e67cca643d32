//! How each service is doing, in a player's words, and whom it fails.

use kinstead_sim::{
    BuildingId, BusinessId, Department, Fact, KindId, PersonFacts, PersonId, Seq, Span, World,
};

use crate::counted;

/// Below this standard, a service counts as failing someone.
const FAILING_BELOW: f32 = 70.0;

/// One service's page.
#[derive(Clone, Debug)]
pub struct ServiceReport {
    /// The mean over those who rely on it, in per cent of what is needed.
    pub standard: f32,
    /// Each with its name, its value and what it means.
    pub figures: Vec<[String; 3]>,
    /// What would raise it.
    pub advice: &'static str,
    pub providers: Vec<(BusinessId, String)>,
    /// Those whom it fails, the worst served first, each with how.
    pub failed: Vec<(PersonId, String)>,
    /// Its latest work, newest first.
    pub work: Vec<Seq>,
}

impl ServiceReport {
    pub fn of(world: &World, department: Department) -> Self {
        let mut users = world.residents_in(None);
        users.retain(|it| department == Department::Parks || relies_on(world, department, *it));
        let mut standards =
            Vec::from_iter(users.into_iter().map(|it| (standard_for(world, department, it), it)));
        standards.sort_by(|a, b| a.0.total_cmp(&b.0));
        let poorly_served =
            standards.iter().filter(|(standard, _)| *standard < FAILING_BELOW).map(|(_, it)| *it);
        let failed: Vec<PersonId> = match department {
            Department::Health => world.waiting_list().keys().copied().collect(),
            _ => poorly_served.collect(),
        };
        let work = lately(world, &work_of(world, department));
        Self {
            standard: standards.iter().map(|it| it.0).sum::<f32>() / standards.len().max(1) as f32,
            figures: figures(world, department, &work),
            advice: advice(department),
            providers: world.providers_of(department).map(|it| (it, staffing(world, it))).collect(),
            failed: failed.into_iter().map(|it| (it, failing(world, department, it))).collect(),
            work,
        }
    }
}

/// What a service comes to at a home, in a line.
pub fn describe_service_at(world: &World, department: Department, home: BuildingId) -> String {
    let standard = world.standard(department, Some(home));
    let days =
        |wait: Span| counted((wait.0 as usize).div_ceil(Span::DAY.0 as usize), "day", "days");
    match department {
        Department::Schools if standard == 0.0 => "No school with a seat and a teacher".into(),
        Department::Schools => format!(
            "Classes of {:.0}",
            100.0 * world.content().government.schools.usual_class.0 / standard
        ),
        Department::Health if standard == 0.0 => "No doctor in reach".into(),
        Department::Health => format!(
            "A doctor within {}",
            days(world.content().government.health.wait(standard).max(Span::MINUTE))
        ),
        Department::Police if standard == 0.0 => "No police".into(),
        Department::Police => format!("{standard:.0}% of the police that are needed"),
        Department::Fire => format!("A crew in {} minutes", world.turnout(home).takes.0),
        Department::Water if standard >= 100.0 => "Mains water".into(),
        Department::Water if world.shortfall_at(department, Some(home)) < 5.0 => {
            "Wells, which are clean so far".into()
        }
        Department::Water if standard == 0.0 => "Foul wells".into(),
        Department::Water => {
            format!("Mains for {standard:.0}% of their needs, and foul wells for the rest")
        }
        Department::Parks if world.land().parks_near(world.map()[home].tile) == 0 => {
            "No park near home".into()
        }
        Department::Parks => format!("A park nearby, at {standard:.0}% of what would satisfy"),
        Department::Roads => format!("Roads in {standard:.0}% repair"),
    }
}

pub(crate) fn relies_on(world: &World, department: Department, person: PersonId) -> bool {
    match department {
        Department::Schools => world.schools().pupil(person).is_some(),
        Department::Roads => world.vehicle_of(person).is_some(),
        Department::Parks => world
            .households()
            .home_of(person)
            .is_some_and(|it| world.land().parks_near(world.map()[it].tile) > 0),
        Department::Health | Department::Police | Department::Fire | Department::Water => true,
    }
}

fn standard_for(world: &World, department: Department, person: PersonId) -> f32 {
    let own = world.teaching_of(person).filter(|_| department == Department::Schools);
    own.unwrap_or_else(|| world.standard(department, world.households().home_of(person)))
}

fn failing(world: &World, department: Department, person: PersonId) -> String {
    match (department, world.households().home_of(person), world.waiting_list().get(&person)) {
        (Department::Health, _, Some(patient)) => {
            match (world.now() - world.log()[patient.cause].minute).0 / Span::DAY.0 {
                0 => "waiting since today".into(),
                days => format!("waiting for {}", counted(days as usize, "day", "days")),
            }
        }
        (Department::Schools, ..) => match world.schools().pupil(person).and_then(|it| it.school) {
            None => "has no seat".into(),
            Some(school) => class_size(world, school),
        },
        (_, Some(home), _) => describe_service_at(world, department, home),
        (_, None, _) => "has no home".into(),
    }
}

fn class_size(world: &World, school: BusinessId) -> String {
    match world.practitioners(school).count() {
        0 => "has no teacher".into(),
        teachers => {
            format!("in a class of {}", world.schools().seats_taken(school).div_ceil(teachers))
        }
    }
}

fn staffing(world: &World, business: BusinessId) -> String {
    let (staff, positions) =
        (world.workforce().staff(business).count(), world.workforce().positions(business).len());
    let kind = if world.funder_of(business).is_some() { "" } else { "private, " };
    match positions {
        0 => "with no positions that are paid for".into(),
        _ if world.is_shut(business) => "shut".into(),
        _ => {
            format!("{kind}with {staff} of {positions} positions filled")
        }
    }
}

fn work_of(world: &World, department: Department) -> Vec<KindId> {
    let names: &[&str] = match department {
        Department::Schools => &["lost_school_seat", "came_of_age"],
        Department::Health => &["saw_a_doctor", "came_under_care", "was_treated_elsewhere"],
        Department::Police => {
            &["was_burgled", "was_behind_it", "was_arrested", "was_fined", "was_jailed"]
        }
        Department::Fire => &["crew_arrived", "county_crew_arrived"],
        Department::Water => &["drank_from_a_foul_well", "drank_bad_water"],
        Department::Parks => &["park_laid"],
        Department::Roads => &["hurt_on_the_road"],
    };
    names.iter().flat_map(|it| world.content().events.kind_names.find(it)).collect()
}

/// The entries of some kinds in the last year, newest first. None gives away a fault that is hidden.
fn lately(world: &World, kinds: &[KindId]) -> Vec<Seq> {
    let since = world.log().first_from(world.now() - Span::YEAR).max(world.play_began());
    let found = world.log().since(since).rev().filter(|(_, it)| kinds.contains(&it.kind));
    found
        .filter(|(_, it)| !it.causes.iter().any(|cause| world.civic().is_hidden(*cause)))
        .map(|(seq, _)| seq)
        .collect()
}

fn figures(world: &World, department: Department, work: &[Seq]) -> Vec<[String; 3]> {
    let figure = |name: &str, value: String, meaning: &str| [name.into(), value, meaning.into()];
    let count = |names: &[&str]| {
        work.iter()
            .filter(|it| {
                names.contains(&world.content().events.kind_names.name(world.log()[**it].kind))
            })
            .count()
            .to_string()
    };
    let mean = |unit: &str| match work.len() {
        0 => "none yet".into(),
        all => format!(
            "{:.1} {unit}",
            work.iter().filter_map(|it| world.log()[*it].count).map(f32::from).sum::<f32>()
                / all as f32
        ),
    };
    let residents = || world.households().residents();
    match department {
        Department::Schools => vec![
            figure("Pupils", world.schools().all().count().to_string(), "Everyone from 7 to 17"),
            figure(
                "With no seat",
                world.schools().pupils_at(None).count().to_string(),
                "They learn nothing until one is found",
            ),
        ],
        Department::Health => vec![
            figure(
                "Treated in a year",
                work.len().to_string(),
                "Those who were ill or hurt, and got a doctor",
            ),
            figure(
                "Their mean wait",
                mean("days"),
                "Until they are seen, an illness is likelier to turn grave, and a grave one to kill",
            ),
        ],
        Department::Police => vec![
            figure(
                "Crimes in a year",
                count(&["was_burgled", "was_behind_it"]),
                "Burglaries, and incidents that someone was behind",
            ),
            figure(
                "Arrests",
                count(&["was_arrested"]),
                "It takes an officer on duty, and most cases go cold",
            ),
            figure(
                "Open cases",
                residents().filter(|it| is_in(world, *it, "wanted")).count().to_string(),
                "Each is dropped after eight months",
            ),
            figure(
                "In jail",
                residents().filter(|it| is_in(world, *it, "in_jail")).count().to_string(),
                "The court fines the rest",
            ),
        ],
        Department::Fire => vec![
            figure(
                "Fires in a year",
                work.len().to_string(),
                "Each is answered by whichever crew can be there first",
            ),
            figure(
                "Mean time to arrive",
                mean("minutes"),
                "The longer it takes, the more are caught in it, and the dearer the repair",
            ),
        ],
        Department::Water => vec![figure(
            "Made ill in a year, by wells or breakdowns",
            work.len().to_string(),
            "By foul wells, or while the mains were down",
        )],
        Department::Parks => {
            let is_out = |it: &PersonId| {
                world
                    .activity(*it)
                    .is_some_and(|it| world.content().daily.actions[it.action].is_in_the_park)
            };
            vec![figure(
                "Out in a park now",
                residents().filter(is_out).count().to_string(),
                "People stroll in fair weather, if a park that is kept up is within two tiles of home",
            )]
        }
        Department::Roads => vec![figure(
            "Accidents in a year",
            work.len().to_string(),
            "On the way to work. Bad roads bring more, and make a car dearer to run",
        )],
    }
}

fn is_in(world: &World, person: PersonId, state: &str) -> bool {
    world
        .content()
        .events
        .state_names
        .find(state)
        .is_ok_and(|it| world.fact(person, Fact::State(it)) > 0.0)
}

fn advice(department: Department) -> &'static str {
    match department {
        Department::Schools => {
            "More funding hires teachers, and smaller classes raise marks. Another school adds seats."
        }
        Department::Health => {
            "More funding, or another public clinic, brings doctors and shortens the wait."
        }
        Department::Police => {
            "More funding, or another station, brings officers, and more cases are solved."
        }
        Department::Fire => {
            "A nearer station shortens the drive, and more funding keeps a crew there for more of the day."
        }
        Department::Water => {
            "It takes a waterworks with staff enough, and power. Wells will serve a few hundred people."
        }
        Department::Parks => {
            "Lay a park, or build a public garden, within two tiles of the homes. Funding keeps those that there are fit to use."
        }
        Department::Roads => "Their repair follows their funding, over a year or two.",
    }
}
