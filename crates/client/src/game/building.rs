//! Building in a living town: the preview, the stroke, and taking it back.

use kinstead_sim::{Command, Paving, PersonId, Quote, Refusal, Span, Tile, Traffic, World};
use kinstead_stories::{self as stories, counted};

use super::Game;
use crate::intent::Page;
use crate::tools::{Preview, Roadwork, Tool, price_tag};

/// How many of the people whom a stroke would hurt are named.
const NAMED_IN_PREVIEW: usize = 4;

impl Game {
    pub(crate) fn take(&mut self, tool: Tool) {
        if tool != Tool::Select {
            self.step_outside();
        }
        self.tools.take(tool);
    }

    pub(crate) fn preview(&self) -> Option<Preview> {
        let stroke = self.tools.stroke()?;
        let estimate = self.world.estimate(&self.tools.commands(stroke));
        let is_possible = |at| match (&estimate, self.tools.command(stroke, at)) {
            (Ok(estimate), Some(command)) => {
                estimate.possible.contains(&command) && !self.is_paved_already(at)
            }
            _ => false,
        };
        let tiles: Vec<_> =
            self.tools.tiles(stroke).into_iter().map(|at| (at, is_possible(at))).collect();
        let count = tiles.iter().filter(|(_, is_possible)| *is_possible).count();
        Some(Preview {
            trade: estimate.as_ref().ok().and_then(|it| it.quote.trade),
            words: estimate
                .map(|it| self.consequences(&it.quote, count))
                .map_err(|refusal| refusal.to_string()),
            tiles,
        })
    }

    /// Time then stands still until the player lets it go on, so that there is a chance to undo.
    pub(crate) fn build(&mut self, commands: &[Command]) -> Result<Quote, Refusal> {
        let quote = self.drafts.build(&mut self.world, commands)?;
        self.is_drafting = self.tools.in_hand.builds();
        self.refresh_feed();
        Ok(quote)
    }

    /// Undoes a stroke or redoes one, and returns whether there was one.
    pub(crate) fn retrace(&mut self, is_undo: bool) -> bool {
        let cast = |it: &World| (it.businesses().open().count(), it.households().resident_count());
        let before = cast(&self.world);
        let has_changed = if is_undo {
            self.drafts.undo(&mut self.world)
        } else {
            self.drafts.redo(&mut self.world)
        };
        if !has_changed {
            return false;
        }
        self.forget_the_undone();
        if cast(&self.world) != before {
            self.traffic = Traffic::new(&self.world);
        }
        self.leap(Span::ZERO);
        true
    }

    /// Whatever was open may be about something that has now never happened. Only a tile is sure
    /// to be there still.
    fn forget_the_undone(&mut self) {
        let page = self.panels.page();
        self.panels.forget_pages();
        if let Some(tile @ Page::Tile(_)) = page {
            self.panels.open(tile);
        }
        self.library.forget();
        self.step_outside();
        let people = self.world.people().persons().len();
        self.followed.retain(|person| (person.0 as usize) < people);
        (self.watched, self.tools.used_on, self.digest) = (None, None, None);
    }

    /// Whether the road in hand would pass over one that is as good.
    fn is_paved_already(&self, at: Tile) -> bool {
        let Roadwork::Paving(Paving::TwoWay(road)) = self.tools.roadwork else { return false };
        self.tools.in_hand == Tool::ROAD && self.world.map().road(at) >= Some(road)
    }

    fn consequences(&self, quote: &Quote, tiles: usize) -> String {
        let (world, trades) = (&self.world, &self.world.content().trades);
        let product = quote.trade.map_or(self.tools.product(), |trade| &trades.all[trade].label);
        let mut lines = vec![price_tag(product, tiles, quote.price)];
        lines.extend(quote.trade.map(|trade| stories::outlook(world, trade)));
        for (hurt, what) in [
            (&quote.displaced, "Turns out"),
            (&quote.laid_off, "Lays off"),
            (&quote.stranded, "Cuts the way to work for"),
        ] {
            lines.extend((!hurt.is_empty()).then(|| format!("{what} {}.", self.names(hurt))));
        }
        let dark = counted(quote.darkened, "tile", "tiles");
        lines.extend((quote.darkened > 0).then(|| format!("Leaves {dark} without power.")));
        lines.join("\n")
    }

    fn names(&self, people: &[PersonId]) -> String {
        let named = people
            .iter()
            .take(NAMED_IN_PREVIEW)
            .map(|it| self.world.people()[*it].name.to_string());
        let named = named.collect::<Vec<_>>().join(", ");
        match people.len().saturating_sub(NAMED_IN_PREVIEW) {
            0 => named,
            more => format!("{named} and {more} more"),
        }
    }
}
