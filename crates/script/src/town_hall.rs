//! The lines of a commands file that are decrees.

use kinstead_sim::civic::Setting;

use super::tile;
use kinstead_sim::{Content, Decree};

pub(super) const FORMS: [&str; 8] = [
    "remedy REMEDY X Y",
    "policy POLICY",
    "inspections LEVEL",
    "borrow LENDER",
    "set term|rate|discovery|cascade N",
    "stand [as WHO]",
    "resign",
    "retire",
];

/// Parses a decree, if the words fit one of its forms.
pub(super) fn decree(
    words: &[&str],
    Content { civic, .. }: &Content,
) -> Option<Result<Decree, String>> {
    Some(match *words {
        ["remedy", remedy, x, y] => civic
            .remedy_names
            .find(remedy)
            .and(tile(x, y))
            .map(|at| Decree::Remedy { at, remedy: remedy.into() }),
        ["policy", id] => civic.policy(id).map(|_| Decree::Policy(id.into())),
        ["inspections", id] => civic.inspection(id).map(|_| Decree::Inspections(id.into())),
        ["borrow", id] => civic.lender(id).map(|_| Decree::Borrow(id.into())),
        ["set", name, value] => {
            Setting::parse(name, value).map(|(setting, value)| Decree::Set(setting, value))
        }
        ["stand"] => Ok(Decree::Stand),
        ["resign"] => Ok(Decree::Resign),
        ["retire"] => Ok(Decree::Retire),
        _ => return None,
    })
}
