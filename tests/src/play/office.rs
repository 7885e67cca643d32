//! Scripted mayors, who answer incidents knowing only what a player can see.

use kinstead_sim::civic::{Figure, Incident, Setting};
use kinstead_sim::{Account, Cents, Command, Decree, IncidentId, Span, World, site_to_tile};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::Move;

/// How often a mayor reviews the incidents.
const REVIEW_INTERVAL: Span = Span(6 * 60);

const TARDINESS: Span = Span(55 * 60);

const LONGEST_TERM: Span = Span(20 * Span::YEAR.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mayor<'a> {
    /// Orders one remedy for everything.
    Only(&'a str),
    /// Weighs each incident, inspects, and minds the money and the regulator.
    Thoughtful,
    /// Abolishes the tax, and upgrades everything.
    Spendthrift,
    /// Governs thoughtfully, and retires as soon as that is allowed.
    Weary,
    /// Promises to act, and does so thoughtfully once the promise has been broken.
    Tardy,
    /// Resigns at the first incident.
    Timid,
}

impl Mayor<'_> {
    /// Takes office unless in it already, and governs until the term ends or is won again. Returns the ending.
    pub fn serve(self, world: &mut World) -> &str {
        decree(world, Decree::Stand);
        let deadline = world.now() + LONGEST_TERM;
        while world.civic().present_term().is_some() {
            assert!(world.now() <= deadline, "the term never ended");
            self.answer_incidents(world);
            if self == Self::Thoughtful {
                super::heed_the_town(world);
            }
            let is_the_last_day =
                world.civic().read_figure(world.civic_context(), Figure::DaysLeft) <= 1.0;
            let elections = world.politics().elections.len();
            world.advance(REVIEW_INTERVAL);
            let is_recall = world.politics().elections.last().is_some_and(|it| {
                world.log()[it.entry]
                    .causes
                    .iter()
                    .any(|it| super::kind_of(world, *it) == "recall_called")
            });
            let has_won = world.politics().elections.len() > elections
                && world.civic().present_term().is_some();
            if has_won && is_the_last_day && !is_recall {
                return "mayor_served";
            }
        }
        let closing = world.civic().term().and_then(|term| term.closing.as_ref());
        closing
            .map_or("never elected", |(notice, ..)| world.content().events.kind_names.name(*notice))
    }

    pub fn answer_incidents(self, world: &mut World) {
        let known = Vec::from_iter(world.civic().known_open_incidents().map(|(id, _)| id));
        match self {
            Self::Only(remedy) => {
                known.into_iter().for_each(|id| _ = remedy_for(world, id, remedy))
            }
            Self::Timid => _ = known.is_empty() || decree(world, Decree::Resign),
            Self::Spendthrift => {
                _ = world.ledger().tax == 0 || world.execute(&Command::Tax(0)).is_ok();
                Self::Only("upgrade").answer_incidents(world);
            }
            Self::Weary => {
                Self::Thoughtful.answer_incidents(world);
                decree(world, Decree::Retire);
            }
            Self::Thoughtful | Self::Tardy => {
                manage_budget(world);
                for id in known {
                    let found = world.civic().incident(id).found;
                    if self == Self::Tardy
                        && found.is_some_and(|it| world.now() - it.minute < TARDINESS)
                    {
                        remedy_for(world, id, "statement");
                        continue;
                    }
                    choices(world, id, world.civic().incident(id))
                        .into_iter()
                        .for_each(|it| _ = remedy_for(world, id, it));
                }
            }
        }
    }
}

/// Mostly what makes for more incidents, and answers to them.
pub(super) fn any_decree() -> impl Strategy<Value = Move> {
    let remedies =
        ["patch", "upgrade", "reroute", "payout", "inquiry", "statement", "nothing", "prayer"];
    let decrees = vec![
        Decree::Stand,
        Decree::Resign,
        Decree::Retire,
        Decree::Policy("hands_off".into()),
        Decree::Policy("thorough".into()),
        Decree::Inspections("strict".into()),
        Decree::Borrow("county".into()),
        Decree::Set(Setting::Rate, 1000),
        Decree::Set(Setting::Rate, 500),
        Decree::Set(Setting::Cascade, 250),
        Decree::Set(Setting::Term, 3),
    ];
    prop_oneof![
        1 => (0..4_u8, any::<Index>()).prop_map(|(act, index)| Move::Politics(act, index)),
        2 => select(decrees).prop_map(Move::Decree),
        1 => (any::<Index>(), select(remedies.to_vec())).prop_map(|(index, remedy)| Move::Remedy(index, remedy)),
    ]
}

/// Returns whether the decree was carried out.
pub fn decree(world: &mut World, decree: Decree) -> bool {
    world.execute(&Command::Decree(decree)).is_ok()
}

/// Orders a remedy for an incident, and returns whether it was carried out.
pub fn remedy_for(world: &mut World, id: IncidentId, remedy: &str) -> bool {
    decree(
        world,
        Decree::Remedy { at: site_to_tile(world.civic().incident(id).at), remedy: remedy.into() },
    )
}

fn manage_budget(world: &mut World) {
    let treasury = world.ledger().balance(Account::Treasury);
    let is_flush = treasury > Cents::dollars(100) * world.households().resident_count() as i64;
    let level = if is_flush { "regular" } else { "none" };
    if world.civic().inspection(&world.content().civic).id != level {
        decree(world, Decree::Inspections(level.into()));
    }
    if treasury < Cents::ZERO {
        _ = ["county", "bankers"]
            .into_iter()
            .any(|lender| decree(world, Decree::Borrow(lender.into())));
        _ = world.execute(&Command::Tax((world.ledger().tax + 1).min(14)));
    }
}

/// Of the repairs among these, only the first that is possible is made.
fn choices(world: &World, id: IncidentId, incident: &Incident) -> Vec<&'static str> {
    let civic = world.civic();
    let hour = world.civic_context();
    let district = &civic.districts()[incident.district];
    let can_spare = |remedy: &str, times: i64| {
        let remedy = hour.content.remedy_names.find(remedy);
        let remedy = remedy.map(|it| hour.content.fitting_remedy(incident.threat, it));
        remedy.is_ok_and(|it| civic.remedy_offer(hour, id, it).price * times <= hour.treasury)
    };
    let is_worth_it =
        (district.infrastructure < 60.0 || incident.relapses > 0) && incident.reached < 300;
    let wanted = [
        (
            "inquiry",
            civic.read_figure(hour, Figure::Pressure) >= 40.0
                && civic.read_figure(hour, Figure::Stability) >= 40.0,
        ),
        ("payout", district.trust < 35.0 && can_spare("payout", 15)),
        ("upgrade", is_worth_it && can_spare("upgrade", 3)),
        ("patch", can_spare("patch", 1)),
        ("reroute", true),
        ("patch", true),
    ];
    wanted.into_iter().filter(|(_, is_wanted)| *is_wanted).map(|(remedy, _)| remedy).collect()
}
