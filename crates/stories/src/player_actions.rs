//! What the player has done.

use std::ops::Range;

use kinstead_sim::{Act, Cents, Command, Seq, Span, World};

use crate::templates::TemplateContext;
use crate::{Prose, entry_text};

/// What the player would call one act: a stroke over many tiles, or a day's orders.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerAction {
    /// The range of the journal that it covers.
    pub acts: Range<usize>,
    pub entries: Vec<Seq>,
}

/// Groups the journal into the acts that a player would recognise, oldest first.
pub fn player_actions(world: &World) -> Vec<PlayerAction> {
    let occasion = |act: &Act| {
        let entry = &world.log()[act.entry];
        let period =
            if entry.kind == world.content().kinds.directed { Span::DAY } else { Span::MINUTE };
        (entry.kind, act.minute.count(period), entry.subject())
    };
    // Buildings are placed and bulldozed by name, and so are measures taken, so each is listed separately.
    let is_one = |a: &Act, b: &Act| {
        !matches!(a.command, Command::Govern(_))
            && occasion(a) == occasion(b)
            && world.log()[a.entry].place == world.log()[b.entry].place
    };
    let mut next = 0;
    let deed = |acts: &[Act]| {
        next += acts.len();
        PlayerAction {
            acts: next - acts.len()..next,
            entries: acts.iter().map(|act| act.entry).collect(),
        }
    };
    world.journal().chunk_by(is_one).map(deed).collect()
}

/// Returns the player's action that an entry is part of, if there is one.
pub fn player_action_of(world: &World, seq: Seq) -> Option<PlayerAction> {
    world.journal().binary_search_by_key(&seq, |act| act.entry).ok()?;
    player_actions(world).into_iter().find(|deed| deed.entries.contains(&seq))
}

impl PlayerAction {
    /// Describes the action, as in "You zoned land for homes, for $12,000. (12 acts)"
    pub fn describe(&self, world: &World) -> Prose {
        let log = world.log();
        let first = self.entries[0];
        if self.entries.len() == 1 {
            return entry_text(world, first, None);
        }
        let mut whole = log[first].clone();
        whole.sum = self.entries.iter().map(|seq| log[*seq].sum).sum::<Option<Cents>>();
        let wordings = &world.content().events.kinds[whole.kind].text;
        let prose = TemplateContext::of(world, &whole)
            .fill(wordings)
            .unwrap_or_else(|| entry_text(world, first, None));
        prose.text(format!(" ({} acts)", self.entries.len()))
    }
}
