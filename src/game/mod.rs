//! Playing: a table with its seats, clock and offers, and the boards that show it.

mod actions;
pub mod delivery;
pub mod export;
mod model;
pub mod screen;
pub mod store;
pub mod words;

pub use self::{actions::*, model::*};
