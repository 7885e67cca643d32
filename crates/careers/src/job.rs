//! Lines of work, from `data/jobs/`.

use std::fmt;

use kinstead_foundation::data::{
    DataError, DataFiles, Dollars, Listed, Names, Number, Word, any_case,
};
use kinstead_foundation::{Cents, IdVec, JobId, Minute, Span, StateId};
use serde::Deserialize;

use crate::hiring::Preferences;

#[derive(Clone, Debug)]
pub struct Job {
    pub title: String,
    /// A month's pay.
    pub wage: Cents,
    /// A state that its holder must be in, such as having a degree.
    pub requires: Option<StateId>,
    /// Dealt out to its positions in turn; never empty.
    shifts: Vec<Shift>,
}

/// The same hours on five days running.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shift {
    from: Number<4, 20>,
    to: Number<5, 23>,
    #[serde(default, deserialize_with = "any_case")]
    first_day: Weekday,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Weekday {
    #[default]
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    id: Word,
    title: String,
    wage: Dollars,
    requires: Option<Word>,
    shifts: Vec<Shift>,
}

#[derive(Clone, Debug)]
pub struct Jobs {
    pub names: Names<JobId>,
    pub all: IdVec<JobId, Job>,
    pub(crate) preferences: Preferences,
}

impl Jobs {
    pub fn load(
        files: &DataFiles,
        states: &Names<StateId>,
        pinned: &[String],
    ) -> Result<Self, DataError> {
        let (names, written) =
            Names::index("job", files.list::<Written>("jobs")?, |it| &it.id, pinned)?;
        let all = written.into_iter().map(|Listed { file, item }| {
            if item.shifts.is_empty() || item.shifts.iter().any(|shift| shift.from.0 >= shift.to.0)
            {
                let problem = "it needs a shift, and each must end after it begins";
                return Err(file.error(&item.id, "shifts", problem));
            }
            let requires = item.requires.map(|state| {
                states.find(&state.value).map_err(|problem| file.error(&state, "requires", problem))
            });
            Ok(Job {
                title: item.title,
                wage: item.wage.0,
                requires: requires.transpose()?,
                shifts: item.shifts,
            })
        });
        Ok(Self {
            names,
            all: all.collect::<Result<_, _>>()?,
            preferences: files.parse("hiring.yaml")?,
        })
    }
}

impl Job {
    /// The shift of the position with this index in its business.
    pub fn shift(&self, position: u16) -> Shift {
        self.shifts[usize::from(position) % self.shifts.len()]
    }
}

/// "Mon–Fri, 08:00–16:30".
impl fmt::Display for Shift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, last] =
            [0, 4].map(|on| (Minute(0) + Span::DAY * (self.first_day as i64 + on)).weekday_name());
        let [from, to] = self.hours().map(|time| (Minute(0) + time).clock());
        write!(f, "{first:.3}–{last:.3}, {from}–{to}")
    }
}

impl Shift {
    /// When it begins and ends, counted from midnight.
    pub fn hours(self) -> [Span; 2] {
        [self.from.0, self.to.0].map(|hour| Span((hour * 60.0) as i64))
    }

    /// Whether it is worked on a weekday, counted from 0 for Monday.
    pub fn falls_on(self, weekday: u8) -> bool {
        (weekday + 7 - self.first_day as u8) % 7 < 5
    }
}
