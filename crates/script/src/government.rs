//! The lines of a commands file that change the budget or the law.

use kinstead_sim::{Cents, Command, Content, Department, Lever, Levy, Measure};

use crate::{number, tile};

pub(super) const FORMS: [&str; 5] = [
    "fund SERVICE PERCENT",
    "tax [income|property|business] PERCENT",
    "enact POLICY [X Y]",
    "repeal POLICY [X Y]",
    "bonds DOLLARS",
];

/// Parses a line, if its words fit one of the forms.
pub(super) fn command(words: &[&str], content: &Content) -> Option<Result<Command, String>> {
    let measure = match *words {
        ["tax", rate] | ["tax", "income", rate] => {
            return Some(
                number(rate.trim_end_matches('%'), "a tax from 0 to 20").map(Command::Tax),
            );
        }
        ["tax", "property", rate] => set(Lever::Levy(Levy::Property), rate),
        ["tax", "business", rate] => set(Lever::Levy(Levy::Business), rate),
        ["fund", service, percent] => {
            Department::named(service).and_then(|it| set(Lever::Funding(it), percent))
        }
        ["enact" | "repeal", id] | ["enact" | "repeal", id, _, _] => {
            content.ordinance_named(id).and_then(|found| {
                let at = if let [_, _, x, y] = *words { Some(tile(x, y)?) } else { None };
                let ordinance = found.id.clone();
                Ok(if words[0] == "enact" {
                    Measure::Enact { ordinance, at }
                } else {
                    Measure::Repeal { ordinance, at }
                })
            })
        }
        ["bonds", sum] => {
            let dollars = number::<u32>(&sum.replace(['$', ','], ""), "a sum in whole dollars");
            dollars.map(|it| Measure::IssueBonds(Cents::dollars(it.into())))
        }
        _ => return None,
    };
    Some(measure.map(Command::Govern))
}

fn set(lever: Lever, percent: &str) -> Result<Measure, String> {
    let typed = percent.trim_end_matches('%').parse::<f32>().ok();
    let shown = |value: u8| lever.show(value).trim_end_matches('%').parse().ok();
    let value = (0..=lever.highest()).find(|it| shown(*it) == typed);
    value.map(|it| Measure::Set(lever, it)).ok_or_else(|| {
        format!(
            "`{percent}` is not from 0 to {}, in steps of {}",
            lever.show(lever.highest()),
            lever.show(1)
        )
    })
}
