//! Hands-on lessons.

pub mod buttons;
mod model;
pub mod screen;
mod words;

pub use self::model::*;
