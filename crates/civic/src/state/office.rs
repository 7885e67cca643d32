//! Taking office, and leaving it.

use kinstead_foundation::{KindId, Seq};

use super::{Civic, CivicContext, CivicRefusal, Setting};
use crate::{CivicContent, Ending, FigureCondition, LoggedAt, Term, TermSnapshot};

impl Civic {
    /// The present term, or else the last one.
    pub fn term(&self) -> Option<&Term> {
        self.term.as_ref()
    }

    pub fn present_term(&self) -> Option<&Term> {
        self.term().filter(|term| term.closing.is_none())
    }

    pub fn snapshot(&self, hour: CivicContext) -> TermSnapshot {
        let districts = self.districts.iter().map(|(_, it)| [it.trust, it.infrastructure]);
        TermSnapshot { town: self.reading(hour), districts: districts.collect() }
    }

    /// Says why the player cannot stand for mayor, if they cannot. Nobody stands for a term that
    /// would end in its first hour.
    pub fn check_candidacy(&self, hour: CivicContext) -> Result<(), CivicRefusal> {
        let is_at_once =
            |it: &Ending| !it.is_chosen && it.after.0 == 0 && self.ending_applies(hour, it);
        Err(if self.present_term().is_some() {
            CivicRefusal::InOffice
        } else if self.residents() == 0 {
            CivicRefusal::NoVoters
        } else if hour.content.endings.iter().any(is_at_once) {
            CivicRefusal::Ungovernable
        } else {
            return Ok(());
        })
    }

    pub fn take_office(&mut self, hour: CivicContext, entry: Seq) {
        let began = LoggedAt { minute: hour.now, entry };
        self.term =
            Some(Term { began, opening: self.snapshot(hour), closing: None, looming: Vec::new() });
    }

    /// Whether a term is of the usual length, and so runs from one election to the next.
    pub fn has_usual_term(&self, content: &CivicContent) -> bool {
        f32::from(self.setting(Setting::Term)) == content.rules.usual_term_days.0
    }

    /// Has an ending begin its count afresh.
    pub fn put_off(&mut self, ending: KindId) {
        if let Some(term) = &mut self.term {
            term.looming.retain(|(it, _)| *it != ending);
        }
    }

    /// Whether the mayor may choose an ending now.
    pub fn check_chosen_ending(
        &self,
        hour: CivicContext,
        ending: &Ending,
    ) -> Result<(), CivicRefusal> {
        self.present_term().ok_or(CivicRefusal::NotInOffice)?;
        self.ending_applies(hour, ending).then_some(()).ok_or(CivicRefusal::TooEarly)
    }

    /// Notes which endings loom, and returns the first whose time has come.
    pub fn update_endings(&mut self, hour: CivicContext) -> Option<KindId> {
        let before = &self.present_term()?.looming;
        let holding =
            hour.content.endings.iter().filter(|it| !it.is_chosen && self.ending_applies(hour, it));
        let since = |notice| {
            before.iter().find(|(it, _)| *it == notice).map_or(hour.now, |(_, since)| *since)
        };
        let looming: Vec<_> = holding.map(|it| (it, since(it.notice))).collect();

        let due = looming
            .iter()
            .find(|(it, since)| *since + it.after <= hour.now)
            .map(|(it, _)| it.notice);
        self.term.as_mut()?.looming =
            looming.into_iter().map(|(it, since)| (it.notice, since)).collect();
        due
    }

    pub fn leave_office(&mut self, hour: CivicContext, notice: KindId, entry: Seq) {
        let closing = Some((notice, LoggedAt { minute: hour.now, entry }, self.snapshot(hour)));
        if let Some(term) = &mut self.term {
            term.closing = closing;
            term.looming = Vec::new();
        }
    }

    fn ending_applies(&self, hour: CivicContext, ending: &Ending) -> bool {
        !ending.is_by_aims
            && FigureCondition::all_pass(&ending.tests, |figure| self.read_figure(hour, figure))
    }
}
