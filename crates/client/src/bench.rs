//! Timing frames and building, with no display. The figures are printed as JSON.

use std::num::NonZeroU32;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kinstead_sim::Zone;
use kinstead_sim::taxi::Pilot;
use serde_json::json;

use crate::app::App;
use crate::arguments::Arguments;
use crate::camera::Camera;
use crate::clock::Speed;
use crate::intent::Intent;
use crate::offscreen::Canvas;
use crate::tools::{Stroke, Tool};
use crate::views::{self, View};

pub(crate) fn frames(mut app: App, arguments: &Arguments, frames: NonZeroU32) -> Result<()> {
    let mut canvas = Canvas::open(arguments)?;
    if let Some(view) = arguments.view {
        view.stage(&mut app);
    } else {
        View::Person.stage_now(&mut app);
        app.game.camera = Camera::new(app.game.world.map().size().into());
        app.game.watched = None;
    }
    let (mut milliseconds, mut draw_calls, mut pilot) = (Vec::new(), 0, Pilot::default());
    canvas.settle(&mut app)?;
    for frame in 0..frames.get() {
        app.game.camera.pan(glam::Vec2::from_angle(frame as f32 * 0.02) * 0.006);
        if let Some(seat) = &mut app.game.taxi {
            seat.take_advice(&mut pilot);
        }
        let start = Instant::now();
        draw_calls = draw_calls.max(canvas.frame(&mut app)?.world_draw_calls);
        milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    }
    milliseconds.sort_by(f64::total_cmp);

    let figures = json!({
        "adapter": canvas.painter.gpu.adapter.get_info().name,
        "tier": canvas.painter.world.quality.tier().name(),
        "render_scale": (f64::from(canvas.painter.world.quality.scale()) * 1e3).round() / 1e3,
        "world_draw_calls": draw_calls,
        "movers": app.game.movers.len(),
        "ms_median": percentile(&milliseconds, 50),
        "ms_p99": percentile(&milliseconds, 99),
    });
    println!("{figures}");
    Ok(())
}

/// Times each stroke of one tile from the click until the map, the mesh and the ground's textures
/// are up to date.
pub(crate) fn builds(mut app: App, arguments: &Arguments, builds: NonZeroU32) -> Result<()> {
    let mut canvas = Canvas::open(arguments)?;
    let mut figures = json!({ "map_size": app.game.world.map().size() });
    app.obey(Intent::Pace(Speed::Paused));
    canvas.settle(&mut app)?;
    let tools = [Tool::ROAD, Tool::zone(Zone::Workshops), Tool::PARK, Tool::PLANT, Tool::Home];
    for tool in tools {
        app.obey(Intent::Take(tool));
        let at = views::free_lot(&app).context("there is no free lot")?;
        let mut milliseconds = Vec::new();
        app.obey(Intent::LookAt(crate::art::middle(at)));
        app.game.come_to_rest();
        for _ in 0..builds.get() {
            canvas.frame(&mut app)?;
            let start = Instant::now();
            app.obey(Intent::Stroke(Stroke { from: at, to: at }));
            canvas.painter.prepare(&app);
            milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
            ensure!(app.game.retrace(true), "nothing was built");
        }
        milliseconds.sort_by(f64::total_cmp);
        figures[app.game.tools.product()] = json!({
            "ms_median": percentile(&milliseconds, 50),
            "ms_p99": percentile(&milliseconds, 99),
        });
    }
    println!("{figures}");
    Ok(())
}

fn percentile(sorted: &[f64], percent: usize) -> f64 {
    (sorted[sorted.len() * percent / 100] * 10.0).round() / 10.0
}
