//! People: their names, settings and languages.

mod actions;
mod model;
pub mod screen;
pub mod store;
mod words;

pub use self::{actions::*, model::*};
