//! The commands that show what the town hall knows.

use anyhow::{Context, Result};
use kinstead_sim::civic::{Figure, Service, Setting};
use kinstead_sim::{Place, World};
use kinstead_stories::{
    AffectedPerson, IncidentStory, IncidentSummary, RemedyAssessment, StoryContent, TermReview,
    capitalised, counted, entry_text,
};

use crate::references::describe_entry;

const ENDED_LISTED: usize = 5;
const PEOPLE_LISTED: usize = 5;

pub(crate) fn town_hall(world: &World, story_content: &StoryContent) -> String {
    let civic = world.civic();
    let hour = world.civic_context();
    let mut lines = vec![match civic.present_term() {
        Some(_) => {
            format!(
                "You are mayor, with {:.0} days left.",
                civic.read_figure(hour, Figure::DaysLeft)
            )
        }
        None => {
            let mayor = world
                .politics()
                .mayor
                .as_ref()
                .map(|it| format!("{} is mayor. ", world.people()[it.person].name));
            let of = if mayor.is_some() { " of incidents" } else { "" };
            format!(
                "{}The council is in charge{of}. Its policy: {}.",
                mayor.unwrap_or_default(),
                civic.policy(hour.content).label
            )
        }
    }];
    let sentence_of = |items: &[String]| capitalised(&items.join(", "));
    lines.push(sentence_of(
        &Figure::STANDING.map(|it| format!("{} {:.0}", it.label(), civic.read_figure(hour, it))),
    ));
    lines.push(sentence_of(
        &Figure::STRESSORS.map(|it| format!("{} {:.0}", it.label(), civic.read_figure(hour, it))),
    ));
    lines.push(sentence_of(
        &Service::PUBLIC.map(|it| format!("{} {:.0}%", it.label(), civic.cover(it) * 100.0)),
    ));
    lines.push(format!(
        "Settings: {}",
        Setting::ALL.map(|it| format!("{} {}", it.name(), civic.setting(it))).join(", ")
    ));
    lines.push(format!("\n{:24} Residents  Wealth  Density  Infrastructure  Trust", "District"));
    lines.extend(civic.districts().iter().map(|(_, it)| {
        format!(
            "{:24} {:9} {:7.0} {:8.0} {:15.0} {:6.0}",
            it.name, it.residents, it.wealth, it.density, it.infrastructure, it.trust
        )
    }));
    for IncidentSummary { incident: id, status, since, headline } in
        IncidentSummary::latest(world, story_content, ENDED_LISTED)
    {
        let [x, y] = civic.incident(id).at;
        let story = IncidentStory::of(world, story_content, id);
        lines.push(format!(
            "\n{headline} (at {x} {y}; {}, {})",
            status.label().to_lowercase(),
            since.date()
        ));
        lines.push(format!("  {}", story.report));
        lines.extend(
            story
                .victims
                .iter()
                .take(PEOPLE_LISTED)
                .map(|seq| format!("  {}", describe_entry(world, *seq))),
        );
        let offers = hour
            .content
            .remedies_against(civic.incident(id).threat)
            .map(|remedy| RemedyAssessment::of(world, id, remedy));
        lines.extend(offers.filter(|it| it.objection.is_none()).map(
            |RemedyAssessment { offer, points, .. }| {
                let points = Vec::from_iter(points.into_iter().map(|it| it.text)).join(". ");
                format!(
                    "  remedy {} {x} {y}: {}. {points}.",
                    hour.content.remedy_names.name(offer.remedy),
                    offer.price
                )
            },
        ));
    }
    lines.join("\n") + "\n"
}

pub(crate) fn review(world: &World) -> Result<String> {
    let review = TermReview::of(world)
        .context("nobody has been mayor here; the command `stand` begins a term")?;
    let mut lines = vec![review.title, review.summary.to_string(), String::new()];
    lines.extend(review.aims.iter().flat_map(|(aims, _)| aims).map(ToString::to_string));
    let change = |[from, to]: [Option<f32>; 2]| {
        let to = to.unwrap_or_default();
        from.map_or(format!("{to:.0}"), |from| format!("{from:.0} to {to:.0}"))
    };
    lines.extend(Figure::STANDING.iter().enumerate().map(|(index, figure)| {
        format!(
            "{}: {}",
            capitalised(figure.label()),
            change(review.snapshots.each_ref().map(|it| Some(it.town.gauges[index])))
        )
    }));
    lines.push("\nDistrict by district".into());
    lines.extend(review.districts.iter().map(|it| {
        format!(
            "  {}: trust {}, infrastructure {}; {}, {} neglected; {} spent",
            world.place_name(Place::District(it.district)),
            change(it.trust),
            change(it.infrastructure),
            counted(it.incidents, "incident", "incidents"),
            it.neglected,
            it.spent,
        )
    }));
    for (verb, people) in [("helped", &review.helped), ("hurt", &review.hurt)] {
        let headcount = counted(AffectedPerson::headcount(people), "person", "people");
        lines.push(format!("\nYour choices {verb} {headcount}"));
        for (heading, lot) in AffectedPerson::grouped(people) {
            lines.push(format!("  {heading}"));
            lines.extend(lot.iter().take(PEOPLE_LISTED).map(
                |AffectedPerson { person, entry, part, .. }| {
                    let told = format!("{} {part}", entry_text(world, *entry, Some(*person)));
                    format!(
                        "    {}: {} [{}]",
                        world.people()[*person].name,
                        told.trim_end(),
                        entry.0
                    )
                },
            ));
        }
    }
    for (act, groups) in &review.measures {
        lines.push(format!("\n{}", describe_entry(world, *act)));
        lines.extend(groups.iter().map(|it| format!("  {}", it.heading())));
    }
    lines.push("\nTimeline".into());
    lines.extend(review.timeline.iter().map(|seq| format!("  {}", describe_entry(world, *seq))));
    Ok(lines.join("\n") + "\n")
}
