//! Plain data and pure decisions.

mod courses;
mod exercise;

pub use self::exercise::*;
