//! Delivering what a game is owed.

mod boards;
mod notices;

pub use self::{boards::*, notices::*};
