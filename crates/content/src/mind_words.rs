//! Reading the words of memories, considerations and decisions as those of events.

use kinstead_events::{EventContent, Fact, Role, Template};
use kinstead_foundation::KindId;
use kinstead_foundation::data::choose;
use kinstead_minds::Vocabulary;

/// A fact is of the subject, in the first role, or of the other person, in the second.
pub type MindContent = kinstead_minds::MindContent<(Role, Fact), Template>;

const ROLES: [&str; 2] = ["subject", "other"];

pub(crate) struct MindWords<'a>(pub(crate) &'a EventContent);

impl Vocabulary for MindWords<'_> {
    type Fact = (Role, Fact);
    type Text = Template;

    fn fact(&self, name: &str) -> Result<(Role, Fact), String> {
        let (role, fact) = name.split_once('.').unwrap_or((ROLES[0], name));
        let role = choose("role", role, ROLES.into_iter().zip((0..).map(Role)))?;
        match Fact::named(fact, &self.0.state_names)? {
            found if found.is_of_a_pair() && role == Role::SUBJECT => {
                Err(format!("write it as `other.{fact}`"))
            }
            found => Ok((role, found)),
        }
    }

    fn text(&self, text: &str) -> Result<Template, String> {
        Template::parse(text, &ROLES.map(String::from), &[])
    }

    fn kind(&self, name: &str) -> Result<KindId, String> {
        self.0.kind_names.find(name)
    }
}
