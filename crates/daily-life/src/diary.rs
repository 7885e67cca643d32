//! The last day or so of someone's activities. Meals and naps go here, and not in the log.

use kinstead_foundation::ActionId;
use kinstead_records::{self as records, Persist};

use crate::ActionFailure;

const REMEMBERED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Recollection)]
pub struct DiaryEntry {
    pub action: ActionId,
    /// When the activity began, in minutes after midnight.
    pub began: u16,
    pub failure: Option<ActionFailure>,
    /// Whether it was a meeting that someone else began.
    pub was_asked: bool,
}

/// Someone's latest activities, each new one in place of the oldest.
#[derive(Clone, Copy, Debug, Default)]
pub struct Diary {
    next: u8,
    entries: [Option<DiaryEntry>; REMEMBERED],
}

impl Diary {
    pub fn latest_first(&self) -> impl Iterator<Item = DiaryEntry> {
        let (newer, older) = self.entries.split_at(usize::from(self.next).min(REMEMBERED));
        newer.iter().rev().chain(older.iter().rev()).flatten().copied()
    }

    pub(crate) fn note(&mut self, done: DiaryEntry) {
        let place = usize::from(self.next).min(REMEMBERED - 1);
        self.entries[place] = Some(done);
        self.next = if place + 1 < REMEMBERED { self.next + 1 } else { 0 };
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
            diary.note(DiaryEntry::from_record(entry));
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
            diary.note(DiaryEntry { action: ActionId(0), began, failure: None, was_asked: false });
        }
        assert!(diary.latest_first().map(|it| it.began).eq((3..REMEMBERED as u16 + 3).rev()));
    }
}
