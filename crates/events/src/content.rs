//! Every kind of log entry, event and state, compiled from data.

use kinstead_foundation::data::{DataError, DataFiles, Listed, Names};
use kinstead_foundation::{Cents, Id, IdVec, KindId, Span, StateId};
use serde::Deserialize;

use crate::analysis::{EventError, analyse};
use crate::compile::EventScope;
use crate::raw::RawEvent;
use crate::{
    ActiveState, Anachronisms, CausesOfDeath, Effect, Event, Fact, Motor, RoleBinding, StateKind,
    Template, TemplatePiece, Trigger,
};

/// How entries of one kind are shown.
#[derive(Clone, Debug)]
pub struct EntryKind {
    pub topic: Topic,
    pub news: Newsworthiness,
    /// Whether it is part of its subject's story only: the others in it did nothing but set it off.
    pub private: bool,
    /// Other ways to say the same thing; never empty.
    pub text: Vec<Template>,
    /// Wordings for an entry that lacks some detail of `text`. The first that it can fill is used.
    pub otherwise: Vec<Template>,
    /// What it says of itself when someone asks why. The first that the entry can fill is used.
    pub why: Vec<Template>,
    /// The same, for what is said after its causes.
    pub aside: Vec<Template>,
    /// What it says instead of naming a risk, when nothing had raised its odds.
    pub luck: Vec<Template>,
    /// What it says after a cause that is the story of other people, or of another business.
    pub upshot: Option<String>,
    /// The effects of the kind's event. A notice has none.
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
pub enum Newsworthiness {
    /// The entry is shown only as a cause of something else.
    Backstage,
    /// Routine for a year, and then left out of a life unless something in it came of this.
    Passing,
    Routine,
    Notable,
    Headline,
}

/// The contents of `data/events/`, `data/notices/`, `data/states/`, `data/deaths/` and `data/anachronisms/`.
#[derive(Clone, Debug)]
pub struct EventContent {
    pub kind_names: Names<KindId>,
    pub kinds: IdVec<KindId, EntryKind>,
    pub state_names: Names<StateId>,
    pub states: IdVec<StateId, StateKind>,
    /// The one state that code knows by name.
    pub pregnant: StateId,
    pub anachronisms: Anachronisms,
    pub causes_of_death: CausesOfDeath,
    /// The events, in order of their turns.
    pub(crate) events: Vec<Event>,
}

impl EntryKind {
    /// Whether any of its wordings has a gap.
    pub fn mentions(&self, gap: &TemplatePiece) -> bool {
        self.text.iter().any(|template| template.0.contains(gap))
    }

    /// Whatever the data says, nobody's life leaves out a death or a change of partner, or a tie
    /// that was made with them.
    fn apply_event(&mut self, event: &Event) {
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
            self.news = self.news.max(Newsworthiness::Routine);
        }
        self.private = !is_mutual && event.bindings.iter().all(|it| *it == RoleBinding::Trigger);
        self.effects.clone_from(&event.effects);
    }
}

impl EventContent {
    /// Compiles the files, keeping the pinned kinds and states at the indices given. The `terminal`
    /// notices are those that no event can follow.
    pub fn load(
        files: &DataFiles,
        pinned_kinds: &[String],
        pinned_states: &[String],
        terminal: &[&str],
    ) -> Result<Self, DataError> {
        let states = StateKind::load(files)?;
        let (state_names, states) = Names::index("state", states, |it| &it.id, pinned_states)?;
        let shadowing = state_names.iter().find(|(_, name)| Fact::is_built_in(name));
        if let Some(Listed { file, item }) = shadowing.map(|(id, _)| &states[StateId::index(id)]) {
            return Err(file.error(&item.id, "id", "a built-in fact has this name"));
        }
        let pregnant = state_names.find("pregnant").map_err(|it| DataError::about("states", it))?;

        let mut raw = files.list::<RawEvent>("events")?;
        raw.extend(files.list("notices")?);
        let (kind_names, raw) = Names::index("event", raw, |it| &it.id, pinned_kinds)?;
        let mut kinds = IdVec::<KindId, EntryKind>::default();
        let mut events = Vec::new();
        for listed in &raw {
            let scope = EventScope::new(listed, &kind_names, &state_names)?;
            let kind = kinds.push(scope.kind()?);
            if listed.file.folder() == Some("events") {
                let event = scope.event(kind, pregnant)?;
                kinds[kind].apply_event(&event);
                events.push(event);
            } else if listed.item.is_event() {
                let problem = "a notice has only wording; events belong in the `events` folder";
                return Err(listed.file.error(&listed.item.id, "id", problem));
            }
        }
        let terminal: Vec<_> = terminal.iter().flat_map(|name| kind_names.find(name)).collect();
        let is_given = |it: &StateKind| it.is_goal || it.by_ordinance;
        let given =
            state_names.iter().map(|(id, _)| id).filter(|it| is_given(&states[it.index()].item));
        analyse(&mut events, pregnant, &terminal, given.collect(), |kind| {
            raw[kind.index()].file.is_untouched_by_the_mod()
        })
        .map_err(|error| explain(&error, &raw, &kind_names))?;
        events.sort_by_key(|event| event.turn);

        let states = states.into_iter().map(|listed| listed.item).collect();
        let anachronisms = Anachronisms::load(files)?;
        let causes_of_death = CausesOfDeath::load(files, &kind_names)?;
        Ok(Self {
            kind_names,
            kinds,
            state_names,
            states,
            pregnant,
            anachronisms,
            causes_of_death,
            events,
        })
    }

    /// Returns the events, in the order in which they happen when they fall due together.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// It is `None` for a notice.
    pub fn event(&self, kind: KindId) -> Option<&Event> {
        self.events.iter().find(|event| event.kind == kind)
    }

    /// What being in these states pays each month, to someone who has earned a `pension`.
    pub fn income_from(&self, active: &[ActiveState], pension: impl Fn() -> Cents) -> Cents {
        let pay = |state: &StateKind| {
            state.monthly_income.0 + if state.draws_pension { pension() } else { Cents::ZERO }
        };
        active.iter().map(|active| pay(&self.states[active.state])).sum()
    }

    /// The state of having a kind of vehicle.
    pub fn state_for(&self, motor: Motor) -> Option<StateId> {
        let having = self.states.ids().filter(|it| self.states[*it].vehicle == Some(motor));
        having.min_by_key(|it| self.state_names.name(*it))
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
    pub fn events_triggered_by(&self, trigger: Trigger) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.upon.contains(&trigger))
    }
}

fn explain(error: &EventError, raw: &[Listed<RawEvent>], names: &Names<KindId>) -> DataError {
    let listed = |cycle: &[KindId]| {
        cycle.iter().map(|kind| names.name(*kind)).collect::<Vec<_>>().join(", ")
    };
    let (kind, field, problem) = match error {
        EventError::Dead { event, field, because } => {
            (*event, *field, format!("`{}` is a dead event: {because}", names.name(*event)))
        }
        EventError::TriggerCycle(cycle) => {
            (cycle[0], "upon", format!("these set each other off in a cycle: {}", listed(cycle)))
        }
        EventError::OrderCycle(cycle) => {
            (cycle[0], "when", format!("these rule each other out in a cycle: {}", listed(cycle)))
        }
    };
    let Listed { file, item } = &raw[kind.index()];
    file.error(&item.id, field, problem)
}
