//! Every action and object, compiled together with the rules of the day.

mod menus;

use kinstead_foundation::data::{DataError, DataFile, DataFiles, Listed, Names, Word};
use kinstead_foundation::{ActionId, BlueprintId, GoodId, IdVec, Interval, Predicate, SkillId};

pub(crate) use self::menus::{Menus, Offer};
use crate::action::Written;
use crate::action_set::ActionSet;
use crate::rules::{FILE, Rules};
use crate::{Action, Counter, Furnishings};

/// A hearth has a haunt and an envelope for up to so many counters.
pub(crate) const MOST_COUNTERS: usize = 32;
/// Each cause of a mood that data defines is one bit.
const MOST_CAUSES: usize = 32;

#[derive(Clone, Debug)]
pub struct Repertoire {
    pub names: Names<ActionId>,
    pub actions: IdVec<ActionId, Action>,
    pub furnishings: Furnishings,
    /// Everything that actions go out for.
    pub counters: Vec<Counter>,
    /// The names of the facts that `when` tests. Whoever describes a person gives their values.
    pub facts: Vec<String>,
    /// What walls, floors and paint are bought as.
    pub building_work: GoodId,
    pub(crate) rules: Rules,
    /// For each of the rules' causes of a mood.
    pub(crate) cause_tests: Vec<Vec<Test>>,
    pub(crate) known: Known,
    pub(crate) menus: Menus,
}

/// The names that other crates define.
#[derive(Clone, Copy)]
pub struct Vocabulary<'a> {
    pub goods: &'a Names<GoodId>,
    pub trades: &'a Names<BlueprintId>,
    pub skills: &'a Names<SkillId>,
    /// Says why not, if a name is no fact about a person.
    pub check_fact: &'a dyn Fn(&str) -> Result<(), String>,
    /// Every kind of building that a layout may be for.
    pub buildings: &'a [String],
}

/// The actions that code begins by name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Known {
    /// In the order of [`DutyKind`](crate::DutyKind).
    pub(crate) duties: [ActionId; 4],
    pub(crate) tag_along: ActionId,
    pub(crate) pass_the_time: ActionId,
}

/// A test of one of [`Repertoire::facts`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Test(usize, Interval);

/// What an action's names refer to, and the lists that actions add to.
pub(crate) struct Scope<'a> {
    pub(crate) words: Vocabulary<'a>,
    pub(crate) names: &'a Names<ActionId>,
    pub(crate) furnishings: &'a Furnishings,
    pub(crate) rules: &'a Rules,
    counters: Vec<Counter>,
    facts: Vec<String>,
}

impl Repertoire {
    /// Compiles the files, keeping the pinned actions, objects and rooms at the indices given.
    pub fn load(
        files: &DataFiles,
        words: Vocabulary,
        [actions, objects, rooms]: [&[String]; 3],
    ) -> Result<Self, DataError> {
        let (file, rules) = (files.file(FILE)?, files.parse::<Rules>(FILE)?);
        let (names, written) =
            Names::index("action", files.list::<Written>("actions")?, |it| &it.id, actions)?;
        if written.len() > ActionSet::CAPACITY {
            return Err(DataError::about(
                "actions",
                format!("there may be up to {}", ActionSet::CAPACITY),
            ));
        } else if rules.mood.causes.len() > MOST_CAUSES {
            return Err(DataError::about(
                FILE,
                format!("a mood may have up to {MOST_CAUSES} `causes`"),
            ));
        }
        let furnishings = Furnishings::load(files, words, rules.prices.clone(), [objects, rooms])?;
        let mut scope = Scope {
            words,
            names: &names,
            furnishings: &furnishings,
            rules: &rules,
            counters: Vec::new(),
            facts: Vec::new(),
        };
        let actions = IdVec::try_build(&written, |id, it| Action::compile(id, it, &mut scope))?;
        let cause_tests = rules
            .mood
            .causes
            .iter()
            .map(|it| scope.tests(file, &it.when))
            .collect::<Result<_, _>>()?;
        let Scope { counters, facts, .. } = scope;
        let known = Known::find(&names).map_err(|problem| {
            DataError::about("actions", format!("the game needs one that is missing: {problem}"))
        })?;
        for ((id, action), Listed { file, item }) in actions.iter().zip(&written) {
            if action.settings == 0 && !known.includes(id) {
                return Err(file.error(&item.id, "at", "it must be done somewhere"));
            }
        }
        furnishings.check_belongings(&actions)?;
        let menus = Menus::of(&actions, &furnishings, &rules, counters.len());
        let building_work = words.goods.resolve(file, &rules.prices.paid_to, "paid_to")?;
        Ok(Self {
            names,
            actions,
            furnishings,
            counters,
            facts,
            building_work,
            rules,
            cause_tests,
            known,
            menus,
        })
    }

    /// The goods that people go out to buy, each with its place among the counters.
    pub fn counter_goods(&self) -> impl Iterator<Item = (usize, GoodId)> {
        self.counters.iter().enumerate().filter_map(|(at, counter)| match counter {
            Counter::Good(good) => Some((at, *good)),
            Counter::Trade(_) => None,
        })
    }
}

impl Known {
    fn find(names: &Names<ActionId>) -> Result<Self, String> {
        let [work, school, college, minded] =
            ["work", "attend_school", "attend_college", "be_minded"].map(|it| names.find(it));
        Ok(Self {
            duties: [work?, school?, college?, minded?],
            tag_along: names.find("tag_along")?,
            pass_the_time: names.find("pass_the_time")?,
        })
    }

    fn includes(&self, action: ActionId) -> bool {
        self.duties.contains(&action) || [self.tag_along, self.pass_the_time].contains(&action)
    }
}

impl Test {
    pub(crate) fn all_pass(tests: &[Self], facts: &[f32]) -> bool {
        tests.iter().all(|Self(fact, accepts)| accepts.contains(facts[*fact]))
    }
}

impl Scope<'_> {
    pub(crate) fn counter(&mut self, counter: Counter) -> Result<u8, String> {
        let at = place_in(&mut self.counters, counter);
        let problem =
            || format!("actions may buy or visit up to {MOST_COUNTERS} goods and trades in all");
        if at < MOST_COUNTERS { Ok(at as u8) } else { Err(problem()) }
    }

    pub(crate) fn tests(&mut self, file: DataFile, when: &[Word]) -> Result<Vec<Test>, DataError> {
        let mut read = |text: &str| {
            let Predicate { name, accepts } = text.parse()?;
            (self.words.check_fact)(&name)?;
            Ok::<_, String>(Test(place_in(&mut self.facts, name), accepts))
        };
        when.iter()
            .map(|word| read(&word.value).map_err(|it| file.error(word, "when", it)))
            .collect()
    }
}

/// The index of an item, which is added if it is new.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
