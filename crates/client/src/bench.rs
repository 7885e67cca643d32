//! Timing frames and building, with no display. The figures are printed as JSON.

use std::num::NonZeroU32;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use kinstead_sim::taxi::Autopilot;
use kinstead_sim::{Span, Zone};
use serde_json::json;

use crate::app::App;
use crate::arguments::Arguments;
use crate::camera::Camera;
use crate::game::ShiftKind;
use crate::intent::Intent;
use crate::navigation::Window;
use crate::offscreen::OffscreenPainter;
use crate::tools::{Stroke, Tool};
use crate::views::{self, View};
use kinstead_session::{LONGEST_FRAME, Speed};

pub(crate) fn frames(mut app: App, arguments: &Arguments, frames: NonZeroU32) -> Result<()> {
    let mut canvas = OffscreenPainter::open(arguments)?;
    if let Some(view) = arguments.view {
        view.stage(&mut app);
    } else {
        View::Person.stage_now(&mut app);
        app.game.camera = Camera::new(app.game.world().map().size().into());
        app.game.watched = None;
    }
    let mut milliseconds = Vec::new();
    let mut draw_calls = 0;
    let mut pilot = Autopilot::default();
    canvas.settle(&mut app)?;
    for frame in 0..frames.get() {
        app.game.camera.pan(glam::Vec2::from_angle(frame as f32 * 0.02) * 0.006);
        if let Some(seat) = &mut app.game.taxi {
            seat.follow_pilot(&mut pilot);
        }
        let start = Instant::now();
        draw_calls = draw_calls.max(canvas.frame(&mut app)?.world_draw_calls);
        milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
    }
    milliseconds.sort_by(f64::total_cmp);

    let figures = json!({
        "adapter": canvas.painter.gpu.adapter_name(),
        "tier": canvas.painter.renderer.quality.tier().name(),
        "render_scale": (f64::from(canvas.painter.renderer.quality.scale()) * 1e3).round() / 1e3,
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
    let mut canvas = OffscreenPainter::open(arguments)?;
    let mut figures = json!({ "map_size": app.game.world().map().size() });
    app.handle_intent(Intent::SetSpeed(Speed::Paused));
    canvas.settle(&mut app)?;
    let tools = [Tool::ROAD, Tool::zone(Zone::Workshops), Tool::PARK, Tool::PLANT, Tool::Home];
    for tool in tools {
        app.handle_intent(Intent::SelectTool(tool));
        let at = views::free_lot(&app).context("there is no free lot")?;
        let mut milliseconds = Vec::new();
        app.handle_intent(Intent::LookAt(kinstead_render::art::middle(at)));
        app.game.finish_transitions();
        for _ in 0..builds.get() {
            app.game.session.run_street(0);
            canvas.frame(&mut app)?;
            let start = Instant::now();
            app.handle_intent(Intent::Stroke(Stroke { from: at, to: at }));
            canvas.painter.prepare(&app);
            milliseconds.push(start.elapsed().as_secs_f64() * 1e3);
            ensure!(app.game.undo_or_redo(true), "nothing was built");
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

/// Times how long each frame waits on the town and the panels while a worker is busy. It ends with a
/// whole shift and its verifying, so the program's peak memory is that of everything a player does.
pub(crate) fn waits(mut app: App, arguments: &Arguments, days: NonZeroU32) -> Result<()> {
    let mut canvas = OffscreenPainter::open(arguments)?;
    app.handle_intent(Intent::SetSpeed(Speed::Paused));
    app.handle_intent(Intent::PauseOnAlerts(Some(false)));
    app.handle_intent(Intent::SetTax(9));
    let act = app.game.world().journal().last().context("the tax was not set")?.entry;
    canvas.settle(&mut app)?;

    let mut figures = json!({ "residents": app.game.world().households().resident_count() });
    for (name, intent) in [
        ("skip", Intent::Skip(Span::DAY * days.get().into())),
        ("save", Intent::Save("benchmark".into())),
        ("stories", Intent::OpenWindow(Window::Stories)),
        ("what_if", Intent::WhatIf(act, 0)),
    ] {
        app.game.story_cache.found = None;
        let start = Instant::now();
        app.handle_intent(intent);
        let mut waits = vec![start.elapsed()];
        while app.is_blocked() || app.game.skip.is_some() {
            waits.push(canvas.frame(&mut app)?.update_time);
        }
        let mut milliseconds = Vec::from_iter(waits.iter().map(|it| it.as_secs_f64() * 1e3));
        milliseconds.sort_by(f64::total_cmp);
        figures[name] = json!({
            "seconds": (start.elapsed().as_secs_f64() * 10.0).round() / 10.0,
            "frames": waits.len() - 1,
            "ms_median": percentile(&milliseconds, 50),
            "ms_longest": percentile(&milliseconds, 100),
        });
    }

    app.game.story_cache.what_if = None;
    app.handle_intent(Intent::Drive(ShiftKind::Real));
    let mut pilot = Autopilot::default();
    while let Some(seat) = app.game.taxi.as_mut().filter(|seat| !seat.shift.is_over()) {
        seat.follow_pilot(&mut pilot);
        app.update(LONGEST_FRAME, arguments.size.as_vec2());
    }
    app.wait_for_tasks();
    figures["shift"] = json!(app.game.taxi.and_then(|seat| seat.outcome));
    println!("{figures}");
    Ok(())
}

fn percentile(sorted: &[f64], percent: usize) -> f64 {
    (sorted[(sorted.len() * percent / 100).min(sorted.len() - 1)] * 10.0).round() / 10.0
}
