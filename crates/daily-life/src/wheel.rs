//! Whose turn falls in each coming minute.

use kinstead_foundation::{Minute, PersonId};

/// No activity is longer, so the wheel never laps itself.
const SPOKES: usize = 2048;

/// It also lists those whose turn was once due then, for the caller to skip.
#[derive(Clone, Debug)]
pub(crate) struct Wheel(Vec<Vec<PersonId>>);

impl Wheel {
    pub(crate) const REACH: i64 = SPOKES as i64 - 1;

    pub(crate) fn add(&mut self, person: PersonId, at: Minute) {
        self.0[at.0 as usize % SPOKES].push(person);
    }

    /// Swaps those who are due into `due`, in order of id, which is the order of their coming into
    /// the world and so the same in every branch of a town.
    pub(crate) fn take(&mut self, now: Minute, due: &mut Vec<PersonId>) {
        due.clear();
        let spoke = &mut self.0[now.0 as usize % SPOKES];
        if !spoke.is_empty() {
            std::mem::swap(spoke, due);
            due.sort_unstable();
        }
    }
}

impl Default for Wheel {
    fn default() -> Self {
        Self(vec![Vec::new(); SPOKES])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_come_once_and_in_order_of_id() {
        let (mut wheel, mut due) = (Wheel::default(), Vec::new());
        for (person, at) in [(3, 5), (1, 5), (2, 5 + Wheel::REACH)] {
            wheel.add(PersonId(person), Minute(at));
        }
        wheel.take(Minute(5), &mut due);
        assert_eq!(due, [PersonId(1), PersonId(3)]);
        wheel.take(Minute(5), &mut due);
        assert_eq!(due, []);
    }
}
