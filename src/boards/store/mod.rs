//! The SQL.

mod marks;
mod reminders;
mod rows;

pub use self::{marks::*, reminders::*, rows::*};
