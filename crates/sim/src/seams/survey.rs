//! Showing the town hall the map, the businesses and who lives where.

use std::cmp::Reverse;
use std::sync::Arc;

use kinstead_civic::{Civic, Hour, Site, Spot};
use kinstead_economy::{Account, Sector, Trades};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, DistrictId, IdVec, SiteKindId};
use kinstead_world_grid::{Building, Cover, Tile, Use};

use super::HOME_FORMS;
use crate::{Content, World};

/// What kinds of site call a power plant.
const PLANT: &str = "plant";

pub fn spot_of(tile: Tile) -> Spot {
    [tile.x, tile.y]
}

pub fn tile_of([x, y]: Spot) -> Tile {
    Tile::new(x, y)
}

/// Every word that a kind of site may go by.
pub(crate) fn words_for_sites(trades: &Trades) -> Vec<String> {
    let named = trades.names.iter().map(|(_, name)| name).chain(HOME_FORMS).chain([PLANT]);
    named.map(str::to_owned).chain(Sector::ALL.map(name_of_sector)).collect()
}

fn name_of_sector(sector: Sector) -> String {
    format!("{sector:?}").to_lowercase()
}

impl World {
    pub fn civic(&self) -> &Civic {
        &self.civic
    }

    /// What [`civic`](Self::civic) must be told to answer about the present.
    pub fn hour(&self) -> Hour<'_> {
        self.hour_under(&self.content)
    }

    pub(crate) fn district_of(&self, building: BuildingId) -> Option<DistrictId> {
        self.civic.district_at(spot_of(self.map[building].tile))
    }

    /// It borrows only the `content`, so that the town can be changed meanwhile.
    pub(crate) fn hour_under<'a>(&self, content: &'a Content) -> Hour<'a> {
        let treasury = self.ledger.balance(Account::Treasury);
        Hour { charter: &content.civic, seed: self.seed(), now: self.now(), treasury }
    }

    /// Takes the town in afresh, and logs any district that this forms.
    pub(crate) fn survey(&mut self) {
        let mut civic =
            std::mem::replace(&mut self.civic, Civic::new(&self.content.civic, self.town.now));
        let formed = civic.survey(
            self.hour(),
            self.sites(),
            |from, to| self.map.road_distance(from, to),
            |business| self.suppliers(business),
            |building| self.content.town.street(self.seed(), &self.map[building])[0].to_owned(),
        );
        self.civic = civic;
        for district in formed {
            let entry = Entry::new(self.now(), self.content.kinds.district_formed, &[]);
            self.record(entry.at(Place::District(district)));
        }
        self.spread_outages();
    }

    pub(crate) fn take_reading(&mut self) {
        let content = Arc::clone(&self.content);
        self.civic.take_reading(self.hour_under(&content));
    }

    fn sites(&self) -> Vec<Site> {
        let (charter, trades) = (&self.content.civic, &self.content.trades);
        let by_trade = trades.all.iter().map(|(id, blueprint)| {
            let by_sector = || charter.site_for(&name_of_sector(blueprint.sector));
            charter.site_for(trades.names.name(id)).or_else(by_sector)
        });
        let by_trade: IdVec<_, _> = by_trade.collect();
        let by_form = HOME_FORMS.map(|form| charter.site_for(form));

        let site = |(id, building): (BuildingId, &Building)| match building.used_as {
            _ if building.demolished.is_some() => None,
            Use::Home(form) => Some(self.home_as_site(id, by_form[form as usize]?)),
            _ => {
                let business = self.open_in(id)?;
                Some(Site {
                    business: Some(business),
                    staff: self.workforce.staff(business).count() as u16,
                    ..Site::new(
                        spot_of(building.tile),
                        by_trade[self.businesses[business].blueprint]?,
                        Some(id),
                    )
                })
            }
        };
        let plants = self.map.tiles().filter(|tile| self.map.cover(*tile) == Cover::Plant);
        let plants = plants
            .filter_map(|tile| Some(Site::new(spot_of(tile), charter.site_for(PLANT)?, None)));
        self.map.buildings().iter().filter_map(site).chain(plants).collect()
    }

    fn home_as_site(&self, home: BuildingId, kind: SiteKindId) -> Site {
        let mut site = Site::new(spot_of(self.map[home].tile), kind, Some(home));
        for household in self.households.living_in(home) {
            let members = &self.households[*household].members;
            site.residents += members.len() as u16;
            site.adults += self.custody().adults(members).len() as u16;
            site.income += self.household_income(members);
        }
        site
    }

    /// Those in town that a business bought from last month, the largest first.
    fn suppliers(&self, business: BusinessId) -> Vec<Spot> {
        let mut purchases = self.businesses[business].purchases.clone();
        purchases.sort_by_key(|purchase| Reverse(purchase.cost));
        let sellers = purchases.iter().filter_map(|it| it.seller).filter(|it| *it != business);
        sellers.map(|seller| spot_of(self.map[self.businesses[seller].building].tile)).collect()
    }
}
