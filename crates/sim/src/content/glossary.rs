//! The names of content, which keep what is stored readable when content changes.

use kinstead_careers::Pins;
use kinstead_civic as civic;
use kinstead_records::Persist;

use super::Content;

/// The string id behind each content index that a save or a history uses.
#[derive(Clone, Debug, Default, Persist)]
pub(crate) struct Glossary {
    pub(super) kinds: Vec<String>,
    pub(super) states: Vec<String>,
    pub(super) careers: Pins,
    pub(super) goods: Vec<String>,
    pub(crate) blueprints: Vec<String>,
    pub(crate) actions: Vec<String>,
    pub(super) objects: Vec<String>,
    pub(crate) rooms: Vec<String>,
    pub(super) civic: civic::Pins,
}

impl Glossary {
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
    pub(crate) fn glossary(&self) -> Glossary {
        Glossary {
            kinds: self.catalogue.kind_names.to_vec(),
            states: self.catalogue.state_names.to_vec(),
            careers: self.careers.pins(),
            goods: self.trades.good_names.to_vec(),
            blueprints: self.trades.names.to_vec(),
            actions: self.daily.names.to_vec(),
            objects: self.daily.furnishings.names.to_vec(),
            rooms: self.daily.furnishings.room_names.to_vec(),
            civic: self.civic.pins(),
        }
    }
}
