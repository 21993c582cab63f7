//! The computer's seat, its hints, and the share of the machine that search may use.

mod actions;
pub mod buttons;
mod model;
mod refusals;
pub mod screen;
pub mod searches;
mod store;
mod words;

pub use self::{actions::*, model::*, refusals::*};
