//! The daily puzzle, practice puzzles, streaks and the daily post.

mod actions;
pub mod buttons;
pub mod delivery;
pub mod export;
mod model;
mod outgoing;
mod refusals;
pub mod screen;
pub mod store;
mod words;

pub use self::{actions::*, model::*, outgoing::*, refusals::*};
