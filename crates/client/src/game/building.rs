//! Building in a living town: the preview, the stroke, and taking it back.

use kinstead_sim::{Cents, Command, Paving, PersonId, Quote, Refusal, Span, Tile};
use kinstead_stories::{self as stories, counted};

use super::Game;
use crate::navigation::Page;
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
        let estimate = self.session.world().estimate(&self.tools.commands(stroke));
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
        let quote = self.session.build(commands)?;
        self.is_drafting = self.tools.in_hand.builds();
        self.refresh_news();
        Ok(quote)
    }

    /// Undoes a stroke or redoes one, and returns whether there was one.
    pub(crate) fn undo_or_redo(&mut self, is_undo: bool) -> bool {
        let has_changed = if is_undo { self.session.undo() } else { self.session.redo() };
        if !has_changed {
            return false;
        }
        self.forget_undone();
        self.advance_at_once(Span::ZERO);
        true
    }

    /// Whatever was open may be about something that has now never happened. Only a tile is sure
    /// to be there still.
    fn forget_undone(&mut self) {
        let page = self.navigation.page();
        self.navigation.forget_pages();
        if let Some(tile @ Page::Tile(_)) = page {
            self.navigation.open(tile);
        }
        self.story_cache.forget();
        self.step_outside();
        let people = self.session.world().people().persons().len();
        self.followed.retain(|person| (person.0 as usize) < people);
        self.watched = None;
        self.tools.cursor.used_on = None;
        self.digest = None;
    }

    /// Whether the road in hand would pass over one that is as good.
    fn is_paved_already(&self, at: Tile) -> bool {
        let Roadwork::Paving(Paving::TwoWay(road)) = self.tools.roadwork else { return false };
        self.tools.in_hand == Tool::ROAD && self.session.world().map().road(at) >= Some(road)
    }

    fn consequences(&self, quote: &Quote, tiles: usize) -> String {
        let world = self.session.world();
        let trades = &self.session.world().content().businesses;
        let product =
            quote.trade.map_or(self.tools.product(), |trade| &trades.blueprints[trade].label);
        let mut lines = vec![price_tag(product, tiles, quote.price + quote.buy_out)];
        lines.extend(quote.trade.map(|trade| stories::business_outlook(world, trade)));
        for (hurt, what) in [
            (&quote.displaced, "Turns out"),
            (&quote.laid_off, "Lays off"),
            (&quote.stranded, "Cuts the way to work for"),
        ] {
            if !hurt.is_empty() {
                lines.push(format!("{what} {}.", self.names(hurt)));
            }
        }
        if quote.buy_out > Cents::ZERO {
            lines.push(format!("The town must buy out the residents who own it, for {}. It borrows what the treasury cannot spare.", quote.buy_out));
        }
        let dark = counted(quote.darkened, "tile", "tiles");
        if quote.darkened > 0 {
            lines.push(format!("Leaves {dark} without power."));
        }
        lines.join("\n")
    }

    fn names(&self, people: &[PersonId]) -> String {
        let named = people
            .iter()
            .take(NAMED_IN_PREVIEW)
            .map(|it| self.session.world().people()[*it].name.to_string());
        let named = named.collect::<Vec<_>>().join(", ");
        match people.len().saturating_sub(NAMED_IN_PREVIEW) {
            0 => named,
            more => format!("{named} and {more} more"),
        }
    }
}
