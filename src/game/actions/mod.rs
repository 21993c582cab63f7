//! Who may do what, and what follows.

mod boards;
mod due;
mod failed_presses;
mod open_tables;
mod own_boards;
mod play;

pub use self::{boards::*, due::*, failed_presses::*, open_tables::*, own_boards::*, play::*};
