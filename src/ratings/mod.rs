//! Results, and the ladders that are folded from them season by season.

mod actions;
mod model;
mod refusals;
pub mod store;

pub use self::{actions::*, model::*, refusals::*};
