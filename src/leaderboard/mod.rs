//! Leaderboards and profiles.

mod actions;
pub mod buttons;
pub mod delivery;
mod outgoing;
pub mod screen;
pub mod words;

pub use self::{actions::*, outgoing::*};
