//! Building by the stroke, which can be undone and redone until time moves on.
//!
//! Undoing is no act of its own: it leaves the town, its log and its journal exactly as if the
//! stroke had never been made.

use kinstead_economy::{Account, Purpose};
use kinstead_foundation::{Cents, Minute, Seq};
use kinstead_world_grid::{Map, Works};

use crate::world::Town;
use crate::{Command, Quote, Refusal, World};

/// How many copies of the land are kept, and so the fewest strokes that can be undone.
const MOST_DRAFTS: usize = 32;

/// The strokes of the present minute.
#[derive(Debug, Default)]
pub struct Drafts {
    done: Vec<(Vec<Command>, Before)>,
    undone: Vec<Vec<Command>>,
    /// The town's minute and number of acts when it was last built in. If either has moved on, the
    /// drafts are void.
    as_of: Option<(Minute, usize)>,
}

/// What a stroke would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// The commands that are possible. The others are passed over.
    pub possible: Vec<Command>,
    pub quote: Quote,
}

#[derive(Debug)]
enum Before {
    /// All that changes when nobody is touched, which is far quicker to copy than a town.
    Land { map: Box<Map>, town: Box<Town>, tax: u8, treasury: Cents, entry: Seq, acts: usize },
    /// For the first stroke that touches someone.
    Everything(Box<World>),
    /// For those after it, which are made again from that copy. A city has room for only one.
    Remade,
}

impl World {
    /// The dry run of a stroke. It is refused if none of it is possible, or if what is possible
    /// cannot all be paid for.
    pub fn estimate(&self, stroke: &[Command]) -> Result<Estimate, Refusal> {
        let (mut possible, mut total, mut refusal) = (Vec::new(), Quote::default(), None);
        for command in stroke {
            match self.quote(command) {
                Ok(quote) => {
                    total.price += quote.price;
                    total.displaced.extend(quote.displaced);
                    total.laid_off.extend(quote.laid_off);
                    total.trade = total.trade.or(quote.trade);
                    possible.push(command.clone());
                }
                Err(why) => refusal = refusal.or(Some(why)),
            }
        }
        let works: Vec<Works> = possible.iter().filter_map(|it| self.works_of(it)).collect();
        let (price, funds) = (total.price, self.ledger.balance(Account::Treasury));
        match refusal {
            Some(refusal) if possible.is_empty() => Err(refusal),
            _ if price > funds.max(Cents::ZERO) => Err(Refusal::TooDear { price, funds }),
            _ => Ok(Estimate {
                possible,
                quote: Quote {
                    darkened: self.would_darken(&works),
                    stranded: self.would_strand(&works),
                    ..total
                },
            }),
        }
    }

    /// Whether a command has no effect on anyone until time moves.
    fn touches_nobody(&self, command: &Command) -> bool {
        match self.works_of(command) {
            Some(Works::Building { .. }) => false,
            Some(works @ Works::Clearance { at }) => {
                !self.map.would_cut(works) && self.map.building_at(at).is_none()
            }
            Some(_) => true,
            None => matches!(command, Command::Tax(_)),
        }
    }
}

impl Drafts {
    /// Carries out as much of a stroke as its [estimate](World::estimate) says, and returns that.
    pub fn build(&mut self, world: &mut World, stroke: &[Command]) -> Result<Quote, Refusal> {
        let Estimate { possible, quote } = world.estimate(stroke)?;
        if !self.are_current(world) {
            self.done.clear();
        }
        self.undone.clear();
        self.carry_out(world, possible);
        Ok(quote)
    }

    pub fn can_undo(&self, world: &World) -> bool {
        self.are_current(world) && !self.done.is_empty()
    }

    pub fn can_redo(&self, world: &World) -> bool {
        self.are_current(world) && !self.undone.is_empty()
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self, world: &mut World) -> bool {
        let is_current = self.are_current(world);
        let Some((stroke, before)) = self.done.pop_if(|_| is_current) else { return false };
        let revision = world.map.revision();
        match before {
            Before::Everything(before) => *world = *before,
            Before::Remade => self.remake(world),
            Before::Land { map, town, tax, treasury, entry, acts } => {
                let spent = treasury - world.ledger.balance(Account::Treasury);
                world.ledger.take_back(spent, Purpose::Construction);
                (world.map, world.town, world.ledger.tax) = (*map, *town, tax);
                world.log.retract(entry);
                world.journal.truncate(acts);
            }
        }
        world.map.supersede(revision);
        self.undone.push(stroke);
        self.as_of = Some(progress(world));
        true
    }

    /// Returns whether there was anything to redo.
    pub fn redo(&mut self, world: &mut World) -> bool {
        let is_current = self.are_current(world);
        let stroke = self.undone.pop_if(|_| is_current);
        stroke.map(|stroke| self.carry_out(world, stroke)).is_some()
    }

    /// Whether one of the ways back is a whole second town.
    pub fn hold_a_town(&self) -> bool {
        self.done.last().is_some_and(|(_, it)| !matches!(it, Before::Land { .. }))
    }

    /// Frees the copies that can no longer be gone back to.
    pub fn drop_if_void(&mut self, world: &World) {
        if !self.are_current(world) {
            *self = Self::default();
        }
    }

    fn carry_out(&mut self, world: &mut World, stroke: Vec<Command>) {
        let before = if self.hold_a_town() {
            Before::Remade
        } else if stroke.iter().all(|command| world.touches_nobody(command)) {
            Before::Land {
                map: Box::new(world.map.clone()),
                town: Box::new(world.town.clone()),
                tax: world.ledger.tax,
                treasury: world.ledger.balance(Account::Treasury),
                entry: world.log.next_seq(),
                acts: world.journal.len(),
            }
        } else {
            Before::Everything(Box::new(world.clone()))
        };
        if matches!(before, Before::Land { .. }) && self.done.len() == MOST_DRAFTS {
            self.done.remove(0);
        }
        make(world, &stroke);
        self.done.push((stroke, before));
        self.as_of = Some(progress(world));
    }

    fn remake(&self, world: &mut World) {
        for (stroke, before) in &self.done {
            match before {
                Before::Land { .. } => continue,
                Before::Everything(before) => world.clone_from(before),
                Before::Remade => {}
            }
            make(world, stroke);
        }
    }

    fn are_current(&self, world: &World) -> bool {
        self.as_of == Some(progress(world))
    }
}

/// A town may need fewer of something than a stroke asks for, and refuses the rest.
fn make(world: &mut World, stroke: &[Command]) {
    stroke.iter().for_each(|command| _ = world.execute(command));
}

fn progress(world: &World) -> (Minute, usize) {
    (world.now(), world.journal.len())
}
