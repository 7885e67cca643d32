//! A town as tables of JSON, for other programs. `docs/cli.md` lists the fields.

use std::io;

use kinstead_sim::{
    About, Account, BuildingId, Cents, Origin, OutputPath, PersonId, Seq, StagingFolder, Tenure,
    UnionEnding, World, write_file,
};
use serde_json::{Value, json};

use super::replaceable::check_tables_replaceable;
use crate::causes::known_causes;
use crate::life_story::death_of;
use crate::{Explanation, Hope, Prose, entry_text, known_context};

/// The `kind` given to the beginning of an incident that nobody has found. It is not a valid id, so
/// it cannot clash with one.
const HIDDEN: &str = "?";

/// Writes a file for each table into `folder`. The tables refer to each other, so earlier ones are
/// replaced only once all of the new ones are whole.
pub fn export_jsonl(world: &World, folder: impl Into<OutputPath>) -> io::Result<()> {
    let folder = folder.into();
    let draft = StagingFolder::within(&folder)?;
    let names = check_tables_replaceable(&folder)?;
    let write = |table: &str, rows: &mut dyn Iterator<Item = Value>| {
        let name = format!("{table}.jsonl");
        assert!(names.iter().any(|it| *it == name), "{name} is not among the known tables");
        let lines: String = rows.map(|row| format!("{row}\n")).collect();
        write_file(&draft.path().join(name), lines.as_bytes())
    };
    write("people", &mut people(world))?;
    write("unions", &mut unions(world))?;
    write("households", &mut households(world))?;
    write("businesses", &mut businesses(world))?;
    write("skills", &mut skills(world))?;
    write("accounts", &mut accounts(world))?;
    write("events", &mut events(world))?;
    write("elections", &mut elections(world))?;
    write("votes", &mut votes(world))?;
    draft.publish(&names, &[])
}

fn people(world: &World) -> impl Iterator<Item = Value> {
    world.people().persons().iter().map(|(id, person)| {
        let stay = world.households().stay(id);
        let careers = &world.content().careers;
        let post = world.workforce().post(id).map(|post| post.opening);
        json!({
            "id": id,
            "given": person.name.given,
            "family": person.name.family,
            "sex": person.sex.choose("f", "m"),
            "born": person.born,
            "died": person.died,
            "mother": person.mother,
            "father": person.father,
            "arrived": stay.map(|stay| stay.arrived),
            "left": stay.and_then(|stay| stay.left),
            "household": world.households().id_of(id),
            "employer": post.and_then(|post| post.business),
            "job": post.map(|post| careers.job_names.name(post.job)),
            "rank": post.map(|post| careers.rank_names.name(post.rank)),
            "top_rank": post.map(|post| careers.rank_above(post.rank).is_none()),
            "school": world.schools().pupil(id).and_then(|pupil| pupil.school),
            "cause_of_death": cause_of_death(world, id),
            "goals": Vec::from_iter(Hope::all(world, id).iter().map(|it| it.aim.to_string())),
            "in_labour_force": world.households().is_resident(id) && world.is_in_labour_force(id),
            "graduate": world.careers().of(id).degree(careers).is_some(),
            "wage": world.wage_of(id),
        })
    })
}

/// A death of a mod's own kind goes by the id of its event. One from before causes were recorded has none.
fn cause_of_death(world: &World, person: PersonId) -> Option<&str> {
    let (events, death) = (&world.content().events, &world.log()[death_of(world, person)?]);
    match death.about {
        Some(About::CauseOfDeath(cause)) => {
            events.causes_of_death.get(cause).map(|it| it.id.as_str())
        }
        _ => (death.kind != world.content().kinds.died).then(|| events.kind_names.name(death.kind)),
    }
}

fn unions(world: &World) -> impl Iterator<Item = Value> {
    world.people().unions().iter().filter(|(_, union)| union.is_marriage()).map(|(_, union)| {
        let (end, ending) = union.ended.unzip();
        let word = |ending| if ending == UnionEnding::Death { "death" } else { "divorce" };
        let [a, b] = union.partners;
        json!({
            "a": a,
            "b": b,
            "start": union.married,
            "end": end,
            "ended_by": ending.map(word),
        })
    })
}

fn households(world: &World) -> impl Iterator<Item = Value> {
    let mut households: Vec<_> = world.households().iter().collect();
    households.sort_by_key(|(id, _)| *id);
    households.into_iter().map(|(id, household)| {
        let income: Cents =
            household.members.iter().map(|member| world.ledger().yearly_income(*member)).sum();
        let home = household.home.map(|home| position(world, home));
        let tenure = world.tenure(id).map(|it| match it {
            Tenure::Own => "own",
            Tenure::Rent => "rent",
            Tenure::Social => "social",
        });
        json!({
            "id": id,
            "members": household.members,
            "home": home,
            "income": income,
            "tenure": tenure,
            "wealth": world.worth_of(&household.members).net(),
            "housing_cost": world.housing_paid(id),
        })
    })
}

fn businesses(world: &World) -> impl Iterator<Item = Value> {
    world.businesses().all().iter().map(|(id, business)| {
        json!({
            "id": id,
            "blueprint": world.content().businesses.blueprint_names.name(business.blueprint),
            "name": business.name,
            "at": position(world, business.building),
            "opened": business.opened,
            "closed": business.closed,
            "size": business.size,
            "founder": business.founder,
            "owner": business.owner,
            "staff": world.workforce().staff(id).collect::<Vec<_>>(),
        })
    })
}

fn skills(world: &World) -> impl Iterator<Item = Value> {
    let held = world
        .people()
        .persons()
        .ids()
        .flat_map(|id| world.careers().of(id).abilities.all().iter().map(move |it| (id, it)));
    held.map(|(person, it)| {
        let level = f64::from(it.level().0) / 100.0;
        let skill = world.content().careers.skill_names.name(it.skill);
        json!({ "person": person, "skill": skill, "level": level })
    })
}

fn accounts(world: &World) -> impl Iterator<Item = Value> {
    world.ledger().accounts().map(|(account, cents)| {
        let owner = match account {
            Account::Outside => "outside".into(),
            Account::Treasury => "treasury".into(),
            Account::Market => "market".into(),
            Account::Taxi => "taxi".into(),
            Account::Bank => "bank".into(),
            Account::Person(person) => format!("person:{}", person.0),
            Account::Business(business) => format!("business:{}", business.0),
        };
        json!({ "owner": owner, "cents": cents })
    })
}

fn events(world: &World) -> impl Iterator<Item = Value> {
    world.log().since(Seq(0)).map(|(seq, entry)| {
        // A hidden entry keeps its row, so that each `seq` is still its line number.
        let (kind, people) = if world.civic().is_hidden(seq) {
            (HIDDEN, &[][..])
        } else {
            (world.content().events.kind_names.name(entry.kind), &entry.people[..])
        };
        let why = Explanation::of(world, seq);
        json!({
            "seq": seq,
            "minute": entry.minute,
            "kind": kind,
            "people": people,
            "causes": Vec::from_iter(known_causes(world, seq)),
            "context": Vec::from_iter(known_context(world, seq)),
            "decided_by": why.as_ref().and(entry.subject()),
            "reasons": reasons(why.as_ref()),
            "by_whim": why.as_ref().is_some_and(|it| it.by_whim),
            "passed_over": Vec::from_iter(why.iter().flat_map(|it| &it.passed_over).map(Prose::to_string)),
            "command": entry.origin == Origin::Player,
            "text": entry_text(world, seq, None).to_string(),
        })
    })
}

fn elections(world: &World) -> impl Iterator<Item = Value> {
    world.politics().elections.iter().map(|election| {
        let candidates = election.nominees.iter().map(|(it, votes)| {
            let platform = it.platform.iter().filter_map(|it| Some(&world.content().politics.demand(*it)?.id));
            json!({ "person": it.politician.resident(), "incumbent": it.is_incumbent, "votes": votes, "platform": Vec::from_iter(platform) })
        });
        json!({
            "seq": election.entry,
            "minute": world.log()[election.entry].minute,
            "electorate": election.electorate,
            "candidates": Vec::from_iter(candidates),
            "winner": election.winner,
        })
    })
}

fn votes(world: &World) -> impl Iterator<Item = Value> {
    let ballots = world
        .politics()
        .elections
        .iter()
        .flat_map(|election| election.ballots().map(|it| (election.entry, it)));
    ballots.map(|(election, seq)| {
        let (ballot, why) = (&world.log()[seq], Explanation::of(world, seq));
        json!({ "election": election, "voter": ballot.subject(), "candidate": ballot.count, "reasons": reasons(why.as_ref()), "seq": seq })
    })
}

fn reasons(why: Option<&Explanation>) -> Value {
    Value::from_iter(why.iter().flat_map(|it| &it.reasons).map(|it| {
        json!({ "text": it.prose.to_string(), "points": it.points, "decisive": it.is_decisive, "cites": it.cites })
    }))
}

fn position(world: &World, building: BuildingId) -> [i16; 2] {
    let tile = world.map()[building].tile;
    [tile.x, tile.y]
}
