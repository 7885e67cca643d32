//! The shipped demography and a small tangled family, for this crate's tests.

use std::collections::BTreeMap;

use kinstead_foundation::data::DataFiles;
use kinstead_foundation::{Key, Minute, PersonId, Seed, Seq};

use crate::{BirthContext, Demography, People};

pub(crate) fn demography() -> Demography {
    let mut files = DataFiles::default();
    files.insert("demography.yaml", include_str!("../../../data/demography.yaml"));
    files.insert("names/english.yaml", include_str!("../../../data/names/english.yaml"));
    files.insert("names/brazilian.yaml", include_str!("../../../data/names/brazilian.yaml"));
    Demography::load(&files).unwrap()
}

pub(crate) struct Clan {
    pub(crate) people: People,
    ids: BTreeMap<&'static str, PersonId>,
}

impl Clan {
    pub(crate) fn new() -> Self {
        let demography = demography();
        let context = BirthContext { seed: Seed(1), demography: &demography };
        let mut clan = Self { people: People::default(), ids: BTreeMap::new() };
        for name in ["gran", "grandad", "dad", "stepdad", "his_ex", "uncle", "spouse", "stranger"] {
            clan.ids.insert(name, clan.people.add_founder(context, Key::of(name), Minute(0)));
        }
        let births = [
            ("mum", ["gran", "grandad"]),
            ("aunt", ["gran", "grandad"]),
            ("me", ["mum", "dad"]),
            ("sibling", ["mum", "dad"]),
            ("half_sibling", ["mum", "stepdad"]),
            ("step_sibling", ["his_ex", "stepdad"]),
            ("cousin", ["aunt", "uncle"]),
            ("cousins_child", ["cousin", "stranger"]),
        ];
        for (minute, (name, parents)) in (1..).zip(births) {
            let parents = parents.map(|parent| clan.id(parent));
            clan.ids.insert(name, clan.people.add_child(context, parents, Minute(minute)));
        }
        for couple in [["gran", "grandad"], ["mum", "dad"], ["mum", "stepdad"], ["me", "spouse"]] {
            let couple = couple.map(|partner| clan.id(partner));
            clan.people.separate(couple[0], Minute(0));
            clan.people.begin_courtship(couple, Minute(0), Seq(0));
            clan.people.marry(couple[0], Minute(0), Seq(0));
        }
        clan
    }

    pub(crate) fn id(&self, name: &str) -> PersonId {
        self.ids[name]
    }
}
