//! The SQL.

mod due;
mod games;
pub mod rows;

pub use self::{due::*, games::*};
