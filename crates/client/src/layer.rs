//! Overlays that show how each tile stands, and how the people on it are doing.

mod civic;
mod homes;

use kinstead_render::Colour;
use kinstead_render::art::palette::hex;
use kinstead_render::art::{self, Detail, Mesh};
use kinstead_sim::{Cents, Department, PersonId, Span, Tile, World};
use kinstead_stories::{describe_road_load, smoke_label};

use crate::scene::LandView;

pub(crate) use self::civic::draw_links_of;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Power,
    Smoke,
    LandValue,
    Wealth,
    Unemployment,
    Traffic,
    Districts,
    Dependencies,
    HomePrices,
    Tenure,
    OnOffer,
    /// These are opened from their pages, and have no buttons of their own.
    Service(Department),
}

/// Where each band after the first begins. Wealth is in dollars for each adult.
const SMOKE_BANDS: [i32; 2] = [3, 6];
const VALUE_BANDS: [i32; 2] = [3, 6];
const WEALTH_BANDS: [i64; 3] = [10_000, 75_000, 250_000];

const FULLNESS_BANDS: [f32; 3] = [0.3, 0.65, 1.0];

/// The layer that is laid over a town, as it was last drawn.
#[derive(Default)]
pub(crate) struct ActiveLayer {
    pub(crate) layer: Option<Layer>,
    drawn: Option<((Layer, i64, u32, usize), Mesh)>,
}

impl Layer {
    pub(crate) const ALL: [Self; 11] = [
        Self::Power,
        Self::Smoke,
        Self::LandValue,
        Self::Wealth,
        Self::Unemployment,
        Self::Traffic,
        Self::Districts,
        Self::Dependencies,
        Self::HomePrices,
        Self::Tenure,
        Self::OnOffer,
    ];
    /// The layers that need no people.
    pub(crate) const OF_LAND: [Self; 3] = [Self::Power, Self::Smoke, Self::LandValue];

    /// Each band's name and colour, lowest first. Higher bands are both darker and taller, so that
    /// none is told by hue alone.
    pub(crate) fn bands(self) -> Vec<(&'static str, Colour)> {
        let bands: &[_] = match self {
            Self::Power => &[("Has power", 0xFFE46B), ("Dark", 0x34305E)],
            Self::Smoke => &[("1 or 2", 0xE9C893), ("3 to 5", 0xB9814F), ("6 or more", 0x5E3B2E)],
            Self::LandValue => {
                &[("1 or 2", 0xC4E8D0), ("3 to 5", 0x58B7A6), ("6 or more", 0x1F5F8B)]
            }
            Self::Wealth => &[
                ("Under $10,000", 0xFFE46B),
                ("to $75,000", 0x7CCB8A),
                ("to $250,000", 0x3F9BBF),
                ("More", 0x28408F),
            ],
            Self::HomePrices => &[
                ("Under $130,000", 0xFBE9C2),
                ("to $180,000", 0xEBB25E),
                ("to $250,000", 0xC8553D),
                ("More", 0x6B2450),
            ],
            Self::Tenure => &[
                ("The town's tenants", 0xFFE46B),
                ("Rented", 0xF2A23C),
                ("Some owners", 0x4E9AA6),
                ("Owned", 0x28408F),
            ],
            Self::OnOffer => &[
                ("For sale, lived in", 0xBFE0EE),
                ("Empty, to let", 0xF2A23C),
                ("Empty, for sale or to let", 0x9B1C31),
            ],
            Self::Service(_) => &[
                ("Well served", 0xE4F3F7),
                ("Stretched", 0xF5BE2E),
                ("Poorly served", 0xE8772E),
                ("Not served", 0x8E1530),
            ],
            Self::Unemployment => &[
                ("All in work", 0xBFE0EE),
                ("Some out of work", 0xF2A23C),
                ("Nobody in work", 0x9B1C31),
            ],
            Self::Districts => &[
                ("Trust under 30", 0xFBE9C2),
                ("to 50", 0xEBB25E),
                ("to 70", 0x4E9AA6),
                ("More", 0x28408F),
            ],
            Self::Dependencies => {
                &[("Strategic", 0xBFE0EE), ("Operational", 0xE8862E), ("Critical", 0x9B1C31)]
            }
            Self::Traffic => {
                &[("Quiet", 0xE4F3F7), ("Busy", 0xF5BE2E), ("Slow", 0xE8772E), ("Jammed", 0x8E1530)]
            }
        };
        bands.iter().map(|(name, colour)| (*name, hex(*colour))).collect()
    }

    /// The band that a tile is in, with the figure that puts it there. None where the layer has
    /// nothing to show.
    pub(crate) fn reading(
        self,
        LandView { land, world, .. }: LandView,
        tile: Tile,
    ) -> Option<(usize, String)> {
        let band = |figure: i32, from: [i32; 2]| {
            (figure > 0).then(|| (from.partition_point(|it| *it <= figure), figure))
        };
        match self {
            Self::Power => land
                .has_power(tile)
                .map(|it| (usize::from(!it), self.bands()[usize::from(!it)].0.into())),
            Self::Smoke => {
                // Filters spare homes some of it.
                let home = world
                    .zip(land.map.building_at(tile).filter(|it| land.map[*it].dwellings() > 0));
                band(
                    home.map_or(land.smoke(tile), |(world, it)| world.smoke_at(it).round() as i32),
                    SMOKE_BANDS,
                )
                .map(|(band, smoke)| (band, smoke_label(smoke)))
            }
            Self::LandValue if land.map.terrain(tile) == kinstead_sim::Terrain::Water => None,
            Self::LandValue => band(land.value(tile), VALUE_BANDS)
                .map(|(band, value)| (band, format!("Land value {value}"))),
            Self::Traffic => land.map.is_road(tile).then(|| {
                (
                    FULLNESS_BANDS.partition_point(|from| *from <= land.map.congestion(tile)),
                    describe_road_load(land.map, tile),
                )
            }),
            Self::Districts => civic::district_reading(world?, tile),
            Self::Dependencies => civic::dependency_reading(world?, tile),
            Self::Service(department) => {
                civic::service_reading(world?, department, land.map.building_at(tile)?)
            }
            Self::HomePrices => homes::price(world?, land.map.building_at(tile)?),
            Self::Tenure => homes::tenure(world?, land.map.building_at(tile)?),
            Self::OnOffer => homes::on_offer(world?, land.map.building_at(tile)?),
            Self::Wealth => {
                let (world, adults) =
                    residents(world?, tile, |world, it| world.people()[it].is_adult(world.now()))?;
                let each = world.worth_of(&adults).net().share(1, adults.len() as i64);
                let band = WEALTH_BANDS.partition_point(|from| Cents::dollars(*from) <= each);
                Some((band, format!("Worth {each} for each adult")))
            }
            Self::Unemployment => {
                let (world, workers) =
                    residents(world?, tile, |world, it| world.is_in_labour_force(it))?;
                let idle =
                    workers.iter().filter(|it| world.workforce().post(**it).is_none()).count();
                let band = usize::from(idle > 0) + usize::from(idle == workers.len());
                Some((band, format!("{idle} of {} out of work", workers.len())))
            }
        }
    }

    fn draw(self, land_view: LandView) -> Mesh {
        let mut mesh = Mesh::new(Detail::Middle);
        match (self, land_view.world) {
            (Self::Districts, Some(world)) => civic::draw_districts(&mut mesh, world),
            (Self::Dependencies, Some(world)) => civic::draw_dependencies(&mut mesh, world),
            _ => self.draw_by_tile(&mut mesh, land_view),
        }
        mesh
    }

    fn draw_by_tile(self, mesh: &mut Mesh, land_view: LandView) {
        let bands = self.bands();
        let map = land_view.land.map;
        for (tile, band) in
            map.tiles().filter_map(|tile| Some((tile, self.reading(land_view, tile)?.0)))
        {
            let rise =
                land_view.land.has_power(tile).map(|_| band as f32 / (bands.len() - 1) as f32);
            if self == Self::Traffic {
                art::ribbon(mesh, map, tile, 0.2 + 0.17 * band as f32, bands[band].1);
            } else {
                art::column(mesh, art::middle(tile), art::height(map, tile), rise, bands[band].1);
            }
        }
    }
}

impl ActiveLayer {
    /// Draws the layer afresh if it is another, or the day, the map or the journal is.
    pub(crate) fn redraw(&mut self, land_view: LandView) {
        self.drawn = self.layer.map(|layer| {
            let day = land_view
                .world
                .filter(|_| !Layer::OF_LAND.contains(&layer))
                .map(|it| it.now().count(Span::DAY));
            let acts = land_view.world.map_or(0, |it| it.journal().len());
            let stamp = (layer, day.unwrap_or(0), land_view.land.map.revision(), acts);
            self.drawn
                .take()
                .filter(|(drawn, _)| *drawn == stamp)
                .unwrap_or_else(|| (stamp, layer.draw(land_view)))
        });
    }

    /// Returns a copy of the layer's mesh, for the rest of the overlay to be added to.
    pub(crate) fn mesh(&self) -> Mesh {
        self.drawn.as_ref().map_or(Mesh::new(Detail::Middle), |(_, mesh)| mesh.clone())
    }

    /// The layer after this one among some, and none after the last.
    pub(crate) fn next(&self, layers: &[Layer]) -> Option<Layer> {
        layers
            .get(layers.iter().position(|it| Some(*it) == self.layer).map_or(0, |place| place + 1))
            .copied()
    }
}

/// Returns the residents of a tile who count, if any do.
fn residents(
    world: &World,
    tile: Tile,
    counts: fn(&World, PersonId) -> bool,
) -> Option<(&World, Vec<PersonId>)> {
    let households = world.dwellings().households_in(world.map().building_at(tile)?).iter();
    let people = households.flat_map(|it| world.households()[*it].members.iter().copied());
    Some((world, people.filter(|it| counts(world, *it)).collect::<Vec<_>>()))
        .filter(|(_, it)| !it.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_band_is_plainly_darker_than_the_last_so_that_none_is_told_by_hue() {
        for layer in Layer::ALL.into_iter().chain([Layer::Service(Department::Fire)]) {
            let bands = layer.bands();
            assert!(
                bands.windows(2).all(|it| it[0].1.intensity() - it[1].1.intensity() > 0.12),
                "{layer:?}"
            );
        }
    }
}
