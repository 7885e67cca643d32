//! Things to do.

mod written;

use kinstead_foundation::data::Number;
use kinstead_foundation::{BlueprintId, Cents, GoodId, ObjectId, SkillId, Span};
use kinstead_records::Persist;
use serde::Deserialize;

pub(crate) use self::written::Written;
use crate::repertoire::Test;
use crate::{Need, Wants};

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
    /// The hours at which it opens and shuts, which may be either side of midnight.
    pub(crate) hours: [u8; 2],
    pub(crate) tests: Vec<Test>,
    /// A bit for each [`Situation`].
    pub(crate) situations: u8,
    /// A bit for each [`Sky`](crate::Sky) that it comes to mind under, or none for all.
    pub(crate) skies: u8,
    pub(crate) often: Frequency,
    pub(crate) appeal: f32,
    /// How far each trait draws someone to it, from -1 to 1.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
pub enum Counter {
    Good(GoodId),
    Trade(BlueprintId),
}

/// What an action buys.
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

    /// Whether it leaves whoever does it in a worse mood.
    pub fn is_unpleasant(&self) -> bool {
        self.leaves.as_ref().is_some_and(|it| it.by.0 < 0.0)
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
}

impl Spending {
    pub fn is_food(self) -> bool {
        self.stocks > 0
    }
}
