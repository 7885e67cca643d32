//! Starting a career, and putting a scenario's town in its predicament.

use std::sync::Arc;

use kinstead_civic::{Scenario, Setting};
use kinstead_content::{Data, Staging};
use kinstead_events::Origin;
use kinstead_foundation::{Cents, Key, Seed};
use kinstead_politics::Mode;
use kinstead_state::Command;
use kinstead_state::history::Past;
use kinstead_world_grid::Terrain;

use super::{NewTown, TownSetup};
use crate::World;
use crate::systems::civic::{census, office, outages, survey};
use crate::systems::politics::{career, staging};

/// What is staged is paid for out of this, before the scenario's own treasury is put in its place.
const STAGING_FUNDS: Cents = Cents::dollars(1_000_000_000);
/// Something that is built among the homes is within so many steps of one.
const AMONG_THE_HOMES: i16 = 8;

impl World {
    /// Bare land with little money and few tools, and the player in office.
    pub fn start_career(data: &Data, seed: Seed, past: Past) -> NewTown {
        let mut founded = Self::found(data, &TownSetup { seed, people: 0, past });
        let world = &mut founded.world;
        let treasury = world.content.politics.rules.career_treasury.0;
        world.run(|town| career::begin(town, Mode::Career, treasury));
        let rate = world.content.politics.rules.career_incident_rate.0 as u16;
        world.state.edit().civic.set_setting(Setting::Rate, rate);
        world.run(|town| office::take(town, Origin::Rule, None));
        world.flush();
        founded
    }

    /// A scenario's town, with the player in office.
    pub fn start_scenario(data: &Data, scenario: &Scenario, past: Past) -> NewTown {
        let mut founded =
            Self::found(data, &TownSetup { seed: scenario.seed, people: scenario.people, past });
        let content = Arc::clone(&founded.world.content);
        let (world, key) = (&mut founded.world, Key::of(&scenario.id));
        for step in content.politics.predicament(key).iter().flat_map(|it| &it.staging) {
            world.run(|town| career::begin(town, Mode::Open, STAGING_FUNDS));
            world.stage(*step);
            world.flush();
            world.apply_construction();
        }
        world.run(|town| career::begin(town, Mode::Scenario(key), scenario.treasury));

        // The town may number its content otherwise than `data` does.
        let hour = world.civic_context_with(&content);
        let scenario = content.civic.scenario(&scenario.id).unwrap_or(scenario);
        let onsets = world.state.edit().civic.apply_scenario(hour, scenario);
        world.run(survey::take);
        world.run(census::retake);
        world.run(|town| office::take(town, Origin::Rule, None));
        world.begin_incidents(hour, onsets);
        world.run(outages::spread);
        world.flush();
        founded
    }

    /// What there is no room or nobody for is left out.
    fn stage(&mut self, step: Staging) {
        match step {
            Staging::Doom(count, notice) => self.run(|town| staging::doom(town, count, notice)),
            Staging::Bring(count) => self.run_each(0..count, staging::bring_household),
            Staging::Stir(goal, under) => self.run(|town| staging::stir(town, goal, under)),
            Staging::Build(count, construction) => {
                let chance = self.dice(Key(self.log().next_seq().0.into()), "staging").key();
                for neighbour in self.some_voters(count, chance) {
                    let near = self.households().home_of(neighbour).map(|it| self.map()[it].tile);
                    if let Some(at) = near
                        .and_then(|it| self.site_for(construction, it, AMONG_THE_HOMES, |_| true))
                    {
                        _ = self.govern(None, &self.command_to_build(construction, at), None);
                    }
                }
            }
            Staging::Raze(trade) => {
                let of_the_trade = self.businesses().open().filter(|(_, it)| it.blueprint == trade);
                for at in Vec::from_iter(of_the_trade.map(|(_, it)| self.map()[it.building].tile)) {
                    _ = self.govern(None, &Command::Bulldoze { at }, None);
                }
            }
            Staging::RemoveBridges => {
                for at in self.map().tiles() {
                    while self.map().terrain(at) == Terrain::Water
                        && self.map().is_road(at)
                        && self.govern(None, &Command::Bulldoze { at }, None).is_ok()
                    {
                    }
                }
            }
        }
    }
}
