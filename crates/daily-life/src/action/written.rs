//! Compiling actions from `data/actions/`. `docs/modding.md` explains each field.

use kinstead_foundation::data::{
    DataError, DataFile, Dollars, Listed, Number, Share, Word, any_case, choose, some_any_case,
};
use kinstead_foundation::{ActionId, Span};
use serde::Deserialize;

use super::{Afterglow, Company, Frequency, Handover, Meeting, Setting, Situation};
use crate::needs::Eases;
use crate::repertoire::Scope;
use crate::rules::Rules;
use crate::{Action, Counter, Pose, Sky, Spending, Vocabulary, Wants};

const SETTINGS: [(&str, u8); 5] = [
    ("home", Setting::Home as u8),
    ("work", Setting::Work as u8),
    ("out", Setting::Out as u8),
    ("venue", Setting::Venue as u8),
    ("friends", Setting::Friends as u8),
];
const SKIES: [(&str, u8); 4] = [
    ("fair", Sky::Fair as u8),
    ("rain", Sky::Rain as u8),
    ("snow", Sky::Snow as u8),
    ("fog", Sky::Fog as u8),
];
const SITUATIONS: [(&str, u8); 6] = [
    ("food", Situation::Food as u8),
    ("larder_low", Situation::LarderLow as u8),
    ("larder_bare", Situation::LarderBare as u8),
    ("untidy", Situation::Untidy as u8),
    ("bedtime", Situation::Bedtime as u8),
    ("unburdened", Situation::Unburdened as u8),
];

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Written {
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
    #[serde(default, deserialize_with = "any_case")]
    comes_to_mind: Frequency,
    #[serde(default)]
    eases: Eases,
    appeal: Option<Number<0, 1000>>,
    #[serde(default)]
    suits: Suits,
    #[serde(default, deserialize_with = "any_case")]
    pose: Pose,
    #[serde(default)]
    asleep: bool,
    #[serde(default)]
    eats: bool,
    mess: Option<Number<-100, 100>>,
    #[serde(default)]
    clears_out: bool,
    buys: Option<WrittenSpending>,
    practises: Option<Word>,
    leaves: Option<Afterglow>,
    meeting: Option<WrittenMeeting>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Suits {
    sociability: Option<Number<-1, 1>>,
    ambition: Option<Number<-1, 1>>,
    temper: Option<Number<-1, 1>>,
    daring: Option<Number<-1, 1>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenSpending {
    good: Word,
    least: Dollars,
    share: Option<Share>,
    stocks: Option<Number<1, 30>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenMeeting {
    #[serde(deserialize_with = "any_case")]
    with: Company,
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
        Listed { file, item }: &Listed<Written>,
        scope: &mut Scope,
    ) -> Result<Self, DataError> {
        let (file, words, furnishings) = (*file, scope.words, scope.furnishings);
        let furniture = |tag| furnishings.tagged(file, tag, "uses", true);
        let belongings = |tag| furnishings.tagged(file, tag, "carrying", false);
        let trade = |name| words.trades.resolve(file, name, "visits");
        let skill = |name| words.skills.resolve(file, name, "practises");
        let at_fault = |problem| file.error(&item.id, "buys", problem);

        let buys = item.buys.as_ref().map(|it| it.compile(file, words)).transpose()?;
        let visits = item.visits.as_ref().map(trade).transpose()?;
        let counter = buys.map(|it| Counter::Good(it.good)).or(visits.map(Counter::Trade));
        let action = Self {
            label: scope.names.label(id, item.label.as_ref()),
            doing: item.doing.trim().to_owned(),
            takes: Span(item.minutes.0 as i64),
            eases: Wants::from(&item.eases),
            rates: item.rates(scope.rules),
            settings: item.settings(file)?,
            uses: item.uses.iter().map(furniture).collect::<Result<Vec<_>, _>>()?.concat(),
            carrying: item.carrying.as_ref().map(belongings).transpose()?.unwrap_or_default(),
            skies: bits(file, &item.weather, "weather", "kind of weather", &SKIES)?,
            pose: item.pose,
            is_sleep: item.asleep,
            practises: item.practises.as_ref().map(skill).transpose()?,
            counter: counter.map(|it| scope.counter(it)).transpose().map_err(at_fault)?,
            hours: item.hours(file)?,
            tests: scope.tests(file, &item.when)?,
            situations: bits(file, &item.only_if, "if", "situation", &SITUATIONS)?
                | u8::from(item.eats) << Situation::Food as u8,
            often: item.comes_to_mind,
            appeal: item.appeal.map_or(0.0, |appeal| appeal.0),
            suits: item.suits.compile(),
            eats: item.eats,
            mess: item.mess.map_or(0, |mess| mess.0 as i16),
            clears_out: item.clears_out,
            leaves: item.leaves.clone(),
            meeting: item.meeting.as_ref().map(WrittenMeeting::compile),
            buys,
        };
        match action.flaw(buys.is_some() && visits.is_some()) {
            Some((field, problem)) => Err(file.error(&item.id, field, problem)),
            None => Ok(action),
        }
    }

    /// The field at fault and what is wrong with it, if the action could not work.
    fn flaw(&self, has_two_counters: bool) -> Option<(&'static str, &'static str)> {
        let is_aimed_at_ward = self.meeting.is_some_and(|it| it.with == Company::Ward);
        Some(if has_two_counters {
            ("visits", "give either `buys` or `visits`")
        } else if self.is_outing() && self.settings.count_ones() > 1 {
            ("at", "`venue` and `friends` each stand alone")
        } else if self.is_at(Setting::Venue) && (self.counter.is_none() || self.is_meeting()) {
            ("at", "an action at a venue needs `buys` or `visits`, and can have no `meeting`")
        } else if self.is_at(Setting::Friends) && !self.is_meeting() {
            ("at", "an action at `friends` needs a `meeting`")
        } else if self.settings != 0
            && !is_aimed_at_ward
            && self.serves().is_none()
            && self.appeal == 0.0
        {
            ("eases", "nobody would choose it: it eases no need and has no `appeal`")
        } else {
            return None;
        })
    }
}

impl Written {
    fn hours(&self, file: DataFile) -> Result<[u8; 2], DataError> {
        let hours = Some(self.hours.unwrap_or([0, 24])).filter(|it| it[0].max(it[1]) <= 24);
        hours.ok_or_else(|| file.error(&self.id, "hours", "each must be from 0 to 24"))
    }

    fn settings(&self, file: DataFile) -> Result<u8, DataError> {
        let implied: &[Setting] = match &self.at {
            Some(at) => return bits(file, at, "at", "setting", &SETTINGS),
            None if self.buys.is_some() || self.visits.is_some() => &[Setting::Venue],
            None if self.meeting.is_some() => &[Setting::Home, Setting::Work, Setting::Out],
            None => &[Setting::Home],
        };
        Ok(implied.iter().fold(0, |bits, it| bits | 1 << *it as u8))
    }

    /// Wants go on rising while it eases them, though more slowly in sleep.
    fn rates(&self, rules: &Rules) -> Wants {
        let eases = Wants::from(&self.eases);
        let pace = if self.asleep { rules.pace_asleep.0 } else { 1.0 };
        Wants::from_fn(|need| {
            rules.needs.of(need).per_hour.0 / 60.0 * pace - eases.of(need) / self.minutes.0
        })
    }
}

impl Suits {
    fn compile(&self) -> [f32; 4] {
        [self.sociability, self.ambition, self.temper, self.daring]
            .map(|it| it.map_or(0.0, |it| it.0))
    }
}

impl WrittenSpending {
    fn compile(&self, file: DataFile, words: Vocabulary) -> Result<Spending, DataError> {
        Ok(Spending {
            good: words.goods.resolve(file, &self.good, "buys")?,
            least: self.least.0,
            share: self.share.map_or(1.0, |share| share.0),
            stocks: self.stocks.map_or(0, |days| days.0 as u16),
        })
    }
}

impl WrittenMeeting {
    fn compile(&self) -> Meeting {
        Meeting {
            with: self.with,
            asks: self.asks.map(|asks| asks.0),
            warms: self.warms.map_or(0.0, |warms| warms.0),
            sparks: self.sparks.map_or(0.0, |sparks| sparks.0),
            theirs: Wants::from(&self.eases),
            hands: self.hands,
        }
    }
}

/// A bit for each of the `options` that a field lists.
fn bits(
    file: DataFile,
    listed: &[Word],
    field: &str,
    what: &str,
    options: &[(&str, u8)],
) -> Result<u8, DataError> {
    listed.iter().try_fold(0, |bits, word| {
        let bit = choose(what, &word.value, options.iter().copied());
        Ok(bits | 1 << bit.map_err(|problem| file.error(word, field, problem))?)
    })
}
