//! Who may do what, and what follows.

mod arrivals;
mod change;
mod due;
mod open_games;
mod people;
mod presses;

pub use self::{arrivals::*, change::*, due::*, open_games::*, people::*, presses::*};
