//! Times, time zones and clocks as people type them.

mod model;
pub mod screen;
pub mod words;

pub use self::model::*;
