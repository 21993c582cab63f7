//! Who may do what, and what follows.

mod change;
mod due;
mod open_games;
mod people;
mod presses;

pub use self::{change::*, due::*, open_games::*, people::*, presses::*};
