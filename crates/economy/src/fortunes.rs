//! How each life has stood against the rest of the town, as noted on each birthday.

use std::ops::Range;

use kinstead_foundation::{Cents, DenseMap, PersonId};
use kinstead_records::Persist;

/// The ages whose incomes make someone's own standing.
const EARNING_AGES: Range<i32> = 26..61;
const RUNGS: usize = 100;

/// A *rank* is the per cent of residents whose households have less coming in, allowing for size.
#[derive(Clone, Debug, Default, Persist)]
pub struct Fortunes {
    /// The income at each rank, as of the new year.
    ladder: Vec<Cents>,
    people: DenseMap<PersonId, Fortune>,
}

#[derive(Clone, Debug, Default, Persist)]
pub struct Fortune {
    /// Their rank as a child.
    pub upbringing: YearlyMean,
    /// Their rank in their earning years.
    pub own: YearlyMean,
    /// The points that their teachers and their family's efforts have added to their marks.
    pub help: YearlyMean,
    /// The dollars that their household was worth on each of their latest birthdays, oldest first.
    pub worth: Vec<i32>,
}

#[derive(Clone, Copy, Debug, Default, Persist)]
pub struct YearlyMean {
    sum: i16,
    pub years: u8,
}

/// How things stand with someone on a birthday.
#[derive(Clone, Copy, Debug)]
pub struct YearOfLife {
    pub age: i32,
    pub is_adult: bool,
    /// Their household's, [allowing for its size](Fortunes::for_each_member).
    pub income: Cents,
    pub worth: Cents,
    /// It is `None` for anyone but a pupil.
    pub help: Option<i16>,
}

impl YearlyMean {
    pub fn mean(self) -> Option<f32> {
        (self.years > 0).then(|| f32::from(self.sum) / f32::from(self.years))
    }

    fn add(&mut self, value: i16) {
        self.sum = self.sum.saturating_add(value);
        self.years += 1;
    }
}

impl Fortune {
    /// Their own rank or, until they have one, that of their childhood.
    pub fn standing(&self) -> f32 {
        self.own.mean().or(self.upbringing.mean()).unwrap_or(50.0)
    }
}

impl Fortunes {
    /// What a household's income is to each of its members. Four live as well on twice what one does.
    pub fn for_each_member(income: Cents, members: usize) -> Cents {
        income.scaled(1.0 / libm::sqrtf(members as f32))
    }

    /// It is blank for anyone who has had no birthday in town.
    pub fn of(&self, person: PersonId) -> &Fortune {
        const NONE: YearlyMean = YearlyMean { sum: 0, years: 0 };
        static BLANK: Fortune =
            Fortune { upbringing: NONE, own: NONE, help: NONE, worth: Vec::new() };
        self.people.get(person).unwrap_or(&BLANK)
    }

    pub fn iter(&self) -> impl Iterator<Item = (PersonId, &Fortune)> {
        self.people.iter()
    }

    /// Takes the income of every resident as what ranks go by from now on.
    pub fn set_ladder(&mut self, mut incomes: Vec<Cents>) {
        incomes.sort_unstable();
        let rung = |rank: usize| incomes.get(incomes.len() * rank / RUNGS).copied();
        self.ladder = (0..RUNGS).filter_map(rung).collect();
    }

    /// It is `None` until the town has been ranked.
    pub fn rank(&self, income: Cents) -> Option<u8> {
        (!self.ladder.is_empty()).then(|| self.ladder.partition_point(|it| *it < income) as u8)
    }

    pub fn note(&mut self, person: PersonId, year: YearOfLife) {
        let rank = self.rank(year.income).map(i16::from);
        let fortune = self.people.or_default(person);
        match rank {
            Some(rank) if !year.is_adult => fortune.upbringing.add(rank),
            Some(rank) if EARNING_AGES.contains(&year.age) => fortune.own.add(rank),
            _ => {}
        }
        if let Some(help) = year.help {
            fortune.help.add(help);
        }
        if year.is_adult {
            fortune.worth.push(year.worth.as_dollars() as i32);
        }
    }

    /// Keeps only the ranks of someone who has died or left.
    pub fn close(&mut self, person: PersonId) {
        if let Some(fortune) = self.people.get_mut(person) {
            fortune.worth = Vec::new();
        }
    }
}
