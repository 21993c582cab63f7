//! The only lists of every feature: commands, buttons, deliveries and what is due.

mod answer;
mod buttons;
pub mod commands;
mod deliveries;
mod due;

pub use self::{answer::*, deliveries::*, due::*};
