//! Skills and careers as steps through time, from which any moment's records can be added up.

use kinstead_foundation::{Cents, JobId, PersonId, Seq};
use kinstead_records::Persist;

use crate::abilities::Gain;
use crate::{Careers, Diploma};

/// What one person learnt and earned between two moments.
#[derive(Clone, Debug, Persist)]
#[persist(as = Progress)]
pub struct CareerProgress {
    gains: Vec<Gain>,
    diplomas: Vec<Diploma>,
    pension: Cents,
    /// Their trade at the later moment.
    trade: Option<JobId>,
}

impl Careers {
    /// The step from an `earlier` copy of these records, for everyone who has taken one.
    pub fn progress_since(&self, earlier: &Self) -> Vec<(PersonId, CareerProgress)> {
        let steps = self.0.iter().filter_map(|(person, now)| {
            let then = earlier.of(person);
            let progress = CareerProgress {
                gains: now.abilities.gains_since(&then.abilities).collect(),
                diplomas: now.diplomas[then.diplomas.len()..].to_vec(),
                pension: now.pension - then.pension,
                trade: now.trade,
            };
            let is_idle = progress.gains.is_empty()
                && progress.diplomas.is_empty()
                && (now.pension, now.trade) == (then.pension, then.trade);
            (!is_idle).then_some((person, progress))
        });
        let mut steps: Vec<_> = steps.collect();
        steps.sort_unstable_by_key(|(person, _)| *person);
        steps
    }

    /// Takes a step that was made under another log, whose entries `renumber` finds in this one.
    pub fn apply_progress(
        &mut self,
        person: PersonId,
        progress: CareerProgress,
        renumber: impl Fn(Seq) -> Seq,
    ) {
        let record = self.get_or_insert(person);
        progress.gains.into_iter().for_each(|gain| record.abilities.add(gain));
        let renumbered = |it: Diploma| Diploma { cause: it.cause.map(&renumber), ..it };
        record.diplomas.extend(progress.diplomas.into_iter().map(renumbered));
        record.pension += progress.pension;
        record.trade = progress.trade;
    }
}
