//! What would meet a petition or a promise, and whether anything has.

use kinstead_content::{Ask, Construction, Demand};
use kinstead_economy::LotKind;
use kinstead_foundation::{BuildingId, DistrictId, Key, PersonId, Seq};
use kinstead_government::Lever;
use kinstead_politics::Request;
use kinstead_world_grid::{Cover, Tile, Works, Zone};

use crate::{Command, Measure, State, site_to_tile, tile_to_site};

/// Nothing is built further than this from those who asked for it.
const FURTHEST: i16 = 16;
/// A park does nothing for a home that is further off, and a chimney does it no harm.
const NEXT_DOOR: i16 = 2;

impl State {
    /// A demand as it would be made now, unless the town has no call or no way for it.
    pub fn request(
        &self,
        demand: &Demand,
        district: Option<DistrictId>,
        near: Option<BuildingId>,
    ) -> Option<Request> {
        let rules = &self.content.politics.rules.petitions;
        let level = match demand.ask {
            Ask::Fund(department) => {
                let is_funded = self.cost_of(department, 100).0 > 0;
                let raised =
                    self.government.funding(department).saturating_add(rules.funding_step.0 as u8);
                Some(raised)
                    .filter(|it| is_funded && *it <= Lever::Funding(department).highest())?
            }
            Ask::CutTax => self.ledger.tax.checked_sub(rules.tax_step.0 as u8)?,
            // Another building is no answer while one stands short of staff.
            Ask::Build(Construction::Workplace(Some(trade))) => {
                let mut alike = self.businesses.open().filter(|(_, it)| it.blueprint == trade);
                alike.all(|(id, _)| self.vacant_turn(id).is_none()).then_some(0)?
            }
            Ask::Enact(_) | Ask::Build(_) => 0,
        };
        let request = Request {
            demand: demand.key,
            grievance: Key(0),
            district,
            near,
            level,
            since: self.log.next_seq(),
        };
        let is_open = self.act_that_met(&request).is_none()
            && self.all_hold(&demand.tests)
            && self.way_to_meet(&request).is_some_and(|it| self.lock_on(&it).is_none());
        is_open.then_some(request)
    }

    /// The command that would meet a request, whatever it costs. There is none for a building with nowhere to stand.
    pub fn way_to_meet(&self, request: &Request) -> Option<Command> {
        Some(match self.content.politics.demand(request.demand)?.ask {
            Ask::Fund(department) => {
                Command::Govern(Measure::Set(Lever::Funding(department), request.level))
            }
            Ask::CutTax => Command::Tax(request.level),
            Ask::Enact(ordinance) => Command::Govern(Measure::Enact {
                ordinance: self.content.ordinance(ordinance)?.id.clone(),
                at: request.district.map(|it| site_to_tile(self.civic.districts()[it].seat)),
            }),
            Ask::Build(construction) => {
                let middle = Tile::new(self.map.size() / 2, self.map.size() / 2);
                let near = request.near.map_or(middle, |it| self.map[it].tile);
                let is_smoky = self.is_smoky(construction);
                let suits = |at: Tile| {
                    self.is_within(request, at)
                        && !(is_smoky && at.within(NEXT_DOOR).any(|it| self.has_a_home(it)))
                };
                let reach = if construction == Construction::Park { NEXT_DOOR } else { FURTHEST };
                self.command_to_build(
                    construction,
                    self.site_for(construction, near, reach, suits)?,
                )
            }
        })
    }

    /// The act by which a request stands met.
    pub fn act_that_met(&self, request: &Request) -> Option<Seq> {
        match self.content.politics.demand(request.demand)?.ask {
            Ask::Fund(department) => self
                .government
                .act_on(Lever::Funding(department))
                .filter(|_| self.government.funding(department) >= request.level),
            Ask::CutTax => self
                .players_tax()
                .or(self.government.councils_tax)
                .filter(|_| self.ledger.tax <= request.level),
            Ask::Enact(ordinance) => {
                self.government.covering(ordinance, request.district).map(|it| it.entry)
            }
            Ask::Build(construction) => {
                let since = self.construction.acts.iter().filter(|(_, act)| **act >= request.since);
                let met = since.filter(|(at, _)| {
                    self.is_within(request, **at) && self.stands_on(construction, **at)
                });
                met.map(|(_, act)| *act).min()
            }
        }
    }

    /// Those who signed a petition and still live here, its spokesperson first.
    pub fn signers_in_town(&self, petition: Seq) -> Vec<PersonId> {
        self.log[petition]
            .people
            .iter()
            .copied()
            .filter(|it| self.households.is_resident(*it))
            .collect()
    }

    /// Those whom someone knows, lives with or lives next door to, some of them twice.
    pub fn circle_of(&self, person: PersonId) -> impl Iterator<Item = PersonId> {
        let home = self.households.home_of(person).map(|it| self.map[it].tile);
        let street =
            home.into_iter().flat_map(|it| it.within(1)).filter(|it| self.map.contains(*it));
        let neighbours =
            street.filter_map(|it| self.map.building_at(it)).flat_map(|it| self.residents_of(it));
        let known = self.feelings(person).map(|(other, _)| other);
        known.chain(self.households.members_with(person).iter().copied()).chain(neighbours)
    }

    /// The free tile that is nearest to another, within so many steps, of those that `suit`.
    pub fn site_for(
        &self,
        construction: Construction,
        near: Tile,
        reach: i16,
        suits: impl Fn(Tile) -> bool,
    ) -> Option<Tile> {
        let is_free = |at: Tile| {
            self.map.quote(Works::Lot { at, zone: Zone::Homes }, &self.content.town).is_ok()
        };
        let needs_a_road =
            matches!(construction, Construction::Workplace(_) | Construction::Home(_));
        let mut tiles = Vec::from_iter(near.within(reach).filter(|it| is_free(*it)));
        tiles.sort_by_key(|it| (it.steps_to(near), *it));
        tiles
            .into_iter()
            .find(|it| (!needs_a_road || self.map.door_side(*it).is_some()) && suits(*it))
    }

    pub fn command_to_build(&self, construction: Construction, at: Tile) -> Command {
        let names = &self.content.businesses.blueprint_names;
        match construction {
            Construction::Workplace(trade) => {
                Command::BuildWorkplace { at, trade: trade.map(|it| names.name(it).into()) }
            }
            Construction::Home(form) => Command::BuildHome { at, form },
            Construction::Park => Command::BuildPark { at },
            Construction::Plant => Command::BuildPlant { at },
        }
    }

    fn is_smoky(&self, construction: Construction) -> bool {
        match construction {
            Construction::Workplace(trade) => {
                trade.or_else(|| self.most_needed_trade()).is_some_and(|it| {
                    self.content.businesses.blueprints[it].premises.ground() == LotKind::Industrial
                })
            }
            Construction::Plant => true,
            Construction::Home(_) | Construction::Park => false,
        }
    }

    /// What has grown on a zoned lot counts as much as what was placed.
    fn stands_on(&self, construction: Construction, at: Tile) -> bool {
        match construction {
            Construction::Workplace(trade) => {
                let business = self.map.building_at(at).and_then(|it| self.business_in(it));
                business.is_some_and(|it| match trade {
                    Some(trade) => self.businesses[it].blueprint == trade,
                    None => self.blueprint(it).sells.is_some(),
                })
            }
            Construction::Home(_) => self.has_a_home(at),
            Construction::Park => self.map.cover(at) == Cover::Park,
            Construction::Plant => self.map.cover(at) == Cover::Plant,
        }
    }

    fn has_a_home(&self, at: Tile) -> bool {
        self.map.contains(at)
            && self.map.building_at(at).is_some_and(|it| self.map[it].dwellings() > 0)
    }

    fn is_within(&self, request: &Request, at: Tile) -> bool {
        request.district.is_none_or(|it| self.civic.district_at(tile_to_site(at)) == Some(it))
    }
}
