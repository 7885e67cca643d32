//! Where a car can get to, and how long each tile takes it.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::{Control, Grid, Map, Road, Side, Tile};

/// Costs are in hundredths of a minute.
pub const TICKS_PER_MINUTE: f32 = 100.0;

// These figures are measured on the street, so that life's times agree with it. The suite
// `traffic` fails if they drift apart.

/// Minutes that each [`Control`] adds on an empty road.
const DELAYS: [f32; 6] = [0.0, 0.05, 0.55, 0.6, 1.15, 0.5];
/// How many commuters a tile of each kind of [`Road`] carries when it is full.
const CAPACITIES: [f32; 3] = [110.0, 160.0, 200.0];
/// A full road takes this much longer again in the rush hour, and a half-full one a quarter of it.
const DELAY_WHEN_FULL: f32 = 0.9;
/// No jam makes a tile take more than so many times as long.
const WORST_JAM: f32 = 8.0;

/// One tile, as a driver meets it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes {
    /// Tiles share a number if each can be driven to from the other. It is 0 off the road.
    pub circuit: u32,
    /// A bit for each side by which it can be left without leaving the circuit.
    exits: u8,
    /// These two are by the side that the driver comes in by.
    pub controls: [Control; 4],
    pub costs: [u16; 4],
}

impl Lanes {
    pub fn exits(self) -> impl Iterator<Item = Side> + Clone {
        Side::ALL.into_iter().filter(move |side| self.exits & side.bit() != 0)
    }

    pub fn is_junction(self) -> bool {
        self.controls[0] != Control::Open
    }
}

impl Map {
    pub fn lanes(&self) -> &Grid<Lanes> {
        self.network.lanes.get_or_init(|| self.survey_lanes().into())
    }

    /// How many people drive over a tile to work, as last counted.
    pub fn load(&self, tile: Tile) -> u16 {
        self.loads.get(tile).copied().unwrap_or(0)
    }

    /// Its load, as a share of what it can carry.
    pub fn fullness(&self, tile: Tile) -> f32 {
        let capacity = CAPACITIES[self.road(tile).unwrap_or(Road::Street) as usize];
        f32::from(self.load(tile)) / capacity
    }

    /// How many times as long a tile takes in the rush hour.
    pub fn jam(&self, tile: Tile) -> f32 {
        let fullness = self.fullness(tile);
        (1.0 + DELAY_WHEN_FULL * fullness * fullness).min(WORST_JAM)
    }

    fn survey_lanes(&self) -> Grid<Lanes> {
        let mut graph = DiGraph::<Tile, ()>::default();
        let nodes: Grid<Option<NodeIndex>> =
            Grid::from_fn(self.size(), |tile| self.is_road(tile).then(|| graph.add_node(tile)));
        let onward = |tile| self.arms(tile).filter(move |side| !self.is_barred(tile, *side));
        for node in graph.node_indices() {
            let tile = graph[node];
            for next in onward(tile).filter_map(|side| nodes[tile.toward(side)]) {
                graph.add_edge(node, next, ());
            }
        }

        let mut lanes = Grid::from_fn(self.size(), |_| Lanes::default());
        for (circuit, members) in (1..).zip(kosaraju_scc(&graph)) {
            members.iter().for_each(|node| lanes[graph[*node]].circuit = circuit);
            for tile in members.into_iter().map(|node| graph[node]) {
                let stays = |side: &Side| lanes[tile.toward(*side)].circuit == circuit;
                let exits = onward(tile).filter(stays).map(Side::bit).sum();
                let controls = Side::ALL.map(|from| self.control(tile, from));
                let rolling = 1.0 / self.road(tile).unwrap_or(Road::Street).speed_limit();
                let costs =
                    controls.map(|it| ((rolling + DELAYS[it as usize]) * TICKS_PER_MINUTE) as u16);
                lanes[tile] = Lanes { circuit, exits, controls, costs };
            }
        }
        lanes
    }
}
