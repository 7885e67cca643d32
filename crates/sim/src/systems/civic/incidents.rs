//! How incidents begin and come to be known, with the entry for each step.

mod victims;

use kinstead_civic::{CivicContext, Figure, IncidentSource, LoggedAt, OddsFactor, Onset, Site};
use kinstead_events::{About, Entry, Odds, OddsBasis, Origin, Place, Role, TemplatePiece};
use kinstead_foundation::{IncidentId, PersonId, Span};
use kinstead_government::Department;
use kinstead_state::Turnout;

use self::victims::{exposed, find_culprit, motive};
use crate::consequence::Consequence;
use crate::entries::{days_since, grievances};
use crate::town::{Town, system};

system!(Incidents changes civic; reads workforce);

pub(crate) fn roll_onsets(town: &mut Town<Incidents>, hour: CivicContext) -> Vec<Onset> {
    let Sections { civic, workforce } = town.edit();
    if hour.now.opens(Span::DAY) {
        civic.recount_staff(hour.content, |business| workforce.staff(business).count());
    }
    civic.onsets(hour)
}

pub(crate) fn roll_cascades(town: &mut Town<Incidents>, hour: CivicContext) -> Vec<Onset> {
    town.edit().civic.cascades(hour)
}

/// Nothing begins at a business that has closed, or without the culprit that it needs. The entry counts
/// the factors that were decisive.
pub(crate) fn begin(
    town: &mut Town<Incidents>,
    hour: CivicContext,
    onset: Onset,
) -> Option<IncidentId> {
    let is_in_use =
        |site: &&Site| site.business.is_none_or(|it| town.businesses()[it].closed.is_none());
    let site = town.civic().site_of(hour, &onset).filter(is_in_use)?;
    let has_culprit = hour.content.threats[onset.threat].has_culprit;
    let is_bound = onset.source == IncidentSource::Scenario;
    let culprit =
        if has_culprit { Some(find_culprit(town, site.district, is_bound)?) } else { None };
    let chance = |basis| Origin::Chance(Odds::new(onset.odds, basis));
    let (origin, cause) = match onset.source {
        IncidentSource::Chance => (chance(OddsBasis::Yearly), None),
        IncidentSource::Scenario => (Origin::Rule, Some(town.info().founded)),
        IncidentSource::Cascade(of) | IncidentSource::Twin(of) => {
            (chance(OddsBasis::Once), Some(town.civic().incident(of).began.entry))
        }
        IncidentSource::Relapse(of) => {
            let repair = town.civic().incident(of).repair(hour.content);
            (chance(OddsBasis::Once), repair.map(|it| it.ordered.entry))
        }
    };
    let is_from_neglect =
        onset.decisive_factors().any(|it| it == OddsFactor::Figure(Figure::Neglected));
    let neglect = if is_from_neglect { grievances(town) } else { Vec::new() };
    let resolve = culprit.and_then(|it| motive(town, it));
    let place = site.business.map(Place::Business).or(site.building.map(Place::Building));
    let entry = town
        .entry(town.content.kinds.incident_began, culprit.as_slice())
        .at(place.unwrap_or(Place::District(site.district)))
        .about(About::Threat(onset.threat))
        .with_count(onset.decisive_factors().len())
        .because(cause.into_iter().chain(neglect).chain(resolve));
    let began = town.record(Entry { origin, ..entry });
    let id = town.edit().civic.begin_incident(hour, onset, began);
    call_the_brigade(town, hour, id);
    strike_victims(town, hour, id, culprit);
    Some(id)
}

/// A fire does the more harm, the longer a crew takes to come. The entry counts the minutes.
fn call_the_brigade(town: &mut Town<Incidents>, hour: CivicContext, id: IncidentId) {
    let incident = town.civic().incident(id);
    let Some(building) =
        incident.building.filter(|_| hour.content.threats[incident.threat].is_fire)
    else {
        return;
    };
    let Turnout { station, crew, takes } = town.turnout(building);
    let (kind, want) = match station {
        Some(_) => (town.content.kinds.crew_arrived, Vec::new()),
        None => {
            (town.content.kinds.county_crew_arrived, town.causes_of_shortfall(Department::Fire))
        }
    };
    let entry = town.incident_entry(id, kind).with_people(&crew).with_count(takes.0 as usize);
    town.note(entry.because(want.into_iter().chain([town.civic().incident(id).began.entry])));
    let harm = town.content.government.fire.harm_by_minutes.at(takes.0 as f32).max(0.0);
    town.edit().civic.set_blaze(id, harm);
}

pub(crate) fn discover(town: &mut Town<Incidents>, hour: CivicContext) {
    let kinds = &town.content.kinds;
    for id in town.edit().civic.due_discoveries(hour) {
        let began = town.civic().incident(id).began;
        let days = Some(days_since(hour, began) as u16).filter(|days| *days > 0);
        let entry = town.incident_entry(id, kinds.incident_found).because([began.entry]);
        let found = town.record(Entry { count: days, ..entry });
        town.edit().civic.mark_found(hour, id, found);
        if let Some(culprit) = town.log()[began.entry].subject()
            && town.households().is_resident(culprit)
        {
            let causes = town.log()[began.entry].causes.iter().copied();
            let resolve = causes.filter(|it| town.log()[*it].subject() == Some(culprit));
            let entry = town.incident_entry(id, kinds.was_behind_it);
            let entry = entry.because(resolve.chain([began.entry])).given([found]);
            town.record(entry.with_people(&[culprit]));
        }
    }
}

/// Moves the town's standing by the hour's effects, and puts neglected incidents in the news.
pub(crate) fn move_gauges(town: &mut Town<Incidents>, hour: CivicContext) {
    town.edit().civic.apply_effects(hour);
    for id in town.edit().civic.newly_newsworthy(hour) {
        let Some(found) = town.civic().incident(id).found else { continue };
        let entry = town.incident_entry(id, town.content.kinds.incident_dragged_on);
        // The council would have answered it.
        let term = town.civic().present_term().map(|it| it.began.entry);
        let entry = town
            .record(entry.because([found.entry]).because(term).with_count(days_since(hour, found)));
        town.edit().civic.mark_in_the_news(id, LoggedAt { minute: hour.now, entry });
    }
}

fn strike_victims(
    town: &mut Town<Incidents>,
    hour: CivicContext,
    id: IncidentId,
    culprit: Option<PersonId>,
) {
    let incident = town.civic().incident(id);
    let Some(victims) = hour.content.threats[incident.threat].victims else { return };
    let mut struck = exposed(town, incident, victims.among);
    struck
        .retain(|it| culprit.is_none_or(|culprit| !town.households().live_together(*it, culprit)));
    struck.truncate(town.civic().victim_count(hour, id));
    let entry = town.incident_entry(id, victims.notice).because([incident.began.entry]);
    // Where a hidden fault lies is not for its victims' records to give away.
    let notice = &town.content.events.kinds[victims.notice];
    let place = entry.place.filter(|_| notice.mentions(&TemplatePiece::Place));
    let culprit = culprit.filter(|_| notice.mentions(&TemplatePiece::Person(Role(1))));
    for victim in struck.iter().copied() {
        let cast = Vec::from_iter([victim].into_iter().chain(culprit));
        town.record(Entry { place, ..entry.clone() }.with_people(&cast));
    }
    town.edit().civic.add_people_reached(id, struck.len());
    town.queue(Consequence::AnswerTriggers);
}
