//! What the bot has yet to show or post, and its delivery. An entry is stored with its cause.

mod actions;
mod batch;
pub mod export;
mod model;
pub mod store;
pub mod worker;

pub use self::{actions::*, batch::*, model::*};
