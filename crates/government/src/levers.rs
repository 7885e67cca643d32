//! How funding, taxes and ordinances stand.

use std::collections::BTreeMap;

use kinstead_foundation::data::choose;
use kinstead_foundation::{Cents, DistrictId, Key, Minute, Seq};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{IntoStaticStr, VariantArray};

/// A service that the town funds.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    Persist,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Department {
    Schools,
    Health,
    Police,
    Fire,
    Water,
    Parks,
    Roads,
}

/// A tax other than that on income, which the ledger takes at source.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Persist)]
pub enum Levy {
    /// In tenths of a per cent of each dwelling's price, a year.
    Property,
    /// In per cent of each business's profit.
    Business,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Persist)]
pub enum Lever {
    /// In per cent of the usual.
    Funding(Department),
    Levy(Levy),
}

/// An ordinance that has been enacted, and not repealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub struct Enactment {
    /// The key of its id, so that a town outlasts its removal from the content.
    pub ordinance: Key,
    /// With none, it is for the whole town.
    pub district: Option<DistrictId>,
    pub entry: Seq,
    /// When it takes effect. Public works must first be built.
    pub from: Minute,
}

/// What the levies brought in last month.
#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct Takings {
    pub property: Cents,
    pub business: Cents,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Government {
    /// Each lever that has been set, with the entry that set it.
    settings: BTreeMap<Lever, (u8, Seq)>,
    /// Oldest first.
    pub enactments: Vec<Enactment>,
    /// The entry by which the council or a resident mayor last set the income tax.
    pub councils_tax: Option<Seq>,
    /// The latest entry by which each department lost a building.
    pub closures: BTreeMap<Department, Seq>,
    /// How many points the roads' repair stands below 100.
    pub road_wear: f32,
    pub takings: Takings,
}

impl Department {
    pub const ALL: &[Self] = Self::VARIANTS;
    /// Those whose failings people will leave a town over.
    pub const ESSENTIAL: [Self; 5] =
        [Self::Schools, Self::Health, Self::Police, Self::Fire, Self::Water];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Result<Self, String> {
        choose("service", name, Self::ALL.iter().map(|it| (it.name(), *it)))
    }
}

impl Lever {
    pub fn all() -> impl Iterator<Item = Self> {
        let funding = Department::ALL.iter().copied().map(Self::Funding);
        funding.chain([Levy::Property, Levy::Business].map(Self::Levy))
    }

    /// What an entry knows it by.
    pub fn key(self) -> Key {
        Key::of(match self {
            Self::Funding(department) => department.name(),
            Self::Levy(Levy::Property) => "property",
            Self::Levy(Levy::Business) => "business",
        })
    }

    pub fn with_key(key: Key) -> Option<Self> {
        Self::all().find(|it| it.key() == key)
    }

    /// Where it stands until it is set.
    pub fn usual(self) -> u8 {
        match self {
            Self::Funding(_) => 100,
            Self::Levy(_) => 0,
        }
    }

    pub fn highest(self) -> u8 {
        match self {
            Self::Funding(_) => 200,
            Self::Levy(Levy::Property) => 30,
            Self::Levy(Levy::Business) => 50,
        }
    }

    /// A setting as a player reads it, such as "1.5%".
    pub fn show(self, value: u8) -> String {
        match self {
            Self::Levy(Levy::Property) => format!("{}%", f32::from(value) / 10.0),
            _ => format!("{value}%"),
        }
    }
}

impl Levy {
    /// A month's tax at some rate, on a dwelling's price or on a month's profit.
    pub fn on(self, sum: Cents, rate: u8) -> Cents {
        let parts = match self {
            Self::Property => 12 * 1000,
            Self::Business => 100,
        };
        sum.max(Cents::ZERO).share(rate.into(), parts)
    }
}

impl Government {
    pub fn setting(&self, lever: Lever) -> u8 {
        self.settings.get(&lever).map_or(lever.usual(), |(value, _)| *value)
    }

    pub fn funding(&self, department: Department) -> u8 {
        self.setting(Lever::Funding(department))
    }

    pub fn rate(&self, levy: Levy) -> u8 {
        self.setting(Lever::Levy(levy))
    }

    /// The entry that last set a lever.
    pub fn act_on(&self, lever: Lever) -> Option<Seq> {
        self.settings.get(&lever).map(|(_, entry)| *entry)
    }

    pub fn set(&mut self, lever: Lever, value: u8, entry: Seq) {
        self.settings.insert(lever, (value, entry));
    }

    /// The enactment that makes an ordinance hold in a district or, with none, everywhere.
    pub fn covering(&self, ordinance: Key, district: Option<DistrictId>) -> Option<&Enactment> {
        self.enactments.iter().find(|it| it.ordinance == ordinance && it.reaches(|| district))
    }

    /// Repeals an ordinance in one district or, with none, wherever it holds.
    pub fn repeal(&mut self, ordinance: Key, district: Option<DistrictId>) {
        self.enactments.retain(|it| {
            it.ordinance != ordinance || district.is_some() && it.district != district
        });
    }

    /// One for the whole town takes the place of any for its districts.
    pub fn enact(&mut self, enactment: Enactment) {
        self.repeal(enactment.ordinance, enactment.district);
        self.enactments.push(enactment);
    }
}

impl Enactment {
    /// Whether it holds in a district. That is asked for only if it matters.
    pub fn reaches(&self, district: impl FnOnce() -> Option<DistrictId>) -> bool {
        self.district.is_none() || self.district == district()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn enactment(district: Option<u16>) -> Enactment {
        Enactment {
            ordinance: Key(1),
            district: district.map(DistrictId),
            entry: Seq(0),
            from: Minute(0),
        }
    }

    #[test]
    fn an_ordinance_holds_only_where_it_was_enacted_and_a_towns_replaces_its_districts() {
        let mut government = Government::default();
        let holds = |it: &Government| {
            [0, 1, 2].map(|at| it.covering(Key(1), Some(DistrictId(at))).is_some())
        };
        [0, 1].into_iter().for_each(|it| government.enact(enactment(Some(it))));
        government.repeal(Key(1), Some(DistrictId(0)));
        assert_eq!(holds(&government), [false, true, false]);
        government.enact(enactment(None));
        assert_eq!((holds(&government), government.enactments.len()), ([true; 3], 1));
    }

    #[test]
    fn property_is_taxed_by_the_year_and_a_loss_is_not_taxed() {
        assert_eq!(Levy::Property.on(Cents::dollars(120_000), 15), Cents::dollars(150));
        assert_eq!(Levy::Business.on(Cents::dollars(-500), 20), Cents::ZERO);
    }
}
