//! How a resident stands on each demand, and how they weigh a ballot.

use kinstead_content::Demand;
use kinstead_events::Entry;
use kinstead_foundation::{DistrictId, Key, PersonId, Seq};
use kinstead_minds::{Candidate, Memory, Stance, Verdict, weigh};
use kinstead_politics::{Nominee, Request};
use kinstead_state::State;

use crate::World;
use crate::deliberating::{Outlook, with_reasons};

/// The points from which a promise appeals to someone, though they might not petition for it.
const APPEALS: f32 = 5.0;

/// One resident, with what they remember.
pub(crate) struct Voter<'a> {
    state: &'a State,
    memories: Vec<(Memory, f32)>,
    /// An entry that names only them, for what is weighed with nobody else in mind.
    alone: Entry,
}

/// A ballot, as someone who goes to the polls would mark it.
pub(crate) struct Vote {
    /// One for each nominee.
    entries: Vec<Option<Entry>>,
    verdict: Verdict,
}

impl<'a> Voter<'a> {
    pub(crate) fn of(state: &'a State, person: PersonId) -> Self {
        let alone = Entry::new(state.now(), state.content().kinds.petitioned, &[person]);
        Self { state, memories: state.memories(person), alone }
    }

    pub(crate) fn person(&self) -> PersonId {
        self.alone.people[0]
    }

    /// They want it if this is above 0.
    pub(crate) fn wish_for(&self, demand: &Demand) -> f32 {
        self.judge(&demand.stance).merit()
    }

    /// The demands that anything in their life speaks for, each with their wish for it, the dearest first.
    pub(crate) fn wishes(&self) -> Vec<(&'a Demand, f32)> {
        let judged =
            self.state.content().politics.demands.iter().map(|it| (it, self.judge(&it.stance)));
        let felt = judged.filter(|(_, it)| it.best_reason().is_some());
        let mut wishes = Vec::from_iter(felt.map(|(demand, it)| (demand, it.merit())));
        wishes.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.key.cmp(&b.0.key)));
        wishes
    }

    /// A demand as they would make it, and the entries behind their main reason.
    pub(crate) fn request(
        &self,
        demand: &Demand,
        district: Option<DistrictId>,
    ) -> Option<(Request, Vec<Seq>)> {
        let reason =
            &self.state.content().minds.considerations[self.judge(&demand.stance).best_reason()?];
        let request =
            self.state.request(demand, district, self.state.households().home_of(self.person()))?;
        Some((
            Request { grievance: reason.key, ..request },
            reason.cites(&self.outlook(&self.alone)),
        ))
    }

    /// It is `None` if they would stay at home. Their whims hold through a campaign, so that a poll can tell of the count.
    pub(crate) fn vote(&self, nominees: &[Nominee]) -> Option<Vote> {
        let (state, content) = (self.state, self.state.content());
        let decision = content.minds.decision_offering(content.kinds.voted)?;
        let key = state.people()[self.person()].key;
        let (mut entries, mut candidates) = (Vec::new(), Vec::new());
        for (place, nominee) in nominees.iter().enumerate() {
            let kind = if nominee.person.is_some() {
                content.kinds.voted
            } else {
                content.kinds.voted_for_you
            };
            let people = Vec::from_iter([self.person()].into_iter().chain(nominee.person));
            let entry = Entry::new(state.now(), kind, &people).with_count(place);
            let option = decision.options.iter().find(|it| it.event == Some(kind))?;
            let about = nominee.person.map_or(key, |it| key.and(state.people()[it].key));
            let whim = state.luck().dice(about, decision.key, state.election_day().0).key();
            let mut candidate = content.minds.appraise(option, &self.outlook(&entry), whim);
            for plank in nominee.platform.iter().filter_map(|it| content.politics.demand(*it)) {
                let share = content.politics.rules.elections.platform_counts_for.0;
                candidate.take_on(&self.judge(&plank.stance), share);
            }
            candidates.push(candidate);
            entries.push(Some(entry));
        }
        let (verdict, turnout) = (weigh(&candidates), &content.politics.turnout);
        let habit = turnout.habit * (2.0 * key.and(Key::of("goes to the polls")).fraction() - 1.0);
        let will = self.judge(&turnout.stance).merit() + turnout.by_lead.at(verdict.lead) + habit;
        let has_a_reason = verdict.reasons.iter().any(|it| it.points > 0.0);
        (will > 0.0 && has_a_reason).then_some(Vote { entries, verdict })
    }

    /// The entry of a vote, with its reasons. Its count is the place of the nominee.
    pub(crate) fn cast(&self, vote: &Vote) -> Option<Entry> {
        let chosen = vote.entries[vote.place()].clone()?;
        let decision = self.state.content().minds.decision_offering(chosen.kind)?;
        Some(with_reasons(
            self.state,
            chosen,
            (decision, &vote.verdict),
            (&self.memories, &vote.entries),
            None,
        ))
    }

    fn judge(&self, stance: &Stance) -> Candidate {
        self.state.content().minds.judge(stance, &self.outlook(&self.alone))
    }

    fn outlook<'b>(&'b self, entry: &'b Entry) -> Outlook<'b> {
        Outlook::new(self.state, &self.memories, entry)
    }
}

impl Vote {
    pub(crate) fn place(&self) -> usize {
        self.verdict.ranking[0]
    }
}

/// Those in a sample of the town who want something, the keenest first.
pub(crate) fn supporters(state: &State, demand: &Demand) -> Vec<PersonId> {
    let keen = by_wish(state, demand).into_iter().take_while(|(_, wish)| *wish > 0.0);
    keen.map(|(it, _)| it).take(state.content().politics.rules.petitions.most_signers.0).collect()
}

fn by_wish(state: &State, demand: &Demand) -> Vec<(PersonId, f32)> {
    let mut wishes = Vec::from_iter(
        sample(state).into_iter().map(|it| (it, Voter::of(state, it).wish_for(demand))),
    );
    wishes.sort_by(|a, b| b.1.total_cmp(&a.1));
    wishes
}

impl World {
    /// The key of each demand that could be promised, with the percentage of a sample to whom it appeals. The most popular is first.
    pub fn demands_wanted(&self) -> Vec<(Key, f32)> {
        let sample = sample(self);
        let voters = Vec::from_iter(sample.iter().map(|it| Voter::of(self, *it)));
        let demands =
            self.content.politics.demands.iter().filter(|it| call_for(self, it).is_some());
        let mut wanted = Vec::from_iter(demands.map(|demand| {
            let keen = voters
                .iter()
                .filter(|it| {
                    it.judge(&demand.stance).points().iter().map(|it| it.1).sum::<f32>() >= APPEALS
                })
                .count();
            (demand.key, 100.0 * keen as f32 / voters.len() as f32)
        }));
        wanted.retain(|(_, share)| *share > 0.0);
        wanted.sort_by(|a, b| b.1.total_cmp(&a.1));
        wanted
    }
}

/// Whether most of some people still want a demand.
pub(crate) fn is_still_wanted(state: &State, demand: Key, people: &[PersonId]) -> bool {
    let Some(demand) = state.content().politics.demand(demand) else { return false };
    2 * people.iter().filter(|it| Voter::of(state, **it).wish_for(demand) > 0.0).count()
        >= people.len()
}

/// A demand for the whole town, as those who feel it most would make it.
pub(crate) fn call_for(state: &State, demand: &Demand) -> Option<Request> {
    let mut keenest = by_wish(state, demand).into_iter().take(5);
    keenest.find_map(|(it, _)| Some(Voter::of(state, it).request(demand, None)?.0))
}

/// It is the same all through a campaign.
fn sample(state: &State) -> Vec<PersonId> {
    let chance = state.luck().dice(Key(0), Key::of("supporters"), state.election_day().0).key();
    state.some_voters(state.content().politics.rules.elections.polled.0, chance)
}
