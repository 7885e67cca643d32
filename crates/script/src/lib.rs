//! Commands as lines of text: the commands files that `docs/cli.md` describes.

mod comments;
mod government;
mod home;
mod naming;
mod politics;
mod taxi;
mod town_hall;

use std::str::FromStr;

use kinstead_sim::Span;
use kinstead_sim::yaml::{choose, suggestion_for};
use kinstead_sim::{Fixture, HomeForm, Paving, Road, Tile, Zone};

use self::comments::without_comment;
use kinstead_sim::{Command, Content};

const HOMES: [(&str, HomeForm); 5] = [
    ("home", HomeForm::House),
    ("house", HomeForm::House),
    ("terrace", HomeForm::Terrace),
    ("flats", HomeForm::Flats),
    ("tower", HomeForm::Tower),
];

const PAVINGS: [(&str, Paving); 5] = [
    ("road", Paving::STREET),
    ("street", Paving::STREET),
    ("avenue", Paving::TwoWay(Road::Avenue)),
    ("ring_road", Paving::TwoWay(Road::Ring)),
    ("one_way", Paving::OneWay),
];

const ZONES: [(&str, Zone); 6] = [
    ("homes", Zone::Homes),
    ("shops", Zone::Shops),
    ("workshops", Zone::Workshops),
    ("res", Zone::Homes),
    ("com", Zone::Shops),
    ("ind", Zone::Workshops),
];

/// A commands file: each command with its line number and its time from the start, in order of
/// time.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(pub Vec<(usize, Span, Command)>);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct ScriptError {
    line: usize,
    problem: String,
}

impl Script {
    pub fn parse(text: &str, content: &Content) -> Result<Self, ScriptError> {
        let mut commands = Vec::new();
        for (line, text) in numbered_lines(text) {
            let text = &without_comment(text, ends_in_name(text))
                .map_err(|problem| ScriptError { line, problem })?;
            if text.trim().is_empty() {
                continue;
            }
            let lowered = text.to_lowercase();
            let [words, typed] =
                [&lowered, text].map(|it| it.split_whitespace().collect::<Vec<_>>());
            let (at, words) = match words.as_slice() {
                ["at", span, rest @ ..] => {
                    (span.parse::<Span>().map_err(|error| error.to_string()), rest)
                }
                all => (Ok(Span::ZERO), all),
            };
            let typed = &typed[typed.len() - words.len()..];
            let command = match words {
                ["rename", rest @ ..] => naming::command(rest, &typed[1..]),
                ["taxi", rest @ ..] => taxi::action(rest, &typed[1..]).map(Command::Taxi),
                _ => {
                    let decree = || Some(town_hall::decree(words, content)?.map(Command::Decree));
                    home::command(words, typed, content)
                        .or_else(decree)
                        .or_else(|| government::command(words, content))
                        .or_else(|| Some(politics::act(words, content)?.map(Command::Politics)))
                        .unwrap_or_else(|| command(words, content))
                }
            };
            let timed = at.and_then(|at| Ok((line, at, command?)));
            commands.push(timed.map_err(|problem| ScriptError { line, problem })?);
        }
        commands.sort_by_key(|(_, at, _)| *at);
        Ok(Self(commands))
    }
}

/// Each line that says something, with its number and without its comment.
pub fn lines_of_commands(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let said = numbered_lines(text).map(|(at, line)| (at, before_any_hash(line)));
    said.filter(|(_, line)| !line.trim().is_empty())
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{feff}').lines().flat_map(|it| it.split('\r')))
}

fn before_any_hash(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// Whether the rest of the line is free text: a new name, or the words of a sign.
fn ends_in_name(line: &str) -> bool {
    let lowered = before_any_hash(line).to_lowercase();
    let words = Vec::from_iter(lowered.split_whitespace());
    let untimed = if let ["at", _, rest @ ..] = &words[..] { rest } else { &words };
    matches!(untimed, ["rename", ..] | ["taxi", "sign", ..])
}

fn command(words: &[&str], content: &Content) -> Result<Command, String> {
    match *words {
        ["bulldoze", x, y] => Ok(Command::Bulldoze { at: tile(x, y)? }),
        ["build", road, x, y, to_x, to_y] => {
            let paving = choose("kind of road", road, PAVINGS)?;
            Ok(Command::BuildRoad { from: tile(x, y)?, to: tile(to_x, to_y)?, paving })
        }
        ["build", tool, x, y] => {
            let at = tile(x, y)?;
            let workplace =
                |trade: Option<&str>| Command::BuildWorkplace { at, trade: trade.map(Into::into) };
            let plain = [
                ("signals", Command::Fit { at, fixture: Fixture::Signals }),
                ("roundabout", Command::Fit { at, fixture: Fixture::Roundabout }),
                ("bus_stop", Command::Fit { at, fixture: Fixture::BusStop }),
                ("car_park", Command::BuildCarPark { at }),
                ("workplace", workplace(None)),
                ("park", Command::BuildPark { at }),
                ("power", Command::BuildPlant { at }),
            ];
            let zones = ZONES.into_iter().map(|(name, zone)| (name, Command::Zone { at, zone }));
            let homes =
                HOMES.into_iter().map(|(name, form)| (name, Command::BuildHome { at, form }));
            let trades = content
                .businesses
                .blueprint_names
                .iter()
                .map(|(_, name)| (name, workplace(Some(name))));
            let roads = PAVINGS
                .map(|(name, paving)| (name, Command::BuildRoad { from: at, to: at, paving }));
            choose(
                "tool",
                tool,
                roads.into_iter().chain(plain).chain(zones).chain(homes).chain(trades),
            )
        }
        ["bulldoze", ..] => Err("write it as `bulldoze X Y`".into()),
        ["build", ..] => Err("write it as `build TOOL X Y`, or `build road X Y X2 Y2`".into()),
        [] | ["at"] => Err("write it as `at SPAN COMMAND`".into()),
        [verb, ..] => {
            let forms = [&home::FORMS[..], &town_hall::FORMS, &government::FORMS, &politics::FORMS]
                .concat();
            let verbs = forms.iter().filter_map(|form| form.split(' ').next());
            Err(match verbs.clone().position(|known| known == verb) {
                Some(at) => format!("write it as `{}`", forms[at]),
                None => format!(
                    "there is no command `{verb}`; {}",
                    suggestion_for(
                        verb,
                        ["build", "bulldoze", "rename", "taxi"].into_iter().chain(verbs)
                    )
                ),
            })
        }
    }
}

fn tile(x: &str, y: &str) -> Result<Tile, String> {
    Ok(Tile::new(number(x, "the number of a tile")?, number(y, "the number of a tile")?))
}

fn number<T: FromStr>(word: &str, what: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{word}` is not {what}"))
}
