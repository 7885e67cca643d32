//! A petition or a promise: what is asked, why, and what it would take.

use kinstead_sim::politics::{Petition, Promise, Request};
use kinstead_sim::{Ask, BuildingId, Command, Entry, Measure, Minute, PersonId, Place, Seq, World};

use crate::particulars::Record;
use crate::{Forecast, Prose, capitalised, lever_label, with_article};

#[derive(Clone, Debug)]
pub struct ToldRequest {
    /// The id of its demand, for the commands that answer it.
    pub id: String,
    /// Such as "A park for Mill End".
    pub title: String,
    pub entry: Seq,
    /// Those who signed, the spokesperson first, or the resident who promised it.
    pub people: Vec<PersonId>,
    /// The first of them's own reason.
    pub reason: Option<Prose>,
    /// What meeting it would do and cost, in a sentence or two.
    pub terms: String,
    /// The home that it would be built near.
    pub near: Option<BuildingId>,
    pub due: Option<Minute>,
}

impl ToldRequest {
    pub fn of_petition(world: &World, petition: &Petition) -> Option<Self> {
        Self::of(world, &petition.request, petition.entry, Some(petition.due))
    }

    pub fn of_promise(world: &World, promise: &Promise) -> Option<Self> {
        Self::of(world, &promise.request, promise.petition.unwrap_or(promise.entry), promise.due)
    }

    fn of(world: &World, request: &Request, entry: Seq, due: Option<Minute>) -> Option<Self> {
        let demand = world.content().politics.demand(request.demand)?;
        let place =
            request.district.map(|it| format!(" in {}", world.place_name(Place::District(it))));
        let people = world.log()[entry].people.to_vec();
        let reason = people.first().and_then(|speaker| {
            let text = &world.content().minds.consideration(request.grievance)?.text_now;
            let alone = Entry::new(world.now(), world.log()[entry].kind, &[*speaker]);
            let clause = Record::before(world, &alone, entry).fill([text], &[*speaker])?;
            Some(
                Prose::default()
                    .given_name(world, *speaker)
                    .text(" says that ")
                    .then(clause)
                    .text("."),
            )
        });
        Some(Self {
            id: demand.id.clone(),
            title: capitalised(&demand.label) + &place.unwrap_or_default(),
            terms: match (world.act_that_met(request), world.way_to_meet(request)) {
                (Some(_), _) => "It has been done.".into(),
                (_, Some(way)) => terms(world, request, &way),
                (None, None) => "There is no free ground for it near those who want it.".into(),
            },
            near: request.near.filter(|_| matches!(demand.ask, Ask::Build(_))),
            entry,
            people,
            reason,
            due,
        })
    }
}

fn terms(world: &World, request: &Request, way: &Command) -> String {
    match way {
        Command::Tax(rate) => format!(
            "The tax would go to {rate}%. {}",
            Forecast::of_income_tax(world, *rate).money()
        ),
        Command::Govern(Measure::Set(lever, value)) => format!(
            "The funding of {} would go to {}. {}",
            lever_label(world, *lever),
            lever.show(*value),
            Forecast::of_lever(world, *lever, *value).money()
        ),
        Command::Govern(Measure::Enact { ordinance, .. }) => {
            match world.content().ordinance_named(ordinance) {
                Ok(it) => format!(
                    "{} {}",
                    it.text,
                    Forecast::of_ordinance(world, it, request.district).money()
                ),
                Err(problem) => problem,
            }
        }
        _ => {
            let near =
                request.near.map(|it| format!(" near {}", world.address(it))).unwrap_or_default();
            let trades = &world.content().businesses;
            let (what, price) = match world.quote(way) {
                Ok(quote) => (
                    quote.trade.map(|it| with_article(&trades.blueprints[it].label)),
                    format!("for {}", quote.price),
                ),
                Err(refusal) => (None, format!("but {refusal}")),
            };
            let what = capitalised(&what.unwrap_or("it".into()));
            format!(
                "{what} could be built{near}, {price}. A site of your own choosing will do as well."
            )
        }
    }
}
