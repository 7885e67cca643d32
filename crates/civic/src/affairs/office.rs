//! Taking office, and leaving it.

use kinstead_foundation::{KindId, Seq};

use super::{Civic, Hour, Objection};
use crate::{Dated, Ending, Snapshot, Term, Test};

impl Civic {
    /// The present term, or else the last.
    pub fn term(&self) -> Option<&Term> {
        self.term.as_ref()
    }

    pub fn present_term(&self) -> Option<&Term> {
        self.term().filter(|term| term.closing.is_none())
    }

    pub fn snapshot(&self, hour: Hour) -> Snapshot {
        let districts = self.districts.iter().map(|(_, it)| [it.trust, it.infrastructure]);
        Snapshot { town: self.reading(hour), districts: districts.collect() }
    }

    /// Nobody stands for a term that would end in its first hour.
    pub fn check_standing(&self, hour: Hour) -> Result<(), Objection> {
        let is_at_once = |it: &Ending| !it.is_chosen && it.after.0 == 0 && self.holds(hour, it);
        Err(if self.present_term().is_some() {
            Objection::InOffice
        } else if self.residents() == 0 {
            Objection::NoVoters
        } else if hour.charter.endings.iter().any(is_at_once) {
            Objection::Ungovernable
        } else {
            return Ok(());
        })
    }

    pub fn take_office(&mut self, hour: Hour, entry: Seq) {
        let began = Dated { minute: hour.now, entry };
        self.term =
            Some(Term { began, opening: self.snapshot(hour), closing: None, looming: Vec::new() });
    }

    /// Whether the mayor may choose an ending now.
    pub fn check_leaving(&self, hour: Hour, ending: &Ending) -> Result<(), Objection> {
        self.present_term().ok_or(Objection::NotInOffice)?;
        self.holds(hour, ending).then_some(()).ok_or(Objection::TooEarly)
    }

    /// Notes which endings loom, and returns the first whose time has come.
    pub fn check_endings(&mut self, hour: Hour) -> Option<KindId> {
        let before = &self.present_term()?.looming;
        let holding =
            hour.charter.endings.iter().filter(|it| !it.is_chosen && self.holds(hour, it));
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

    pub fn leave_office(&mut self, hour: Hour, notice: KindId, entry: Seq) {
        let closing = Some((notice, Dated { minute: hour.now, entry }, self.snapshot(hour)));
        if let Some(term) = &mut self.term {
            (term.closing, term.looming) = (closing, Vec::new());
        }
    }

    fn holds(&self, hour: Hour, ending: &Ending) -> bool {
        Test::all_pass(&ending.tests, |figure| self.read(hour, figure))
    }
}
