//! When any two people were friends or rivals, replayed from the log.

use std::collections::{BTreeMap, BTreeSet};

use kinstead_sim::{Bond, Effect, Entry, Minute, PersonId, Place, Seq, World};

type Pair = (PersonId, PersonId);

/// Each tie is kept under both orders of its pair.
#[derive(Default)]
pub(super) struct TieHistory {
    standing: BTreeMap<Pair, (Bond, Minute)>,
    ended: BTreeMap<Pair, Vec<(Bond, [Minute; 2])>>,
}

impl TieHistory {
    /// Fails unless the replay ends in the very ties that the town has now.
    pub(super) fn replay(world: &World) -> Result<Self, String> {
        let events = world.content().events.events();
        let effects = BTreeMap::from_iter(events.iter().map(|it| (it.kind, &it.effects[..])));
        let kinds = world.content().kinds;
        let mut history = Self::default();
        let mut settlers = BTreeSet::new();
        for (seq, entry) in world.log().since(Seq(0)) {
            for effect in effects.get(&entry.kind).copied().unwrap_or_default() {
                history.apply(*effect, entry);
            }
            if entry.kind == kinds.left_town {
                entry.people.iter().for_each(|it| history.untie_all(*it, entry.minute));
            }
            if entry.kind == kinds.arrived && !matches!(entry.place, Some(Place::Far(_))) {
                settlers.extend(entry.people.iter().copied());
            }
            if Seq(seq.0 + 1) == world.play_began() {
                let stayed_behind = world.people().persons().ids();
                for person in stayed_behind.filter(|it| !settlers.contains(it)) {
                    history.untie_all(person, entry.minute);
                }
            }
        }

        let replayed = BTreeMap::from_iter(history.standing.iter().map(|(pair, it)| (*pair, it.0)));
        let actual = BTreeMap::from_iter(world.people().persons().ids().flat_map(|person| {
            world.ties().of(person).iter().map(move |tie| ((person, tie.other), tie.bond))
        }));
        let mut pairs = replayed.keys().chain(actual.keys());
        match pairs.find(|pair| replayed.get(pair) != actual.get(pair)) {
            Some(pair) => Err(format!("the log does not account for the tie of {pair:?}")),
            None => Ok(history),
        }
    }

    /// Whether one tie lasted from the first minute to the second.
    pub(super) fn lasted(&self, bond: Bond, pair: Pair, [from, until]: [Minute; 2]) -> bool {
        let standing = self.standing.get(&pair).map(|(bond, began)| (*bond, [*began, until]));
        let mut all = self.ended.get(&pair).into_iter().flatten().copied().chain(standing);
        all.any(|(own, [began, ended])| own == bond && began <= from && until <= ended)
    }

    fn apply(&mut self, effect: Effect, entry: &Entry) {
        let (role, bond) = match effect {
            Effect::Die => return self.untie_all(entry.people[0], entry.minute),
            Effect::Befriend(role) => (role, Some(Bond::Friend)),
            Effect::FallOutWith(role) => (role, Some(Bond::Rival)),
            Effect::Forget(role) | Effect::Court(role) => (role, None),
            _ => return,
        };
        self.set((entry.people[0], entry.people[role.index()]), bond, entry.minute);
    }

    fn untie_all(&mut self, person: PersonId, now: Minute) {
        let own = self.standing.range((person, PersonId(0))..=(person, PersonId(u32::MAX)));
        for pair in Vec::from_iter(own.map(|(pair, _)| *pair)) {
            self.set(pair, None, now);
        }
    }

    fn set(&mut self, (a, b): Pair, bond: Option<Bond>, now: Minute) {
        for pair in [(a, b), (b, a)] {
            if let Some((old, began)) = self.standing.remove(&pair) {
                self.ended.entry(pair).or_default().push((old, [began, now]));
            }
            if let Some(bond) = bond {
                self.standing.insert(pair, (bond, now));
            }
        }
    }
}
