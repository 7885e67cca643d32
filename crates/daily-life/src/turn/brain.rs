//! Choosing freely: what is on offer, what of that comes to mind, and what scores best.

use kinstead_foundation::{Minute, Span};

use super::{Intent, Turn};
use crate::action::{Company, Frequency, Setting, Situation};
use crate::action_set::ActionSet;
use crate::life::{CHOICES_KEPT, Ranked};
use crate::needs::most;
use crate::repertoire::Offer;
use crate::terms::fit_for;
use crate::{Motive, Need, Place, Sky};

/// With less of the night left than this, people get up.
const WORTH_SLEEPING: Span = Span(45);
/// What a call on someone is reckoned to cost in minutes, before it is known whom.
const WAY_TO_A_FRIEND: u8 = 12;
/// People will stay up this much past their bedtime to finish something.
const STAYING_UP: Span = Span(25);
/// Whatever comes to mind scores at least this, since a score of nothing marks an empty place.
const LOWEST_SCORE: f32 = 0.01;
/// A power of two above every [`Offer::bound_for`], so that a look-up needs no bounds check.
const DESTINATIONS: usize = 64;

impl Turn<'_> {
    /// Begins the best thing that can be done. On a break, that is on the spot and over in time.
    pub(super) fn choose(&mut self, break_ends: Option<Minute>) {
        let (life, now) = (self.life(), self.now);
        let minute = now.within(Span::DAY).0;
        let [night_left, until_bedtime] = life.profile.night.at(minute as i16);
        let is_bedtime = night_left > WORTH_SLEEPING && break_ends.is_none();
        let by =
            break_ends.unwrap_or_else(|| life.free_until().min(now + until_bedtime + STAYING_UP));

        let [near, far] = self.on_offer(break_ends.is_some(), is_bedtime);
        let sky = self.town.sky(now);
        let mut thought_of = (near | far)
            & self.comes_to_mind(minute, is_bedtime, sky)
            & self.repertoire.menus.within((by - now).0);
        let encounters = thought_of & self.repertoire.menus.encounters;
        let companion = if encounters.is_empty() { None } else { self.find_companion() };
        thought_of = (thought_of - encounters)
            | companion.map_or(ActionSet::NONE, |it| {
                fit_for(self.days, self.repertoire, self.town, [self.person, it], encounters)
            });

        let (ranked, mut balked) = (self.rank(thought_of, near, sky), [None; CHOICES_KEPT]);
        let mut choices = ranked.iter().map_while(|it| it.action()).zip(&mut balked);
        let has_begun = choices.any(|(action, balked)| {
            let with = companion.filter(|_| encounters.contains(action));
            *balked = self.undertake(Intent::new(action, with, Motive::Choice, by)).err();
            balked.is_none()
        });
        let life = self.life_mut();
        (life.ranked, life.balked) = (ranked, balked);
        if !has_begun {
            let place = if break_ends.is_some() { life.activity.place } else { life.home() };
            self.begin(self.passing_the_time(place, by));
        }
    }

    /// What could be done on the spot, and what by going somewhere.
    fn on_offer(&self, is_on_break: bool, is_bedtime: bool) -> [ActionSet; 2] {
        let (life, hearth, menus) = (self.life(), self.hearth(), &self.repertoire.menus);
        let (place, at_home) = (life.activity.place, hearth.site.offers & menus.at(Setting::Home));
        let here = |setting| {
            self.days.site(place).map_or(menus.at(setting), |it| it.offers & menus.at(setting))
        };
        let is_free = life.profile.may_go_out && !is_bedtime && life.hosts_until <= self.now;
        let outings = (hearth.outings | menus.at(Setting::Friends)).when(is_free);
        let [near, far] = match place {
            _ if is_on_break => [here(Setting::Work), ActionSet::NONE],
            _ if place == life.home() => [at_home, outings],
            // Small children, and those who have them at home, go straight back.
            _ if !hearth.wards.is_empty() => [ActionSet::NONE, at_home - menus.encounters],
            Place::Away => [ActionSet::NONE, at_home - menus.encounters],
            _ => [here(Setting::Out), (at_home - menus.encounters) | outings],
        };
        let possible =
            (life.profile.able & life.equipped) - hearth.unfunded - menus.with(Company::Ward);
        [near & possible, far & possible]
    }

    /// What the hour, the weather, their needs, the state of the house and whim suggest.
    fn comes_to_mind(&self, minute: i64, is_bedtime: bool, sky: Sky) -> ActionSet {
        let (wants, menus) = (self.life().wants, &self.repertoire.menus);
        let is_felt =
            |need: Need| usize::from(wants.of(need) >= menus.felt_at.of(need)) << need as usize;
        let felt = Need::ALL.into_iter().fold(0, |bits, need| bits | is_felt(need));
        let situations =
            self.hearth().situations() | usize::from(is_bedtime) << Situation::Bedtime as usize;
        let whims = ActionSet::whims(self.chance).into_iter().zip(menus.by_often);
        let whim = whims.fold(menus.by_often[Frequency::Always as usize], |all, (whim, those)| {
            all | (whim & those).when(!is_bedtime)
        });
        whim & menus.by_hour[minute as usize / 60]
            & menus.by_needs[felt]
            & menus.by_situations[situations]
            & menus.by_sky[sky as usize]
    }

    /// A score is the gain, times how well the action suits them, divided by the distance. The gain
    /// is its appeal, and what it would take off each want times that want's urgency.
    fn rank(&self, choices: ActionSet, near: ActionSet, sky: Sky) -> [Ranked; CHOICES_KEPT] {
        let (life, hearth, repertoire) = (self.life(), self.hearth(), self.repertoire);
        let urgency = repertoire.menus.urgency_of(life.wants);
        let leanings = life.profile.leanings.map(f32::from);
        let halving = repertoire.rules.minutes_that_halve[usize::from(sky != Sky::Fair)].0;
        let mut ways = [0; DESTINATIONS];
        ways[..hearth.ways.len()].copy_from_slice(&hearth.ways);
        ways[Offer::HOME] = if life.activity.place == life.home() { 0 } else { life.way_home };
        ways[Offer::FRIENDS] = WAY_TO_A_FRIEND;
        let mut best = [Ranked::default(); CHOICES_KEPT];
        choices.for_each(|id| {
            let action = &repertoire.menus.offers[id];
            let gain = action.gains(life.wants, urgency);
            let [a, b, c, d] = std::array::from_fn(|at| action.suits[at] * leanings[at]);
            let way = f32::from(
                ways[usize::from(action.bound_for) % DESTINATIONS] * u8::from(!near.contains(id)),
            );
            let score = (gain.total() + action.appeal) * (1.0 + (a + c) + (b + d)) * halving
                / (halving + way);
            let mut ranked = Ranked::new(most(score, LOWEST_SCORE), id);
            for kept in &mut best {
                (*kept, ranked) = (ranked.max(*kept), ranked.min(*kept));
            }
        });
        best
    }
}
