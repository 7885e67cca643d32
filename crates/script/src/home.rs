//! The lines of a commands file that play a household.

use kinstead_sim::yaml::choose;
use kinstead_sim::{
    Cell, Facing, Flooring, HomeLevel, Improvement, InteriorEdit, PAINTS, Partition,
};
use kinstead_sim::{Looks, NewFamily, NewFamilyMember, Sex, Traits};

use super::number;
use kinstead_sim::{Attraction, Clothes, Command, Content, Means, OptionRef, PersonRef};

pub(super) const FORMS: [&str; 21] = [
    "order WHO ACTION [with WHO | at X Z]",
    "cancel WHO PLACE",
    "buy WHO OBJECT X Z FACING",
    "move WHO X Z X2 Z2 FACING",
    "sell WHO X Z",
    "wall WHO X Z SIDE LENGTH",
    "window WHO X Z SIDE LENGTH",
    "door WHO X Z SIDE LENGTH",
    "knock WHO X Z SIDE LENGTH",
    "floor WHO X Z KIND",
    "paint WHO X Z COLOUR",
    "shell WHO SIDE out | in",
    "storey WHO",
    "upstairs buy | move | sell | wall | window | door | knock | floor | paint WHO ...",
    "garden buy | move | sell WHO ...",
    "undo WHO",
    "family SURNAME [married] [poor | comfortable] [likes:WHOM] GIVEN:SEX:AGE ...",
    "play WHO",
    "decide WHO DECISION [WORDS ...]",
    "dress WHO OUTFIT COLOUR",
    "challenge WHO CHALLENGE",
];

/// Parses a household's command, if the words fit one of its forms. `typed` is the same words in
/// their own letter case.
pub(super) fn command(
    words: &[&str],
    typed: &[&str],
    content: &Content,
) -> Option<Result<Command, String>> {
    let who = |name: &str| PersonRef::Called(name.into());
    let order = |name, action: &str, with: Option<&str>, item: Result<Option<Cell>, String>| {
        content.daily.names.find(action)?;
        Ok(Command::Order {
            who: who(name),
            action: action.into(),
            with: with.map(who),
            item: item?,
        })
    };
    Some(match *words {
        ["order", name, action] => order(name, action, None, Ok(None)),
        ["order", name, action, "with", other] => order(name, action, Some(other), Ok(None)),
        ["order", name, action, "at", x, z] => order(name, action, None, cell(x, z).map(Some)),
        ["cancel", name, place] => number(place, "a place in the queue")
            .map(|place| Command::Cancel { who: who(name), place }),
        ["undo", name] => Ok(Command::Undo { who: who(name) }),
        ["family", _, _, ..] => family(typed[1], &words[2..], &typed[2..]),
        ["play", "nobody"] => Ok(Command::Play(None)),
        ["play", name] => Ok(Command::Play(Some(who(name)))),
        ["decide", name, decision, ref rest @ ..] => {
            content.minds.decision_named(decision).map(|it| Command::Decide {
                who: who(name),
                decision: it.id.clone(),
                option: OptionRef::Words(rest.iter().map(|it| (*it).into()).collect()),
            })
        }
        ["dress", name, outfit, colour] => {
            clothes(outfit, colour).map(|clothes| Command::Dress { who: who(name), clothes })
        }
        ["challenge", name, id] => content
            .challenge_named(id)
            .map(|it| Command::Challenge { who: who(name), challenge: it.id.clone() }),
        ["storey", name] => Ok(Command::Improve { who: who(name), work: Improvement::AddStorey }),
        ["shell", name, side, way] => facing(side).and_then(|side| {
            let is_outward = choose("way", way, [("out", true), ("in", false)])?;
            Ok(Command::Improve {
                who: who(name),
                work: Improvement::MoveWall { side, is_outward },
            })
        }),
        [level @ ("upstairs" | "garden"), verb, name, ref rest @ ..] => {
            let level = if level == "garden" { HomeLevel::Garden } else { HomeLevel::Upstairs };
            let edit = edit(verb, rest, content).transpose()?;
            edit.map(|edit| Command::Improve {
                who: who(name),
                work: Improvement::Edit { level, edit },
            })
        }
        [verb, name, ref rest @ ..] => edit(verb, rest, content)
            .transpose()?
            .map(|edit| Command::Remodel { who: who(name), edit }),
        _ => return None,
    })
}

fn facing(word: &str) -> Result<Facing, String> {
    choose("side", word, ["front", "right", "back", "left"].into_iter().zip(Facing::ALL))
}

fn edit(verb: &str, words: &[&str], content: &Content) -> Result<Option<InteriorEdit>, String> {
    Ok(Some(match (verb, words) {
        ("buy", &[object, x, z, side]) => {
            content.daily.interiors.names.find(object)?;
            InteriorEdit::Buy { object: object.into(), at: cell(x, z)?, facing: facing(side)? }
        }
        ("move", &[x, z, to_x, to_z, side]) => {
            InteriorEdit::Move { from: cell(x, z)?, to: cell(to_x, to_z)?, facing: facing(side)? }
        }
        ("sell", &[x, z]) => InteriorEdit::Sell { at: cell(x, z)? },
        ("wall" | "window" | "door" | "knock", &[x, z, side, length]) => InteriorEdit::Build {
            from: cell(x, z)?.edge(facing(side)?),
            length: number(length, "a length")?,
            partition: choose("", verb, ["wall", "window", "door"].into_iter().zip(Partition::ALL))
                .ok(),
        },
        ("floor", &[x, z, kind]) => {
            let floors = Flooring::ALL.map(|floor| (floor.label(), floor));
            InteriorEdit::Lay { room: cell(x, z)?, floor: choose("floor", kind, floors)? }
        }
        ("paint", &[x, z, colour]) => InteriorEdit::Paint {
            room: cell(x, z)?,
            paint: choose("paint", colour, PAINTS.into_iter().zip(0..))?,
        },
        _ => return Ok(None),
    }))
}

fn family(surname: &str, words: &[&str], typed: &[&str]) -> Result<Command, String> {
    let (mut married, mut means, mut drawn_to) = (false, Means::Usual, None);
    let mut members = typed;
    for word in &words[..words.len() - 1] {
        match (*word, word.strip_prefix("likes:").filter(|it| !it.contains(':'))) {
            ("married", _) => married = true,
            ("poor", _) => means = Means::Nothing,
            ("comfortable", _) => means = Means::Comfortable,
            (_, Some(whom)) => {
                let kinds = [
                    ("other_sex", Attraction::OtherSex),
                    ("same_sex", Attraction::SameSex),
                    ("either", Attraction::Either),
                ];
                drawn_to = Some(choose("attraction", whom, kinds)?);
            }
            _ => break,
        }
        members = &members[1..];
    }
    let member = |text: &&str| {
        let fields: Vec<&str> = text.split(':').collect();
        let [given, sex, age, ref rest @ ..] = fields[..] else {
            return Err(format!("write `{text}` as GIVEN:SEX:AGE, such as Ana:f:34"));
        };
        let mut scales = [50; 9];
        if rest.len() > scales.len() {
            return Err("up to four traits and five looks may follow an age".into());
        }
        for (scale, word) in scales.iter_mut().zip(rest) {
            *scale = number(word, "a trait or a look")?;
        }
        let [sociability, ambition, temper, daring, skin, hair, eyes, curl, height] = scales;
        Ok(NewFamilyMember {
            given: given.replace('_', " "),
            sex: choose("sex", sex, [("f", Sex::Female), ("m", Sex::Male)])?,
            age: number(age, "an age")?,
            looks: Looks { skin, hair, eyes, curl, height },
            traits: Traits { sociability, ambition, temper, daring },
        })
    };
    let members = members.iter().map(member).collect::<Result<_, _>>()?;
    Ok(Command::CreateFamily(NewFamily {
        surname: surname.replace('_', " "),
        members,
        married,
        key: None,
        drawn_to,
        means,
    }))
}

fn clothes(outfit: &str, colour: &str) -> Result<Clothes, String> {
    Ok(Clothes {
        outfit: choose("outfit", outfit, Clothes::OUTFITS)?,
        colour: choose("colour", colour, Clothes::COLOURS.into_iter().zip(0..))?,
    })
}

fn cell(x: &str, z: &str) -> Result<Cell, String> {
    Ok(Cell { x: number(x, "the number of a cell")?, z: number(z, "the number of a cell")? })
}
