//! What the player has done.

use std::ops::Range;

use kinstead_sim::{Act, Cents, Seq, Span, World};

use crate::telling::Teller;
use crate::{Prose, tell};

/// What the player would call one act: a stroke over many tiles, or a day's orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deed {
    /// Its places in the journal.
    pub acts: Range<usize>,
    pub entries: Vec<Seq>,
}

/// Oldest first.
pub fn deeds(world: &World) -> Vec<Deed> {
    let occasion = |act: &Act| {
        let entry = &world.log()[act.entry];
        let period =
            if entry.kind == world.content().kinds.directed { Span::DAY } else { Span::MINUTE };
        (entry.kind, act.minute.count(period), entry.subject())
    };
    // Buildings are placed and bulldozed by name, so each is a deed of its own.
    let is_one = |a: &Act, b: &Act| {
        occasion(a) == occasion(b) && world.log()[a.entry].place == world.log()[b.entry].place
    };
    let mut next = 0;
    let deed = |acts: &[Act]| {
        next += acts.len();
        Deed { acts: next - acts.len()..next, entries: acts.iter().map(|act| act.entry).collect() }
    };
    world.journal().chunk_by(is_one).map(deed).collect()
}

/// The deed that an entry is part of, if the player made it.
pub fn deed_of(world: &World, seq: Seq) -> Option<Deed> {
    world.journal().binary_search_by_key(&seq, |act| act.entry).ok()?;
    deeds(world).into_iter().find(|deed| deed.entries.contains(&seq))
}

impl Deed {
    /// "You zoned land for homes, for $12,000. (12 acts)"
    pub fn told(&self, world: &World) -> Prose {
        let (log, first) = (world.log(), self.entries[0]);
        if self.entries.len() == 1 {
            return tell(world, first, None);
        }
        let mut whole = log[first].clone();
        whole.sum = self.entries.iter().map(|seq| log[*seq].sum).sum::<Option<Cents>>();
        let wordings = &world.content().catalogue.kinds[whole.kind].text;
        let prose =
            Teller::of(world, &whole).fill(wordings).unwrap_or_else(|| tell(world, first, None));
        prose.text(format!(" ({} acts)", self.entries.len()))
    }
}
