//! Which site gets what from which.

use std::collections::BTreeMap;

use kinstead_foundation::{BuildingId, BusinessId, Cents, DistrictId, Key, SiteKindId};
use kinstead_records::Persist;
use smallvec::SmallVec;

use crate::{CivicContent, Reliance, Service};

/// A tile, as x and y.
pub type Spot = [i16; 2];

/// A building that is in use, or a plant.
#[derive(Clone, Debug, Persist)]
pub struct Site {
    pub at: Spot,
    pub kind: SiteKindId,
    /// The site's building. A plant has none.
    pub building: Option<BuildingId>,
    pub business: Option<BusinessId>,
    pub staff: u16,
    pub residents: u16,
    pub adults: u16,
    /// What those who live there get in a month.
    pub income: Cents,
    pub district: DistrictId,
    pub links: SmallVec<[ServiceLink; 8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Link)]
pub struct ServiceLink {
    pub provider: Spot,
    pub service: Service,
    pub reliance: Reliance,
}

/// The sites and their links as of the last survey, which is taken monthly and after any building.
#[derive(Clone, Debug, Default, Persist)]
#[persist(as = Network)]
pub struct ServiceNetwork {
    /// The sites, in order of their spots.
    pub(crate) sites: Vec<Site>,
    /// How many residents each provider serves, with what, in each district.
    pub(crate) loads: BTreeMap<Spot, BTreeMap<(Service, DistrictId), u32>>,
}

/// A building to which a scenario has given needs or headlines of its own.
#[derive(Clone, Debug, Persist)]
pub struct NotedSite {
    pub building: BuildingId,
    pub(crate) needs: Vec<(Service, Reliance)>,
    pub headlines: Vec<String>,
}

/// What a site relies on: what its kind does, unless it is `noted` for needs of its own.
pub(crate) fn needs_of<'a>(
    content: &'a CivicContent,
    noted: &'a [NotedSite],
    site: &Site,
) -> &'a [(Service, Reliance)] {
    let own = noted.iter().find(|it| Some(it.building) == site.building && !it.needs.is_empty());
    own.map_or(&content.sites[site.kind].needs, |it| &it.needs)
}

impl Site {
    /// A site with nobody in it.
    pub fn new(at: Spot, kind: SiteKindId, building: Option<BuildingId>) -> Self {
        Self {
            at,
            kind,
            building,
            business: None,
            staff: 0,
            residents: 0,
            adults: 0,
            income: Cents::ZERO,
            district: DistrictId(0),
            links: SmallVec::new(),
        }
    }

    pub(crate) fn key(&self) -> Key {
        key_of(self.at)
    }
}

impl ServiceNetwork {
    pub fn sites(&self) -> &[Site] {
        &self.sites
    }

    pub fn at(&self, spot: Spot) -> Option<&Site> {
        self.sites.binary_search_by_key(&spot, |site| site.at).ok().map(|at| &self.sites[at])
    }

    /// The sites that get something from a provider, each with its link.
    pub fn dependants(&self, provider: Spot) -> impl Iterator<Item = (&Site, ServiceLink)> + Clone {
        let links = self.sites.iter().flat_map(|site| site.links.iter().map(move |it| (site, *it)));
        links.filter(move |(_, link)| link.provider == provider)
    }

    /// Where the site at a spot gets a service from.
    pub fn provider(&self, spot: Spot, service: Service) -> Option<&Site> {
        self.at(self.at(spot)?.links.iter().find(|it| it.service == service)?.provider)
    }

    /// Whether anything in town provides a service. A plant will do for power.
    pub(crate) fn has(&self, content: &CivicContent, service: Service) -> bool {
        let mut provided = self.sites.iter().filter_map(|it| content.sites[it.kind].provides);
        provided.any(|it| it == service || (it, service) == (Service::Generation, Service::Power))
    }

    /// How many residents a provider serves.
    pub fn load_on(&self, provider: Spot) -> u32 {
        self.loads.get(&provider).map_or(0, |loads| loads.values().sum())
    }

    /// Joins each site to the nearest provider of each thing that it needs, and to its `suppliers`.
    /// Only the first of those, the largest, matters as much as its kind says.
    pub(crate) fn link(
        content: &CivicContent,
        mut sites: Vec<Site>,
        noted: &[NotedSite],
        by_road: impl Fn(BuildingId, BuildingId) -> Option<u32>,
        suppliers: impl Fn(BusinessId) -> Vec<Spot>,
    ) -> Self {
        sites.sort_by_key(|site| site.at);
        let mut providers = BTreeMap::<Service, Vec<(Spot, Option<BuildingId>)>>::new();
        for site in &sites {
            if let Some(service) = content.sites[site.kind].provides {
                providers.entry(service).or_default().push((site.at, site.building));
            }
        }
        // A plant's current needs no road.
        let nearest = |site: &Site, service| {
            let others = providers.get(&service)?.iter().filter(|(at, _)| *at != site.at);
            let reachable =
                others.filter_map(|(at, building)| match site.building.zip(*building) {
                    Some((from, to)) => Some((by_road(from, to)?, *at)),
                    None => Some((steps(site.at, *at), *at)),
                });
            reachable.min().map(|(_, at)| at)
        };

        for site in &mut sites {
            for (service, reliance) in needs_of(content, noted, site).iter().copied() {
                let found = match service {
                    Service::Supplies => site.business.map(&suppliers).unwrap_or_default(),
                    Service::Power => Vec::from_iter(
                        nearest(site, service).or_else(|| nearest(site, Service::Generation)),
                    ),
                    _ => Vec::from_iter(nearest(site, service)),
                };
                let reliances =
                    [reliance].into_iter().chain(std::iter::repeat(Reliance::Strategic));
                let link = |(provider, reliance)| ServiceLink { provider, service, reliance };
                site.links.extend(found.into_iter().zip(reliances).map(link));
            }
        }
        Self { sites, loads: BTreeMap::new() }
    }

    /// Counts the residents whom each provider serves. Each site must have its district already.
    pub(crate) fn count_loads(&mut self) {
        self.loads.clear();
        for site in self.sites.iter().filter(|site| site.residents > 0) {
            for link in &site.links {
                let loads = self.loads.entry(link.provider).or_default();
                *loads.entry((link.service, site.district)).or_default() +=
                    u32::from(site.residents);
            }
        }
    }
}

pub(crate) fn steps([x, y]: Spot, [to_x, to_y]: Spot) -> u32 {
    u32::from(x.abs_diff(to_x)) + u32::from(y.abs_diff(to_y))
}

pub(crate) fn key_of([x, y]: Spot) -> Key {
    Key(x as u64).with(y.into())
}
