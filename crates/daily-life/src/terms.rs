//! Which meetings two people are on terms to have.

use kinstead_foundation::{ActionId, PersonId};

use crate::action::Company;
use crate::action_set::ActionSet;
use crate::{Days, Failure, Life, Repertoire, Thing, Town};

/// Whether one person could have a meeting with another, and what it would hand over.
pub(crate) fn terms(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    action: ActionId,
) -> Result<Option<Thing>, Failure> {
    days.life(pair[1]).ok_or(Failure::NobodyThere)?;
    if on_terms_for(days, repertoire, town, pair, ActionSet::only(action)).is_empty() {
        return Err(Failure::NotOnSuchTerms);
    }
    to_hand_over(days, repertoire, pair, action)
}

/// Those of some meetings that one person could have with another.
pub(crate) fn fit_for(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    meetings: ActionSet,
) -> ActionSet {
    let mut fit = on_terms_for(days, repertoire, town, pair, meetings);
    (fit & repertoire.menus.handovers).for_each(|action| {
        fit = fit
            - ActionSet::only(action).when(to_hand_over(days, repertoire, pair, action).is_err());
    });
    fit
}

/// Feelings and kinship are dear to look up, so each is asked after only if some meeting turns on
/// it.
fn on_terms_for(
    days: &Days,
    repertoire: &Repertoire,
    town: &dyn Town,
    pair: [PersonId; 2],
    meetings: ActionSet,
) -> ActionSet {
    let ([life, other], rules) = (pair.map(|it| &days.lives[it]), &repertoire.rules.feelings);
    let with = |company| meetings & repertoire.menus.with(company);
    let mut fit = with(Company::Anyone).when(!other.is_small() || life.is_small())
        | with(Company::Partner).when(life.profile.partner == Some(pair[1]))
        | with(Company::Child).when(!other.profile.is_adult)
        | with(Company::Ward).when(other.is_small() && other.household() == life.household());
    if !other.is_small() && !(with(Company::Liked) | with(Company::Disliked)).is_empty() {
        let warmth = days.feelings.toward(repertoire, pair, days.now).warmth;
        fit = fit
            | with(Company::Liked).when(warmth >= rules.liked_from.0)
            | with(Company::Disliked).when(warmth <= rules.disliked_from.0);
    }
    if is_free_to_court(life) && is_free_to_court(other) && !with(Company::Eligible).is_empty() {
        fit = fit | with(Company::Eligible).when(town.may_flirt(pair, days.now));
    }
    fit
}

fn to_hand_over(
    days: &Days,
    repertoire: &Repertoire,
    pair: [PersonId; 2],
    action: ActionId,
) -> Result<Option<Thing>, Failure> {
    let is_of_use = |kind| days.lives[pair[1]].profile.has_use_for(repertoire, kind);
    let how = repertoire.actions[action].meeting.and_then(|meeting| meeting.hands);
    how.map(|how| days.things.offer(repertoire, how, pair, is_of_use).ok_or(Failure::NothingToHand))
        .transpose()
}

fn is_free_to_court(life: &Life) -> bool {
    life.profile.is_adult && life.profile.partner.is_none()
}
