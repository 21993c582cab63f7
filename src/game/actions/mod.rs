//! Who may do what, and what follows.

mod beginning;
mod failed_presses;
mod rating;
mod tables;

pub use self::{beginning::*, failed_presses::*, rating::*, tables::*};
