//! `/mancala-admin`: stopping games, voiding results and ending seasons.

mod actions;
pub mod screen;
pub mod store;

pub use self::actions::*;
