//! What kind of household some people make.

use kinstead_foundation::{Minute, PersonId};

use crate::{Kinship, People};

/// The shape of a household. It is read off the members, never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseholdKind {
    Single,
    Couple,
    /// One or two parents with their children.
    Nuclear,
    Siblings,
    Multigenerational,
    /// A minor who lives with neither parent.
    Guardianship,
    /// Relatives in any other mix.
    Relatives,
    Roommates,
}

impl HouseholdKind {
    pub fn of(members: &[PersonId], people: &People, now: Minute) -> Self {
        let has_parent =
            |id: PersonId| people[id].parents().any(|parent| members.contains(&parent));
        let has_child = |id| people.children(id).iter().any(|child| members.contains(child));
        let has_partner = |id| people.partner(id).is_some_and(|other| members.contains(&other));
        let all = |test: &dyn Fn(PersonId) -> bool| members.iter().all(|id| test(*id));
        let is_sibling = |id| {
            let kinship = people.kinship(members[0], id);
            id == members[0] || matches!(kinship, Some(Kinship::Sibling | Kinship::HalfSibling))
        };
        let has_kin = |id| members.iter().any(|other| people.kinship(id, *other).is_some());

        match members.len() {
            1 => Self::Single,
            2 if all(&has_partner) => Self::Couple,
            _ if !all(&|id| people[id].is_adult(now) || has_parent(id)) => Self::Guardianship,
            _ if !all(&|id| !(has_parent(id) && has_child(id))) => Self::Multigenerational,
            _ if all(&|id| has_parent(id) || has_child(id) || has_partner(id)) => Self::Nuclear,
            _ if all(&is_sibling) => Self::Siblings,
            _ if all(&has_kin) => Self::Relatives,
            _ => Self::Roommates,
        }
    }
}
