//! A decision that is yet to be made, in the words in which it is put to the player.

mod obstacles;
mod terms;

use kinstead_sim::{
    Alternative, Command, Entry, Key, KindId, OpenOption, OptionRef, PersonId, Place, Question,
    Reception, Seq, Template, TemplatePiece, Topic, World,
};

use crate::particulars::Record;
use crate::{Hope, Prose};

/// No more reasons than this are given on each side.
const MOST_GIVEN: usize = 3;

#[derive(Clone, Debug)]
pub struct Dilemma {
    pub person: PersonId,
    /// The decision's id.
    pub decision: String,
    pub title: String,
    /// That of what would come of it. It is `None` for whether to take up a goal.
    pub topic: Option<Topic>,
    pub is_a_turning_point: bool,
    /// Whether it is on their mind, and will be settled with or without the player.
    pub is_waiting: bool,
    /// What brought it up.
    pub causes: Vec<Seq>,
    /// The first is to leave things as they are.
    pub options: Vec<ToldOption>,
    /// What cannot be done now, each with what would open it.
    pub blocked: Vec<ShutOption>,
}

#[derive(Clone, Debug)]
pub struct ToldOption {
    pub text: Prose,
    /// Whom it is aimed at.
    pub other: Option<PersonId>,
    pub place: Option<Place>,
    /// What it costs, and what it brings.
    pub terms: Option<String>,
    /// What the person thinks of it, in a few words.
    pub attitude: String,
    /// Their reasons for and against.
    pub reasons: Option<Prose>,
    /// How the other would answer, as far as they can tell.
    pub reception: Option<Prose>,
    pub is_leaning: bool,
    pub is_grudging: bool,
    pub command: Command,
    /// The same, as a line of a commands file.
    pub line: String,
}

#[derive(Clone, Debug)]
pub struct ShutOption {
    pub text: Prose,
    pub other: Option<PersonId>,
    pub obstacle: String,
    pub line: String,
}

/// A goal, with the next step toward it.
#[derive(Clone, Debug)]
pub struct Aim {
    pub hope: Hope,
    /// The decision to bring up, and its title. With none, it is only a matter of time and luck.
    pub step: Option<(Key, String)>,
    /// What stands in the way of that step, if anything does.
    pub obstacle: Option<String>,
}

impl Aim {
    pub fn all(world: &World, person: PersonId) -> Vec<Self> {
        let aim = |hope: Hope| {
            let steps = world
                .goal_in(&world.log()[hope.formed])
                .into_iter()
                .flat_map(|it| world.steps_toward(it));
            let questions = steps.filter_map(|it| world.question(person, it));
            let best = questions.min_by_key(|it| it.options.len() == 1);
            let told = best.as_ref().and_then(|it| Some((it.decision, Dilemma::of(world, it)?)));
            let shut = told
                .as_ref()
                .filter(|(_, it)| it.options.len() == 1)
                .and_then(|(_, it)| it.blocked.first());
            Self {
                hope,
                obstacle: shut.map(|it| it.obstacle.clone()),
                step: told.map(|(key, it)| (key, it.title)),
            }
        };
        Hope::all(world, person).into_iter().map(aim).collect()
    }
}

/// What the player has chosen for someone that is yet to take effect.
pub fn resolves(world: &World, person: PersonId) -> Vec<Prose> {
    let pending = world.minds().pending().filter(|it| it.person == person);
    let chosen = pending.filter_map(|it| {
        let (key, _) = it.forced?;
        let options = Dilemma::of(world, &world.question(person, it.decision)?)?.options;
        let is_chosen = |it: &ToldOption| {
            matches!(it.command, Command::Decide { option: OptionRef::Key(it), .. } if it == key)
        };
        options.into_iter().find(is_chosen).map(|it| it.text)
    });
    let mut chosen = Vec::from_iter(chosen);
    chosen.dedup();
    chosen
}

impl Dilemma {
    pub fn of(world: &World, question: &Question) -> Option<Self> {
        let content = world.content();
        let decision = content.minds.decision(question.decision)?;
        let line = |words: &str| format!("decide {} {} {words}", question.person.0, decision.id);
        let option_for = |kind: Option<KindId>| {
            kind.map_or(decision.options.first(), |_| {
                decision.options[1..].iter().find(|it| it.event == kind)
            })
        };
        let open = |it: &OpenOption| {
            let who = world.person_ref(question.person);
            let outlook = option_for(it.what.kind)?.outlook.as_ref();
            let outlook = outlook.and_then(|text| fill(world, text, &it.what, &it.what.people));
            Some(ToldOption {
                text: fill(world, &option_for(it.what.kind)?.text, &it.what, &it.what.people[..1])?
                    .capitalised(),
                other: it.what.people.get(1).copied().filter(|_| it.what.kind.is_some()),
                place: it.what.place,
                terms: terms::describe(world, &it.what).or(outlook.map(|it| it.to_string())),
                attitude: attitude(world, question.person, it),
                reasons: reasons(world, &it.reasons, &it.what),
                reception: it.reception.as_ref().map(|it| reception(world, it)),
                is_leaning: it.is_leaning,
                is_grudging: it.is_grudging,
                command: Command::Decide {
                    who,
                    decision: decision.id.clone(),
                    option: OptionRef::Key(it.key),
                },
                line: line(&it.words.join(" ")),
            })
        };
        let general = |kind| option_for(kind).map(|it| it.in_general.as_ref().unwrap_or(&it.text));
        // Of two options that are told alike, as applying for a job is in and out of work, only one can apply.
        let mut told = Vec::from_iter(question.options[1..].iter().map(|it| general(it.what.kind)));
        let mut blocked = Vec::from_iter(&question.blocked);
        blocked.sort_by_key(|it| obstacles::is_a_matter_of_standing(it.obstacle));
        let blocked = blocked.into_iter().filter_map(|it| {
            let text = general(it.what.kind).filter(|text| !told.contains(&Some(text)))?;
            told.push(Some(text));
            Some(ShutOption {
                text: fill(world, text, &it.what, &it.what.people[..1])?.capitalised(),
                other: it.what.people.get(1).copied(),
                obstacle: obstacles::describe(world, question.person, it.obstacle),
                line: line(content.events.kind_names.name(it.what.kind?)),
            })
        });
        let outcome = decision.options.last()?.event.filter(|it| *it != content.kinds.formed_goal);
        Some(Self {
            person: question.person,
            decision: decision.id.clone(),
            title: decision.title.clone(),
            topic: outcome.map(|it| content.events.kinds[it].topic),
            is_a_turning_point: decision.is_a_turning_point,
            is_waiting: question.due.is_some(),
            causes: question
                .causes
                .iter()
                .copied()
                .filter(|it| !world.civic().is_hidden(*it))
                .collect(),
            options: question.options.iter().filter_map(open).collect(),
            blocked: blocked.collect(),
        })
    }

    /// Everything that someone could decide now.
    pub fn all(world: &World, person: PersonId) -> Vec<Self> {
        world.questions(person).iter().filter_map(|it| Self::of(world, it)).collect()
    }
}

fn attitude(world: &World, person: PersonId, option: &OpenOption) -> String {
    let (they, their) = world.people()[person].sex.choose(("She", "her"), ("He", "his"));
    match option {
        OpenOption { is_leaning: true, .. } => format!("{} own leaning", crate::capitalised(their)),
        OpenOption { is_grudging: true, .. } => {
            format!("Against {their} nature, and it would cost {their} spirits")
        }
        OpenOption { score: 0.1.., .. } => format!("{they} would be glad to"),
        _ => format!("{they} would not mind"),
    }
}

/// "She is drawn to Rui and likes him, but he is out of work."
fn reasons(world: &World, reasons: &[(Key, i16)], what: &Alternative) -> Option<Prose> {
    let side = |is_in_favour: bool| {
        let given =
            reasons.iter().filter(|(_, points)| (*points > 0) == is_in_favour).take(MOST_GIVEN);
        let clauses = given.filter_map(|(it, _)| {
            fill(world, &world.content().minds.consideration(*it)?.text_now, what, &what.people)
        });
        Some(Vec::from_iter(clauses)).filter(|it| !it.is_empty()).map(Prose::list)
    };
    let told = match (side(true), side(false)) {
        (Some(in_favour), Some(against)) => in_favour.text(", but ").then(against),
        (None, Some(against)) => Prose::new("against it, ").then(against),
        (in_favour, None) => in_favour?,
    };
    Some(told.capitalised().text("."))
}

fn reception(world: &World, Reception { what, reasons: weighed, score }: &Reception) -> Prose {
    let likelihood = match score {
        10.0.. => " would almost surely say yes",
        3.0.. => " would probably say yes",
        -3.0.. => " might say yes or no",
        -10.0.. => " would probably say no",
        _ => " would almost surely say no",
    };
    let verdict = Prose::default().given_name(world, what.people[0]).text(likelihood).text(".");
    verdict
        .then(reasons(world, weighed, what).map(|it| Prose::new(" ").then(it)).unwrap_or_default())
}

/// With nobody in the other's part, it is "someone".
fn fill(
    world: &World,
    text: &Template,
    what: &Alternative,
    already_named: &[PersonId],
) -> Option<Prose> {
    let Alternative { place, about, ref people, kind } = *what;
    let entry = Entry {
        place,
        about,
        ..Entry::new(world.now(), kind.unwrap_or(world.content().kinds.let_it_be), people)
    };
    let nameless = |piece: &TemplatePiece| match piece {
        TemplatePiece::Person(role) if role.index() >= people.len() => {
            TemplatePiece::Text("someone".into())
        }
        TemplatePiece::BySex(role, ..) if role.index() >= people.len() => {
            TemplatePiece::Text("their".into())
        }
        piece => piece.clone(),
    };
    let text = Template(text.0.iter().map(nameless).collect());
    Record::before(world, &entry, world.log().next_seq()).fill([&text], already_named)
}
