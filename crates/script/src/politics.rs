//! The lines of a commands file that run for mayor and answer petitions.

use kinstead_sim::{Content, PersonRef, PoliticalAct};

pub(super) const FORMS: [&str; 4] = ["run", "grant DEMAND", "refuse DEMAND", "promise DEMAND"];

/// Parses a line, if its words fit one of the forms.
pub(super) fn act(words: &[&str], content: &Content) -> Option<Result<PoliticalAct, String>> {
    let demand = |name| content.politics.demand_named(name).map(|it| it.id.clone());
    Some(match *words {
        ["run"] => Ok(PoliticalAct::Run),
        ["stand", "as", who] => Ok(PoliticalAct::StandAs(PersonRef::Called(who.into()))),
        ["grant", name] => demand(name).map(PoliticalAct::Grant),
        ["refuse", name] => demand(name).map(PoliticalAct::Refuse),
        ["promise", name] => demand(name).map(PoliticalAct::Promise),
        _ => return None,
    })
}
