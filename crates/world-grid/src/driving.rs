//! Where a car can get to, and how long each tile takes it.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use crate::{Grid, JunctionControl, Map, Road, Side, Tile};

/// Costs are in hundredths of a minute.
pub const COST_UNITS_PER_MINUTE: f32 = 100.0;

// These figures are measured on the street, so that life's times agree with it. The suite
// `traffic` fails if they drift apart.

/// A full road takes this much longer again in the rush hour, and a half-full one a quarter of it.
const DELAY_WHEN_FULL: f32 = 0.9;
/// No jam makes a tile take more than so many times as long.
const WORST_JAM: f32 = 8.0;

/// The minutes that a control adds on an empty road.
fn delay_at(control: JunctionControl) -> f32 {
    match control {
        JunctionControl::Open => 0.0,
        JunctionControl::Priority => 0.05,
        JunctionControl::GiveWay => 0.55,
        JunctionControl::Stop => 0.6,
        JunctionControl::Signals => 1.15,
        JunctionControl::Circle => 0.5,
    }
}

/// How many commuters a tile of road carries when it is full.
fn capacity_of(road: Road) -> f32 {
    match road {
        Road::Street => 110.0,
        Road::Avenue => 160.0,
        Road::Ring => 200.0,
    }
}

/// One tile, as a driver meets it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes {
    /// Tiles share a number if each can be driven to from the other. It is 0 off the road.
    pub circuit: u32,
    /// A bit for each side by which it can be left without leaving the circuit.
    exits: u8,
    /// What a driver must do, by the side that they come in by.
    pub controls: [JunctionControl; 4],
    /// How long the tile takes, by the side that the driver comes in by.
    pub costs: [u16; 4],
}

impl Lanes {
    pub fn exits(self) -> impl Iterator<Item = Side> + Clone {
        Side::ALL.into_iter().filter(move |side| self.exits & side.bit() != 0)
    }

    /// The control for a driver from the north. Whether it is `Open`, `Signals` or `Circle` is the
    /// same from every side.
    pub fn control(self) -> JunctionControl {
        self.controls[Side::North as usize]
    }

    pub fn is_junction(self) -> bool {
        self.control() != JunctionControl::Open
    }
}

impl Map {
    pub fn lanes(&self) -> &Grid<Lanes> {
        self.road_cache.lanes.get_or_init(|| self.compute_lanes().into())
    }

    /// How many people drive over a tile to work, as last counted.
    pub fn load(&self, tile: Tile) -> u16 {
        self.loads.get(tile).copied().unwrap_or(0)
    }

    /// A tile's load, as a share of what it can carry.
    pub fn congestion(&self, tile: Tile) -> f32 {
        let capacity = capacity_of(self.road(tile).unwrap_or(Road::Street));
        f32::from(self.load(tile)) / capacity
    }

    /// How many times as long a tile takes in the rush hour.
    pub fn rush_hour_slowdown(&self, tile: Tile) -> f32 {
        let fullness = self.congestion(tile);
        (1.0 + DELAY_WHEN_FULL * fullness * fullness).min(WORST_JAM)
    }

    fn compute_lanes(&self) -> Grid<Lanes> {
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
                    controls.map(|it| ((rolling + delay_at(it)) * COST_UNITS_PER_MINUTE) as u16);
                lanes[tile] = Lanes { circuit, exits, controls, costs };
            }
        }
        lanes
    }
}
