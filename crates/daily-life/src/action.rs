//! Actions: the things that people can do, as compiled from data.

mod raw;

use kinstead_foundation::{
    ActionId, BlueprintId, Cents, GoodId, Key, Minute, ObjectId, SkillId, Span,
};
use kinstead_records::Persist;
use serde::Deserialize;
use strum::{EnumCount, VariantArray, VariantNames};

pub(crate) use self::raw::RawAction;
use crate::content::FactTest;
use crate::feelings::Warming;
use crate::gathering::Circle;
use crate::{Need, Wants};

/// An action that is cut off before one part in this many is done has only eased wants, and used up
/// its food.
const ENOUGH_TO_COUNT: i64 = 3;

/// It is laid out as written, so that what every turn reads comes first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Action {
    /// How each want changes in a minute of it: for whoever does it, and for whoever it is aimed at.
    pub(crate) rates: [Wants; 2],
    /// How long it usually takes.
    pub duration: Span,
    pub buys: Option<Spending>,
    /// What it does to the mood for some hours after, which for most is nothing.
    pub(crate) after_effect: f32,
    pub(crate) practises: Option<SkillId>,
    /// The meal that it cooks for the household.
    pub serves: Option<ActionId>,
    pub(crate) mess: i16,
    /// Which of the [`ErrandTarget`]s it goes to or buys from.
    pub(crate) counter: Option<u8>,
    /// A bit for each [`Setting`].
    pub(crate) settings: u8,
    /// A bit for each [`Situation`].
    pub(crate) situations: u8,
    pub is_sleep: bool,
    /// Whether it is done in the park round the corner, which counts as the street outside their home.
    pub is_in_the_park: bool,
    pub(crate) eats: bool,
    pub(crate) clears_out: bool,
    /// Whether it buys, visits, teaches, wears anything out or leaves a mood.
    pub(crate) has_lasting_effects: bool,
    pub pose: Pose,
    /// The kinds of belonging of which the action needs one.
    pub carrying: Vec<ObjectId>,
    pub(crate) meeting: Option<Meeting>,
    /// What it does to the feelings of those who do it together.
    pub(crate) warming: Option<Warming>,
    /// The hours at which it opens and shuts, which may be either side of midnight.
    pub(crate) hours: [u8; 2],
    /// The action's name, such as "cook dinner".
    pub label: String,
    /// The words for someone who is at it, such as "cooking dinner".
    pub doing: String,
    /// The words for whoever it is aimed at, or for a guest, such as "being fed by".
    pub other_doing: String,
    /// What it takes off each want in its usual time.
    pub eases: Wants,
    /// What it takes off the wants of whoever it is aimed at.
    pub(crate) eases_for_other: Wants,
    /// The kinds of furniture of which the action needs one piece.
    pub uses: Vec<ObjectId>,
    pub(crate) tests: Vec<FactTest>,
    /// A bit for each [`Sky`](crate::Sky) that it comes to mind under, or none for all.
    pub(crate) skies: u8,
    pub(crate) often: Frequency,
    pub(crate) appeal: f32,
    /// How far each trait draws someone to it, from -1 to 1.
    pub(crate) suits: [f32; 4],
    /// The name of its after-effect.
    pub(crate) leaves: Option<String>,
    pub(crate) gathering: Option<GatheringRules>,
}

/// What an action goes out for: a good from any of its sellers, or one kind of business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Persist)]
#[persist(as = Counter)]
pub enum ErrandTarget {
    Good(GoodId),
    Trade(BlueprintId),
}

/// What an action buys.
#[derive(Clone, Copy, Debug)]
pub struct Spending {
    pub good: GoodId,
    /// The smallest bill. For food, it is for each head and day.
    pub least: Cents,
    /// The share of the envelope that is spent, if that comes to more than the smallest bill.
    pub(crate) share: f32,
    /// The days of food that the purchase gives the household.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Setting {
    Home,
    /// The action is done on a break from work or school.
    Work,
    /// The action is done wherever the person happens to be, other than at home or at work.
    Out,
    /// The action is done at the household's usual shop.
    Venue,
    /// The action is done at the home of someone whom the person knows.
    Friends,
}

/// What is true for the moment, and is checked on every turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Situation {
    Food,
    LarderLow,
    LarderBare,
    Untidy,
    Bedtime,
    /// The person has no small child to bring along. This is known only on setting out.
    Unburdened,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Frequency {
    Often,
    Sometimes,
    Rarely,
    Seldom,
    HardlyEver,
    #[default]
    Always,
}

/// The part of an action that is aimed at someone.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meeting {
    pub(crate) with: MeetingTarget,
    /// How much warmth it takes for them to agree; none if they have no say.
    pub(crate) asks: Option<f32>,
    pub(crate) hands: Option<Handover>,
}

/// The part of an action that makes it a [`Gathering`](crate::Gathering).
#[derive(Clone, Debug)]
pub(crate) struct GatheringRules {
    /// Whether whoever plans it holds it together with their partner.
    pub(crate) is_of_a_couple: bool,
    pub(crate) guests: Vec<Circle>,
    /// The moments and entries that it is held upon, by name.
    held_upon: Vec<String>,
    /// The ages at which someone is honoured with it. If there are none, any will do.
    ages: Vec<u8>,
    /// The hours of the day at which it may begin, the best first.
    pub(crate) hours: Vec<u8>,
    pub(crate) days_of_notice: i64,
    pub(crate) prefers_weekends: bool,
    /// How much warmth for the host it takes to come; none if everyone who can, does.
    pub(crate) asks: Option<f32>,
}

impl GatheringRules {
    pub(crate) fn has_guests(&self) -> bool {
        !self.guests.is_empty()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, VariantArray)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MeetingTarget {
    /// Anyone but a small child. `Liked` and `Disliked` leave out small children too.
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
    pub fn need_served(&self) -> Option<Need> {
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
        self.after_effect < 0.0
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
        self.rates[0].of(Need::Fun) < 0.0 && !self.is_meeting() && !self.is_gathering()
    }

    /// Whether it is something to do by oneself with a piece of furniture at home.
    pub fn is_done_with(&self, furniture: ObjectId) -> bool {
        self.is_done_at_home() && !self.is_meeting() && self.uses.contains(&furniture)
    }

    pub fn is_done_at_home(&self) -> bool {
        self.is_at(Setting::Home)
    }

    /// What a gathering is called, such as "a party": the mood that it leaves, or else its label.
    pub fn occasion(&self) -> &str {
        self.leaves.as_ref().unwrap_or(&self.label)
    }

    /// The names of the moments and entries that call for this gathering.
    pub fn held_upon(&self) -> &[String] {
        self.gathering.as_ref().map_or(&[], |it| &it.held_upon)
    }

    pub fn honours_at(&self, age: u8) -> bool {
        self.gathering.as_ref().is_some_and(|it| it.ages.is_empty() || it.ages.contains(&age))
    }

    /// How far it takes two people's warmth toward their rapport, or if below 0 toward hatred, and how
    /// far it kindles their spark.
    pub fn warms_and_sparks(&self) -> [f32; 2] {
        self.warming.map_or([0.0; 2], |it| [it.warms, it.sparks])
    }

    /// The warmth that it takes to agree to this meeting, if it can be refused.
    pub fn asks(&self) -> Option<f32> {
        self.meeting?.asks
    }

    pub fn is_gathering(&self) -> bool {
        self.gathering.is_some()
    }

    pub(crate) fn is_open_at(&self, at: Minute) -> bool {
        let ([from, to], hour) = (self.hours, (at.time_of_day() / 60) as u8);
        if from < to { (from..to).contains(&hour) } else { !(to..from).contains(&hour) }
    }

    pub(crate) fn is_a_nights_sleep(&self) -> bool {
        self.is_sleep & self.is_only_if(Situation::Bedtime)
    }

    /// Whether it is done for hunger, sleep, a wash or the toilet.
    pub(crate) fn is_for_the_body(&self) -> bool {
        self.need_served().is_some_and(Need::is_of_the_body)
    }

    /// Whether so much of it is enough to have its effects.
    pub(crate) fn counts_after(&self, spent: Span) -> bool {
        spent.0 * ENOUGH_TO_COUNT >= self.duration.0
    }

    /// Its usual time, give or take a quarter.
    pub(crate) fn varied_duration(&self, chance: Key) -> Span {
        Span(self.duration.0 + self.duration.0 * i64::from((chance.0 >> 56) as i8) / 512)
    }
}

impl Spending {
    pub fn is_food(self) -> bool {
        self.stocks > 0
    }
}
