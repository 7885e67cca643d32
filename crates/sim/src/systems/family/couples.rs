//! Marrying and parting, and what they mean for where people live.

use kinstead_foundation::{PersonId, Seq};

use crate::consequence::{Consequence, Destination, Movers, Parting};
use crate::town::{Town, system};

system!(Couples changes people, active_states, wills, census);

/// Marriage revokes a will.
pub(crate) fn marry(town: &mut Town<Couples>, couple: [PersonId; 2], cause: Seq) {
    let now = town.now();
    town.edit().people.marry(couple[0], now, cause);
    couple.into_iter().for_each(|it| town.edit().wills.revoke(it));
    town.edit().census.this_month.marriages += 1;
    if !town.households().live_together(couple[0], couple[1]) {
        set_up_home(town, couple, cause);
    }
}

/// One joins the other's own home, an owner's first. If neither has one they take an empty dwelling, and failing
/// that they squeeze in with the family of one of them.
pub(crate) fn set_up_home(town: &mut Town<Couples>, couple: [PersonId; 2], cause: Seq) {
    let mut couple = town.custody().host_and_guest(couple);
    couple.sort_by_key(|it| town.own_home(*it).is_none());
    let [host, guest] = couple;
    if town.own_home(host).is_none()
        && !town.custody().has_own_home(host)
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
    let were_married = town.people().spouse(couple[0]).is_some();
    town.edit().census.this_month.divorces += u32::from(were_married);
    if town.households().live_together(couple[0], couple[1]) {
        let leaver = town.who_moves_out(couple);
        let stayer = couple[usize::from(couple[0] == leaver)];
        let shared_home =
            town.own_home(stayer).filter(|(_, deed)| town.is_shared(deed)).map(|(it, _)| it);
        town.queue(Consequence::DivideProperty {
            parting: Parting { stayer, leaver, shared_home, were_married, cause },
        });
        town.queue(Consequence::TurnOut { party: town.custody().with_wards(leaver), cause });
    }
    end_union(town, couple);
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
