//! Plain data and pure decisions.

mod career;
mod rating;

pub use self::{career::*, rating::*};
