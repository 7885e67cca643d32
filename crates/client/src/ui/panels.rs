//! What the panels remember from one frame to the next.

use kinstead_sim::{Span, World};

use super::minimap::Minimap;
use super::search::Results;
use crate::navigation::{Navigation, Page, Window};

#[derive(Default)]
pub(crate) struct PanelState {
    pub(crate) query: String,
    pub(super) results: Results,
    /// Which opening of a window the window's tab, view and search belong to.
    windows_opened: u32,
    /// Which tab of the window is showing.
    pub(crate) window_tab: usize,
    /// The part of the family tree that is in view, and whose tree it is part of.
    pub(super) tree_view: Option<(kinstead_sim::PersonId, egui::Rect)>,
    /// The part of the graph of causes that is in view.
    pub(super) graph_view: Option<egui::Rect>,
    /// What has been typed into the window's own search field, and what that found.
    pub(super) window_query: String,
    pub(super) window_results: Results,
    /// Inspectors that float as windows of their own.
    pub(super) pinned: Vec<Page>,
    pub(crate) feed_folded: bool,
    /// For how many seconds the ticker's headlines have been turning over.
    pub(super) ticker: f32,
    pub(super) desk: super::town_hall::Desk,
    pub(super) minimap: Minimap,
    pub(super) radar: Minimap,
    /// Which room of the furniture catalogue is open.
    pub(super) catalogue_room: usize,
    /// What has been typed on a card, for each of its babies.
    pub(super) baby_names: Vec<(kinstead_sim::PersonId, String)>,
}

impl PanelState {
    /// Starts the window afresh if one has been opened since the last call.
    pub(crate) fn sync(&mut self, navigation: &Navigation) {
        if self.windows_opened == navigation.windows_opened() {
            return;
        }
        let is_budget = navigation.window() == Some(Window::Budget);
        self.windows_opened = navigation.windows_opened();
        self.window_tab = if is_budget { super::dashboard::BUDGET } else { 0 };
        self.graph_view = None;
        self.window_query.clear();
        self.window_results = Results::default();
    }

    /// Drops everything that names a person, a building or an entry.
    pub(crate) fn forget_pages(&mut self) {
        self.pinned.clear();
        self.query.clear();
        self.results = Results::default();
        self.tree_view = None;
        self.desk = Default::default();
    }
}

/// Something that takes a pass over the town, kept until its key, the hour or the journal changes.
pub(super) struct Memo<K, V>(Option<((K, i64, usize), V)>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, V> Memo<K, V> {
    pub(super) fn get(&mut self, world: &World, key: K, work_out: impl FnOnce() -> V) -> &V {
        self.stamped((key, world.now().count(Span::HOUR), world.journal().len()), work_out)
    }

    /// For what is slower to work out, and to change.
    pub(super) fn get_daily(&mut self, world: &World, key: K, work_out: impl FnOnce() -> V) -> &V {
        self.stamped((key, world.now().count(Span::DAY), world.journal().len()), work_out)
    }

    fn stamped(&mut self, stamp: (K, i64, usize), work_out: impl FnOnce() -> V) -> &V {
        self.0.take_if(|(kept, _)| *kept != stamp);
        &self.0.get_or_insert_with(|| (stamp, work_out())).1
    }
}
