//! Resolving the names in one raw event.

use kinstead_foundation::data::{DataError, DataFile, Listed, Names, Word, choose};
use kinstead_foundation::{Curve, Interval, Key, KindId, Predicate, Span, StateId};

use crate::event::{Condition, Factor};
use crate::raw::{RawEvent, RawFactor, RawRole};
use crate::{Effect, EntryKind, Event, Fact, Particular, Role, RoleBinding, Template, Trigger};

/// The most roles that an event may have besides the subject.
const MOST_ROLES: usize = 3;
/// No event may be tried more often than this in a person's year.
const HIGHEST_RATE: f32 = 1000.0;

/// The names that one event can use.
pub(crate) struct EventScope<'a> {
    file: DataFile<'a>,
    raw: &'a RawEvent,
    roles: Vec<String>,
    kinds: &'a Names<KindId>,
    states: &'a Names<StateId>,
}

impl<'a> EventScope<'a> {
    pub(crate) fn new(
        listed: &'a Listed<'a, RawEvent>,
        kinds: &'a Names<KindId>,
        states: &'a Names<StateId>,
    ) -> Result<Self, DataError> {
        let mut roles = vec!["subject".to_owned()];
        for role in &listed.item.roles {
            let name = role.name.value.trim().to_lowercase();
            if roles.contains(&name) || roles.len() > MOST_ROLES {
                let problem = "there may be three roles besides `subject`, each named differently";
                return Err(listed.file.error(&role.name, "roles", problem));
            }
            roles.push(name);
        }
        Ok(Self { file: listed.file, raw: &listed.item, roles, kinds, states })
    }

    pub(crate) fn kind(&self) -> Result<EntryKind, DataError> {
        let RawEvent { topic, news, text, otherwise, .. } = self.raw;
        let text = self.each(text, "text", |text| Template::parse(text, &self.roles, &[]))?;
        if text.is_empty() {
            return Err(self.error("text", "at least one sentence is needed"));
        }
        let otherwise =
            self.each(otherwise, "otherwise", |text| Template::parse(text, &self.roles, &[]))?;
        let particular = |it: &str| Template::parse(it, &self.roles, Particular::VARIANT_NAMES);
        let why = self.each(&self.raw.why, "why", particular)?;
        let aside = self.each(&self.raw.aside, "aside", particular)?;
        let luck = self.each(&self.raw.luck, "luck", |it| Template::parse(it, &self.roles, &[]))?;
        Ok(EntryKind {
            topic: *topic,
            news: *news,
            private: false,
            text,
            otherwise,
            why,
            aside,
            luck,
            upshot: self.raw.upshot.as_ref().map(|it| it.trim().into()),
            effects: Vec::new(),
        })
    }

    pub(crate) fn event(&self, kind: KindId, pregnant: StateId) -> Result<Event, DataError> {
        let raw = self.raw;
        let after = raw.after.as_ref().map(|delay| {
            let state = self.one(&delay.state, "after", |name| self.states.find(name))?;
            Ok((state, Span::DAY * delay.days.0 as i64))
        });
        let causes = self.each(&raw.because, "because", |name| self.fact(name))?;
        let mut upon = self.each(&raw.upon, "upon", |name| Trigger::named(name, self.kinds))?;
        upon.extend(
            self.each(&raw.answers, "answers", |name| self.kinds.find(name).map(Trigger::Offer))?,
        );
        let mut conditions = self.each(&raw.when, "when", |text| self.condition(text, &causes))?;
        let prompts =
            self.each(&raw.in_mind_when, "in_mind_when", |text| self.condition(text, &causes))?;
        conditions.extend(prompts.into_iter().map(|it| Condition { is_binding: false, ..it }));
        let mut event = Event {
            kind,
            key: Key::of(self.kinds.name(kind)),
            bindings: raw.roles.iter().map(|role| self.binding(role)).collect::<Result<_, _>>()?,
            conditions,
            factors: raw.factors.iter().map(|it| self.factor(it)).collect::<Result<_, _>>()?,
            rate: raw.rate.map_or(0.0, |rate| rate.0),
            table: raw.table,
            any_hour: raw.any_hour,
            together: raw.together || raw.gathering.is_some(),
            gathering: raw.gathering.as_ref().map(|action| action.value.clone()),
            upon,
            after: after.transpose()?,
            chance: raw.chance.map_or(1.0, |chance| chance.0),
            effects: self.each(&raw.effects, "effects", |text| self.effect(text, pregnant))?,
            retries: false,
            turn: 0,
            excludes: Vec::new(),
        };
        let ends = |state| event.writes(pregnant).contains(&(Fact::State(state), Interval::NO));
        event.retries = event.chance == 1.0
            && event.factors.is_empty()
            && event.after.is_some_and(|(state, _)| ends(state));
        // A major change may take people out of town, so it comes after the other effects.
        event.effects.sort_by_key(|effect| effect.is_major_change());
        self.check(&event)?;
        Ok(event)
    }

    /// What no one field can show to be wrong.
    fn check(&self, event: &Event) -> Result<(), DataError> {
        let major_changes = event.effects.iter().filter(|effect| effect.is_major_change()).count();
        let highest = event.factors.iter().fold(event.rate, |rate, factor| rate * factor.highest);
        if event.together && event.bindings.is_empty() {
            Err(self.error("together", "it needs a role besides the subject"))
        } else if major_changes > 1 {
            let problem = "only one effect may change a couple, a home, a job or a life; \
                           put the other in an event that follows `upon` this one";
            Err(self.error("effects", problem))
        } else if highest > HIGHEST_RATE {
            Err(self.error("factors", "they could raise the rate past 1,000 a year"))
        } else {
            Ok(())
        }
    }

    fn binding(&self, role: &RawRole) -> Result<RoleBinding, DataError> {
        let triggered =
            !self.raw.upon.is_empty() || !self.raw.answers.is_empty() || self.raw.after.is_some();
        match (role.relation, role.search) {
            (Some(relation), None) => Ok(RoleBinding::Relation(relation)),
            (None, Some(search)) => Ok(RoleBinding::Search(search)),
            (None, None) if triggered => Ok(RoleBinding::Trigger),
            _ => Err(self.file.error(&role.name, "roles", "give either `relation` or `search`")),
        }
    }

    fn condition(&self, text: &str, causes: &[(Role, Fact)]) -> Result<Condition, String> {
        let Predicate { name, accepts } = text.parse()?;
        let (role, fact) = self.fact(&name)?;
        Ok(Condition {
            role,
            fact,
            accepts,
            is_a_cause: causes.contains(&(role, fact)),
            is_binding: true,
        })
    }

    fn factor(&self, raw: &RawFactor) -> Result<Factor, DataError> {
        self.one(&raw.of, "factors", |name| {
            let (role, fact) = self.fact(name)?;
            let curve = match (&raw.curve, raw.times) {
                (Some(curve), None) => curve.clone(),
                (None, Some(times)) => Curve::switch(times.0),
                _ => return Err("give either `curve` or `times`".into()),
            };
            let neutral = raw.neutral.map_or(1.0, |value| curve.at(value.0));
            Ok(Factor { role, fact, neutral, highest: curve.highest(fact.range()), curve })
        })
    }

    fn effect(&self, text: &str, pregnant: StateId) -> Result<Effect, String> {
        match Effect::parse(text, |name| self.role(name), |name| self.states.find(name))? {
            Effect::Start(state, _) if state == pregnant => {
                Err("a pregnancy starts only by `conceive_with`".into())
            }
            effect => Ok(effect),
        }
    }

    /// Reads `age` as the subject's, and `partner.age` as that role's.
    fn fact(&self, name: &str) -> Result<(Role, Fact), String> {
        let (role, fact) = name.split_once('.').unwrap_or(("subject", name));
        match (self.role(role)?, Fact::named(fact, self.states)?) {
            (Role::SUBJECT, found) if found.is_of_a_pair() => {
                Err(format!("write it as `ROLE.{fact}`"))
            }
            found => Ok(found),
        }
    }

    fn role(&self, name: &str) -> Result<Role, String> {
        choose("role", name, (0..).zip(&self.roles).map(|(at, name)| (name.as_str(), Role(at))))
    }

    fn each<T>(
        &self,
        words: &[Word],
        field: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Vec<T>, DataError> {
        words.iter().map(|word| self.one(word, field, &read)).collect()
    }

    fn one<T>(
        &self,
        word: &Word,
        field: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, DataError> {
        read(&word.value).map_err(|problem| self.file.error(word, field, problem))
    }

    fn error(&self, field: &str, problem: &str) -> DataError {
        self.file.error(&self.raw.id, field, problem)
    }
}
