//! Stopping the clock on a card, when the played household must decide or something great befalls it.

use std::collections::VecDeque;

use kinstead_session::{Lookout, Speed};
use kinstead_sim::{
    Command, Gathering, GatheringStage, Location, Minute, PersonId, Question, Seq, Span, World,
};
use kinstead_stories::{Asking, Dilemma, Moment, Sentence, Standing, death_since, obituary};

use super::alerts::Alerts;
use super::{Game, Skip};
use crate::sound::Cue;

#[derive(Clone, Debug)]
pub(crate) enum Card {
    Question(Dilemma),
    Moment(Moment),
    /// A birthday, a funeral or the like has begun.
    Gathering(Gathering),
    /// A challenge has been won or lost.
    Ending(Standing),
    /// Whoever was played has died.
    Farewell {
        person: PersonId,
        death: Seq,
        obituary: Vec<Sentence>,
        heirs: Vec<PersonId>,
    },
}

/// Something to wait for in the played person's day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Waking,
    Homecoming,
}

#[derive(Default)]
pub(crate) struct Cards {
    waiting: VecDeque<Card>,
    pub(crate) asking: Asking,
    /// How time was passing when the first of those came up.
    interrupted: Option<(Speed, Option<Skip>)>,
    until: Option<Until>,
    /// The household as it last was, since its dead are no longer in it.
    household: Vec<PersonId>,
    /// The player has been told of everything before this entry, and asked everything due by this minute.
    seen: Option<(Seq, Minute)>,
}

/// All that a worker needs to know where to stop.
#[derive(Clone)]
pub(super) struct Watch {
    alerts: Alerts,
    asking: Asking,
    until: Option<Until>,
    played: Option<PersonId>,
    household: Vec<PersonId>,
    seen: Option<(Seq, Minute)>,
}

impl Cards {
    pub(crate) fn top(&self) -> Option<&Card> {
        self.waiting.front()
    }

    /// The speed that time goes on at, once no card is left.
    pub(crate) fn interrupted_speed(&self) -> Option<Speed> {
        self.interrupted.map(|(speed, _)| speed)
    }
}

impl Until {
    pub(crate) fn has_come(self, world: &World, person: PersonId) -> bool {
        let Some(activity) = world.activity(person) else { return true };
        match self {
            Self::Waking => !world.content().daily.actions[activity.action].is_sleep,
            Self::Homecoming => {
                world.households().id_of(person).map(Location::Home) == Some(activity.location)
                    && activity.arrives <= world.now()
            }
        }
    }
}

impl Watch {
    fn questions(&self, world: &World) -> Vec<Question> {
        let due = world.now() + Span::MINUTE;
        let is_new = self.seen.is_some_and(|(_, asked)| asked < due);
        let pending = world.waiting_for_the_player().filter(|it| is_new && it.due == due);
        let mut topics = Vec::from_iter(pending.map(|it| (it.person, it.decision)));
        topics.dedup();
        let questions =
            topics.into_iter().filter_map(|(person, decision)| world.question(person, decision));
        questions.filter(|it| self.asking.covers(world, it)).collect()
    }

    fn news(&self, world: &World) -> Vec<Seq> {
        let first = self.seen.filter(|_| self.asking != Asking::Nothing).map(|(first, _)| first);
        first.map(|it| Moment::entries(world, &self.household, it)).unwrap_or_default()
    }

    /// Those that have just begun, in honour of one of the household or held by one.
    fn gatherings<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Gathering> {
        let since = self.seen.filter(|_| self.asking != Asking::Nothing).map(|(_, minute)| minute);
        world.daily_life().gatherings().iter().filter(move |it| {
            it.honours.is_some()
                && it.stage == GatheringStage::Held
                && since.is_some_and(|since| since <= it.begins)
                && it.hosts().chain(it.honours).any(|it| self.household.contains(&it))
        })
    }

    fn endings<'a>(&'a self, world: &'a World) -> impl Iterator<Item = Standing> {
        let attempts = world.dynasty().attempts.iter();
        let new = attempts
            .filter(|it| it.ended.zip(self.seen).is_some_and(|(end, (first, _))| end >= first));
        new.filter_map(|it| Standing::of(world, it))
    }

    fn death(&self, world: &World) -> Option<(PersonId, Seq)> {
        Some((self.played?, death_since(world, self.played?, self.seen?.0)?))
    }

    fn is_wait_over(&self, world: &World) -> bool {
        self.until.zip(self.played).is_some_and(|(until, person)| until.has_come(world, person))
    }
}

impl Lookout for Watch {
    fn must_stop(&self, world: &World) -> bool {
        self.alerts.is_due(world)
            || self.is_wait_over(world)
            || self.death(world).is_some()
            || self.played.is_some_and(|it| !world.households().is_resident(it))
            || !self.news(world).is_empty()
            || self.gatherings(world).next().is_some()
            || self.endings(world).next().is_some()
            || !self.questions(world).is_empty()
    }

    fn stride(&self) -> Span {
        if self.until.is_some() { Span(5) } else { Span::HOUR }
    }
}

impl Game {
    pub(super) fn watch_for_stops(&self) -> Watch {
        let Cards { asking, until, ref household, seen, .. } = self.cards;
        let played = self.home.as_ref().map(|seat| seat.person);
        Watch {
            alerts: self.alerts,
            asking,
            until,
            played,
            household: household.clone(),
            seen: seen.filter(|_| played.is_some()),
        }
    }

    pub(super) fn deal_cards(&mut self) {
        let (watch, world) = (self.watch_for_stops(), self.session.world());
        let death = watch.death(world);
        let mut news = watch.news(world);
        // The farewell says all that there is to say of a death.
        news.retain(|it| death.is_none_or(|(_, death)| *it < death));
        let moment = Moment::of(world, &watch.household, &news).map(Card::Moment);
        let farewell = death.map(|(person, death)| Card::Farewell {
            person,
            death,
            obituary: obituary(world, person),
            heirs: world.heirs(person),
        });
        let questions = watch
            .questions(world)
            .into_iter()
            .filter_map(|it| Dilemma::of(world, &it))
            .map(Card::Question);
        let gatherings = watch.gatherings(world).cloned().map(Card::Gathering);
        let news =
            moment.into_iter().chain(gatherings).chain(watch.endings(world).map(Card::Ending));
        let dealt = Vec::from_iter(news.chain(farewell).chain(questions));
        let is_wait_over = watch.is_wait_over(world);
        self.take_note_of_household();
        if is_wait_over {
            self.set_speed(Speed::Normal);
        }
        if dealt.is_empty() {
            return;
        }
        self.cues.push(Cue::News);
        let is_first = self.cards.waiting.is_empty();
        self.cards.waiting.extend(dealt);
        if is_first {
            self.cards.interrupted = Some((self.session.speed(), self.skip.take()));
            self.session.skip_to(None);
            self.session.set_speed(Speed::Paused);
            self.refresh_feed_and_movers();
            self.look_at_card();
        }
    }

    /// From here on, nothing that has happened so far is news.
    pub(super) fn take_note_of_household(&mut self) {
        let world = self.session.world();
        let household =
            world.minds().played.map_or(&[][..], |it| world.households().members_with(it)).to_vec();
        self.cards.seen = Some((world.log().next_seq(), world.now() + Span::MINUTE));
        if self.cards.household != household {
            self.cards.household = household;
            self.session.drop_worker();
        }
    }

    /// Puts the top card away. After the last, time goes on as it was, or at another `speed`.
    pub(crate) fn put_card_away(&mut self, speed: Option<Speed>) {
        self.cards.waiting.pop_front();
        if let Some(speed) = speed {
            self.cards.interrupted = Some((speed, None));
        }
        if self.cards.top().is_some() {
            return self.look_at_card();
        }
        let Some((speed, skip)) = self.cards.interrupted.take() else { return };
        self.session.set_speed(speed);
        self.session.skip_to(skip.map(|it| it.to));
        self.skip = skip;
    }

    /// Returns whether a card is up, in which case the speed is for when it is gone.
    pub(super) fn set_speed_after_cards(&mut self, speed: Speed) -> bool {
        self.cards.until = None;
        self.cards.interrupted.as_mut().map(|it| *it = (speed, None)).is_some()
    }

    pub(crate) fn set_asking(&mut self, asking: Asking) {
        if std::mem::replace(&mut self.cards.asking, asking) != asking {
            self.session.drop_worker();
        }
    }

    pub(crate) fn wait_until(&mut self, until: Until) {
        self.request_speed(Speed::Days);
        self.cards.until = Some(until);
    }

    /// Leaving the Home seat leaves its questions to the household.
    pub(super) fn drop_cards(&mut self) {
        while self.cards.top().is_some() {
            self.put_card_away(Some(Speed::Paused));
        }
        if self.session.speed() == Speed::Onward || self.cards.until.is_some() {
            self.set_speed(Speed::Normal);
        }
    }

    /// Tells the town whose household is played, unless it knows.
    pub(super) fn declare_played(&mut self, person: Option<PersonId>) {
        let world = self.session.world();
        if world.minds().played != person {
            let command = Command::Play(person.map(|it| world.person_ref(it)));
            _ = self.session.execute(&command);
        }
    }

    fn look_at_card(&mut self) {
        let person = match self.cards.top() {
            Some(Card::Question(dilemma)) => Some(dilemma.person),
            Some(Card::Moment(moment)) => moment.faces.first().copied(),
            Some(Card::Gathering(gathering)) => gathering.hosts().next(),
            _ => None,
        };
        if let Some(person) = person.filter(|it| self.world().households().is_resident(*it)) {
            self.go_to(person);
        }
    }
}
