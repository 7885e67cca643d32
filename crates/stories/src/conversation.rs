//! What two people say when one goes up to the other, and what comes of it.

use kinstead_sim::{ActionFailure, Motive, PersonId, World};

use crate::particulars::{contrast, shared_traits};
use crate::small_talk::meeting_lines;
use crate::{Prose, StoryContent};

/// Warmth that is this near to where two people's natures would take it is as good as settled.
const SETTLED: f32 = 4.0;
/// Below this mood, that is why someone would rather not.
const LOW_MOOD: f32 = 50.0;

#[derive(Clone, Debug)]
pub struct Conversation {
    /// Whoever began it, and then the other.
    pub sides: [PersonId; 2],
    /// What each says, if the meeting has words.
    pub lines: [Option<Prose>; 2],
    /// What it does to them, and why.
    pub outcome: String,
}

impl Conversation {
    /// The one that someone has begun, or has been drawn into, if both are there.
    pub fn of(world: &World, story_content: &StoryContent, person: PersonId) -> Option<Self> {
        let own = world.activity(person)?;
        let action = &world.content().daily.actions[own.action];
        let other = own.with.filter(|_| action.is_meeting() && own.arrives <= world.now())?;
        let is_refused = own.failure == Some(ActionFailure::Refused);
        let is_mutual = world.activity(other)?.with == Some(person) && own.failure.is_none();
        let sides = if own.motive == Motive::Asked { [other, person] } else { [person, other] };
        let outcome = match is_refused {
            true => refusal(world, sides, action.asks()?),
            false if is_mutual => warming(world, sides, action.warms_and_sparks())?,
            false => return None,
        };
        let began = world.activity(sides[0])?.arrives;
        let lines = meeting_lines(world, story_content, (own.action, began), sides, is_refused);
        Some(Self { sides, lines, outcome })
    }
}

fn refusal(world: &World, [asker, asked]: [PersonId; 2], asks: f32) -> String {
    let [asker_name, name] = [asker, asked].map(|it| &world.people()[it].name.given);
    let they = world.people()[asked].sex.choose("she", "he");
    let feeling = world.feeling([asked, asker]);
    let why = match world.mood(asked) {
        _ if feeling.warmth + feeling.spark < asks => {
            format!("{they} is not close enough to {asker_name} for that")
        }
        Some((..LOW_MOOD, _)) => format!("{they} is in low spirits"),
        _ => format!("{they} just did not feel like it"),
    };
    format!("{name} would rather not: {why}. {asker_name} is stung.")
}

fn warming(world: &World, sides: [PersonId; 2], [warms, sparks]: [f32; 2]) -> Option<String> {
    if warms < 0.0 {
        return Some("Each likes the other less for it.".into());
    }
    let rapport = world.daily_life().rapport(&world.content().daily, sides)?;
    let [a, b] = sides;
    let room =
        rapport[0] - world.feeling([a, b]).warmth + rapport[1] - world.feeling([b, a]).warmth;
    let pair = kinstead_sim::Entry::new(world.now(), world.content().kinds.directed, &sides);
    let because = |it: Option<String>| it.map_or(String::new(), |it| format!(": {it}"));
    let told = match room / 2.0 {
        _ if warms == 0.0 => return None,
        SETTLED.. => {
            let alike = shared_traits(world, &pair).map(|it| format!("they are {it}"));
            format!("They warm to each other{}.", because(alike))
        }
        room if room < -SETTLED => {
            format!("It falls a little flat{}.", because(contrast(world, &pair)))
        }
        _ => "It keeps them as close as their natures let them be.".into(),
    };
    let has_spark = sparks > 0.0 && rapport.iter().all(|it| *it > 0.0);
    Some(told + if has_spark { " There is a spark." } else { "" })
}
