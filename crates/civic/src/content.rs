//! Every civic file, compiled together.

use kinstead_foundation::data::{DataError, DataFiles, Listed, Names, Word, choose};
use kinstead_foundation::{IdVec, KindId, RemedyId, SiteKindId, ThreatId};
use kinstead_records::Persist;

use crate::rules::{CivicRules, FILE};
use crate::{
    Ending, Inspection, Lender, Policy, Remedy, Scenario, SiteKind, Threat, remedy, scenario,
    service, threat,
};

/// The civic rules, sites, threats, remedies, policies, scenarios and endings, as data has them.
#[derive(Clone, Debug)]
pub struct CivicContent {
    pub(crate) site_names: Names<SiteKindId>,
    pub sites: IdVec<SiteKindId, SiteKind>,
    pub threat_names: Names<ThreatId>,
    pub threats: IdVec<ThreatId, Threat>,
    pub remedy_names: Names<RemedyId>,
    pub remedies: IdVec<RemedyId, Remedy>,
    /// The usual remedy that each takes the place of, for the threats that name it.
    instead_of: IdVec<RemedyId, Option<RemedyId>>,
    pub policies: Vec<Policy>,
    pub scenarios: Vec<Scenario>,
    pub endings: Vec<Ending>,
    pub(crate) rules: CivicRules,
    /// The threats, in an order that does not depend on their ids.
    pub(crate) threat_order: Vec<ThreatId>,
    usual_policy: usize,
}

/// The names that other crates define.
#[derive(Clone, Copy)]
pub struct CivicVocabulary<'a> {
    pub notices: &'a Names<KindId>,
    /// Every word that a kind of site may go by.
    pub buildings: &'a [String],
}

/// The string id behind each index that is stored.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = CivicIds)]
pub struct CivicIds {
    sites: Vec<String>,
    threats: Vec<String>,
    remedies: Vec<String>,
}

impl CivicContent {
    pub fn load(
        files: &DataFiles,
        words: CivicVocabulary,
        pins: &CivicIds,
    ) -> Result<Self, DataError> {
        let file = files.file(FILE)?;
        let rules = files.parse::<CivicRules>(FILE)?;
        if rules.inspections.is_empty() || rules.districts.name_endings.is_empty() {
            return Err(DataError::about(FILE, "`inspections` and `name_endings` cannot be empty"));
        }
        if rules.culprits.from_age.0 >= rules.culprits.below_age.0 {
            return Err(DataError::about(FILE, "`from_age` must be less than `below_age`"));
        }

        let sites = files.list::<service::RawSiteKind>("sites")?;
        let (site_names, sites) = Names::index("kind of site", sites, |it| &it.id, &pins.sites)?;
        let threats = files.list::<threat::RawThreat>("threats")?;
        let (threat_names, threats) = Names::index("threat", threats, |it| &it.id, &pins.threats)?;
        let remedies = files.list::<Remedy>("remedies")?;
        let (remedy_names, remedies) =
            Names::index("remedy", remedies, |it| &it.id, &pins.remedies)?;

        let names = (&threat_names, &site_names, words.notices);
        let threats =
            IdVec::try_build(&threats, |id, it| Threat::compile(id, it, names, &remedy_names))?;
        let stand_ins = remedies.iter().map(|Listed { file, item }| {
            item.instead_of
                .as_ref()
                .map(|it| remedy_names.resolve(*file, it, "instead_of"))
                .transpose()
        });
        let instead_of = stand_ins.collect::<Result<_, _>>()?;
        let mut threat_order: Vec<ThreatId> = threats.ids().collect();
        threat_order.sort_by_key(|id| threats[*id].key);

        let policies = compile_each(
            ("policy", files.list::<remedy::RawPolicy>("policies")?),
            |it| &it.id,
            |id, it| Policy::compile(id, it, &remedy_names),
        )?;
        let ids = policies.iter().enumerate().map(|(place, it)| (it.id.as_str(), place));
        let usual_policy = choose("policy", &rules.usual_policy.value, ids)
            .map_err(|problem| file.error(&rules.usual_policy, "usual_policy", problem))?;
        let endings = rules.endings.iter().map(|it| Ending::compile(file, it, words.notices));

        Ok(Self {
            sites: IdVec::try_build(&sites, |_, it| SiteKind::compile(it, words.buildings))?,
            scenarios: compile_each(
                ("scenario", files.list::<scenario::RawScenario>("scenarios")?),
                |it| &it.id,
                |id, it| Scenario::compile(id, it, (&threat_names, &site_names)),
            )?,
            endings: endings.collect::<Result<_, _>>()?,
            remedies: remedies.into_iter().map(|it| it.item).collect(),
            instead_of,
            site_names,
            threat_names,
            threats,
            remedy_names,
            policies,
            rules,
            threat_order,
            usual_policy,
        })
    }

    pub fn content_ids(&self) -> CivicIds {
        CivicIds {
            sites: self.site_names.to_vec(),
            threats: self.threat_names.to_vec(),
            remedies: self.remedy_names.to_vec(),
        }
    }

    /// The kind of site that goes by a word.
    pub fn site_for(&self, word: &str) -> Option<SiteKindId> {
        let fitting =
            self.sites.ids().filter(|id| self.sites[*id].words.iter().any(|it| it == word));
        fitting.min_by_key(|id| self.site_names.name(*id))
    }

    /// Whether a remedy is for any threat, and not only for those that name it.
    pub fn is_usual(&self, remedy: RemedyId) -> bool {
        self.instead_of[remedy].is_none()
    }

    /// What an order for a remedy comes to, against a threat that may have its own in that one's place.
    pub fn fitting_remedy(&self, threat: ThreatId, ordered: RemedyId) -> RemedyId {
        let mut own = self.threats[threat].answered_by.iter().copied();
        own.find(|it| self.instead_of[*it] == Some(ordered)).unwrap_or(ordered)
    }

    /// The remedies that are on offer against a threat, in the order of the usual ones.
    pub fn remedies_against(&self, threat: ThreatId) -> impl Iterator<Item = RemedyId> {
        let usual = self
            .remedies
            .ids()
            .filter(move |it| self.is_usual(*it) && !self.threats[threat].not_by.contains(it));
        usual.map(move |it| self.fitting_remedy(threat, it))
    }

    /// The levels of inspection, the least thorough first.
    pub fn inspections(&self) -> &[Inspection] {
        &self.rules.inspections
    }

    pub fn lenders(&self) -> &[Lender] {
        &self.rules.lenders
    }

    pub fn ending(&self, notice: KindId) -> Option<&Ending> {
        self.endings.iter().find(|ending| ending.notice == notice)
    }

    pub fn scenario(&self, id: &str) -> Result<&Scenario, String> {
        choose("scenario", id, self.scenarios.iter().map(|it| (it.id.as_str(), it)))
    }

    pub fn policy(&self, id: &str) -> Result<&Policy, String> {
        choose("policy", id, self.policies.iter().map(|it| (it.id.as_str(), it)))
    }

    pub fn inspection(&self, id: &str) -> Result<&Inspection, String> {
        let levels = self.inspections().iter().map(|it| (it.id.as_str(), it));
        choose("level of inspection", id, levels)
    }

    pub fn lender(&self, id: &str) -> Result<&Lender, String> {
        choose("lender", id, self.lenders().iter().map(|it| (it.id.as_str(), it)))
    }

    pub(crate) fn usual_policy(&self) -> &Policy {
        &self.policies[self.usual_policy]
    }
}

impl CivicIds {
    pub fn is_prefix_of(&self, other: &Self) -> bool {
        other.sites.starts_with(&self.sites)
            && other.threats.starts_with(&self.threats)
            && other.remedies.starts_with(&self.remedies)
    }
}

/// Compiles a list of content that saves refer to by name, and that so needs no index.
fn compile_each<Raw, T>(
    (what, raw): (&'static str, Vec<Listed<Raw>>),
    id_of: impl Fn(&Raw) -> &Word,
    compile: impl Fn(&str, &Listed<Raw>) -> Result<T, DataError>,
) -> Result<Vec<T>, DataError> {
    let (names, raw) = Names::<KindId>::index(what, raw, id_of, &[])?;
    names.iter().zip(&raw).map(|((_, id), it)| compile(id, it)).collect()
}
