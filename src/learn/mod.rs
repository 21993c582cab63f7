//! Hands-on lessons.

mod model;
pub mod screen;
mod words;

pub use self::model::*;
