//! The last day or so of someone's activities. Meals and naps go here, and not in the log.

use kinstead_foundation::ActionId;
use kinstead_records::{self as records, Persist};

use crate::Failure;

const REMEMBERED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Recollection {
    pub action: ActionId,
    /// Minutes after midnight.
    pub began: u16,
    pub failure: Option<Failure>,
}

/// Someone's latest activities, each new one in place of the oldest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Diary {
    next: u8,
    entries: [Option<Recollection>; REMEMBERED],
}

impl Diary {
    pub fn latest_first(&self) -> impl Iterator<Item = Recollection> {
        let (newer, older) = self.entries.split_at(usize::from(self.next).min(REMEMBERED));
        newer.iter().rev().chain(older.iter().rev()).flatten().copied()
    }

    pub(crate) fn note(&mut self, done: Recollection) {
        self.entries[usize::from(self.next) % REMEMBERED] = Some(done);
        self.next = (self.next + 1) % REMEMBERED as u8;
    }
}

impl Persist<Vec<records::Recollection>> for Diary {
    fn to_record(&self) -> Vec<records::Recollection> {
        let mut entries = Vec::from_iter(self.latest_first().map(|it| it.to_record()));
        entries.reverse();
        entries
    }

    fn from_record(record: Vec<records::Recollection>) -> Self {
        let mut diary = Self::default();
        for entry in record {
            diary.note(Recollection::from_record(entry));
        }
        diary
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_diary_forgets_its_oldest_entries() {
        let mut diary = Diary::default();
        for began in 0..REMEMBERED as u16 + 3 {
            diary.note(Recollection { action: ActionId(0), began, failure: None });
        }
        assert!(diary.latest_first().map(|it| it.began).eq((3..REMEMBERED as u16 + 3).rev()));
    }
}
