//! Each server's own settings, whether it has the bot, and who can see its channels.

mod actions;
mod model;
pub mod screen;
pub mod store;

pub use self::{actions::*, model::*};
