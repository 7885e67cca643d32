//! Reading the words of memories, considerations, decisions and goals as those of events.

use kinstead_careers::JobTerm;
use kinstead_events::{EventContent, Fact, Particular, Role, RoleBinding, Template, Trigger};
use kinstead_foundation::data::choose;
use kinstead_foundation::{KindId, StateId};
use kinstead_government::TownTerm;
use kinstead_housing::HomeTerm;
use kinstead_minds::{Terms, Vocabulary};
use kinstead_politics::{Source, VoteTerm};

use crate::Matter;

pub type MindContent = kinstead_minds::MindContent<MindTerms>;
pub type Goal = kinstead_minds::Goal<MindTerms>;

const ROLES: [&str; 2] = ["subject", "other"];

#[derive(Clone, Debug)]
pub enum MindTerms {}

/// What a consideration can read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MindFact {
    /// Of the subject, in the first role, or of the other person, in the second.
    Person(Role, Fact),
    /// Of the job that an option is about.
    Job(JobTerm),
    /// Of the dwelling that an option is about.
    Home(HomeTerm),
    /// Of the town, as it looks from the home that an option is about.
    Town(TownTerm),
    /// Of the nominee whom an option is about.
    Vote(VoteTerm),
}

pub(crate) struct MindWords<'a>(pub(crate) &'a EventContent, pub(crate) &'a [Matter]);

impl Terms for MindTerms {
    type Fact = MindFact;
    type Text = Template;
    type Trigger = Trigger;
    type Search = RoleBinding;
}

impl MindWords<'_> {
    /// One such as `lived_home` is a way of knowing and a matter.
    fn vote_term(&self, name: &str) -> Result<VoteTerm, String> {
        let known = Source::NAMES.iter().flat_map(|(way, source)| {
            self.1
                .iter()
                .map(move |it| (format!("{way}_{}", it.id), VoteTerm::Knows(*source, it.key)))
        });
        let known = Vec::from_iter(known);
        let known = known.iter().map(|(name, term)| (name.as_str(), *term));
        choose("term of a vote", name, VoteTerm::NAMES.into_iter().chain(known))
    }
}

impl Vocabulary<MindTerms> for MindWords<'_> {
    fn fact(&self, name: &str) -> Result<MindFact, String> {
        let (role, fact) = name.split_once('.').unwrap_or((ROLES[0], name));
        if role.trim().eq_ignore_ascii_case("home") {
            return choose("term of a home", fact, HomeTerm::NAMES).map(MindFact::Home);
        }
        if role.trim().eq_ignore_ascii_case("town") {
            return choose("term of the town", fact, TownTerm::NAMES).map(MindFact::Town);
        }
        if role.trim().eq_ignore_ascii_case("vote") {
            return self.vote_term(fact).map(MindFact::Vote);
        }
        let roles = ROLES.into_iter().zip((0..).map(|it| Some(Role(it))));
        let Some(role) = choose("role", role, roles.chain([("job", None)]))? else {
            return choose("term of a job", fact, JobTerm::NAMES).map(MindFact::Job);
        };
        match Fact::named(fact, &self.0.state_names)? {
            found if found.is_of_a_pair() && role == Role::SUBJECT => {
                Err(format!("write it as `other.{fact}`"))
            }
            found => Ok(MindFact::Person(role, found)),
        }
    }

    fn text(&self, text: &str) -> Result<Template, String> {
        Template::parse(text, &ROLES.map(String::from), Particular::VARIANT_NAMES)
    }

    fn kind(&self, name: &str) -> Result<KindId, String> {
        self.0.kind_names.find(name)
    }

    fn state(&self, name: &str) -> Result<StateId, String> {
        self.0.state_names.find(name)
    }

    fn trigger(&self, name: &str) -> Result<Trigger, String> {
        Trigger::named(name, &self.0.kind_names)
    }

    fn offer(&self, name: &str) -> Result<Trigger, String> {
        self.kind(name).map(Trigger::Offer)
    }

    fn search(&self, name: &str) -> Result<RoleBinding, String> {
        RoleBinding::named(name)
    }
}
