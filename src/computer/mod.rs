//! The computer's seat, its hints, and the share of the machine that search may use.

mod actions;
pub mod screen;
pub mod searches;
mod words;

pub use self::actions::*;
