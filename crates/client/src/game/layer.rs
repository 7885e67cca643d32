//! Columns over every home that show how its people are doing.

use egui::Color32;
use kinstead_sim::{BuildingId, Cents, PersonId, Span, World};

use crate::art::palette::hex;
use crate::art::{self, Detail, Mesh};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Wealth,
    Unemployment,
}

/// The savings for each adult, in dollars, at which each band of wealth after the first begins.
const WEALTH_BANDS: [i64; 3] = [3000, 15_000, 50_000];

/// A layer as it was last drawn.
pub(super) struct Drawn {
    stamp: (Layer, i64, u32),
    pub(super) mesh: Mesh,
}

impl Layer {
    pub(crate) const ALL: [Self; 2] = [Self::Wealth, Self::Unemployment];

    /// Each band's name and colour, lowest first. Higher bands are both darker and taller, so that
    /// none is told by hue alone.
    pub(crate) fn bands(self) -> &'static [(&'static str, Color32)] {
        const WEALTH: [(&str, Color32); 4] = [
            ("Under $3,000", hex(0xFFE46B)),
            ("to $15,000", hex(0x7CCB8A)),
            ("to $50,000", hex(0x3F9BBF)),
            ("More", hex(0x28408F)),
        ];
        const UNEMPLOYMENT: [(&str, Color32); 3] = [
            ("All in work", hex(0xBFE0EE)),
            ("Some out of work", hex(0xF2A23C)),
            ("Nobody in work", hex(0x9B1C31)),
        ];
        match self {
            Self::Wealth => &WEALTH,
            Self::Unemployment => &UNEMPLOYMENT,
        }
    }

    /// The band that a home is in, with the figure that puts it there. None where the layer has
    /// nobody to count.
    pub(crate) fn reading(self, world: &World, home: BuildingId) -> Option<(usize, String)> {
        let households = world.households().living_in(home).iter();
        let people = households.flat_map(|it| world.households()[*it].members.iter().copied());
        let counts = |it: &PersonId| match self {
            Self::Wealth => world.people()[*it].is_adult(world.now()),
            Self::Unemployment => world.is_in_labour_force(*it),
        };
        let counted: Vec<PersonId> = people.filter(counts).collect();
        counted.first()?;
        Some(match self {
            Self::Wealth => {
                let each = world.ledger().savings(&counted).share(1, counted.len() as i64);
                (
                    WEALTH_BANDS.partition_point(|from| Cents::dollars(*from) <= each),
                    format!("{each} saved for each adult"),
                )
            }
            Self::Unemployment => {
                let idle =
                    counted.iter().filter(|it| world.workforce().post(**it).is_none()).count();
                (
                    usize::from(idle > 0) + usize::from(idle == counted.len()),
                    format!("{idle} of {} out of work", counted.len()),
                )
            }
        })
    }

    /// Draws the layer afresh if `drawn` is another, or from another day or map.
    pub(super) fn redraw(self, world: &World, drawn: Option<Drawn>) -> Drawn {
        let stamp = (self, world.now().count(Span::DAY), world.map().revision());
        drawn.filter(|drawn| drawn.stamp == stamp).unwrap_or_else(|| {
            let (mut mesh, bands) = (Mesh::new(Detail::Middle), self.bands());
            for (home, building) in world.map().buildings().iter() {
                if let Some((band, _)) = self.reading(world, home) {
                    let rise = band as f32 / (bands.len() - 1) as f32;
                    art::column(
                        &mut mesh,
                        art::middle(building.tile),
                        art::height(world, home),
                        rise,
                        bands[band].1,
                    );
                }
            }
            Drawn { stamp, mesh }
        })
    }
}
