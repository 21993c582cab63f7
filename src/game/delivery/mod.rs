//! Delivering what a game is owed.

mod animation;
mod boards;
mod notices;
mod own_boards;

pub use self::{animation::*, boards::*, notices::*};
