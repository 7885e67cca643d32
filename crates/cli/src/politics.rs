//! The commands that show petitions and elections.

use anyhow::{Context, Result};
use kinstead_sim::World;
use kinstead_sim::politics::Politician;
use kinstead_stories::{
    Count, Progress, Prose, ToldRequest, counted, describe_ballot, describe_office, nominee_name,
};

pub(crate) fn petitions(world: &World) -> String {
    let politics = world.politics();
    let mut lines = vec![describe_office(world).to_string()];
    for test in world.predicament().iter().flat_map(|it| it.tests()) {
        lines.push(format!("  {}", Progress::now(world, test)));
    }
    let petitions = politics.petitions.iter().filter_map(|it| ToldRequest::of_petition(world, it));
    let promises = politics.promises.iter().filter(|it| it.by == Politician::Player);
    let promises = promises.filter_map(|it| ToldRequest::of_promise(world, it));
    for (told, is_promised) in petitions.map(|it| (it, false)).chain(promises.map(|it| (it, true)))
    {
        let due = told.due.map_or("if you are elected".into(), |it| format!("by {}", it.date()));
        let (id, names) = (&told.id, counted(told.people.len(), "name", "names"));
        lines.push(match is_promised {
            true => format!("\n{}: promised, {due} [{}]", told.title, told.entry.0),
            false => format!("\n{}: {names}, to be answered {due} [{}]", told.title, told.entry.0),
        });
        lines.extend(told.reason.map(|it| format!("  {it}")));
        lines.push(format!("  {}", told.terms));
        lines.push(if is_promised {
            format!("  grant {id}")
        } else {
            format!("  grant {id}, promise {id} or refuse {id}")
        });
    }
    if politics.petitions.is_empty() {
        lines.push("\nNo petition is waiting.".into());
    }
    lines.join("\n") + "\n"
}

/// The campaign, and the count of the `nth` election or else of the last.
pub(crate) fn election(
    world: &World,
    nth: Option<usize>,
    has_every_ballot: bool,
) -> Result<String> {
    let politics = world.politics();
    let mut lines = vec![describe_office(world).to_string()];
    let platform = |keys: &[_]| {
        let planks = keys.iter().filter_map(|it| world.content().politics.demand(*it));
        let planks =
            Prose::list(Vec::from_iter(planks.map(|it| Prose::new(&it.label)))).to_string();
        if planks.is_empty() { planks } else { format!(", for {planks}") }
    };
    for nominee in politics.campaign.iter().flat_map(|_| world.nominees()) {
        let polls = politics.campaign.iter().flat_map(|it| &it.polls);
        let polls =
            String::from_iter(polls.map(|it| format!(" {:.0}%", it.share_of(nominee.politician))));
        let name = nominee_name(world, &nominee).capitalised();
        lines.push(format!("  Running: {name}{}. Polls:{polls}", platform(&nominee.platform)));
    }
    let held = counted(politics.elections.len(), "election has", "elections have");
    let election = match nth {
        Some(nth) => Some(
            politics
                .elections
                .get(nth.wrapping_sub(1))
                .with_context(|| format!("{held} been held here"))?,
        ),
        None => politics.elections.last(),
    };
    let Some(election) = election else { return Ok(lines.join("\n") + "\n") };
    let count = Count::of(world, election);
    lines.push(format!("\n{}: {}", world.log()[election.entry].minute.date(), count.result));
    for ((nominee, votes), reasons) in election.nominees.iter().zip(&count.reasons) {
        let name = nominee_name(world, nominee).capitalised();
        lines.push(format!(
            "\n{name}{}: {}",
            platform(&nominee.platform),
            counted(*votes as usize, "vote", "votes")
        ));
        lines.extend(reasons.iter().map(|it| {
            format!(
                "  {:>4} like this: {} [{}]",
                it.ballots,
                describe_ballot(world, it.example),
                it.example.0
            )
        }));
        let rest = *votes as usize - reasons.iter().map(|it| it.ballots).sum::<usize>();
        lines.extend((rest > 0).then(|| format!("  {rest:>4} for other reasons, or for none")));
    }
    lines.push("\nDistrict by district, in that order".into());
    lines.extend(count.districts.iter().map(|(place, votes)| {
        format!(
            "  {:24}{}",
            world.place_name(*place),
            String::from_iter(votes.iter().map(|it| format!("{it:>7}")))
        )
    }));
    if has_every_ballot {
        lines.push("\nEvery ballot".into());
        lines.extend(
            election.ballots().map(|it| format!("  {} [{}]", describe_ballot(world, it), it.0)),
        );
    }
    Ok(lines.join("\n") + "\n")
}
