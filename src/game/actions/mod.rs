//! Who may do what, and what follows.

mod failed_presses;
mod rating;
mod tables;

pub use self::{failed_presses::*, rating::*, tables::*};
