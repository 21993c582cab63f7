//! Copying, forgetting and erasing. Whatever a feature stores is listed here.

mod actions;
pub mod delivery;
mod outgoing;
pub mod store;

pub use self::{actions::*, outgoing::*};
