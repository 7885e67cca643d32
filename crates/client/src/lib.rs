//! Kinstead, a town builder in which every number is a person.
//!
//! The client holds no rule. It shows a [`World`](kinstead_sim::World), lets time pass in it, and
//! sends it commands. Its modules form the layers that `tests/layering.rs` lists.
//! `docs/architecture.md` follows one frame from start to end.

mod app;
mod arguments;
mod bench;
mod camera;
mod classic_game;
mod console;
mod controls;
mod crash_lock;
mod game;
mod hooks;
mod intent;
mod keyboard;
mod layer;
mod markers;
mod navigation;
mod offscreen;
mod painter;
mod panel_layer;
mod picking;
mod picture;
mod scene;
mod settings;
mod shutdown;
mod sound;
mod startup;
mod tools;
mod ui;
mod views;
mod window;

#[cfg(test)]
mod tests;

pub use crate::hooks::{FrameReport, Hooks};
pub use crate::startup::run;
