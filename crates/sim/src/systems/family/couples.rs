//! Marrying and parting, and what they mean for where people live.

use kinstead_foundation::{PersonId, Seq};

use crate::consequence::{Consequence, Destination, Movers};
use crate::town::{Town, system};

system!(Couples changes people, active_states, census);

pub(crate) fn marry(town: &mut Town<Couples>, couple: [PersonId; 2], cause: Seq) {
    let now = town.now();
    town.edit().people.marry(couple[0], now, cause);
    town.edit().census.this_month.marriages += 1;
    if !town.households().live_together(couple[0], couple[1]) {
        set_up_home(town, couple, cause);
    }
}

/// One joins the other's own home. If neither has one they take an empty dwelling, and failing
/// that they squeeze in with the family of one of them.
pub(crate) fn set_up_home(town: &mut Town<Couples>, couple: [PersonId; 2], cause: Seq) {
    let [host, guest] = town.custody().host_and_guest(couple);
    if !town.custody().has_own_home(host)
        && let Some(home) = town.find_dwelling(host)
    {
        town.queue(Consequence::moving(
            Movers::WithWards(host),
            Destination::Dwelling(home),
            cause,
        ));
    }
    town.queue(Consequence::moving(Movers::WithWards(guest), Destination::With(host), cause));
}

pub(crate) fn separate(town: &mut Town<Couples>, couple: [PersonId; 2], cause: Seq) {
    if town.people().spouse(couple[0]).is_some() {
        town.edit().census.this_month.divorces += 1;
    }
    end_union(town, couple);
    if town.households().live_together(couple[0], couple[1]) {
        let party = town.custody().with_wards(town.custody().who_moves_out(couple));
        town.queue(Consequence::TurnOut { party, cause });
    }
}

pub(crate) fn end_union(town: &mut Town<Couples>, couple: [PersonId; 2]) {
    let now = town.now();
    town.edit().people.separate(couple[0], now);
    for partner in couple {
        end_couple_states(town, partner);
    }
}

pub(crate) fn end_couple_states(town: &mut Town<Couples>, partner: PersonId) {
    let states = &town.content.events.states;
    town.edit().active_states.end(partner, |state| states[state].of_couple);
    town.mark_dirty(partner);
}
