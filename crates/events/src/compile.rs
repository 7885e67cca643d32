//! Resolving the names in one written event.

use kinstead_foundation::data::{DataError, DataFile, Listed, Names, Word, choose};
use kinstead_foundation::{Curve, Interval, Key, KindId, Predicate, Span, StateId};

use crate::event::{Condition, Factor};
use crate::schema::{Written, WrittenFactor, WrittenRole};
use crate::{Binding, Effect, Event, Fact, Kind, Moment, Role, Template, Trigger};

/// Besides the subject.
const MOST_ROLES: usize = 3;
/// No event may be tried more often than this in a person's year.
const HIGHEST_RATE: f32 = 1000.0;

/// The names that one event can use.
pub(crate) struct Scope<'a> {
    file: DataFile<'a>,
    written: &'a Written,
    roles: Vec<String>,
    kinds: &'a Names<KindId>,
    states: &'a Names<StateId>,
}

impl<'a> Scope<'a> {
    pub(crate) fn new(
        listed: &'a Listed<'a, Written>,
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
        Ok(Self { file: listed.file, written: &listed.item, roles, kinds, states })
    }

    pub(crate) fn kind(&self) -> Result<Kind, DataError> {
        let Written { topic, news, text, otherwise, .. } = self.written;
        let text = self.each(text, "text", |text| Template::parse(text, &self.roles, &[]))?;
        if text.is_empty() {
            return Err(self.error("text", "at least one sentence is needed"));
        }
        let otherwise =
            self.each(otherwise, "otherwise", |text| Template::parse(text, &self.roles, &[]))?;
        Ok(Kind {
            topic: *topic,
            news: *news,
            private: false,
            text,
            otherwise,
            effects: Vec::new(),
        })
    }

    pub(crate) fn event(&self, kind: KindId, pregnant: StateId) -> Result<Event, DataError> {
        let written = self.written;
        let after = written.after.as_ref().map(|delay| {
            let state = self.one(&delay.state, "after", |name| self.states.find(name))?;
            Ok((state, Span::DAY * delay.days.0 as i64))
        });
        let mut event = Event {
            kind,
            key: Key::of(self.kinds.name(kind)),
            bindings: written
                .roles
                .iter()
                .map(|role| self.binding(role))
                .collect::<Result<_, _>>()?,
            conditions: self.each(&written.when, "when", |text| self.condition(text))?,
            factors: written.factors.iter().map(|it| self.factor(it)).collect::<Result<_, _>>()?,
            rate: written.rate.map_or(0.0, |rate| rate.0),
            table: written.table,
            any_hour: written.any_hour,
            together: written.together,
            upon: self.each(&written.upon, "upon", |name| self.trigger(name))?,
            after: after.transpose()?,
            chance: written.chance.map_or(1.0, |chance| chance.0),
            effects: self.each(&written.effects, "effects", |text| self.effect(text, pregnant))?,
            insists: false,
            turn: 0,
            excludes: Vec::new(),
        };
        let ends = |state| event.writes(pregnant).contains(&(Fact::State(state), Interval::NO));
        event.insists = event.chance == 1.0
            && event.factors.is_empty()
            && event.after.is_some_and(|(state, _)| ends(state));
        // An upheaval may take people out of town, so it comes after whatever else befalls them.
        event.effects.sort_by_key(|effect| effect.is_upheaval());
        self.check(&event)?;
        Ok(event)
    }

    /// What no one field can show to be wrong.
    fn check(&self, event: &Event) -> Result<(), DataError> {
        let upheavals = event.effects.iter().filter(|effect| effect.is_upheaval()).count();
        let highest = event.factors.iter().fold(event.rate, |rate, factor| rate * factor.highest);
        if event.together && event.bindings.is_empty() {
            Err(self.error("together", "it needs a role besides the subject"))
        } else if upheavals > 1 {
            let problem = "only one effect may change a couple, a home, a job or a life; \
                           put the other in an event that follows `upon` this one";
            Err(self.error("effects", problem))
        } else if highest > HIGHEST_RATE {
            Err(self.error("factors", "they could raise the rate past 1,000 a year"))
        } else {
            Ok(())
        }
    }

    fn binding(&self, role: &WrittenRole) -> Result<Binding, DataError> {
        let triggered = !self.written.upon.is_empty() || self.written.after.is_some();
        match (role.relation, role.search) {
            (Some(relation), None) => Ok(Binding::Relation(relation)),
            (None, Some(search)) => Ok(Binding::Search(search)),
            (None, None) if triggered => Ok(Binding::Trigger),
            _ => Err(self.file.error(&role.name, "roles", "give either `relation` or `search`")),
        }
    }

    fn condition(&self, text: &str) -> Result<Condition, String> {
        let Predicate { name, accepts } = text.parse()?;
        let (role, fact) = self.fact(&name)?;
        Ok(Condition { role, fact, accepts })
    }

    fn factor(&self, written: &WrittenFactor) -> Result<Factor, DataError> {
        self.one(&written.of, "factors", |name| {
            let (role, fact) = self.fact(name)?;
            let curve = match (&written.curve, written.times) {
                (Some(curve), None) => curve.clone(),
                (None, Some(times)) => Curve::switch(times.0),
                _ => return Err("give either `curve` or `times`".into()),
            };
            Ok(Factor { role, fact, highest: curve.highest(fact.range()), curve })
        })
    }

    fn trigger(&self, name: &str) -> Result<Trigger, String> {
        let moments = Moment::NAMED.into_iter().map(|(name, it)| (name, Trigger::Moment(it)));
        let entries = self.kinds.iter().map(|(kind, name)| (name, Trigger::Entry(kind)));
        choose("moment, event or notice", name, moments.chain(entries))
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
            (Role::SUBJECT, found) if found.is_feeling() => {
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
        self.file.error(&self.written.id, field, problem)
    }
}
