//! The only lists of every feature: commands, buttons, deliveries and what is due.

mod answer;
pub mod buttons;
pub mod commands;
pub mod price;

pub use self::answer::*;
