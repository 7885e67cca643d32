//! What lots' gaining and losing levels means for households and businesses.

use kinstead_economy::Ground;
use kinstead_events::{Entry, Place};
use kinstead_foundation::{BuildingId, BusinessId, PersonId, Seq};
use kinstead_world_grid::{Headcount, Lack, Land, Lot, Title, Verdict, Zone};

use crate::{Tally, World};

impl World {
    /// The map, with the count that was taken as the month began. Its sweep is what the end of the
    /// month will do.
    pub fn land(&self) -> Land<'_> {
        Land { map: &self.map, rules: &self.content.town.zoning, count: self.census.for_growth }
    }

    /// Who would lose their home or their job, as things stand, if a verdict were carried out.
    pub fn at_risk(&self, verdict: Verdict) -> Vec<PersonId> {
        let Some(building) = self.map.building_at(verdict.tile).filter(|_| verdict.shrinks())
        else {
            return Vec::new();
        };
        let kept = verdict.dwellings_kept(self.map[building].dwellings());
        let households = self.households.living_in(building).iter().skip(kept);
        let mut people: Vec<_> =
            households.flat_map(|it| self.households[*it].members.iter().copied()).collect();
        if let Some(id) = self.open_in(building) {
            let (blueprint, business) = (self.blueprint(id), &self.businesses[id]);
            let size = Lot::room_at(verdict.next_level, blueprint.largest()).min(business.size);
            let positions = if verdict.next_level == 0 { &[] } else { blueprint.positions(size) };
            people.extend(self.workforce.surplus(
                &self.content.careers,
                id,
                positions,
                business.owner,
            ));
        }
        people
    }

    /// Homes that are empty, and premises that are to let, count as if they were taken: otherwise
    /// more would be built beside them. The homeless do not count, since it takes a home to house
    /// them.
    pub(crate) fn count_for_growth(&self, tally: &Tally) -> Headcount {
        let rules = &self.content.town;
        let is_housed_worker =
            |it: &PersonId| self.households.home_of(*it).is_some() && self.is_in_labour_force(*it);
        let workers = self.households.residents().filter(is_housed_worker).count();
        let (mut in_shops, mut in_workshops) = (0, tally.working_out_of_town);
        for (id, business) in self.businesses.open() {
            let blueprint = self.blueprint(id);
            match blueprint.premises.ground() {
                Ground::Town => in_shops += blueprint.headcount(business.size),
                _ => in_workshops += blueprint.headcount(business.size),
            }
        }
        let mut count = Headcount([workers, in_shops, in_workshops].map(|it| it as f64));
        rules.zoning.add_levels(&mut count, Zone::Homes, rules.levels_for(tally.empty_dwellings()));
        for (_, lot) in self.premises_on_lots().filter(|(it, _)| self.open_in(*it).is_none()) {
            rules.zoning.add_levels(&mut count, lot.zone, 1.0);
        }
        count
    }

    /// Carries out the month's sweep, and offers premises that never had a tenant.
    pub(crate) fn grow(&mut self) {
        let changes: Vec<Verdict> =
            self.land().sweep().filter(|it| it.grows() || it.shrinks()).collect();
        let mut grown = Vec::new();
        for verdict in changes {
            let causes = verdict.lack().map_or_else(
                || self.act_on(verdict.tile).into_iter().collect(),
                |lack| self.causes_of(lack, verdict.tile),
            );
            let (tile, level, now) = (verdict.tile, verdict.next_level, self.now());
            let Some(building) = self.map.build_to(tile, level, &self.content.town, now) else {
                continue;
            };
            let change = self.record(self.entry_for(verdict, building).because(causes));
            if verdict.shrinks() {
                self.evacuate(building, change);
                if let Some(business) = self.open_in(building) {
                    self.fit_to_premises(business, verdict, change);
                }
            } else {
                grown.push((building, verdict, change));
            }
        }
        for (building, verdict, change) in grown.iter().copied() {
            match self.open_in(building) {
                Some(business) => self.fit_to_premises(business, verdict, change),
                None if self.map[building].dwellings() > 0 => self.fill_home(building, change),
                None => {}
            }
        }
        self.let_new_premises(&grown);
        self.proclaim_title();
    }

    fn entry_for(&self, verdict: Verdict, building: BuildingId) -> Entry {
        let kinds = self.content.kinds;
        let kind = match verdict.lack() {
            None => kinds.lot_grew,
            Some(Lack::Road) => kinds.fell_roadless,
            Some(Lack::Power) => kinds.fell_dark,
            Some(Lack::CleanAir) => kinds.fell_smoky,
            Some(Lack::Demand) => kinds.fell_unwanted,
        };
        let stands = verdict.lot.level > 0 && verdict.next_level > 0;
        let count = stands.then_some(verdict.next_level.into());
        Entry { count, ..Entry::new(self.now(), kind, &[]).at(Place::Building(building)) }
    }

    /// A business shrinks into smaller premises, and grows into larger ones if it is sound and has
    /// the custom.
    fn fit_to_premises(&mut self, id: BusinessId, verdict: Verdict, cause: Seq) {
        let (business, kinds) = (&self.businesses[id], self.content.kinds);
        let (present, room) = (business.size, self.room_in(business.building, business.blueprint));
        let (kind, size) = match self.gaps().size_for(business.blueprint, present, room) {
            _ if verdict.shrinks() && room < present => (kinds.business_squeezed, room),
            size if size > present && business.trouble.is_none() => (kinds.business_spread, size),
            _ => return,
        };
        let jobs =
            self.blueprint(id).headcount(size).abs_diff(self.blueprint(id).headcount(present));
        let resized =
            self.chronicle(id, Entry::new(self.now(), kind, &[]).because([cause]).counting(jobs));
        self.resize_business(id, size, resized);
    }

    fn let_new_premises(&mut self, grown: &[(BuildingId, Verdict, Seq)]) {
        let unlet = self.premises_on_lots().filter(|(it, _)| self.businesses.tenant(*it).is_none());
        for (premises, lot) in unlet.collect::<Vec<_>>() {
            let ground = if lot.zone == Zone::Shops { Ground::Town } else { Ground::Industrial };
            let built = grown.iter().find(|(it, ..)| *it == premises).map(|(.., built)| *built);

            let cause = built.or(self.act_on(self.map[premises].tile)).unwrap_or(self.town.founded);
            let mut dice = self.dice(self.map[premises].key(), "new premises");
            self.let_premises((premises, ground), &mut dice, cause);
        }
    }

    fn premises_on_lots(&self) -> impl Iterator<Item = (BuildingId, Lot)> {
        let lots = self.map.lots().filter(|(_, lot)| lot.zone != Zone::Homes);
        lots.filter_map(|(tile, lot)| Some((self.map.building_at(tile)?, lot)))
    }

    fn proclaim_title(&mut self) {
        let (title, kinds) = (self.title(), self.content.kinds);
        let kind = match title {
            _ if title <= self.town.title => return,
            Title::OpenCountry | Title::Hamlet => kinds.became_hamlet,
            Title::Village => kinds.became_village,
            Title::Town => kinds.became_town,
            Title::City => kinds.became_city,
            Title::Metropolis => kinds.became_metropolis,
        };
        self.town.title = title;
        self.record(Entry::new(self.now(), kind, &[]).at(Place::Town));
    }
}
