//! How fast whole towns are made, lived and stored: `cargo bench --bench town`.
//!
//! Times are CPU seconds on one thread, each the best of five runs; only `threads` goes by the wall
//! clock. The figures are rates over a stretch of one town's life, which a harness that repeats a small
//! closure cannot give. Words after `--` choose among the parts: `founding`, `living`, `threads`,
//! `street`, `saving`, `ageing` and `asking`.
//!
//! The last three need the default town when it is old. It is lived once, which takes about twenty
//! minutes, and kept in `target/tmp`. Delete it there after a change of rules.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use cpu_time::ProcessTime;
use kinstead_session::files::open_save;
use kinstead_sim::{Data, Past, Save, Seed, Seq, Span, TownSetup, Traffic, World};
use kinstead_stories::{Consequences, FoundStories, StoryContent, biography, search, trace_causes};

const RUNS: usize = 5;

type Part = fn(&Data);

fn main() {
    let data = Data::load(None).expect("the built-in content compiles");
    let chosen: Vec<_> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let parts: [(&str, Part); 7] = [
        ("founding", founding),
        ("living", living),
        ("threads", threads),
        ("street", street),
        ("saving", saving),
        ("ageing", ageing),
        ("asking", asking),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|it| it == name) {
            on_threads(1, || part(&data));
        }
    }
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("threads can be started").install(work)
}

fn found(data: &Data, people: usize, past: &Past) -> World {
    World::found(data, &TownSetup { seed: Seed(1), people, past: past.clone() }).world
}

/// The default town after 10, 50 or 200 years.
fn aged(data: &Data, years: i64) -> World {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let path = folder.join(format!("{years}.kinstead"));
    open_save(data, &path).map(|save| save.world).unwrap_or_else(|_| {
        let (mut world, lived) = match [50, 10].into_iter().find(|it| *it < years) {
            Some(earlier) => (aged(data, earlier), earlier),
            None => (found(data, 2000, &Past::Shipped), 0),
        };
        world.advance(Span::YEAR * (years - lived));
        let save = Save::new(world);
        let bytes = save.to_bytes().expect("the town fits in a save");
        fs::create_dir_all(folder)
            .and_then(|()| kinstead_sim::write_file(&path, &bytes))
            .expect("it can be kept");
        save.world
    })
}

fn founding(data: &Data) {
    for (people, past) in [(2000, Past::Shipped), (2000, Past::Pool), (20_000, Past::Pool)] {
        let seconds = best_seconds(|| (), |()| found(data, people, &past));
        println!("new town of {people}, {past:?}: {seconds:.2} s");
    }
}

/// The shipped history cannot fill the larger town, so both come from a pool.
fn living(data: &Data) {
    let small = throughput(found(data, 2000, &Past::Pool), 12);
    let large = throughput(found(data, 20_000, &Past::Pool), 2);
    println!("person-years per CPU second at 2000: {small:.0}");
    println!("person-years per CPU second at 20000: {large:.0}");
    println!("cost per person at 20000, against 2000: {:.2} times", small / large);
}

/// The serial share is the one that Amdahl's law gives for the time on two threads, so it takes in the
/// cost of sharing the work out. Runs on one thread and on two take turns.
#[expect(clippy::disallowed_methods, reason = "wall time is what it measures")]
fn threads(data: &Data) {
    for (people, months) in [(2000, 12), (20_000, 2)] {
        let mut start = found(data, people, &Past::Pool);
        start.advance(Span::MONTH);
        let mut best = [f64::INFINITY; 2];
        for threads in [1, 2].repeat(RUNS) {
            let mut world = start.clone();
            let began = Instant::now();
            on_threads(threads, || world.advance(Span::MONTH * months));
            best[threads - 1] = best[threads - 1].min(began.elapsed().as_secs_f64());
        }
        let ratio = best[1] / best[0];
        let serial = (2.0 * ratio - 1.0).clamp(0.0, 1.0);
        let on_eight = 1.0 / (serial + (1.0 - serial) / 8.0);
        println!(
            "wall time on 2 threads at {people}, against 1: {ratio:.2}; serial share {serial:.2}, \
             which gives {on_eight:.1} times the speed on 8 cores"
        );
    }
}

/// From the first minute of the morning at which a thousand vehicles are out. Each step also moves
/// every walker, and finds a route for everyone who sets off.
fn street(data: &Data) {
    const STEPS: u32 = 750;
    let mut world = found(data, 20_000, &Past::Pool);
    let mut traffic = Traffic::new(&world);
    while traffic.street.vehicles(1.0).count() < 1000 {
        while !traffic.step(&mut world) {}
    }
    let minutes = Vec::from_iter((0..10).map(|_| (world.clone(), world.advance(Span::MINUTE)).0));
    let mut out = [0; 2];
    let seconds = best_seconds(
        || traffic.clone(),
        |mut traffic| {
            for world in &minutes {
                traffic.sync(world);
                while !traffic.step_street(world) {}
            }
            out = [traffic.street.vehicles(1.0).count(), traffic.street.movers(1.0).count()];
            traffic
        },
    );
    let [vehicles, all] = out;
    let each = seconds * 1e3 / f64::from(STEPS);
    println!("a step of 1000 to {vehicles} vehicles, and {} others: {each:.2} ms", all - vehicles);
}

fn saving(data: &Data) {
    let save = Save::new(aged(data, 50));
    let bytes = save.to_bytes().expect("the town fits in a save");
    let saving = best_seconds(|| (), |()| save.to_bytes().expect("the town fits in a save"));
    let loading =
        best_seconds(|| (), |()| Save::from_bytes(data, &bytes).expect("it was just written"));
    let copying = best_seconds(|| (), |()| save.clone());
    println!(
        "after 50 years: {:.1} MB, saved in {saving:.3} s, loaded in {loading:.3} s",
        bytes.len() as f64 / 1e6
    );
    println!("copy for an autosave: {:.1} ms", copying * 1e3);
}

fn ageing(data: &Data) {
    let [young, old] = [10, 200].map(|years| {
        let world = aged(data, years);
        let residents = world.households().resident_count();
        let speed = throughput(world, 12);
        println!("person-years per CPU second after {years} years, at {residents}: {speed:.0}");
        (residents as f64 / speed, 1.0 / speed)
    });
    println!("cost of year 200, against year 10: {:.2} times", old.0 / young.0);
    println!("the same for each person: {:.2} times", old.1 / young.1);
}

/// Each figure is that of the slowest of the questions tried.
fn asking(data: &Data) {
    let world = aged(data, 200);
    let log = world.log();
    let story_content = StoryContent::load(data).expect("the built-in story content compiles");
    println!(
        "{}: {} lives, {} entries",
        world.now().date(),
        world.people().persons().len(),
        log.next_seq().0
    );
    let slowest = |name: &str, seconds: &mut dyn Iterator<Item = f64>| {
        println!("{name}: {:.1} ms", seconds.fold(0.0, f64::max) * 1e3)
    };
    let queries = ["a", "an s", "João Lima", "zzz"];
    slowest(
        "search",
        &mut queries.iter().map(|query| best_seconds(|| (), |()| search(&world, query))),
    );
    let latest = log.since(Seq(0)).rev().take(5000);
    slowest("why", &mut latest.map(|(seq, _)| best_seconds(|| (), |()| trace_causes(&world, seq))));
    let residents = world.households().residents();
    slowest(
        "a biography",
        &mut residents.map(|it| best_seconds(|| (), |()| biography(&world, &story_content, it))),
    );
    let first = [world.play_began()];
    slowest(
        "everyone touched",
        &mut [best_seconds(|| (), |()| Consequences::of(&world, &first))].into_iter(),
    );
    slowest(
        "finding every story",
        &mut [best_seconds(|| (), |()| FoundStories::find(&world, &story_content))].into_iter(),
    );
}

/// Counts residents only, though the people elsewhere are simulated too. The town first lives a
/// month, in which its people get to know each other.
fn throughput(mut start: World, months: i64) -> f64 {
    start.advance(Span::MONTH);
    let mut person_months = 0;
    let seconds = best_seconds(
        || start.clone(),
        |mut world| {
            person_months = 0;
            for _ in 0..months {
                world.advance(Span::MONTH);
                person_months += world.households().resident_count();
            }
            world
        },
    );
    person_months as f64 / 12.0 / seconds
}

fn best_seconds<In, Out>(prepare: impl Fn() -> In, mut work: impl FnMut(In) -> Out) -> f64 {
    let seconds = (0..RUNS).map(|_| {
        let input = prepare();
        let start = ProcessTime::now();
        let _output = black_box(work(input));
        start.elapsed().as_secs_f64()
    });
    seconds.fold(f64::INFINITY, f64::min)
}
