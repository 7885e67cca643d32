//! Names, and how they pass down a lineage.

use std::fmt;

use kinstead_foundation::data::{DataError, DataFiles, Number, Word, any_case};
use kinstead_foundation::{Dice, Key};
use kinstead_records::Persist;
use serde::Deserialize;

use crate::Sex;

/// A person's name, which they keep for life.
#[derive(Clone, Debug, Default, PartialEq, Persist)]
pub struct Name {
    pub given: Box<str>,
    /// One surname, or the mother's followed by the father's.
    pub family: Box<str>,
    /// Which name set it is from, as the low bits of the key of the set's id.
    set: u16,
}

impl Name {
    /// The surname that is passed on to children.
    pub fn surname(&self) -> &str {
        self.family.rsplit(' ').next().unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.given, self.family)
    }
}

/// The name sets of `data/names/`.
#[derive(Clone, Debug)]
pub(crate) struct NameSets(Vec<NameSet>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct NameSet {
    id: Word,
    weight: Number<0, 1000>,
    #[serde(deserialize_with = "any_case")]
    surnames_from: SurnameRule,
    female: Vec<Box<str>>,
    male: Vec<Box<str>>,
    family: Vec<Box<str>>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SurnameRule {
    Father,
    BothParents,
}

impl NameSets {
    pub(crate) fn load(files: &DataFiles) -> Result<Self, DataError> {
        let mut sets = Vec::new();
        for listed in files.list::<NameSet>("names")? {
            let set = listed.item;
            let lists = [("female", &set.female), ("male", &set.male), ("family", &set.family)];
            for (field, names) in lists {
                if names.is_empty() || names.iter().any(|name| name.trim().is_empty()) {
                    return Err(listed.file.error(&set.id, field, "it needs names, none blank"));
                }
            }
            if let Some(name) = set.family.iter().find(|name| name.contains(' ')) {
                let problem = format!("`{name}` has a space, which separates two surnames");
                return Err(listed.file.error(&set.id, "family", problem));
            }
            sets.push(set);
        }
        if sets.is_empty() {
            return Err(DataError::about("names", "at least one name set is needed"));
        }
        sets.sort_by_key(NameSet::tag);
        Ok(Self(sets))
    }

    pub(crate) fn any_surname(&self, dice: &mut Dice) -> &str {
        let surnames = &self.any(dice).family;
        dice.pick::<Box<str>>(surnames)
    }

    fn any(&self, dice: &mut Dice) -> &NameSet {
        &self.0[dice.weighted(self.0.iter().map(|set| set.weight.0))]
    }

    pub(crate) fn for_founder(&self, sex: Sex, dice: &mut Dice) -> Name {
        let set = self.any(dice);
        let mothers = dice.pick(&set.family);
        let fathers = dice.pick(&set.family);
        let given = dice.pick(set.given(sex));
        set.name(given, mothers, fathers)
    }

    /// A name in the tradition of one parent, avoiding given names that are `taken` by siblings.
    pub(crate) fn for_child(
        &self,
        sex: Sex,
        [mother, father]: [&Name; 2],
        chance_of_mothers_set: f32,
        taken: impl Fn(&str) -> bool,
        dice: &mut Dice,
    ) -> Name {
        let set = self.0.iter().find(|set| set.tag() == father.set).unwrap_or(&self.0[0]);
        let mothers_set = self.0.iter().find(|set| set.tag() == mother.set).unwrap_or(set);
        // The form of the surname follows the father, so that full siblings share one.
        let choices = if dice.chance(chance_of_mothers_set) { mothers_set } else { set }.given(sex);
        let first = dice.below(choices.len());
        let mut in_turn = choices[first..].iter().chain(&choices[..first]);
        let given = in_turn.find(|given| !taken(given)).unwrap_or(&choices[first]);
        set.name(given, mother.surname(), father.surname())
    }
}

impl NameSet {
    fn tag(&self) -> u16 {
        Key::of(&self.id.value).0 as u16
    }

    fn given(&self, sex: Sex) -> &[Box<str>] {
        sex.choose(&self.female, &self.male)
    }

    fn name(&self, given: &str, mothers: &str, fathers: &str) -> Name {
        let family = match self.surnames_from {
            SurnameRule::BothParents if mothers != fathers => format!("{mothers} {fathers}").into(),
            SurnameRule::BothParents | SurnameRule::Father => fathers.into(),
        };
        Name { given: given.into(), family, set: self.tag() }
    }
}
