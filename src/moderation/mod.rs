//! `/mancala-admin`: stopping games, voiding results and ending seasons.

mod actions;
pub mod buttons;
mod refusals;
pub mod screen;
pub mod store;

pub use self::{actions::*, refusals::*};
