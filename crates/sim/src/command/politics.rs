//! Checking the player's steps in a campaign, and their answers to petitions.

use kinstead_civic::CivicRefusal;
use kinstead_foundation::PersonId;
use kinstead_politics::{Mode, Petition, Politician, Promise};
use kinstead_state::{Command, PoliticalAct, State};

use crate::Refusal;
use crate::systems::minds::playing;
use crate::systems::politics::promises;

/// Why the player cannot do something as a mayor or a candidate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PoliticalRefusal {
    #[error("only the mayor can do that, and you are out of office")]
    NeedsOffice,
    #[error("that opens with the milestone \"{0}\"")]
    Locked(String),
    #[error("you are in the next election already")]
    AlreadyRunning,
    #[error("a candidate must be grown, and at liberty")]
    NotEligible,
    #[error("nobody is petitioning for that")]
    NoPetition,
    #[error("nobody is petitioning for that, and you have not promised it")]
    NothingToGrant,
    #[error("there is no free ground for it near those who asked")]
    NoRoom,
    #[error("you have promised that already")]
    AlreadyPromised,
    #[error("nobody is petitioning for that, and you are not in a campaign")]
    NoCampaign,
    #[error("nobody would believe more than {0} promises")]
    TooManyPledges(usize),
    #[error("the town has no call for that, or no way to do it")]
    NoCallForIt,
}

/// An act that has been checked.
pub(super) enum Step {
    /// Takes office at once if `is_acting`, and otherwise enters the next election.
    Stand {
        person: Option<PersonId>,
        is_acting: bool,
    },
    Promise(Promise),
    Refuse(Petition),
    /// The command that is to be carried out in its place.
    Grant(Box<Command>),
}

pub(super) fn check(state: &State, act: &PoliticalAct) -> Result<Step, Refusal> {
    let (politics, demand) =
        (state.politics(), |id: &str| state.content().politics.demand_named(id));
    Ok(match act {
        PoliticalAct::Run => stand(state, None, false)?,
        PoliticalAct::StandAs(who) => {
            let person = playing::find_played(state, who)?;
            if !state.is_a_voter(person) {
                return Err(PoliticalRefusal::NotEligible.into());
            }
            let is_mayor = state.mayor() == Some(Politician::Resident(person));
            stand(state, Some(person), is_mayor || politics.mode == Mode::Open)?
        }
        PoliticalAct::Promise(id) => Step::Promise(promises::check(state, demand(id)?)?),
        PoliticalAct::Refuse(id) => Step::Refuse(
            *politics.petition_for(demand(id)?.key).ok_or(PoliticalRefusal::NoPetition)?,
        ),
        PoliticalAct::Grant(id) => {
            let key = demand(id)?.key;
            let promised = politics.promise_of(key, Politician::Player).map(|it| it.request);
            let request = politics.petition_for(key).map(|it| it.request).or(promised);
            let way = state.way_to_meet(&request.ok_or(PoliticalRefusal::NothingToGrant)?);
            Step::Grant(Box::new(way.ok_or(PoliticalRefusal::NoRoom)?))
        }
    })
}

pub(super) fn stand(
    state: &State,
    person: Option<PersonId>,
    is_acting: bool,
) -> Result<Step, Refusal> {
    if is_acting {
        state.civic().check_candidacy(state.civic_context())?;
    } else if state.civic().present_term().is_some() {
        return Err(CivicRefusal::InOffice.into());
    } else if state.politics().player_runs {
        return Err(PoliticalRefusal::AlreadyRunning.into());
    }
    Ok(Step::Stand { person, is_acting })
}
