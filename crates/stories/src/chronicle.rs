//! The record of a family that has been played: its people, their days that mattered, and what they hand on.

use kinstead_sim::{
    Attempt, Cents, Challenge, Newsworthiness, Origin, PersonId, Seq, Target, World,
};

use crate::explanation::Choice;
use crate::news::news_level;
use crate::{Prose, capitalised, counted, entry_text};

#[derive(Clone, Debug)]
pub struct Chronicle {
    pub title: String,
    /// Those of the family who have been played, in that order, and then the rest of the household.
    pub people: Vec<PersonId>,
    /// Since the first of them was taken up, oldest first.
    pub entries: Vec<ChronicleEntry>,
    pub heirlooms: Vec<Prose>,
    pub challenges: Vec<Standing>,
}

#[derive(Clone, Debug)]
pub struct ChronicleEntry {
    pub seq: Seq,
    pub text: Prose,
    /// Whether it was a choice of theirs that could have gone another way.
    pub is_a_choice: bool,
    /// Whether it belongs in the short telling.
    pub is_great: bool,
}

/// How an attempt at a challenge stands.
#[derive(Clone, Debug)]
pub struct Standing {
    pub id: String,
    pub title: String,
    pub briefing: String,
    /// How far it has got and until when it may or, once it is over, how it ended.
    pub state: String,
    /// How much of it is done, from 0 to 1.
    pub share: f32,
    /// Whether it was won, once it is over.
    pub is_won: Option<bool>,
    /// The founder, and those who have done their part.
    pub faces: Vec<PersonId>,
}

impl Chronicle {
    /// That of the family that is played, or was last. It is `None` if nobody ever was.
    pub fn of(world: &World) -> Option<Self> {
        let (all, log) = (world.people(), world.log());
        let latest = world.minds().played.or(world.played_so_far().next_back())?;
        let household = world.households().members_with(latest);
        let is_family = |it: &PersonId| {
            let is_tied = |to: &PersonId| to == it || all.kinship(*to, *it).is_some();
            [latest].into_iter().chain(all.partners(latest)).any(|it| is_tied(&it))
        };
        let mut people = Vec::new();
        for person in
            world.played_so_far().filter(is_family).chain([latest]).chain(household.iter().copied())
        {
            people.extend((!people.contains(&person)).then_some(person));
        }
        let began = log
            .of(people[0])
            .iter()
            .find(|it| log[**it].kind == world.content().kinds.began_playing);
        let since = began.copied().unwrap_or(world.play_began());
        let mut seqs = Vec::from_iter(
            people.iter().flat_map(|it| log.of(*it)).copied().filter(|it| *it > since),
        );
        seqs.sort_unstable();
        seqs.dedup();
        let attempts = world.dynasty().attempts.iter().filter(|it| is_family(&it.founder));
        Some(Self {
            title: format!("The {} family", all[people[0]].name.surname()),
            entries: seqs
                .into_iter()
                .filter_map(|it| ChronicleEntry::of(world, &people, it))
                .collect(),
            heirlooms: heirlooms(world, &people),
            challenges: attempts.filter_map(|it| Standing::of(world, it)).collect(),
            people,
        })
    }
}

impl ChronicleEntry {
    fn of(world: &World, family: &[PersonId], seq: Seq) -> Option<Self> {
        let entry = &world.log()[seq];
        let is_theirs = entry.subject().is_some_and(|it| family.contains(&it));
        let has_another_way = entry.deliberation().is_some_and(|it| !it.passed_over.is_empty());
        let choice = Choice::of(world, seq).filter(|_| is_theirs && has_another_way);
        let is_overruled = choice.is_some()
            && entry.causes.iter().any(|it| world.log()[*it].origin == Origin::Player);
        let least = if is_theirs { Newsworthiness::Routine } else { Newsworthiness::Notable };
        let is_great = is_overruled || news_level(world, entry) >= least;
        (choice.is_some() || is_great && !world.civic().is_hidden(seq)).then(|| Self {
            text: match choice {
                Some(choice) if entry.kind == world.content().kinds.let_it_be => choice.summary(),
                _ => entry_text(world, seq, None),
            },
            is_a_choice: choice.is_some(),
            is_great,
            seq,
        })
    }
}

impl Standing {
    /// It is `None` if the challenge is no longer in the content.
    pub fn of(world: &World, attempt: &Attempt) -> Option<Self> {
        let Challenge { id, title, briefing, won, lost, time_allowed, target, .. } =
            world.content().challenge(attempt.challenge)?;
        let [done, needed] = world.progress(attempt, *target);
        let began = world.log()[attempt.began].minute;
        let ending = attempt.ended.map(|it| &world.log()[it]);
        let is_won = ending.map(|it| it.kind == world.content().kinds.won_challenge);
        let so_far = match target {
            Target::Generations(..) => format!("{done} of {needed} generations"),
            Target::Savings(sum) => format!("{} of {sum}", Cents(done)),
            Target::Riches([_, sum]) => {
                format!("The richest grown grandchild has {} of {sum}", Cents(done))
            }
            Target::Descendants(_) => format!("{done} of {needed} descendants"),
        };
        let state = match ending {
            None => format!("{so_far}. They have until {}.", (began + *time_allowed).date().year),
            Some(ending) => {
                let years = counted((ending.minute - began).years() as usize, "year", "years");
                match is_won {
                    Some(true) => format!("Won in {years}. {won}"),
                    _ if ending.minute < began + *time_allowed => {
                        format!("Lost after {years}: the line died out. {lost}")
                    }
                    _ => format!("Lost: the {years} ran out. {lost}"),
                }
            }
        };
        let mut faces = vec![attempt.founder];
        faces.extend(
            attempt.achievers.iter().map(|(it, _)| *it).filter(|it| *it != attempt.founder),
        );
        Some(Self {
            id: id.clone(),
            title: title.clone(),
            briefing: briefing.clone(),
            share: if is_won == Some(true) { 1.0 } else { done as f32 / needed.max(1) as f32 },
            state,
            is_won,
            faces,
        })
    }
}

fn heirlooms(world: &World, people: &[PersonId]) -> Vec<Prose> {
    let objects = &world.content().daily.interiors.objects;
    let held = people.iter().flat_map(|it| world.daily_life().held_by(*it));
    let told = held.filter_map(|thing| {
        let label = Prose::new(capitalised(&objects[thing.kind].label) + ", left by ");
        Some(
            label
                .person(world, thing.heirloom_of?)
                .text(", and kept by ")
                .person(world, thing.owner),
        )
    });
    told.collect()
}
