//! What building and bulldozing mean for businesses and households.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use kinstead_economy::{Account, Ground, Premises, Purpose};
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BlueprintId, BuildingId, Cents, KindId, PersonId, Seq};
use kinstead_records::Persist;
use kinstead_world_grid::{Cover, Lack, Presence, Tile, Use, Works};

use crate::{Command, Quote, Refusal, World};

/// What the player has done to the land, for what comes of it to cite.
#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Earthworks {
    /// The latest act on each tile, the laying of roads aside.
    acts: BTreeMap<Tile, Seq>,
    /// The latest act that left something without power.
    power_cut: Option<Seq>,
    /// Whether there are acts of this minute for people to take in once time moves, and the last
    /// of them that laid a road.
    is_unheeded: bool,
    unheeded_road: Option<Seq>,
}

pub(crate) fn presence(premises: Premises) -> Presence {
    match (premises, premises.ground()) {
        (Premises::Park, _) => Presence::Green,
        (_, Ground::Industrial) => Presence::Smoky,
        _ => Presence::Quiet,
    }
}

impl World {
    /// The player's latest act on a tile.
    pub fn act_on(&self, tile: Tile) -> Option<Seq> {
        self.town.works.acts.get(&tile).copied()
    }

    /// The acts that are to blame for what a tile lacks, oldest first.
    pub(super) fn causes_of(&self, lack: Lack, tile: Tile) -> Vec<Seq> {
        let is_road_removed = |act: &Seq| self.log[*act].kind == self.content.kinds.road_removed;
        let mut acts: Vec<Seq> = match lack {
            Lack::Road => {
                tile.within(1).filter_map(|it| self.act_on(it)).filter(is_road_removed).collect()
            }
            Lack::Power => self.town.works.power_cut.into_iter().collect(),
            Lack::CleanAir => self.land().chimneys(tile).filter_map(|it| self.act_on(it)).collect(),
            Lack::Demand => Vec::new(),
        };
        acts.sort_unstable();
        acts
    }

    /// Tells everyone of the minute's works, all at once however many there were.
    pub(crate) fn heed_works(&mut self) {
        if let Some(road) = self.town.works.unheeded_road.take() {
            self.check_every_way(road);
        }
        if std::mem::take(&mut self.town.works.is_unheeded) {
            self.survey();
            self.settle();
            self.refresh_everyday_life();
        }
    }

    pub(crate) fn set_tax(&mut self, rate: u8) -> Seq {
        self.ledger.tax = rate;
        self.town.works.is_unheeded = true;
        self.record(self.act(self.content.kinds.tax_set, &[]).counting(rate.into()))
    }

    /// The act that set the present tax, if that is on this side of the rate that towns open with.
    pub(super) fn tax_act(&self, side: Ordering) -> Option<Seq> {
        let is_on_side = self.ledger.tax.cmp(&(self.content.terms.opening_tax.0 as u8)) == side;
        let acts = if is_on_side { &self.journal[..] } else { &[] };
        acts.iter().rfind(|act| matches!(act.command, Command::Tax(_))).map(|act| act.entry)
    }

    /// With no name, whichever the town is most short of.
    pub(crate) fn trade_called(&self, name: Option<&str>) -> Result<BlueprintId, Refusal> {
        match name {
            Some(name) => self.content.trades.names.find(name).map_err(Refusal::Unknown),
            None => self.most_needed_trade().ok_or(Refusal::NothingNeeded),
        }
    }

    pub(crate) fn quote_works(
        &self,
        works: Works,
        trade: Option<BlueprintId>,
    ) -> Result<Quote, Refusal> {
        let (price, funds) =
            (self.map.quote(works, &self.content.town)?, self.ledger.balance(Account::Treasury));
        if price > funds.max(Cents::ZERO) {
            return Err(Refusal::TooDear { price, funds });
        }
        let mut quote =
            Quote { price, trade, darkened: self.would_darken(&[works]), ..Quote::default() };
        if let Works::Clearance { at } = works
            && let Some(building) = self.map.building_at(at)
        {
            quote.displaced.extend(self.households.residents_of(building));
            quote.laid_off.extend(
                self.businesses
                    .tenant(building)
                    .into_iter()
                    .flat_map(|it| self.workforce.staff(it)),
            );
        }
        Ok(quote)
    }

    pub(crate) fn carry_out_works(
        &mut self,
        works: Works,
        &Quote { price, trade, darkened, .. }: &Quote,
    ) -> Seq {
        let (now, kind) = (self.now(), self.kind_of_works(works));
        self.ledger.transfer(Account::Treasury, Account::Outside, price, Purpose::Construction);
        let station = self.map.station();
        let building = self.map.carry_out(works, now);
        let place = building.map(Place::Building);
        let act = self.record(Entry { place, ..self.act(kind, &[]).with_sum(price) });
        let earthworks = &mut self.town.works;
        earthworks.is_unheeded = true;
        if darkened > 0 {
            earthworks.power_cut = Some(act);
        }
        match works {
            Works::Road { .. } => earthworks.unheeded_road = Some(act),
            _ => _ = earthworks.acts.insert(works.tile(), act),
        }
        if self.map.station() != station {
            self.check_every_way(act);
        }
        match (works, building, trade) {
            (Works::Clearance { .. }, Some(building), _) => self.evacuate(building, act),
            (_, Some(building), Some(trade)) => {
                self.open_business((trade, 1), building, self.find_founder(trade, building), act);
            }
            (Works::Building { used_as: Use::Home(_), .. }, Some(home), _) => {
                self.fill_home(home, act)
            }
            _ if kind == self.content.kinds.road_removed => {
                self.check_every_way(act);
                self.turn_back_the_cut_off();
            }
            _ => {}
        }
        act
    }

    pub(crate) fn would_darken(&self, works: &[Works]) -> usize {
        self.land().would_darken(works)
    }

    /// The workers whose homes some works would cut off from their workplaces.
    pub(crate) fn would_strand(&self, works: &[Works]) -> Vec<PersonId> {
        let mut after = None;
        let is_station =
            |it: Works| self.map.station().is_some_and(|at| self.map[at].tile == it.tile());
        for cut in works.iter().filter(|it| self.map.would_cut(**it) || is_station(**it)) {
            after.get_or_insert_with(|| self.map.clone()).carry_out(*cut, self.now());
        }
        let Some(after) = after else { return Vec::new() };
        let is_cut_off = |worker: &PersonId| {
            self.has_way_to_work(*worker, &self.map) && !self.has_way_to_work(*worker, &after)
        };
        self.workforce.workers().filter(is_cut_off).collect()
    }

    fn kind_of_works(&self, works: Works) -> KindId {
        let kinds = self.content.kinds;
        match (works, self.map.cover(works.tile())) {
            (Works::Road { .. }, _) => kinds.road_laid,
            (Works::Fixture { fixture, .. }, _) => {
                [kinds.signals_fitted, kinds.roundabout_built, kinds.bus_stop_placed]
                    [fixture as usize]
            }
            (Works::Building { .. }, _) => kinds.built,
            (Works::Lot { zone, .. }, _) => {
                [kinds.zoned_homes, kinds.zoned_shops, kinds.zoned_workshops][zone as usize]
            }
            (Works::Park { .. }, _) => kinds.park_laid,
            (Works::Plant { .. }, _) => kinds.plant_built,
            (Works::Clearance { .. }, Cover::Building(_)) => kinds.bulldozed,
            (Works::Clearance { .. }, Cover::Road(_)) if self.map.would_cut(works) => {
                kinds.road_removed
            }
            (Works::Clearance { .. }, Cover::Road(_)) => kinds.fixture_removed,
            (Works::Clearance { .. }, Cover::Plant) => kinds.plant_removed,
            (Works::Clearance { .. }, _) => kinds.land_cleared,
        }
    }

    /// Fills a new home: the town's own homeless first, and then households from elsewhere.
    pub(super) fn fill_home(&mut self, home: BuildingId, cause: Seq) {
        self.index_home(home);
        if self.map.is_cut_off(home) {
            return;
        }
        self.rehouse_the_homeless(Some((home, cause)));
        let mut dice = self.dice(self.map[home].key(), "first households");
        for _ in 0..self.empty_dwellings(home) {
            self.bring_household(home, &mut dice, Some(cause));
        }
    }

    /// Turns out whoever a building no longer has room for, the latest households first.
    pub(super) fn evacuate(&mut self, building: BuildingId, cause: Seq) {
        self.index_home(building);
        while let Some(household) = self
            .households
            .living_in(building)
            .iter()
            .skip(self.map[building].dwellings())
            .next_back()
        {
            let party = self.custody().with_household(self.households[*household].members[0]);
            self.turn_out(&party, cause);
        }
        if let Some(business) =
            self.open_in(building).filter(|_| self.map[building].demolished.is_some())
        {
            self.close_business(business, cause);
        }
    }

    /// After a change to the roads: who can still get to work, and to which school.
    fn check_every_way(&mut self, cause: Seq) {
        for worker in self.workforce.workers().collect::<Vec<_>>() {
            self.check_way_to_work(worker, cause);
        }
        self.reseat_everyone(cause);
    }
}
