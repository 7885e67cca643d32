//! Every action and object, compiled together with the rules of the day.

mod tables;

use kinstead_foundation::data::{DataError, DataFile, DataFiles, Listed, Names, Word};
use kinstead_foundation::{ActionId, BlueprintId, GoodId, IdVec, Interval, Predicate, SkillId};

pub(crate) use self::tables::{ActionTables, DESTINATIONS, ScoringInputs};
use crate::DutyKind;
use crate::action::RawAction;
use crate::action_set::ActionSet;
use crate::rules::{DailyRules, FILE, TownLifeRules};
use crate::{Action, ErrandTarget, InteriorContent};

/// The most counters that content may define. A household has a usual shop and an envelope for
/// each.
pub(crate) const MOST_COUNTERS: usize = 32;
/// Each cause of a mood that data defines is one bit.
const MOST_CAUSES: usize = 64;

#[derive(Clone, Debug)]
pub struct DailyContent {
    pub names: Names<ActionId>,
    pub actions: IdVec<ActionId, Action>,
    pub interiors: InteriorContent,
    /// Everything that actions go out for.
    pub counters: Vec<ErrandTarget>,
    /// The names of the facts that `when` tests. Whoever describes a person gives their values.
    pub facts: Vec<String>,
    /// What walls, floors and paint are bought as.
    pub building_work: GoodId,
    pub(crate) rules: DailyRules,
    /// The conditions for each of the rules' causes of a mood.
    pub(crate) cause_tests: Vec<Vec<FactTest>>,
    pub built_in: BuiltInActions,
    pub(crate) tables: ActionTables,
}

/// The names that other crates define.
#[derive(Clone, Copy)]
pub struct DailyVocabulary<'a> {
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
pub struct BuiltInActions {
    work: ActionId,
    attend_school: ActionId,
    attend_college: ActionId,
    consult: ActionId,
    serve_time: ActionId,
    pub(crate) be_minded: ActionId,
    pub drop_off: ActionId,
    pub fetch: ActionId,
    pub(crate) put_to_bed: ActionId,
    pub(crate) tag_along: ActionId,
    pub(crate) wait_a_turn: ActionId,
    pub(crate) pass_the_time: ActionId,
}

/// A test of one of [`DailyContent::facts`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FactTest {
    pub(crate) fact: usize,
    accepts: Interval,
}

/// What an action's names refer to, and the lists that actions add to.
pub(crate) struct ActionScope<'a> {
    pub(crate) vocabulary: DailyVocabulary<'a>,
    pub(crate) names: &'a Names<ActionId>,
    pub(crate) furnishings: &'a InteriorContent,
    pub(crate) rules: &'a DailyRules,
    counters: Vec<ErrandTarget>,
    facts: Vec<String>,
}

impl DailyContent {
    pub fn town_life(&self) -> &TownLifeRules {
        &self.rules.town_life
    }

    /// Compiles the files, keeping the pinned actions, objects and rooms at the indices given.
    pub fn load(
        files: &DataFiles,
        vocabulary: DailyVocabulary,
        [actions, objects, rooms]: [&[String]; 3],
    ) -> Result<Self, DataError> {
        let file = files.file(FILE)?;
        let rules = files.parse::<DailyRules>(FILE)?;
        let (names, raw) =
            Names::index("action", files.list::<RawAction>("actions")?, |it| &it.id, actions)?;
        if raw.len() > ActionSet::CAPACITY {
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
        let furnishings = InteriorContent::load(files, vocabulary, &rules, [objects, rooms])?;
        let mut scope = ActionScope {
            vocabulary,
            names: &names,
            furnishings: &furnishings,
            rules: &rules,
            counters: Vec::new(),
            facts: Vec::new(),
        };
        let actions = IdVec::try_build(&raw, |id, it| Action::compile(id, it, &mut scope))?;
        let cause_tests = rules
            .mood
            .causes
            .iter()
            .map(|it| scope.tests(file, &it.when))
            .collect::<Result<_, _>>()?;
        let ActionScope { counters, facts, .. } = scope;
        let built_in = BuiltInActions::find(&names).map_err(|problem| {
            DataError::about("actions", format!("the game needs one that is missing: {problem}"))
        })?;
        for ((id, action), Listed { file, item }) in actions.iter().zip(&raw) {
            let is_served = actions.iter().any(|(_, it)| it.serves == Some(id));
            if action.settings == 0 && !built_in.includes(id) && !is_served {
                return Err(file.error(&item.id, "at", "it must be done somewhere"));
            } else if action
                .serves
                .is_some_and(|meal| actions[meal].settings != 0 || !actions[meal].eats)
            {
                return Err(file.error(&item.id, "serves", "a meal has `at: []` and `eats: true`"));
            }
        }
        furnishings.check_belongings(&actions)?;
        let tables = ActionTables::of(&actions, &furnishings, &rules, (&counters, &built_in));
        let building_work = vocabulary.goods.resolve(file, &rules.prices.paid_to, "paid_to")?;
        Ok(Self {
            names,
            actions,
            interiors: furnishings,
            counters,
            facts,
            building_work,
            rules,
            cause_tests,
            built_in,
            tables,
        })
    }

    /// The goods that people go out to buy, each with its place among the counters.
    pub fn counter_goods(&self) -> impl Iterator<Item = (usize, GoodId)> {
        self.counters.iter().enumerate().filter_map(|(at, counter)| match counter {
            ErrandTarget::Good(good) => Some((at, *good)),
            ErrandTarget::Trade(_) => None,
        })
    }
}

impl BuiltInActions {
    fn find(names: &Names<ActionId>) -> Result<Self, String> {
        Ok(Self {
            work: names.find("work")?,
            attend_school: names.find("attend_school")?,
            attend_college: names.find("attend_college")?,
            consult: names.find("consult_a_doctor")?,
            serve_time: names.find("serve_time")?,
            be_minded: names.find("be_minded")?,
            drop_off: names.find("drop_off_child")?,
            fetch: names.find("fetch_child")?,
            put_to_bed: names.find("put_to_bed")?,
            wait_a_turn: names.find("wait_a_turn")?,
            tag_along: names.find("tag_along")?,
            pass_the_time: names.find("pass_the_time")?,
        })
    }

    pub(crate) fn for_duty(&self, kind: DutyKind) -> ActionId {
        match kind {
            DutyKind::Shift => self.work,
            DutyKind::School => self.attend_school,
            DutyKind::College => self.attend_college,
            DutyKind::Nursery => self.be_minded,
            DutyKind::Appointment => self.consult,
            DutyKind::Custody => self.serve_time,
        }
    }

    fn includes(&self, action: ActionId) -> bool {
        let duties = [
            self.work,
            self.attend_school,
            self.attend_college,
            self.be_minded,
            self.consult,
            self.serve_time,
        ];
        let errands = [self.drop_off, self.fetch, self.put_to_bed];
        let idling = [self.tag_along, self.wait_a_turn, self.pass_the_time];
        duties.contains(&action) || errands.contains(&action) || idling.contains(&action)
    }
}

impl FactTest {
    pub(crate) fn all_pass(tests: &[Self], facts: &[f32]) -> bool {
        tests.iter().all(|test| test.passes(facts))
    }

    pub(crate) fn passes(&self, facts: &[f32]) -> bool {
        self.accepts.contains(facts[self.fact])
    }
}

impl ActionScope<'_> {
    pub(crate) fn counter(&mut self, counter: ErrandTarget) -> Result<u8, String> {
        let at = index_or_insert(&mut self.counters, counter);
        let problem =
            || format!("actions may buy or visit up to {MOST_COUNTERS} goods and trades in all");
        if at < MOST_COUNTERS { Ok(at as u8) } else { Err(problem()) }
    }

    pub(crate) fn tests(
        &mut self,
        file: DataFile,
        when: &[Word],
    ) -> Result<Vec<FactTest>, DataError> {
        let mut read = |text: &str| {
            let Predicate { name, accepts } = text.parse()?;
            (self.vocabulary.check_fact)(&name)?;
            Ok::<_, String>(FactTest { fact: index_or_insert(&mut self.facts, name), accepts })
        };
        when.iter()
            .map(|word| read(&word.value).map_err(|it| file.error(word, "when", it)))
            .collect()
    }
}

/// The index of an item, which is added if it is new.
fn index_or_insert<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}
