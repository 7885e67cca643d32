//! An incident in one line, worded by its threat's own `headline` and `report`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use kinstead_sim::civic::Incident;
use kinstead_sim::yaml::{DataFile, Listed, Word};
use kinstead_sim::{Data, DataError, IncidentId, Minute, Place, Template, World};
use serde::Deserialize;
use strum::IntoStaticStr;

use crate::content::{parse_template, parse_templates};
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

/// The headlines and reports of each threat, by its id in data.
#[derive(Clone, Debug)]
pub(crate) struct ThreatTexts(BTreeMap<String, Vec<ThreatText>>);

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
    #[serde(default)]
    retold: Vec<RawRetelling>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawRetelling {
    headline: Word,
    report: Word,
}

/// The headlines of a scenario, which a town keeps as text. They are only checked here.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RawHeadlines {
    headlines: Vec<Word>,
    districts: Vec<RawHeadlines>,
    buildings: Vec<RawHeadlines>,
}

const OWN_GAPS: [&str; 1] = ["district"];

impl RawHeadlines {
    fn check(&self, file: DataFile) -> Result<(), DataError> {
        parse_templates(file, &self.headlines, "headlines", &[], &OWN_GAPS)?;
        self.districts.iter().chain(&self.buildings).try_for_each(|it| it.check(file))
    }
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
            let parse = |text, field| parse_template(file, text, field, &[], &OWN_GAPS);
            let id = names.name(names.resolve(file, &item.id, "id")?).to_owned();
            let retold = item.retold.iter().map(|it| (&it.headline, &it.report));
            let texts = [(&item.headline, &item.report)].into_iter().chain(retold).map(
                |(headline, report)| {
                    Ok(ThreatText {
                        headline: parse(headline, "headline")?,
                        report: parse(report, "report")?,
                    })
                },
            );
            Ok((id, texts.collect::<Result<_, _>>()?))
        };
        data.files()
            .list::<RawHeadlines>("scenarios")?
            .iter()
            .try_for_each(|it| it.item.check(it.file))?;
        data.files().list("threats")?.into_iter().map(compile).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn headline(&self, world: &World, incident: &Incident) -> Prose {
        let own = pick(world, incident, world.civic().own_headlines(incident));
        let own = own.and_then(|it| Template::parse(it, &[], &OWN_GAPS).ok());
        Self::fill(
            world,
            incident,
            own.as_ref().or(self.text(world, incident).map(|it| &it.headline)),
        )
    }

    pub(crate) fn report(&self, world: &World, incident: &Incident) -> Prose {
        Self::fill(world, incident, self.text(world, incident).map(|it| &it.report))
    }

    fn text(&self, world: &World, incident: &Incident) -> Option<&ThreatText> {
        pick(world, incident, self.0.get(world.content().civic.threat_names.name(incident.threat))?)
    }

    fn fill(world: &World, incident: &Incident, template: Option<&Template>) -> Prose {
        let charter = &world.content().civic;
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

/// One of several wordings. A threat's incidents take them in turn.
fn pick<'a, T>(world: &World, incident: &Incident, wordings: &'a [T]) -> Option<&'a T> {
    let alike = world.civic().found_incidents().filter(|(_, it)| it.threat == incident.threat);
    let entry = |it: &Incident| it.found.map(|found| found.entry);
    wordings.get(
        alike.filter(|(_, it)| entry(it) < entry(incident)).count().checked_rem(wordings.len())?,
    )
}
