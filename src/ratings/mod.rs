//! Results, ladders, seasons, leaderboards and profiles.

mod actions;
pub mod delivery;
mod model;
mod refusals;
pub mod screen;
pub mod store;
pub mod words;

pub use self::{actions::*, model::*, refusals::*};
