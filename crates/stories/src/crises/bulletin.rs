//! An incident in one line, worded by its threat's own `headline` and `report`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::Incident;
use kinstead_sim::yaml::{Listed, Word};
use kinstead_sim::{Data, DataError, IncidentId, Minute, Place, Template, World};
use serde::Deserialize;
use strum::IntoStaticStr;

use crate::content::parse_template;
use crate::templates::TemplateContext;
use crate::{Prose, StoryContent, capitalised};

/// A line of the ticker.
#[derive(Clone, Debug)]
pub struct IncidentSummary {
    pub incident: IncidentId,
    pub status: IncidentStatus,
    /// When the incident took on this status.
    pub since: Minute,
    pub headline: Prose,
}

/// How far an incident has been dealt with. The most urgent status comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
pub enum IncidentStatus {
    Neglected,
    Unanswered,
    #[strum(serialize = "Under repair")]
    UnderRepair,
    #[strum(serialize = "Dealt with")]
    Repaired,
    /// The incident ended with no repair.
    Over,
}

/// The headline and the report of each threat, by its id in data.
#[derive(Clone, Debug)]
pub(crate) struct ThreatTexts(BTreeMap<String, ThreatText>);

#[derive(Clone, Debug)]
struct ThreatText {
    headline: Template,
    report: Template,
}

/// The wording of a threat. Its other fields are read and checked by the simulation.
#[derive(Deserialize)]
struct RawThreatText {
    id: Word,
    headline: Word,
    report: Word,
}

impl IncidentSummary {
    /// Makes the line for an incident, which must have been found.
    pub fn of(world: &World, story_content: &StoryContent, id: IncidentId) -> Self {
        let incident = world.civic().incident(id);
        let (status, since) = IncidentStatus::of(world, incident);
        Self {
            incident: id,
            status,
            since,
            headline: story_content.threat_texts.headline(world, incident),
        }
    }

    /// Lists every open incident, the most urgent first, and then the last few that ended.
    pub fn latest(world: &World, story_content: &StoryContent, ended: usize) -> Vec<Self> {
        let past =
            world.civic().found_incidents().rev().filter(|(_, it)| it.ended.is_some()).take(ended);
        let mut all = Vec::from_iter(
            world
                .civic()
                .known_open_incidents()
                .chain(past)
                .map(|(id, _)| Self::of(world, story_content, id)),
        );
        all.sort_by_key(|it| (it.status.min(IncidentStatus::Repaired), Reverse(it.since)));
        all
    }
}

impl IncidentStatus {
    /// Returns an incident's status, and when it took on that status.
    pub fn of(world: &World, incident: &Incident) -> (Self, Minute) {
        let charter = &world.content().civic;
        let now = world.now();
        let neglected = incident.neglected_from(charter).filter(|from| *from <= now);
        match (incident.ended, incident.repair(charter), neglected) {
            (Some(ended), Some(_), _) => (Self::Repaired, ended.minute),
            (Some(ended), None, _) => (Self::Over, ended.minute),
            (None, Some(repair), _) => (Self::UnderRepair, repair.ordered.minute),
            (None, None, Some(from)) => (Self::Neglected, from),
            (None, None, None) => (Self::Unanswered, incident.found.map_or(now, |it| it.minute)),
        }
    }

    pub fn label(self) -> &'static str {
        self.into()
    }
}

impl ThreatTexts {
    pub(crate) fn load(data: &Data) -> Result<Self, DataError> {
        let names = &data.content().civic.threat_names;
        let compile = |Listed { file, item }: Listed<RawThreatText>| {
            let parse = |text, field| parse_template(file, text, field, &[], &["district"]);
            let id = names.name(names.resolve(file, &item.id, "id")?).to_owned();
            let headline = parse(&item.headline, "headline")?;
            let report = parse(&item.report, "report")?;
            Ok((id, ThreatText { headline, report }))
        };
        data.files().list("threats")?.into_iter().map(compile).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn headline(&self, world: &World, incident: &Incident) -> Prose {
        self.fill(world, incident, |it| &it.headline)
    }

    pub(crate) fn report(&self, world: &World, incident: &Incident) -> Prose {
        self.fill(world, incident, |it| &it.report)
    }

    fn fill(
        &self,
        world: &World,
        incident: &Incident,
        pick: fn(&ThreatText) -> &Template,
    ) -> Prose {
        let charter = &world.content().civic;
        let template = self.0.get(charter.threat_names.name(incident.threat)).map(pick);
        let own = [Prose::default().place(world, Place::District(incident.district))];
        let context = TemplateContext {
            own_values: &own,
            ..TemplateContext::of(world, &world.log()[incident.began.entry])
        };
        context
            .fill(template)
            .unwrap_or_else(|| Prose::new(capitalised(&charter.threats[incident.threat].label)))
    }
}
