//! What someone owns and carries about, and every way in which it changes hands.

use kinstead_foundation::{Key, ObjectId, PersonId};
use kinstead_records::Persist;
use smallvec::SmallVec;

use crate::DailyContent;
use crate::action::Handover;
use crate::action_set::ActionSet;

/// Nobody takes on more. Only the return of a loan can bring someone to one over.
pub const MOST_CARRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Thing)]
pub struct Belonging {
    /// Tells it from every other thing that there has been.
    pub key: Key,
    pub kind: ObjectId,
    pub owner: PersonId,
    /// How many times it has been used.
    pub wear: u16,
    /// Who first left it to an heir. An heirloom is never thrown out, given away or lent.
    pub heirloom_of: Option<PersonId>,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Belongings {
    /// The things that the person has with them, longest held first.
    held: SmallVec<[Belonging; MOST_CARRIED]>,
    /// People lend one thing at a time.
    pub(crate) lent_to: Option<PersonId>,
}

impl Belongings {
    /// What they have with them, whoever owns it.
    pub fn held(&self) -> &[Belonging] {
        &self.held
    }

    pub(crate) fn equipment(&self, content: &DailyContent) -> ActionSet {
        let tables = &content.tables;
        self.held.iter().fold(tables.empty_handed, |all, it| all | tables.by_object[it.kind])
    }

    /// Gives them whichever of some `kinds` chance ranks first among those that they would take.
    /// Returns whether there was one.
    pub(crate) fn acquire(
        &mut self,
        content: &DailyContent,
        owner: PersonId,
        kinds: impl Iterator<Item = ObjectId>,
        chance: Key,
    ) -> bool {
        if self.held.len() >= MOST_CARRIED {
            return false;
        }
        let keyed = kinds.map(|kind| (content.interiors.objects[kind].key.and(chance), kind));
        let Some((key, kind)) = keyed.filter(|(_, kind)| self.would_take(content, *kind)).min()
        else {
            return false;
        };
        self.held.push(Belonging { key, kind, owner, wear: 0, heirloom_of: None });
        true
    }

    /// Uses whichever of some `kinds` they hold. Returns whether they threw it out as worn, which they
    /// do only if it is theirs to `discard`.
    pub(crate) fn wear(
        &mut self,
        content: &DailyContent,
        kinds: &[ObjectId],
        may_discard: impl Fn(&Belonging) -> bool,
    ) -> bool {
        let Some(at) = self.held.iter().position(|it| kinds.contains(&it.kind)) else {
            return false;
        };
        let thing = &mut self.held[at];
        thing.wear = thing.wear.saturating_add(1);
        let is_worn_out = thing.wear >= content.interiors.objects[thing.kind].lasts
            && thing.heirloom_of.is_none()
            && may_discard(thing);
        if is_worn_out {
            self.held.remove(at);
        }
        is_worn_out
    }

    /// Throws out what they have owned longest, if they are short of room. Returns whether they did.
    pub(crate) fn clear_out(&mut self, owner: PersonId) -> bool {
        let oldest = self.held.iter().position(|it| it.owner == owner && it.heirloom_of.is_none());
        oldest.filter(|_| self.held.len() >= MOST_CARRIED).map(|at| self.held.remove(at)).is_some()
    }

    /// What the `holder` could hand to another, who has a use for it if `is_of_use`.
    pub(crate) fn offer(
        &self,
        content: &DailyContent,
        how: Handover,
        holder: PersonId,
        (to, theirs): (PersonId, &Self),
        is_of_use: impl Fn(ObjectId) -> bool,
    ) -> Option<Belonging> {
        let mut held = self.held.iter().copied();
        match how {
            Handover::Return if theirs.lent_to != Some(holder) => None,
            Handover::Return => held.find(|it| it.owner == to),
            Handover::Loan if self.lent_to.is_some() => None,
            Handover::Gift | Handover::Loan => held.find(|it| {
                it.owner == holder
                    && it.heirloom_of.is_none()
                    && is_of_use(it.kind)
                    && theirs.would_take(content, it.kind)
            }),
        }
    }

    pub(crate) fn give(&mut self, how: Handover, to: PersonId, thing: Belonging) {
        self.held.retain(|it| it.key != thing.key);
        if how == Handover::Loan {
            self.lent_to = Some(to);
        }
    }

    pub(crate) fn receive(&mut self, how: Handover, holder: PersonId, thing: Belonging) {
        let owner = if how == Handover::Loan { thing.owner } else { holder };
        self.held.push(Belonging { owner, ..thing });
        if how == Handover::Return {
            self.lent_to = None;
        }
    }

    /// Makes an heirloom of the dearest thing that someone owns, unless they have one already.
    pub(crate) fn name_heirloom(&mut self, content: &DailyContent, owner: PersonId) {
        if self.held.iter().all(|it| it.heirloom_of.is_none()) {
            let own = self.held.iter_mut().filter(|it| it.owner == owner);
            let dearest = own.max_by_key(|it| (content.interiors.objects[it.kind].price, it.key));
            dearest.into_iter().for_each(|it| it.heirloom_of = Some(owner));
        }
    }

    /// Throws out a thing of their own, if that makes them take one of this `kind`. Returns whether they did.
    pub(crate) fn make_room(
        &mut self,
        content: &DailyContent,
        owner: PersonId,
        kind: ObjectId,
    ) -> bool {
        let does_it = |at: &usize| {
            let mut without = self.clone();
            let thing = without.held.remove(*at);
            thing.owner == owner && thing.heirloom_of.is_none() && without.would_take(content, kind)
        };
        let spare = (0..self.held.len()).find(does_it).filter(|_| !self.would_take(content, kind));
        spare.map(|at| self.held.remove(at)).is_some()
    }

    /// Nobody wants a second of anything.
    pub(crate) fn would_take(&self, content: &DailyContent, kind: ObjectId) -> bool {
        let serves = &content.tables.by_object;
        self.held.len() < MOST_CARRIED && self.held.iter().all(|it| serves[it.kind] != serves[kind])
    }
}
