//! Carrying out and logging what happens to people off the map.

use kinstead_events::{Basis, Entry, Odds, Origin};
use kinstead_foundation::{KindId, PersonId, Seq};
use kinstead_genealogy::Tiding;

use crate::World;

impl World {
    pub(crate) fn plan_year_elsewhere(&mut self) {
        let nature = self.content.nature(self.town.seed);
        self.elsewhere.plan_year(&mut self.people, nature, self.town.now);
    }

    pub(crate) fn hear_from_elsewhere(&mut self) {
        let (now, kinds) = (self.now(), self.content.kinds);
        while let Some((tiding, yearly)) = self.next_tiding() {
            let basis =
                if matches!(tiding, Tiding::Parting { .. }) { Basis::Yearly } else { Basis::ByAge };
            let origin =
                yearly.map_or(Origin::Rule, |chance| Origin::Chance(Odds::new(chance, basis)));
            match tiding {
                Tiding::Death { person } => {
                    let died =
                        self.record(Entry { origin, ..Entry::new(now, kinds.died, &[person]) });
                    self.die(person, died);
                }
                Tiding::Wedding { couple } => {
                    let married = self.record_of_couple(kinds.married, couple, origin);
                    if self.people.union(couple[0]).is_none() {
                        self.people.begin_courtship(couple, now, married);
                    }
                    self.people.marry(couple[0], now, married);
                }
                Tiding::Parting { couple } => {
                    let kind = if self.people.spouse(couple[0]).is_some() {
                        kinds.divorced
                    } else {
                        kinds.broke_up
                    };
                    self.record_of_couple(kind, couple, origin);
                    self.end_union(couple);
                }
                Tiding::Birth { parents, babies } => {
                    let union = self
                        .people
                        .unions_of(parents[0])
                        .rfind(|it| it.partners.contains(&parents[1]));
                    let cause = union.map(|union| union.cause);
                    self.add_babies(babies, parents, cause, &origin);
                }
            }
        }
    }

    fn next_tiding(&mut self) -> Option<(Tiding, Option<f32>)> {
        let nature = self.content.nature(self.town.seed);
        let is_resident = |person| self.households.is_resident(person);
        self.elsewhere.next_tiding(&self.people, nature, self.town.now, is_resident)
    }

    fn record_of_couple(&mut self, kind: KindId, couple: [PersonId; 2], origin: Origin) -> Seq {
        let cause = self.people.union(couple[0]).map(|union| union.cause);
        self.record(Entry { origin, ..Entry::new(self.now(), kind, &couple).because(cause) })
    }
}
