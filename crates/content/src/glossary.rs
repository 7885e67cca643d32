//! The names of content, which keep what is stored readable when content changes.

use kinstead_careers::CareerIds;
use kinstead_civic as civic;
use kinstead_records::Persist;

use crate::Content;

/// The string id behind each content index that a save or a history uses.
#[derive(Clone, Debug, Default, Persist)]
pub struct Glossary {
    pub(crate) kinds: Vec<String>,
    pub(crate) states: Vec<String>,
    pub(crate) careers: CareerIds,
    pub(crate) goods: Vec<String>,
    pub(crate) blueprints: Vec<String>,
    pub(crate) actions: Vec<String>,
    pub(crate) objects: Vec<String>,
    pub(crate) rooms: Vec<String>,
    pub(crate) civic: civic::CivicIds,
}

impl Glossary {
    /// No log entry names a kind of business, an action or a room, so a history requires none.
    pub fn for_history(self) -> Self {
        Self { blueprints: Vec::new(), actions: Vec::new(), rooms: Vec::new(), ..self }
    }

    pub(crate) fn is_prefix_of(&self, other: &Self) -> bool {
        other.kinds.starts_with(&self.kinds)
            && other.states.starts_with(&self.states)
            && self.careers.is_prefix_of(&other.careers)
            && other.goods.starts_with(&self.goods)
            && other.blueprints.starts_with(&self.blueprints)
            && other.actions.starts_with(&self.actions)
            && other.objects.starts_with(&self.objects)
            && other.rooms.starts_with(&self.rooms)
            && self.civic.is_prefix_of(&other.civic)
    }
}

impl Content {
    pub fn glossary(&self) -> Glossary {
        Glossary {
            kinds: self.events.kind_names.to_vec(),
            states: self.events.state_names.to_vec(),
            careers: self.careers.content_ids(),
            goods: self.businesses.good_names.to_vec(),
            blueprints: self.businesses.blueprint_names.to_vec(),
            actions: self.daily.names.to_vec(),
            objects: self.daily.interiors.names.to_vec(),
            rooms: self.daily.interiors.room_names.to_vec(),
            civic: self.civic.content_ids(),
        }
    }
}
