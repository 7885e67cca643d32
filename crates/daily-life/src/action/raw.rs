//! Compiling actions from `data/actions/`. `docs/modding.md` explains each field.

use kinstead_foundation::data::{
    Count, DataError, DataFile, Dollars, Listed, Number, Share, Word, any_case, choose,
    some_any_case,
};
use kinstead_foundation::{ActionId, Span};
use serde::Deserialize;
use strum::{VariantArray, VariantNames};

use super::{Frequency, GatheringRules, Handover, Meeting, MeetingTarget, Setting, Situation};
use crate::content::ActionScope;
use crate::feelings::Warming;
use crate::gathering::Circle;
use crate::needs::Eases;
use crate::rules::DailyRules;
use crate::{Action, DailyVocabulary, ErrandTarget, Pose, Sky, Spending, Wants};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RawAction {
    pub(crate) id: Word,
    label: Option<String>,
    doing: String,
    minutes: Number<3, 720>,
    at: Option<Vec<Word>>,
    visits: Option<Word>,
    #[serde(default)]
    uses: Vec<Word>,
    carrying: Option<Word>,
    hours: Option<[u8; 2]>,
    #[serde(default)]
    when: Vec<Word>,
    #[serde(default, rename = "if")]
    only_if: Vec<Word>,
    #[serde(default)]
    weather: Vec<Word>,
    #[serde(default)]
    in_the_park: bool,
    #[serde(default, deserialize_with = "any_case")]
    comes_to_mind: Frequency,
    #[serde(default)]
    eases: Eases,
    appeal: Option<Number<0, 1000>>,
    #[serde(default)]
    suits: RawTraitAffinity,
    #[serde(default, deserialize_with = "any_case")]
    pose: Pose,
    #[serde(default)]
    asleep: bool,
    #[serde(default)]
    eats: bool,
    mess: Option<Number<-100, 100>>,
    #[serde(default)]
    clears_out: bool,
    buys: Option<RawSpending>,
    practises: Option<Word>,
    leaves: Option<AfterEffect>,
    meeting: Option<RawMeeting>,
    gathering: Option<RawGathering>,
    serves: Option<Word>,
    warms: Option<Number<-1, 1>>,
}

/// What an action does to the mood for some hours after.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct AfterEffect {
    label: String,
    by: Number<-100, 100>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawGathering {
    #[serde(default)]
    of_a_couple: bool,
    #[serde(default)]
    guests: Vec<Word>,
    #[serde(default)]
    held_upon: Vec<Word>,
    #[serde(default)]
    at_ages: Vec<u8>,
    begins: Vec<Count<0, 23>>,
    days_of_notice: Option<Count<0, 30>>,
    #[serde(default)]
    prefers_weekends: bool,
    doing: Option<String>,
    asks: Option<Number<-100, 100>>,
    sparks: Option<Share>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawTraitAffinity {
    sociability: Option<Number<-1, 1>>,
    ambition: Option<Number<-1, 1>>,
    temper: Option<Number<-1, 1>>,
    daring: Option<Number<-1, 1>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawSpending {
    good: Word,
    least: Dollars,
    share: Option<Share>,
    stocks: Option<Number<1, 30>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct RawMeeting {
    #[serde(deserialize_with = "any_case")]
    with: MeetingTarget,
    doing: Option<String>,
    asks: Option<Number<-100, 100>>,
    warms: Option<Number<-1, 1>>,
    sparks: Option<Share>,
    #[serde(default)]
    eases: Eases,
    #[serde(default, deserialize_with = "some_any_case")]
    hands: Option<Handover>,
}

impl Action {
    pub(crate) fn compile(
        id: ActionId,
        Listed { file, item }: &Listed<RawAction>,
        scope: &mut ActionScope,
    ) -> Result<Self, DataError> {
        let file = *file;
        let vocabulary = scope.vocabulary;
        let furnishings = scope.furnishings;
        let furniture = |tag| furnishings.tagged(file, tag, "uses", true);
        let belongings = |tag| furnishings.tagged(file, tag, "carrying", false);
        let trade = |name| vocabulary.trades.resolve(file, name, "visits");
        let skill = |name| vocabulary.skills.resolve(file, name, "practises");
        let at_fault = |problem| file.error(&item.id, "buys", problem);

        let buys = item.buys.as_ref().map(|it| it.compile(file, vocabulary)).transpose()?;
        let visits = item.visits.as_ref().map(trade).transpose()?;
        let counter =
            buys.map(|it| ErrandTarget::Good(it.good)).or(visits.map(ErrandTarget::Trade));
        let meal = |name| scope.names.resolve(file, name, "serves");
        let serves = item.serves.as_ref().map(meal).transpose()?;
        let eases_for_other =
            item.meeting.as_ref().map(|it| Wants::from(&it.eases)).unwrap_or_default();
        let action = Self {
            label: scope.names.label(id, item.label.as_ref()),
            doing: item.doing.trim().to_owned(),
            duration: Span(item.minutes.0 as i64),
            eases: Wants::from(&item.eases),
            other_doing: item.other_doing(),
            eases_for_other,
            rates: [Wants::from(&item.eases), eases_for_other]
                .map(|it| item.rates(scope.rules, it)),
            settings: item.settings(file)?,
            uses: item.uses.iter().map(furniture).collect::<Result<Vec<_>, _>>()?.concat(),
            carrying: item.carrying.as_ref().map(belongings).transpose()?.unwrap_or_default(),
            skies: bits::<Sky>(file, &item.weather, "weather", "kind of weather")?,
            pose: item.pose,
            is_sleep: item.asleep,
            is_in_the_park: item.in_the_park,
            practises: item.practises.as_ref().map(skill).transpose()?,
            counter: counter.map(|it| scope.counter(it)).transpose().map_err(at_fault)?,
            hours: item.hours(file)?,
            tests: scope.tests(file, &item.when)?,
            situations: bits::<Situation>(file, &item.only_if, "if", "situation")?
                | u8::from(item.eats) << Situation::Food as u8,
            often: item.comes_to_mind,
            appeal: item.appeal.map_or(0.0, |appeal| appeal.0),
            suits: item.suits.compile(),
            eats: item.eats,
            mess: item.mess.map_or(0, |mess| mess.0 as i16),
            clears_out: item.clears_out,
            has_lasting_effects: counter.is_some()
                || item.practises.is_some()
                || item.carrying.is_some()
                || item.clears_out
                || item.leaves.is_some(),
            after_effect: item.leaves.as_ref().map_or(0.0, |it| it.by.0),
            leaves: item.leaves.as_ref().map(|it| it.label.clone()),
            warming: item.warming(),
            gathering: item.gathering.as_ref().map(|it| it.compile(file)).transpose()?,
            serves,
            meeting: item.meeting.as_ref().map(RawMeeting::compile),
            buys,
        };
        match action.flaw(buys.is_some() && visits.is_some()) {
            Some((field, problem)) => Err(file.error(&item.id, field, problem)),
            None => Ok(action),
        }
    }

    /// The field at fault and what is wrong with it, if the action could not work.
    fn flaw(&self, has_two_counters: bool) -> Option<(&'static str, &'static str)> {
        let is_aimed_at_ward = self.meeting.is_some_and(|it| it.with == MeetingTarget::Ward);
        Some(if has_two_counters {
            ("visits", "give either `buys` or `visits`")
        } else if self.is_outing() && self.settings.count_ones() > 1 {
            ("at", "`venue` and `friends` each stand alone")
        } else if self.is_at(Setting::Venue) && (self.counter.is_none() || self.is_meeting()) {
            ("at", "an action at a venue needs `buys` or `visits`, and can have no `meeting`")
        } else if self.is_at(Setting::Friends) && !self.is_meeting() {
            ("at", "an action at `friends` needs a `meeting`")
        } else if self.gathering.as_ref().is_some_and(|it| it.hours.is_empty()) {
            ("gathering", "it needs an hour in `begins`")
        } else if self.gathering.as_ref().is_some_and(|it| !it.has_guests() && !it.is_of_a_couple) {
            ("gathering", "it needs `guests`, or to be `of_a_couple`")
        } else if self.is_gathering() && (self.is_meeting() || self.serves.is_some()) {
            ("gathering", "a gathering can have no `meeting` and no `serves`")
        } else if self.serves.is_some()
            && (self.is_meeting() || self.settings != 1 << Setting::Home as u8)
        {
            ("serves", "a meal is cooked at `home`, with no `meeting`")
        } else if self.settings != 0
            && !is_aimed_at_ward
            && !self.is_gathering()
            && self.serves.is_none()
            && self.need_served().is_none()
            && self.appeal == 0.0
        {
            ("eases", "nobody would choose it: it eases no need and has no `appeal`")
        } else {
            return None;
        })
    }
}

impl RawAction {
    fn hours(&self, file: DataFile) -> Result<[u8; 2], DataError> {
        let [opens, shuts] = self.hours.unwrap_or([0, 24]);
        if opens.max(shuts) > 24 {
            return Err(file.error(&self.id, "hours", "each must be from 0 to 24"));
        }
        Ok([opens, shuts])
    }

    fn settings(&self, file: DataFile) -> Result<u8, DataError> {
        let implied: &[Setting] = match &self.at {
            Some(at) => return bits::<Setting>(file, at, "at", "setting"),
            None if self.buys.is_some() || self.visits.is_some() => &[Setting::Venue],
            None if self.meeting.is_some() => &[Setting::Home, Setting::Work, Setting::Out],
            None => &[Setting::Home],
        };
        Ok(implied.iter().fold(0, |bits, it| bits | 1 << *it as u8))
    }

    /// The other side of "chatting with" is the same words. Anything else must be given.
    fn other_doing(&self) -> String {
        let given = self.meeting.as_ref().and_then(|it| it.doing.as_deref());
        let given = given.or(self.gathering.as_ref().and_then(|it| it.doing.as_deref()));
        let own = Some(self.doing.trim()).filter(|it| it.ends_with(" with"));
        given.or(own).unwrap_or("spending time with").trim().to_owned()
    }

    fn warming(&self) -> Option<Warming> {
        let (warms, sparks) = match (&self.meeting, &self.gathering) {
            (Some(meeting), _) => (meeting.warms.or(self.warms), meeting.sparks),
            (None, gathering) => (Some(self.warms?), gathering.as_ref().and_then(|it| it.sparks)),
        };
        Some(Warming { warms: warms.map_or(0.0, |it| it.0), sparks: sparks.map_or(0.0, |it| it.0) })
    }

    /// Wants go on rising while it eases them, though more slowly in sleep.
    fn rates(&self, rules: &DailyRules, eases: Wants) -> Wants {
        let pace = if self.asleep { rules.pace_asleep.0 } else { 1.0 };
        Wants::from_fn(|need| {
            rules.needs.of(need).per_hour.0 / 60.0 * pace - eases.of(need) / self.minutes.0
        })
    }
}

impl RawTraitAffinity {
    fn compile(&self) -> [f32; 4] {
        [self.sociability, self.ambition, self.temper, self.daring]
            .map(|it| it.map_or(0.0, |it| it.0))
    }
}

impl RawSpending {
    fn compile(&self, file: DataFile, vocabulary: DailyVocabulary) -> Result<Spending, DataError> {
        Ok(Spending {
            good: vocabulary.goods.resolve(file, &self.good, "buys")?,
            least: self.least.0,
            share: self.share.map_or(1.0, |share| share.0),
            stocks: self.stocks.map_or(0, |days| days.0 as u16),
        })
    }
}

impl RawMeeting {
    fn compile(&self) -> Meeting {
        Meeting { with: self.with, asks: self.asks.map(|asks| asks.0), hands: self.hands }
    }
}

impl RawGathering {
    fn compile(&self, file: DataFile) -> Result<GatheringRules, DataError> {
        let circle = |word: &Word| {
            let circles = Circle::VARIANTS.iter().map(|it| (<&str>::from(it), *it));
            choose("kind of guest", &word.value, circles)
                .map_err(|it| file.error(word, "guests", it))
        };
        Ok(GatheringRules {
            is_of_a_couple: self.of_a_couple,
            held_upon: self.held_upon.iter().map(|it| it.value.clone()).collect(),
            ages: self.at_ages.clone(),
            guests: self.guests.iter().map(circle).collect::<Result<_, _>>()?,
            hours: self.begins.iter().map(|hour| hour.0 as u8).collect(),
            days_of_notice: self.days_of_notice.map_or(0, |days| days.0 as i64),
            prefers_weekends: self.prefers_weekends,
            asks: self.asks.map(|asks| asks.0),
        })
    }
}

/// Sets a bit for each variant of `Options` that a field lists, in the order of their declaration.
fn bits<Options: VariantNames>(
    file: DataFile,
    listed: &[Word],
    field: &str,
    what: &str,
) -> Result<u8, DataError> {
    listed.iter().try_fold(0, |bits, word| {
        let bit = choose(what, &word.value, Options::VARIANTS.iter().copied().zip(0_u8..));
        Ok(bits | 1 << bit.map_err(|problem| file.error(word, field, problem))?)
    })
}
