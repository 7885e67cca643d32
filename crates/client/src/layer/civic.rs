//! The layers that are the town hall's: its districts, its services, and what depends on what.

use glam::Vec3;
use kinstead_render::art::{self, Mesh};
use kinstead_sim::civic::{Reliance, Service, ServiceLink, Site, Spot};
use kinstead_sim::{BuildingId, Department, Side, Tile, World, site_to_tile, tile_to_site};
use kinstead_stories::{counted, describe_service_at};

use super::Layer;

const STANDARD_BANDS: [f32; 3] = [95.0, 70.0, 10.0];
const MINUTES_BANDS: [i64; 3] = [12, 20, 40];
const TRUST_BANDS: [f32; 3] = [30.0, 50.0, 70.0];
/// A district is tinted for so many steps round its buildings.
const FRINGE: i16 = 2;

pub(super) fn district_reading(world: &World, tile: Tile) -> Option<(usize, String)> {
    let is_in_town =
        tile.within(FRINGE).any(|it| world.civic().network().at(tile_to_site(it)).is_some());
    let district = &world.civic().districts()
        [world.civic().district_at(tile_to_site(tile)).filter(|_| is_in_town)?];
    let words = format!(
        "{}, a {} district\nTrust {:.0}, infrastructure {:.0}",
        district.name,
        district.class.label(),
        district.trust,
        district.infrastructure
    );
    Some((TRUST_BANDS.partition_point(|from| *from <= district.trust), words))
}

/// Fire cover goes by the minutes that a crew would take, and the rest by their standard.
pub(super) fn service_reading(
    world: &World,
    department: Department,
    home: BuildingId,
) -> Option<(usize, String)> {
    let band = match department {
        _ if world.map()[home].dwellings() == 0 => return None,
        Department::Fire => {
            MINUTES_BANDS.partition_point(|from| *from <= world.turnout(home).takes.0)
        }
        _ => {
            STANDARD_BANDS.partition_point(|below| world.standard(department, Some(home)) < *below)
        }
    };
    Some((band, describe_service_at(world, department, home)))
}

pub(super) fn dependency_reading(world: &World, tile: Tile) -> Option<(usize, String)> {
    let network = world.civic().network();
    let site = network.at(tile_to_site(tile))?;
    let needs = [Reliance::Critical, Reliance::Operational, Reliance::Strategic]
        .into_iter()
        .filter_map(|reliance| {
            let mut services = Vec::from_iter(
                site.links.iter().filter(|it| it.reliance == reliance).map(|it| it.service.label()),
            );
            services.dedup();
            (!services.is_empty()).then(|| {
                format!(
                    "{}: {}",
                    Layer::Dependencies.bands()[reliance as usize].0,
                    services.join(", ")
                )
            })
        });
    let dependants = Some(network.dependants(site.at).count()).filter(|count| *count > 0);
    let serves =
        dependants.map(|count| format!("It serves {}", counted(count, "building", "buildings")));
    Some((0, Vec::from_iter(serves.into_iter().chain(needs)).join("\n")))
}

/// Draws each district in the colour of its trust, with a line between it and the next.
pub(super) fn draw_districts(mesh: &mut Mesh, world: &World) {
    let civic = world.civic();
    let bands = Layer::Districts.bands();
    for (tile, (band, _)) in
        world.map().tiles().filter_map(|tile| Some((tile, district_reading(world, tile)?)))
    {
        art::column(mesh, art::middle(tile), 0.0, None, bands[band].1);
        let is_border = |side: &Side| {
            civic.district_at(tile_to_site(tile.toward(*side)))
                != civic.district_at(tile_to_site(tile))
        };
        Side::ALL
            .into_iter()
            .filter(is_border)
            .for_each(|side| art::border(mesh, art::middle(tile), side));
    }
}

/// The trunk lines, which join providers to each other. The rest are too many to draw at once.
pub(super) fn draw_dependencies(mesh: &mut Mesh, world: &World) {
    let is_provider = |site: &&Site| world.content().civic.sites[site.kind].provides.is_some();
    for site in world.civic().network().sites().iter().filter(is_provider) {
        art::ring(mesh, art::middle(site_to_tile(site.at)), 0.7, art::palette::INK);
        let trunks = site.links.iter().filter(|link| link.service != Service::Supplies);
        trunks.for_each(|link| draw_link(mesh, world, site.at, *link));
    }
}

/// A line for all that one site gets, and a colour on each tile that it serves.
pub(crate) fn draw_links_of(mesh: &mut Mesh, world: &World, tile: Tile) {
    let network = world.civic().network();
    let Some(site) = network.at(tile_to_site(tile)) else { return };
    for (other, link) in network.dependants(site.at) {
        let colour = Layer::Dependencies.bands()[link.reliance as usize].1;
        art::column(mesh, art::middle(site_to_tile(other.at)), 0.0, None, colour);
    }
    site.links.iter().for_each(|link| draw_link(mesh, world, site.at, *link));
}

fn draw_link(mesh: &mut Mesh, world: &World, to: Spot, link: ServiceLink) {
    let roof = |spot| -> Vec3 {
        art::above(art::middle(site_to_tile(spot)), art::height(world.map(), site_to_tile(spot)))
    };
    let rank = link.reliance as usize;
    art::arch(
        mesh,
        [link.provider, to].map(roof),
        0.07 + 0.07 * rank as f32,
        Layer::Dependencies.bands()[rank].1,
    );
}
