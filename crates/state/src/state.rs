//! The list of a town's sections.

use std::sync::Arc;

use kinstead_careers::{Careers, Schools, Students, Workforce};
use kinstead_civic::Civic;
use kinstead_content::Content;
use kinstead_daily_life::{DailyLife, Interiors, Ties};
use kinstead_economy::{Businesses, Fortunes, HeldEstates, Ledger, Loans, Markets, Signs, Wills};
use kinstead_events::{ActiveStates, EventSchedule, Log};
use kinstead_foundation::{Dice, Key, Minute, Seed, Shared};
use kinstead_genealogy::{Elsewhere, Households, People};
use kinstead_government::{Government, Reputation, WaitingList};
use kinstead_housing::{Arrears, Deeds, Dwellings, HomeMarket};
use kinstead_minds::Minds;
use kinstead_politics::{Opinions, Politics};
use kinstead_world_grid::Map;

use crate::sections::*;

/// Daily life begins the night before, so that the first morning is a real one.
const EVE: Minute = Minute(-4 * 60);

/// Each line gives [`State`] a field and a method that reads it, and [`SectionsMut`] a field. A
/// section is saved only if `stored/sections.rs` lists it too.
macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident: $section:ty,)*) => {
        /// One town, its people and its past. A clone is a snapshot, and costs a pointer a section.
        #[derive(Clone, Debug)]
        pub struct State {
            pub(crate) content: Arc<Content>,
            $(pub(crate) $name: Shared<$section>,)*
        }

        /// Every section, open to change. One that a snapshot shares is copied only when it is used.
        pub struct SectionsMut<'a> {
            $(pub $name: &'a mut Shared<$section>,)*
        }

        /// The type of each section, under the section's name.
        #[allow(non_camel_case_types)]
        pub mod section {
            use super::*;

            $(pub type $name = $section;)*
        }

        impl State {
            $(
                $(#[$doc])*
                pub fn $name(&self) -> &$section {
                    &self.$name
                }
            )*

            #[inline]
            pub fn edit(&mut self) -> SectionsMut<'_> {
                SectionsMut { $($name: &mut self.$name,)* }
            }
        }
    };
}

sections! {
    // What the town is. These are saved and hashed; `stored/sections.rs` says under which names.
    info: TownInfo,
    people: People,
    /// The lives of those who are off the map.
    elsewhere: Elsewhere,
    households: Households,
    /// Who is ill, retired, pregnant and so on.
    active_states: ActiveStates,
    /// Friendships and rivalries.
    ties: Ties,
    daily_life: DailyLife,
    /// The floor plans that have been changed.
    interiors: Interiors<Receipt>,
    pending_meetings: PendingMeetings,
    /// Memories, and the decisions that have come up.
    minds: Minds,
    dynasty: Dynasty,
    log: Log,
    map: Map,
    construction: ConstructionLog,
    name_overrides: NameOverrides,
    businesses: Businesses,
    workforce: Workforce,
    stranded: StrandedWorkers,
    /// What each person has learnt and earned.
    careers: Careers,
    schools: Schools,
    students: Students,
    ledger: Ledger,
    markets: Markets,
    arrears: Arrears,
    deeds: Deeds,
    home_market: HomeMarket,
    loans: Loans,
    wills: Wills,
    /// How each life has stood by income and by worth.
    fortunes: Fortunes,
    held_estates: HeldEstates,
    signs: Signs,
    census: Census,
    civic: Civic,
    /// Funding, levies and ordinances.
    government: Government,
    waiting_list: WaitingList,
    reputation: Reputation,
    /// Office, elections, petitions and promises.
    politics: Politics,
    /// What people hold for and against those who have governed them.
    opinions: Opinions,

    // How it was played. These are saved, but not hashed.
    /// The player's acts, oldest first.
    journal: Vec<Act>,
    rule_periods: RulePeriods,
    checkpoints: Checkpoints,

    // Derived from the others, and rebuilt on loading.
    dwellings: Dwellings,
    schedule: EventSchedule,
    indexes: Indexes,
}

impl State {
    /// A town with nobody and nothing in it.
    pub fn blank(content: Arc<Content>, seed: Seed, now: Minute) -> Self {
        Self {
            info: Shared::new(TownInfo::new(seed, content.town.town_name(seed), now)),
            daily_life: Shared::new(DailyLife::new(EVE)),
            map: Shared::new(Map::generate(seed, 0)),
            civic: Shared::new(Civic::new(&content.civic, now)),
            rule_periods: Shared::new(RulePeriods::new(&content, now)),
            content,
            people: Shared::default(),
            elsewhere: Shared::default(),
            households: Shared::default(),
            active_states: Shared::default(),
            ties: Shared::default(),
            interiors: Shared::default(),
            pending_meetings: Shared::default(),
            minds: Shared::default(),
            dynasty: Shared::default(),
            log: Shared::default(),
            construction: Shared::default(),
            name_overrides: Shared::default(),
            businesses: Shared::default(),
            workforce: Shared::default(),
            stranded: Shared::default(),
            careers: Shared::default(),
            schools: Shared::default(),
            students: Shared::default(),
            ledger: Shared::default(),
            markets: Shared::default(),
            arrears: Shared::default(),
            deeds: Shared::default(),
            home_market: Shared::default(),
            loans: Shared::default(),
            wills: Shared::default(),
            fortunes: Shared::default(),
            held_estates: Shared::default(),
            signs: Shared::default(),
            census: Shared::default(),
            government: Shared::default(),
            waiting_list: Shared::default(),
            reputation: Shared::default(),
            politics: Shared::default(),
            opinions: Shared::default(),
            journal: Shared::default(),
            checkpoints: Shared::default(),
            dwellings: Shared::default(),
            schedule: Shared::default(),
            indexes: Shared::default(),
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn seed(&self) -> Seed {
        self.info.seed
    }

    /// The seed for what is yet to be drawn. What is settled already, such as a street's name or a
    /// person's tastes, goes by [`seed`](Self::seed).
    pub fn luck(&self) -> Seed {
        Seed(self.info.seed.0 ^ self.info.salt)
    }

    pub fn name(&self) -> &str {
        &self.info.name
    }

    pub fn now(&self) -> Minute {
        self.info.now
    }

    /// The dice for one purpose of one thing, this minute.
    pub fn dice(&self, about: Key, purpose: &str) -> Dice {
        self.luck().dice(about, Key::of(purpose), self.now().0)
    }
}
