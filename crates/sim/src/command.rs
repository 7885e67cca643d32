//! Checking the player's commands, and handing each to its system.

mod estimate;
mod politics;
mod refusal;

use kinstead_civic::RemedyOffer;
use kinstead_daily_life::{HomeLevel, Improvement, Order};
use kinstead_events::Origin;
use kinstead_foundation::{IncidentId, Key, PersonId, Seq};
use kinstead_genealogy::NewFamily;
use kinstead_politics::Mode;
use kinstead_state::{
    Act, Clothes, Command, Decree, Measure, OptionRef, PoliticalAct, RenameTarget, State,
    TaxiAction,
};
use kinstead_world_grid::{Amenity, BuildingUse, Works};

pub use self::estimate::Estimate;
pub use self::politics::PoliticalRefusal;
use self::politics::Step;
pub use self::refusal::{Quote, Refusal};
use crate::queue::Governor;
use crate::systems::civic::{construction, naming, office, remedies};
use crate::systems::daily_life::{orders, taxi};
use crate::systems::family::{challenges, new_families};
use crate::systems::government::measures;
use crate::systems::housing::remodelling;
use crate::systems::minds::{decisions, playing};
use crate::systems::politics::{petitions, promises};
use crate::{World, questions};

/// A command that has been checked, with everything that it names found.
enum Checked<'a> {
    Works(Works),
    Tax(u8),
    Order(PersonId, Order),
    Cancel(PersonId, usize),
    Remodel(Box<remodelling::CheckedEdit>),
    Family(&'a NewFamily),
    Rename(naming::Named, String),
    Remedy(IncidentId, RemedyOffer),
    Decree(&'a Decree),
    Measure(&'a Measure),
    Taxi(&'a TaxiAction),
    Choice(PersonId, Key, Key),
    Play(Option<PersonId>),
    Dress(PersonId, Clothes),
    Challenge(PersonId, Key),
    Politics(Step),
}

impl World {
    /// The dry run: exactly what [`execute`](Self::execute) would charge or refuse.
    pub fn quote(&self, command: &Command) -> Result<Quote, Refusal> {
        check(self, command).map(|(quote, _)| quote)
    }

    /// Whether a career or a scenario lets the player give a command in the game. A commands file and a replay are not asked.
    pub fn allows(&self, command: &Command) -> Result<(), Refusal> {
        match self.lock_on(command) {
            _ if command.is_a_lever() && self.is_out_of_power() => {
                Err(PoliticalRefusal::NeedsOffice.into())
            }
            Some(milestone) => Err(PoliticalRefusal::Locked(milestone.title.clone()).into()),
            None => Ok(()),
        }
    }

    /// Whether someone could be given an order now.
    pub fn check_order(&self, person: PersonId, order: Order) -> Result<(), Refusal> {
        orders::check(self, person, order)
    }

    /// Carries out a command, journals it and returns its log entry. A refused one changes nothing.
    pub fn execute(&mut self, command: &Command) -> Result<Seq, Refusal> {
        let (quote, checked) = check(self, command)?;
        if let Checked::Politics(Step::Grant(way)) = checked {
            return self.execute(&way);
        }
        self.state.take_checkpoint();
        let mut command = with_keys(self, command);
        if let (Command::Decide { option, .. }, Checked::Choice(.., key)) = (&mut command, &checked)
        {
            *option = OptionRef::Key(*key);
        }
        let entry = self.carry_out(checked, &quote)?;
        let is_a_lever = command.is_a_lever();
        let act = Act { minute: self.now(), command, entry, rules: self.content.fingerprint };
        self.state.edit().journal.push(act);
        if is_a_lever {
            self.settle_requests();
        }
        self.flush();
        Ok(entry)
    }

    /// Pulls a lever for a resident mayor, or with none for a scenario. It is no act of the player's, and is not journalled.
    pub(crate) fn govern(
        &mut self,
        mayor: Option<PersonId>,
        command: &Command,
        cause: Option<Seq>,
    ) -> Result<Seq, Refusal> {
        let (quote, checked) = check(self, command)?;
        self.queue.governor = Some(Governor { mayor, cause });
        let entry = self.carry_out(checked, &quote);
        self.queue.governor = None;
        entry
    }

    fn carry_out(&mut self, checked: Checked, quote: &Quote) -> Result<Seq, Refusal> {
        Ok(match checked {
            Checked::Works(works) => self.run(|town| construction::carry_out(town, works, quote)),
            Checked::Tax(rate) => self.run(|town| construction::set_tax(town, rate)),
            Checked::Order(person, order) => self.run(|town| orders::give(town, person, order)),
            Checked::Cancel(person, place) => self.run(|town| orders::cancel(town, person, place)),
            Checked::Remodel(edit) => self.run(|town| remodelling::carry_out(town, *edit)),
            Checked::Family(family) => self.run(|town| new_families::create(town, family)),
            Checked::Rename(named, name) => self.run(|town| naming::rename(town, named, name)),
            Checked::Remedy(id, offer) => {
                self.run(|town| remedies::order(town, id, offer, Origin::Player))
            }
            Checked::Decree(decree) => self.run(|town| office::decree(town, decree))?,
            Checked::Measure(measure) => {
                self.run(|town| measures::carry_out(town, measure, quote.price))?
            }
            Checked::Choice(person, decision, option) => {
                self.run(|town| decisions::force(town, person, decision, option))
            }
            Checked::Play(person) => self.run(|town| playing::take_up(town, person)),
            Checked::Dress(person, clothes) => {
                self.run(|town| playing::dress(town, person, clothes))
            }
            Checked::Challenge(person, key) => {
                self.run(|town| challenges::take_up(town, person, key))
            }
            Checked::Taxi(action) => self.run(|town| taxi::carry_out(town, action, quote.price))?,
            Checked::Politics(Step::Stand { person, is_acting }) => {
                self.run(|town| office::stand(town, person, is_acting))
            }
            Checked::Politics(Step::Promise(promise)) => {
                self.run(|town| promises::make(town, promise))
            }
            Checked::Politics(Step::Refuse(petition)) => {
                self.run(|town| petitions::refuse(town, &petition))
            }
            Checked::Politics(Step::Grant(_)) => {
                unreachable!("the command that it stands for is carried out")
            }
        })
    }
}

fn check<'a>(state: &State, command: &'a Command) -> Result<(Quote, Checked<'a>), Refusal> {
    let content = state.content();
    let works =
        |works, trade| Ok((construction::quote(state, works, trade)?, Checked::Works(works)));
    let free = |checked| Ok((Quote::default(), checked));
    let remodel = |who, work: Option<Improvement>| {
        let (quote, edit) = remodelling::quote(state, state.find_resident(who)?, work.as_ref())?;
        Ok((quote, Checked::Remodel(Box::new(edit))))
    };
    match command {
        &Command::BuildRoad { from, to, paving } => works(Works::Road { from, to, paving }, None),
        &Command::Fit { at, fixture } => works(Works::Fixture { at, fixture }, None),
        &Command::BuildCarPark { at } => {
            works(Works::Building { at, used_as: BuildingUse::Amenity(Amenity::CarPark) }, None)
        }
        &Command::BuildHome { at, form } => {
            works(Works::Building { at, used_as: BuildingUse::Home(form) }, None)
        }
        Command::BuildWorkplace { at, trade } => {
            let trade = match trade {
                Some(name) => content.businesses.blueprint_names.find(name)?,
                None => state.most_needed_trade().ok_or(Refusal::NothingNeeded)?,
            };
            let used_as = BuildingUse::Workplace(construction::presence(
                content.businesses.blueprints[trade].premises,
            ));
            works(Works::Building { at: *at, used_as }, Some(trade))
        }
        &Command::Zone { at, zone } => works(Works::Lot { at, zone }, None),
        &Command::BuildPark { at } => works(Works::Park { at }, None),
        &Command::BuildPlant { at } => works(Works::Plant { at }, None),
        &Command::Bulldoze { at } => works(Works::Clearance { at }, None),
        &Command::Tax(rate) if rate <= Command::HIGHEST_TAX => free(Checked::Tax(rate)),
        Command::Tax(_) => Err(Refusal::TaxTooHigh),
        Command::Order { who, action, with, item } => {
            let person = state.find_resident(who)?;
            let with = with.as_ref().map(|it| state.find_resident(it)).transpose()?;
            let order = Order { action: content.daily.names.find(action)?, with, item: *item };
            orders::check(state, person, order)?;
            free(Checked::Order(person, order))
        }
        Command::Cancel { who, place } => {
            let person = state.find_resident(who)?;
            if usize::from(*place) > state.daily_life().orders(person).len() {
                return Err(Refusal::NothingToCancel);
            }
            free(Checked::Cancel(person, usize::from(*place)))
        }
        Command::Remodel { who, edit } => {
            remodel(who, Some(Improvement::Edit { level: HomeLevel::Ground, edit: edit.clone() }))
        }
        Command::Improve { who, work } => remodel(who, Some(work.clone())),
        Command::Undo { who } => remodel(who, None),
        Command::CreateFamily(family) => {
            family.check()?;
            free(Checked::Family(family))
        }
        Command::Rename { what, name } => {
            let (named, name) = naming::check(state, what, name)?;
            free(Checked::Rename(named, name))
        }
        Command::Decree(Decree::Remedy { at, remedy }) => {
            let (id, offer) = remedies::offer_for(state, *at, remedy)?;
            Ok((Quote { price: offer.price, ..Quote::default() }, Checked::Remedy(id, offer)))
        }
        Command::Decree(Decree::Stand) => free(Checked::Politics(politics::stand(
            state,
            None,
            state.politics().mode == Mode::Open,
        )?)),
        Command::Politics(act) => match politics::check(state, act)? {
            Step::Grant(way) => Ok((check(state, &way)?.0, Checked::Politics(Step::Grant(way)))),
            step => free(Checked::Politics(step)),
        },
        Command::Decree(decree) => {
            office::check(state, decree)?;
            free(Checked::Decree(decree))
        }
        Command::Govern(measure) => {
            Ok((measures::quote(state, measure)?, Checked::Measure(measure)))
        }
        Command::Choose { who, decision, option } => {
            let person = state.find_resident(who)?;
            free(Checked::Choice(
                person,
                decisions::find_pending(state, person, decision)?,
                *option,
            ))
        }
        Command::Play(who) => {
            let person = who.as_ref().map(|it| state.find_anyone(it)).transpose()?;
            person.map(|it| playing::check(state, it)).transpose()?;
            free(Checked::Play(person))
        }
        Command::Decide { who, decision, option } => {
            let person = playing::find_played(state, who)?;
            let [decision, option] = questions::find_option(state, person, decision, option)?;
            free(Checked::Choice(person, decision, option))
        }
        Command::Dress { who, clothes } => {
            free(Checked::Dress(playing::find_played(state, who)?, *clothes))
        }
        Command::Challenge { who, challenge } => {
            let person = playing::find_played(state, who)?;
            free(Checked::Challenge(person, challenges::check(state, person, challenge)?))
        }
        Command::Taxi(action) => Ok((taxi::quote(state, action)?, Checked::Taxi(action))),
    }
}

/// The command with everyone in it named by key, as the journal keeps it.
fn with_keys(state: &State, command: &Command) -> Command {
    let mut command = command.clone();
    let named = match &mut command {
        Command::Order { who, with, .. } => [Some(who), with.as_mut()],
        Command::Cancel { who, .. }
        | Command::Remodel { who, .. }
        | Command::Improve { who, .. }
        | Command::Undo { who }
        | Command::Choose { who, .. }
        | Command::Decide { who, .. }
        | Command::Dress { who, .. }
        | Command::Challenge { who, .. }
        | Command::Politics(PoliticalAct::StandAs(who))
        | Command::Play(Some(who)) => [Some(who), None],
        Command::Rename {
            what: RenameTarget::GivenName(who) | RenameTarget::FamilyName(who),
            ..
        } => [Some(who), None],
        Command::Taxi(action) => [action.who_mut(), None],
        Command::CreateFamily(family) => {
            family.key = Some(new_families::key_for(state, family));
            [None, None]
        }
        _ => [None, None],
    };
    for who in named.into_iter().flatten() {
        *who = state.find_anyone(who).map_or(who.clone(), |person| state.person_ref(person));
    }
    command
}
