//! Something that could have gone otherwise: one of the player's acts, or a resident's choice.

use kinstead_sim::{Fork, Seq, World};

use crate::explanation::Choice;
use crate::{Explanation, entry_text, player_action_of};

#[derive(Clone, Debug)]
pub struct TurningPoint {
    pub fork: Fork,
    /// What happened, with its date.
    pub told: String,
    /// What to call the town as it is, and as it would have been.
    pub sides: [String; 2],
}

impl TurningPoint {
    /// For a choice, `option` is which of those that were passed over is taken instead. It is `None` for
    /// an entry that is neither an act nor a choice.
    pub fn at(world: &World, seq: Seq, option: usize) -> Option<Self> {
        let date = world.log()[seq].minute.date();
        if let Some(action) = player_action_of(world, seq) {
            return Some(Self {
                told: format!("{date}: {}", action.describe(world)),
                fork: Fork::Without(action.acts),
                sides: ["With it", "Without it"].map(String::from),
            });
        }
        let choice = Choice::of(world, seq)?;
        let instead =
            Explanation::of(world, seq)?.passed_over.into_iter().nth(option).unwrap_or_default();
        Some(Self {
            told: format!("{date}: {}", entry_text(world, seq, None)),
            fork: Fork::Instead { choice: seq, option },
            sides: [choice.words(), instead].map(|it| format!("To {it}")),
        })
    }
}
