//! What people own and carry about, and every way in which it changes hands.

use kinstead_foundation::{DenseMap, Key, ObjectId, PersonId};
use kinstead_records::Persist;
use smallvec::SmallVec;

use crate::Repertoire;
use crate::action::Handover;
use crate::action_set::ActionSet;

/// Nobody takes on more. Only the return of a loan can bring someone to one over.
pub const MOST_CARRIED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Thing {
    /// Tells it from every other thing that there has been.
    pub serial: u32,
    pub kind: ObjectId,
    pub owner: PersonId,
    /// How many times it has been used.
    pub wear: u16,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Things {
    by_holder: DenseMap<PersonId, Belongings>,
    /// How many have ever been bought or brought to town, and how many have gone again: worn out,
    /// cleared out or taken away.
    pub came: u32,
    pub went: u32,
}

#[derive(Clone, Debug, Default, Persist)]
struct Belongings {
    /// Longest held first.
    held: SmallVec<[Thing; MOST_CARRIED]>,
    /// People lend one thing at a time.
    lent_to: Option<PersonId>,
}

impl Things {
    /// What someone has with them, whoever owns it.
    pub fn held_by(&self, person: PersonId) -> &[Thing] {
        self.by_holder.get(person).map_or(&[], |it| &it.held)
    }

    /// What someone has lent, and to whom.
    pub fn lent_by(&self, owner: PersonId) -> Option<(Thing, PersonId)> {
        let borrower = self.by_holder.get(owner)?.lent_to?;
        Some((*self.held_by(borrower).iter().find(|it| it.owner == owner)?, borrower))
    }

    /// Each with who holds it.
    pub fn all(&self) -> impl Iterator<Item = (PersonId, &Thing)> {
        self.by_holder
            .iter()
            .flat_map(|(holder, it)| it.held.iter().map(move |thing| (holder, thing)))
    }

    pub(crate) fn prefetch(&self, person: PersonId) {
        self.by_holder.prefetch(person, size_of::<Belongings>());
    }

    pub(crate) fn equipment(&self, repertoire: &Repertoire, person: PersonId) -> ActionSet {
        let menus = &repertoire.menus;
        self.held_by(person)
            .iter()
            .fold(menus.empty_handed, |all, it| all | menus.by_object[it.kind])
    }

    /// Gives someone whichever of some `kinds` chance ranks first among those that they would take.
    pub(crate) fn acquire(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        kinds: impl Iterator<Item = ObjectId>,
        chance: Key,
    ) {
        let wanted = kinds.filter(|kind| self.would_take(repertoire, person, *kind));
        if let Some(kind) =
            wanted.min_by_key(|kind| repertoire.furnishings.objects[*kind].key.and(chance))
        {
            self.add(person, kind, 0);
        }
    }

    /// Leaves someone with only these things, each with its wear.
    pub(crate) fn replace(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        things: &[(ObjectId, u16)],
    ) {
        self.disperse(repertoire, person, &[]);
        for (kind, wear) in things.iter().copied() {
            if self.would_take(repertoire, person, kind) {
                self.add(person, kind, wear);
            }
        }
    }

    fn add(&mut self, owner: PersonId, kind: ObjectId, wear: u16) {
        self.by_holder.or_default(owner).held.push(Thing { serial: self.came, kind, owner, wear });
        self.came += 1;
    }

    /// Uses whichever of some `kinds` someone holds. Returns whether that wore it out.
    pub(crate) fn wear(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        kinds: &[ObjectId],
    ) -> bool {
        let held = &mut self.by_holder.or_default(person).held;
        let Some(thing) = held.iter_mut().find(|it| kinds.contains(&it.kind)) else { return false };
        thing.wear += 1;
        let (serial, is_worn_out) =
            (thing.serial, thing.wear >= repertoire.furnishings.objects[thing.kind].lasts);
        if is_worn_out {
            self.discard(person, serial);
        }
        is_worn_out
    }

    /// Throws out what someone has owned longest, if they are short of room.
    pub(crate) fn clear_out(&mut self, person: PersonId) {
        let held = self.held_by(person);
        if let Some(oldest) =
            held.iter().find(|it| it.owner == person && held.len() >= MOST_CARRIED)
        {
            self.discard(person, oldest.serial);
        }
    }

    /// What one person could hand to another, who has a use for it if `is_of_use`.
    pub(crate) fn offer(
        &self,
        repertoire: &Repertoire,
        how: Handover,
        [from, to]: [PersonId; 2],
        is_of_use: impl Fn(ObjectId) -> bool,
    ) -> Option<Thing> {
        let mut held = self.held_by(from).iter().copied();
        match how {
            Handover::Return => held.find(|it| it.owner == to),
            Handover::Loan if self.lent_by(from).is_some() => None,
            Handover::Gift | Handover::Loan => held.find(|it| {
                it.owner == from && is_of_use(it.kind) && self.would_take(repertoire, to, it.kind)
            }),
        }
    }

    pub(crate) fn hand(&mut self, how: Handover, [from, to]: [PersonId; 2], serial: u32) {
        let Some(thing) = self.take(from, serial) else { return };
        let owner = if how == Handover::Loan { from } else { to };
        self.by_holder.or_default(to).held.push(Thing { owner, ..thing });
        if how == Handover::Loan {
            self.by_holder.or_default(from).lent_to = Some(to);
        }
    }

    /// Settles the things of someone who has died or left. Loans go back to their owners, and each
    /// of their own things to the first of the `heirs` who would take it. Returns who got what.
    pub(crate) fn disperse(
        &mut self,
        repertoire: &Repertoire,
        person: PersonId,
        heirs: &[PersonId],
    ) -> Vec<(PersonId, Thing)> {
        let mut passed = Vec::new();
        if let Some((thing, borrower)) = self.lent_by(person) {
            self.hand(Handover::Return, [borrower, person], thing.serial);
        }
        while let Some(thing) = self.held_by(person).first().copied() {
            let in_turn = heirs.iter().cycle().skip(passed.len()).take(heirs.len());
            let heir =
                || in_turn.copied().find(|heir| self.would_take(repertoire, *heir, thing.kind));
            match Some(thing.owner).filter(|owner| *owner != person).or_else(heir) {
                Some(to) => {
                    self.hand(Handover::Gift, [person, to], thing.serial);
                    passed.push((to, thing));
                }
                None => self.discard(person, thing.serial),
            }
        }
        self.by_holder.remove(person);
        passed
    }

    /// Nobody wants a second of anything.
    fn would_take(&self, repertoire: &Repertoire, person: PersonId, kind: ObjectId) -> bool {
        let (held, serves) = (self.held_by(person), &repertoire.menus.by_object);
        held.len() < MOST_CARRIED && held.iter().all(|it| serves[it.kind] != serves[kind])
    }

    fn discard(&mut self, holder: PersonId, serial: u32) {
        self.went += u32::from(self.take(holder, serial).is_some());
    }

    /// Takes a thing from its holder, which ends any loan of it.
    fn take(&mut self, holder: PersonId, serial: u32) -> Option<Thing> {
        let held = &mut self.by_holder.get_mut(holder)?.held;
        let thing = held.remove(held.iter().position(|it| it.serial == serial)?);
        if thing.owner != holder {
            self.by_holder.or_default(thing.owner).lent_to = None;
        }
        Some(thing)
    }
}
