//! Tracing what befalls people to a mayor's act, and what a voter knows of it.

use kinstead_content::Matter;
use kinstead_events::{Entry, Origin};
use kinstead_foundation::{Cents, Key, PersonId, Seq, Span};
use kinstead_politics::{Opinion, Politician, PrintedStory, Source, VoteTerm};

use crate::State;

/// Nothing is laid to an act that is older than this.
const LONGEST_TRACE: Span = Span(8 * Span::YEAR.0);
/// No more entries than this are cited for one reason.
const MOST_CITED: usize = 3;

/// Something that befell people, and that its recorded causes trace to a politician's act.
#[derive(Clone, Debug)]
pub struct Attribution<'a> {
    pub matter: &'a Matter,
    pub of: Politician,
    pub act: Seq,
    pub people: Vec<PersonId>,
}

impl State {
    /// Whose act an entry is, given that it is of a kind that mayors do. A resident mayor is its subject.
    pub fn author_of(&self, act: &Entry) -> Option<Politician> {
        let is_the_players =
            act.origin == Origin::Player || act.kind == self.content.kinds.took_office;
        if is_the_players {
            Some(Politician::Player)
        } else {
            act.subject().map(Politician::Resident)
        }
    }

    /// It is of the first matter that fits, and to the nearest act.
    pub fn attribute(&self, seq: Seq) -> Option<Attribution<'_>> {
        let entry = &self.log[seq];
        let matters = self.content.politics.matters.iter();
        matters.filter(|it| it.upon.contains(&entry.kind)).find_map(|matter| {
            let (act, of) = self.act_behind(seq, matter)?;
            let people = match self.incident_in(entry) {
                Some(incident) => self.people_harmed_by(incident),
                None if matter.befalls_everyone => entry.people.to_vec(),
                None => Vec::from_iter(entry.subject()),
            };
            Some(Attribution { matter, of, act, people })
        })
    }

    /// What an opinion weighs now. One whose matter has been removed weighs nothing.
    pub fn weight_of(&self, opinion: &Opinion) -> f32 {
        let matter = self.content.politics.matter(opinion.matter);
        matter.map_or(0.0, |it| it.weight_after(self.now() - opinion.since))
    }

    pub fn is_printed(&self, story: &PrintedStory) -> bool {
        let least =
            self.content.politics.matter(story.opinion.matter).and_then(|it| it.printed_from);
        least.is_some_and(|it| story.people as usize >= it)
    }

    /// Someone who takes the paper does so from some age on.
    pub fn reads_the_paper(&self, person: PersonId) -> bool {
        let (person, rules) = (&self.people[person], &self.content.politics.rules.word);
        let habit = person.key.and(Key::of("takes the paper")).fraction();
        habit < rules.readers_by_age.at(person.age(self.now()) as f32)
    }

    /// One thing that a voter knows of a nominee.
    pub fn vote_term(&self, voter: PersonId, nominee: Politician, term: VoteTerm) -> f32 {
        match term {
            VoteTerm::Knows(source, matter) => {
                self.known_of(voter, nominee, source, matter).map(|(_, weight)| weight).sum()
            }
            VoteTerm::Incumbent => (self.mayor() == Some(nominee)).into(),
            VoteTerm::Challenger => {
                self.mayor().is_some_and(|it| self.is_a_rival(it, nominee)).into()
            }
            VoteTerm::Local => {
                let district = |it| self.district_of(self.households.home_of(it)?);
                self.person_of(nominee)
                    .and_then(district)
                    .is_some_and(|it| Some(it) == district(voter))
                    .into()
            }
            VoteTerm::YearsInOffice => {
                let elections = self.politics.elections.iter().rev();
                let won = elections.take_while(|it| Some(it.winner().politician) == self.mayor());
                let since = self
                    .civic
                    .present_term()
                    .map(|it| it.began.entry)
                    .or(won.last().map(|it| it.entry));
                since.map_or(0.0, |it| (self.now() - self.log[it].minute).years())
            }
            VoteTerm::Gains | VoteTerm::Losses => {
                self.ordinances_felt(voter, nominee, term == VoteTerm::Gains).count() as f32
            }
        }
    }

    pub fn causes_of_vote_term(
        &self,
        voter: PersonId,
        nominee: Politician,
        term: VoteTerm,
    ) -> Vec<Seq> {
        match term {
            VoteTerm::Knows(source, matter) => {
                let mut known = Vec::from_iter(self.known_of(voter, nominee, source, matter));
                known.sort_by(|a, b| b.1.total_cmp(&a.1));
                known.into_iter().take(MOST_CITED).map(|(entry, _)| entry).collect()
            }
            VoteTerm::Gains | VoteTerm::Losses => self
                .ordinances_felt(voter, nominee, term == VoteTerm::Gains)
                .take(MOST_CITED)
                .collect(),
            VoteTerm::Incumbent
            | VoteTerm::Challenger
            | VoteTerm::YearsInOffice
            | VoteTerm::Local => Vec::new(),
        }
    }

    fn act_behind(&self, seq: Seq, matter: &Matter) -> Option<(Seq, Politician)> {
        let earliest =
            self.log.first_from(self.log[seq].minute - LONGEST_TRACE).max(self.info.founded);
        let mut ring = vec![seq];
        for _ in 0..=matter.steps {
            let mut acts = ring.iter().filter(|it| matter.by.contains(&self.log[**it].kind));
            if let Some(found) = acts.find_map(|it| Some((*it, self.author_of(&self.log[*it])?))) {
                return Some(found);
            }
            let causes = ring.iter().flat_map(|it| &self.log[*it].causes).copied();
            ring = causes.filter(|it| *it >= earliest && !self.civic.is_hidden(*it)).collect();
        }
        None
    }

    /// The incident that an entry of the town hall's is about, where it names nobody.
    fn incident_in(&self, entry: &Entry) -> Option<&kinstead_civic::Incident> {
        let is_it = |it: Option<kinstead_civic::LoggedAt>| {
            it.is_some_and(|it| it.minute == entry.minute && self.log[it.entry] == *entry)
        };
        let incidents = entry.people.is_empty().then(|| self.civic.found_incidents());
        incidents?.map(|(_, it)| it).find(|it| is_it(it.in_the_news) || is_it(it.ended))
    }

    /// Each entry that counts for a nominee in one matter and one way of knowing, with its weight.
    fn known_of(
        &self,
        voter: PersonId,
        nominee: Politician,
        source: Source,
        matter: Key,
    ) -> impl Iterator<Item = (Seq, f32)> {
        let held = self.opinions.of(voter).iter().filter(move |it| it.source == source);
        let arrived = (source == Source::Read && self.reads_the_paper(voter))
            .then(|| Some(self.households.stay(voter)?.arrived))
            .flatten();
        let stories = arrived.into_iter().flat_map(move |arrived| {
            let earliest = arrived.max(self.now() - LONGEST_TRACE);
            let since =
                self.politics.press.iter().rev().take_while(move |it| it.opinion.since >= earliest);
            since.filter(move |it| it.opinion.matter == matter && self.is_printed(it))
        });
        let splash = &self.content.politics.rules.word.story_by_people;
        let read = stories
            .filter(move |it| self.opinions.is_news(voter, &it.opinion))
            .map(|it| (&it.opinion, splash.at(it.people as f32)));
        let counts = move |it: &Opinion| match self.content.politics.matter(matter) {
            Some(matter) if matter.is_good => it.of == nominee,
            _ => self.is_a_rival(it.of, nominee),
        };
        (held.map(|it| (it, 1.0)).chain(read))
            .filter(move |(it, _)| it.matter == matter && counts(it))
            .map(|(it, share)| (it.entry, share * self.weight_of(it)))
    }

    /// The enactments of a nominee's that a voter gains by, or those of a rival's that they lose by.
    fn ordinances_felt(
        &self,
        voter: PersonId,
        nominee: Politician,
        gains: bool,
    ) -> impl Iterator<Item = Seq> {
        let in_force =
            self.households.home_of(voter).into_iter().flat_map(|it| self.in_force_at(it));
        let felt = in_force.filter(move |(ordinance, enacted)| {
            let counts = self
                .author_of(&self.log[enacted.entry])
                .is_some_and(|it| if gains { it == nominee } else { self.is_a_rival(it, nominee) });
            // To be offered something is not yet to have gained by it.
            let is_felt = |it: &&kinstead_content::Group| {
                let is_unseen = it.state.is_some_and(|it| self.content.events.states[it].unseen);
                it.gains == gains
                    && (!gains || !is_unseen || it.cost() > Cents::ZERO || it.spends < Cents::ZERO)
            };
            counts
                && ordinance
                    .groups
                    .iter()
                    .filter(is_felt)
                    .any(|it| !self.members_of(it, &[voter]).is_empty())
        });
        felt.map(|(_, enacted)| enacted.entry)
    }

    fn is_a_rival(&self, other: Politician, nominee: Politician) -> bool {
        other != nominee && self.is_running(other)
    }
}
