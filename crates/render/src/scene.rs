//! The plain data that one frame shows.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::{Vec2, Vec3};
use kinstead_sim::{
    Blueprint, BlueprintId, BuildingId, BusinessId, FloorPlan, Interior, InteriorContent, Map,
    Mover, Seed, StreetFurniture, Tile,
};

use crate::art::Mesh;
use crate::{Colour, Lens, Sky};

/// Everything that one frame shows, apart from the panels.
pub struct Scene<'a> {
    pub map_id: MapId,
    pub landscape: Landscape<'a>,
    /// Months since New Year, for the season.
    pub month: f32,
    pub lens: Lens,
    pub sky: Sky,
    /// The walkers and vehicles that may be in view.
    pub movers: &'a [StyledMover],
    pub signals: &'a [SignalLights],
    pub lit_windows: &'a LitWindows,
    /// The building that has its roof off.
    pub inside: Option<OpenInterior<'a>>,
    /// Whatever is made afresh for each frame: signs, markers and the people indoors.
    pub overlay: &'a Mesh,
}

/// Tells one opened map from another. The renderer drops its meshes when the id changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MapId(u64);

/// Everything that stands still: the map, and what the map does not say about its tiles.
#[derive(Clone, Copy)]
pub struct Landscape<'a> {
    pub map: &'a Map,
    /// The seed varies the look of each tile.
    pub seed: Seed,
    /// A Classic board has no tenants.
    pub tenants: Option<&'a Tenants>,
    /// The poles that have been knocked down.
    pub felled: &'a [StreetFurniture],
}

/// The business in each building, and the look of each home.
#[derive(Default)]
pub struct Tenants {
    /// The epoch must change whenever a tenant changes on a tile that the map has not marked as
    /// edited.
    pub epoch: u32,
    /// Indexed by `BuildingId`.
    pub by_building: Vec<Option<Tenant>>,
    /// Indexed by `BlueprintId`.
    pub blueprints: Vec<Blueprint>,
    /// Indexed by `BuildingId`. The epoch covers these too.
    pub homes: Vec<HomeLook>,
    /// What owners have put in their gardens.
    pub gardens: BTreeMap<BuildingId, Vec<GardenPiece>>,
}

/// What its street and its owners have made of a home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HomeLook {
    pub street: StreetLook,
    pub has_added_storey: bool,
    /// The metres that it has gained across, and from back to front.
    pub extension: [i8; 2],
    /// It must change whenever the garden's pieces do, and is 0 with none.
    pub garden: u64,
    /// Whether a board says that it is for sale or to let.
    pub has_a_board: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StreetLook {
    Shabby,
    #[default]
    Ordinary,
    Smart,
}

/// One box of something in a garden.
#[derive(Clone, Copy, Debug)]
pub struct GardenPiece {
    /// The middle of what it is part of, from 0 to 1 across the garden and toward the house.
    pub spot: Vec2,
    /// From there to its own middle and its underside, and its size, in metres with y up.
    pub offset: Vec3,
    pub size: Vec3,
    pub colour: Colour,
}

/// As much of a business as shows from the street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenant {
    pub business: BusinessId,
    pub blueprint: BlueprintId,
    pub size: u8,
    pub is_open: bool,
}

/// A walker or a vehicle, with the colours that it takes from whoever it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct StyledMover {
    pub mover: Mover,
    /// The style of the walker or the driver, if that is a resident.
    pub person: Option<PersonStyle>,
    /// The colour of the business that a delivery is for.
    pub livery: Option<Colour>,
}

/// How a person is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PersonStyle {
    pub skin: Colour,
    pub hair: Colour,
    pub eyes: Colour,
    pub clothes: Colour,
    pub car: Colour,
    /// Their height, which is 1 for a usual adult.
    pub stature: f32,
    /// Their width, likewise.
    pub build: f32,
    /// How far they are bent by age or low spirits, from 0 to 1.
    pub stoop: f32,
    pub has_long_hair: bool,
    pub has_curls: bool,
    pub is_bald: bool,
    pub has_beard: bool,
    pub has_spectacles: bool,
    pub outfit: kinstead_sim::Outfit,
    /// From -1 for wretched to 1 for happy.
    pub cheer: f32,
    /// How far a pregnancy has come, from 0 to 1.
    pub pregnancy: f32,
}

/// What the traffic signals at one junction show.
#[derive(Clone, Copy, Debug)]
pub struct SignalLights {
    pub tile: Tile,
    /// Whether north-south and east-west traffic has green. Signals with no power have neither.
    pub green: Option<[bool; 2]>,
}

/// Which buildings have their lights on after dark.
#[derive(Default)]
pub struct LitWindows {
    /// The revision must change whenever the shares do.
    pub revision: u64,
    /// Each building's tile, and the share of its windows that are lit, from 0 to 1.
    pub shares: Vec<(Tile, f32)>,
}

/// The floor plan that is drawn in place of a building.
#[derive(Clone, Copy)]
pub struct OpenInterior<'a> {
    pub interior: Interior,
    pub plan: &'a FloorPlan,
    /// The revision must change whenever the plan does.
    pub revision: u32,
    pub furnishings: &'a InteriorContent,
}

impl MapId {
    /// An id that no other map has had.
    pub fn fresh() -> Self {
        static MAPS_OPENED: AtomicU64 = AtomicU64::new(0);
        Self(MAPS_OPENED.fetch_add(1, Ordering::Relaxed))
    }
}

impl<'a> Landscape<'a> {
    pub(crate) fn tenant_at(self, tile: Tile) -> Option<Tenant> {
        *self.tenants?.by_building.get(self.map.building_at(tile)?.0 as usize)?
    }

    pub(crate) fn home_at(self, tile: Tile) -> Option<HomeLook> {
        self.tenants?.homes.get(self.map.building_at(tile)?.0 as usize).copied()
    }

    pub(crate) fn blueprint(self, tenant: Tenant) -> Option<&'a Blueprint> {
        self.tenants?.blueprints.get(tenant.blueprint.0 as usize)
    }
}
