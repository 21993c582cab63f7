//! People: their names, settings and languages.

mod actions;
mod model;
mod screen;
pub mod store;
mod words;

pub use self::{actions::*, model::*};
