//! Long work on one server's records, which is stored and done in short steps.

mod actions;
mod erase;
mod model;
mod recount;
mod refusals;
pub mod store;

pub use self::{actions::*, model::*, refusals::*};
