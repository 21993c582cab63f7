//! A table: a game with its seats, terms, clock and series. It knows no message.

mod actions;
pub mod export;
mod model;
mod refusals;
pub mod screen;
pub mod store;
pub mod words;

pub use self::{actions::*, model::*, refusals::*};
