//! The SQL.

mod clocks;
mod marks;
mod reminders;
mod rows;

pub use self::{clocks::*, marks::*, reminders::*, rows::*};
