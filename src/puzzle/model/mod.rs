//! Plain data and pure decisions.

mod attempt;
mod days;
mod streak;

pub use self::{attempt::*, days::*, streak::*};
