//! Who may do what, and what follows.

mod membership;
mod settings;

pub use self::{membership::*, settings::*};
