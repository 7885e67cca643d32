//! What people die of.

use kinstead_foundation::data::{DataError, DataFiles, Names, Word};
use kinstead_foundation::{Curve, Dice, Key, KindId, Span};
use serde::Deserialize;

use crate::{Entry, Log, Template};

/// A death is put down to an entry no more than so many causes back.
const FURTHEST_BACK: u8 = 2;
/// Nor is it put down to what was over so long before.
const LONGEST_GAP: Span = Span::YEAR;

#[derive(Clone, Debug)]
pub struct CauseOfDeath {
    pub key: Key,
    pub id: String,
    /// What follows "died".
    pub text: String,
    /// What is said of it when nothing in the record led up to it.
    pub without_warning: Option<Template>,
    after: Vec<KindId>,
    unforeseen: Option<Curve>,
    elsewhere: Option<Curve>,
}

/// The contents of `data/deaths/`, in order of id.
#[derive(Clone, Debug)]
pub struct CausesOfDeath(Vec<CauseOfDeath>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawCause {
    id: Word,
    text: String,
    #[serde(default)]
    after: Vec<Word>,
    why: Option<Word>,
    unforeseen: Option<Curve>,
    elsewhere: Option<Curve>,
}

impl CausesOfDeath {
    pub(crate) fn load(files: &DataFiles, kinds: &Names<KindId>) -> Result<Self, DataError> {
        let raw = files.list("deaths")?;
        let (names, raw) =
            Names::<usize>::index("cause of death", raw, |it: &RawCause| &it.id, &[])?;
        let causes = names.iter().zip(raw).map(|((_, id), listed)| {
            let (file, RawCause { text, after, why, unforeseen, elsewhere, .. }) =
                (listed.file, listed.item);
            let parse = |why: Word| {
                Template::parse(&why.value, &["subject".into()], &[])
                    .map_err(|it| file.error(&why, "why", it))
            };
            Ok(CauseOfDeath {
                key: Key::of(id),
                id: id.into(),
                text: text.trim().into(),
                without_warning: why.map(parse).transpose()?,
                after: after
                    .iter()
                    .map(|it| kinds.resolve(file, it, "after"))
                    .collect::<Result<_, _>>()?,
                unforeseen,
                elsewhere,
            })
        });
        causes.collect::<Result<_, _>>().map(Self)
    }

    pub fn get(&self, key: Key) -> Option<&CauseOfDeath> {
        self.0.iter().find(|it| it.key == key)
    }

    pub fn iter(&self) -> impl Iterator<Item = &CauseOfDeath> {
        self.0.iter()
    }

    /// The illness or injury of their own that led to someone's death, if any did.
    pub fn behind(&self, log: &Log, death: &Entry) -> Option<&CauseOfDeath> {
        self.traced(log, death, FURTHEST_BACK)
    }

    /// Draws the cause of a death that nothing led up to. Off the map, where no illness is on
    /// record, that is any death.
    pub fn draw(&self, age: i32, is_in_town: bool, dice: &mut Dice) -> Option<&CauseOfDeath> {
        let weight = |it: &CauseOfDeath| {
            let curve = if is_in_town { &it.unforeseen } else { &it.elsewhere };
            curve.as_ref().map_or(0.0, |it| it.at(age as f32))
        };
        self.0.get(dice.weighted(self.0.iter().map(weight)))
    }

    fn traced(&self, log: &Log, entry: &Entry, steps: u8) -> Option<&CauseOfDeath> {
        self.0.iter().find(|it| it.after.contains(&entry.kind)).or_else(|| {
            let steps = steps.checked_sub(1)?;
            let causes = entry.causes.iter().rev().map(|it| &log[*it]);
            causes
                .filter(|it| {
                    it.subject() == entry.subject() && entry.minute - it.minute < LONGEST_GAP
                })
                .find_map(|it| self.traced(log, it, steps))
        })
    }
}
