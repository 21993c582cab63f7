//! Looking back at finished games.

mod actions;
pub mod buttons;
pub mod screen;
pub mod store;
mod words;

pub use self::actions::*;
