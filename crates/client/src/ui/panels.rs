//! What the panels remember from one frame to the next.

use super::minimap::Minimap;
use super::search::Results;
use crate::intent::{Page, Window};

#[derive(Default)]
pub(crate) struct Panels {
    pub(crate) query: String,
    pub(super) results: Results,
    pub(super) window: Option<Window>,
    /// Which tab of the window is showing.
    pub(crate) window_tab: usize,
    /// The part of the family tree that is in view, and whose tree it is part of.
    pub(super) tree_view: Option<(kinstead_sim::PersonId, egui::Rect)>,
    /// Likewise of the graph of causes.
    pub(super) graph_view: Option<egui::Rect>,
    /// What has been typed into the window's own search field, and what that found.
    pub(super) window_query: String,
    pub(super) window_results: Results,
    /// Inspectors that float as windows of their own.
    pub(super) pinned: Vec<Page>,
    pub(crate) feed_folded: bool,
    /// For how many seconds its headlines have been turning over.
    pub(super) ticker: f32,
    pub(super) minimap: Minimap,
    pub(super) radar: Minimap,
    /// The pages that Back leads through, with the one that is showing last.
    trail: Vec<Page>,
    /// The pages that Forward leads through, next last.
    ahead: Vec<Page>,
}

impl Panels {
    pub(crate) fn page(&self) -> Option<Page> {
        self.trail.last().copied()
    }

    pub(crate) fn open(&mut self, page: Page) {
        if self.page() != Some(page) {
            self.trail.push(page);
            self.ahead.clear();
        }
    }

    pub(crate) fn show(&mut self, window: Window) {
        let tab = if window == Window::Budget { super::dashboard::BUDGET } else { 0 };
        (self.window, self.window_tab) = (Some(window), tab);
        (self.graph_view, self.window_query, self.window_results) = Default::default();
    }

    /// The page that is showing, for changing its tab without making a step of it.
    pub(super) fn page_mut(&mut self) -> Option<&mut Page> {
        self.trail.last_mut()
    }

    /// Closes everything that names a person, a building or an entry.
    pub(crate) fn forget_pages(&mut self) {
        (self.pinned, self.query, self.results, self.tree_view) = Default::default();
        self.window.take_if(|window| !matches!(window, Window::Dashboard | Window::Budget));
        self.close_inspector();
    }

    pub(crate) fn close_all(&mut self) {
        self.window = None;
        self.close_inspector();
    }

    pub(crate) fn close_inspector(&mut self) {
        self.trail.clear();
        self.ahead.clear();
    }

    pub(super) fn can_go_back(&self) -> bool {
        self.trail.len() > 1
    }

    pub(super) fn can_go_forward(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub(super) fn go_back(&mut self) {
        if self.can_go_back() {
            self.ahead.extend(self.trail.pop());
        }
    }

    pub(super) fn go_forward(&mut self) {
        self.trail.extend(self.ahead.pop());
    }
}
