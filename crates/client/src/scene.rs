//! Turning a town or a Classic board into the plain scene that the renderer draws.

mod homes;

use kinstead_render::art::{Mesh, palette};
use kinstead_render::{
    Landscape, Lens, LitWindows, MapId, OpenInterior, PersonStyle, Scene, SignalLights, Sky,
    StyledMover, Tenant, Tenants,
};
use kinstead_sim::{
    BuildingId, Land, Location, Minute, Mover, MoverPurpose, Seed, Side, Span, Street,
    StreetFurniture, TILE, World,
};
use kinstead_stories::Appearance;

/// The share of a building's windows that are lit when somebody is up in every dwelling.
const MOST_WINDOWS_LIT: f32 = 0.8;
/// No mover reaches further than this from its middle, in tiles.
const MOVER_REACH: f32 = 0.4;

/// The land on screen: that of a living town, or with no world that of a Classic board.
#[derive(Clone, Copy)]
pub(crate) struct LandView<'a> {
    pub(crate) land: Land<'a>,
    pub(crate) seed: Seed,
    pub(crate) world: Option<&'a World>,
    /// The poles that the taxi has knocked down.
    pub(crate) felled: &'a [StreetFurniture],
}

/// What is being looked at, and how. A frame's picture and its ambient sound both come from this.
pub(crate) struct SceneSource<'a> {
    pub(crate) map_id: MapId,
    pub(crate) land_view: LandView<'a>,
    /// Months since New Year, for the season.
    pub(crate) month: f32,
    pub(crate) lens: Lens,
    pub(crate) sky: Sky,
    pub(crate) movers: &'a [Mover],
    pub(crate) street: Option<&'a Street>,
    /// The building that has its roof off.
    pub(crate) inside: Option<OpenInterior<'a>>,
}

/// Keeps a scene's tables between frames, and refills each only when it may be out of date.
#[derive(Default)]
pub(crate) struct SceneBuilder {
    map_id: Option<MapId>,
    tenants: Tenants,
    /// The map's revision when the tenants were listed.
    tenants_revision: u32,
    /// The month, and the number of open businesses, when the tenants were listed.
    tenants_stamp: Option<(i64, usize)>,
    /// The month, and the number of the player's acts, when the homes were looked at.
    homes_stamp: Option<(i64, usize)>,
    lit_windows: LitWindows,
    lit_windows_minute: Option<Minute>,
    movers: Vec<StyledMover>,
    signals: Vec<SignalLights>,
}

impl SceneBuilder {
    pub(crate) fn build<'a>(
        &'a mut self,
        source: &SceneSource<'a>,
        overlay: &'a Mesh,
    ) -> Scene<'a> {
        if self.map_id != Some(source.map_id) {
            *self = Self { map_id: Some(source.map_id), ..Self::default() };
        }
        let LandView { land, seed, world, felled } = source.land_view;
        if let Some(world) = world {
            self.update_tenants(world);
            self.update_homes(world, source.sky.fast_forward > 0.0);
            if source.sky.is_dark() {
                self.update_lit_windows(world);
            }
            self.update_movers(world, source);
            self.update_signals(world, source.street);
        }
        let tenants = world.map(|_| &self.tenants);
        Scene {
            map_id: source.map_id,
            landscape: Landscape { map: land.map, seed, tenants, felled },
            month: source.month,
            lens: source.lens,
            sky: source.sky,
            movers: &self.movers,
            signals: &self.signals,
            lit_windows: &self.lit_windows,
            inside: source.inside,
            overlay,
        }
    }

    /// A tenant changes only with the map, the month or the number of open businesses.
    fn update_tenants(&mut self, world: &World) {
        let businesses = world.businesses();
        let stamp = (world.now().count(Span::MONTH), businesses.open().count());
        if self.tenants_stamp.is_none() {
            let blueprints = world.content().businesses.blueprints.iter();
            self.tenants.blueprints = blueprints.map(|(_, it)| it.clone()).collect();
        }
        if self.tenants_stamp.replace(stamp) != Some(stamp) {
            self.tenants.epoch += 1;
        } else if self.tenants_revision == world.map().revision() {
            return;
        }
        self.tenants_revision = world.map().revision();
        let tenant = |building| {
            let id = businesses.tenant(building)?;
            let business = &businesses[id];
            Some(Tenant {
                business: id,
                blueprint: business.blueprint,
                size: business.size,
                is_open: business.closed.is_none(),
            })
        };
        self.tenants.by_building = world.map().buildings().ids().map(tenant).collect();
    }

    /// While the months fly by, homes are redrawn only once a year.
    fn update_homes(&mut self, world: &World, is_hurried: bool) {
        let month = world.now().count(Span::MONTH);
        let stamp = (if is_hurried { month - month % 12 } else { month }, world.journal().len());
        if self.homes_stamp.replace(stamp) != Some(stamp) {
            homes::describe(world, &mut self.tenants);
            self.tenants.epoch += 1;
        }
    }

    fn update_lit_windows(&mut self, world: &World) {
        if self.lit_windows_minute.replace(world.now()) == Some(world.now()) {
            return;
        }
        let standing = world.map().buildings().iter().filter(|(_, it)| it.demolished.is_none());
        self.lit_windows.revision += 1;
        self.lit_windows.shares.clear();
        self.lit_windows.shares.extend(standing.map(|(id, it)| (it.tile, share_lit(world, id))));
    }

    fn update_movers(&mut self, world: &World, source: &SceneSource) {
        self.movers.clear();
        for mover in source.movers {
            let at = mover.position / TILE;
            if !source.lens.may_see(at - MOVER_REACH, at + MOVER_REACH) {
                continue;
            }
            let firm = match mover.errand {
                MoverPurpose::Delivery(load) => load.from.or(load.to),
                _ => None,
            };
            self.movers.push(StyledMover {
                mover: *mover,
                person: mover
                    .errand
                    .person()
                    .map(|it| person_style(Appearance::dressed(world, it))),
                livery: firm.map(|it| palette::livery(world.blueprint(it))),
            });
        }
    }

    fn update_signals(&mut self, world: &World, street: Option<&Street>) {
        self.signals.clear();
        for (tile, signal) in street.into_iter().flat_map(|it| it.signals(world.map())) {
            let green = signal.map(|it| [Side::North, Side::East].map(|side| it.is_green(side)));
            self.signals.push(SignalLights { tile, green });
        }
    }
}

/// A person in the world looks as their portrait does.
pub(crate) fn person_style(looks: Appearance) -> PersonStyle {
    let Appearance { skin, hair, eyes, clothes, car, build, outfit, cheer, pregnancy, .. } = looks;
    let Appearance { has_long_hair, has_curls, is_bald, has_beard, has_spectacles, .. } = looks;
    let years_bent = (looks.age - 66).max(0) as f32;
    PersonStyle {
        stature: looks.relative_height,
        stoop: (years_bent / 28.0 + 0.6 * (-cheer).max(0.0)).min(1.0),
        skin,
        hair,
        eyes,
        clothes,
        car,
        build,
        outfit,
        cheer,
        pregnancy,
        has_long_hair,
        has_curls,
        is_bald,
        has_beard,
        has_spectacles,
    }
}

/// Windows are lit for each household, or the business, that has someone in and awake.
fn share_lit(world: &World, building: BuildingId) -> f32 {
    let is_up = |place: &Location| {
        let mut lives =
            world.daily_life().people_at(*place).filter_map(|it| world.daily_life().resident(it));
        lives.any(|life| !life.is_asleep(&world.content().daily, world.now()))
    };
    let homes = world.dwellings().households_in(building).iter().map(|it| Location::Home(*it));
    let up = homes.chain(world.business_in(building).map(Location::Business)).filter(is_up).count();
    let has_power = world.land().has_power(world.map()[building].tile) != Some(false);
    MOST_WINDOWS_LIT * (up * usize::from(has_power)) as f32
        / world.map()[building].dwellings().max(1) as f32
}
