//! Delivering what a game is owed.

mod boards;
mod notices;
mod own_boards;

pub use self::{boards::*, notices::*};
