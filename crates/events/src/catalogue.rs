//! Every kind of log entry, event and state, compiled from data.

use kinstead_foundation::data::{DataError, DataFiles, Listed, Names};
use kinstead_foundation::{Cents, Id, IdVec, KindId, Span, StateId};
use serde::Deserialize;

use crate::analysis::{Flaw, analyse};
use crate::compile::Scope;
use crate::schema::Written;
use crate::{Anachronisms, Binding, Effect, Event, Fact, Held, Piece, State, Template, Trigger};

/// How entries of one kind are shown.
#[derive(Clone, Debug)]
pub struct Kind {
    pub topic: Topic,
    pub news: News,
    /// Whether it is part of its subject's story only: the others in it did nothing but set it off.
    pub private: bool,
    /// Other ways to say the same thing; never empty.
    pub text: Vec<Template>,
    /// For an entry that lacks some detail of the text: the first of these that it can fill.
    pub otherwise: Vec<Template>,
    /// Those of its event; none for a notice.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Birth,
    Death,
    Love,
    Family,
    Health,
    Friends,
    Study,
    Work,
    Business,
    Money,
    Home,
    Town,
    /// Incidents, crime and the town hall.
    Civic,
}

/// How much an entry matters, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// Shown only as a cause of something else.
    Backstage,
    /// Routine for a year, and then left out of a life unless something in it came of this.
    Passing,
    Routine,
    Notable,
    Headline,
}

/// The contents of `data/events/`, `data/notices/`, `data/states/` and `data/anachronisms/`.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub kind_names: Names<KindId>,
    pub kinds: IdVec<KindId, Kind>,
    pub state_names: Names<StateId>,
    pub states: IdVec<StateId, State>,
    /// The one state that code knows by name.
    pub pregnant: StateId,
    pub anachronisms: Anachronisms,
    /// In order of their turns.
    pub(crate) events: Vec<Event>,
}

impl Kind {
    /// Whether any of its wordings has a gap.
    pub fn mentions(&self, gap: &Piece) -> bool {
        self.text.iter().any(|template| template.0.contains(gap))
    }

    /// Whatever the data says, nobody's life leaves out a death or a change of partner, or a tie
    /// that was made with them.
    fn adopt(&mut self, event: &Event) {
        use Effect::*;
        let has = |test: fn(&Effect) -> bool| event.effects.iter().any(test);
        let is_milestone = has(|it| matches!(it, Die | Court(_) | Marry(_) | Separate(_)));
        let is_mutual = has(|it| {
            matches!(
                it,
                Court(_) | Marry(_) | Separate(_) | Befriend(_) | FallOutWith(_) | Forget(_)
            )
        });
        if is_milestone {
            self.news = self.news.max(News::Routine);
        }
        self.private = !is_mutual && event.bindings.iter().all(|it| *it == Binding::Trigger);
        self.effects.clone_from(&event.effects);
    }
}

impl Catalogue {
    /// Compiles the files, keeping the pinned kinds and states at the indices given. The `mute`
    /// notices are those that no event can follow.
    pub fn load(
        files: &DataFiles,
        pinned_kinds: &[String],
        pinned_states: &[String],
        mute: &[&str],
    ) -> Result<Self, DataError> {
        let states = files.list::<State>("states")?;
        let (state_names, states) = Names::index("state", states, |it| &it.id, pinned_states)?;
        let shadowing = state_names.iter().find(|(_, name)| Fact::is_built_in(name));
        if let Some(Listed { file, item }) = shadowing.map(|(id, _)| &states[StateId::index(id)]) {
            return Err(file.error(&item.id, "id", "a built-in fact has this name"));
        }
        let pregnant = state_names.find("pregnant").map_err(|it| DataError::about("states", it))?;

        let mut written = files.list::<Written>("events")?;
        written.extend(files.list("notices")?);
        let (kind_names, written) = Names::index("event", written, |it| &it.id, pinned_kinds)?;
        let (mut kinds, mut events) = (IdVec::<KindId, Kind>::default(), Vec::new());
        for listed in &written {
            let scope = Scope::new(listed, &kind_names, &state_names)?;
            let kind = kinds.push(scope.kind()?);
            if listed.file.folder() == Some("events") {
                let event = scope.event(kind, pregnant)?;
                kinds[kind].adopt(&event);
                events.push(event);
            } else if listed.item.is_event() {
                let problem = "a notice has only wording; events belong in the `events` folder";
                return Err(listed.file.error(&listed.item.id, "id", problem));
            }
        }
        let mute: Vec<_> = mute.iter().flat_map(|name| kind_names.find(name)).collect();
        analyse(&mut events, pregnant, &mute)
            .map_err(|flaw| explain(&flaw, &written, &kind_names))?;
        events.sort_by_key(|event| event.turn);

        let states = states.into_iter().map(|listed| listed.item).collect();
        let anachronisms = Anachronisms::load(files)?;
        Ok(Self { kind_names, kinds, state_names, states, pregnant, anachronisms, events })
    }

    /// In the order in which they happen when they fall due together.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What being in these states pays each month, to someone who has earned a `pension`.
    pub fn income_from(&self, held: &[Held], pension: impl Fn() -> Cents) -> Cents {
        let pay = |state: &State| {
            state.monthly_income.0 + if state.draws_pension { pension() } else { Cents::ZERO }
        };
        held.iter().map(|held| pay(&self.states[held.state])).sum()
    }

    /// How long a pregnancy lasts, going by the latest event that follows from one.
    pub fn gestation(&self) -> Span {
        let births = self
            .events
            .iter()
            .filter_map(|event| event.after.filter(|(state, _)| *state == self.pregnant));
        births.map(|(_, delay)| delay).max().unwrap_or(Span::MONTH * 9)
    }

    /// The events that may follow `trigger`, in their turns.
    pub fn upon(&self, trigger: Trigger) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.upon.contains(&trigger))
    }
}

fn explain(flaw: &Flaw, written: &[Listed<Written>], names: &Names<KindId>) -> DataError {
    let listed = |cycle: &[KindId]| {
        cycle.iter().map(|kind| names.name(*kind)).collect::<Vec<_>>().join(", ")
    };
    let (kind, field, problem) = match flaw {
        Flaw::Dead { event, field, because } => {
            (*event, *field, format!("`{}` is a dead event: {because}", names.name(*event)))
        }
        Flaw::TriggerCycle(cycle) => {
            (cycle[0], "upon", format!("these set each other off in a cycle: {}", listed(cycle)))
        }
        Flaw::OrderCycle(cycle) => {
            (cycle[0], "when", format!("these rule each other out in a cycle: {}", listed(cycle)))
        }
    };
    let Listed { file, item } = &written[kind.index()];
    file.error(&item.id, field, problem)
}
