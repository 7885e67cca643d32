//! Telling a playtest what is on the screen and where, so that it can click as a player would.

use std::path::Path;

use anyhow::Result;
use kinstead_sim::{TILE, Vehicle};
use serde_json::{Value, json};
use winit::event::KeyEvent;
use winit::keyboard::{Key, NamedKey};

use crate::app::App;
use crate::art;
use crate::game::TaxiSeat;
use crate::render::Gpu;

pub(crate) fn write(
    path: &Path,
    app: &App,
    context: &egui::Context,
    output: &egui::PlatformOutput,
) -> Result<()> {
    let (game, scene) = (&app.game, app.scene());
    let nodes = output.accesskit_update.iter().flat_map(|update| &update.nodes);
    let widgets = nodes.filter_map(|(_, node)| {
        let (text, at) = (node.label().or(node.value())?, node.bounds()?.abs());
        Some(json!({ "text": text, "at": [(at.x0 + at.x1) / 2.0, (at.y0 + at.y1) / 2.0] }))
    });
    let on_screen = |point| {
        let at = scene.lens.to_screen(art::above(point, 0.0))?;
        (at.cmpgt(glam::Vec2::ZERO) & at.cmplt(scene.lens.screen)).all().then_some(at.to_array())
    };
    let movers = scene.movers.iter().filter_map(|it| {
        Some(json!({ "person": it.errand.person()?, "at": on_screen(it.position / TILE)? }))
    });
    let buses = scene
        .movers
        .iter()
        .filter(|it| it.vehicle == Vehicle::Bus)
        .filter_map(|it| on_screen(it.position / TILE));
    let tiles = scene
        .subject
        .land
        .map
        .tiles()
        .filter_map(|tile| Some(json!({ "tile": tile, "at": on_screen(art::middle(tile))? })));
    let cells = game.inside.iter().flat_map(|inside| {
        inside.plan.floor().iter().filter_map(|cell| {
            Some(
                json!({ "cell": cell, "at": on_screen(inside.to_map(art::middle_of_cell(cell)))? }),
            )
        })
    });
    let seen = json!({
        "taxi": game.taxi.as_ref().map(driving),
        "cells": cells.collect::<Vec<_>>(),
        "seconds": scene.sky.seconds,
        "has_focus": context.input(|input| input.focused),
        "pixels_per_point": context.pixels_per_point(),
        "height_in_points": scene.lens.screen.y,
        "tool": game.tools.product(),
        "minute": game.world.now(),
        "widgets": widgets.collect::<Vec<_>>(),
        "movers": movers.collect::<Vec<_>>(),
        "buses": buses.collect::<Vec<_>>(),
        "tiles": tiles.collect::<Vec<_>>(),
    });
    Ok(kinstead_sim::write_file(path, seen.to_string().as_bytes())?)
}

/// A playtest has no other way to make these happen: F9 panics, F10 is an error in wgpu, and F12
/// loses the device.
pub(crate) fn cause_fault(event: &KeyEvent, gpu: &Gpu) {
    match event.logical_key {
        _ if !event.state.is_pressed() => {}
        Key::Named(NamedKey::F9) => panic!("the playtest asked for a panic"),
        Key::Named(NamedKey::F10) => _ = gpu.buffer(4, wgpu::BufferUsages::all()),
        Key::Named(NamedKey::F12) => {
            gpu.device.destroy();
            _ = gpu.device.poll(wgpu::PollType::wait_indefinitely());
        }
        _ => {}
    }
}

/// What a playtest steers by.
fn driving(seat: &TaxiSeat) -> Value {
    let (car, bound) = (seat.car(), seat.shift.bound());
    let turn = |ahead| {
        bound.map_or(0.0, |(course, _)| car.heading.angle_to(course.ahead(ahead) - car.position))
    };
    let to_go = match bound {
        Some((course, stop)) if !stop.holds(car) => course.to_go().max(1.0),
        _ => 0.0,
    };
    json!({ "speed": car.speed(), "turns": [turn(6.0), turn(11.0)], "to_go": to_go })
}
