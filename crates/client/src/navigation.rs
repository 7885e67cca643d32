//! Which page and which window are open, and the history that Back and Forward lead through.

mod pages;

pub(crate) use self::pages::{
    BusinessTab, IncidentTab, Matter, Page, PersonTab, TownHallTab, Window,
};

#[derive(Default)]
pub(crate) struct Navigation {
    window: Option<Window>,
    /// Counts the windows that have been opened, so that the panels can tell when to start afresh.
    windows_opened: u32,
    /// The pages that Back leads through, with the one that is showing last.
    trail: Vec<Page>,
    /// The pages that Forward leads through, next last.
    ahead: Vec<Page>,
}

/// A change to what is open that needs nothing of the town.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NavigationIntent {
    Back,
    Forward,
    /// Changes the tab of the page that is showing, which adds no step to the history.
    SwitchTab {
        from: Page,
        to: Page,
    },
    CloseInspector,
    CloseWindow,
    CloseAll,
}

impl Navigation {
    pub(crate) fn page(&self) -> Option<Page> {
        self.trail.last().copied()
    }

    pub(crate) fn window(&self) -> Option<Window> {
        self.window
    }

    pub(crate) fn windows_opened(&self) -> u32 {
        self.windows_opened
    }

    pub(crate) fn can_go_back(&self) -> bool {
        self.trail.len() > 1
    }

    pub(crate) fn can_go_forward(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub(crate) fn apply(&mut self, intent: NavigationIntent) {
        match intent {
            NavigationIntent::Back if self.can_go_back() => self.ahead.extend(self.trail.pop()),
            NavigationIntent::Back => {}
            NavigationIntent::Forward => self.trail.extend(self.ahead.pop()),
            NavigationIntent::SwitchTab { from, to } => {
                if let Some(page) = self.trail.last_mut().filter(|page| **page == from) {
                    *page = to;
                }
            }
            NavigationIntent::CloseInspector => self.close_inspector(),
            NavigationIntent::CloseWindow => self.window = None,
            NavigationIntent::CloseAll => self.close_all(),
        }
    }

    pub(crate) fn open(&mut self, page: Page) {
        if self.page() != Some(page) {
            self.trail.push(page);
            self.ahead.clear();
        }
    }

    pub(crate) fn show(&mut self, window: Window) {
        self.window = Some(window);
        self.windows_opened += 1;
    }

    /// Closes everything that names a person, a building or an entry.
    pub(crate) fn forget_pages(&mut self) {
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
}
