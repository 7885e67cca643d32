//! Ranking the town by income, and noting where each life stands.

use kinstead_economy::YearOfLife;
use kinstead_foundation::PersonId;

use crate::town::{Town, system};

system!(Standings changes fortunes);

pub(crate) fn rank_the_town(town: &mut Town<Standings>) {
    let households = town.households().iter().map(|(_, it)| &it.members);
    let incomes =
        households.flat_map(|it| std::iter::repeat_n(town.income_for_each(it), it.len())).collect();
    town.edit().fortunes.set_ladder(incomes);
}

/// It is done on each birthday.
pub(crate) fn note_year(town: &mut Town<Standings>, person: PersonId) {
    let (members, states) = (town.households().members_with(person), &town.content.events.states);
    let is_adult = town.people().is_of_age(person, town.now());
    let help =
        town.active_states().of(person).iter().map(|it| i16::from(states[it.state].schooling));
    let by_teaching = &town.content.government.schools.marks_by_standard;
    let year = YearOfLife {
        age: town.people().age(person, town.now()),
        income: town.income_for_each(members),
        worth: town.worth_of(if is_adult { members } else { &[] }).net(),
        help: town.teaching_of(person).map(|it| {
            help.sum::<i16>() + (by_teaching.at(it) - by_teaching.at(100.0)).round() as i16
        }),
        is_adult,
    };
    town.edit().fortunes.note(person, year);
}

pub(crate) fn close(town: &mut Town<Standings>, person: PersonId) {
    town.edit().fortunes.close(person);
}
