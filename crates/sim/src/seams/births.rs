//! A birth, in town or elsewhere.

use kinstead_events::{Entry, Held, Moment, Origin};
use kinstead_foundation::{PersonId, Seq};

use crate::World;

impl World {
    pub(super) fn pregnancy(&self, mother: PersonId) -> Option<Held> {
        self.states.held(mother, self.content.catalogue.pregnant).copied()
    }

    pub(super) fn give_birth(&mut self, mother: PersonId, babies: u8, cause: Seq) {
        let Some(Held { state: pregnant, with: Some(father), .. }) = self.pregnancy(mother) else {
            return;
        };
        self.states.end(mother, |state| state == pregnant);
        self.add_babies(babies, [mother, father], Some(cause), &Origin::Rule);
    }

    pub(super) fn add_babies(
        &mut self,
        count: u8,
        parents: [PersonId; 2],
        cause: Option<Seq>,
        origin: &Origin,
    ) {
        (0..count).for_each(|_| self.add_baby(parents, cause, origin.clone()));
        self.release_estates();
    }

    /// The baby lives wherever its mother does.
    fn add_baby(&mut self, parents: [PersonId; 2], cause: Option<Seq>, origin: Origin) {
        let (now, [mother, father]) = (self.now(), parents);
        let nature = self.content.nature(self.town.seed);
        let baby = self.people.add_child(nature, parents, now);
        let entry =
            Entry::new(now, self.content.kinds.born, &[baby, mother, father]).because(cause);
        let born = Some(self.record(Entry { origin, place: self.abode(mother), ..entry }));

        if let Some(household) = self.households.id_of(mother) {
            self.households.join(baby, household, now);
            self.indexes.residents.insert(baby, &self.people[baby]);
            self.census.this_month.births += 1;
        } else {
            self.elsewhere.insert(baby, &self.people);
        }
        for parent in parents {
            if self.people.children(parent).len() > 1 {
                continue;
            }
            self.announce(Moment::FirstChild, parent, Some(baby), born);
            for grandparent in self.people[parent].parents() {
                if self.people.grandchildren(grandparent).len() == 1 {
                    self.announce(Moment::FirstGrandchild, grandparent, Some(baby), born);
                }
            }
        }
    }
}
