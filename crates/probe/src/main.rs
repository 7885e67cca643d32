//! The game with the playtest's rigs attached. It takes the same arguments as `kinstead`.
//!
//! After each frame it writes what is on the screen, and where, to the file that `KINSTEAD_PROBE`
//! names, so that `cargo xtask playtest` can click as a player would.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use glam::Vec2;
use kinstead::{FrameReport, Hooks};
use kinstead_render::{Gpu, art};
use kinstead_sim::taxi::{Car, TaxiShift};
use kinstead_sim::{TILE, Vehicle};
use serde_json::{Value, json};
use winit::event::KeyEvent;
use winit::keyboard::{Key, NamedKey};

struct Probe {
    path: PathBuf,
}

fn main() -> ExitCode {
    let probe = std::env::var_os("KINSTEAD_PROBE").map(|path| Probe { path: path.into() });
    kinstead::run(probe.as_ref().map(|it| it as &dyn Hooks))
}

impl Hooks for Probe {
    fn on_open(&self, context: &egui::Context) {
        context.enable_accesskit();
    }

    /// A playtest has no other way to cause faults: F9 panics, F10 is an error in wgpu, and F12
    /// loses the device.
    fn on_key(&self, event: &KeyEvent, gpu: &Gpu) {
        match event.logical_key {
            _ if !event.state.is_pressed() => {}
            Key::Named(NamedKey::F9) => panic!("the playtest asked for a panic"),
            Key::Named(NamedKey::F10) => {
                let invalid = wgpu::BufferDescriptor {
                    label: None,
                    size: 4,
                    usage: wgpu::BufferUsages::all(),
                    mapped_at_creation: false,
                };
                _ = gpu.device.create_buffer(&invalid);
            }
            Key::Named(NamedKey::F12) => {
                gpu.device.destroy();
                _ = gpu.wait_until_idle();
            }
            _ => {}
        }
    }

    fn on_frame(&self, report: &FrameReport) -> Result<()> {
        Ok(kinstead_sim::write_file(&self.path, describe(report).to_string().as_bytes())?)
    }
}

fn describe(report: &FrameReport) -> Value {
    let nodes = report.output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let widgets = nodes.filter_map(|(_, node)| {
        let text = node.label().or(node.value())?;
        let at = node.bounds()?.abs();
        Some(json!({ "text": text, "at": [(at.x0 + at.x1) / 2.0, (at.y0 + at.y1) / 2.0] }))
    });
    let on_screen = |point| {
        let at = report.lens.to_screen(art::above(point, 0.0))?;
        (at.cmpgt(Vec2::ZERO) & at.cmplt(report.lens.screen)).all().then_some(at.to_array())
    };
    let movers = report.movers.iter().filter_map(|it| {
        Some(json!({ "person": it.errand.person()?, "at": on_screen(it.position / TILE)? }))
    });
    let buses = report
        .movers
        .iter()
        .filter(|it| it.vehicle == Vehicle::Bus)
        .filter_map(|it| on_screen(it.position / TILE));
    let tiles = report
        .map
        .tiles()
        .filter_map(|tile| Some(json!({ "tile": tile, "at": on_screen(art::middle(tile))? })));
    let cells = report
        .floor
        .iter()
        .filter_map(|(cell, at)| Some(json!({ "cell": cell, "at": on_screen(*at)? })));
    json!({
        "taxi": report.taxi.map(|(shift, car)| driving(shift, car)),
        "cells": cells.collect::<Vec<_>>(),
        "seconds": report.seconds,
        "has_focus": report.context.input(|input| input.focused),
        "pixels_per_point": report.context.pixels_per_point(),
        "height_in_points": report.lens.screen.y,
        "tool": report.tool,
        "minute": report.minute,
        "widgets": widgets.collect::<Vec<_>>(),
        "movers": movers.collect::<Vec<_>>(),
        "buses": buses.collect::<Vec<_>>(),
        "tiles": tiles.collect::<Vec<_>>(),
    })
}

/// Returns the figures that a playtest steers the taxi by.
fn driving(shift: &TaxiShift, car: Car) -> Value {
    let bound = shift.destination();
    let turn = |ahead| {
        bound.map_or(0.0, |(course, _)| car.heading.angle_to(course.ahead(ahead) - car.position))
    };
    let to_go = match bound {
        Some((course, stop)) if !stop.holds(car) => course.distance_left().max(1.0),
        _ => 0.0,
    };
    json!({ "speed": car.speed(), "turns": [turn(6.0), turn(11.0)], "to_go": to_go })
}
