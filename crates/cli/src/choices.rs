//! What someone could decide now.

use anyhow::{Result, ensure};
use kinstead_sim::World;
use kinstead_stories::{Dilemma, ToldOption};
use serde_json::{Value, json};

use crate::references::{describe_entry, describe_person, find_person};

pub(crate) fn list(world: &World, who: &str, as_json: bool) -> Result<String> {
    let person = find_person(world, who)?;
    ensure!(
        world.households().is_resident(person),
        "{} does not live here",
        describe_person(world, person)
    );
    let dilemmas = Dilemma::all(world, person);
    Ok(match as_json {
        true => format!("{}\n", Value::from_iter(dilemmas.iter().map(to_json))),
        false if dilemmas.is_empty() => "There is nothing for them to decide.\n".into(),
        false => dilemmas.iter().map(|it| to_text(world, it)).collect(),
    })
}

/// Leaving things as they are can be chosen only in answer to something.
fn offered(dilemma: &Dilemma) -> &[ToldOption] {
    &dilemma.options[usize::from(!dilemma.is_waiting)..]
}

fn to_json(dilemma: &Dilemma) -> Value {
    let open = offered(dilemma).iter().map(|it| {
        json!({ "line": it.line, "text": it.text.to_string(), "person": it.other, "leaning": it.is_leaning, "blocked": null })
    });
    let blocked = dilemma.blocked.iter().map(|it| {
        json!({ "line": it.line, "text": it.text.to_string(), "person": it.other, "leaning": false, "blocked": it.obstacle })
    });
    json!({ "decision": dilemma.decision, "pending": dilemma.is_waiting, "options": Value::from_iter(open.chain(blocked)) })
}

fn to_text(world: &World, dilemma: &Dilemma) -> String {
    let waits = if dilemma.is_waiting { " (waiting for an answer)" } else { "" };
    let mut lines = vec![format!("{}{waits}", dilemma.title)];
    lines.extend(dilemma.causes.iter().map(|it| format!("  after {}", describe_entry(world, *it))));
    for option in offered(dilemma) {
        lines.push(format!("  {}. {}.", option.text, option.attitude));
        let told =
            [&option.reasons, &option.reception].into_iter().flatten().map(ToString::to_string);
        lines.extend(
            option
                .terms
                .iter()
                .cloned()
                .chain(told)
                .chain([option.line.clone()])
                .map(|it| format!("      {it}")),
        );
    }
    lines.extend(dilemma.blocked.iter().map(|it| format!("  ({}. {})", it.text, it.obstacle)));
    lines.join("\n") + "\n\n"
}
