//! Things to do, from `data/actions/`. `docs/modding.md` explains each field.

use kinstead_foundation::data::{
    DataError, Dollars, Listed, Number, Share, Word, any_case, choose, some_any_case,
};
use kinstead_foundation::{ActionId, BlueprintId, Cents, GoodId, ObjectId, SkillId, Span};
use serde::Deserialize;

use crate::needs::Eases;
use crate::repertoire::{Scope, Test};
use crate::{Need, Sky, Wants};

#[derive(Clone, Debug)]
pub struct Action {
    /// "cook dinner", and "cooking dinner".
    pub label: String,
    pub doing: String,
    /// How long it usually takes.
    pub takes: Span,
    /// What it takes off each want in that time.
    pub eases: Wants,
    /// The furniture of which it needs one piece, and the belongings of which it needs one.
    pub uses: Vec<ObjectId>,
    pub carrying: Vec<ObjectId>,
    pub pose: Pose,
    pub is_sleep: bool,
    pub buys: Option<Spending>,
    pub(crate) practises: Option<SkillId>,
    /// A bit for each [`Setting`].
    pub(crate) settings: u8,
    /// Which of the [`Counter`]s it goes to or buys from.
    pub(crate) counter: Option<u8>,
    pub(crate) hours: [u8; 2],
    pub(crate) tests: Vec<Test>,
    /// A bit for each [`Situation`].
    pub(crate) situations: u8,
    /// A bit for each [`Sky`] that it comes to mind under, or none for all.
    pub(crate) skies: u8,
    pub(crate) often: Frequency,
    pub(crate) appeal: f32,
    pub(crate) suits: [f32; 4],
    /// How each want changes in a minute of it.
    pub(crate) rates: Wants,
    pub(crate) eats: bool,
    pub(crate) mess: i16,
    pub(crate) clears_out: bool,
    pub(crate) leaves: Option<Afterglow>,
    pub(crate) meeting: Option<Meeting>,
}

/// What an action goes out for: a good from any of its sellers, or one kind of business.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Good(GoodId),
    Trade(BlueprintId),
}

#[derive(Clone, Copy, Debug)]
pub struct Spending {
    pub good: GoodId,
    /// The smallest bill. For food, it is for each head and day.
    pub least: Cents,
    /// Of the envelope, which is the bill when that comes to more.
    pub(crate) share: f32,
    /// Days of food for the household.
    pub(crate) stocks: u16,
}

/// How someone holds themselves while they do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    #[default]
    Stand,
    Busy,
    Lively,
    Sit,
    Lie,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Home,
    /// On a break from work or school.
    Work,
    /// Wherever else they happen to be.
    Out,
    /// At the household's haunt.
    Venue,
    /// At the home of someone they know.
    Friends,
}

/// What is true for the moment, and is checked on every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Situation {
    Food,
    LarderLow,
    LarderBare,
    Untidy,
    Bedtime,
    /// They have no small child to bring along. It is known only on setting out.
    Unburdened,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Frequency {
    Often,
    Sometimes,
    Rarely,
    Seldom,
    #[default]
    Always,
}

/// What an action does to the mood for some hours after.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Afterglow {
    pub(crate) label: String,
    pub(crate) by: Number<-100, 100>,
}

/// The part of an action that is aimed at someone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub(crate) with: Company,
    /// How much warmth it takes for them to agree; none if they have no say.
    pub(crate) asks: Option<f32>,
    /// How far each one's warmth moves: toward what the two are to each other, or if below 0
    /// toward hatred.
    pub(crate) warms: f32,
    pub(crate) sparks: f32,
    pub(crate) theirs: Wants,
    pub(crate) hands: Option<Handover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Company {
    /// Except a small child, as for the next two.
    Anyone,
    Liked,
    Disliked,
    Partner,
    /// Someone whom they could court.
    Eligible,
    Child,
    /// A small child of the household. Seeing to one is a duty, and never a choice.
    Ward,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Handover {
    Gift,
    Loan,
    Return,
}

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
    hours: Option<[Number<0, 24>; 2]>,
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

const SETTINGS: [(&str, Setting); 5] = [
    ("home", Setting::Home),
    ("work", Setting::Work),
    ("out", Setting::Out),
    ("venue", Setting::Venue),
    ("friends", Setting::Friends),
];

const SKIES: [(&str, Sky); 4] =
    [("fair", Sky::Fair), ("rain", Sky::Rain), ("snow", Sky::Snow), ("fog", Sky::Fog)];
const SITUATIONS: [(&str, Situation); 6] = [
    ("food", Situation::Food),
    ("larder_low", Situation::LarderLow),
    ("larder_bare", Situation::LarderBare),
    ("untidy", Situation::Untidy),
    ("bedtime", Situation::Bedtime),
    ("unburdened", Situation::Unburdened),
];

impl Action {
    /// The need that it is done for, if it is done for one.
    pub fn serves(&self) -> Option<Need> {
        self.eases.greatest()
    }

    /// Whether it is aimed at a person.
    pub fn is_meeting(&self) -> bool {
        self.meeting.is_some()
    }

    /// Whether it means going to a business or to someone else's home.
    pub fn is_outing(&self) -> bool {
        self.is_at(Setting::Venue) || self.is_at(Setting::Friends)
    }

    pub(crate) fn is_at(&self, setting: Setting) -> bool {
        self.settings >> setting as u8 & 1 == 1
    }

    pub(crate) fn is_only_if(&self, situation: Situation) -> bool {
        self.situations >> situation as u8 & 1 == 1
    }

    pub fn is_chore(&self) -> bool {
        self.mess < 0
    }

    pub fn is_fun(&self) -> bool {
        self.rates.of(Need::Fun) < 0.0 && !self.is_meeting()
    }

    /// Whether it is something to do by oneself with a piece of furniture at home.
    pub fn is_done_with(&self, furniture: ObjectId) -> bool {
        self.is_done_at_home() && !self.is_meeting() && self.uses.contains(&furniture)
    }

    pub fn is_done_at_home(&self) -> bool {
        self.is_at(Setting::Home)
    }

    pub(crate) fn is_open_at(&self, hour: u8) -> bool {
        let [from, to] = self.hours;
        if from < to { (from..to).contains(&hour) } else { !(to..from).contains(&hour) }
    }

    pub(crate) fn compile(
        id: ActionId,
        Listed { file, item }: &Listed<Written>,
        scope: &mut Scope,
    ) -> Result<Self, DataError> {
        let (file, words) = (*file, scope.words);
        let fault = |word, field| move |problem: String| file.error(word, field, problem);
        let buys = item.buys.as_ref().map(|it| {
            Ok(Spending {
                good: words.goods.resolve(file, &it.good, "buys")?,
                least: it.least.0,
                share: it.share.map_or(1.0, |share| share.0),
                stocks: it.stocks.map_or(0, |days| days.0 as u16),
            })
        });
        let buys: Option<Spending> = buys.transpose()?;
        let visits =
            item.visits.as_ref().map(|it| words.trades.resolve(file, it, "visits")).transpose()?;
        let counter = buys.map(|it| Counter::Good(it.good)).or(visits.map(Counter::Trade));
        let at: Vec<Setting> = match &item.at {
            Some(at) => at
                .iter()
                .map(|it| choose("setting", &it.value, SETTINGS).map_err(fault(it, "at")))
                .collect::<Result<_, _>>()?,
            None if counter.is_some() => vec![Setting::Venue],
            None if item.meeting.is_some() => vec![Setting::Home, Setting::Work, Setting::Out],
            None => vec![Setting::Home],
        };
        let tagged =
            |word, field, is_furniture| scope.furnishings.tagged(file, word, field, is_furniture);
        let uses: Vec<_> =
            item.uses.iter().map(|it| tagged(it, "uses", true)).collect::<Result<_, _>>()?;
        let carrying =
            item.carrying.as_ref().map(|it| tagged(it, "carrying", false)).transpose()?;
        let skies = item.weather.iter().try_fold(0, |bits, it| {
            Ok(bits
                | 1 << choose("kind of weather", &it.value, SKIES).map_err(fault(it, "weather"))?
                    as u8)
        })?;
        let mut situations = item
            .only_if
            .iter()
            .map(|it| choose("situation", &it.value, SITUATIONS).map_err(fault(it, "if")));
        let (eases, Suits { sociability, ambition, temper, daring }) =
            (Wants::from(&item.eases), &item.suits);
        let pace = if item.asleep { scope.rules.pace_asleep.0 } else { 1.0 };
        let rate = |need| {
            scope.rules.needs.of(need).per_hour.0 / 60.0 * pace - eases.of(need) / item.minutes.0
        };
        let rates = Wants::from_fn(rate);
        let action = Self {
            label: scope.names.label(id, item.label.as_ref()),
            doing: item.doing.trim().to_owned(),
            takes: Span(item.minutes.0 as i64),
            uses: uses.concat(),
            carrying: carrying.unwrap_or_default(),
            pose: item.pose,
            is_sleep: item.asleep,
            practises: item
                .practises
                .as_ref()
                .map(|it| words.skills.resolve(file, it, "practises"))
                .transpose()?,
            counter: counter
                .map(|it| scope.counter(it).map_err(fault(&item.id, "buys")))
                .transpose()?,
            hours: item.hours.map_or([0, 24], |hours| hours.map(|hour| hour.0 as u8)),
            tests: scope.tests(file, &item.when)?,
            skies,
            situations: situations
                .try_fold(u8::from(item.eats) << Situation::Food as u8, |bits, it| {
                    Ok(bits | 1 << it? as u8)
                })?,
            often: item.comes_to_mind,
            appeal: item.appeal.map_or(0.0, |appeal| appeal.0),
            suits: [sociability, ambition, temper, daring].map(|it| it.map_or(0.0, |it| it.0)),
            eats: item.eats,
            mess: item.mess.map_or(0, |mess| mess.0 as i16),
            clears_out: item.clears_out,
            leaves: item.leaves.clone(),
            meeting: item.meeting.as_ref().map(WrittenMeeting::compile),
            settings: at.into_iter().fold(0, |bits, it| bits | 1 << it as u8),
            buys,
            eases,
            rates,
        };
        match action.flaw(buys.is_some() && visits.is_some()) {
            Some((field, problem)) => Err(file.error(&item.id, field, problem)),
            None => Ok(action),
        }
    }

    fn flaw(&self, has_two_counters: bool) -> Option<(&'static str, &'static str)> {
        let goes_to = |setting| self.is_at(setting);
        let is_aimed_at_ward = self.meeting.is_some_and(|it| it.with == Company::Ward);
        Some(if has_two_counters {
            ("visits", "give either `buys` or `visits`")
        } else if self.is_outing() && self.settings.count_ones() > 1 {
            ("at", "`venue` and `friends` each stand alone")
        } else if goes_to(Setting::Venue) && (self.counter.is_none() || self.is_meeting()) {
            ("at", "an action at a venue needs `buys` or `visits`, and can have no `meeting`")
        } else if goes_to(Setting::Friends) && !self.is_meeting() {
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

impl Spending {
    pub fn is_food(self) -> bool {
        self.stocks > 0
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
