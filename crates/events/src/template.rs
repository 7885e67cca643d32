//! The sentences from which a log entry is worded.

use kinstead_foundation::data::choose;

use crate::Role;

/// A sentence with gaps, such as `{subject} left {subject:her|his} job at {place}.`
#[derive(Clone, Debug, PartialEq)]
pub struct Template(pub Vec<TemplatePiece>);

#[derive(Clone, Debug, PartialEq)]
pub enum TemplatePiece {
    Text(String),
    Person(Role),
    /// The first word for a woman and the second for a man.
    BySex(Role, String, String),
    /// Everyone in the entry.
    Everyone,
    /// The subject's age at the time.
    Age,
    Place,
    /// The town that the place is in, or is.
    Town,
    /// The place without its town, unless it is a town.
    Address,
    /// The kind of business that the place is.
    Trade,
    /// A rank with its article, and without.
    Job,
    Rank,
    Course,
    Good,
    /// An object, with its article.
    Thing,
    /// What went wrong, with its article and without, and what was ordered for it.
    Threat,
    Trouble,
    Remedy,
    /// What follows "wanted to", and what follows "died".
    Goal,
    CauseOfDeath,
    /// What moved the price of a home, as a clause.
    Influence,
    /// What was funded or taxed, and the rate that it was set at.
    Lever,
    Setting,
    Ordinance,
    /// What was asked for or promised, and the title of what was reached.
    Demand,
    Milestone,
    Sum,
    /// The count, and after it the first word for one and the second for more.
    Count(String, String),
    /// How many people the entry has, worded likewise.
    Headcount(String, String),
    /// The count as "third".
    Nth,
    /// One of the gaps that the template's owner fills, by its place among them.
    Own(u8),
}

impl Template {
    /// Parses a template. Besides the `roles` and the details of an entry, it may have the `own`
    /// gaps.
    pub fn parse(text: &str, roles: &[String], own: &[&str]) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = text.trim();
        while let Some((before, after)) = rest.split_once('{') {
            let (gap, after) = after.split_once('}').ok_or("a `{` is never closed")?;
            pieces.extend([
                TemplatePiece::Text(before.into()),
                TemplatePiece::parse(gap, roles, own)?,
            ]);
            rest = after;
        }
        pieces.push(TemplatePiece::Text(rest.into()));
        pieces.retain(|piece| *piece != TemplatePiece::Text(String::new()));
        Ok(Self(pieces))
    }
}

impl TemplatePiece {
    fn parse(gap: &str, roles: &[String], own: &[&str]) -> Result<Self, String> {
        let roles = (0..).zip(roles).map(|(index, name)| (name.as_str(), Role(index)));
        if let Some((name, words)) = gap.split_once(':') {
            let (first, second) = words.split_once('|').ok_or("write it as `{subject:her|his}`")?;
            if name.trim().eq_ignore_ascii_case("count") {
                return Ok(Self::Count(first.into(), second.into()));
            }
            if name.trim().eq_ignore_ascii_case("headcount") {
                return Ok(Self::Headcount(first.into(), second.into()));
            }
            return Ok(Self::BySex(choose("role", name, roles)?, first.into(), second.into()));
        }
        let details = [
            ("everyone", Self::Everyone),
            ("age", Self::Age),
            ("place", Self::Place),
            ("town", Self::Town),
            ("address", Self::Address),
            ("trade", Self::Trade),
            ("job", Self::Job),
            ("rank", Self::Rank),
            ("course", Self::Course),
            ("good", Self::Good),
            ("thing", Self::Thing),
            ("threat", Self::Threat),
            ("trouble", Self::Trouble),
            ("remedy", Self::Remedy),
            ("goal", Self::Goal),
            ("cause", Self::CauseOfDeath),
            ("influence", Self::Influence),
            ("lever", Self::Lever),
            ("setting", Self::Setting),
            ("ordinance", Self::Ordinance),
            ("demand", Self::Demand),
            ("milestone", Self::Milestone),
            ("sum", Self::Sum),
            ("nth", Self::Nth),
        ];
        let people = roles.map(|(name, role)| (name, Self::Person(role)));
        let own = (0..).zip(own).map(|(index, name)| (*name, Self::Own(index)));
        choose("gap", gap, people.chain(own).chain(details))
    }
}
