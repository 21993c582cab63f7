//! Reviews, and private boards for stepping through a game.

mod actions;
pub mod buttons;
pub mod export;
mod model;
mod refusals;
pub mod screen;
pub mod store;
pub mod words;

pub use self::{actions::*, model::*, refusals::*};
