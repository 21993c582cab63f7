//! `/mancala settings`, and a server's language.

mod actions;
pub mod buttons;
pub mod screen;

pub use self::actions::*;
