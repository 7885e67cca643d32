//! How fast whole towns are made, lived and stored: `cargo bench --bench town`.
//!
//! Times are CPU seconds of this process, each the best of five runs. The figures are rates over a
//! stretch of one town's life, which a harness that repeats a small closure cannot give.

use std::hint::black_box;

use cpu_time::ProcessTime;
use kinstead_sim::{Data, Founding, Past, Save, Seed, Span, World};

const RUNS: usize = 5;

fn main() {
    let data = Data::load(None).expect("the built-in content compiles");
    let found = |people, past: &Past| {
        World::found(&data, &Founding { seed: Seed(1), people, past: past.clone() }).world
    };

    for (people, past) in [(2000, Past::Shipped), (2000, Past::Pool), (20_000, Past::Pool)] {
        let seconds = best_seconds(|| (), |()| found(people, &past));
        println!("new town of {people}, {past:?}: {seconds:.2} s");
    }

    // The shipped history cannot fill the larger town, so both come from a pool.
    let small = throughput(&found(2000, &Past::Pool), 20);
    let large = throughput(&found(20_000, &Past::Pool), 20);
    println!("person-years per CPU second at 2000: {small:.0}");
    println!("person-years per CPU second at 20000: {large:.0}");
    println!("cost per person at 20000, against 2000: {:.2} times", small / large);

    let mut save = Save::new(found(2000, &Past::Shipped));
    save.world.advance(Span::YEAR * 50);
    let bytes = save.to_bytes();
    let saving = best_seconds(|| (), |()| save.to_bytes());
    let loading =
        best_seconds(|| (), |()| Save::from_bytes(&data, &bytes).expect("it was just written"));
    let copying = best_seconds(|| (), |()| save.clone());
    println!(
        "after 50 years: {:.1} MB, saved in {saving:.3} s, loaded in {loading:.3} s",
        bytes.len() as f64 / 1e6
    );
    println!("copy for an autosave: {:.1} ms", copying * 1e3);
}

/// Counts residents only, though the people elsewhere are simulated too.
fn throughput(start: &World, years: i64) -> f64 {
    let mut person_years = 0;
    let seconds = best_seconds(
        || start.clone(),
        |mut world| {
            person_years = 0;
            for _ in 0..years {
                world.advance(Span::YEAR);
                person_years += world.households().resident_count();
            }
            world
        },
    );
    person_years as f64 / seconds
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
