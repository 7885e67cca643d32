//! Whole towns on the real loop. The suites are one program, so that they are linked once.

#![allow(clippy::unwrap_used, reason = "a panic is how a test and its helpers fail")]

mod careers;
mod classic;
mod commands;
mod content;
mod crises;
mod decisions;
mod economy;
mod effects;
mod everyday;
mod exports;
mod government;
mod history;
mod home_prices;
mod home_seat;
mod households;
mod kin;
mod layering;
mod loopholes;
mod mods;
mod other_choices;
mod playing;
mod politics;
mod properties;
mod readers;
mod releases;
mod retelling;
mod saves;
mod stories;
mod taxi;
mod together;
mod traffic;
mod typing;
mod ways;
mod what_if;
mod wording;
mod zoning;
