//! Times, time zones and clocks as people type them.

mod model;
mod refusals;
pub mod screen;
pub mod words;

pub use self::{model::*, refusals::*};
