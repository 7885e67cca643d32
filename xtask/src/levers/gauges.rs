//! What can be read off a town as it runs.

use kinstead_sim::{Fact, PersonFacts, PersonId, Purpose, Seq, World};

pub(super) struct Gauge {
    pub(super) label: &'static str,
    pub(super) reading: Reading,
}

pub(super) enum Reading {
    /// How many entries of some kinds there have been.
    Count(&'static [&'static str]),
    /// The mean of what those entries count.
    MeanCount(&'static [&'static str]),
    /// The mean of a figure over the residents who have one.
    Mean(fn(&World, PersonId) -> Option<f32>),
    /// What the treasury paid out for some purposes in a month, less what it took in, in dollars.
    Spent(&'static [Purpose]),
}

impl Gauge {
    /// The entries are those `since` the last reading. It is not a number if there was nothing to read.
    pub(super) fn read(&self, world: &World, since: Seq) -> f64 {
        let entries = |kinds: &'static [&str]| {
            let all = world.log().since(since).map(|(_, it)| it);
            all.filter(move |it| {
                kinds.contains(&world.content().events.kind_names.name(it.kind))
                    && world.happened_in_town(it)
            })
        };
        match self.reading {
            Reading::Count(kinds) => entries(kinds).count() as f64,
            Reading::MeanCount(kinds) => {
                mean(entries(kinds).filter_map(|it| it.count).map(f64::from))
            }
            Reading::Mean(of) => {
                mean(world.households().residents().filter_map(|it| of(world, it)).map(f64::from))
            }
            Reading::Spent(purposes) => {
                let flows = world.ledger().treasury_flows();
                purposes.iter().map(|it| (flows.paid(*it) - flows.received(*it)).as_dollars()).sum()
            }
        }
    }

    /// A count is summed and money averaged over the whole run. The rest are averaged over its second half, when a lever has taken hold.
    pub(super) fn sum_up(&self, readings: &[f64]) -> f64 {
        match self.reading {
            Reading::Count(_) => readings.iter().sum(),
            Reading::Spent(_) => mean(readings.iter().copied()),
            _ => mean(readings[readings.len() / 2..].iter().copied().filter(|it| !it.is_nan())),
        }
    }
}

pub(super) fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    sum / count
}

pub(super) fn is(world: &World, person: PersonId, state: &str) -> bool {
    let state = world.content().events.state_names.find(state).expect("there is such a state");
    holds(world, person, Fact::State(state))
}

pub(super) fn holds(world: &World, person: PersonId, fact: Fact) -> bool {
    world.fact(person, fact) > 0.0
}

/// So that a mean is the percentage of whom something is true.
pub(super) fn percent(holds: bool) -> f32 {
    if holds { 100.0 } else { 0.0 }
}
