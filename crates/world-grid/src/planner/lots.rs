//! Deciding what stands on each lot.

use kinstead_foundation::{BuildingId, Dice, Key};

use super::streets::{is_bare, is_lot, is_waterside};
use super::{Siting, TownRequirements, TownSite, amenities};
use crate::noise::noise;
use crate::{Building, BuildingUse, Cover, HomeForm, Map, Terrain, Tile, Wealth, WorkplaceImpact};

/// The share of residential lots, from the most urban down, that is at least each form.
const DENSITY: [(HomeForm, f32); 3] =
    [(HomeForm::Terrace, 0.27), (HomeForm::Flats, 0.08), (HomeForm::Tower, 0.012)];
/// Towns with fewer residential lots than this have nothing taller than flats.
const LOTS_FOR_TOWERS: usize = 300;

struct LotFiller<'a> {
    map: &'a mut Map,
    site: TownSite,
    brief: &'a TownRequirements,
    /// How remote the furthest lot that the town needs is.
    radius: f32,
    /// The middle of the industrial quarter. The rich live on the other side of town.
    industry: Tile,
    luck: Key,
}

pub(super) fn fill(
    map: &mut Map,
    site: TownSite,
    brief: &TownRequirements,
    [needed, homes, plants]: [usize; 3],
    dice: &mut Dice,
) -> Vec<Option<BuildingId>> {
    let mut all: Vec<Tile> = map.tiles().filter(|tile| is_lot(map, *tile)).collect();
    all.sort_by_cached_key(|tile| site.remoteness(*tile).to_bits());
    let (town, country) = all.split_at(needed.min(all.len()));
    let radius = town.last().map_or(1.0, |tile| site.remoteness(*tile)).max(1.0);
    let outermost = &town[town.len() * 9 / 10..];
    let industry = if outermost.is_empty() { site.centre } else { *dice.pick(outermost) };
    let is_large = map.railway().is_some();
    if is_large {
        amenities::build(map, site, &all, brief.built);
    }
    let mut lots = LotFiller { map, site, brief, radius, industry, luck: dice.key() };

    for tile in lots.ranked(town, Siting::Industrial, plants).into_iter().take(plants) {
        lots.map.set_cover(tile, Cover::Plant);
    }
    let mut workplaces = vec![None; brief.workplaces.len()];
    for siting in [Siting::Industrial, Siting::HighStreet, Siting::Neighbourhood, Siting::Rural] {
        let choices = if siting == Siting::Rural && country.len() > 100 { country } else { town };
        let mut wanted: Vec<usize> =
            (0..workplaces.len()).filter(|at| brief.workplaces[*at].0 == siting).collect();
        // The brief lists trades in rotation; shuffling keeps streets from repeating it.
        wanted.sort_by_key(|at| lots.luck.with(*at as i64));
        let mut ranked =
            lots.ranked(choices, siting, wanted.len()).into_iter().chain(all.iter().copied());
        for at in wanted {
            let lot = ranked.find(|tile| is_lot(lots.map, *tile));
            workplaces[at] = lot.and_then(|tile| lots.build_workplace(tile, brief.workplaces[at]));
        }
    }
    if is_large {
        let car_parks = workplaces.len() / amenities::WORKPLACES_PER_CAR_PARK;
        amenities::add_car_parks(lots.map, town, car_parks, brief.built);
    }
    lots.build_homes(&all, homes);
    lots.plant_back_gardens();
    workplaces
}

impl LotFiller<'_> {
    /// The lots in the order in which workplaces of one siting would take them.
    fn ranked(&self, choices: &[Tile], siting: Siting, count: usize) -> Vec<Tile> {
        let mut ranked: Vec<Tile> =
            choices.iter().copied().filter(|tile| is_lot(self.map, *tile)).collect();
        let luck = |tile: Tile| self.luck.and(tile.key()).fraction();
        let on_avenue =
            |tile: Tile| tile.neighbours().iter().any(|it| self.map.cover(*it) == Cover::AVENUE);
        let cost = |tile: Tile| match siting {
            Siting::Industrial => self.distance_to_industry(tile),
            Siting::HighStreet => {
                let off_avenue = if on_avenue(tile) { 0.0 } else { 0.55 };
                self.site.remoteness(tile) / self.radius
                    + off_avenue
                    + 0.7 * luck(tile) * luck(tile)
            }
            Siting::Neighbourhood => luck(tile),
            Siting::Rural => {
                (self.site.remoteness(tile) - self.radius - 7.0).abs() + 9.0 * luck(tile)
            }
        };
        ranked.sort_by_cached_key(|tile| cost(*tile).to_bits());

        let apart = match siting {
            Siting::Neighbourhood => (self.radius / (count as f32).sqrt()) as u32,
            Siting::Rural => 4,
            Siting::Industrial | Siting::HighStreet => return ranked,
        };
        let mut spread: Vec<Tile> = Vec::new();
        for tile in &ranked {
            if spread.len() < count && spread.iter().all(|other| other.steps_to(*tile) > apart) {
                spread.push(*tile);
            }
        }
        spread.extend(ranked);
        spread
    }

    fn build_workplace(
        &mut self,
        tile: Tile,
        (siting, presence): (Siting, WorkplaceImpact),
    ) -> Option<BuildingId> {
        let building = self.build(tile, BuildingUse::Workplace(presence))?;
        if siting == Siting::Rural {
            let [x, y] = self.map[building].facing.step();
            let behind = tile.offset([-x, -y]);
            let reach = [1 + y.abs(), 1 + x.abs()];
            for field in behind.offset(reach.map(|n| -n)).area_to(behind.offset(reach)) {
                let in_town = self.site.remoteness(field) <= self.radius;
                if is_bare(self.map, field) && !(in_town && is_lot(self.map, field)) {
                    self.map.set_cover(field, Cover::Field);
                }
            }
        }
        Some(building)
    }

    /// Builds densely near the centre and in poorer quarters, and houses elsewhere.
    fn build_homes(&mut self, all: &[Tile], count: usize) {
        let free = all.iter().copied().filter(|tile| is_lot(self.map, *tile));
        let mut homes: Vec<_> = free.map(|tile| (tile, HomeForm::House)).collect();
        let count = count.min(homes.len());
        let suburbanity = |tile: Tile| {
            let luck = self.luck.with(1).and(tile.key()).fraction();
            self.site.remoteness(tile) / self.radius
                + 0.14 * f32::from(self.wealth(tile) as u8)
                + 0.3 * luck
        };
        homes[..count].sort_by_cached_key(|(tile, _)| suburbanity(*tile).to_bits());

        // Where the valley has run out of lots, the dense forms spread until everyone fits.
        let mut crowding = 1.0;
        loop {
            let forms = DENSITY
                .into_iter()
                .filter(|(form, _)| *form < HomeForm::Tower || count >= LOTS_FOR_TOWERS);
            for (form, share) in forms {
                let dense = (count as f32 * share * crowding) as usize;
                homes.iter_mut().take(dense).for_each(|home| home.1 = home.1.max(form));
            }
            let room: usize = homes.iter().map(|(_, form)| form.dwellings()).sum();
            if room >= self.brief.dwellings || crowding > 100.0 {
                break;
            }
            crowding *= 1.1;
        }

        let mut built = 0;
        for (tile, form) in homes {
            if built < self.brief.dwellings {
                self.build(tile, BuildingUse::Home(form));
                built += form.dwellings();
            }
        }
    }

    /// Land in the middle of a block, which no road reaches, grows trees.
    fn plant_back_gardens(&mut self) {
        for tile in self.map.tiles() {
            let built_round =
                tile.neighbours().into_iter().filter(|it| self.map.building_at(*it).is_some());
            if built_round.count() >= 2 && is_bare(self.map, tile) && !is_lot(self.map, tile) {
                self.map.terrain[tile] = Terrain::Woods;
            }
        }
    }

    fn build(&mut self, tile: Tile, used_as: BuildingUse) -> Option<BuildingId> {
        let facing = self.map.door_side(tile)?;
        let wealth = self.wealth(tile);
        let built = self.brief.built;
        Some(self.map.add_building(Building::new((tile, facing), used_as, wealth, built)))
    }

    fn distance_to_industry(&self, tile: Tile) -> f32 {
        libm::hypotf((tile.x - self.industry.x).into(), (tile.y - self.industry.y).into())
    }

    fn wealth(&self, tile: Tile) -> Wealth {
        let standing = 0.4 * self.distance_to_industry(tile) / self.radius
            + 0.45 * noise(self.luck, tile.x.into(), tile.y.into(), 8.0)
            + if is_waterside(self.map, tile) { 0.15 } else { 0.0 };
        match standing {
            ..0.5 => Wealth::Modest,
            ..0.82 => Wealth::Middling,
            _ => Wealth::Rich,
        }
    }
}
