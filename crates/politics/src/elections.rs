//! A campaign, and the count that ends it.

use kinstead_foundation::{Key, Minute, PersonId, Seq};
use kinstead_records::Persist;

use crate::{Politician, Source};

/// Someone who is on the ballot.
#[derive(Clone, Debug, PartialEq, Eq, Persist)]
pub struct Nominee {
    pub politician: Politician,
    /// The player has one only when they run as a member of their household.
    pub person: Option<PersonId>,
    pub is_incumbent: bool,
    /// The keys of the demands that they promise to meet.
    pub platform: Vec<Key>,
}

#[derive(Clone, Debug, Persist)]
pub struct Campaign {
    pub opened: Seq,
    /// The residents who have decided to run, each with the entry in which they did.
    pub runners: Vec<(PersonId, Seq)>,
    /// Oldest first.
    pub polls: Vec<Poll>,
}

/// How many of a sample said that they would vote for each nominee.
#[derive(Clone, Debug, Persist)]
pub struct Poll {
    pub minute: Minute,
    pub votes: Vec<(Politician, u32)>,
}

#[derive(Clone, Debug, Persist)]
pub struct Election {
    /// The ballots are the entries from the first up to that of the count.
    pub first_ballot: Seq,
    pub entry: Seq,
    pub electorate: u32,
    /// Each with their votes.
    pub nominees: Vec<(Nominee, u32)>,
    /// The place of the winner among them.
    pub winner: u8,
}

/// What a voter knows of one nominee, or a resident of their own candidacy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VoteTerm {
    /// The weight of what they know, in one way, of the matter with this key. What is good counts if it is
    /// owed to this nominee, and what is bad if it is blamed on another.
    Knows(Source, Key),
    /// Whether this is the mayor.
    Incumbent,
    /// Whether the mayor is on the ballot, and this is someone else.
    Challenger,
    /// The years for which the mayor has been in office.
    YearsInOffice,
    /// How many of this nominee's ordinances they gain by, and how many of the others' they lose by.
    Gains,
    Losses,
    /// Whether the two live in one district.
    Local,
}

impl VoteTerm {
    /// All but those of knowing.
    pub const NAMES: [(&str, Self); 6] = [
        ("incumbent", Self::Incumbent),
        ("challenger", Self::Challenger),
        ("years_in_office", Self::YearsInOffice),
        ("gains", Self::Gains),
        ("losses", Self::Losses),
        ("local", Self::Local),
    ];
}

impl Poll {
    /// In per cent of those who would vote.
    pub fn share_of(&self, politician: Politician) -> f32 {
        let own = self.votes.iter().find(|(it, _)| *it == politician).map_or(0, |(_, it)| *it);
        100.0 * own as f32 / self.votes.iter().map(|(_, it)| it).sum::<u32>().max(1) as f32
    }
}

impl Election {
    /// The place of the nominee with the most votes. A tie is settled by `lot`.
    pub fn winner_by(votes: &[u32], lot: Key) -> usize {
        (0..votes.len()).max_by_key(|it| (votes[*it], lot.with(*it as i64))).unwrap_or(0)
    }

    pub fn ballots(&self) -> impl Iterator<Item = Seq> + Clone + use<> {
        (self.first_ballot.0..self.entry.0).map(Seq)
    }

    pub fn winner(&self) -> &Nominee {
        &self.nominees[usize::from(self.winner)].0
    }

    /// The winner's votes over the runner-up's.
    pub fn margin(&self) -> u32 {
        let mut votes = Vec::from_iter(self.nominees.iter().map(|(_, it)| *it));
        let most = votes.swap_remove(self.winner.into());
        most - votes.into_iter().max().unwrap_or(0)
    }

    /// In per cent of the electorate.
    pub fn turnout(&self) -> f32 {
        100.0 * self.ballots().count() as f32 / self.electorate.max(1) as f32
    }

    /// In per cent of the ballots. It is `None` for someone who did not run.
    pub fn share_of(&self, politician: Politician) -> Option<f32> {
        let (_, votes) = self.nominees.iter().find(|(it, _)| it.politician == politician)?;
        Some(100.0 * *votes as f32 / self.ballots().count().max(1) as f32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_votes_win_and_either_of_two_who_tie_can() {
        let winners = Vec::from_iter((0..40).map(|lot| Election::winner_by(&[7, 3, 7], Key(lot))));
        assert!(winners.contains(&0) && winners.contains(&2) && !winners.contains(&1));
    }
}
