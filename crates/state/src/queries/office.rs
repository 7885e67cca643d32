//! Who is mayor, who is running, and what the player may do.

use kinstead_civic::Figure;
use kinstead_content::{HOME_FORMS, Milestone};
use kinstead_foundation::{Key, Minute, PersonId, Span};
use kinstead_government::{Lever, Levy};
use kinstead_politics::{Mode, Nominee, Politician};
use kinstead_world_grid::{Paving, Road};

use crate::{Command, Decree, Measure, PoliticalAct, State};

impl State {
    /// With none, the council is in charge.
    pub fn mayor(&self) -> Option<Politician> {
        match self.civic.present_term() {
            Some(_) => Some(Politician::Player),
            None => self.politics.mayor.as_ref().map(|it| Politician::Resident(it.person)),
        }
    }

    /// The resident who is a politician, if one is.
    pub fn person_of(&self, politician: Politician) -> Option<PersonId> {
        match politician {
            Politician::Player => self.politics.players_person,
            Politician::Resident(person) => Some(person),
        }
    }

    pub fn politician(&self, person: PersonId) -> Politician {
        let is_the_player = self.politics.players_person == Some(person);
        if is_the_player { Politician::Player } else { Politician::Resident(person) }
    }

    /// When the polls next close. A town that has yet to be lived in has its first election when any term ends, or after the usual time.
    pub fn election_day(&self) -> Minute {
        self.politics.election_day.unwrap_or_else(|| {
            let rules = &self.content.politics.rules.elections;
            let mut time = rules.every_days.span();
            if self.civic.present_term().is_some() {
                let left = self.civic.read_figure(self.civic_context(), Figure::DaysLeft);
                let left = Span::DAY * left.ceil() as i64;
                let has_own_length =
                    self.is_in_a_scenario() || !self.civic.has_usual_term(&self.content.civic);
                time = if has_own_length { time.max(Span(left.0 + Span::DAY.0)) } else { left };
            }
            self.close_of_polls(self.now() + time)
        })
    }

    /// The hour of the count, on the day of a minute.
    pub fn close_of_polls(&self, day: Minute) -> Minute {
        let hour = self.content.politics.rules.elections.hour.0;
        day - day.within(Span::DAY) + Span::HOUR * hour as i64
    }

    /// Whether someone will be on the next ballot, as things stand. The player is if their term lasts until then.
    pub fn is_running(&self, politician: Politician) -> bool {
        match politician {
            Politician::Player if self.civic.present_term().is_some() => {
                let left = self.civic.read_figure(self.civic_context(), Figure::DaysLeft);
                self.now() + Span::DAY * left.ceil() as i64 >= self.election_day()
            }
            Politician::Player => self.politics.player_runs,
            Politician::Resident(person) => {
                self.runners().any(|it| it == person) && self.politician(person) == politician
            }
        }
    }

    /// The ballot as it stands: the player first, and then the residents in the order in which they declared.
    pub fn nominees(&self) -> Vec<Nominee> {
        let all = [Politician::Player].into_iter().chain(self.runners().map(Politician::Resident));
        let nominees = all.filter(|it| self.is_running(*it)).map(|politician| Nominee {
            politician,
            person: self.person_of(politician),
            is_incumbent: self.mayor() == Some(politician),
            platform: self.politics.pledges_of(politician).map(|it| it.request.demand).collect(),
        });
        nominees.collect()
    }

    /// A mayor can always run again, however full the ballot is.
    pub fn may_stand(&self, person: PersonId) -> bool {
        let politician = self.politician(person);
        let has_room = || self.nominees().len() < self.content.politics.rules.elections.nominees.0;
        self.politics.campaign.is_some()
            && self.is_a_voter(person)
            && !self.is_running(politician)
            && (self.mayor() == Some(politician) || has_room())
    }

    pub fn is_a_voter(&self, person: PersonId) -> bool {
        self.households.is_resident(person)
            && self.people.is_of_age(person, self.now())
            && !self.is_in_state(person, |it| it.in_custody)
    }

    /// Up to so many voters, in an order that `chance` decides.
    pub fn some_voters(&self, most: usize, chance: Key) -> Vec<PersonId> {
        let drawn = self.households.residents().map(|it| (self.people[it].key.and(chance), it));
        let mut drawn = Vec::from_iter(drawn);
        // Three times as many residents are sure to have enough voters among them.
        let enough = most.saturating_mul(3);
        if enough < drawn.len() {
            drawn.select_nth_unstable(enough);
            drawn.truncate(enough);
        }
        drawn.sort_unstable();
        drawn.into_iter().map(|(_, it)| it).filter(|it| self.is_a_voter(*it)).take(most).collect()
    }

    /// Whether the player is out of office where the levers need it.
    pub fn is_out_of_power(&self) -> bool {
        self.politics.mode != Mode::Open && self.civic.present_term().is_none()
    }

    /// Whether the length of a term and the odds of incidents are not the player's to set.
    pub fn has_fixed_terms(&self) -> bool {
        self.politics.mode == Mode::Career || self.is_in_a_scenario()
    }

    /// The milestone that a career has yet to reach for a command to be open.
    pub fn lock_on(&self, command: &Command) -> Option<&Milestone> {
        let opener = |tool: &str| self.content.politics.opener_of(tool);
        let milestone = match command {
            _ if self.politics.mode != Mode::Career => None,
            Command::BuildRoad { paving: Paving::OneWay, .. } => opener("one_way"),
            Command::BuildRoad { paving: Paving::TwoWay(Road::Avenue), .. } => opener("avenue"),
            Command::BuildRoad { paving: Paving::TwoWay(Road::Ring), .. } => opener("ring_road"),
            Command::Fit { fixture, .. } => {
                opener(["signals", "roundabout", "bus_stop"][*fixture as usize])
            }
            Command::BuildCarPark { .. } => opener("car_park"),
            Command::BuildPark { .. } => opener("park"),
            Command::BuildHome { form, .. } => opener(HOME_FORMS[*form as usize]),
            Command::BuildWorkplace { trade, .. } => {
                trade.as_deref().and_then(opener).or_else(|| opener("workplace"))
            }
            Command::Govern(Measure::Set(Lever::Funding(_), _)) => opener("funding"),
            Command::Govern(Measure::Set(Lever::Levy(Levy::Property), _)) => opener("property_tax"),
            Command::Govern(Measure::Set(Lever::Levy(Levy::Business), _)) => opener("business_tax"),
            Command::Govern(Measure::IssueBonds(_)) => opener("bonds"),
            Command::Govern(Measure::Enact { ordinance, .. }) => opener(ordinance),
            _ => None,
        };
        milestone.filter(|it| !self.politics.has_reached(it.key))
    }

    /// The residents who have declared, and are still free to serve.
    fn runners(&self) -> impl Iterator<Item = PersonId> {
        let runners = self.politics.campaign.iter().flat_map(|it| &it.runners);
        runners.map(|(person, _)| *person).filter(|it| self.is_a_voter(*it))
    }
}

impl Command {
    /// Whether it is a mayor's to give.
    pub fn is_a_lever(&self) -> bool {
        match self {
            Self::BuildRoad { .. }
            | Self::Fit { .. }
            | Self::BuildCarPark { .. }
            | Self::BuildHome { .. }
            | Self::BuildWorkplace { .. }
            | Self::Zone { .. }
            | Self::BuildPark { .. }
            | Self::BuildPlant { .. }
            | Self::Bulldoze { .. }
            | Self::Tax(_)
            | Self::Govern(_)
            | Self::Politics(PoliticalAct::Grant(_) | PoliticalAct::Refuse(_)) => true,
            Self::Decree(decree) => !matches!(decree, Decree::Stand | Decree::Set(..)),
            _ => false,
        }
    }
}
